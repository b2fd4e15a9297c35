//! Gamepads, as key presses and a pointer: dead zones, repeating, and the loss of a pad.

use strum::VariantArray;

use super::Console;
use crate::geometry::{Point, Rect};
use crate::input::{
    Button, Click, Event, Key, KeyPress, Modifiers, PADS, PadButton, PadInput, Stick,
};
use crate::language::tr;
use crate::video::{Bank, Colour, Frame, HEIGHT, SCREEN, WIDTH};

/// A stick presses a direction at the first of these, and lets go at the second.
const PRESSING_LEAN: f32 = 0.5;
const RELEASING_LEAN: f32 = 0.35;
const POINTER_DEAD_ZONE: f32 = 0.2;
const FASTEST_POINTER_PIXELS: f32 = 4.0;
const REPEAT_DELAY_TICKS: u32 = 20;
const REPEAT_TICKS: u32 = 5;

#[derive(Default)]
pub(super) struct Pads {
    pads: [Pad; PADS],
    /// The pad that last pressed a button.
    in_play: Option<usize>,
    /// The press that repeats, and for how many ticks it has been held.
    repeating: Option<(KeyPress, u32)>,
    /// Where the right stick has put the pointer, until another way of playing is taken up.
    pointer: Option<[f32; 2]>,
}

#[derive(Default)]
struct Pad {
    buttons: Vec<PadButton>,
    left_stick: [f32; 2],
    right_stick: [f32; 2],
    /// What the console takes to be down, each with the mouse button that it has pressed.
    down: Vec<(PadButton, Option<Button>)>,
}

impl Pad {
    fn presses(&self, button: PadButton, was_down: bool) -> bool {
        let [x, y] = self.left_stick;
        let lean = match button {
            PadButton::Up => -y,
            PadButton::Right => x,
            PadButton::Down => y,
            PadButton::Left => -x,
            _ => 0.0,
        };
        self.buttons.contains(&button)
            || lean >= if was_down { RELEASING_LEAN } else { PRESSING_LEAN }
    }
}

impl Pads {
    fn take(&mut self, number: usize, input: PadInput, pointer: Point) -> Vec<Event> {
        let pad = &mut self.pads[number];
        match input {
            PadInput::Button(button, is_down) => {
                pad.buttons.retain(|&other| other != button);
                pad.buttons.extend(is_down.then_some(button));
            }
            PadInput::Stick(Stick::Left, lean) => pad.left_stick = lean,
            PadInput::Stick(Stick::Right, lean) => pad.right_stick = lean,
            PadInput::Lost => *pad = Pad { down: std::mem::take(&mut pad.down), ..Pad::default() },
        }
        PadButton::VARIANTS
            .iter()
            .filter_map(|&button| self.follow(number, button, pointer))
            .collect()
    }

    /// The event for a button that has just changed.
    fn follow(&mut self, number: usize, button: PadButton, pointer: Point) -> Option<Event> {
        let (pad, press) = (&mut self.pads[number], KeyPress::of_pad(number as u8, button));
        let click = |button| Click::new(button, pointer, Modifiers::default());
        let place = pad.down.iter().position(|&(other, _)| other == button);
        match (place, pad.presses(button, place.is_some())) {
            (None, true) => {
                let mouse_button = match (button, self.pointer) {
                    (PadButton::South, Some(_)) => Some(Button::Left),
                    (PadButton::West, Some(_)) => Some(Button::Right),
                    _ => None,
                };
                pad.down.push((button, mouse_button));
                self.in_play = Some(number);
                let repeats = press.key.direction().is_some()
                    || matches!(press.key, Key::PageUp | Key::PageDown);
                self.repeating = repeats.then_some((press.repeated(), 0));
                Some(mouse_button.map(click).map_or(Event::KeyDown(press), Event::Press))
            }
            (Some(place), false) => {
                let (_, mouse_button) = pad.down.remove(place);
                self.repeating.take_if(|(repeating, _)| repeating.source == press.source);
                Some(mouse_button.map(click).map_or(Event::KeyUp(press.source), Event::Release))
            }
            _ => None,
        }
    }

    fn repeat(&mut self) -> Option<Event> {
        let (press, ticks) = self.repeating.as_mut()?;
        *ticks = ticks.wrapping_add(1);
        (*ticks > REPEAT_DELAY_TICKS && ticks.is_multiple_of(REPEAT_TICKS))
            .then_some(Event::KeyDown(*press))
    }

