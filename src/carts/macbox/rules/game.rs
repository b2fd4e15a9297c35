//! One game, from hiding the stones to the verdict.

use serde::{Deserialize, Serialize};

use super::{BlackBox, Outcome, Port, SIDES, STONE_COUNTS, Score, Size, Squares, Verdict};
use crate::geometry::Point;
use crate::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    Hiding,
    Playing,
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Player {
    First,
    Second,
}

impl Player {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub(crate) const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// The learner's aids. Either of them forfeits the score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Aids {
    pub(crate) path: bool,
    pub(crate) hidden: bool,
}

impl Aids {
    pub(crate) const fn any(self) -> bool {
        self.path || self.hidden
    }
}

/// A shot and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ray {
    pub(crate) entry: Port,
    pub(crate) outcome: Outcome,
}

impl Ray {
    /// The ray as seen from each port that it uses.
    pub(crate) fn ends(self) -> impl Iterator<Item = Self> {
        let back = |entry| Self { entry, outcome: Outcome::Exit(self.entry) };
        std::iter::once(self).chain(self.outcome.exit().map(back))
    }

    pub(crate) fn uses(self, port: Port) -> bool {
        self.ends().any(|end| end.entry == port)
    }
}

/// What the seeker can see, and nothing that is hidden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Evidence {
    pub(crate) size: Size,
    pub(crate) stone_count: usize,
    pub(crate) rays: Vec<Ray>,
    pub(crate) marks: Squares,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Game {
    hidden: BlackBox,
    stone_count: usize,
    /// `None` is the computer.
    hider: Option<Player>,
    status: Status,
    /// The entry of every ray, in order, those after solving too.
    entries: Vec<Port>,
    /// How many of the rays cost a point.
    shots: usize,
    marks: Squares,
    /// The seeker's notes: squares pencilled as empty, and both ends of rays ticked off.
    notes: Squares,
    aids_used: Aids,
}

impl Game {
    /// A one-player game on a given layout.
    pub(crate) fn new(hidden: BlackBox) -> Self {
        Self {
            hidden,
            stone_count: hidden.stones.len(),
            hider: None,
            status: Status::Playing,
            entries: Vec::new(),
            shots: 0,
            marks: Squares::default(),
            notes: Squares::default(),
            aids_used: Aids::default(),
        }
    }

    pub(crate) fn dealt(size: Size, stone_count: usize, rng: &mut Rng) -> Self {
        Self::new(BlackBox { size, stones: size.squares().sample(stone_count, rng) })
    }

    /// A two-player game, with the stones yet to be hidden.
    pub(crate) fn for_two(size: Size, stone_count: usize, seeker: Player) -> Self {
        let empty = Self::new(BlackBox { size, stones: Squares::default() });
        Self { stone_count, hider: Some(seeker.other()), status: Status::Hiding, ..empty }
    }

    /// The same stones, with nothing shot or marked.
    pub(crate) fn restarted(&self) -> Self {
        match self.status {
            Status::Hiding => Self::for_two(self.size(), self.stone_count, self.seeker()),
            Status::Playing | Status::Solved => {
                Self { hider: self.hider, aids_used: self.aids_used, ..Self::new(self.hidden) }
            }
        }
    }

