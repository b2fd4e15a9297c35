//! The tour of mconfig.
