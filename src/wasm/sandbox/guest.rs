//! What an import works with: the module's memory, checked, and a meter for its own work.

use std::ops::Range;

use wasmi::errors::HostError;
use wasmi::{Caller, Memory, StoreLimits, StoreLimitsBuilder, Val};

use super::Interface;
use super::limits::{
    CALL_WORK, LONGEST_LOG_LINE, MOST_LOG_LINES, MOST_TABLE_ELEMENTS, MOST_TABLES, PAGE_BYTES,
    SLICE_WORK,
};

/// What the interpreter's store holds for the console.
pub(in crate::wasm) struct Guest<I> {
    pub(super) host: I,
    pub(super) memory: Option<Memory>,
    pub(super) limits: StoreLimits,
    pub(super) log: Log,
    /// What imports have done in this slice.
    pub(super) work: u64,
}

impl<I: Interface> Guest<I> {
    pub(super) fn new(host: I) -> Self {
        let limits = StoreLimitsBuilder::new()
            .memories(1)
            .memory_size(I::MOST_PAGES * PAGE_BYTES)
            .tables(MOST_TABLES)
            .table_elements(MOST_TABLE_ELEMENTS);
        Self { host, memory: None, limits: limits.build(), log: Log::default(), work: 0 }
    }
}

#[derive(Default)]
pub(super) struct Log {
    pub(super) waiting: Vec<String>,
    count: usize,
}

/// Why an import refuses its arguments. It follows the import's name in a sentence.
#[derive(Debug, PartialEq, Eq)]
pub(in crate::wasm) struct Fault(pub(in crate::wasm) String);

impl Fault {
    pub(in crate::wasm) fn outside_memory() -> Self {
        Self("was given a pointer or size that leads outside the memory".to_owned())
    }
}

/// Not an error: the slice is used up. It holds what the import returns once the module goes on.
#[derive(Debug, thiserror::Error)]
#[error("an import stands in for a function of its own")]
pub(super) struct Pause(pub(super) Option<i32>);

impl HostError for Pause {}

impl Pause {
    pub(super) fn results(&self) -> Vec<Val> {
        self.0.into_iter().map(Val::I32).collect()
    }
}

pub(in crate::wasm) trait Returned: Copy {
    fn value(self) -> Option<i32>;
}

impl Returned for () {
    fn value(self) -> Option<i32> {
        None
    }
}

impl Returned for i32 {
    fn value(self) -> Option<i32> {
        Some(self)
    }
}

/// One call of an import.
pub(in crate::wasm) struct Call<'a, I> {
    pub(in crate::wasm) host: &'a mut I,
    pub(in crate::wasm) memory: &'a mut [u8],
    /// The import adds what it has done: about one for each pixel or byte.
    pub(in crate::wasm) work: &'a mut u64,
    log: &'a mut Log,
}

impl<I> Call<'_, I> {
    pub(in crate::wasm) fn log(&mut self, text: &str) {
        *self.work += 8 * text.len() as u64;
        self.log.count = self.log.count.saturating_add(1);
        if self.log.count <= MOST_LOG_LINES {
            self.log.waiting.push(text.trim_end().chars().take(LONGEST_LOG_LINE).collect());
        }
        if self.log.count == MOST_LOG_LINES + 1 {
            self.log.waiting.push(format!("(the log ends here, after {MOST_LOG_LINES} lines)"));
        }
    }
}

/// Runs the body of the import `name`.
pub(in crate::wasm) fn import<I, R: Returned>(
    mut caller: Caller<Guest<I>>,
    name: &str,
    body: impl FnOnce(&mut Call<I>) -> Result<R, Fault>,
) -> Result<R, wasmi::Error> {
    let (memory, Guest { host, log, work, .. }) = match caller.data().memory {
        Some(memory) => memory.data_and_store_mut(&mut caller),
        None => (&mut [][..], caller.data_mut()),
    };
    *work += CALL_WORK;
    let result = body(&mut Call { host, memory, work, log })
        .map_err(|Fault(why)| wasmi::Error::new(format!("`{name}` {why}")))?;
    // The interpreter looks at its fuel only between blocks, and a block may hold any number of calls.
    if *work < SLICE_WORK { Ok(result) } else { Err(wasmi::Error::host(Pause(result.value()))) }
}

fn span(pointer: u32, length: u32) -> Range<usize> {
    pointer as usize..(pointer as usize).saturating_add(length as usize)
}

pub(in crate::wasm) fn bytes(memory: &[u8], pointer: u32, length: u32) -> Result<&[u8], Fault> {
    memory.get(span(pointer, length)).ok_or_else(Fault::outside_memory)
}

pub(in crate::wasm) fn bytes_mut(
    memory: &mut [u8],
    pointer: u32,
    length: u32,
) -> Result<&mut [u8], Fault> {
    memory.get_mut(span(pointer, length)).ok_or_else(Fault::outside_memory)
}
