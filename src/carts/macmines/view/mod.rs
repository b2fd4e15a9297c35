//! Drawing the desktop and the game's window.

mod art;
mod field;
mod speed;

pub(super) use self::art::Art;
use self::art::{BADGE_SIZE, DIGIT_WIDTH, ICON_SIZE};
use super::MacMines;
use super::controls::Grip;
use super::effect::Happening;
use super::keys::PAUSE;
use super::layout::{DESKTOP, Icon, Layout, Target};
use super::rules::{Status, Twist};
use crate::cartridge::{Context, TICKS_PER_SECOND};
use crate::desk::{Puzzle, confetti};
use crate::geometry::{Point, Rect};
use crate::input::Use;
use crate::language::tr;
use crate::ui::{Press, Theme};
use crate::video::{Colour, Frame, SCREEN};

const THEME: &Theme = MacMines::THEME;
const LARGEST_COUNT: u32 = 9999;
const NARROWEST_PAUSE_CARD: i32 = 128;
const WIDEST_PAUSE_CARD: i32 = 170;
/// The cup, and the margins beside the words.
const PAUSE_CARD_PADDING: i32 = 38;

pub(super) fn draw(mines: &MacMines, frame: &mut Frame, ctx: &Context) {
    let layout = mines.layout();
    let press = |target| {
        let pointed_at = !mines.desk.is_covered() && layout.target(ctx.pointer()) == Some(target);
        match (pointed_at, mines.grip == Some(Grip::Control(target))) {
            (true, true) => Press::Down,
            (true, false) => Press::Hovered,
            (false, _) => Press::Idle,
        }
    };
    frame.tile(mines.art.desktop(), DESKTOP);
    for (icon, area) in layout.icons() {
        draw_icon(&mines.art, frame, icon, area, press(Target::Icon(icon)));
    }
    draw_window(mines, &layout, frame);
    draw_panel(mines, &layout, frame, press(Target::PlayButton));
    if mines.is_suspended() {
        return draw_cover(mines, &layout, frame, ctx);
    }
    field::draw(mines, &layout, frame, ctx);
    if let Some(figures) = mines.speed() {
        speed::draw(&figures, &layout, frame);
    }
    if let Some(effect) = mines.effect {
        field::draw_blast(mines, effect, &layout, frame);
    }
    if let Some(age) = mines.desk.celebration() {
        confetti(frame, SCREEN.centre(), age);
    }
}

fn draw_icon(art: &Art, frame: &mut Frame, icon: Icon, area: Rect, press: Press) {
    let name = match icon {
        Icon::BestTimes => tr!("icon, 2 lines of 11 letters" => "Best Times"),
        Icon::Hint => tr!("icon, 2 lines of 11 letters" => "Coach"),
        Icon::Help => tr!("icon, 2 lines of 11 letters" => "Manual"),
    };
    let sink = i32::from(press == Press::Down);
    frame.sprite_centred(art.icon(icon), Rect { height: ICON_SIZE, ..area }.offset(sink, sink));
    let below = Rect { y: area.y + ICON_SIZE + 1, height: area.height - ICON_SIZE - 1, ..area };
    let (ground, ink) = if press == Press::Idle {
        (THEME.face, THEME.ink)
    } else {
        (THEME.accent, THEME.on_accent)
    };
    let room = area.width - 2;
    let font = name.split(' ').fold(THEME.body, |font, word| font.fitting(word, room - 1));
    for (line, row) in font.wrap(name, room).into_iter().zip(0..) {
        let plate = below.centred(font.width(line) + 3, below.height);
        let plate = plate.offset(0, row * THEME.body.line_height());
        frame.fill(plate, ground);
        frame.text_centred(line, plate, font, ink);
    }
    frame.targets.offer(name, area);
}

fn draw_window(mines: &MacMines, layout: &Layout, frame: &mut Frame) {
    frame.fill(layout.window.offset(1, 1), THEME.ink);
    frame.fill(layout.window, THEME.ink);
    frame.fill(layout.window.inset(1), Colour::LIGHT_GREY);
    frame.outline(layout.field.inset(-1), THEME.ink);
    let Some(bar) = layout.title else { return };
    let title = mines.game().setup().level.title().text();
    frame.fill(bar, THEME.face);
    for y in (1..bar.height - 2).step_by(2) {
        frame.fill(Rect::new(bar.x + 1, bar.y + y, bar.width - 2, 1), THEME.shadow);
    }
    let plate = Rect { y: bar.y, ..bar.centred(THEME.heading.width(title) + 9, bar.height - 2) };
    frame.fill(plate, THEME.face);
    frame.text_centred(title, plate, THEME.heading, THEME.ink);
    frame.fill(Rect { y: bar.bottom() - 1, height: 1, ..bar }, THEME.ink);
}

