//! How the ghosts grow fiercer from round to round.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difficulty {
    /// A hunting ghost's speed, as a share of Mr. Muncher's.
    pub(crate) ghost_speed_percent: u32,
    /// How often a ghost at a junction takes the shortest way to him instead of any.
    pub(super) pull_percent: u32,
    pub(crate) energy_moves: u32,
}

/// Round, ghost speed, pull and energy. Rounds between two rows take values between theirs.
const RAMP: [[u32; 4]; 5] = [
    [1, 66, 20, 480],
    [10, 75, 30, 420],
    [40, 81, 38, 270],
    [80, 85, 45, 180],
    [160, 100, 85, 180],
];

impl Difficulty {
    pub(crate) fn of_round(round: u32) -> Self {
        let row = RAMP[..RAMP.len() - 1].iter().rposition(|row| row[0] <= round).unwrap_or(0);
        let (from, to) = (RAMP[row], RAMP[row + 1]);
        let round = round.clamp(from[0], to[0]);
        let between = |column: usize| {
            (from[column] * (to[0] - round) + to[column] * (round - from[0])) / (to[0] - from[0])
        };
        Self { ghost_speed_percent: between(1), pull_percent: between(2), energy_moves: between(3) }
    }
}
