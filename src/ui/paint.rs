//! How each theme draws the parts that widgets are made of.

use super::Theme;
use super::theme::Look;
use crate::geometry::{Direction, Point, Rect};
use crate::video::{Colour, Frame};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Press {
    Idle,
    Hovered,
    Down,
    Disabled,
}

impl Theme {
    /// From a window's top edge to its contents.
    pub(crate) const TITLE_HEIGHT: i32 = 14;

    /// Draws a window above all that is there, with its title bar.
    pub(crate) fn window(&self, frame: &mut Frame, area: Rect, title: &str) {
        self.panel(frame, area);
        let bar = Rect::new(area.x + 2, area.y + 2, area.width - 4, Self::TITLE_HEIGHT - 3);
        let (font, title) = self.heading.squeezed(title, bar.width - 12);
        let plate = bar.centred(font.width(&title) + 9, bar.height);
        match self.look {
            Look::Mac => {
                (1..9).step_by(2).for_each(|y| {
                    frame.fill(Rect::new(bar.x, bar.y + y, bar.width, 1), self.shadow)
                });
                frame.fill(plate, self.face);
                frame.fill(Rect::new(area.x, bar.bottom() - 1, area.width, 1), self.ink);
                frame.text_centred(&title, plate.offset(0, -1), font, self.ink);
            }
            Look::Dos => {
                frame.fill(plate.offset(0, -2), self.face);
                frame.text_centred(&title, plate.offset(0, -3), font, self.alert);
            }
            Look::Console => {
                frame.fill(bar.inset(-1), self.accent);
                frame.text_centred(&title, bar, font, self.on_accent);
            }
            Look::Os2 | Look::Amiga => {
                frame.fill(bar, self.accent);
                frame.fill(
                    Rect::new(bar.x, bar.bottom(), bar.width, 1),
                    if self.look == Look::Os2 { self.light } else { self.ink },
                );
                frame.text(&title, bar.corner().offset(4, 2), font, self.on_accent);
            }
        }
    }

    /// Draws a window without a title, above all that is there.
    pub(crate) fn panel(&self, frame: &mut Frame, area: Rect) {
        frame.begin_layer();
        match self.look {
            Look::Dos => frame.fill(area.inset(-3), self.face),
            Look::Console => frame.fill(area.inset(-1), self.shadow),
            Look::Mac | Look::Os2 | Look::Amiga => frame.fill(area.offset(1, 1), self.ink),
        }
        frame.fill(area, self.face);
        match self.look {
            Look::Dos => {
                [0, 2].into_iter().for_each(|inset| frame.outline(area.inset(inset), self.light))
            }
            Look::Console => frame.outline(area, self.accent),
            Look::Mac => frame.outline(area, self.ink),
            Look::Os2 | Look::Amiga => {
                frame.outline(area, self.ink);
                frame.bevel(
                    area.inset(1),
                    self.light,
                    if self.look == Look::Os2 { self.shadow } else { self.face },
                );
            }
        }
    }

    pub(crate) fn button(&self, frame: &mut Frame, area: Rect, label: &str, press: Press) {
        let ink = self.button_face(frame, area, press);
        frame.text_fitted_in(label, area.inset(1), self.heading, ink);
        if press == Press::Disabled {
            self.grey_out(frame, area.inset(1), self.face);
        }
        frame.targets.offer_if(press != Press::Disabled, label, area);
    }

    /// Keeps dim words from standing out in four colours, where theirs would be a bright one.
    pub(super) fn grey_out(&self, frame: &mut Frame, area: Rect, ground: Colour) {
        frame.make_faint(area, self.dim, [self.ink, ground]);
    }

