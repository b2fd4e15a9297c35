//! Running in a window, sixty ticks a second.

use std::time::{Duration, Instant};

use super::Run;
use super::script::Wants;
use super::speaker::Speaker;
use super::window::Window;
use crate::audio::TICKS_PER_SECOND;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a longer stall, the rest of the time is dropped rather than raced through.
const MOST_TICKS_BEHIND: u32 = 4;

pub(super) fn run(run: &mut Run, mut window: Window) -> Result<(), String> {
    let mut speaker = Speaker::open();
    let mut fullscreen = run.console.display().fullscreen;
    let mut due = Instant::now();
    while !window.is_closed() && !run.console.has_quit() {
        window.poll().into_iter().for_each(|event| run.console.event(event));
        due = due.max(Instant::now().checked_sub(TICK * MOST_TICKS_BEHIND).unwrap_or(due));
        let now = Instant::now();
        while due <= now && !run.console.has_quit() {
            if run.follow_script()? == Wants::Quit {
                return Ok(());
            }
            speaker.play(&run.tick()?);
            due += TICK;
        }
        let display = run.console.display();
        if let Some(monitor) = run.console.take_monitor() {
            window.move_to_monitor(&monitor);
        }
        if std::mem::replace(&mut fullscreen, display.fullscreen) != display.fullscreen {
            window.set_fullscreen(display.fullscreen);
        }
        window.show_pointer(display.pointer);
        window.present(run.console.screen(), display.scaling, display.filter);
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
    }
    Ok(())
}
