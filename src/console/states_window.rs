//! The four save slots, with their thumbnails.

use super::Console;
use super::slots::SLOTS;
use super::windows::Instruction;
use crate::cartridge::Context;
use crate::geometry::Rect;
use crate::input::Event;
use crate::language::tr;
use crate::ui::Window;
use crate::ui::{Form, Image, Modal, Reply, Role, Theme};
use crate::video::Frame;

const CARD_WIDTH: i32 = 72;
const CARD_HEIGHT: i32 = 58;

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Cards,
    Slot,
    Save,
    Load,
}

struct StatesWindow {
    form: Form<Id>,
    filled: Vec<bool>,
}

impl Console {
    pub(super) fn open_states(&mut self) {
        let thumbnails: Vec<_> = (0..SLOTS)
            .map(|slot| self.thumbnail(slot).map(|photo| Image::of(&photo, &self.ctx.palette)))
            .collect();
        let filled = thumbnails.iter().map(Option::is_some).collect();
        let numbers: Vec<String> = (1..=SLOTS).map(|number| number.to_string()).collect();
        let form = Form::new(Theme::CONSOLE, tr!("States"))
            .canvas(Id::Cards, CARD_WIDTH * SLOTS as i32, CARD_HEIGHT, move |form, frame, area| {
                for (slot, thumbnail) in thumbnails.iter().enumerate() {
                    let card =
                        Rect { x: area.x + slot as i32 * CARD_WIDTH, width: CARD_WIDTH, ..area };
                    draw_card(frame, card, slot, thumbnail.as_ref(), slot == form.chosen(Id::Slot));
                }
            })
            .popup(Id::Slot, tr!("Use slot"), &numbers, self.slot)
            .button(Id::Load, tr!("Cancel"), Role::Cancel)
            .button(Id::Save, tr!("Save"), Role::Plain)
            .hotkey('s')
            .button(Id::Load, tr!("Load"), Role::Plain)
            .hotkey('l');
        self.open_window(StatesWindow { form, filled });
    }
}

fn draw_card(frame: &mut Frame, card: Rect, slot: usize, thumbnail: Option<&Image>, chosen: bool) {
    let theme = Theme::CONSOLE;
    if chosen {
        frame.fill_rounded(card, 1, theme.accent);
    }
    let picture = Rect::new(card.x + 3, card.y + 3, CARD_WIDTH - 6, 42);
    theme.well(frame, picture);
    match thumbnail {
        Some(thumbnail) => thumbnail.draw(frame, picture),
        None => frame.text_fitted_in(tr!("a slot" => "Empty"), picture, theme.body, theme.dim),
    }
    let caption = Rect { y: picture.bottom(), height: card.bottom() - picture.bottom(), ..card };
    frame.text_fitted_in(
        &tr!("Slot {number}", number = slot + 1),
        caption,
        theme.heading,
        if chosen { theme.on_accent } else { theme.ink },
    );
}

impl Modal for StatesWindow {
    type Answer = Instruction;

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<Instruction>> {
        let digit = if let Event::KeyDown(press) = event {
            press.choice().and_then(|choice| choice.to_digit(10))
        } else {
            None
        };
        if let Some(number) = digit.filter(|number| (1..=SLOTS as u32).contains(number)) {
            self.form.choose(Id::Slot, number as usize - 1);
        }
        let slot = self.form.chosen(Id::Slot);
        match self.form.event(event, ctx)? {
            Reply::Cancel => return Some(Reply::Cancel),
            Reply::Answer(Id::Save) => return Some(Reply::Answer(Instruction::SaveState(slot))),
            Reply::Answer(_) if self.filled[slot] => {
                return Some(Reply::Answer(Instruction::LoadState(slot)));
            }
            Reply::Answer(_) => ctx.play("refuse"),
            Reply::Change(Id::Cards) => self.form.choose(
                Id::Slot,
                ((ctx.pointer().x - self.form.area(Id::Cards).x) / CARD_WIDTH) as usize,
            ),
            Reply::Change(_) => {}
        }
        None
    }

    fn refresh(&mut self, ctx: &mut Context) {
        self.form.refresh(ctx);
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.form.draw(frame, ctx);
    }

    fn window(&self) -> Window {
        Window::States
    }
}
