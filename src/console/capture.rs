//! Screenshots and clips, in exact colours.

use super::clip::Clip;
use super::{Console, keys};

const FOLDER: &str = "captures";

impl Console {
    pub(super) fn take_screenshot(&mut self) {
        self.keep_capture("Screenshot", "png", self.bare_screen().png());
    }

    pub(super) fn toggle_clip(&mut self) {
        if self.clip.is_some() {
            return self.stop_clip();
        }
        self.clip = Clip::new().ok();
        self.ctx.notify(format!("Recording. {} stops.", self.ctx.key_label(keys::CLIP)));
    }

    pub(super) fn record_clip(&mut self) {
        let Some(clip) = &mut self.clip else { return };
        let screen = self.blend.as_ref().unwrap_or(self.frame.screen());
        if !clip.tick(screen) {
            self.stop_clip();
        }
    }

    pub(super) fn stop_clip(&mut self) {
        if let Some(gif) = self.clip.take().and_then(Clip::finish) {
            self.keep_capture("Clip", "gif", gif);
        }
    }

    fn keep_capture(&mut self, what: &str, extension: &str, contents: Vec<u8>) {
        if self.ctx.platform.has_picker() {
            return self.hand_over(what, extension, &contents);
        }
        let (taken, rom) = (self.ctx.store.list(FOLDER), &self.shown().0.rom.name);
        let free = (1..)
            .map(|number| format!("{rom}-{number:03}.{extension}"))
            .find(|name| !taken.iter().any(|other| other.eq_ignore_ascii_case(name)));
        let name = format!("{FOLDER}/{}", free.unwrap_or_default());
        if self.ctx.store.write(&name, contents) {
            self.ctx.notify(format!("{what} saved as {}", self.ctx.store.describe(&name)));
        } else {
            self.ctx.store.remove(&name);
            self.ctx.notify(format!("{what} not saved: there is no folder to write to."));
        }
    }

    fn hand_over(&mut self, what: &str, extension: &str, contents: &[u8]) {
        let (rom, now) = (&self.shown().0.rom.name, self.ctx.platform.stamp().file_stem());
        let name = format!("{rom}-{now}.{extension}");
        match self.files().save(name.as_ref(), contents) {
            Ok(()) => self.ctx.notify(format!("{what} saved as {name}")),
            Err(cause) => self.ctx.refuse(format!("{what} not saved: {cause}.")),
        }
    }
}
