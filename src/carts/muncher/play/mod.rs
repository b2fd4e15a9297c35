//! The game screen: a game, with its keys, its sounds and what interrupts it.

mod options;
mod panel;
mod speaker;
mod steering;
mod view;

use self::options::Options;
use self::speaker::Speaker;
use super::boards::Boards;
use super::prompt::{Answer, Prompt};
use super::rules::{Game, Happening, Pace, Phase, Prize};
use super::saved::{Purpose, SavedPlay, Step};
use super::settings::{REACHED, SOUND, pace_of_saved_game};
use super::top_ten::List;
use super::{Next, bot, keys};
use crate::cartridge::{Context, TICKS_PER_SECOND};
use crate::geometry::{Direction, Point};
use crate::input::Event;
use crate::journal::{Clock, Unranked};
use crate::language::{Wording, phrase};
use crate::ui::ScoreTable;
use crate::ui::direction;
use crate::video::Roll;

const GAME_OVER_TICKS: u32 = 2 * TICKS_PER_SECOND;
const FLOAT_TICKS: u32 = 50;

/// Holds the game still until it is answered.
enum Interruption {
    Options(Options),
    Leaving(Prompt<()>),
}

/// Points rising from where they were won.
struct Floater {
    text: Wording,
    from: Point,
    ticks: u32,
}

pub(super) struct Play {
    pub(super) game: Game,
    purpose: Purpose,
    is_paused: bool,
    interruption: Option<Interruption>,
    floaters: Vec<Floater>,
    speaker: Speaker,
    best_score: u32,
    /// A table for each score that awaits a name, until the game is over.
    pub(super) tables: Vec<ScoreTable>,
}

impl Play {
    pub(super) fn new(game: Game, purpose: Purpose, ctx: &mut Context) -> Self {
        let list = if let Purpose::Contest(list) = purpose { list } else { List::BuiltIn };
        Self {
            game,
            purpose,
            is_paused: false,
            interruption: None,
            floaters: Vec::new(),
            speaker: Speaker::default(),
            best_score: list.best_score(ctx),
            tables: Vec::new(),
        }
    }

    pub(super) fn save(&self) -> Option<SavedPlay> {
        let (purpose, is_paused) = (self.purpose, self.is_held());
        self.is_live().then(|| SavedPlay { game: self.game.clone(), purpose, is_paused })
    }

    /// Whether a person is playing, and has not finished.
    pub(super) fn is_live(&self) -> bool {
        self.purpose != Purpose::Demo && self.game.phase != Phase::Over
    }

    pub(super) fn restore(saved: SavedPlay, ctx: &mut Context) -> Self {
        let mut play = Self::new(saved.game, saved.purpose, ctx);
        if !ctx.session.is_replaying() {
            play.is_paused = saved.is_paused;
            play.change_pace(pace_of_saved_game(play.game.pace, ctx), ctx);
        }
        play
    }

    /// Takes a step, which goes into the journal if the rules allow it.
    pub(super) fn take(&mut self, step: &Step, ctx: &mut Context) -> Option<Happening> {
        let happening = step.take(&mut self.game, &mut self.purpose).ok()?;
        ctx.record(step);
        happening
    }

    fn change_pace(&mut self, pace: Pace, ctx: &mut Context) {
        if pace != self.game.pace && ctx.session.daily.is_none() {
            self.take(&Step::Pace(pace), ctx);
        }
    }

