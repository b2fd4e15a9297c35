//! The tour of Mr. Muncher.

use crate::common::{Home, Player};
use crate::made_up;
use crate::tour::{Tour, Tourist, in_each_language};

/// Each player can eat something, and then the ghost comes.
const AMBUSH: &str = "#############\n#.P..      G.#\n#############";
const SNACK: &str = "####\n#P.#\n####\n";
const TO_THE_EDITOR: &str = "key space; settle; key e; settle";

fn at_the_menu(tour: &Tour, arguments: &str) -> Tourist {
    let mut tourist = tour.play(&format!("run muncher --seed 1 {arguments}"));
    tourist.run("key space; settle");
    tourist
}

fn editing(tour: &Tour) -> Tourist {
    let mut tourist = at_the_menu(tour, "");
    tourist.run("key e; settle");
    tourist
}

fn wait_for<'a>(tourist: &'a mut Tourist, status: &str) -> &'a mut Tourist {
    let mut step = || tourist.run("wait 8").any_state().unwrap()["game"]["status"] == status;
    assert!((0..150).any(|_| step()), "the game was never {status}");
    tourist
}

#[test]
fn the_title_the_menus_and_the_farewell_fit_every_language() {
    in_each_language("muncher", |tour| {
        let mut tourist = tour.play("run muncher --seed 1");
        tourist.look("title").run("key space; settle");
        for line in 1..=6 {
            tourist.look(&format!("menu-{line}")).keys("down");
        }
        tourist.keys("left").look("menu-aside").keys("p");
        for line in 1..=5 {
            tourist.look(&format!("players-{line}")).keys("down");
        }
        tourist.keys("m").look("no-boards").keys("escape h").look("scores").keys("escape");
        tourist.run("wait 920").look("demo").run("key space; settle");
        tourist.run("key q; settle").look("farewell");
    });
}

#[test]
fn the_instructions_fit_every_language() {
    in_each_language("muncher-help", |tour| {
        let mut tourist = at_the_menu(tour, "");
        tourist.keys("i");
        for page in 1..=8 {
            tourist.look(&format!("{page}")).keys("pagedown").look(&format!("{page}-on"));
            tourist.keys("right");
        }
    });
}

#[test]
fn a_game_and_its_options_fit_every_language() {
    in_each_language("muncher-play", |tour| {
        let mut tourist = at_the_menu(tour, "--set speed=32767");
        tourist.keys("p 1").look("ready").keys("s p").look("paused").keys("f1").look("options");
        tourist.keys("s g").look("speed").keys("0 enter").look("refused");
        tourist.keys("m").look("smoothness").keys("escape escape escape").look("leaving");
        tourist.run("move 200 100").look("leaving-by-mouse").keys("y").finish();
        tour.play("run muncher --daily").look("daily").keys("f1 g").look("daily-pace");
    });
}

#[test]
fn two_players_and_their_scores_fit_every_language() {
    in_each_language("muncher-two", |tour| {
        tour.allow("Ann Bo");
        tour.home.write("set/MBOARD.001", AMBUSH);
        let mut tourist = at_the_menu(tour, "--set boards=set");
        tourist.keys("p 2").look("ready");
        for way in ["right", "left"].repeat(3) {
            wait_for(&mut tourist, "playing").keys(way);
            wait_for(&mut tourist, "dying");
        }
        wait_for(&mut tourist, "over").look("over").run("wait 130; type Ann").look("name");
        tourist.keys("enter enter").run("type Bo; key enter").look("named");
        tourist.keys("enter h").look("scores");
    });
}

#[test]
fn practice_and_a_friends_board_fit_every_language() {
    in_each_language("muncher-boards", |tour| {
        tour.allow("Nook");
        tour.home.write("settings.toml", "muncher.reached = 100");
        tour.home.write("boards/MBOARD.100", SNACK);
        tour.home.write("friend.txt", format!("; Nook\n{AMBUSH}"));
        let mut tourist = at_the_menu(tour, "");
        tourist.keys("p m").look("mine").keys("5 enter").look("refused");
        tourist.keys("r").look("practice").keys("enter right").look("round-100");
        wait_for(&mut tourist, "cleared").look("cleared").keys("escape y");
        tourist.keys("p r 9 0 enter").look("skipped").keys("escape y");
        tourist.run("drop friend.txt; settle").look("guest").keys("escape y").look("keep");
        tourist.keys("y").look("kept").keys("p m enter");
        wait_for(&mut tourist, "over").look("unranked");
    });
}

#[test]
fn every_boards_title_fits_every_language() {
    in_each_language("muncher-title", |tour| {
        let mut tourist = editing(tour);
        for board in 1..=80 {
            tourist.look(&board.to_string()).keys("pagedown");
        }
    });
}

