//! Chooses what the PC speaker plays, since it can play only one thing at a time.

use crate::cartridge::Context;
use crate::carts::muncher::rules::{Game, Happening, Phase, WARNING_MOVES};

/// The length of one warble of the energy.
const HUM_TICKS: u32 = 6;

#[derive(Default)]
pub(super) struct Speaker {
    /// For this long, eating food must not cut short what is playing.
    reserved_ticks: u32,
    is_mouth_shut: bool,
    /// For how long the speaker has had nothing new to play.
    quiet_ticks: u32,
}

impl Speaker {
    pub(super) fn tick(&mut self, news: &[Happening], was_cleared: bool, ctx: &mut Context) {
        self.reserved_ticks = self.reserved_ticks.saturating_sub(1);
        for happening in news {
            let (tune, ticks) = match happening {
                Happening::AteFood if self.reserved_ticks > 0 => continue,
                Happening::AteFood => {
                    self.is_mouth_shut = !self.is_mouth_shut;
                    (if self.is_mouth_shut { "chomp" } else { "chump" }, 0)
                }
                Happening::AteEnergy => ("energy", 21),
                Happening::AteGhost { .. } => ("ghost", 16),
                Happening::AteBonus(_) => ("bonus", 18),
                Happening::BonusAppeared => ("bonus-appears", 7),
                Happening::ExtraMan => ("extra-man", 48),
                Happening::Caught => ("death", 0),
                Happening::Cleared => ("cleared", 0),
                Happening::Ready if was_cleared => ("ready", 0),
                Happening::Ready => ("again", 0),
                Happening::Over if was_cleared => continue,
                Happening::Over => ("game-over", 0),
            };
            ctx.play(tune);
            self.reserved_ticks = ticks;
            self.quiet_ticks = 0;
        }
    }

    /// Fills the gaps between other sounds while the energy lasts, and sinks as it runs out.
    pub(super) fn hum(&mut self, game: &Game, ctx: &mut Context) {
        self.quiet_ticks = self.quiet_ticks.saturating_add(1);
        let (moves, is_free) =
            (game.stage.energy_moves, self.reserved_ticks == 0 && self.quiet_ticks > HUM_TICKS);
        if moves > 0 && game.phase == Phase::Playing && is_free {
            ctx.play(if moves > WARNING_MOVES { "energy-lasts" } else { "energy-ends" });
            self.quiet_ticks = 1;
        }
    }
}
