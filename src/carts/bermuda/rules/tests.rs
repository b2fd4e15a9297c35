use proptest::prelude::*;

use super::*;
use crate::carts::bermuda::sea::HEADINGS;
use crate::rng::Rng;
use crate::testing::seeded;

/// The top left of a rectangle. `x` is a lost ship and `S` a found one; a digit is scanned, and
/// must be the answer.
pub(in crate::carts::bermuda) fn board(rows: &[&str]) -> Game {
    let letters: Vec<(Point, char)> = (rows.iter().zip(0..))
        .flat_map(|(row, y)| row.chars().zip(0..).map(move |(c, x)| (Point::new(x, y), c)))
        .collect();
    let ships = letters.iter().filter(|(_, letter)| "xS".contains(*letter)).map(|&(at, _)| at);
    let mut game = Game::with_ships(Shape::Rectangle, &ships.collect::<Vec<_>>()).unwrap();
    for (at, letter) in letters {
        match letter {
            '.' | 'x' => continue,
            'm' => game.play(Move::ToggleMark(at)),
            _ => game.play(Move::Scan(at)),
        };
        assert_eq!(game.field(at).map(Field::letter), Some(letter), "at {at:?}");
    }
    game
}

fn scan(game: &mut Game, x: i32, y: i32) -> Option<Outcome> {
    game.play(Move::Scan(Point::new(x, y)))
}

fn toggle(game: &mut Game, x: i32, y: i32) -> Option<Outcome> {
    game.play(Move::ToggleMark(Point::new(x, y)))
}

#[test]
#[rustfmt::skip]
fn a_scan_counts_headings_so_one_ship_hides_another() {
    let mut game = board(&[
        "....x",
        "...x.",
        "x....",
        ".....",
        "..x..",
    ]);
    assert_eq!(scan(&mut game, 2, 2), Some(Outcome::Counted(3)));
    assert_eq!(scan(&mut game, 1, 0), Some(Outcome::Counted(1)));
    assert_eq!(scan(&mut game, 9, 8), Some(Outcome::Counted(0)));
    assert_eq!(game.moves(), 3);
}

#[test]
fn a_found_ship_still_counts_and_still_hides() {
    assert_eq!(scan(&mut board(&["x.S.x.x"]), 1, 0), Some(Outcome::Counted(2)));
    assert_eq!(scan(&mut board(&[".Sxxx"]), 0, 0), Some(Outcome::Counted(1)));
    assert_eq!(scan(&mut board(&["S.xxx"]), 1, 0), Some(Outcome::Counted(2)));
}

#[test]
fn finds_are_free_and_the_fourth_ends_the_game() {
    let mut game = board(&["SSSx1"]);
    assert_eq!((game.moves(), game.lost(), game.is_won()), (1, 1, false));
    assert_eq!(scan(&mut game, 0, 0), None);
    assert_eq!(scan(&mut game, 3, 0), Some(Outcome::Found));
    assert_eq!((game.moves(), game.lost(), game.is_won()), (1, 0, true));
    assert_eq!(scan(&mut game, 5, 5), None);
}

#[test]
fn hiding_and_showing_a_number_costs_no_move() {
    let mut game = board(&["1xxxx"]);
    scan(&mut game, 0, 0);
    assert_eq!((game.field(Point::new(0, 0)), game.moves()), (Some(Field::HiddenNumber(1)), 1));
    assert_eq!(toggle(&mut game, 0, 0), None);
    scan(&mut game, 0, 0);
    assert_eq!(game, board(&["1xxxx"]));
}

#[test]
fn a_mark_can_be_scanned_but_a_scanned_field_cannot_be_marked() {
    let mut game = board(&["1Smmxxx"]);
    assert_eq!([toggle(&mut game, 0, 0), toggle(&mut game, 1, 0)], [None, None]);
    assert_eq!(toggle(&mut game, 2, 0), Some(Outcome::Unmarked));
    assert_eq!(scan(&mut game, 3, 0), Some(Outcome::Counted(2)));
    assert_eq!(toggle(&mut game, 4, 0), Some(Outcome::Marked));
    assert_eq!(scan(&mut game, 4, 0), Some(Outcome::Found));
}

