//! Cartridges with their types erased, so that the console can hold any of them.

use super::{Action, Audience, Cartridge, Context, Drawer, Offer, Report, Rewinding, Surface};
use crate::codec;
use crate::input::Event;
use crate::video::Frame;

/// [`Cartridge`], with states as bytes.
pub(crate) trait Running {
    fn event(&mut self, event: Event, ctx: &mut Context);
    fn get_ready(&mut self, ctx: &mut Context) -> bool;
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
    fn surface(&self) -> Surface;
    fn undo(&mut self, ctx: &mut Context);
    fn retrace(&mut self, step: &[u8], ctx: &mut Context);
    fn prepare_to_save(&mut self, ctx: &mut Context);
    fn amended_start(&self, start: &[u8], audience: Audience) -> Vec<u8>;
    fn open(&mut self, offer: Offer, ctx: &mut Context);
    fn drawer(&self) -> Drawer;
}

pub(crate) fn erased(cartridge: impl Cartridge) -> Box<dyn Running> {
    Box::new(Erased(cartridge))
}

struct Erased<C>(C);

impl<C: Cartridge> Running for Erased<C> {
    fn event(&mut self, event: Event, ctx: &mut Context) {
        self.0.event(event, ctx);
    }

    fn get_ready(&mut self, ctx: &mut Context) -> bool {
        self.0.get_ready(ctx)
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

    fn surface(&self) -> Surface {
        self.0.surface()
    }

    fn undo(&mut self, ctx: &mut Context) {
        self.0.undo(ctx);
    }

    fn retrace(&mut self, step: &[u8], ctx: &mut Context) {
        self.0.retrace(step, ctx);
    }

    fn prepare_to_save(&mut self, ctx: &mut Context) {
        self.0.prepare_to_save(ctx);
    }

    fn amended_start(&self, start: &[u8], audience: Audience) -> Vec<u8> {
        let amended = codec::decode(start).map(|start| self.0.amended_start(start, audience));
        amended.map_or_else(|_| start.to_vec(), |start| codec::encode(&start))
    }

    fn open(&mut self, offer: Offer, ctx: &mut Context) {
        self.0.open(offer, ctx);
    }

    fn drawer(&self) -> Drawer {
        self.0.drawer()
    }
}
