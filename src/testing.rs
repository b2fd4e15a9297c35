//! What the unit tests share.

use std::rc::Rc;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use crate::cartridge::{CONSOLE_FOLDER, Context, Platform, Role, Rom, Session, Timing};
use crate::input::{Button, Chord, Click, Event, Modifiers};
use crate::services::{Memory, Services};
use crate::store::Store;
use crate::ui::{Modal, Reply};
use crate::video::Frame;

/// A property test's configuration: the same `cases` on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}

/// A good file with a few bytes changed, added or lost, or its end cut off: input for fuzzing.
pub(crate) fn mangled(file: &[u8]) -> impl Strategy<Value = Vec<u8>> + use<> {
    let file = file.to_vec();
    let byte = prop_oneof![any::<u8>(), 0..9_u8, prop::sample::select(&b"\0\x7F\x80\xFF\n #-"[..])];
    prop::collection::vec((0..16, any::<Index>(), byte), 1..6).prop_map(move |edits| {
        let mut file = file.clone();
        for (edit, place, byte) in edits {
            let at = place.index(file.len() + 1);
            match edit {
                0 => file.truncate(at),
                1 if at < file.len() => _ = file.remove(at),
                3.. if at < file.len() => file[at] = byte,
                _ => file.insert(at, byte),
            }
        }
        file
    })
}

/// A context on the console's own ROM, with services in memory.
pub(crate) fn context() -> Context {
    context_in(&Memory::default())
}

pub(crate) fn context_in(memory: &Memory) -> Context {
    let services = Services::in_memory(memory);
    let session = Session::new(Rc::new(Rom::built_in(&CONSOLE_FOLDER)), Role::Playing, 0);
    let (store, platform) =
        (Store::new(services.storage.clone()), Platform::new(&services, Timing::Scripted));
    Context::new(session, Default::default(), store, platform)
}

pub(crate) fn built_in_roms() -> Vec<Rc<Rom>> {
    let games = crate::carts::all().into_iter().map(|entry| entry.rom);
    games.chain([Rc::new(Rom::built_in(&CONSOLE_FOLDER))]).collect()
}

fn drawn(modal: &impl Modal, ctx: &Context) -> Frame {
    let mut frame = Frame::new();
    modal.draw(&mut frame, ctx);
    frame
}

pub(crate) fn texts(modal: &impl Modal, ctx: &Context) -> Vec<String> {
    drawn(modal, ctx).labels.texts().map(str::to_owned).collect()
}

fn last_reply<M: Modal>(
    modal: &mut M,
    ctx: &mut Context,
    events: impl IntoIterator<Item = Event>,
) -> Option<Reply<M::Answer>> {
    let replies = events.into_iter().filter_map(|event| {
        ctx.hands.observe(event);
        modal.event(event, ctx)
    });
    replies.last()
}

/// Presses keys, named as in scripts with spaces between, and returns the last reply.
pub(crate) fn keys<M: Modal>(
    modal: &mut M,
    ctx: &mut Context,
    names: &str,
) -> Option<Reply<M::Answer>> {
    last_reply(
        modal,
        ctx,
        names.split(' ').map(|name| Event::KeyDown(name.parse::<Chord>().unwrap().press())),
    )
}

/// Clicks on `text`, and returns the last reply.
pub(crate) fn click<M: Modal>(
    modal: &mut M,
    ctx: &mut Context,
    text: &str,
) -> Option<Reply<M::Answer>> {
    let at = drawn(modal, ctx)
        .labels
        .find(text)
        .unwrap_or_else(|| panic!("{text} is not on the screen"));
    let click = Click { button: Button::Left, at, modifiers: Modifiers::default() };
    last_reply(modal, ctx, [Event::Move(at), Event::Press(click), Event::Release(click)])
}
