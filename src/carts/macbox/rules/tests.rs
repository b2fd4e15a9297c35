use proptest::prelude::*;

use super::*;
use crate::geometry::Point;
use crate::rng::Rng;
use crate::testing::seeded;

/// A game from rows of text: `o` a stone, `x` a mark, `@` a mark on a stone.
pub(crate) fn game(rows: &str) -> Game {
    let rows: Vec<&str> = rows.split_whitespace().collect();
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    let cells = |letters: &'static [u8]| {
        let letter = |cell: &Point| rows[cell.y as usize].as_bytes()[cell.x as usize];
        size.rect().points().filter(|cell| letters.contains(&letter(cell))).collect::<Squares>()
    };
    let mut game = Game::new(BlackBox { size, stones: cells(b"o@") });
    for mark in cells(b"x@").iter() {
        game.toggle(mark);
    }
    game
}

pub(crate) fn port(size: Size, name: &str) -> Port {
    size.ports().find(|port| port.to_string() == name).unwrap()
}

fn outcome(game: &Game, name: &str) -> String {
    game.hidden().shoot(port(game.size(), name)).to_string()
}

fn shoot(game: &mut Game, names: &str) {
    for name in names.split(' ') {
        game.shoot(port(game.size(), name));
    }
}

fn solved(mut game: Game) -> Game {
    game.solve();
    game
}

fn tally(game: Game) -> [usize; 3] {
    let verdict = solved(game).verdict().unwrap();
    [verdict.right, verdict.wrong, verdict.missed].map(Squares::len)
}

fn squares(cells: &[[i32; 2]]) -> Squares {
    cells.iter().map(|&cell| Point::from(cell)).collect()
}

fn any_game() -> impl Strategy<Value = Game> {
    (SIDES, SIDES, STONE_COUNTS, any::<u64>()).prop_map(|(width, height, count, seed)| {
        Game::dealt(Size::new(width, height), count, &mut Rng::new(seed))
    })
}

#[test]
fn a_ray_turns_away_from_a_stone_and_is_absorbed_by_one_in_its_way() {
    let game = game(
        ".....
         .....
         ..o..
         .....
         .....",
    );
    let outcomes = ["B0", "B1", "B2", "B3", "L1"].map(|name| outcome(&game, name));
    assert_eq!(outcomes, ["T0", "L3", "hit", "R3", "T1"]);
}

#[test]
fn two_stones_ahead_send_a_ray_back_along_its_path() {
    let game = game(
        ".....
         .o.o.
         .....
         .....
         .....",
    );
    assert_eq!(outcome(&game, "B2"), "reflect");
    let rows = game.hidden().path(port(game.size(), "B2")).into_iter().map(|cell| cell.y);
    assert_eq!(rows.collect::<Vec<_>>(), [5, 4, 3, 2, 3, 4, 5]);
}

#[test]
fn a_stone_on_the_edge_reflects_its_neighbours_but_a_hit_comes_first() {
    let game = game(
        ".oo..
         .....
         .....
         .....
         .....",
    );
    let outcomes = ["T0", "T1", "T2", "T3", "B1"].map(|name| outcome(&game, name));
    assert_eq!(outcomes, ["reflect", "hit", "hit", "reflect", "hit"]);
}

#[test]
fn marks_never_affect_a_ray() {
    assert_eq!(outcome(&game("....o ..... .xx.. ..... ....."), "B1"), "T1");
}

#[test]
fn the_score_counts_shots_and_a_wrong_mark_cancels_a_right_one() {
    let mut game = game(
        "@......@
         ........
         ........
         ........
         ....x...
         ........
         ........
         @......o",
    );
    shoot(&mut game, "T0 T1 T2 T3 T4 T5 T6 T7 L0 L1");
    assert_eq!((game.shots(), game.maximum(), game.score()), (10, 256, None));
    assert_eq!(solved(game.clone()).score(), Some(Score { points: 123, percent: 48 }));
    game.toggle(Point::new(4, 4));
    assert_eq!(solved(game).score(), Some(Score { points: 184, percent: 71 }));
}

#[test]
fn the_score_is_never_below_zero() {
    assert_eq!(solved(game("@xx.. ..... ..... ..... .....")).score().unwrap().points, 0);
}

#[test]
fn marks_on_impossible_squares_count_up_to_the_number_of_stones_on_them() {
    let game = game(
        "........
         ........
         ..@..@..
         ...ox...
         ...x....
         ..@..o..
         ........
         ........",
    );
    assert_eq!(game.hidden().unseen(), squares(&[[3, 3], [4, 3], [3, 4], [4, 4]]));
    assert_eq!(tally(game), [4, 1, 1]);
}

#[test]
fn a_layout_that_no_ray_tells_from_the_true_one_earns_full_credit() {
    let families: [(&[_], &[_]); 3] = [
        (&[[4, 1], [7, 2], [5, 5]], &[[6, 2], [5, 4]]),
        (&[[7, 0], [2, 1], [5, 3]], &[[3, 1], [5, 2]]),
        (&[[2, 2], [5, 2], [2, 5], [5, 5]], &[[3, 3], [4, 3], [3, 4], [4, 4]]),
    ];
    for (shared, either) in families {
        let layouts = || either.iter().map(|&cell| squares(shared).with(cell.into()));
        for (stones, marks) in layouts().flat_map(|a| layouts().map(move |b| (a, b))) {
            let mut game = Game::new(BlackBox { size: Size::new(8, 8), stones });
            marks.iter().for_each(|mark| _ = game.toggle(mark));
            assert_eq!(solved(game).score().unwrap().percent, 100);
        }
    }
}

