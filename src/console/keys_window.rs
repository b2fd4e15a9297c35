//! The list of the keys of whatever is running, where they can be changed too.

use super::windows::Instruction;
use super::{Console, keys, watch};
use crate::cartridge::{Action, Context};
use crate::input::{Chord, Event, Key};
use crate::language::{phrase, tr, translated};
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
    /// Of the cartridge, in English.
    title: String,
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
        let own_title = &self.ctx.rom().manifest.title;
        let title = if self.is_on_shelf() { phrase!("Shelf").english } else { own_title };
        let mut window = KeysWindow {
            title: title.to_owned(),
            actions,
            form: form(title),
            choosing: None,
            shows_buttons: self.ctx.uses_pad(),
        };
        window.list(&self.ctx);
        window.form.choose(Id::List, 0);
        self.open_window(window);
    }
}

fn form(title: &str) -> Form<Id> {
    Form::new(Theme::CONSOLE, &tr!("Keys: {title}", title = translated(title)))
        .list(Id::List, Vec::new(), 250, 13)
        .button(Id::Defaults, tr!("Defaults"), Role::Plain)
        .button(Id::Change, tr!("verb" => "Change"), Role::Default)
        .button(Id::Change, tr!("Close"), Role::Cancel)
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
            if labels.is_empty() {
                labels.push(tr!("no key or button" => "none").to_owned());
            }
            format!("{}\t{}", translated(action.label), labels.join(", "))
        };
        let selected = self.form.selected(Id::List);
        self.form.set_rows(Id::List, self.actions.iter().enumerate().map(row).collect());
        if let Some(row) = selected {
            self.form.choose(Id::List, row);
        }
    }

    fn ask_for_key(&mut self, action: Action) {
        self.choosing = Some(action);
        let action = translated(action.label);
        self.form.complain(&if self.shows_buttons {
            tr!("Press the button for: {action}.", action)
        } else {
            tr!("Press the key for: {action}. Esc cancels.", action)
        });
    }

    /// Gives `action` the key, taking it from any other, and returns what there is to say.
    fn assign(&self, action: Action, key: Chord, ctx: &mut Context) -> String {
        let (press, is_alike) =
            (key.press(), |other: &Chord| other.is_on_a_pad() == key.is_on_a_pad());
        let is_for_games = press.typed().is_some()
            || press.key.direction().is_some()
            || matches!(press.key, Key::Enter | Key::Tab) && !key.modifiers.alt;
        if key.key == Key::Other {
            return tr!("That key cannot be used.").to_owned();
        } else if keys::ALL.contains(&action) && is_for_games {
            return tr!("{key} belongs to the games.", key = ctx.label_of(key));
        } else if action != keys::MENU
            && ctx.settings.keys(keys::MENU).into_iter().filter(is_alike).eq([key])
        {
            return tr!("{key} is needed for the system menu.", key = ctx.label_of(key));
        }
        let mut remark = String::new();
        for &other in self.actions.iter().filter(|&&other| other != action) {
            let mut keys = ctx.settings.keys(other);
            if keys.extract_if(.., |held| *held == key).count() > 0 {
                ctx.settings.remap(other, &keys, &mut ctx.store);
                let (key, action) = (ctx.label_of(key), translated(other.label));
                remark = tr!("{key} was taken from: {action}", key, action);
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
                    self.ask_for_key(action);
                    return None;
                }
            },
        };
        self.choosing = None;
        self.form.complain(&remark);
        self.list(ctx);
        None
    }

    fn refresh(&mut self, ctx: &mut Context) {
        let row = self.form.selected(Id::List).unwrap_or(0);
        self.form = form(&self.title);
        self.list(ctx);
        self.form.choose(Id::List, row);
        if let Some(action) = self.choosing {
            self.ask_for_key(action);
        }
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.form.draw(frame, ctx);
    }

    fn window(&self) -> Window {
        if self.choosing.is_some() { Window::ChooseKey } else { Window::Keys }
    }
}
