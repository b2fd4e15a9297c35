//! The replay player: its controls, and the coach's verdicts.

mod bar;
mod leaving;
mod tape;
#[cfg(test)]
mod tests;

use serde_json::json;

use self::bar::Control;
pub(super) use self::tape::Tape;
use crate::audio::Mixer;
use crate::cartridge::{Action, Context, Job};
use crate::input::{Button, Event};
use crate::journal::{Place, Verdict};
use crate::language::in_english;
use crate::video::Palette;

const PAUSE: Action = Action::new("replay.pause", "Pause or play", "space p");
const BACK: Action = Action::new("replay.back", "A move back", "left kp4").repeating();
const ON: Action = Action::new("replay.on", "A move on", "right kp6").repeating();
const FASTER: Action = Action::new("replay.faster", "Faster", "up kp8");
const SLOWER: Action = Action::new("replay.slower", "Slower", "down kp2");
const EARLIER: Action = Action::new("replay.earlier", "A tenth back", "pageup").repeating();
const LATER: Action = Action::new("replay.later", "A tenth on", "pagedown").repeating();
const START: Action = Action::new("replay.start", "To the start", "home");
const END: Action = Action::new("replay.end", "To the end", "end");
const COACH: Action = Action::new("replay.coach", "The coach's verdicts", "h pad-west");
const TAKE_OVER: Action = Action::new("replay.take_over", "Play from here", "enter pad-north");
const EXPORT: Action = Action::new("replay.export", "Export", "e pad-start");
const CLOSE: Action = Action::new("replay.close", "Close the replay", "escape");

const CONTROLS: [(Action, Control); 13] = [
    (PAUSE, Control::Pause),
    (BACK, Control::Back),
    (ON, Control::On),
    (FASTER, Control::Faster),
    (SLOWER, Control::Slower),
    (EARLIER, Control::Skip(-1)),
    (LATER, Control::Skip(1)),
    (START, Control::Skip(-10)),
    (END, Control::Skip(10)),
    (COACH, Control::Coach),
    (TAKE_OVER, Control::Leave(Exit::TakeOver)),
    (EXPORT, Control::Leave(Exit::Export)),
    (CLOSE, Control::Leave(Exit::Close)),
];

pub(super) const KEYS: &[Action] =
    &[PAUSE, BACK, ON, FASTER, SLOWER, EARLIER, LATER, START, END, COACH, TAKE_OVER, EXPORT, CLOSE];

/// In quarters of a tick for each tick.
const SPEEDS: [u32; 7] = [1, 2, 4, 8, 16, 32, 64];
const TRUE_SPEED: usize = 2;
/// Any faster, and the sounds are only noise.
const FASTEST_HEARD: usize = 3;

/// What closing the player leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Then {
    Return,
    /// The console was started for this replay.
    Quit,
}

/// What the player cannot do by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exit {
    TakeOver,
    Export,
    Close,
}

pub(super) struct Watch {
    pub(super) tape: Tape,
    then: Then,
    is_paused: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    quarters: u32,
    is_dragging: bool,
    coach: Option<Coach>,
}

/// The verdict on the move last made, worked out as it is needed.
#[derive(Default)]
struct Coach {
    /// The index of that move's step.
    step: Option<usize>,
    verdict: Option<Verdict>,
    job: Option<Job<Option<Verdict>>>,
}

impl Watch {
    pub(super) fn new(tape: Tape, then: Then) -> Self {
        let (is_paused, quarters, is_dragging, coach) = Default::default();
        Self { tape, then, is_paused, speed: TRUE_SPEED, quarters, is_dragging, coach }
    }

    fn event(&mut self, event: Event, ctx: &Context) -> Option<Exit> {
        let _turn = self.tape.take_turn();
        let control = match event {
            Event::Press(click) if click.button == Button::Left => self.control_at(click.at),
            Event::Move(_) if self.is_dragging => Control::Track,
            Event::Release(_) => {
                self.is_dragging = false;
                return None;
            }
            Event::Wheel(notches) if notches < 0 => Control::Back,
            Event::Wheel(_) => Control::On,
            _ => CONTROLS.iter().find(|(action, _)| ctx.pressed(*action, event))?.1,
        };
        let exit = self.work(control, ctx);
        self.consult_coach();
        exit
    }

