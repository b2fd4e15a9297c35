//! A module that is linked and can be called, one slice of work at a time.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use wasmi::errors::{ErrorKind, LinkerError};
use wasmi::{F32, F64, Func, Global, Linker, ResumableCall, Store, TrapCode, Val};

use super::guest::{Guest, Pause};
use super::limits::{
    DEEPEST_CALLS, MOST_TABLE_ELEMENTS, MOST_TABLES, MOST_WORK, PAGE_BYTES, SLICE_WORK,
};
use super::program::{MEMORY, START};
use super::{Interface, Program};
use crate::plain_text::excerpt;

/// What runs before the first update, where it is there. Compilers export the middle two.
const STARTS: [&str; 4] = [START, "_start", "_initialize", "start"];

/// A module between two updates.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Image {
    /// It comes first, so that it lies at the same place in every state, and differs little.
    #[serde(with = "serde_bytes")]
    pub(super) memory: Vec<u8>,
    /// The bits of each mutable one.
    globals: Vec<u64>,
    pub(super) has_started: bool,
}

pub(super) struct Instance<I> {
    store: Store<Guest<I>>,
    globals: Vec<Global>,
    /// Those that have yet to be called.
    starts: VecDeque<Func>,
    update: Func,
    paused: Option<ResumableCall>,
    is_in_update: bool,
    /// What this update has done so far.
    pub(super) work: u64,
}

impl<I: Interface> Instance<I> {
    /// None of its code runs yet. The error is the cause alone.
    pub(super) fn new(program: &Program, host: I) -> Result<Self, String> {
        let mut store = Store::new(program.module.engine(), Guest::new(host));
        store.limiter(|guest| &mut guest.limits);
        let mut linker = Linker::new(program.module.engine());
        let given = I::link(program, &mut linker, &mut store).map_err(|error| error.to_string())?;
        let linked = linker.instantiate_and_start(&mut store, &program.module);
        let linked = linked.map_err(|error| why_unlinked::<I>(&error))?;
        store.data_mut().memory = given.or(linked.get_memory(&store, MEMORY));

        let function =
            |name| linked.get_func(&store, name).filter(|f| f.ty(&store).params().is_empty());
        let update = function(I::UPDATE)
            .ok_or(format!("it is no game: it exports no function `{}`", I::UPDATE))?;
        let starts = STARTS.into_iter().filter_map(function).collect();
        let globals = program.globals.iter().filter_map(|name| linked.get_global(&store, name));
        let globals = globals.collect();
        Ok(Self { store, globals, starts, update, paused: None, is_in_update: false, work: 0 })
    }

    pub(super) fn guest(&mut self) -> &mut Guest<I> {
        self.store.data_mut()
    }

    fn parts(&mut self) -> (&mut [u8], &mut Guest<I>) {
        match self.store.data().memory {
            Some(memory) => memory.data_and_store_mut(&mut self.store),
            None => (&mut [], self.store.data_mut()),
        }
    }

    pub(super) fn begin(&mut self, input: &I::Input) {
        let (memory, guest) = self.parts();
        guest.host.begin(input, memory);
        self.paused = None;
        self.work = 0;
    }

    /// Returns whether the update is over. The error is the cause alone.
    pub(super) fn run_slice(&mut self) -> Result<bool, String> {
        let fuel = match &self.paused {
            Some(ResumableCall::OutOfFuel(call)) => call.required_fuel().max(SLICE_WORK),
            _ => SLICE_WORK,
        };
        let outcome = self.store.set_fuel(fuel).and_then(|()| self.go_on());
        let burnt = fuel - self.store.get_fuel().unwrap_or(0);
        self.work += burnt + std::mem::take(&mut self.guest().work);
        match outcome.map_err(|error| why_stopped(&error))? {
            ResumableCall::Finished => return Ok(self.is_in_update),
            ResumableCall::HostTrap(call) if pause_in(call.host_error()).is_none() => {
                return Err(why_stopped(call.host_error()));
            }
            paused => self.paused = Some(paused),
        }
        if self.work > MOST_WORK {
            return Err("it never finished a frame, and may be in an endless loop".to_owned());
        }
        Ok(false)
    }

