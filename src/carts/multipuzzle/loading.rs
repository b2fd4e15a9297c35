//! Loading a picture beside the ticks, and what follows when it is there.

use std::sync::Arc;

use super::game::Game;
use super::pictures::{self, Picture, Source};
use super::settings::{self, FRAMING, PICTURE};
use super::{MultiPuzzle, THEME};
use crate::cartridge::{Context, Job, Request};
use crate::picture::{self, Framing, PictureError, Progress};
use crate::ui::{Form, HasModals, Requester};

/// A load that is over sooner than this shows no progress window.
const QUIET_TICKS: u32 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occasion {
    /// The picture of the settings, as the cartridge starts.
    Start,
    /// Another picture, which is shown whole.
    Choice,
    /// The same picture framed another way, with which the game goes on.
    Reframing(Framing),
}

/// Dropping it cancels the load.
pub(super) struct Loading {
    pub(super) name: String,
    pub(super) occasion: Occasion,
    pub(super) progress: Arc<Progress>,
    lasting_path: Option<String>,
    is_from_rom: bool,
    job: Option<Job<Result<Picture, PictureError>>>,
    ticks: u32,
}

impl Loading {
    pub(super) fn is_shown(&self) -> bool {
        self.ticks >= QUIET_TICKS
    }
}

impl Drop for Loading {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl MultiPuzzle {
    pub(super) fn load(&mut self, source: Source, occasion: Occasion, ctx: &Context) {
        let fit = pictures::fit(match occasion {
            Occasion::Reframing(framing) => framing,
            Occasion::Start | Occasion::Choice => ctx.get(&FRAMING),
        });
        let (name, lasting_path) = (source.name(), source.lasting_path());
        let is_from_rom = matches!(source, Source::Rom { .. });
        let progress = Arc::<Progress>::default();
        let watched = Arc::clone(&progress);
        let job = Some(Job::start(move || {
            let photo = match &source {
                Source::Rom { file, .. } => picture::from_bytes(file, fit),
                Source::File(path) => picture::load(path, fit, &watched),
            };
            photo.map(|photo| Picture::new(source.name(), photo))
        }));
        self.loading =
            Some(Loading { name, occasion, progress, lasting_path, is_from_rom, job, ticks: 0 });
    }

    pub(super) fn watch_load(&mut self, ctx: &mut Context) {
        let Some(mut loading) = self.loading.take() else { return };
        match Job::finish(&mut loading.job, ctx) {
            Some(Ok(picture)) => self.loaded(picture, &loading, ctx),
            Some(Err(why)) => self.failed(&why, &loading, ctx),
            None => {
                loading.ticks = loading.ticks.saturating_add(1);
                self.loading = loading.job.is_some().then_some(loading);
            }
        }
    }

    pub(super) fn cancel_load(&mut self, ctx: &mut Context) {
        self.loading = None;
        ctx.notify("Loading was cancelled.");
    }

    /// Opens the file requester, with the `reason` if there is one.
    pub(super) fn request_picture(&mut self, reason: &str, ctx: &Context) {
        let requester = Requester::open_picture(THEME, "Load Picture", ctx).because(reason);
        self.ask(requester, |puzzle, _, path, ctx| {
            puzzle.load(Source::File(path), Occasion::Choice, ctx);
        });
    }

    fn loaded(&mut self, picture: Picture, loading: &Loading, ctx: &mut Context) {
        self.picture = picture;
        if let Some(path) = &loading.lasting_path {
            pictures::add_recent(path.clone(), ctx);
            self.recent = pictures::recent(ctx);
        }
        match loading.occasion {
            Occasion::Start => {}
            Occasion::Reframing(framing) => ctx.set(&FRAMING, framing),
            Occasion::Choice => {
                let in_rom = loading.is_from_rom.then(|| loading.name.clone());
                if let Some(name) = loading.lasting_path.clone().or(in_rom) {
                    ctx.set(&PICTURE, name);
                }
                ctx.play("picture");
                self.deal(Game::whole(settings::size(ctx)), ctx);
            }
        }
        self.cut_bricks(ctx);
    }

    fn failed(&mut self, why: &PictureError, loading: &Loading, ctx: &mut Context) {
        ctx.play("refuse");
        let reason = format!("{}: {why}.", pictures::title(&loading.name, ctx));
        if loading.occasion == Occasion::Start {
            ctx.request(Request::Log(format!("{}: {why}", loading.name)));
            self.request_picture(&reason, ctx);
        } else {
            self.show(Form::message(THEME, "Cannot Load the Picture", &reason));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;
    use std::sync::mpsc::channel;

    use super::*;
    use crate::cartridge::{Pace, Rom};
    use crate::desk::Puzzle;
    use crate::input::{Chord, Event};
    use crate::video::Frame;

    #[test]
    fn a_long_load_shows_its_progress_and_escape_cancels_it() {
        let mut ctx = Context::for_tests();
        (ctx.session.rom, ctx.pace) = (Rc::new(Rom::built_in("multipuzzle")), Pace::RealTime);
        let mut puzzle = MultiPuzzle::start(&mut ctx).unwrap();
        puzzle.new_game(&mut ctx);
        let before = puzzle.game().clone();
        puzzle.load(Source::File("huge.jpg".into()), Occasion::Choice, &ctx);
        let (_never, stalled) = channel();
        let job = Job::start(move || stalled.recv().unwrap_or(Err(PictureError::Cancelled)));
        puzzle.loading.as_mut().unwrap().job = Some(job);
        let shows_progress = |puzzle: &MultiPuzzle, ctx: &Context| {
            let mut frame = Frame::new();
            puzzle.draw(&mut frame, ctx);
            ["huge.jpg", "Cancel"].map(|text| frame.labels.find(text).is_some())
        };
        assert_eq!(shows_progress(&puzzle, &ctx), [false; 2]);
        (0..QUIET_TICKS).for_each(|_| puzzle.tick(&mut ctx));
        assert_eq!(shows_progress(&puzzle, &ctx), [true; 2]);
        puzzle.event(Event::KeyDown("escape".parse::<Chord>().unwrap().press()), &mut ctx);
        assert_eq!(shows_progress(&puzzle, &ctx), [false; 2]);
        assert!(puzzle.loading.is_none() && *puzzle.game() == before);
    }
}
