//! Taking a running cartridge through a journal.

use super::recorder::Input;
use super::running::Running;
use super::{Context, Entry};
use crate::journal::{Journal, Mark, Place};

/// A cartridge, and the journal that it follows. An error is the cause alone.
pub(crate) struct Playback<'a> {
    pub(crate) program: &'a mut dyn Running,
    pub(crate) entry: &'a Entry,
    pub(crate) journal: &'a Journal,
}

impl Playback<'_> {
    /// Goes as near to `goal` as can be done at once, and says where that is. The rules alone get
    /// all the way. Input has to be played from the mark on.
    pub(crate) fn jump(
        &mut self,
        from: &Mark,
        goal: Place,
        ctx: &mut Context,
    ) -> Result<Place, String> {
        let reached = match self.entry.referee {
            Some(referee) if goal != from.place => {
                self.program.load(&referee.state_at(self.journal, from, goal)?, ctx)?;
                goal
            }
            _ => {
                self.program.load(&from.snapshot.state, ctx)?;
                from.place
            }
        };
        ctx.session.rng = from.snapshot.rng.clone();
        ctx.session.ticks =
            from.snapshot.ticks.wrapping_add((reached.ticks - from.place.ticks).into());
        Ok(reached)
    }

    /// Puts the hands and settings of a replay's context as they were at `place`.
    pub(crate) fn restore_input(&self, place: Place, ctx: &mut Context) {
        if self.entry.referee.is_none() {
            let steps = self.journal.steps()[..place.steps].iter();
            steps.filter_map(|timed| Input::read(&timed.step)).for_each(|input| input.restore(ctx));
        }
    }

    /// Takes the next step if it is due, and else runs a tick. `ctx` must be a replay's.
    /// Returns false if the cartridge has used up its time, and is still at `place`.
    pub(crate) fn advance(&mut self, place: &mut Place, ctx: &mut Context) -> bool {
        if !self.program.get_ready(ctx) {
            return false;
        }
        let due = self.journal.steps().get(place.steps).filter(|next| next.tick == place.ticks);
        match due {
            Some(timed) if self.entry.referee.is_some() => self.program.retrace(&timed.step, ctx),
            Some(timed) => {
                if let Some(input) = Input::read(&timed.step) {
                    input.repeat(self.program, ctx);
                }
            }
            None => {
                ctx.session.ticks = ctx.session.ticks.wrapping_add(1);
                self.program.tick(ctx);
            }
        }
        ctx.requests.clear();
        match due {
            Some(_) => place.steps += 1,
            None => place.ticks += 1,
        }
        true
    }
}
