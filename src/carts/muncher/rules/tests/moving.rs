use super::*;

#[test]
fn measured_pixels_per_second_match_the_formula() {
    const SECONDS: u32 = 20;
    for pace in every_pace() {
        let mut game = game("P\n.");
        game.pace = pace;
        game.steer(Right);
        let mut pixels = 0;
        for _ in 0..SECONDS * 60 {
            let before = game.stage.muncher.at;
            run(&mut game, 1);
            pixels += game.stage.muncher.pixels_from(before);
        }
        let formula = f64::from(pace.smoothness * 75_000) / f64::from(pace.speed + 250);
        let shortfall = formula * f64::from(SECONDS) - f64::from(pixels);
        assert!((0.0..pace.smoothness.into()).contains(&shortfall), "{pace:?}: {pixels} px");
        assert_eq!(f64::from(pace.pixels_per_second()), formula.round());
    }
}

#[test]
fn a_sudden_faster_speed_makes_no_leap() {
    let mut game = corridor("P         .");
    game.pace.speed = 32767;
    run(&mut game, 25);
    game.pace.speed = 1000;
    run(&mut game, 1);
    assert_eq!(game.stage.muncher.at.x, 11);
}

#[test]
fn a_head_on_meeting_collides_on_the_same_pixel_at_every_setting() {
    for row in ["P.......G.", "P........G.", "P.........G."] {
        let meeting = |pace| {
            let mut game = corridor(row);
            game.pace = pace;
            game.stage.ghosts[0].walker.heading = Left;
            run_until(&mut game, |game| game.phase != Phase::Playing);
            assert_eq!(game.phase, Phase::Dying, "{pace:?}");
            (game.stage, game.players[0].score)
        };
        let usual = meeting(Pace::USUAL);
        assert!(usual.0.muncher.at.x < usual.0.ghosts[0].walker.at.x);
        every_pace().for_each(|pace| assert_eq!(meeting(pace), usual, "{pace:?}"));
    }
}

#[test]
fn tunnels_lead_round_in_all_four_directions() {
    let far_ends = [(Up, (10, 180)), (Left, (220, 10)), (Down, (10, 0)), (Right, (0, 10))];
    for (way, (x, y)) in far_ends {
        let mut game = game("\n P\n  .");
        game.steer(way);
        let ticks = run_until(&mut game, |game| game.stage.muncher.at == Point::new(x, y));
        let expected = [(Up, 20), (Left, 20), (Down, 180), (Right, 220)];
        assert!(expected.contains(&(way, ticks)), "{way:?} took {ticks}");
    }
}

#[test]
fn a_ghost_catches_him_across_the_mouth_of_a_tunnel() {
    let wall = "#".repeat(23);
    let mut game = game(&format!("{wall}\nP.#                  #G\n{wall}"));
    run_until(&mut game, |game| game.phase == Phase::Dying);
    assert_eq!(game.stage.ghosts[0].walker.at.x, 230 - TOUCH_PIXELS);
}

/// The place reached by heading right past a side turning, and asking for it after `ticks`.
fn after_turning_down_at(ticks: u32) -> Point {
    let mut game = game("#######\n#P   .#\n### ###\n###.###\n#######");
    game.steer(Right);
    run(&mut game, ticks);
    game.steer(Down);
    run(&mut game, 30 - ticks);
    game.stage.muncher.at
}

#[test]
fn a_turn_pressed_early_is_remembered_and_one_a_little_late_is_forgiven() {
    assert_eq!(after_turning_down_at(1), Point::new(30, 20));
    assert_eq!(after_turning_down_at(23), Point::new(30, 17));
    assert_eq!(after_turning_down_at(24), Point::new(40, 10));
}

#[test]
fn reversing_is_instant_and_a_wall_stops_him() {
    let mut game = corridor("P  .");
    run(&mut game, 14);
    game.steer(Left);
    run(&mut game, 1);
    assert_eq!(game.stage.muncher.at.x, 23);
    run(&mut game, 50);
    assert_eq!(game.stage.muncher.at.x, 10);
}

#[test]
fn a_ghost_reverses_only_in_a_dead_end() {
    let mut game = game(&format!("{}\nP.", LOOPS.replace('P', " ")));
    let mut reversals = 0;
    for _ in 0..5000 {
        let before = game.stage.ghosts[0].walker;
        run(&mut game, 1);
        if game.stage.ghosts[0].walker.heading == before.heading.opposite() {
            assert_eq!(before.at, Point::new(90, 50));
            reversals += 1;
        }
    }
    assert!(reversals > 0);
}

#[test]
fn the_pull_toward_him_grows_with_the_round() {
    let catch_ticks = |round| -> u32 {
        let catch = |seed| {
            let mut game = game_for(Players::One, "P.\n\n\n\n\n\n\n\n\n           G", seed);
            game.players[0].round = round;
            let ticks = run_until(&mut game, |game| game.phase == Phase::Dying);
            ticks * Difficulty::of_round(round).ghost_speed_percent
        };
        (0..10).map(catch).sum()
    };
    assert!(catch_ticks(1) > catch_ticks(40) && catch_ticks(40) > catch_ticks(160));
}

#[test]
fn energy_turns_the_ghosts_round_and_wears_off() {
    let mut game = corridor("Po#      G      #.");
    run(&mut game, 6);
    let heading = game.stage.ghosts[0].walker.heading;
    assert_eq!(run(&mut game, 1), [Happening::AteEnergy]);
    assert_eq!(game.stage.ghosts[0].walker.heading, heading.opposite());
    assert_eq!(run_until(&mut game, |game| game.stage.ghosts[0].mode == Mode::Normal), 8 * 60);
}

#[test]
fn an_eaten_ghost_is_harmless_until_it_is_back_at_its_own_start() {
    let mut game = corridor("Po G      #.");
    game.stage.ghosts[0].walker.heading = Left;
    run_until(&mut game, |game| game.stage.ghosts[0].mode == Mode::Eaten);
    assert_ne!(game.stage.ghosts[0].walker.at, Point::new(40, 10));
    // Its way home leads through him.
    run_until(&mut game, |game| game.stage.ghosts[0].mode != Mode::Eaten);
    let ghost = &game.stage.ghosts[0];
    assert_eq!((ghost.mode, ghost.walker.at), (Mode::Normal, Point::new(40, 10)));
    assert_eq!(game.phase, Phase::Playing);
}
