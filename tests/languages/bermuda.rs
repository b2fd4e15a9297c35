//! The tour of bermuda.