#[test]
fn a_used_port_replays_for_free_and_so_does_any_port_after_solving() {
    let mut game = game("..... ..... ..o.. ..... .....");
    shoot(&mut game, "B1 B1 L3");
    assert_eq!((game.shots(), game.rays().count()), (1, 1));
    game.solve();
    shoot(&mut game, "T2");
    assert_eq!((game.shots(), game.rays().count()), (1, 2));
    assert_eq!(game.toggle(Point::new(2, 2)), None);
}

#[test]
fn an_aid_forfeits_the_score_even_after_it_is_turned_off() {
    let mut game = game("@.... ..... ..... ..... .....");
    let mut finished = solved(game.clone());
    game.use_aids(Aids { path: true, hidden: false });
    game.use_aids(Aids::default());
    assert_eq!(solved(game).score(), None);
    finished.use_aids(Aids { path: true, hidden: true });
    assert_eq!(finished.score().unwrap().points, 25);
}

#[test]
fn the_hider_must_put_down_exactly_the_set_number_of_stones() {
    let mut game = Game::for_two(Size::new(5, 5), 2, Player::Second);
    assert_eq!(game.shoot(port(game.size(), "T0")), None);
    let ready = [0, 1, 2].map(|x| {
        game.toggle(Point::new(x, 0));
        game.clone().finish_hiding()
    });
    assert_eq!(ready, [false, true, false]);
}

#[test]
fn a_note_pencils_a_square_or_ticks_off_both_ends_of_a_ray() {
    let mut game = game("x.... ..... ..o.. ..... .....");
    shoot(&mut game, "B1");
    let taken = [[0, 0], [-1, 3], [-1, 0], [-1, -1]].map(|cell| game.note(cell.into()));
    assert_eq!(taken, [true, true, false, false]);
    assert_eq!(game.notes(), squares(&[[0, 0], [-1, 3], [1, 5]]));
    assert!(game.marks().is_empty());
}

#[test]
fn a_game_that_breaks_the_rules_fails_its_check() {
    let sound = serde_json::to_value(game("o.... ..... ..... ..... .....")).unwrap();
    let ray = serde_json::json!({ "side": "Up", "index": 5 });
    for (field, value) in [
        ("/hidden/size/width", 99.into()),
        ("/hidden/stones/3", 1.into()),
        ("/stone_count", 2.into()),
        ("/shots", 1.into()),
        ("/notes/0", 1.into()),
        ("/status", "hiding".into()),
        ("/entries", serde_json::Value::from(vec![ray])),
    ] {
        let mut damaged = sound.clone();
        *damaged.pointer_mut(field).unwrap() = value;
        assert!(serde_json::from_value::<Game>(damaged).unwrap().check().is_err(), "{field}");
    }
}

#[test]
fn a_seed_and_a_code_mean_the_same_box_in_every_release() {
    let hidden = *Game::dealt(Size::new(8, 8), 4, &mut Rng::new(1)).hidden();
    assert_eq!(hidden.stones, squares(&[[6, 0], [5, 5], [7, 5], [3, 6]]));
    assert_eq!(hidden.pack(), [91, 130, 48, 10]);
}

#[test]
#[ignore = "reads the folder named by MODE4_CORPUS"]
fn every_ray_agrees_with_an_independent_program() {
    #[derive(serde::Deserialize)]
    struct Layout {
        width: i32,
        height: i32,
        stones: Vec<[i32; 2]>,
        rays: std::collections::BTreeMap<String, String>,
    }
    let path = std::env::var("MODE4_CORPUS").unwrap() + "/reference/blackbox-rays.jsonl";
    let mut compared = 0;
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let Layout { width, height, stones, rays } = serde_json::from_str(line).unwrap();
        let hidden = BlackBox { size: Size::new(width, height), stones: squares(&stones) };
        for (name, expected) in rays {
            assert_eq!(hidden.shoot(port(hidden.size, &name)).to_string(), expected, "{line}");
            compared += 1;
        }
    }
    assert_eq!(compared, 15_192);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_ray_ends_and_exits_are_mutual(game in any_game()) {
        let hidden = game.hidden();
        for port in hidden.size.ports() {
            let mut path = hidden.path(port);
            prop_assert!(path.len() <= 4 * hidden.size.area());
            if let Outcome::Exit(exit) = hidden.shoot(port) {
                prop_assert_eq!(hidden.shoot(exit), Outcome::Exit(port));
                path.reverse();
                prop_assert_eq!(hidden.path(exit), path);
            }
        }
    }

    #[test]
    fn a_code_gives_back_its_box(game in any_game()) {
        prop_assert_eq!(BlackBox::unpack(&game.hidden().pack()), Some(*game.hidden()));
    }

    #[test]
    fn any_bytes_are_a_playable_box_or_none(bytes in prop::collection::vec(any::<u8>(), 0..10)) {
        if let Some(hidden) = BlackBox::unpack(&bytes) {
            prop_assert_eq!(Game::new(hidden).check(), Ok(()));
        }
    }

    #[test]
    fn any_play_passes_the_check(
        mut game in any_game(),
        moves in prop::collection::vec((-1..13, -1..13, 0..40), 0..80),
    ) {
        for (x, y, kind) in moves {
            let cell = Point::new(x, y);
            match (kind, game.size().port_at(cell)) {
                (0, _) => game.solve(),
                (1..12, _) => _ = game.note(cell),
                (_, Some(port)) => _ = game.shoot(port),
                _ if game.size().contains(cell) => _ = game.toggle(cell),
                _ => {}
            }
            prop_assert_eq!(game.check(), Ok(()));
        }
    }
}
