//! The keyboard. A front end sends its events whenever it likes, so they wait for the next frame.

use std::ffi::c_uint;
use std::sync::{Mutex, MutexGuard, PoisonError};

use mode4::{Console, Event, Key, KeyPress, Modifiers};

use crate::front_end::FrontEnd;

/// The code of an event that has a character alone.
const NO_KEY: c_uint = 0;
/// Num Lock, Shift, Ctrl and their like.
const MODIFIER_KEYS: std::ops::RangeInclusive<c_uint> = 300..=314;
/// Presses that pile up while no frames run are dropped beyond this.
const MOST_WAITING: usize = 256;

static WAITING: Mutex<Vec<Stroke>> = Mutex::new(Vec::new());

#[derive(Clone, Copy)]
struct Stroke {
    is_down: bool,
    code: c_uint,
    character: Option<char>,
    modifiers: Modifiers,
}

fn waiting() -> MutexGuard<'static, Vec<Stroke>> {
    WAITING.lock().unwrap_or_else(PoisonError::into_inner)
}

extern "C" fn listen(is_down: bool, code: c_uint, character: u32, flags: u16) {
    let [shift, ctrl, alt, logo] = [1, 2, 4, 8].map(|flag| flags & flag != 0);
    let modifiers = Modifiers { shift, ctrl, alt, logo };
    let character = char::from_u32(character).filter(|character| !character.is_control());
    let mut waiting = waiting();
    let has_room = waiting.len() < MOST_WAITING;
    match waiting.last_mut() {
        // Some front ends send a key first, and then what it types.
        Some(last) if is_down && code == NO_KEY && last.is_down && last.may_type() => {
            last.character = character;
        }
        _ if has_room || !is_down => waiting.push(Stroke { is_down, code, character, modifiers }),
        _ => {}
    }
}

impl Stroke {
    fn may_type(self) -> bool {
        self.character.is_none() && us_character(key(self.code), false).is_some()
    }
}

#[derive(Default)]
pub(crate) struct Keyboard {
    down: Vec<c_uint>,
    modifiers: Modifiers,
}

impl Keyboard {
    pub(crate) fn plug_in(front_end: FrontEnd) -> Self {
        waiting().clear();
        front_end.send_keys_to(listen);
        Self::default()
    }

    /// Those that are held, for a click.
    pub(crate) fn modifiers(&self) -> Modifiers {
        self.modifiers
    }

    /// Tells the console what has happened, and returns whether a key has gone down.
    pub(crate) fn pass_on(&mut self, console: &mut Console) -> bool {
        let strokes = std::mem::take(&mut *waiting());
        let events = Vec::from_iter(strokes.into_iter().flat_map(|stroke| self.events(stroke)));
        events.iter().for_each(|&event| console.event(event));
        events.iter().any(|event| matches!(event, Event::KeyDown(_)))
    }

    fn events(&mut self, Stroke { is_down, code, character, modifiers }: Stroke) -> Vec<Event> {
        let was_down = self.down.contains(&code);
        self.down.retain(|&other| other != code);
        self.down.extend(is_down.then_some(code));
        // An event's own flags are from before it, so they miss a modifier's own press and release.
        let is_held = |right: c_uint| self.down.iter().any(|&it| it == right || it == right + 1);
        let [shift, ctrl, alt] = [303, 305, 307].map(is_held);
        self.modifiers = Modifiers { shift, ctrl, alt, logo: false };

        let key = key(code);
        let character = character.or(us_character(key, modifiers.shift));
        let press = KeyPress::new(key, character, modifiers);
        match key {
            _ if MODIFIER_KEYS.contains(&code) => vec![],
            // No release need follow a character.
            Key::Other if is_down && character.is_some() => {
                vec![Event::KeyDown(press), Event::KeyUp(key)]
            }
            Key::Other => vec![],
            _ if is_down => vec![Event::KeyDown(if was_down { press.repeated() } else { press })],
            _ => vec![Event::KeyUp(key)],
        }
    }
}

fn key(code: c_uint) -> Key {
    match code {
        8 => Key::Backspace,
        9 => Key::Tab,
        13 | 271 => Key::Enter,
        27 => Key::Escape,
        32 => Key::Space,
        33..=126 => Key::Char(char::from(code as u8)),
        127 => Key::Delete,
        256..=265 => Key::Keypad((code - 256) as u8),
        266 => Key::Char('.'),
        267 => Key::Char('/'),
        268 => Key::Char('*'),
        269 => Key::Char('-'),
        270 => Key::Char('+'),
        273 => Key::Up,
        274 => Key::Down,
        275 => Key::Right,
        276 => Key::Left,
        277 => Key::Insert,
        278 => Key::Home,
        279 => Key::End,
        280 => Key::PageUp,
        281 => Key::PageDown,
        282..=296 => Key::Function((code - 281) as u8),
        _ => Key::Other,
    }
}

/// For a front end that tells no characters, as none does under Ctrl.
fn us_character(key: Key, shift: bool) -> Option<char> {
    match key {
        Key::Char(letter) if shift => Some(letter.to_ascii_uppercase()),
        Key::Char(character) => Some(character),
        Key::Keypad(digit) => char::from_digit(digit.into(), 10),
        Key::Space => Some(' '),
        _ => None,
    }
}
