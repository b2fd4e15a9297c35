//! Where a form's controls go.

use super::control::{Control, ROW_HEIGHT};
use super::fit::Fit;
use super::{Form, owned};
use crate::geometry::{Point, Rect};
use crate::ui::list::List;
use crate::ui::{BAR, Theme};
use crate::video::SCREEN;

const MARGIN: i32 = 7;
const TOP: i32 = Theme::TITLE_HEIGHT + 4;
const WIDEST: i32 = SCREEN.width - 2 * MARGIN;
const ROW_GAP: i32 = 2;
/// Between two rows of buttons at the foot, with room for the default one's ring.
const FOOT_GAP: i32 = 4;
const CAPTION_GAP: i32 = 4;
/// A pop-up may be wider only where nothing follows it.
const WIDEST_POPUP: i32 = 150;
/// A field that is wider than this gives way to its caption.
const AMPLE_FIELD: i32 = 110;

impl<Id> Form<Id> {
    /// Takes the first way that fits the screen, or else the one that comes nearest.
    pub(super) fn lay_out(&mut self) {
        let fits = Fit::in_turn(*self.given_theme, WIDEST);
        let (mut best, mut least_excess) = (fits[0], i32::MAX);
        for fit in fits {
            let (width, height) = self.place_all(fit);
            let excess =
                (width - WIDEST.min(self.wanted_width)).max(0) + (height - SCREEN.height).max(0);
            if excess < least_excess {
                (best, least_excess) = (fit, excess);
            }
            if excess == 0 {
                break;
            }
        }
        let (width, height) = self.place_all(best);
        self.place_window(width.min(WIDEST), height);
    }

    /// Sets all out from (0, 0), and returns the width of the contents and the window's height.
    fn place_all(&mut self, fit: Fit) -> (i32, i32) {
        self.theme = fit.theme;
        let font = fit.theme.body;
        for item in &mut self.items {
            if let Control::Text(lines) = &mut item.control {
                *lines = owned(&font.wrap(&item.label, fit.text_width));
            }
        }
        let (body_width, body_height) = self.place_rows(fit);
        self.complaint_lines = match &*self.complaint {
            "" => Vec::new(),
            text => owned(&font.wrap(text, fit.text_width.max(body_width))),
        };
        let complaint_width = self.complaint_lines.iter().map(|line| font.width(line)).max();
        let title_width = (self.given_theme.heading.width(&self.title) + 16).min(WIDEST);
        let width = body_width.max(complaint_width.unwrap_or(0)).max(title_width);
        let foot_top = body_height + self.complaint_lines.len() as i32 * font.line_height() + 3;
        let (width, bottom) = self.place_foot(width, foot_top, fit);
        (width, TOP + bottom)
    }

    /// Sets the buttons against the right, and returns the width and bottom with them.
    fn place_foot(&mut self, least_width: i32, top: i32, fit: Fit) -> (i32, i32) {
        let foot = (0..self.items.len()).filter(|&index| self.items[index].is_at_foot());
        let rows = self.rows_of(foot, |_| true, fit);
        let width = rows.iter().map(|row| self.row_width(row, fit)).fold(least_width, i32::max);
        let mut bottom = top;
        for (y, row) in (top..).step_by((ROW_HEIGHT + FOOT_GAP) as usize).zip(rows) {
            let mut x = width - self.row_width(&row, fit);
            for index in row {
                let item = &mut self.items[index];
                item.body = Rect::new(x, y, item.size(&fit.theme).0, ROW_HEIGHT);
                item.area = item.body;
                x = item.body.right() + fit.gap;
            }
            bottom = y + ROW_HEIGHT + MARGIN - 1;
        }
        (width, bottom)
    }

    fn rows_of(
        &self,
        items: impl Iterator<Item = usize>,
        is_beside: impl Fn(usize) -> bool,
        fit: Fit,
    ) -> Vec<Vec<usize>> {
        let has_room = |row: &[usize], index| {
            !fit.breaks_rows || self.row_width(&[row, &[index]].concat(), fit) <= WIDEST
        };
        let mut rows: Vec<Vec<usize>> = Vec::new();
        for index in items {
            match rows.last_mut() {
                Some(row) if is_beside(index) && has_room(row, index) => row.push(index),
                _ => rows.push(vec![index]),
            }
        }
        rows
    }

    /// The width of a row that keeps to itself.
    fn row_width(&self, row: &[usize], fit: Fit) -> i32 {
        let width = |&index: &usize| {
            let item = &self.items[index];
            let caption = match item.caption() {
                "" => 0,
                caption => fit.theme.body.width(caption) + CAPTION_GAP,
            };
            caption + item.size(&fit.theme).0 + fit.gap
        };
        row.iter().map(width).sum::<i32>() - fit.gap
    }

