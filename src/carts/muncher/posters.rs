//! The screens that are mostly a picture.

use super::art::{Art, GhostLook};
use super::layout::{BRIGHT, COOL, HOT, SPRITE_PIXELS, blink, line};
use super::rules::Prize;
use crate::cartridge::Context;
use crate::geometry::{Direction, Point};
use crate::language::tr;
use crate::video::{Font, Frame, SCREEN};

pub(super) fn draw_title(frame: &mut Frame, art: &Art, ctx: &Context) {
    frame.sprite(art.title.whole(), Point::default());
    frame.labels.name("Mr. Muncher", line(40));
    let colour = if blink(ctx.ticks() / 2) { BRIGHT } else { HOT };
    frame.text_fitted_in(
        if ctx.uses_pad() { tr!("PRESS ANY BUTTON") } else { tr!("PRESS ANY KEY") },
        line(181),
        Font::Big,
        colour,
    );
    let credit =
        tr!("one line, 65 letters" => "An independent re-creation of Darren Embry's game of 1992");
    frame.text_fitted_in(credit, line(191), Font::Small, COOL);
}

pub(super) fn draw_farewell(frame: &mut Frame, art: &Art, ctx: &Context) {
    frame.sprite(art.farewell.whole(), Point::default());
    frame.text_fitted_in(tr!("THANKS FOR PLAYING"), line(153), Font::Big, BRIGHT);
    frame.text_fitted_in(
        tr!("The ghosts promise to keep quiet until morning."),
        line(166),
        Font::Small,
        COOL,
    );
    frame.text_fitted_in(
        tr!("Made a good board? Pass its file on to a friend."),
        line(176),
        Font::Small,
        COOL,
    );
    frame.text_fitted_in(
        if ctx.uses_pad() { tr!("Press any button") } else { tr!("Press any key") },
        line(190),
        Font::Big,
        HOT,
    );
}

/// What stands either side of the top ten.
pub(super) fn draw_hall(frame: &mut Frame, art: &Art, ctx: &Context) {
    for (row, y) in (5..SCREEN.bottom() - SPRITE_PIXELS).step_by(22).enumerate() {
        let ghost = GhostLook::Hunting(row, Direction::Right);
        art.draw_ghost(frame, ghost, Point::new(0, y), ctx.ticks());
        let prize = art.prize(Prize::ALL[row % Prize::ALL.len()]);
        frame.sprite(prize, Point::new(SCREEN.right() - SPRITE_PIXELS, y));
    }
}
