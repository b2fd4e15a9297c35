use proptest::prelude::*;

use super::testing::{UNCOVER, any_setup, custom, game, opened};
use super::*;
use crate::rng::Rng;
use crate::testing::seeded;

fn shown(game: &Game) -> String {
    game.rows().join(" ")
}

fn after(picture: &str, action: Move, x: i32, y: i32) -> Game {
    let mut game = game(picture);
    game.play(action, Point::new(x, y));
    game
}

fn run(game: &mut Game, ticks: u32) -> Vec<Event> {
    (0..ticks).filter_map(|_| game.tick()).collect()
}

#[test]
fn zeros_flood_up_to_the_numbers() {
    assert_eq!(shown(&after("..... ..... ...*. .....", UNCOVER, 0, 0)), "00000 00111 001## 001##");
}

#[test]
fn a_flood_passes_over_no_mark_but_clears_a_question() {
    let mut game = game(".f.. .f.. .f.. .f.*");
    game.play(Move::Question, Point::new(0, 2));
    game.play(UNCOVER, Point::new(0, 0));
    assert_eq!(shown(&game), "0F## 0F## 0F## 0F##");
}

#[test]
fn craters_show_no_number_and_stop_a_flood() {
    assert_eq!(shown(&after(".c.. .c.. .c.. .c.*", UNCOVER, 0, 0)), "0C## 0C## 0C## 0C##");
    assert_eq!(shown(&after(".c.. .... .... ...*", UNCOVER, 1, 0)), "#C## #### #### ####");
}

#[test]
fn a_win_needs_every_mine_marked_and_all_else_uncovered() {
    assert_eq!(after("*.-- ---- ---- ---F", UNCOVER, 1, 0).status(), Status::Playing);
    assert_eq!(after("*c-- ---- ---- ---F", Move::Mark, 0, 0).status(), Status::Playing);
    assert_eq!(after("*--- ---- ---- ---F", Move::Question, 0, 0).status(), Status::Playing);
    assert_eq!(after("*--- ---- ---- ---F", Move::Mark, 0, 0).status(), Status::Won);
    assert_eq!(after("Fc-- ---- ---- ---F", UNCOVER, 1, 0).status(), Status::Won);
}

#[test]
fn a_loss_shows_the_mines_and_the_wrong_marks_and_ends_play() {
    let mut game = after("*f-- ---- *--- ---F", UNCOVER, 0, 0);
    let faces = [(0, 0), (1, 0), (0, 2), (3, 3)].map(|(x, y)| game.face(Point::new(x, y)));
    assert_eq!(faces, [Face::Blast, Face::WrongMark, Face::Mine, Face::Marked]);
    assert_eq!((game.status(), game.play(Move::Mark, Point::new(0, 2))), (Status::Lost, None));
}

#[test]
fn a_mark_protects_only_under_stupidity_avoidance() {
    let picture = "F.-- ---- ---- ----";
    assert_eq!(game(picture).play(UNCOVER, Point::new(0, 0)), Some(Event::Spared));
    assert_eq!(after(picture, UNCOVER, 0, 0), game(picture));
    assert_eq!(after(picture, Move::Uncover { spare_marks: false }, 0, 0).status(), Status::Lost);
}

#[test]
fn a_sign_replaces_the_other_and_is_removed_by_its_own_action() {
    let mut game = game("*... .... .... ....");
    let signs =
        [Move::Mark, Move::Question, Move::Question, Move::Mark, Move::Mark].map(|action| {
            game.play(action, Point::new(0, 0));
            (game.rows()[0].remove(0), game.mines_left())
        });
    assert_eq!(signs, [('F', 0), ('?', 1), ('#', 1), ('F', 0), ('#', 1)]);
}

#[test]
fn a_super_click_uncovers_when_the_marks_are_all_there() {
    let game = after("F... .-.. ...* ....", Move::SuperClick, 1, 1);
    assert_eq!(shown(&game), "F100 1111 001# 001#");
}

#[test]
fn a_super_click_beside_a_wrong_mark_loses() {
    assert_eq!(after("*f.. .-.. .... ....", Move::SuperClick, 1, 1).status(), Status::Lost);
}

#[test]
fn a_super_click_marks_when_only_mines_are_left_questioned_or_not() {
    let mut game = after("F**. ---. ---. ....", Move::Question, 1, 0);
    game.play(Move::SuperClick, Point::new(1, 1));
    assert_eq!(shown(&game), "FFF# 232# 000# ####");
}

#[test]
fn a_super_click_does_nothing_when_in_doubt_or_on_a_crater() {
    assert_eq!(game("*... .-.. .... ....").play(Move::SuperClick, Point::new(1, 1)), None);
    assert_eq!(game("F... .C.. .... ....").play(Move::SuperClick, Point::new(1, 1)), None);
}

#[test]
fn a_mine_moves_each_interval_and_leaves_its_mark_and_a_zero_to_click() {
    let mut game = game("Fc-- ---- ---- ---.");
    assert_eq!(run(&mut game, TICKS_PER_SECOND - 1), []);
    assert_eq!(run(&mut game, 1), [Event::MineMoved]);
    assert_eq!(shown(&game), "F#00 0000 0011 001#");
    game.play(Move::SuperClick, Point::new(0, 1));
    assert_eq!(shown(&game), "FC00 0000 0011 001#");
}