    pub(super) fn screen(&self) -> &'static str {
        match self.interruption {
            Some(Interruption::Options(_)) => "options",
            _ if self.purpose == Purpose::Demo => "demo",
            _ => "game",
        }
    }

    pub(super) fn takes_steering(&self) -> bool {
        self.is_live() && self.interruption.is_none()
    }

    /// Whether game time is standing still.
    pub(super) fn is_held(&self) -> bool {
        self.is_paused || self.interruption.is_some()
    }

    pub(super) fn is_busy(&self) -> bool {
        let is_animating = match self.game.phase {
            Phase::Dying | Phase::Cleared => true,
            Phase::Over => self.game.ticks < GAME_OVER_TICKS,
            Phase::Ready | Phase::Playing => !self.floaters.is_empty(),
        };
        is_animating && !self.is_held() && self.purpose != Purpose::Demo
    }

    pub(super) fn pause(&mut self) {
        self.is_paused = self.is_live();
    }

    pub(super) fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Next> {
        let steering = direction(keys::STEER, event, ctx);
        match &mut self.interruption {
            _ if self.purpose == Purpose::Demo => event.is_fresh_press().then_some(Next::Menu),
            // Steering is no answer: the player may not have seen yet that the game is over.
            _ if self.game.phase == Phase::Over => {
                (event.is_fresh_press() && steering.is_none()).then_some(Next::AfterGame)
            }
            Some(Interruption::Options(options)) => {
                let mut pace = self.game.pace;
                let closed = options.event(event, &mut pace, ctx);
                self.change_pace(pace, ctx);
                closed?;
                self.interruption = None;
                ctx.scroll(Roll::Down);
                None
            }
            Some(Interruption::Leaving(prompt)) => {
                let answer = prompt.event(event)?;
                self.interruption = None;
                (answer == Answer::Yes).then(|| self.give_up(ctx))
            }
            None => self.game_key(event, steering, ctx),
        }
    }

    fn game_key(
        &mut self,
        event: Event,
        steering: Option<Direction>,
        ctx: &mut Context,
    ) -> Option<Next> {
        let clicked =
            if let Event::Press(click) = event { panel::action_at(click.at) } else { None };
        let is_asked = |action| ctx.pressed(action, event) || clicked == Some(action);
        let handed_over =
            || steering::after_release(ctx).filter(|_| matches!(event, Event::KeyUp(_)));
        if let Some(way) = steering.or_else(handed_over) {
            // A held diagonal is followed tick by tick.
            if !self.is_paused && steering::of_diagonal(&self.game, ctx).is_none() {
                self.take(&Step::Steer(way), ctx);
            }
        } else if is_asked(keys::PAUSE) {
            self.is_paused = !self.is_paused;
            ctx.play("choose");
        } else if is_asked(keys::SOUND) {
            toggle_sound(ctx);
        } else if is_asked(keys::OPTIONS) {
            self.interruption = Some(Interruption::Options(Options::default()));
            ctx.scroll(Roll::Up);
        } else if ctx.pressed(keys::LEAVE, event) {
            if self.purpose == Purpose::Trial {
                return Some(Next::AfterGame);
            }
            let prompt = Prompt::yes_or_no((), phrase!("End this game?").into());
            self.interruption = Some(Interruption::Leaving(prompt));
        }
        None
    }

    fn give_up(&mut self, ctx: &mut Context) -> Next {
        self.take(&Step::GiveUp, ctx);
        self.enter_scores(ctx);
        Next::AfterGame
    }

    pub(super) fn tick(&mut self, boards: &Boards, ctx: &mut Context) -> Option<Next> {
        if self.is_held() {
            return None;
        }
        self.floaters.iter_mut().for_each(|floater| floater.ticks += 1);
        self.floaters.retain(|floater| floater.ticks < FLOAT_TICKS);
        if self.purpose == Purpose::Demo {
            bot::steer(&mut self.game);
        } else if let Some(way) = steering::of_diagonal(&self.game, ctx) {
            self.take(&Step::Steer(way), ctx);
        }
        let was_cleared = self.game.phase == Phase::Cleared;
        let news = self.run_rules(boards, ctx);
        self.floaters.extend(news.iter().filter_map(|&news| Floater::of(news, &self.game)));
        if self.purpose == Purpose::Demo {
            return news.contains(&Happening::Ready).then_some(Next::Demo);
        }
        self.speaker.tick(&news, was_cleared, ctx);
        self.speaker.hum(&self.game, ctx);
        if news.contains(&Happening::Ready) && was_cleared {
            self.begin_round(boards, ctx);
        } else if news.contains(&Happening::Over) {
            self.enter_scores(ctx);
        }
        let has_ended = self.game.phase == Phase::Over;
        let has_names_to_take = !self.tables.is_empty() && self.game.ticks >= GAME_OVER_TICKS;
        (has_ended && (self.purpose == Purpose::Trial || has_names_to_take))
            .then_some(Next::AfterGame)
    }

    /// Runs a tick. A board that is not built in comes as a step, so that the replay carries it.
    fn run_rules(&mut self, boards: &Boards, ctx: &mut Context) -> Vec<Happening> {
        let next = self.game.player().slot.next();
        let is_last = self.purpose == Purpose::Trial || ctx.session.daily.is_some();
        if !self.game.is_round_due() || !is_last && boards.library.is_standard_from(next) {
            ctx.session.count_tick(Clock::Running);
            return self.game.tick(&boards.library);
        }
        if self.purpose == Purpose::Contest(List::BuiltIn) && !is_last {
            // What was scored on the built-in boards counts for their list.
            self.enter_scores(ctx);
            ctx.unrank(Unranked::OwnBoards);
        }
        let board = boards.library.playable_from(next).next().filter(|_| !is_last);
        let step = Step::OwnRound(board.map(|(slot, maze)| (slot, maze.clone())));
        Vec::from_iter(self.take(&step, ctx))
    }

    fn begin_round(&mut self, boards: &Boards, ctx: &mut Context) {
        let board = self.game.player().slot.into();
        if board > ctx.get(&REACHED) && !boards.are_for_one_run() {
            ctx.set(&REACHED, board);
        }
        ctx.scroll(Roll::Up);
    }

    /// Scores go in at once, so that closing the window on GAME OVER loses none.
    fn enter_scores(&mut self, ctx: &mut Context) {
        if let Purpose::Contest(list) = self.purpose {
            ctx.end_game(Some(self.game.best_score()));
            self.tables.extend(list.enter(&self.game, ctx));
        }
    }
}

impl Floater {
    fn of(happening: Happening, game: &Game) -> Option<Self> {
        let text = match happening {
            Happening::ExtraMan => phrase!("an extra man, as in arcades" => "1UP").into(),
            Happening::AteBonus(Prize::ExtraMan) => return None,
            Happening::AteGhost { .. } | Happening::AteBonus(_) => {
                let points = happening.points();
                Wording::new(move || points.to_string())
            }
            _ => return None,
        };
        // An extra man often comes with points, which it must not hide.
        let rise = if happening == Happening::ExtraMan { 18 } else { 8 };
        Some(Self { text, from: game.stage.muncher.at.offset(0, -rise), ticks: 0 })
    }
}

fn toggle_sound(ctx: &mut Context) {
    ctx.toggle(&SOUND);
    ctx.play("choose");
}
