//! Questions and remarks on the screen's last line.

use std::ops::RangeInclusive;

use super::layout::{BOARD, BRIGHT, COOL, NOTICE, PROMPT_LINE};
use crate::cartridge::Context;
use crate::geometry::Rect;
use crate::input::{Device, Event, Key, PadButton};
use crate::language::{Phrase, Wording, phrase, tr};
use crate::ui::{Field, Theme};
use crate::video::{Colour, Font, Frame, Typing};

/// One more than any valid number has, so that a longer one is refused rather than cut short.
const MOST_DIGITS: usize = 6;
const FIELD_WIDTH: i32 = 56;
/// For a player who has only a mouse at hand.
const ANSWERS: [(Phrase, Answer); 3] = [
    (phrase!("Yes"), Answer::Yes),
    (phrase!("No"), Answer::No),
    (phrase!("Cancel"), Answer::Cancel),
];
const ANSWER_HEIGHT: i32 = 20;
const ANSWER_GAP: i32 = 4;
const ANSWERS_MIDDLE_X: i32 = 200;

/// A question about a `Topic`, which the asker gets back with the answer.
pub(super) struct Prompt<Topic> {
    pub(super) topic: Topic,
    question: Wording,
    number: Option<(Field, RangeInclusive<u32>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Yes,
    No,
    Number(u32),
    /// Enter, with nothing typed.
    Blank,
    /// Something other than a number in this range. [`out_of_range`] says so.
    Invalid(RangeInclusive<u32>),
    Cancel,
}

impl<Topic> Prompt<Topic> {
    pub(super) fn yes_or_no(topic: Topic, question: Wording) -> Self {
        Self { topic, question, number: None }
    }

    pub(super) fn number(topic: Topic, question: Wording, range: RangeInclusive<u32>) -> Self {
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
                let mut buttons = buttons_above(&self.with_keys());
                return buttons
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

    fn with_keys(&self) -> String {
        tr!(
            "the keys Y and N; if need be, write like {yes}=ja/{no}=nein"
                => "{question} ({yes}/{no})",
            question = self.question.text(),
            yes = 'Y',
            no = 'N',
        )
    }

    fn draw_yes_or_no(&self, frame: &mut Frame, ctx: &Context) {
        let question = match ctx.hands.device {
            Device::Pad => tr!("{question} South: yes, West: no", question = self.question.text()),
            Device::Keyboard | Device::Mouse => self.with_keys(),
        };
        remark(frame, &question, BRIGHT);
        let rise = PROMPT_LINE.y - remark_area(&question).y + ANSWER_HEIGHT + ANSWER_GAP;
        frame.notice_room = Some(NOTICE.offset(0, -rise));
        if ctx.hands.device == Device::Mouse {
            for (area, label, _) in buttons_above(&question) {
                Theme::DOS.panel(frame, area);
                let ink = if area.contains(ctx.pointer()) { BRIGHT } else { COOL };
                frame.text_centred(label, area, Font::Big, ink);
            }
            // Each panel is a layer, and only the last layer's targets count.
            buttons_above(&question).for_each(|(area, label, _)| frame.targets.offer(label, area));
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, ctx: &Context) {
        let Some((field, range)) = &self.number else { return self.draw_yes_or_no(frame, ctx) };
        let (question, least, most) = (self.question.text(), range.start(), range.end());
        let question = tr!("{question} ({least}-{most}):", question, least, most);
        let font = Font::Big.fitting(&question, PROMPT_LINE.width - FIELD_WIDTH - 6);
        let width = font.width(&question) + 4;
        let area = PROMPT_LINE.centred(width + FIELD_WIDTH, PROMPT_LINE.height);
        frame.fill(PROMPT_LINE, Colour::BLACK);
        frame.text(&question, area.corner().offset(0, 1), font, BRIGHT);
        let well = Rect::new(area.x + width, area.y - 1, FIELD_WIDTH, area.height + 1);
        frame.targets.clear();
        field.draw(frame, Theme::DOS, well, Some(Typing::Digits));
    }
}

fn read_number(typed: &str, range: &RangeInclusive<u32>) -> Answer {
    match typed.parse() {
        _ if typed.is_empty() => Answer::Blank,
        Ok(number) if range.contains(&number) => Answer::Number(number),
        _ => Answer::Invalid(range.clone()),
    }
}

pub(super) fn out_of_range(range: RangeInclusive<u32>) -> Wording {
    let (least, most) = range.into_inner();
    Wording::new(move || tr!("Type a number from {least} to {most}.", least, most))
}

fn buttons_above(question: &str) -> impl Iterator<Item = (Rect, &'static str, Answer)> + use<> {
    let width = |label: Phrase| Font::Big.width(label.text()).max(32) + 20;
    let all: i32 = ANSWERS.iter().map(|&(label, _)| width(label) + ANSWER_GAP).sum();
    let mut x = (ANSWERS_MIDDLE_X - (all - ANSWER_GAP) / 2).min(PROMPT_LINE.right() - all);
    let y = remark_area(question).y - ANSWER_HEIGHT - ANSWER_GAP;
    ANSWERS.into_iter().map(move |(label, answer)| {
        let area = Rect::new(x, y, width(label), ANSWER_HEIGHT);
        x = area.right() + ANSWER_GAP;
        (area, label.text(), answer)
    })
}

/// The prompt line, and as many lines above it as `text` needs.
fn remark_area(text: &str) -> Rect {
    let height = Font::Small.wrap(text, PROMPT_LINE.width).len().max(1) as i32 * PROMPT_LINE.height;
    Rect { y: PROMPT_LINE.bottom() - height, height, ..PROMPT_LINE }
}

/// Writes on the prompt line, in narrower letters if the big ones do not fit.
pub(super) fn remark(frame: &mut Frame, text: &str, colour: Colour) {
    let area = remark_area(text);
    let mut font = Font::Big.fitting(text, area.width - 1);
    if area != PROMPT_LINE {
        font = Font::Small;
        // The panel's last line would be cut in half.
        let hidden = frame.labels.hide_whole(Rect { width: BOARD.x, ..area });
        frame.fill(hidden, Colour::BLACK);
        frame.notice_room = Some(NOTICE.offset(0, area.y - PROMPT_LINE.y));
    }
    frame.fill(area, Colour::BLACK);
    for (row, line) in (0..).zip(font.wrap(text, area.width)) {
        let place = Rect { y: area.y + row * PROMPT_LINE.height, ..PROMPT_LINE };
        frame.text_centred(line, place, font, colour);
    }
}
