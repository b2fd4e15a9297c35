//! Draws walls as thin lines that join up.
//!
//! `walls.png` has two rows for each style: plain walls, then those of a *figure*, which is any
//! piece of wall with a solid block in it. That is what makes a board's picture stand out. A row has
//! the 16 ways to join (up 1, right 2, down 4, left 8), and then the pane that fills a block.

use std::cell::RefCell;

use super::layout::{BOARD, GRID};
use super::maze::{CELLS, CellMap, Maze, Tile};
use super::rules::CELL_PIXELS;
use crate::geometry::{Direction, Point, Rect};
use crate::video::{Frame, Sheet, WIDTH};

const STYLES: u32 = 6;
const PANE: i32 = 16;

pub(super) struct Walls {
    sheet: Sheet,
    /// The walls change once a round, and copying them is far quicker than drawing them.
    last: RefCell<Option<Drawn>>,
}

struct Drawn {
    walls: CellMap<bool>,
    style: u32,
    picture: Sheet,
}

impl Walls {
    pub(super) fn new(sheet: Sheet) -> Self {
        Self { sheet, last: RefCell::default() }
    }

    /// Covers the board with the walls of `maze`. Styles count from 1 and come round again.
    pub(super) fn draw(&self, frame: &mut Frame, maze: &Maze, style: u32) {
        let walls = maze.map(|&tile| tile == Tile::Wall);
        let mut last = self.last.borrow_mut();
        last.take_if(|last| last.walls != walls || last.style != style);
        let drawn = last.get_or_insert_with(|| Drawn {
            picture: self.picture(&walls, style),
            walls,
            style,
        });
        frame.sprite(drawn.picture.part(BOARD), BOARD.corner());
    }

    /// Draws a wall round `area`, whose sides are whole cells.
    pub(super) fn draw_box(&self, frame: &mut Frame, area: Rect) {
        let cells = Rect::new(0, 0, area.width / CELL_PIXELS, area.height / CELL_PIXELS);
        let is_wall = |cell| cells.contains(cell) && !cells.inset(1).contains(cell);
        for cell in cells.points().filter(|&cell| is_wall(cell)) {
            self.draw_tile(frame, 0, joins(cell, is_wall), area.corner() + cell * CELL_PIXELS);
        }
    }

    /// Draws a crossing, as the editor's picture of a wall.
    pub(super) fn draw_sample(&self, frame: &mut Frame, corner: Point) {
        self.draw_tile(frame, 0, joins(corner, |_| true), corner);
    }

    fn draw_tile(&self, frame: &mut Frame, row: i32, column: i32, corner: Point) {
        let tile = Rect::at(Point::new(column, row) * CELL_PIXELS, CELL_PIXELS, CELL_PIXELS);
        frame.sprite(self.sheet.part(tile), corner);
    }

    fn picture(&self, walls: &CellMap<bool>, style: u32) -> Sheet {
        let is_wall = |cell| CELLS.contains(cell) && walls[cell];
        let is_block = |&cell: &Point| Rect::at(cell, 2, 2).points().all(is_wall);
        let blocks: Vec<_> = CELLS.points().filter(is_block).collect();
        let figures = joined_to(blocks.clone(), is_wall);
        let plain_row = (style.wrapping_sub(1) % STYLES * 2) as i32;

        let mut frame = Frame::new();
        for block in blocks {
            self.draw_tile(&mut frame, plain_row + 1, PANE, GRID.rect(block).centre());
        }
        for cell in CELLS.points().filter(|&cell| is_wall(cell)) {
            let row = plain_row + i32::from(figures[cell]);
            self.draw_tile(&mut frame, row, joins(cell, is_wall), GRID.rect(cell).corner());
        }
        Sheet::from_indices(WIDTH as u32, &frame.screen().pixels)
    }
}

fn joins(cell: Point, is_wall: impl Fn(Point) -> bool) -> i32 {
    let joined = Direction::ALL.into_iter().filter(|way| is_wall(cell + way.step()));
    joined.map(|way| 1 << way as i32).sum()
}

/// The walls that touch any of `cells`, directly or through other walls.
fn joined_to(mut cells: Vec<Point>, is_wall: impl Fn(Point) -> bool) -> CellMap<bool> {
    let mut joined = CellMap::filled(false);
    while let Some(cell) = cells.pop() {
        if is_wall(cell) && !std::mem::replace(&mut joined[cell], true) {
            cells.extend(Direction::ALL.map(|way| cell + way.step()));
        }
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::Rom;
    use crate::carts::muncher::board::maze;

    #[test]
    fn neighbouring_walls_join_and_part_again_when_one_is_erased() {
        let walls = Walls::new(Rom::built_in(&crate::carts::MUNCHER).sheet("walls").unwrap());
        let border_between_first_cells = |board| {
            let mut frame = Frame::new();
            walls.draw(&mut frame, &maze(board), 1);
            frame.picture(Rect::new(BOARD.x + 9, 2, 1, 6)).concat()
        };
        assert_eq!(border_between_first_cells("##"), ".9119.");
        assert_eq!(border_between_first_cells("#."), "......");
    }
}
