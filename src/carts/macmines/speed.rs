//! The figures by which speed players judge a finished game.

use serde::Serialize;

use super::MacMines;
use crate::cartridge::TICKS_PER_SECOND;
use crate::desk::Puzzle;

#[derive(Serialize)]
pub(super) struct Speed {
    pub(super) bbbv: usize,
    /// The rest goes by this, which is less than the 3BV after a loss.
    pub(super) solved_bbbv: usize,
    /// None for a game that took no time.
    pub(super) bbbv_per_second: Option<f64>,
    /// Of every kind, those that did nothing too.
    pub(super) clicks: usize,
    /// In percent: 3BV over clicks.
    pub(super) efficiency: usize,
}

impl MacMines {
    /// None until the game has ended.
    pub(super) fn speed(&self) -> Option<Speed> {
        let game = Some(self.game()).filter(|game| game.is_over())?;
        let (bbbv, clicks) = (game.bbbv(), self.moves() + self.wasted_clicks as usize);
        let seconds = f64::from(game.ticks()) / f64::from(TICKS_PER_SECOND);
        Some(Speed {
            bbbv: bbbv.total,
            solved_bbbv: bbbv.solved,
            bbbv_per_second: (game.ticks() > 0).then(|| bbbv.solved as f64 / seconds),
            clicks,
            efficiency: (100 * bbbv.solved + clicks / 2) / clicks.max(1),
        })
    }

    /// Since the last restart, which is the one move that turns the timer back. A field that came
    /// open has had its first click.
    fn moves(&self) -> usize {
        let mut first = self.game();
        let mut moves = 0;
        for earlier in self.desk.earlier_games() {
            if earlier.ticks() > first.ticks() {
                break;
            }
            first = earlier;
            moves += 1;
        }
        moves + usize::from(first.covered() != first.setup().squares())
    }
}
