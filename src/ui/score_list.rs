//! The rows of a top ten, from which a game can be chosen to watch.

use super::Theme;
use super::paint::arrowhead;
use crate::calendar::Stamp;
use crate::cartridge::{
    Column, Context, Ranking, Request, Score, ScoreBook, TICKS_PER_SECOND, shown_name,
};
use crate::geometry::{Direction, Point, Rect};
use crate::input::{Button, Event, Key};
use crate::language::{in_english, tr, translated};
use crate::video::{Colour, Font, Frame};

const ROW_HEIGHT: i32 = 11;
/// The figures after the score, and the date.
const SMALL: Font = Font::Small;
const ARROW_WIDTH: i32 = 8;
const GAP: i32 = 5;

/// A number of ticks as `m:ss`.
pub(crate) fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn detail_width(column: &Column, heading_font: Font) -> i32 {
    heading_font.width(translated(column.heading)).max(SMALL.width("000")) + GAP
}

pub(crate) struct ScoreList {
    theme: &'static Theme,
    ranking: Ranking,
    entries: Vec<Score>,
    /// For each entry, when its game ended, if its replay is there.
    replays: Vec<Option<Stamp>>,
    utc_offset_seconds: i32,
    selected: Option<usize>,
}

/// Where a row's parts end, from left to right.
struct Columns {
    name: Rect,
    score: i32,
    details: Vec<i32>,
    date: i32,
}

impl ScoreList {
    /// The headings and ten rows.
    pub(crate) const HEIGHT: i32 = (ScoreBook::PLACES as i32 + 1) * ROW_HEIGHT + 2;

    pub(crate) fn new(theme: &'static Theme, ranking: Ranking, ctx: &mut Context) -> Self {
        let (entries, kept) = (ctx.top_ten(&ranking), ctx.session.kept_replays(&ctx.store));
        let replays = entries.iter().map(|entry| entry.replay.filter(|ended| kept.contains(ended)));
        Self {
            theme,
            ranking,
            replays: replays.collect(),
            entries,
            utc_offset_seconds: ctx.platform.system.utc_offset_seconds(),
            selected: None,
        }
    }

    /// How much wider its headings are than in English.
    pub(super) fn growth(ranking: &Ranking) -> i32 {
        let width =
            || ranking.details.iter().map(|column| detail_width(column, Font::Bold)).sum::<i32>();
        (width() - in_english(width)).max(0)
    }

    /// Long headings must not take the names' room.
    fn heading_font(&self) -> Font {
        if Self::growth(&self.ranking) > GAP { SMALL } else { Font::Bold }
    }

    fn row(area: Rect, place: usize) -> Rect {
        Rect::new(area.x, area.y + 2 + (place as i32 + 1) * ROW_HEIGHT, area.width, ROW_HEIGHT)
    }

    fn columns(&self, row: Rect) -> Columns {
        let date = row.right() - ARROW_WIDTH;
        let mut end = date - SMALL.width("0000-00-00") - GAP;
        let mut details = Vec::new();
        for column in self.ranking.details.iter().rev() {
            details.insert(0, end);
            end -= detail_width(column, self.heading_font());
        }
        let start = row.x + self.theme.body.width("10.") + GAP;
        let width = end - self.theme.body.width("0000000") - 2 - start;
        Columns { name: Rect { x: start, width, ..row }, score: end, details, date }
    }

    /// Where the name of the entry of that stamp is.
    pub(super) fn name_area(&self, area: Rect, stamp: Stamp) -> Option<Rect> {
        let place = self.entries.iter().position(|entry| entry.stamp == stamp)?;
        Some(self.columns(Self::row(area, place)).name)
    }

