//! The machine that the console runs on: a window and a speaker, or neither.
