//! Screenshots and clips, in exact colours.

use super::clip::Clip;
use super::{Console, keys};
use crate::language::tr;

const FOLDER: &str = "captures";

#[derive(Clone, Copy)]
enum Capture {
    Screenshot,
    Clip,
}

impl Capture {
    fn extension(self) -> &'static str {
        match self {
            Self::Screenshot => "png",
            Self::Clip => "gif",
        }
    }

    fn saved_as(self, name: &str) -> String {
        match self {
            Self::Screenshot => tr!("Screenshot saved as {name}", name),
            Self::Clip => tr!("Clip saved as {name}", name),
        }
    }

    fn not_saved(self, cause: &str) -> String {
        match self {
            Self::Screenshot => tr!("Screenshot not saved: {cause}.", cause),
            Self::Clip => tr!("Clip not saved: {cause}.", cause),
        }
    }
}

impl Console {
    pub(super) fn take_screenshot(&mut self) {
        self.keep_capture(Capture::Screenshot, self.bare_screen().png());
    }

    pub(super) fn toggle_clip(&mut self) {
        if self.clip.is_some() {
            return self.stop_clip();
        }
        self.clip = Clip::new().ok();
        self.ctx.notify(tr!("Recording. {key} stops.", key = self.ctx.key_label(keys::CLIP)));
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
            self.keep_capture(Capture::Clip, gif);
        }
    }

    fn keep_capture(&mut self, what: Capture, contents: Vec<u8>) {
        if self.ctx.platform.has_picker() {
            return self.hand_over(what, &contents);
        }
        let (taken, rom) = (self.ctx.store.list(FOLDER), &self.shown().0.rom.name);
        let free = (1..)
            .map(|number| format!("{rom}-{number:03}.{}", what.extension()))
            .find(|name| !taken.iter().any(|other| other.eq_ignore_ascii_case(name)));
        let name = format!("{FOLDER}/{}", free.unwrap_or_default());
        if self.ctx.store.write(&name, contents) {
            self.ctx.notify(what.saved_as(&self.ctx.store.describe(&name)));
        } else {
            self.ctx.store.remove(&name);
            self.ctx.notify(what.not_saved(tr!("there is no folder to write to")));
        }
    }

    fn hand_over(&mut self, what: Capture, contents: &[u8]) {
        let (rom, now) = (&self.shown().0.rom.name, self.ctx.platform.stamp().file_stem());
        let name = format!("{rom}-{now}.{}", what.extension());
        match self.files().save(name.as_ref(), contents) {
            Ok(()) => self.ctx.notify(what.saved_as(&name)),
            Err(cause) => self.ctx.refuse(what.not_saved(&cause)),
        }
    }
}
