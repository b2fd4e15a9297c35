//! What belongs to one running cartridge: its dice, its clock, its journal and its rank.

use std::rc::Rc;

use super::daily::Daily;
use super::rom::Rom;
use crate::calendar::Stamp;
use crate::journal::{Clock, Journal, Ledger, Unranked};
use crate::rng::Rng;
use crate::store::Store;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Playing,
    /// Playing games that `--seed` has dealt.
    Seeded,
    /// Going through a journal, with no player.
    Replaying,
}

pub(crate) struct Session {
    pub(crate) rom: Rc<Rom>,
    pub(crate) role: Role,
    /// The command line has set up a game of its own, so that this run resumes and keeps none.
    pub(crate) is_set_up: bool,
    /// There while the game is that of a day. Dealing another ends it.
    pub(crate) daily: Option<Daily>,
    pub(crate) rng: Rng,
    pub(crate) ticks: u64,
    /// None on a screen with nothing to save, and in a replay.
    pub(crate) journal: Option<Journal>,
    pub(crate) unranked: Option<Unranked>,
    /// Why no game of this run can be ranked, if so.
    pub(crate) always_unranked: Option<Unranked>,
    /// The fingerprint of the game's code, by which a copy of it can be dealt.
    pub(crate) layout: Option<u64>,
    /// When the game last ended, and with what score.
    pub(crate) ending: Option<(Stamp, Option<u32>)>,
}

impl Session {
    pub(crate) fn new(rom: Rc<Rom>, role: Role, seed: u64) -> Self {
        Self {
            rom,
            role,
            is_set_up: false,
            daily: None,
            rng: Rng::new(seed),
            ticks: 0,
            journal: None,
            unranked: None,
            always_unranked: None,
            layout: None,
            ending: None,
        }
    }

    pub(crate) fn is_replaying(&self) -> bool {
        self.role == Role::Replaying
    }

    /// True for a ranked game, and for one on the player's own boards, which has its own table.
    pub(crate) fn may_score(&self) -> bool {
        !self.is_replaying() && self.disqualification().is_none()
    }

    /// A day's game has the diary instead.
    pub(crate) fn enters_lists(&self) -> bool {
        self.may_score() && self.daily.is_none()
    }

    /// Why the game can enter no table at all.
    pub(crate) fn disqualification(&self) -> Option<Unranked> {
        self.unranked.filter(|&why| why != Unranked::OwnBoards)
    }

    /// Counts a tick of the rules in the journal.
    pub(crate) fn count_tick(&mut self, clock: Clock) {
        if let Some(journal) = &mut self.journal {
            journal.tick(clock);
        }
    }

    /// Unranks the game if a copy of it has been played, by this console or another.
    pub(crate) fn review_rank(&mut self, store: &mut Store) {
        if let Some(journal) = self.journal.as_ref().filter(|_| self.may_score()) {
            self.unranked = Ledger::look_up(journal.id, self.layout, store).or(self.unranked);
        }
    }

    /// A file that the cartridge keeps beside its scores.
    pub(crate) fn record_name(&self, extension: &str) -> String {
        format!("scores/{}.{extension}", self.rom.scores_name)
    }

    pub(crate) fn replay_name(&self, ended: Stamp) -> String {
        format!("replays/{}/{}.replay", self.rom.scores_name, ended.file_stem())
    }

    /// When each game with a replay ended, the latest last.
    pub(crate) fn kept_replays(&self, store: &Store) -> Vec<Stamp> {
        let files = store.list(&format!("replays/{}", self.rom.scores_name));
        files.iter().filter_map(|file| Stamp::of_file_stem(file.strip_suffix(".replay")?)).collect()
    }
}
