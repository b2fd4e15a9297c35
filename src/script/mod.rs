//! Scripts: a player's input as lines of text, for tests, bots and bug reports.

mod parse;

use std::collections::VecDeque;

use self::parse::{Command, Stroke, Target};
use crate::cartridge::TICKS_PER_SECOND;
use crate::console::Console;
use crate::geometry::Point;
use crate::input::{Click, Event, KeyPress, PadInput};
use crate::services::Pasted;

const LONGEST_SETTLE_MINUTES: u64 = 30;
pub(crate) const LONGEST_LINE_BYTES: usize = 1 << 20;

/// Runs the commands of `docs/scripts.md` on a console, whose ticks are still the host's to give.
#[derive(Default)]
pub struct Script {
    /// What is left of the command under way.
    steps: VecDeque<Step>,
    /// The sum of the samples of every tick that the script has asked for.
    sound: crc32fast::Hasher,
    has_asked_for_tick: bool,
}

enum Step {
    Event(Event),
    Pad(PadInput),
    Ticks(u64),
    Settle { ticks_left: u64 },
    Quit,
}

/// What a script needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wants {
    /// A call of [`Console::tick`].
    Tick,
    /// Another line: the last is done.
    Line,
    /// The end of the run.
    Quit,
}

impl Script {
    /// Runs the line last begun up to its next tick, or to its end.
    ///
    /// # Errors
    /// If `settle` has waited in vain.
    pub fn advance(&mut self, console: &mut Console) -> Result<Wants, String> {
        if std::mem::take(&mut self.has_asked_for_tick) {
            let bytes: Vec<u8> =
                console.samples().iter().flat_map(|level| level.to_le_bytes()).collect();
            self.sound.update(&bytes);
        }
        let rest = loop {
            match self.steps.pop_front() {
                None => return Ok(Wants::Line),
                Some(Step::Quit) => return Ok(Wants::Quit),
                Some(Step::Event(event)) => console.event(event),
                Some(Step::Pad(input)) => console.pad(0, input),
                Some(Step::Ticks(0)) => {}
                Some(Step::Ticks(ticks)) => break Step::Ticks(ticks - 1),
                Some(Step::Settle { .. }) if !console.is_busy() => {}
                Some(Step::Settle { ticks_left: 0 }) => {
                    return Err(format!("nothing settled in {LONGEST_SETTLE_MINUTES} minutes"));
                }
                Some(Step::Settle { ticks_left }) => {
                    break Step::Settle { ticks_left: ticks_left - 1 };
                }
            }
        };
        self.steps.push_front(rest);
        self.has_asked_for_tick = true;
        Ok(Wants::Tick)
    }

    /// Begins a line, and gives the line of JSON that it prints, if any.
    ///
    /// # Errors
    /// What is wrong with the line.
    pub fn begin(&mut self, line: &str, console: &mut Console) -> Result<Option<String>, String> {
        if line.len() > LONGEST_LINE_BYTES {
            return Err(too_long());
        }
        let Some(command) = parse::command(line)? else { return Ok(None) };
        match command {
            Command::Quit => self.steps.push_back(Step::Quit),
            Command::Wait(ticks) => self.steps.push_back(Step::Ticks(ticks)),
            Command::Settle => self.steps.push_back(Step::Settle {
                ticks_left: LONGEST_SETTLE_MINUTES * 60 * u64::from(TICKS_PER_SECOND),
            }),
            Command::Key(stroke, chord) => self.key(stroke, chord.press()),
            Command::Pad(stroke, button) => {
                let [down, up] =
                    [true, false].map(|is_down| Step::Pad(PadInput::Button(button, is_down)));
                self.stroke(stroke, down, up);
            }
            Command::Type(text) => {
                text.chars()
                    .for_each(|character| self.key(Stroke::DownAndUp, KeyPress::typing(character)));
            }
            Command::Move(target) => self.send(Step::Event(Event::Move(locate(&target, console)?))),
            Command::Button(stroke, button, modifiers, target) => {
                let click = Click { button, modifiers, at: locate(&target, console)? };
                self.steps.push_back(Step::Event(Event::Move(click.at)));
                self.stroke(
                    stroke,
                    Step::Event(Event::Press(click)),
                    Step::Event(Event::Release(click)),
                );
            }
            Command::Drop(path) => {
                console.open(console.files().typed_path(&path));
                self.steps.push_back(Step::Ticks(1));
            }
            Command::Paste(text) => {
                console.paste(Pasted::Text(text));
                self.steps.push_back(Step::Ticks(1));
            }
            Command::Screenshot(path) => {
                console.save_picture(&console.files().typed_path(&path))?
            }
            Command::State => return Ok(Some(console.inspect().to_string())),
            Command::Hash => return Ok(Some(self.hash(console))),
        }
        Ok(None)
    }

    fn hash(&self, console: &Console) -> String {
        let pixels: Vec<u8> = console.picture().rgb().flatten().collect();
        let hash = serde_json::json!({
            "tick": console.ticks(),
            "frame": format!("{:08x}", crc32fast::hash(&pixels)),
            "samples": format!("{:08x}", self.sound.clone().finalize()),
        });
        hash.to_string()
    }

    fn send(&mut self, input: Step) {
        self.steps.extend([input, Step::Ticks(1)]);
    }

    fn stroke(&mut self, stroke: Stroke, down: Step, up: Step) {
        if stroke != Stroke::Up {
            self.send(down);
        }
        if stroke != Stroke::Down {
            self.send(up);
        }
    }

    fn key(&mut self, stroke: Stroke, press: KeyPress) {
        self.stroke(
            stroke,
            Step::Event(Event::KeyDown(press)),
            Step::Event(Event::KeyUp(press.source)),
        );
    }
}

pub(crate) fn too_long() -> String {
    format!("a line may hold {} MB at most", LONGEST_LINE_BYTES >> 20)
}

fn locate(target: &Target, console: &Console) -> Result<Point, String> {
    match target {
        Target::Pixel(at) => Ok(*at),
        Target::Cell(cell) => console
            .grid()
            .map(|grid| grid.rect(*cell).centre())
            .ok_or("this screen has no grid".to_owned()),
        Target::Text(text) => console.find_text(text).ok_or_else(|| {
            format!("\"{}\" is not on the screen", crate::plain_text::excerpt(text))
        }),
    }
}
