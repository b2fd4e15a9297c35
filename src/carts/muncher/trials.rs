//! The bot let loose on the built-in boards.

use super::bot;
use super::library::{Library, Slot};
use super::rating::{play_a_man, start};
use super::rules::Phase;
use super::saved::Saved;
use crate::codec;
use crate::geometry::Direction;

/// The way that the bot would go in a state of the cartridge.
pub(crate) fn bots_way(state: &[u8]) -> Option<Direction> {
    let game = codec::decode::<Saved>(state).ok()?.play?.game;
    bot::best_way(&game).filter(|_| game.phase == Phase::Playing)
}

#[cfg(feature = "bench")]
pub(super) mod survival {
    use std::io::{self, Write};

    use super::*;
    use crate::carts::muncher::maze::Maze;
    use crate::carts::muncher::rating::men_lost;
    use crate::carts::muncher::rules::Game;

    const GAMES: u64 = 9;
    const TRIES_PER_BOARD: u64 = 4;
    /// More than any board takes, so that each is played to its end.
    const PLENTY_OF_MEN: u32 = 50;

    /// Prints how far the bot gets in whole games, and what each stretch of ten boards costs it.
    pub(crate) fn benchmark(out: &mut dyn Write) -> io::Result<()> {
        let library = Library::standard();
        let mazes: Vec<_> = library.playable_from(Slot::FIRST).collect();
        let Some(&(slot, maze)) = mazes.first() else { return Ok(()) };
        let mut rounds: Vec<_> =
            (0..GAMES).map(|seed| rounds_survived(start(slot, maze, seed), library)).collect();
        rounds.sort_unstable();
        let [fewest, low, median, high, most] =
            [0, 1, 2, 3, 4].map(|quarter| rounds[(rounds.len() - 1) * quarter / 4]);
        writeln!(out, "rounds cleared in {GAMES} games of three men:")?;
        writeln!(out, "  median {median}, quartiles {low} and {high}, range {fewest} to {most}")?;
        writeln!(out, "men lost per board, over {TRIES_PER_BOARD} tries of each:")?;
        for stretch in mazes.chunks(10) {
            let tries = |&(slot, maze): &(Slot, &Maze)| -> u32 {
                (0..TRIES_PER_BOARD).map(|seed| men_lost(slot, maze, seed, PLENTY_OF_MEN)).sum()
            };
            let lost: Vec<_> = stretch
                .iter()
                .map(|board| f64::from(tries(board)) / TRIES_PER_BOARD as f64)
                .collect();
            let mean = lost.iter().sum::<f64>() / lost.len() as f64;
            let (first, last) = (stretch[0].0, stretch[stretch.len() - 1].0);
            writeln!(out, "  boards {first:>2} to {last}: {mean:.2}  {lost:.1?}")?;
        }
        Ok(())
    }

    fn rounds_survived(mut game: Game, library: &Library) -> u32 {
        let mut rounds = 0;
        while game.phase != Phase::Over {
            rounds += u32::from(play_a_man(&mut game, library));
        }
        rounds
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::carts::muncher::board::rows;
    use crate::carts::muncher::maze::{MAX_GHOSTS, Tile};
    use crate::carts::muncher::rules::{Game, Pace, Players};
    use crate::rng::Rng;

    #[test]
    fn the_bot_clears_all_80_boards_with_the_ghosts_taken_off() {
        let library = Library::standard();
        let cleared = library.playable_from(Slot::FIRST).filter(|&(slot, maze)| {
            let deserted = maze.map(|&tile| if tile == Tile::Ghost { Tile::Empty } else { tile });
            play_a_man(&mut start(slot, &deserted, 1), library)
        });
        assert!(cleared.map(|(slot, _)| u32::from(slot)).eq(1..=80));
    }

    #[test]
    fn the_bot_dodges_its_way_through_the_first_round() {
        let library = Library::standard();
        let (slot, maze) = library.playable_from(Slot::FIRST).next().unwrap();
        let mut game = start(slot, maze, 1);
        assert!(play_a_man(&mut game, library));
    }

    #[test]
    fn every_board_has_its_own_walls_and_title_and_a_fair_start() {
        let library = Library::standard();
        let (mut mazes, mut titles) = (BTreeSet::new(), BTreeSet::new());
        for (slot, maze) in library.playable_from(Slot::FIRST) {
            let walls = maze.map(|&tile| if tile == Tile::Wall { tile } else { Tile::Empty });
            assert!(mazes.insert(rows(&walls).collect::<String>()), "board {slot}");
            assert!(titles.insert(library.board(slot).unwrap().title()), "board {slot}");
            let distances = maze.distances(maze.start().unwrap());
            let nearest_ghost = maze.find(Tile::Ghost).map(|cell| distances[cell]).min().flatten();
            assert!(nearest_ghost >= Some(7), "board {slot}");
            assert!(maze.find(Tile::Energy).all(|cell| distances[cell].is_some()), "board {slot}");
        }
    }

    #[test]
    fn the_largest_game_takes_little_more_than_a_kilobyte() {
        let library = Library::standard();
        let mut boards = library.playable_from(Slot::FIRST);
        let (slot, maze) = boards.find(|(_, maze)| maze.count(Tile::Ghost) == MAX_GHOSTS).unwrap();
        let bytes = codec::encode(&Game::new(Players::Two, slot, maze, Pace::USUAL, Rng::new(1)));
        assert!(bytes.len() < 1200, "{} bytes", bytes.len());
    }
}
