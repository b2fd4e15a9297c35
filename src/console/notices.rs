//! Sentences that show at the foot of the screen for a few seconds.

use crate::geometry::Rect;
use crate::ui::Theme;
use crate::video::{Frame, HEIGHT, WIDTH};

const MOST_SHOWN: usize = 2;
/// More warnings than this are only logged.
const MOST_WAITING: usize = 8;
const MOST_LINES: usize = 5;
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
            self.0.insert(0, notice);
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
        let (theme, font) = (Theme::CONSOLE, Theme::CONSOLE.body);
        let mut bottom = HEIGHT - 2;
        for notice in self.0.iter().take(MOST_SHOWN) {
            let mut lines = font.wrap(&notice.sentence, WIDTH - 20);
            lines.truncate(MOST_LINES);
            let width = lines.iter().map(|line| font.width(line)).max().unwrap_or(0) + 9;
            let height = lines.len() as i32 * font.line_height() + 5;
            let area = Rect::new((WIDTH - width) / 2, bottom - height, width, height);
            frame.fill_rounded(
                area,
                2,
                if notice.kind == Kind::Warning { theme.alert } else { theme.accent },
            );
            frame.fill_rounded(area.inset(1), 1, theme.paper);
            for (row, line) in (0..).zip(lines) {
                frame.text(
                    line,
                    area.corner().offset(5, 4 + row * font.line_height()),
                    font,
                    theme.ink,
                );
            }
            bottom = area.y - 1;
        }
    }
}

fn reading_ticks(sentence: &str) -> usize {
    LEAST_TICKS + TICKS_PER_LETTER * sentence.chars().count().min(200)
}
