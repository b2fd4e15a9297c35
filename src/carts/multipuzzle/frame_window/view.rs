//! The Frame window's preview, and the overview beside it.

use super::{FrameWindow, Id, OVERVIEW, PREVIEW, SHARE, SIDE_WIDTH, STILL_TICKS};
use crate::cartridge::Context;
use crate::carts::multipuzzle::rules::Size;
use crate::carts::multipuzzle::{THEME, pictures};
use crate::geometry::{Point, Rect};
use crate::input::Use;
use crate::language::{Phrase, phrase, tr};
use crate::ui::Image;
use crate::video::{Font, Frame, Rgb};

const PAD_ADVICE: Phrase =
    phrase!("narrow column" => "The pad moves the picture. L and R zoom, and West turns it.");
const MOUSE_ADVICE: Phrase =
    phrase!("narrow column" => "Drag it, or use the arrows. The wheel, + and - zoom.");
const ADVICE_TOP: i32 = OVERVIEW.height + 18;
/// With this the window fills the height of the screen.
const TALLEST_SIDE: i32 = PREVIEW.height + 18;

/// The side reaches below the preview if its advice needs that.
pub(super) fn side_height() -> i32 {
    let needed = side_height_for(PAD_ADVICE).max(side_height_for(MOUSE_ADVICE));
    needed.clamp(PREVIEW.height + 2, TALLEST_SIDE)
}

fn side_height_for(advice: Phrase) -> i32 {
    ADVICE_TOP + THEME.body.wrap(advice.text(), SIDE_WIDTH).len() as i32 * THEME.body.line_height()
}

impl FrameWindow {
    pub(super) fn table(&self) -> Rect {
        self.form.area(Id::Preview).inset(1)
    }

    pub(super) fn overview_area(&self) -> Rect {
        let room = Rect::at(
            self.form.area(Id::Side).corner().offset(1, 1),
            OVERVIEW.width,
            OVERVIEW.height,
        );
        self.overview.as_ref().map_or(room, |overview| place_of(overview, room))
    }

    /// Brings the preview and the overview up to date.
    pub(super) fn paint(&mut self, ctx: &Context) {
        let (crop, fixed) = (self.crop, pictures::fixed_colours(ctx).map(<[Rgb]>::to_vec));
        let before = self.shown.replace((crop, fixed.clone()));
        let has_changed = before != self.shown;
        self.still_ticks = if has_changed { 0 } else { self.still_ticks.saturating_add(1) };
        let wants_colours = fixed.is_none() && self.still_ticks == STILL_TICKS;
        if !has_changed && !wants_colours {
            return;
        }
        let colours = fixed.as_ref().or(self.own_colours.as_ref().filter(|_| !wants_colours));
        let preview =
            self.draft.preview(crop, SHARE).map(|photo| photo.indexed(colours.map(Vec::as_slice)));
        self.preview = preview.as_ref().map(Image::new);
        self.own_colours = preview.map(|preview| preview.colours).filter(|_| fixed.is_none());
        if before.is_none_or(|(old, colours)| !old.is_turned_like(crop) || colours != fixed) {
            let overview = self.draft.overview(crop, OVERVIEW);
            self.overview = overview.map(|photo| Image::new(&photo.indexed(fixed.as_deref())));
        }
    }

    pub(super) fn draw_preview(&self, frame: &mut Frame) {
        let table = self.table();
        frame.bevel(table.inset(-1), THEME.shadow, THEME.light);
        frame.stipple(table, THEME.dim);
        frame.targets.add(table, Use::Drag);
        let Some(preview) = &self.preview else { return };
        let area = place_of(preview, table);
        preview.draw(frame, area);
        let mut cut = |line: Rect| {
            frame.fill(line, THEME.shadow);
            frame.stipple(line, THEME.light);
        };
        let Size { rows, columns } = self.size;
        let left = |column| area.x + area.width * column / columns;
        let top = |row| area.y + area.height * row / rows;
        (1..columns).for_each(|column| cut(Rect { x: left(column), width: 1, ..area }));
        (1..rows).for_each(|row| cut(Rect { y: top(row), height: 1, ..area }));
        let corner = Point::new(left(columns - 1) + 1, top(rows - 1) + 1);
        let gap = Rect::at(corner, area.right() - corner.x, area.bottom() - corner.y);
        frame.stipple(gap, THEME.shadow);
    }

    pub(super) fn draw_side(&self, frame: &mut Frame, ctx: &Context) {
        let (side, area) = (self.form.area(Id::Side), self.overview_area());
        frame.bevel(area.inset(-1), THEME.shadow, THEME.light);
        if let Some(overview) = &self.overview {
            overview.draw(frame, area);
        }
        frame.targets.add(area, Use::Drag);
        let outline = self.draft.outline(self.crop, area);
        frame.outline(outline.inset(-1), THEME.shadow);
        frame.outline(outline, THEME.light);

        let line = Rect { y: side.y + OVERVIEW.height + 4, height: 10, ..side };
        let zoom = tr!("Zoom {percent}%", percent = self.draft.zoom_percent(self.crop));
        frame.text_fitted_in(&zoom, line, THEME.heading, THEME.ink);
        let advice = if ctx.uses_pad() { PAD_ADVICE } else { MOUSE_ADVICE };
        let font = if side_height_for(advice) <= side.height { THEME.body } else { Font::Tiny };
        frame.text_wrapped(advice.text(), side.offset(0, ADVICE_TOP), font, THEME.link);
    }
}

fn place_of(image: &Image, room: Rect) -> Rect {
    let bounds = image.sheet.bounds();
    room.centred(bounds.width, bounds.height)
}
