//! The folders and drives that the file requester offers.

use std::path::{Path, PathBuf};

use directories::UserDirs;

use crate::services::Place;

pub(super) fn places() -> Vec<Place> {
    let mut places = Vec::new();
    if let Some(user) = UserDirs::new() {
        // A desktop without such a folder names none, or names the home folder in its place.
        let folder = |named: Option<&Path>, usual: &str| {
            let named = named.filter(|&named| named != user.home_dir());
            let path = named.map_or_else(|| user.home_dir().join(usual), Path::to_owned);
            path.is_dir().then_some(path)
        };
        places.extend(folder(user.picture_dir(), "Pictures").map(Place::Pictures));
        places.extend(folder(user.download_dir(), "Downloads").map(Place::Downloads));
        places.extend(folder(user.desktop_dir(), "Desktop").map(Place::Desktop));
    }
    places.extend(drives().into_iter().map(Place::Drive));
    places
}

#[cfg(windows)]
fn drives() -> Vec<PathBuf> {
    // SAFETY: the call takes nothing, and only reads. Unlike trying each letter, it wakes no drive.
    let present = unsafe { windows_sys::Win32::Storage::FileSystem::GetLogicalDrives() };
    let letters = ('A'..='Z').zip(0..).filter(|(_, bit)| present >> bit & 1 == 1);
    letters.map(|(letter, _)| format!("{letter}:\\").into()).collect()
}

#[cfg(not(windows))]
fn drives() -> Vec<PathBuf> {
    let user = std::env::var_os("USER").unwrap_or_default();
    let own = ["/media", "/run/media"].map(|folder| Path::new(folder).join(&user));
    let folders = own.into_iter().chain(["/mnt".into(), "/Volumes".into()]);
    // The entry's own type is asked for, since a drive on a lost network would never answer.
    let mounted = folders.flat_map(std::fs::read_dir).flatten().flatten();
    let mounted = mounted.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
    let mut drives: Vec<PathBuf> = mounted.map(|entry| entry.path()).chain(["/".into()]).collect();
    drives.sort();
    drives
}
