//! What a replay can lead to: a game of the player's own, a file, or a clip.

use std::path::Path;

use super::{Exit, Then};
use crate::cartridge::{Effect, TICKS_PER_SECOND};
use crate::codec;
use crate::console::Console;
use crate::console::clip::{self, Clip};
use crate::console::inserted::Keeping;
use crate::input::Event;
use crate::journal::{Journal, Mark, SavedGame, Unranked};
use crate::language::{tr, translated};
use crate::ui::{HasModals, Requester, Theme, clock};

/// A clip stays on the end of the game for this long.
const CLOSING_TICKS: u32 = 3 * TICKS_PER_SECOND;

impl Console {
    /// Returns whether a replay was playing to take the event.
    pub(in crate::console) fn watch_event(&mut self, event: Event) -> bool {
        let Some(watch) = &mut self.watch else { return false };
        match watch.event(event, &self.ctx) {
            None => {}
            Some(Exit::Close) => {
                self.has_quit = watch.then == Then::Quit;
                self.watch = None;
                self.ctx.mixer.silence();
                self.begin_transition(Effect::Fade);
            }
            Some(Exit::Export) => self.export_replay(),
            Some(Exit::TakeOver) => {
                if let Err(why) = self.take_over() {
                    self.ctx.warn(why);
                }
            }
        }
        true
    }

    /// Starts the cartridge again beside the game under way, and lets the player go on from here.
    fn take_over(&mut self) -> Result<(), String> {
        let Some(watch) = self.watch.take() else { return Ok(()) };
        let (tape, (entry, _, ctx)) = (&watch.tape, watch.tape.parts());
        let mut journal = Journal::clone(&tape.journal);
        journal.id = self.ctx.platform.stamp();
        journal.cut_at(tape.place);
        let saved = SavedGame {
            cartridge: entry.id().to_owned(),
            version: entry.state_version,
            journal,
            mark: Some(Mark::clone(tape.mark_before(tape.place))),
            ticks: ctx.ticks(),
            unranked: Some(Unranked::TakenOver),
            thumbnail: None,
        };
        self.insert(entry.clone(), Keeping::Apart)?;
        self.transition = None;
        self.front.restore(saved, Some(Unranked::TakenOver), &mut self.ctx)?;
        self.front.pause(&mut self.ctx);
        self.ctx.notify(tr!("Your turn. This game is unranked."));
        Ok(())
    }

    fn export_replay(&mut self) {
        let Some(watch) = &self.watch else { return };
        let (replay, entry) = (&watch.tape.replay, watch.tape.parts().0);
        let date = replay.ended.date(self.ctx.platform.system.utc_offset_seconds());
        let name = format!("{}-{date}.replay", entry.rom.name);
        let caution = entry.referee.and_then(|referee| referee.caution(&watch.tape.journal));
        let requester = Requester::save(Theme::CONSOLE, tr!("Export Replay"), &name, &self.ctx);
        let file = codec::seal(replay);
        self.windows.ask(
            requester.because(caution.map_or("", translated)),
            move |_, _, path, ctx| {
                let name = path.file_name().unwrap_or_default().display();
                match ctx.platform.files.save(&path, &file) {
                    Ok(()) => ctx.notify(tr!("Replay exported to {name}", name)),
                    Err(cause) => ctx.refuse(tr!("Cannot write {name}: {cause}.", name, cause)),
                }
            },
        );
    }

    /// A GIF of a replay file, as far as one can hold it.
    pub(crate) fn render(&mut self, path: &Path) -> Result<Vec<u8>, String> {
        self.watch_file(path, Then::Quit)?;
        let mut clip = Clip::new().map_err(|why| why.to_string())?;
        let mut closing_ticks = 0..CLOSING_TICKS;
        loop {
            let has_room = clip.tick(&self.bare_screen());
            let tape = &mut self.watch.as_mut().expect("it has just been opened").tape;
            if !has_room {
                let (time, megabytes) = (clock(tape.place.ticks), clip::LARGEST_BYTES >> 20);
                self.ctx
                    .platform
                    .log(&format!("the clip ends at {time}, where it reached {megabytes} MB"));
                break;
            } else if tape.is_at_end() && closing_ticks.next().is_none() {
                break;
            }
            let _turn = tape.take_turn();
            tape.play_tick();
        }
        clip.finish().ok_or_else(|| "the clip cannot be encoded".to_owned())
    }
}
