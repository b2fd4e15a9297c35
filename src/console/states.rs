//! Save states, and the resume file, which is one more.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Console;
use super::switching::Inserted;
use crate::cartridge::{Context, Record, Request, TICKS_PER_SECOND, Unranked};
use crate::codec::Unreadable;
use crate::geometry::Rect;
use crate::picture::Photo;
use crate::rng::Rng;
use crate::video::{HEIGHT, Screen, WIDTH};

pub(super) const SLOTS: usize = 4;
/// A crash loses no more than this.
const CHECKPOINT_TICKS: u64 = 8 * TICKS_PER_SECOND as u64;
const THUMBNAIL_SHRINK: i32 = 5;
const THUMBNAIL: Rect = Rect::new(0, 0, WIDTH / THUMBNAIL_SHRINK, HEIGHT / THUMBNAIL_SHRINK);

/// A game at one tick: the cartridge's own state, and the console's clock and dice.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Snapshot {
    pub(super) state: Vec<u8>,
    rng: Rng,
    ticks: u64,
}

#[derive(Serialize, Deserialize)]
struct StateFile {
    cartridge: String,
    /// The version of the cartridge's own state.
    version: u16,
    snapshot: Snapshot,
    unranked: Option<Unranked>,
    thumbnail: Option<Photo>,
}

impl Record for StateFile {
    const KIND: [u8; 4] = *b"STAT";
    const NOUN: &'static str = "saved state";
    const VERSION: u16 = 1;
}

impl Inserted {
    pub(super) fn snapshot(&self, ctx: &Context) -> Option<Snapshot> {
        Some(Snapshot {
            state: self.program.save()?,
            rng: ctx.session.rng.clone(),
            ticks: ctx.session.ticks,
        })
    }

    pub(super) fn restore(&mut self, snapshot: &Snapshot, ctx: &mut Context) -> Result<(), String> {
        self.program.load(&snapshot.state, ctx)?;
        (ctx.session.rng, ctx.session.ticks) = (snapshot.rng.clone(), snapshot.ticks);
        ctx.mixer.silence();
        Ok(())
    }

    fn slot_name(&self, slot: usize) -> String {
        format!("states/{}.{}", self.entry.rom.name, slot + 1)
    }

    fn file(&self, snapshot: Snapshot, thumbnail: Option<Photo>, ctx: &Context) -> StateFile {
        let (cartridge, version) = (self.entry.id().to_owned(), self.entry.state_version);
        StateFile { cartridge, version, snapshot, unranked: ctx.unranked(), thumbnail }
    }

    /// Reads a state that is this cartridge's to load. The store tells the player of any other.
    fn read(&self, name: &str, ctx: &mut Context) -> Option<StateFile> {
        let file: StateFile = ctx.store.load(name)?;
        match file.version.cmp(&self.entry.state_version) {
            _ if file.cartridge != self.entry.id() => {
                ctx.store.set_aside(name, &format!("it is a state of {}", file.cartridge))
            }
            Ordering::Greater => ctx.store.leave_untouched(name, &Unreadable::Newer.to_string()),
            Ordering::Less => ctx.store.set_aside(name, "it is from an older version of the game"),
            Ordering::Equal => return Some(file),
        }
        None
    }

    fn load_file(&mut self, name: &str, ctx: &mut Context) -> Option<StateFile> {
        let file = self.read(name, ctx)?;
        self.restore(&file.snapshot, ctx)
            .map_err(|why| ctx.store.set_aside(name, why.trim_end_matches('.')))
            .ok()?;
        Some(file)
    }

    pub(super) fn resume(&mut self, ctx: &mut Context) {
        if let Some(file) = self.load_file(&self.resume_name.clone(), ctx) {
            ctx.session.unranked = file.unranked;
            self.resume_file = Some((file.snapshot.state, file.unranked));
            self.program.pause(ctx);
        }
    }
}

impl Console {
    pub(super) fn checkpoint_if_due(&mut self) {
        if self.ticks.is_multiple_of(CHECKPOINT_TICKS) {
            self.checkpoint();
        }
    }

    /// Makes the resume file match the game: written if one is under way, and gone if not.
    pub(super) fn checkpoint(&mut self) {
        let (front, ctx) = (&mut self.front, &mut self.ctx);

        let snapshot = front.program.is_under_way().then(|| front.snapshot(ctx)).flatten();
        let contents = snapshot.as_ref().map(|snapshot| (snapshot.state.clone(), ctx.unranked()));
        if contents != front.resume_file {
            let name = front.resume_name.clone();
            match snapshot {
                Some(snapshot) => drop(ctx.store.save(&name, &front.file(snapshot, None, ctx))),
                None => ctx.store.remove(&name),
            }
            front.resume_file = contents;
        }
    }

    pub(super) fn save_state(&mut self, slot: usize) {
        self.slot = slot;
        let Some(snapshot) = self.front.snapshot(&self.ctx) else {
            return self.ctx.notify("There is no game to save.");
        };
        let file = self.front.file(snapshot, Some(thumbnail(&self.bare_screen())), &self.ctx);
        let name = self.front.slot_name(slot);
        // Reading first protects what is there, if it is not this game's to replace.
        self.front.read(&name, &mut self.ctx);
        let kept = if self.ctx.store.save(&name, &file) { "" } else { ", for this run only" };
        self.ctx.notify(format!("Saved in slot {}{kept}.", slot + 1));
    }

    pub(super) fn load_state(&mut self, slot: usize) {
        self.slot = slot;
        let name = self.front.slot_name(slot);
        if self.is_on_shelf() || self.ctx.store.read(&name).is_none() {
            self.ctx.notify(format!("Slot {} is empty.", slot + 1));
        } else if self.front.load_file(&name, &mut self.ctx).is_some() {
            self.windows.modals.close_all();
            self.ctx.unrank(Unranked::LoadedState);
            self.ctx.request(Request::ForgetPast);
            self.ctx.request(Request::Checkpoint);
            self.ctx.notify(format!("Loaded slot {}. The game is unranked.", slot + 1));
        } else {
            self.ctx.notify(format!("Slot {} cannot be loaded.", slot + 1));
        }
    }

    pub(super) fn thumbnail(&mut self, slot: usize) -> Option<Photo> {
        let photo = self.front.read(&self.front.slot_name(slot), &mut self.ctx)?.thumbnail?;
        let size = (THUMBNAIL.width as u32, THUMBNAIL.height as u32, THUMBNAIL.points().count());
        ((photo.width, photo.height, photo.pixels.len()) == size).then_some(photo)
    }
}

fn thumbnail(screen: &Screen) -> Photo {
    let pixels = THUMBNAIL.points().map(|at| {
        let square = Rect::at(at * THUMBNAIL_SHRINK, THUMBNAIL_SHRINK, THUMBNAIL_SHRINK).points();
        let colours = square
            .map(|at| screen.colours[usize::from(screen.pixels[(at.y * WIDTH + at.x) as usize])]);
        [0, 1, 2].map(|part| {
            (colours.clone().map(|colour| i32::from(colour[part])).sum::<i32>()
                / THUMBNAIL_SHRINK.pow(2)) as u8
        })
    });
    Photo {
        width: THUMBNAIL.width as u32,
        height: THUMBNAIL.height as u32,
        pixels: pixels.collect(),
    }
}
