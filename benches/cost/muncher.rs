//! Plays Mr. Muncher at random through the script pipe, and starts again whenever he is done for.

use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::Value;

use crate::desktop::Process;

const ARROWS: [&str; 4] = ["up", "right", "down", "left"];

pub(crate) struct Player {
    script: ChildStdin,
    answers: BufReader<ChildStdout>,
    rng: Xoshiro256PlusPlus,
    state: Value,
}

impl Player {
    /// Returns once he is on the move.
    pub(crate) fn start(mut mode4: Command) -> (Process, Self) {
        mode4.args(["run", "muncher", "--seed", "4", "--script", "-"]);
        let mut process = Process::start(mode4.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let mut player = Self {
            script: process.0.stdin.take().unwrap(),
            answers: BufReader::new(process.0.stdout.take().unwrap()),
            rng: Xoshiro256PlusPlus::seed_from_u64(4),
            state: Value::Null,
        };
        while !player.is_playing() {
            player.play_a_little();
        }
        (process, player)
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.state["game"]["status"] == "playing"
    }

    pub(crate) fn ticks(&self) -> u64 {
        self.state["tick"].as_u64().unwrap()
    }

    /// About a second of play, or one step through the menus.
    pub(crate) fn play_a_little(&mut self) {
        let mut turn = |_| format!("key {}\nwait 13\n", ARROWS[self.rng.next_u32() as usize % 4]);
        let lines = match self.state["screen"].as_str() {
            None => "settle".to_owned(),
            Some("game") => (0..4).map(&mut turn).collect(),
            Some(_) => "key enter\nsettle".to_owned(),
        };
        self.script.write_all(format!("{lines}\nstate\n").as_bytes()).unwrap();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        self.state = serde_json::from_str(&answer).expect("the program has ended");
    }
}
