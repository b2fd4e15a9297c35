//! What an update asks the console to do, once it is over.

use std::mem::discriminant;

use super::words;
use crate::cartridge::Context;
use crate::video::Roll;

const MOST_SOUNDS: usize = 8;

/// Settings and rankings go by their place in the manifest.
#[derive(Clone)]
pub(super) enum Effect {
    Play(String),
    Fade,
    Scroll(Roll),
    Notify(String),
    Ask(String),
    Set { setting: usize, value: i32 },
    BeginGame,
    FinishGame { ranking: usize, score: u32 },
    ShowScores(usize),
    Exit,
}

impl Effect {
    pub(super) fn cause(&self, ctx: &mut Context) {
        let rom = ctx.session.rom.clone();
        let (settings, rankings) = (&rom.manifest.settings, &rom.manifest.rankings);
        match *self {
            Self::Play(ref sound) => ctx.play(sound),
            Self::Fade => ctx.fade(),
            Self::Scroll(roll) => ctx.scroll(roll),
            Self::Notify(ref sentence) => ctx.notify(words::shown(sentence)),
            Self::Ask(ref question) => ctx.ask(words::shown(question)),
            Self::Set { setting, value } => ctx.set(&settings[setting], value.into()),
            Self::BeginGame => ctx.begin_game(),
            Self::FinishGame { ranking, score } => ctx.finish_game(&rankings[ranking], score),
            Self::ShowScores(ranking) => ctx.show_scores(&rankings[ranking]),
            Self::Exit => ctx.exit(),
        }
    }

    /// How many ticks' worth of storing it takes.
    pub(super) fn storing_ticks(&self) -> u32 {
        match self {
            Self::BeginGame | Self::FinishGame { .. } => 30,
            Self::Set { .. } => 6,
            _ => 0,
        }
    }

    fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Play(sound), Self::Play(other)) => sound == other,
            (Self::Set { setting, .. }, Self::Set { setting: other, .. }) => setting == other,
            _ => discriminant(self) == discriminant(earlier),
        }
    }
}

/// The last of each kind, so they are few however often the game asks.
#[derive(Clone, Default)]
pub(super) struct Effects(Vec<Effect>);

impl Effects {
    pub(super) fn add(&mut self, effect: Effect) {
        self.0.retain(|earlier| !effect.replaces(earlier));
        let is_sound = |effect: &&Effect| matches!(effect, Effect::Play(_));
        if !is_sound(&&effect) || self.0.iter().filter(is_sound).count() < MOST_SOUNDS {
            self.0.push(effect);
        }
    }

    /// In order, but with leaving last: whatever followed that would happen to another cartridge.
    pub(super) fn take(&mut self) -> Vec<Effect> {
        self.0.sort_by_key(|effect| matches!(effect, Effect::Exit));
        std::mem::take(&mut self.0)
    }
}
