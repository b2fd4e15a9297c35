//! The tour of desk.
