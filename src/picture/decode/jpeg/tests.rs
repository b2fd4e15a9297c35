use image::{DynamicImage, RgbImage};
use proptest::prelude::*;

use super::eighth::{self, Stop};
use super::*;
use crate::testing::{mangled, seeded};

/// A 75x53 pattern, as Pillow saves it with the options that each name gives.
const FILES: [&[u8]; 4] = [
    include_bytes!("../../../../tests/fixtures/jpeg/420-restarts.jpg"),
    include_bytes!("../../../../tests/fixtures/jpeg/420-progressive.jpg"),
    include_bytes!("../../../../tests/fixtures/jpeg/444-optimised.jpg"),
    include_bytes!("../../../../tests/fixtures/jpeg/grey-progressive-restarts.jpg"),
];

fn by_another_decoder(file: &[u8]) -> RgbImage {
    let mut decoder = jpeg_decoder::Decoder::new(file);
    let (width, height) = decoder.scale(1, 1).unwrap();
    let samples = decoder.decode().unwrap();
    let channels = decoder.info().unwrap().pixel_format.pixel_bytes();
    let rgb = samples.chunks(channels).flat_map(|pixel| [0, 1, 2].map(|at| pixel[at % channels]));
    RgbImage::from_raw(width.into(), height.into(), rgb.collect()).unwrap()
}

#[test]
fn the_quick_eighth_agrees_with_another_decoder() {
    // Noise this large needs long codes, stuffed bytes and several refills.
    let noise = RgbImage::from_fn(400, 300, |x, y| {
        let [red, green, blue, _] = crc32fast::hash(&(x * 999 + y * y).to_le_bytes()).to_le_bytes();
        [red / 2 + x as u8 / 2, green, blue].into()
    });
    let mut large = Vec::new();
    let encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut large, 100);
    DynamicImage::from(noise).write_with_encoder(encoder).unwrap();
    for (number, file) in FILES.into_iter().chain([&large[..]]).enumerate() {
        let (quick, full) =
            (eighth::decode(&mut &file[..]).ok().unwrap(), by_another_decoder(file));
        assert_eq!(quick.dimensions(), full.dimensions());
        let worst = quick.iter().zip(full.iter()).map(|(a, b)| a.abs_diff(*b)).max();
        assert!(worst <= Some(4), "file {number} is out by {worst:?}");
    }
}

#[test]
fn the_quick_eighth_needs_every_block_but_no_end_marker() {
    let without = |lost: usize| eighth::decode(&mut &FILES[0][..FILES[0].len() - lost]);
    assert_eq!(without(2).ok().unwrap(), without(0).ok().unwrap());
    assert!(matches!(without(200), Err(Stop::Failed(PictureError::CutShort))));
}

#[test]
fn stray_bytes_before_a_restart_change_nothing() {
    let restart = FILES[0].windows(2).position(|pair| pair == b"\xFF\xD1").unwrap();
    let padded = [&FILES[0][..restart], &[0x12; 3], &FILES[0][restart..]].concat();
    let [plain, padded] =
        [FILES[0], &padded].map(|mut file| eighth::decode(&mut file).ok().unwrap());
    assert_eq!(plain, padded);
}

#[test]
fn cmyk_is_left_to_the_full_decoder_which_undoes_its_inks() {
    let file = include_bytes!("../../../../tests/fixtures/jpeg/cmyk-orange.jpg");
    let fit = crate::picture::Fit { width: 2, height: 2, framing: crate::picture::Framing::Fill };
    let pixel = crate::picture::from_bytes(file, fit).unwrap().pixels[0];
    assert!(
        pixel.iter().zip([200, 100, 0]).all(|(got, wanted)| got.abs_diff(wanted) <= 2),
        "{pixel:?}"
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_mangled_file_gives_a_picture_with_pixels_or_stops(
        file in prop::sample::select(&FILES[..]).prop_flat_map(mangled)
    ) {
        if let Ok(picture) = eighth::decode(&mut &file[..]) {
            prop_assert!(!picture.is_empty());
        }
    }
}
