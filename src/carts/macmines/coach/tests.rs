use proptest::prelude::*;

use super::*;
use crate::carts::macmines::rules::testing::{any_setup, custom, game, opened};
use crate::carts::macmines::rules::{Level, Move, Setup, Status, Twist, Twists};
use crate::rng::Rng;
use crate::testing::seeded;

fn advice(game: &Game) -> Option<Advice> {
    advise(&Sight::of(game)?)
}

/// The advice as `(action, x, y)`, the squares that it lights, and its sentence.
fn told(picture: &str) -> ((Action, i32, i32), Vec<[i32; 2]>, String) {
    let sight = Sight::of(&game(picture)).unwrap();
    let advice = advise(&sight).unwrap();
    let lit = advice.proof.iter().map(Into::into).collect();
    ((advice.action, advice.square.x, advice.square.y), lit, advice.sentence(&sight))
}

fn riddle(game: &Game) -> Riddle {
    let sight = Sight::of(game).unwrap();
    let mut logic = Logic::new(sight.field, sight.mines);
    sight.uncovered.iter().for_each(|&(square, number)| logic.uncover(square, number));
    Riddle::left_by(&logic)
}

#[test]
fn one_number_proves_a_mine_and_then_a_safe_square() {
    let sentence = "A mine: the lit 1 has no other place for its mine.";
    assert_eq!(told("--*. ---. CCC. ...*"), ((Action::Mark, 2, 0), vec![[1, 0]], sentence.into()));
    let sentence = "Safe: the lit 1 already touches a proved mine.";
    assert_eq!(
        told("--F. ---. CCC. ...*"),
        ((Action::Uncover, 3, 0), vec![[2, 0], [2, 1]], sentence.into())
    );
}

#[test]
fn two_numbers_prove_what_neither_can() {
    let (action, lit, _) = told("--CC *... .... ...*");
    assert_eq!((action, lit), ((Action::Uncover, 2, 1), vec![[0, 0], [1, 0]]));
}

#[test]
fn a_longer_proof_lights_only_the_numbers_that_it_needs() {
    // The 1 at the top takes one mine and the 1 at the foot the other, so the rest is clear.
    let (action, lit, sentence) = told("-*.. .... .... ..*-");
    assert_eq!((action, lit), ((Action::Uncover, 2, 0), vec![[0, 0], [3, 3]]));
    assert!(sentence.starts_with("Safe: every way"), "{sentence}");
}

#[test]
fn a_provably_wrong_mark_comes_before_all_else() {
    let (action, _, sentence) = told("--*. ---. CCCf ...*");
    assert_eq!(action, (Action::Unmark, 3, 2));
    assert!(sentence.starts_with("Wrong mark"), "{sentence}");
}

#[test]
fn a_mark_proves_nothing() {
    let unproved = advice(&game("-FCC ..CC CC*. CCCC")).unwrap();
    assert!(!unproved.is_certain());
}

#[test]
fn a_crater_is_no_zero_and_a_guess_states_its_odds() {
    let (_, _, sentence) = told("*.CC CCCC CCCC CCCC");
    assert_eq!(sentence, "Best guess: nothing is certain, and the risk of a mine here is 50.0%.");
}

#[test]
fn a_marked_guess_is_unmarked_first_without_claiming_certainty() {
    let advice = advice(&game("FfCC CCCC CCCC CCCC")).unwrap();
    assert_eq!((advice.action, advice.is_certain()), (Action::Unmark, false));
}

#[test]
fn games_that_look_alike_get_the_same_hint() {
    let (one, other) = (game("-*.C ...C CC*c CC.r"), game("-.rC c*.C CC.. CC.*"));
    assert_eq!(one.rows(), other.rows());
    assert_eq!(advice(&one).unwrap(), advice(&other).unwrap());
}

