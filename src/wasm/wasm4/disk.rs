//! The kilobyte that a game keeps between runs. Loading a state and rewinding leave it alone.

use serde::{Deserialize, Serialize};

use crate::cartridge::Context;
use crate::codec::{self, Record};
use crate::language::{Phrase, phrase};

pub(super) const LARGEST_BYTES: usize = 1024;
/// Some games write on every update.
const TICKS_BETWEEN_WRITES: u32 = 30;

#[derive(Serialize, Deserialize)]
pub(super) struct DiskFile(Vec<u8>);

impl Record for DiskFile {
    const KIND: [u8; 4] = *b"DISK";
    const NOT_ONE: Phrase = phrase!("it is no game's disk");
    const VERSION: u16 = 1;
}

pub(super) struct Disk {
    contents: Vec<u8>,
    is_stored: bool,
    ticks_until_write: u32,
}

impl Disk {
    pub(super) fn read(ctx: &mut Context) -> Self {
        let file = ctx.store.load(&ctx.session.record_name("disk"));
        let mut contents = file.map_or(Vec::new(), |DiskFile(contents)| contents);
        contents.truncate(LARGEST_BYTES);
        Self { contents, is_stored: true, ticks_until_write: 0 }
    }

    pub(super) fn contents(&self) -> &[u8] {
        &self.contents
    }

    pub(super) fn write(&mut self, contents: &[u8]) {
        self.is_stored &= self.contents == contents;
        contents.clone_into(&mut self.contents);
    }

    pub(super) fn tick(&mut self, ctx: &mut Context) {
        self.ticks_until_write = self.ticks_until_write.saturating_sub(1);
        if self.ticks_until_write == 0 {
            self.store(ctx);
        }
    }

    pub(super) fn store(&mut self, ctx: &mut Context) {
        if !self.is_stored && !ctx.session.is_replaying() {
            let file = codec::seal(&DiskFile(self.contents.clone()));
            ctx.store.write(&ctx.session.record_name("disk"), file);
            self.is_stored = true;
            self.ticks_until_write = TICKS_BETWEEN_WRITES;
        }
    }
}
