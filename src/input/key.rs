//! Keys, and the names that scripts and settings give them.

use std::fmt;
use std::str::FromStr;

use crate::geometry::Direction;

/// A place on the keyboard, whatever the layout prints on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The key that types this unshifted character on a US keyboard.
    Char(char),
    /// A digit of the keypad.
    Keypad(u8),
    Function(u8),
    Enter,
    Escape,
    Space,
    Tab,
    Backspace,
    Delete,
    Insert,
    Home,
    End,
    PageUp,
    PageDown,
    Left,
    Right,
    Up,
    Down,
    /// Known only by the character that it types. Modifiers alone are no keys at all.
    Other,
}

/// Each key's name in scripts, and its label on the screen.
const NAMED_KEYS: [(Key, &str, &str); 15] = [
    (Key::Enter, "enter", "Enter"),
    (Key::Escape, "escape", "Esc"),
    (Key::Space, "space", "Space"),
    (Key::Tab, "tab", "Tab"),
    (Key::Backspace, "backspace", "Backspace"),
    (Key::Delete, "delete", "Del"),
    (Key::Insert, "insert", "Ins"),
    (Key::Home, "home", "Home"),
    (Key::End, "end", "End"),
    (Key::PageUp, "pageup", "PgUp"),
    (Key::PageDown, "pagedown", "PgDn"),
    (Key::Left, "left", "Left"),
    (Key::Right, "right", "Right"),
    (Key::Up, "up", "Up"),
    (Key::Down, "down", "Down"),
];

impl Key {
    fn from_name(name: &str) -> Option<Self> {
        let mut characters = name.chars();
        if let (Some(only), None) = (characters.next(), characters.next()) {
            return Some(Self::Char(only));
        }
        let numbered = |prefix| name.strip_prefix(prefix)?.parse::<u8>().ok();
        let named = NAMED_KEYS
            .iter()
            .find(|(_, script, label)| name == *script || name.eq_ignore_ascii_case(label));
        (named.map(|&(key, ..)| key))
            .or(numbered("kp").filter(|digit| *digit <= 9).map(Self::Keypad))
            .or(numbered("f").filter(|number| (1..=24).contains(number)).map(Self::Function))
    }

    /// The way that an arrow, or an arrow of the keypad, points.
    pub(crate) fn direction(self) -> Option<Direction> {
        match self {
            Self::Up | Self::Keypad(8) => Some(Direction::Up),
            Self::Right | Self::Keypad(6) => Some(Direction::Right),
            Self::Down | Self::Keypad(2) => Some(Direction::Down),
            Self::Left | Self::Keypad(4) => Some(Direction::Left),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Modifiers {
    pub(crate) shift: bool,
    pub(crate) ctrl: bool,
    pub(crate) alt: bool,
    /// Super, Windows or Command.
    pub(crate) logo: bool,
}

impl Modifiers {
    /// Splits `ctrl+shift+z` into its modifiers and `z`.
    pub(crate) fn split(mut text: &str) -> (Self, &str) {
        let mut modifiers = Self::default();
        while let Some((name, rest)) = text.split_once('+') {
            match name {
                "shift" => modifiers.shift = true,
                "ctrl" => modifiers.ctrl = true,
                "alt" => modifiers.alt = true,
                "super" => modifiers.logo = true,
                _ => break,
            }
            text = rest;
        }
        (modifiers, text)
    }

    /// Whether a letter is a command rather than text.
    pub(crate) fn is_shortcut(self) -> bool {
        self.ctrl || self.alt || self.logo
    }
}

/// One key going down, with what it types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    pub(crate) key: Key,
    /// What the layout prints for it, with Shift and AltGr but regardless of Ctrl.
    pub(crate) character: Option<char>,
    pub(crate) modifiers: Modifiers,
    /// The key was down already, and the keyboard is repeating it.
    pub(crate) repeat: bool,
}

impl KeyPress {
    /// The press as a shortcut. A Latin letter or a digit counts by what is printed on the key, so
    /// that Z is Z in France; anything else counts by its place, so that Russia has a Z too.
    pub(crate) fn chord(&self) -> Chord {
        let key = match (self.key, self.character) {
            (Key::Char(_) | Key::Other, Some(typed)) if typed.is_ascii_alphanumeric() => {
                Key::Char(typed.to_ascii_lowercase())
            }
            (Key::Char(place), Some(typed))
                if place.is_ascii_alphabetic() && typed.is_ascii_punctuation() =>
            {
                Key::Char(typed)
            }
            (key, _) => key,
        };
        Chord { key, modifiers: self.modifiers }
    }

    /// The lower-case letter or top-row digit that the press chooses, in any layout.
    pub(crate) fn choice(&self) -> Option<char> {
        match self.chord().key {
            Key::Char(choice) if !self.modifiers.is_shortcut() => Some(choice),
            _ => None,
        }
    }

    /// The press for a field of numbers, where the top row types digits even in France.
    pub(crate) fn with_digit(self) -> Self {
        Self { character: self.choice().filter(char::is_ascii_digit).or(self.character), ..self }
    }

    /// The character to add to a text, if any.
    pub(crate) fn typed(&self) -> Option<char> {
        self.character.filter(|typed| !typed.is_control() && !self.modifiers.is_shortcut())
    }
}

/// A key with its modifiers, written like `ctrl+z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chord {
    pub(crate) key: Key,
    pub(crate) modifiers: Modifiers,
}

impl Chord {
    /// The press that a US keyboard would send.
    pub(crate) fn press(self) -> KeyPress {
        let character = match self.key {
            Key::Char(letter) if self.modifiers.shift => Some(letter.to_ascii_uppercase()),
            Key::Char(character) => Some(character),
            Key::Keypad(digit) => char::from_digit(digit.into(), 10),
            Key::Space => Some(' '),
            _ => None,
        };
        KeyPress { key: self.key, character, modifiers: self.modifiers, repeat: false }
    }

