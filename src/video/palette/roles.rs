//! Puts any colours into an order in which the games are readable.

use super::{CGA, Rgb};

/// What a miss in lightness counts for beside one in hue. Text and outlines depend on it.
const LIGHTNESS_WEIGHT: i32 = 3;
/// The two greys are the faces and shadows of every window, so they choose before the others.
const GREY_ROLES: [usize; 2] = [7, 8];
const GREY_WEIGHT: i32 = 4;

/// Two or four colours from dark to light, or sixteen in the order of [`CGA`].
pub(super) fn arrange(mut colours: Vec<Rgb>) -> Result<Vec<Rgb>, String> {
    // Sorted first, so that the file's order has no say. Paint.NET pads with repeats.
    sort(&mut colours);
    colours.dedup();
    let count = match colours.len() {
        0 | 1 => return Err("a palette needs at least two different colours".to_owned()),
        2 => 2,
        3 | 4 => 4,
        _ => CGA.len(),
    };
    while colours.len() < count {
        colours.push(most_distinct_mix(&colours));
    }
    sort(&mut colours);
    Ok(if count == CGA.len() { cast(&colours) } else { colours })
}

fn sort(colours: &mut [Rgb]) {
    colours.sort_by_key(|&colour| (lightness(colour), colour));
}

/// From 0 to 255, taking the square of a level for the light that it gives.
pub(super) fn lightness(colour: Rgb) -> i32 {
    let [red, green, blue] = colour.map(|level| i32::from(level).pow(2));
    ((213 * red + 715 * green + 72 * blue) / 1000).isqrt()
}

/// Lightness, red against green, and yellow against blue.
type Look = [i32; 3];

fn look(colour: Rgb) -> Look {
    let [red, green, blue] = colour.map(i32::from);
    [lightness(colour), red - green, (red + green) / 2 - blue]
}

fn difference(a: Look, b: Look) -> i32 {
    (LIGHTNESS_WEIGHT * (a[0] - b[0])).pow(2) + (a[1] - b[1]).pow(2) + (a[2] - b[2]).pow(2)
}

/// Of the even mixes of two colours, the one least like any that there is. Repeating a colour
/// instead would make whatever is drawn in one role vanish on the other.
fn most_distinct_mix(colours: &[Rgb]) -> Rgb {
    let mix = |a: Rgb, b: Rgb| [0, 1, 2].map(|channel| a[channel].midpoint(b[channel]));
    let mixes = colours.iter().flat_map(|&a| colours.iter().map(move |&b| mix(a, b)));
    let distinctness =
        |&mix: &Rgb| colours.iter().map(|&colour| difference(look(colour), look(mix))).min();
    mixes.max_by_key(distinctness).unwrap_or_default()
}

/// Gives each role its own colour, from sixteen or more sorted by lightness. The darkest is black
/// and the lightest white; the rest trade places for as long as that brings them nearer the CGA's.
fn cast(colours: &[Rgb]) -> Vec<Rgb> {
    let (darkest, lightest) = (colours[0], colours[colours.len() - 1]);
    let (floor, range) = (lightness(darkest), (lightness(lightest) - lightness(darkest)).max(1));
    let miss = |role: usize, colour: Rgb| {
        let Some(&wanted) = CGA.get(role) else { return 0 };
        let [light, red, yellow] = look(colour);
        let weight = if GREY_ROLES.contains(&role) { GREY_WEIGHT } else { 1 };
        weight * difference(look(wanted), [(light - floor) * 255 / range, red, yellow])
    };
    // Colours beyond the sixteenth have no role, and wait to be traded in.
    let mut cast = colours.to_vec();
    cast.swap(15, colours.len() - 1);
    let open = || (1..colours.len()).filter(|&place| place != 15);
    loop {
        let gain = |(a, b): (usize, usize)| {
            miss(a, cast[a]) + miss(b, cast[b]) - miss(a, cast[b]) - miss(b, cast[a])
        };
        let trades = (1..15).flat_map(|role| open().map(move |other| (role, other)));
        match trades.max_by_key(|&trade| gain(trade)) {
            Some((a, b)) if gain((a, b)) > 0 => cast.swap(a, b),
            _ => return cast[..CGA.len()].to_vec(),
        }
    }
}
