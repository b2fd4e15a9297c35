use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use super::*;
use crate::geometry::Point;
use crate::video::enlarge::viewport::Size;
use crate::video::{CGA, Scaling};

/// A window's pixels, and the scaler that draws them.
struct Display {
    scaler: Scaler,
    pixels: Vec<Pixel>,
}

impl Display {
    fn showing(screen: &Screen, size: Size, scaling: Scaling, filter: Filter) -> Self {
        let scaler = Scaler::new(Viewport::new(size, scaling), filter);
        let mut display =
            Self { scaler, pixels: vec![[9; 4]; (size.width * size.height) as usize] };
        display.draw(screen, display.scaler.viewport.window());
        display
    }

    fn draw(&mut self, screen: &Screen, area: Rect) {
        let stride = self.scaler.viewport.window().width;
        let out = &mut self.pixels[(area.y * stride + area.x) as usize..];
        self.scaler.draw(screen, area, out, stride as usize);
    }

    fn rgb(&self, x: i32, y: i32) -> [u8; 3] {
        let [blue, green, red, _] =
            self.pixels[(y * self.scaler.viewport.window().width + x) as usize];
        [red, green, blue]
    }
}

fn painted(colour_at: impl Fn(Point) -> i32) -> Screen {
    let pixels = Rect::new(0, 0, WIDTH, HEIGHT).points().map(|at| colour_at(at) as u8).collect();
    Screen { pixels, colours: CGA.to_vec() }
}

fn pattern(at: Point) -> i32 {
    (at.x * 7 + at.y * 3) % 16
}

#[test]
fn whole_scaling_shows_exactly_the_pixel_that_the_pointer_would_pick() {
    let display =
        Display::showing(&painted(pattern), Size::new(1001, 650), Scaling::Whole, Filter::Off);
    let viewport = display.scaler.viewport;
    for point in viewport.window().points() {
        let inside = viewport.picture().contains(point);
        let colour = if inside { CGA[pattern(viewport.to_frame(point)) as usize] } else { [0; 3] };
        assert_eq!(display.rgb(point.x, point.y), colour, "{point:?}");
    }
}

#[test]
fn filling_gives_every_pixel_the_same_width() {
    let stripes = painted(|at| at.x % 2 * 15);
    let display = Display::showing(&stripes, Size::new(1728, 1080), Scaling::Fill, Filter::Off);
    let row: Vec<f32> = (0..1728).map(|x| f32::from(display.rgb(x, 7)[0]) / 255.0).collect();
    let white = row.split(|&light| light == 0.0).filter(|stripe| !stripe.is_empty());
    let widths: Vec<f32> = white.map(|stripe| stripe.iter().sum()).collect();
    assert_eq!(widths.len(), 160);
    assert!(widths.iter().all(|width| (width - 5.4).abs() < 0.1), "{widths:?}");
}

#[test]
fn scanlines_darken_the_foot_of_each_row() {
    let white = painted(|_| 15);
    let display = Display::showing(&white, Size::new(960, 600), Scaling::Whole, Filter::Scanlines);
    for y in (0..600).step_by(3) {
        assert_eq!(display.rgb(5, y), [255; 3]);
        assert!(display.rgb(5, y + 2)[0] < 128);
    }
}

#[test]
fn the_crt_has_phosphor_stripes_and_a_glow_that_fades_with_distance() {
    let half = painted(|at| if at.x < 160 { 15 } else { 0 });
    let display = Display::showing(&half, Size::new(1600, 1000), Scaling::Whole, Filter::Crt);
    for channel in 0..3 {
        let stripe = display.rgb(300 + channel as i32, 502);
        assert!(stripe[channel] > stripe[(channel + 1) % 3] + 40, "{stripe:?}");
    }
    let red = |x| display.rgb(x, 502)[0];
    assert!(red(804) > red(810) && red(810) > 0);
    assert_eq!(red(840), 0);
}

proptest! {
    #![proptest_config(crate::testing::seeded(60))]

    #[test]
    fn redrawing_only_what_changed_gives_the_same_picture(
        (width, height) in prop_oneof![(1..4, 1..4), (1..400, 1..300), (640..1000, 400..700)],
        scaling in select(Scaling::VARIANTS),
        filter in select(Filter::VARIANTS),
        blots in prop::collection::vec((-9..WIDTH, -9..HEIGHT, 1..20, 1..20), 1..8),
    ) {
        let blotted = |at| blots.iter().any(|&(x, y, w, h)| Rect::new(x, y, w, h).contains(at));
        let old = painted(pattern);
        let new = painted(|at| if blotted(at) { 15 } else { pattern(at) });
        let size = Size::new(width, height);
        let mut display = Display::showing(&old, size, scaling, filter);
        for area in display.scaler.areas_to_redraw(&old, &new) {
            display.draw(&new, area);
        }
        prop_assert!(display.pixels == Display::showing(&new, size, scaling, filter).pixels);
    }
}
