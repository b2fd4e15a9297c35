//! The tour of muncher.
