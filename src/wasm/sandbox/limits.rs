//! What a module may use. docs/sandbox.md states each of these.

/// A unit of work is about one instruction. The longest update of a published game takes 740 million.
pub(in crate::wasm) const MOST_WORK: u64 = 2_000_000_000;
/// The clock is read after this much, which takes a fraction of a millisecond.
pub(in crate::wasm) const SLICE_WORK: u64 = 200_000;
/// What calling an import costs, before it does anything.
pub(in crate::wasm) const CALL_WORK: u64 = 30;

pub(in crate::wasm) const PAGE_BYTES: usize = 64 << 10;
pub(in crate::wasm) const MOST_TABLES: usize = 4;
pub(in crate::wasm) const MOST_TABLE_ELEMENTS: usize = 10_000;
pub(in crate::wasm) const MOST_GLOBALS: u32 = 2000;
pub(in crate::wasm) const MOST_FUNCTIONS: u32 = 20_000;
/// A call clears them all, for little work.
pub(in crate::wasm) const MOST_LOCALS: u64 = 4000;
pub(in crate::wasm) const DEEPEST_CALLS: usize = 4000;
pub(in crate::wasm) const STACK_BYTES: usize = 1 << 20;

pub(in crate::wasm) const MOST_LOG_LINES: usize = 1000;
pub(in crate::wasm) const LONGEST_LOG_LINE: usize = 240;