    /// Draws an empty button, and returns the colour for its label.
    pub(crate) fn button_face(&self, frame: &mut Frame, area: Rect, press: Press) -> Colour {
        let (ground, ink) = match (press, self.look) {
            (Press::Down, _) => (self.accent, self.on_accent),
            (Press::Disabled, _) => (self.face, self.dim),
            (Press::Hovered, Look::Mac) => (Colour::LIGHT_GREY, self.ink),
            (Press::Hovered, Look::Dos) => (self.face, self.link),
            (Press::Hovered, _) => (self.paper, self.ink),
            (Press::Idle, _) => (self.face, self.ink),
        };
        match self.look {
            Look::Os2 | Look::Amiga => {
                frame.fill(area, ground);
                let (lit, shaded) = if press == Press::Down {
                    (self.shadow, self.light)
                } else {
                    (self.light, self.shadow)
                };
                frame.bevel(area, lit, shaded);
            }
            Look::Mac | Look::Dos | Look::Console => {
                let cut = if self.look == Look::Mac { 2 } else { 1 };
                frame.fill_rounded(area, cut, self.edge());
                frame.fill_rounded(area.inset(1), cut - 1, ground);
            }
        }
        ink
    }

    /// The ring round the button that Enter presses. It goes under the button.
    pub(super) fn default_ring(&self, frame: &mut Frame, button: Rect) {
        if self.look == Look::Mac {
            frame.fill_rounded(button.inset(-3), 3, self.ink);
            frame.fill_rounded(button.inset(-1), 2, self.face);
        } else {
            frame.fill_rounded(button.inset(-1), 1, self.ink);
        }
    }

    /// The sunken ground of a field, list or page.
    pub(crate) fn well(&self, frame: &mut Frame, area: Rect) {
        frame.fill(area, self.paper);
        match self.look {
            Look::Os2 | Look::Amiga => frame.bevel(area, self.ink, self.shadow),
            Look::Mac | Look::Dos | Look::Console => frame.outline(area, self.edge()),
        }
    }

    pub(super) fn edge(&self) -> Colour {
        if self.is_dark() { self.light } else { self.ink }
    }

    pub(super) fn is_dark(&self) -> bool {
        matches!(self.look, Look::Dos | Look::Console)
    }

    pub(super) fn check_box(&self, frame: &mut Frame, area: Rect, checked: bool) {
        self.well(frame, area);
        let Rect { x, y, width, height } = area;
        if checked && self.look == Look::Mac {
            frame.line(Point::new(x, y), Point::new(x + width - 1, y + height - 1), self.ink);
            frame.line(Point::new(x + width - 1, y), Point::new(x, y + height - 1), self.ink);
        } else if checked {
            tick_mark(frame, area.corner().offset(2, 2), self.ink);
        }
    }

    pub(super) fn radio_button(&self, frame: &mut Frame, area: Rect, chosen: bool) {
        frame.disc(area, self.paper);
        frame.ring(area, self.edge());
        if chosen {
            frame.fill_rounded(area.inset(2), 1, self.accent);
        }
    }

    /// The dotted line round whatever has the keyboard.
    pub(crate) fn focus_ring(&self, frame: &mut Frame, area: Rect) {
        let Rect { x, y, width, height } = area;
        let sides = [
            (x, y, width, 1),
            (x, y + height - 1, width, 1),
            (x, y, 1, height),
            (x + width - 1, y, 1, height),
        ];
        for (x, y, width, height) in sides {
            frame.stipple(Rect::new(x, y, width, height), self.link);
        }
    }
}

/// A tick, five pixels square.
pub(super) fn tick_mark(frame: &mut Frame, corner: Point, colour: Colour) {
    for (x, y) in [2, 3, 2, 1, 0].into_iter().enumerate() {
        frame.fill(Rect::at(corner.offset(x as i32, y), 1, 2), colour);
    }
}

/// A small solid triangle.
pub(super) fn arrowhead(frame: &mut Frame, centre: Point, direction: Direction, colour: Colour) {
    let (ahead, aside) = (direction.step(), direction.clockwise().step());
    for row in 0..3 {
        let middle = centre + ahead * (1 - row);
        frame.line(middle - aside * row, middle + aside * row, colour);
    }
}
