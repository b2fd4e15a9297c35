//! The 100 numbered boards: the cartridge's own, and the player's that shadow them.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::board::{Board, Misprint};
use super::maze::Maze;
use crate::cartridge::Rom;
use crate::carts::MUNCHER;

/// The folder of boards, both in the ROM and among the player's files.
pub(super) const FOLDER: &str = "boards";

/// How many boards the game comes with.
pub(super) const STANDARD_BOARDS: u32 = 80;

/// A board's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub(crate) struct Slot(u32);

impl Slot {
    pub(super) const FIRST: Self = Self(1);
    const COUNT: u32 = 100;
    pub(super) const NUMBERS: RangeInclusive<u32> = 1..=Self::COUNT;

    pub(super) fn next(self) -> Self {
        Self(self.0 % Self::COUNT + 1)
    }

    pub(super) fn previous(self) -> Self {
        Self((self.0 + Self::COUNT - 2) % Self::COUNT + 1)
    }

    /// Every slot once, from this one round to the one before it.
    pub(super) fn onward(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |slot| Some(slot.next())).take(Self::COUNT as usize)
    }

    pub(super) fn file_name(self) -> String {
        format!("MBOARD.{:03}", self.0)
    }

    /// The slot that a file of this name, in either case, belongs in.
    pub(super) fn of_file(name: &str) -> Option<Self> {
        let slot = Self::try_from(name.rsplit_once('.')?.1.parse::<u32>().ok()?).ok()?;
        slot.file_name().eq_ignore_ascii_case(name).then_some(slot)
    }
}

impl TryFrom<u32> for Slot {
    type Error = &'static str;
    fn try_from(number: u32) -> Result<Self, Self::Error> {
        Self::NUMBERS.contains(&number).then_some(Self(number)).ok_or("boards go from 1 to 100")
    }
}

impl From<Slot> for u32 {
    fn from(slot: Slot) -> Self {
        slot.0
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// The board files of one folder, as they were read.
pub(super) type Folder = BTreeMap<Slot, Result<Board, Misprint>>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    pub(super) built_in: Folder,
    pub(super) own: Folder,
    /// While it is here, it is the first board that is played, and the only one.
    pub(super) guest: Option<Board>,
}

impl Library {
    /// A library whose built-in boards are those among `files` that are named as boards.
    pub(super) fn new<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>) -> Self {
        let read = |(name, bytes)| Some((Slot::of_file(name)?, Board::parse(bytes)));
        Self { built_in: files.filter_map(read).collect(), ..Self::default() }
    }

    /// The boards that the game comes with. They are part of its rules, which replays rely on.
    pub(super) fn standard() -> &'static Self {
        static STANDARD: LazyLock<Library> =
            LazyLock::new(|| Library::new(Rom::built_in(&MUNCHER).folder(FOLDER)));
        &STANDARD
    }

    /// Whether the first board from `slot` on is the one that the game comes with.
    pub(super) fn is_standard_from(&self, slot: Slot) -> bool {
        self.playable_from(slot).next() == Self::standard().playable_from(slot).next()
    }

    pub(super) fn file(&self, slot: Slot) -> Option<&Result<Board, Misprint>> {
        self.own.get(&slot).or(self.built_in.get(&slot))
    }

    pub(super) fn board(&self, slot: Slot) -> Option<&Board> {
        self.file(slot)?.as_ref().ok()
    }

    /// The player's own boards that can be played.
    pub(super) fn own_slots(&self) -> Vec<Slot> {
        let is_playable =
            |slot: &Slot| self.board(*slot).is_some_and(|own| own.maze.flaw().is_none());
        self.own.keys().copied().filter(is_playable).collect()
    }

    /// The first slot with no file at all.
    pub(super) fn free_slot(&self) -> Option<Slot> {
        Slot::FIRST.onward().find(|&slot| self.file(slot).is_none())
    }

    pub(super) fn has(&self, board: &Board) -> bool {
        Slot::FIRST.onward().any(|slot| self.board(slot) == Some(board))
    }

    /// The board that play finds in `slot`.
    pub(super) fn played(&self, slot: Slot) -> Option<&Board> {
        match &self.guest {
            Some(guest) => (slot == Slot::FIRST).then_some(guest),
            None => self.board(slot),
        }
    }

    /// The boards that can be played, from `slot` on and round past the last.
    pub(super) fn playable_from(&self, slot: Slot) -> impl Iterator<Item = (Slot, &Maze)> {
        let mazes = slot.onward().filter_map(|slot| Some((slot, &self.played(slot)?.maze)));
        mazes.filter(|(_, maze)| maze.flaw().is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_name_gives_its_slot_in_either_case() {
        assert_eq!(Slot::of_file("MBOARD.024"), Some(Slot(24)));
        assert_eq!(Slot::of_file("mboard.100"), Some(Slot(100)));
        for other in ["MBOARD.000", "MBOARD.101", "MBOARD.24", "MBOARD.024.bak", "README.001"] {
            assert_eq!(Slot::of_file(other), None, "{other}");
        }
    }

    #[test]
    fn play_skips_empty_misprinted_and_unplayable_slots_and_starts_over() {
        let folder = |files: &[(u32, &str)]| {
            files.iter().map(|&(slot, text)| (Slot(slot), Board::parse(text.as_bytes()))).collect()
        };
        let library = Library {
            built_in: folder(&[(2, "P."), (3, "P."), (4, "P.")]),
            own: folder(&[(3, "P?"), (4, "P"), (9, "P..")]),
            guest: None,
        };
        let from = |slot| library.playable_from(Slot(slot)).next().unwrap().0;
        assert_eq!([from(1), from(3), from(10)], [Slot(2), Slot(9), Slot(2)]);
    }
}
