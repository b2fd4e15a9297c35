//! The things on a frame that can be pressed, noted as they are drawn, for fingers to find.

use crate::geometry::{Point, Rect};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Use {
    /// A click chooses it, and it has this name.
    Choice(String),
    /// It is not offered by name, and keeps a finger from being drawn to its neighbours.
    Plain,
    /// A finger scrolls it.
    Scroll,
    /// It follows a button that is held.
    Drag,
}

/// Those of the frontmost window. Where two overlap, the later is on top.
#[derive(Default)]
pub(crate) struct Targets {
    areas: Vec<(Rect, Use)>,
}

impl Targets {
    pub(crate) fn clear(&mut self) {
        self.areas.clear();
    }

    pub(crate) fn add(&mut self, area: Rect, what: Use) {
        if !area.is_empty() {
            self.areas.push((area, what));
        }
    }

    pub(crate) fn offer(&mut self, label: &str, area: Rect) {
        self.offer_if(true, label, area);
    }

    pub(crate) fn offer_if(&mut self, is_enabled: bool, label: &str, area: Rect) {
        let is_offered = is_enabled && !label.trim().is_empty();
        self.add(area, if is_offered { Use::Choice(label.trim().to_owned()) } else { Use::Plain });
    }

    pub(crate) fn choices(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.areas.iter().filter_map(|(area, what)| match what {
            Use::Choice(label) => Some((label.as_str(), *area)),
            _ => None,
        })
    }

    pub(crate) fn is_at(&self, at: Point, wanted: &Use) -> bool {
        self.areas.iter().any(|(area, what)| what == wanted && area.contains(at))
    }

    /// What a tap would press: the thing at `at`, or else the nearest within `reach`.
    pub(crate) fn nearest(&self, at: Point, reach: i32) -> Option<Rect> {
        let distance = |area: &Rect| {
            let across = (area.x - at.x).max(at.x + 1 - area.right());
            across.max(area.y - at.y).max(at.y + 1 - area.bottom()).max(0)
        };
        let pressable =
            self.areas.iter().filter(|(_, what)| matches!(what, Use::Choice(_) | Use::Plain));
        let near = pressable.map(|&(area, _)| area).filter(|area| distance(area) <= reach);
        near.rev().min_by_key(distance)
    }
}
