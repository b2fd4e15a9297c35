//! Lander: the controls, and the course of a game.

mod flight;
mod moon;
mod view;

use mode4_cart::{self as m4, Button, Game, Roll};

use self::flight::{Engines, Flight, Phase};

const FULL_TANK: u32 = 1500;
const CRASH_FUEL: u32 = 400;
/// How long the end of a flight stays on the screen.
const AFTERMATH_TICKS: u32 = 140;

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Title,
    /// The ship hangs still until an engine fires.
    Ready,
    Flying,
    Over,
}

struct Lander {
    screen: Screen,
    flight: Flight,
    landings: u32,
    score: u32,
}

m4::game!(Lander);

impl Game for Lander {
    fn start() -> Self {
        Self { screen: Screen::Title, flight: Flight::new(0, FULL_TANK), landings: 0, score: 0 }
    }

    fn update(&mut self) {
        match self.screen {
            Screen::Title | Screen::Over => self.wait(),
            Screen::Ready | Screen::Flying => self.play(),
        }
        view::draw(self);
    }
}

impl Lander {
    fn wait(&mut self) {
        if m4::pressed("burn") || m4::button_pressed(Button::Left) {
            *self = Self { screen: Screen::Ready, ..Self::start() };
            m4::begin_game();
            m4::fade();
        } else if m4::pressed("scores") {
            m4::show_scores("points");
        } else if m4::pressed("quit") {
            m4::exit();
        }
    }

    fn play(&mut self) {
        if m4::pressed("quit") {
            m4::ask("Leave Lander? Your flight is kept.");
        } else if m4::answer() == Some(true) {
            m4::exit();
        }
        let engines = self.wanted_engines();
        if m4::was_paused() && self.flight.phase == Phase::Aloft {
            self.screen = Screen::Ready;
        } else if engines != Engines::default() {
            self.screen = Screen::Flying;
        }
        if self.screen == Screen::Flying {
            self.score += self.flight.tick(engines);
        }
        if self.flight.ticks_down > AFTERMATH_TICKS {
            self.go_on();
        }
    }

    /// A finger or the mouse fires the ship towards itself.
    fn wanted_engines(&self) -> Engines {
        if m4::button_held(Button::Left) {
            let (x, y) = m4::pointer();
            let (across, down) = (x - self.flight.x as i32, y - self.flight.y as i32);
            return Engines { main: down < 0, side: (across / 12).signum() };
        }
        let side = i32::from(m4::held("right")) - i32::from(m4::held("left"));
        Engines { main: m4::held("burn"), side }
    }

    fn go_on(&mut self) {
        let fuel = match self.flight.phase {
            Phase::Landed { points } => {
                self.landings += 1;
                (self.flight.fuel + points).min(FULL_TANK)
            }
            _ => self.flight.fuel.saturating_sub(CRASH_FUEL),
        };
        if fuel == 0 {
            self.flight.fuel = 0;
            self.screen = Screen::Over;
            m4::finish_game("points", self.score);
        } else {
            self.flight = Flight::new(self.landings, fuel);
            self.screen = Screen::Ready;
            m4::scroll(Roll::Down);
        }
    }
}