    /// Whether `pressed` counts as this chord. Command is as good as Ctrl, and a capital as a letter.
    pub(crate) fn accepts(self, pressed: Self) -> bool {
        let plain = |Modifiers { shift, ctrl, alt, logo }| (shift, ctrl || logo, alt);
        let (wanted, held) = (plain(self.modifiers), plain(pressed.modifiers));
        let is_capital = matches!(self.key, Key::Char(_))
            && !self.modifiers.is_shortcut()
            && held == (true, false, false);
        self.key == pressed.key && (wanted == held || is_capital)
    }

    /// The chord as a menu shows it: `Ctrl+Z`.
    pub(crate) fn label(self) -> String {
        let Modifiers { shift, ctrl, alt, logo } = self.modifiers;
        let held = [(ctrl, "Ctrl+"), (alt, "Alt+"), (logo, "Super+"), (shift, "Shift+")];
        let prefix: String = held.iter().filter(|(down, _)| *down).map(|&(_, name)| name).collect();
        match self.key {
            Key::Char(character) => format!("{prefix}{}", character.to_ascii_uppercase()),
            Key::Keypad(digit) => format!("{prefix}Kp{digit}"),
            Key::Function(number) => format!("{prefix}F{number}"),
            key => {
                let named = NAMED_KEYS.iter().find(|(named, ..)| *named == key);
                prefix + named.map_or("?", |&(.., label)| label)
            }
        }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.label().to_lowercase())
    }
}

impl FromStr for Chord {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let lower = text.to_lowercase();
        let (modifiers, name) = Modifiers::split(&lower);
        match Key::from_name(name) {
            Some(key) => Ok(Self { key, modifiers }),
            None => Err(format!(
                "`{text}` is no key; keys look like a, 1, enter, pageup, f1, kp4 or ctrl+z"
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(place: char, character: char) -> KeyPress {
        KeyPress {
            character: Some(character),
            ..Chord { key: Key::Char(place), modifiers: Modifiers::default() }.press()
        }
    }

    #[test]
    fn a_chord_reads_back_from_its_own_name() {
        for name in ["a", "ctrl+shift+z", "escape", "pagedown", "kp4", "shift+f12", "+", "ctrl++"] {
            let chord: Chord = name.parse().unwrap();
            assert_eq!(chord.to_string().parse(), Ok(chord), "{name}");
        }
    }

    #[test]
    fn unknown_keys_are_refused() {
        for name in ["", "f0", "kp10", "hyper+a", "ctrl+"] {
            assert!(name.parse::<Chord>().is_err(), "{name}");
        }
    }

    #[test]
    fn letters_and_digits_can_be_chosen_in_french_and_russian() {
        assert_eq!(press('w', 'z').choice(), Some('z'));
        assert_eq!(press('1', '&').choice(), Some('1'));
        assert_eq!(press('m', ',').choice(), Some(','));
        assert_eq!(press('z', 'я').choice(), Some('z'));
    }
}
