use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::rng::Rng;
use crate::testing::seeded;

/// A board from its rows, with `.` for the gap.
pub(in crate::carts::multipuzzle) fn board(rows: &[&str]) -> Board {
    let words = rows.iter().flat_map(|row| row.split_whitespace());
    let bricks: Vec<_> = words.map(|word| word.parse().unwrap_or(GAP)).collect();
    let size = Size { rows: rows.len() as i32, columns: (bricks.len() / rows.len()) as i32 };
    Board::new(size, bricks).unwrap()
}

pub(in crate::carts::multipuzzle) fn every_size() -> impl Iterator<Item = Size> {
    SIDES.flat_map(|rows| SIDES.map(move |columns| Size { rows, columns }))
}

/// Every position that sliding can reach, with its distance from the solved one.
pub(in crate::carts::multipuzzle) fn distances(size: Size) -> HashMap<Board, usize> {
    let mut found = HashMap::from([(Board::solved(size), 0)]);
    let mut queue = std::collections::VecDeque::from([(Board::solved(size), 0)]);
    while let Some((board, distance)) = queue.pop_front() {
        for direction in Direction::ALL {
            let mut next = board.clone();
            if next.slide(direction).is_some() && !found.contains_key(&next) {
                found.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    found
}

#[test]
fn a_brick_slides_into_the_gap_and_never_off_the_board() {
    let mut position = board(&["1 2 3", "4 5 ."]);
    assert_eq!(position.slide(Direction::Left), None);
    assert_eq!(position.slide(Direction::Up), None);
    assert_eq!(position.slide(Direction::Down), Some(3));
    assert_eq!(position, board(&["1 2 .", "4 5 3"]));
}

#[test]
fn only_cells_in_line_with_the_gap_start_a_run() {
    let position = board(&["1 2 3", "4 5 6", "7 8 ."]);
    let run = |x, y| position.run_from(Point::new(x, y)).map(|run| (run.direction, run.bricks));
    assert_eq!(run(0, 2), Some((Direction::Right, 2)));
    assert_eq!(run(2, 1), Some((Direction::Down, 1)));
    assert_eq!([run(1, 1), run(2, 2), run(3, 2), run(2, -1)], [None; 4]);
}

#[test]
fn a_position_is_accepted_exactly_when_sliding_reaches_it() {
    let mut rng = Rng::new(1);
    for (rows, columns) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2)] {
        let size = Size { rows, columns };
        let reachable = distances(size);
        let mut position = Board::solved(size);
        for _ in 0..300 {
            rng.shuffle(&mut position.bricks);
            assert_eq!(position.check().is_ok(), reachable.contains_key(&position), "{position:?}");
        }
    }
}

#[test]
fn shuffles_are_solvable_at_every_size() {
    let mut rng = Rng::new(3);
    for size in every_size() {
        let position = Board::shuffled(size, &mut rng);
        assert!(position.check().is_ok() && !position.is_solved(), "{position:?}");
    }
}

#[test]
fn shuffles_are_even_over_the_solvable_positions_and_never_solved() {
    let size = Size { rows: 2, columns: 2 };
    let (mut rng, mut counts) = (Rng::new(2), HashMap::new());
    for _ in 0..11_000 {
        *counts.entry(Board::shuffled(size, &mut rng)).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 11);
    assert!(!counts.contains_key(&Board::solved(size)));
    assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
}

#[test]
fn a_bad_layout_is_refused_with_its_reason() {
    let size = Size { rows: 2, columns: 2 };
    let refusal = |text| Board::parse(size, text).unwrap_err();
    assert_eq!(refusal("1,2,x,0"), BoardError::NotANumber("x".into()));
    assert_eq!(refusal("1,2,0"), BoardError::Count { size, found: 3 });
    assert_eq!(refusal("1,2,2,0"), BoardError::Missing(3));
    assert_eq!(refusal("2,1,3,0"), BoardError::Unsolvable);
    assert_eq!(Board::parse(size, "1, 2, 0, 3"), Ok(board(&["1 2", ". 3"])));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn sliding_keeps_a_position_solvable_and_can_be_taken_back(
        rows in SIDES, columns in SIDES, seed: u64, way in 0..4usize,
    ) {
        let before = Board::shuffled(Size { rows, columns }, &mut Rng::new(seed));
        let mut after = before.clone();
        if let Some(brick) = after.slide(Direction::ALL[way]) {
            prop_assert_eq!(after.check(), Ok(()));
            prop_assert_eq!(after.slide(Direction::ALL[way].opposite()), Some(brick));
        }
        prop_assert_eq!(after, before);
    }

    #[test]
    fn a_layout_is_read_whole_or_refused(text in "[0-4]([, ]{1,2}-?[0-4]{1,3}){0,4}") {
        if let Ok(position) = Board::parse(Size { rows: 2, columns: 2 }, &text) {
            prop_assert!(distances(position.size).contains_key(&position));
        }
    }
}
