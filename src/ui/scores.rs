//! The top-ten table, with name entry.

use super::{Field, Form, Modal, Reply, Role, Theme};
use crate::cartridge::settings::PLAYER_NAME;
use crate::cartridge::{Context, Order, Score, ScoreBook, TICKS_PER_SECOND};
use crate::geometry::{Point, Rect};
use crate::input::{Event, Key};
use crate::video::{Font, Frame};

pub(crate) const LONGEST_NAME: usize = 12;
const NO_NAME: &str = "Player";
const ROW_HEIGHT: i32 = 11;

#[derive(Clone, Copy)]
pub(crate) struct Column {
    pub(crate) heading: &'static str,
    pub(crate) show: fn(u32) -> String,
}

impl Column {
    pub(crate) const fn count(heading: &'static str) -> Self {
        Self { heading, show: |count| count.to_string() }
    }
}

/// A number of ticks as `m:ss`.
pub(crate) fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// One list of the score book, and how to show it.
#[derive(Clone)]
pub(crate) struct Ranking {
    /// The list's name in the score file.
    pub(crate) key: String,
    pub(crate) title: String,
    pub(crate) order: Order,
    pub(crate) score: Column,
    pub(crate) detail: Option<Column>,
}

impl Ranking {
    /// The height of a table: its headings and ten rows.
    pub(crate) const HEIGHT: i32 = (ScoreBook::PLACES as i32 + 1) * ROW_HEIGHT + 2;

    fn row(area: Rect, place: usize) -> Rect {
        Rect::new(area.x, area.y + 2 + (place as i32 + 1) * ROW_HEIGHT, area.width, ROW_HEIGHT)
    }

    /// Where the name goes in a row, and where its two figures end.
    fn columns(&self, theme: &Theme, row: Rect) -> (Rect, i32, i32) {
        let figure_width = theme.body.width("0000000") + 6;
        let detail_end = row.right() - 3;
        let score_end = detail_end - if self.detail.is_some() { figure_width } else { 0 };
        let name_start = row.x + theme.body.width("10.") + 6;
        (
            Rect::new(name_start, row.y, score_end - figure_width - name_start, row.height),
            score_end,
            detail_end,
        )
    }

