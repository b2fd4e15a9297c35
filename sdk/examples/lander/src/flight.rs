//! One descent. Speeds are in pixels a tick.

use mode4_cart as m4;

use crate::moon::Moon;

pub const SAFE_FALL: f32 = 0.45;
pub const SAFE_DRIFT: f32 = 0.25;
/// From the ship's middle to each foot.
pub const HALF_SPAN: i32 = 7;
const MAIN_THRUST: f32 = 0.022;
const SIDE_THRUST: f32 = 0.011;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Engines {
    pub main: bool,
    /// -1 pushes left, and 1 right.
    pub side: i32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Aloft,
    Landed { points: u32 },
    Crashed { why: &'static str },
}

pub struct Flight {
    pub moon: Moon,
    gravity: f32,
    /// The place between its feet.
    pub x: f32,
    pub y: f32,
    pub drift: f32,
    pub fall: f32,
    pub fuel: u32,
    pub firing: Engines,
    pub phase: Phase,
    pub ticks_down: u32,
}

impl Flight {
    pub fn new(landings: u32, fuel: u32) -> Self {
        Self {
            moon: Moon::new(landings),
            gravity: 0.007 + 0.0006 * landings.min(12) as f32,
            x: (60 + m4::random(200)) as f32,
            y: 40.0,
            drift: (m4::random(9) - 4) as f32 / 10.0,
            fall: 0.0,
            fuel,
            firing: Engines::default(),
            phase: Phase::Aloft,
            ticks_down: 0,
        }
    }

    /// Gives the points that this tick has earned.
    pub fn tick(&mut self, wanted: Engines) -> u32 {
        if self.phase != Phase::Aloft {
            self.ticks_down += 1;
            return 0;
        }
        self.fire(if self.fuel > 0 { wanted } else { Engines::default() });
        self.fall += self.gravity;
        self.x = (self.x + self.drift).rem_euclid(m4::WIDTH as f32);
        self.y += self.fall;
        let feet = [-HALF_SPAN, HALF_SPAN].map(|side| self.x as i32 + side);
        let ground = (feet[0]..=feet[1]).map(|x| self.moon.surface(x)).min().unwrap_or(0);
        if self.y < ground as f32 {
            return 0;
        }
        self.y = ground as f32;
        self.firing = Engines::default();
        self.phase = self.touch_down(feet);
        if let Phase::Landed { points } = self.phase {
            m4::play("landed");
            points
        } else {
            m4::play("crash");
            0
        }
    }

    fn fire(&mut self, engines: Engines) {
        self.firing = engines;
        self.drift += SIDE_THRUST * engines.side as f32;
        if engines.main {
            self.fall -= MAIN_THRUST;
        }
        let used = 2 * u32::from(engines.main) + engines.side.unsigned_abs();
        self.fuel = self.fuel.saturating_sub(used);
        if used > 0 && m4::ticks().is_multiple_of(4) {
            m4::play(if engines.main { "burn" } else { "puff" });
        }
    }

    fn touch_down(&self, feet: [i32; 2]) -> Phase {
        match self.moon.pad_under(feet) {
            None => Phase::Crashed { why: "You missed the pad." },
            Some(_) if self.fall > SAFE_FALL => Phase::Crashed { why: "You came down too hard." },
            Some(_) if self.drift.abs() > SAFE_DRIFT => Phase::Crashed { why: "You tipped over." },
            Some(pad) => {
                let gentleness = (50.0 * (1.0 - self.fall / SAFE_FALL)) as u32;
                Phase::Landed { points: (50 + gentleness) * pad.factor }
            }
        }
    }
}
