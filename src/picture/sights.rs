//! Where a small picture has detail and skin, and where it may have a head.

use image::{Rgb, RgbImage};

use super::resize::Part;
use crate::geometry::Rect;

/// An edge counts no more for being sharper than this.
const SHARPEST_EDGE: i32 = 96;
const FACE_WIDTHS: [i32; 9] = [4, 6, 8, 10, 12, 16, 20, 24, 28];
const LEAST_SKIN_IN_A_FACE: f64 = 0.6;
/// The detail that eyes, nose and mouth give the middle of a face.
const FEATURES: f64 = 0.25;
const LEAST_LIKENESS: f64 = 1.0;
/// Beside detail of up to 1.
const SKIN_INTEREST: f64 = 0.5;
const PLAIN_INTEREST: f64 = 0.02;

/// A table of sums from the top left corner, which gives that of any rectangle at once.
struct Sums {
    bounds: Rect,
    sums: Vec<f64>,
}

impl Sums {
    fn of(bounds: Rect, value: impl Fn(i32, i32) -> f64) -> Self {
        let pitch = bounds.width as usize + 1;
        let mut sums = vec![0.0; pitch * (bounds.height as usize + 1)];
        for at in bounds.points() {
            let above = at.y as usize * pitch + at.x as usize + 1;
            sums[above + pitch] =
                value(at.x, at.y) + sums[above] + sums[above + pitch - 1] - sums[above - 1];
        }
        Self { bounds, sums }
    }

    /// The sum and the number of the pixels of `area` that are in the picture.
    fn within(&self, area: Rect) -> (f64, f64) {
        let area = area.intersection(self.bounds);
        if area.is_empty() {
            return (0.0, 0.0);
        }
        let up_to = |x: i32, y: i32| self.sums[(y * (self.bounds.width + 1) + x) as usize];
        let sum = up_to(area.right(), area.bottom()) + up_to(area.x, area.y)
            - up_to(area.x, area.bottom())
            - up_to(area.right(), area.y);
        (sum, f64::from(area.width * area.height))
    }

    fn mean(&self, area: Rect) -> f64 {
        let (sum, count) = self.within(area);
        sum / count.max(1.0)
    }
}

pub(super) struct Sights {
    bounds: Rect,
    detail: Sums,
    skin: Sums,
}

impl Sights {
    pub(super) fn of(image: &RgbImage) -> Self {
        let bounds = Rect::new(0, 0, image.width() as i32, image.height() as i32);
        let pixel = |x: i32, y: i32| {
            let (x, y) = (x.clamp(0, bounds.width - 1), y.clamp(0, bounds.height - 1));
            let Rgb(levels) = image.get_pixel(x as u32, y as u32);
            levels.map(i32::from)
        };
        let light = |x, y| {
            let [red, green, blue] = pixel(x, y);
            (3 * red + 6 * green + blue) / 10
        };
        let detail = |x, y| {
            let around = light(x - 1, y) + light(x + 1, y) + light(x, y - 1) + light(x, y + 1);
            let edge = (4 * light(x, y) - around).abs().min(SHARPEST_EDGE);
            f64::from(edge) / f64::from(SHARPEST_EDGE)
        };
        let skin = Sums::of(bounds, |x, y| is_skin(pixel(x, y)).into());
        Self { bounds, detail: Sums::of(bounds, detail), skin }
    }

    /// How much there is to see in a part. Its middle counts twice.
    pub(super) fn interest(&self, part: Part) -> f64 {
        let middle = Part::around(part.centre(), part.extent.map(|share| share / 2.0));
        let interest = |area| self.detail.mean(area) + SKIN_INTEREST * self.skin.mean(area);
        PLAIN_INTEREST + interest(self.pixels(part)) + interest(self.pixels(middle))
    }

    /// The likeliest face, with room for its hair and chin.
    pub(super) fn head(&self) -> Option<Part> {
        let faces = FACE_WIDTHS.into_iter().flat_map(|width| {
            self.bounds.points().map(move |corner| Rect::at(corner, width, width * 5 / 4))
        });
        let whole = faces.filter(|&face| face.intersection(self.bounds) == face);
        let likely = whole.map(|face| (self.likeness(face), face));
        let (_, face) = (likely.filter(|&(likeness, _)| likeness >= LEAST_LIKENESS))
            .max_by(|a, b| a.0.total_cmp(&b.0))?;
        let top = face.y - face.height * 2 / 5;
        let head = Rect { y: top, height: face.bottom() + face.height / 4 - top, ..face };
        let Rect { x, y, width, height } = head.intersection(self.bounds);
        let shares = |across: i32, down: i32| {
            let (width, height) = (self.bounds.width, self.bounds.height);
            [f64::from(across) / f64::from(width), f64::from(down) / f64::from(height)]
        };
        Some(Part { corner: shares(x, y), extent: shares(width, height) })
    }

    /// A face is skin with features, and has something else above and beside it. Of two, the larger
    /// and the higher is taken.
    fn likeness(&self, face: Rect) -> f64 {
        let (skin, count) = self.skin.within(face);
        if skin < LEAST_SKIN_IN_A_FACE * count {
            return 0.0;
        }
        let margin = face.width / 2;
        let (all_skin, all) =
            self.skin.within(Rect { height: face.height + margin, ..face.inset(-margin) });
        let contrast = (skin / count - (all_skin - skin) / (all - count).max(1.0)).max(0.0);
        let middle = face.centred(face.width / 2, face.height / 2);
        let features = (self.detail.mean(middle) / FEATURES).min(1.0);
        let height = 1.5 - f64::from(face.centre().y) / f64::from(self.bounds.height);
        contrast * contrast * features * f64::from(face.width) * height
    }

    fn pixels(&self, Part { corner, extent }: Part) -> Rect {
        let along = |share: f64, side: i32| (share * f64::from(side)).round() as i32;
        let Rect { width, height, .. } = self.bounds;
        let (x, y) = (along(corner[0], width), along(corner[1], height));
        Rect::new(x, y, along(extent[0], width).max(1), along(extent[1], height).max(1))
    }
}

/// Goes by hue and saturation, which differ far less between people than lightness does.
fn is_skin([red, green, blue]: [i32; 3]) -> bool {
    let spread = red - green.min(blue);
    red > green.max(50)
        && (14 * red..=62 * red).contains(&(100 * spread))
        && (-10 * spread..=62 * spread).contains(&(100 * (green - blue)))
}
