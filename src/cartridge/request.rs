//! What a cartridge leaves for the console to do, once the present event or tick is over.

use super::daily::Daily;
use super::scores::Ranking;
use crate::calendar::Stamp;
use crate::journal::{Outcome, Place};
use crate::video::Roll;

#[derive(Clone, Debug)]
pub(crate) enum Request {
    /// Lead from the picture last shown to the next one drawn.
    Transition(Effect),
    /// Run the ROM of this name, and come back afterwards.
    Launch(String),
    /// Leave the cartridge: for whatever launched it, or else for good.
    Exit,
    Shelf,
    SystemMenu,
    ShowKeys,
    /// Show the daily games, with the ROM of this name chosen.
    ShowToday(String),
    /// Show the statistics of the ROM of this name.
    ShowStatistics(String),
    /// Show the on-screen keyboard, for the field that has the focus.
    Keyboard,
    /// Show a top ten, and ask for a name for the entry of that stamp.
    ShowScores(Ranking, Option<Stamp>),
    Ask(String),
    /// Do as the paste key does.
    Paste,
    /// Show a sentence for a few seconds.
    Notice(String),
    /// A notice of why a key or click did nothing, which the next one takes away.
    Refusal(String),
    /// A notice of something wrong, which goes to the log too.
    Warning(String),
    /// Bring the resume file up to date now.
    Checkpoint,
    /// Start another journal from here. What went before can no longer be rewound to.
    NewJournal,
    /// What the game is played on has changed, so the journal's start must follow.
    AmendStart,
    /// Write the replay of the game up to `place`.
    KeepReplay {
        ended: Stamp,
        place: Place,
        claim: Outcome,
    },
    /// Put a day's game in the diary.
    KeepDaily {
        daily: Daily,
        ended: Stamp,
        outcome: Outcome,
    },
    /// Write the replay of a game that has no end, as far as it has got.
    KeepSitting,
    /// Play the replay of the game that ended then, or else of the last.
    Watch(Option<Stamp>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Fade,
    /// Becomes a fade if the player has switched scrolling off.
    Scroll(Roll),
    /// A scroll even then, to try it out.
    TrialScroll(Roll),
}
