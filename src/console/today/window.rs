//! The Today window: a day's five games, the streak and a calendar.

use std::rc::Rc;

use chrono::{Datelike, NaiveDate};

use super::calendar::{self, Calendar};
use super::words;
use crate::cartridge::{Career, Context, Daily, Diary, Rom, Timeliness};
use crate::console::windows::Instruction;
use crate::geometry::{Direction, Rect};
use crate::input::{Event, Key, KeyPress};
use crate::language::{Phrase, phrase, tr};
use crate::ui::{Form, Modal, Reply, Role, Theme, Window};
use crate::video::Frame;

const THEME: &Theme = Theme::CONSOLE;
const LIST_WIDTH: i32 = 164;
const FIRST_YEAR: i32 = 1971;
const RULES: Phrase =
    phrase!("The first try counts. Finish a game on its day, unhelped, to keep the streak.");

pub(super) struct Game {
    /// Among the built-in cartridges.
    pub(super) index: usize,
    pub(super) rom: Rc<Rom>,
    pub(super) career: Career,
}

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Games,
    Calendar,
    Share,
    Play,
}

pub(super) struct TodayWindow {
    form: Form<Id>,
    games: Vec<Game>,
    diary: Diary,
    calendar: Calendar,
}

impl TodayWindow {
    /// Opens on the day that is being played, or else on today.
    pub(super) fn new(games: Vec<Game>, chosen: &str, ctx: &mut Context) -> Self {
        let form = Form::new(THEME, tr!("Today's Games"))
            .named(Window::Today)
            .canvas(Id::Calendar, calendar::WIDTH, calendar::HEIGHT, |_, _, _| {})
            .beside()
            .list(Id::Games, vec![String::new(); games.len()], LIST_WIDTH, games.len())
            .button(Id::Share, tr!("Share"), Role::Plain)
            .hotkey('s')
            .button(Id::Play, tr!("Close"), Role::Cancel)
            .button(Id::Play, tr!("Play"), Role::Default);
        let (area, today) = (form.area(Id::Calendar), ctx.platform.today());
        let calendar = Calendar { area, chosen: today, today };
        let row = games.iter().position(|game| game.rom.name == chosen).unwrap_or(0);
        let mut window = Self { form, games, diary: Diary::load(&mut ctx.store), calendar };
        window.form.choose(Id::Games, row);
        window.turn_to(ctx.session.daily.map_or(today, |daily| daily.date), ctx);
        window
    }

    /// A day to come shows only if it has been played, before the clock was set back.
    fn turn_to(&mut self, date: NaiveDate, ctx: &Context) {
        if date.year() < FIRST_YEAR {
            return;
        }
        let date =
            if self.diary.games_done(date) > 0 { date } else { date.min(self.calendar.today) };
        self.calendar.chosen = date;
        let row =
            |game: &Game| format!("{}\t{}", game.rom.manifest.title, self.standing(game, ctx));
        let (rows, chosen) = (self.games.iter().map(row).collect(), self.form.selected(Id::Games));
        self.form.set_rows(Id::Games, rows);
        self.form.choose(Id::Games, chosen.unwrap_or(0));
        self.form.set_enabled(Id::Share, self.diary.games_done(date) > 0);
        self.form.set_enabled(Id::Play, date <= self.calendar.today);
        self.calendar.area = self.form.area(Id::Calendar);
    }

    fn standing(&self, game: &Game, ctx: &Context) -> String {
        let (id, date) = (&game.rom.name, self.calendar.chosen);
        let file = Daily::new(id, date, Timeliness::OnItsDay).drawer().file(&game.rom.states_name);
        match self.diary.first_try(date, id) {
            Some(first) => words::result(first, game.career),
            None if ctx.store.has(&file) => tr!("a day's game" => "Under way").to_owned(),
            None => String::new(),
        }
    }

    /// Beside the list, Left and Right go by days. The page keys go by months.
    fn date_for(&self, press: KeyPress) -> Option<NaiveDate> {
        let (date, [(.., earlier), (.., later)]) = (self.calendar.chosen, self.calendar.arrows());
        match (press.key, press.key.direction().filter(|_| self.form.has_focus(Id::Games))) {
            (Key::PageUp, _) => earlier,
            (Key::PageDown, _) => later,
            (_, Some(Direction::Left)) => date.pred_opt(),
            (_, Some(Direction::Right)) => date.succ_opt(),
            _ => None,
        }
    }

    /// With Left and Right taken, a pad reaches the buttons by going down past the list.
    fn leaves_the_list(&self, press: KeyPress) -> bool {
        let is_on_last = self.form.selected(Id::Games) == Some(self.games.len() - 1);
        press.key == Key::Down && !press.repeat && is_on_last && self.form.has_focus(Id::Games)
    }
}

impl Modal for TodayWindow {
    type Answer = Instruction;

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<Instruction>> {
        let date = match event {
            Event::KeyDown(press) if self.leaves_the_list(press) => {
                let has_news = self.diary.games_done(self.calendar.chosen) > 0;
                self.form.focus(if has_news { Id::Share } else { Id::Play });
                self.form.show_focus(true);
                return None;
            }
            Event::KeyDown(press) => self.date_for(press),
            Event::Press(click) => self.calendar.date_at(click.at),
            _ => None,
        };
        if let Some(date) = date {
            ctx.play("tick");
            self.turn_to(date, ctx);
            return None;
        }
        let Calendar { chosen, today, .. } = self.calendar;
        match self.form.event(event, ctx)? {
            Reply::Cancel => Some(Reply::Cancel),
            Reply::Answer(Id::Share) => {
                ctx.copy(&words::to_share(&self.diary, &self.games, chosen, today)?);
                None
            }
            Reply::Answer(_) if chosen <= today => {
                let game = &self.games[self.form.selected(Id::Games)?];
                Some(Reply::Answer(Instruction::PlayDaily(game.index, chosen)))
            }
            Reply::Answer(_) | Reply::Change(_) => None,
        }
    }

    fn refresh(&mut self, ctx: &mut Context) {
        self.form.refresh(ctx);
        self.turn_to(self.calendar.chosen, ctx);
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.form.draw_with(frame, ctx, |frame| {
            self.calendar.draw(frame, &self.diary, ctx.pointer());
            let list = self.form.area(Id::Games);
            let below = Rect { y: list.bottom() + 6, ..list };
            let y = below.y + 13;
            let rest = Rect { y, height: self.calendar.area.bottom() - y, ..list };
            let streak = words::streak(self.diary.streak(self.calendar.today));
            frame.text_fitted(&streak, below.corner(), below.width, THEME.heading, THEME.link);
            frame.text_wrapped_in(RULES.text(), rest, THEME.body, THEME.ink);
        });
    }

    fn window(&self) -> Window {
        Window::Today
    }
}
