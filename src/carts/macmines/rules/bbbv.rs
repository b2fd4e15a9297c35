//! 3BV: the fewest clicks that clear a field with no marks, which is one for each opening and one
//! for each safe square that no opening reaches.

use super::{Game, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bbbv {
    pub(crate) total: usize,
    /// How much of it the player has uncovered.
    pub(crate) solved: usize,
}

impl Game {
    /// Of the mines where they lie now.
    pub(crate) fn bbbv(&self) -> Bbbv {
        let mut zeros = self.zeros();
        let apart = self.setup.squares() - self.ground.mines - zeros.grown();
        let mut bbbv = Bbbv { total: apart.len(), solved: (apart - self.covered).len() };
        while let Some(first) = zeros.first() {
            let mut opening = Squares::only(first);
            while opening.grown() & zeros != opening {
                opening = opening.grown() & zeros;
            }
            zeros -= opening;
            bbbv.total += 1;
            bbbv.solved += usize::from((opening & self.covered).is_empty());
        }
        bbbv
    }
}
