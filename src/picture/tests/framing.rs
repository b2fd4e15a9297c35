use image::imageops::{self, FilterType};
use proptest::prelude::*;

use super::*;
use crate::geometry::{Point, Rect};
use crate::testing::seeded;

fn sized(image: &RgbImage, sizing: Sizing) -> Photo {
    from_bytes_as(&encoded(image.clone(), ImageFormat::Bmp), sizing).unwrap()
}

fn draft(image: &RgbImage) -> Draft {
    Draft::new(&sized(image, Sizing::Draft), WHOLE)
}

/// The pixels of `image` that the first suggestion keeps.
fn suggested(image: &RgbImage) -> Rect {
    let draft = draft(image);
    draft.outline(
        draft.suggestion(None),
        Rect::new(0, 0, image.width() as i32, image.height() as i32),
    )
}

/// A blue wall, with a face of that colour at `face` and a chequered cloth along the bottom.
fn portrait(face: Rect, skin: Rgb) -> RgbImage {
    let eyes = Rect { y: face.y + face.height / 3, height: face.height / 8, ..face.inset(10) };
    RgbImage::from_fn(300, 400, |x, y| {
        let at = Point::new(x as i32, y as i32);
        match (eyes.contains(at), face.contains(at)) {
            (true, _) => [10, 10, 10],
            (_, true) => skin,
            _ if y > 330 => [0, ((x / 10 + y / 10) % 2 * 255) as u8, 90],
            _ => [60, 90 + (y / 8) as u8, 200],
        }
        .into()
    })
}

#[test]
fn a_crop_is_cut_from_the_pictures_own_pixels() {
    let fine = RgbImage::from_fn(1280, 720, |x, y| [(x % 2 * 255) as u8, (y / 3) as u8, 9].into());
    let draft = draft(&fine);
    let crop = draft.moved(draft.zoomed(Crop::FILLING, 99), [9999.0; 2]);
    let corner = imageops::crop_imm(&fine, 0, 0, 194, 109).to_image();
    let expected = imageops::resize(&corner, 320, 180, FilterType::Lanczos3).into();
    let photo = sized(&fine, Sizing::Cropped(WHOLE, crop));
    let reds = || photo.pixels[..40].iter().map(|pixel| pixel[0]);
    assert!(reds().min() < Some(40) && reds().max() > Some(215), "the stripes are a pixel wide");
    let greens = |photo: &Photo| [0, 320 * 179].map(|at| photo.pixels[at][1]);
    assert_eq!(greens(&photo), greens(&expected));
}

#[test]
fn each_turn_shows_what_turning_the_picture_first_would() {
    let (image, mut crop) = (gradient(400, 300), Crop::FILLING);
    let (draft, mut turned) = (draft(&image), image.clone());
    for _ in 0..4 {
        (crop, turned) = (crop.turned(), imageops::rotate90(&turned));
        let framed = |draft: &Draft, crop| draft.moved(draft.zoomed(crop, 5), [70.0, -40.0]);
        let ours = sized(&image, Sizing::Cropped(WHOLE, framed(&draft, crop)));
        let theirs = Sizing::Cropped(WHOLE, framed(&self::draft(&turned), Crop::FILLING));
        assert!(difference(&ours, &sized(&turned, theirs)) < 0.5);
        assert!(difference(&ours, &draft.preview(framed(&draft, crop), 1.0).unwrap()) < 0.5);
    }
}

#[test]
fn zooming_out_ends_at_the_whole_picture() {
    let image = gradient(300, 400);
    let crop = draft(&image).zoomed(Crop::FILLING, -99);
    assert_eq!(sized(&image, Sizing::Cropped(WHOLE, crop)), fitted(image, WHOLE));
}

#[test]
fn framed_art_is_enlarged_by_a_whole_number() {
    let image = art(320, 200);
    let draft = draft(&image);
    let crop = draft.moved(draft.zoomed(Crop::FILLING, 1), [9999.0; 2]);
    let corner = imageops::crop_imm(&image, 0, 0, 160, 90).to_image();
    let doubled = imageops::resize(&corner, 320, 180, FilterType::Nearest);
    assert_eq!(sized(&image, Sizing::Cropped(WHOLE, crop)), doubled.into());
}

#[test]
fn the_suggestion_keeps_a_face_of_any_shade_wherever_it_is() {
    for skin in [[250, 215, 190], [200, 145, 110], [95, 60, 45]] {
        for face in
            [Rect::new(110, 20, 70, 90), Rect::new(20, 200, 60, 75), Rect::new(70, 60, 130, 170)]
        {
            let kept = suggested(&portrait(face, skin));
            assert_eq!(kept.intersection(face), face, "{skin:?} {kept:?}");
        }
    }
}

#[test]
fn without_a_face_the_suggestion_goes_by_detail_and_else_keeps_the_middle() {
    assert_eq!(suggested(&portrait(Rect::default(), [0; 3])).bottom(), 400);
    let sky = RgbImage::from_fn(320, 400, |x, _| [0, (x / 8) as u8, 200].into());
    assert_eq!(suggested(&sky), Rect::new(0, 110, 320, 180));
}

#[test]
fn a_suggested_fill_keeps_the_face_that_a_plain_one_cuts_off() {
    let (skin, face) = ([200, 145, 110], Rect::new(110, 20, 70, 90));
    let shown = |sizing| {
        let photo = sized(&portrait(face, skin), sizing);
        assert_eq!(size(&photo), (320, 180));
        photo.pixels.iter().filter(|&&pixel| pixel == skin).count()
    };
    assert!(shown(Sizing::Suggested(FILL)) > 5000 && shown(Sizing::Fitted(FILL)) == 0);
}

#[test]
#[ignore = "reads the corpus"]
fn the_suggestion_keeps_the_astronauts_head_however_she_is_cropped() {
    let corpus = PathBuf::from(std::env::var_os("MODE4_CORPUS").unwrap());
    let whole = image::open(corpus.join("pictures/photo/astronaut.png")).unwrap().into_rgb8();
    for (left, width) in [(0, 512), (64, 384), (112, 288), (0, 288), (150, 180), (160, 341)] {
        let upright = imageops::crop_imm(&whole, left, 0, width, 512).to_image();
        let (face, kept) = (Rect::new(175 - left as i32, 45, 100, 140), suggested(&upright));
        assert_eq!(kept.intersection(face), face, "{left} {width}: {kept:?}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_stored_crop_of_any_shape_gives_bricks_that_can_be_clicked(
        width in prop_oneof![1..4_u32, 1..700_u32],
        height in prop_oneof![1..4_u32, 1..300_u32],
        stored: (u8, i8, [u16; 2]),
        is_art: bool,
    ) {
        let crop = crate::codec::decode(&crate::codec::encode(&stored)).unwrap();
        let image = if is_art { art(width, height) } else { gradient(width, height) };
        let photo = sized(&image, Sizing::Cropped(WHOLE, crop));
        prop_assert!((60..=320).contains(&photo.width) && (60..=180).contains(&photo.height));
        let draft = draft(&image);
        prop_assert!(draft.preview(draft.suggestion(Some(crop)), 0.7).is_some());
    }
}
