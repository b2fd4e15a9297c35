//! Hints that light their proof, and Bermuda's tutorial.

use serde_json::{Value, json};

use crate::common::{Player, play};

/// Follows hints up to one that lights something.
fn first_proof(player: &mut Player) -> Value {
    let proved = (0..30).find_map(|_| {
        let game = player.run("key h; settle").game();
        if game["lit"] == json!([]) {
            player.run("key z; settle");
        }
        (game["lit"] != json!([])).then_some(game)
    });
    proved.expect("a proof")
}

#[test]
fn bermuda_lights_a_few_scans_that_prove_the_ship_by_themselves() {
    let mut player = play("run bermuda --set shape=triangle --seed 4");
    let game = first_proof(&mut player);
    let (hint, lit) = (&game["hint"], game["lit"].as_array().unwrap());
    assert!(hint["certain"] == true && hint["reason"].as_str().unwrap().contains("lit"), "{hint}");
    assert!(lit.len() <= 6 && lit.len() < game["moves"].as_u64().unwrap() as usize);
    assert!(game["ships"].as_array().unwrap().contains(&hint["cell"]));
    assert_eq!(player.keys("z").game()["lit"], json!([]));
}

#[test]
fn macbox_lights_the_one_ray_that_proves_a_stone_and_not_the_others() {
    let mut player = play("run macbox --set layout=1,1;6,6;3,6;6,3");
    player.run(
        "click left cell 7 8; settle; click left cell -1 0; settle; click left cell 4 -1; settle",
    );
    let game = first_proof(&mut player);
    let is_corner = [json!([1, 1]), json!([6, 6])].contains(&game["hint"]["cell"]);
    assert!(is_corner && game["lit"].as_array().unwrap().len() == 1, "{game}");
    player.sees("Only a stone here can cause the lit detour.");
}

#[test]
fn bermudas_tutorial_is_played_through_and_leaves_the_game_alone() {
    let mut player = play("run bermuda --seed 1");
    let before = player.game();
    player.choose(&["Game", "Tutorial"]).sees("Eight lines").keys("enter enter enter");
    assert!(!player.sees("Your turn").keys("right z").text().contains("Found!"));
    player.keys("left left up up up up left left left left").keys(&"right ".repeat(6));
    player.keys("down down down z").sees("Found!");
    player.pad("r r").sees("On your own").pad("start");
    assert_eq!((player.screen(), player.game()), ("board".to_owned(), before));
}
