//! Files that one console at a time may use, such as that of a game under way.
//!
//! A console that cannot have such a file takes a spare one, `<name>-2` and so on. What it leaves
//! there comes back once the file itself is free and empty.

use super::Store;
use crate::services::Lock;

const SPARES: std::ops::RangeInclusive<u32> = 2..=99;

pub(crate) struct Claim {
    pub(crate) name: String,
    _lock: Option<Lock>,
}

/// What [`Store::claim_for_this_run`] puts in the place of `name`.
pub(crate) fn for_this_run(name: &str) -> String {
    format!("{name}-for-this-run")
}

impl Store {
    /// Takes `name`, unless another console has it. A spare's contents move in if it is empty.
    pub(crate) fn claim(&mut self, name: &str) -> Option<Claim> {
        let claim = self.try_claim(name)?;
        let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
        let files = self.list(folder);
        let is_there = |name: &str| files.iter().any(|other| other == name);
        if !is_there(file) {
            let left = SPARES.filter(|number| is_there(&format!("{file}-{number}")));
            if let Some(spare) = left.rev().find_map(|number| self.try_spare(name, number)) {
                self.rename(&spare.name, name);
            }
        }
        Some(claim)
    }

    /// Takes an empty spare of `name`. With none left, the file is for this run only.
    pub(crate) fn claim_spare(&mut self, name: &str) -> Claim {
        let mut free = SPARES.filter_map(|number| self.try_spare(name, number));
        match free.find(|spare| !self.has(&spare.name)) {
            Some(spare) => spare,
            None => self.claim_for_this_run(name),
        }
    }

    /// A stand-in for `name` that never reaches the storage.
    pub(crate) fn claim_for_this_run(&mut self, name: &str) -> Claim {
        let name = for_this_run(name);
        self.untouchable.insert(name.clone());
        Claim { name, _lock: None }
    }

    /// `name`, and those of its spares that hold something.
    pub(crate) fn with_spares(&self, name: &str) -> Vec<String> {
        let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
        let alike = self.list(folder).into_iter().filter(|other| other.starts_with(file));
        alike.map(|other| format!("{folder}/{other}")).collect()
    }

    /// Whether what is written under this claim would reach the storage.
    pub(crate) fn may_write(&self, claim: &Claim) -> bool {
        !self.untouchable.contains(&claim.name)
    }

    fn try_spare(&self, name: &str, number: u32) -> Option<Claim> {
        self.try_claim(&format!("{name}-{number}"))
    }

    fn try_claim(&self, name: &str) -> Option<Claim> {
        let lock = match self.storage.as_ref().filter(|_| !self.is_read_only) {
            Some(storage) => Some(storage.claim(name)?),
            None => None,
        };
        Some(Claim { name: name.to_owned(), _lock: lock })
    }
}
