//! The Statistics window: how a game's results have gone over time.

use super::Console;
use super::windows::Instruction;
use crate::cartridge::{Best, Career, Context, Finished, Ranking, Results};
use crate::geometry::{Point, Rect};
use crate::input::Event;
use crate::language::{tr, translated};
use crate::ui::{Form, Modal, Reply, Role, Theme, Window};
use crate::video::{Font, Frame};

const THEME: &Theme = Theme::CONSOLE;
const WIDTH: i32 = 292;
const HEIGHT: i32 = 116;
const FIGURES_HEIGHT: i32 = 27;
const AXIS_WIDTH: i32 = 34;
const MOST_PLOTTED: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum Id {
    List,
    Page,
    Ok,
}

struct Statistics {
    /// Of the cartridge, in English.
    title: String,
    form: Form<Id>,
    career: Career,
    rankings: Vec<Ranking>,
    results: Results,
}

impl Console {
    pub(super) fn open_statistics(&mut self, name: &str) {
        let running = Some(self.front.entry.clone()).filter(|entry| entry.rom.name == name);
        let entry = running.or_else(|| self.library.find(name.as_ref(), &mut self.ctx.store).ok());
        let Some((career, entry)) = entry.and_then(|entry| Some((entry.career?, entry))) else {
            return self.ctx.refuse(tr!("This cartridge keeps no statistics."));
        };
        let results = Results::load(&entry.rom.scores_name, &mut self.ctx.store);
        let rankings = results.rankings(career);
        let title = entry.rom.manifest.title.clone();
        let form = form(&title, &rankings, 0);
        self.open_window(Statistics { title, form, career, rankings, results });
    }
}

fn form(title: &str, rankings: &[Ranking], chosen: usize) -> Form<Id> {
    let titles = Vec::from_iter(rankings.iter().map(|ranking| translated(&ranking.title)));
    let title = THEME.heading.shortened(translated(title), WIDTH / 2);
    let form = Form::new(THEME, &tr!("{title}: Statistics", title));
    let form = if titles.is_empty() {
        form.text(tr!("Every ranked game that you finish shows here."))
    } else {
        let form = form.popup(Id::List, tr!("of scores" => "List"), &titles, chosen);
        form.canvas(Id::Page, WIDTH, HEIGHT, |_, _, _| {})
    };
    form.button(Id::Ok, tr!("OK"), Role::Default)
}

impl Statistics {
    fn draw_figures(&self, frame: &mut Frame, area: Rect, ranking: &Ranking, games: &[&Finished]) {
        let scores = Vec::from_iter(games.iter().filter_map(|game| game.score));
        let sum: u64 = scores.iter().copied().map(u64::from).sum();
        let average = (sum + scores.len() as u64 / 2).checked_div(scores.len() as u64);
        let figure = |score: Option<u32>| score.map_or_else(|| "-".to_owned(), self.career.figure);
        let columns = [
            (tr!("games, 9 letters" => "Played"), games.len().to_string(), 48),
            (tr!("games, 9 letters" => "Lost"), (games.len() - scores.len()).to_string(), 44),
            (tr!("of all results" => "Best"), figure(ranking.best.of(scores.iter().copied())), 100),
            (
                tr!("of all results" => "Average"),
                figure(average.map(|average| average as u32)),
                100,
            ),
        ];
        let mut at = area.corner();
        for (heading, figure, width) in columns {
            frame.text_fitted(heading, at, width - 2, THEME.body, THEME.accent);
            frame.text_squeezed(&figure, at.offset(0, 11), width, THEME.heading, THEME.ink);
            at.x += width;
        }
    }
}

/// The last games from left to right, with the better ones higher, and a cross for a lost one.
fn draw_plot(frame: &mut Frame, area: Rect, ranking: &Ranking, games: &[&Finished], offset: i32) {
    let games = &games[games.len().saturating_sub(MOST_PLOTTED)..];
    let well = Rect::new(area.x + AXIS_WIDTH, area.y, area.width - AXIS_WIDTH, area.height - 9);
    THEME.well(frame, well);
    let field = Rect { height: well.height - 18, ..well.inset(6) };
    let scores = games.iter().filter_map(|game| game.score);
    let (least, most) = (scores.clone().min().unwrap_or(0), scores.clone().max().unwrap_or(0));
    let (top, bottom) = if ranking.best == Best::Lowest { (least, most) } else { (most, least) };
    let height_of = |score: u32| {
        let fall = u64::from(score.abs_diff(top)) * field.height as u64;
        field.y + fall.checked_div((most - least).into()).unwrap_or(0) as i32
    };
    let marked = if top == bottom { &[top][..] } else { &[top, bottom] };
    for &score in marked.iter().filter(|_| scores.clone().next().is_some()) {
        let (y, figure) = (height_of(score), (ranking.score.show)(score));
        frame.stipple(Rect::new(well.x + 1, y, well.width - 2, 1), THEME.dim);
        let figure = Font::Tiny.shortened(&figure, AXIS_WIDTH - 2);
        frame.text_right(&figure, Point::new(well.x - 2, y - 2), Font::Tiny, THEME.ink);
    }

    let mut last = None;
    for (index, game) in (0..).zip(games) {
        let x = field.x + (2 * index + 1) * field.width / (2 * games.len() as i32);
        let Some(score) = game.score else {
            frame.glyphs("X", Point::new(x - 1, well.bottom() - 8), Font::Tiny, THEME.ink);
            continue;
        };
        let at = Point::new(x, height_of(score));
        frame.line(last.replace(at).unwrap_or(at), at, THEME.accent);
        let dot = Rect::at(at, 1, 1).inset(if score == top { -2 } else { -1 });
        frame.fill_rounded(dot, 1, THEME.link);
    }
    if let (Some(first), Some(last)) = (games.first(), games.last()) {
        let (y, date) = (well.bottom() + 3, |game: &Finished| game.ended.date(offset).to_string());
        frame.text(&date(first), Point::new(well.x, y), Font::Tiny, THEME.ink);
        frame.text_right(&date(last), Point::new(well.right(), y), Font::Tiny, THEME.ink);
    }
}

impl Modal for Statistics {
    type Answer = Instruction;

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<Instruction>> {
        (!matches!(self.form.event(event, ctx)?, Reply::Change(_))).then_some(Reply::Cancel)
    }

    fn refresh(&mut self, _: &mut Context) {
        self.rankings = self.results.rankings(self.career);
        self.form = form(&self.title, &self.rankings, self.form.chosen(Id::List));
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.form.draw_with(frame, ctx, |frame| {
            let Some(ranking) = self.rankings.get(self.form.chosen(Id::List)) else { return };
            let (page, games) =
                (self.form.area(Id::Page), Vec::from_iter(self.results.of(ranking)));
            self.draw_figures(frame, page.offset(0, 2), ranking, &games);
            let plot = Rect { y: page.y + FIGURES_HEIGHT, height: HEIGHT - FIGURES_HEIGHT, ..page };
            draw_plot(frame, plot, ranking, &games, ctx.platform.system.utc_offset_seconds());
        });
    }

    fn window(&self) -> Window {
        Window::Statistics
    }
}
