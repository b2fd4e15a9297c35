//! The mouse and the touch screen.
//!
//! A front end has a mouse, which tells how far it has moved, and a pointer, which tells where on
//! the picture it is. The pointer follows a finger, and on a desktop the mouse too.

use std::ffi::c_uint;

use mode4::{Button, Click, Console, Event, HEIGHT, Modifiers, Point, Touch, WIDTH};

use crate::api::Device;
use crate::front_end::FrontEnd;

const X: c_uint = 0;
const Y: c_uint = 1;
const POINTER_PRESSED: c_uint = 2;
const MOUSE_BUTTONS: [(c_uint, Button); 3] =
    [(2, Button::Left), (3, Button::Right), (6, Button::Middle)];
const WHEEL_UP: c_uint = 4;
const WHEEL_DOWN: c_uint = 5;
/// The pointer's coordinates run from minus this to this.
const EDGE: i32 = 0x7FFF;
/// A front end does not tell the display's size. This is a fingertip on one of five inches.
const FINGER_PIXELS: i32 = 20;
/// `#` is black and `o` is white.
const ARROW: [&str; 9] = ["#", "##", "#o#", "#oo#", "#ooo#", "#oooo#", "#oo####", "#o#", "##"];

#[derive(Default)]
pub(crate) struct Pointer {
    /// The pointer's own coordinates, as last read.
    place: [i16; 2],
    /// Where the mouse is, once that is known.
    mouse: Option<Point>,
    buttons: [bool; MOUSE_BUTTONS.len()],
    is_touching: bool,
    is_shown: bool,
}

impl Pointer {
    pub(crate) fn pass_on(&mut self, front_end: FrontEnd, held: Modifiers, console: &mut Console) {
        let mouse = |id| front_end.input(0, Device::Mouse, 0, id);
        let pointer = |id| front_end.input(0, Device::Pointer, 0, id);
        let (place, is_pressed) = ([X, Y].map(pointer), pointer(POINTER_PRESSED) != 0);
        let last = std::mem::replace(&mut self.place, place);
        let has_moved = last != place;
        let buttons = MOUSE_BUTTONS.map(|(id, _)| mouse(id) != 0);

        let was_touching = self.is_touching;
        self.is_touching = is_pressed && (was_touching || !buttons.contains(&true));
        if was_touching || self.is_touching {
            let at = pixel_at(place);
            self.is_shown = false;
            match (was_touching, self.is_touching) {
                (false, _) => {
                    console.touch(Touch::Down { at, button: Button::Left, width: FINGER_PIXELS });
                }
                (true, false) => console.touch(Touch::Up),
                (true, true) if has_moved => console.touch(Touch::Move(at)),
                (true, true) => {}
            }
            return;
        }

        let [right, down] = [X, Y].map(|axis| i32::from(mouse(axis)));
        if is_somewhere(place) && !is_somewhere(last) {
            // It has only been found, and may have lain there all along.
            self.mouse = Some(pixel_at(place));
        } else if is_somewhere(place) && has_moved {
            self.move_mouse(pixel_at(place), console);
        } else if (right, down) != (0, 0) {
            self.move_mouse(self.mouse_at().offset(right, down), console);
        }
        for (index, (_, button)) in MOUSE_BUTTONS.into_iter().enumerate() {
            if buttons[index] != self.buttons[index] {
                self.move_mouse(self.mouse_at(), console);
                let click = Click::new(button, self.mouse_at(), held);
                let event = if buttons[index] { Event::Press } else { Event::Release };
                console.event(event(click));
            }
        }
        self.buttons = buttons;
        let notches = i32::from(mouse(WHEEL_DOWN) != 0) - i32::from(mouse(WHEEL_UP) != 0);
        if notches != 0 {
            console.event(Event::Wheel(notches));
        }
    }

    fn mouse_at(&self) -> Point {
        self.mouse.unwrap_or(Point::new(WIDTH / 2, HEIGHT / 2))
    }

    fn move_mouse(&mut self, to: Point, console: &mut Console) {
        let to = Point::new(to.x.clamp(0, WIDTH - 1), to.y.clamp(0, HEIGHT - 1));
        if self.mouse.replace(to) != Some(to) || !self.is_shown {
            console.event(Event::Move(to));
        }
        self.is_shown = true;
    }

    /// Hides the arrow until the mouse is used again.
    pub(crate) fn put_aside(&mut self) {
        self.is_shown = false;
    }

    /// Away from a desktop, nothing else shows where the mouse is.
    pub(crate) fn draw(&self, pixels: &mut [u32]) {
        let Some(tip) = self.mouse.filter(|_| self.is_shown) else { return };
        for (row, marks) in pixels.chunks_mut(WIDTH as usize).skip(tip.y as usize).zip(ARROW) {
            for (pixel, mark) in row[tip.x as usize..].iter_mut().zip(marks.chars()) {
                *pixel = if mark == '#' { 0 } else { 0xFF_FFFF };
            }
        }
    }
}

/// Front ends give one of these for a pointer that is nowhere.
fn is_somewhere(place: [i16; 2]) -> bool {
    place != [0, 0] && !place.contains(&i16::MIN)
}

fn pixel_at([x, y]: [i16; 2]) -> Point {
    let scaled = |place, pixels| (i32::from(place) + EDGE).max(0) * pixels / (2 * EDGE + 1);
    Point::new(scaled(x, WIDTH), scaled(y, HEIGHT))
}
