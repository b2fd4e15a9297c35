//! Draws the game.

mod board;
mod panel;

pub(super) use self::board::BoardView;
pub(super) use self::panel::PanelView;
use super::art::Pointer;
use super::coach::{Move, Reason};
use super::layout::{Area, HIDER, SEEKER};
use super::rules::{BlackBox, Ray, Status};
use super::settings::SOLVE;
use super::settings::{Finish, shown_name};
use super::{MacBox, THEME};
use crate::cartridge::Context;
use crate::desk::{Puzzle, confetti};
use crate::geometry::{Point, Rect};
use crate::input::Device;
use crate::language::tr;
use crate::ui::Cursor;
use crate::video::{Frame, SCREEN};

const TICKS_PER_JUDGED_ROW: i32 = 2;

pub(super) fn draw_window(frame: &mut Frame, view: &BoardView) {
    THEME.window(frame, view.board.window(), "MacBox");
    view.draw(frame);
}

impl MacBox {
    pub(super) fn draw_screen(&self, frame: &mut Frame, ctx: &Context) {
        self.backdrop.draw(frame, ctx);
        draw_window(frame, &self.board_view(ctx));
        self.desk.cursor.draw(frame, self.grid());
        let is_advised = self.advice().is_some_and(|advice| advice.action == Move::Solve);
        let lit = if is_advised { Some(Area::Bulb) } else { self.pointed_area(ctx) };
        let remark = self.remark();
        PanelView { game: self.game(), art: &self.art, lit, held: self.held, remark }
            .draw(frame, ctx);
        if let Some(age) = self.desk.celebration().filter(|_| self.is_won()) {
            confetti(frame, self.board().bounds().centre(), age);
        }
        frame.notice_room = Some(HIDER.union(SEEKER));
        if let Some(window) = &self.help_window {
            window.draw(frame, &self.help_note(ctx));
        }
        if let Some(pointer) = self.pointer_shape(ctx) {
            frame.sprite_centred(self.art.pointer(pointer), Rect::at(ctx.pointer(), 1, 1));
            frame.hide_system_pointer();
        }
    }