    /// Why this game, read from a file, cannot be played.
    pub(crate) fn check(&self) -> Result<(), &'static str> {
        let require = |holds: bool, fault| if holds { Ok(()) } else { Err(fault) };
        let size = self.size();
        require(SIDES.contains(&size.width) && SIDES.contains(&size.height), "no such box")?;
        require(STONE_COUNTS.contains(&self.stone_count), "no such number of stones")?;
        let strays = (self.hidden.stones | self.marks) - size.squares();
        require(strays.is_empty(), "a stone or a mark is outside the box")?;
        let mut used = Squares::default();
        for &entry in &self.entries {
            require(size.ports().any(|port| port == entry), "a ray has no port")?;
            require(!used.contains(entry.cell(size)), "a port is used twice")?;
            used = used | self.cells_of(self.trace(entry));
        }
        require((self.notes - used - size.squares()).is_empty(), "a note is outside the box")?;
        let all_hidden = self.hidden.stones.len() == self.stone_count;
        let in_step = match self.status {
            Status::Hiding => self.hider.is_some() && used.is_empty() && self.shots == 0,
            Status::Playing => all_hidden && self.shots == self.entries.len(),
            Status::Solved => all_hidden && self.shots <= self.entries.len(),
        };
        require(in_step, "the stones or the shots do not add up")
    }

    pub(crate) const fn hidden(&self) -> &BlackBox {
        &self.hidden
    }

    pub(crate) const fn size(&self) -> Size {
        self.hidden.size
    }

    pub(crate) const fn stone_count(&self) -> usize {
        self.stone_count
    }

    pub(crate) const fn hider(&self) -> Option<Player> {
        self.hider
    }

    pub(crate) fn seeker(&self) -> Player {
        self.hider.map_or(Player::First, Player::other)
    }

    /// What the player at the box has put down: stones while hiding, and marks after that.
    pub(crate) fn placed(&self) -> Squares {
        if self.status == Status::Hiding { self.hidden.stones } else { self.marks }
    }

    pub(crate) const fn status(&self) -> Status {
        self.status
    }

    pub(crate) const fn shots(&self) -> usize {
        self.shots
    }

    pub(crate) const fn marks(&self) -> Squares {
        self.marks
    }

    pub(crate) const fn notes(&self) -> Squares {
        self.notes
    }

    pub(crate) const fn aids_used(&self) -> Aids {
        self.aids_used
    }

    /// Whether a new game would throw away any of the player's work.
    pub(crate) fn is_under_way(&self) -> bool {
        match self.status {
            Status::Hiding => !self.hidden.stones.is_empty(),
            Status::Playing => self.shots > 0 || !self.marks.is_empty(),
            Status::Solved => false,
        }
    }

    pub(crate) fn rays(&self) -> impl Iterator<Item = Ray> {
        self.entries.iter().map(|&entry| self.trace(entry))
    }

    pub(crate) fn ray_at(&self, port: Port) -> Option<Ray> {
        self.rays().find(|ray| ray.uses(port))
    }

    pub(crate) fn evidence(&self) -> Evidence {
        let rays = self.rays().collect();
        Evidence { size: self.size(), stone_count: self.stone_count, rays, marks: self.marks }
    }

    pub(crate) const fn maximum(&self) -> usize {
        self.size().area() * self.stone_count
    }

    pub(crate) fn verdict(&self) -> Option<Verdict> {
        (self.status == Status::Solved).then(|| Verdict::of(&self.hidden, self.marks))
    }

    /// `None` until the game is solved, and for good once an aid was on.
    pub(crate) fn score(&self) -> Option<Score> {
        let verdict = self.verdict().filter(|_| !self.aids_used.any())?;
        Some(Score::new(self.maximum(), self.stone_count, self.shots, &verdict))
    }

    /// Shoots a ray, unless the stones are still being hidden. A used port replays for free.
    pub(crate) fn shoot(&mut self, port: Port) -> Option<Ray> {
        if self.status == Status::Hiding {
            return None;
        }
        if self.ray_at(port).is_none() {
            self.entries.push(port);
            self.shots += usize::from(self.status == Status::Playing);
        }
        Some(self.trace(port))
    }

    /// Puts down or takes up a stone while hiding, and a mark while seeking. Tells whether the
    /// square is now taken, or `None` once the game is solved.
    pub(crate) fn toggle(&mut self, square: Point) -> Option<bool> {
        let placed = match self.status {
            Status::Hiding => &mut self.hidden.stones,
            Status::Playing => &mut self.marks,
            Status::Solved => return None,
        };
        placed.toggle(square);
        self.notes.remove(square);
        Some(placed.contains(square))
    }

    /// Pencils a square as empty or ticks off a ray, or rubs that note out. Tells whether there
    /// was anything on `cell` to take a note of.
    pub(crate) fn note(&mut self, cell: Point) -> bool {
        let cells = match self.size().port_at(cell).and_then(|port| self.ray_at(port)) {
            Some(ray) => self.cells_of(ray),
            None if self.size().contains(cell) => Squares::default().with(cell),
            None => return false,
        };
        if self.status != Status::Playing {
            return false;
        }
        self.marks.remove(cell);
        cells.iter().for_each(|cell| self.notes.toggle(cell));
        true
    }

    /// Hands the box to the seeker, if it holds exactly the set number of stones.
    pub(crate) fn finish_hiding(&mut self) -> bool {
        let ready = self.status == Status::Hiding && self.hidden.stones.len() == self.stone_count;
        if ready {
            self.status = Status::Playing;
        }
        ready
    }

    pub(crate) fn solve(&mut self) {
        if self.status == Status::Playing {
            self.status = Status::Solved;
        }
    }

    /// Records that `aids` are on. It counts only while the stones are being sought.
    pub(crate) fn use_aids(&mut self, aids: Aids) {
        if self.status == Status::Playing {
            self.aids_used.path |= aids.path;
            self.aids_used.hidden |= aids.hidden;
        }
    }

    /// The one or two cells of the border that show a ray.
    pub(crate) fn cells_of(&self, ray: Ray) -> Squares {
        ray.ends().map(|end| end.entry.cell(self.size())).collect()
    }

    fn trace(&self, entry: Port) -> Ray {
        Ray { entry, outcome: self.hidden.shoot(entry) }
    }
}
