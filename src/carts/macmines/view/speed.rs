//! Draws a finished game's figures: on a card beside the window, or else in its title bar.

use super::THEME;
use crate::carts::macmines::layout::Layout;
use crate::carts::macmines::speed::Speed;
use crate::geometry::Rect;
use crate::video::Frame;

const ROW_PITCH: i32 = 25;

pub(super) fn draw(speed: &Speed, layout: &Layout, frame: &mut Frame) {
    let Speed { bbbv, solved_bbbv, clicks, efficiency, .. } = *speed;
    let bbbv = if solved_bbbv < bbbv { format!("{solved_bbbv}/{bbbv}") } else { bbbv.to_string() };
    let rate = speed.bbbv_per_second.map_or("-".to_owned(), |rate| format!("{rate:.2}"));
    let figures = [
        ("3BV", bbbv),
        ("3BV/s", rate),
        ("Clicks", clicks.to_string()),
        ("Efficiency", format!("{efficiency}%")),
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
    for (row, (name, figure)) in (0..).zip(figures) {
        let line = Rect { y: card.y + 4 + row * ROW_PITCH, height: 10, ..card };
        frame.text_centred(name, line, THEME.body, THEME.ink);
        frame.text_centred(figure, line.offset(0, 10), THEME.heading, THEME.link);
    }
}

fn draw_line(figures: &[(&str, String)], bar: Rect, frame: &mut Frame) {
    let named = Vec::from_iter(figures.iter().map(|(name, figure)| format!("{name} {figure}")));
    let line = named.join("   ");
    let line = if THEME.body.width(&line) < bar.width { line } else { named.join(" ") };
    let bar = Rect { height: bar.height - 1, ..bar };
    frame.fill(bar, THEME.face);
    frame.text_centred(&THEME.body.shortened(&line, bar.width), bar, THEME.body, THEME.ink);
}
