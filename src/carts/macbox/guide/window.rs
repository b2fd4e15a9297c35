//! The floating help window, which moves and resizes, and lets no click through.

use super::super::THEME;
use super::super::art::Pointer;
use super::super::layout::DESKTOP;
use super::notes::{self, Note};
use crate::geometry::{Point, Rect};
use crate::input::{Button, Event, Key, KeyPress};
use crate::ui::Theme;
use crate::video::Frame;

/// Over the portraits, where it hides the least.
const FIRST_PLACE: Rect = Rect::new(178, 13, 140, 59);
const SMALLEST: Point = Point::new(90, 39);
const BOX_SIDE: i32 = 7;
const KEY_STEP: i32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Handling {
    /// The event is for what lies beneath.
    Passed,
    Taken,
    Closed,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Close,
    Title,
    Grow,
    Text,
}

pub(crate) struct HelpWindow {
    area: Rect,
    /// The part that the button went down on, where the pointer was, and the window as it was.
    grab: Option<(Part, Point, Rect)>,
    /// Any other height is the player's choice.
    usual_height: i32,
}

impl Default for HelpWindow {
    fn default() -> Self {
        let height = usual_height();
        Self { area: Rect { height, ..FIRST_PLACE }, grab: None, usual_height: height }
    }
}

impl HelpWindow {
    /// Opens at a saved [`Self::place`], or as near to it as the screen allows.
    pub(crate) fn at([x, y, width, height]: [i32; 4]) -> Self {
        let width = width.clamp(SMALLEST.x, DESKTOP.width);
        let height = height.clamp(SMALLEST.y, DESKTOP.height);
        Self { area: Rect::new(x, y, width, height).kept_within(DESKTOP), ..Self::default() }
    }

    /// Makes room for another language, unless the player has chosen a height.
    pub(crate) fn refresh(&mut self) {
        let height = usual_height();
        if self.area.height == self.usual_height {
            self.area = Rect { height, ..self.area }.kept_within(DESKTOP);
        }
        self.usual_height = height;
    }

    pub(crate) const fn place(&self) -> [i32; 4] {
        [self.area.x, self.area.y, self.area.width, self.area.height]
    }

    pub(crate) const fn has_pointer(&self, at: Point) -> bool {
        self.grab.is_some() || self.area.contains(at)
    }

    pub(crate) fn pointer_shape(&self, at: Point) -> Option<Pointer> {
        match self.grab.map(|(part, ..)| part).or_else(|| self.part_at(at))? {
            Part::Close => Some(Pointer::Hand),
            Part::Title => Some(Pointer::Move),
            Part::Grow => Some(Pointer::Resize),
            Part::Text => None,
        }
    }

    pub(crate) fn event(&mut self, event: Event) -> Handling {
        match (event, self.grab) {
            (Event::Press(click), None) => {
                let Some(part) = self.part_at(click.at) else { return Handling::Passed };
                self.grab = (click.button == Button::Left).then_some((part, click.at, self.area));
            }
            (Event::Move(at), Some((part, from, before))) => self.drag(part, before, at - from),
            (Event::Release(click), Some((part, from, before))) if click.button == Button::Left => {
                self.drag(part, before, click.at - from);
                self.grab = None;
                if part == Part::Close && self.part_at(click.at) == Some(part) {
                    return Handling::Closed;
                }
            }
            (Event::Press(_), Some(_)) => {}
            (Event::Move(at), None) if self.area.contains(at) => {}
            (Event::KeyDown(press), _) => return self.key(press),
            (Event::FocusLost, _) => {
                self.grab = None;
                return Handling::Passed;
            }
            _ => return Handling::Passed,
        }
        Handling::Taken
    }

    /// The arrows move it with Shift, and resize it with Ctrl.
    fn key(&mut self, press: KeyPress) -> Handling {
        // A menu or dialog that opens now would take the release of the button.
        self.grab = None;
        let step = match press.key {
            Key::Up => Point::new(0, -KEY_STEP),
            Key::Down => Point::new(0, KEY_STEP),
            Key::Left => Point::new(-KEY_STEP, 0),
            Key::Right => Point::new(KEY_STEP, 0),
            _ => return Handling::Passed,
        };
        match press.modifiers {
            modifiers if modifiers.ctrl => self.drag(Part::Grow, self.area, step),
            modifiers if modifiers.shift => self.drag(Part::Title, self.area, step),
            _ => return Handling::Passed,
        }
        Handling::Taken
    }

    fn drag(&mut self, part: Part, before: Rect, by: Point) {
        match part {
            Part::Title => self.area = before.offset(by.x, by.y).kept_within(DESKTOP),
            Part::Grow => {
                let width = (before.width + by.x).max(SMALLEST.x);
                let height = (before.height + by.y).max(SMALLEST.y);
                self.area = Rect { width, height, ..before }.intersection(DESKTOP);
            }
            Part::Close | Part::Text => {}
        }
    }

    const fn close_box(&self) -> Rect {
        Rect::at(self.area.corner().offset(5, 3), BOX_SIDE, BOX_SIDE)
    }

    const fn grow_box(&self) -> Rect {
        Rect::new(self.area.right() - BOX_SIDE, self.area.bottom() - BOX_SIDE, BOX_SIDE, BOX_SIDE)
    }

    fn part_at(&self, at: Point) -> Option<Part> {
        let parts = [
            (self.close_box().inset(-2), Part::Close),
            (Rect { height: Theme::TITLE_HEIGHT, ..self.area }, Part::Title),
            (self.grow_box().inset(-2).intersection(self.area), Part::Grow),
            (self.area, Part::Text),
        ];
        parts.into_iter().find(|(rect, _)| rect.contains(at)).map(|(_, part)| part)
    }

    pub(crate) fn draw(&self, frame: &mut Frame, note: &Note) {
        THEME.window(frame, self.area, note.title.text());
        frame.fill(self.close_box().inset(-1), THEME.face);
        frame.outline(self.close_box(), THEME.ink);
        frame.outline(self.grow_box(), THEME.ink);
        frame.outline(self.grow_box().inset(2), THEME.shadow);
        let (area, font) = (text_area(self.area), THEME.body);
        let mut lines: Vec<String> =
            font.wrap(note.text.text(), area.width).into_iter().map(str::to_owned).collect();
        let room = (area.height / font.line_height()) as usize;
        if lines.len() > room {
            let rest = lines.split_off(room - 1).join(" ");
            lines.push(font.shortened(&rest, area.width).into_owned());
        }
        frame.text_wrapped(&lines.join("\n"), area, font, THEME.ink);
    }
}

fn text_area(Rect { x, y, width, height }: Rect) -> Rect {
    let top = Theme::TITLE_HEIGHT + 2;
    Rect::new(x + 4, y + top, width - 4 - BOX_SIDE, height - top)
}

/// Enough for the longest note in the player's language.
fn usual_height() -> i32 {
    let (room, font) = (text_area(FIRST_PLACE), THEME.body);
    let lines = notes::ALL.iter().map(|note| font.wrap(note.text.text(), room.width).len() as i32);
    let more_lines = (lines.max().unwrap_or(0) - room.height / font.line_height()).max(0);
    (FIRST_PLACE.height + more_lines * font.line_height()).min(DESKTOP.height)
}
