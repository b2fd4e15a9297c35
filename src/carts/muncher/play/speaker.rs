//! Chooses what the PC speaker plays, since it can play only one thing at a time.

use crate::cartridge::Context;
use crate::carts::muncher::rules::Happening;

#[derive(Default)]
pub(super) struct Speaker {
    /// For this long, eating food must not cut short what is playing.
    reserved_ticks: u32,
    is_mouth_shut: bool,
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
        }
    }
}
