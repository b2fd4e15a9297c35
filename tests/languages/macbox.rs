//! The tour of macbox.
