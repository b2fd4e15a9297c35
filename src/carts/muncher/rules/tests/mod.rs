mod moving;
mod scoring;

use proptest::prelude::*;

use super::bonus::Bonus;
use super::*;
use crate::carts::muncher::board::{Board, maze};
use crate::geometry::Direction::{Down, Left, Right, Up};
use crate::geometry::Point;
use crate::rng::Rng;

const SPEEDS: [u32; 3] = [1, 1000, 32767];

/// A board with loops, junctions, a dead end and three ghosts.
const LOOPS: &str = "\
###########
#o...#...G#
#.##.#.##.#
#....P....#
#.##.#.####
#G...#...G#
###########";

fn game_for(players: Players, board: &str, seed: u64) -> Game {
    let mut game = Game::new(players, Slot::FIRST, &maze(board), Pace::USUAL, Rng::new(seed));
    game.enter(Phase::Playing);
    game
}

fn game(board: &str) -> Game {
    game_for(Players::One, board, 1)
}

/// A game in one closed corridor, with Mr. Muncher heading right.
fn corridor(row: &str) -> Game {
    let wall = "#".repeat(row.len() + 2);
    let mut game = game(&format!("{wall}\n#{row}#\n{wall}"));
    game.steer(Right);
    game
}

fn run(game: &mut Game, ticks: u32) -> Vec<Happening> {
    (0..ticks).flat_map(|_| game.tick(&Library::default())).collect()
}

fn run_until(game: &mut Game, done: impl Fn(&Game) -> bool) -> u32 {
    let ticks = (1..50_000).find(|_| {
        run(game, 1);
        done(game)
    });
    ticks.expect("it never happened")
}

fn every_pace() -> impl Iterator<Item = Pace> {
    let at = |speed| Pace::SMOOTHNESSES.map(move |smoothness| Pace { speed, smoothness });
    SPEEDS.into_iter().flat_map(at)
}

fn ghost_points(news: &[Happening]) -> Vec<u32> {
    let ghosts = news.iter().filter(|news| matches!(news, Happening::AteGhost { .. }));
    ghosts.map(|news| news.points()).collect()
}

#[test]
fn eating_all_the_food_clears_the_round_and_the_boards_start_over_harder() {
    let mut library = Library::default();
    library.own.insert(Slot::FIRST, Board::parse(b"P..."));
    let mut game = corridor("P. o");
    run_until(&mut game, |game| game.phase == Phase::Cleared);
    (0..CLEARED_TICKS).for_each(|_| drop(game.tick(&library)));
    let player = game.player();
    assert_eq!((game.phase, player.round, player.slot), (Phase::Ready, 2, Slot::FIRST));
    assert_eq!(player.maze.count(Tile::Food), 3);
}

#[test]
fn the_ramp_never_eases_and_energy_falls_from_eight_seconds_to_three() {
    let levels: Vec<_> = (1..200).chain([u32::MAX]).map(Difficulty::of_round).collect();
    assert!(levels.is_sorted_by_key(|level| level.pull_percent));
    assert!(levels.is_sorted_by_key(|level| level.ghost_speed_percent));
    assert!(levels.iter().rev().is_sorted_by_key(|level| level.energy_moves));
    assert_eq!((levels[0].energy_moves, levels[79].energy_moves), (8 * 60, 3 * 60));
    assert!(levels[99].pull_percent > levels[79].pull_percent);
}

#[test]
fn eaten_food_stays_eaten_after_a_death() {
    let mut game = corridor("P..   G.");
    run_until(&mut game, |game| game.phase == Phase::Ready);
    assert_eq!((game.player().men, game.player().maze.count(Tile::Food)), (2, 1));
    assert_eq!(game.stage.muncher.at, Point::new(10, 10));
}

#[test]
fn two_players_take_turns_at_each_death_until_both_are_out() {
    let mut game = game_for(Players::Two, "##########\n#P..   G.#\n##########", 1);
    game.players[1].men = 5;
    game.steer(Right);
    let mut turns = Vec::new();
    while game.phase != Phase::Over {
        turns.push(game.turn);
        run_until(&mut game, |game| game.phase == Phase::Dying);
        run(&mut game, DYING_TICKS);
    }
    assert_eq!(turns, [0, 1, 0, 1, 0, 1, 1, 1]);
    let summary = |player: &Player| (player.score, player.maze.count(Tile::Food), player.men);
    assert_eq!(game.players.iter().map(summary).collect::<Vec<_>>(), [(20, 1, 0), (0, 3, 0)]);
}

#[test]
fn a_game_that_breaks_an_invariant_is_refused() {
    let damages: [fn(&mut Game); 7] = [
        |game| game.turn = 1,
        |game| game.pace.speed = u32::MAX,
        |game| game.players[0].men = 0,
        |game| game.stage.muncher.at = Point::new(0, 0),
        |game| game.stage.muncher.at = Point::new(i32::MAX, 30),
        |game| game.stage.ghosts[0].walker.at = Point::new(15, 15),
        |game| game.stage.ghosts[0].home = Point::new(i32::MIN, 0),
    ];
    for (index, damage) in damages.into_iter().enumerate() {
        let mut game = game(LOOPS);
        damage(&mut game);
        assert!(game.check().is_err(), "damage {index}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(12))]

    #[test]
    fn any_play_keeps_the_invariants_and_a_saved_copy_plays_on_alike(
        seed: u64,
        speed in 1..2000_u32,
        smoothness in Pace::SMOOTHNESSES,
        presses in prop::collection::vec((0..4_usize, 1..40_u32), 40),
    ) {
        let mut game = game_for(Players::Two, LOOPS, seed);
        game.pace = Pace { speed, smoothness };
        for (way, ticks) in presses {
            game.steer(Direction::ALL[way]);
            let mut copy: Game = serde_json::from_str(&serde_json::to_string(&game)?)?;
            prop_assert_eq!(run(&mut game, ticks), run(&mut copy, ticks));
            prop_assert_eq!(&game, &copy);
            prop_assert_eq!(game.check(), Ok(()));
        }
    }
}
