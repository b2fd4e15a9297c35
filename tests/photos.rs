//! The player's own photos in MultiPuzzle: finding them, playing through a folder, and framing.

mod common;

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use common::{Home, Player, fixture, run_on};
use image::{Rgb, RgbImage};
use mode4::{Button, Console, Event, Files, Memory, Pasted, Point, Services, Setup, Touch};
use serde_json::{Value, json};

/// Red grows to the right and green downward, so that a colour tells where it came from.
fn map(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        Rgb([(x * 255 / width) as u8, (y * 255 / height) as u8, 255])
    })
}

fn home_with(names: &[&str]) -> Home {
    let home = Home::new();
    for name in names {
        home.write(name, "");
        map(40, 30).save_with_format(home.path(name), image::ImageFormat::Png).unwrap();
    }
    home
}

/// Plays with the scratch folder for the player's home folder.
fn at_home(home: &Home, arguments: &str) -> Player {
    let mut command = home.command();
    command.env("HOME", home.path("")).env_remove("XDG_CONFIG_HOME");
    home.play_with(command.args(arguments.split(' ')))
}

fn picture(player: &mut Player) -> String {
    let path = player.run("settle").game()["picture"].take();
    path.as_str().unwrap().rsplit(['/', '\\']).next().unwrap().to_owned()
}

fn pad<'a>(player: &'a mut Player, buttons: &str) -> &'a mut Player {
    buttons.split(' ').fold(player, |player, button| player.run(&format!("pad {button}")))
}

#[cfg(unix)]
#[test]
fn the_requester_opens_by_the_present_photo_or_else_in_pictures_and_has_places() {
    let home =
        home_with(&["Pictures/p.png", "Downloads/d.png", "Desktop/k.png", "trip/t.png", "w.png"]);
    at_home(&home, "trip/t.png").keys("ctrl+o").sees("/trip");
    let mut player = at_home(&home, "multipuzzle");
    player.keys("ctrl+o").sees("p.png").choose(&["Desktop"]).sees("k.png").sees("Computer");
    assert_eq!(picture(player.keys("up enter down enter")), "d.png");
    assert_eq!(picture(player.keys("ctrl+o").sees("d.png").run("type w.png; key enter")), "w.png");
    player.keys("ctrl+o");
    assert_eq!(picture(pad(&mut player, "down left down south down south")), "p.png");
}

#[test]
fn the_requester_lists_what_might_open_by_name_or_by_date() {
    let home = home_with(&["in/10.png", "in/9.png", "in/picture.dat"]);
    home.write("in/notes.txt", "Words.");
    home.write("in/film.mp4", "");
    for (name, days) in [("10.png", 3), ("9.png", 1), ("picture.dat", 2)] {
        let file = File::options().write(true).open(home.path(&format!("in/{name}"))).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(days * 32 * 86_400))
            .unwrap();
    }
    let mut player = home.play("in/9.png");
    let text = player.keys("ctrl+o").sees("9.png 10.png picture.dat").text();
    assert!(!text.contains("notes") && !text.contains("film"));
    player.choose(&["By date"]).keys("right enter").sees("film.mp4").sees("notes.txt");
    let text = player.keys("enter").text();
    assert!(!text.contains("notes"));
    assert!(
        ["10.png 1970-04", "pict", "9.png 1970-02"].map(|row| text.find(row).unwrap()).is_sorted()
    );
}

#[test]
fn a_page_of_thumbnails_is_worked_by_mouse_keys_or_pad_and_is_remembered() {
    let names = Vec::from_iter((1..=22).map(|number| format!("in/{number}.png")));
    let home = home_with(&Vec::from_iter(names.iter().map(String::as_str)));
    RgbImage::from_pixel(40, 30, Rgb([255, 170, 0])).save(home.path("in/22.png")).unwrap();
    let mut player = home.play("in/1.png");
    let orange = |player: &mut Player| {
        player.run("settle").screenshot().pixels().filter(|pixel| pixel.0 == [255, 170, 0]).count()
    };
    assert_eq!(orange(player.keys("ctrl+o").choose(&["Thumbnails"])), 0);
    assert!(orange(player.keys("pagedown down right")) > 1000);
    assert_eq!(picture(player.keys("up enter")), "17.png");
    assert_eq!(picture(player.run("key ctrl+o; settle").choose(&["8.png", "Open"])), "8.png");
    assert_eq!(picture(pad(player.keys("ctrl+o"), "down right south")), "7.png");
    assert_eq!(picture(player.run("key ctrl+o; type 12.png; key enter")), "12.png");
    pad(player.keys("ctrl+o"), "r r down left left left south").sees("By date");
}

