//! The list of the keys of whatever is running, where they can be changed too.

use super::windows::Instruction;
use super::{Console, keys, watch};
use crate::cartridge::{Action, Context};
use crate::input::{Chord, Event, Key};
use crate::ui::Window;
use crate::ui::{Form, Modal, Reply, Role, Theme};
use crate::video::Frame;

#[derive(Clone, Copy, PartialEq)]
enum Id {
    List,
    Defaults,
    Change,
}

struct KeysWindow {
    actions: Vec<Action>,
    form: Form<Id>,
    /// The action that is waiting for its new key.
    choosing: Option<Action>,
    /// The list shows the keys or the pad's buttons, whichever were used last.
    shows_buttons: bool,
}

impl Console {
    pub(super) fn open_keys(&mut self) {
        let actions = match self.watch {
            Some(_) => [watch::KEYS, keys::ALL].concat(),
            None => {
                [self.front.program.keys(), &self.ctx.rom().manifest.actions, keys::ALL].concat()
            }
        };
        let form = Form::new(Theme::CONSOLE, &format!("Keys: {}", self.ctx.rom().manifest.title))
            .list(Id::List, Vec::new(), 250, 13)
            .button(Id::Defaults, "Defaults", Role::Plain)
            .button(Id::Change, "Change", Role::Default)
            .button(Id::Change, "Close", Role::Cancel);
        let mut window =
            KeysWindow { actions, form, choosing: None, shows_buttons: self.ctx.uses_pad() };
        window.list(&self.ctx);
        window.form.choose(Id::List, 0);
        self.open_window(window);
    }
}

impl KeysWindow {
    fn list(&mut self, ctx: &Context) {
        let row = |(place, &action): (usize, &Action)| {
            // A shared action's spare key, like Space, may have another use in this game.
            let mut keys = ctx.settings.keys(action);
            let (first, earlier) = (keys.first().copied(), &self.actions[..place]);
            let is_taken =
                |key| earlier.iter().any(|&other| ctx.settings.keys(other).contains(&key));
            keys.retain(|&key| Some(key) == first || !is_taken(key));
            keys.retain(|key| key.is_on_a_pad() == self.shows_buttons);
            let mut labels: Vec<String> = keys.into_iter().map(|key| ctx.label_of(key)).collect();
            labels.dedup();
            let labels = if labels.is_empty() { "none".to_owned() } else { labels.join(", ") };
            format!("{}\t{labels}", action.label)
        };
        let selected = self.form.selected(Id::List);
        self.form.set_rows(Id::List, self.actions.iter().enumerate().map(row).collect());
        if let Some(row) = selected {
            self.form.choose(Id::List, row);
        }
    }

    /// Gives `action` the key, taking it from any other, and returns what there is to say.
    fn assign(&self, action: Action, key: Chord, ctx: &mut Context) -> String {
        let (press, is_alike) =
            (key.press(), |other: &Chord| other.is_on_a_pad() == key.is_on_a_pad());
        let is_for_games = press.typed().is_some()
            || press.key.direction().is_some()
            || matches!(press.key, Key::Enter | Key::Tab) && !key.modifiers.alt;
        if key.key == Key::Other {
            return "That key cannot be used.".to_owned();
        } else if keys::ALL.contains(&action) && is_for_games {
            return format!("{} belongs to the games.", ctx.label_of(key));
        } else if action != keys::MENU
            && ctx.settings.keys(keys::MENU).into_iter().filter(is_alike).eq([key])
        {
            return format!("{} is needed for the system menu.", ctx.label_of(key));
        }
        let mut remark = String::new();
        for &other in self.actions.iter().filter(|&&other| other != action) {
            let mut keys = ctx.settings.keys(other);
            if keys.extract_if(.., |held| *held == key).count() > 0 {
                ctx.settings.remap(other, &keys, &mut ctx.store);
                remark = format!("{} was taken from: {}", ctx.label_of(key), other.label);
            }
        }
        let mut keys = ctx.settings.keys(action);
        keys.retain(|other| !is_alike(other));
        keys.push(key);
        ctx.settings.remap(action, &keys, &mut ctx.store);
        remark
    }
}

impl Modal for KeysWindow {
    type Answer = Instruction;

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<Instruction>> {
        if std::mem::replace(&mut self.shows_buttons, ctx.uses_pad()) != self.shows_buttons {
            self.list(ctx);
        }
        let remark = match (self.choosing, event) {
            (Some(_), Event::KeyDown(press)) if press.repeat => return None,
            (Some(action), Event::KeyDown(press)) if press.source != Key::Escape => {
                // An action that is one pad's alone stays so.
                let is_shared = |key: &Chord| key.is_on_every_pad() || !key.is_on_a_pad();
                let button =
                    press.pad_button().filter(|_| action.default_keys().iter().all(is_shared));
                self.assign(action, button.map_or(press.chord(), Chord::of_any_pad), ctx)
            }
            (Some(_), Event::KeyDown(_) | Event::Press(_)) => String::new(),
            (Some(_), _) => return None,
            (None, _) => match self.form.event(event, ctx)? {
                Reply::Cancel => return Some(Reply::Cancel),
                Reply::Change(_) => return None,
                Reply::Answer(Id::Defaults) => {
                    self.actions.iter().for_each(|&action| {
                        ctx.settings.remap(action, &action.default_keys(), &mut ctx.store)
                    });
                    String::new()
                }
                Reply::Answer(_) => {
                    let action = self.actions[self.form.selected(Id::List)?];
                    self.form.complain(&if self.shows_buttons {
                        format!("Press the button for: {}.", action.label)
                    } else {
                        format!("Press the key for: {}. Esc cancels.", action.label)
                    });
                    self.choosing = Some(action);
                    return None;
                }
            },
        };
        self.choosing = None;
        self.form.complain(&remark);
        self.list(ctx);
        None
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.form.draw(frame, ctx);
    }

    fn window(&self) -> Window {
        if self.choosing.is_some() { Window::ChooseKey } else { Window::Keys }
    }
}
