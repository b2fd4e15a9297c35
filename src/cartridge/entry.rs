//! A cartridge's program together with a ROM for it, ready to be switched on.

use std::rc::Rc;

use super::running::{Running, erased};
use super::{Action, AnySetting, Career, Cartridge, Context, Offer, Places, Rom, Setting};
use crate::codec::{self, Stored, Unreadable};
use crate::journal::{Journal, Referee, Snapshot};
use crate::store::{Mergeable, Store};

type Start = dyn Fn(&mut Context) -> Result<Box<dyn Running>, String>;
/// As [`Store::merge_record`].
type Merge = fn(&mut Store, &str, &[u8]) -> Option<bool>;

#[derive(Clone)]
pub(crate) struct Entry {
    pub(crate) rom: Rc<Rom>,
    pub(crate) start: Rc<Start>,
    pub(crate) state_version: u16,
    /// There for a cartridge that records its moves. Of any other, the console records the input.
    pub(crate) referee: Option<&'static dyn Referee>,
    pub(crate) career: Option<Career>,
    pub(crate) sound_switch: Option<&'static Setting<bool>>,
    pub(crate) places: Places,
    /// Its games never say that they are over, so a replay is kept whenever one is left.
    pub(crate) is_endless: bool,
    /// For a record of its own, beside its scores.
    pub(crate) merge: Option<Merge>,
    settings: &'static [&'static dyn AnySetting],
    key_sets: [&'static [Action]; 2],
    upgrade_state: fn(Stored) -> Option<Vec<u8>>,
    claims: fn(&Offer, &str, &Context) -> Result<bool, String>,
}

impl Entry {
    pub(crate) fn new<C: Cartridge>(rom: Rom) -> Self {
        Self::started_by(rom, C::start)
    }

    /// For a cartridge that needs more than its context to start.
    pub(crate) fn started_by<C: Cartridge>(
        rom: Rom,
        start: impl Fn(&mut Context) -> Result<C, String> + 'static,
    ) -> Self {
        Self {
            rom: Rc::new(rom),
            start: Rc::new(move |ctx| start(ctx).map(erased)),
            state_version: C::STATE_VERSION,
            referee: C::REFEREE,
            career: C::CAREER,
            sound_switch: C::SOUND,
            places: C::PLACES,
            is_endless: false,
            merge: None,
            settings: C::SETTINGS,
            key_sets: [C::KEYS, C::OTHER_KEYS],
            upgrade_state: |old| C::upgrade(old).map(|state| codec::encode(&state)),
            claims: C::claims,
        }
    }

    pub(crate) fn keeping<T: Mergeable>(self) -> Self {
        Self { merge: Some(Store::merge_record::<T>), ..self }
    }

    pub(crate) fn endless(self) -> Self {
        Self { is_endless: true, ..self }
    }

    /// The same program with another ROM.
    pub(crate) fn with_rom(&self, rom: Rom) -> Self {
        Self { rom: Rc::new(rom), ..self.clone() }
    }

    pub(crate) fn id(&self) -> &str {
        &self.rom.manifest.cartridge
    }

    pub(crate) fn claims(&self, offer: &Offer, ctx: &Context) -> Result<bool, String> {
        (self.claims)(offer, self.id(), ctx)
    }

    /// The actions of its code and of its ROM.
    pub(crate) fn actions(&self) -> impl Iterator<Item = &Action> {
        self.key_sets.into_iter().flatten().chain(&self.rom.manifest.actions)
    }

    /// The settings of its code and of its ROM, and last its actions' keys.
    pub(crate) fn settings(&self) -> Vec<&dyn AnySetting> {
        let mut all: Vec<&dyn AnySetting> = self.settings.to_vec();
        all.extend(self.rom.manifest.settings.iter().map(|setting| setting as &dyn AnySetting));
        all.extend(self.actions().map(|action| action as &dyn AnySetting));
        all
    }

    /// Brings a snapshot that was stored by `version` of the cartridge up to date.
    pub(crate) fn upgrade(&self, snapshot: &mut Snapshot, version: u16) -> Result<(), Unreadable> {
        if version > self.state_version {
            return Err(Unreadable::Newer);
        }
        if version < self.state_version {
            let upgraded = (self.upgrade_state)(Stored::new(version, &snapshot.state));
            snapshot.state = upgraded.ok_or(Unreadable::Older)?;
        }
        Ok(())
    }

    pub(crate) fn upgrade_journal(
        &self,
        journal: &mut Journal,
        version: u16,
    ) -> Result<(), Unreadable> {
        self.upgrade(&mut journal.start, version)?;
        match self.referee.filter(|_| version < self.state_version) {
            Some(referee) => journal.map_steps(|step| {
                referee.upgrade_step(Stored::new(version, step)).ok_or(Unreadable::Older)
            }),
            None => Ok(()),
        }
    }
}
