//! The tour of the shelf and the console's own windows.

use mode4::{Console, Memory, Services, Setup, Storage};

use crate::common::games::{GAMES, PUZZLES, finish_game, played_out, under_way};
use crate::common::{Home, Player};
use crate::made_up;
use crate::tour::in_each_language;

const QUICK: &str = "--set effects.fade_speed=0 --set effects.scroll_speed=0";

fn entry(english: &str, own: &str) -> String {
    format!("msgid \"{english}\"\nmsgstr \"{own}\"\n\n")
}

/// A console's folder whose one language of its own is the made-up one.
fn made_up_home() -> Home {
    let home = Home::new();
    home.write("languages/xx.po", &*made_up::CATALOGUE);
    home
}

/// Goes from Automatic to the last language on offer, and resumes.
fn change_language(player: &mut Player) -> &mut Player {
    player.keys("f10").choose(&["Automatic"]).keys("end enter escape").run("settle")
}

#[test]
fn the_shelf_fits_every_language() {
    in_each_language("shelf", |tour| {
        let mut tourist = tour.play("");
        for number in 1..=6 {
            tourist.run("settle").look(&format!("cartridge-{number}")).keys("right");
        }
        tourist.keys("tab").look("no-statistics");
        tourist.keys("home tab").look("statistics").keys("escape f10").look("menu");
        tourist.run("key escape; pad right; settle").look("pad").finish();

        tour.allow("Fog");
        tour.home.write("roms/fog/rom.toml", "cartridge = 'bermuda'\ntitle = 'Fog'");
        tour.home.write("settings.toml", "muncher.reached = 80");
        under_way(&tour.home, "macbox", "").finish();
        for game in PUZZLES {
            played_out(&tour.home, game).finish();
        }
        let mut tourist = tour.play("");
        tourist.look("tags");
        for game in PUZZLES {
            tourist.keys("right tab").look(&format!("statistics-{game}")).keys("escape");
        }
        tourist.run("key end; settle").look("second");
    });
}

#[test]
fn the_system_menu_fits_every_language() {
    in_each_language("system", |tour| {
        tour.allow("ega cga amiga mac");
        let mut tourist = tour.play("run bermuda --seed 1");
        tourist.keys("f10").look("menu");
        for (stop, choice) in [("scaling", "Whole pixels"), ("filter", "Off")] {
            tourist.choose(&[choice]).look(stop).keys("escape");
        }
        tourist.keys("s").look("states").keys("s f10 s").look("saved").keys("f10");
        tourist.keys("f9").look("loaded").run("wait 400; key f10").look("unranked");
        tourist.keys("r").look("no-replays").keys("f10 f12").look("screenshot");
        tourist.keys("shift+f12").look("recording").keys("shift+f12").look("clip");
        tour.allow("cga0");
        tourist.run("down f7").look("rewind").run("up f7; key f8").look("palette");
        tourist.run("paste 1 2").look("paste");
    });
}

#[test]
fn every_games_keys_fit_every_language() {
    in_each_language("keys", |tour| {
        for game in GAMES.into_iter().chain(["mconfig"]) {
            let mut tourist = tour.play(&format!("run {game} --seed 1"));
            tourist.run("settle; key f3");
            for page in 1..=3 {
                tourist.keys("pagedown up").look(&format!("{game}-{page}"));
            }
        }
        let mut tourist = tour.play("");
        tourist.keys("f3").look("shelf").keys("enter").look("choosing");
        tourist.keys("f10").look("needed").keys("enter f12").look("taken");
        tourist.keys("end enter a").look("for-games");
        tourist.run("pad up").look("buttons").run("pad south").look("choosing-button");
    });
}

#[test]
fn today_fits_every_language() {
    in_each_language("today", |tour| {
        for (day, game, help) in [(29, "bermuda", ""), (30, "macbox", ""), (30, "bermuda", "h")] {
            let mut tourist = tour.play(&format!("run {game} --daily --date 2027-09-{day}"));
            finish_game(tourist.run("settle").keys(help).run("settle"));
            tourist.look(&format!("kept-{game}-{day}")).finish();
        }
        under_way(&tour.home, "macmines", "--daily --date 2027-09-30").finish();
        let mut tourist = tour.play("--date 2027-09-30");
        tourist.look("shelf").keys("f2").look("window").keys("s").look("shared").run("wait 400");
        for back in 1..12 {
            tourist.keys("pageup").look(&format!("month-{back}"));
        }
    });
}