#[test]
fn a_line_skips_scanned_fields_and_unmarks_nothing() {
    let mut game = board(&["m.1.S.m.xxx"]);
    let line = Move::MarkLine { from: Point::new(0, 0), to: Point::new(8, 0) };
    assert_eq!(game.play(line), Some(Outcome::Marked));
    assert_eq!(game.rows()[0], "mm1mSmmmm...........");
    assert_eq!(game.play(line), None);
}

#[test]
fn an_impossible_layout_is_refused_with_its_reason() {
    let refusal = |shape, ships: &[[i32; 2]]| {
        let ships: Vec<Point> = ships.iter().map(|&ship| ship.into()).collect();
        Game::with_ships(shape, &ships).unwrap_err().to_string()
    };
    assert_eq!(refusal(Shape::Rectangle, &[[0, 0]]), "there must be 4 ships, not 1");
    let ships = [[9, 1], [9, 2], [9, 2], [9, 3]];
    assert_eq!(refusal(Shape::Rectangle, &ships), "two ships lie at 9,2");
    let ships = [[9, 1], [9, 2], [9, 3], [0, 0]];
    assert_eq!(refusal(Shape::Triangle, &ships), "0,0 is outside the triangle");
}

#[test]
fn a_damaged_game_fails_its_check() {
    let mut game = Game::deal(Shape::Triangle, &mut Rng::new(1));
    game.entries[0] = Entry::Scanned;
    assert_eq!(game.check(), Err(Impossible::Fields));
    game.entries.clear();
    assert_eq!(game.check(), Err(Impossible::Fields));
}

#[test]
fn a_deal_can_put_a_ship_on_any_field() {
    for shape in Shape::ALL {
        let mut rng = Rng::new(2);
        let games: Vec<Game> = (0..600).map(|_| Game::deal(shape, &mut rng)).collect();
        assert!(games.iter().all(|game| game.check().is_ok()));
        assert!(shape.fields().all(|at| games.iter().any(|game| game.ships.contains(&at))));
    }
}

/// A second scanner, which walks the text of the board field by field.
fn walked_count(rows: &[Vec<char>], origin: Point) -> u8 {
    let letter = |x: i32, y: i32| rows.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?);
    let mut count = 0;
    for (dx, dy) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
        let mut seen = (1..).map_while(|far| letter(origin.x + dx * far, origin.y + dy * far));
        count += u8::from(seen.find(|&&c| "xS ".contains(c)).is_some_and(|&c| c != ' '));
    }
    count
}

/// Four ships, of which the first `in_line` lie on one line.
fn fleet(shape: Shape, in_line: usize, rng: &mut Rng) -> Vec<Point> {
    let mut fields: Vec<Point> = shape.fields().collect();
    rng.shuffle(&mut fields);
    let beams = HEADINGS.map(|heading| shape.beam(fields[0], heading).collect::<Vec<_>>());
    let long: Vec<_> = beams.into_iter().filter(|beam| beam.len() >= SHIPS).collect();
    let mut ships = rng.pick(&long).unwrap().clone();
    rng.shuffle(&mut ships);
    ships.truncate(in_line);
    fields.retain(|field| !ships.contains(field));
    ships.extend(&fields[..SHIPS - in_line]);
    ships
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_scan_agrees_with_a_scanner_that_walks_the_board(
        shape in prop::sample::select(&Shape::ALL[..]),
        in_line in 1..=SHIPS,
        found in 0..SHIPS,
        seed: u64,
    ) {
        let ships = fleet(shape, in_line, &mut Rng::new(seed));
        let mut game = Game::with_ships(shape, &ships).unwrap();
        let mut rows: Vec<Vec<char>> = game.rows().iter().map(|row| row.chars().collect()).collect();
        for ship in &ships {
            rows[ship.y as usize][ship.x as usize] = 'x';
        }
        for &ship in &ships[..found] {
            prop_assert_eq!(game.play(Move::Scan(ship)), Some(Outcome::Found));
        }
        for at in shape.fields().filter(|at| !ships.contains(at)) {
            let expected = Outcome::Counted(walked_count(&rows, at));
            prop_assert_eq!(game.play(Move::Scan(at)), Some(expected));
        }
        prop_assert_eq!(game.moves(), shape.fields().count() - SHIPS);
    }
}
