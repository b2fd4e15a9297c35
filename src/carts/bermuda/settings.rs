//! The settings.

use strum::{VariantArray, VariantNames};

use super::sea::Shape;
use crate::cartridge::{AnySetting, Scope, Setting};
use crate::geometry::Point;

/// Which lines are drawn between the fields. Scans follow all eight regardless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Lines {
    Diagonal,
    Straight,
    All,
}

impl Lines {
    pub(super) fn shows(self, heading: Point) -> bool {
        let diagonal = heading.x != 0 && heading.y != 0;
        self == Self::All || diagonal == (self == Self::Diagonal)
    }
}

pub(super) const LINES: Setting<Lines> = Setting::choice("bermuda.lines", Lines::All);
pub(super) const SOUND: Setting<bool> = Setting::flag("bermuda.sound", true);
pub(super) const SHAPE: Setting<Shape> =
    Setting::choice("bermuda.shape", Shape::Rectangle).scoped(Scope::Deal);
pub(super) const LAYOUT: Setting<String> = Setting::text("bermuda.layout").scoped(Scope::OneRun);

pub(super) const ALL: &[&dyn AnySetting] = &[&LINES, &SOUND, &SHAPE, &LAYOUT];
