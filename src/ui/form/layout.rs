//! Where a form's controls go.

use super::Form;
use super::control::ROW_HEIGHT;
use crate::geometry::{Point, Rect};
use crate::ui::list::List;
use crate::ui::{BAR, Theme};
use crate::video::SCREEN;

const MARGIN: i32 = 7;
const ROW_GAP: i32 = 2;
const COLUMN_GAP: i32 = 7;
const CAPTION_GAP: i32 = 4;

impl<Id> Form<Id> {
    pub(super) fn lay_out(&mut self) {
        let (body_width, body_height) = self.place_rows();
        let complaint_width =
            self.complaint.iter().map(|line| self.theme.body.width(line)).max().unwrap_or(0);
        let foot: Vec<usize> =
            (0..self.items.len()).filter(|&index| self.items[index].is_at_foot()).collect();
        let foot_width: i32 =
            foot.iter().map(|&index| self.items[index].size(self.theme).0 + COLUMN_GAP).sum();
        let title_width = self.theme.heading.width(&self.title) + 16;
        let width = body_width.max(complaint_width).max(foot_width - COLUMN_GAP).max(title_width);
        let width = width.min(SCREEN.width - 2 * MARGIN);

        let foot_top =
            body_height + self.complaint.len() as i32 * self.theme.body.line_height() + 3;
        let mut x = width + COLUMN_GAP - foot_width;
        for &index in &foot {
            let item = &mut self.items[index];
            item.body = Rect::new(x, foot_top, item.size(self.theme).0, ROW_HEIGHT);
            item.area = item.body;
            x = item.body.right() + COLUMN_GAP;
        }

        let top = Theme::TITLE_HEIGHT + 4;
        let height = top + foot_top + if foot.is_empty() { 0 } else { ROW_HEIGHT + MARGIN - 1 };
        let shift = self.middle - SCREEN.centre();
        let window = SCREEN.centred(width + 2 * MARGIN, height).offset(shift.x, shift.y);
        let below_bar = Rect { y: BAR.bottom(), height: SCREEN.height - BAR.bottom(), ..SCREEN };
        self.window = window.kept_within(below_bar).kept_within(SCREEN);
        for item in &mut self.items {
            let (dx, dy) = (self.window.x + MARGIN, self.window.y + top);
            (item.area, item.body) = (item.area.offset(dx, dy), item.body.offset(dx, dy));
        }
    }

    /// Sets the controls out as a table from (0, 0), and returns its width and height.
    fn place_rows(&mut self) -> (i32, i32) {
        let mut rows: Vec<Vec<usize>> = Vec::new();
        for (index, item) in self.items.iter().enumerate().filter(|(_, item)| !item.is_at_foot()) {
            match rows.last_mut() {
                Some(row) if item.beside => row.push(index),
                _ => rows.push(vec![index]),
            }
        }
        // A row that starts with a button keeps to itself, so that its buttons stand together.
        let (buttons, table): (Vec<&[usize]>, Vec<_>) =
            rows.iter().map(|row| &row[..]).partition(|row| self.items[row[0]].role().is_some());
        self.place_columns(&table);
        buttons.into_iter().for_each(|row| self.place_columns(&[row]));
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

    fn place_columns(&mut self, rows: &[&[usize]]) {
        let mut x = 0;
        for column in 0..rows.iter().map(|row| row.len()).max().unwrap_or(0) {
            let cells: Vec<usize> =
                rows.iter().filter_map(|row| row.get(column).copied()).collect();
            self.place_column(&cells, x);
            let followed = rows.iter().filter(|row| row.len() > column + 1);
            let ends = followed.map(|row| self.items[row[column]].area.right() + COLUMN_GAP);
            x = ends.max().unwrap_or(x);
        }
    }

    /// Lines up the captions of a column, and so the controls after them. Its pop-ups are as wide as each other.
    fn place_column(&mut self, cells: &[usize], x: i32) {
        let captions =
            cells.iter().map(|&index| self.theme.body.width(self.items[index].caption()));
        let caption_width = captions.max().unwrap_or(0) + CAPTION_GAP;
        let popups = cells.iter().map(|&index| &self.items[index]).filter(|item| item.is_popup());
        let popup_width = popups.map(|item| item.size(self.theme).0).max().unwrap_or(0);
        for &index in cells {
            let item = &mut self.items[index];
            let (width, height) = item.size(self.theme);
            let width = if item.is_popup() { popup_width } else { width };
            let indent = if item.caption().is_empty() { 0 } else { caption_width };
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
