//! F1's screen: the keys, the points, and the options.

use std::ops::RangeInclusive;

use super::toggle_sound;
use crate::cartridge::Context;
use crate::carts::muncher::art::{Art, GhostLook};
use crate::carts::muncher::keys;
use crate::carts::muncher::layout::{BRIGHT, COOL, HOT};
use crate::carts::muncher::lettering::{draw_key_line, shared_font};
use crate::carts::muncher::prompt::{Answer, Prompt, out_of_range, remark};
use crate::carts::muncher::rules::{ENERGY_POINTS, FOOD_POINTS, GHOST_POINTS, Pace, Prize};
use crate::carts::muncher::settings::{SMOOTHNESS, SOUND, SPEED};
use crate::geometry::{Point, Rect};
use crate::input::{Button, Chord, Event, Key, Modifiers};
use crate::language::{Wording, phrase, tr, translated};
use crate::video::{Colour, Font, Frame};

const KEYS_BOX: Rect = Rect::new(0, 0, 160, 110);
const POINTS_BOX: Rect = Rect::new(160, 0, 160, 110);
const OPTIONS_BOX: Rect = Rect::new(0, 110, 320, 80);
/// Along the line of a choice.
const LABEL_X: i32 = 36;
const VALUE_X: i32 = 245;
const USUAL_LABEL_WIDTH: i32 = 98;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Sound,
    Speed,
    Smoothness,
    Return,
}

impl Choice {
    const ALL: [Self; 4] = [Self::Sound, Self::Speed, Self::Smoothness, Self::Return];

    fn area(self) -> Rect {
        Rect::new(16, OPTIONS_BOX.y + 15 + 13 * self as i32, 288, 13)
    }

    fn label(self) -> &'static str {
        match self {
            Self::Sound => tr!("Sound"),
            Self::Speed => tr!("Game speed"),
            Self::Smoothness => tr!("Smoothness"),
            Self::Return => tr!("Return to game"),
        }
    }

    fn note(self) -> &'static str {
        match self {
            Self::Speed => tr!("20 letters" => "1 is the fastest"),
            Self::Smoothness => tr!("20 letters" => "pixels a step"),
            Self::Sound | Self::Return => "",
        }
    }

    fn prompt(self, range: RangeInclusive<u32>) -> Prompt<Self> {
        Prompt::number(self, Wording::new(move || self.label().to_owned()), range)
    }

    fn of(event: Event, ctx: &Context) -> Option<Self> {
        match event {
            _ if ctx.pressed(keys::OPTIONS, event) => Some(Self::Return),
            Event::KeyDown(press) if !press.repeat => match (press.key, press.choice()) {
                (Key::Escape, _) => Some(Self::Return),
                (_, Some('s')) => Some(Self::Sound),
                (_, Some('g')) => Some(Self::Speed),
                (_, Some('m')) => Some(Self::Smoothness),
                _ => None,
            },
            Event::Press(click) if click.button == Button::Left => {
                Self::ALL.into_iter().find(|choice| choice.area().contains(click.at))
            }
            _ => None,
        }
    }
}

/// The player is done with the options.
pub(super) struct Closed;

#[derive(Default)]
pub(super) struct Options {
    prompt: Option<Prompt<Choice>>,
    complaint: Option<Wording>,
    /// The index of the choice that the arrows or a pad have come to.
    bar: Option<usize>,
}

impl Options {
    pub(super) fn event(
        &mut self,
        event: Event,
        pace: &mut Pace,
        ctx: &mut Context,
    ) -> Option<Closed> {
        if let Some(prompt) = &mut self.prompt {
            let (answer, choice) = (prompt.event(event)?, prompt.topic);
            self.answered(choice, answer, pace, ctx);
            return None;
        }
        let choice = self.bar_event(event, ctx).or_else(|| Choice::of(event, ctx))?;
        self.complaint = None;
        match choice {
            Choice::Sound => toggle_sound(ctx),
            Choice::Speed | Choice::Smoothness if ctx.session.daily.is_some() => {
                self.complaint = Some(phrase!("A daily game keeps the usual pace.").into());
                ctx.play("refuse");
            }
            Choice::Speed => self.prompt = Some(choice.prompt(Pace::SPEEDS)),
            Choice::Smoothness => self.prompt = Some(choice.prompt(Pace::SMOOTHNESSES)),
            Choice::Return => return Some(Closed),
        }
        None
    }

