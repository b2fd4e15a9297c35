//! The keys at the foot of the shelf.

use super::{PLAY, TODAY};
use crate::cartridge::{Action, Context};
use crate::console::keys;
use crate::geometry::{Point, Rect};
use crate::language::tr;
use crate::video::{Colour, Font, Frame, WIDTH};

pub(super) const AREA: Rect = Rect::new(0, 189, WIDTH, 10);
const USUAL_GAP: i32 = 10;
const LEAST_GAP: i32 = 4;

struct Hint {
    action: Action,
    key: String,
    meaning: &'static str,
    area: Rect,
}

impl Hint {
    fn width(&self, font: Font) -> i32 {
        Font::Bold.width(&self.key) + font.width(self.meaning) + 3
    }
}

/// Those that the device in use has, and the font of their meanings.
fn laid_out(ctx: &Context) -> (Vec<Hint>, Font) {
    let meanings = [
        (PLAY, tr!("Play")),
        (TODAY, tr!("Today")),
        (keys::KEYS, tr!("Keys")),
        (keys::MENU, tr!("Menu")),
        (keys::FULLSCREEN, tr!("Full screen")),
    ];
    let mut hints = Vec::from_iter(meanings.into_iter().filter_map(|(action, meaning)| {
        Some(Hint { action, key: ctx.label_at_hand(action)?, meaning, area: AREA })
    }));
    let spare = |font| AREA.width - hints.iter().map(|hint| hint.width(font)).sum::<i32>();
    let gaps = (hints.len() as i32 - 1).max(1);
    let font = if spare(Font::Small) >= gaps * LEAST_GAP { Font::Small } else { Font::Tiny };
    let gap = (spare(font) / gaps).clamp(LEAST_GAP, USUAL_GAP);
    let mut x = (spare(font) - gap * (hints.len() as i32 - 1)) / 2;
    for hint in &mut hints {
        hint.area = Rect { x, width: hint.width(font), ..AREA };
        x = hint.area.right() + gap;
    }
    (hints, font)
}

pub(super) fn action_at(at: Point, ctx: &Context) -> Option<Action> {
    laid_out(ctx).0.iter().find(|hint| hint.area.contains(at)).map(|hint| hint.action)
}

pub(super) fn draw(frame: &mut Frame, ctx: &Context) {
    let (hints, font) = laid_out(ctx);
    for Hint { key, meaning, area, .. } in hints {
        let line = area.centred(area.width, Font::Small.height());
        frame.text(&key, line.corner(), Font::Bold, Colour::LIGHT_CYAN);
        let end = Point::new(line.right(), line.bottom() - font.height());
        frame.text_right(meaning, end, font, Colour::LIGHT_GREY);
    }
}
