//! The daily games: starting one, and keeping how it came out.

mod calendar;
mod window;
mod words;

use chrono::NaiveDate;

use self::window::{Game, TodayWindow};
pub(super) use self::words::summary;
use super::Console;
use super::inserted::{Keeping, new_session};
use crate::calendar::Stamp;
use crate::cartridge::{Career, Context, Daily, Diary, Entry, Session, Timeliness, Timing};
use crate::journal::{Outcome, Unranked};
use crate::language::tr;

/// The game of `date`, as it stands to today.
pub(super) fn daily(entry: &Entry, date: NaiveDate, ctx: &Context) -> Daily {
    let platform = &ctx.platform;
    let timeliness = if platform.chosen_date.is_some() && platform.timing == Timing::RealTime {
        Timeliness::Pretence
    } else if date == platform.today() {
        Timeliness::OnItsDay
    } else {
        Timeliness::Afterwards
    };
    Daily::new(entry.id(), date, timeliness)
}

/// No seed or setting has a say in it.
pub(super) fn session(entry: &Entry, daily: Daily, ctx: &mut Context) -> Result<Session, String> {
    if entry.career.is_none() || entry.rom.states_name != entry.id() {
        return Err(tr!("only the five built-in games have a daily game").to_owned());
    }
    let mut session = new_session(entry, None, ctx);
    session.daily = Some(daily);
    session.is_set_up = false;
    // A fresh copy would give away what the first try has yet to find.
    let file = daily.drawer().file(&entry.rom.states_name);
    if daily.timeliness == Timeliness::Pretence {
        session.unranked = Some(Unranked::ChosenDate);
    } else if Diary::load(&mut ctx.store).first_try(daily.date, entry.id()).is_some() {
        session.unranked = Some(Unranked::LaterTry);
    } else if ctx.store.claim(&file).is_none() {
        return Err(tr!("another console has that day's game open").to_owned());
    }
    Ok(session)
}

impl Console {
    /// The cartridges that have one, each with its index among the built-in ones.
    pub(super) fn daily_games(&self) -> impl Iterator<Item = (usize, &Entry, Career)> {
        let entries = self.library.built_in.iter().enumerate();
        entries.filter_map(|(index, entry)| Some((index, entry, entry.career?)))
    }

    pub(super) fn open_today(&mut self, chosen: &str) {
        let games = Vec::from_iter(self.daily_games().map(|(index, entry, career)| Game {
            index,
            rom: entry.rom.clone(),
            career,
        }));
        if games.is_empty() {
            return self.ctx.refuse(tr!("No game here has a daily game."));
        }
        let window = TodayWindow::new(games, chosen, &mut self.ctx);
        self.open_window(window);
    }

    /// Goes by way of the shelf, so that the game under way waits in its own drawer.
    pub(super) fn play_daily(&mut self, entry: Entry, date: NaiveDate) -> Result<(), String> {
        if !self.is_on_shelf() || self.watch.is_some() {
            self.back_to_shelf();
        }
        let daily = daily(&entry, date, &self.ctx);
        self.insert(entry, Keeping::Daily(daily))
    }

    pub(super) fn keep_daily(&mut self, daily: Daily, ended: Stamp, outcome: Outcome) {
        let (entry, ctx) = (&self.front.entry, &mut self.ctx);
        if Diary::keep(daily, entry.id(), (ended, outcome), &mut ctx.store) {
            let streak = Diary::load(&mut ctx.store).streak(ctx.platform.today());
            let menu = ctx.key_label(super::keys::MENU);
            ctx.notify(words::kept(streak, &menu));
        }
    }
}
