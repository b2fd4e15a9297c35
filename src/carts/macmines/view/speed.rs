//! Draws a finished game's figures: on a card beside the window, or else in its title bar.

use super::THEME;
use crate::carts::macmines::layout::Layout;
use crate::carts::macmines::speed::Speed;
use crate::geometry::Rect;
use crate::language::{decimal, tr};
use crate::video::Frame;

const ROW_PITCH: i32 = 25;

pub(super) fn draw(speed: &Speed, layout: &Layout, frame: &mut Frame) {
    let Speed { bbbv, solved_bbbv, clicks, efficiency, .. } = *speed;
    let bbbv = if solved_bbbv < bbbv { format!("{solved_bbbv}/{bbbv}") } else { bbbv.to_string() };
    let rate = speed.bbbv_per_second.map_or("-".to_owned(), |rate| decimal(rate, 2));
    let figures = [
        ("3BV", bbbv),
        ("3BV/s", rate),
        (tr!("card, 11 letters" => "Clicks"), clicks.to_string()),
        (tr!("card, 11 letters" => "Efficiency"), tr!("{percent}%", percent = efficiency)),
    ];
    match layout.card() {
        Some(card) => draw_card(&figures, card, frame),
        None => draw_line(&figures, layout.title.unwrap_or(layout.notice()), frame),
    }
}

fn draw_card(figures: &[(&str, String)], card: Rect, frame: &mut Frame) {
    frame.fill(card.offset(1, 1), THEME.ink);
    frame.fill(card, THEME.face);
    frame.outline(card, THEME.ink);
    let font =
        figures.iter().fold(THEME.body, |font, (name, _)| font.fitting(name, card.width - 4));
    for (row, (name, figure)) in (0..).zip(figures) {
        let line = Rect { y: card.y + 4 + row * ROW_PITCH, height: 10, ..card };
        frame.text_centred(name, line, font, THEME.ink);
        frame.text_centred(figure, line.offset(0, 10), THEME.heading, THEME.link);
    }
}

fn draw_line(figures: &[(&str, String)], bar: Rect, frame: &mut Frame) {
    let named = Vec::from_iter(figures.iter().map(|(name, figure)| format!("{name} {figure}")));
    let line = named.join("   ");
    let line = if THEME.body.width(&line) < bar.width { line } else { named.join(" ") };
    let bar = Rect { height: bar.height - 1, ..bar };
    frame.fill(bar, THEME.face);
    let font = THEME.body.fitting(&line, bar.width - 1);
    frame.text_centred(&font.shortened(&line, bar.width), bar, font, THEME.ink);
}