fn draw_panel(mines: &MacMines, layout: &Layout, frame: &mut Frame, play_button: Press) {
    let (game, art, panel) = (mines.game(), &mines.art, layout.panel);
    frame.bevel(Rect { height: panel.height - 1, ..panel }, Colour::WHITE, Colour::LIGHT_GREY);
    frame.fill(Rect { y: panel.bottom() - 1, height: 1, ..panel }, THEME.ink);
    let seconds = (game.ticks() / TICKS_PER_SECOND).min(LARGEST_COUNT);
    draw_counter(art, frame, layout.mine_counter(), game.mines_left());
    draw_counter(art, frame, layout.timer(), seconds as i32);
    THEME.button_face(frame, layout.play_button(), play_button);
    frame.sprite_centred(art.play_arrow(), layout.play_button());
    frame.targets.add(layout.play_button(), Use::Plain);

    if let Some(words) = notice(mines) {
        let font = if game.is_over() { THEME.heading } else { THEME.body };
        return frame.text_fitted_in(words, layout.notice(), font, THEME.ink);
    }
    let twists = game.setup().twists;
    let pitch = BADGE_SIZE + 4;
    let row = layout.notice().centred(twists.iter().count() as i32 * pitch - 4, BADGE_SIZE);
    for (twist, place) in twists.iter().zip(0..) {
        frame.sprite(art.badge(twist), row.corner().offset(place * pitch, 0));
    }
}

/// Words for the panel, in place of the options' badges.
fn notice(mines: &MacMines) -> Option<&'static str> {
    let game = mines.game();
    match (game.status(), mines.effect.map(|effect| effect.happening)) {
        (Status::Won, _) => Some(tr!("panel, 11 letters" => "You win!")),
        (Status::Lost, _) => Some(tr!("panel, 11 letters" => "Boom!")),
        (_, Some(Happening::Stir { twist: Twist::Randomizer, .. })) => {
            Some(tr!("panel, 11 letters" => "All moved!"))
        }
        (_, Some(Happening::Stir { .. })) => Some(tr!("panel, 11 letters" => "One moved!")),
        _ => (game.covered().len() == game.setup().mines())
            .then_some(tr!("panel, 11 letters" => "Mark them")),
    }
}

fn draw_counter(art: &Art, frame: &mut Frame, area: Rect, count: i32) {
    frame.fill(area, Colour::BLACK);
    let digits = format!("{count:03}");
    let left = area.centred(digits.len() as i32 * DIGIT_WIDTH - 1, 0).x;
    for (digit, place) in digits.chars().zip(0..) {
        frame.sprite(art.digit(digit), Point::new(left + place * DIGIT_WIDTH, area.y + 1));
    }
}

/// What hides the field while the clocks stand still.
fn draw_cover(mines: &MacMines, layout: &Layout, frame: &mut Frame, ctx: &Context) {
    let top = layout.field.y;
    let cover = Rect { y: top, height: layout.field.height, ..layout.panel };
    frame.fill(cover, Colour::LIGHT_GREY);
    frame.stipple(cover, Colour::WHITE);
    if mines.desk.is_covered() {
        return;
    }
    let key = ctx.key_label(PAUSE);
    let way_out =
        if ctx.uses_pad() { tr!("Press {key}", key) } else { tr!("Click or press {key}", key) };
    let width = THEME.body.width(&way_out) + PAUSE_CARD_PADDING;
    let card = cover.centred(width.clamp(NARROWEST_PAUSE_CARD, WIDEST_PAUSE_CARD), 34);
    frame.fill_rounded(card, 3, THEME.ink);
    frame.fill_rounded(card.inset(1), 2, THEME.face);
    frame.sprite(mines.art.cup(), card.corner().offset(6, 5));
    let (at, room) = (card.corner().offset(35, 8), card.width - PAUSE_CARD_PADDING);
    frame.text_fitted(tr!("Paused"), at, room, THEME.heading, THEME.ink);
    frame.text(&THEME.body.shortened(&way_out, room), at.offset(0, 11), THEME.body, THEME.ink);
}
