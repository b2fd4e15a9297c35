//! One finger, from its landing to its lifting, as the mouse buttons and keys that it stands for.

use crate::geometry::{Direction, Point};
use crate::input::{Button, Chord, Click, Event, Modifiers};

const LONG_PRESS_TICKS: u32 = 27;
/// A list scrolls this far for a notch of the wheel.
const NOTCH_PIXELS: i32 = 30;

/// How the place where a finger has landed takes it. Keys are for up, right, down and left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manner {
    /// It may slide to its target, and clicks as it lifts.
    Aim,
    Scroll,
    /// Its button is down for as long as it is.
    Drag,
    /// Its button goes down once it slides.
    Paint,
    /// Each turn of a swipe presses a key.
    Steer([Option<Chord>; 4]),
    /// A swipe presses one key, or clicks if it goes this way. A long press is held.
    Slide([Option<Chord>; 4], Option<Direction>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// Where it landed, for so many ticks.
    Resting(u32),
    Sliding,
    Swiped(Direction),
    Holding,
}

pub(in crate::console) struct Finger {
    manner: Manner,
    stage: Stage,
    /// Where the present stretch of its way began.
    from: Point,
    at: Point,
    pub(super) button: Button,
    pub(super) width: i32,
}

impl Finger {
    pub(super) fn land(
        at: Point,
        button: Button,
        width: i32,
        manner: Manner,
    ) -> (Self, Vec<Event>) {
        let mut finger = Self { manner, stage: Stage::Resting(0), from: at, at, button, width };
        let events = if manner == Manner::Drag { finger.hold() } else { Vec::new() };
        (finger, events)
    }

    /// The pixel that it means, if it is pointing at one.
    pub(super) fn pointing_at(&self) -> Option<Point> {
        match (self.manner, self.stage) {
            (Manner::Aim | Manner::Paint, Stage::Sliding | Stage::Holding) => Some(self.at),
            (Manner::Aim | Manner::Paint | Manner::Scroll, Stage::Resting(_)) => Some(self.from),
            _ => None,
        }
    }

    pub(super) fn tick(&mut self) -> Vec<Event> {
        let Stage::Resting(ticks) = &mut self.stage else { return Vec::new() };
        *ticks = ticks.saturating_add(1);
        if *ticks != LONG_PRESS_TICKS || matches!(self.manner, Manner::Steer(_) | Manner::Scroll) {
            return Vec::new();
        }
        self.button = other(self.button);
        if matches!(self.manner, Manner::Slide(..)) { self.hold() } else { Vec::new() }
    }

    pub(super) fn move_to(&mut self, at: Point) -> Vec<Event> {
        self.at = at;
        let way = at - self.from;
        let has_left = way.x.abs().max(way.y.abs()) > self.slack();
        match (self.manner, self.stage) {
            (_, Stage::Holding) => vec![Event::Move(at)],
            (Manner::Scroll, Stage::Sliding) => self.scroll(),
            _ if !has_left => Vec::new(),
            (Manner::Aim, Stage::Resting(ticks)) => {
                // It was only taking its time to aim.
                if ticks >= LONG_PRESS_TICKS {
                    self.button = other(self.button);
                }
                self.stage = Stage::Sliding;
                Vec::new()
            }
            (Manner::Scroll, _) => {
                self.stage = Stage::Sliding;
                self.scroll()
            }
            (Manner::Paint, _) => [self.hold(), vec![Event::Move(at)]].concat(),
            (Manner::Steer(keys), _) => self.steer(direction_of(way), keys),
            (Manner::Slide(_, clicking), Stage::Resting(_))
                if clicking == Some(direction_of(way)) =>
            {
                self.stage = Stage::Swiped(direction_of(way));
                click(Button::Left, self.from)
            }
            (Manner::Slide(keys, _), Stage::Resting(_)) => self.steer(direction_of(way), keys),
            _ => Vec::new(),
        }
    }

    /// `target` is the pixel to click for the one that it is pointing at.
    pub(super) fn lift(self, target: Option<Point>) -> Vec<Event> {
        match (self.stage, target) {
            (Stage::Holding, _) => self.cancel(),
            (_, Some(target)) => click(self.button, target),
            (Stage::Resting(_), None) => click(self.button, self.from),
            _ => Vec::new(),
        }
    }

    pub(super) fn cancel(self) -> Vec<Event> {
        let click = Click::new(self.button, self.at, Modifiers::default());
        if self.stage == Stage::Holding { vec![Event::Release(click)] } else { Vec::new() }
    }

    /// How far it may wander and still be in one place.
    fn slack(&self) -> i32 {
        let is_swiping = matches!(self.manner, Manner::Steer(_) | Manner::Slide(..));
        (self.width / if is_swiping { 3 } else { 6 }).max(1)
    }

    fn hold(&mut self) -> Vec<Event> {
        self.stage = Stage::Holding;
        click(self.button, self.from)[..2].to_vec()
    }

    fn scroll(&mut self) -> Vec<Event> {
        // The first notch comes at half way.
        let notches = (2 * (self.from.y - self.at.y) + NOTCH_PIXELS).div_euclid(2 * NOTCH_PIXELS);
        self.from.y -= notches * NOTCH_PIXELS;
        if notches == 0 { Vec::new() } else { vec![Event::Wheel(notches)] }
    }

    fn steer(&mut self, way: Direction, keys: [Option<Chord>; 4]) -> Vec<Event> {
        self.from = self.at;
        let is_new = std::mem::replace(&mut self.stage, Stage::Swiped(way)) != Stage::Swiped(way);
        match keys[way as usize].filter(|_| is_new) {
            Some(key) => vec![Event::KeyDown(key.press()), Event::KeyUp(key.key)],
            None => Vec::new(),
        }
    }
}

pub(super) fn click(button: Button, at: Point) -> Vec<Event> {
    let click = Click::new(button, at, Modifiers::default());
    vec![Event::Move(at), Event::Press(click), Event::Release(click)]
}

fn other(button: Button) -> Button {
    if button == Button::Left { Button::Right } else { Button::Left }
}

pub(super) fn direction_of(way: Point) -> Direction {
    match way.x.abs() > way.y.abs() {
        true if way.x > 0 => Direction::Right,
        true => Direction::Left,
        false if way.y > 0 => Direction::Down,
        false => Direction::Up,
    }
}
