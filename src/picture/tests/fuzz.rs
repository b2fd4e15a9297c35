//! Mangled files go to the decoders without the guard against panics.

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::*;
use crate::testing::{mangled, seeded};

fn unguarded(file: &[u8]) -> Result<Photo, PictureError> {
    let sizing = Sizing::Fitted(Fit { width: 24, height: 16, ..WHOLE });
    sizing.apply(decode::decode(
        Source::in_memory(file, &Progress::default()),
        sizing,
        &Memory::default(),
    )?)
}

#[test]
fn a_mangled_file_gives_a_sound_picture_or_an_error() {
    let iffs = old_formats::iff_kinds().into_iter().map(|(file, _)| file);
    let others = [old_formats::pcx_kinds(), formats::tiff_kinds()]
        .concat()
        .into_iter()
        .map(|(file, _)| file);
    let mut seeds: Vec<Vec<u8>> = iffs.chain(others).collect();
    seeds.push(old_formats::cga_dumps().remove(0));
    seeds.push(formats::icon(&[formats::icon_bitmap()]));
    let files = prop::sample::select(seeds).prop_flat_map(|seed| mangled(&seed));
    let outcome = TestRunner::new(seeded(1500)).run(&files, |file| {
        if let Ok(photo) = unguarded(&file) {
            prop_assert_eq!(photo.check(), Ok(()));
        }
        Ok(())
    });
    outcome.unwrap();
}

/// A panic within rav1d cannot be caught, and would end this test's process.
#[test]
fn a_mangled_heic_or_avif_gives_a_sound_picture_or_an_error() {
    let seeds = vec![fixture("p3.heic"), fixture("p3.avif"), fixture("noise.avif")];
    let files = prop::sample::select(seeds).prop_flat_map(|seed| mangled(&seed));
    let outcome = TestRunner::new(seeded(400)).run(&files, |file| {
        if let Ok(photo) = unguarded(&file) {
            prop_assert_eq!(photo.check(), Ok(()));
        }
        Ok(())
    });
    outcome.unwrap();
}