#[test]
fn taking_a_mark_back_turns_back_neither_the_timer_nor_a_moved_mine() {
    let before = game("*c-- ---- ---- ---.");
    let mut now = after("*c-- ---- ---- ---.", Move::Mark, 0, 0);
    run(&mut now, TICKS_PER_SECOND);
    let undone = now.revisit(before);
    assert_eq!((shown(&undone), undone.ticks()), ("##00 0000 0011 001#".into(), TICKS_PER_SECOND));
}

#[test]
fn the_levels_move_a_mine_every_10_20_and_30_seconds() {
    for (level, seconds) in [(Level::Easy, 10), (Level::Intermediate, 20), (Level::Difficult, 30)] {
        let setup = Setup::standard(level, Twists::default().with(Twist::MovingMines)).unwrap();
        let (mut game, _) = opened(setup, 1);
        assert_eq!(run(&mut game, seconds * TICKS_PER_SECOND - 1), []);
        assert_eq!(run(&mut game, 1), [Event::MineMoved]);
    }
}

#[test]
fn a_mine_with_nowhere_to_go_stays() {
    let mut game = game("*cr- ---- ---- ----");
    assert_eq!(run(&mut game, 3 * TICKS_PER_SECOND), []);
    assert_eq!(game.ground.mines, Squares::only(Point::new(0, 0)));
}

#[test]
fn the_timer_runs_only_between_the_first_square_and_the_end() {
    let mut game = after("*... .... .... ....", Move::Mark, 3, 3);
    run(&mut game, 5);
    game.play(UNCOVER, Point::new(1, 1));
    run(&mut game, 7);
    game.play(UNCOVER, Point::new(0, 0));
    run(&mut game, 11);
    assert_eq!(game.ticks(), 7);
}

#[test]
fn the_randomizer_fires_once_after_the_flood_and_nothing_cascades() {
    let mut game = game("..r..*...... .....*...... .....*...c.. .....*......");
    let before = game.ground.mines;
    assert_eq!(game.play(UNCOVER, Point::new(0, 0)), Some(Event::Randomized));
    assert_eq!(game.setup.squares() - game.covered, Squares::field(5, 4));
    assert_ne!(game.ground.mines, before);
    assert_eq!(game.play(UNCOVER, Point::new(9, 2)), Some(Event::Uncovered));
}

#[test]
fn a_randomizer_that_leaves_the_mines_under_their_marks_wins() {
    assert_eq!(after("Fr-- ---- ---- ---F", UNCOVER, 1, 0).status(), Status::Won);
}

#[test]
fn the_densest_custom_field_starts_at_once() {
    let setup = custom(31, 17, 526, 0, Twists::default());
    let (game, first) = opened(setup, 1);
    assert_eq!(game.ground.mines, setup.squares().without(first));
    assert_eq!((setup.check(), game.status()), (Ok(()), Status::Playing));
}

#[test]
fn an_impossible_setup_is_refused_with_its_reason() {
    let refusal = |width, mines, craters, twists: &[Twist]| {
        let setup = custom(width, 4, mines, craters, twists.iter().copied().collect());
        setup.check().unwrap_err().to_string()
    };
    assert_eq!(refusal(32, 1, 0, &[]), "The width must be from 4 to 31.");
    assert_eq!(refusal(4, 16, 9, &[]), "16 squares cannot hide 16 mines and leave one free.");
    assert!(refusal(4, 10, 6, &[Twist::Craters]).contains("16 mines and craters"));
    assert!(refusal(4, 15, 0, &[Twist::Randomizer]).contains("randomizer"));
    let dense = refusal(5, 6, 0, &[Twist::NoGuessing]);
    assert_eq!(dense, "No Guessing takes at most 5 mines on 20 squares.");
}

#[test]
fn no_guessing_and_the_options_that_move_mines_exclude_each_other() {
    let all_three: Twists =
        [Twist::Craters, Twist::MovingMines, Twist::Randomizer].into_iter().collect();
    let no_guess = all_three.toggled(Twist::NoGuessing);
    assert!(no_guess.iter().eq([Twist::Craters, Twist::NoGuessing]));
    assert!(no_guess.toggled(Twist::Randomizer).iter().eq([Twist::Craters, Twist::Randomizer]));
    assert_eq!(Twists::all().count(), 8 + 2 + 2);
}

#[test]
fn a_code_deals_the_same_field_in_every_release() {
    let hidden = |code: &[u8]| -> Vec<i32> {
        let Ground { mines, craters, randomizer } = Game::from_code(code).unwrap().ground;
        mines.iter().chain(craters.iter()).chain(randomizer).map(|at| at.y * 10 + at.x).collect()
    };
    let with_craters_and_randomizer =
        [14, 16, 20, 23, 27, 35, 50, 56, 66, 74, 13, 25, 26, 30, 34, 46];
    assert_eq!(hidden(&[0x15, 7, 0, 0, 0, 3, 3]), with_craters_and_randomizer);
    let with_craters_and_no_guessing = [2, 15, 21, 26, 36, 41, 54, 65, 70, 75, 31, 32, 51, 71, 74];
    assert_eq!(hidden(&[0x19, 7, 0, 0, 0, 3, 3]), with_craters_and_no_guessing);
}

