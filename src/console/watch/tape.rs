//! A replay loaded into a cartridge of its own, which can be played and wound to any place.

use std::sync::Arc;

use crate::audio::Mixer;
use crate::cartridge::{Context, Entry, Input, Playback, Running};
use crate::console::resume::{INPUT_MARK_TICKS, snapshot};
use crate::journal::{Audit, Journal, Mark, Outcome, Place, Replay, Unranked};
use crate::language::{Turn, tr};
use crate::video::Palette;

/// Recorded input is wound this far on each tick, so that the console answers meanwhile.
const WINDING_TICKS: u32 = 300;
const MOST_MARK_BYTES: usize = 32 << 20;

pub(in crate::console) struct Tape {
    pub(in crate::console) replay: Replay,
    pub(super) journal: Arc<Journal>,
    pub(super) audit: Audit,
    pub(super) place: Place,
    /// Where it is being wound to.
    goal: Option<Place>,
    entry: Entry,
    program: Box<dyn Running>,
    ctx: Context,
}

impl Tape {
    /// Moves are checked from start to end before any is shown. The error is the cause alone.
    pub(in crate::console) fn open(
        entry: Entry,
        replay: Replay,
        console: &Context,
    ) -> Result<Self, String> {
        let mut journal = replay.journal()?;
        entry.upgrade_journal(&mut journal, replay.version).map_err(|why| why.to_string())?;
        let audit = match entry.referee {
            Some(referee) => referee.audit(&journal)?,
            None => skim(&journal, replay.claim)?,
        };
        check_claim(replay.claim, audit.outcome.score)?;
        let mut ctx = console.for_replay(entry.rom.clone());
        let program = (entry.start)(&mut ctx)?;
        let is_ranked = replay.claim.is_ranked && audit.outcome.is_ranked;
        ctx.session.unranked = (!is_ranked).then_some(Unranked::TakenOver);
        let (journal, place) = (Arc::new(journal), Place::default());
        let mut tape = Self { replay, journal, audit, place, goal: None, entry, program, ctx };
        tape.jump(place)?;
        Ok(tape)
    }

    pub(in crate::console) fn parts(&self) -> (&Entry, &dyn Running, &Context) {
        (&self.entry, &*self.program, &self.ctx)
    }

    pub(in crate::console) fn end(&self) -> Place {
        self.journal.end()
    }

    pub(in crate::console) fn is_at_end(&self) -> bool {
        self.place == self.end()
    }

    /// Where it is, or will be once it is wound.
    pub(super) fn heading_for(&self) -> Place {
        self.goal.unwrap_or(self.place)
    }

    pub(super) fn is_winding(&self) -> bool {
        self.goal.is_some()
    }

    /// Its ROM may have lines of its own, and those of the ROM in front do not apply.
    pub(super) fn take_turn(&self) -> Turn {
        self.ctx.take_turn()
    }

    pub(super) fn refresh(&mut self, palette: Palette, console: &Context) {
        self.ctx.palette = palette;
        self.ctx.speak_as(console);
        let _turn = self.take_turn();
        self.program.refresh(&mut self.ctx);
    }

    pub(super) fn mixer(&mut self) -> &mut Mixer {
        &mut self.ctx.mixer
    }

    /// Plays a tick, and the steps that follow it. Past the end, only a celebration goes on.
    pub(in crate::console) fn play_tick(&mut self) {
        if !self.is_at_end() {
            self.play_to(self.journal.at_tick(self.place.ticks + 1));
        } else if !self.program.is_under_way() && self.program.is_busy() {
            self.program.tick(&mut self.ctx);
            self.ctx.requests.clear();
        }
    }

    pub(super) fn seek(&mut self, goal: Place) {
        let is_on_the_way = self.entry.referee.is_none()
            && (self.mark_before(goal).place..=goal).contains(&self.place);
        if is_on_the_way || self.jump(goal).is_ok() {
            self.goal = Some(goal);
            self.wind_on();
        }
    }

    pub(super) fn wind_on(&mut self) {
        if let Some(goal) = self.goal {
            self.play_to(goal.min(self.journal.at_tick(self.place.ticks + WINDING_TICKS)));
            self.goal = (self.place != goal).then_some(goal);
            self.ctx.mixer.silence();
        }
    }

    /// What playing all of it gives, if that is what it claims.
    pub(in crate::console) fn verify(&mut self) -> Result<Outcome, String> {
        if self.entry.referee.is_none() {
            self.play_to(self.end());
            check_claim(self.replay.claim, self.ctx.session.ending.and_then(|(_, score)| score))?;
        }
        Ok(Outcome { is_ranked: self.ctx.is_ranked(), ..self.replay.claim })
    }

    pub(super) fn mark_before(&self, place: Place) -> &Mark {
        let marks = &self.audit.marks;
        &marks[marks.partition_point(|mark| mark.place <= place) - 1]
    }

    fn jump(&mut self, goal: Place) -> Result<(), String> {
        let from = self.mark_before(goal).clone();
        let mut playback =
            Playback { program: &mut *self.program, entry: &self.entry, journal: &self.journal };
        self.place = playback.jump(&from, goal, &mut self.ctx)?;
        playback.restore_input(self.place, &mut self.ctx);
        self.ctx.requests.clear();
        self.ctx.mixer.silence();
        Ok(())
    }

    fn play_to(&mut self, goal: Place) {
        while self.place < goal {
            let mut playback = Playback {
                program: &mut *self.program,
                entry: &self.entry,
                journal: &self.journal,
            };
            if !playback.advance(&mut self.place, &mut self.ctx) {
                return self.ctx.requests.clear();
            }
            if self.entry.referee.is_none() {
                self.mark_if_due();
            }
        }
    }

    /// Input gets its marks as it is played, while there is room for them.
    fn mark_if_due(&mut self) {
        let marks = &mut self.audit.marks;
        let Some(last) = marks.last() else { return };
        if self.place.ticks >= last.place.ticks + INPUT_MARK_TICKS
            && marks.len() * last.snapshot.state.len() < MOST_MARK_BYTES
            && let Some(snapshot) = snapshot(&*self.program, &self.ctx)
        {
            marks.push(Mark { place: self.place, snapshot });
        }
    }
}

/// What can be known of recorded input without playing it.
fn skim(journal: &Journal, claim: Outcome) -> Result<Audit, String> {
    let (mut moves, mut pauses) = (Vec::new(), Vec::new());
    for (index, timed) in journal.steps().iter().enumerate() {
        match Input::read(&timed.step) {
            None => return Err(tr!("its step {number} is impossible", number = index + 1)),
            Some(Input::Pause) => pauses.push(timed.tick),
            Some(input) => moves.extend(input.is_press().then_some(index)),
        }
    }
    Ok(Audit { outcome: claim, marks: vec![journal.first_mark()], moves, pauses })
}

fn check_claim(claim: Outcome, score: Option<u32>) -> Result<(), String> {
    Err(match (claim.score, score) {
        (Some(claimed), Some(score)) if claimed != score => {
            tr!("it claims {claimed}, but its moves give {score}", claimed, score)
        }
        (Some(claimed), None) => tr!("it claims {claimed}, but its moves give no score", claimed),
        (None, Some(score)) => tr!("it claims no score, but its moves give {score}", score),
        _ => return Ok(()),
    })
}
