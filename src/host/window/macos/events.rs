//! AppKit's events as input.

use objc2_app_kit::{NSEvent, NSEventModifierFlags, NSEventType};

use super::layout::Layout;
use crate::geometry::{Point, Rect};
use crate::host::window::news::Input;
use crate::input::{Button, Key, Modifiers};

/// What a US keyboard has at each key code from 0, with a space where that is no typing key.
const TYPING_KEYS: &str = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `";
const KEYPAD_CODES: [u16; 10] = [82, 83, 84, 85, 86, 87, 88, 89, 91, 92];
const FUNCTION_CODES: [u16; 20] =
    [122, 120, 99, 118, 96, 97, 98, 100, 101, 109, 103, 111, 105, 107, 113, 106, 64, 79, 80, 90];
/// AppKit gives arrows and function keys characters from here up.
const FIRST_PRIVATE_CHARACTER: char = '\u{F700}';
const TOUCHPAD_POINTS_PER_NOTCH: f32 = 24.0;

/// `inside` is the window's inside, measured from its foot.
pub(super) fn input(event: &NSEvent, inside: Rect, layout: &mut Layout) -> Option<Input> {
    let at = || {
        let from_foot = event.locationInWindow();
        let from_top = f64::from(inside.bottom()) - from_foot.y;
        Point::new(from_foot.x.floor() as i32, from_top.floor() as i32)
    };
    let button = |button, down: bool| {
        // A press on the title bar is the window's own affair.
        let ours = !down || at().y >= 0;
        ours.then(|| Input::Button { button, down, at: at(), modifiers: modifiers(event) })
    };
    match event.r#type() {
        NSEventType::KeyDown => Some(key_down(event, layout)),
        NSEventType::KeyUp => Some(Input::KeyUp { code: event.keyCode().into() }),
        // The system takes some keys for itself while Command is down, releases and all.
        NSEventType::FlagsChanged if modifiers(event).logo => Some(Input::KeysLost),
        NSEventType::MouseMoved
        | NSEventType::LeftMouseDragged
        | NSEventType::RightMouseDragged
        | NSEventType::OtherMouseDragged => Some(Input::Pointer(at())),
        NSEventType::LeftMouseDown => button(Button::Left, true),
        NSEventType::LeftMouseUp => button(Button::Left, false),
        NSEventType::RightMouseDown => button(Button::Right, true),
        NSEventType::RightMouseUp => button(Button::Right, false),
        NSEventType::OtherMouseDown if event.buttonNumber() == 2 => button(Button::Middle, true),
        NSEventType::OtherMouseUp if event.buttonNumber() == 2 => button(Button::Middle, false),
        NSEventType::ScrollWheel => {
            let down = -event.scrollingDeltaY() as f32;
            let notches = match event.hasPreciseScrollingDeltas() {
                true => down / TOUCHPAD_POINTS_PER_NOTCH,
                false => down.abs().ceil().copysign(down),
            };
            Some(Input::Wheel { notches })
        }
        _ => None,
    }
}

fn key_down(event: &NSEvent, layout: &mut Layout) -> Input {
    let held = modifiers(event);
    // Command makes the shortcuts that Ctrl makes elsewhere.
    let mut modifiers = Modifiers { ctrl: held.ctrl || held.logo, logo: false, ..held };
    let (code, key) = (event.keyCode(), key(event.keyCode()));
    let text = if modifiers.ctrl {
        event.charactersIgnoringModifiers().map(|text| text.to_string())
    } else {
        layout.text_of(event).or_else(|| Some(event.characters()?.to_string()))
    };
    let typed = text.and_then(|text| text.chars().next_back());
    let character = typed.filter(|&typed| !typed.is_control() && typed < FIRST_PRIVATE_CHARACTER);
    // Option is how many layouts type @ and ~, so it is only Alt on keys that type nothing.
    modifiers.alt &= modifiers.ctrl || character.is_none() && !matches!(key, Key::Char(_));
    Input::KeyDown { code: code.into(), key, character, modifiers }
}

fn modifiers(event: &NSEvent) -> Modifiers {
    let flags = event.modifierFlags();
    Modifiers {
        shift: flags.contains(NSEventModifierFlags::Shift),
        ctrl: flags.contains(NSEventModifierFlags::Control),
        alt: flags.contains(NSEventModifierFlags::Option),
        logo: flags.contains(NSEventModifierFlags::Command),
    }
}

fn key(code: u16) -> Key {
    let among = |codes: &[u16]| codes.iter().position(|&known| known == code).map(|at| at as u8);
    match code {
        36 | 76 => Key::Enter,
        48 => Key::Tab,
        49 => Key::Space,
        51 => Key::Backspace,
        53 => Key::Escape,
        67 => Key::Char('*'),
        69 => Key::Char('+'),
        75 => Key::Char('/'),
        78 => Key::Char('-'),
        114 => Key::Insert,
        115 => Key::Home,
        116 => Key::PageUp,
        117 => Key::Delete,
        119 => Key::End,
        121 => Key::PageDown,
        123 => Key::Left,
        124 => Key::Right,
        125 => Key::Down,
        126 => Key::Up,
        _ => (TYPING_KEYS.chars().nth(code.into()).filter(|&typed| typed != ' ').map(Key::Char))
            .or(among(&KEYPAD_CODES).map(Key::Keypad))
            .or(among(&FUNCTION_CODES).map(|index| Key::Function(index + 1)))
            .unwrap_or(Key::Other),
    }
}
