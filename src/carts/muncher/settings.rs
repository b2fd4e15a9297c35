//! Mr. Muncher's settings.

use super::library::Slot;
use super::rules::Pace;
use crate::cartridge::{AnySetting, Context, Scope, Setting};

pub(super) const SPEED: Setting<u32> = number("muncher.speed", Pace::SPEEDS, Pace::USUAL.speed);
pub(super) const SMOOTHNESS: Setting<u32> =
    number("muncher.smoothness", Pace::SMOOTHNESSES, Pace::USUAL.smoothness);
pub(super) const SOUND: Setting<bool> = Setting::flag("muncher.sound", true);
/// The furthest board played, which is as far as practice goes.
pub(super) const REACHED: Setting<u32> = number("muncher.reached", Slot::NUMBERS, 1);
pub(super) const BOARDS: Setting<String> = Setting::text("muncher.boards").scoped(Scope::OneRun);
pub(super) const BOARD: Setting<u32> =
    number("muncher.board", Slot::NUMBERS, 1).scoped(Scope::OneRun);

pub(super) const ALL: &[&dyn AnySetting] =
    &[&SPEED, &SMOOTHNESS, &SOUND, &REACHED, &BOARDS, &BOARD];

const fn number(
    key: &'static str,
    range: std::ops::RangeInclusive<u32>,
    default: u32,
) -> Setting<u32> {
    Setting::number(key, *range.start() as i64..=*range.end() as i64, default)
}

pub(super) fn pace(ctx: &Context) -> Pace {
    Pace { speed: ctx.get(&SPEED), smoothness: ctx.get(&SMOOTHNESS) }
}

/// A saved game's pace, except where the command line asks for another.
pub(super) fn pace_of_saved_game(saved: Pace, ctx: &Context) -> Pace {
    let given_or =
        |setting, saved| if ctx.settings.is_given(setting) { ctx.get(setting) } else { saved };
    Pace {
        speed: given_or(&SPEED, saved.speed),
        smoothness: given_or(&SMOOTHNESS, saved.smoothness),
    }
}
