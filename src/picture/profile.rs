//! What a file's numbers mean as colours, and the way from there to the screen's sRGB.

use std::sync::Arc;

use image::RgbImage;
use moxcms::{
    Chromaticity, CicpColorPrimaries, CicpProfile, ColorPrimaries, ColorProfile, DataColorSpace,
    Layout, MatrixCoefficients, ToneReprCurve, TransferCharacteristics, Transform8BitExecutor,
    TransformOptions,
};

use super::dither::luma;
use super::{PictureError, guard, shrink};
use crate::video::Rgb;

/// A press's profile may have a few megabytes.
pub(super) const MOST_ICC_BYTES: usize = 16 << 20;
/// A sound profile keeps white this much lighter than black, even on newsprint.
const LEAST_CONTRAST: f32 = 96.0;
/// HDR pictures have their paper white at this many candelas a square metre (ITU-R BT.2408).
const WHITE_NITS: f32 = 203.0;
/// Above this share of the screen's white, HDR's highlights are squeezed into what is left.
const KNEE: f32 = 0.6;

pub(super) struct Profile(Box<ColorProfile>);

type Transform = Arc<Transform8BitExecutor>;

impl Profile {
    pub(super) fn from_icc(icc: &[u8]) -> Option<Self> {
        let profile = attempt(|| ColorProfile::new_from_slice(icc).ok())?;
        let points = profile.cicp.map(|own| (own.color_primaries, own.transfer_characteristics));
        match points {
            Some((
                primaries,
                transfer @ (TransferCharacteristics::Smpte2084 | TransferCharacteristics::Hlg),
            )) => Self::from_code_points(primaries as u16, transfer as u16),
            _ => Some(Self(profile.into())),
        }
    }

    /// From the numbers of ITU-T H.273, which HEIF's `nclx` and PNG's `cICP` hold.
    pub(super) fn from_code_points(primaries: u16, transfer: u16) -> Option<Self> {
        let mut profile = ColorProfile::new_srgb();
        // This leaves unspecified primaries as sRGB's.
        profile.update_rgb_colorimetry_from_cicp(CicpProfile {
            color_primaries: CicpColorPrimaries::try_from(u8::try_from(primaries).ok()?).ok()?,
            transfer_characteristics: TransferCharacteristics::Srgb,
            matrix_coefficients: MatrixCoefficients::Identity,
            full_range: true,
        });
        let curve = match transfer {
            4 => Some(power(2.2)),
            5 => Some(power(2.8)),
            8 => Some(power(1.0)),
            16 => Some(tone_mapped(perceptual_quantiser_nits)),
            18 => Some(tone_mapped(hybrid_log_gamma_nits)),
            // Video's curves describe a camera, and viewers show them as sRGB.
            _ => None,
        };
        Some(Self::with_curve(profile, curve))
    }

    /// From PNG's older chunks: the exponent that encoded it, and white, red, green and blue.
    pub(super) fn from_gamma(gamma: Option<f32>, corners: Option<[(f32, f32); 4]>) -> Option<Self> {
        if gamma.is_none() && corners.is_none() {
            return None;
        }
        let mut profile = ColorProfile::new_srgb();
        if let Some(corners) = corners {
            let [white, red, green, blue] = corners.map(|(x, y)| Chromaticity::new(x, y));
            profile.update_rgb_colorimetry(white.to_xyyb(), ColorPrimaries { red, green, blue });
        }
        // Programs write 1/2.2 when they mean sRGB.
        let exponent = gamma.map(f32::recip).filter(|exponent| (exponent - 2.2).abs() > 0.05);
        Some(Self::with_curve(profile, exponent.map(power)))
    }

    fn with_curve(mut profile: ColorProfile, curve: Option<ToneReprCurve>) -> Self {
        if curve.is_some() {
            profile.red_trc.clone_from(&curve);
            profile.green_trc.clone_from(&curve);
            profile.blue_trc = curve;
        }
        Self(profile.into())
    }

    /// The picture in sRGB, unless it is that already, or the profile is broken or for another
    /// kind of picture.
    pub(super) fn corrected(&self, image: &RgbImage) -> Option<RgbImage> {
        let pixels: &[Rgb] = image.as_chunks().0;
        let is_grey = || pixels.iter().all(|&[red, green, blue]| red == green && green == blue);
        attempt(|| {
            let (layout, probe): (_, Vec<Rgb>) = match self.0.color_space {
                DataColorSpace::Rgb => (
                    Layout::Rgb,
                    (0..216)
                        .map(|at| [at / 36, at / 6 % 6, at % 6].map(|step| 51 * step))
                        .collect(),
                ),
                DataColorSpace::Gray if is_grey() => {
                    (Layout::Gray, (0..=255).map(|grey| [grey; 3]).collect())
                }
                _ => return None,
            };
            let transform = self.transform(layout)?;
            let convert = |colours: &[Rgb]| {
                let samples = colours.iter().flat_map(|colour| &colour[..layout.channels()]);
                converted(&transform, &Vec::from_iter(samples.copied()), colours.len())
            };
            let shown = convert(&probe)?;
            // The many copies of sRGB differ by rounding, which must not touch art's exact colours.
            let mut levels = probe.as_flattened().iter().zip(shown.as_flattened());
            if levels.all(|(own, shown)| own.abs_diff(*shown) <= 3) || !has_contrast(&shown) {
                return None;
            }
            RgbImage::from_raw(image.width(), image.height(), convert(pixels)?.into_flattened())
        })
    }

