//! The window of top tens, with name entry.

use super::{Field, Form, Modal, Reply, Role, ScoreList, Theme, Topic, Window, common_topics};
use crate::calendar::Stamp;
use crate::cartridge::settings::PLAYER_NAME;
use crate::cartridge::{Context, Earned, LONGEST_NAME, Ranking, name_or_none, shown_name};
use crate::geometry::{Point, Rect};
use crate::input::{Event, Key, PadButton};
use crate::language::{tr, translated};
use crate::video::{Font, Frame, Typing};

const USUAL_WIDTH: i32 = 250;
const WIDEST: i32 = 302;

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
    list: ScoreList,
    form: Form<Id>,
    /// The stamp of the entry just made.
    fresh: Option<Stamp>,
    naming: Option<Field>,
}

impl ScoreTable {
    /// Opens on `rankings[shown]`, with a pop-up for the others.
    pub(crate) fn new(
        theme: &'static Theme,
        rankings: Vec<Ranking>,
        shown: usize,
        ctx: &mut Context,
    ) -> Self {
        let titles: Vec<&str> = rankings.iter().map(|ranking| translated(&ranking.title)).collect();
        let form = match titles[..] {
            [only] => Form::new(theme, only),
            _ => Form::new(theme, tr!("High Scores")).popup(
                Id::List,
                tr!("of scores" => "List"),
                &titles,
                shown,
            ),
        };
        let growth = rankings.iter().map(ScoreList::growth).max().unwrap_or(0);
        let width = if theme.body == Font::Big { WIDEST } else { WIDEST.min(USUAL_WIDTH + growth) };
        let form = form.canvas(Id::Table, width, ScoreList::HEIGHT, |_, _, _| {});
        let form = form.button(Id::Ok, tr!("OK"), Role::Default);
        let list = ScoreList::new(theme, rankings[shown].clone(), ctx);
        Self { theme, rankings, list, form, fresh: None, naming: None }
    }

    /// Enters an ended game in each list, and if it makes any top ten, opens there to ask for a
    /// name. The entry is saved first, so quitting now loses nothing.
    pub(crate) fn enter(
        theme: &'static Theme,
        results: Vec<Earned>,
        ctx: &mut Context,
    ) -> Option<Self> {
        let (stamp, shown) = ctx.enter_scores(&results)?;
        let rankings = results.into_iter().map(|earned| earned.ranking).collect();
        Some(Self::new(theme, rankings, shown, ctx).signing(Some(stamp), ctx))
    }

    /// Asks for a name for the entry of that stamp.
    pub(crate) fn signing(self, fresh: Option<Stamp>, ctx: &Context) -> Self {
        let name = name_or_none(&ctx.get(&PLAYER_NAME));
        let field = |_| Field::new(shown_name(&name), LONGEST_NAME);
        Self { fresh, naming: fresh.map(field), ..self }
    }

    /// Shows whatever has been entered or named since the table was made.
    pub(crate) fn reload(&mut self, ctx: &mut Context) {
        let ranking = self.rankings[self.form.chosen(Id::List)].clone();
        self.list = ScoreList::new(self.theme, ranking, ctx);
    }

    /// Saves the name as far as it is typed, so that quitting now loses nothing.
    fn keep_name(&mut self, ctx: &mut Context) {
        let Some((field, stamp)) = self.naming.as_ref().zip(self.fresh) else { return };
        ctx.update_scores(|book| book.rename(stamp, &name_or_none(field.text())));
    }

    fn finish_naming(&mut self, ctx: &mut Context) {
        if let Some(field) = self.naming.take() {
            ctx.set(&PLAYER_NAME, name_or_none(field.text()));
        }
        self.reload(ctx);
    }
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
        let is_browsing = self.naming.is_none() && !self.form.is_choosing();
        if is_browsing && self.list.event(event, self.form.area(Id::Table), ctx) {
            return None;
        }
        // South is OK even while the focus is on the pop-up, which Left and Right work.
        if is_browsing
            && matches!(event, Event::KeyDown(press) if press.pad_button() == Some(PadButton::South))
        {
            return Some(Reply::Answer(()));
        }
        let reply = self.form.event(event, ctx)?;
        self.finish_naming(ctx);
        (!matches!(reply, Reply::Change(_))).then_some(Reply::Answer(()))
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.form.draw_with(frame, ctx, |frame| {
            let (theme, area) = (self.theme, self.form.area(Id::Table));
            self.list.draw(frame, area, self.fresh, ctx.pointer());
            let name = self.fresh.and_then(|fresh| self.list.name_area(area, fresh));
            if let Some((field, name)) = self.naming.as_ref().zip(name) {
                let well = Rect::new(name.x - 3, name.y - 1, name.width + 3, name.height + 2);
                field.draw(frame, theme, well, Some(Typing::Name));
                let foot = Point::new(area.x, self.form.area(Id::Ok).y + 3);
                let room = self.form.area(Id::Ok).x - 4 - foot.x;
                frame.text_fitted(tr!("Type your name"), foot, room, theme.body, theme.alert);
            }
        });
    }

    fn refresh(&mut self, ctx: &mut Context) {
        self.form.refresh(ctx);
    }

    fn window(&self) -> Window {
        if self.naming.is_some() { Window::Name } else { Window::Scores }
    }

    fn topic(&self) -> Option<Topic> {
        Some(common_topics::SCORES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::Best;
    use crate::journal::Unranked;
    use crate::testing::keys;

    fn enter(moves: u32, ctx: &mut Context) -> Option<ScoreTable> {
        let ranking = Ranking::new("all", "Best", Best::Lowest);
        ScoreTable::enter(Theme::OS2, vec![Earned { ranking, score: moves, details: vec![] }], ctx)
    }

    fn entries(ctx: &mut Context) -> Vec<(String, u32)> {
        ctx.scores()
            .top_ten("all", Best::Lowest)
            .iter()
            .map(|entry| (entry.name.clone(), entry.score))
            .collect()
    }

    #[test]
    fn a_score_is_kept_before_it_is_named_and_the_name_is_offered_next_time() {
        let ctx = &mut crate::testing::context();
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
        let ctx = &mut crate::testing::context();
        ctx.unrank(Unranked::Hint);
        assert!(enter(1, ctx).is_none());
        assert_eq!(entries(ctx), []);
    }
}
