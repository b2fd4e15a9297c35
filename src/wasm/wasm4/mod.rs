//! Games for the WASM-4 fantasy console.

mod canvas;
mod disk;
mod imports;
mod keys;
mod label;
mod registers;
mod sound;
mod sprites;
mod strings;
mod surround;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use serde_json::json;

use self::disk::Disk;
pub(super) use self::imports::Devices;
use self::imports::Input;
pub(crate) use self::label::label;
use self::registers::{GAMEPADS, NOWHERE, SIDE};
use self::sound::{Pace, Synthesiser};
use self::surround::PICTURE;
use super::mouse;
use super::sandbox::{Machine, Program, Saved};
use crate::cartridge::{Action, Cartridge, Context, Report, Request};
use crate::codec;
use crate::input::{Event, Hands};
use crate::language::tr;
use crate::video::{Frame, Sheet};

/// What the game knows of things that a loaded state does not bring back. A replay needs them, so
/// they are saved, and the journal says when they have turned out to be otherwise.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Outside {
    disk: Vec<u8>,
    mouse_buttons: u8,
}

/// What has gone down since the last update, which sees even the shortest press.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Taps {
    pads: [u8; 4],
    mouse_buttons: u8,
}

#[derive(Serialize, Deserialize)]
pub(super) struct State {
    machine: Saved<Input>,
    sound: Synthesiser,
    taps: Taps,
    outside: Outside,
}

pub(super) struct Wasm4 {
    machine: Machine<Devices>,
    sound: Synthesiser,
    taps: Taps,
    outside: Outside,
    /// The player's own, whatever state is loaded.
    disk: Disk,
    mouse_buttons: u8,
}

impl Wasm4 {
    /// Returns whether the update is over.
    fn run(&mut self, ctx: &mut Context) -> bool {
        let has_finished = self.machine.run(ctx);
        if has_finished {
            let devices = self.machine.host();
            devices.tones.into_iter().flatten().for_each(|tone| self.sound.start(tone));
            if devices.has_written {
                self.outside.disk.clone_from(&devices.disk);
                if !ctx.session.is_replaying() {
                    self.disk.write(&devices.disk);
                }
            }
            self.disk.tick(ctx);
        }
        has_finished
    }

    fn make_sound(&mut self, has_finished: bool, ctx: &mut Context) {
        let pace = if has_finished { Pace::Advancing } else { Pace::Holding };
        if let Some(samples) = self.sound.tick(pace) {
            ctx.mixer.stream(samples);
        }
    }

    fn look_outside(&mut self, ctx: &mut Context) {
        let Outside { disk, mouse_buttons } = &self.outside;
        if disk != self.disk.contents() || *mouse_buttons != self.mouse_buttons {
            let disk = self.disk.contents().to_vec();
            self.outside = Outside { disk, mouse_buttons: self.mouse_buttons };
            ctx.record_learnt(&self.outside);
        }
    }

    fn follow_mouse(&mut self, event: Event, ctx: &Context) {
        self.taps.mouse_buttons |= mouse::pressed_by(event);
        self.outside.mouse_buttons = mouse::held_after(event, self.outside.mouse_buttons);
        if !ctx.session.is_replaying() {
            self.mouse_buttons = mouse::held_after(event, self.mouse_buttons);
        }
    }

    fn restart(&mut self, ctx: &mut Context) {
        self.disk.store(ctx);
        if let Ok(fresh) = Self::start(ctx) {
            *self = fresh;
            ctx.begin_game();
        }
    }
}

fn mouse_place(ctx: &Context) -> [i16; 2] {
    if ctx.pointer() == Hands::default().pointer {
        return NOWHERE;
    }
    let within = |at: i32, origin| at.saturating_sub(origin).clamp(-0x8000, 0x7FFF) as i16;
    [within(ctx.pointer().x, PICTURE.x), within(ctx.pointer().y, PICTURE.y)]
}

fn either(a: [u8; 4], b: [u8; 4]) -> [u8; 4] {
    std::array::from_fn(|pad| a[pad] | b[pad])
}

impl Cartridge for Wasm4 {
    type State = State;

