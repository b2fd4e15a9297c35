//! Scripts from `window.mode4`.

use mode4::{Console, Script, Setup, Wants};

use crate::orders::Headless;
use crate::page::Question;
use crate::services;

pub(crate) struct Running {
    script: Script,
    lines: std::vec::IntoIter<String>,
    line_number: usize,
}

impl Running {
    pub(crate) fn new(text: &str) -> Self {
        let lines = Vec::from_iter(text.lines().map(str::to_owned)).into_iter();
        Self { script: Script::default(), lines, line_number: 0 }
    }

    /// Runs up to the next tick. [`Wants::Line`] means that the script has no more.
    pub(crate) fn advance(&mut self, console: &mut Console) -> Result<Wants, String> {
        self.run(console).map_err(|why| format!("line {}: {why}", self.line_number))
    }

    fn run(&mut self, console: &mut Console) -> Result<Wants, String> {
        loop {
            let wants = self.script.advance(console)?;
            if wants != Wants::Line {
                return Ok(wants);
            }
            let Some(line) = self.lines.next() else { return Ok(Wants::Line) };
            self.line_number += 1;
            if let Some(json) = self.script.begin(&line, console)? {
                Question::Print(&json).tell();
            }
        }
    }
}

pub(crate) fn run_headless(Headless { run, seed, script }: Headless) -> Result<(), String> {
    let mut setup = Setup::new().scripted();
    if let Some(cartridge) = run {
        setup = setup.run(cartridge);
    }
    if let Some(seed) = seed {
        setup = setup.seed(seed);
    }
    let mut console = Console::start(setup, services::headless())?;
    let mut script = Running::new(&script);
    while !console.has_quit() && script.advance(&mut console)? == Wants::Tick {
        console.tick();
    }
    Ok(())
}