    fn watchable(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.replays.len()).filter(|&place| self.replays[place].is_some())
    }

    /// Returns whether the event was the list's. Enter is only once an entry has been chosen.
    pub(crate) fn event(&mut self, event: Event, area: Rect, ctx: &mut Context) -> bool {
        let before = self.selected;
        let watched = match event {
            Event::Press(click) if click.button == Button::Left => {
                self.watchable().find(|&place| Self::row(area, place).contains(click.at))
            }
            Event::KeyDown(press) if press.key == Key::Enter && !press.repeat => before,
            Event::KeyDown(press) if self.watchable().next().is_some() => {
                let next = match press.key.direction() {
                    Some(Direction::Down) => self.watchable().find(|&place| Some(place) > before),
                    Some(Direction::Up) => {
                        self.watchable().rfind(|&place| before.is_none_or(|from| place < from))
                    }
                    _ => None,
                };
                self.selected = next;
                return next.is_some();
            }
            _ => None,
        };
        if let Some(place) = watched {
            ctx.request(Request::Watch(self.replays[place]));
        }
        watched.is_some()
    }

    /// Draws the list, with the entry of that stamp lit.
    pub(crate) fn draw(&self, frame: &mut Frame, area: Rect, fresh: Option<Stamp>, pointer: Point) {
        let theme = self.theme;
        let is_fresh = |place: usize| self.entries.get(place).map(|entry| entry.stamp) == fresh;
        let is_lit =
            |place| self.selected.map_or(fresh.is_some() && is_fresh(place), |row| row == place);
        let ink = |place: usize| match self.replays.get(place) {
            None => theme.dim,
            _ if is_lit(place) => theme.on_accent,
            Some(Some(_)) if Self::row(area, place).contains(pointer) => theme.link,
            Some(_) => theme.ink,
        };
        let top = Rect { height: ROW_HEIGHT, ..area };
        self.draw_main(
            frame,
            top,
            ["", tr!("column of scores" => "Name"), translated(self.ranking.score.heading)],
            theme.heading,
            theme.link,
        );
        let headings =
            self.ranking.details.iter().map(|column| translated(column.heading).to_owned());
        self.draw_details(frame, top, headings, self.heading_font(), theme.link);
        frame.fill(Rect::new(area.x, area.y + ROW_HEIGHT, area.width, 1), theme.edge());
        for place in 0..ScoreBook::PLACES {
            let (row, number) = (Self::row(area, place), format!("{}.", place + 1));
            let Some(entry) = self.entries.get(place) else {
                self.draw_main(frame, row, [&number, "", "-"], theme.body, ink(place));
                continue;
            };
            if is_lit(place) {
                frame.fill(row, theme.accent);
            }
            let score = (self.ranking.score.show)(entry.score);
            self.draw_main(
                frame,
                row,
                [&number, shown_name(&entry.name), &score],
                theme.body,
                ink(place),
            );
            let details = self.ranking.details.iter().zip(&entry.details);
            let details = details.map(|(column, &figure)| (column.show)(figure));
            self.draw_details(frame, row, details, SMALL, ink(place));
        }
        frame.text_right(
            tr!("column of scores" => "Date"),
            Point::new(self.columns(top).date, top.y + 2),
            self.heading_font(),
            theme.link,
        );
        for (place, entry) in self.entries.iter().enumerate() {
            let (row, date) = (Self::row(area, place), entry.stamp.date(self.utc_offset_seconds));
            frame.text_right(
                &date.to_string(),
                Point::new(self.columns(row).date, row.y + 2),
                SMALL,
                ink(place),
            );
            if self.replays[place].is_some() {
                arrowhead(
                    frame,
                    Point::new(row.right() - 3, row.y + 5),
                    Direction::Right,
                    ink(place),
                );
            }
        }
    }

    fn draw_main(&self, frame: &mut Frame, row: Rect, texts: [&str; 3], font: Font, ink: Colour) {
        let ([place, name, score], columns, y) = (texts, self.columns(row), row.y + 2);
        frame.text_right(place, Point::new(columns.name.x - GAP, y), font, ink);
        frame.text_squeezed(name, Point::new(columns.name.x, y), columns.name.width, font, ink);
        let room = columns.score - columns.name.x - font.width(name).min(columns.name.width) - 2;
        let font = font.fitting(score, room);
        frame.text_right(score, Point::new(columns.score, y), font, ink);
    }

    fn draw_details(
        &self,
        frame: &mut Frame,
        row: Rect,
        texts: impl Iterator<Item = String>,
        font: Font,
        ink: Colour,
    ) {
        for (text, end) in texts.zip(self.columns(row).details) {
            frame.text_right(&text, Point::new(end, row.y + 2), font, ink);
        }
    }
}
