//! What a paste comes to: typing, or opening something.

use std::path::PathBuf;

use super::Console;
use crate::cartridge::Offer;
use crate::input::{Event, Key, KeyPress, Modifiers};
use crate::language::tr;
use crate::plain_text::excerpt;
use crate::services::{LARGEST_FILE_BYTES, Pasted};
use crate::video::Frame;

/// As many as the longest field holds.
const MOST_TYPED: usize = 4096;

impl Console {
    /// Takes what the player has pasted, or a file from a host that has no paths.
    ///
    /// Text goes to the text field that has the focus. With none, a path or a `file://` address
    /// opens that file, and other text opens as a game code or as a file's contents would. A file
    /// opens as in [`Console::open`], and a picture among them is kept in the storage.
    pub fn paste(&mut self, pasted: Pasted) {
        self.guarded(|console| console.take_paste(pasted));
    }

    /// Returns whether the host had anything to paste.
    pub(super) fn paste_from_clipboard(&mut self) -> bool {
        let pasted = self.ctx.platform.system.clipboard();
        pasted.map(|pasted| self.take_paste(pasted)).is_some()
    }

    fn take_paste(&mut self, pasted: Pasted) {
        match pasted {
            Pasted::Text(text) if text.trim().is_empty() => {
                self.ctx.refuse(tr!("There is nothing to paste."));
            }
            Pasted::Text(text) if self.is_typing() => self.type_line(&text),
            Pasted::Text(text) => match self.path_in(&text) {
                Some(path) => self.open_file(&path),
                None => self.open_offer(Offer::of_text(text)),
            },
            Pasted::File { name, bytes } if bytes.len() > LARGEST_FILE_BYTES => {
                let cause = tr!("it is larger than {size} MB", size = LARGEST_FILE_BYTES >> 20);
                self.refuse_to_open(&excerpt(&name), &cause);
            }
            Pasted::File { name, bytes } => {
                let path = self.ctx.platform.inbox.receive(&name, bytes, &mut self.ctx.store);
                self.open_file(&path);
            }
        }
    }

    /// Whether a text field has the focus. The last frame may be older than the last key.
    fn is_typing(&self) -> bool {
        let mut frame = Frame::new();
        if self.watch.is_none() {
            self.front.program.draw(&mut frame, &self.ctx);
        }
        self.windows.modals.draw(&mut frame, &self.ctx);
        frame.text_entry.is_some()
    }

    /// As key presses, it reaches every kind of field, and the journal too.
    fn type_line(&mut self, text: &str) {
        self.transition = None;
        let line = first_line(text).chars().filter(|letter| !letter.is_control());
        for letter in line.take(MOST_TYPED) {
            let press = KeyPress::new(Key::Other, Some(letter), Modifiers::default());
            self.route(Event::KeyDown(press));
            self.route(Event::KeyUp(Key::Other));
        }
    }

    /// The first of the files that the text names, if that is what it does.
    fn path_in(&self, text: &str) -> Option<PathBuf> {
        let path = self.files().typed_path(first_line(text));
        // A row of a board, for one, may be dots alone, and a comment starts with a slash.
        let is_meant = path.is_absolute() && !text.trim_start().starts_with("//");
        (path.file_name().is_some() && (is_meant || self.files().exists(&path))).then_some(path)
    }
}

/// A list of addresses may have comments, and a file manager may put `copy` or `cut` before it.
fn first_line(text: &str) -> &str {
    let mut lines = text.lines().map(str::trim);
    let address = lines.clone().find(|line| line.starts_with("file://"));
    address.or_else(|| lines.find(|line| !line.is_empty())).unwrap_or_default()
}
