//! The places in which a cartridge keeps games under way, so that one does not displace another.

use super::Context;

/// Each holds one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Drawer {
    Usual,
    /// The name is part of a file's, so it keeps to letters, digits and dashes.
    Named(String),
}

impl Drawer {
    /// The drawer for games on something of this `kind`, which is known by these bytes.
    pub(crate) fn of(kind: &str, identity: &[u8]) -> Self {
        Self::Named(format!("{kind}-{:016x}", crate::codec::fingerprint(identity)))
    }

    pub(crate) fn folder(states_name: &str) -> String {
        format!("states/{states_name}.drawers")
    }

    /// Its resume file, for the ROM whose states are filed under this name.
    pub(crate) fn file(&self, states_name: &str) -> String {
        match self {
            Self::Usual => format!("states/{states_name}.resume"),
            Self::Named(name) => format!("{}/{name}.resume", Self::folder(states_name)),
        }
    }
}

impl Context {
    pub(crate) fn drawers_folder(&self) -> String {
        Drawer::folder(&self.rom().states_name)
    }

    /// The drawer's resume file.
    pub(crate) fn file_of(&self, drawer: &Drawer) -> String {
        drawer.file(&self.rom().states_name)
    }

    /// Whether a game is waiting in the drawer, that this run would go on with.
    pub(crate) fn has_game_in(&self, drawer: &Drawer) -> bool {
        let file = self.file_of(drawer);
        self.store.has(&if self.session.is_set_up {
            crate::store::for_this_run(&file)
        } else {
            file
        })
    }
}
