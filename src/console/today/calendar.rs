//! A month of the diary.

use chrono::{Datelike, Months, NaiveDate};

use crate::cartridge::Diary;
use crate::geometry::{Grid, Point, Rect};
use crate::language::{Phrase, phrase, tr};
use crate::ui::Theme;
use crate::video::{Font, Frame};

const THEME: &Theme = Theme::CONSOLE;
const DAY_WIDTH: i32 = 18;
const DAY_HEIGHT: i32 = 14;
const HEAD_HEIGHT: i32 = 21;
pub(super) const WIDTH: i32 = 7 * DAY_WIDTH;
pub(super) const HEIGHT: i32 = HEAD_HEIGHT + 6 * DAY_HEIGHT;

const WEEKDAYS: [Phrase; 7] = [
    phrase!("weekday, 3 capitals at most" => "MO"),
    phrase!("weekday, 3 capitals at most" => "TU"),
    phrase!("weekday, 3 capitals at most" => "WE"),
    phrase!("weekday, 3 capitals at most" => "TH"),
    phrase!("weekday, 3 capitals at most" => "FR"),
    phrase!("weekday, 3 capitals at most" => "SA"),
    phrase!("weekday, 3 capitals at most" => "SU"),
];
const MONTHS: [Phrase; 12] = [
    phrase!("a calendar's heading" => "January"),
    phrase!("a calendar's heading" => "February"),
    phrase!("a calendar's heading" => "March"),
    phrase!("a calendar's heading" => "April"),
    phrase!("a calendar's heading" => "May"),
    phrase!("a calendar's heading" => "June"),
    phrase!("a calendar's heading" => "July"),
    phrase!("a calendar's heading" => "August"),
    phrase!("a calendar's heading" => "September"),
    phrase!("a calendar's heading" => "October"),
    phrase!("a calendar's heading" => "November"),
    phrase!("a calendar's heading" => "December"),
];

pub(super) struct Calendar {
    pub(super) area: Rect,
    pub(super) chosen: NaiveDate,
    pub(super) today: NaiveDate,
}

impl Calendar {
    fn grid(&self) -> Grid {
        let (x, y) = (self.area.x, self.area.y + HEAD_HEIGHT);
        Grid { x, y, cell_width: DAY_WIDTH, cell_height: DAY_HEIGHT }
    }

    /// The days of the chosen one's month, each with its place.
    fn days(&self) -> impl Iterator<Item = (NaiveDate, Rect)> {
        let first = self.chosen.with_day(1).unwrap_or(self.chosen);
        let places = (first.weekday().num_days_from_monday() as i32..)
            .map(|place| self.grid().rect(Point::new(place % 7, place / 7)));
        first.iter_days().take_while(move |day| day.month() == first.month()).zip(places)
    }

    /// The arrows beside the month's name, each with where it leads.
    pub(super) fn arrows(&self) -> [(&'static str, Rect, Option<NaiveDate>); 2] {
        let left = Rect { width: DAY_WIDTH, height: 12, ..self.area };
        [
            ("<", left, self.chosen.checked_sub_months(Months::new(1))),
            (
                ">",
                left.offset(WIDTH - DAY_WIDTH, 0),
                self.chosen.checked_add_months(Months::new(1)),
            ),
        ]
    }

    pub(super) fn date_at(&self, at: Point) -> Option<NaiveDate> {
        let arrow = self.arrows().into_iter().find(|(_, area, _)| area.contains(at));
        let day = || self.days().find(|(_, area)| area.contains(at)).map(|(day, _)| day);
        arrow.and_then(|(.., date)| date).or_else(day)
    }

    pub(super) fn draw(&self, frame: &mut Frame, diary: &Diary, pointer: Point) {
        let (month, year) = (MONTHS[self.chosen.month0() as usize], self.chosen.year());
        let heading = tr!("a calendar's heading" => "{month} {year}", month, year);
        let room = Rect::new(self.area.x + DAY_WIDTH, self.area.y, WIDTH - 2 * DAY_WIDTH, 12);
        frame.text_fitted_in(&heading, room, THEME.heading, THEME.ink);
        for (arrow, area, _) in self.arrows() {
            let ink = if area.contains(pointer) { THEME.link } else { THEME.accent };
            frame.text_centred(arrow, area, THEME.heading, ink);
            frame.targets.offer(arrow, area);
        }
        for (column, name) in (0..).zip(WEEKDAYS) {
            let area = self.grid().rect(Point::new(column, -1));
            frame.text_centred(name.text(), area.offset(0, 3), Font::Tiny, THEME.accent);
        }
        for (day, area) in self.days() {
            self.draw_day(frame, diary, day, area);
        }
    }

    /// A day of a streak is filled in, and any day has a pip for each game done.
    fn draw_day(&self, frame: &mut Frame, diary: &Diary, day: NaiveDate, area: Rect) {
        let (ground, ink) = match (diary.is_in_a_streak(day), day <= self.today) {
            (true, _) => (THEME.accent, THEME.on_accent),
            (false, true) => (THEME.paper, THEME.ink),
            (false, false) => (THEME.face, THEME.dim),
        };
        let tile = Rect { width: DAY_WIDTH - 1, height: DAY_HEIGHT - 1, ..area };
        frame.fill(tile, ground);
        let font = if day == self.today { THEME.heading } else { THEME.body };
        frame.text_centred(&day.day().to_string(), Rect { height: 9, ..tile }, font, ink);
        let done = diary.games_done(day) as i32;
        let pips = Rect { y: tile.y + 10, ..tile.centred(3 * done - 1, 2) };
        (0..done).for_each(|pip| frame.fill(Rect { width: 2, ..pips.offset(3 * pip, 0) }, ink));
        if day == self.chosen {
            frame.outline(tile.inset(-1), THEME.link);
        }
    }
}
