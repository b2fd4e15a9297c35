//! The sea, and all that lies on it.

use super::art::Tile;
use super::{THEME, effects, sink};
use crate::carts::bermuda::Bermuda;
use crate::carts::bermuda::gesture::Gesture;
use crate::carts::bermuda::layout::{self, CHART, FIELD_SIZE};
use crate::carts::bermuda::sea::{HEADINGS, Shape, heading_between};
use crate::carts::bermuda::settings::Lines;
use crate::desk::Puzzle;
use crate::geometry::{Grid, Point, Rect};
use crate::video::{Colour, Frame};

/// Draws from the bottom up, so that no line ever runs over a number.
pub(super) fn draw(bermuda: &Bermuda, frame: &mut Frame, lines: Lines) {
    let (game, art, grid) = (bermuda.game(), &bermuda.art, bermuda.grid());
    frame.sprite(art.chart(game.shape()), CHART.corner());
    draw_lattice(frame, game.shape(), grid, lines);
    for &field in bermuda.shading.iter().flat_map(|shading| shading.fields()) {
        frame.sprite_centred(art.tile(Tile::Shade), grid.rect(field));
    }
    if let Some(origin) = bermuda.scan_lines_origin() {
        draw_scan_lines(frame, game.shape(), grid, origin);
    }
    if let Some(hint) = bermuda.desk.hint() {
        bermuda.lit().for_each(|(scan, _)| draw_proof(frame, grid, scan, hint.cell));
    }
    if let Some(echo) = bermuda.echo {
        effects::draw_echo(frame, game.shape(), echo);
    }
    if let Some(field) = bermuda.desk.cursor.cell().filter(|_| !bermuda.desk.is_covered()) {
        let pressed = bermuda.controls.gesture == Some(Gesture::Scan(field));
        draw_pointer_square(frame, grid.rect(field), pressed);
    }
    if let (Some(Gesture::Drag(from)), Some(to)) =
        (bermuda.controls.gesture, bermuda.desk.cursor.cell())
    {
        draw_drag(bermuda, frame, from, to);
    }
    for (at, field) in game.fields() {
        if let Some(sprite) = art.field(field) {
            frame.sprite_centred(sprite, grid.rect(at));
        }
    }
    bermuda.desk.cursor.draw(frame, grid);
}

/// A corner of the board in one line style, for the settings dialog.
pub(in crate::carts::bermuda) fn draw_sample(frame: &mut Frame, area: Rect, lines: Lines) {
    sink(frame, area, Colour::BLUE);
    let Point { x, y } = area.corner().offset(1 - FIELD_SIZE, 1 - FIELD_SIZE);
    let grid = Grid { x, y, ..layout::grid(Shape::Rectangle) };
    frame.clipped(area.inset(1), |frame| draw_lattice(frame, Shape::Rectangle, grid, lines));
}

pub(super) fn draw_lattice(frame: &mut Frame, shape: Shape, grid: Grid, lines: Lines) {
    // The other four headings would draw the same lines from their far ends.
    for heading in HEADINGS.into_iter().take(4).filter(|&heading| lines.shows(heading)) {
        for from in shape.fields().filter(|&field| !shape.contains(field - heading)) {
            let to = shape.beam(from, heading).last().unwrap_or(from);
            frame.line(grid.rect(from).centre(), grid.rect(to).centre(), Colour::LIGHT_BLUE);
        }
    }
    for field in shape.fields().map(|field| grid.rect(field)) {
        frame.fill(field.centred(5, 5), Colour::BLUE);
        frame.fill_rounded(field.centred(3, 3), 1, Colour::LIGHT_CYAN);
    }
}

pub(super) fn draw_scan_lines(frame: &mut Frame, shape: Shape, grid: Grid, origin: Point) {
    for heading in HEADINGS {
        let Some(end) = shape.beam(origin, heading).last() else { continue };
        frame.line(grid.rect(origin).centre(), grid.rect(end).centre(), Colour::YELLOW);
        for field in shape.beam(origin, heading) {
            frame.fill_rounded(grid.rect(field).centred(5, 5), 1, Colour::YELLOW);
        }
    }
}

/// Lights a scan, and its line to the ship if it has one.
fn draw_proof(frame: &mut Frame, grid: Grid, scan: Point, ship: Point) {
    if heading_between(scan, ship).is_some() {
        frame.line(grid.rect(scan).centre(), grid.rect(ship).centre(), Colour::YELLOW);
    }
    frame.disc(grid.rect(scan).inset(-2), Colour::YELLOW);
    frame.disc(grid.rect(scan), Colour::BLUE);
}

pub(super) fn draw_pointer_square(frame: &mut Frame, square: Rect, pressed: bool) {
    sink(frame, square, THEME.face);
    if !pressed {
        frame.bevel(square, THEME.light, THEME.shadow);
    }
    frame.fill_rounded(square.centred(3, 3), 1, Colour::BLACK);
}

fn draw_drag(bermuda: &Bermuda, frame: &mut Frame, from: Point, to: Point) {
    let (game, grid) = (bermuda.game(), bermuda.grid());
    let end = game.shape().snapped_line(from, to).pop().unwrap_or(from);
    let (start, end) = (grid.rect(from).centre(), grid.rect(end).centre());
    for nudge in Rect::new(-1, -1, 3, 3).points().filter(|nudge| nudge.x * nudge.y == 0) {
        frame.line(start + nudge, end + nudge, Colour::LIGHT_RED);
    }
    frame.line(start, end, Colour::WHITE);
    for field in game.markable(from, to) {
        frame.sprite_centred(bermuda.art.tile(Tile::PromisedMark), grid.rect(field));
    }
}