    fn transform(&self, layout: Layout) -> Option<Transform> {
        let options = TransformOptions { allow_use_cicp_transfer: false, ..Default::default() };
        self.0.create_transform_8bit(layout, &ColorProfile::new_srgb(), Layout::Rgb, options).ok()
    }
}

/// Prints cyan, magenta, yellow and black: by the press's profile, or else as ideal inks would.
pub(super) struct Press(Option<(Transform, Levels)>);

/// What each level of a channel becomes.
type Levels = Box<[u8; 256]>;

impl Press {
    /// Uses the profile up, as the result is in sRGB.
    pub(super) fn new(profile: &mut Option<Profile>) -> Self {
        let profile =
            profile.take().filter(|profile| profile.0.color_space == DataColorSpace::Cmyk);
        Self(attempt(|| {
            let transform = profile?.transform(Layout::Rgba)?;
            let ends = converted(&transform, [[u8::MAX; 4], [0; 4]].as_flattened(), 2)?;
            has_contrast(&ends).then(|| (transform, down_to_black(ends[0])))
        }))
    }

    pub(super) fn print(&self, inks: &[[u8; 4]]) -> Vec<Rgb> {
        let ideal = |&[cyan, magenta, yellow, black]: &[u8; 4]| {
            let left = |ink: u8| ((u32::from(!ink) * u32::from(!black) + 127) / 255) as u8;
            [cyan, magenta, yellow].map(left)
        };
        let printed = self.0.as_ref().and_then(|(transform, levels)| {
            let mut colours = converted(transform, inks.as_flattened(), inks.len())?;
            colours.as_flattened_mut().iter_mut().for_each(|own| *own = levels[usize::from(*own)]);
            Some(colours)
        });
        printed.unwrap_or_else(|| inks.iter().map(ideal).collect())
    }
}

/// The darkest that inks can print is a grey, which viewers stretch to the screen's black.
fn down_to_black(darkest: Rgb) -> Levels {
    let light = |level: f32| TransferCharacteristics::Srgb.linearize(f64::from(level) / 255.0);
    let floor = light(luma(darkest));
    Box::new(std::array::from_fn(|level| {
        let stretched = (light(level as f32) - floor).max(0.0) / (1.0 - floor);
        (TransferCharacteristics::Srgb.gamma(stretched) * 255.0).round() as u8
    }))
}

/// A broken profile must not cost the picture, even if it causes a panic.
fn attempt<T>(work: impl FnOnce() -> Option<T>) -> Option<T> {
    if !shrink::has_every_decoder() {
        return None;
    }
    guard::catch_panic(|| Ok::<_, PictureError>(work())).ok()?
}

fn converted(transform: &Transform, samples: &[u8], count: usize) -> Option<Vec<Rgb>> {
    let mut colours = vec![[0; 3]; count];
    transform.transform(samples, colours.as_flattened_mut()).ok()?;
    Some(colours)
}

/// `shown` starts with what should be black, and ends with what should be white.
fn has_contrast(shown: &[Rgb]) -> bool {
    luma(shown[shown.len() - 1]) - luma(shown[0]) >= LEAST_CONTRAST
}

fn power(exponent: f32) -> ToneReprCurve {
    ToneReprCurve::Parametric(vec![exponent])
}

fn tone_mapped(nits: fn(f32) -> f32) -> ToneReprCurve {
    let light = |level: u8| {
        let light = nits(f32::from(level) / 255.0) / WHITE_NITS;
        let excess = (light - KNEE).max(0.0);
        light.min(KNEE) + excess / (1.0 + excess / (1.0 - KNEE))
    };
    ToneReprCurve::Lut((0..=255).map(|level| (light(level) * 65535.0).round() as u16).collect())
}

/// The two curves of ITU-R BT.2100.
fn perceptual_quantiser_nits(signal: f32) -> f32 {
    let root = signal.powf(1.0 / 78.84375);
    let ratio = (root - 0.835_937_5).max(0.0) / (18.851_563 - 18.6875 * root);
    10_000.0 * ratio.powf(1.0 / 0.159_301_76)
}

fn hybrid_log_gamma_nits(signal: f32) -> f32 {
    let scene = if signal <= 0.5 {
        signal * signal / 3.0
    } else {
        (((signal - 0.559_910_7) / 0.178_832_77).exp() + 0.284_668_92) / 12.0
    };
    1000.0 * scene.powf(1.2)
}
