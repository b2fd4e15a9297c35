//! The console's own files.

use std::any::Any;
use std::io;
use std::path::PathBuf;

/// Is held until it is dropped.
pub type Lock = Box<dyn Any>;

/// A write that was taken, and went wrong later.
pub struct Failure {
    /// The blob's name.
    pub name: String,
    /// All that it should hold, if the change was a whole write.
    pub contents: Option<Vec<u8>>,
    /// What went wrong.
    pub error: io::Error,
}

/// Blobs under names like `scores/macmines.scores`, which other consoles may be using too.
///
/// A change may be made after its call has returned, as long as changes keep their order and
/// reads see them. Each method fails with `NotFound` for a blob that is not there.
pub trait Storage {
    /// The whole blob.
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;

    /// Makes or replaces a blob, so that a crash leaves the old one or the new one.
    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()>;

    /// Adds to the end of a blob.
    fn append(&self, name: &str, contents: &[u8]) -> io::Result<()>;

    /// Gives a blob another name.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// Deletes a blob.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// What is directly in `folder`, without the folder's part of each name.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Where [`Files`](super::Files) finds a blob, and what messages call it.
    fn path(&self, name: &str) -> PathBuf;

    /// Waits until no other console is changing a blob, and keeps them waiting.
    fn lock(&self) -> Lock {
        Box::new(())
    }

    /// Takes `name` for this console alone, unless another has it.
    fn claim(&self, name: &str) -> Option<Lock>;

    /// Waits until every change has been made.
    fn flush(&self) {}

    /// The next change that has gone wrong since its call returned.
    fn take_failure(&self) -> Option<Failure> {
        None
    }
}
