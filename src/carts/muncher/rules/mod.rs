//! A game from its first READY to its GAME OVER: players, turns, scores and rounds.
//!
//! Play is counted in *moves*, in each of which Mr. Muncher goes one pixel, so that a round plays
//! out alike at every speed. Only the pauses around play are counted in ticks.

mod bonus;
mod ghost;
mod pace;
mod ramp;
mod stage;
#[cfg(test)]
mod tests;
mod walker;

use serde::{Deserialize, Serialize};

pub(super) use self::bonus::Prize;
pub(super) use self::ghost::{Ghost, Mode};
pub(super) use self::pace::Pace;
pub(super) use self::ramp::Difficulty;
pub(super) use self::stage::{GHOST_POINTS, Stage, TOUCH_PIXELS, WARNING_MOVES};
pub(super) use self::walker::CELL_PIXELS;
use super::library::{Library, STANDARD_BOARDS, Slot};
use super::maze::{Maze, Tile};
use crate::geometry::Direction;
use crate::rng::Rng;

pub(super) const FOOD_POINTS: u32 = 10;
pub(super) const ENERGY_POINTS: u32 = 100;
const STARTING_MEN: u32 = 3;
const FIRST_EXTRA_MAN_POINTS: u32 = 10_000;
const NEXT_EXTRA_MAN_POINTS: u32 = 30_000;
const READY_TICKS: u32 = 120;
const DYING_TICKS: u32 = 120;
const CLEARED_TICKS: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Phase {
    Ready,
    Playing,
    Dying,
    Cleared,
    Over,
}

/// What a tick brought, for the speaker and the screen to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Happening {
    AteFood,
    AteEnergy,
    AteGhost {
        points: u32,
    },
    AteBonus(Prize),
    BonusAppeared,
    ExtraMan,
    Caught,
    Cleared,
    /// A man is on his start, and READY is showing.
    Ready,
    Over,
}

