//! Takes each measurement, and prints it as a row of a Markdown table.

use std::process::{Command, Stdio};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use mode4::Rect;
use x11rb::protocol::xproto::ConnectionExt;

use crate::desktop::{Desktop, Process, SCREEN, wait_for};
use crate::meter::{Load, resident_mb};
use crate::muncher::Player;
use crate::pad::{HAT_Y, Pad};

const MODE4: &str = env!("CARGO_BIN_EXE_mode4");
const NOT_PUZZLES: [&str; 2] = ["muncher", "mconfig"];
const DOSBOX: &str = "dosbox -machine cga -fullscreen -conf dosbox.conf";
/// Without this DOSBox would ask for a small video mode, which Xvfb does not have.
const DOSBOX_SETTINGS: &str = "[sdl]\nfullresolution=desktop\n";
/// The argument that makes this program the yardstick for sending whole frames.
const WHOLE_FRAMES: &str = "--whole-frames";

const LAUNCHES: usize = 9;
const INPUTS: usize = 25;
/// Long enough for the opening to end and for the console to close the sound device.
const SETTLING: Duration = Duration::from_secs(6);
const SAMPLING: Duration = Duration::from_secs(4);
const PLAYING: Duration = Duration::from_secs(8);
const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
const MINUTE_TICKS: u64 = 60 * 60;

pub(crate) fn print() {
    if std::env::args().any(|argument| argument == WHOLE_FRAMES) {
        send_whole_frames();
    }
    let desktop = &Desktop::start();
    std::fs::write(desktop.path("dosbox.conf"), DOSBOX_SETTINGS).unwrap();
    println!("| What | mode4 | Beside it |\n|---|---|---|");
    let [ours, dosbox, mines] = launches_ms(desktop, ["mode4", "dosbox -machine cga", "sgt-mines"]);
    println!(
        "| Launch to window | {ours:.0} ms | DOSBox {dosbox:.0} ms, sgt-mines {mines:.0} ms |"
    );

    let loads = puzzles(desktop)
        .into_iter()
        .map(|id| (left_alone(desktop, &format!("mode4 run {id} --fullscreen")), id));
    let (ours, id) = loads.max_by(|a, b| a.0.percent().total_cmp(&b.0.percent())).unwrap();
    let [dosbox, mines] = [DOSBOX, "sgt-mines"].map(|line| left_alone(desktop, line));
    println!(
        "| The costliest puzzle left alone | {ours}, `{id}` | DOSBox {dosbox}, sgt-mines {mines} |"
    );

    let (plain, _) = in_play(desktop, "off");
    let whole = whole_frames(desktop);
    let share = whole.percent() / plain.percent();
    println!("| Mr. Muncher in play | {plain} | whole frames {whole}, {share:.0} times as much |");
    let (crt, rate) = in_play(desktop, "crt");
    println!("| The same with the CRT filter | {crt}, at {rate:.1} ticks a second | |");
    let [ours, dosbox, mines] = [plain, dosbox, mines].map(|load| load.resident_mb);
    println!(
        "| Resident memory in play | {ours:.0} MB | DOSBox {dosbox:.0} MB, sgt-mines {mines:.0} MB |"
    );

    an_hour_headless(desktop);
    let mut pad = Pad::plug_in(desktop, 0);
    let by_pointer = input_delays_ms(desktop, |is_down| {
        let y = if is_down { 185 } else { 130 };
        desktop.connection.warp_pointer(x11rb::NONE, desktop.root(), 0, 0, 0, 0, 260, y).unwrap();
    });
    let by_pad = input_delays_ms(desktop, |is_down| pad.tap(HAT_Y, if is_down { 1 } else { -1 }));
    for (what, delays) in [("Input", by_pointer), ("Pad", by_pad)] {
        let (median, longest) = (delays[INPUTS / 2], delays[INPUTS - 1]);
        println!(
            "| {what} to picture | median {median:.0} ms, longest {longest:.0} ms | a tick is 17 ms |"
        );
    }
    println!();
}

