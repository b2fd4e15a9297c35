//! How fast the published WASM-4 games run, and how much of each can be rewound.
//!
//! `MODE4_WASM4=FOLDER cargo bench --bench wasm4 [GAME]...`

#[path = "../tests/wasm/games.rs"]
mod games;

use std::fs;
use std::path::Path;
use std::time::Duration;

use mode4::{
    Console, Event, Files, Key, KeyPress, Memory, Modifiers, Rng, Script, Services, Setup,
    TICKS_PER_SECOND,
};

const PLAYED_SECONDS: u32 = 40;
/// A slow game is played only until it has taken this long.
const PATIENCE: Duration = Duration::from_secs(15);
/// What the console gives a game of each tick.
const ALLOWED_MS: f64 = 14.0;
const KEYS: [Key; 6] = [Key::Char('x'), Key::Char('z'), Key::Left, Key::Right, Key::Up, Key::Down];
const REWIND: Key = Key::Function(7);

struct Figures {
    name: String,
    /// A tick's processor time in each second after the first, in which games set themselves up.
    tick_ms: Vec<f64>,
    /// None if it was not played to the end.
    rewound_seconds: Option<u32>,
}

impl Figures {
    fn mean_ms(&self) -> f64 {
        self.tick_ms.iter().sum::<f64>() / self.tick_ms.len() as f64
    }

    fn worst_ms(&self) -> f64 {
        self.tick_ms.iter().copied().fold(0.0, f64::max)
    }
}

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let mut all = Vec::new();
    for path in fs::read_dir(games::folder()).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let is_game = path.extension().is_some_and(|extension| extension == "wasm");
        if is_game && (wanted.is_empty() || wanted.contains(&name)) {
            all.push(measure(name, &fs::read(path).unwrap()));
        }
    }
    report(all);
}

fn measure(name: String, code: &[u8]) -> Figures {
    let (memory, path) = (Memory::default(), Path::new("/game.wasm"));
    Files::write(&memory, path, code).unwrap();
    let setup = Setup::new().run(path).scripted();
    let mut console = Console::start(setup, Services::in_memory(&memory)).unwrap();
    let (mut rng, mut tick_ms, start) = (Rng::new(4), Vec::new(), busy_time());
    for second in 0..PLAYED_SECONDS {
        let before = busy_time();
        play_a_second(&mut console, &mut rng);
        if second > 0 {
            tick_ms.push((busy_time() - before).as_secs_f64() * 1e3 / f64::from(TICKS_PER_SECOND));
        }
        let has_stopped = game_ticks(&mut console).is_none();
        if has_stopped {
            println!("{}", memory.take_log().pop().unwrap_or_default().replacen("Game", &name, 1));
        }
        if has_stopped || second > 0 && busy_time() - start > PATIENCE {
            return Figures { name, tick_ms, rewound_seconds: None };
        }
    }
    press(&mut console, REWIND);
    (0..PLAYED_SECONDS * TICKS_PER_SECOND / 2).for_each(|_| console.tick_unseen());
    let left = game_ticks(&mut console).map(|ticks| ticks / TICKS_PER_SECOND);
    Figures { name, tick_ms, rewound_seconds: left.map(|seconds| PLAYED_SECONDS - seconds) }
}

/// Four keys in turn, each held for most of a quarter of a second.
fn play_a_second(console: &mut Console, rng: &mut Rng) {
    for _ in 0..4 {
        let key = KEYS[rng.below(KEYS.len())];
        press(console, key);
        (0..12).for_each(|_| console.tick());
        console.event(Event::KeyUp(key));
        (0..3).for_each(|_| console.tick());
    }
}

fn press(console: &mut Console, key: Key) {
    console.event(Event::KeyDown(KeyPress::new(key, None, Modifiers::default())));
}

/// None once the game has been stopped.
fn game_ticks(console: &mut Console) -> Option<u32> {
    let state = Script::default().begin("state", console).unwrap().unwrap();
    let state: serde_json::Value = serde_json::from_str(&state).unwrap();
    state["game"]["ticks"].as_u64().map(|ticks| ticks as u32)
}

/// This thread's processor time. Yielding makes Linux bring its count up to date.
fn busy_time() -> Duration {
    std::thread::yield_now();
    let counts = fs::read_to_string("/proc/thread-self/schedstat").unwrap();
    Duration::from_nanos(counts.split(' ').next().unwrap().parse().unwrap())
}

fn report(mut all: Vec<Figures>) {
    all.retain(|game| !game.tick_ms.is_empty());
    all.sort_by(|a, b| b.worst_ms().total_cmp(&a.worst_ms()));
    println!("\n| Game | Mean tick | In its slowest second |\n|---|---|---|");
    for game in all.iter().take(10) {
        println!("| {} | {:.2} ms | {:.2} ms |", game.name, game.mean_ms(), game.worst_ms());
    }
    let holding = all.iter().filter(|game| game.worst_ms() <= ALLOWED_MS).count();
    println!("\n{holding} of {} hold 60 updates in every second.", all.len());
    all.sort_by(|a, b| a.mean_ms().total_cmp(&b.mean_ms()));
    println!("The median game takes {:.2} ms a tick.", all[all.len() / 2].mean_ms());

    let spans: Vec<_> =
        all.iter().filter_map(|game| Some((game.rewound_seconds?, &game.name))).collect();
    let short: Vec<_> = spans.iter().filter(|(seconds, _)| *seconds < 30).collect();
    println!("{} of {} rewind 30 seconds or more.", spans.len() - short.len(), spans.len());
    short.iter().for_each(|(seconds, name)| println!("{name} rewinds {seconds} seconds."));
}
