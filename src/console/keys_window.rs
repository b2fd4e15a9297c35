//! The list of the keys of whatever is running, where they can be changed too.

use super::windows::Order;
use super::{Console, keys};
use crate::cartridge::{Action, Context};
use crate::input::{Chord, Event, Key};
use crate::ui::{Form, Modal, Reply, Role, Theme};
use crate::video::Frame;

/// The screen on which every key is a choice, the console's own too.
pub(super) const CHOOSING: &str = "choose_key";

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
}

impl Console {
    pub(super) fn open_keys(&mut self) {
        let actions = [self.front.program.keys(), keys::ALL].concat();
        let form = Form::new(Theme::CONSOLE, &format!("Keys: {}", self.ctx.rom().manifest.title))
            .list(Id::List, Vec::new(), 250, 13)
            .button(Id::Defaults, "Defaults", Role::Plain)
            .button(Id::Change, "Change", Role::Default)
            .button(Id::Change, "Close", Role::Cancel);
        let mut window = KeysWindow { actions, form, choosing: None };
        window.list(&self.ctx);
        window.form.choose(Id::List, 0);
        self.open(window);
    }
}

impl KeysWindow {
    fn list(&mut self, ctx: &Context) {
        let row = |(place, &action): (usize, &Action)| {
            // A shared action's spare key, like Space, may have another use in this game.
            let mut keys = ctx.keys(action);
            let (first, earlier) = (keys.first().copied(), &self.actions[..place]);
            let is_taken = |key| earlier.iter().any(|&other| ctx.keys(other).contains(&key));
            keys.retain(|&key| Some(key) == first || !is_taken(key));
            let labels: Vec<String> = keys.into_iter().map(Chord::label).collect();
            format!(
                "{}\t{}",
                action.label,
                if labels.is_empty() { "none".to_owned() } else { labels.join(", ") }
            )
        };
        let selected = self.form.selected(Id::List);
        self.form.set_rows(Id::List, self.actions.iter().enumerate().map(row).collect());
        selected.into_iter().for_each(|row| self.form.choose(Id::List, row));
    }

    /// Gives `action` the key, taking it from any other, and returns what there is to say.
    fn assign(&self, action: Action, key: Chord, ctx: &mut Context) -> String {
        let is_for_games = key.press().typed().is_some()
            || key.key.direction().is_some()
            || matches!(key.key, Key::Enter | Key::Tab);
        if key.key == Key::Other {
            return "That key cannot be used.".to_owned();
        } else if keys::ALL.contains(&action) && is_for_games {
            return format!("{} belongs to the games.", key.label());
        } else if action != keys::MENU && ctx.keys(keys::MENU) == [key] {
            return format!("{} is needed for the system menu.", key.label());
        }
        let mut remark = String::new();
        for &other in self.actions.iter().filter(|&&other| other != action) {
            let mut keys = ctx.keys(other);
            if keys.extract_if(.., |held| *held == key).count() > 0 {
                ctx.remap(other, &keys);
                remark = format!("{} was taken from: {}", key.label(), other.label);
            }
        }
        ctx.remap(action, &[key]);
        remark
    }
}

impl Modal for KeysWindow {
    type Answer = Order;

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<Order>> {
        let remark = match (self.choosing, event) {
            (Some(_), Event::KeyDown(press)) if press.repeat => return None,
            (Some(action), Event::KeyDown(press)) if press.key != Key::Escape => {
                self.assign(action, press.chord(), ctx)
            }
            (Some(_), Event::KeyDown(_) | Event::Press(_)) => String::new(),
            (Some(_), _) => return None,
            (None, _) => match self.form.event(event, ctx)? {
                Reply::Cancel => return Some(Reply::Cancel),
                Reply::Change(_) => return None,
                Reply::Answer(Id::Defaults) => {
                    self.actions
                        .iter()
                        .for_each(|&action| ctx.remap(action, &action.default_keys()));
                    String::new()
                }
                Reply::Answer(_) => {
                    let action = self.actions[self.form.selected(Id::List)?];
                    self.form
                        .complain(&format!("Press the key for: {}. Esc cancels.", action.label));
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

    fn screen(&self) -> &'static str {
        if self.choosing.is_some() { CHOOSING } else { "keys" }
    }
}
