//! mode4's own interface, version 1.

mod drawing;
mod keeping;
mod limits;
mod making;
mod playing;
mod speaking;

use std::io::Cursor;
use std::path::Path;

use mode4::{Files, Memory, Setup};

use crate::Bench;

/// Each import, its number of parameters, and whether it has a result. These may never change.
const IMPORTS: [(&str, usize, bool); 36] = [
    ("fill", 5, false),
    ("outline", 5, false),
    ("line", 5, false),
    ("text", 6, false),
    ("text_width", 3, true),
    ("sprite", 9, false),
    ("pixels", 5, false),
    ("recolour", 2, false),
    ("load_colours", 2, true),
    ("held", 2, true),
    ("pressed", 2, true),
    ("key_label", 4, true),
    ("pointer_x", 0, true),
    ("pointer_y", 0, true),
    ("buttons_held", 0, true),
    ("buttons_pressed", 0, true),
    ("wheel", 0, true),
    ("typed", 0, true),
    ("was_paused", 0, true),
    ("answer", 0, true),
    ("ticks", 0, true),
    ("random", 1, true),
    ("file", 4, true),
    ("log", 2, false),
    ("setting", 2, true),
    ("set_setting", 3, false),
    ("best_score", 2, true),
    ("play", 2, false),
    ("fade", 0, false),
    ("scroll", 1, false),
    ("notify", 2, false),
    ("ask", 2, false),
    ("begin_game", 0, false),
    ("finish_game", 3, false),
    ("show_scores", 2, false),
    ("exit", 0, false),
];

const MANIFEST: &str = "cartridge = 'toy'\ntitle = 'Game'\n\
    [keys]\na = 'x'\nb = 'z'\nc = 'c'\n\
    [settings.a]\nleast = 1\nmost = 9\ndefault = 3\n\
    [scores.a]\ntitle = 'Lowest of all'\nbest = 'lowest'\n";

/// `$show` writes a number of up to nine digits in a row of its own.
const SHOW: &str = "(func $show (param $number i32) (param $row i32) (local $at i32)
    (local.set $at (i32.const 9010))
    (loop $on
        (local.set $at (i32.sub (local.get $at) (i32.const 1)))
        (i32.store8 (local.get $at)
            (i32.add (i32.const 48) (i32.rem_u (local.get $number) (i32.const 10))))
        (br_if $on (local.tee $number (i32.div_u (local.get $number) (i32.const 10)))))
    (call $text (local.get $at) (i32.sub (i32.const 9010) (local.get $at))
        (i32.const 0) (i32.mul (local.get $row) (i32.const 10)) (i32.const 0) (i32.const 15)))";

/// A module with every import. In `update`, a number after `#` is a constant, and words in single
/// quotes are a pointer to them and their length.
fn module(fields: &str, update: &str) -> Vec<u8> {
    let import = |(name, count, has_result): (&str, usize, bool)| {
        let types = " i32".repeat(count) + if has_result { ") (result i32" } else { "" };
        format!(r#"(import "mode4_v1" "{name}" (func ${name} (param{types})))"#)
    };
    let (mut code, mut texts) = (String::new(), String::new());
    for (index, part) in update.split('\'').enumerate() {
        if index % 2 == 1 {
            code += &format!("#{} #{}", texts.len(), part.len());
            texts += part;
        } else {
            code += part;
        }
    }
    let constant = |rest: &str| {
        let end = rest.find([' ', ')', '\n']).unwrap_or(rest.len());
        format!("(i32.const {}){}", &rest[..end], &rest[end..])
    };
    let mut parts = code.split('#');
    let code = parts.next().unwrap().to_owned() + &parts.map(constant).collect::<String>();
    wat::parse_str(format!(
        r#"(module {} (memory 1) (data (i32.const 0) "{texts}") {SHOW} {fields}
            (func (export "update") {code}))"#,
        IMPORTS.map(import).concat()
    ))
    .unwrap()
}

/// Code that shows each of these numbers.
fn showing(numbers: &[&str]) -> String {
    numbers
        .iter()
        .enumerate()
        .map(|(row, number)| format!("(call $show {number} #{row})"))
        .collect()
}

/// Blue, green and nothing, over cyan, red and magenta.
fn sheet() -> Vec<u8> {
    let pixels = [0xAA_FF, 0xAA_00_FF, 0, 0xAA_AA_FF, 0xAA_00_00_FF, 0xAA_00_AA_FF_u32];
    png(image::RgbaImage::from_raw(3, 2, pixels.map(u32::to_be_bytes).concat()).unwrap())
}

fn png(picture: image::RgbaImage) -> Vec<u8> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, image::ImageFormat::Png).unwrap();
    png.into_inner()
}

/// Its sheet, sound, file, first action, setting and list of scores are all called `a`.
fn rom(code: &[u8]) -> [(&'static str, Vec<u8>); 5] {
    [
        ("rom.toml", MANIFEST.into()),
        ("game.wasm", code.to_vec()),
        ("a.png", sheet()),
        ("sounds/a.tune", "A4:9".into()),
        ("a", "Hello".into()),
    ]
}

fn put(memory: &Memory, folder: &str, code: &[u8]) {
    for (name, contents) in rom(code) {
        Files::write(memory, &Path::new(folder).join(name), &contents).unwrap();
    }
}

fn start_in(memory: &Memory, folder: &str, code: &[u8]) -> Result<Bench, String> {
    put(memory, folder, code);
    Bench::start(memory, Setup::new().run(folder))
}

fn start(fields: &str, update: &str) -> Bench {
    start_in(&Memory::default(), "/toy", &module(fields, update)).unwrap()
}

impl Bench {
    /// The words on the screen after these lines, with spaces between.
    fn words(&mut self, lines: &str) -> String {
        let state = self.run(lines);
        let words = state["text"].as_array().unwrap().iter().filter_map(|text| text.as_str());
        words.collect::<Vec<_>>().join(" ")
    }
}