    /// Draws the list, with the entry of that stamp lit.
    pub(crate) fn draw(
        &self,
        frame: &mut Frame,
        theme: &Theme,
        area: Rect,
        book: &ScoreBook,
        lit: Option<u64>,
    ) {
        let write = |frame: &mut Frame,
                     row: Rect,
                     [place, name, score, detail]: [&str; 4],
                     font: Font,
                     ink| {
            let ((name_area, score_end, detail_end), y) = (self.columns(theme, row), row.y + 2);
            frame.text_right(place, Point::new(name_area.x - 5, y), font, ink);
            frame.text(
                &font.shortened(name, name_area.width),
                Point::new(name_area.x, y),
                font,
                ink,
            );
            frame.text_right(score, Point::new(score_end, y), font, ink);
            frame.text_right(detail, Point::new(detail_end, y), font, ink);
        };
        let headings =
            ["", "Name", self.score.heading, self.detail.map_or("", |detail| detail.heading)];
        write(frame, Rect { height: ROW_HEIGHT, ..area }, headings, theme.heading, theme.link);
        frame.fill(Rect::new(area.x, area.y + ROW_HEIGHT, area.width, 1), theme.edge());
        for place in 0..ScoreBook::PLACES {
            let (row, number) = (Self::row(area, place), format!("{}.", place + 1));
            let Some(entry) = book.list(&self.key).get(place) else {
                write(frame, row, [&number, "", "-", ""], theme.body, theme.dim);
                continue;
            };
            let ink = if lit == Some(entry.stamp) {
                frame.fill(row, theme.accent);
                theme.on_accent
            } else {
                theme.ink
            };
            let detail = self.detail.map(|detail| (detail.show)(entry.detail)).unwrap_or_default();
            write(
                frame,
                row,
                [&number, &entry.name, &(self.score.show)(entry.score), &detail],
                theme.body,
                ink,
            );
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Id {
    List,
    Table,
    Ok,
}

/// A window on some of the score book's lists. It answers when it is closed.
pub(crate) struct ScoreTable {
    theme: &'static Theme,
    rankings: Vec<Ranking>,
    book: ScoreBook,
    form: Form<Id>,
    /// The stamp of the entry just made.
    fresh: Option<u64>,
    naming: Option<Field>,
}

impl ScoreTable {
    /// The help topic that F1 opens, if the ROM has it.
    pub(crate) const TOPIC: &str = "High Scores";

    /// Opens on `rankings[shown]`, with a pop-up for the others.
    pub(crate) fn new(
        theme: &'static Theme,
        rankings: Vec<Ranking>,
        shown: usize,
        ctx: &mut Context,
    ) -> Self {
        let titles: Vec<&str> = rankings.iter().map(|ranking| &*ranking.title).collect();
        let form = match titles[..] {
            [only] => Form::new(theme, only),
            _ => Form::new(theme, "High Scores").popup(Id::List, "List", &titles, shown),
        };
        let width = if theme.body == Font::Big { 272 } else { 220 };
        let form = form.canvas(Id::Table, width, Ranking::HEIGHT, |_, _, _| {}).button(
            Id::Ok,
            "OK",
            Role::Default,
        );
        Self { theme, rankings, book: ctx.scores(), form, fresh: None, naming: None }
    }

    /// Enters a ranked game's score and detail in each list, and if it makes any top ten, opens
    /// there to ask for a name. The entry is saved first, so quitting now loses nothing.
    pub(crate) fn enter(
        theme: &'static Theme,
        results: Vec<(Ranking, u32, u32)>,
        ctx: &mut Context,
    ) -> Option<Self> {
        if !ctx.may_score() {
            return None;
        }
        let (stamp, name) = (ctx.stamp(), name_or_none(&ctx.get(&PLAYER_NAME)));
        let places: Vec<_> = ctx.update_scores(|book| {
            let add = |&(ref ranking, score, detail): &(Ranking, _, _)| {
                book.add(
                    &ranking.key,
                    ranking.order,
                    Score { name: name.clone(), score, detail, stamp },
                )
            };
            results.iter().map(add).collect()
        });
        let shown = places.iter().position(Option::is_some)?;
        let table = Self::new(
            theme,
            results.into_iter().map(|(ranking, ..)| ranking).collect(),
            shown,
            ctx,
        );
        Some(Self { fresh: Some(stamp), naming: Some(Field::new(&name, LONGEST_NAME)), ..table })
    }

    /// The table with whatever has been entered or named since it was made.
    pub(crate) fn refreshed(self, ctx: &mut Context) -> Self {
        Self { book: ctx.scores(), ..self }
    }

    fn ranking(&self) -> Option<&Ranking> {
        self.rankings.get(self.form.chosen(Id::List))
    }

    /// Saves the name as far as it is typed, so that quitting now loses nothing.
    fn keep_name(&mut self, ctx: &mut Context) {
        let Some((field, stamp)) = self.naming.as_ref().zip(self.fresh) else { return };
        ctx.update_scores(|book| book.rename(stamp, &name_or_none(field.text())));
    }

    fn finish_naming(&mut self, ctx: &mut Context) {
        let Some(field) = self.naming.take() else { return };
        ctx.set(&PLAYER_NAME, name_or_none(field.text()));
        self.book = ctx.scores();
    }
}

fn name_or_none(name: &str) -> String {
    Some(name.trim())
        .filter(|name| !name.is_empty())
        .unwrap_or(NO_NAME)
        .chars()
        .take(LONGEST_NAME)
        .collect()
}

impl Modal for ScoreTable {
    type Answer = ();

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<()>> {
        if let (Some(field), Event::KeyDown(press)) = (&mut self.naming, event) {
            match press.key {
                // A key still held from the game must not type a name, or accept one.
                _ if press.repeat && press.key != Key::Backspace => {}
                Key::Enter | Key::Escape => self.finish_naming(ctx),
                _ if field.key(press) => self.keep_name(ctx),
                _ => {}
            }
            return None;
        }
        let reply = self.form.event(event, ctx)?;
        self.finish_naming(ctx);
        (!matches!(reply, Reply::Change(_))).then_some(Reply::Answer(()))
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.form.draw_with(frame, ctx, |frame| {
            let Some(ranking) = self.ranking() else { return };
            let (theme, area) = (self.theme, self.form.area(Id::Table));
            ranking.draw(frame, theme, area, &self.book, self.fresh);
            let place = self
                .book
                .list(&ranking.key)
                .iter()
                .position(|entry| Some(entry.stamp) == self.fresh);
            if let Some((field, place)) = self.naming.as_ref().zip(place) {
                let (name, ..) = ranking.columns(theme, Ranking::row(area, place));
                field.draw(
                    frame,
                    theme,
                    Rect::new(name.x - 3, name.y - 1, name.width + 3, name.height + 2),
                    true,
                );
                frame.text(
                    "Type your name",
                    Point::new(area.x, self.form.area(Id::Ok).y + 3),
                    theme.body,
                    theme.alert,
                );
            }
        });
    }

    fn screen(&self) -> &'static str {
        if self.naming.is_some() { "name" } else { "scores" }
    }

    fn topic(&self) -> Option<&'static str> {
        Some(Self::TOPIC)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::Unranked;
    use crate::testing::keys;

    fn enter(moves: u32, ctx: &mut Context) -> Option<ScoreTable> {
        let ranking = Ranking {
            key: "all".into(),
            title: "Best".into(),
            order: Order::LowestFirst,
            score: Column::count("Moves"),
            detail: None,
        };
        ScoreTable::enter(Theme::OS2, vec![(ranking, moves, 0)], ctx)
    }

    fn entries(ctx: &mut Context) -> Vec<(String, u32)> {
        ctx.scores().list("all").iter().map(|entry| (entry.name.clone(), entry.score)).collect()
    }

    #[test]
    fn a_score_is_kept_before_it_is_named_and_the_name_is_offered_next_time() {
        let ctx = &mut Context::for_tests();
        let mut table = enter(9, ctx).unwrap();
        assert_eq!(entries(ctx), [("Player".to_owned(), 9)]);
        keys(&mut table, ctx, "m");
        assert_eq!(entries(ctx), [("m".to_owned(), 9)]);
        assert_eq!(keys(&mut table, ctx, "e enter enter"), Some(Reply::Answer(())));
        enter(7, ctx);
        assert_eq!(entries(ctx), [("me".to_owned(), 7), ("me".to_owned(), 9)]);
    }

    #[test]
    fn an_unranked_game_is_not_entered() {
        let ctx = &mut Context::for_tests();
        ctx.unrank(Unranked::Hint);
        assert!(enter(1, ctx).is_none());
        assert_eq!(entries(ctx), []);
    }
}