#[test]
fn a_given_layout_survives_its_code_and_may_lose_at_once() {
    let setup = Setup::standard(Level::Easy, Twists::default().with(Twist::Craters)).unwrap();
    let mines = [Point::new(0, 0), Point::new(7, 6)];
    let mut game = Game::given(setup, &mines, 3).unwrap();
    assert_eq!(Game::from_code(&game.code().unwrap()).as_ref(), Some(&game));
    game.play(UNCOVER, Point::new(0, 0));
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn a_stored_game_that_breaks_the_rules_is_caught() {
    let sound = game("*c-- ---- ---- ---F");
    let spoilers: [fn(&mut Game); 5] = [
        |game| game.setup.plan.interval_seconds = 0,
        |game| game.ground.mines.insert(Point::new(1, 0)),
        |game| game.ground.randomizer = Some(Point::new(i32::MAX, 0)),
        |game| game.marked.insert(Point::new(2, 2)),
        |game| game.origin = Origin::Undealt,
    ];
    for spoil in spoilers {
        let mut spoilt = sound.clone();
        spoil(&mut spoilt);
        assert!(spoilt.check().is_err(), "{spoilt:?}");
    }
}

/// Checks what holds after every move, counting mines without the rules' help.
fn assert_sound(game: &Game) {
    let mines: Vec<Point> = game.ground.mines.iter().collect();
    assert_eq!((mines.len(), game.check()), (game.setup.mines(), Ok(())));
    for mine in &mines {
        assert!(game.covered.contains(*mine) && !game.ground.craters.contains(*mine));
        assert_ne!(game.ground.randomizer, Some(*mine));
    }
    for at in (game.setup.squares() - game.covered - game.ground.craters).iter() {
        let touches = |mine: &&Point| (mine.x - at.x).abs() <= 1 && (mine.y - at.y).abs() <= 1;
        assert_eq!(game.face(at), Face::Number(mines.iter().filter(touches).count() as u8));
    }
}

fn assert_safe_start(setup: Setup, seed: u32) {
    let (game, first) = opened(setup, seed);
    assert_eq!((game.setup, game.status()), (setup, Status::Playing));
    assert_eq!(game.ground.vacant(Squares::only(first)).first(), Some(first));
}

/// Plays random moves that cannot lose, with mines moving between them.
fn assert_sound_throughout(setup: Setup, seed: u32) {
    let ((mut game, _), mut rng) = (opened(setup, seed), Rng::new(seed.into()));
    for _ in 0..8 {
        let safe = game.covered - game.ground.mines;
        let trusty = setup.squares() - (safe & game.marked).grown();
        let randomizer = safe & game.ground.randomizer.into_iter().collect();
        let (action, squares) = match rng.below(10) {
            0 => (Move::Question, game.covered),
            1 | 2 => (Move::Mark, game.covered),
            3 | 4 => (Move::SuperClick, trusty),
            5 => (UNCOVER, randomizer),
            _ => (UNCOVER, safe),
        };
        squares.pick(&mut rng).and_then(|square| game.play(action, square));
        assert_sound(&game);
        // Skips to the tick before a mine may move, at any level.
        game.ticks += 60 * TICKS_PER_SECOND - 1;
        game.tick();
        assert_sound(&game);
    }
}

#[test]
fn every_fixed_level_is_sound_with_every_set_of_options() {
    for (level, seed) in [(Level::Easy, 1), (Level::Intermediate, 2), (Level::Difficult, 3)] {
        for setup in Twists::all().filter_map(|twists| Setup::standard(level, twists)) {
            assert_safe_start(setup, seed);
            assert_sound_throughout(setup, seed);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_first_square_hides_nothing(setup in any_setup(), seed: u32) {
        assert_safe_start(setup, seed);
    }

    #[test]
    fn mines_keep_their_count_and_cover_and_every_number_is_true(setup in any_setup(), seed: u32) {
        assert_sound_throughout(setup, seed);
    }

    #[test]
    fn a_restart_and_a_code_both_give_the_opening_back(setup in any_setup(), seed: u32) {
        let (opening, _) = opened(setup, seed);
        let mut game = opening.clone();
        run(&mut game, TICKS_PER_SECOND);
        game.play(UNCOVER, game.covered.first().unwrap());
        prop_assert_eq!(&game.restarted(), &opening);
        prop_assert_eq!(Game::from_code(&game.code().unwrap()), Some(opening));
    }

    #[test]
    fn a_changed_code_is_refused_or_is_a_sound_game(
        setup in any_setup(), place: prop::sample::Index, byte: u8,
    ) {
        let mut code = opened(setup, 1).0.code().unwrap();
        *place.get_mut(&mut code) = byte;
        prop_assert!(Game::from_code(&code).is_none_or(|game| game.check().is_ok()));
    }
}
