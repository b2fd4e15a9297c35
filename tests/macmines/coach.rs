use super::*;

#[test]
fn a_hint_names_a_wrong_mark_lights_its_proof_and_goes_with_the_next_move() {
    let mut player = start(THREE_MINES);
    player.run("click left cell 4 4; click right cell 1 0; key h");
    let game = player.sees("Wrong mark: the lit 1").game();
    assert_eq!((&game["hint"]["action"], squares(&game["lit"]).len()), (&"unmark".into(), 2));
    assert_eq!(game["hint"]["cell"], serde_json::json!([1, 0]));
    assert!(!player.keys("p").text().contains("Wrong mark"));
    assert_eq!(player.keys("p x").game()["hint"], Value::Null);
}

#[test]
fn certain_hints_alone_win_a_no_guessing_game_which_is_then_unranked() {
    let mut player = start("--seed 1 --set craters=true --set randomizer=true");
    player.choose(&["Options", "No Guessing"]);
    while let Some(hint) = player.keys("h").game()["hint"].as_object() {
        assert_eq!(hint["certain"], true);
        player.keys(if hint["action"] == "uncover" { "z" } else { "x" });
    }
    let state = player.run("settle").state();
    assert_eq!(
        (&state["game"]["status"], &state["game"]["randomizer"]),
        (&"won".into(), &Value::Null)
    );
    assert_eq!((&state["screen"], &state["ranked"]), (&"board".into(), &false.into()));
}
