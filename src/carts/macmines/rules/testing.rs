//! Games drawn as text, and generated ones, for tests.

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::rng::Rng;

pub(crate) const UNCOVER: Move = Move::Uncover { spare_marks: true };

/// A game in which `.` is covered, `-` uncovered, `*` a mine, `F` a marked mine, `f` a wrong mark,
/// `c` a covered crater, `C` an uncovered one, and `r` the randomizer. Rows are parted by spaces.
pub(crate) fn game(picture: &str) -> Game {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let (width, height) = (rows[0].len() as u16, rows.len() as u16);
    let all = |symbols: &str| -> Squares {
        let shows = |at: &Point| symbols.contains(&rows[at.y as usize][at.x as usize..][..1]);
        Squares::field(width.into(), height.into()).iter().filter(shows).collect()
    };
    let ground = Ground { mines: all("*F"), craters: all("cC"), randomizer: all("r").first() };
    let (mines, craters) = (ground.mines.len() as u16, ground.craters.len() as u16);
    let plan = Plan { width, height, mines, craters, interval_seconds: 1 };
    let randomizer = ground.randomizer.map(|_| Twist::Randomizer);
    let twists = [Twist::Craters, Twist::MovingMines].into_iter().chain(randomizer).collect();
    let game = Game {
        origin: Origin::Given(ground.mines),
        ground,
        covered: all(".*Ffcr"),
        marked: all("Ff"),
        ..Game::new(Setup { level: Level::Custom, plan, twists }, 1)
    };
    assert_eq!(game.check(), Ok(()));
    game
}

pub(crate) fn custom(width: u16, height: u16, mines: u16, craters: u16, twists: Twists) -> Setup {
    let plan = Plan { width, height, mines, craters, interval_seconds: 1 };
    Setup { level: Level::Custom, plan, twists }
}

/// Every level with every set of options, and custom fields from the emptiest to the fullest.
pub(crate) fn any_setup() -> impl Strategy<Value = Setup> {
    let twists = proptest::sample::select(Twists::all().collect::<Vec<_>>());
    let level = proptest::sample::select(Level::VARIANTS);
    let numbers = (WIDTHS, HEIGHTS, 0..=100u16, 0..=100u16);
    (level, twists, numbers).prop_map(|(level, twists, (width, height, mined, cratered))| {
        let squares = width * height;
        let room = squares - 1 - u16::from(twists.has(Twist::Randomizer));
        let no_guess = twists.has(Twist::NoGuessing);
        let mines = ((if no_guess { squares / 4 } else { room }) * mined / 100).max(1);
        let craters = (if no_guess { squares / 10 } else { room - mines }) * cratered / 100;
        Setup::standard(level, twists).unwrap_or(custom(width, height, mines, craters, twists))
    })
}

/// A game of `setup` whose first square, chosen by `seed`, has been uncovered.
pub(crate) fn opened(setup: Setup, seed: u32) -> (Game, Point) {
    let first = setup.squares().pick(&mut Rng::new(!u64::from(seed))).unwrap();
    let mut game = Game::new(setup, seed);
    game.play(UNCOVER, first);
    (game, first)
}
