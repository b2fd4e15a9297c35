//! Choosing a board from thumbnails, or by typing its number.

use std::ops::RangeInclusive;

use super::layout::{BRIGHT, COOL, HOT};
use super::library::{Library, Slot};
use super::maze::{CELLS, COLUMNS, Maze, ROWS, Tile};
use super::prompt::{Answer, Prompt, remark};
use crate::cartridge::Context;
use crate::geometry::{Grid, Point, Rect};
use crate::input::{Button, Event, Key, Use};
use crate::language::{Phrase, tr};
use crate::video::{Colour, Font, Frame, SCREEN};

const ACROSS: usize = 6;
const PAGE: usize = 3 * ACROSS;
const PLACES: Grid = Grid { x: 1, y: 17, cell_width: 53, cell_height: 53 };
const CELL_PIXELS: i32 = 2;

const TITLE: Rect = Rect::new(0, 178, SCREEN.width, 10);

fn back_button() -> (Rect, &'static str, Key) {
    let label = tr!("to the screen before" => "Back");
    let width = Font::Big.width(label) + 10;
    (Rect::new(SCREEN.right() - 2 - width, 2, width, 13), label, Key::Escape)
}

fn buttons() -> [(Rect, &'static str, Key); 3] {
    [
        (Rect::new(2, 2, 18, 13), "<", Key::PageUp),
        (Rect::new(21, 2, 18, 13), ">", Key::PageDown),
        back_button(),
    ]
}

/// In the middle, and clear of the buttons.
fn head() -> Rect {
    let margin = back_button().0.width + 4;
    Rect::new(margin, 2, SCREEN.width - 2 * margin, 12)
}

pub(super) struct Gallery {
    heading: Phrase,
    slots: Vec<Slot>,
    chosen: usize,
    prompt: Prompt<()>,
}

impl Gallery {
    /// Offers `slots`, of which there must be one, in order. `question` asks for a number.
    pub(super) fn new(heading: Phrase, question: Phrase, slots: Vec<Slot>, first: Slot) -> Self {
        let numbers: RangeInclusive<u32> = slots[0].into()..=slots[slots.len() - 1].into();
        let chosen = slots.iter().position(|&slot| slot == first).unwrap_or(0);
        Self { heading, slots, chosen, prompt: Prompt::number((), question.into(), numbers) }
    }

    /// The boards of the page in view, each with its index and its place.
    fn page(&self) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let first = self.chosen - self.chosen % PAGE;
        (first..self.slots.len().min(first + PAGE)).map(|index| {
            let cell = Point::new((index % ACROSS) as i32, (index % PAGE / ACROSS) as i32);
            (index, PLACES.rect(cell))
        })
    }

    /// Never answers [`Answer::Blank`]: with nothing typed, Enter takes the chosen board.
    pub(super) fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Answer> {
        let under = |at| self.page().find(|(_, area)| area.contains(at)).map(|(index, _)| index);
        let key = match event {
            Event::Move(at) => return self.choose(under(at)?, ctx),
            Event::Press(click) if click.button == Button::Left => match under(click.at) {
                Some(index) => return Some(Answer::Number(self.slots[index].into())),
                None => buttons().iter().find(|(area, ..)| area.contains(click.at))?.2,
            },
            Event::Wheel(notches) if notches < 0 => Key::PageUp,
            Event::Wheel(_) => Key::PageDown,
            Event::KeyDown(press) => press.key,
            _ => return None,
        };
        let by = match key {
            Key::Left => -1,
            Key::Right => 1,
            Key::Up => -(ACROSS as isize),
            Key::Down => ACROSS as isize,
            Key::PageUp => -(PAGE as isize),
            Key::PageDown => PAGE as isize,
            Key::Escape => return Some(Answer::Cancel),
            _ => return self.type_number(event),
        };
        self.prompt.clear();
        self.choose(self.chosen.saturating_add_signed(by).min(self.slots.len() - 1), ctx)
    }

    fn choose(&mut self, index: usize, ctx: &mut Context) -> Option<Answer> {
        if std::mem::replace(&mut self.chosen, index) != index {
            ctx.play("move");
        }
        None
    }

    fn type_number(&mut self, event: Event) -> Option<Answer> {
        let answer = self.prompt.event(event);
        let is_typed = |&slot: &Slot| Some(slot.into()) == self.prompt.typed_number();
        self.chosen = self.slots.iter().position(is_typed).unwrap_or(self.chosen);
        match answer? {
            Answer::Blank => Some(Answer::Number(self.slots[self.chosen].into())),
            answer => Some(answer),
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, library: &Library, ctx: &Context) {
        frame.clear(Colour::BLACK);
        frame.begin_layer();
        if ctx.uses_pad() {
            remark(frame, tr!("South chooses. L and R turn pages."), COOL);
        } else {
            self.prompt.draw(frame, ctx);
            // A phone's keyboard would only cover the thumbnails.
            frame.text_entry = None;
        }
        let (page, pages) = (self.chosen / PAGE + 1, self.slots.len().div_ceil(PAGE));
        frame.text_fitted_in(
            &format!("{} {page}/{pages}", self.heading),
            head(),
            Font::Big,
            BRIGHT,
        );
        for (area, label, _) in buttons() {
            frame.outline(area, COOL);
            let ink = if area.contains(ctx.pointer()) { BRIGHT } else { COOL };
            frame.text_centred(label, area, Font::Big, ink);
            frame.targets.offer(label, area);
        }
        for (index, area) in self.page() {
            let (slot, is_chosen) = (self.slots[index], index == self.chosen);
            let picture =
                Rect { y: area.y + 3, ..area.centred(COLUMNS * CELL_PIXELS, ROWS * CELL_PIXELS) };
            match library.board(slot) {
                Some(board) => draw_thumbnail(frame, &board.maze, picture.corner()),
                None => frame.stipple(picture.centred(12, 12), COOL),
            }
            let caption = Rect { y: picture.bottom() + 1, height: 9, ..picture };
            frame.text_centred(
                &slot.to_string(),
                caption,
                Font::Bold,
                if is_chosen { BRIGHT } else { COOL },
            );
            frame.targets.add(area, Use::Plain);
            if is_chosen {
                frame.outline(area, BRIGHT);
                let empty = tr!("a slot with no board" => "Empty");
                let title = library.board(slot).map_or(empty, |board| board.shown_title());
                frame.text_centred(&Font::Big.shortened(title, TITLE.width), TITLE, Font::Big, HOT);
            }
        }
    }
}

fn draw_thumbnail(frame: &mut Frame, maze: &Maze, corner: Point) {
    for cell in CELLS.points() {
        let (side, colour) = match maze[cell] {
            Tile::Empty | Tile::Food => continue,
            Tile::Wall => (CELL_PIXELS, COOL),
            Tile::Ghost => (CELL_PIXELS, HOT),
            Tile::Player => (CELL_PIXELS, BRIGHT),
            Tile::Energy => (1, BRIGHT),
        };
        frame.fill(Rect::at(corner + cell * CELL_PIXELS, side, side), colour);
    }
}
