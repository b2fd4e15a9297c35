//! The dissolve and the scroll, which lead from one screen to the next.

use serde::Serialize;

use super::{HEIGHT, Rgb, Screen, WIDTH};

/// The way that the picture moves in a scroll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roll {
    /// The next picture comes from below.
    Up,
    /// The next picture comes from above.
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    FadeOut,
    FadeIn,
    Scroll(Roll),
}

pub(crate) struct Transition {
    from: Screen,
    phase: Phase,
    tick: u32,
    ticks: u32,
}

/// How far a transition has come, as scripts see it.
#[derive(Serialize)]
pub(crate) struct TransitionProgress {
    kind: &'static str,
    tick: u32,
    ticks: u32,
}

impl Transition {
    /// Dissolves `from` out, and then the next screen in. Each half takes `1 + speed / 50` ticks.
    pub(crate) fn fade(from: Screen, speed: u16) -> Self {
        Self { from, phase: Phase::FadeOut, tick: 0, ticks: 1 + u32::from(speed) / 50 }
    }

    /// Rolls the next screen on in `12 * speed` ticks. Speed 0 is a cut, which is no transition.
    pub(crate) fn scroll(from: Screen, roll: Roll, speed: u8) -> Option<Self> {
        (speed > 0).then(|| Self {
            from,
            phase: Phase::Scroll(roll),
            tick: 0,
            ticks: 12 * u32::from(speed),
        })
    }

    pub(crate) fn is_over(&self) -> bool {
        self.tick == self.ticks && self.phase != Phase::FadeOut
    }

    pub(crate) fn advance(&mut self) {
        if self.tick == self.ticks {
            (self.phase, self.tick) = (Phase::FadeIn, 0);
        }
        self.tick += 1;
    }

    pub(crate) fn progress(&self) -> TransitionProgress {
        let kind = if matches!(self.phase, Phase::Scroll(_)) { "scroll" } else { "fade" };
        TransitionProgress { kind, tick: self.tick, ticks: self.ticks }
    }

    /// What is to be seen now, on the way to `to`.
    pub(crate) fn show(&self, to: &Screen) -> Screen {
        match self.phase {
            Phase::FadeOut => dissolved(&self.from, self.tick * 256 / self.ticks),
            Phase::FadeIn => dissolved(to, 256 - self.tick * 256 / self.ticks),
            Phase::Scroll(roll) => {
                let rows = (self.tick * HEIGHT as u32 / self.ticks) as usize;
                match roll {
                    Roll::Up => stacked(&self.from, to, rows),
                    Roll::Down => stacked(to, &self.from, HEIGHT as usize - rows),
                }
            }
        }
    }
}

/// `screen` with `gone` in 256 of its pixels turned to its darkest colour.
fn dissolved(screen: &Screen, gone: u32) -> Screen {
    let brightness = |colour: &Rgb| colour.iter().copied().map(u32::from).sum::<u32>();
    let darkest = (0..=u8::MAX).zip(&screen.colours).min_by_key(|(_, colour)| brightness(colour));
    let darkest = darkest.map_or(0, |(index, _)| index);
    let pixels = (0..)
        .zip(&screen.pixels)
        .map(|(place, &pixel)| if turn(place) < gone { darkest } else { pixel });
    Screen { pixels: pixels.collect(), colours: screen.colours.clone() }
}

/// When the pixel at `place` dissolves, scattered evenly from 0 to 255.
fn turn(place: u32) -> u32 {
    let mixed = place.wrapping_mul(0x9E37_79B1);
    (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 24
}

/// A screenful of `upper` standing on `lower`, from row `top` down.
fn stacked(upper: &Screen, lower: &Screen, top: usize) -> Screen {
    let split = top * WIDTH as usize;
    let lower_pixels = lower.pixels[..split].iter().map(|pixel| pixel + upper.colours.len() as u8);
    Screen {
        pixels: upper.pixels[split..].iter().copied().chain(lower_pixels).collect(),
        colours: [&upper.colours[..], &lower.colours].concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: Rgb = [255, 0, 0];
    const BLUE: Rgb = [0, 0, 255];

    fn screen(colour: Rgb) -> Screen {
        Screen { colours: vec![colour, [0; 3]], ..Screen::filled(colour) }
    }

    fn percent(screen: &Screen, colour: Rgb) -> usize {
        let count = screen
            .pixels
            .iter()
            .filter(|&&pixel| screen.colours[usize::from(pixel)] == colour)
            .count();
        (count + 320) / 640
    }

    #[test]
    fn a_fade_dissolves_evenly_out_and_then_in() {
        let mut fade = Transition::fade(screen(RED), 150);
        let mut seen = Vec::new();
        while !fade.is_over() {
            fade.advance();
            let shown = fade.show(&screen(BLUE));
            seen.push((percent(&shown, RED), percent(&shown, BLUE)));
        }
        assert_eq!(seen, [(75, 0), (50, 0), (25, 0), (0, 0), (0, 25), (0, 50), (0, 75), (0, 100)]);
    }

    #[test]
    fn a_scroll_brings_the_next_screen_on_from_the_far_side() {
        for (roll, top) in [(Roll::Up, RED), (Roll::Down, BLUE)] {
            let mut scroll = Transition::scroll(screen(RED), roll, 1).unwrap();
            (0..3).for_each(|_| scroll.advance());
            let shown = scroll.show(&screen(BLUE));
            assert_eq!(
                (shown.colours[usize::from(shown.pixels[0])], percent(&shown, BLUE)),
                (top, 25)
            );
        }
    }
}
