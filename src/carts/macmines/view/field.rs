//! Drawing the squares, and the effects that play over them.

use super::super::MacMines;
use super::super::effect::{Effect, Happening};
use super::super::layout::Layout;
use super::super::rules::{Face, Move, Squares, Status};
use super::art::{Base, Sign};
use crate::cartridge::Context;
use crate::desk::Puzzle;

use crate::video::{Frame, Sprite};

const BLAST_FRAME_TICKS: i32 = 4;
const FLAG_WAVE_TICKS: i32 = 12;

pub(super) fn draw(mines: &MacMines, layout: &Layout, frame: &mut Frame, ctx: &Context) {
    let (game, tiles) = (mines.game(), mines.art.tiles(layout.grid.cell_width));
    let (sunk, lit, blasts) = (sunk(mines, ctx), mines.lit(), game.ground().mines - game.covered());
    let effect = mines.effect.map(|effect| (effect.happening, effect.age_ticks));
    let (covered, flag) = match mines.desk.celebration() {
        _ if game.status() != Status::Won => (Base::Covered, Sign::Flag),
        Some(age) if age / FLAG_WAVE_TICKS % 2 == 1 => (Base::Cheering, Sign::Flag),
        _ => (Base::Cheering, Sign::FlyingFlag),
    };
    for square in game.setup().squares().iter() {
        let covered = if sunk.contains(square) { Base::Sunk } else { covered };
        let is_randomizer = game.ground().randomizer == Some(square);
        let open = match effect {
            _ if lit.contains(square) => Base::Lit,
            Some((Happening::Stir { changed, .. }, _)) if changed.contains(square) => Base::Changed,
            _ if is_randomizer => Base::Randomizer,
            _ => Base::Open,
        };
        // The shock wave lays the mines bare at a square a tick.
        let is_ahead_of_wave = |age| (Squares::within(age, square) & blasts).is_empty();
        let sign = |sign| Some(tiles.sign(sign));
        let (base, overlay): (Base, Option<Sprite>) = match game.face(square) {
            Face::Mine if effect.is_some_and(|(_, age)| is_ahead_of_wave(age)) => (covered, None),
            Face::Covered | Face::Questioned if lit.contains(square) => (open, sign(Sign::Mine)),
            Face::Marked if lit.contains(square) => (open, sign(flag)),
            Face::Covered => (covered, None),
            Face::Marked => (covered, sign(flag)),
            Face::Questioned => (covered, sign(Sign::Question)),
            Face::Number(0) if is_randomizer => (open, sign(Sign::Pips)),
            Face::Number(number) => (open, tiles.number(number)),
            Face::Crater => (open, sign(Sign::Crater)),
            Face::Mine => (Base::Open, sign(Sign::Mine)),
            Face::Blast => (Base::Scorched, sign(Sign::Mine)),
            Face::WrongMark => (Base::Open, sign(Sign::WrongFlag)),
        };
        for sprite in [tiles.base(base)].into_iter().chain(overlay) {
            frame.sprite(sprite, layout.grid.rect(square).corner());
        }
    }
    if !game.is_over() {
        mines.desk.cursor.draw(frame, layout.grid);
    }
}

/// The squares that the button now held is about to act on.
fn sunk(mines: &MacMines, ctx: &Context) -> Squares {
    let cursor = &mines.desk.cursor;
    let (Some(grip), Some(square), Some(_), false) =
        (mines.grip, cursor.cell(), cursor.held(), mines.game().is_over())
    else {
        return Squares::NONE;
    };
    match mines.on_release(grip, square, ctx) {
        Some(Move::SuperClick) => mines.game().super_click_reach(square),
        Some(Move::Uncover { spare_marks: true }) => Squares::only(square) - mines.game().marked(),
        Some(_) => Squares::only(square),
        None => Squares::NONE,
    }
}

pub(super) fn draw_blast(mines: &MacMines, effect: Effect, layout: &Layout, frame: &mut Frame) {
    let fire = mines.art.blast(effect.age_ticks / BLAST_FRAME_TICKS);
    let Some(fire) = fire.filter(|_| effect.happening == Happening::Blast) else { return };
    for square in (mines.game().ground().mines - mines.game().covered()).iter() {
        frame.sprite_centred(fire, layout.grid.rect(square));
    }
}