#[test]
fn the_replay_player_fits_every_language() {
    in_each_language("replay", |tour| {
        tour.allow("bermuda");
        played_out(&tour.home, "bermuda").finish();
        let mut tourist = tour.play("run bermuda --seed 1");
        tourist.keys("f10 r").look("list").run("key enter; settle; key space").look("bar");
        tourist.run("key h; key home; key right; settle").look("verdict");
        tourist.keys("f3").look("keys").keys("escape f9").look("no-loading");
        tourist.run("wait 400; key e; settle").look("export").keys("enter").look("exported");
        tourist.run("key enter; settle").look("taken-over");
    });
}

#[test]
fn the_shelf_follows_a_change_of_language_and_its_state_does_not() {
    let home = made_up_home();
    played_out(&home, "bermuda").finish();
    let mut player = home.play("");
    let english = player.run("type b; settle").sees("lost ships").sees("Today 0/5").game();
    assert!(english["progress"].as_str().unwrap().starts_with("Best"));
    let text = change_language(&mut player).text();
    for words in ["lost ships", "Today", "BEST", "AMIGA"] {
        assert!(!text.contains(words), "{text}");
    }
    assert_eq!(player.game(), english);
}

#[test]
fn a_roms_own_lines_serve_its_place_on_the_shelf_be_it_packed_or_not() {
    let home = Home::new();
    for (folder, title) in [("roms/fog", "Nebel"), ("mist", "Dunst")] {
        let manifest = "cartridge = 'bermuda'\ntitle = 'Fog'\nblurb = 'Thick.'";
        home.write(&format!("{folder}/rom.toml"), manifest);
        let lines = entry("Fog", title) + &entry("Thick.", "Dicht.");
        home.write(&format!("{folder}/languages/de_AT.po"), lines);
    }
    home.succeed("pack mist roms/mist.rom");
    let mut player = home.play("--set display.language=de-AT");
    player.keys("end").sees("Nebel").sees("Dunst").sees("Dicht.");
    home.play("--set display.language=de").keys("end").sees("Fog").sees("Thick.");
}

#[test]
fn a_replay_has_its_own_roms_lines_and_follows_a_change_of_language() {
    let home = made_up_home();
    played_out(&home, "bermuda").finish();
    let replay = format!("replays/bermuda/{}", home.list("replays/bermuda")[0]);
    for (rom, cartridge) in [("fog", "bermuda"), ("box", "macbox")] {
        home.write(&format!("roms/{rom}/rom.toml"), format!("cartridge = '{cartridge}'"));
        let lines = "msgctxt \"replay bar, 11 letters\"\n".to_owned() + &entry("Export", rom);
        home.write(&format!("roms/{rom}/languages/xx.po"), lines);
    }
    for (rom, is_its_own) in [("fog", true), ("box", false)] {
        home.write("settings.toml", "");
        let mut player = home.play(&format!("run {rom} {QUICK}"));
        player.run(&format!("drop {replay}; settle; key h; key home; key right; settle"));
        let verdict = player.state()["replay"]["verdict"].take();
        let reason = verdict["reason"].as_str().unwrap();
        let text = change_language(player.sees(reason)).text();
        assert!(!text.contains(reason), "{text}");
        assert_eq!(text.contains(rom), is_its_own, "{text}");
        assert_eq!(player.state()["replay"]["verdict"], verdict);
    }
}

#[test]
fn open_windows_follow_a_change_of_language() {
    for keys in ["f10", "f10 s", "f10 r", "f10 t", "f3", "f3 down enter", "f10 b tab"] {
        let home = made_up_home();
        played_out(&home, "bermuda").finish();
        home.write("xx.po", &*made_up::CATALOGUE);
        let open = |flags: &str| {
            let mut player = home.play(&format!("run bermuda --seed 1 {QUICK} {flags}"));
            for key in keys.split(' ') {
                player.keys(key).run("settle");
            }
            player
        };
        let mut changed = open("");
        let changed = changed.run("drop xx.po; wait 400").text();
        assert_eq!(changed, open("").run("wait 400").text(), "{keys}");
    }
}

#[test]
fn a_host_gets_errors_in_english_and_touch_aids_in_the_players_language() {
    let memory = Memory::default();
    memory.write("languages/pl.po", entry("System menu", "Menu systemu").as_bytes()).unwrap();
    let setup = Setup::new().scripted().set("display.language", "pl");
    let console = Console::start(setup, Services::in_memory(&memory)).unwrap();
    assert_eq!(console.touch_aids().system_menu.label, "Menu systemu");

    let home = made_up_home();
    let error = home.refusal("run mconfig --daily --headless --set display.language=xx");
    assert!(error.contains("only the five built-in games"), "{error}");
}
