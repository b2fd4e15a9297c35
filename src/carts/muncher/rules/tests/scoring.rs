use super::*;

#[test]
fn food_is_10_points_and_energy_100() {
    let mut game = corridor("P.o .");
    run(&mut game, 10);
    assert_eq!(game.player().score, 10);
    run(&mut game, 10);
    assert_eq!(game.player().score, 110);
}

#[test]
fn ghosts_are_200_400_800_and_1600_thereafter() {
    let mut game = corridor("Po GGGGGG #.");
    let news = run(&mut game, 90);
    assert_eq!(ghost_points(&news), [200, 400, 800, 1600, 1600, 1600]);
    assert_eq!(game.player().score, 100 + 6200);
}

#[test]
fn the_chain_restarts_with_each_energy_pellet() {
    let mut game = corridor("PoGG  o    G.");
    // Held in place, the ghosts are met in the order in which they are drawn.
    let places: Vec<_> = game.stage.ghosts.iter().map(|ghost| ghost.walker).collect();
    let mut news = Vec::new();
    for _ in 0..108 {
        game.stage.ghosts.iter_mut().zip(&places).for_each(|(ghost, &at)| ghost.walker = at);
        news.extend(run(&mut game, 1));
    }
    assert_eq!(ghost_points(&news), [200, 400, 200]);
}

#[test]
fn the_bonuses_are_100_500_1000_and_a_man() {
    let won = Prize::ALL.map(|prize| {
        let mut game = corridor("P  .");
        game.stage.bonus = Some(Bonus { prize, cell: Point::new(2, 1), moves_left: 50 });
        run(&mut game, 15);
        (game.player().score, game.player().men)
    });
    assert_eq!(won, [(100, 3), (500, 3), (1000, 3), (0, 4)]);
}

#[test]
fn extra_men_come_at_10000_and_every_30000_thereafter() {
    let mut player = corridor("P.").player().clone();
    let thresholds: Vec<u32> = (0..11_000)
        .filter_map(|_| player.reward(Happening::AteFood).then_some(player.score))
        .collect();
    assert_eq!(thresholds, [10_000, 40_000, 70_000, 100_000]);
    assert_eq!(player.men, 7);
}

#[test]
fn a_bonus_comes_about_every_20_seconds_within_reach_for_10_and_the_man_is_rarest() {
    let mut game = game("#########\n#P     .#\n#########");
    let mut counts = [0; 4];
    for _ in 0..150 {
        let absent = run_until(&mut game, |game| game.stage.bonus.is_some());
        let bonus = game.stage.bonus.unwrap();
        assert!(bonus.cell.y == 1 && (2..=7).contains(&bonus.cell.x), "{bonus:?}");
        assert!(counts == [0; 4] || (8 * 60..=12 * 60).contains(&absent), "{absent}");
        assert_eq!(run_until(&mut game, |game| game.stage.bonus.is_none()), 10 * 60);
        counts[bonus.prize as usize] += 1;
    }
    assert!(counts.iter().rev().is_sorted() && counts[3] > 0, "{counts:?}");
}

#[test]
fn the_slowest_pace_played_at_is_remembered() {
    let mut game = corridor("P      .");
    for speed in [1, 2250, 1000] {
        game.pace.speed = speed;
        run(&mut game, 1);
    }
    assert_eq!(game.player().slowest_pixels_per_second, Some(30));
}
