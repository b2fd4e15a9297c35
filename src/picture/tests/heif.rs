//! HEIC and AVIF, as libheif and libavif write them.

use super::*;

/// Decoded at its own size, and at a quarter of that.
const FITS: [Fit; 2] =
    [Fit { width: 300, height: 200, ..WHOLE }, Fit { width: 60, height: 40, ..WHOLE }];

fn assert_look_like(expected: &RgbImage, names: &[&str]) {
    for fit in FITS {
        let expected = fitted(expected.clone(), fit);
        for name in names.iter().filter(|name| is_built_in(name)) {
            let error = difference(&from_bytes(&fixture(name), fit).unwrap(), &expected);
            assert!(error < 2.0, "{name} in {fit:?}: {error}");
        }
    }
}

#[test]
fn every_kind_of_heic_shows_its_picture() {
    let names = ["plain.heic", "tiles.heic", "444-limited.heic", "turned.heic"];
    assert_look_like(&gradient(FIXTURE_SIZE.0, FIXTURE_SIZE.1), &names);
}

#[test]
fn every_kind_of_avif_shows_its_picture() {
    let names = ["plain.avif", "tiles.avif", "deep.avif", "turned.avif"];
    assert_look_like(&gradient(FIXTURE_SIZE.0, FIXTURE_SIZE.1), &names);
}

#[test]
fn transparency_lies_over_white() {
    let mut expected = gradient(FIXTURE_SIZE.0, FIXTURE_SIZE.1);
    let right_half = expected.enumerate_pixels_mut().filter(|&(x, ..)| x >= FIXTURE_SIZE.0 / 2);
    right_half.for_each(|(.., pixel)| pixel.0 = [255; 3]);
    assert_look_like(&expected, &["alpha.heic", "alpha.avif", "alpha.webp"]);
}

#[test]
fn half_a_file_is_cut_short_and_a_build_without_the_codec_says_so() {
    for name in ["plain.heic", "plain.avif"] {
        let file = fixture(name);
        let message = from_bytes(&file[..file.len() / 2], WHOLE).unwrap_err().to_string();
        let start = if is_built_in(name) { "the picture is cut short" } else { "in this build, " };
        assert!(message.starts_with(start), "{name}: {message}");
    }
}

#[cfg(feature = "heic")]
#[test]
fn a_preview_needs_only_the_small_copy() {
    let mut file = fixture("thumbnail.heic");
    let parsed = heifer_isobmff::HeifFile::parse(&file).unwrap();
    let data = parsed.item_data(parsed.primary_id).unwrap().to_vec();
    let start = file.windows(data.len()).position(|window| window == data).unwrap();
    file[start..][..data.len()].fill(0);
    assert!(from_bytes(&file, FITS[1]).is_err());
    let expected = fitted(gradient(FIXTURE_SIZE.0, FIXTURE_SIZE.1), FITS[1]);
    assert!(difference(&thumbnails::preview(&file, FITS[1]), &expected) < 2.0);
}