#[test]
fn the_editors_questions_fit_every_language() {
    in_each_language("muncher-editor", |tour| {
        let mut tourist = editing(tour);
        tourist.look("board").keys("ctrl+z").look("no-undo").keys("ctrl+y").look("no-redo");
        tourist.keys("f2 down").look("bar").keys("escape l").look("load");
        tourist.keys("1 0 0").look("load-empty").keys("enter r").look("no-restore");
        tourist.keys("3 pagedown").look("save-first").keys("escape t").look("no-player");
        tourist.keys("f").look("no-fill").keys("1 s").look("save").keys("enter").look("no-food");
        tourist.keys("right 1").look("move-player").keys("n").keys(&"2 right ".repeat(10));
        tourist.keys("2").look("ghosts").keys("s 2 enter").look("replace").keys("n");
        tourist.look("not-saved").keys("c").look("clear").keys("n x").look("exchange");
        tourist.keys("9 9 enter").look("exchange-with").keys("1 0 0 enter").look("exchanged");
        tourist.keys("r").look("restore").keys("y").look("restored").keys("4").any_state();
        tour.home.write("boards/MBOARD.002", SNACK);
        tourist.keys("s enter").look("elsewhere").run("move 200 100").look("elsewhere-by-mouse");
        tourist.run("pad up").look("elsewhere-by-pad").keys("n").look("left-alone");
        tourist.keys("s enter y").look("unreachable").keys("ctrl+z s enter").look("saved");
    });
}

#[test]
fn the_editors_aids_and_sharing_fit_every_language() {
    in_each_language("muncher-aids", |tour| {
        tour.allow("Nook My Boards boards states");
        tour.home.write("boards/MBOARD.001", "; Nook\n#######\n#P  # #\n#######\n");
        tour.home.write("boards/MBOARD.002", AMBUSH);
        let mut tourist = editing(tour);
        tourist.keys("o").look("more").keys("n").look("name").keys("escape");
        tourist.keys("m").look("sides").keys("m").look("corners").keys("m").look("no-mirror");
        tourist.keys("e").look("export").keys("c").look("unfit");
        tourist.keys("f").look("filled").run("key b; settle").look("easy");
        tourist.keys("t").look("trial").keys("escape e f").look("file");
        tourist.keys("enter").look("exported").keys("pagedown n");
        tourist.run("key b; settle").look("too-hard").keys("f1").look("help");
    });
}

#[test]
fn misprints_fit_every_language() {
    in_each_language("muncher-misprint", |tour| {
        let misprints = ["#P?#", &"#".repeat(24), &"#\n".repeat(20), &"G".repeat(11), "PP"];
        let mut tourist = editing(tour);
        for (number, text) in (2..).zip(misprints) {
            tour.home.write(&format!("boards/MBOARD.00{number}"), text);
            tourist.keys("pagedown").look(&number.to_string()).run("wait 600");
        }
        tourist.keys("3 s enter").look("kept");
    });
}

#[test]
fn what_a_pad_is_told_fits_every_language() {
    in_each_language("muncher-pad", |tour| {
        tour.home.write("settings.toml", "muncher.reached = 20");
        let mut tourist = at_the_menu(tour, "");
        tourist.run("key p; key r; pad left").look("gallery").run("pad south; settle");
        tourist.look("game").run("pad south").look("paused").run("pad start").look("options");
        tourist.run("key escape; key escape; pad up").look("leaving").keys("y");
        tourist.run("key e; settle; pad up").look("editor");
    });
}

/// The words on the screen after a script and a visit to the system menu.
fn words_after(script: &str, language: &str, visit: impl Fn(&mut Player)) -> String {
    let home = Home::new();
    home.write(&format!("languages/{}.po", made_up::CODE), &*made_up::CATALOGUE);
    home.write("friend.txt", SNACK);
    let mut player = home.play(&format!("run muncher --seed 1 --set display.language={language}"));
    visit(player.run(script).run("settle; key f10"));
    player.run("key escape; wait 600").text()
}

#[test]
fn what_is_on_the_screen_follows_a_change_of_language() {
    let editor = ["key c", "key x; key enter", "key ctrl+z", "key l", "key o", "key e", "key b"];
    let others = [
        "key space; settle; key p; key m",
        "key space; settle; key h",
        "key space; settle; key p; key 1; settle; key f1; settle; key m; key 9; key enter",
        "drop friend.txt; settle; key escape; key y",
    ];
    let scripts = editor.map(|keys| format!("{TO_THE_EDITOR}; {keys}"));
    for script in scripts.iter().map(String::as_str).chain(others) {
        let changed = words_after(script, "en", |player| _ = player.choose(&["English", "xx"]));
        assert_eq!(changed, words_after(script, made_up::CODE, |_| {}), "{script}");
    }
}

#[test]
fn the_menus_letters_stay_and_are_shown() {
    let home = Home::new();
    let line = "msgctxt \"Muncher's menu, 13 letters\"\nmsgid \"Quit\"\nmsgstr \"Ende\"\n";
    home.write("languages/xx.po", line);
    let mut player = home.play("run muncher --set display.language=xx");
    player.run("key space; settle").sees("Editor E").sees("Ende Q");
    assert_eq!(player.run("key q; settle").screen(), "farewell");
}
