//! All that one update can learn.

use serde::{Deserialize, Serialize};

use crate::cartridge::{Action, Context};
use crate::geometry::Point;
use crate::input::Event;
use crate::wasm::mouse;

const MOST_TYPED: usize = 256;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(in crate::wasm) struct Input {
    pub(super) seed: u64,
    pub(super) ticks: u64,
    /// As [`action_bits`] gives them.
    pub(super) held: u64,
    pub(super) pointer: Point,
    pub(super) taps: Taps,
    pub(super) outside: Outside,
}

/// What has happened since the last update.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Taps {
    pub(super) actions: u64,
    pub(super) buttons: u8,
    pub(super) wheel: i32,
    pub(super) typed: Vec<char>,
    pub(super) answer: Option<bool>,
    pub(super) was_paused: bool,
}

impl Taps {
    pub(super) fn note(&mut self, event: Event, ctx: &Context) {
        self.actions |= action_bits(ctx, |action| ctx.pressed(action, event));
        self.buttons |= mouse::pressed_by(event);
        if self.typed.len() < MOST_TYPED {
            self.typed.extend(event.typed());
        }
        match event {
            Event::Wheel(notches) => self.wheel = self.wheel.saturating_add(notches),
            Event::Answer(is_yes) => self.answer = Some(is_yes),
            _ => {}
        }
    }
}

/// A bit for each of the ROM's actions that `is_so`, the first lowest. A ROM has at most 64.
pub(super) fn action_bits(ctx: &Context, is_so: impl Fn(Action) -> bool) -> u64 {
    let actions = (0..u64::BITS).zip(&ctx.rom().manifest.actions);
    actions.filter(|&(_, &action)| is_so(action)).map(|(bit, _)| 1 << bit).sum()
}

/// What the game knows of things that a state does not bring back, or that another console would
/// answer otherwise. The lists are in the order of the manifest.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Outside {
    pub(super) buttons: u8,
    pub(super) settings: Vec<i32>,
    pub(super) best_scores: Vec<u32>,
    pub(super) key_labels: Vec<String>,
}

/// A part of the [`Outside`], as the journal notes it for a replay.
#[derive(Serialize, Deserialize)]
pub(super) enum Fact {
    Buttons(u8),
    Settings(Vec<i32>),
    BestScores(Vec<u32>),
    KeyLabels(Vec<String>),
}

impl Outside {
    /// Returns whether that was news.
    pub(super) fn learn(&mut self, fact: &Fact) -> bool {
        match fact {
            Fact::Buttons(buttons) => change(&mut self.buttons, buttons),
            Fact::Settings(settings) => change(&mut self.settings, settings),
            Fact::BestScores(scores) => change(&mut self.best_scores, scores),
            Fact::KeyLabels(labels) => change(&mut self.key_labels, labels),
        }
    }
}

fn change<T: Clone + PartialEq>(known: &mut T, now: &T) -> bool {
    let is_news = known != now;
    known.clone_from(now);
    is_news
}