#[test]
fn a_folder_is_played_through_in_order_and_past_what_is_no_picture() {
    let home = home_with(&["in/2.png", "in/9.png", "in/10.png", "in/deeper/3.png"]);
    home.write("in/1.txt", "Words.");
    home.write("in/5.png", &fs::read(home.path("in/2.png")).unwrap()[..60]);
    home.write("settings.toml", "[multipuzzle]\nrows = 2\ncolumns = 2\n");
    let win =
        |player: &mut Player| _ = player.run("key ctrl+n; key ctrl+h; settle").sees("Next Picture");
    let mut player = home.play("in");
    assert_eq!(picture(&mut player), "2.png");
    win(&mut player);
    assert_eq!(picture(player.choose(&["Next Picture"])), "9.png");
    player.sees("Skipped 5.png").run("quit").finish();

    let mut player = home.play("");
    assert_eq!(picture(player.run("drop in")), "9.png");
    win(&mut player);
    assert_eq!(picture(player.run("pad south")), "10.png");
    assert_eq!(picture(player.choose(&["Settings", "Next Picture"])), "2.png");
    player.run("drop in/deeper/3.png; key pagedown").sees("no other picture");
    assert!(!player.run("key ctrl+n; key ctrl+h; settle").text().contains("Next Picture"));
}

fn upright() -> Home {
    let home = Home::new();
    map(330, 440).save(home.path("tall.png")).unwrap();
    home
}

/// The width of the puzzle, and where in the photo its top left and bottom right lie, in fifths.
fn framed(player: &mut Player) -> (u32, [[u32; 2]; 2]) {
    let grid = player.run("settle; down p").state()["grid"].take();
    let [x, width] = ["x", "cell_width"].map(|key| grid[key].as_u64().unwrap() as u32);
    let (y, screen) = (grid["y"].as_u64().unwrap() as u32, player.screenshot());
    let place = |left: u32, top: u32| {
        let patch = image::imageops::crop_imm(&screen, left, top, 8, 8).to_image();
        [0, 1].map(|part| {
            patch.pixels().map(|pixel| u32::from(pixel[part])).sum::<u32>() * 5 / (64 * 256)
        })
    };
    player.run("up p");
    (4 * width, [place(x, y), place(x + 4 * width - 8, y + 172)])
}

#[test]
fn the_frame_is_moved_by_keys_in_mid_game_and_is_remembered_with_its_picture() {
    let home = upright();
    let mut player = home.play("tall.png");
    let bricks = player.keys("ctrl+n").game()["bricks"].take();
    assert_eq!(framed(&mut player), (132, [[0, 0], [4, 4]]));
    assert_eq!(player.run("key f; settle").screen(), "frame");
    player.keys(&"up ".repeat(35)).keys("enter");
    let bottom = (320, [[0, 3], [4, 4]]);
    assert_eq!(framed(&mut player), bottom);
    assert_eq!(player.game()["bricks"], bricks);
    assert_eq!(framed(player.run("key f; settle; key t; key escape")), bottom);
    player.run("key ctrl+h; settle; quit").finish();

    let mut player = home.play("tall.png");
    assert_eq!(framed(&mut player), bottom);
    assert_eq!(framed(player.choose(&["Settings", "Whole Picture"])).0, 132);
    assert_eq!(framed(&mut home.play("tall.png")).0, 132);
}

#[test]
fn the_frame_is_zoomed_and_turned_by_mouse_by_pad_and_by_arrows_alone() {
    let home = upright();
    let frame = |input: &str| {
        let mut player = home.play("tall.png");
        player.choose(&["Settings", "Whole Picture"]).run("settle");
        framed(player.choose(&["Settings", "Frame..."]).run("settle").run(input))
    };
    let turned = (320, [[0, 4], [4, 0]]);
    assert_eq!(frame("pad west; pad south"), turned);
    let to_buttons = "key pagedown; ".repeat(9) + "key down; key left; key left; key left";
    assert_eq!(frame(&format!("{to_buttons}; key enter; key up; key s; key enter")), turned);
    let drag = "press left 20 40; move 700 900; release left 700 900";
    let zoom = "click left \"+\"; ".repeat(7);
    assert_eq!(frame(&format!("{zoom}{drag}; click left \"OK\"")), (320, [[0, 0], [2, 0]]));
    assert_eq!(frame("pad l; pad l; pad r; pad south").0, 284);
}

