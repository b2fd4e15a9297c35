//! The tour of webassembly.
