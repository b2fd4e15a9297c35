//! The export file: plain text that people can read, and a checksum that notices damage.
//!
//! ```text
//! MacMines scores, format 1
//!
//! Easy + Craters
//!    1.    12.35 s  Ann           #5f3a1c0e2b7d4
//!   attempts 7, successes 1, seconds 12.35  #5f3a1c0d91aa0
//!
//! End, checksum 0a1b2c3d
//! ```

use std::fmt;

use super::tally::Source;
use super::{List, Records, Tally, seconds, ticks};
use crate::calendar::Stamp;
use crate::cartridge::{Best, Score};
use crate::language::tr;
use crate::{codec, plain_text};

const HEADER: &str = "MacMines scores, format";
const FORMAT: u32 = 1;
const FOOTER: &str = "End, checksum";

/// Why a file was not imported.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Empty,
    Sealed,
    OtherKind,
    Newer(u32),
    DamagedLine(usize),
    CutShort,
    WrongChecksum,
    SecondExport(usize),
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let cause: &str = match self {
            Self::Empty => tr!("it is empty"),
            Self::Sealed => {
                tr!("it is one of the console's own files, not one made by Export Scores")
            }
            Self::OtherKind => tr!("it is no MacMines score export"),
            Self::Newer(format) => {
                &tr!("it is in format {format}, which needs a newer mode4", format)
            }
            Self::DamagedLine(line) => &tr!("line {line} is damaged", line),
            Self::CutShort => tr!("it is cut short"),
            Self::WrongChecksum => tr!("it was changed or damaged after it was exported"),
            Self::SecondExport(line) => {
                &tr!("a second export starts at line {line}; put each in a file of its own", line)
            }
        };
        out.write_str(cause)
    }
}

impl Records {
    pub(crate) fn to_text(&self) -> String {
        let body: Vec<String> = List::all().flat_map(|list| self.lines_of(list)).collect();
        let body = body.iter().map(String::as_str);
        let text: String = body.clone().flat_map(|line| [line, "\n"]).collect();
        format!("{HEADER} {FORMAT}\n{text}\n{FOOTER} {:08x}\n", checksum(body))
    }

    fn lines_of(&self, list: List) -> Vec<String> {
        let times = self.times.top_ten(&list.key(), Best::Lowest).into_iter().zip(1..).map(
            |(time, place)| {
                let Score { name, score, stamp: Stamp(stamp), .. } = time;
                let name = name.replace(char::is_control, " ");
                format!("{place:>4}. {:>8} s  {name:<12}  #{stamp:x}", seconds(score.into()))
            },
        );
        let tallies =
            self.tallies.of(list).map(|(source, Tally { attempts, successes, ticks })| {
                let seconds = seconds(ticks);
                format!(
                    "  attempts {attempts}, successes {successes}, seconds {seconds}  #{source:x}"
                )
            });
        let mut lines: Vec<String> = times.chain(tallies).collect();
        if !lines.is_empty() {
            lines.splice(..0, [String::new(), list.english_title()]);
        }
        lines
    }

    /// Reads an export. Whatever stands before or after it, as in a pasted message, is passed over.
    pub(crate) fn from_file(bytes: &[u8]) -> Result<Self, Refusal> {
        if codec::is_sealed(bytes) {
            return Err(Refusal::Sealed);
        }
        let text = plain_text::decode(bytes);
        let lines: Vec<(usize, String)> = (1..).zip(text.lines().map(tidied)).collect();
        let starting = |words, from: usize| {
            (from..lines.len()).find(|&index| lines[index].1.starts_with(words))
        };
        let absent = if text.trim().is_empty() { Refusal::Empty } else { Refusal::OtherKind };
        let header = starting(HEADER, 0).ok_or(absent)?;
        match lines[header].1[HEADER.len()..].trim().parse() {
            Ok(FORMAT) => {}
            Ok(format) if format > FORMAT => return Err(Refusal::Newer(format)),
            _ => return Err(Refusal::DamagedLine(lines[header].0)),
        }
        if let Some(second) = starting(HEADER, header + 1) {
            return Err(Refusal::SecondExport(lines[second].0));
        }
        let footer = starting(FOOTER, header).ok_or(Refusal::CutShort)?;
        let body = &lines[header + 1..footer];
        let records = Self::from_lines(body)?;
        let stated = u32::from_str_radix(lines[footer].1[FOOTER.len()..].trim(), 16);
        let sound = stated == Ok(checksum(body.iter().map(|(_, line)| line.as_str())));
        sound.then_some(records).ok_or(Refusal::WrongChecksum)
    }

    /// An export that cannot be imported is an error.
    pub(crate) fn is_export(bytes: &[u8]) -> Result<bool, Refusal> {
        match Self::from_file(bytes) {
            Err(Refusal::Empty | Refusal::Sealed | Refusal::OtherKind) => Ok(false),
            outcome => outcome.map(|_| true),
        }
    }

    fn from_lines(lines: &[(usize, String)]) -> Result<Self, Refusal> {
        let (mut records, mut list) = (Self::default(), None::<List>);
        for (number, line) in lines.iter().filter(|(_, line)| !line.is_empty()) {
            if let Some((list, time)) = list.zip(read_time(line)) {
                records.times.add(&list.key(), Best::Lowest, time);
            } else if let Some((list, (source, tally))) = list.zip(read_tally(line)) {
                records.tallies.merge(list, source, tally);
            } else {
                let titled = List::all().find(|list| list.english_title() == *line);
                list = Some(titled.ok_or(Refusal::DamagedLine(*number))?);
            }
        }
        Ok(records)
    }
}

/// A line with single spaces between its words, whatever an editor or a mailer made of them.
fn tidied(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Sums up the words, but not their spacing, nor how their accents and quotes are encoded.
fn checksum<'a>(lines: impl Iterator<Item = &'a str>) -> u32 {
    let mut words: String = lines.map(deunicode::deunicode).collect();
    words.retain(|letter| !letter.is_whitespace());
    crc32fast::hash(words.as_bytes())
}

fn split_stamp(line: &str) -> Option<(&str, u64)> {
    let (rest, stamp) = line.rsplit_once('#')?;
    Some((rest, u64::from_str_radix(stamp, 16).ok()?))
}

fn read_time(line: &str) -> Option<Score> {
    let (rest, stamp) = split_stamp(line)?;
    let (_place, rest) = rest.split_once(". ")?;
    let (seconds, name) = rest.split_once(" s ")?;
    let score = ticks(seconds)?.try_into().ok()?;
    Some(Score {
        name: name.trim().to_owned(),
        score,
        details: Vec::new(),
        stamp: Stamp(stamp),
        replay: None,
    })
}

fn read_tally(line: &str) -> Option<(Source, Tally)> {
    let (rest, source) = split_stamp(line)?;
    let (attempts, rest) = rest.strip_prefix("attempts ")?.split_once(", successes ")?;
    let (successes, seconds) = rest.split_once(", seconds ")?;
    let (attempts, successes) = (attempts.parse().ok()?, successes.parse().ok()?);
    Some((source, Tally { attempts, successes, ticks: ticks(seconds.trim())? }))
}
