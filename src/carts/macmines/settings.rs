//! What is remembered between runs, and the game that it describes.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::clicks;
use super::rules::{self, Game, Level, Plan, Setup, Twist};
use crate::cartridge::{AnySetting, Context, Scope, Setting};
use crate::desk::given_layout;
use crate::language::{Phrase, in_english, phrase};

const fn twist(key: &'static str) -> Setting<bool> {
    Setting::flag(key, false).scoped(Scope::Deal)
}

const fn custom(key: &'static str, range: RangeInclusive<u16>, default: u16) -> Setting<u16> {
    Setting::number(key, *range.start() as i64..=*range.end() as i64, default).scoped(Scope::Deal)
}

const LEVEL: Setting<Level> = Setting::choice("macmines.level", Level::Easy).scoped(Scope::Deal);
const CRATERS: Setting<bool> = twist("macmines.craters");
const MOVING_MINES: Setting<bool> = twist("macmines.moving_mines");
const RANDOMIZER: Setting<bool> = twist("macmines.randomizer");
const NO_GUESS: Setting<bool> = twist("macmines.no_guess");
const MODERN_RULES: Setting<bool> = twist("macmines.modern_rules");
const LAYOUT: Setting<String> = Setting::text("macmines.layout").scoped(Scope::OneRun);
pub(super) const SOUND: Setting<bool> = Setting::flag("macmines.sound", true);
pub(super) const STUPIDITY_AVOIDANCE: Setting<bool> =
    Setting::flag("macmines.stupidity_avoidance", true);

const WIDTH: Setting<u16> = custom("macmines.custom_width", rules::WIDTHS, 20);
const HEIGHT: Setting<u16> = custom("macmines.custom_height", rules::HEIGHTS, 11);
const MINES: Setting<u16> = custom("macmines.custom_mines", rules::MINES, 35);
const CRATER_COUNT: Setting<u16> = custom("macmines.custom_craters", rules::CRATERS, 15);
const INTERVAL: Setting<u16> = custom("macmines.custom_interval", rules::INTERVALS_SECONDS, 20);

/// The custom level's numbers in the order of [`Plan::numbers`], each with its label.
pub(super) const CUSTOM: [(Phrase, &Setting<u16>); 5] = [
    (phrase!("Width"), &WIDTH),
    (phrase!("Height"), &HEIGHT),
    (phrase!("Mines"), &MINES),
    (phrase!("Craters"), &CRATER_COUNT),
    (phrase!("between moves of a mine" => "Seconds between moves"), &INTERVAL),
];

pub(super) const ALL: &[&dyn AnySetting] = &[
    &LEVEL,
    &CRATERS,
    &MOVING_MINES,
    &RANDOMIZER,
    &NO_GUESS,
    &MODERN_RULES,
    &LAYOUT,
    &SOUND,
    &STUPIDITY_AVOIDANCE,
    &WIDTH,
    &HEIGHT,
    &MINES,
    &CRATER_COUNT,
    &INTERVAL,
    &clicks::CLICK,
    &clicks::SHIFT_CLICK,
    &clicks::CONTROL_CLICK,
    &clicks::OPTION_CLICK,
    &clicks::COMMAND_CLICK,
    &clicks::RIGHT_CLICK,
    &clicks::MIDDLE_CLICK,
];

fn switch(twist: Twist) -> &'static Setting<bool> {
    match twist {
        Twist::Craters => &CRATERS,
        Twist::MovingMines => &MOVING_MINES,
        Twist::Randomizer => &RANDOMIZER,
        Twist::NoGuessing => &NO_GUESS,
        Twist::ModernRules => &MODERN_RULES,
    }
}

/// The options that are on, those from the command line last, so that they prevail.
fn switched_on(ctx: &Context) -> Vec<Twist> {
    let mut twists = Twist::VARIANTS.to_vec();
    twists.retain(|&twist| ctx.get(switch(twist)));
    twists.sort_by_key(|&twist| ctx.settings.is_given(switch(twist)));
    twists
}

fn custom_plan(ctx: &Context) -> Plan {
    Plan::from_numbers(CUSTOM.map(|(_, setting)| ctx.get(setting)))
}

/// The game that the settings ask for, which may be an impossible one.
pub(super) fn chosen(ctx: &Context) -> Setup {
    let (level, twists) = (ctx.get(&LEVEL), switched_on(ctx).into_iter().collect());
    Setup { level, plan: level.plan().unwrap_or_else(|| custom_plan(ctx)), twists }
}

pub(super) fn choose(setup: Setup, ctx: &mut Context) {
    ctx.set(&LEVEL, setup.level);
    Twist::VARIANTS.iter().for_each(|&twist| ctx.set(switch(twist), setup.twists.has(twist)));
    if setup.level == Level::Custom {
        for ((_, setting), number) in CUSTOM.into_iter().zip(setup.plan.numbers()) {
            ctx.set(setting, number);
        }
    }
}

fn seed(ctx: &mut Context) -> u32 {
    ctx.rng().next_u64() as u32
}

/// A game by the settings. If someone has edited them into an impossible one, it is Easy.
pub(super) fn deal(ctx: &mut Context) -> Game {
    let mut setup = chosen(ctx);
    if let Err(why) = setup.check() {
        let why = in_english(|| why.to_string());
        ctx.warn(format!("The custom level in the settings is impossible. {why} Playing Easy."));
        setup = Setup::standard(Level::Easy, setup.twists).unwrap_or(setup);
    }
    Game::new(setup, seed(ctx))
}

/// The first game of a run. What the command line asks for is dealt, or else refused.
pub(super) fn first_game(ctx: &mut Context) -> Result<Game, String> {
    if let Some(daily) = ctx.session.daily {
        return Ok(Game::daily(daily.dice()));
    }
    let setup = chosen(ctx);
    let overruled =
        |&twist: &Twist| ctx.settings.is_given(switch(twist)) && !setup.twists.has(twist);
    if switched_on(ctx).iter().any(overruled) {
        let why = if setup.twists.has(Twist::ModernRules) {
            "modern_rules goes with no other option but no_guess."
        } else {
            "no_guess does not go with moving_mines or randomizer."
        };
        return Err(why.into());
    }
    if ctx.settings.is_given(&LAYOUT)
        && ctx.settings.is_given(&NO_GUESS)
        && setup.twists.has(Twist::NoGuessing)
    {
        return Err("no_guess deals its own layout, so it does not go with a given one.".into());
    }
    let seed = seed(ctx);
    if let Some(game) = given_layout(&LAYOUT, ctx, |mines| Game::given(setup, mines, seed))? {
        return Ok(game);
    }
    if ctx.settings.sets_up_a_game(ALL) {
        setup.check().map_err(|why| why.to_string())?;
    }
    Ok(deal(ctx))
}
