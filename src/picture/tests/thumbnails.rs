//! Each file's small copy differs from its picture, which shows which of them was read.

use image::imageops;

use super::*;

const PREVIEW: Fit = Fit { width: 96, height: 80, ..WHOLE };

fn plain(width: u32, height: u32) -> RgbImage {
    RgbImage::from_pixel(width, height, [200, 40, 40].into())
}

/// A plain JPEG whose notes hold an orientation and `small`.
pub(super) fn camera_file(size: (u32, u32), orientation: u8, small: &[u8]) -> Vec<u8> {
    let exif = [
        &b"Exif\0\0MM\0*\0\0\0\x08"[..],
        b"\0\x01\x01\x12\0\x03\0\0\0\x01",
        &[0, orientation, 0, 0, 0, 0, 0, 26],
        b"\0\x02\x02\x01\0\x04\0\0\0\x01\0\0\0\x38\x02\x02\0\x04\0\0\0\x01",
        &(small.len() as u32).to_be_bytes(),
        &[0; 4],
        small,
    ]
    .concat();
    let file = encoded(plain(size.0, size.1), ImageFormat::Jpeg);
    [b"\xFF\xD8\xFF\xE1", &(exif.len() as u16 + 2).to_be_bytes()[..], &exif, &file[2..]].concat()
}

pub(super) fn preview(file: &[u8], fit: Fit) -> Photo {
    let (services, path) = (Services::in_memory(&Memory::default()), Path::new("/photo"));
    services.files.write(path, file).unwrap();
    Loader::new(&services).thumbnail(path, fit, &Progress::default()).unwrap()
}

#[test]
fn a_preview_comes_from_the_small_copy_and_is_upright() {
    let small = encoded(gradient(160, 120), ImageFormat::Jpeg);
    let upright = fitted(imageops::rotate90(&gradient(160, 120)), PREVIEW);
    assert!(difference(&preview(&camera_file((200, 150), 6, &small), PREVIEW), &upright) < 3.0);
}

#[test]
fn the_bars_that_pad_a_small_copy_are_cut_off() {
    let mut small = RgbImage::new(160, 120);
    imageops::replace(&mut small, &gradient(160, 90), 0, 15);
    let file = camera_file((192, 108), 1, &encoded(small, ImageFormat::Jpeg));
    assert!(difference(&preview(&file, PREVIEW), &fitted(gradient(160, 90), PREVIEW)) < 3.0);
}

#[test]
fn the_picture_is_read_if_its_copy_is_missing_damaged_stale_or_too_small() {
    let small = encoded(gradient(160, 120), ImageFormat::Jpeg);
    let cases = [
        (encoded(gradient(200, 150), ImageFormat::Png), PREVIEW),
        (encoded(gradient(200, 150), ImageFormat::Jpeg), PREVIEW),
        (camera_file((200, 150), 1, &small[..small.len() / 2]), PREVIEW),
        (camera_file((150, 200), 1, &small), PREVIEW),
        (camera_file((200, 150), 1, &small), WHOLE),
    ];
    for (case, (file, fit)) in cases.into_iter().enumerate() {
        assert!(preview(&file, fit) == from_bytes(&file, fit).unwrap(), "case {case}");
    }
}
