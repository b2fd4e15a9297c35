//! The editor's unsaved work, in a file of its own, so that no game and no kill can cost it.

use serde::{Deserialize, Serialize};

use super::Work;
use crate::cartridge::Context;
use crate::carts::muncher::board::Board;
use crate::carts::muncher::boards::Boards;
use crate::codec::{self, Record};
use crate::language::{Phrase, phrase, tr};
use crate::store::Claim;

#[derive(Serialize, Deserialize)]
struct KeptWork {
    work: Work,
    /// What its slot held, by which a later change elsewhere is noticed.
    base: Option<Board>,
}

impl Record for KeptWork {
    const KIND: [u8; 4] = *b"WORK";
    const NOT_ONE: Phrase = phrase!("it is no unsaved board");
    const VERSION: u16 = 1;
}

pub(crate) struct WorkFile {
    claim: Claim,
    written: Option<Work>,
}

impl WorkFile {
    /// Gives the work that was left, too.
    pub(in crate::carts::muncher) fn open(
        boards: &mut Boards,
        ctx: &mut Context,
    ) -> (Self, Option<Work>) {
        let name = boards.work_name(ctx);
        let claim = ctx.store.claim(&name).unwrap_or_else(|| {
            if ctx.store.has(&name) {
                ctx.warn(tr!("Another console has the unsaved board, so this one starts fresh."));
            }
            ctx.store.claim_spare(&name)
        });
        let mut written = None;
        if let Some(KeptWork { work, base }) = ctx.store.load(&claim.name) {
            if base.as_ref() != boards.library.board(work.draft.slot) {
                boards.changed_elsewhere.insert(work.draft.slot);
            }
            match work.check() {
                Ok(()) => written = Some(work),
                Err(why) => ctx.store.set_aside(&claim.name, why),
            }
        }
        (Self { claim, written: written.clone() }, written)
    }

    pub(in crate::carts::muncher) fn is_behind(&self, unsaved: Option<&Work>) -> bool {
        self.written.as_ref() != unsaved
    }

    pub(in crate::carts::muncher) fn write(
        &mut self,
        unsaved: Option<Work>,
        boards: &Boards,
        ctx: &mut Context,
    ) {
        match unsaved.clone() {
            Some(work) => {
                let slot = work.draft.slot;
                let base = boards
                    .library
                    .board(slot)
                    .filter(|_| !boards.changed_elsewhere.contains(&slot));
                ctx.store
                    .write(&self.claim.name, codec::seal(&KeptWork { work, base: base.cloned() }));
            }
            None if self.written.is_some() => ctx.store.remove(&self.claim.name),
            None => {}
        }
        self.written = unsaved;
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn kept_work_has_the_shape_of_its_version() {
        crate::formats::assert_record_unchanged::<super::KeptWork, ()>("muncher-work");
    }
}
