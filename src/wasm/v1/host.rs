//! What the imports work on during one update.

use std::rc::Rc;

use wasmi::{Caller, Linker, Memory, Store};

use super::assets::Assets;
use super::effects::Effects;
use super::input::Input;
use super::picture::Picture;
use super::{drawing, imports};
use crate::plain_text::one_line;
use crate::rng::Rng;
use crate::wasm::sandbox::{Call, Fault, Guest, Interface, Program, bytes};

const LONGEST_TEXT_BYTES: u32 = 1024;

pub(super) type Game<'a> = Caller<'a, Guest<Host>>;

#[derive(Clone)]
pub(in crate::wasm) struct Host {
    pub(super) assets: Rc<Assets>,
    pub(super) input: Input,
    pub(super) rng: Rng,
    pub(super) picture: Picture,
    pub(super) effects: Effects,
}

impl Host {
    pub(in crate::wasm) fn new(assets: Rc<Assets>) -> Self {
        let (input, picture, effects) = Default::default();
        Self { assets, input, rng: Rng::new(0), picture, effects }
    }
}

impl Interface for Host {
    type Input = Input;

    const UPDATE: &str = "update";
    const MOST_PAGES: usize = 32;

    fn link(
        _program: &Program,
        linker: &mut Linker<Guest<Self>>,
        _store: &mut Store<Guest<Self>>,
    ) -> Result<Option<Memory>, wasmi::Error> {
        drawing::link(linker)?;
        imports::link(linker)?;
        Ok(None)
    }

    fn begin(&mut self, input: &Input, _memory: &mut [u8]) {
        let (input, rng) = (input.clone(), Rng::new(input.seed));
        *self = Self { input, rng, ..Self::new(self.assets.clone()) };
    }
}

impl Call<'_, Host> {
    /// A name or a line of text.
    pub(super) fn text(&mut self, pointer: u32, length: u32) -> Result<String, Fault> {
        if length > LONGEST_TEXT_BYTES {
            return Err(Fault(format!("was given a text of more than {LONGEST_TEXT_BYTES} bytes")));
        }
        // This pays for looking a name up, too.
        *self.work += 200 + 16 * u64::from(length);
        Ok(one_line(&String::from_utf8_lossy(bytes(self.memory, pointer, length)?)))
    }
}
