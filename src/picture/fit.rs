//! Decides how large a picture is shown, and which part of it.

use image::RgbImage;

use super::crop::{Crop, Easel};
use super::decode::Decoded;
use super::{Photo, PictureError, art, draft, resize, suggest};

/// A picture is cropped rather than shown thinner than this share of the space's shorter side.
const THINNEST_SHARE: f64 = 4.0 / 9.0;
/// Enlarging by a whole number overshoots, so it starts only this far below the thinnest.
const THINNEST_SLACK: f64 = 0.8;
/// A space smaller than this is a preview, in which art is shrunk rather than cropped.
const SMALLEST_ART_SPACE: (u32, u32) = (240, 150);
/// By how much a decoder can shrink a picture, and how many pixels that must leave, each way, for
/// each one shown. An eighth is so much quicker that it is worth a thinner margin.
const SHRINKINGS: [(u32, f64); 3] = [(8, 1.1), (4, USUAL_MARGIN), (2, USUAL_MARGIN)];
const USUAL_MARGIN: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Framing {
    /// All of the picture, in its own proportions.
    Whole,
    /// Cropped to fill the space.
    Fill,
}

/// The space that a picture is fitted to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fit {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) framing: Framing,
}

/// What is made of a picture as it is loaded.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sizing {
    Fitted(Fit),
    Unscaled(Fit),
    /// Like `Fitted`, but a photo that fills the space keeps its best part, and not its middle.
    Suggested(Fit),
    /// This part of it, in a space of that size.
    Cropped(Fit, Crop),
    /// All of it, for a [`Draft`](super::Draft).
    Draft,
}

impl Sizing {
    /// By how much a decoder may shrink an upright picture of this size at no visible cost.
    pub(super) fn spare_factor(self, width: u32, height: u32) -> u32 {
        let size @ [width, height] = [width, height].map(f64::from);
        let scale = match self {
            Self::Unscaled(_) => return 1,
            Self::Fitted(fit) | Self::Suggested(fit) => fit.scale(width, height),
            Self::Cropped(space, crop) => Easel { size, space, is_art: false }.scale(crop),
            // A draft is shrunk again before it is seen, so it needs no margin.
            Self::Draft => draft::scale(width, height) / USUAL_MARGIN,
        };
        let leaves_enough =
            |&(factor, margin): &(u32, f64)| f64::from(factor) * margin * scale <= 1.0;
        SHRINKINGS.into_iter().find(leaves_enough).map_or(1, |(factor, _)| factor)
    }

    pub(super) fn apply(self, mut decoded: Decoded) -> Result<Photo, PictureError> {
        // It is applied last, to few pixels.
        let profile = decoded.profile.take();
        let image = match self {
            Self::Suggested(fit) if fit.has_a_choice_in(&decoded) => {
                let easel = Easel { size: decoded.size(), space: fit, is_art: false };
                easel.cut(&decoded.image, suggest::filling(&decoded.image, easel))?
            }
            Self::Fitted(fit) | Self::Suggested(fit) => fit.apply(&decoded)?,
            Self::Unscaled(fit) => resize::magnified(&decoded.image, 1, fit.size()),
            Self::Cropped(space, crop) => {
                let art = art::recognise(&decoded).map(Decoded::from);
                let (is_art, decoded) = (art.is_some(), art.unwrap_or(decoded));
                Easel { size: decoded.size(), space, is_art }.cut(&decoded.image, crop)?
            }
            Self::Draft => draft::shrunk(&decoded)?,
        };
        Ok(profile.and_then(|profile| profile.corrected(&image)).unwrap_or(image).into())
    }
}

impl Decoded {
    /// In square pixels.
    pub(super) fn size(&self) -> [f64; 2] {
        [f64::from(self.image.width()) * self.pixel_aspect, f64::from(self.image.height())]
    }
}

impl Fit {
    fn size(self) -> (u32, u32) {
        (self.width.max(1), self.height.max(1))
    }

    fn apply(self, decoded: &Decoded) -> Result<RgbImage, PictureError> {
        if let Some(art) = art::recognise(decoded).filter(|art| self.keeps_pixels_of(art)) {
            return Ok(self.magnify(&art));
        }
        let Decoded { image, pixel_aspect, .. } = decoded;
        let [width, height] = decoded.size();
        let scale = self.scale(width, height);
        if scale >= 2.0 && pixel_aspect.round() == 1.0 && pixel_aspect.recip().round() == 1.0 {
            return Ok(self.magnify(image));
        }
        let span = |side: f64, room: u32| {
            let whole = (side * scale).round().max(1.0);
            let shown = whole.min(room.into());
            (shown as u32, if shown < whole { shown / (side * scale) } else { 1.0 })
        };
        let (across, down) = (span(width, self.size().0), span(height, self.size().1));
        resize::smooth(image, (across.1, down.1), (across.0, down.0))
    }

    /// Whether it is a photo that filling the space would crop.
    fn has_a_choice_in(self, decoded: &Decoded) -> bool {
        let [width, height] = decoded.size();
        let (across, down) = self.ratios(width, height);
        self.framing == Framing::Fill && across != down && art::recognise(decoded).is_none()
    }

    fn keeps_pixels_of(self, art: &RgbImage) -> bool {
        let holds = |(width, height): (u32, u32)| self.width >= width && self.height >= height;
        holds(art.dimensions()) || holds(SMALLEST_ART_SPACE)
    }

    /// Enlarges by a whole number, so that pixels stay sharp and even.
    fn magnify(self, image: &RgbImage) -> RgbImage {
        let factor = self.whole_factor(image.width().into(), image.height().into());
        resize::magnified(image, factor as u32, self.size())
    }

    pub(super) fn whole_factor(self, width: f64, height: f64) -> f64 {
        let (across, down) = self.ratios(width, height);
        match self.framing {
            Framing::Whole => {
                let thick_enough = self.thinnest() * THINNEST_SLACK / width.min(height);
                across.min(down).floor().max(thick_enough.ceil())
            }
            Framing::Fill => across.max(down).ceil(),
        }
    }

    /// Screen pixels for each pixel of the picture.
    pub(super) fn scale(self, width: f64, height: f64) -> f64 {
        let (across, down) = self.ratios(width, height);
        match self.framing {
            Framing::Whole => across.min(down).max(self.thinnest() / width.min(height)),
            Framing::Fill => across.max(down),
        }
    }

    fn ratios(self, width: f64, height: f64) -> (f64, f64) {
        (f64::from(self.size().0) / width, f64::from(self.size().1) / height)
    }

    fn thinnest(self) -> f64 {
        f64::from(self.size().0.min(self.size().1)) * THINNEST_SHARE
    }
}
