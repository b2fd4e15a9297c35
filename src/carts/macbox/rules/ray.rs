//! How a ray moves among the stones.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Port, Size, Squares};
use crate::geometry::Point;

/// All that the player learns from a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Hit,
    Reflection,
    Exit(Port),
}

impl Outcome {
    pub(crate) const fn exit(self) -> Option<Port> {
        match self {
            Self::Exit(port) => Some(port),
            Self::Hit | Self::Reflection => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hit => f.write_str("hit"),
            Self::Reflection => f.write_str("reflect"),
            Self::Exit(port) => port.fmt(f),
        }
    }
}

/// A box with stones in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BlackBox {
    pub(crate) size: Size,
    pub(crate) stones: Squares,
}

/// What a ray does on its way.
enum Step {
    /// Its course depends on whether this cell holds a stone.
    Examines(Point),
    Enters(Point),
}

impl BlackBox {
    pub(crate) fn shoot(&self, port: Port) -> Outcome {
        self.follow(port, |_| {})
    }

    /// The cells that a ray passes, from its port to the port or stone where it ends.
    pub(crate) fn path(&self, port: Port) -> Vec<Point> {
        let mut path = vec![port.cell(self.size)];
        self.follow(port, |step| {
            if let Step::Enters(cell) = step {
                path.push(cell);
            }
        });
        path
    }

    /// A ray's outcome, and the cells that decide it. Some of them may be on the border.
    pub(crate) fn examine(&self, port: Port) -> (Outcome, Squares) {
        let mut examined = Squares::default();
        let outcome = self.follow(port, |step| {
            if let Step::Examines(cell) = step {
                examined.insert(cell);
            }
        });
        (outcome, examined)
    }

    /// The "impossible" squares: those that no ray from any port examines.
    pub(crate) fn unseen(&self) -> Squares {
        self.size.ports().fold(self.size.squares(), |unseen, port| unseen - self.examine(port).1)
    }

    /// Whether `stones` in place of these would give the same outcome at every port.
    pub(crate) fn is_twin(&self, stones: Squares) -> bool {
        let other = Self { stones, ..*self };
        stones.len() == self.stones.len()
            && self.size.ports().all(|port| self.shoot(port) == other.shoot(port))
    }

    // Every move can be run backward, so a ray that came from the border cannot end in a loop.
    fn follow(&self, port: Port, mut watch: impl FnMut(Step)) -> Outcome {
        let start = port.cell(self.size);
        let (mut at, mut heading) = (start, port.inward());
        loop {
            let ahead = at + heading.step();
            if !self.size.contains(ahead) {
                watch(Step::Enters(ahead));
                let exit = Port::reached(ahead, heading);
                return if exit == port { Outcome::Reflection } else { Outcome::Exit(exit) };
            }
            watch(Step::Examines(ahead));
            if self.stones.contains(ahead) {
                watch(Step::Enters(ahead));
                return Outcome::Hit;
            }
            let right = heading.clockwise();
            let flanks = [ahead - right.step(), ahead + right.step()];
            let blocked = flanks.map(|cell| {
                watch(Step::Examines(cell));
                self.stones.contains(cell)
            });
            match blocked {
                [false, false] => {
                    at = ahead;
                    watch(Step::Enters(at));
                }
                _ if at == start => return Outcome::Reflection,
                [true, false] => heading = right,
                [false, true] => heading = right.opposite(),
                [true, true] => heading = heading.opposite(),
            }
        }
    }
}