    const KEYS: &'static [Action] = keys::ALL;

    fn start(ctx: &mut Context) -> Result<Self, String> {
        let machine = Machine::new(Program::of(ctx.rom())?, Devices::default())?;
        let (sound, taps, outside) = Default::default();
        Ok(Self { machine, sound, taps, outside, disk: Disk::read(ctx), mouse_buttons: 0 })
    }

    fn event(&mut self, event: Event, ctx: &mut Context) {
        match event {
            _ if ctx.pressed(keys::MENU, event) => ctx.request(Request::SystemMenu),
            _ if ctx.pressed(keys::RESTART, event) => {
                ctx.request(Request::KeepSitting);
                ctx.ask(tr!("Start this game again? What it has saved for itself is kept."));
            }
            Event::Answer(true) => self.restart(ctx),
            Event::KeyDown(_) => {
                let pressed = keys::pads(|action| ctx.pressed(action, event));
                self.taps.pads = either(self.taps.pads, pressed);
            }
            _ => self.follow_mouse(event, ctx),
        }
    }

    fn get_ready(&mut self, ctx: &mut Context) -> bool {
        let is_late = self.machine.is_updating();
        let has_finished = is_late && self.run(ctx);
        if !self.machine.is_ready(ctx) {
            self.make_sound(has_finished, ctx);
            return false;
        }
        if has_finished {
            self.sound.skip_tick();
        }
        if !ctx.session.is_replaying() {
            self.look_outside(ctx);
        }
        true
    }

    fn retrace(&mut self, step: &[u8], _ctx: &mut Context) {
        self.outside = codec::decode(step).unwrap_or_default();
        self.outside.disk.truncate(disk::LARGEST_BYTES);
    }

    fn tick(&mut self, ctx: &mut Context) {
        let taps = std::mem::take(&mut self.taps);
        let is_any_held = ctx.hands.held().next().is_some();
        self.machine.begin(Input {
            pads: either(taps.pads, keys::pads(|action| is_any_held && ctx.held(action))),
            mouse: mouse_place(ctx),
            mouse_buttons: taps.mouse_buttons | self.outside.mouse_buttons,
            disk: self.outside.disk.clone(),
        });
        let has_finished = self.run(ctx);
        self.make_sound(has_finished, ctx);
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        let memory = self.machine.memory();
        surround::draw(frame, memory[GAMEPADS], ctx);
        let bank = frame.load_bank(&ctx.palette.in_place_of(&registers::palette(memory)));
        let picture = Sheet::from_indices(SIDE as u32, &registers::pixels(memory));
        frame.sprite(picture.whole().in_bank(bank), PICTURE.corner());
    }

    fn save(&self) -> Option<State> {
        Some(State {
            machine: self.machine.save(),
            sound: self.sound.clone(),
            taps: self.taps,
            outside: self.outside.clone(),
        })
    }

    fn load(&mut self, state: State, _ctx: &mut Context) -> Result<(), String> {
        if state.outside.disk.len() > disk::LARGEST_BYTES {
            return Err("its disk is too large".to_owned());
        }
        self.machine.load(state.machine)?;
        (self.sound, self.taps, self.outside) = (state.sound, state.taps, state.outside);
        Ok(())
    }

    fn is_under_way(&self) -> bool {
        self.machine.is_worth_resuming()
    }

    fn pause(&mut self, ctx: &mut Context) {
        self.disk.store(ctx);
    }

    fn prepare_to_save(&mut self, ctx: &mut Context) {
        self.disk.store(ctx);
    }

    fn report(&self, ctx: &Context) -> Report {
        let memory = self.machine.memory();
        let colours = registers::palette(memory).map(|rgb| data_encoding::HEXLOWER.encode(&rgb));
        let game = json!({
            "title": ctx.rom().manifest.title,
            "ticks": ctx.ticks(),
            "updates": self.machine.updates(),
            "pads": memory[GAMEPADS..][..4],
            "palette": colours,
            "disk": data_encoding::HEXLOWER.encode(self.disk.contents()),
        });
        Report::new("game", game)
    }
}
