//! Whether the game under way may enter a score table.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Context, Request};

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
}

impl fmt::Display for Unranked {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Hint => "the coach helped",
            Self::Rewind => "it was rewound",
            Self::Undo => "a telling move was taken back",
            Self::LoadedState => "a state was loaded",
            Self::Restart => "it was restarted",
            Self::GivenLayout => "its layout was given",
            Self::ChosenSeed => "its seed was chosen",
            Self::Inspected => "a script looked at it",
            Self::Practice => "it is for practice",
            Self::TwoPlayers => "it has two players",
            Self::SecretsShown => "its secrets were shown",
            Self::OwnBoards => "its boards are your own",
        })
    }
}

impl Context {
    /// A new game starts, and is ranked until something says otherwise.
    pub(crate) fn begin_game(&mut self) {
        self.session.unranked = self.session.always_unranked;
        self.request(Request::ForgetPast);
        self.request(Request::Checkpoint);
    }

    /// Keeps this game out of the score tables. The cartridge shows it, from [`Context::unranked`].
    pub(crate) fn unrank(&mut self, why: Unranked) {
        if self.may_score() {
            self.session.unranked = Some(why);
            self.request(Request::Checkpoint);
        }
    }

    pub(crate) fn unranked(&self) -> Option<Unranked> {
        self.session.unranked
    }

    /// Whether the game may enter a score table, if only one apart.
    pub(crate) fn may_score(&self) -> bool {
        matches!(self.session.unranked, None | Some(Unranked::OwnBoards))
    }

    pub(crate) fn is_ranked(&self) -> bool {
        self.session.unranked.is_none()
    }
}