    fn work(&mut self, control: Control, ctx: &Context) -> Option<Exit> {
        let (now, end) = (self.tape.heading_for(), self.tape.end());
        match control {
            Control::Pause if self.tape.is_at_end() => {
                self.tape.seek(Place::default());
                self.is_paused = false;
            }
            Control::Pause => self.is_paused = !self.is_paused,
            Control::Back => {
                self.stop_after_move(self.moves_made().checked_sub(2), Place::default())
            }
            Control::On => self.stop_after_move(Some(self.moves_made()), end),
            Control::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Control::Slower => self.speed = self.speed.saturating_sub(1),
            Control::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Control::Skip(tenths) => {
                let ticks = now.ticks.saturating_add_signed(end.ticks.div_ceil(10) as i32 * tenths);
                self.seek_tick(ticks);
            }
            Control::Track => {
                self.is_dragging = true;
                self.seek_tick(self.tick_at(ctx.pointer()));
            }
            Control::Coach if self.has_coach() => {
                self.coach = self.coach.is_none().then(Coach::default);
            }
            Control::Coach => {}
            Control::Leave(exit) => return Some(exit),
        }
        None
    }

    fn seek_tick(&mut self, ticks: u32) {
        let place = if ticks == 0 { Place::default() } else { self.tape.journal.at_tick(ticks) };
        self.tape.seek(place);
    }

    fn moves_made(&self) -> usize {
        self.tape.audit.moves.partition_point(|&step| step < self.tape.heading_for().steps)
    }

    /// Pauses just after the move of this index, or at `otherwise` if there is none.
    fn stop_after_move(&mut self, index: Option<usize>, otherwise: Place) {
        let step = index.and_then(|index| self.tape.audit.moves.get(index));
        self.tape.seek(step.map_or(otherwise, |&step| self.tape.journal.after_step(step)));
        self.is_paused = true;
    }

    pub(super) fn tick(&mut self) {
        let _turn = self.tape.take_turn();
        if self.tape.is_winding() {
            self.tape.wind_on();
        } else if !self.is_paused && !self.is_dragging {
            self.quarters += SPEEDS[self.speed];
            (0..self.quarters / 4).for_each(|_| self.tape.play_tick());
            self.quarters %= 4;
        }
        self.consult_coach();
    }

    /// Follows a change of palette, or of the console's language.
    pub(super) fn refresh(&mut self, palette: Palette, console: &Context) {
        self.tape.refresh(palette, console);
        let _turn = self.tape.take_turn();
        self.coach = self.coach.take().map(|_| Coach::default());
        self.consult_coach();
    }

    fn has_coach(&self) -> bool {
        self.tape.parts().0.referee.is_some_and(|referee| referee.has_coach())
    }

    /// One verdict is worked out at a time, and then the latest that is wanted.
    fn consult_coach(&mut self) {
        let last = self.moves_made().checked_sub(1).map(|index| self.tape.audit.moves[index]);
        let (entry, _, ctx) = self.tape.parts();
        let Some((coach, referee)) = self.coach.as_mut().zip(entry.referee) else { return };
        if coach.job.is_none() && coach.step != last {
            let journal = self.tape.journal.clone();
            let judge = move || referee.judge(&journal, last?);
            *coach =
                Coach { step: last, verdict: None, job: Some(Job::start(&ctx.platform, judge)) };
        }
        if let Some(verdict) = Job::finish(&mut coach.job) {
            coach.verdict = verdict.filter(|_| coach.step == last);
        }
    }

    fn verdict(&self) -> Option<&Verdict> {
        self.coach.as_ref()?.verdict.as_ref()
    }

    pub(super) fn hand_sounds_to(&mut self, mixer: &mut Mixer) {
        if self.speed <= FASTEST_HEARD {
            mixer.take_from(self.tape.mixer());
        }
        self.tape.mixer().silence();
    }

    pub(super) fn is_busy(&self) -> bool {
        self.tape.is_winding() || self.coach.as_ref().is_some_and(|coach| coach.job.is_some())
    }

    pub(super) fn report(&self) -> serde_json::Value {
        json!({
            "tick": self.tape.place.ticks,
            "ticks": self.tape.end().ticks,
            "paused": self.is_paused,
            "speed": f64::from(SPEEDS[self.speed]) / 4.0,
            "move": self.moves_made(),
            "moves": self.tape.audit.moves.len(),
            "pauses": self.tape.audit.pauses,
            "verdict": self.english_verdict().map(|verdict| {
                json!({ "fault": verdict.is_fault, "reason": verdict.sentence })
            }),
        })
    }

    /// The one on the screen, worked out again for a script.
    fn english_verdict(&self) -> Option<Verdict> {
        let step = self.verdict().and(self.coach.as_ref()?.step)?;
        in_english(|| self.tape.parts().0.referee?.judge(&self.tape.journal, step))
    }
}
