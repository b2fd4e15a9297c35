//! The rules of MacMines: plain data, and the moves that change it.

mod bbbv;
mod code;
mod ground;
mod logic;
mod no_guess;
mod setup;
mod squares;
#[cfg(test)]
pub(super) mod testing;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(super) use self::ground::Ground;
pub(super) use self::logic::{Logic, Rule, Step};
pub(super) use self::setup::*;
pub(super) use self::squares::Squares;
use crate::cartridge::TICKS_PER_SECOND;
use crate::geometry::Point;
use crate::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Status {
    Ready,
    Playing,
    Won,
    Lost,
}

/// What the player does to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Move {
    /// Uncovers it, unless it is marked and `spare_marks` (Stupidity Avoidance) is set.
    Uncover {
        spare_marks: bool,
    },
    Mark,
    Question,
    SuperClick,
}

/// What a move or a tick came to. Whether the game ended is in its status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Uncovered,
    Marked,
    Questioned,
    Unmarked,
    /// Stupidity Avoidance stepped in.
    Spared,
    Randomized,
    MineMoved,
}

/// How a square looks to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Face {
    Covered,
    Marked,
    Questioned,
    Number(u8),
    Crater,
    /// After a loss: a mine that was not found.
    Mine,
    /// After a loss: a mine that was uncovered.
    Blast,
    /// After a loss: a mark without a mine.
    WrongMark,
}

/// What fixes the layout, together with the setup and the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Origin {
    /// Nothing is dealt until a square is uncovered.
    Undealt,
    DealtAround(Point),
    Given(Squares),
}

/// One game, from the covered field to its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Game {
    setup: Setup,
    seed: u32,
    origin: Origin,
    rng: Rng,
    ground: Ground,
    covered: Squares,
    marked: Squares,
    questioned: Squares,
    ticks: u32,
}

impl Game {
    /// A covered field. `setup` has passed its check.
    pub(super) fn new(setup: Setup, seed: u32) -> Self {
        Self {
            setup,
            seed,
            origin: Origin::Undealt,
            rng: Rng::new(seed.into()),
            ground: Ground::default(),
            covered: setup.squares(),
            marked: Squares::NONE,
            questioned: Squares::NONE,
            ticks: 0,
        }
    }

    /// Intermediate with No Guessing. Its first square is open, since that decides the layout.
    pub(super) fn daily(mut dice: Rng) -> Self {
        let twists = Twists::default().with(Twist::NoGuessing);
        let setup = Setup::standard(Level::Intermediate, twists).expect("it is a fixed level");
        let middle = Point::new(setup.width() / 2, setup.height() / 2);
        Self::new(setup, dice.next_u64() as u32).begun_from(Origin::DealtAround(middle))
    }

    /// A covered field with exactly these mines. The first move may lose.
    pub(super) fn given(mut setup: Setup, places: &[Point], seed: u32) -> Result<Self, SetupError> {
        let mut mines = Squares::NONE;
        for &mine in places {
            if !setup.squares().contains(mine) {
                return Err(SetupError::OffTheField(mine, setup.plan));
            } else if mines.contains(mine) {
                return Err(SetupError::Repeated(mine));
            }
            mines.insert(mine);
        }
        setup.plan.mines = mines.len() as u16;
        setup.twists = setup.twists.without(Twist::NoGuessing);
        setup.check()?;
        Ok(Self::new(setup, seed).begun_from(Origin::Given(mines)))
    }

    /// The same layout from its beginning, with the first square open if that decided the deal.
    pub(super) fn restarted(&self) -> Self {
        Self::new(self.setup, self.seed).begun_from(self.origin)
    }

    /// What undo or redo makes of `other`. Neither turns back the timer, and taking back a mere
    /// mark does not bring a moved mine home.
    pub(super) fn revisit(&self, other: Self) -> Self {
        if (self.origin, self.covered) == (other.origin, other.covered) {
            Self { marked: other.marked, questioned: other.questioned, ..self.clone() }
        } else if other.status() == Status::Ready {
            other
        } else {
            Self { ticks: self.ticks.max(other.ticks), ..other }
        }
    }

