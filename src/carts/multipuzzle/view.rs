//! Draws the table, the bricks and what lies over them.

use std::cmp::Ordering;

use super::coach::Aim;
use super::controls::shuffle_key;
use super::game::Status;
use super::layout::{CANCEL, FOOT, NEXT, PAUSED, PROGRESS, PROGRESS_BAR, TABLE};
use super::loading::Loading;
use super::rules::{Brick, GAP};
use super::settings::{FAINT_NUMBERS, FRAME, LOAD, NUMBERS, PEEK, START};
use super::victory::{FILL_TICKS, GLEAM_TICKS, Victory};
use super::{MultiPuzzle, THEME, pictures};
use crate::cartridge::Context;
use crate::desk::{self, Puzzle};
use crate::geometry::{Point, Rect};
use crate::language::{grouped, tr};
use crate::rng::Rng;
use crate::ui::{Press, clock};
use crate::video::{Colour, Font, Frame, Sprite};

/// The sheet has an arrow for each `Direction`, the frames of a sparkle, and two patterns.
const SPRITE_SIDE: i32 = 12;
const FIRST_SPARKLE: i32 = 4;
const SPARKLE_FRAMES: i32 = 5;
const DESKTOP: i32 = 9;
const TRAY: i32 = 10;
const SPARKLE_FRAME_TICKS: i32 = 5;
const SPARKLES: usize = 48;
const GLEAM_WIDTH: i32 = 18;
/// The keys at the foot leave this much for the picture's name.
const TITLE_WIDTH: i32 = 100;

impl MultiPuzzle {
    pub(super) fn draw_all(&self, frame: &mut Frame, ctx: &Context) {
        frame.fill(FOOT, THEME.face);
        // Until the player's own picture is there, another would only flash by.
        let is_laid = self.loading.as_ref().is_none_or(|load| !load.is_first);
        if !is_laid || self.bricks.area != TABLE {
            frame.tile(self.sprite(DESKTOP), TABLE);
        }
        if is_laid {
            frame.clipped(TABLE, |frame| self.draw_board(frame, ctx));
            match self.victory.as_ref().filter(|victory| victory.shows_result) {
                Some(victory) => self.draw_result(frame, victory),
                None => self.draw_foot(frame, ctx),
            }
        }
        if self.offers_next(ctx) && !self.desk.is_covered() {
            let press = if NEXT.contains(ctx.pointer()) { Press::Hovered } else { Press::Idle };
            frame.fill_rounded(NEXT.inset(-1), 1, THEME.ink);
            THEME.button(frame, NEXT, tr!("Next Picture"), press);
        }
        if let Some(loading) = self.loading.as_ref().filter(|loading| loading.is_shown()) {
            draw_progress(frame, loading, ctx);
        }
    }

