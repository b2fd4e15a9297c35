//! The on-screen keyboard, with which a gamepad types into whatever field has the focus.

use super::Console;
use crate::geometry::{Direction, Point, Rect};
use crate::input::{Event, Key, KeyPress, Modifiers, PadButton};
use crate::language::tr;
use crate::ui::Theme;
use crate::video::{Frame, HEIGHT, TextEntry, Typing, WIDTH};

const THEME: &Theme = Theme::CONSOLE;
const LETTERS: [&str; 5] =
    ["abcdefghijklm", "nopqrstuvwxyz", "1234567890-.'", "àáâäæçèéêëíîï", "łñóôöœřßùúûüÿ"];
const DIGITS: [&str; 1] = ["1234567890"];
const KEYS_WIDTH: i32 = 13 * 22;
/// With room for the accent on a capital.
const ROW_HEIGHT: i32 = 13;
const MARGIN: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cap {
    Types(char),
    Shift,
    Space,
    Delete,
    Done,
}

#[derive(Default)]
pub(super) struct Keyboard {
    /// It was called up for a field among other controls.
    pub(super) is_asked_for: bool,
    /// None is Done, where it starts, so that a name that is offered is quickly taken.
    chosen: Option<Point>,
    /// The next letter has the other case. A text's first is a capital unless this is on.
    is_shifted: bool,
    has_typed: bool,
}

fn rows(typing: Typing) -> Vec<Vec<Cap>> {
    let (rows, last): (&[&str], _) = match typing {
        Typing::Digits => (&DIGITS, vec![Cap::Delete, Cap::Done]),
        Typing::Name | Typing::Field => {
            (&LETTERS, vec![Cap::Shift, Cap::Space, Cap::Delete, Cap::Done])
        }
    };
    rows.iter().map(|row| row.chars().map(Cap::Types).collect()).chain([last]).collect()
}

impl Keyboard {
    fn place(&self, rows: &[Vec<Cap>]) -> (usize, usize) {
        let last = rows.len() - 1;
        let row = self.chosen.map_or(last, |at| last.min(at.y as usize));
        (self.chosen.map_or(usize::MAX, |at| at.x as usize).min(rows[row].len() - 1), row)
    }

    fn step(&mut self, way: Direction, rows: &[Vec<Cap>]) {
        let ((column, row), step) = (self.place(rows), way.step());
        let y = (row as i32 + step.y).rem_euclid(rows.len() as i32);
        let (from, to) = (rows[row].len() as i32, rows[y as usize].len() as i32);
        let above = (2 * column as i32 + 1) * to / (2 * from);
        self.chosen = Some(Point::new((above + step.x).rem_euclid(to), y));
    }

    fn cased(&self, letter: char, typing: Typing) -> char {
        let is_capital = self.is_shifted != (typing == Typing::Name && !self.has_typed);
        let mut capitals = letter.to_uppercase();
        if is_capital && capitals.len() == 1 { capitals.next().unwrap_or(letter) } else { letter }
    }

    /// Takes a button, and gives the key that it presses.
    fn press(&mut self, press: KeyPress, typing: Typing) -> Option<KeyPress> {
        let rows = rows(typing);
        if let Some(way) = press.key.direction() {
            self.step(way, &rows);
        }
        let (column, row) = self.place(&rows);
        let plain = |key| Some(KeyPress::new(key, None, Modifiers::default()));
        let cap = match press.pad_button()? {
            PadButton::South => rows[row][column],
            PadButton::West => Cap::Delete,
            PadButton::North => Cap::Shift,
            PadButton::Start | PadButton::East => Cap::Done,
            PadButton::L => return plain(Key::Left),
            PadButton::R => return plain(Key::Right),
            _ => return None,
        };
        match cap {
            Cap::Types(letter) => {
                let letter = self.cased(letter, typing);
                self.is_shifted = false;
                self.has_typed = true;
                return Some(KeyPress::typing(letter));
            }
            Cap::Space => return Some(KeyPress::typing(' ')),
            Cap::Delete => return plain(Key::Backspace),
            Cap::Shift => self.is_shifted = !self.is_shifted,
            Cap::Done => {
                *self = Self::default();
                let is_back = press.key == Key::Escape;
                return plain(if is_back { Key::Escape } else { Key::Enter })
                    .filter(|_| typing != Typing::Field);
            }
        }
        None
    }

    /// At the edge of the screen that is further from the field.
    fn draw(&self, frame: &mut Frame, TextEntry { area: field, typing }: TextEntry) {
        let rows = rows(typing);
        let (width, height) =
            (KEYS_WIDTH + 2 * MARGIN, rows.len() as i32 * ROW_HEIGHT + 2 * MARGIN);
        let y = if field.centre().y > HEIGHT / 2 { 1 } else { HEIGHT - height - 1 };
        let panel = Rect::new((WIDTH - width) / 2, y, width, height);
        let ground = frame.labels.hide_whole(Rect { x: 0, width: WIDTH, ..panel });
        frame.fill_rounded(ground, 2, THEME.accent);
        frame.fill_rounded(ground.inset(1), 1, THEME.paper);
        for (row, caps) in rows.iter().enumerate() {
            let edge =
                |column: usize| panel.x + MARGIN + KEYS_WIDTH * column as i32 / caps.len() as i32;
            for (column, &cap) in caps.iter().enumerate() {
                let top = panel.y + MARGIN + row as i32 * ROW_HEIGHT;
                let key = Rect::new(
                    edge(column),
                    top,
                    edge(column + 1) - edge(column) - 1,
                    ROW_HEIGHT - 1,
                );
                let is_chosen = (column, row) == self.place(&rows);
                let (face, ink) = if is_chosen {
                    (THEME.accent, THEME.on_accent)
                } else {
                    (THEME.face, THEME.ink)
                };
                let label = match cap {
                    Cap::Types(letter) => self.cased(letter, typing).to_string(),
                    Cap::Shift => tr!("on-screen key, 9 letters" => "Shift").to_owned(),
                    Cap::Space => tr!("on-screen key, 9 letters" => "Space").to_owned(),
                    Cap::Delete => tr!("on-screen key, 9 letters" => "Delete").to_owned(),
                    Cap::Done => tr!("on-screen key, 9 letters" => "Done").to_owned(),
                };
                frame.fill_rounded(key, 1, face);
                frame.text_fitted_in(&label, key.offset(0, 1), THEME.heading, ink);
            }
        }
    }
}

impl Console {
    /// The field that the keyboard is showing for.
    fn keyboard_entry(&self) -> Option<TextEntry> {
        let entry =
            self.frame.text_entry.filter(|_| self.ctx.uses_pad() && self.watch.is_none())?;
        (entry.typing != Typing::Field || self.keyboard.is_asked_for).then_some(entry)
    }

    /// Returns what becomes of an event: a pad's press is the keyboard's while that shows.
    pub(super) fn through_keyboard(&mut self, event: Event) -> Option<Event> {
        let (Event::KeyDown(press), Some(entry)) = (event, self.keyboard_entry()) else {
            return Some(event);
        };
        if press.pad_button().is_none() {
            return Some(event);
        }
        self.ctx.play("tick");
        self.keyboard.press(press, entry.typing).map(Event::KeyDown)
    }

    pub(super) fn draw_keyboard(&mut self) {
        match self.keyboard_entry() {
            Some(entry) => self.keyboard.draw(&mut self.frame, entry),
            None => self.keyboard = Keyboard::default(),
        }
    }
}
