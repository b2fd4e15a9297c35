//! Questions and remarks on the screen's last line.

use std::ops::RangeInclusive;

use super::layout::{BRIGHT, COOL, NOTICE, PROMPT_LINE};
use crate::cartridge::Context;
use crate::geometry::Rect;
use crate::input::{Device, Event, Key, PadButton};
use crate::ui::{Field, Theme};
use crate::video::{Colour, Font, Frame, Typing};

/// One more than any valid number has, so that a longer one is refused rather than cut short.
const MOST_DIGITS: usize = 6;
const FIELD_WIDTH: i32 = 56;
/// For a player who has only a mouse at hand.
const ANSWERS: [(Rect, &str, Answer); 3] = [
    (Rect::new(110, PROMPT_LINE.y - 21, 52, 20), "Yes", Answer::Yes),
    (Rect::new(166, PROMPT_LINE.y - 21, 52, 20), "No", Answer::No),
    (Rect::new(222, PROMPT_LINE.y - 21, 68, 20), "Cancel", Answer::Cancel),
];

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
        Self { topic, question: question.to_owned(), number: None }
    }

    pub(super) fn number(topic: Topic, question: &str, range: RangeInclusive<u32>) -> Self {
        let question = format!("{question} ({}-{}):", range.start(), range.end());
        Self { topic, question, number: Some((Field::new("", MOST_DIGITS), range)) }
    }

    pub(super) fn typed_number(&self) -> Option<u32> {
        self.number.as_ref()?.0.text().trim().parse().ok()
    }

    pub(super) fn clear(&mut self) {
        if let Some((field, _)) = &mut self.number {
            field.set_text("");
        }
    }

    pub(super) fn event(&mut self, event: Event) -> Option<Answer> {
        let press = match event {
            Event::KeyDown(press) => press,
            Event::Press(click) if self.number.is_none() => {
                let mut answers = ANSWERS.into_iter();
                return answers
                    .find(|(area, ..)| area.contains(click.at))
                    .map(|(.., answer)| answer);
            }
            _ => return None,
        };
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
            (None, ..) => match press.pad_button()? {
                PadButton::South => Some(Answer::Yes),
                PadButton::West => Some(Answer::No),
                _ => None,
            },
        }
    }

    fn draw_yes_or_no(&self, frame: &mut Frame, ctx: &Context) {
        let question = &self.question;
        frame.notice_room = Some(NOTICE.offset(0, -ANSWERS[0].0.height));
        match ctx.hands.device {
            Device::Keyboard => remark(frame, &format!("{question} (Y/N)"), BRIGHT),
            Device::Pad => remark(frame, &format!("{question} South: yes, West: no"), BRIGHT),
            Device::Mouse => {
                remark(frame, &format!("{question} (Y/N)"), BRIGHT);
                for (area, label, _) in ANSWERS {
                    Theme::DOS.panel(frame, area);
                    let ink = if area.contains(ctx.pointer()) { BRIGHT } else { COOL };
                    frame.text_centred(label, area, Font::Big, ink);
                }
                // Each panel is a layer, and only the last layer's targets count.
                ANSWERS.into_iter().for_each(|(area, label, _)| frame.targets.offer(label, area));
            }
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, ctx: &Context) {
        let Some((field, _)) = &self.number else { return self.draw_yes_or_no(frame, ctx) };
        let width = Font::Big.width(&self.question) + 4;
        let area = PROMPT_LINE.centred(width + FIELD_WIDTH, PROMPT_LINE.height);
        frame.fill(PROMPT_LINE, Colour::BLACK);
        frame.text(&self.question, area.corner().offset(0, 1), Font::Big, BRIGHT);
        let well = Rect::new(area.x + width, area.y - 1, FIELD_WIDTH, area.height + 1);
        frame.targets.clear();
        field.draw(frame, Theme::DOS, well, Some(Typing::Digits));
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