    fn place_window(&mut self, width: i32, height: i32) {
        let shift = self.middle - SCREEN.centre();
        let window = SCREEN.centred(width + 2 * MARGIN, height).offset(shift.x, shift.y);
        let below_bar = Rect { y: BAR.bottom(), height: SCREEN.height - BAR.bottom(), ..SCREEN };
        self.window = window.kept_within(below_bar).kept_within(SCREEN);
        for item in &mut self.items {
            let (dx, dy) = (self.window.x + MARGIN, self.window.y + TOP);
            (item.area, item.body) = (item.area.offset(dx, dy), item.body.offset(dx, dy));
        }
    }

    /// Sets the controls out as a table from (0, 0), and returns its width and height.
    fn place_rows(&mut self, fit: Fit) -> (i32, i32) {
        let body = (0..self.items.len()).filter(|&index| !self.items[index].is_at_foot());
        let rows = self.rows_of(body, |index| self.items[index].beside, fit);
        // A row that starts with a button keeps to itself, so that its buttons stand together.
        let is_apart = |row: &&[usize]| !fit.is_aligned || self.items[row[0]].role().is_some();
        let (apart, table): (Vec<&[usize]>, Vec<_>) =
            rows.iter().map(|row| &row[..]).partition(is_apart);
        self.place_columns(&table, fit.gap);
        apart.into_iter().for_each(|row| self.place_columns(&[row], fit.gap));
        let (mut width, mut y) = (0, 0);
        for row in rows {
            let height = row.iter().map(|&index| self.items[index].area.height).max().unwrap_or(0);
            for index in row {
                let item = &mut self.items[index];
                let drop = if height <= ROW_HEIGHT { (height - item.area.height) / 2 } else { 0 };
                (item.area.y, item.body.y) = (y + drop, y + drop);
                width = width.max(item.area.right());
            }
            y += height + ROW_GAP;
        }
        (width, y)
    }

    fn place_columns(&mut self, rows: &[&[usize]], gap: i32) {
        let mut x = 0;
        for column in 0..rows.iter().map(|row| row.len()).max().unwrap_or(0) {
            let cells: Vec<usize> =
                rows.iter().filter_map(|row| row.get(column).copied()).collect();
            let is_last = |index| rows.iter().any(|row| row.last() == Some(&index));
            self.place_column(&cells, x, is_last);
            let followed = rows.iter().filter(|row| row.len() > column + 1);
            let ends = followed.map(|row| self.items[row[column]].area.right() + gap);
            x = ends.max().unwrap_or(x);
        }
    }

    /// Lines up the captions of a column, and so the controls after them. Its pop-ups are as wide as each other.
    fn place_column(&mut self, cells: &[usize], x: i32, ends_row: impl Fn(usize) -> bool) {
        let theme = self.theme;
        let captions = cells.iter().map(|&index| theme.body.width(self.items[index].caption()));
        let caption_width = captions.max().unwrap_or(0) + CAPTION_GAP;
        let popups = || cells.iter().copied().filter(|&index| self.items[index].is_popup());
        let popup_room = if popups().all(&ends_row) { WIDEST - x - caption_width } else { 0 };
        let popup_width = popups().map(|index| self.items[index].size(&theme).0).max().unwrap_or(0);
        for &index in cells {
            let item = &mut self.items[index];
            let (width, height) = item.size(&theme);
            let indent = if item.caption().is_empty() { 0 } else { caption_width };
            let room = WIDEST - x - indent;
            let width = match &item.control {
                Control::Popup { .. } => popup_width.min(popup_room.max(WIDEST_POPUP)),
                Control::Field { .. } if ends_row(index) => width.min(room.max(AMPLE_FIELD)),
                Control::List { list, .. } if ends_row(index) && !list.has_names => {
                    width.max(list.width(theme.body).min(room))
                }
                _ => width,
            };
            item.body = Rect::new(x + indent, 0, width, height);
            item.area = Rect::new(x, 0, indent + width, height);
        }
    }

    pub(super) fn complaint_corner(&self) -> Point {
        let rows = self.items.iter().filter(|item| !item.is_at_foot());
        let bottom = rows
            .map(|item| item.area.bottom())
            .max()
            .unwrap_or(self.window.y + Theme::TITLE_HEIGHT);
        Point::new(self.window.x + MARGIN, bottom + ROW_GAP + 1)
    }

    /// The open list of a pop-up: under it, or as near as the screen allows.
    pub(super) fn dropped_area(&self, list: &List) -> Rect {
        let popup = self.focus.map(|focus| &self.items[focus]).filter(|item| item.is_popup());
        let body = popup.map(|item| item.body).unwrap_or_default();
        Rect::new(body.x, body.bottom() - 1, body.width, list.height()).kept_within(SCREEN.inset(1))
    }
}
