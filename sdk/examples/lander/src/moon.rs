//! The ground, and the pads on it.

use mode4_cart as m4;

/// Pixels from one corner of the ground to the next.
const STEP: i32 = 8;
const CORNERS: usize = (m4::WIDTH / STEP) as usize + 1;
/// Each pad's width in steps, and what a landing on it is multiplied by.
const PADS: [(usize, u32); 3] = [(6, 1), (4, 2), (3, 4)];

pub struct Pad {
    pub left: i32,
    pub width: i32,
    pub top: i32,
    pub factor: u32,
}

pub struct Moon {
    heights: [i32; CORNERS],
    pub pads: Vec<Pad>,
}

impl Moon {
    /// Each third of it has a pad. It gets steeper with every landing.
    pub fn new(landings: u32) -> Self {
        let steepest = 7 + landings.min(10) as i32;
        let (mut height, mut slope) = (160, 0);
        let mut heights = [0; CORNERS].map(|_| {
            slope = (slope / 2 + m4::random(2 * steepest + 1) - steepest).clamp(-14, 14);
            if !(105..186).contains(&(height + slope)) {
                slope = -slope;
            }
            height += slope;
            height
        });
        let turn = m4::random(3) as usize;
        let mut pads = Vec::new();
        for (index, (steps, factor)) in PADS.into_iter().enumerate() {
            let first = 1 + (index + turn) % 3 * 13 + m4::random(12 - steps as i32) as usize;
            let top = heights[first];
            heights[first..=first + steps].fill(top);
            pads.push(Pad { left: first as i32 * STEP, width: steps as i32 * STEP, top, factor });
        }
        Self { heights, pads }
    }

    /// The first row of rock in that column.
    pub fn surface(&self, x: i32) -> i32 {
        let x = x.clamp(0, m4::WIDTH - 1);
        let [before, after] = [0, 1].map(|next| self.heights[(x / STEP + next) as usize]);
        before + (after - before) * (x % STEP) / STEP
    }

    /// The pad that both feet are over.
    pub fn pad_under(&self, feet: [i32; 2]) -> Option<&Pad> {
        self.pads.iter().find(|pad| feet[0] >= pad.left && feet[1] <= pad.left + pad.width)
    }
}
