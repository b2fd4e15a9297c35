use std::collections::BTreeSet;

use proptest::prelude::*;

use super::super::rules::Size;
use super::super::rules::tests::{game, port};
use super::*;
use crate::rng::Rng;
use crate::testing::seeded;

/// Follows the hints to the end, and holds each certain one to the truth.
fn follow(mut game: Game) -> Game {
    for _ in 0..200 {
        let advice = advise(&game.evidence());
        play(&mut game, advice.action);
        let stones = game.hidden().stones;
        let is_true = match advice.action {
            Move::Mark(square) => stones.contains(square) && game.marks().contains(square),
            Move::Unmark(square) => !stones.contains(square) && !game.marks().contains(square),
            Move::Solve => game.verdict().unwrap().is_perfect(),
            Move::Shoot(_) => false,
        };
        assert!(is_true || !advice.is_certain(), "{advice:?} in {game:?}");
        if advice.action == Move::Solve {
            return game;
        }
    }
    panic!("the hints go round in circles in {game:?}");
}

/// A game with a few random shots and marks in it.
fn muddled(size: Size, stones: usize, shots: usize, marks: usize, seed: u64) -> Game {
    let rng = &mut Rng::new(seed);
    let mut game = Game::dealt(size, stones, rng);
    let ports: Vec<Port> = size.ports().collect();
    (0..shots).for_each(|_| _ = game.shoot(*rng.pick(&ports).unwrap()));
    size.squares().sample(marks, rng).iter().for_each(|mark| _ = game.toggle(mark));
    game
}

#[test]
fn a_mark_that_a_ray_contradicts_is_shown_with_that_ray() {
    let mut game = game(
        "....o
         .....
         .x...
         .....
         .....",
    );
    let ray = game.shoot(port(game.size(), "T1")).unwrap();
    let reason = Reason::Contradicts { ray, proved: true };
    assert_eq!(advise(&game.evidence()), Advice { action: Move::Unmark([1, 2].into()), reason });
}

#[test]
fn a_stone_is_proved_while_too_many_layouts_fit_to_count() {
    let mut game = game(
        "........
         .o......
         ........
         ......o.
         ........
         ....o...
         ......o.
         ...o....",
    );
    game.shoot(port(game.size(), "T0"));
    assert!(!Survey::of(&game.evidence()).is_complete);
    let proved = Advice { action: Move::Mark([1, 1].into()), reason: Reason::Proved };
    assert_eq!(advise(&game.evidence()), proved);
}

#[test]
fn two_games_that_look_the_same_get_the_same_hint() {
    let hints = ["o.... ..... ..... ..... ....o", "..... o.... ..... o.... ....."].map(|rows| {
        let mut game = game(rows);
        game.shoot(port(game.size(), "T2"));
        advise(&game.evidence())
    });
    assert!(matches!(hints[0].action, Move::Shoot(_)));
    assert_eq!(hints[0], hints[1]);
}

#[test]
fn hints_earn_full_credit_where_a_stone_cannot_be_seen() {
    let game = game(
        "........
         ........
         ..o..o..
         ........
         ....o...
         ..o..o..
         ........
         ........",
    );
    assert!(follow(game).verdict().unwrap().is_perfect());
}

#[test]
fn par_is_what_following_the_hints_takes() {
    let game = Game::dealt(Size::new(8, 8), 4, &mut Rng::new(7));
    assert_eq!(par(*game.hidden()), Some(follow(game).shots()));
}

#[test]
fn hints_bring_the_largest_game_to_an_end() {
    assert_eq!(follow(muddled(Size::new(12, 12), 10, 40, 3, 1)).status(), Status::Solved);
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn hints_alone_earn_full_credit_from_any_muddle_and_certain_ones_are_never_wrong(
        stones in 4..=5usize, shots in 0..8usize, marks in 0..8usize, seed: u64,
    ) {
        let game = follow(muddled(Size::new(8, 8), stones, shots, marks, seed));
        prop_assert!(game.verdict().unwrap().is_perfect());
    }

    #[test]
    fn a_census_finds_just_what_trying_every_layout_finds(shots in 2..9usize, seed: u64) {
        let evidence = muddled(Size::new(5, 5), 3, shots, 0, seed).evidence();
        let cells = || evidence.size.rect().points();
        let every = cells()
            .flat_map(|a| cells().flat_map(move |b| cells().map(move |c| [a, b, c])))
            .map(Squares::from_iter)
            .filter(|&layout| layout.len() == 3 && evidence.misfits(layout).next().is_none());
        let mut census = Survey::of(&evidence).layouts;
        census.sort();
        prop_assert_eq!(census, Vec::from_iter(every.collect::<BTreeSet<_>>()));
    }
}
