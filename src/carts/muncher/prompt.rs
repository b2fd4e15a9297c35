//! Questions and remarks on the screen's last line.

use std::ops::RangeInclusive;

use super::layout::{BRIGHT, PROMPT_LINE};
use crate::geometry::Rect;
use crate::input::{Event, Key};
use crate::ui::{Field, Theme};
use crate::video::{Colour, Font, Frame};

/// One more than any valid number has, so that a longer one is refused rather than cut short.
const MOST_DIGITS: usize = 6;
const FIELD_WIDTH: i32 = 56;

/// A question about a `Topic`, which the asker gets back with the answer.
pub(super) struct Prompt<Topic> {
    pub(super) topic: Topic,
    question: String,
    number: Option<(Field, RangeInclusive<u32>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Yes,
    No,
    Number(u32),
    /// Enter, with nothing typed.
    Blank,
    /// Something other than a number in the range. Holds a sentence that says so.
    Invalid(String),
    Cancel,
}

impl<Topic> Prompt<Topic> {
    pub(super) fn yes_or_no(topic: Topic, question: &str) -> Self {
        Self { topic, question: format!("{question} (Y/N)"), number: None }
    }

    pub(super) fn number(topic: Topic, question: &str, range: RangeInclusive<u32>) -> Self {
        let question = format!("{question} ({}-{}):", range.start(), range.end());
        Self { topic, question, number: Some((Field::new("", MOST_DIGITS), range)) }
    }

    pub(super) fn event(&mut self, event: Event) -> Option<Answer> {
        let Event::KeyDown(press) = event else { return None };
        match (&mut self.number, press.key, press.choice()) {
            // The key that asked the question may still be down.
            (_, key, _) if press.repeat && key != Key::Backspace => None,
            (_, Key::Escape, _) => Some(Answer::Cancel),
            (Some((field, range)), Key::Enter, _) => Some(read_number(field.text().trim(), range)),
            (Some((field, _)), ..) => {
                field.key(press.with_digit());
                None
            }
            (None, _, Some('y')) => Some(Answer::Yes),
            (None, _, Some('n')) => Some(Answer::No),
            (None, ..) => None,
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame) {
        let Some((field, _)) = &self.number else { return remark(frame, &self.question, BRIGHT) };
        let width = Font::Big.width(&self.question) + 4;
        let area = PROMPT_LINE.centred(width + FIELD_WIDTH, PROMPT_LINE.height);
        frame.fill(PROMPT_LINE, Colour::BLACK);
        frame.text(&self.question, area.corner().offset(0, 1), Font::Big, BRIGHT);
        let well = Rect::new(area.x + width, area.y - 1, FIELD_WIDTH, area.height + 1);
        field.draw(frame, Theme::DOS, well, true);
    }
}

fn read_number(typed: &str, range: &RangeInclusive<u32>) -> Answer {
    match typed.parse() {
        _ if typed.is_empty() => Answer::Blank,
        Ok(number) if range.contains(&number) => Answer::Number(number),
        _ => Answer::Invalid(format!("Type a number from {} to {}.", range.start(), range.end())),
    }
}

/// Writes on the prompt line, in small letters if the big ones do not fit.
pub(super) fn remark(frame: &mut Frame, text: &str, colour: Colour) {
    let font = if Font::Big.width(text) <= PROMPT_LINE.width { Font::Big } else { Font::Small };
    frame.fill(PROMPT_LINE, Colour::BLACK);
    frame.text_centred(&font.shortened(text, PROMPT_LINE.width), PROMPT_LINE, font, colour);
}
