//! What Lander looks like.

use mode4_cart::{self as m4, Colour, Font, Sprite};

use crate::flight::{Flight, Phase, SAFE_DRIFT, SAFE_FALL};
use crate::moon::Moon;
use crate::{FULL_TANK, Lander, Screen};

const SKY: Sprite = Sprite::new("sky", 0, 0, m4::WIDTH, m4::HEIGHT);
const LOGO: Sprite = Sprite::new("logo", 0, 0, 232, 44);
const SHIP: Sprite = Sprite::new("sprites", 0, 0, 15, 14);
const WRECK: Sprite = Sprite::new("sprites", 16, 0, 15, 14);
const FLAG: Sprite = Sprite::new("sprites", 32, 0, 7, 11);
const FLAMES: [Sprite; 2] =
    [Sprite::new("sprites", 40, 0, 5, 9), Sprite::new("sprites", 46, 0, 5, 9)];
const PUFF: Sprite = Sprite::new("sprites", 52, 0, 5, 3);

pub fn draw(game: &Lander) {
    SKY.draw(0, 0);
    draw_moon(&game.flight.moon);
    if game.screen == Screen::Title {
        LOGO.draw(44, 14);
        write_centred(&format!("Best {}", m4::best_score("points")), 66, Colour::WHITE);
        return write_keys(&[("burn", "Fly"), ("scores", "Top ten"), ("quit", "Quit")], 84);
    }
    draw_ship(&game.flight);
    draw_panel(game);
    match (game.screen, game.flight.phase) {
        (Screen::Over, _) => {
            write_centred("Out of fuel", 60, Colour::YELLOW);
            write_keys(&[("burn", "Fly again"), ("scores", "Top ten"), ("quit", "Quit")], 76);
        }
        (Screen::Ready, _) => {
            write_keys(&[("burn", "Burn"), ("left", "Push left"), ("right", "Push right")], 70)
        }
        (_, Phase::Landed { points }) => {
            write_centred(&format!("Landed! {points} points and fuel"), 60, Colour::LIGHT_GREEN);
        }
        (_, Phase::Crashed { why }) => write_centred(why, 60, Colour::YELLOW),
        (_, Phase::Aloft) => {}
    }
}

/// Each column of rock is a strip of one sheet, which hangs from the surface.
fn draw_moon(moon: &Moon) {
    for x in 0..m4::WIDTH {
        Sprite::new("rock", x % 64, 0, 1, 100).draw(x, moon.surface(x));
    }
    let lamp = if m4::ticks() % 60 < 30 { Colour::LIGHT_RED } else { Colour::WHITE };
    for pad in &moon.pads {
        m4::fill(pad.left, pad.top, pad.width + 1, 2, Colour::YELLOW);
        m4::fill(pad.left, pad.top + 2, pad.width + 1, 10, Colour::BLACK);
        for x in [pad.left, pad.left + pad.width - 1] {
            m4::fill(x, pad.top - 2, 2, 2, lamp);
        }
        let middle = pad.left + pad.width / 2;
        m4::text(&format!("x{}", pad.factor), middle - 5, pad.top + 3, Font::Bold, Colour::WHITE);
    }
}

fn draw_ship(flight: &Flight) {
    let (x, y) = (flight.x as i32, flight.y as i32);
    if let Phase::Crashed { .. } = flight.phase {
        WRECK.draw(x - 7, y - 13);
        return draw_debris(x, y, flight.ticks_down as i32);
    }
    if flight.firing.main {
        FLAMES[m4::ticks() as usize / 3 % 2].draw(x - 2, y - 3);
    }
    match flight.firing.side {
        1 => PUFF.draw(x - 10, y - 11),
        -1 => PUFF.mirrored().draw(x + 6, y - 11),
        _ => {}
    }
    SHIP.draw(x - 7, y - 14);
    if flight.ticks_down > 30 {
        FLAG.draw(x, y - 24);
    }
}

fn draw_debris(x: i32, y: i32, ticks: i32) {
    for piece in (0..30).filter(|piece| ticks < 30 + 2 * piece) {
        let (across, up) = (piece * 7 % 23 - 11, 8 + piece * 5 % 17);
        let colour = [Colour::WHITE, Colour::YELLOW, Colour::LIGHT_RED][piece as usize % 3];
        let rise = up * ticks / 12 - ticks * ticks / 60;
        m4::fill(x + across * ticks / 12, y - 6 - rise, 2, 2, colour);
    }
}

fn draw_panel(game: &Lander) {
    let flight = &game.flight;
    m4::fill(0, 0, m4::WIDTH, 13, Colour::BLACK);
    m4::line(0, 13, m4::WIDTH, 13, Colour::BLUE);
    m4::text(&format!("Score {}", game.score), 4, 3, Font::Bold, Colour::WHITE);
    m4::text("Fuel", 80, 3, Font::Small, Colour::LIGHT_CYAN);
    m4::outline(102, 3, 64, 7, Colour::LIGHT_GREY);
    m4::fill(104, 5, (60 * flight.fuel).div_ceil(FULL_TANK) as i32, 3, Colour::YELLOW);
    for (name, speed, safe, x) in
        [("Fall", flight.fall, SAFE_FALL, 178), ("Drift", flight.drift.abs(), SAFE_DRIFT, 246)]
    {
        let (verdict, colour) =
            if speed > safe { ("FAST", Colour::LIGHT_RED) } else { ("safe", Colour::LIGHT_GREEN) };
        m4::text(&format!("{name} {verdict}"), x, 3, Font::Bold, colour);
    }
}

fn write_centred(text: &str, y: i32, colour: Colour) {
    m4::text(text, (m4::WIDTH - m4::text_width(text, Font::Big)) / 2, y, Font::Big, colour);
}

/// A row of actions, each with its key.
fn write_keys(actions: &[(&str, &str)], y: i32) {
    let words =
        actions.iter().map(|(action, meaning)| format!("{}: {meaning}", m4::key_label(action)));
    let row = words.collect::<Vec<_>>().join("     ");
    let x = (m4::WIDTH - m4::text_width(&row, Font::Small)) / 2;
    m4::text(&row, x, y, Font::Small, Colour::LIGHT_CYAN);
}
