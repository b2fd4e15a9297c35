//! Keys, and their presses.

use serde::{Deserialize, Serialize};

use super::{Chord, PadButton};
use crate::geometry::Direction;

/// A place on the keyboard, whatever the layout prints on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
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
    /// A button of the gamepad of that number, from 0.
    Pad(u8, PadButton),
}

impl Key {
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

/// Which of the keys that change others are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Modifiers {
    pub shift: bool,
    pub ctrl: bool,
    pub alt: bool,
    /// Super, Windows or Command.
    pub logo: bool,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyPress {
    /// For a gamepad's button, the key that it is in menus. Actions go by `source`.
    pub(crate) key: Key,
    /// What is really down, and will come up.
    pub(crate) source: Key,
    /// What the layout prints for it, with Shift and AltGr but regardless of Ctrl.
    pub(crate) character: Option<char>,
    pub(crate) modifiers: Modifiers,
    /// The key was down already, and the keyboard is repeating it.
    pub(crate) repeat: bool,
}

impl KeyPress {
    /// A press for a host to send. `character` is what the layout prints for it, with Shift and
    /// AltGr but regardless of Ctrl.
    pub fn new(key: Key, character: Option<char>, modifiers: Modifiers) -> Self {
        let character = character.filter(|character| !character.is_control());
        Self { key, source: key, character, modifiers, repeat: false }
    }

    pub(crate) fn of_pad(pad: u8, button: PadButton) -> Self {
        let press = Self::new(Key::Pad(pad, button), None, Modifiers::default());
        Self { key: button.stand_in().unwrap_or(press.key), ..press }
    }

    /// The press that types `character` on a US keyboard.
    pub(crate) fn typing(character: char) -> Self {
        let key =
            if character == ' ' { Key::Space } else { Key::Char(character.to_ascii_lowercase()) };
        let modifiers = Modifiers { shift: character.is_ascii_uppercase(), ..Modifiers::default() };
        Self::new(key, Some(character), modifiers)
    }

    pub(crate) fn pad_button(&self) -> Option<PadButton> {
        if let Key::Pad(_, button) = self.source { Some(button) } else { None }
    }

    /// The same press, sent again because the key is still down.
    pub fn repeated(self) -> Self {
        Self { repeat: true, ..self }
    }

    pub(crate) fn is_any(&self, keys: &[Chord]) -> bool {
        keys.iter().any(|key| key.accepts(self.chord()))
    }

    /// The press as a shortcut. A Latin letter or a digit counts by what is printed on the key, so
    /// that Z is Z in France; anything else counts by its place, so that Russia has a Z too.
    pub(crate) fn chord(&self) -> Chord {
        let key = match (self.source, self.character) {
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
