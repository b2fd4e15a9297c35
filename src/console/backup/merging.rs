//! Bringing another console's files in among the player's own, none of which is lost.

use std::fmt;

use super::{Backup, is_plain};
use crate::cartridge::{Context, Diary, Entry, Results, ScoreBook};
use crate::console::slots::SLOTS;
use crate::journal::{Ledger, SavedGame, Unranked};
use crate::language::tr;
use crate::store::{PASTED_FOLDER, SETTINGS_FILE, Store};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Taken,
    /// The player has it already.
    Known,
    /// It differs from the player's own, which stays, or it is of no use here.
    LeftOut,
}

impl Outcome {
    fn of(has_changed: bool) -> Self {
        if has_changed { Self::Taken } else { Self::Known }
    }
}

pub(super) struct Summary(Vec<Outcome>);

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let count = |wanted| self.0.iter().filter(|&&outcome| outcome == wanted).count();
        let [taken, known] = [Outcome::Taken, Outcome::Known].map(count);
        out.write_str(&tr!(
            "Files added or merged: {taken}. Here already: {known}.",
            taken,
            known
        ))?;
        match count(Outcome::LeftOut) {
            0 => Ok(()),
            files => write!(
                out,
                " {}",
                tr!("Left out, since yours differ or they are unusable: {files}.", files)
            ),
        }
    }
}

pub(super) fn merge(Backup(mut files): Backup, cartridges: &[Entry], ctx: &mut Context) -> Summary {
    // Last, since a setting may name one of the other files.
    let settings = files.remove(SETTINGS_FILE);
    let mut outcomes: Vec<Outcome> = files
        .into_iter()
        .map(|(name, theirs)| merge_file(&name, theirs, cartridges, ctx))
        .collect();
    if let Some(theirs) = settings {
        outcomes.push(Outcome::of(ctx.store.add_settings(&theirs, &*ctx.platform.files)));
    }
    Summary(outcomes)
}

fn merge_file(name: &str, theirs: Vec<u8>, cartridges: &[Entry], ctx: &mut Context) -> Outcome {
    if !is_plain(name) {
        return Outcome::LeftOut;
    }
    let store = &mut ctx.store;
    let own = store.read(name);
    if own.as_ref() == Some(&theirs) {
        return Outcome::Known;
    }
    let mut mergers = cartridges.iter().filter_map(|entry| entry.merge);
    let merged = (store.merge_record::<ScoreBook>(name, &theirs))
        .or_else(|| store.merge_record::<Ledger>(name, &theirs))
        .or_else(|| store.merge_record::<Diary>(name, &theirs))
        .or_else(|| store.merge_record::<Results>(name, &theirs))
        .or_else(|| mergers.find_map(|merge| merge(store, name, &theirs)));
    if let Some(has_changed) = merged {
        return Outcome::of(has_changed);
    }
    let game = SavedGame::read(&theirs).ok().filter(|_| name.starts_with("states/"));
    match (name.split_once('/'), game, name.rsplit_once(".resume")) {
        (_, Some(game), Some((stem, _))) => add_game(&format!("{stem}.resume"), &game, theirs, ctx),
        (Some((PASTED_FOLDER, file)), ..) if own.is_none() => {
            let is_taken = ctx.platform.inbox.adopt(file, theirs, store);
            if is_taken { Outcome::Taken } else { Outcome::LeftOut }
        }
        _ if own.is_none() => write(name, theirs, store),
        (_, Some(_), None) => add_state(name, theirs, store),
        _ => Outcome::LeftOut,
    }
}

fn write(name: &str, contents: Vec<u8>, store: &mut Store) -> Outcome {
    if store.write(name, contents) { Outcome::Taken } else { Outcome::LeftOut }
}

/// A game under way waits its turn behind the player's own. It is a copy, and so unranked.
fn add_game(name: &str, game: &SavedGame, file: Vec<u8>, ctx: &mut Context) -> Outcome {
    let store = &mut ctx.store;
    let is_as_far = |own: SavedGame| own.journal.id == game.journal.id && own.ticks >= game.ticks;
    let mut own = store.with_spares(name).into_iter().filter_map(|name| store.read(&name));
    if own.any(|own| SavedGame::read(&own).is_ok_and(is_as_far)) {
        return Outcome::Known;
    }
    let claim = store.claim(name).filter(|claim| !store.has(&claim.name));
    let claim = claim.unwrap_or_else(|| store.claim_spare(name));
    Ledger::enter(game.journal.id.0, ctx.platform.stamp(), Unranked::LoadedState, store);
    write(&claim.name, file, store)
}

/// A state whose slot is taken goes into a free one.
fn add_state(name: &str, file: Vec<u8>, store: &mut Store) -> Outcome {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let slots = Vec::from_iter((1..=SLOTS).map(|slot| format!("{stem}.{slot}")));
    if slots.iter().any(|slot| store.read(slot).as_ref() == Some(&file)) {
        return Outcome::Known;
    }
    match slots.iter().find(|slot| !store.has(slot)) {
        Some(free) => write(free, file, store),
        None => Outcome::LeftOut,
    }
}
