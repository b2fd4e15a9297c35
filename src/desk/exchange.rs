//! Giving and taking game codes.

use super::{Puzzle, Rules, code, steps};
use crate::cartridge::{Context, Offer, Request};
use crate::journal::{Ledger, Unranked};
use crate::language::{Wording, tr};
use crate::link::Link;
use crate::ui::common_topics::CODES;
use crate::ui::{Field, Flow, Form, HasModals, Reply, Role, Window};

const LONGEST_CODE: usize = 400;

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Copy,
    CopyLink,
    Paste,
    Code,
    Play,
}

pub(super) fn code_of<P: Puzzle>(puzzle: &P, ctx: &Context) -> Result<String, String> {
    puzzle.game().code_bytes().map(|bytes| code::write(&ctx.rom().manifest.cartridge, &bytes))
}

/// The bytes of a code, or of the one in a link.
fn read(id: &str, text: &str) -> Option<Vec<u8>> {
    let linked = Link::parse(text).ok().and_then(|link| link.code);
    code::read(id, linked.as_deref().unwrap_or(text))
}

/// The code and its game, if one of the cartridge `id` has been pasted.
pub(super) fn pasted_game<'a, P: Puzzle>(offer: &'a Offer, id: &str) -> Option<(&'a str, P::Game)> {
    let text = str::from_utf8(&offer.bytes).ok().filter(|_| offer.path.is_none())?.trim();
    Some((text, P::game_of_code(&read(id, text)?).ok()?))
}

/// Deals a pasted code's game, or asks first if that would end another.
pub(super) fn take<P: Puzzle>(puzzle: &mut P, code: &str, game: P::Game, ctx: &mut Context) {
    if puzzle.game().is_worth_resuming() {
        ask(puzzle, code, ctx);
    } else {
        deal_copy(puzzle, game, ctx);
    }
}

/// Deals a link's game, unless that is the one under way.
pub(super) fn take_linked<P: Puzzle>(puzzle: &mut P, game: P::Game, ctx: &mut Context) {
    let own = puzzle.game();
    if !own.is_worth_resuming() || own.code_bytes() != game.code_bytes() {
        deal_copy(puzzle, game, ctx);
    }
}

/// Opens the Game Code window, with `theirs` in its field.
pub(super) fn ask<P: Puzzle>(puzzle: &mut P, theirs: &str, ctx: &Context) {
    let ours = code_of(puzzle, ctx);
    let form = Form::new(P::THEME, tr!("Game Code")).named(Window::Code).explained_by(CODES);
    let form = match ours.clone() {
        Ok(code) => form.worded(Wording::new(move || tr!("This game's code is {code}", code))),
        Err(why) => form.text(&why),
    };
    let mut form = form.button(Id::Copy, tr!("verb" => "Copy"), Role::Inline);
    let link = ours.as_ref().ok().zip(ctx.platform.system.address()).map(|(code, address)| {
        let (run, code) = (Some(ctx.rom().manifest.cartridge.clone()), Some(code.clone()));
        format!("{address}#{}", Link { run, code, ..Link::default() }.fragment())
    });
    if link.is_some() {
        form = form.beside().button(Id::CopyLink, tr!("Copy Link"), Role::Inline);
    }
    form = form
        .text(tr!("Type a friend's code to leave this game for that one."))
        .button(Id::Paste, tr!("verb" => "Paste"), Role::Inline)
        .beside()
        .field(Id::Code, tr!("a game code" => "Code"), Field::new(theirs, LONGEST_CODE), 160)
        .button(Id::Play, tr!("Cancel"), Role::Cancel)
        .button(Id::Play, tr!("verb, a game" => "Play"), Role::Default)
        .focused_on(Id::Code);
    form.set_enabled(Id::Copy, ours.is_ok());
    puzzle.converse(form, move |puzzle, form, reply, ctx| {
        match reply {
            Reply::Change(_) => {}
            Reply::Answer(Id::Copy) => ours.iter().for_each(|code| ctx.copy(code)),
            Reply::Answer(Id::CopyLink) => link.iter().for_each(|link| ctx.copy(link)),
            Reply::Answer(Id::Paste) => {
                form.focus(Id::Code);
                ctx.request(Request::Paste);
            }
            Reply::Answer(_) => return play_typed(puzzle, form, ctx),
            Reply::Cancel => return Flow::Close,
        }
        Flow::Stay
    });
}

fn play_typed<P: Puzzle>(puzzle: &mut P, form: &mut Form<Id>, ctx: &mut Context) -> Flow {
    let typed = form.typed(Id::Code).trim();
    if typed.is_empty() {
        return Flow::Close;
    }
    let bytes = read(&ctx.rom().manifest.cartridge, typed);
    let slip =
        || tr!("That is no code of {game}. Look for a slip.", game = ctx.rom().manifest.title);
    match bytes.ok_or_else(slip).and_then(|bytes| P::game_of_code(&bytes)) {
        Ok(game) => {
            deal_copy(puzzle, game, ctx);
            Flow::Close
        }
        Err(why) => {
            ctx.play("refuse");
            form.complain(&why);
            form.focus(Id::Code);
            Flow::Stay
        }
    }
}

/// Another console may be playing the same layout, and must not score with what this one shows.
fn deal_copy<P: Puzzle>(puzzle: &mut P, game: P::Game, ctx: &mut Context) {
    if let Ok(bytes) = game.code_bytes() {
        let layout = code::fingerprint(&ctx.rom().manifest.cartridge, &bytes);
        Ledger::enter(layout, ctx.platform.stamp(), Unranked::GivenLayout, &mut ctx.store);
    }
    puzzle.desk_mut().deal(game, ctx);
    ctx.unrank(Unranked::GivenLayout);
    steps::replaced(puzzle, ctx);
}