    fn move_pointer(&mut self, from: Point) -> Option<Event> {
        let reach = |[x, y]: [f32; 2]| (x * x + y * y).sqrt();
        let mut leans = self.pads.iter().map(|pad| pad.right_stick);
        let lean = leans.find(|&lean| (POINTER_DEAD_ZONE..2.0).contains(&reach(lean)))?;
        let is_on_screen = SCREEN.contains(from);
        let start = if is_on_screen { from } else { SCREEN.centre() };
        let [x, y] = self.pointer.unwrap_or([start.x as f32, start.y as f32]);
        // Slow near the middle, to hit a cell.
        let speed = FASTEST_POINTER_PIXELS * (reach(lean).min(1.0) - POINTER_DEAD_ZONE);
        let x = (x + lean[0] * speed).clamp(0.0, (WIDTH - 1) as f32);
        let y = (y + lean[1] * speed).clamp(0.0, (HEIGHT - 1) as f32);
        self.pointer = Some([x, y]);
        Some(Point::new(x as i32, y as i32)).filter(|&to| to != from).map(Event::Move)
    }

    /// Sees an event that is no pad's.
    pub(super) fn give_way_to(&mut self, event: Event) {
        match event {
            Event::Move(_) | Event::KeyDown(_) => self.pointer = None,
            Event::FocusLost => self.repeating = None,
            _ => {}
        }
    }

    /// The system's pointer does not follow the stick, so the console draws one.
    pub(super) fn draw_pointer(&self, frame: &mut Frame) {
        const LENGTH: i32 = 8;
        let Some([x, y]) = self.pointer.filter(|_| frame.shows_system_pointer()) else { return };
        let [edge, fill] =
            [Colour::BLACK, Colour::WHITE].map(|colour| colour.in_bank(Bank::CONSOLE));
        let tip = Point::new(x as i32, y as i32);
        let row = |down: i32| tip.offset(0, down);
        let width = |down: i32| (down + 1).min(3 * (LENGTH - down) - 1);
        for down in 0..LENGTH {
            frame.fill(Rect::at(row(down), width(down), 1).inset(-1), edge);
        }
        for down in 0..LENGTH {
            frame.fill(Rect::at(row(down), width(down), 1), fill);
        }
        frame.hide_system_pointer();
    }
}

impl Console {
    /// Takes a change in the gamepad of that number, from 0. Those from [`PADS`] on are ignored.
    pub fn pad(&mut self, number: usize, input: PadInput) {
        if number >= PADS {
            return;
        }
        self.guarded(|console| {
            console.notice_stall();
            if input == PadInput::Lost
                && console.pads.in_play.take_if(|pad| *pad == number).is_some()
            {
                console.interrupt();
                console.ctx.notify(tr!("The gamepad is gone."));
            }
            for event in console.pads.take(number, input, console.ctx.pointer()) {
                if matches!(event, Event::KeyDown(press) if press.key.direction().is_some()) {
                    console.pads.pointer = None;
                }
                console.route(event);
            }
        });
    }

    pub(super) fn tick_pads(&mut self) {
        for event in
            [self.pads.repeat(), self.pads.move_pointer(self.ctx.pointer())].into_iter().flatten()
        {
            self.route(event);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lean(pads: &mut Pads, x: f32) -> Vec<Event> {
        pads.take(1, PadInput::Stick(Stick::Left, [x, 0.1]), Point::default())
    }

    #[test]
    fn a_stick_has_a_dead_zone_and_does_not_flutter_at_its_edge() {
        let (pads, press) = (&mut Pads::default(), KeyPress::of_pad(1, PadButton::Right));
        assert_eq!(lean(pads, 0.3), []);
        assert_eq!(lean(pads, 0.6), [Event::KeyDown(press)]);
        assert_eq!([lean(pads, 0.45), lean(pads, 0.55)], [[], []]);
        assert_eq!(lean(pads, f32::NAN), [Event::KeyUp(press.source)]);
    }

    #[test]
    fn a_direction_repeats_after_a_while_until_its_pad_is_lost() {
        let pads = &mut Pads::default();
        lean(pads, 1.0);
        let mut repeats_in = |ticks| (0..ticks).filter_map(|_| pads.repeat()).count();
        assert_eq!([repeats_in(REPEAT_DELAY_TICKS), repeats_in(4 * REPEAT_TICKS)], [0, 4]);
        let events = pads.take(1, PadInput::Lost, Point::default());
        assert_eq!(
            (events, pads.repeating),
            (vec![Event::KeyUp(Key::Pad(1, PadButton::Right))], None)
        );
    }

    #[test]
    fn the_right_stick_moves_a_pointer_that_south_clicks() {
        let (pads, mut at) = (&mut Pads::default(), Point::new(300, 50));
        pads.take(0, PadInput::Stick(Stick::Right, [0.1, 0.0]), at);
        assert_eq!(pads.move_pointer(at), None);
        pads.take(0, PadInput::Stick(Stick::Right, [1.0, 0.0]), at);
        while let Some(Event::Move(to)) = pads.move_pointer(at) {
            at = to;
        }
        let click = Click::new(Button::Left, Point::new(WIDTH - 1, 50), Modifiers::default());
        assert_eq!(
            pads.take(0, PadInput::Button(PadButton::South, true), at),
            [Event::Press(click)]
        );
    }
}
