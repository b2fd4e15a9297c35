//! Chooses the part of a picture to keep: one with the head in it, and as much detail and skin as
//! it can have.

use image::RgbImage;

use super::crop::{self, Crop, Easel};
use super::resize::Part;
use super::sights::Sights;

const STUDY_SIDE: f64 = 64.0;
/// How many places are tried along each side.
const PLACES: u32 = 32;
/// What a part loses by lying a whole side away from the middle, which settles near ties.
const OFF_CENTRE_LOSS: f64 = 0.3;

/// Moves `crop` to the best place, and zooms out as far as a head needs.
pub(super) fn keeping_any_head(image: &RgbImage, easel: Easel, mut crop: Crop) -> Crop {
    let Some(sights) = study(image, easel, crop) else { return crop };
    let head = sights.head();
    let is_too_close = |crop| {
        let extent = easel.part(crop).extent;
        head.is_some_and(|head| head.extent[0] > extent[0] || head.extent[1] > extent[1])
    };
    while is_too_close(crop) && easel.zoomed(crop, -1) != crop {
        crop = easel.zoomed(crop, -1);
    }
    best_place(&sights, head, easel, crop)
}

/// The best part among those that fill the space.
pub(super) fn filling(image: &RgbImage, easel: Easel) -> Crop {
    let sights = study(image, easel, Crop::FILLING);
    sights.map_or(Crop::FILLING, |sights| best_place(&sights, sights.head(), easel, Crop::FILLING))
}

fn study(image: &RgbImage, easel: Easel, crop: Crop) -> Option<Sights> {
    let size = easel.size_within(crop, [STUDY_SIDE; 2]);
    crop::cut_smoothly(image, crop, Part::ALL, size).ok().map(|small| Sights::of(&small))
}

fn best_place(sights: &Sights, head: Option<Part>, easel: Easel, crop: Crop) -> Crop {
    let extent = easel.part(crop).extent;
    // With a head that is too large, the one place left is its middle.
    let centres = |axis: usize| {
        let (middle, reach) = match head {
            Some(head) => (head.centre()[axis], (extent[axis] - head.extent[axis]).max(0.0)),
            None => (0.5, 1.0 - extent[axis]),
        };
        (0..=PLACES).map(move |place| middle + reach * (f64::from(place) / f64::from(PLACES) - 0.5))
    };
    let worth = |part: &Part| {
        let off_centre: f64 = part.centre().iter().map(|share| (share - 0.5).abs()).sum();
        sights.interest(*part) * (1.0 - OFF_CENTRE_LOSS * off_centre)
    };
    let places = centres(1).flat_map(|down| centres(0).map(move |across| [across, down]));
    let parts = places.map(|centre| Part::around(centre, extent));
    let best = parts.max_by(|a, b| worth(a).total_cmp(&worth(b)));
    best.map_or(crop, |part| crop.centred_on(part.centre()))
}
