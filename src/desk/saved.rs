//! A puzzle as it is stored, and as its journal is played out by the rules alone.

use serde::{Deserialize, Serialize};

use super::course::{Bookmark, Change, Course, Step};
use super::history::History;
use super::rules::Rules;
use super::{Puzzle, StepOf};
use crate::geometry::Point;
use crate::journal::{Impossible, Journal, Replayable, Verdict};
use crate::ui::Cursor;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Saved<P: Puzzle> {
    pub(super) course: Course<P::Game>,
    pub(super) bookmark: Bookmark,
    pub(super) aids: P::Aids,
    pub(super) scene: P::Scene,
}

impl<P: Puzzle> Replayable for Saved<P> {
    type Step = StepOf<P>;

    const HAS_COACH: bool = true;

    fn check(&self) -> Result<(), String> {
        self.course.history.games().try_for_each(Rules::vet)?;
        P::check_scene(&self.scene)
    }

    fn take(&mut self, step: StepOf<P>) -> Result<(), Impossible> {
        let (course, bookmark) = (&mut self.course, &mut self.bookmark);
        let has_moved = match step {
            Step::Play(action) => {
                let cell = course.game().cell_of(action);
                match course.play(action).1 {
                    Change::None => return Err(Impossible),
                    Change::Incidental => return Ok(()),
                    Change::Move => {}
                }
                if let Some(cell) = cell {
                    bookmark.cursor.put(cell);
                }
                true
            }
            Step::Undo => course.undo(),
            Step::Redo => course.redo(),
            Step::Restart => course.restart().is_ok(),
            Step::Hint => {
                bookmark.hint_age = Some(0);
                return Ok(());
            }
            Step::Stop(is_stopped) => {
                course.is_stopped = is_stopped;
                bookmark.is_paused = is_stopped;
                return Ok(());
            }
            Step::Aids(aids) => {
                self.aids = aids;
                return Ok(());
            }
            Step::Bookmark(later) => {
                *bookmark = later;
                return Ok(());
            }
        };
        bookmark.hint_age = None;
        if has_moved { Ok(()) } else { Err(Impossible) }
    }

    fn pass(&mut self, ticks: u32) {
        self.bookmark.hint_age = self.bookmark.hint_age.map(|age| age.saturating_add(ticks));
        for _ in 0..ticks {
            if !self.course.is_ticking() {
                break;
            } else if self.course.history.now.run_clock().is_some() {
                self.bookmark.hint_age = None;
            }
        }
    }

    fn score(&self) -> Option<u32> {
        self.course.game().final_score()
    }

    fn is_fair_start(&self) -> bool {
        self.course.history.games().count() == 1
            && self.course.game().is_fair_deal()
            && !P::gives_help(&self.aids)
    }

    fn forfeits(&self, step: &StepOf<P>) -> bool {
        self.course.forfeit(step).is_some()
            || matches!(step, Step::Aids(aids) if P::gives_help(aids))
    }

    fn is_move(step: &StepOf<P>) -> bool {
        matches!(step, Step::Play(_) | Step::Undo | Step::Redo | Step::Restart)
    }

    fn is_pause(step: &StepOf<P>) -> bool {
        matches!(step, Step::Stop(true))
    }

    fn caution(_: &Journal) -> Option<&'static str> {
        P::CAUTION
    }

    fn judge(&self, step: StepOf<P>) -> Option<Verdict> {
        if let Step::Play(action) = step { self.course.game().judge(action) } else { None }
    }
}

/// What version 1 of every puzzle stored.
#[derive(Deserialize)]
pub(crate) struct SavedV1<Game, Extra> {
    pub(crate) history: History<Game>,
    cursor: Cursor,
    hint: Option<HintV1>,
    _hinted_at: u64,
    pub(crate) extra: Extra,
}

#[derive(Deserialize)]
#[expect(dead_code, reason = "only whether there was one is carried over")]
struct HintV1 {
    cell: Point,
    action: u32,
    certain: bool,
    reason: String,
}

impl<Game, Extra> SavedV1<Game, Extra> {
    pub(crate) fn upgraded<P: Puzzle>(
        self,
        convert: impl Fn(Game) -> P::Game,
        is_paused: bool,
        (aids, scene): (P::Aids, P::Scene),
    ) -> Saved<P> {
        let Self { history, cursor, hint, .. } = self;
        let course = Course { history: history.map(convert), is_stopped: false };
        Saved {
            course,
            bookmark: Bookmark { cursor, hint_age: hint.map(|_| 0), is_paused },
            aids,
            scene,
        }
    }
}
