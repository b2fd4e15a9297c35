//! The machine that the console runs on: a window and a speaker, or neither.

pub(crate) mod speaker;
pub(crate) mod window;
