//! MCONFIG's screens.

use super::{Mconfig, Screen, Topic};
use crate::cartridge::Context;
use crate::cartridge::settings::{FADE_SPEED, SCROLL_SPEED, SCROLLING};
use crate::geometry::{Point, Rect};
use crate::ui::Theme;
use crate::video::{Colour, Font, Frame, SCREEN, TextEntry, Typing, WIDTH};

const LOGO: Rect = Rect::new(0, 4, WIDTH, 48);
const WINDOW: Rect = Rect::new(24, 60, 272, 76);
const PROMPT: Point = Point::new(24, 146);
const REMARK: Rect = Rect::new(0, 166, WIDTH, 8);
const BOTTOM_LINE: Rect = Rect::new(0, 187, WIDTH, 13);
const BLINK_TICKS: u64 = 20;

/// Where a choice is written, and clicked.
pub(super) fn line(index: usize) -> Rect {
    Rect::new(WINDOW.x + 12, WINDOW.y + 15 + 17 * index as i32, WINDOW.width - 24, 15)
}

pub(super) fn draw(config: &Mconfig, frame: &mut Frame, ctx: &Context) {
    let fade = format!("Fade speed: {}", ctx.get(&FADE_SPEED));
    let scrolling = if ctx.get(&SCROLLING) { "ON" } else { "OFF" };
    let scroll = format!("Scroll speed: {}  Scrolling: {scrolling}", ctx.get(&SCROLL_SPEED));
    let both =
        format!("Fade: {}  Scroll: {} {scrolling}", ctx.get(&FADE_SPEED), ctx.get(&SCROLL_SPEED));
    let (title, prompt, advice, status) = match config.screen {
        Screen::Main if ctx.uses_pad() => {
            ("MAIN MENU", "Your choice:", "Up and Down move. South chooses.", both)
        }
        Screen::Main => ("MAIN MENU", "Your choice:", "Type a number, then press Enter.", both),
        Screen::Menu(Topic::Fade) => {
            ("FADES", "Your choice:", "Screens dissolve out, and then in.", fade)
        }
        Screen::Speed(Topic::Fade) => {
            ("FADES", "New speed (0-32767):", "0 is the fastest. 1000 is usual.", fade)
        }
        Screen::Menu(Topic::Scroll) => {
            ("SCROLLING", "Your choice:", "The test turns scrolling on or off.", scroll)
        }
        Screen::Speed(Topic::Scroll) => {
            ("SCROLLING", "New speed (0-255):", "Try 1 (fast) to 8 (slow). 0 is a cut.", scroll)
        }
        Screen::Question => ("SCROLL TEST", "Did it clear the screen (Y/N)?", "", scroll),
        Screen::Card { .. } => {
            frame.sprite(config.card.whole(), Point::default());
            return frame.text_centred("TEST CARD", SCREEN, Font::Big, Colour::WHITE);
        }
    };
    frame.sprite_centred(config.logo.whole(), LOGO);
    frame.labels.name("MCONFIG", LOGO);
    Theme::DOS.window(frame, WINDOW, title);
    for (index, (key, meaning)) in config.screen.choices().iter().enumerate() {
        let area = line(index);
        let lit =
            config.lit_choice(ctx).map_or(area.contains(ctx.pointer()), |choice| choice == index);
        frame.targets.offer(meaning, area);
        if lit {
            frame.fill(area, Colour::LIGHT_CYAN);
        }
        frame.fill_rounded(
            Rect::new(area.x + 4, area.y + 2, 15, 11),
            1,
            if lit { Colour::BLACK } else { Colour::LIGHT_MAGENTA },
        );
        frame.text(
            key,
            area.corner().offset(8, 4),
            Font::Big,
            if lit { Colour::WHITE } else { Colour::BLACK },
        );
        frame.text(
            meaning,
            area.corner().offset(28, 4),
            Font::Big,
            if lit { Colour::BLACK } else { Colour::WHITE },
        );
    }
    frame.text(prompt, PROMPT, Font::Big, Colour::LIGHT_CYAN);
    let answer = PROMPT.offset(Font::Big.width(prompt) + 8, 0);
    frame.text(config.answer.text(), answer, Font::Big, Colour::WHITE);
    if matches!(config.screen, Screen::Speed(_)) {
        frame.text_entry =
            Some(TextEntry { area: Rect::at(answer, 64, 8), typing: Typing::Digits });
    }
    if (ctx.ticks() / BLINK_TICKS).is_multiple_of(2) {
        frame.fill(
            Rect::at(answer.offset(Font::Big.width(config.answer.before_caret()), 6), 7, 2),
            Colour::WHITE,
        );
    }
    match &*config.complaint {
        "" => frame.text_centred(advice, REMARK, Font::Big, Colour::LIGHT_MAGENTA),
        complaint => frame.text_centred(complaint, REMARK, Font::Big, Colour::WHITE),
    }
    frame.fill(BOTTOM_LINE, Colour::LIGHT_CYAN);
    frame.text_centred(&status, BOTTOM_LINE, Font::Big, Colour::BLACK);
}
