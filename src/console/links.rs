//! Following links. They come from anyone, so they name no file, change no setting and end no game.

use super::Console;
use super::inserted::Keeping;
use crate::cartridge::{Offer, Timeliness};
use crate::codec;
use crate::journal::SavedGame;
use crate::language::{tr, translated};
use crate::link::Link;
use crate::plain_text::excerpt;

impl Console {
    /// The title of the cartridge that is running, or `None` on the shelf.
    pub fn title(&self) -> Option<&str> {
        (!self.is_on_shelf()).then(|| self.ctx.translate(&self.front.entry.rom.manifest.title))
    }

    /// What [`Setup::link`](crate::Setup::link) needs to come back to the cartridge that is running.
    pub fn link(&self) -> String {
        let name = &self.front.entry.rom.name;
        let is_on_the_shelf = !self.is_on_shelf() && self.library.has(name, &self.ctx.store);
        let (run, seed) = (is_on_the_shelf.then(|| name.clone()), self.seed);
        let is_daily =
            self.ctx.session.daily.is_some_and(|day| day.timeliness == Timeliness::OnItsDay);
        Link { run, seed, code: None, is_daily }.fragment()
    }

    /// Goes on from the shelf, so that leaving the game comes back to it.
    pub(super) fn follow_link(&mut self, text: &str) {
        if let Err(why) = Link::parse(text).and_then(|link| self.try_to_follow(link)) {
            self.warn(tr!("Cannot follow the link: {cause}.", cause = why.trim_end_matches('.')));
        }
        self.transition = None;
    }

    fn try_to_follow(&mut self, Link { run, seed, code, is_daily }: Link) -> Result<(), String> {
        self.seed = seed.or(self.seed);
        let code = code.map(|code| Offer { is_link: true, ..Offer::of_text(code) });
        let entry = match (run, &code) {
            (Some(name), _) if name.eq_ignore_ascii_case(self.shelf.id()) => return Ok(()),
            (Some(name), _) if self.library.has(&name, &self.ctx.store) => {
                self.library.find(name.as_ref(), &mut self.ctx.store)?
            }
            (Some(name), _) => {
                return Err(tr!("`{name}` is not on the shelf", name = excerpt(&name)));
            }
            (None, Some(_)) => {
                return Err(tr!("it does not say which game its code is for").to_owned());
            }
            (None, None) => {
                if is_daily {
                    self.open_today("");
                }
                return Ok(());
            }
        };
        if is_daily {
            return self.play_daily(entry, self.ctx.platform.today());
        }
        self.insert(entry, Keeping::Resumed)?;
        code.map_or(Ok(()), |code| self.play_linked(code))
    }

    fn play_linked(&mut self, code: Offer) -> Result<(), String> {
        let (front, ctx) = (&mut self.front, &mut self.ctx);
        if !front.entry.claims(&code, ctx)? {
            let title = translated(&ctx.rom().manifest.title);
            return Err(tr!("its code is none of {title}", title));
        }
        let (file, drawer) = (ctx.file_of(&front.drawer), front.drawer.clone());
        let before = front.save(ctx).filter(|_| front.program.is_under_way());
        front.program.open(code, ctx);
        self.serve_requests();
        let id = self.ctx.session.journal.as_ref().map(|journal| journal.id);
        let is_displaced = |game: &SavedGame| Some(game.journal.id) != id;
        if let Some(before) = before.filter(is_displaced).filter(|_| self.front.drawer == drawer) {
            let spare = self.ctx.store.claim_spare(&file);
            self.ctx.store.write(&spare.name, codec::seal(&before));
            self.ctx.notify(tr!("The game that you had under way comes back after this one."));
        }
        Ok(())
    }
}