    fn board_view(&self, ctx: &Context) -> BoardView<'_> {
        let game = self.game();
        let at_rest = BoardView::new(game, &self.art, self.board(), Finish::chosen(ctx));
        let pointed_at = self.desk.cursor.cell().filter(|_| !self.desk.is_covered());
        let contradicted = self.contradicted_ray();
        let trail = match contradicted {
            Some(ray) => BlackBox { stones: game.marks(), ..*game.hidden() }.path(ray.entry),
            None => self.trail(pointed_at, ctx),
        };
        BoardView {
            shows_stones: at_rest.shows_stones || self.aids_on(ctx).hidden,
            pointed_at,
            lit: self.lit(),
            trails: if self.flight.is_some() { Vec::new() } else { vec![trail] },
            flight: self.flight.as_ref(),
            judged_rows: self.desk.celebration().map_or(i32::MAX, |age| age / TICKS_PER_JUDGED_ROW),
            ..at_rest
        }
    }

    /// The ray that the hint on the screen speaks of, from the end that the coach traced.
    fn contradicted_ray(&self) -> Option<Ray> {
        match self.advice()?.reason {
            Reason::Contradicts { ray, .. } => Some(ray),
            _ => None,
        }
    }

    /// Where paths are shown: that of the ray pointed at, or else of the latest.
    fn trail(&self, pointed_at: Option<Point>, ctx: &Context) -> Vec<Point> {
        let game = self.game();
        let pointed = pointed_at.and_then(|cell| game.ray_at(game.size().port_at(cell)?));
        let shown_from = if self.aids_on(ctx).path { 0 } else { game.shots() };
        let ray = pointed.or_else(|| game.rays().skip(shown_from).last());
        let ray = ray.filter(|_| self.shows_paths(ctx));
        ray.map(|ray| game.hidden().path(ray.entry)).unwrap_or_default()
    }

    /// What the pointer is on, unless a window is in the way.
    pub(super) fn pointed_area(&self, ctx: &Context) -> Option<Area> {
        let at = ctx.pointer();
        let is_taken = self.help_window.as_ref().is_some_and(|window| window.has_pointer(at));
        (SCREEN.contains(at) && !is_taken && !self.desk.is_covered())
            .then(|| self.board().area_at(at))
    }

    /// `None` is the system's arrow.
    fn pointer_shape(&self, ctx: &Context) -> Option<Pointer> {
        let status = self.game().status();
        match self.pointed_area(ctx) {
            Some(Area::Port(port)) if status != Status::Hiding => {
                Some(Pointer::Shoot(port.inward()))
            }
            Some(Area::Square(_)) if status != Status::Solved => Some(Pointer::Cross),
            Some(area) => self.command_of(area).map(|_| Pointer::Hand),
            None if self.desk.is_covered() => None,
            None => self.help_window.as_ref()?.pointer_shape(ctx.pointer()),
        }
    }

    fn remark(&self) -> String {
        let game = self.game();
        match (game.status(), self.par()) {
            (Status::Solved, Some(Some(par))) => {
                tr!("Shots {shots}, par {par}", shots = game.shots(), par)
            }
            (Status::Solved, Some(None)) => {
                tr!("panel, 25 letters" => "Too hard for par").to_owned()
            }
            (Status::Playing, Some(Some(par))) => {
                tr!("Par is {n} shot" | "Par is {n} shots", n = par)
            }
            (Status::Playing, _) if !game.is_under_way() => {
                tr!("panel, 25 letters" => "New here? See Help.").to_owned()
            }
            _ => String::new(),
        }
    }

    /// What to do next, or how it went, for the menu bar.
    pub(super) fn prompt(&self, ctx: &Context) -> String {
        let game = self.game();
        let (count, placed) = (game.stone_count(), game.placed().len());
        let [press, solve] = [Cursor::LEFT_BUTTON, SOLVE].map(|action| ctx.key_label(action));
        let by_device = |mouse: &str, keys: String| {
            if ctx.hands.device == Device::Mouse { mouse.to_owned() } else { keys }
        };
        match (game.status(), game.verdict()) {
            (_, Some(verdict)) if verdict.is_perfect() => {
                tr!("menu bar, short" => "You found them all!").to_owned()
            }
            (_, Some(verdict)) => [
                tr!("marks, short" => "{n} right" | "{n} right", n = verdict.right.len()),
                tr!("marks, short" => "{n} wrong" | "{n} wrong", n = verdict.wrong.len()),
                tr!("stones, short" => "{n} missed" | "{n} missed", n = verdict.missed.len()),
            ]
            .join(", "),
            (Status::Hiding, _) if placed == 0 => {
                let name = shown_name(game.seeker(), ctx);
                tr!("menu bar, short" => "Look away, {name}!", name)
            }
            _ if placed > count => {
                tr!("stones, short" => "{n} too many" | "{n} too many", n = placed - count)
            }
            (Status::Hiding, _) if placed == count => by_device(
                tr!("menu bar, short" => "Now click Hide"),
                tr!("menu bar, short" => "{key} hides them", key = solve),
            ),
            (Status::Hiding, _) => tr!(
                "menu bar, short" => "{placed} of {n} stone placed" | "{placed} of {n} stones placed",
                n = count,
                placed,
            ),
            _ if game.shots() == 0 => by_device(
                tr!("menu bar, short" => "Click the border to shoot"),
                tr!("menu bar, short" => "{key} on the border shoots", key = press),
            ),
            _ if placed == 0 => by_device(
                tr!("menu bar, short" => "Click a square to mark it"),
                tr!("menu bar, short" => "{key} marks a square", key = press),
            ),
            _ if placed == count => by_device(
                tr!("menu bar, short" => "Sure? Click the light bulb"),
                tr!("menu bar, short" => "Sure? {key} solves", key = solve),
            ),
            _ => tr!(
                "menu bar, short" => "{marked} of {n} stone marked" | "{marked} of {n} stones marked",
                n = count,
                marked = placed,
            ),
        }
    }
}
