//! A script from a file, or from a pipe that another program is still writing.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::Duration;

use super::signals;
use crate::cartridge::Timing;
use crate::console::Console;
use crate::plain_text;
use crate::script::{self, LONGEST_LINE_BYTES, Script, Wants};
use crate::services::cause;

const LINES_READ_AHEAD: usize = 64;
/// How long a run that is waiting for a line may take to notice a signal.
const PATIENCE: Duration = Duration::from_millis(20);

type Line = Result<String, String>;

pub(crate) struct ScriptFile {
    name: String,
    lines: Receiver<Line>,
    line_number: usize,
    timing: Timing,
    script: Script,
}

impl ScriptFile {
    /// `-` is the standard input.
    pub(crate) fn open(path: &Path, timing: Timing) -> Result<Self, String> {
        let name =
            if path == "-" { "script".to_owned() } else { format!("script {}", path.display()) };
        let input: io::Result<Box<dyn Read + Send>> = match path.to_str() {
            Some("-") => Ok(Box::new(io::stdin())),
            _ if path.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            _ => File::open(path).map(|file| Box::new(file) as _),
        };
        let input = input.map_err(|error| format!("{name}: {}", cause(&error)))?;
        let (sender, lines) = sync_channel(LINES_READ_AHEAD);
        std::thread::spawn(move || forward(BufReader::new(input), &sender));
        Ok(Self { name, lines, line_number: 0, timing, script: Script::default() })
    }

    /// Runs up to the next tick. [`Wants::Line`] means that the script has no more.
    pub(super) fn advance(&mut self, console: &mut Console) -> Result<Wants, String> {
        self.run(console).map_err(|why| format!("{}, line {}: {why}", self.name, self.line_number))
    }

    fn run(&mut self, console: &mut Console) -> Result<Wants, String> {
        while !signals::asked_to_end() {
            let wants = self.script.advance(console)?;
            if wants != Wants::Line {
                return Ok(wants);
            }
            let is_live = self.timing == Timing::RealTime;
            let line =
                match self.lines.recv_timeout(if is_live { Duration::ZERO } else { PATIENCE }) {
                    Ok(line) => line,
                    Err(RecvTimeoutError::Timeout) if is_live => return Ok(Wants::Tick),
                    Err(RecvTimeoutError::Timeout) => continue,
                    Err(RecvTimeoutError::Disconnected) => return Ok(Wants::Line),
                };
            self.line_number += 1;
            if let Some(json) = self.script.begin(&line?, console)? {
                let mut out = io::stdout().lock();
                let printed = writeln!(out, "{}", escaped(&json)).and_then(|()| out.flush());
                printed.map_err(|error| format!("cannot print: {}", cause(&error)))?;
            }
        }
        Ok(Wants::Quit)
    }
}

/// JSON leaves some control characters bare, which a terminal would obey.
fn escaped(json: &str) -> String {
    let mut safe = String::with_capacity(json.len());
    for letter in json.chars() {
        if letter.is_control() {
            safe += &format!("\\u{:04x}", letter as u32);
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// Ends with the input, at a line that is too long, or when nobody is listening.
fn forward(mut input: impl BufRead, sender: &SyncSender<Line>) -> Option<()> {
    // The byte order mark and the end of a line, in the encoding that the script starts in.
    let (mark, newline): (&[u8], &[u8]) = match input.fill_buf().ok()? {
        [0xFE | 0, ..] => (b"\xFE\xFF", b"\0\n"),
        [0xFF, ..] | [_, 0, ..] => (b"\xFF\xFE", b"\n\0"),
        _ => (b"", b"\n"),
    };
    let mut line = Vec::new();
    let send = |line: &mut Vec<u8>| {
        let text = plain_text::decode(&[mark, line.strip_prefix(mark).unwrap_or(line)].concat());
        line.clear();
        sender.send(Ok(text)).ok()
    };
    let mut follows_return = false;
    let mut unit = newline.to_vec();
    while input.read_exact(&mut unit).is_ok() {
        let is_return =
            unit.iter().zip(newline).all(|(&byte, &of)| byte == if of == 0 { 0 } else { b'\r' });
        if std::mem::replace(&mut follows_return, is_return) && unit == newline {
            continue;
        } else if is_return || unit == newline {
            send(&mut line)?;
        } else if line.len() >= LONGEST_LINE_BYTES * unit.len() {
            return sender.send(Err(script::too_long())).ok();
        } else {
            line.extend(&unit);
        }
    }
    if line.is_empty() { Some(()) } else { send(&mut line) }
}