    fn go_on(&mut self) -> Result<ResumableCall, wasmi::Error> {
        let paused = self.paused.take();
        if paused.is_none() {
            self.is_in_update = self.starts.is_empty();
        }
        let function = self.starts.front().copied().unwrap_or(self.update);
        // Some compilers let these functions return a value, which means nothing.
        let mut results = vec![Val::I32(0); function.ty(&self.store).results().len()];
        let outcome = match paused {
            Some(ResumableCall::OutOfFuel(call)) => call.resume(&mut self.store, &mut results),
            Some(ResumableCall::HostTrap(call)) => {
                let returned = pause_in(call.host_error()).map(Pause::results).unwrap_or_default();
                call.resume(&mut self.store, &returned, &mut results)
            }
            Some(ResumableCall::Finished) | None => {
                if self.is_in_update {
                    let (memory, guest) = self.parts();
                    guest.host.before_update(memory);
                }
                function.call_resumable(&mut self.store, &[], &mut results)
            }
        };
        if matches!(outcome, Ok(ResumableCall::Finished)) {
            self.starts.pop_front();
        }
        outcome
    }

    pub(super) fn copy_to(&mut self, image: &mut Image) {
        self.parts().0[..].clone_into(&mut image.memory);
        image.globals = self.globals.iter().map(|global| bits(global.get(&self.store))).collect();
        image.has_started = self.starts.is_empty();
    }

    /// False if only a new instance can take `image`: memory never shrinks, and a start may use up
    /// the module's data.
    pub(super) fn can_go_back_to(&mut self, image: &Image) -> bool {
        image.has_started && self.parts().0.len() <= image.memory.len()
    }

    /// Changes nothing if the image is not this module's.
    pub(super) fn copy_from(&mut self, image: &Image) -> Result<(), String> {
        let misfit = || "it is a state of another program".to_owned();
        let more = image.memory.len().checked_sub(self.parts().0.len()).ok_or_else(misfit)?;
        if !more.is_multiple_of(PAGE_BYTES) || image.globals.len() != self.globals.len() {
            return Err(misfit());
        }
        if more > 0 {
            let memory = self.store.data().memory.ok_or_else(misfit)?;
            let is_allowed = image.memory.len() <= I::MOST_PAGES * PAGE_BYTES;
            if !is_allowed || memory.grow(&mut self.store, (more / PAGE_BYTES) as u64).is_err() {
                return Err(misfit());
            }
        }
        self.parts().0.copy_from_slice(&image.memory);
        for (global, &bits) in self.globals.iter().zip(&image.globals) {
            let value = with_bits(global.get(&self.store), bits);
            global.set(&mut self.store, value).map_err(|_| misfit())?;
        }
        if image.has_started {
            self.starts.clear();
        }
        self.paused = None;
        Ok(())
    }
}

fn pause_in(error: &wasmi::Error) -> Option<&Pause> {
    error.downcast_ref()
}

fn bits(value: Val) -> u64 {
    match value {
        Val::I32(number) => u64::from(number as u32),
        Val::I64(number) => number as u64,
        Val::F32(number) => number.to_bits().into(),
        Val::F64(number) => number.to_bits(),
        _ => 0,
    }
}

fn with_bits(like: Val, bits: u64) -> Val {
    match like {
        Val::I32(_) => Val::I32(bits as i32),
        Val::I64(_) => Val::I64(bits as i64),
        Val::F32(_) => Val::F32(F32::from_bits(bits as u32)),
        Val::F64(_) => Val::F64(F64::from_bits(bits)),
        other => other,
    }
}

fn why_unlinked<I: Interface>(error: &wasmi::Error) -> String {
    use wasmi::errors::InstantiationError as Cannot;
    match error.kind() {
        ErrorKind::Linker(LinkerError::MissingDefinition { name, .. }) => {
            format!("it imports `{}`, which the console has not got", excerpt(&name.to_string()))
        }
        ErrorKind::Linker(LinkerError::InvalidTypeDefinition { name, .. })
        | ErrorKind::Instantiation(Cannot::FuncTypeMismatch { name, .. }) => {
            format!("it imports `{}` with the wrong type", excerpt(&name.to_string()))
        }
        ErrorKind::Instantiation(Cannot::TooManyMemories) => {
            "it has a memory of its own, and does not import `env.memory`".to_owned()
        }
        ErrorKind::Instantiation(
            Cannot::FailedToInstantiateMemory(_) | Cannot::MemoryTypeMismatch { .. },
        ) => format!("it needs more memory than {} KB", I::MOST_PAGES * PAGE_BYTES / 1024),
        ErrorKind::Instantiation(Cannot::TooManyTables | Cannot::FailedToInstantiateTable(_)) => {
            format!("it needs more than {MOST_TABLES} tables of {MOST_TABLE_ELEMENTS} elements")
        }
        _ => format!("it cannot be linked: {}", excerpt(&error.to_string())),
    }
}

fn why_stopped(error: &wasmi::Error) -> String {
    match error.as_trap_code() {
        Some(TrapCode::StackOverflow) => {
            format!("its stack overflowed, at {DEEPEST_CALLS} calls or sooner")
        }
        Some(trap) => format!("it trapped: {trap}"),
        None => error.to_string(),
    }
}
