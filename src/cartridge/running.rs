//! Cartridges with their types erased, so that the console can hold any of them.

use std::rc::Rc;

use super::{Action, AnySetting, Cartridge, Context, Report, Rewinding, Rom};
use crate::codec;
use crate::input::Event;
use crate::video::Frame;

type Start = fn(&mut Context) -> Result<Box<dyn Running>, String>;

/// A cartridge's program together with a ROM for it.
#[derive(Clone)]
pub(crate) struct Entry {
    pub(crate) rom: Rc<Rom>,
    pub(crate) settings: &'static [&'static dyn AnySetting],
    pub(crate) key_sets: [&'static [Action]; 2],
    pub(crate) state_version: u16,
    pub(crate) start: Start,
}

impl Entry {
    pub(crate) fn new<C: Cartridge>(rom: Rom) -> Self {
        Self {
            rom: Rc::new(rom),
            settings: C::SETTINGS,
            key_sets: [C::KEYS, C::OTHER_KEYS],
            state_version: C::STATE_VERSION,
            start: |ctx| Ok(Box::new(Erased(C::start(ctx)?))),
        }
    }

    /// The cartridge with its folder of `roms/`.
    pub(crate) fn built_in<C: Cartridge>(id: &str) -> Self {
        Self::new::<C>(Rom::built_in(id))
    }

    pub(crate) fn id(&self) -> &str {
        &self.rom.manifest.cartridge
    }
}

/// [`Cartridge`], with states as bytes.
pub(crate) trait Running {
    fn event(&mut self, event: Event, ctx: &mut Context);
    fn tick(&mut self, ctx: &mut Context);
    fn draw(&self, frame: &mut Frame, ctx: &Context);
    fn save(&self) -> Option<Vec<u8>>;
    fn load(&mut self, state: &[u8], ctx: &mut Context) -> Result<(), String>;
    fn is_under_way(&self) -> bool;
    fn pause(&mut self, ctx: &mut Context);
    fn report(&self, ctx: &Context) -> Report;
    fn is_busy(&self) -> bool;
    fn refresh(&mut self, ctx: &mut Context);
    /// The keys of the present screen.
    fn keys(&self) -> &'static [Action];
    fn rewinding(&self) -> Rewinding;
    fn undo(&mut self, ctx: &mut Context);
}

struct Erased<C>(C);

impl<C: Cartridge> Running for Erased<C> {
    fn event(&mut self, event: Event, ctx: &mut Context) {
        self.0.event(event, ctx);
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.0.tick(ctx);
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.0.draw(frame, ctx);
    }

    fn save(&self) -> Option<Vec<u8>> {
        self.0.save().map(|state| codec::encode(&state))
    }

    fn load(&mut self, state: &[u8], ctx: &mut Context) -> Result<(), String> {
        self.0.load(codec::decode(state).map_err(|why| why.to_string())?, ctx)
    }

    fn is_under_way(&self) -> bool {
        self.0.is_under_way()
    }

    fn pause(&mut self, ctx: &mut Context) {
        self.0.pause(ctx);
    }

    fn report(&self, ctx: &Context) -> Report {
        self.0.report(ctx)
    }

    fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    fn refresh(&mut self, ctx: &mut Context) {
        self.0.refresh(ctx);
    }

    fn keys(&self) -> &'static [Action] {
        if self.0.uses_other_keys() { C::OTHER_KEYS } else { C::KEYS }
    }

    fn rewinding(&self) -> Rewinding {
        self.0.rewinding()
    }

    fn undo(&mut self, ctx: &mut Context) {
        self.0.undo(ctx);
    }
}
