//! Dropping, pasting and naming files, and the games that must outlast it.

mod common;

use std::fs;
use std::io::Cursor;

use common::{Home, Player, fixture, play, run_on};
use image::{ImageFormat, Rgb, RgbImage};
use mode4::{Console, Memory, Pasted, Services, Setup, System};
use serde_json::Value;

const BOARD: &str = "; Nook\n#####\n#P..#\n#####\n";
const PALETTE: &str = "102030\nf0e0c0\n";

/// In few colours, so that no time goes into choosing them.
fn png(shade: u8) -> Vec<u8> {
    let picture =
        RgbImage::from_fn(64, 36, |x, y| Rgb([shade, x as u8 / 16 * 60, y as u8 / 9 * 60]));
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

fn home() -> Home {
    let home = Home::new();
    home.write("cat.png", png(0));
    home.write("dog.png", png(200));
    home.write("nook.txt", BOARD);
    home.write("ink.dat", PALETTE);
    home
}

fn drop_file<'a>(player: &'a mut Player, name: &str) -> &'a mut Player {
    player.run(&format!("drop {name}; settle"))
}

fn shuffle(player: &mut Player) -> Value {
    player.keys("ctrl+n left up right").game()["bricks"].take()
}

fn bricks(player: &mut Player) -> Value {
    player.run("settle").game()["bricks"].take()
}

fn embedded(setup: Setup, services: Services) -> Console {
    Console::start(setup.scripted(), services).unwrap()
}

#[test]
fn a_picture_opens_on_every_screen_whatever_its_name() {
    let home = home();
    home.write("cat.rom", png(0));
    for (start, keys) in [
        ("", ""),
        ("", "f10"),
        ("muncher", "space"),
        ("macmines", "f2"),
        ("macbox", "f1"),
        ("bermuda", "f3"),
        ("multipuzzle", "ctrl+o"),
        ("multipuzzle", "f10"),
        ("mconfig", ""),
    ] {
        let state = drop_file(home.play(start).keys(keys), "cat.rom").state();
        assert_eq!([&state["screen"], &state["game"]["picture"]], ["board", "cat.rom"], "{start}");
    }
}

#[test]
fn the_game_that_a_drop_interrupts_is_there_afterwards() {
    let mut player = home().play("bermuda");
    let before = player.run("click left cell 9 4; settle").game();
    drop_file(&mut player, "cat.png").choose(&["Game", "Quit"]).run("settle");
    assert_eq!(player.game(), before);
    drop_file(drop_file(drop_file(&mut player, "cat.png"), "nook.txt"), "dog.png");
    assert_eq!(player.game()["picture"], "dog.png");
    assert_eq!(player.run("quit").finish(), "");
    assert_eq!(player.home.play("bermuda").game(), before);
}

#[test]
fn each_picture_keeps_its_game_in_this_run_and_the_next() {
    let home = home();
    let mut player = home.play("multipuzzle");
    let harbour = shuffle(&mut player);
    let cat = shuffle(drop_file(&mut player, "cat.png"));
    let coast = shuffle(player.choose(&["Pictures", "Coast"]).run("settle"));
    assert_eq!(bricks(player.choose(&["Pictures", "cat.png"])), cat);
    assert_eq!(player.state()["ranked"], true);
    assert_eq!(bricks(player.choose(&["Pictures", "Coast"])), coast);
    player.run("quit").finish();

    fs::remove_file(home.path("cat.png")).unwrap();
    let mut player = home.play("multipuzzle");
    assert_eq!(bricks(&mut player), coast);
    assert_eq!(bricks(player.choose(&["Pictures", "Harbour"])), harbour);
    assert_eq!(bricks(player.choose(&["Pictures", "cat.png"])), cat);
    assert_eq!(player.screen(), "board");
}

#[test]
fn a_bare_picture_keeps_its_game_but_the_flags_set_one_up_for_the_run() {
    let home = home();
    let mut player = home.play("multipuzzle");
    let harbour = shuffle(&mut player);
    player.run("quit").finish();
    let mut player = home.play("cat.png");
    let cat = shuffle(&mut player);
    player.kill();
    for flags in ["--picture cat.png", "cat.png --seed 1", "cat.png --rows 3"] {
        let mut player = home.play(flags);
        assert_eq!(player.game()["status"], "whole", "{flags}");
        shuffle(&mut player);
        player.run("quit").finish();
    }
    assert_eq!(bricks(&mut home.play("./cat.png")), cat);
    assert_eq!(bricks(&mut home.play("multipuzzle")), harbour);
}

#[test]
fn a_game_goes_on_with_its_file_as_that_is_now() {
    let home = home();
    let mut player = home.play("cat.png");
    let cat = shuffle(&mut player);
    player.run("quit").finish();
    home.write("cat.png", png(200));
    let middle = |player: &mut Player| *player.run("settle; down p").screenshot().get_pixel(99, 99);
    let mut player = home.play("cat.png");
    assert!(middle(&mut player)[0] > 150);
    assert_eq!(bricks(&mut player), cat);
}

