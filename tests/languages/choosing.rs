//! The tour of choosing.
