//! Playing a journal out by the rules alone, with no cartridge, picture or sound.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Journal, Mark, Outcome, Place, Snapshot};
use crate::codec::{self, Stored};
use crate::geometry::Point;
use crate::language::tr;

/// A step that the rules do not allow where it was taken.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Impossible;

/// What the coach makes of a move, with hindsight but from what the player could see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub(crate) is_fault: bool,
    pub(crate) sentence: String,
    /// Where a better move was.
    pub(crate) better: Option<Point>,
}

impl Verdict {
    pub(crate) fn sound(sentence: impl Into<String>) -> Self {
        Self { is_fault: false, sentence: sentence.into(), better: None }
    }

    pub(crate) fn fault(sentence: impl Into<String>, better: Option<Point>) -> Self {
        Self { is_fault: true, sentence: sentence.into(), better }
    }
}

/// The state of a cartridge that records moves, rather than the input that made them.
pub(crate) trait Replayable: Serialize + DeserializeOwned + 'static {
    type Step: Serialize + DeserializeOwned;

    /// How often a snapshot is worth keeping, if time passing is slow to play out.
    const MARK_TICKS: Option<u32> = None;
    const HAS_COACH: bool = false;

    /// Checks a state that came from a file.
    fn check(&self) -> Result<(), String>;
    fn take(&mut self, step: Self::Step) -> Result<(), Impossible>;
    fn pass(&mut self, ticks: u32);
    fn score(&self) -> Option<u32>;
    /// Whether a ranked game can begin like this.
    fn is_fair_start(&self) -> bool;
    /// Whether taking `step` now would unrank the game.
    fn forfeits(&self, step: &Self::Step) -> bool;
    /// False for a step that only changes what is shown.
    fn is_move(step: &Self::Step) -> bool;

    /// What a player should know before giving away a replay that starts like this.
    fn caution(_journal: &Journal) -> Option<&'static str> {
        None
    }

    fn is_pause(_step: &Self::Step) -> bool {
        false
    }

    fn judge(&self, _step: Self::Step) -> Option<Verdict> {
        None
    }

    /// Makes a step of this version that does just what an older version's did.
    fn upgrade_step(_old: Stored) -> Option<Self::Step> {
        None
    }
}

/// All that playing a journal from start to end brings to light.
pub(crate) struct Audit {
    pub(crate) outcome: Outcome,
    pub(crate) marks: Vec<Mark>,
    /// The indices of the steps that are moves.
    pub(crate) moves: Vec<usize>,
    /// The ticks at which pauses begin.
    pub(crate) pauses: Vec<u32>,
}

/// [`Replayable`], with states and steps as bytes. An error is the cause alone.
#[expect(private_interfaces, reason = "it is public only to be named by a hidden item")]
pub trait Referee: Sync {
    fn mark_ticks(&self) -> Option<u32>;
    fn has_coach(&self) -> bool;
    fn caution(&self, journal: &Journal) -> Option<&'static str>;
    /// The state at `to`, which lies at or after the mark.
    fn state_at(&self, journal: &Journal, from: &Mark, to: Place) -> Result<Vec<u8>, String>;
    fn audit(&self, journal: &Journal) -> Result<Audit, String>;
    fn judge(&self, journal: &Journal, step: usize) -> Option<Verdict>;
    fn upgrade_step(&self, old: Stored) -> Option<Vec<u8>>;
}

pub(crate) const fn referee<State: Replayable>() -> &'static dyn Referee {
    &Of::<State>(PhantomData)
}

struct Of<State>(PhantomData<fn() -> State>);

/// A state on its way through a journal.
struct Walk<'a, State> {
    journal: &'a Journal,
    state: State,
    place: Place,
}

impl<'a, State: Replayable> Walk<'a, State> {
    fn from(mark: &Mark, journal: &'a Journal) -> Result<Self, String> {
        let state: State = codec::decode(&mark.snapshot.state).map_err(|why| why.to_string())?;
        state.check()?;
        Ok(Self { journal, state, place: mark.place })
    }

    fn pass_to(&mut self, ticks: u32) {
        self.state.pass(ticks - self.place.ticks);
        self.place.ticks = ticks;
    }

    /// Lets time pass up to the next step, and reads it.
    fn approach(&mut self) -> Result<State::Step, String> {
        let next = &self.journal.steps()[self.place.steps];
        self.pass_to(next.tick);
        codec::decode(&next.step).map_err(|_| self.impossible())
    }

    fn take(&mut self, step: State::Step) -> Result<(), String> {
        self.state.take(step).map_err(|Impossible| self.impossible())?;
        self.place.steps += 1;
        Ok(())
    }

    fn go_to(&mut self, place: Place) -> Result<(), String> {
        while self.place.steps < place.steps {
            let step = self.approach()?;
            self.take(step)?;
        }
        self.pass_to(place.ticks);
        Ok(())
    }

    fn impossible(&self) -> String {
        tr!(
            "its move {number}, at tick {tick}, is impossible",
            number = self.place.steps + 1,
            tick = self.place.ticks
        )
    }

    fn mark(&self) -> Mark {
        let Snapshot { rng, ticks, .. } = &self.journal.start;
        let ticks = ticks.wrapping_add(self.place.ticks.into());
        let snapshot = Snapshot { state: codec::encode(&self.state), rng: rng.clone(), ticks };
        Mark { place: self.place, snapshot }
    }
}

impl<State: Replayable> Referee for Of<State> {
    fn mark_ticks(&self) -> Option<u32> {
        State::MARK_TICKS
    }

    fn has_coach(&self) -> bool {
        State::HAS_COACH
    }

    fn caution(&self, journal: &Journal) -> Option<&'static str> {
        State::caution(journal)
    }

    fn state_at(&self, journal: &Journal, from: &Mark, to: Place) -> Result<Vec<u8>, String> {
        let mut walk = Walk::<State>::from(from, journal)?;
        walk.go_to(to)?;
        Ok(codec::encode(&walk.state))
    }

    fn audit(&self, journal: &Journal) -> Result<Audit, String> {
        let (mut marks, mut moves, mut pauses) = (vec![journal.first_mark()], vec![], vec![]);
        let mut walk = Walk::<State>::from(&marks[0], journal)?;
        let mut is_ranked = walk.state.is_fair_start();
        let mark_ticks = State::MARK_TICKS.unwrap_or(u32::MAX);
        loop {
            let next = journal.steps().get(walk.place.steps);
            let mark_due = mark_ticks.saturating_mul(marks.len() as u32);
            if mark_due < next.map_or(journal.ticks, |next| next.tick) {
                walk.pass_to(mark_due);
                marks.push(walk.mark());
            } else if next.is_some() {
                let step = walk.approach()?;
                is_ranked &= !walk.state.forfeits(&step);
                moves.extend(State::is_move(&step).then_some(walk.place.steps));
                pauses.extend(State::is_pause(&step).then_some(walk.place.ticks));
                walk.take(step)?;
            } else {
                walk.pass_to(journal.ticks);
                let outcome = Outcome { score: walk.state.score(), is_ranked };
                return Ok(Audit { outcome, marks, moves, pauses });
            }
        }
    }

    fn judge(&self, journal: &Journal, step: usize) -> Option<Verdict> {
        let mut walk = Walk::<State>::from(&journal.first_mark(), journal).ok()?;
        walk.go_to(Place { steps: step, ..journal.after_step(step) }).ok()?;
        let step = walk.approach().ok()?;
        walk.state.judge(step)
    }

    fn upgrade_step(&self, old: Stored) -> Option<Vec<u8>> {
        State::upgrade_step(old).map(|step| codec::encode(&step))
    }
}
