//! Cartridges that bring their own code, tried with small modules in WebAssembly text.

#![cfg(feature = "webassembly")]

#[path = "../common/mod.rs"]
mod common;
mod drawing;
mod games;
mod interface;
mod keeping;
mod limits;
mod playing;
mod published;
mod slow;
mod sound;

use std::path::Path;

use mode4::{Console, Files, Memory, Services, Setup};
use serde_json::Value;

/// WASM-4's functions, each with its number of parameters.
const IMPORTS: [(&str, usize); 17] = [
    ("blit", 6),
    ("blitSub", 9),
    ("line", 4),
    ("hline", 3),
    ("vline", 3),
    ("oval", 4),
    ("rect", 4),
    ("text", 3),
    ("textUtf8", 4),
    ("textUtf16", 4),
    ("tone", 4),
    ("diskr", 2),
    ("diskw", 2),
    ("trace", 1),
    ("traceUtf8", 2),
    ("traceUtf16", 2),
    ("tracef", 2),
];
const FIRST_PALETTE: [[u8; 3]; 4] =
    [[0xE0, 0xF8, 0xCF], [0x86, 0xC0, 0x6C], [0x30, 0x68, 0x50], [0x07, 0x18, 0x21]];

/// A WASM-4 game with every import, and these fields.
fn module(fields: &str) -> Vec<u8> {
    let import = |(name, count): (&str, usize)| {
        let result = if name.starts_with("disk") { "(result i32)" } else { "" };
        format!(
            r#"(import "env" "{name}" (func ${name} (param{}) {result}))"#,
            " i32".repeat(count)
        )
    };
    let imports = IMPORTS.map(import).concat();
    wat::parse_str(format!(r#"(module (import "env" "memory" (memory 1 1)) {imports} {fields})"#))
        .unwrap()
}

fn game(fields: &str, update: &str) -> Vec<u8> {
    module(&format!(r#"{fields} (func (export "update") {update})"#))
}

/// Calls written like `rect 1 2 3 4; trace 5`. `colours 0x21` sets the draw colours.
fn calls(text: &str) -> String {
    let call = |call: &str| {
        let mut words = call.split_whitespace();
        let name = words.next().unwrap();
        let arguments: String = words.map(|number| format!("(i32.const {number})")).collect();
        match name {
            "colours" => format!("(i32.store16 (i32.const 0x14) {arguments})"),
            "diskr" | "diskw" => format!("(drop (call ${name} {arguments}))"),
            _ => format!("(call ${name} {arguments})"),
        }
    };
    text.split(';').map(call).collect()
}

/// A console in memory.
struct Bench {
    console: Console,
    memory: Memory,
}

impl Bench {
    fn new(code: &[u8]) -> Self {
        Self::in_memory(&Memory::default(), code).unwrap()
    }

    fn in_memory(memory: &Memory, code: &[u8]) -> Result<Self, String> {
        Files::write(memory, Path::new("/game.wasm"), code).unwrap();
        Self::start(memory, Setup::new().run("/game.wasm"))
    }

    fn start(memory: &Memory, setup: Setup) -> Result<Self, String> {
        let console = Console::start(setup.scripted(), Services::in_memory(memory))?;
        Ok(Self { console, memory: memory.clone() })
    }

    fn run(&mut self, lines: &str) -> Value {
        common::run_on(&mut self.console, lines)
    }

    /// The game's 160x160 pixels.
    fn picture(&self) -> Vec<[u8; 3]> {
        let screen: Vec<_> = self.console.picture().rgb().collect();
        screen.chunks(320).skip(20).take(160).flat_map(|row| &row[80..240]).copied().collect()
    }

    /// The picture's top left corner, with each colour as its number and the first as a dot.
    fn corner(&self, width: usize, height: usize) -> Vec<String> {
        let digit = |colour: &[u8; 3]| {
            b".234"[FIRST_PALETTE.iter().position(|other| other == colour).unwrap()] as char
        };
        let picture = self.picture();
        picture
            .chunks(160)
            .take(height)
            .map(|row| row[..width].iter().map(digit).collect())
            .collect()
    }

    fn log(&self) -> String {
        self.memory.take_log().join("\n")
    }
}
