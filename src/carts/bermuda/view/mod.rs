//! Draws the window: instruments above, the chart, and a status line below.

mod art;
mod chart;
mod effects;
mod pond;

pub(super) use self::art::Art;
use self::art::{DIGIT_HEIGHT, DIGIT_WIDTH, SHIP_WIDTH};
pub(super) use self::chart::draw_sample;
pub(super) use self::effects::PARADE_TICKS;
pub(super) use self::pond::Pond;
use super::layout::{CHART, FLEET, LOST, LOST_CAPTION, MOVES, MOVES_CAPTION, NOTICE, STATUS};
use super::rules::SHIPS;
use super::settings::LINES;
use super::{Bermuda, words};
use crate::cartridge::Context;
use crate::desk::Puzzle;
use crate::geometry::{Point, Rect};
use crate::language::tr;
use crate::ui::Theme;
use crate::video::{Colour, Frame};

const THEME: &Theme = Bermuda::THEME;

pub(super) fn draw(bermuda: &Bermuda, frame: &mut Frame, ctx: &Context) {
    let (game, art) = (bermuda.game(), &bermuda.art);
    frame.clear(THEME.face);
    draw_caption(frame, MOVES_CAPTION, tr!("counter, 7 letters" => "Moves"));
    draw_counter(frame, art, MOVES, game.moves());
    draw_caption(frame, LOST_CAPTION, tr!("counter, 2 lines of 10 letters" => "Lost ships"));
    draw_counter(frame, art, LOST, game.lost());
    draw_fleet(frame, art, game.found());
    sink(frame, CHART.inset(-1), THEME.face);
    frame.clipped(CHART, |frame| {
        chart::draw(bermuda, frame, ctx.get(&LINES));
        if let Some(age) = bermuda.desk.celebration() {
            effects::draw_parade(frame, art, age, &words::result(bermuda));
        }
    });
    let (status, line) = (words::status(bermuda, ctx), STATUS.inset(2));
    frame.text_fitted(&status, line.corner(), line.width, THEME.body, THEME.ink);
    frame.notice_room = Some(NOTICE);
}

fn sink(frame: &mut Frame, area: Rect, ground: Colour) {
    frame.fill(area, ground);
    frame.bevel(area, THEME.shadow, THEME.light);
}

/// Against the right of `area`, on a second line if it needs one.
fn draw_caption(frame: &mut Frame, area: Rect, caption: &str) {
    let font = caption.split(' ').fold(THEME.heading, |font, word| font.fitting(word, area.width));
    let lines = font.wrap(caption, area.width + 1);
    let top = area.centred(area.width, lines.len() as i32 * font.line_height()).y + 1;
    for (line, row) in lines.into_iter().zip(0..) {
        let end = Point::new(area.right(), top + row * font.line_height());
        frame.text_right(line, end, font, THEME.ink);
    }
}

fn draw_counter(frame: &mut Frame, art: &Art, area: Rect, count: usize) {
    sink(frame, area, Colour::BLACK);
    let places = area.width / DIGIT_WIDTH;
    let digits = area.centred(places * DIGIT_WIDTH, DIGIT_HEIGHT);
    for place in 0..places {
        let digit = count as i32 / 10_i32.pow((places - 1 - place) as u32) % 10;
        frame.sprite(art.digit(digit), digits.corner().offset(place * DIGIT_WIDTH, 0));
    }
    frame.labels.name(&count.to_string(), digits);
}

/// The ships take colour from the left, whichever was found, so the panel tells nothing of the rest.
fn draw_fleet(frame: &mut Frame, art: &Art, found: usize) {
    sink(frame, FLEET, Colour::BLUE);
    let berth = SHIP_WIDTH + 3;
    for ship in 0..SHIPS {
        let sprite = if ship < found { art.ship(ship) } else { art.lost_ship(ship) };
        frame.sprite(sprite, FLEET.corner().offset(3 + ship as i32 * berth, 2));
    }
}
