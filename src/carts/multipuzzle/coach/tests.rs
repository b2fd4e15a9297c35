use super::*;
use crate::carts::multipuzzle::rules::Size;
use crate::carts::multipuzzle::rules::tests::{board, distances, every_size};
use crate::rng::Rng;

fn solves(start: &Board, steps: &[Step]) -> bool {
    let mut position = start.clone();
    steps.iter().all(|step| position.slide(step.direction).is_some()) && position.is_solved()
}

#[test]
fn a_shuffle_of_every_size_is_solved() {
    let mut rng = Rng::new(3);
    for size in every_size() {
        let start = Board::shuffled(size, &mut rng);
        assert!(solves(&start, &solve(&start)), "{start:?}");
    }
}

#[test]
fn the_largest_and_thinnest_boards_are_solved_even_if_the_beam_fails() {
    let mut rng = Rng::new(3);
    for (rows, columns) in [(2, 10), (10, 2), (10, 10)] {
        let start = Board::shuffled(Size { rows, columns }, &mut rng);
        assert!(solves(&start, &solve_with_beam(&start, 3)), "{start:?}");
    }
}

#[test]
fn a_line_can_be_finished_from_every_position() {
    for size in [Size { rows: 3, columns: 2 }, Size { rows: 2, columns: 3 }] {
        for start in distances(size).into_keys() {
            let mut route = Route { board: start, steps: Vec::new() };
            let rest = lines::finish_one(&mut route, size.area());
            assert_eq!((rest.width, rest.height), (2, 2));
            assert!(size.area().points().all(|at| rest.contains(at) || route.board.is_home(at)));
        }
    }
}

fn assert_shortest(size: Size, games: usize) {
    let (mut rng, distances) = (Rng::new(4), distances(size));
    for _ in 0..games {
        let start = Board::shuffled(size, &mut rng);
        let steps = solve(&start);
        assert!(solves(&start, &steps));
        assert_eq!(steps.len(), distances[&start], "{start:?}");
        assert!(steps.iter().all(|step| step.aim == Aim::Shortest));
    }
}

#[test]
fn on_small_boards_the_way_is_the_shortest() {
    for (rows, columns) in [(2, 2), (2, 3), (3, 2), (2, 4)] {
        assert_shortest(Size { rows, columns }, 6);
    }
}

#[test]
fn on_three_by_three_the_way_is_the_shortest() {
    assert_shortest(Size { rows: 3, columns: 3 }, 50);
}

#[test]
fn the_hardest_three_by_three_takes_31_moves() {
    assert_eq!(solve(&board(&["8 6 7", "2 5 4", "3 . 1"])).len(), 31);
}

#[test]
fn a_large_board_that_is_nearly_done_is_not_taken_apart() {
    let mut position = Board::solved(Size { rows: 10, columns: 10 });
    assert_eq!(solve(&position), []);
    for _ in 0..9 {
        position.slide(Direction::Down);
    }
    assert_eq!(solve(&position).len(), 9);
}

#[test]
fn following_hints_finishes_even_after_a_detour() {
    let mut rng = Rng::new(5);
    for (rows, columns) in [(2, 2), (3, 3), (2, 9), (5, 5)] {
        let mut position = Board::shuffled(Size { rows, columns }, &mut rng);
        let mut plan = Plan::default();
        plan.hint(&position);
        for _ in 0..9 {
            position.slide(Direction::ALL[rng.below(4)]);
        }
        for _ in 0..plan.onward(&position).len() {
            let run = position.run_from(plan.hint(&position).unwrap().cell).unwrap();
            assert_eq!(run.bricks, 1);
            position.slide(run.direction);
        }
        assert!(position.is_solved() && plan.hint(&position).is_none());
    }
}

#[test]
fn a_certain_hint_is_always_a_step_along_a_shortest_way() {
    let distances = distances(Size { rows: 2, columns: 3 });
    for (start, &distance) in distances.iter().filter(|(start, _)| !start.is_solved()) {
        let (hint, mut next) = (Plan::default().hint(start).unwrap(), start.clone());
        next.slide(start.run_from(hint.cell).unwrap().direction);
        assert!(hint.certain && distances[&next] == distance - 1, "{start:?}");
    }
}

#[test]
fn a_way_that_is_not_proved_shortest_is_not_called_certain() {
    let start = Board::shuffled(Size { rows: 5, columns: 5 }, &mut Rng::new(6));
    assert!(!Plan::default().hint(&start).unwrap().certain);
}

#[test]
#[ignore = "needs MODE4_CORPUS"]
fn korfs_hundred_take_at_most_a_tenth_more_than_the_optimum() {
    let corpus = std::env::var_os("MODE4_CORPUS").expect("MODE4_CORPUS names the test files");
    let (mut moves, mut optimal) = (0, 0);
    for (start, shortest) in korf::positions(corpus.as_ref()).unwrap() {
        let steps = solve(&start);
        assert!(solves(&start, &steps) && steps.len() >= shortest);
        (moves, optimal) = (moves + steps.len(), optimal + shortest);
    }
    assert_eq!(optimal, 5305);
    assert!(moves * 10 <= optimal * 11, "{moves}");
}
