//! What a cartridge's present screen is to a finger.

use super::Action;
use crate::geometry::{Grid, Rect};

pub struct Surface {
    pub(crate) kind: SurfaceKind,
    /// What has a key and nothing to tap, for the host to offer beside the picture.
    pub(crate) keys: Vec<Action>,
}

/// Actions are for up, right, down and left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SurfaceKind {
    /// Nothing but what has been drawn to be tapped.
    Plain,
    /// A board within an area. A finger picks a cell, and clicks as it lifts.
    Cells(Grid, Rect),
    /// Likewise, but a finger that slides holds its button down.
    Paint(Grid, Rect),
    /// Swipes steer.
    Maze([Action; 4]),
    /// A swipe slides a brick, or the row of them that leads to the gap.
    Bricks { grid: Grid, gap: Rect, slides: [Action; 4] },
    /// Nothing is known of the game: a finger is the mouse, and a pad is needed for the rest.
    Unknown,
}

impl Surface {
    pub(crate) fn of(kind: SurfaceKind) -> Self {
        Self { kind, keys: Vec::new() }
    }

    pub(crate) fn with_keys(self, keys: &[Action]) -> Self {
        Self { keys: keys.to_vec(), ..self }
    }
}
