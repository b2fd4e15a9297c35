//! Why a game may not enter a score table, and the ledger that tells every copy of it.

use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::calendar::Stamp;
use crate::codec::Record;
use crate::language::{Phrase, phrase, tr};
use crate::store::{Mergeable, Store};

/// Why a game is not ranked. Stored in resume files, so new reasons go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Unranked {
    Hint,
    Rewind,
    Undo,
    LoadedState,
    Restart,
    GivenLayout,
    ChosenSeed,
    Inspected,
    Practice,
    TwoPlayers,
    SecretsShown,
    /// Unlike the others, this leaves the game a top ten apart.
    OwnBoards,
    TakenOver,
    ChosenDate,
    LaterTry,
}

impl fmt::Display for Unranked {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Hint => tr!("why a game is unranked" => "the coach helped"),
            Self::Rewind => tr!("why a game is unranked" => "it was rewound"),
            Self::Undo => tr!("why a game is unranked" => "a telling move was taken back"),
            Self::LoadedState => tr!("why a game is unranked" => "a state was loaded"),
            Self::Restart => tr!("why a game is unranked" => "it was restarted"),
            Self::GivenLayout => tr!("why a game is unranked" => "its layout was given"),
            Self::ChosenSeed => tr!("why a game is unranked" => "its seed was chosen"),
            Self::Inspected => tr!("why a game is unranked" => "a script looked at it"),
            Self::Practice => tr!("why a game is unranked" => "it is for practice"),
            Self::TwoPlayers => tr!("why a game is unranked" => "it has two players"),
            Self::SecretsShown => tr!("why a game is unranked" => "its secrets were shown"),
            Self::OwnBoards => tr!("why a game is unranked" => "its boards are your own"),
            Self::TakenOver => tr!("why a game is unranked" => "it goes on from a replay"),
            Self::ChosenDate => tr!("why a game is unranked" => "its date was chosen"),
            Self::LaterTry => tr!("why a game is unranked" => "only the first try counts"),
        })
    }
}

/// The games of which a copy has been played: from a saved state, or from a game code.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Ledger(VecDeque<Copied>);

#[derive(Serialize, Deserialize)]
struct Copied {
    /// A journal's id, or the fingerprint of a layout.
    game: u64,
    when: Stamp,
    why: Unranked,
}

impl Record for Ledger {
    const KIND: [u8; 4] = *b"COPY";
    const NOT_ONE: Phrase = phrase!("it is no list of unranked games");
    const VERSION: u16 = 1;
}

impl Mergeable for Ledger {
    fn merge_in(&mut self, other: Self) {
        let mut copies = Vec::from_iter(self.0.drain(..).chain(other.0));
        copies.sort_by_key(|copy| Reverse(copy.when));
        let mut known = BTreeSet::new();
        copies.retain(|copy| known.insert(copy.game));
        self.0.extend(copies.into_iter().take(Self::MOST_KEPT));
    }
}

impl Ledger {
    const NAME: &str = "scores/unranked.games";
    /// Far more than can be under way at once.
    const MOST_KEPT: usize = 1000;

    pub(crate) fn enter(game: u64, when: Stamp, why: Unranked, store: &mut Store) {
        store.update(Self::NAME, |Self(copies)| {
            copies.retain(|copy| copy.game != game);
            copies.push_front(Copied { game, when, why });
            copies.truncate(Self::MOST_KEPT);
        });
    }

    /// A layout counts only if it was copied after the game began: chance may deal it again.
    pub(crate) fn look_up(id: Stamp, layout: Option<u64>, store: &mut Store) -> Option<Unranked> {
        let is_it =
            |copy: &Copied| copy.game == id.0 || Some(copy.game) == layout && copy.when > id;
        store.load::<Self>(Self::NAME)?.0.into_iter().find(is_it).map(|copy| copy.why)
    }
}
