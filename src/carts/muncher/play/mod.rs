//! The game screen: a game, with its keys, its sounds and what interrupts it.

mod options;
mod panel;
mod speaker;
mod view;

use serde::{Deserialize, Serialize};

use self::options::Options;
use self::speaker::Speaker;
use super::boards::Boards;
use super::library::Library;
use super::prompt::{Answer, Prompt};
use super::rules::{Game, Happening, Phase, Prize};
use super::settings::{REACHED, SOUND, pace_of_saved_game};
use super::top_ten::List;
use super::{Next, bot, is_any_key, keys};
use crate::cartridge::{Context, Request, TICKS_PER_SECOND};
use crate::geometry::{Direction, Point};
use crate::input::Event;
use crate::ui::ScoreTable;
use crate::video::Roll;

const GAME_OVER_TICKS: u32 = 2 * TICKS_PER_SECOND;
const FLOAT_TICKS: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Purpose {
    /// For a place in this list, unless the console has unranked the game.
    Contest(List),
    /// The editor's board, and no other.
    Trial,
    Demo,
}

/// What save states, resuming and rewind keep of the game screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SavedPlay {
    pub(super) game: Game,
    pub(super) purpose: Purpose,
    is_paused: bool,
}

/// Holds the game still until it is answered.
enum Interruption {
    Options(Options),
    Leaving(Prompt<()>),
}

/// Points rising from where they were won.
struct Floater {
    text: String,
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
    /// Once the game is over, a table for each player who has a name to enter.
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

    pub(super) fn restore(mut saved: SavedPlay, ctx: &mut Context) -> Self {
        saved.game.pace = pace_of_saved_game(saved.game.pace, ctx);
        Self { is_paused: saved.is_paused, ..Self::new(saved.game, saved.purpose, ctx) }
    }

    pub(super) fn screen(&self) -> &'static str {
        match self.interruption {
            Some(Interruption::Options(_)) => "options",
            _ if self.purpose == Purpose::Demo => "demo",
            _ => "game",
        }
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
        let steering = ctx.direction(keys::STEER, event);
        match &mut self.interruption {
            _ if self.purpose == Purpose::Demo => is_any_key(event).then_some(Next::Menu),
            // Steering is no answer: the player may not have seen yet that the game is over.
            _ if self.game.phase == Phase::Over => {
                (is_any_key(event) && steering.is_none()).then_some(Next::AfterGame)
            }
            Some(Interruption::Options(options)) => {
                options.event(event, &mut self.game.pace, ctx)?;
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
        if let Some(way) = steering {
            if !self.is_paused {
                self.game.steer(way);
            }
        } else if ctx.pressed(keys::PAUSE, event) {
            self.is_paused = !self.is_paused;
            ctx.play("choose");
        } else if ctx.pressed(keys::SOUND, event) {
            toggle_sound(ctx);
        } else if ctx.pressed(keys::OPTIONS, event) {
            self.interruption = Some(Interruption::Options(Options::default()));
            ctx.scroll(Roll::Up);
        } else if ctx.pressed(keys::LEAVE, event) {
            if self.purpose == Purpose::Trial {
                return Some(Next::AfterGame);
            }
            self.interruption =
                Some(Interruption::Leaving(Prompt::yes_or_no((), "End this game?")));
        }
        None
    }

    fn give_up(&mut self, ctx: &mut Context) -> Next {
        self.game.end();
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
        }
        let was_cleared = self.game.phase == Phase::Cleared;
        let no_boards = Library::default();
        let news = self.game.tick(if self.purpose == Purpose::Trial {
            &no_boards
        } else {
            &boards.library
        });
        self.floaters.extend(news.iter().filter_map(|&news| Floater::of(news, &self.game)));
        if self.purpose == Purpose::Demo {
            return news.contains(&Happening::Ready).then_some(Next::Demo);
        }
        self.speaker.tick(&news, was_cleared, ctx);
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

    fn begin_round(&mut self, boards: &Boards, ctx: &mut Context) {
        if let Purpose::Contest(list) = &mut self.purpose {
            // The boards may have been changed before the game was resumed.
            *list = List::of(boards).max(*list);
        }
        let board = self.game.player().slot.into();
        if board > ctx.get(&REACHED) && !boards.are_for_one_run() {
            ctx.set(&REACHED, board);
        }
        ctx.scroll(Roll::Up);
    }

    /// Scores go in at once, so that closing the window on GAME OVER loses none.
    fn enter_scores(&mut self, ctx: &mut Context) {
        if let Purpose::Contest(list) = self.purpose {
            self.tables = list.enter(&self.game, ctx);
        }
        ctx.request(Request::Checkpoint);
    }
}

impl Floater {
    fn of(happening: Happening, game: &Game) -> Option<Self> {
        let text = match happening {
            Happening::ExtraMan => "1UP".to_owned(),
            Happening::AteBonus(Prize::ExtraMan) => return None,
            Happening::AteGhost { .. } | Happening::AteBonus(_) => happening.points().to_string(),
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

fn sound_state(ctx: &Context) -> &'static str {
    if ctx.get(&SOUND) { "on" } else { "off" }
}
