//! Reads a running program's processor time and memory from /proc.

use std::fmt;
use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::desktop::{Desktop, Process};

#[derive(Clone, Copy)]
pub(crate) struct Load {
    /// In percent of one core.
    program: f64,
    server: f64,
    pub(crate) resident_mb: f64,
}

impl Load {
    pub(crate) fn measure(program: &Process, desktop: &Desktop, period: Duration) -> Self {
        let (processes, start) = ([program, &desktop.server], Instant::now());
        let before = processes.map(busy_time);
        sleep(period);
        let percent = |index: usize| {
            let busy = busy_time(processes[index]).saturating_sub(before[index]);
            100.0 * busy.div_duration_f64(start.elapsed())
        };
        Self { program: percent(0), server: percent(1), resident_mb: resident_mb(program) }
    }

    pub(crate) fn percent(self) -> f64 {
        self.program + self.server
    }
}

impl fmt::Display for Load {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:.1}% ({:.1} + {:.1})", self.percent(), self.program, self.server)
    }
}

/// The scheduler's own count for each living thread, which is far finer than the clock tick.
fn busy_time(process: &Process) -> Duration {
    let threads = fs::read_dir(format!("/proc/{}/task", process.0.id())).unwrap();
    let counts =
        threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
    Duration::from_nanos(counts.map(|counts| first_number(&counts)).sum())
}

pub(crate) fn resident_mb(process: &Process) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", process.0.id())).unwrap();
    let (_, kib) = status.split_once("VmRSS:").expect("the program has ended");
    first_number(kib) as f64 * 1024.0 / 1e6
}

fn first_number(text: &str) -> u64 {
    text.split_whitespace().next().unwrap().parse().unwrap()
}
