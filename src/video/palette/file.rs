//! Palette files as pixel artists share them: `.hex`, GIMP, JASC, Paint.NET and RIFF.

use super::Rgb;
use crate::language::tr;
use crate::plain_text;

const MAX_COLOURS: usize = 256;
/// How much of a bad line an error quotes.
const QUOTED_LETTERS: usize = 24;

/// The file's colours, in its own order.
pub(super) fn colours(bytes: &[u8]) -> Result<Vec<Rgb>, String> {
    let colours = match bytes {
        [b'R', b'I', b'F', b'F', _, _, _, _, b'P', b'A', b'L', b' ', chunk @ ..] => riff(chunk)?,
        _ => text(&plain_text::decode(bytes))?,
    };
    match colours.len() {
        0 => Err(tr!("the file holds no colours").to_owned()),
        1..=MAX_COLOURS => Ok(unpadded(&colours).to_vec()),
        count => Err(tr!("{count} colours is over the limit of {most}", count, most = MAX_COLOURS)),
    }
}

/// Paint.NET fills a palette up to 96 colours with white, and others fill up to 256 with black.
fn unpadded(colours: &[Rgb]) -> &[Rgb] {
    let Some(filler @ ([0, 0, 0] | [255, 255, 255])) = colours.last() else { return colours };
    let own = colours.iter().rposition(|colour| colour != filler).map_or(0, |last| last + 1);
    // The last real colour may be the filler's too. That shows in a count one short of a round one.
    let is_one_short = (own + 1).is_power_of_two();
    if colours.len() - own < 2 || is_one_short { colours } else { &colours[..own] }
}

/// The other kind of `.pal`, which Windows programs write.
fn riff(chunk: &[u8]) -> Result<Vec<Rgb>, String> {
    let entries = match chunk {
        [b'd', b'a', b't', b'a', _, _, _, _, _, _, low, high, entries @ ..] => {
            entries.as_chunks().0.get(..usize::from(u16::from_le_bytes([*low, *high])))
        }
        _ => None,
    };
    let entries = entries.ok_or(tr!("the RIFF palette is damaged"))?;
    Ok(entries.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect())
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

fn text(text: &str) -> Result<Vec<Rgb>, String> {
    if text.contains('\0') {
        return Err(tr!("not a palette; use a .hex, GIMP .gpl, JASC .pal or Paint.NET .txt file")
            .to_owned());
    }
    let blank = |letter: char| letter.is_whitespace() || letter == '\u{FEFF}';
    let lines: Vec<Line> = (text.lines().zip(1..))
        .map(|(text, number)| Line { number, text: text.trim_matches(blank) })
        .filter(|line| !line.text.is_empty() && !line.is_comment())
        .collect();
    match lines.split_first() {
        Some((first, rest)) if first.starts_with("GIMP") => gimp(rest),
        Some((first, rest)) if first.starts_with("JASC-PAL") => jasc(rest),
        _ => Ok(lines.iter().map(Line::hex_colours).collect::<Result<Vec<_>, _>>()?.concat()),
    }
}

fn gimp(lines: &[Line]) -> Result<Vec<Rgb>, String> {
    let is_field =
        |line: &&Line| ["Name:", "Columns:", "Channels:"].iter().any(|name| line.starts_with(name));
    lines
        .iter()
        .filter(|line| !is_field(line) && !line.starts_with("#"))
        .map(Line::decimal_colour)
        .collect()
}

fn jasc(lines: &[Line]) -> Result<Vec<Rgb>, String> {
    let [_version, count, lines @ ..] = lines else { return Ok(Vec::new()) };
    let promised: usize = count.text.parse().map_err(|_| count.error("a count of colours"))?;
    if lines.len() < promised {
        return Err(format!(
            "line {} promises {promised} colours, but {} follow",
            count.number,
            lines.len()
        ));
    }
    lines.iter().map(Line::decimal_colour).collect()
}

impl Line<'_> {
    fn starts_with(&self, word: &str) -> bool {
        self.text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
    }

    /// `#` also starts a colour, and a mistyped colour must not pass for a comment.
    fn is_comment(&self) -> bool {
        let word = self.words().next().unwrap_or_default();
        let hashed = self.starts_with("#") && hex(word).is_none() && !is_nearly_hex(word);
        hashed || self.starts_with(";") || self.starts_with("//")
    }

    fn words(&self) -> impl Iterator<Item = &str> + Clone {
        let separates = |letter: char| letter.is_whitespace() || ",;\"'[]".contains(letter);
        self.text.split(separates).filter(|word| !word.is_empty())
    }

    /// Three numbers, which a name or an alpha may follow.
    fn decimal_colour(&self) -> Result<Rgb, String> {
        let mut levels = self.words().map(|word| word.parse().ok());
        match [(); 3].map(|()| levels.next().flatten()) {
            [Some(red), Some(green), Some(blue)] => Ok([red, green, blue]),
            _ => Err(self.error("three numbers from 0 to 255")),
        }
    }

    /// A list of colours, or one that a name or a comment follows.
    fn hex_colours(&self) -> Result<Vec<Rgb>, String> {
        let colours: Vec<Rgb> = self.words().map_while(hex).collect();
        let mistyped = self.words().nth(colours.len()).is_some_and(is_nearly_hex);
        if colours.is_empty() || mistyped {
            return self
                .decimal_colour()
                .map(|colour| vec![colour])
                .map_err(|_| self.error("a colour such as FF55AA"));
        }
        Ok(colours)
    }

    fn error(&self, wanted: &str) -> String {
        let quoted: String = self.text.chars().take(QUOTED_LETTERS).collect();
        format!("line {}: {quoted:?} is not {wanted}", self.number)
    }
}

/// `RRGGBB`, Paint.NET's `AARRGGBB`, or the web's `#RGB`, `#RRGGBB` and `#RRGGBBAA`.
fn hex(word: &str) -> Option<Rgb> {
    let web = word.strip_prefix('#');
    let digits = web.or(word.strip_prefix("0x")).or(word.strip_prefix("0X")).unwrap_or(word);
    let digits: Vec<u8> =
        digits.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect::<Option<_>>()?;
    let pairs = |first: usize| [0, 2, 4].map(|at| digits[first + at] << 4 | digits[first + at + 1]);
    match (digits.len(), web) {
        (3, Some(_)) => Some([0, 1, 2].map(|at| digits[at] * 0x11)),
        (6, _) | (8, Some(_)) => Some(pairs(0)),
        (8, None) => Some(pairs(2)),
        _ => None,
    }
}

/// Whether a word is a colour but for one slip.
fn is_nearly_hex(word: &str) -> bool {
    let word = word.trim_start_matches('#');
    let digits = word.chars().filter(char::is_ascii_hexdigit).count();
    digits >= 5 && word.chars().count() <= digits + 1
}