    fn begun_from(mut self, origin: Origin) -> Self {
        match origin {
            Origin::Undealt => {}
            Origin::DealtAround(first) => _ = self.uncover(Squares::only(first)),
            Origin::Given(mines) => {
                self.origin = origin;
                self.ground = Ground::around_mines(&self.setup, mines, self.covered, &mut self.rng);
            }
        }
        self
    }

    pub(super) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(super) fn ground(&self) -> &Ground {
        &self.ground
    }

    pub(super) fn covered(&self) -> Squares {
        self.covered
    }

    pub(super) fn marked(&self) -> Squares {
        self.marked
    }

    pub(super) fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The mine counter: mines less marks.
    pub(super) fn mines_left(&self) -> i32 {
        self.setup.mines() as i32 - self.marked.len() as i32
    }

    pub(super) fn status(&self) -> Status {
        if self.covered == self.setup.squares() {
            Status::Ready
        } else if !self.ground.mines.is_subset(self.covered) {
            Status::Lost
        } else if self.covered == self.ground.mines && self.marked == self.ground.mines {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// Whether the mines are yet to be dealt, around the first square uncovered.
    pub(super) fn is_undealt(&self) -> bool {
        self.origin == Origin::Undealt
    }

    pub(super) fn is_given(&self) -> bool {
        matches!(self.origin, Origin::Given(_))
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.status(), Status::Won | Status::Lost)
    }

    pub(super) fn face(&self, square: Point) -> Face {
        let mine = self.ground.mines.contains(square);
        let lost = !self.ground.mines.is_subset(self.covered);
        if !self.covered.contains(square) {
            let safe = self.ground.number(square).map_or(Face::Crater, Face::Number);
            if mine { Face::Blast } else { safe }
        } else if self.marked.contains(square) {
            if lost && !mine { Face::WrongMark } else { Face::Marked }
        } else if lost && mine {
            Face::Mine
        } else if self.questioned.contains(square) {
            Face::Questioned
        } else {
            Face::Covered
        }
    }

    /// The field as text, a string a row.
    pub(super) fn rows(&self) -> Vec<String> {
        let symbol = |x, y| match self.face(Point::new(x, y)) {
            Face::Covered => '#',
            Face::Marked | Face::WrongMark => 'F',
            Face::Questioned => '?',
            Face::Number(number) => char::from(b'0' + number),
            Face::Crater => 'C',
            Face::Mine | Face::Blast => '*',
        };
        let row = |y| (0..self.setup.width()).map(|x| symbol(x, y)).collect();
        (0..self.setup.height()).map(row).collect()
    }

    /// The squares that a super-click on `square` would act on.
    pub(super) fn super_click_reach(&self, square: Point) -> Squares {
        match self.face(square) {
            Face::Number(_) => (self.covered - self.marked).around(square),
            _ => Squares::NONE,
        }
    }

    /// Makes a move. `None` means that it had no effect.
    pub(super) fn play(&mut self, action: Move, square: Point) -> Option<Event> {
        if self.is_over() || !self.setup.squares().contains(square) {
            return None;
        }
        match action {
            Move::SuperClick => self.super_click(square),
            _ if !self.covered.contains(square) => None,
            Move::Uncover { spare_marks: true } if self.marked.contains(square) => {
                Some(Event::Spared)
            }
            Move::Uncover { .. } => Some(self.uncover(Squares::only(square))),
            Move::Mark => {
                self.questioned.remove(square);
                Some(toggle(&mut self.marked, square, Event::Marked))
            }
            Move::Question => {
                self.marked.remove(square);
                Some(toggle(&mut self.questioned, square, Event::Questioned))
            }
        }
    }

    /// Runs the timer, and the moving mines' clock, for one tick.
    pub(super) fn tick(&mut self) -> Option<Event> {
        if self.status() != Status::Playing {
            return None;
        }
        self.ticks = self.ticks.saturating_add(1);
        let interval_ticks = u32::from(self.setup.plan.interval_seconds) * TICKS_PER_SECOND;
        let due =
            self.setup.twists.has(Twist::MovingMines) && self.ticks.is_multiple_of(interval_ticks);
        (due && self.ground.move_mine(self.covered, self.covered, &mut self.rng))
            .then_some(Event::MineMoved)
    }

    fn super_click(&mut self, square: Point) -> Option<Event> {
        let reach = self.super_click_reach(square);
        let number = usize::from(self.ground.number(square).filter(|_| !reach.is_empty())?);
        let marks = self.marked.around(square).len();
        // A mine that moved away may have left a 0 beside its stale mark.
        if marks == number || number == 0 {
            Some(self.uncover(reach))
        } else if marks + reach.len() == number {
            self.marked |= reach;
            self.questioned -= reach;
            Some(Event::Marked)
        } else {
            None
        }
    }

    fn uncover(&mut self, squares: Squares) -> Event {
        if let (Origin::Undealt, Some(first)) = (self.origin, squares.first()) {
            self.deal(first);
        }
        let opened = self.flood(squares);
        self.covered -= opened;
        self.marked -= opened;
        self.questioned -= opened;
        if self.setup.twists.has(Twist::ModernRules) && self.covered == self.ground.mines {
            self.marked = self.covered;
            self.questioned = Squares::NONE;
        }
        let found_randomizer = self.ground.randomizer.is_some_and(|at| opened.contains(at));
        if !found_randomizer || self.status() == Status::Lost {
            return Event::Uncovered;
        }
        let room = self.covered - self.ground.craters;
        self.ground.mines = room.sample(self.setup.mines(), &mut self.rng);
        Event::Randomized
    }

    fn deal(&mut self, first: Point) {
        self.origin = Origin::DealtAround(first);
        if self.setup.twists.has(Twist::NoGuessing) {
            if let Some(ground) = no_guess::deal(&self.setup, first, &mut self.rng) {
                self.ground = ground;
                return;
            }
            // The game must not claim what the deal did not deliver.
            self.setup.twists = self.setup.twists.without(Twist::NoGuessing);
            self.rng = Rng::new(self.seed.into());
        }
        self.ground = Ground::deal(&self.setup, first, &mut self.rng);
    }

    fn zeros(&self) -> Squares {
        self.setup.squares() - self.ground.mines.grown() - self.ground.craters
    }

    /// `squares`, and all that their zeros open.
    fn flood(&self, squares: Squares) -> Squares {
        let (zeros, mut opened) = (self.zeros(), squares);
        loop {
            let reached = opened | ((opened & zeros).grown() & (self.covered - self.marked));
            if reached == opened {
                return opened;
            }
            opened = reached;
        }
    }

    /// Checks a game that was read from a file.
    pub(super) fn check(&self) -> Result<(), String> {
        self.setup.check().map_err(|error| error.to_string())?;
        let field = self.setup.squares();
        let (dealt, plan) = (self.ground.fits(&self.setup), self.setup.plan);
        let true_to_level = self.setup.level.plan().is_none_or(|standard| standard == plan);
        let mines_fit = match self.origin {
            Origin::Undealt => {
                true_to_level && self.ground == Ground::default() && self.covered == field
            }
            Origin::DealtAround(first) => true_to_level && dealt && field.contains(first),
            Origin::Given(mines) => {
                dealt && mines.is_subset(field) && mines.len() == self.setup.mines()
            }
        };
        let marks_fit = self.covered.is_subset(field)
            && self.marked.is_subset(self.covered)
            && self.questioned.is_subset(self.covered - self.marked);
        match (mines_fit, marks_fit) {
            (false, _) => Err("its mines do not fit its level".into()),
            (_, false) => Err("its marks do not fit its field".into()),
            _ => Ok(()),
        }
    }
}

/// Puts a sign on `square`, or takes it off.
fn toggle(signs: &mut Squares, square: Point, placed: Event) -> Event {
    if signs.contains(square) {
        signs.remove(square);
        Event::Unmarked
    } else {
        signs.insert(square);
        placed
    }
}
