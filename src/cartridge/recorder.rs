//! The journal of a cartridge that does not record its own moves: its input, as it came.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::running::Running;
use super::settings::Settings;
use super::{Context, Entry};
use crate::codec;
use crate::input::{Event, Hands};
use crate::typed_toml::Value;

/// Far beyond any screen, and small enough to multiply.
const FARTHEST: u32 = 1 << 15;

#[derive(Serialize, Deserialize)]
pub(crate) enum Input {
    Event(Event),
    /// An event that came from the console, and moved no hand.
    Told(Event),
    Pause,
    /// The hands, where they moved while the cartridge was not looking.
    Hands(Hands),
    /// The cartridge's settings and keys.
    Settings(BTreeMap<String, Value>),
    /// Something that the cartridge has learnt in another way, such as what is on its disk.
    Learnt(Vec<u8>),
}

impl Input {
    /// None for what no player could have done.
    pub(crate) fn read(step: &[u8]) -> Option<Self> {
        let input = codec::decode(step).ok()?;
        let numbers = match input {
            Self::Event(event) | Self::Told(event) => match event {
                Event::Move(at) => at.into(),
                Event::Press(click) | Event::Release(click) => click.at.into(),
                Event::Wheel(notches) => [notches; 2],
                _ => [0; 2],
            },
            Self::Hands(ref hands) => hands.pointer.into(),
            Self::Pause | Self::Settings(_) | Self::Learnt(_) => [0; 2],
        };
        numbers.iter().all(|number: &i32| number.unsigned_abs() < FARTHEST).then_some(input)
    }

    pub(crate) fn is_press(&self) -> bool {
        matches!(self, Self::Event(event) if event.is_fresh_press())
    }

    /// Changes the context as this input did, without telling the cartridge.
    pub(crate) fn restore(&self, ctx: &mut Context) {
        match self {
            Self::Event(event) => ctx.hands.observe(*event),
            Self::Hands(hands) => ctx.hands = hands.clone(),
            Self::Settings(values) => ctx.settings = Settings::of_values(values.clone()),
            Self::Told(_) | Self::Pause | Self::Learnt(_) => {}
        }
    }

    pub(crate) fn repeat(&self, program: &mut dyn Running, ctx: &mut Context) {
        self.restore(ctx);
        match self {
            Self::Event(event) | Self::Told(event) => program.event(*event, ctx),
            Self::Pause => program.pause(ctx),
            Self::Learnt(fact) => program.retrace(fact, ctx),
            Self::Hands(_) | Self::Settings(_) => {}
        }
    }
}

/// Knows what the journal says of the hands and settings, so as to add only what has changed.
#[derive(Default)]
pub(crate) struct Recorder {
    hands: Option<Hands>,
    revision: Option<u64>,
    settings: Option<BTreeMap<String, Value>>,
}

impl Recorder {
    /// Notes an event that the cartridge is about to get, and that the hands have followed.
    pub(crate) fn event(&mut self, event: Event, entry: &Entry, ctx: &mut Context) {
        let mut followed = self.hands.clone();
        if let Some(hands) = &mut followed {
            hands.observe(event);
        }
        let is_plain = followed.as_ref() == Some(&ctx.hands);
        if is_plain {
            self.hands = followed;
        }
        self.catch_up(entry, ctx);
        note(if is_plain { Input::Event(event) } else { Input::Told(event) }, ctx);
    }

    pub(crate) fn pause(&mut self, entry: &Entry, ctx: &mut Context) {
        self.catch_up(entry, ctx);
        note(Input::Pause, ctx);
    }

    /// Notes whatever has changed unseen, before the cartridge next runs.
    pub(crate) fn catch_up(&mut self, entry: &Entry, ctx: &mut Context) {
        if self.revision.replace(ctx.settings.revision) != Some(ctx.settings.revision) {
            let values = ctx.settings.values_of(&entry.settings());
            if self.settings.as_ref() != Some(&values) {
                self.settings = Some(values.clone());
                note(Input::Settings(values), ctx);
            }
        }
        if self.hands.as_ref() != Some(&ctx.hands) {
            self.hands = Some(ctx.hands.clone());
            note(Input::Hands(ctx.hands.clone()), ctx);
        }
    }
}

impl Context {
    /// Notes what a replay could not find out for itself. It gets that through `retrace`.
    pub(crate) fn record_learnt(&mut self, fact: &impl Serialize) {
        note(Input::Learnt(codec::encode(fact)), self);
    }
}

fn note(input: Input, ctx: &mut Context) {
    if let Some(journal) = &mut ctx.session.journal {
        journal.record(&input);
    }
}
