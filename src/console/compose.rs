//! Putting the picture together: the cartridge, the console's windows, notices and transitions.

use super::Console;
use crate::cartridge::Entry;
use crate::geometry::Rect;
use crate::language::tr;
use crate::ui::Theme;
use crate::video::{Bank, Colour, Font, Frame, HEIGHT, Rgb, Screen, WIDTH};

impl Console {
    pub(super) fn compose(&mut self) {
        let (cartridge, console) = self.inks();
        self.frame.begin(&cartridge, &console);
        match &self.watch {
            Some(watch) => watch.draw(&mut self.frame, &self.ctx),
            None => self.front.program.draw(&mut self.frame, &self.ctx),
        }
        self.windows.modals.draw(&mut self.frame, &self.ctx);
        self.draw_keyboard();
        self.blend =
            self.transition.as_ref().map(|transition| transition.show(self.frame.screen()));
        // A clip shows the game, and not what the console has to say about it.
        self.record_clip();
        self.notices.draw(&mut self.frame);
        let badge = if self.rewind.is_held() {
            Some(tr!("badge" => "<< REWIND"))
        } else {
            self.clip.as_ref().map(|_| tr!("badge: a clip is being recorded" => "REC"))
        };
        if let Some(text) = badge {
            let width = Font::Bold.width(text) + 7;
            let area = Rect::new(WIDTH - width, HEIGHT - 11, width, 11);
            let area = self.frame.labels.hide_whole(area);
            self.frame.fill_rounded(area, 1, Colour::RED.in_bank(Bank::CONSOLE));
            self.frame.text_centred(text, area, Font::Bold, Theme::CONSOLE.ink);
        }
        self.pads.draw_pointer(&mut self.frame);
    }

    /// The cartridge's picture alone.
    pub(super) fn bare_screen(&self) -> Screen {
        let ((cartridge, console), mut frame) = (self.inks(), Frame::new());
        frame.begin(&cartridge, &console);
        let (_, program, ctx) = self.shown();
        let _turn = ctx.take_turn();
        program.draw(&mut frame, ctx);
        frame.screen().clone()
    }

    fn inks(&self) -> ([Rgb; 16], [Rgb; 16]) {
        let (entry, _, ctx) = self.shown();
        let inks = |entry: &Entry| ctx.palette.inks(&entry.rom.manifest.folding);
        (inks(entry), inks(&self.shelf))
    }
}