#[test]
fn a_loaded_state_of_another_picture_displaces_no_game_of_that_picture() {
    let mut player = home().play("cat.png");
    shuffle(&mut player);
    let cat = shuffle(player.keys("f5"));
    drop_file(&mut player, "dog.png").keys("f9");
    assert_eq!(player.game()["picture"], "cat.png");
    assert_eq!(drop_file(&mut player, "dog.png").game()["status"], "whole");
    assert_eq!(bricks(drop_file(&mut player, "cat.png")), cat);
}

#[test]
fn only_so_many_games_are_kept_and_the_oldest_goes_first() {
    let home = home();
    let mut player = home.play("multipuzzle");
    for number in 0..51 {
        home.write(&format!("{number}.png"), png(number));
        player.run(&format!("drop {number}.png; key ctrl+n"));
    }
    assert_eq!(drop_file(&mut player, "1.png").game()["status"], "playing");
    assert_eq!(fs::read_dir(home.path("states/multipuzzle.drawers")).unwrap().count(), 50);
    assert_eq!(drop_file(&mut player, "0.png").game()["status"], "whole");
}

#[test]
fn a_board_plays_at_once_and_unranked_and_then_the_game_under_way_comes_back() {
    let mut player = home().play("muncher");
    let score = player.run("key space; settle; key enter; settle; key enter; settle; wait 130");
    let score = score.run("key left; wait 40; key p").game()["score"].take();
    assert!(score.as_u64() > Some(0), "{score}");
    let state = drop_file(&mut player, "nook.txt").sees("Nook").state();
    assert_eq!([&state["screen"], &state["game"]["score"]], [&Value::from("game"), &0.into()]);
    assert_eq!(state["ranked"], false);
    player.run("wait 130; key right; wait 200; settle").sees("Nook");
    assert_eq!(player.game()["score"], 20);
    let state = player.run("key escape; key y; settle").state();
    assert_eq!([&state["game"]["score"], &state["ranked"]], [&score, &true.into()]);
    assert_eq!(home().play("nook.txt").sees("Nook").screen(), "game");
}

#[test]
fn a_palette_is_installed_and_chosen_and_replaces_no_namesake() {
    let home = home();
    let mut player = home.play("macbox");
    assert_eq!(drop_file(drop_file(&mut player, "ink.dat"), "ink.dat").state()["palette"], "ink");
    home.write("ink.dat", "000000\nffffff\n");
    assert_eq!(drop_file(&mut player, "ink.dat").state()["palette"], "ink 2");
    fs::rename(home.path("ink.dat"), home.path("print.hex")).unwrap();
    assert_eq!(home.play("").state()["palette"], "ink 2");
    assert_eq!(home.play("print.hex").state()["palette"], "print");
    assert_eq!(home.read("palettes/ink.hex"), PALETTE);
}

#[test]
fn a_score_export_is_offered_for_import() {
    let mut player = play("");
    drop_file(&mut player, fixture("macmines-export-1.txt").to_str().unwrap());
    assert_eq!(player.screen(), "import");
    player.keys("enter").sees("Scores combined");
}

#[test]
fn a_rom_runs_and_a_replay_plays() {
    let home = home();
    home.write("mine/rom.toml", "cartridge = 'multipuzzle'\ntitle = 'Mine'\n");
    home.write("mine/more.png", png(0));
    home.succeed("pack mine packed");
    let mut player = home.play("multipuzzle --set layout=1,2,0,3");
    player.run("key left; settle; quit").finish();
    let replay = fs::read_dir(home.path("replays/multipuzzle")).unwrap().next().unwrap().unwrap();
    fs::rename(replay.path(), home.path("game.bin")).unwrap();

    let mut player = home.play("bermuda");
    assert_eq!(player.run("drop game.bin").screen(), "replay");
    for rom in ["packed", "mine", "mine"] {
        drop_file(&mut player, rom).choose(&["Help", "About..."]).sees("Mine");
    }
}

#[test]
fn what_cannot_be_opened_is_named_with_the_cause_and_changes_nothing() {
    let home = home();
    home.write("notes.txt", "These are words.");
    home.write("empty.png", "");
    home.write("paper.pdf", "%PDF-1.7");
    home.write("slip.txt", "########\n#P..x..#\n########\n");
    home.write("MBOARD.100", "P");
    home.write("ink.hex", "102030\nf0e0cz\n");
    home.write("cut.txt", "MacMines scores, format 1\n");
    home.write("cut.rom", "MODE");
    home.write("bare/notes.txt", "");
    let mut player = home.play("bermuda");
    let before = player.run("click left cell 9 4; settle").game();
    for (name, cause) in [
        ("gone.png", "there is no such file"),
        ("notes.txt", "it is not a picture, board, ROM"),
        ("empty.png", "the file is empty"),
        ("paper.pdf", "PDF cannot be read"),
        ("slip.txt", "line 2, column 5"),
        ("MBOARD.100", "the board cannot be played, as it has no food"),
        ("ink.hex", "line 2"),
        ("cut.txt", "it is cut short"),
        ("cut.rom", ""),
        ("bare", "it holds no pictures"),
    ] {
        drop_file(&mut player, name).sees(&format!("Cannot open {name}: {cause}"));
        assert!(player.errors().contains(name));
        assert_eq!(player.game(), before);
    }
    assert!(home.refusal("slip.txt --headless").contains("slip.txt: line 2, column 5"));
}

