//! From a video codec's planes of luma and chroma to pixels. They are shrunk first, which leaves
//! few to convert.

use std::ops::Range;

use heifer_isobmff::boxes::{ColorInfo, Property};
use heifer_isobmff::{HeifFile, ItemId};
use image::RgbaImage;

use super::PictureError;

/// What the container asks of a codec.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    /// Whatever is coded beyond this is padding.
    pub(super) size: (u32, u32),
    pub(super) factor: u32,
    /// This overrules the codec's own.
    pub(super) coding: Option<Coding>,
    pub(super) most_pixels: u64,
}

/// How samples stand for colours.
#[derive(Clone, Copy)]
pub(super) struct Coding {
    /// As ITU-T H.273 numbers them.
    pub(super) matrix: u16,
    pub(super) is_full_range: bool,
}

const GREEN_BLUE_RED: u16 = 0;
const ORANGE_AND_GREEN: u16 = 8;

impl Coding {
    pub(super) fn of(file: &HeifFile, id: ItemId) -> Option<Self> {
        file.item_properties(id).ok()?.find_map(|property| match *property {
            Property::Color(ColorInfo::Nclx { matrix, full_range, .. }) => {
                Some(Self { matrix, is_full_range: full_range })
            }
            _ => None,
        })
    }

    /// The sample that means nothing, and the step from there to everything.
    fn range(self, bits: u8, is_chroma: bool) -> (f32, f32) {
        let unit = f32::from(bits).exp2() / 256.0;
        match (is_chroma && self.matrix != GREEN_BLUE_RED, self.is_full_range) {
            (false, true) => (0.0, 256.0 * unit - 1.0),
            (false, false) => (16.0 * unit, 219.0 * unit),
            (true, true) => (128.0 * unit, 256.0 * unit - 1.0),
            (true, false) => (128.0 * unit, 224.0 * unit),
        }
    }

    /// How much of each plane goes into red, into green and into blue.
    fn weights(self) -> [[f32; 3]; 3] {
        let (red, blue) = match self.matrix {
            GREEN_BLUE_RED => return [[0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]],
            ORANGE_AND_GREEN => return [[1.0, -1.0, 1.0], [1.0, 1.0, 0.0], [1.0, -1.0, -1.0]],
            1 => (0.2126, 0.0722),
            4 => (0.30, 0.11),
            7 => (0.212, 0.087),
            9 | 10 => (0.2627, 0.0593),
            _ => (0.299, 0.114),
        };
        let (to_red, to_blue, green) = (2.0 - 2.0 * red, 2.0 - 2.0 * blue, 1.0 - red - blue);
        let to_green = [1.0, -to_blue * blue / green, -to_red * red / green];
        [[1.0, 0.0, to_red], to_green, [1.0, to_blue, 0.0]]
    }
}

pub(super) struct Plane<'a, S> {
    pub(super) samples: &'a [S],
    pub(super) stride: usize,
    pub(super) size: (u32, u32),
    pub(super) bits: u8,
}

/// `planes` is luma alone, or luma and both of chroma.
pub(super) fn pixels<S: Copy + Into<u32>>(
    planes: &[Plane<S>],
    own: Coding,
    wanted: Wanted,
) -> Result<RgbaImage, PictureError> {
    let (coded, (width, height)) = (planes[0].size, wanted.size);
    if coded.0 < width || coded.1 < height {
        return Err(PictureError::damaged("it is smaller than it says"));
    }
    let coding = wanted.coding.unwrap_or(own);
    let weights = if planes.len() == 1 { [[1.0, 0.0, 0.0]; 3] } else { coding.weights() };
    let shrinking = |(index, plane)| Shrinking::new(plane, coded, wanted, coding, index > 0);
    let mut planes: Vec<_> = planes.iter().enumerate().map(shrinking).collect();

    let mut image = RgbaImage::new(width.div_ceil(wanted.factor), height.div_ceil(wanted.factor));
    let across = image.width() as usize;
    let mut levels = vec![[0.0; 3]; across];
    for (y, row) in image.as_chunks_mut().0.chunks_mut(across).enumerate() {
        for (index, plane) in planes.iter_mut().enumerate() {
            plane.row(y, levels.iter_mut().map(|pixel| &mut pixel[index]));
        }
        for (pixel, [luma, first, second]) in row.iter_mut().zip(&levels) {
            let [red, green, blue] =
                weights.map(|by| (by[0] * luma + by[1] * first + by[2] * second + 0.5) as u8);
            *pixel = [red, green, blue, u8::MAX];
        }
    }
    Ok(image)
}

struct Shrinking<'a, S> {
    plane: &'a Plane<'a, S>,
    /// The samples under each column and each row of the result.
    columns: Vec<Range<usize>>,
    rows: Vec<Range<usize>>,
    zero: f32,
    scale: f32,
    sums: Vec<u32>,
}

impl<'a, S: Copy + Into<u32>> Shrinking<'a, S> {
    fn new(
        plane: &'a Plane<S>,
        coded: (u32, u32),
        Wanted { size, factor, .. }: Wanted,
        coding: Coding,
        is_chroma: bool,
    ) -> Self {
        let spans = |shown: u32, is_halved: bool| {
            let step = if is_halved { 2 } else { 1 };
            let span = |start: u32| {
                (start / step) as usize..shown.min(start + factor).div_ceil(step) as usize
            };
            (0..shown).step_by(factor as usize).map(span).collect()
        };
        let (zero, range) = coding.range(plane.bits, is_chroma);
        Self {
            plane,
            columns: spans(size.0, plane.size.0 < coded.0),
            rows: spans(size.1, plane.size.1 < coded.1),
            zero,
            scale: 255.0 / range,
            sums: vec![0; plane.size.0 as usize],
        }
    }

    fn row<'b>(&mut self, y: usize, levels: impl Iterator<Item = &'b mut f32>) {
        self.sums.fill(0);
        for row in self.rows[y].clone() {
            let samples = &self.plane.samples[row * self.plane.stride..];
            self.sums.iter_mut().zip(samples).for_each(|(sum, &sample)| *sum += sample.into());
        }
        let down = self.rows[y].len();
        for (level, columns) in levels.zip(&self.columns) {
            let sum: u32 = self.sums[columns.clone()].iter().sum();
            *level = (sum as f32 / (down * columns.len()) as f32 - self.zero) * self.scale;
        }
    }
}
