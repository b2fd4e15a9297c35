use image::imageops;
use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

#[test]
fn the_whole_picture_keeps_its_proportions() {
    assert_eq!(size(&fitted(gradient(400, 300), WHOLE)), (240, 180));
    assert_eq!(size(&fitted(gradient(300, 400), WHOLE)), (135, 180));
    assert_eq!(size(&fitted(gradient(800, 300), WHOLE)), (320, 120));
    assert!(difference(&fitted(gradient(400, 300), WHOLE), &gradient(240, 180).into()) < 1.0);
}

#[test]
fn filling_keeps_the_middle() {
    let middle = imageops::crop_imm(&gradient(320, 320), 0, 70, 320, 180).to_image();
    assert!(difference(&fitted(gradient(640, 640), FILL), &middle.into()) < 1.0);
}

#[test]
fn panoramas_and_slivers_are_cropped_to_give_bricks_that_can_be_clicked() {
    assert_eq!(size(&fitted(gradient(3000, 200), WHOLE)), (320, 80));
    assert_eq!(size(&fitted(gradient(100, 3000), WHOLE)), (80, 180));
    assert_eq!(size(&fitted(gradient(5000, 1), WHOLE)), (320, 64));
    assert_eq!(size(&fitted(art(1, 1), WHOLE)), (180, 180));
}

#[test]
fn art_that_fits_comes_through_exactly() {
    let photo = fitted(art(301, 170), WHOLE);
    assert_eq!(photo, art(301, 170).into());
    let Indexed { pixels, colours, .. } = photo.in_own_colours();
    assert!(pixels.iter().map(|&index| colours[usize::from(index)]).eq(photo.pixels));
}

#[test]
fn art_of_the_frames_size_is_cropped_not_resampled() {
    let middle = imageops::crop_imm(&art(320, 200), 0, 10, 320, 180).to_image();
    assert_eq!(fitted(art(320, 200), WHOLE), middle.clone().into());
    assert_eq!(fitted(art(320, 200), FILL), middle.into());
}

#[test]
fn art_that_was_shared_enlarged_is_brought_back_to_its_own_pixels() {
    let enlarged = resize::nearest(&art(200, 150), 600, 450);
    assert_eq!(fitted(enlarged, WHOLE), art(200, 150).into());
}

#[test]
fn a_preview_shrinks_art_rather_than_cropping_it() {
    let edged = RgbImage::from_fn(320, 200, |x, _| CGA[if x < 20 { 15 } else { 0 }].into());
    let preview = fitted(edged, Fit { width: 80, height: 60, ..WHOLE });
    assert_eq!((size(&preview), preview.pixels[0]), ((80, 50), CGA[15]));
}

#[test]
fn small_pictures_are_enlarged_by_a_whole_number() {
    for small in [art(40, 32), gradient(40, 32)] {
        let expected = RgbImage::from_fn(200, 160, |x, y| *small.get_pixel(x / 5, y / 5));
        assert_eq!(fitted(small, WHOLE), expected.into());
    }
}

#[test]
fn an_unscaled_picture_is_only_cropped() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, encoded(gradient(100, 8), ImageFormat::Png)).unwrap();
    let tile = loader().load_unscaled(
        file.path(),
        Fit { width: 20, height: 20, ..WHOLE },
        &Progress::default(),
    );
    assert_eq!(
        tile.unwrap(),
        imageops::crop_imm(&gradient(100, 8), 40, 0, 20, 8).to_image().into()
    );
}

#[test]
fn cropping_keeps_the_middle_and_never_grows() {
    let picture = Indexed { width: 4, height: 3, pixels: (0..12).collect(), colours: CGA.to_vec() };
    assert_eq!(picture.cropped(2, 1).pixels, [5, 6]);
    assert_eq!(picture.cropped(9, 9), picture);
}

#[test]
fn a_saved_photo_of_the_wrong_size_is_unsound() {
    let photo = |width, height, count| Photo { width, height, pixels: vec![[0; 3]; count] };
    assert_eq!(photo(3, 2, 6).check(), Ok(()));
    for unsound in
        [photo(3, 2, 5), photo(0, 0, 0), photo(321, 1, 321), photo(u32::MAX, u32::MAX, 1)]
    {
        assert!(unsound.check().is_err(), "{}x{}", unsound.width, unsound.height);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_picture_stays_within_the_space_and_fills_it_when_asked(
        (width, height) in (1..120_u32, 1..80_u32),
        room in (1..=80_u32, 1..=50_u32),
        is_art: bool,
    ) {
        let image = if is_art { art(width, height) } else { gradient(width, height) };
        let fit = Fit { width: room.0, height: room.1, ..FILL };
        prop_assert_eq!(size(&fitted(image.clone(), fit)), room);
        let whole = fitted(image, Fit { framing: Framing::Whole, ..fit });
        prop_assert!(whole.check().is_ok() && whole.width <= room.0 && whole.height <= room.1);
        prop_assert!(3 * whole.width.min(whole.height) >= room.0.min(room.1));
    }
}
