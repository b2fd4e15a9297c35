//! Others' games on the public API: the Snake example as a program, and small ones embedded.

mod common;

use std::fs;
use std::path::PathBuf;

use common::{Home, Player, run_on};
use mode4::{
    Action, Cartridge, Colour, Console, Context, Event, Font, Frame, Memory, Point, Rect, Roll,
    Services, Setup, Storage, Stored,
};
use serde_json::{Value, json};

/// `cargo test` builds the examples too.
fn snake() -> PathBuf {
    let programs = PathBuf::from(env!("CARGO_BIN_EXE_mode4"));
    programs.with_file_name("examples").join(format!("snake{}", std::env::consts::EXE_SUFFIX))
}

fn play_snake(home: &Home) -> Player {
    home.play_with(&mut home.command_of(snake()))
}

#[test]
fn snake_has_a_speed_a_top_ten_a_replay_a_fade_and_a_way_out() {
    let home = Home::new();
    let mut player = play_snake(&home);
    player.keys("tab").sees("speed 4").run("key right; wait 30; key tab").sees("between games");
    let length = player.run("wait 200").game()["body"].as_array().unwrap().len();
    assert!(length > 3);
    player.run("type Ann; key enter").sees(&format!("1. Ann {length}")).keys("escape");
    assert_eq!(player.keys("up").state()["transition"]["kind"], "fade");
    player.run("settle; key escape").sees("Quit Snake?").send("key y");
    assert_eq!(player.try_state(), None);

    play_snake(&home).keys("t").sees("Longest at speed 4").sees("1. Ann");
    let replay = format!("replays/snake/{}", home.list("replays/snake")[0]);
    let verified = home.command_of(snake()).args(["verify", &replay]).output().unwrap().stdout;
    assert_eq!(serde_json::from_slice::<Value>(&verified).unwrap()["score"], length);
}

#[test]
fn snake_resumes_after_a_kill() {
    let home = Home::new();
    let mut player = play_snake(&home);
    let body = player.run("key up; wait 25").game()["body"].take();
    player.kill();
    assert_eq!(play_snake(&home).game()["body"], body);
}

#[test]
fn an_outside_program_carries_none_of_the_five_games() {
    let has_help = |program: PathBuf| {
        let words = &include_bytes!("../roms/muncher/help.md")[..60];
        fs::read(program).unwrap().windows(words.len()).any(|bytes| bytes == words)
    };
    assert_eq!([snake(), env!("CARGO_BIN_EXE_mode4").into()].map(has_help), [false, true]);
}

/// Collects what is typed. Version 2 counts in capitals, and version 3 has forgotten how.
struct Notepad<const VERSION: u16>(String);

const ROM: &[(&str, &[u8])] = &[
    (
        "rom.toml",
        b"cartridge = 'notepad'\nkeys.page = 'tab'\n[settings.margin]\nmost = 50\ndefault = 8",
    ),
    ("greeting.txt", b"Dear "),
];

impl<const VERSION: u16> Cartridge for Notepad<VERSION> {
    type State = String;

    const STATE_VERSION: u16 = VERSION;
    const KEYS: &'static [Action] = &[];

    fn start(ctx: &mut Context) -> Result<Self, String> {
        Ok(Self(String::from_utf8_lossy(ctx.file("greeting.txt").unwrap()).into()))
    }

    fn event(&mut self, event: Event, ctx: &mut Context) {
        if ctx.pressed(ctx.action("page").unwrap(), event) {
            ctx.scroll(Roll::Up);
        } else {
            self.0.extend(event.typed());
        }
    }

    fn tick(&mut self, _ctx: &mut Context) {}

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        let margin = ctx.get(&ctx.setting("margin").unwrap()) as i32;
        let own = frame.load_bank(&[[1, 2, 3]]);
        frame.fill(Rect::new(0, 0, margin, 1), Colour::BLACK.in_bank(own));
        frame.text(&self.0, Point::new(margin, 20), Font::Big, Colour::WHITE);
    }

    fn save(&self) -> Option<String> {
        Some(self.0.clone())
    }

    fn load(&mut self, text: String, _ctx: &mut Context) -> Result<(), String> {
        self.0 = text;
        Ok(())
    }

    fn upgrade(old: Stored) -> Option<String> {
        old.read::<String>().filter(|_| VERSION == 2).map(|text| text.to_uppercase())
    }
}

fn notepad<const VERSION: u16>(memory: &Memory, settings: &[[&str; 2]]) -> Console {
    let setup = Setup::of::<Notepad<VERSION>>(ROM).unwrap().scripted();
    let setup = settings.iter().fold(setup, |setup, [key, value]| setup.set(key, value));
    Console::start(setup, Services::in_memory(memory)).unwrap()
}

#[test]
fn keys_settings_and_files_come_from_the_rom_and_colours_from_the_game() {
    let mut console =
        notepad::<1>(&Memory::default(), &[["margin", "20"], ["keys.notepad.page", "f2"]]);
    assert_eq!(run_on(&mut console, "type Zoë; key tab")["game"], "Dear Zoë");
    assert_eq!(console.picture().rgb().filter(|&colour| colour == [1, 2, 3]).count(), 20);
    assert_eq!(run_on(&mut console, "key f2")["transition"]["kind"], "scroll");
}

#[test]
fn an_older_state_is_upgraded_or_else_left_alone_with_a_word() {
    let written = || {
        let memory = Memory::default();
        let mut console = notepad::<1>(&memory, &[]);
        run_on(&mut console, "type Sir");
        console.shut_down().unwrap();
        memory
    };
    assert_eq!(run_on(&mut notepad::<2>(&written(), &[]), "wait 1")["game"], json!("DEAR SIR"));

    let memory = written();
    let before = memory.read("states/notepad.resume").unwrap();
    let mut console = notepad::<3>(&memory, &[]);
    assert_eq!(run_on(&mut console, "type Ann")["game"], "Dear Ann");
    console.shut_down().unwrap();
    assert_eq!(memory.read("states/notepad.resume").unwrap(), before);
    assert!(memory.take_log().concat().contains("left untouched"));
}
