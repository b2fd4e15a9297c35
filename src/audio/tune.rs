//! Tunes for the PC speaker, written like `C5:4 F#4:2 440:1 -:3`.

use std::str::FromStr;
use std::sync::Arc;

/// The PC's timer chip, which a divisor brings down to a pitch.
pub(super) const TIMER_HZ: u64 = 1_193_182;
/// The twelve semitones from middle C.
const OCTAVE_4_MILLIHERTZ: [u64; 12] = [
    261_626, 277_183, 293_665, 311_127, 329_628, 349_228, 369_994, 391_995, 415_305, 440_000,
    466_164, 493_883,
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tune(pub(super) Arc<[Note]>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Note {
    /// None is a rest.
    pub(super) divisor: Option<u16>,
    pub(super) ticks: u16,
}

impl FromStr for Tune {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let words = (1..).zip(text.lines()).flat_map(|(number, line)| {
            line.split_whitespace()
                .take_while(|word| !word.starts_with('#'))
                .map(move |word| (number, word))
        });
        let notes = words.map(|(number, word)| {
            note(word).ok_or(format!(
                "line {number}: `{word}` is no note; notes look like C5:4, F#4:2, 440:1 or -:3"
            ))
        });
        notes.collect::<Result<_, _>>().map(Self)
    }
}

fn note(word: &str) -> Option<Note> {
    let (pitch, ticks) = word.split_once(':')?;
    let ticks = ticks.parse().ok().filter(|&ticks| ticks > 0)?;
    if pitch == "-" {
        return Some(Note { divisor: None, ticks });
    }
    let millihertz = pitch
        .parse::<u16>()
        .ok()
        .map(|hertz| u64::from(hertz) * 1000)
        .or_else(|| named_pitch(pitch))?;
    let divisor = (TIMER_HZ * 1000 + millihertz / 2).checked_div(millihertz)?;
    Some(Note { divisor: Some(u16::try_from(divisor).ok()?), ticks })
}

fn named_pitch(name: &str) -> Option<u64> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let natural = b"C D EF G A B".iter().position(|&known| known == letter.to_ascii_uppercase())?;
    let semitones = (char::from(octave).to_digit(10)? as usize * 12 + natural)
        .checked_add_signed(accidental)?;
    Some((OCTAVE_4_MILLIHERTZ[semitones % 12] << (semitones / 12)) >> 4)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn notes_are_named_or_given_in_hertz() {
        assert_eq!(
            "# a comment\nA4:2 a5:1 Gb4:1 # another".parse::<Tune>(),
            "440:2 880:1 F#4:1".parse()
        );
        assert_eq!(note("A4:2"), Some(Note { divisor: Some(2712), ticks: 2 }));
    }

    #[test]
    fn a_wrong_note_is_named_with_its_line() {
        assert!("C5:1\nH2:1".parse::<Tune>().unwrap_err().starts_with("line 2: `H2:1` is no note"));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn whatever_parses_can_be_played(word in "([A-H][#b]?[0-9]|[0-9]{1,6}|-):[0-9]{1,2}") {
            prop_assert!(note(&word).is_none_or(|note| note.ticks > 0 && note.divisor != Some(0)));
        }
    }
}
