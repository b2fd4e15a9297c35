//! The tour of multipuzzle.
