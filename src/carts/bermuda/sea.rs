//! The two boards, and the eight lines that lead from each of their fields.

use std::iter::successors;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use crate::geometry::{Point, Rect};
use crate::language::tr;

/// One step along each line of a scan, clockwise from north.
pub(super) const HEADINGS: [Point; 8] = [
    Point::new(0, -1),
    Point::new(1, -1),
    Point::new(1, 0),
    Point::new(1, 1),
    Point::new(0, 1),
    Point::new(-1, 1),
    Point::new(-1, 0),
    Point::new(-1, -1),
];

/// The outline of the board. Both are convex, so a line that leaves one never comes back.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Shape {
    Rectangle,
    /// Rows of 1, 3, 5 and so on up to 19 fields.
    Triangle,
}

impl Shape {
    pub(super) const ALL: [Self; 2] = [Self::Rectangle, Self::Triangle];

    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Rectangle => tr!("Rectangle"),
            Self::Triangle => tr!("Triangle"),
        }
    }

    /// The smallest rectangle of cells around the board.
    pub(super) const fn bounds(self) -> Rect {
        match self {
            Self::Rectangle => Rect::new(0, 0, 20, 9),
            Self::Triangle => Rect::new(0, 0, 19, 10),
        }
    }

    pub(super) fn contains(self, field: Point) -> bool {
        let bounds = self.bounds();
        bounds.contains(field)
            && (self == Self::Rectangle || (field.x - bounds.centre().x).abs() <= field.y)
    }

    /// Every field, row by row.
    pub(super) fn fields(self) -> impl Iterator<Item = Point> {
        self.bounds().points().filter(move |&field| self.contains(field))
    }

    /// The fields from the one next to `origin` out to the edge.
    pub(super) fn beam(self, origin: Point, heading: Point) -> impl Iterator<Item = Point> {
        successors(Some(origin + heading), move |&field| Some(field + heading))
            .take_while(move |&field| self.contains(field))
    }

    /// The fields that a drag covers: it snaps to the nearest heading, and stops at the edge.
    pub(super) fn snapped_line(self, from: Point, to: Point) -> Vec<Point> {
        let offset = to - from;
        let (across, down) = (offset.x.abs(), offset.y.abs());
        // Under 22.5 degrees from an axis, whose tangent is one less than the root of 2.
        let hugs = |long: i32, short: i32| (long + short).pow(2) < 2 * long.pow(2);
        let (heading, steps) = if hugs(across, down) {
            (Point::new(offset.x.signum(), 0), across)
        } else if hugs(down, across) {
            (Point::new(0, offset.y.signum()), down)
        } else {
            (Point::new(offset.x.signum(), offset.y.signum()), (across + down + 1) / 2)
        };
        [from].into_iter().chain(self.beam(from, heading).take(steps as usize)).collect()
    }
}

/// Which of the [`HEADINGS`] leads from `origin` to `target`, if any does.
pub(super) fn heading_between(origin: Point, target: Point) -> Option<usize> {
    let Point { x, y } = target - origin;
    let in_line = x == 0 || y == 0 || x.abs() == y.abs();
    let step = Point::new(x.signum(), y.signum());
    in_line.then(|| HEADINGS.iter().position(|&heading| heading == step)).flatten()
}

/// The headings from `origin` on which one of the `ships` lies.
pub(super) fn count(origin: Point, ships: &[Point]) -> u8 {
    let headings = ships.iter().filter_map(|&ship| heading_between(origin, ship));
    headings.fold(0_u8, |lit, heading| lit | 1 << heading).count_ones() as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line_end(shape: Shape, from: [i32; 2], to: [i32; 2]) -> [i32; 2] {
        shape.snapped_line(from.into(), to.into()).pop().unwrap().into()
    }

    #[test]
    fn the_rectangle_has_180_fields_and_the_triangle_100() {
        assert_eq!(Shape::ALL.map(|shape| shape.fields().count()), [180, 100]);
    }

    #[test]
    fn a_drag_snaps_to_the_heading_at_the_smallest_angle() {
        let from = Point::new(9, 4);
        for to in Shape::Rectangle.fields().filter(|&to| to != from) {
            let offset = to - from;
            let closeness = |heading: &Point| {
                f64::from(heading.x * offset.x + heading.y * offset.y)
                    / f64::from(heading.x).hypot(f64::from(heading.y))
            };
            let nearest = HEADINGS.into_iter().max_by(|a, b| closeness(a).total_cmp(&closeness(b)));
            let line = Shape::Rectangle.snapped_line(from, to);
            assert_eq!(Some(line[1] - line[0]), nearest, "to {to:?}");
        }
    }

    #[test]
    fn a_snapped_line_ends_abreast_of_the_pointer_or_at_the_edge() {
        assert_eq!(line_end(Shape::Rectangle, [2, 2], [2, 2]), [2, 2]);
        assert_eq!(line_end(Shape::Rectangle, [2, 2], [9, 3]), [9, 2]);
        assert_eq!(line_end(Shape::Rectangle, [2, 2], [7, 5]), [6, 6]);
        assert_eq!(line_end(Shape::Rectangle, [2, 5], [8, 8]), [5, 8]);
        assert_eq!(line_end(Shape::Triangle, [9, 4], [14, 5]), [13, 4]);
    }
}
