//! Unlimited undo and redo.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum MoveKind {
    /// Showed the player nothing new, like a mark.
    Harmless,
    /// Revealed something, so that taking it back unranks the game.
    Telling,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct History<Game> {
    /// Each earlier game, with the move that left it.
    past: Vec<(Game, MoveKind)>,
    pub(crate) now: Game,
    future: Vec<(Game, MoveKind)>,
}

/// Makes the game to go on with, from the present one and one out of the history.
type Revisit<Game> = fn(&Game, Game) -> Game;

impl<Game> History<Game> {
    pub(super) fn new(now: Game) -> Self {
        Self { past: Vec::new(), now, future: Vec::new() }
    }

    pub(super) fn record(&mut self, before: Game, kind: MoveKind) {
        self.past.push((before, kind));
        self.future.clear();
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(super) fn last_kind(&self) -> Option<MoveKind> {
        self.past.last().map(|&(_, kind)| kind)
    }

    pub(crate) fn map<New>(self, convert: impl Fn(Game) -> New) -> History<New> {
        let all = |games: Vec<(Game, MoveKind)>| {
            games.into_iter().map(|(game, kind)| (convert(game), kind)).collect()
        };
        History { past: all(self.past), now: convert(self.now), future: all(self.future) }
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn undo(&mut self, revisit: Revisit<Game>) -> Option<MoveKind> {
        travel(&mut self.past, &mut self.now, &mut self.future, revisit)
    }

    pub(super) fn redo(&mut self, revisit: Revisit<Game>) -> Option<MoveKind> {
        travel(&mut self.future, &mut self.now, &mut self.past, revisit)
    }

    pub(super) fn earlier(&self) -> impl Iterator<Item = &Game> {
        self.past.iter().rev().map(|(game, _)| game)
    }

    pub(super) fn games(&self) -> impl Iterator<Item = &Game> {
        self.past.iter().chain(&self.future).map(|(game, _)| game).chain([&self.now])
    }
}

fn travel<Game>(
    ahead: &mut Vec<(Game, MoveKind)>,
    now: &mut Game,
    behind: &mut Vec<(Game, MoveKind)>,
    revisit: Revisit<Game>,
) -> Option<MoveKind> {
    let (other, kind) = ahead.pop()?;
    let next = revisit(now, other);
    behind.push((std::mem::replace(now, next), kind));
    Some(kind)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn redo_retraces_undo_until_another_move_is_made() {
        let as_it_was: Revisit<char> = |_, other| other;
        let mut history = History::new('c');
        history.record('a', MoveKind::Telling);
        history.record('b', MoveKind::Harmless);
        let undone = [(); 3].map(|()| (history.undo(as_it_was), history.now));
        assert_eq!(
            undone,
            [(Some(MoveKind::Harmless), 'b'), (Some(MoveKind::Telling), 'a'), (None, 'a')]
        );
        assert_eq!((history.redo(as_it_was), history.now), (Some(MoveKind::Telling), 'b'));
        history.record('b', MoveKind::Harmless);
        assert!(!history.can_redo());
    }
}
