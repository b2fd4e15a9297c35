//! MCONFIG's screens.

use super::{Mconfig, Screen, Topic};
use crate::cartridge::Context;
use crate::cartridge::settings::{FADE_SPEED, SCROLL_SPEED, SCROLLING};
use crate::geometry::{Point, Rect};
use crate::language::tr;
use crate::ui::Theme;
use crate::video::{Colour, Font, Frame, SCREEN, TextEntry, Typing, WIDTH};

const LOGO: Rect = Rect::new(0, 5, WIDTH, 35);
const SUBTITLE: Rect = Rect::new(0, 42, WIDTH, 9);
const WINDOW: Rect = Rect::new(24, 60, 272, 76);
const PROMPT: Point = Point::new(24, 146);
const ANSWER_WIDTH: i32 = 64;
const REMARK: Rect = Rect::new(0, 166, WIDTH, 8);
const BOTTOM_LINE: Rect = Rect::new(0, 187, WIDTH, 13);
/// The black band across the test card.
const CARD_LABEL: Rect = SCREEN.centred(160, 8);
const BLINK_TICKS: u64 = 20;

/// Where a choice is written, and clicked.
pub(super) fn line(index: usize) -> Rect {
    Rect::new(WINDOW.x + 12, WINDOW.y + 15 + 17 * index as i32, WINDOW.width - 24, 15)
}

/// The title, the prompt and the advice.
fn words(screen: Screen, ctx: &Context) -> [&'static str; 3] {
    let (main, choice) = (tr!("MAIN MENU"), tr!("Your choice:"));
    let (fades, scrolling) = (tr!("FADES"), tr!("SCROLLING"));
    match screen {
        Screen::Main if ctx.uses_pad() => [main, choice, tr!("Up and Down move. South chooses.")],
        Screen::Main => [main, choice, tr!("Type a number, then press Enter.")],
        Screen::Menu(Topic::Fade) => [fades, choice, tr!("Screens dissolve out, and then in.")],
        Screen::Speed(Topic::Fade) => {
            [fades, tr!("New speed (0-32767):"), tr!("0 is the fastest. 1000 is usual.")]
        }
        Screen::Menu(Topic::Scroll) => {
            [scrolling, choice, tr!("The test turns scrolling on or off.")]
        }
        Screen::Speed(Topic::Scroll) => {
            [scrolling, tr!("New speed (0-255):"), tr!("Try 1 (fast) to 8 (slow). 0 is a cut.")]
        }
        Screen::Question | Screen::Card { .. } => [
            tr!("SCROLL TEST"),
            tr!("Y and N are the keys in every language" => "Did it clear the screen (Y/N)?"),
            "",
        ],
    }
}

fn status(screen: Screen, ctx: &Context) -> String {
    let (fade, scroll) = (ctx.get(&FADE_SPEED), ctx.get(&SCROLL_SPEED));
    let state =
        if ctx.get(&SCROLLING) { tr!("scrolling" => "ON") } else { tr!("scrolling" => "OFF") };
    match screen {
        Screen::Main => tr!("Fade: {fade}  Scroll: {scroll} {state}", fade, scroll, state),
        Screen::Menu(Topic::Fade) | Screen::Speed(Topic::Fade) => tr!("Fade speed: {fade}", fade),
        _ => tr!("Scroll speed: {scroll}  Scrolling: {state}", scroll, state),
    }
}

pub(super) fn draw(config: &Mconfig, frame: &mut Frame, ctx: &Context) {
    if matches!(config.screen, Screen::Card { .. }) {
        frame.sprite(config.card.whole(), Point::default());
        return frame.text_fitted_in(tr!("TEST CARD"), CARD_LABEL, Font::Big, Colour::WHITE);
    }
    let [title, prompt, advice] = words(config.screen, ctx);
    frame.sprite_centred(config.logo.whole(), LOGO);
    frame.labels.name("MCONFIG", LOGO);
    frame.text_fitted_in(tr!("SCREEN EFFECTS SETUP"), SUBTITLE, Font::Small, Colour::LIGHT_CYAN);
    Theme::DOS.window(frame, WINDOW, title);
    draw_choices(config, frame, ctx);
    draw_prompt(config, frame, prompt, ctx);
    match &config.complaint {
        None => frame.text_fitted_in(advice, REMARK, Font::Big, Colour::LIGHT_MAGENTA),
        Some(complaint) => {
            frame.text_fitted_in(&complaint.text(), REMARK, Font::Big, Colour::WHITE)
        }
    }
    frame.fill(BOTTOM_LINE, Colour::LIGHT_CYAN);
    frame.text_fitted_in(&status(config.screen, ctx), BOTTOM_LINE, Font::Big, Colour::BLACK);
}

fn draw_choices(config: &Mconfig, frame: &mut Frame, ctx: &Context) {
    const MEANING_X: i32 = 28;
    let (choices, room) = (config.screen.choices(), line(0).width - MEANING_X);
    let font =
        choices.iter().fold(Font::Big, |font, (_, meaning)| font.fitting(meaning.text(), room));
    for (index, (key, meaning)) in choices.iter().enumerate() {
        let area = line(index);
        let lit =
            config.lit_choice(ctx).map_or(area.contains(ctx.pointer()), |choice| choice == index);
        frame.targets.offer(meaning.text(), area);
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
        frame.text_fitted(
            meaning.text(),
            area.corner().offset(MEANING_X, 4),
            room,
            font,
            if lit { Colour::BLACK } else { Colour::WHITE },
        );
    }
}

fn draw_prompt(config: &Mconfig, frame: &mut Frame, prompt: &str, ctx: &Context) {
    // The question is answered by one key, so only the cursor follows it.
    let answer_width = if config.screen == Screen::Question { 8 } else { ANSWER_WIDTH };
    let room = WIDTH - PROMPT.x - 9 - answer_width;
    frame.text_fitted(prompt, PROMPT, room, Font::Big, Colour::LIGHT_CYAN);
    let answer = PROMPT.offset(Font::Big.fitting(prompt, room).width(prompt) + 8, 0);
    frame.text(config.answer.text(), answer, Font::Big, Colour::WHITE);
    if matches!(config.screen, Screen::Speed(_)) {
        frame.text_entry =
            Some(TextEntry { area: Rect::at(answer, ANSWER_WIDTH, 8), typing: Typing::Digits });
    }
    if (ctx.ticks() / BLINK_TICKS).is_multiple_of(2) {
        frame.fill(
            Rect::at(answer.offset(Font::Big.width(config.answer.before_caret()), 6), 7, 2),
            Colour::WHITE,
        );
    }
}
