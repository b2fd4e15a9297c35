//! The tour of catalogues.
