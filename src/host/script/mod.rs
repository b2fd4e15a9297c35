//! Scripts: a player's input from a file or a pipe, for tests, bots and bug reports.

mod parse;
mod source;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, TryRecvError};

use self::parse::{Command, Stroke, Target};
use crate::cartridge::{Pace, TICKS_PER_SECOND};
use crate::console::Console;
use crate::geometry::Point;
use crate::input::{Chord, Click, Event, Key, KeyPress, Modifiers};
use crate::store::disk;

const LONGEST_SETTLE_MINUTES: u64 = 30;

pub(crate) struct Script {
    name: String,
    lines: Receiver<String>,
    line_number: usize,
    pace: Pace,
    /// What is left of the command under way.
    steps: VecDeque<Step>,
}

enum Step {
    Event(Event),
    Ticks(u64),
    Settle { ticks_left: u64 },
}

/// What a script needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wants {
    Tick,
    /// Nothing: it has no more lines.
    Nothing,
    Quit,
}

impl Script {
    /// `-` is the standard input.
    pub(crate) fn open(path: &Path, pace: Pace) -> Result<Self, String> {
        let name =
            if path == "-" { "script".to_owned() } else { format!("script {}", path.display()) };
        let lines =
            source::lines(path).map_err(|error| format!("{name}: {}", disk::cause(&error)))?;
        Ok(Self { name, lines, line_number: 0, pace, steps: VecDeque::new() })
    }

    /// Runs up to the next tick.
    pub(super) fn advance(&mut self, console: &mut Console) -> Result<Wants, String> {
        self.run(console).map_err(|why| format!("{}, line {}: {why}", self.name, self.line_number))
    }

    fn run(&mut self, console: &mut Console) -> Result<Wants, String> {
        loop {
            let rest = match self.steps.pop_front() {
                Some(Step::Event(event)) => {
                    console.event(event);
                    continue;
                }
                Some(Step::Ticks(0)) => continue,
                Some(Step::Ticks(ticks)) => Step::Ticks(ticks - 1),
                Some(Step::Settle { .. }) if !console.is_busy() => continue,
                Some(Step::Settle { ticks_left: 0 }) => {
                    return Err(format!("nothing settled in {LONGEST_SETTLE_MINUTES} minutes"));
                }
                Some(Step::Settle { ticks_left }) => Step::Settle { ticks_left: ticks_left - 1 },
                None => match self.next_line(console)? {
                    Some(wants) => return Ok(wants),
                    None => continue,
                },
            };
            self.steps.push_front(rest);
            return Ok(Wants::Tick);
        }
    }

    /// Starts the next line, or else says what the script wants in its place.
    fn next_line(&mut self, console: &mut Console) -> Result<Option<Wants>, String> {
        let line = match self.pace {
            Pace::RealTime => self.lines.try_recv(),
            Pace::Scripted => self.lines.recv().map_err(TryRecvError::from),
        };
        let line = match line {
            Ok(line) => line,
            Err(TryRecvError::Empty) => return Ok(Some(Wants::Tick)),
            Err(TryRecvError::Disconnected) => return Ok(Some(Wants::Nothing)),
        };
        self.line_number += 1;
        match parse::command(&line)? {
            None => {}
            Some(Command::Quit) => return Ok(Some(Wants::Quit)),
            Some(Command::Wait(ticks)) => self.steps.push_back(Step::Ticks(ticks)),
            Some(Command::Settle) => {
                self.steps.push_back(Step::Settle {
                    ticks_left: LONGEST_SETTLE_MINUTES * 60 * u64::from(TICKS_PER_SECOND),
                });
            }
            Some(Command::Key(stroke, chord)) => self.key(stroke, chord.press()),
            Some(Command::Type(text)) => {
                text.chars().for_each(|character| self.key(Stroke::DownAndUp, typing(character)))
            }
            Some(Command::Move(target)) => self.send(Event::Move(locate(&target, console)?)),
            Some(Command::Button(stroke, button, modifiers, target)) => {
                let click = Click { button, modifiers, at: locate(&target, console)? };
                self.steps.push_back(Step::Event(Event::Move(click.at)));
                self.stroke(stroke, Event::Press(click), Event::Release(click));
            }
            Some(Command::Screenshot(path)) => {
                disk::write(&path, &console.screen().png())
                    .map_err(|error| format!("{}: {}", path.display(), disk::cause(&error)))?;
            }
            Some(Command::State) => {
                let (state, mut out) = (console.inspect().to_string(), io::stdout().lock());
                writeln!(out, "{state}")
                    .and_then(|()| out.flush())
                    .map_err(|error| format!("cannot print: {}", disk::cause(&error)))?;
            }
        }
        Ok(None)
    }

    fn send(&mut self, event: Event) {
        self.steps.extend([Step::Event(event), Step::Ticks(1)]);
    }

    fn stroke(&mut self, stroke: Stroke, down: Event, up: Event) {
        if stroke != Stroke::Up {
            self.send(down);
        }
        if stroke != Stroke::Down {
            self.send(up);
        }
    }

    fn key(&mut self, stroke: Stroke, press: KeyPress) {
        self.stroke(stroke, Event::KeyDown(press), Event::KeyUp(press.key));
    }
}

fn typing(character: char) -> KeyPress {
    let key = if character == ' ' { Key::Space } else { Key::Char(character.to_ascii_lowercase()) };
    let modifiers = Modifiers { shift: character.is_ascii_uppercase(), ..Modifiers::default() };
    Chord { key, modifiers }.press()
}

fn locate(target: &Target, console: &Console) -> Result<Point, String> {
    match target {
        Target::Pixel(at) => Ok(*at),
        Target::Cell(cell) => console
            .grid()
            .map(|grid| grid.rect(*cell).centre())
            .ok_or("this screen has no grid".to_owned()),
        Target::Text(text) => {
            console.find_text(text).ok_or_else(|| format!("\"{text}\" is not on the screen"))
        }
    }
}