#[test]
fn a_field_with_too_many_layouts_to_count_gets_a_guess_that_says_so() {
    let setup = custom(31, 17, 170, 0, Twists::default());
    let lattice = |at: &Point| at.x % 2 == 1 && at.y % 2 == 1;
    let numbers: Squares = setup.squares().iter().filter(lattice).collect();
    let room = setup.squares() - numbers;
    let checkered: Vec<Point> = room.iter().filter(|at| (at.x + 2 * at.y) % 3 == 0).collect();
    let mut game = Game::given(setup, &checkered, 1).unwrap();
    numbers.iter().for_each(|at| _ = game.play(Move::Uncover { spare_marks: true }, at));
    assert_eq!(advice(&game).unwrap().reason, Reason::RoughGuess);
}

/// Follows the hints, with a stray mark now and then, and returns how many were guesses.
fn follow_hints(game: &mut Game, rng: &mut Rng, most_hints: usize) -> usize {
    let mut guesses = 0;
    for _ in 0..most_hints {
        let Some(advice) = advice(game) else { break };
        let mine = game.ground().mines.contains(advice.square);
        assert!(!advice.is_certain() || mine == (advice.action == Action::Mark), "{advice:?}");
        guesses += usize::from(!advice.is_certain());
        assert!(game.play(advice.action.to_move(), advice.square).is_some());
        if rng.below(20) == 0 {
            game.covered().pick(rng).and_then(|square| game.play(Move::Mark, square));
        }
        (0..20).for_each(|_| _ = game.tick());
    }
    guesses
}

#[test]
fn no_guessing_fields_are_cleared_by_certain_hints_alone() {
    let plain = Twists::default().with(Twist::NoGuessing);
    for twists in [plain, plain.with(Twist::Craters)] {
        let levels = [Level::Easy, Level::Intermediate];
        let densest = [(4, 4), (16, 4)].map(|(width, height)| {
            custom(width, height, width * height / 4, width * height / 10, twists)
        });
        let standard = levels.into_iter().filter_map(|level| Setup::standard(level, twists));
        for (setup, seed) in standard.chain(densest).zip(1..) {
            let (mut game, _) = opened(setup, seed);
            let guesses = follow_hints(&mut game, &mut Rng::new(1), usize::MAX);
            assert_eq!((guesses, game.status()), (0, Status::Won), "{setup:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn a_certain_hint_is_never_wrong(setup in any_setup(), seed: u32) {
        follow_hints(&mut opened(setup, seed).0, &mut Rng::new(seed.into()), 40);
    }

    #[test]
    fn the_odds_are_those_of_trying_every_layout(mines in 2..8u16, seed: u32) {
        let setup = custom(4, 4, mines, 2, Twists::default().with(Twist::Craters));
        let ((mut game, _), mut rng) = (opened(setup, seed), Rng::new(seed.into()));
        for square in (game.covered() - game.ground().mines).sample(2, &mut rng).iter() {
            game.play(Move::Uncover { spare_marks: true }, square);
        }
        let numbers_fit = |layout: &Squares| {
            (setup.squares() - game.covered() - game.ground().craters)
                .iter()
                .all(|at| game.face(at) == Face::Number(layout.around(at).len() as u8))
        };
        let covered = game.covered().iter().enumerate();
        let layouts: Vec<Squares> = (0..1u32 << game.covered().len())
            .filter(|bits| bits.count_ones() == u32::from(mines))
            .map(|bits| covered.clone().filter(|(n, _)| bits >> n & 1 == 1).map(|(_, at)| at).collect())
            .filter(numbers_fit)
            .collect();
        let odds = riddle(&game).odds(&mut Budget(WORK)).unwrap();
        prop_assert_eq!(odds.layouts, layouts.len() as f64);
        for square in game.covered().iter() {
            let mined = layouts.iter().filter(|layout| layout.contains(square)).count();
            prop_assert!((odds.risk(square) - mined as f64 / odds.layouts).abs() < 1e-12);
        }
    }
}
