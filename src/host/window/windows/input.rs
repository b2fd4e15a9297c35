//! The window's messages as input.

use windows_sys::Win32::Foundation::{HWND, LPARAM, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use crate::geometry::Point;
use crate::host::window::news::Input;
use crate::host::window::scancode;
use crate::input::{Button, Key, Modifiers};

/// Set in a key's code if it is one of those that the original PC keyboard lacked.
const EXTENDED: u32 = 0x100;
/// The keypad's digits, which these scancodes tell whatever Num Lock does.
const KEYPAD_SCANCODES: [u32; 10] = [0x52, 0x4F, 0x50, 0x51, 0x4B, 0x4C, 0x4D, 0x47, 0x48, 0x49];
/// The bits of a mouse message's word that say which of the three buttons are down.
const HELD_BUTTONS: WPARAM = 0x13;

pub(super) fn input(window: HWND, message: u32, word: WPARAM, long: LPARAM) -> Option<Input> {
    let code = (long >> 16) as u32 & (EXTENDED | 0xFF);
    let at = Point::new((long as i16).into(), ((long >> 16) as i16).into());
    let button = |button, down| {
        // Capturing brings the release here even if it happens outside the window.
        // SAFETY: the window is the one that the message came to.
        unsafe {
            if down {
                SetCapture(window);
            } else if word & HELD_BUTTONS == 0 {
                ReleaseCapture();
            }
        }
        Input::Button { button, down, at, modifiers: modifiers() }
    };
    Some(match message {
        WM_KEYDOWN | WM_SYSKEYDOWN => key_down(window, word as VIRTUAL_KEY, code)?,
        WM_KEYUP | WM_SYSKEYUP => Input::KeyUp { code },
        // A key's own character has been taken from the queue by now.
        WM_CHAR => Input::Typed(char::from_u32(word as u32).filter(|typed| !typed.is_control())?),
        WM_MOUSEMOVE => Input::Pointer(at),
        WM_LBUTTONDOWN | WM_LBUTTONUP => button(Button::Left, message == WM_LBUTTONDOWN),
        WM_RBUTTONDOWN | WM_RBUTTONUP => button(Button::Right, message == WM_RBUTTONDOWN),
        WM_MBUTTONDOWN | WM_MBUTTONUP => button(Button::Middle, message == WM_MBUTTONDOWN),
        WM_MOUSEWHEEL => {
            Input::Wheel { notches: -f32::from((word >> 16) as i16) / WHEEL_DELTA as f32 }
        }
        // Dragging the window holds up the console, and its keys with it.
        WM_ENTERSIZEMOVE => Input::KeysLost,
        WM_KILLFOCUS => Input::FocusLost,
        _ => return None,
    })
}

fn key_down(window: HWND, virtual_key: VIRTUAL_KEY, code: u32) -> Option<Input> {
    if matches!(virtual_key, VK_SHIFT | VK_CONTROL | VK_MENU | VK_LWIN | VK_RWIN)
        || matches!(virtual_key, VK_CAPITAL | VK_NUMLOCK)
    {
        return None;
    }
    let keypad = KEYPAD_SCANCODES.iter().position(|&digit| digit == code);
    let key = (keypad.map(|digit| Key::Keypad(digit as u8)))
        .or(named_key(virtual_key))
        .unwrap_or_else(|| scancode::typing_key(code));
    let mut modifiers = modifiers();
    let typed = queued_character(window).filter(|typed| !typed.is_control());
    if typed.is_some() && modifiers.ctrl && modifiers.alt {
        // That is how Windows reports AltGr.
        (modifiers.ctrl, modifiers.alt) = (false, false);
    }
    // Under Ctrl nothing is typed, but a letter's virtual key is the letter printed on it.
    let letter = char::from_u32(virtual_key.into()).filter(char::is_ascii_uppercase);
    let character = typed.or(letter.map(|letter| letter.to_ascii_lowercase()));
    Some(Input::KeyDown { code, key, character, modifiers })
}

/// What the key being handled types. minifb's loop has translated it before passing it on.
fn queued_character(window: HWND) -> Option<char> {
    let mut message = MSG::default();
    // SAFETY: the result is written to a live variable.
    let queued = |kind| unsafe { PeekMessageW(&mut message, window, kind, kind, PM_REMOVE) } != 0;
    [WM_CHAR, WM_SYSCHAR].into_iter().any(queued).then(|| char::from_u32(message.wParam as u32))?
}

fn modifiers() -> Modifiers {
    // SAFETY: it takes a plain number.
    let down = |key: VIRTUAL_KEY| unsafe { GetKeyState(key.into()) } < 0;
    Modifiers {
        shift: down(VK_SHIFT),
        ctrl: down(VK_CONTROL),
        alt: down(VK_MENU),
        logo: down(VK_LWIN) || down(VK_RWIN),
    }
}

fn named_key(virtual_key: VIRTUAL_KEY) -> Option<Key> {
    Some(match virtual_key {
        VK_RETURN => Key::Enter,
        VK_ESCAPE => Key::Escape,
        VK_SPACE => Key::Space,
        VK_TAB => Key::Tab,
        VK_BACK => Key::Backspace,
        VK_DELETE => Key::Delete,
        VK_INSERT => Key::Insert,
        VK_HOME => Key::Home,
        VK_END => Key::End,
        VK_PRIOR => Key::PageUp,
        VK_NEXT => Key::PageDown,
        VK_LEFT => Key::Left,
        VK_RIGHT => Key::Right,
        VK_UP => Key::Up,
        VK_DOWN => Key::Down,
        VK_ADD => Key::Char('+'),
        VK_SUBTRACT => Key::Char('-'),
        VK_MULTIPLY => Key::Char('*'),
        VK_DIVIDE => Key::Char('/'),
        VK_F1..=VK_F24 => Key::Function((virtual_key - VK_F1) as u8 + 1),
        _ => return None,
    })
}