    fn lit_choice(&self, ctx: &Context) -> Option<usize> {
        self.bar.or(ctx.uses_pad().then_some(0))
    }

    fn bar_event(&mut self, event: Event, ctx: &mut Context) -> Option<Choice> {
        let Event::KeyDown(press) = event else { return None };
        let (lit, count) = (self.lit_choice(ctx), Choice::ALL.len());
        self.bar = Some(match press.key {
            Key::Enter if !press.repeat => return Some(Choice::ALL[lit?]),
            Key::Up => (lit.unwrap_or(0) + count - 1) % count,
            Key::Down => lit.map_or(0, |lit| (lit + 1) % count),
            _ => return None,
        });
        ctx.play("move");
        None
    }

    fn answered(&mut self, choice: Choice, answer: Answer, pace: &mut Pace, ctx: &mut Context) {
        self.prompt = None;
        match answer {
            Answer::Number(number) => {
                let (value, setting) = match choice {
                    Choice::Speed => (&mut pace.speed, &SPEED),
                    _ => (&mut pace.smoothness, &SMOOTHNESS),
                };
                *value = number;
                ctx.set(setting, number);
                ctx.play("choose");
            }
            Answer::Invalid(range) => {
                self.complaint = Some(out_of_range(range));
                ctx.play("refuse");
            }
            _ => {}
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, art: &Art, pace: Pace, ctx: &Context) {
        let titles = [tr!("KEYS"), tr!("POINTS"), tr!("OPTIONS")];
        for (area, title) in [KEYS_BOX, POINTS_BOX, OPTIONS_BOX].into_iter().zip(titles) {
            art.walls.draw_box(frame, area);
            let plate = Rect { height: 10, ..area }.centred(Font::Big.width(title) + 8, 10);
            frame.fill(plate, Colour::BLACK);
            frame.text_centred(title, plate, Font::Big, HOT);
        }
        draw_keys(frame, ctx);
        draw_points(frame, art, ctx);
        self.draw_choices(frame, pace, ctx);
        match (&self.prompt, &self.complaint) {
            (Some(prompt), _) => prompt.draw(frame, ctx),
            (None, Some(complaint)) => remark(frame, &complaint.text(), HOT),
            (None, None) => {
                let sentence = tr!(
                    "He moves {n} pixel a second." | "He moves {n} pixels a second.",
                    n = pace.pixels_per_second(),
                );
                remark(frame, &sentence, COOL);
            }
        }
    }

    fn draw_choices(&self, frame: &mut Frame, pace: Pace, ctx: &Context) {
        let (font, note_x) = columns();
        let escape = ctx.label_of(Chord { key: Key::Escape, modifiers: Modifiers::default() });
        for choice in Choice::ALL {
            let (key, value) = match choice {
                Choice::Sound if ctx.get(&SOUND) => ("S", tr!("sound" => "on").to_owned()),
                Choice::Sound => ("S", tr!("sound" => "off").to_owned()),
                Choice::Speed => ("G", pace.speed.to_string()),
                Choice::Smoothness => ("M", pace.smoothness.to_string()),
                Choice::Return => (&*escape, String::new()),
            };
            let (area, at) = (choice.area(), choice.area().corner().offset(0, 2));
            let is_pointed_at = area.contains(ctx.pointer());
            let is_lit = self.lit_choice(ctx) == Some(choice as usize);
            if is_lit {
                frame.outline(
                    Rect { x: area.x - 3, width: area.width + 6, ..area }.offset(0, -1),
                    BRIGHT,
                );
            }
            if !ctx.uses_pad() {
                frame.targets.offer(choice.label(), area);
                frame.text_fitted(key, at, LABEL_X - 4, Font::Big, BRIGHT);
            }
            let ink = if is_pointed_at || is_lit { BRIGHT } else { COOL };
            frame.text(choice.label(), at.offset(LABEL_X, 0), font, ink);
            frame.text(choice.note(), at.offset(note_x, 0), Font::Small, HOT);
            frame.text_right(&value, at.offset(area.width, 0), Font::Big, BRIGHT);
        }
    }
}

/// The font of the choices' labels, and where their notes begin.
fn columns() -> (Font, i32) {
    const GAP: i32 = 6;
    let noted = [Choice::Speed, Choice::Smoothness];
    let [first, second] = noted.map(|choice| Font::Small.width(choice.note()));
    let room = VALUE_X - first.max(second) - GAP - LABEL_X;
    let font = shared_font(Font::Big, noted.map(Choice::label), room);
    let font = font.fitting(Choice::Return.label(), VALUE_X - LABEL_X);
    let [first, second] = noted.map(|choice| font.width(choice.label()));
    (font, LABEL_X + first.max(second).max(USUAL_LABEL_WIDTH.min(room)) + GAP)
}

/// What the keys do stands in a column, or at the right if a line is too long for that.
fn draw_keys(frame: &mut Frame, ctx: &Context) {
    const COLUMN_X: i32 = 44;
    let first = Rect::new(KEYS_BOX.x + 12, KEYS_BOX.y + 11, 139, 10);
    let lines = keys::GAME
        .iter()
        .map(|&action| (ctx.label_at_hand(action).unwrap_or_default(), translated(action.label)));
    let has_column = lines.clone().all(|(key, label)| {
        Font::Bold.width(&key) < COLUMN_X && Font::Small.width(label) <= first.width - COLUMN_X
    });
    for (row, (key, label)) in (0..).zip(lines) {
        let area = first.offset(0, row * first.height);
        if has_column {
            frame.text(&key, area.corner().offset(0, 1), Font::Bold, BRIGHT);
            frame.text(label, area.corner().offset(COLUMN_X, 1), Font::Small, COOL);
        } else {
            draw_key_line(
                frame,
                Rect { x: area.x - 4, width: area.width + 6, ..area },
                &key,
                label,
                COOL,
            );
        }
    }
}

fn draw_points(frame: &mut Frame, art: &Art, ctx: &Context) {
    let corner =
        |column: i32, row: i32| POINTS_BOX.corner().offset(12 + 68 * column, 13 + 17 * row);
    let worth = |frame: &mut Frame, corner: Point, text: &str| {
        let at = corner.offset(19, 4);
        frame.text_fitted(text, at, POINTS_BOX.right() - 9 - at.x, Font::Bold, BRIGHT);
    };
    art.draw_food(frame, corner(0, 0));
    worth(frame, corner(0, 0), &FOOD_POINTS.to_string());
    frame.sprite(art.energy(true), corner(1, 0));
    worth(frame, corner(1, 0), &ENERGY_POINTS.to_string());
    for (index, prize) in (0..).zip(Prize::ALL) {
        let at = corner(index % 2, 1 + index / 2);
        frame.sprite(art.prize(prize), at);
        worth(
            frame,
            at,
            &if prize == Prize::ExtraMan {
                tr!("a prize, 9 letters" => "A man").into()
            } else {
                prize.points().to_string()
            },
        );
    }
    art.draw_ghost(frame, GhostLook::Frightened, corner(0, 3), ctx.ticks());
    worth(frame, corner(0, 3), &GHOST_POINTS.map(|points| points.to_string()).join(" "));
    let men = Rect::at(corner(0, 4).offset(2, 0), 136, 20);
    let text = tr!("two lines of 28 letters" => "An extra man at 10,000 and every 30,000 after.");
    let font = if Font::Small.wrap(text, men.width).len() <= 2 { Font::Small } else { Font::Tiny };
    frame.text_wrapped(text, men, font, COOL);
}
