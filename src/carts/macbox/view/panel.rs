//! Draws the icon panel: players, stones, shots and score, with the bulb and the trash below.

use super::super::THEME;
use super::super::art::{Art, Counter, ICON_SIDE, Icon};
use super::super::layout::{Area, BULB, HIDER, PANEL, SCORE, SEEKER, SHOTS, STONES, TRASH};
use super::super::rules::{Aids, Game, Player, Status};
use super::super::settings::{portrait_of, shown_name};
use crate::cartridge::Context;
use crate::geometry::{Point, Rect};
use crate::language::tr;
use crate::video::{Colour, Font, Frame};

const COUNTER_PITCH: i32 = 10;
const COUNTER_SLOTS: usize = 12;
const BUNDLE: i32 = 5;
const BUNDLE_PITCH: i32 = 12;
const STICK_HEIGHT: i32 = 9;
/// The room under an icon.
const LABEL_WIDTH: i32 = 57;

pub(crate) struct PanelView<'a> {
    pub(crate) game: &'a Game,
    pub(crate) art: &'a Art,
    /// The icon that is pointed at, or that a hint points to.
    pub(crate) lit: Option<Area>,
    pub(crate) held: Option<Area>,
    /// A few words under the score.
    pub(crate) remark: String,
}

impl PanelView<'_> {
    pub(crate) fn draw(&self, frame: &mut Frame, ctx: &Context) {
        THEME.panel(frame, PANEL);
        self.draw_player(
            frame,
            HIDER,
            tr!("over the player who does so" => "HIDES"),
            self.game.hider(),
            ctx,
        );
        self.draw_player(
            frame,
            SEEKER,
            tr!("over the player who does so" => "SEEKS"),
            Some(self.game.seeker()),
            ctx,
        );
        for well in [STONES, SHOTS] {
            frame.fill(well, Colour::LIGHT_GREY);
            frame.bevel(well, Colour::DARK_GREY, Colour::LIGHT_GREY);
        }
        self.draw_stones(frame);
        self.draw_shots(frame);
        match self.game.aids_used() {
            Aids { path: false, hidden: false } => self.draw_score(frame),
            Aids { path: true, hidden: false } => self.draw_no_score(frame, Icon::PathShown),
            Aids { path: false, hidden: true } => self.draw_no_score(frame, Icon::HiddenShown),
            Aids { path: true, hidden: true } => self.draw_no_score(frame, Icon::BothShown),
        }
        self.draw_icons(frame);
    }

    fn draw_player(
        &self,
        frame: &mut Frame,
        area: Rect,
        role: &str,
        player: Option<Player>,
        ctx: &Context,
    ) {
        let (picture, name) = match player {
            Some(player) => {
                (self.art.portrait(ctx.get(&portrait_of(player))), shown_name(player, ctx))
            }
            None => (self.art.icon(Icon::Computer), tr!("Computer").to_owned()),
        };
        frame.text_fitted_in(role, Rect { height: 8, ..area }, Font::Tiny, THEME.shadow);
        let mount = area.centred(ICON_SIDE + 2, ICON_SIDE + 2).offset(0, -1);
        frame.outline(mount, THEME.ink);
        frame.sprite_centred(picture, mount);
        let name = THEME.body.shortened(&name, area.width - 2);
        let plate = Rect { y: mount.bottom() + 1, height: 9, ..area };
        frame.text_centred(&name, plate, THEME.body, THEME.ink);
    }

    fn draw_stones(&self, frame: &mut Frame) {
        let (count, placed) = (self.game.stone_count(), self.game.placed().len());
        let excess = placed.saturating_sub(count);
        let is_crowded = count + excess > COUNTER_SLOTS;
        let mut at = STONES.corner().offset(3, 3);
        for slot in 0..count + if is_crowded { 1 } else { excess } {
            let counter = match slot {
                _ if slot >= count => Counter::TooMany,
                _ if slot < placed => Counter::Marked,
                _ => Counter::Unmarked,
            };
            frame.sprite(self.art.counter(counter), at);
            at.x += COUNTER_PITCH;
        }
        if is_crowded {
            frame.text(&excess.to_string(), at.offset(0, 1), THEME.body, THEME.ink);
        }
    }

    fn draw_shots(&self, frame: &mut Frame) {
        for shot in 0..self.game.shots() as i32 {
            let bundle = SHOTS.corner().offset(4 + shot / BUNDLE * BUNDLE_PITCH, 3);
            let (from, to) = match shot % BUNDLE {
                4 => (Point::new(-1, STICK_HEIGHT - 2), Point::new(7, 1)),
                stick => (Point::new(2 * stick, 0), Point::new(2 * stick, STICK_HEIGHT - 1)),
            };
            frame.line(bundle + from, bundle + to, Colour::RED);
        }
    }

    fn draw_score(&self, frame: &mut Frame) {
        let score = self.game.score();
        let figures = [
            (tr!("panel, 7 letters" => "SCORE"), score.map(|score| score.points)),
            (tr!("panel, 7 letters" => "MAX"), Some(self.game.maximum())),
            (tr!("panel, 7 letters" => "PERCENT"), score.map(|score| score.percent)),
        ];
        let width = SCORE.width / 3;
        let widest = figures.iter().map(|figure| figure.0).max_by_key(|&it| THEME.body.width(it));
        let font = THEME.body.fitting(widest.unwrap_or_default(), width - 2);
        for (column, (heading, figure)) in (0..).zip(figures) {
            let area = Rect::new(SCORE.x + column * width, SCORE.y + 1, width, 9);
            frame.text_centred(heading, area, font, THEME.ink);
            let figure = figure.map_or_else(|| "-".to_owned(), |figure| figure.to_string());
            frame.text_centred(&figure, area.offset(0, 11), Font::Big, THEME.link);
        }
        let foot = Rect { y: SCORE.bottom() - 9, height: 9, ..SCORE };
        frame.text_fitted_in(&self.remark, foot, THEME.body, THEME.shadow);
    }

    fn draw_no_score(&self, frame: &mut Frame, reason: Icon) {
        let at = SCORE.corner().offset(-1, 1);
        frame.sprite(self.art.icon(Icon::NoScore), at);
        frame.sprite(self.art.icon(reason), at.offset(ICON_SIDE - 1, 0));
        let words = Rect::new(at.x + 2 * ICON_SIDE, at.y + 2, SCORE.width - 2 * ICON_SIDE - 2, 20);
        let heading = tr!("panel, 11 letters" => "NO SCORE");
        frame.text_fitted(heading, words.corner(), words.width, THEME.heading, THEME.alert);
        let remark = self.remark.replace(", ", ",\n");
        let fits = THEME.body.wrap(&remark, words.width).len() <= 2;
        let font = if fits { THEME.body } else { Font::Tiny };
        frame.text_wrapped(&remark, words.offset(0, 11), font, THEME.shadow);
    }

    fn draw_icons(&self, frame: &mut Frame) {
        let (bulb, label) = match self.game.status() {
            Status::Hiding => (Icon::Hide, tr!("under an icon, 11 letters" => "Hide")),
            Status::Playing if self.lit != Some(Area::Bulb) => {
                (Icon::Bulb, tr!("under an icon, 11 letters" => "Solve"))
            }
            Status::Playing | Status::Solved => {
                (Icon::LitBulb, tr!("under an icon, 11 letters" => "Solve"))
            }
        };
        let trash = if self.lit == Some(Area::Trash) { Icon::OpenTrash } else { Icon::Trash };
        for (area, place, icon, label) in [
            (Area::Bulb, BULB, bulb, label),
            (Area::Trash, TRASH, trash, tr!("under an icon, 11 letters" => "Trash")),
        ] {
            let is_lit = self.lit == Some(area);
            let sunk = i32::from(is_lit && self.held == Some(area));
            let picture = Rect { height: ICON_SIDE, ..place }.offset(sunk, sunk);
            frame.sprite_centred(self.art.icon(icon), picture);
            let tag = Rect { y: place.bottom() - 11, height: 11, ..place };
            let font = THEME.body.fitting(label, LABEL_WIDTH);
            let tag = tag.centred(font.width(label) + 5, tag.height);
            let (ground, ink) =
                if is_lit { (THEME.ink, THEME.face) } else { (THEME.face, THEME.ink) };
            frame.fill(tag, ground);
            frame.text_centred(label, tag, font, ink);
            frame.targets.offer(label, place);
        }
    }
}