impl Happening {
    pub(super) const fn points(self) -> u32 {
        match self {
            Self::AteFood => FOOD_POINTS,
            Self::AteEnergy => ENERGY_POINTS,
            Self::AteGhost { points } => points,
            Self::AteBonus(prize) => prize.points(),
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Players {
    One = 1,
    Two = 2,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Player {
    pub(super) score: u32,
    /// The one on the board too.
    pub(super) men: u32,
    /// Goes on rising when the boards start over.
    pub(super) round: u32,
    pub(super) slot: Slot,
    /// The board, less what has been eaten.
    pub(super) maze: Maze,
    /// The slowest pace at which this player has played.
    pub(super) slowest_pixels_per_second: Option<u32>,
}

impl Player {
    /// Scores `happening`, and tells whether it earned a man.
    fn reward(&mut self, happening: Happening) -> bool {
        let men_earned_by = |score: u32| match score.checked_sub(FIRST_EXTRA_MAN_POINTS) {
            Some(beyond) => 1 + beyond / NEXT_EXTRA_MAN_POINTS,
            None => 0,
        };
        let before = men_earned_by(self.score);
        self.score = self.score.saturating_add(happening.points());
        let earned =
            men_earned_by(self.score) > before || happening == Happening::AteBonus(Prize::ExtraMan);
        self.men = self.men.saturating_add(earned.into());
        earned
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Game {
    pub(super) players: Vec<Player>,
    /// Which of the players is on the board.
    pub(super) turn: usize,
    pub(super) stage: Stage,
    pub(super) phase: Phase,
    /// Ticks since the phase began.
    pub(super) ticks: u32,
    pub(super) pace: Pace,
    step_credit: u32,
    rng: Rng,
}

impl Game {
    /// A game that begins on `maze`, which must be playable, as the round of its `slot`.
    pub(super) fn new(players: Players, slot: Slot, maze: &Maze, pace: Pace, mut rng: Rng) -> Self {
        let player = Player {
            score: 0,
            men: STARTING_MEN,
            round: slot.into(),
            slot,
            maze: maze.clone(),
            slowest_pixels_per_second: None,
        };
        Self {
            players: vec![player; players as usize],
            turn: 0,
            stage: Stage::new(maze, &mut rng),
            phase: Phase::Ready,
            ticks: 0,
            pace,
            step_credit: 0,
            rng,
        }
    }

    /// One man on one of the standard boards, with the ghosts of the first round.
    pub(super) fn daily(mut dice: Rng) -> Self {
        let mut boards = Library::standard().playable_from(Slot::FIRST);
        let (slot, maze) =
            boards.nth(dice.below(STANDARD_BOARDS as usize)).expect("all can be played");
        let mut game = Self::new(Players::One, slot, maze, Pace::USUAL, dice);
        (game.players[0].men, game.players[0].round) = (1, 1);
        game
    }

    pub(super) fn player(&self) -> &Player {
        &self.players[self.turn]
    }

    pub(super) fn best_score(&self) -> u32 {
        self.players.iter().map(|player| player.score).max().unwrap_or(0)
    }

    /// Whether nothing has happened yet in a game from the first board of `library`, or in one of a
    /// single man on any of its boards.
    pub(super) fn is_at_start_of(&self, library: &Library) -> bool {
        let is_fresh = |player: &Player| {
            let first = if player.men == 1 { player.slot } else { Slot::FIRST };
            matches!((player.score, player.men, player.round), (0, 1 | STARTING_MEN, 1))
                && library.playable_from(first).next() == Some((player.slot, &player.maze))
        };
        self.phase == Phase::Ready && self.players.iter().all(is_fresh)
    }

    /// Returns whether that changed anything.
    pub(super) fn steer(&mut self, way: Direction) -> bool {
        matches!(self.phase, Phase::Ready | Phase::Playing)
            && self.stage.steer(&self.players[self.turn].maze, way)
    }

    /// Runs a sixtieth of a second. Later rounds come from `library`.
    pub(super) fn tick(&mut self, library: &Library) -> Vec<Happening> {
        if self.is_round_due() {
            return vec![self.begin_round(library.playable_from(self.player().slot.next()).next())];
        }
        self.ticks = self.ticks.saturating_add(1);
        match self.phase {
            Phase::Playing => return self.play(),
            Phase::Dying if self.ticks >= DYING_TICKS => return vec![self.next_man()],
            Phase::Ready if self.ticks >= READY_TICKS => self.enter(Phase::Playing),
            _ => {}
        }
        Vec::new()
    }

    pub(super) fn end(&mut self) -> Happening {
        self.enter(Phase::Over);
        Happening::Over
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.ticks) = (phase, 0);
    }

    fn play(&mut self) -> Vec<Happening> {
        let player = &mut self.players[self.turn];
        let slowest = player.slowest_pixels_per_second.get_or_insert(u32::MAX);
        *slowest = self.pace.pixels_per_second().min(*slowest);

        let level = Difficulty::of_round(player.round);
        let mut news = Vec::new();
        let mut next_phase = None;
        for _ in 0..self.pace.moves(&mut self.step_credit) {
            self.stage.make_move(&mut player.maze, level, &mut self.rng, &mut news);
            next_phase = match news.last() {
                Some(Happening::Caught) => Some(Phase::Dying),
                Some(Happening::Cleared) => Some(Phase::Cleared),
                _ => continue,
            };
            break;
        }
        if news.iter().filter(|&&happening| player.reward(happening)).count() > 0 {
            news.push(Happening::ExtraMan);
        }
        if let Some(phase) = next_phase {
            player.men -= u32::from(phase == Phase::Dying);
            self.enter(phase);
        }
        news
    }

    fn next_man(&mut self) -> Happening {
        let other = (self.turn + 1) % self.players.len();
        match [other, self.turn].into_iter().find(|&turn| self.players[turn].men > 0) {
            Some(turn) => {
                self.turn = turn;
                self.get_ready()
            }
            None => self.end(),
        }
    }

    /// Whether the next tick brings the next board.
    pub(super) fn is_round_due(&self) -> bool {
        self.phase == Phase::Cleared && self.ticks >= CLEARED_TICKS - 1
    }

    /// With no board to go on to, the game is over.
    pub(super) fn begin_round(&mut self, board: Option<(Slot, &Maze)>) -> Happening {
        let Some((slot, maze)) = board else { return self.end() };
        let player = &mut self.players[self.turn];
        (player.slot, player.maze) = (slot, maze.clone());
        player.round = player.round.saturating_add(1);
        self.get_ready()
    }

    fn get_ready(&mut self) -> Happening {
        self.stage = Stage::new(&self.players[self.turn].maze, &mut self.rng);
        self.enter(Phase::Ready);
        Happening::Ready
    }

    /// Checks a game that was read from a file.
    pub(super) fn check(&self) -> Result<(), &'static str> {
        let require = |holds: bool, otherwise| holds.then_some(()).ok_or(otherwise);
        let count = self.players.len();
        require(self.turn < count && count <= Players::Two as usize, "it is nobody's turn")?;
        require(self.pace.is_valid(), "the speed or smoothness is out of range")?;
        let sound =
            |Player { maze, .. }: &Player| maze.is_within_limits() && maze.start().is_some();
        require(self.players.iter().all(sound), "a board has the wrong number of creatures")?;
        let Player { men, maze, .. } = self.player();
        require(self.stage.fits(maze), "something is inside a wall or off the board")?;
        match self.phase {
            Phase::Ready | Phase::Playing => {
                require(*men > 0 && maze.count(Tile::Food) > 0, "the round cannot be played")
            }
            Phase::Cleared => require(*men > 0, "the round cannot be played"),
            Phase::Dying | Phase::Over => Ok(()),
        }
    }
}
