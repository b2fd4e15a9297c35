//! Each decoder says beforehand how much memory it will need. These hold it to its word.

use image::{ExtendedColorType, GrayImage, ImageEncoder};
use tiff::encoder::{Compression, TiffEncoder, colortype};

use super::heap::peak_of;
use super::*;
use crate::picture::limits::Room;

/// For tables and buffers that do not grow with the picture. It is half a byte for each pixel.
const FIXED_BYTES: u64 = 200_000;
const SMALL: Fit = Fit { width: 8, height: 8, ..WHOLE };

fn load_in(bytes: u64, file: &[u8], sizing: Sizing) -> (Result<Photo, PictureError>, u64) {
    let progress = Progress::default();
    let mut source = Source::in_memory(file, &progress);
    source.room = Room { bytes };
    peak_of(|| read(source, sizing, &Memory::default()))
}

/// With less room than it takes, it is refused, and not only once the memory has gone.
fn assert_keeps_to_its_room(name: &str, file: &[u8], sizing: Sizing) {
    let (outcome, peak) = load_in(Room::FULL.bytes, file, sizing);
    assert!(outcome.is_ok(), "{name}: {outcome:?}");
    let room = peak - FIXED_BYTES;
    let (outcome, spent) = load_in(room, file, sizing);
    assert!(matches!(outcome, Err(PictureError::TooMuchMemory)), "{name} took {peak} bytes");
    assert!(spent <= room, "{name} took {spent} bytes before it was refused");
}

fn assert_all_keep_to_their_room<'a>(files: impl IntoIterator<Item = (&'a str, Vec<u8>)>) {
    for (name, file) in files {
        assert_keeps_to_its_room(name, &file, Sizing::Unscaled(SMALL));
    }
}

fn picture() -> DynamicImage {
    gradient(FIXTURE_SIZE.0, FIXTURE_SIZE.1).into()
}

#[test]
fn the_common_formats_take_no_more_than_they_say() {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Pnm, Qoi, Tga, WebP};
    let (rgb, rgba, grey) = (picture(), picture().into_rgba8(), picture().into_luma8());
    let mut sideways = Vec::new();
    let mut encoder = image::codecs::png::PngEncoder::new(&mut sideways);
    encoder.set_exif_metadata(formats::tiff(&[(274, &[6])], &[])).unwrap();
    encoder.write_image(&grey, grey.width(), grey.height(), ExtendedColorType::L8).unwrap();
    assert_all_keep_to_their_room([
        ("BMP", encoded(rgba.clone(), Bmp)),
        ("GIF", encoded(art(FIXTURE_SIZE.0, FIXTURE_SIZE.1), Gif)),
        ("JPEG", encoded(rgb.clone(), Jpeg)),
        ("deep PNG", encoded(rgb.to_luma_alpha16(), Png)),
        ("sideways PNG", sideways),
        ("deep Netpbm", encoded(rgb.to_rgba16(), Pnm)),
        ("QOI", encoded(rgba, Qoi)),
        ("TGA", encoded(grey, Tga)),
        ("lossless WebP", encoded(rgb, WebP)),
    ]);
    let names = ["progressive.jpg", "cmyk.jpg", "lossy.webp", "alpha.webp", "animated.webp"];
    assert_all_keep_to_their_room(names.map(|name| (name, fixture(name))));
}

#[test]
fn a_jpeg_at_a_smaller_size_takes_no_more_than_it_says() {
    let files =
        [encoded(picture(), ImageFormat::Jpeg), fixture("progressive.jpg"), fixture("cmyk.jpg")];
    let half = Sizing::Fitted(Fit { width: 150, height: 100, ..WHOLE });
    for (number, file) in files.iter().enumerate() {
        assert_keeps_to_its_room(&format!("file {number}"), file, half);
    }
}

#[test]
fn heic_and_avif_take_no_more_than_they_say() {
    let names = ["plain.heic", "444-limited.heic", "alpha.heic", "turned.heic", "tiles.heic"];
    let names = names.into_iter().chain(["plain.avif", "deep.avif", "alpha.avif", "tiles.avif"]);
    let names = names.filter(|name| is_built_in(name));
    assert_all_keep_to_their_room(names.map(|name| (name, fixture(name))));
}

fn deep_tiff(rows_per_strip: u32) -> Vec<u8> {
    let (mut file, (width, height)) = (Cursor::new(Vec::new()), FIXTURE_SIZE);
    let mut encoder = TiffEncoder::new(&mut file).unwrap().with_compression(Compression::Lzw);
    let mut image = encoder.new_image::<colortype::RGBA16>(width, height).unwrap();
    image.rows_per_strip(rows_per_strip).unwrap();
    image.write_data(&picture().into_rgba16()).unwrap();
    file.into_inner()
}

#[test]
fn a_tiff_takes_no_more_than_it_says_and_its_strips_come_one_at_a_time() {
    let grey = GrayImage::new(FIXTURE_SIZE.0, FIXTURE_SIZE.1);
    assert_all_keep_to_their_room([
        ("one strip", deep_tiff(FIXTURE_SIZE.1)),
        ("many strips", deep_tiff(8)),
        ("grey", encoded(grey, ImageFormat::Tiff)),
        ("JPEG within", fixture("jpeg.tif")),
    ]);
    let (_, peak) = load_in(Room::FULL.bytes, &deep_tiff(8), Sizing::Unscaled(SMALL));
    assert!(peak < 5 * u64::from(FIXTURE_SIZE.0 * FIXTURE_SIZE.1), "{peak}");
}

#[test]
fn the_old_formats_and_icons_take_no_more_than_they_say() {
    assert_all_keep_to_their_room([
        ("IFF", old_formats::blank_iff(768, 512)),
        ("PCX", old_formats::blank_pcx(768, 512)),
        ("icon", formats::icon(&[(0, encoded(picture(), ImageFormat::Png))])),
    ]);
}

#[test]
fn a_picture_that_needs_over_a_gigabyte_is_refused_from_its_header_in_one_line() {
    let side = 15_700_u16;
    let sizes = [(256, &[side][..]), (257, &[side])];
    let tiff = [&sizes[..], &[(258, &[8; 4]), (262, &[2]), (277, &[4]), (338, &[2])]].concat();
    let qoi = [b"qoif", &u32::from(side).to_be_bytes().repeat(2)[..], &[4, 0]].concat();
    let netpbm = format!("P6 {side} {side} 65535 ").into_bytes();
    for file in [formats::tiff(&tiff, &[]), qoi, netpbm] {
        let (outcome, spent) = load_in(Room::FULL.bytes, &file, Sizing::Fitted(WHOLE));
        let message = outcome.unwrap_err().to_string();
        assert_eq!(message, "the picture needs over 1 GB of memory; save a smaller copy");
        assert!(spent < FIXED_BYTES);
    }
}
