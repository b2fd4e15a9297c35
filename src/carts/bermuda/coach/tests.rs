use super::*;
use crate::carts::bermuda::rules::tests::board;
use crate::carts::bermuda::rules::{Outcome, SHIPS};
use crate::carts::bermuda::sea::{self, Shape};
use crate::rng::Rng;

/// A game after `scans` scans at random, with `found` ships or more found.
fn game_under_way(shape: Shape, seed: u64, found: usize, scans: usize) -> Game {
    let mut rng = Rng::new(seed);
    let mut game = Game::deal(shape, &mut rng);
    let ships = game.ships();
    let mut water: Vec<Point> = shape.fields().filter(|at| !ships.contains(at)).collect();
    rng.shuffle(&mut water);
    for &at in ships[..found].iter().chain(&water[..scans]) {
        game.play(Move::Scan(at));
    }
    game
}

/// Every game that looks like `game`, whose first two ships are found, by trying each in turn.
fn lookalikes(game: &Game) -> Vec<Game> {
    let (open, scanned): (Vec<_>, Vec<_>) =
        game.fields().partition(|&(_, field)| field == Field::Untouched);
    let [a, b, ..] = game.ships();
    let pairs = (0..open.len()).flat_map(|c| (0..c).map(move |d| (c, d)));
    pairs
        .map(|(c, d)| Game::with_ships(game.shape(), &[a, b, open[c].0, open[d].0]).unwrap())
        .filter_map(|mut other| {
            let alike = scanned.iter().all(|&(at, field)| {
                other.play(Move::Scan(at));
                other.field(at) == Some(field)
            });
            alike.then_some(other)
        })
        .collect()
}

#[test]
fn an_untouched_sea_has_every_layout_and_an_even_sample() {
    let census = Census::of(&Survey::of(&board(&["xxxx"])));
    assert_eq!(census.layouts, 42_296_805);
    let fair_share = census.sample.len() * SHIPS / 180;
    for field in 0..180 {
        let share = census.sample.iter().filter(|layout| layout.contains(&field)).count();
        assert!(share.abs_diff(fair_share) < fair_share / 2, "{share} ships on field {field}");
    }
}

#[test]
fn the_census_agrees_with_trying_every_layout() {
    for (seed, scans) in [7, 1, 12, 3].into_iter().enumerate() {
        let game = game_under_way(Shape::ALL[seed % 2], seed as u64, 2, scans);
        let (survey, others) = (Survey::of(&game), lookalikes(&game));
        let census = Census::of(&survey);
        let with_ship = |&field: &usize| {
            others.iter().filter(|other| other.ships().contains(&survey.fields[field])).count()
        };
        let open = survey.open();
        assert_eq!(census.layouts, others.len());
        assert_eq!(census.possible, open.filter(|field| with_ship(field) > 0).collect());
        let certain = open.filter(|field| with_ship(field) == others.len());
        assert_eq!(census.certain, certain.collect());
    }
}

#[test]
fn games_that_look_the_same_get_the_same_hint_whatever_is_marked_or_hidden() {
    let game = game_under_way(Shape::Triangle, 7, 2, 4);
    let advice = Survey::of(&game).advice().unwrap();
    let others = lookalikes(&game);
    assert!(others.len() > 5);
    for mut other in others.into_iter().take(6) {
        let (numbered, _) = other.fields().find(|(_, f)| matches!(f, Field::Number(_))).unwrap();
        other.play(Move::Scan(numbered));
        other.play(Move::ToggleMark(advice.field));
        assert_eq!(Survey::of(&other).advice(), Some(advice));
    }
}

#[test]
fn hints_finish_a_game_and_a_certain_one_is_never_wrong() {
    let mut certain = 0;
    for seed in 0..4 {
        let mut game = Game::deal(Shape::Triangle, &mut Rng::new(seed));
        while let Some(advice) = Survey::of(&game).advice() {
            let outcome = game.play(Move::Scan(advice.field));
            assert!(matches!(outcome, Some(Outcome::Found | Outcome::Counted(_))));
            if advice.reason == Reason::Certain {
                assert_eq!(outcome, Some(Outcome::Found));
                certain += 1;
            }
        }
        assert!(game.is_won());
    }
    assert!(certain > 0);
}

#[test]
fn shading_covers_every_lost_ship() {
    for seed in 0..16 {
        let game = game_under_way(Shape::ALL[seed % 2], seed as u64, seed % SHIPS, 10 + seed);
        let possible = Survey::of(&game).possible_fields();
        assert!(game.ships()[seed % SHIPS..].iter().all(|ship| possible.contains(ship)));
    }
}

#[test]
#[rustfmt::skip]
fn a_ship_can_hide_behind_a_found_one_but_not_on_a_line_from_a_zero() {
    let game = board(&[
        "1S.x..",
        "....SS",
        "0.....",
    ]);
    let possible = Survey::of(&game).possible_fields();
    assert!(possible.contains(&Point::new(9, 0)));
    assert!(!possible.contains(&Point::new(9, 2)));
    assert!(!possible.contains(&Point::new(3, 3)));
}

#[test]
fn a_proof_holds_without_the_other_scans_and_needs_each_of_its_own() {
    let mut game = Game::deal(Shape::Triangle, &mut Rng::new(4));
    let (field, scans) = loop {
        let (advice, proof) = Survey::of(&game).lesson().expect("some hint has a proof");
        match proof {
            Some(scans) => break (advice.field, scans),
            None => game.play(Move::Scan(advice.field)),
        };
    };
    let whole = Survey::of(&game);
    let is_proved_by = |scans: &[(Point, u8)]| {
        let found = whole.found.iter().map(|&ship| whole.fields[ship]);
        let mut layouts = vec![Vec::from_iter(found)];
        let open = Vec::from_iter(whole.open().map(|open| whole.fields[open]));
        for _ in 0..game.lost() {
            let grown = |ships: &Vec<Point>| {
                let free = open.iter().filter(|at| !ships.contains(at));
                Vec::from_iter(free.map(|&at| [&ships[..], &[at]].concat()))
            };
            layouts = layouts.iter().flat_map(grown).collect();
        }
        layouts.retain(|ships| scans.iter().all(|&(at, number)| sea::count(at, ships) == number));
        layouts.iter().all(|ships| ships.contains(&field))
    };
    assert!(is_proved_by(&scans));
    for left_out in 0..scans.len() {
        assert!(!is_proved_by(&[&scans[..left_out], &scans[left_out + 1..]].concat()));
    }
}
