//! A module as a cartridge sees it: a series of updates, each of which may outlast a tick.
//!
//! The interpreter's stack cannot be saved. So a state is the module as its last whole update left
//! it, with the input of any that has begun since.

use serde::{Deserialize, Serialize};

use super::instance::{Image, Instance};
use super::{Interface, Program};
use crate::cartridge::{Context, Request};
use crate::language::{tr, translated};

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::wasm) struct Saved<Input> {
    image: Image,
    unfinished: Option<Input>,
}

pub(in crate::wasm) struct Machine<I: Interface> {
    program: Program,
    instance: Instance<I>,
    saved: Saved<I::Input>,
    updates: u64,
    /// Why it will run no more.
    failure: Option<String>,
}

impl<I: Interface> Machine<I> {
    /// None of its code runs yet. The error is the cause alone.
    pub(in crate::wasm) fn new(program: Program, host: I) -> Result<Self, String> {
        let mut instance = Instance::new(&program, host)?;
        let mut image = Image::default();
        instance.copy_to(&mut image);
        let saved = Saved { image, unfinished: None };
        Ok(Self { program, instance, saved, updates: 0, failure: None })
    }

    /// As the last whole update left it.
    pub(in crate::wasm) fn memory(&self) -> &[u8] {
        &self.saved.image.memory
    }

    pub(in crate::wasm) fn host(&mut self) -> &mut I {
        &mut self.instance.guest().host
    }

    /// A game that has failed starts afresh, since it might fail again from any state that it left.
    pub(in crate::wasm) fn is_worth_resuming(&self) -> bool {
        self.saved.image.has_started && !self.has_failed()
    }

    fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub(in crate::wasm) fn is_updating(&self) -> bool {
        self.saved.unfinished.is_some() && !self.has_failed()
    }

    /// Whether the next update may begin. A replay that has failed goes on to its end all the same.
    pub(in crate::wasm) fn is_ready(&self, ctx: &Context) -> bool {
        if self.has_failed() {
            return ctx.session.is_replaying();
        }
        !self.is_updating() && ctx.platform.has_time()
    }

    /// How many updates this run has finished.
    pub(in crate::wasm) fn updates(&self) -> u64 {
        self.updates
    }

    pub(in crate::wasm) fn begin(&mut self, input: I::Input) {
        self.instance.begin(&input);
        self.saved.unfinished = Some(input);
    }

    /// Works on the update for as long as `may_go_on`, which is told of the work so far. Returns
    /// whether that has finished it.
    pub(in crate::wasm) fn run_while(&mut self, mut may_go_on: impl FnMut(u64) -> bool) -> bool {
        while self.is_updating() {
            match self.instance.run_slice() {
                Ok(true) => {
                    self.instance.copy_to(&mut self.saved.image);
                    self.saved.unfinished = None;
                    self.updates += 1;
                    return true;
                }
                Ok(false) if may_go_on(self.instance.work) => {}
                Ok(false) => break,
                Err(why) => self.failure = Some(why),
            }
        }
        false
    }

    /// The work of the update last begun.
    pub(in crate::wasm) fn work(&self) -> u64 {
        self.instance.work
    }

    /// Works on the update for what is left of this tick, and returns whether that has finished it.
    /// A failure ends the cartridge.
    pub(in crate::wasm) fn run(&mut self, ctx: &mut Context) -> bool {
        let has_finished = self.run_while(|_| ctx.platform.has_time());
        let lines = std::mem::take(&mut self.instance.guest().log.waiting);
        for line in lines.iter().filter(|_| !ctx.session.is_replaying()) {
            ctx.platform.log(&format!("{}: {line}", ctx.rom().name));
        }
        if let Some(why) = &self.failure {
            let title = translated(&ctx.rom().manifest.title);
            ctx.warn(tr!("{title} was stopped: {cause}.", title, cause = why));
            ctx.request(Request::Shelf);
        }
        has_finished
    }

    pub(in crate::wasm) fn save(&self) -> Saved<I::Input> {
        self.saved.clone()
    }

    /// Changes nothing if the state is not this module's.
    pub(in crate::wasm) fn load(&mut self, saved: Saved<I::Input>) -> Result<(), String> {
        if self.instance.can_go_back_to(&saved.image) {
            self.instance.copy_from(&saved.image)?;
        } else {
            let host = self.host().clone();
            let mut instance = Instance::new(&self.program, host)?;
            instance.copy_from(&saved.image)?;
            std::mem::swap(&mut instance.guest().log, &mut self.instance.guest().log);
            self.instance = instance;
        }
        if let Some(input) = &saved.unfinished {
            self.instance.begin(input);
        }
        self.saved = saved;
        self.failure = None;
        Ok(())
    }
}