#[test]
fn pasted_text_goes_to_the_field_that_has_the_focus() {
    let home = home();
    assert_eq!(home.play("multipuzzle").run("key ctrl+o; paste cat.png").screen(), "requester");
    let mut player = home.play("multipuzzle");
    player.run("key ctrl+o; paste ca; paste t.png; key enter; settle").sees("CAT.PNG");
    player.choose(&["Settings", "Rows and Columns..."]).run("paste 7 rows; key enter");
    assert_eq!(player.game()["rows"], 7);
    home.play("config")
        .run("key 1; key enter; key 1; key enter; paste 77; key enter")
        .sees("Fade speed: 77");
}

#[test]
fn a_pasted_path_or_address_opens_its_file() {
    let home = home();
    home.write("my cat.png", png(0));
    let path = home.path("my cat.png").to_str().unwrap().to_owned();
    for text in [format!("\"{path}\""), format!("file://{}", path.replace(' ', "%20")), path] {
        home.play("").run(&format!("paste {text}; settle")).sees("MY CAT.PNG");
    }
    home.play("").run("paste /no/such.png").sees("Cannot open such.png");
    home.play("").run("paste Good morning").sees("Cannot open the pasted text");
}

#[test]
fn a_pasted_code_deals_its_game_but_asks_before_it_ends_another() {
    let theirs = play("multipuzzle --seed 1 --rows 3").keys("ctrl+n").game();
    let paste = format!("paste {}; settle", theirs["code"].as_str().unwrap());
    let mut player = play("");
    assert_eq!(bricks(player.run(&paste)), theirs["bricks"]);
    let ours = shuffle(&mut player);
    assert_eq!(bricks(player.run(&paste)), ours);
    assert_eq!(bricks(player.keys("enter")), theirs["bricks"]);
}

#[test]
fn a_code_is_copied_and_pasted_by_button_and_by_key() {
    let memory = Memory::default();
    let mut console = embedded(Setup::new().run("multipuzzle"), Services::in_memory(&memory));
    let window = "click left \"Game\"; click left \"Game Code\"";
    let first =
        run_on(&mut console, &format!("key ctrl+n; {window}; click left \"Copy\"; key escape"));
    assert_eq!(
        memory.clipboard(),
        Some(Pasted::Text(first["game"]["code"].as_str().unwrap().into()))
    );
    for paste in ["key ctrl+v", "click left \"Paste\""] {
        let again = run_on(&mut console, &format!("key ctrl+n; {window}; {paste}; key enter"));
        assert_eq!(again["game"]["bricks"], first["game"]["bricks"]);
    }
}

#[test]
fn a_pasted_picture_becomes_a_recent_one_even_with_nowhere_to_store_it() {
    let memory = Memory::default();
    let paste = |console: &mut Console| {
        console.paste(Pasted::File { name: "Pasted.png".into(), bytes: png(0) });
        run_on(console, "settle; click left \"Pictures\"; click left \"Coast\"; settle");
    };
    let assert_is_recent = |console: &mut Console| {
        let state = run_on(console, "click left \"Pictures\"; click left \"Pasted.png\"; settle");
        assert!(state["game"]["picture"].as_str().unwrap().ends_with("Pasted.png"));
    };
    paste(&mut embedded(Setup::new(), Services::in_memory(&memory)));
    assert_is_recent(&mut embedded(Setup::new().run("multipuzzle"), Services::in_memory(&memory)));

    let mut services = Services::in_memory(&Memory::default());
    services.storage = None;
    let mut console = embedded(Setup::new(), services);
    paste(&mut console);
    assert_is_recent(&mut console);
}

#[test]
fn a_pasted_list_of_files_opens_the_first_and_a_pasted_board_plays() {
    let memory = Memory::default();
    mode4::Files::write(&memory, "/a b.png".as_ref(), &png(0)).unwrap();
    let mut console = embedded(Setup::new(), Services::in_memory(&memory));
    console.paste(Pasted::Text("copy\r\nfile:///a%20b.png\r\nfile:///c.png\r\n".into()));
    assert_eq!(run_on(&mut console, "settle")["game"]["picture"], "/a b.png");
    console.paste(Pasted::Text(BOARD.into()));
    assert_eq!(run_on(&mut console, "settle")["cartridge"], "muncher");
}
