//! Pictures and folders that the player brings, and going from one picture of a folder to the next.

use std::path::{Path, PathBuf};

use super::loading::Occasion;
use super::pictures::Source;
use super::{MultiPuzzle, THEME};
use crate::cartridge::{Context, Offer};
use crate::language::tr;
use crate::picture::Guess;
use crate::services::Place;
use crate::ui::{HasModals, Requester};

/// The pictures of a folder that are still to be tried, in order.
#[derive(Default)]
pub(super) struct Queue(std::vec::IntoIter<PathBuf>);

impl Queue {
    fn files_in(folder: &Path, ctx: &Context) -> Vec<PathBuf> {
        let entries = ctx.platform.files.read_folder(folder).unwrap_or_default().into_iter();
        entries
            .map(|entry| entry.path)
            .filter(|path| Guess::by_name(path) != Guess::SomethingElse)
            .collect()
    }

    /// All of the folder: from `first` if that is in it, and round past the last.
    fn starting_at(first: Option<&Path>, folder: &Path, ctx: &Context) -> Self {
        let mut files = Self::files_in(folder, ctx);
        let is_first = |path: &PathBuf| path.file_name() == first.and_then(Path::file_name);
        let start = files.iter().position(is_first).unwrap_or(0);
        files.rotate_left(start);
        Self(files.into_iter())
    }

    pub(super) fn next(&mut self, ctx: &Context) -> Option<Source> {
        self.0.find(|path| is_picture(path, ctx)).map(Source::File)
    }
}

fn is_picture(path: &Path, ctx: &Context) -> bool {
    ctx.platform.pictures.recognise(path).is_ok()
}

pub(super) fn claims(offer: &Offer, ctx: &Context) -> bool {
    let has_picture = |folder| Queue::starting_at(None, folder, ctx).next(ctx).is_some();
    offer.path.as_deref().is_some_and(|path| is_picture(path, ctx) || has_picture(path))
}

impl MultiPuzzle {
    /// The picture to show for an offer, and those to fall back on. A folder goes on from the last
    /// of its pictures that was played.
    pub(super) fn take_offer(
        &mut self,
        offer: Offer,
        ctx: &mut Context,
    ) -> Option<(Source, Occasion, Queue)> {
        let occasion = if offer.is_argument { Occasion::Visit } else { Occasion::Choice };
        let path = offer.path?;
        if !ctx.platform.files.is_folder(&path) {
            return Some((Source::File(path), occasion, Queue::default()));
        }
        self.album.play_through(&path, ctx);
        let last = self.album.recent.iter().find(|recent| self.album.is_in_folder(recent, ctx));
        let last = last.map(|address| ctx.platform.files.typed_path(address));
        let mut queue = Queue::starting_at(last.as_deref(), &path, ctx);
        Some((queue.next(ctx)?, occasion, queue))
    }

    pub(super) fn present_file(&self, ctx: &Context) -> Option<PathBuf> {
        Some(ctx.platform.files.typed_path(&self.picture.address)).filter(|path| path.has_root())
    }

    /// Whether the win that is showing leads on to another picture.
    pub(super) fn offers_next(&self, ctx: &Context) -> bool {
        self.victory.as_ref().is_some_and(|victory| victory.shows_result)
            && self.desk.celebration().is_none()
            && self.album.is_in_folder(&self.picture.address, ctx)
    }

    pub(super) fn next_picture(&mut self, ctx: &mut Context) {
        let Some(present) = self.present_file(ctx) else { return };
        let folder = present.parent().unwrap_or(&present);
        let Queue(files) = Queue::starting_at(Some(&present), folder, ctx);
        let mut queue = Queue(Vec::from_iter(files.filter(|path| *path != present)).into_iter());
        match queue.next(ctx) {
            Some(source) => self.turn_to(source, Occasion::Choice, queue, ctx),
            None => ctx.refuse(tr!("There is no other picture in this folder.")),
        }
    }

    /// Opens the file requester, with the `reason` if there is one.
    pub(super) fn request_picture(&mut self, reason: &str, ctx: &Context) {
        let own = self.present_file(ctx).and_then(|path| path.parent().map(Path::to_owned));
        let own = own.filter(|folder| *folder != ctx.platform.inbox.folder(&ctx.store));
        let pictures = ctx.platform.files.places().into_iter().filter_map(|place| match place {
            Place::Pictures(folder) => Some(folder),
            _ => None,
        });
        let requester = Requester::open_picture(THEME, tr!("Load Picture"), ctx)
            .starting_in(own.into_iter().chain(pictures), ctx);
        self.ask(requester.because(reason), |puzzle, _, path, ctx| {
            puzzle.turn_to(Source::File(path), Occasion::Choice, Queue::default(), ctx);
        });
    }
}
