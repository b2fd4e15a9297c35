//! X11's key presses as places and characters.

use x11rb::protocol::xinput::{KeyPressEvent, ModifierInfo};
use x11rb::protocol::xproto::KeyButMask;
use xkeysym::Keysym;

use super::xlib::XlibWindow;
use crate::accents;
use crate::host::window::news::Input;
use crate::host::window::scancode;
use crate::input::{Key, Modifiers};

const KEYCODE_OF_SCANCODE_0: u32 = 8;
const LAYOUT_SHIFT_BITS: u32 = 13;

/// The keypad's digits while Num Lock is off.
const KEYPAD_MOVES: [Keysym; 10] = [
    Keysym::KP_Insert,
    Keysym::KP_End,
    Keysym::KP_Down,
    Keysym::KP_Page_Down,
    Keysym::KP_Left,
    Keysym::KP_Begin,
    Keysym::KP_Right,
    Keysym::KP_Home,
    Keysym::KP_Up,
    Keysym::KP_Page_Up,
];

/// Each dead key, its combining accent, and what it types before a space.
const DEAD_KEYS: [(Keysym, char, char); 14] = [
    (Keysym::dead_grave, '\u{300}', '`'),
    (Keysym::dead_acute, '\u{301}', '\''),
    (Keysym::dead_circumflex, '\u{302}', '^'),
    (Keysym::dead_tilde, '\u{303}', '~'),
    (Keysym::dead_macron, '\u{304}', '¯'),
    (Keysym::dead_breve, '\u{306}', '˘'),
    (Keysym::dead_abovedot, '\u{307}', '˙'),
    (Keysym::dead_diaeresis, '\u{308}', '"'),
    (Keysym::dead_abovering, '\u{30A}', '°'),
    (Keysym::dead_doubleacute, '\u{30B}', '˝'),
    (Keysym::dead_caron, '\u{30C}', 'ˇ'),
    (Keysym::dead_belowcomma, '\u{326}', ','),
    (Keysym::dead_cedilla, '\u{327}', '¸'),
    (Keysym::dead_ogonek, '\u{328}', '˛'),
];

#[derive(Default)]
pub(super) struct Keyboard {
    /// The key before, in case it was a dead one.
    last: Keysym,
}

impl Keyboard {
    pub(super) fn press(&mut self, event: &KeyPressEvent, window: &XlibWindow) -> Option<Input> {
        let held = event.mods.effective;
        let state = held & !u32::from(u16::from(KeyButMask::CONTROL))
            | u32::from(event.group.effective) << LAYOUT_SHIFT_BITS;
        let keysym = window.keysym(event.detail.try_into().ok()?, state);
        if keysym.is_modifier_key() || keysym == Keysym::NoSymbol {
            return None;
        }
        let place = || scancode::typing_key(event.detail.saturating_sub(KEYCODE_OF_SCANCODE_0));
        let accent = std::mem::replace(&mut self.last, keysym);
        Some(Input::KeyDown {
            code: event.detail,
            key: named_key(keysym).unwrap_or_else(place),
            character: keysym.key_char().map(|typed| accented(accent, typed).unwrap_or(typed)),
            modifiers: modifiers(event.mods),
        })
    }
}

pub(super) fn modifiers(held: ModifierInfo) -> Modifiers {
    let state = KeyButMask::from(held.effective as u16);
    Modifiers {
        shift: state.contains(KeyButMask::SHIFT),
        ctrl: state.contains(KeyButMask::CONTROL),
        alt: state.contains(KeyButMask::MOD1),
        logo: state.contains(KeyButMask::MOD4),
    }
}

fn accented(accent: Keysym, letter: char) -> Option<char> {
    let &(_, combining, alone) = DEAD_KEYS.iter().find(|(dead, ..)| *dead == accent)?;
    if letter == ' ' { Some(alone) } else { accents::accented(letter, combining) }
}

/// These go by meaning rather than place, so that a Caps Lock made into Esc is Esc.
fn named_key(keysym: Keysym) -> Option<Key> {
    let counted_from = |first: Keysym| (keysym.raw() - first.raw()) as u8;
    Some(match keysym {
        Keysym::Return | Keysym::KP_Enter => Key::Enter,
        Keysym::Escape => Key::Escape,
        Keysym::space => Key::Space,
        Keysym::Tab | Keysym::ISO_Left_Tab => Key::Tab,
        Keysym::BackSpace => Key::Backspace,
        Keysym::Delete | Keysym::KP_Delete => Key::Delete,
        Keysym::Insert => Key::Insert,
        Keysym::Home => Key::Home,
        Keysym::End => Key::End,
        Keysym::Page_Up => Key::PageUp,
        Keysym::Page_Down => Key::PageDown,
        Keysym::Left => Key::Left,
        Keysym::Right => Key::Right,
        Keysym::Up => Key::Up,
        Keysym::Down => Key::Down,
        Keysym::KP_Add | Keysym::KP_Subtract | Keysym::KP_Multiply | Keysym::KP_Divide => {
            Key::Char(keysym.key_char()?)
        }
        _ if (Keysym::F1..=Keysym::F24).contains(&keysym) => {
            Key::Function(counted_from(Keysym::F1) + 1)
        }
        _ if (Keysym::KP_0..=Keysym::KP_9).contains(&keysym) => {
            Key::Keypad(counted_from(Keysym::KP_0))
        }
        _ => Key::Keypad(KEYPAD_MOVES.iter().position(|&moving| moving == keysym)? as u8),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keypad_is_the_same_with_or_without_num_lock() {
        assert_eq!(named_key(Keysym::KP_7), Some(Key::Keypad(7)));
        assert_eq!(named_key(Keysym::KP_Home), Some(Key::Keypad(7)));
    }

    #[test]
    fn a_dead_key_marks_only_the_letters_that_take_it() {
        assert_eq!(accented(Keysym::dead_circumflex, 'e'), Some('ê'));
        assert_eq!(accented(Keysym::dead_diaeresis, 'U'), Some('Ü'));
        assert_eq!(accented(Keysym::dead_caron, 'r'), Some('ř'));
        assert_eq!(accented(Keysym::dead_doubleacute, 'O'), Some('Ő'));
        assert_eq!(accented(Keysym::dead_tilde, ' '), Some('~'));
        assert_eq!(accented(Keysym::dead_tilde, 'x'), None);
        assert_eq!(accented(Keysym::a, 'e'), None);
    }
}
