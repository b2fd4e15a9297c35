//! mode4's own interface, version 1. docs/interface.md is its contract.
//!
//! An update never touches the console. It reads an [`Input`], and leaves a [`Picture`] and
//! [`Effects`], so it can be spread over ticks, or run again from a state.

mod assets;
mod drawing;
mod effects;
mod host;
mod imports;
mod input;
mod picture;
mod words;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::json;

pub(super) use self::assets::Assets;
use self::effects::Effect;
pub(super) use self::host::Host;
use self::input::{Fact, Input, Outside, Taps, action_bits};
use self::picture::Picture;
use super::mouse;
use super::sandbox::{Machine, Program, Saved};
use crate::cartridge::{Action, Cartridge, Context, Report, TICKS_PER_SECOND};
use crate::codec;
use crate::input::Event;
use crate::language::in_english;
use crate::video::Frame;

/// The module that its imports come from.
pub(super) const MODULE: &str = "mode4_v1";
/// A game that has run up more than this by storing things waits, so that it cannot flood the disk.
const MOST_STORING_TICKS: u32 = 7 * TICKS_PER_SECOND;

#[derive(Serialize, Deserialize)]
pub(super) struct State {
    machine: Saved<Input>,
    picture: Picture,
    taps: Taps,
    outside: Outside,
    is_over: bool,
}

pub(super) struct Game {
    machine: Machine<Host>,
    assets: Rc<Assets>,
    picture: Picture,
    taps: Taps,
    outside: Outside,
    /// From `finish_game` to the next `begin_game`.
    is_over: bool,
    /// The player's own, whatever state is loaded.
    buttons: u8,
    best_scores: Vec<u32>,
    storing_ticks: u32,
}

impl Game {
    fn run(&mut self, ctx: &mut Context) {
        if !self.machine.run(ctx) {
            return;
        }
        let host = self.machine.host();
        self.picture = std::mem::take(&mut host.picture);
        for effect in host.effects.take() {
            if self.is_over && matches!(effect, Effect::FinishGame { .. }) {
                continue;
            }
            effect.cause(ctx);
            self.storing_ticks = self.storing_ticks.saturating_add(effect.storing_ticks());
            match effect {
                Effect::BeginGame => self.is_over = false,
                Effect::FinishGame { .. } => {
                    self.is_over = true;
                    self.best_scores = best_scores(ctx);
                }
                _ => {}
            }
        }
    }

    fn look_outside(&mut self, ctx: &mut Context) {
        let manifest = &ctx.rom().manifest;
        let settings = manifest.settings.iter().map(|setting| ctx.get(setting) as i32);
        // A game that could tell the language might play differently in each.
        let labels = manifest.actions.iter().map(|&action| in_english(|| ctx.key_label(action)));
        let facts = [
            Fact::Buttons(self.buttons),
            Fact::Settings(settings.collect()),
            Fact::BestScores(self.best_scores.clone()),
            Fact::KeyLabels(labels.collect()),
        ];
        for fact in facts {
            if self.outside.learn(&fact) {
                ctx.record_learnt(&fact);
            }
        }
    }
}

fn best_scores(ctx: &mut Context) -> Vec<u32> {
    let rankings = ctx.rom().manifest.rankings.clone();
    let best = |ranking| ctx.top_ten(ranking).first().map_or(0, |entry| entry.score);
    rankings.iter().map(best).collect()
}

impl Cartridge for Game {
    type State = State;

    /// Its ROM declares them.
    const KEYS: &'static [Action] = &[];

    fn start(ctx: &mut Context) -> Result<Self, String> {
        let assets = Rc::new(Assets::of(ctx.session.rom.clone())?);
        Ok(Self {
            machine: Machine::new(Program::of(ctx.rom())?, Host::new(assets.clone()))?,
            assets,
            picture: Picture::default(),
            taps: Taps::default(),
            outside: Outside::default(),
            is_over: false,
            buttons: 0,
            best_scores: best_scores(ctx),
            storing_ticks: 0,
        })
    }

    fn event(&mut self, event: Event, ctx: &mut Context) {
        self.taps.note(event, ctx);
        if !ctx.session.is_replaying() {
            self.buttons = mouse::held_after(event, self.buttons);
        }
    }

    fn get_ready(&mut self, ctx: &mut Context) -> bool {
        let requests = ctx.requests.len();
        if self.machine.is_updating() {
            self.run(ctx);
        }
        if ctx.session.is_replaying() {
            return self.machine.is_ready(ctx);
        }
        self.storing_ticks = self.storing_ticks.saturating_sub(1);
        // What a late update has asked for is done before the next begins.
        let is_ready = self.machine.is_ready(ctx)
            && ctx.requests.len() == requests
            && self.storing_ticks <= MOST_STORING_TICKS;
        if is_ready {
            self.look_outside(ctx);
        }
        is_ready
    }

    fn retrace(&mut self, step: &[u8], _ctx: &mut Context) {
        if let Ok(fact) = codec::decode(step) {
            self.outside.learn(&fact);
        }
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.machine.begin(Input {
            seed: ctx.rng().next_u64(),
            ticks: ctx.ticks(),
            held: action_bits(ctx, |action| ctx.held(action)),
            pointer: ctx.pointer(),
            taps: std::mem::take(&mut self.taps),
            outside: self.outside.clone(),
        });
        self.run(ctx);
    }

    fn draw(&self, frame: &mut Frame, _ctx: &Context) {
        self.picture.draw(frame, &self.assets);
    }

    fn save(&self) -> Option<State> {
        Some(State {
            machine: self.machine.save(),
            picture: self.picture.clone(),
            taps: self.taps.clone(),
            outside: self.outside.clone(),
            is_over: self.is_over,
        })
    }

    fn load(&mut self, state: State, _ctx: &mut Context) -> Result<(), String> {
        let picture = state.picture.checked().ok_or("its picture is impossible")?;
        self.machine.load(state.machine)?;
        self.picture = picture;
        self.taps = state.taps;
        self.outside = state.outside;
        self.is_over = state.is_over;
        Ok(())
    }

    fn is_under_way(&self) -> bool {
        self.machine.is_worth_resuming() && !self.is_over
    }

    fn pause(&mut self, _ctx: &mut Context) {
        self.taps.was_paused = true;
    }

    fn refresh(&mut self, ctx: &mut Context) {
        self.best_scores = best_scores(ctx);
    }

    fn report(&self, ctx: &Context) -> Report {
        let game = json!({
            "title": ctx.rom().manifest.title,
            "ticks": ctx.ticks(),
            "updates": self.machine.updates(),
            "over": self.is_over,
        });
        Report::new("game", game)
    }
}

#[cfg(test)]
#[test]
fn a_state_has_the_shape_of_its_version() {
    crate::formats::assert_unchanged::<(State, Fact)>("interface1", Game::STATE_VERSION);
}
