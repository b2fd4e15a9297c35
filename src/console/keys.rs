//! The keys that work in every cartridge.

use super::{Console, keys_window, settings};
use crate::cartridge::Action;
use crate::input::Event;

pub(super) const MENU: Action = Action::new("menu", "System menu", "f10");
pub(super) const KEYS: Action = Action::new("keys", "These keys", "f3");
pub(super) const FULLSCREEN: Action = Action::new("fullscreen", "Full screen", "f11");
pub(super) const PALETTE: Action = Action::new("palette", "Next palette", "f8");
const SAVE: Action = Action::new("save_state", "Save state", "f5");
const LOAD: Action = Action::new("load_state", "Load state", "f9");
pub(super) const REWIND: Action = Action::new("rewind", "Rewind (hold)", "f7");
const SCREENSHOT: Action = Action::new("screenshot", "Screenshot", "f12");
pub(super) const CLIP: Action = Action::new("clip", "Start or stop a clip", "shift+f12");

pub(super) const ALL: &[Action] =
    &[MENU, KEYS, FULLSCREEN, PALETTE, SAVE, LOAD, REWIND, SCREENSHOT, CLIP];

impl Console {
    /// Returns whether the event was a press of one of the console's keys.
    pub(super) fn console_key(&mut self, event: Event) -> bool {
        let Event::KeyDown(press) = event else { return false };
        let window = self.windows.modals.screen();
        let is_pressed =
            |action: &&Action| self.ctx.keys(**action).iter().any(|key| key.accepts(press.chord()));
        let Some(&action) =
            ALL.iter().find(is_pressed).filter(|_| window != Some(keys_window::CHOOSING))
        else {
            return false;
        };
        match action {
            _ if press.repeat => {}
            MENU | KEYS if window.is_some() => self.windows.modals.close_all(),
            MENU => self.open_system_menu(),
            KEYS => self.open_keys(),
            FULLSCREEN => self.ctx.toggle(&settings::FULLSCREEN),
            PALETTE => self.next_palette(),
            SAVE => self.save_state(self.slot),
            LOAD => self.load_state(self.slot),
            SCREENSHOT => self.take_screenshot(),
            CLIP => self.toggle_clip(),
            _ => self.rewind.begin_hold(),
        }
        true
    }
}
