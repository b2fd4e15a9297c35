//! Drawing a form.

use super::Form;
use super::control::{Control, Item, MARK_WIDTH, OPTION_HEIGHT, Role, STEPPER_WIDTH, number_field};
use crate::cartridge::Context;
use crate::geometry::{Direction, Point, Rect};
use crate::ui::Press;
use crate::ui::paint::arrowhead;
use crate::video::{Colour, Frame, Typing};

impl<Id> Form<Id> {
    /// Draws the form, with `extra` over its controls but under an open pop-up.
    pub(crate) fn draw_with(
        &self,
        frame: &mut Frame,
        ctx: &Context,
        extra: impl FnOnce(&mut Frame),
    ) {
        self.given_theme.window(frame, self.window, &self.title);
        // Nothing lights up under an open pop-up.
        let beneath = if self.dropped.is_some() { Point::new(-1, -1) } else { ctx.pointer() };
        for index in 0..self.items.len() {
            self.paint_item(frame, index, beneath, self.focus_shown || ctx.uses_pad());
        }
        self.paint_lines(frame, &self.complaint_lines, self.complaint_corner(), self.theme.alert);
        extra(frame);
        if let Some(list) = &self.dropped {
            let area = self.dropped_area(list);
            frame.begin_layer();
            frame.fill(area.offset(1, 1), self.theme.shadow);
            list.draw(frame, &self.theme, area, beneath);
        }
    }

    fn paint_lines(&self, frame: &mut Frame, lines: &[String], corner: Point, ink: Colour) {
        for (row, line) in (0..).zip(lines) {
            frame.text(
                line,
                corner.offset(0, row * self.theme.body.line_height()),
                self.theme.body,
                ink,
            );
        }
    }

    fn paint_item(&self, frame: &mut Frame, index: usize, pointer: Point, shows_focus: bool) {
        let (theme, item) = (&self.theme, &self.items[index]);
        let (body, focused) = (item.body, self.focus == Some(index));
        let typing = focused.then_some(Typing::Field);
        let press = match (item.enabled, item.area.contains(pointer)) {
            (false, _) => Press::Disabled,
            (true, true) if self.held == Some(index) => Press::Down,
            (true, true) => Press::Hovered,
            (true, false) => Press::Idle,
        };
        frame.text(
            item.caption(),
            item.area.corner().offset(0, 3),
            theme.body,
            self.ink(item, false),
        );
        match &item.control {
            Control::Text(lines) => {
                self.paint_lines(frame, lines, body.corner().offset(0, 1), theme.ink)
            }
            Control::Button(role) => {
                if *role == Role::Default {
                    theme.default_ring(frame, body);
                }
                theme.button(frame, body, &item.label, press);
            }
            Control::Check(checked) => {
                let mark = self.paint_option(frame, item, &item.label, body, pointer);
                theme.check_box(frame, mark, *checked);
            }
            Control::Radio { options, chosen } => {
                for (row, option) in options.iter().enumerate() {
                    let place = Rect {
                        y: body.y + row as i32 * OPTION_HEIGHT,
                        height: OPTION_HEIGHT,
                        ..body
                    };
                    let mark = self.paint_option(frame, item, option, place, pointer);
                    theme.radio_button(frame, mark, row == *chosen);
                }
            }
            Control::Popup { options, chosen } => {
                let ink = theme.button_face(frame, body, press);
                let shown = options.get(*chosen).map_or("", |option| option);
                frame.text_squeezed(
                    shown,
                    body.corner().offset(4, 3),
                    body.width - 16,
                    theme.body,
                    ink,
                );
                let name = if item.label.is_empty() { shown } else { &item.label };
                frame.targets.offer_if(item.enabled, name, body);
                arrowhead(
                    frame,
                    Point::new(body.right() - 7, body.centre().y),
                    Direction::Down,
                    ink,
                );
            }
            Control::Field { field, .. } => field.draw(frame, theme, body, typing),
            Control::Number { field, .. } => {
                field.draw(frame, theme, number_field(body), typing);
                let steppers =
                    Rect { x: body.right() - STEPPER_WIDTH + 2, width: STEPPER_WIDTH - 2, ..body };
                let ink = theme.button_face(
                    frame,
                    steppers,
                    if steppers.contains(pointer) { press } else { Press::Idle },
                );
                let half = Rect { height: steppers.height / 2, ..steppers };
                for (sign, y) in [('-', half.bottom() + 1), ('+', half.y)] {
                    let name = format!("{} {sign}", item.label);
                    frame.targets.offer_if(item.enabled, &name, Rect { y, ..half });
                }
                arrowhead(frame, steppers.centre().offset(0, -2), Direction::Up, ink);
                arrowhead(frame, steppers.centre().offset(0, 2), Direction::Down, ink);
            }
            Control::List { list, .. } => list.draw(frame, theme, body, pointer),
            Control::Canvas { paint, .. } => frame.clipped(body, |frame| paint(self, frame, body)),
        }
        if focused && shows_focus {
            theme.focus_ring(
                frame,
                if item.role().is_some() { body.inset(1) } else { body.inset(-1) },
            );
        }
    }

    /// Writes the label of a check box or radio button, and returns the place for its mark.
    fn paint_option(
        &self,
        frame: &mut Frame,
        item: &Item<Id>,
        label: &str,
        place: Rect,
        pointer: Point,
    ) -> Rect {
        frame.text(
            label,
            place.corner().offset(MARK_WIDTH, 2),
            self.theme.body,
            self.ink(item, place.contains(pointer)),
        );
        if !item.enabled {
            self.theme.grey_out(frame, place, self.theme.face);
        }
        frame.targets.offer_if(item.enabled, label, place);
        Rect::new(place.x, place.y + 1, 9, 9)
    }

    fn ink(&self, item: &Item<Id>, hovered: bool) -> Colour {
        match (item.enabled, hovered) {
            (false, _) => self.theme.dim,
            (true, true) => self.theme.link,
            (true, false) => self.theme.ink,
        }
    }
}
