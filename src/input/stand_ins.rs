//! Keys that the host keeps for itself, and those that the player presses instead.
//!
//! Actions, settings and replays know only the kept keys, and so mean the same on every host.

use super::{Chord, Event, Key};

#[derive(Clone, Default)]
pub(crate) struct StandIns {
    /// Each kept key, and its stand-in.
    pairs: Vec<(Chord, Chord)>,
    /// The stand-in that is down, and the key that it has pressed.
    down: Option<(Key, Key)>,
}

impl StandIns {
    pub(crate) fn parse(names: &[[String; 2]]) -> Result<Self, String> {
        let pair = |[kept, other]: &[String; 2]| Ok((kept.parse()?, other.parse()?));
        Ok(Self { pairs: names.iter().map(pair).collect::<Result<_, String>>()?, down: None })
    }

    /// The event as the console is to see it.
    pub(crate) fn translate(&mut self, event: Event) -> Event {
        match event {
            Event::KeyDown(press) => {
                let mut pairs = self.pairs.iter();
                let Some((kept, _)) = pairs.find(|(_, other)| press.is_any(&[*other])) else {
                    return event;
                };
                self.down = Some((press.source, kept.key));
                Event::KeyDown(if press.repeat { kept.press().repeated() } else { kept.press() })
            }
            Event::KeyUp(key) => Event::KeyUp(
                self.down.take_if(|(own, _)| *own == key).map_or(key, |(_, kept)| kept),
            ),
            _ => event,
        }
    }

    /// What the player has to press for `key`.
    pub(crate) fn shown(&self, key: Chord) -> Chord {
        self.pairs.iter().find(|(kept, _)| *kept == key).map_or(key, |&(_, other)| other)
    }

    /// A text with each kept key in it replaced by its stand-in.
    pub(crate) fn reworded(&self, text: &str) -> String {
        let is_part = |letter: char| letter.is_ascii_alphanumeric() || letter == '+';
        let reword = |piece: &str| {
            let word = piece.trim_end_matches(|letter| !is_part(letter));
            let pair = self.pairs.iter().find(|(kept, _)| kept.label() == word);
            pair.map_or(piece.to_owned(), |(_, other)| other.label() + &piece[word.len()..])
        };
        text.split_inclusive(|letter| !is_part(letter)).map(reword).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chord(name: &str) -> Chord {
        name.parse().unwrap()
    }

    fn stand_ins() -> StandIns {
        StandIns::parse(&[["f12", "alt+p"], ["ctrl+n", "alt+n"]].map(|pair| pair.map(String::from)))
            .unwrap()
    }

    #[test]
    fn a_stand_in_goes_down_and_comes_up_as_the_kept_key() {
        let (mut keys, down) = (stand_ins(), |name| Event::KeyDown(chord(name).press()));
        let up = Event::KeyUp(Key::Char('p'));
        let seen = [down("alt+p"), up, down("p"), up].map(|event| keys.translate(event));
        assert_eq!(seen, [down("f12"), Event::KeyUp(Key::Function(12)), down("p"), up]);
    }

    #[test]
    fn only_a_whole_name_is_reworded() {
        let reworded = stand_ins().reworded("Ctrl+N, F12 | Shift+F12 and F120; é F12");
        assert_eq!(reworded, "Alt+N, Alt+P | Shift+F12 and F120; é Alt+P");
    }
}
