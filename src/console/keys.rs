//! The keys that work in every cartridge.

use super::{Console, settings};
use crate::cartridge::{Action, Rewinding, has_code};
use crate::input::{Event, KeyPress};
use crate::ui::Window;

pub(super) const MENU: Action = Action::new("menu", "System menu", "f10 pad-select");
pub(super) const KEYS: Action = Action::new("keys", "These keys", "f3");
pub(super) const FULLSCREEN: Action = Action::new("fullscreen", "Full screen", "f11 alt+enter");
pub(super) const PALETTE: Action = Action::new("palette", "Next palette", "f8");
const SAVE: Action = Action::new("save_state", "Save state", "f5");
const LOAD: Action = Action::new("load_state", "Load state", "f9");
pub(super) const REWIND: Action = Action::new("rewind", "Rewind (hold)", "f7 pad-l");
const SCREENSHOT: Action = Action::new("screenshot", "Screenshot", "f12");
pub(super) const CLIP: Action = Action::new("clip", "Start or stop a clip", "shift+f12");
const QUIT: Action = Action::new("quit", "Quit", "ctrl+q");
const PASTE: Action = Action::new("paste", "Paste", "ctrl+v shift+insert");

pub(super) const ALL: &[Action] =
    &[MENU, KEYS, FULLSCREEN, PALETTE, SAVE, LOAD, REWIND, SCREENSHOT, CLIP, QUIT, PASTE];

impl Console {
    /// Returns whether the event was a press of one of the console's keys.
    pub(super) fn console_key(&mut self, event: Event) -> bool {
        let Event::KeyDown(press) = event else { return false };
        let window = self.windows.modals.window();
        let is_pressed = |action: &&Action| press.is_any(&self.ctx.settings.keys(**action));
        // While a key is being chosen, every key is a choice.
        let Some(&action) =
            ALL.iter().find(is_pressed).filter(|_| window != Some(Window::ChooseKey))
        else {
            return false;
        };
        match action {
            REWIND if press.pad_button().is_some() && !self.may_pad_rewind(press) => return false,
            _ if press.repeat => {}
            MENU | KEYS if window == Some(Window::Confirm) => {}
            MENU | KEYS if window.is_some() => self.windows.modals.close_all(),
            MENU => self.open_system_menu(),
            KEYS => self.open_keys(),
            FULLSCREEN => self.ctx.toggle(&settings::FULLSCREEN),
            PALETTE => self.next_palette(),
            SAVE => self.save_state(self.slot),
            LOAD => self.load_state(self.slot),
            SCREENSHOT => self.take_screenshot(),
            CLIP => self.toggle_clip(),
            QUIT => self.has_quit = true,
            PASTE => return self.paste_from_clipboard(),
            _ if self.watch.is_some() => {}
            _ => self.rewind.begin_hold(),
        }
        true
    }

    /// A stranger's code might fade or ask without end, and must not keep the player in.
    pub(super) fn make_way_for_menu(&mut self, event: Event) {
        let is_asking =
            matches!(self.windows.modals.window(), Some(Window::Confirm | Window::Scores));
        let is_in_the_way = self.watch.is_none() && (is_asking || self.transition.is_some());
        if is_in_the_way && self.ctx.pressed(MENU, event) && has_code(&self.ctx.rom().files) {
            self.clear_the_way();
        }
    }

    /// A pad has few buttons, so rewinding has its button only while nothing else has a use for it.
    fn may_pad_rewind(&self, press: KeyPress) -> bool {
        let mut actions = self.front.program.keys().iter().chain(&self.ctx.rom().manifest.actions);
        self.front.program.rewinding() == Rewinding::Snapshots
            && self.watch.is_none()
            && !self.windows.modals.is_open()
            && !actions.any(|&action| press.is_any(&self.ctx.settings.keys(action)))
    }
}