#[test]
fn the_preview_follows_at_once_and_a_lost_file_is_named() {
    let home = upright();
    let mut player = home.play("tall.png");
    let before = player.run("key f; settle").sees("Zoom 100%").screenshot();
    let moved = player.run("down up").screenshot();
    assert!(
        before.rows().zip(moved.rows()).filter(|(old, new)| old.clone().ne(new.clone())).count()
            > 100
    );
    fs::remove_file(home.path("tall.png")).unwrap();
    player.run("key enter; settle").sees("tall.png: there is no such file");
}

#[test]
fn only_bricks_with_a_twin_get_a_faint_number() {
    let home = Home::new();
    let sky_over_land = RgbImage::from_fn(640, 360, |x, y| match y {
        ..180 => Rgb([90, 150 + (y / 30) as u8, 230]),
        _ if x % 160 / 20 == x / 160 + y / 270 * 4 => Rgb([250, 240, 200]),
        _ => Rgb([(x / 20) as u8, 60, 20]),
    });
    sky_over_land.save(home.path("sky.png")).unwrap();
    for palette in ["cga16", "green"] {
        let mut player = home.play(&format!("sky.png --seed 1 --palette {palette}"));
        assert_eq!(player.game()["alike"], json!([1, 2, 3, 4, 5, 6, 7, 8]), "{palette}");
        let numbers = |player: &mut Player| {
            let state = player.run("settle").state();
            let texts = state["text"].as_array().unwrap().iter().filter_map(Value::as_str);
            texts.filter(|text| text.parse::<u8>().is_ok()).count()
        };
        assert_eq!(numbers(&mut player), 0);
        assert_eq!(numbers(player.keys("ctrl+n")), 8);
        assert_eq!(numbers(player.choose(&["Settings", "Faint Numbers"])), 0);
        player.choose(&["Settings", "Faint Numbers"]).run("quit").finish();
    }
    for name in ["balloons", "coast", "harbour", "peacock", "spheres"] {
        assert_eq!(home.play(&format!("--picture {name}")).game()["alike"], json!([]), "{name}");
    }
}

fn with_pasted_photo(memory: &Memory, height: u32) -> Console {
    let mut bytes = std::io::Cursor::new(Vec::new());
    map(120, height).write_to(&mut bytes, image::ImageFormat::Bmp).unwrap();
    let mut console = Console::start(Setup::new().scripted(), Services::in_memory(memory)).unwrap();
    console.paste(Pasted::File { name: "tall.bmp".into(), bytes: bytes.into_inner() });
    console
}

#[test]
fn the_wheel_zooms_the_frame_and_a_finger_drags_it() {
    let mut console = with_pasted_photo(&Memory::default(), 160);
    run_on(&mut console, "settle; key f; settle");
    console.event(Event::Wheel(-2));
    assert!(
        run_on(&mut console, "wait 1")["text"].as_array().unwrap().contains(&json!("Zoom 127%"))
    );
    let green = |console: &mut Console| {
        run_on(console, "wait 1; settle");
        console
            .picture()
            .rgb()
            .skip(320 * 80)
            .take(320 * 9)
            .map(|[_, green, _]| u32::from(green))
            .sum::<u32>()
    };
    let before = green(&mut console);
    console.touch(Touch::Down { at: Point::new(99, 50), button: Button::Left, width: 20 });
    [Touch::Move(Point::new(99, 150)), Touch::Up]
        .into_iter()
        .for_each(|touch| console.touch(touch));
    assert!(green(&mut console) + 40 * 224 * 9 < before, "a higher part has less green");
}

#[test]
fn the_first_versions_of_the_pasted_list_and_of_the_notes_on_pictures_still_open() {
    let files = [
        ("pasted.index", "pasted-1.index"),
        ("states/multipuzzle.pictures", "multipuzzle-1.pictures"),
    ];
    let paste = |height| {
        let memory = Memory::default();
        for (name, kept) in files {
            memory
                .write(format!("/mode4/{name}").as_ref(), &fs::read(fixture(kept)).unwrap())
                .unwrap();
        }
        run_on(&mut with_pasted_photo(&memory, height), "settle")
    };
    assert_eq!(paste(160)["grid"]["cell_width"], 80, "it was framed to fill the table");
    assert!(paste(161)["game"]["picture"].as_str().unwrap().ends_with("tall 2.bmp"));
}
