//! Save states: the player's four slots, and a host's own.

use serde::{Deserialize, Serialize};

use super::Console;
use super::rewind::Rewind;
use crate::codec::{self, Record};
use crate::geometry::Rect;
use crate::journal::{Ledger, SavedGame, Unranked};
use crate::language::{Phrase, failing_in_english, phrase, tr};
use crate::picture::Photo;
use crate::video::{HEIGHT, Screen, WIDTH};

pub(super) const SLOTS: usize = 4;
const THUMBNAIL_SHRINK: i32 = 5;
const THUMBNAIL: Rect = Rect::new(0, 0, WIDTH / THUMBNAIL_SHRINK, HEIGHT / THUMBNAIL_SHRINK);

/// What [`Console::save`] gives.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedConsole {
    /// The name of the ROM in front.
    rom: String,
    /// A sealed [`SavedGame`], so that it has a version of its own.
    game: Option<Vec<u8>>,
}

impl Record for SavedConsole {
    const KIND: [u8; 4] = *b"CONS";
    const NOT_ONE: Phrase = phrase!("it is no state of the console");
    const VERSION: u16 = 1;
}

impl Console {
    /// The running cartridge and its game, for a host that keeps save states of its own. Scores,
    /// settings and open windows are no part of it. It changes nothing, and may be called every tick.
    pub fn save(&mut self) -> Vec<u8> {
        let mut game = None;
        self.guarded(|console| game = console.front.save_for_host(&mut console.ctx));
        let (rom, game) = (self.front.entry.rom.name.clone(), game.as_ref().map(codec::seal));
        codec::seal(&SavedConsole { rom, game })
    }

    /// Goes on from what [`Console::save`] gave, which may have padding after it. The game is
    /// unranked from then on.
    ///
    /// # Errors
    /// The cause, if it is damaged or its cartridge is not there.
    pub fn load(&mut self, state: &[u8]) -> Result<(), String> {
        let (saved, _) = codec::unseal_start(state).map_err(|why| why.to_string())?;
        let mut outcome = Err("its cartridge failed".to_owned());
        self.guarded(|console| outcome = failing_in_english(|| console.load_console(&saved)));
        outcome
    }

    fn load_console(&mut self, SavedConsole { rom, game }: &SavedConsole) -> Result<(), String> {
        if *rom != self.front.entry.rom.name {
            self.switch_to(rom)?;
        }
        let Some(game) = game else { return Ok(()) };
        let saved = SavedGame::read(game).and_then(|saved| self.front.upgraded(saved));
        self.load_game(saved.map_err(|why| why.to_string())?)
    }

    /// Loads a copy of a game, which unranks every other copy too.
    fn load_game(&mut self, saved: SavedGame) -> Result<(), String> {
        let (id, why) = (saved.journal.id, Unranked::LoadedState);
        if self.ctx.session.daily.is_some_and(|daily| daily.id() != id) {
            self.front.put_daily_aside(&mut self.ctx);
        }
        self.front.restore(saved, Some(why), &mut self.ctx)?;
        if Ledger::look_up(id, None, &mut self.ctx.store).is_none() {
            Ledger::enter(id.0, self.ctx.platform.stamp(), why, &mut self.ctx.store);
        }
        self.windows.modals.close_all();
        self.watch = None;
        self.rewind = Rewind::default();
        Ok(())
    }

    fn slot_name(&self, slot: usize) -> String {
        format!("states/{}.{}", self.front.entry.rom.states_name, slot + 1)
    }

    pub(super) fn save_state(&mut self, slot: usize) {
        self.slot = slot;
        let Some(saved) = self.front.save(&mut self.ctx).filter(|_| self.watch.is_none()) else {
            return self.ctx.notify(tr!("There is no game to save."));
        };
        let saved = SavedGame { thumbnail: Some(thumbnail(&self.bare_screen())), ..saved };
        let name = self.slot_name(slot);
        // Reading first protects what is there, if it is not this game's to replace.
        self.front.read(&name, &mut self.ctx);
        let is_kept = self.ctx.store.write(&name, codec::seal(&saved));
        self.ctx.notify(if is_kept {
            tr!("Saved in slot {number}.", number = slot + 1)
        } else {
            tr!("Saved in slot {number}, for this run only.", number = slot + 1)
        });
    }

    pub(super) fn load_state(&mut self, slot: usize) {
        self.slot = slot;
        let (name, number) = (self.slot_name(slot), slot + 1);
        if self.watch.is_some() {
            return self.ctx.notify(tr!("A state cannot be loaded into a replay."));
        } else if self.is_on_shelf() || self.ctx.store.read(&name).is_none() {
            return self.ctx.notify(tr!("Slot {number} is empty.", number));
        }
        let loaded = self.front.read(&name, &mut self.ctx).map(|saved| self.load_game(saved));
        self.front.checkpoint(&mut self.ctx);
        if let Some(Err(why)) = &loaded {
            self.ctx.store.set_aside(&name, why.trim_end_matches('.'));
        }
        self.ctx.notify(match loaded {
            Some(Ok(())) => tr!("Loaded slot {number}. The game is unranked.", number),
            _ => tr!("Slot {number} cannot be loaded.", number),
        });
    }

    pub(super) fn thumbnail(&mut self, slot: usize) -> Option<Photo> {
        let photo = self.front.read(&self.slot_name(slot), &mut self.ctx)?.thumbnail?;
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
