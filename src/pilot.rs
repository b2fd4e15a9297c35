//! Plays a whole console from inside the crate, for tests and benchmarks.

use std::time::{Duration, Instant};

use serde_json::Value;

use crate::carts::bots_way;
use crate::console::{Console, Setup};
use crate::geometry::Direction;
use crate::input::{Chord, Event};
use crate::script::{Script, Wants};
use crate::services::Services;

pub(crate) struct Pilot {
    pub(crate) console: Console,
    /// How long each tick took, with the events before it.
    pub(crate) times: Vec<Duration>,
    /// A rest after each tick, as a host takes, in which other threads have their turn.
    pub(crate) rest: Duration,
}

impl Pilot {
    pub(crate) fn start(setup: Setup, services: Services) -> Self {
        let console = Console::start(setup, services).unwrap();
        Self { console, times: Vec::new(), rest: Duration::ZERO }
    }

    /// Runs script lines that have `; ` between.
    pub(crate) fn run(&mut self, lines: &str) -> &mut Self {
        let mut script = Script::default();
        for line in lines.split("; ") {
            script.begin(line, &mut self.console).unwrap();
            let mut start = Instant::now();
            while script.advance(&mut self.console).unwrap() == Wants::Tick {
                self.tick_since(start);
                start = Instant::now();
            }
        }
        self
    }

    pub(crate) fn state(&mut self) -> Value {
        self.console.inspect()
    }

    pub(crate) fn start_muncher(&mut self) -> &mut Self {
        self.run("key space; settle; key p; settle; key 1; settle")
    }

    /// Lets the bot play Mr. Muncher by the keys, and tells whether the game goes on.
    pub(crate) fn munch(&mut self, ticks: u32) -> bool {
        for _ in 0..ticks {
            let Some(state) = self.console.game_state() else { return false };
            let key = bots_way(&state).map(|way| match way {
                Direction::Up => "up",
                Direction::Right => "right",
                Direction::Down => "down",
                Direction::Left => "left",
            });
            let start = Instant::now();
            if let Some(press) = key.map(|key| key.parse::<Chord>().unwrap().press()) {
                self.console.event(Event::KeyDown(press));
                self.console.event(Event::KeyUp(press.source));
            }
            self.tick_since(start);
        }
        true
    }

    fn tick_since(&mut self, start: Instant) {
        self.console.tick();
        self.times.push(start.elapsed());
        std::thread::sleep(self.rest);
    }
}
