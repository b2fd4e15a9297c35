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
use super::layout::{CHART, FLEET, LOST, MOVES, NOTICE, STATUS};
use super::rules::SHIPS;
use super::settings::LINES;
use super::{Bermuda, words};
use crate::cartridge::Context;
use crate::desk::Puzzle;
use crate::geometry::{Point, Rect};
use crate::ui::Theme;
use crate::video::{Colour, Frame};

const THEME: &Theme = Bermuda::THEME;

pub(super) fn draw(bermuda: &Bermuda, frame: &mut Frame, ctx: &Context) {
    let (game, art) = (bermuda.game(), &bermuda.art);
    frame.clear(THEME.face);
    draw_counter(frame, art, MOVES, "Moves", game.moves());
    draw_counter(frame, art, LOST, "Lost ships", game.lost());
    draw_fleet(frame, art, game.found());
    sink(frame, CHART.inset(-1), THEME.face);
    frame.clipped(CHART, |frame| {
        chart::draw(bermuda, frame, ctx.get(&LINES));
        if let Some(age) = bermuda.desk.celebration() {
            effects::draw_parade(frame, art, age, &words::result(bermuda));
        }
    });
    frame.text(&words::status(bermuda, ctx), STATUS.corner().offset(2, 2), THEME.body, THEME.ink);
    frame.notice_room = Some(NOTICE);
}

fn sink(frame: &mut Frame, area: Rect, ground: Colour) {
    frame.fill(area, ground);
    frame.bevel(area, THEME.shadow, THEME.light);
}

fn draw_counter(frame: &mut Frame, art: &Art, area: Rect, caption: &str, count: usize) {
    let caption_end = Point::new(area.x - 5, area.centre().y - 4);
    frame.text_right(caption, caption_end, THEME.heading, THEME.ink);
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
