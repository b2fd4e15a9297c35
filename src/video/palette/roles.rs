//! Puts any colours into an order in which the games are readable.

use super::{CGA, Rgb};
use crate::language::tr;

/// What a miss in lightness counts for beside one in hue. Text and outlines depend on it.
const LIGHTNESS_WEIGHT: i32 = 2;
/// The two greys are the faces and shadows of every window, so they choose before the others.
const GREY_ROLES: [usize; 2] = [7, 8];
const GREY_WEIGHT: i32 = 10;

/// Two or four colours from dark to light, or sixteen in the order of [`CGA`].
pub(super) fn arrange(mut colours: Vec<Rgb>) -> Result<Vec<Rgb>, String> {
    // Sorted first, so that the file's order has no say. Paint.NET pads with repeats.
    sort(&mut colours);
    colours.dedup();
    let count = match colours.len() {
        0 | 1 => return Err(tr!("a palette needs at least two different colours").to_owned()),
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

pub(super) fn sort(colours: &mut [Rgb]) {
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
/// and the lightest white; the rest go where they come nearest to the CGA's, taken all together.
fn cast(colours: &[Rgb]) -> Vec<Rgb> {
    let &[darkest, ref others @ .., lightest] = colours else { return colours.to_vec() };
    let (floor, range) = (lightness(darkest), (lightness(lightest) - lightness(darkest)).max(1));
    let miss = |role: usize, colour: Rgb| {
        let [light, red, yellow] = look(colour);
        let weight = if GREY_ROLES.contains(&role) { GREY_WEIGHT } else { 1 };
        weight * difference(look(CGA[role]), [(light - floor) * 255 / range, red, yellow])
    };
    let misses = (1..15).map(|role| others.iter().map(|&colour| miss(role, colour)).collect());
    let mut cast = vec![darkest; 15];
    for (&colour, row) in others.iter().zip(cheapest_matching(&misses.collect::<Vec<_>>())) {
        if let Some(row) = row {
            cast[1 + row] = colour;
        }
    }
    cast.push(lightest);
    cast
}

/// The row that each column goes to, so that every row has one and their costs add up to least.
/// Rows join one by one, each through the cheapest chain of earlier rows that move over.
fn cheapest_matching(costs: &[Vec<i32>]) -> Vec<Option<usize>> {
    let columns = 0..costs.first().map_or(0, Vec::len);
    let mut holders = vec![None::<usize>; columns.len()];
    for newcomer in 0..costs.len() {
        // For each column, the cost of a chain that ends there, and the column before in it.
        let mut chains: Vec<_> = costs[newcomer].iter().map(|&cost| (cost, None)).collect();
        for _ in 0..newcomer {
            for (from, row) in
                columns.clone().filter_map(|from| Some((from, &costs[holders[from]?])))
            {
                for to in columns.clone() {
                    let cost = chains[from].0 - row[from] + row[to];
                    if cost < chains[to].0 {
                        chains[to] = (cost, Some(from));
                    }
                }
            }
        }
        let mut link = columns
            .clone()
            .filter(|&free| holders[free].is_none())
            .min_by_key(|&free| chains[free].0);
        while let Some(column) = link {
            link = chains[column].1;
            holders[column] = link.map_or(Some(newcomer), |before| holders[before]);
        }
    }
    holders
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_matching_finds_a_gain_that_takes_three_rows_moving_at_once() {
        let costs = [vec![1, 2, 99, 99], vec![99, 1, 2, 99], vec![0, 99, 9, 8]];
        assert_eq!(super::cheapest_matching(&costs), [Some(2), Some(0), Some(1), None]);
    }
}
