//! Loading a picture beside the ticks, and what follows when it is there.

use std::sync::Arc;

use super::frame_window::FrameWindow;
use super::game::{Game, Status};
use super::opening::Queue;
use super::pictures::{self, Picture, Source};
use super::settings::{self, FRAMING};
use super::{MultiPuzzle, THEME, album};
use crate::cartridge::{Context, Job, Request};
use crate::desk::Puzzle;
use crate::language::{in_english, tr};
use crate::picture::{Crop, Draft, Framing, PictureError, Progress, Sizing};
use crate::ui::{Form, HasModals};

/// A load that is over sooner than this shows no progress window.
const QUIET_TICKS: u32 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occasion {
    /// The picture of the settings, as the cartridge starts.
    Start,
    /// A picture for this run.
    Visit,
    /// A picture for this run and the next.
    Choice,
    /// The present picture, for the Frame window.
    Drafting,
    /// The present picture framed another way, with which the game goes on.
    Reframing(Framing, Option<Crop>),
}

impl Occasion {
    fn is_asked_for(self) -> bool {
        matches!(self, Self::Visit | Self::Choice)
    }
}

enum Loaded {
    Picture(Picture),
    Draft(Draft),
}

/// Dropping it cancels the load.
pub(super) struct Loading {
    pub(super) source: Source,
    /// The cartridge has had no picture to show yet.
    pub(super) is_first: bool,
    pub(super) progress: Arc<Progress>,
    address: String,
    occasion: Occasion,
    /// What to go on to if this fails.
    queue: Queue,
    job: Option<Job<Result<Loaded, PictureError>>>,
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
    /// Loads the cartridge's first picture, which has its drawer from the start.
    pub(super) fn start_with(
        &mut self,
        source: Source,
        occasion: Occasion,
        queue: Queue,
        ctx: &mut Context,
    ) {
        self.picture.address = self.album.address(&source, ctx);
        let loading = self.load(source, occasion, ctx);
        loading.is_first = true;
        loading.queue = queue;
        if !ctx.has_game_in(&self.drawer()) {
            self.watch_load(ctx);
        }
    }

    /// Goes to another picture. A game that waits on it comes back at once, and needs no file.
    pub(super) fn turn_to(
        &mut self,
        source: Source,
        occasion: Occasion,
        queue: Queue,
        ctx: &mut Context,
    ) {
        let address = self.album.address(&source, ctx);
        if address != self.picture.address && ctx.has_game_in(&self.album.drawer(&address)) {
            self.picture.address = address;
            self.deal(Game::whole(settings::size(ctx)), ctx);
        }
        self.load(source, occasion, ctx).queue = queue;
    }

    /// Reads the present picture's file again.
    pub(super) fn reload(&mut self, occasion: Occasion, ctx: &mut Context) {
        let address = self.picture.address.clone();
        let source = Source::named(&address, ctx);
        self.load(source, occasion, ctx).address = address;
    }

    /// A saved game has brought its own picture. A file that the player has just asked for is still
    /// read, since it may have changed.
    pub(super) fn review_load(&mut self) {
        self.loading.take_if(|loading| {
            loading.is_first = false;
            !loading.occasion.is_asked_for() || loading.address != self.picture.address
        });
    }

    fn load(&mut self, source: Source, occasion: Occasion, ctx: &mut Context) -> &mut Loading {
        let address = self.album.address(&source, ctx);
        let (framing, crop) = match occasion {
            Occasion::Reframing(framing, crop) => (framing, crop),
            _ => (ctx.get(&FRAMING), album::crop_of(&address, ctx)),
        };
        let (fit, progress) = (pictures::fit(framing), Arc::<Progress>::default());
        let (watched, loader) = (Arc::clone(&progress), ctx.platform.pictures.clone());
        let wanted = source.clone();
        let job = Some(Job::start(&ctx.platform, move || {
            let read = |sizing| wanted.read(sizing, &loader, &watched);
            if occasion == Occasion::Drafting {
                return Ok(Loaded::Draft(Draft::new(&read(Sizing::Draft)?, fit)));
            }
            let sizing = crop.map_or(Sizing::Suggested(fit), |crop| Sizing::Cropped(fit, crop));
            let picture = Picture::new(wanted.name(), read(sizing)?);
            // Found now, the colours hold up no tick later.
            picture.in_own_colours();
            Ok(Loaded::Picture(picture))
        }));
        let is_first = self.loading.as_ref().is_some_and(|loading| loading.is_first);
        let queue = Queue::default();
        self.loading.insert(Loading {
            source,
            is_first,
            progress,
            address,
            occasion,
            queue,
            job,
            ticks: 0,
        })
    }

    pub(super) fn watch_load(&mut self, ctx: &mut Context) {
        let Some(mut loading) = self.loading.take() else { return };
        match Job::finish(&mut loading.job) {
            Some(Ok(Loaded::Picture(picture))) => self.loaded(picture, &loading, ctx),
            Some(Ok(Loaded::Draft(draft))) => self.open_frame_window(draft, ctx),
            Some(Err(why)) => self.failed(&why, loading, ctx),
            None => {
                loading.ticks = loading.ticks.saturating_add(1);
                self.loading = loading.job.is_some().then_some(loading);
            }
        }
    }

