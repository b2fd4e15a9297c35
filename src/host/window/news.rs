//! What the per-OS modules report, and how it becomes the console's events.

use super::transfer::Brought;
use super::viewport::{Size, Viewport};
use crate::geometry::Point;
use crate::input::{Button, Click, Event, Key, KeyPress, Modifiers};

pub(super) enum News {
    /// The window has this size now, and may have moved.
    Resized(Size),
    /// The display has lost some of the picture.
    #[cfg_attr(windows, expect(dead_code, reason = "minifb repaints the window by itself"))]
    Exposed,
    Focused,
    Dropped(Brought),
    Input(Input),
}

/// Places are in the window's pixels. A `code` is any number that tells one key from the others.
pub(super) enum Input {
    KeyDown {
        code: u32,
        key: Key,
        character: Option<char>,
        modifiers: Modifiers,
    },
    KeyUp {
        code: u32,
    },
    /// A character that no one key has typed, as from an input method or Alt and the keypad.
    #[cfg_attr(not(any(windows, test)), expect(dead_code, reason = "each comes with its key"))]
    Typed(char),
    Pointer(Point),
    Button {
        button: Button,
        down: bool,
        at: Point,
        modifiers: Modifiers,
    },
    /// Positive scrolls down. A touchpad sends fractions of a notch.
    Wheel {
        notches: f32,
    },
    /// Keys that are down now may come up unreported.
    KeysLost,
    FocusLost,
}

#[derive(Default)]
pub(super) struct Translator {
    held: Vec<(u32, Key)>,
    pointer_in_window: Option<Point>,
    pointer_in_frame: Option<Point>,
    spare_notches: f32,
}

impl Translator {
    pub(super) fn translate(&mut self, input: Input, viewport: Viewport, events: &mut Vec<Event>) {
        match input {
            Input::KeyDown { code, key, character, modifiers } => {
                let repeat = self.held.iter().any(|&(held, _)| held == code);
                if !repeat {
                    self.held.push((code, key));
                }
                let press = KeyPress::new(key, character, modifiers);
                events.push(Event::KeyDown(if repeat { press.repeated() } else { press }));
            }
            Input::KeyUp { code } => {
                let released = self.held.extract_if(.., |&mut (held, _)| held == code);
                events.extend(released.map(|(_, key)| Event::KeyUp(key)));
            }
            Input::Typed(character) => {
                let press = KeyPress::new(Key::Other, Some(character), Modifiers::default());
                events.extend([Event::KeyDown(press), Event::KeyUp(Key::Other)]);
            }
            Input::Pointer(at) => {
                self.pointer_in_window = Some(at);
                self.follow(viewport, events);
            }
            Input::Button { button, down, at, modifiers } => {
                self.translate(Input::Pointer(at), viewport, events);
                let click = Click::new(button, viewport.to_frame(at), modifiers);
                events.push(if down { Event::Press(click) } else { Event::Release(click) });
            }
            Input::Wheel { notches } => {
                let notches = notches + self.spare_notches;
                self.spare_notches = notches.fract();
                events.extend((notches.abs() >= 1.0).then_some(Event::Wheel(notches as i32)));
            }
            Input::KeysLost => events.extend(self.held.drain(..).map(|(_, key)| Event::KeyUp(key))),
            Input::FocusLost => {
                self.translate(Input::KeysLost, viewport, events);
                events.push(Event::FocusLost);
            }
        }
    }

    /// Adds a move if the pointer is over another of the frame's pixels, whichever of them moved.
    pub(super) fn follow(&mut self, viewport: Viewport, events: &mut Vec<Event>) {
        let now = self.pointer_in_window.map(|at| viewport.to_frame(at));
        if now != self.pointer_in_frame {
            self.pointer_in_frame = now;
            events.extend(now.map(Event::Move));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::video::Scaling;

    fn translated(inputs: impl IntoIterator<Item = Input>) -> Vec<Event> {
        let viewport = Viewport::new(Size::new(640, 400), Scaling::Whole);
        let (mut translator, mut events) = (Translator::default(), Vec::new());
        for input in inputs {
            translator.translate(input, viewport, &mut events);
        }
        events
    }

    #[test]
    fn a_held_key_repeats_until_losing_focus_lets_it_go() {
        let (key, modifiers) = (Key::Left, Modifiers::default());
        let down = || Input::KeyDown { code: 7, key, character: None, modifiers };
        let press =
            |repeat| Event::KeyDown(KeyPress { repeat, ..KeyPress::new(key, None, modifiers) });
        assert_eq!(
            translated([down(), down(), Input::FocusLost, Input::KeyUp { code: 7 }, down()]),
            [press(false), press(true), Event::KeyUp(key), Event::FocusLost, press(false)]
        );
    }

    #[test]
    fn a_character_without_a_key_is_pressed_and_let_go() {
        let press = KeyPress::new(Key::Other, Some('ê'), Modifiers::default());
        let events = translated([Input::Typed('ê')]);
        assert_eq!(events, [Event::KeyDown(press), Event::KeyUp(Key::Other)]);
    }

    #[test]
    fn only_a_click_at_a_new_place_is_led_by_a_move() {
        let (button, modifiers) = (Button::Left, Modifiers::default());
        let input = |down, x| Input::Button { button, down, at: Point::new(x, 10), modifiers };
        let click = Click { button, at: Point::new(50, 5), modifiers };
        assert_eq!(
            translated([input(true, 100), input(false, 101)]),
            [Event::Move(click.at), Event::Press(click), Event::Release(click)]
        );
    }

    #[test]
    fn fractions_of_a_notch_add_up() {
        let turns = [0.5, 0.75, -2.25].map(|notches| Input::Wheel { notches });
        assert_eq!(translated(turns), [Event::Wheel(1), Event::Wheel(-2)]);
    }
}
