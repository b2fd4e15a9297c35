//! The kinds of window, by which the console and scripts tell what is in front.

use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Window {
    Menu,
    Dialog,
    Confirm,
    Message,
    Requester,
    Code,
    Help,
    About,
    Scores,
    Name,
    System,
    States,
    Replays,
    Today,
    Statistics,
    #[strum(serialize = "data")]
    Backup,
    Keys,
    ChooseKey,
    /// One that only one cartridge has, and that nothing else needs to tell.
    Own(&'static str),
}

impl Window {
    /// What scripts see as `screen`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Own(name) => name,
            shared => shared.into(),
        }
    }
}
