//! What moves: the sonar's sweep, the sparkle of a find, and the parade after the last.

use super::Art;
use super::art::{SHIP_HEIGHT, SHIP_WIDTH};
use crate::carts::bermuda::layout::{self, CHART, FIELD_SIZE, PARADE};
use crate::carts::bermuda::rules::SHIPS;
use crate::carts::bermuda::sea::{HEADINGS, Shape};
use crate::carts::bermuda::sonar::{Echo, FIND_TICKS};
use crate::geometry::{Point, Rect};
use crate::language::tr;
use crate::video::{Colour, Font, Frame};

pub(in crate::carts::bermuda) const PARADE_TICKS: i32 = FIND_TICKS + 170;

const BEAM_PIXELS_A_TICK: i32 = 7;
/// A beam from its head back: each colour, and how many pixels behind the head it ends.
const BEAM: [(Colour, i32); 3] =
    [(Colour::WHITE, 6), (Colour::LIGHT_GREEN, 60), (Colour::GREEN, 100)];
const RIPPLE_TICKS: i32 = 14;
const BURST_TICKS: i32 = 34;
/// Where the flares burst, one after another, from the chart's corner.
const FLARES: [(i32, i32, Colour); 6] = [
    (60, 24, Colour::YELLOW),
    (240, 126, Colour::LIGHT_GREEN),
    (170, 22, Colour::LIGHT_RED),
    (50, 128, Colour::LIGHT_MAGENTA),
    (264, 26, Colour::LIGHT_CYAN),
    (140, 128, Colour::YELLOW),
];
const FLARE_GAP_TICKS: i32 = 22;

pub(super) fn draw_echo(frame: &mut Frame, shape: Shape, echo: Echo) {
    let centre = layout::grid(shape).rect(echo.field).centre();
    if echo.count.is_none() {
        return draw_burst(frame, centre, echo.age, Colour::YELLOW);
    }
    let head = (echo.age + 1) * BEAM_PIXELS_A_TICK;
    for heading in HEADINGS {
        let reach = shape.beam(echo.field, heading).count() as i32 * FIELD_SIZE;
        for far in 0..=reach.min(head) {
            if let Some(&(colour, _)) = BEAM.iter().find(|&&(_, tail)| head - far < tail) {
                frame.fill(Rect::at(centre + heading * far, 2, 2), colour);
            }
        }
    }
    for age in echo.ping_ages().filter(|&age| age < RIPPLE_TICKS) {
        let colour = if age < RIPPLE_TICKS / 2 { Colour::WHITE } else { Colour::LIGHT_GREEN };
        frame.ring(Rect::at(centre, 1, 1).inset(-8 - age), colour);
    }
}

/// Sixteen sparks that fly out, slow down and shrink.
fn draw_burst(frame: &mut Frame, centre: Point, age: i32, colour: Colour) {
    if !(0..BURST_TICKS).contains(&age) {
        return;
    }
    let radius = 6 + age * (2 * BURST_TICKS - age) / 56;
    let size = 3 - 3 * age / BURST_TICKS;
    // A quarter of a circle of radius 13.
    for (x, y) in [(13, 0), (12, 5), (9, 9), (5, 12)] {
        for (x, y) in [(x, y), (-y, x), (-x, -y), (y, -x)] {
            let out = |radius| centre.offset(x * radius / 13, y * radius / 13);
            frame.line(out(radius * 2 / 3), out(radius), colour);
            frame.fill(
                Rect::at(out(radius).offset(-size / 2, -size / 2), size, size),
                Colour::WHITE,
            );
        }
    }
}

/// The parade begins once the last find has had its moment.
pub(super) fn draw_parade(frame: &mut Frame, art: &Art, ticks: i32, result: &str) {
    let age = ticks - FIND_TICKS;
    if age < 0 {
        return;
    }
    for ((x, y, colour), flare) in FLARES.into_iter().zip(0..) {
        draw_burst(frame, CHART.corner().offset(x, y), age - flare * FLARE_GAP_TICKS, colour);
    }
    let opened = PARADE.centred(PARADE.width, PARADE.height.min(2 + 6 * age));
    frame.fill(opened.inset(-2), Colour::BLACK);
    frame.fill(opened.inset(-1), Colour::YELLOW);
    frame.clipped(opened, |frame| {
        frame.fill(PARADE, Colour::BLACK);
        let banner = Rect { height: 20, ..PARADE };
        let cheer = tr!("ALL SHIPS RESCUED!");
        let font = Font::Big.fitting(cheer, banner.width);
        frame.glyphs(cheer, font.centred(cheer, banner).offset(1, 1), font, Colour::RED);
        frame.text_centred(cheer, banner, font, Colour::YELLOW);
        frame.text_fitted_in(result, banner.offset(0, 12), Font::Small, Colour::WHITE);
        draw_convoy(frame, art, age);
    });
}

fn draw_convoy(frame: &mut Frame, art: &Art, age: i32) {
    const SWELL: [i32; 8] = [0, 0, 1, 2, 2, 2, 1, 0];
    const GAP: i32 = SHIP_WIDTH + 24;
    let swell = |phase: i32| SWELL[phase as usize % SWELL.len()];
    let waterline = PARADE.bottom() - 14;
    for ship in 0..SHIPS {
        let place = ship as i32;
        let x = PARADE.x - GAP + place * GAP + age * 5 / 4;
        let y = waterline - SHIP_HEIGHT + 1 + swell(age / 8 + 3 * place) / 2;
        frame.sprite(art.ship(ship), Point::new(x, y));
    }
    for x in PARADE.x..PARADE.right() {
        let crest = Point::new(x, waterline + swell((x + age) / 3));
        frame.fill(Rect::at(crest, 1, PARADE.height), Colour::BLUE);
        frame.plot(crest, Colour::LIGHT_CYAN);
        if (x + age / 2) % 24 < 7 {
            frame.plot(crest.offset(0, 7), Colour::LIGHT_BLUE);
        }
    }
}
