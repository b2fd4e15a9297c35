//! F1's screen: the keys, the points, and the options.

use super::{sound_state, toggle_sound};
use crate::cartridge::Context;
use crate::carts::muncher::art::{Art, GhostLook};
use crate::carts::muncher::keys;
use crate::carts::muncher::layout::{BRIGHT, COOL, HOT};
use crate::carts::muncher::prompt::{Answer, Prompt, remark};
use crate::carts::muncher::rules::{ENERGY_POINTS, FOOD_POINTS, GHOST_POINTS, Pace, Prize};
use crate::carts::muncher::settings::{SMOOTHNESS, SPEED};
use crate::geometry::{Point, Rect};
use crate::input::{Button, Event, Key};
use crate::video::{Colour, Font, Frame};

const KEYS_BOX: Rect = Rect::new(0, 0, 160, 110);
const POINTS_BOX: Rect = Rect::new(160, 0, 160, 110);
const OPTIONS_BOX: Rect = Rect::new(0, 110, 320, 80);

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
    complaint: Option<String>,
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
                self.complaint = Some("A daily game keeps the usual pace.".to_owned());
                ctx.play("refuse");
            }
            Choice::Speed => self.prompt = Some(Prompt::number(choice, "Game speed", Pace::SPEEDS)),
            Choice::Smoothness => {
                self.prompt = Some(Prompt::number(choice, "Smoothness", Pace::SMOOTHNESSES));
            }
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
            Answer::Invalid(sentence) => {
                self.complaint = Some(sentence);
                ctx.play("refuse");
            }
            _ => {}
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, art: &Art, pace: Pace, ctx: &Context) {
        for (area, title) in [(KEYS_BOX, "KEYS"), (POINTS_BOX, "POINTS"), (OPTIONS_BOX, "OPTIONS")]
        {
            art.walls.draw_box(frame, area);
            let plate = Rect { height: 10, ..area }.centred(Font::Big.width(title) + 8, 10);
            frame.fill(plate, Colour::BLACK);
            frame.text_centred(title, plate, Font::Big, HOT);
        }
        draw_keys(frame, ctx);
        draw_points(frame, art, ctx);
        for choice in Choice::ALL {
            let (key, label, note, value) = match choice {
                Choice::Sound => ("S", "Sound", "", sound_state(ctx).to_owned()),
                Choice::Speed => ("G", "Game speed", "1 is the fastest", pace.speed.to_string()),
                Choice::Smoothness => {
                    ("M", "Smoothness", "pixels a step", pace.smoothness.to_string())
                }
                Choice::Return => ("Esc", "Return to game", "", String::new()),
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
                frame.targets.offer(label, area);
                frame.text(key, at, Font::Big, BRIGHT);
            }
            frame.text(
                label,
                at.offset(36, 0),
                Font::Big,
                if is_pointed_at || is_lit { BRIGHT } else { COOL },
            );
            frame.text(note, at.offset(140, 0), Font::Small, HOT);
            frame.text_right(&value, at.offset(area.width, 0), Font::Big, BRIGHT);
        }
        match (&self.prompt, &self.complaint) {
            (Some(prompt), _) => prompt.draw(frame, ctx),
            (None, Some(complaint)) => remark(frame, complaint, HOT),
            (None, None) => {
                remark(
                    frame,
                    &format!("He moves {} pixels a second.", pace.pixels_per_second()),
                    COOL,
                );
            }
        }
    }
}

fn draw_keys(frame: &mut Frame, ctx: &Context) {
    for (row, &action) in (0..).zip(keys::GAME) {
        let at = KEYS_BOX.corner().offset(14, 13 + 11 * row);
        frame.text(
            &Font::Bold.shortened(&ctx.label_at_hand(action).unwrap_or_default(), 44),
            at,
            Font::Bold,
            BRIGHT,
        );
        frame.text(action.label, at.offset(48, 0), Font::Small, COOL);
    }
}

fn draw_points(frame: &mut Frame, art: &Art, ctx: &Context) {
    let corner =
        |column: i32, row: i32| POINTS_BOX.corner().offset(12 + 68 * column, 13 + 17 * row);
    let worth = |frame: &mut Frame, corner: Point, text: &str| {
        frame.text(text, corner.offset(19, 4), Font::Bold, BRIGHT);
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
            &if prize == Prize::ExtraMan { "A man".into() } else { prize.points().to_string() },
        );
    }
    art.draw_ghost(frame, GhostLook::Frightened, corner(0, 3), ctx.ticks());
    worth(frame, corner(0, 3), &GHOST_POINTS.map(|points| points.to_string()).join(" "));
    let men = Rect::at(corner(0, 4).offset(2, 0), 136, 20);
    frame.text_wrapped("An extra man at 10,000 and every 30,000 after.", men, Font::Small, COOL);
}
