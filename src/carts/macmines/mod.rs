//! MacMines: find the mines, among craters, moving mines and a randomizer.

mod coach;
mod rules;