    pub(super) fn cancel_load(&mut self, ctx: &mut Context) {
        self.loading = None;
        ctx.notify(tr!("Loading was cancelled."));
    }

    fn open_frame_window(&mut self, draft: Draft, ctx: &mut Context) {
        let crop = album::crop_of(&self.picture.address, ctx);
        let window = FrameWindow::new(draft, crop, self.bricks.size, ctx);
        self.ask(window, |puzzle, _, crop, ctx| {
            puzzle.reload(Occasion::Reframing(ctx.get(&FRAMING), Some(crop)), ctx);
        });
    }

    /// Whether the picture is that of the game under way.
    fn is_in_play(&self, loading: &Loading) -> bool {
        loading.address == self.picture.address && self.game().status() == Status::Playing
    }

    fn loaded(&mut self, mut picture: Picture, loading: &Loading, ctx: &mut Context) {
        let is_same = loading.address == self.picture.address;
        let goes_on = self.is_in_play(loading) || is_same && loading.is_first;
        picture.address = loading.address.clone();
        if let Occasion::Reframing(framing, crop) = loading.occasion {
            picture.name = self.picture.name.clone();
            self.picture = picture;
            album::set_crop(&loading.address, crop, ctx);
            ctx.set(&FRAMING, framing);
        } else {
            self.picture = picture;
            self.remember(loading, ctx);
            if !goes_on {
                ctx.play("picture");
                self.deal(Game::whole(settings::size(ctx)), ctx);
            }
        }
        self.is_cropped = album::crop_of(&loading.address, ctx).is_some();
        self.cut_bricks(ctx);
        ctx.request(Request::AmendStart);
    }

    fn remember(&mut self, loading: &Loading, ctx: &mut Context) {
        if let Some(path) = loading.source.file() {
            ctx.platform.inbox.keep(path, &mut ctx.store);
            self.album.add_recent(&loading.address, ctx);
        }
        if loading.occasion == Occasion::Choice {
            self.album.choose(&loading.address, ctx);
        }
    }

    fn failed(&mut self, why: &PictureError, mut loading: Loading, ctx: &mut Context) {
        if self.is_in_play(&loading) && !loading.is_first && loading.occasion.is_asked_for() {
            return self.remember(&loading, ctx);
        }
        let name = loading.source.name();
        let file = pictures::title(&name, ctx);
        if let Some(next) = loading.queue.next(ctx) {
            ctx.notify(tr!("Skipped {file}: {cause}.", file, cause = why));
            return self.turn_to(next, loading.occasion, std::mem::take(&mut loading.queue), ctx);
        }
        ctx.play("refuse");
        let reason = tr!("{file}: {cause}.", file, cause = why);
        if loading.is_first {
            ctx.platform.log(&in_english(|| format!("{name}: {why}")));
            self.request_picture(&reason, ctx);
        } else {
            self.show(Form::message(THEME, tr!("Cannot Load the Picture"), reason.as_str()));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::cartridge::{Rom, Timing};
    use crate::input::{Chord, Event};
    use crate::services::Workers;
    use crate::video::Frame;

    /// Takes jobs, and never gets round to them.
    struct Stalled(std::sync::Mutex<Vec<Box<dyn FnOnce() + Send>>>);

    impl Workers for Stalled {
        fn start(&self, job: Box<dyn FnOnce() + Send>) {
            self.0.lock().unwrap().push(job);
        }
    }

    #[test]
    fn a_long_load_shows_its_progress_and_escape_cancels_it() {
        let mut ctx = crate::testing::context();
        ctx.session.rom = Rc::new(Rom::built_in(&crate::carts::MULTIPUZZLE));
        ctx.platform.timing = Timing::RealTime;
        ctx.platform.workers = Arc::new(Stalled(Default::default()));
        let mut puzzle = MultiPuzzle::start(&mut ctx).unwrap();
        puzzle.new_game(&mut ctx);
        let before = puzzle.game().clone();
        puzzle.load(Source::File("huge.jpg".into()), Occasion::Choice, &mut ctx);
        let shows_progress = |puzzle: &MultiPuzzle, ctx: &Context| {
            let mut frame = Frame::new();
            puzzle.draw(&mut frame, ctx);
            ["huge.jpg", "Cancel"].map(|text| frame.labels.find(text).is_some())
        };
        assert_eq!(shows_progress(&puzzle, &ctx), [false; 2]);
        (0..QUIET_TICKS).for_each(|_| puzzle.tick(None, &mut ctx));
        assert_eq!(shows_progress(&puzzle, &ctx), [true; 2]);
        puzzle.event(Event::KeyDown("escape".parse::<Chord>().unwrap().press()), &mut ctx);
        assert_eq!(shows_progress(&puzzle, &ctx), [false; 2]);
        assert!(puzzle.loading.is_none() && *puzzle.game() == before);
    }
}
