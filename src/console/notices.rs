//! Sentences that show for a few seconds.

use crate::ui::{Balloon, Room, Theme};
use crate::video::Frame;

const MOST_SHOWN: usize = 2;
/// More warnings than this are only logged.
const MOST_WAITING: usize = 8;
const LEAST_TICKS: usize = 80;
/// Time to read: twenty letters a second.
const TICKS_PER_LETTER: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    News,
    Refusal,
    Warning,
}

struct Notice {
    sentence: String,
    ticks_left: usize,
    kind: Kind,
}

#[derive(Default)]
pub(super) struct Notices(Vec<Notice>);

impl Notices {
    /// A warning waits its turn. Anything else takes the place of the last.
    pub(super) fn add(&mut self, sentence: String, kind: Kind) {
        let notice = Notice { ticks_left: reading_ticks(&sentence), sentence, kind };
        if kind != Kind::Warning {
            self.0.retain(|notice| notice.kind == Kind::Warning);
            if !notice.sentence.is_empty() {
                self.0.insert(0, notice);
            }
        } else if self.0.len() < MOST_WAITING {
            self.0.push(notice);
        }
    }

    pub(super) fn has(&self, sentence: &str) -> bool {
        self.0.iter().any(|notice| notice.sentence == sentence)
    }

    pub(super) fn forget_refusal(&mut self) {
        self.0.retain(|notice| notice.kind != Kind::Refusal);
    }

    pub(super) fn tick(&mut self) {
        self.0.iter_mut().take(MOST_SHOWN).for_each(|notice| notice.ticks_left -= 1);
        self.0.retain(|notice| notice.ticks_left > 0);
    }

    pub(super) fn draw(&self, frame: &mut Frame) {
        let Theme { body: font, ink, paper, alert, accent, .. } = *Theme::CONSOLE;
        let mut room = frame.notice_room.map_or(Room::FOOT, Room::Over);
        for notice in self.0.iter().take(MOST_SHOWN) {
            let edge = if notice.kind == Kind::Warning { alert } else { accent };
            room = Balloon { words: &notice.sentence, font, ink, paper, edge }.draw(frame, room);
        }
    }
}

fn reading_ticks(sentence: &str) -> usize {
    LEAST_TICKS + TICKS_PER_LETTER * sentence.chars().count().min(200)
}