/// Each run starts with nothing stored, so that none resumes another's game.
fn command(desktop: &Desktop, line: &str) -> Command {
    wait_for("an empty desktop", || desktop.window().is_none().then_some(()));
    std::fs::remove_dir_all(desktop.path("mode4")).ok();
    let mut words = line.split(' ').map(|word| if word == "mode4" { MODE4 } else { word });
    let mut command = desktop.command(words.next().unwrap());
    // DOSBox would spin on ALSA's null device, and GTK would look for a screen reader.
    command.env("SDL_AUDIODRIVER", "dummy").env("NO_AT_BRIDGE", "1");
    command.args(words).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

fn puzzles(desktop: &Desktop) -> Vec<String> {
    let list =
        String::from_utf8(desktop.command(MODE4).arg("list").output().unwrap().stdout).unwrap();
    let ids = list.lines().skip(1).map_while(|line| line.split_whitespace().next());
    ids.filter(|id| !NOT_PUZZLES.contains(id)).map(str::to_owned).collect()
}

fn sorted(mut figures: Vec<f64>) -> Vec<f64> {
    figures.sort_by(f64::total_cmp);
    figures
}

fn elapsed_ms(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}

/// The median time until the window manager has taken charge of each program's window.
/// They take turns, so that all meet the same machine.
fn launches_ms(desktop: &Desktop, lines: [&str; 3]) -> [f64; 3] {
    let launch = |line| {
        let mut command = command(desktop, line);
        let start = Instant::now();
        let _program = Process::start(&mut command);
        wait_for("a window", || desktop.window());
        elapsed_ms(start)
    };
    let rounds = [(); LAUNCHES].map(|()| lines.map(launch));
    std::array::from_fn(|program| sorted(rounds.map(|round| round[program]).into())[LAUNCHES / 2])
}

fn left_alone(desktop: &Desktop, line: &str) -> Load {
    let program = Process::start(&mut command(desktop, line));
    if line.starts_with("mode4") {
        // A game under way, with its clock running.
        wait_for_full_screen(desktop);
        desktop.run("xdotool key ctrl+n sleep 0.5 mousemove 800 560 click 1");
    }
    sleep(SETTLING);
    Load::measure(&program, desktop, SAMPLING)
}

fn wait_for_full_screen(desktop: &Desktop) {
    wait_for("full-screen", || desktop.area(desktop.window()?).filter(|&area| area == SCREEN));
}

/// The load, and the ticks run each second.
fn in_play(desktop: &Desktop, filter: &str) -> (Load, f64) {
    let line = format!("mode4 --fullscreen --set display.filter={filter}");
    let (program, mut player) = Player::start(command(desktop, &line));
    wait_for_full_screen(desktop);
    let (start, first_tick) = (Instant::now(), player.ticks());
    thread::scope(|scope| {
        let meter = scope.spawn(|| Load::measure(&program, desktop, PLAYING));
        while !meter.is_finished() {
            player.play_a_little();
        }
        let rate = (player.ticks() - first_tick) as f64 / start.elapsed().as_secs_f64();
        (meter.join().unwrap(), rate)
    })
}

fn whole_frames(desktop: &Desktop) -> Load {
    let mut yardstick = desktop.command(std::env::current_exe().unwrap());
    let program = Process::start(yardstick.arg(WHOLE_FRAMES).env("XMODIFIERS", "@im=none"));
    sleep(Duration::from_secs(1));
    Load::measure(&program, desktop, SAMPLING)
}

/// What a plain minifb program does: it hands over 320x200 pixels 60 times a second.
fn send_whole_frames() -> ! {
    let options = minifb::WindowOptions { borderless: true, ..Default::default() };
    let (width, height) = (SCREEN.width as usize, SCREEN.height as usize);
    let mut window = minifb::Window::new("whole frames", width, height, options).unwrap();
    window.set_target_fps(60);
    let frame: Vec<u32> = (0..320 * 200).collect();
    loop {
        window.update_with_buffer(&frame, 320, 200).unwrap();
    }
}

fn an_hour_headless(desktop: &Desktop) {
    let mut mode4 = command(desktop, "mode4 --headless");
    mode4.env_remove("MODE4_HOME");
    let (program, mut player) = Player::start(mode4);
    let (mut playing_ticks, mut playing_time) = (0, Duration::ZERO);
    let [early, late] = [5, 60].map(|minutes| {
        while player.ticks() < minutes * MINUTE_TICKS {
            let (was_playing, before, start) =
                (player.is_playing(), player.ticks(), Instant::now());
            player.play_a_little();
            if was_playing && player.is_playing() {
                playing_ticks += player.ticks() - before;
                playing_time += start.elapsed();
            }
        }
        resident_mb(&program)
    });
    let rate = playing_ticks as f64 / playing_time.as_secs_f64();
    println!(
        "| Headless memory after 5 and 60 minutes of game time | {early:.1} MB, {late:.1} MB | |"
    );
    println!("| Headless Mr. Muncher in play | {rate:.0} ticks a second | |");
}

/// From going down or up a menu's items to seeing the highlight move, shortest first.
fn input_delays_ms(desktop: &Desktop, mut go: impl FnMut(bool)) -> Vec<f64> {
    let mut mode4 = command(desktop, "mode4 run multipuzzle --fullscreen");
    Pad::show_all_to(&mut mode4, desktop);
    let _program = Process::start(&mut mode4);
    wait_for_full_screen(desktop);
    let first_item = Rect::new(200, 110, 100, 30);
    desktop.run("xdotool sleep 1 key F2 mousemove 260 130 sleep 0.5");
    let delay = |input: usize| {
        // From well before the console dozes off until well after, at every moment of a tick.
        sleep(TICK.mul_f64(3.0 + 0.88 * input as f64));
        let (before, start) = (desktop.pixels(first_item), Instant::now());
        go(input.is_multiple_of(2));
        wait_for("the highlight to move", || (desktop.pixels(first_item) != before).then_some(()));
        elapsed_ms(start)
    };
    sorted((0..INPUTS).map(delay).collect())
}
