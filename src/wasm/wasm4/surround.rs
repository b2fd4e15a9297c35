//! The handheld that a game's picture is set in: its title, and a pad that shows the keys.

use super::keys::{self, BITS, MENU, RESTART};
use super::registers::SIDE;
use crate::cartridge::Context;
use crate::geometry::{Point, Rect};
use crate::language::{in_english, tr, translated};
use crate::video::{Colour, Font, Frame, HEIGHT, SCREEN, WIDTH};

pub(super) const PICTURE: Rect = Rect::new(80, 20, SIDE, SIDE);
const GLASS: Rect = Rect::new(70, 2, 180, 196);
const TITLE: Rect = Rect::new(PICTURE.x, 5, SIDE, 12);
const FOOT: Rect = Rect::new(PICTURE.x, 183, SIDE, 12);
const CROSS: Point = Point::new(35, 88);
const ARM: i32 = 17;
const ROUND_BUTTONS: [(&str, Rect); 2] =
    [("X", Rect::new(287, 62, 25, 25)), ("Z", Rect::new(258, 84, 25, 25))];
const GRILLE: Point = Point::new(264, 150);
const KEY_WIDTH: i32 = 36;
/// The room for words on the case, left of the glass.
const SIDE_WIDTH: i32 = 62;

const CASE: Colour = Colour::LIGHT_GREY;
const SHADE: Colour = Colour::DARK_GREY;
const PRINT: Colour = Colour::BLACK;

/// `pad` is the first player's register.
pub(super) fn draw(frame: &mut Frame, pad: u8, ctx: &Context) {
    frame.fill_rounded(SCREEN, 4, SHADE);
    frame.fill_rounded(Rect::new(0, 0, WIDTH - 1, HEIGHT - 1), 4, Colour::WHITE);
    frame.fill_rounded(Rect::new(1, 1, WIDTH - 2, HEIGHT - 3), 4, CASE);
    frame.fill_rounded(GLASS.offset(1, 1), 3, Colour::WHITE);
    frame.fill_rounded(GLASS, 3, Colour::BLACK);
    frame.outline(PICTURE.inset(-2), SHADE);
    between_stripes(frame, translated(&ctx.rom().manifest.title), TITLE, Font::Bold, Colour::WHITE);
    between_stripes(frame, translated(&ctx.rom().manifest.machine), FOOT, Font::Tiny, CASE);

    let is_down = |button: usize| pad & BITS[button] != 0;
    draw_cross(frame, [2, 3, 4, 5].map(is_down));
    caption(frame, &steering(ctx), CROSS.offset(0, 2 * ARM), SIDE_WIDTH);
    for (button, (name, area)) in ROUND_BUTTONS.into_iter().enumerate() {
        draw_round_button(frame, name, area, is_down(button));
        let key = key_of(button, ctx);
        if key != name {
            // Each stands on the side that is away from the other button.
            let y = if button == 0 { area.y - 7 } else { area.bottom() + 8 };
            caption(frame, &key, Point::new(area.centre().x, y), KEY_WIDTH);
        }
    }

    let meanings =
        [tr!("under a key, 15 letters" => "MENU"), tr!("under a key, 15 letters" => "RESTART")];
    let names = [MENU, RESTART].map(|action| ctx.key_label(action));
    let widest = names.iter().map(|name| Font::Small.width(name)).max().unwrap_or(0);
    let width = widest.clamp(KEY_WIDTH, SIDE_WIDTH - 4);
    for ((y, name), meaning) in [148, 172].into_iter().zip(names).zip(meanings) {
        let cap = Rect::new(CROSS.x - width / 2 - 2, y, width + 4, 11);
        frame.fill_rounded(cap.offset(1, 1), 2, Colour::WHITE);
        frame.fill_rounded(cap, 2, Colour::BLACK);
        write_within(frame, &name, cap.centred(width, cap.height), Colour::WHITE);
        let below = cap.offset(0, 11).centred(SIDE_WIDTH, cap.height);
        frame.text_centred(meaning, below, Font::Tiny, PRINT);
    }
    frame.text_centred("mode4", Rect::new(2, 8, GLASS.x - 2, 9), Font::Big, Colour::BLUE);
    for slot in 0..6 {
        let slot = Rect::at(GRILLE.offset(8 * slot, 0), 3, 36).offset(0, -2 * slot);
        frame.fill_rounded(slot.offset(1, 1), 1, Colour::WHITE);
        frame.fill_rounded(slot, 1, SHADE);
    }
}