    fn sprite(&self, index: i32) -> Sprite<'_> {
        self.sprites.tile(index, SPRITE_SIDE, SPRITE_SIDE)
    }

    fn draw_board(&self, frame: &mut Frame, ctx: &Context) {
        let area = self.bricks.area;
        frame.fill(area.inset(-5), THEME.accent);
        frame.bevel(area.inset(-5), THEME.light, THEME.shadow);
        frame.bevel(area.inset(-1), THEME.shadow, THEME.light);
        let filling = self.desk.celebration().filter(|&age| age < FILL_TICKS);
        let is_playing = self.game().status() == Status::Playing;
        if self.is_peeking(ctx) {
            return self.bricks.whole.draw(frame, area);
        } else if self.is_suspended() {
            return self.draw_cover(frame, ctx);
        } else if is_playing || filling.is_some() {
            self.draw_bricks(frame, filling);
        } else {
            self.bricks.whole.draw(frame, area);
        }
        if is_playing && self.follows_pointer && !self.desk.is_covered() {
            self.draw_run_under(frame, ctx.pointer());
        }
        let is_shuffling = self.glide.is_shuffling(self.game());
        if self.shows_numbers && !is_shuffling {
            self.all_bricks().for_each(|brick| self.draw_number(frame, brick));
        } else if is_playing && !is_shuffling && ctx.get(&FAINT_NUMBERS) {
            self.draw_faint_numbers(frame);
        }
        self.draw_hint(frame);
        if let Some(age) = self.desk.celebration().filter(|_| filling.is_none()) {
            self.draw_celebration(frame, age - FILL_TICKS);
        }
    }

    /// Hides the bricks while the clock stands still.
    fn draw_cover(&self, frame: &mut Frame, ctx: &Context) {
        frame.tile(self.sprite(TRAY), self.bricks.area);
        if !self.desk.is_covered() && self.loading.is_none() {
            let way_out = if ctx.uses_pad() {
                tr!("Any button plays on.")
            } else {
                tr!("A click or a key plays on.")
            };
            let width = PAUSED.width.max(THEME.body.width(way_out) + 16).min(TABLE.width);
            let window = PAUSED.centred(width, PAUSED.height);
            THEME.window(frame, window, tr!("Paused"));
            let line = Rect { y: window.y + 17, height: 10, ..window };
            frame.text_fitted_in(way_out, line, THEME.body, THEME.ink);
        }
    }

    fn all_bricks(&self) -> impl Iterator<Item = Brick> {
        1..self.bricks.size.cells() as Brick
    }

    fn draw_bricks(&self, frame: &mut Frame, filling: Option<i32>) {
        let bricks = &self.bricks;
        let board = &self.game().board;
        let gap = bricks.grid.rect(board.find(GAP));
        let bare = if self.glide.has_reached(board) { gap } else { bricks.area };
        frame.clipped(bare, |frame| frame.tile(self.sprite(TRAY), bricks.area));
        let bank = bricks.bevelled.load(frame);
        let face = |brick| bricks.bevelled.sheet.part(bricks.source(brick)).in_bank(bank);
        for brick in self.all_bricks() {
            frame.sprite(face(brick), self.glide.rect(brick, bricks.grid).corner());
        }
        if let Some(age) = filling {
            let home = bricks.grid.rect(bricks.size.home(GAP));
            let short = home.width * (FILL_TICKS - age).pow(2) / FILL_TICKS.pow(2);
            frame.clipped(home, |frame| frame.sprite(face(GAP), home.corner().offset(short, 0)));
        }
    }

    /// Outlines the bricks that a click would slide.
    fn draw_run_under(&self, frame: &mut Frame, pointer: Point) {
        let (board, grid) = (&self.game().board, self.bricks.grid);
        let cell = grid.cell_at(pointer);
        let Some(run) = board.run_from(cell).filter(|_| !self.is_solving) else { return };
        let ends = [cell, cell + run.direction.step() * (run.bricks - 1)];
        let [a, b] = ends.map(|end| self.glide.rect(board.at(end), grid));
        let corner = Point::new(a.x.min(b.x), a.y.min(b.y));
        let (width, height) = ((a.x - b.x).abs() + a.width, (a.y - b.y).abs() + a.height);
        frame.outline(Rect::at(corner, width, height), THEME.light);
    }

    fn draw_faint_numbers(&self, frame: &mut Frame) {
        let bank = self.bricks.bevelled.load(frame);
        let own = |index| Colour::nth(index).in_bank(bank);
        for mark in &self.bricks.marks {
            let plain = if mark.is_dark { Colour::WHITE } else { Colour::BLACK };
            let colours = [own(mark.ground), mark.ink.map_or(plain, own)];
            self.draw_number_in(frame, mark.brick, &[Font::Small], colours);
        }
    }

    fn draw_number(&self, frame: &mut Frame, brick: Brick) {
        self.draw_number_in(
            frame,
            brick,
            &[Font::Bold, Font::Small],
            [Colour::BLACK, Colour::WHITE],
        );
    }

    /// Takes the first of the `fonts` that fits.
    fn draw_number_in(
        &self,
        frame: &mut Frame,
        brick: Brick,
        fonts: &[Font],
        [ground, ink]: [Colour; 2],
    ) {
        let (area, number) = (self.glide.rect(brick, self.bricks.grid), brick.to_string());
        let fits =
            |font: &Font| font.width("88") + 2 <= area.width && font.height() + 4 <= area.height;
        let font = fonts.iter().copied().find(fits).unwrap_or(Font::Tiny);
        let margin = if font.width("88") + 8 <= area.width && font.height() + 6 <= area.height {
            2
        } else {
            1
        };
        // On the narrowest bricks, one digit stands over the other.
        let lines = font.wrap(&number, area.width - 2);
        let width = lines.iter().map(|line| font.width(line)).max().unwrap_or(0) - 1;
        let pitch = font.height() + 1;
        let block = area.centred(width, pitch * lines.len() as i32 - 1);
        frame.fill_rounded(block.inset(-margin), margin - 1, ground);
        for (row, line) in (0..).zip(lines) {
            frame.text(line, block.corner().offset(0, row * pitch), font, ink);
        }
    }

    /// Numbers the bricks that the hint speaks of, and points into the gap.
    fn draw_hint(&self, frame: &mut Frame) {
        let board = &self.game().board;
        let Some(cell) = self.desk.hint().map(|hint| hint.cell) else { return };
        let Some(run) = board.run_from(cell) else { return };
        let named = match self.plan.next(board).map(|step| step.aim) {
            Some(Aim::Place(brick)) => vec![brick],
            Some(Aim::Pair(first, last)) => vec![first, last],
            _ => Vec::new(),
        };
        let is_named = |brick: &Brick| *brick == board.at(cell) || named.contains(brick);
        self.all_bricks().filter(is_named).for_each(|brick| self.draw_number(frame, brick));
        let gap = self.bricks.grid.rect(board.find(GAP));
        frame.sprite_centred(self.sprite(run.direction as i32), gap);
    }

    fn draw_celebration(&self, frame: &mut Frame, ticks: i32) {
        let area = self.bricks.area;
        let lead = (area.width + area.height / 2 + 2 * GLEAM_WIDTH) * ticks / GLEAM_TICKS;
        for y in 0..area.height {
            let x = area.x + lead - y / 2 - 2 * GLEAM_WIDTH;
            let band = Rect::new(x, area.y + y, GLEAM_WIDTH, 1);
            frame.stipple(band.intersection(area), Colour::WHITE);
            let edge = Rect { x: band.right() + 4, width: 2, ..band };
            frame.fill(edge.intersection(area), Colour::WHITE);
        }
        let life = SPARKLE_FRAMES * SPARKLE_FRAME_TICKS;
        let mut rng = Rng::new(self.game().moves.into());
        let mut below = |limit: i32| rng.below(limit as usize) as i32;
        for _ in 0..SPARKLES {
            let at = area.corner().offset(below(area.width), below(area.height));
            let age = ticks - below(Self::CELEBRATION_TICKS - FILL_TICKS - life);
            if (0..life).contains(&age) {
                let sparkle = self.sprite(FIRST_SPARKLE + age / SPARKLE_FRAME_TICKS);
                frame.sprite_centred(sparkle, Rect::at(at, 0, 0));
            }
        }
    }

    fn draw_result(&self, frame: &mut Frame, victory: &Victory) {
        let (game, Some(par)) = (self.game(), victory.par) else { return };
        let tally = tr!(
            "{n} move in {time}." | "{n} moves in {time}.",
            n = game.moves,
            time = clock(game.ticks),
        );
        let (order, moves, par) =
            (game.moves.cmp(&par), grouped(game.moves.abs_diff(par)), grouped(par));
        let verdict = match order {
            Ordering::Equal => tr!("Par is {par}: right on it.", par),
            Ordering::Less => tr!("Par is {par}: you beat it by {moves}.", par, moves),
            Ordering::Greater => tr!("Par is {par}: you were {moves} over.", par, moves),
        };
        let (heading, result) = (tr!("the puzzle" => "Solved!"), format!("{tally} {verdict}"));
        // A row taller than the foot, for descenders.
        let strip = Rect { y: FOOT.y - 1, height: FOOT.height + 1, ..FOOT };
        let (corner, room) = (Point::new(4, FOOT.y), FOOT.width - 8);
        frame.fill(strip, THEME.ink);
        if THEME.heading.width(heading) + THEME.body.width(&result) + 4 <= room {
            frame.text(heading, corner, THEME.heading, Colour::YELLOW);
            frame.text_right(&result, corner.offset(room, 0), THEME.body, THEME.light);
        } else {
            frame.text_fitted_in(&result, FOOT.offset(0, -1), THEME.body, Colour::YELLOW);
        }
    }

    fn draw_foot(&self, frame: &mut Frame, ctx: &Context) {
        let size = self.bricks.size;
        // The strip has no room for descenders.
        let advice = self.foot_advice(ctx).join("    ").to_uppercase();
        let title = pictures::title(&self.picture.name, ctx);
        let title = format!("{}x{}  {}", size.rows, size.columns, title.to_uppercase());
        let (room, y) = (FOOT.width - 16, FOOT.y + 1);
        let font =
            THEME.body.fitting(&advice, room - THEME.body.width(&title).min(TITLE_WIDTH) - 1);
        let title = THEME.body.shortened(&title, room - font.width(&advice));
        let right = Point::new(FOOT.right() - 4 - font.width(&advice), y);
        let right = right.offset(0, THEME.body.height() - font.height());
        for (text, at, font, ink) in
            [(&*title, Point::new(4, y), THEME.body, THEME.ink), (&advice, right, font, THEME.link)]
        {
            // Accents stand above the strip, over the picture.
            frame.edge_of_text(text, at, font, THEME.face);
            frame.text(text, at, font, ink);
        }
    }

    /// The keys that are of most use now.
    fn foot_advice(&self, ctx: &Context) -> Vec<String> {
        let is_whole = self.game().status() == Status::Whole;
        let key = |action| ctx.key_label(action);
        let menu = || tr!("foot, short" => "{key}: menu", key = key(desk::MENU));
        let numbers = |action| tr!("foot, short" => "{key}: numbers", key = key(action));
        let peek = || tr!("foot, short" => "{key}: peek", key = key(PEEK));
        match &self.victory {
            Some(victory) => {
                let par = victory.par.map(|par| tr!("foot, short" => "Par {par}", par));
                let again = tr!("foot, short" => "{key}: again", key = shuffle_key(ctx));
                par.into_iter().chain([again]).collect()
            }
            None if self.is_solving => vec![tr!("foot, short" => "Any key stops").to_owned()],
            None if ctx.uses_pad() && is_whole => vec![menu()],
            None if ctx.uses_pad() => vec![numbers(START), peek(), menu()],
            None if is_whole && self.present_file(ctx).is_some() => vec![
                tr!("foot, short" => "{key}: frame it", key = key(FRAME)),
                tr!("foot, short: another picture" => "{key}: another", key = key(LOAD)),
            ],
            None if is_whole => {
                vec![tr!("foot, short" => "{key}: your own picture", key = key(LOAD))]
            }
            None => {
                let hint = tr!("foot, short" => "{key}: hint", key = key(desk::HINT));
                vec![numbers(NUMBERS), peek(), hint]
            }
        }
    }
}

fn draw_progress(frame: &mut Frame, loading: &Loading, ctx: &Context) {
    THEME.window(frame, PROGRESS, tr!("Loading"));
    let line = Rect { y: PROGRESS_BAR.y - 13, height: 10, ..PROGRESS_BAR };
    frame.text_centred(&pictures::title(&loading.source.name(), ctx), line, THEME.body, THEME.ink);
    THEME.well(frame, PROGRESS_BAR);
    let track = PROGRESS_BAR.inset(2);
    let width = track.width * i32::from(loading.progress.percent()) / 100;
    frame.fill(Rect { width, ..track }, THEME.accent);
    let press = if CANCEL.contains(ctx.pointer()) { Press::Hovered } else { Press::Idle };
    THEME.button(frame, CANCEL, tr!("Cancel"), press);
}
