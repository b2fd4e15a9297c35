//! Small copies of the pictures in view, loaded one by one beside the ticks.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cartridge::{Context, Job};
use crate::picture::{Fit, Photo, Progress};
use crate::video::Palette;

/// Beyond this many, those that are out of view are forgotten.
const MOST_KEPT: usize = 200;

pub(super) enum Preview<'a, T> {
    Loading,
    Ready(&'a T),
    NoPicture,
}

pub(super) struct Previews<T> {
    fit: Fit,
    /// Makes a photo ready to draw.
    colour: fn(&Photo, &Palette) -> T,
    palette: Palette,
    done: BTreeMap<PathBuf, Option<T>>,
    loading: Option<Loading<T>>,
}

/// Dropping it cancels the load.
struct Loading<T> {
    path: PathBuf,
    progress: Arc<Progress>,
    job: Option<Job<Option<T>>>,
}

impl<T> Drop for Loading<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl<T: Send + 'static> Previews<T> {
    pub(super) fn new(fit: Fit, colour: fn(&Photo, &Palette) -> T) -> Self {
        Self { fit, colour, palette: Palette::default(), done: BTreeMap::new(), loading: None }
    }

    pub(super) fn get(&self, path: &Path) -> Preview<'_, T> {
        match self.done.get(path) {
            None => Preview::Loading,
            Some(picture) => picture.as_ref().map_or(Preview::NoPicture, Preview::Ready),
        }
    }

    pub(super) fn has_all(&self, wanted: &[PathBuf]) -> bool {
        wanted.iter().all(|path| self.done.contains_key(path))
    }

    /// Works towards having the `wanted` ones, and gives up any other.
    pub(super) fn tick(&mut self, wanted: &[PathBuf], ctx: &Context) {
        if self.palette != ctx.palette {
            *self = Self { palette: ctx.palette.clone(), ..Self::new(self.fit, self.colour) };
        }
        if self.done.len() > MOST_KEPT {
            self.done.retain(|path, _| wanted.contains(path));
        }
        if self.loading.is_none() {
            let missing = wanted.iter().find(|path| !self.done.contains_key(*path));
            self.loading = missing.map(|path| self.start(path, ctx));
        }
        let Some(loading) = &mut self.loading else { return };
        // One that is given up is still waited for. Each job that queued behind it would have a
        // thread, and each thread a heap that the system does not get back.
        if !wanted.contains(&loading.path) {
            loading.progress.cancel();
        }
        let picture = Job::finish(&mut loading.job);
        if loading.job.is_none() {
            if !loading.progress.is_cancelled() {
                self.done.insert(loading.path.clone(), picture.flatten());
            }
            self.loading = None;
        }
    }

    fn start(&self, path: &Path, ctx: &Context) -> Loading<T> {
        let (fit, colour, palette) = (self.fit, self.colour, self.palette.clone());
        let (loader, progress) = (ctx.platform.pictures.clone(), Arc::<Progress>::default());
        let (file, watched) = (path.to_owned(), Arc::clone(&progress));
        let job = Job::start(&ctx.platform, move || {
            loader.thumbnail(&file, fit, &watched).ok().map(|photo| colour(&photo, &palette))
        });
        Loading { path: path.to_owned(), progress, job: Some(job) }
    }
}
