//! One cursor for a board, moved by the pointer or by the arrows.

use serde::{Deserialize, Serialize};

use crate::cartridge::{Action, Context};
use crate::geometry::{Direction, Grid, Point, Rect};
use crate::input::{Button, Event, Key, Modifiers};
use crate::video::{Colour, Frame};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GridEvent {
    /// The cursor is on another cell now, or has left the board.
    Moved(Option<Point>),
    Press {
        cell: Point,
        button: Button,
        modifiers: Modifiers,
    },
    /// A second button has gone down beside the one that was pressed.
    Join,
    /// That second button has come up.
    Part,
    /// Comes only after a `Press` of that button. None is off the board, or the focus lost.
    Release {
        cell: Option<Point>,
        button: Button,
        modifiers: Modifiers,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Driver {
    #[default]
    Nobody,
    Pointer,
    Keys,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cursor {
    cell: Point,
    driver: Driver,
    /// The button that is down, and the key that stands in for it.
    #[serde(skip)]
    held: Option<(Button, Option<Key>)>,
    #[serde(skip)]
    joined: Option<(Button, Option<Key>)>,
}

impl Cursor {
    /// No board reaches further than this from its first cell.
    pub(crate) const REACH: Rect = Rect::new(-1, -1, 34, 34);

    pub(crate) const UP: Action = Action::new("grid.up", "Cursor up", "up kp8").repeating();
    pub(crate) const RIGHT: Action =
        Action::new("grid.right", "Cursor right", "right kp6").repeating();
    pub(crate) const DOWN: Action = Action::new("grid.down", "Cursor down", "down kp2").repeating();
    pub(crate) const LEFT: Action = Action::new("grid.left", "Cursor left", "left kp4").repeating();
    pub(crate) const LEFT_BUTTON: Action =
        Action::new("grid.left_button", "Left button", "z space");
    pub(crate) const RIGHT_BUTTON: Action =
        Action::new("grid.right_button", "Right button", "x enter");

    /// The way that `event` points, by the cursor's keys.
    pub(crate) fn direction(event: Event, ctx: &Context) -> Option<Direction> {
        direction([Self::UP, Self::RIGHT, Self::DOWN, Self::LEFT], event, ctx)
    }

    /// The cell under the cursor, if it is on the board.
    pub(crate) fn cell(&self) -> Option<Point> {
        (self.driver != Driver::Nobody).then_some(self.cell)
    }

    /// The cell, if the keyboard put the cursor there.
    pub(crate) fn keyboard_cell(&self) -> Option<Point> {
        (self.driver == Driver::Keys).then_some(self.cell)
    }

    pub(crate) fn held(&self) -> Option<Button> {
        self.held.map(|(button, _)| button)
    }

    pub(crate) fn put(&mut self, cell: Point) {
        (self.cell, self.driver) = (cell, Driver::Keys);
    }

    /// Lets go of any button, and of a cell that the board no longer has.
    pub(crate) fn reset(&mut self, on_board: impl Fn(Point) -> bool) {
        self.held = None;
        self.joined = None;
        if !Cursor::REACH.contains(self.cell) || !on_board(self.cell) {
            *self = Self::default();
        }
    }

    /// Follows an event. A game that has its own use for Space or Enter takes them before this.
    pub(crate) fn event(
        &mut self,
        event: Event,
        grid: Grid,
        on_board: impl Fn(Point) -> bool,
        ctx: &Context,
    ) -> Option<GridEvent> {
        let before = self.cell();
        let buttons = [(Self::LEFT_BUTTON, Button::Left), (Self::RIGHT_BUTTON, Button::Right)];
        let key_button = buttons
            .into_iter()
            .find(|&(action, _)| ctx.pressed(action, event))
            .map(|(_, button)| button);
        match event {
            Event::Move(at) => self.point_at(grid.cell_at(at), &on_board),
            Event::Press(click) if self.held.is_none() => {
                self.point_at(grid.cell_at(click.at), &on_board);
                return self.press(click.button, None, click.modifiers);
            }
            Event::Release(click) if self.held == Some((click.button, None)) => {
                self.point_at(grid.cell_at(click.at), &on_board);
                return self.release(self.cell(), click.modifiers);
            }
            Event::KeyDown(press) if key_button.is_some() && self.held.is_none() => {
                self.put(nearest(self.cell, &on_board)?);
                return self.press(key_button?, Some(press.source), press.modifiers);
            }
            Event::KeyUp(key) if self.held.is_some_and(|(_, held)| held == Some(key)) => {
                return self.release(self.cell(), Modifiers::default());
            }
            Event::Press(click) => return self.join(click.button, None),
            Event::KeyDown(press) if key_button.is_some() => {
                return self.join(key_button?, Some(press.source));
            }
            Event::Release(click) => return self.part(|joined| joined == (click.button, None)),
            Event::KeyUp(key) => return self.part(|(_, joined)| joined == Some(key)),
            Event::FocusLost => return self.release(None, Modifiers::default()),
            _ => {
                let (direction, from) =
                    (Self::direction(event, ctx)?, nearest(self.cell, &on_board)?);
                self.put(next(from, direction, &on_board).unwrap_or(from));
            }
        }
        (self.cell() != before).then(|| GridEvent::Moved(self.cell()))
    }

    fn point_at(&mut self, cell: Point, on_board: impl Fn(Point) -> bool) {
        if Cursor::REACH.contains(cell) && on_board(cell) {
            (self.cell, self.driver) = (cell, Driver::Pointer);
        } else if self.driver == Driver::Pointer {
            self.driver = Driver::Nobody;
        }
    }

    fn press(
        &mut self,
        button: Button,
        key: Option<Key>,
        modifiers: Modifiers,
    ) -> Option<GridEvent> {
        let cell = self.cell().filter(|_| key.is_some() || self.driver == Driver::Pointer)?;
        self.held = Some((button, key));
        Some(GridEvent::Press { cell, button, modifiers })
    }

    fn join(&mut self, button: Button, key: Option<Key>) -> Option<GridEvent> {
        self.held().filter(|&held| held != button)?;
        self.joined = Some((button, key));
        Some(GridEvent::Join)
    }

    fn part(&mut self, is_it: impl Fn((Button, Option<Key>)) -> bool) -> Option<GridEvent> {
        self.joined.take_if(|joined| is_it(*joined)).map(|_| GridEvent::Part)
    }

    fn release(&mut self, cell: Option<Point>, modifiers: Modifiers) -> Option<GridEvent> {
        self.joined = None;
        self.held.take().map(|(button, _)| GridEvent::Release { cell, button, modifiers })
    }

    /// Draws corner brackets round the cell, if the keyboard put the cursor there.
    pub(crate) fn draw(&self, frame: &mut Frame, grid: Grid) {
        let Some(area) = self.keyboard_cell().map(|cell| grid.rect(cell)) else { return };
        let arm = area.width.min(area.height) / 3 + 1;
        for corner in Rect::new(0, 0, 2, 2).points() {
            let (x, y) = (
                area.x - 1 + corner.x * (area.width + 2 - arm),
                area.y - 1 + corner.y * (area.height + 2 - arm),
            );
            frame.clipped(Rect::new(x, y, arm, arm), |frame| {
                frame.outline(area.inset(-1), Colour::BLACK);
                frame.outline(area, Colour::YELLOW);
                frame.outline(area.inset(1), Colour::BLACK);
            });
        }
    }
}

/// The way that `event` points, given the actions for up, right, down and left.
pub(crate) fn direction(actions: [Action; 4], event: Event, ctx: &Context) -> Option<Direction> {
    let mut ways = Direction::ALL.into_iter().zip(actions);
    ways.find(|&(_, action)| ctx.pressed(action, event)).map(|(way, _)| way)
}

fn nearest(to: Point, on_board: impl Fn(Point) -> bool) -> Option<Point> {
    Cursor::REACH
        .points()
        .filter(|&cell| on_board(cell))
        .min_by_key(|&cell| (cell.x - to.x).abs() + (cell.y - to.y).abs())
}

/// The next cell that way, or one step aside where the board has a slope or a missing corner.
fn next(from: Point, direction: Direction, on_board: impl Fn(Point) -> bool) -> Option<Point> {
    let (ahead, aside) = (from + direction.step(), direction.clockwise().step());
    [ahead, ahead + aside, ahead - aside].into_iter().find(|&cell| on_board(cell))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Chord, Click};

    const GRID: Grid = Grid { x: 10, y: 10, cell_width: 10, cell_height: 10 };

    fn triangle(cell: Point) -> bool {
        (0..3).contains(&cell.y) && (cell.x - 2).abs() <= cell.y
    }

    #[test]
    fn arrows_follow_a_sloping_edge_and_z_is_a_button() {
        let (mut cursor, ctx) = (Cursor::default(), crate::testing::context());
        let mut key = |name: &str| {
            cursor.event(
                Event::KeyDown(name.parse::<Chord>().unwrap().press()),
                GRID,
                triangle,
                &ctx,
            )
        };
        assert_eq!(key("left"), Some(GridEvent::Moved(Some(Point::new(1, 1)))));
        assert_eq!(key("left"), Some(GridEvent::Moved(Some(Point::new(0, 2)))));
        assert_eq!(key("left"), None);
        assert_eq!(
            key("z"),
            Some(GridEvent::Press {
                cell: Point::new(0, 2),
                button: Button::Left,
                modifiers: Modifiers::default()
            })
        );
    }

    #[test]
    fn a_drag_off_the_board_is_released_on_no_cell() {
        let (mut cursor, ctx, modifiers) =
            (Cursor::default(), crate::testing::context(), Modifiers::default());
        let click = |x, y| Click { button: Button::Right, at: Point::new(x, y), modifiers };
        cursor.event(Event::Press(click(35, 15)), GRID, triangle, &ctx);
        let released = cursor.event(Event::Release(click(15, 15)), GRID, triangle, &ctx);
        assert_eq!(
            released,
            Some(GridEvent::Release { cell: None, button: Button::Right, modifiers })
        );
    }
}
