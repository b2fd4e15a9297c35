//! The tour of macmines.