/// What works the cross.
fn steering(ctx: &Context) -> String {
    let names = || [4, 2, 5, 3].map(|button| key_of(button, ctx)).join(" ");
    if in_english(names) != "Up Left Down Right" {
        names()
    } else if ctx.uses_pad() {
        tr!("a gamepad's direction buttons, 12 letters" => "Pad").to_owned()
    } else {
        tr!("the arrow keys, 12 letters" => "Arrows").to_owned()
    }
}

/// The first player's pad is the one meant, so its number is left off.
fn key_of(button: usize, ctx: &Context) -> String {
    ctx.key_label(keys::ALL[button]).trim_end_matches(" 1").to_owned()
}

fn caption(frame: &mut Frame, text: &str, middle: Point, width: i32) {
    let area = Rect::at(middle, 0, 0).centred(width, Font::Small.height());
    write_within(frame, text, area, PRINT);
}

/// Players may choose keys with names of any length.
fn write_within(frame: &mut Frame, text: &str, area: Rect, ink: Colour) {
    let font = Font::Small.fitting(text, area.width);
    frame.text_centred(&font.shortened(text, area.width + 1), area, font, ink);
}

fn between_stripes(frame: &mut Frame, text: &str, area: Rect, font: Font, ink: Colour) {
    let text = font.shortened(text, area.width);
    let middle = area.centre().y;
    frame.fill(Rect::new(area.x - 2, middle - 2, area.width + 4, 1), Colour::LIGHT_MAGENTA);
    frame.fill(Rect::new(area.x - 2, middle, area.width + 4, 1), Colour::LIGHT_CYAN);
    frame.fill(area.centred(font.width(&text) + 9, area.height), Colour::BLACK);
    frame.text_centred(&text, area, font, ink);
}

/// Left, right, up and down.
fn draw_cross(frame: &mut Frame, are_down: [bool; 4]) {
    let centred = |width, height| Rect::at(CROSS, 1, 1).centred(width, height);
    for (nudge, colour) in [(1, SHADE), (0, Colour::BLACK)] {
        for bar in [centred(3 * ARM, ARM), centred(ARM, 3 * ARM)] {
            frame.fill_rounded(bar.offset(nudge, 2 * nudge), 2, colour);
        }
    }
    frame.ring(centred(9, 9), SHADE);
    for ((x, y), is_down) in [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().zip(are_down) {
        // A pressed arrow grows as well as lighting up.
        let (rows, ink) = if is_down { (6, Colour::YELLOW) } else { (4, CASE) };
        let tip = CROSS + Point::new(x, y) * (ARM + rows / 2 + 1);
        for row in 0..rows {
            let (middle, side) = (tip - Point::new(x, y) * row, Point::new(y, x) * row);
            frame.line(middle - side, middle + side, ink);
        }
    }
}

fn draw_round_button(frame: &mut Frame, name: &str, area: Rect, is_down: bool) {
    let sunk = area.offset(1, 2);
    let cap = if is_down { sunk } else { area };
    frame.disc(sunk, SHADE);
    frame.disc(cap, Colour::BLACK);
    frame.disc(cap.inset(1), if is_down { Colour::LIGHT_RED } else { Colour::RED });
    frame.text_centred(name, cap, Font::Big, Colour::WHITE);
}
