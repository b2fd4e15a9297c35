use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::codecs::webp::WebPEncoder;
use image::{ImageEncoder, RgbaImage, imageops};

use super::*;

#[test]
fn lossless_formats_give_back_every_pixel() {
    use ImageFormat::{Bmp, Gif, Ico, Png, Pnm, Qoi, Tga, Tiff, WebP};
    for format in [Png, Gif, Bmp, WebP, Tiff, Tga, Qoi, Pnm, Ico] {
        assert_eq!(
            unscaled(&encoded(art(33, 21), format)).unwrap(),
            art(33, 21).into(),
            "{format:?}"
        );
    }
    for format in [Png, Tiff] {
        let deep = DynamicImage::from(gradient(33, 21)).into_rgba16();
        assert_eq!(
            unscaled(&encoded(deep, format)).unwrap(),
            gradient(33, 21).into(),
            "{format:?}"
        );
    }
}

#[test]
fn a_jpeg_decoded_at_a_smaller_size_looks_the_same() {
    let file = encoded(gradient(401, 303), ImageFormat::Jpeg);
    for (width, height) in [(40, 30), (60, 45), (120, 90)] {
        let fit = Fit { width, height, ..FILL };
        let error = difference(&from_bytes(&file, fit).unwrap(), &fitted(gradient(401, 303), fit));
        assert!(error < 2.5, "{width}: {error}");
    }
}

/// At its own size, a half, a quarter and an eighth.
fn at_every_scale(file: &[u8]) -> [Result<Photo, String>; 4] {
    let fits = [256, 80, 40, 24].map(|side| Fit { width: side, height: side, ..WHOLE });
    fits.map(|fit| from_bytes(file, fit).map_err(|why| why.to_string()))
}

#[test]
fn a_jpeg_needs_no_end_marker_even_before_a_video_but_needs_all_its_rows() {
    let markers = (0xC0..=0xFE).flat_map(|code| [0xFF, code, 0, 3, 7]);
    let video = Vec::from_iter(b"\0\0\0\x18ftypmp42".iter().copied().chain(markers));
    let restarts = include_bytes!("../../../tests/fixtures/jpeg/420-restarts.jpg").to_vec();
    for file in
        [encoded(gradient(256, 192), ImageFormat::Jpeg), restarts, fixture("progressive.jpg")]
    {
        let (expected, unended) = (at_every_scale(&file), &file[..file.len() - 2]);
        assert!(expected.iter().all(Result::is_ok));
        for (kind, file) in [unended, &[unended, &video].concat()].into_iter().enumerate() {
            assert!(at_every_scale(file) == expected, "kind {kind}");
        }
        let outcomes = at_every_scale(&file[..900]).map(Result::err);
        assert_eq!(outcomes, [(); 4].map(|()| Some("the picture is cut short".to_owned())));
    }
}

#[test]
fn a_jpeg_without_huffman_tables_has_the_standards() {
    let whole = encoded(gradient(256, 192), ImageFormat::Jpeg);
    let mut bare = whole.clone();
    while let Some(at) = bare.windows(2).position(|pair| pair == b"\xFF\xC4") {
        bare.drain(at..at + 2 + usize::from(u16::from_be_bytes([bare[at + 2], bare[at + 3]])));
    }
    assert!(bare.len() < whole.len() - 400);
    for (bare, whole) in at_every_scale(&bare).into_iter().zip(at_every_scale(&whole)) {
        assert!(difference(&bare.unwrap(), &whole.unwrap()) < 1.0);
    }
}

#[test]
fn netpbm_is_read_as_text_or_as_bytes() {
    let (black, white) = ([0; 3], [255; 3]);
    let kinds: [(&[u8], _); 5] = [
        (b"P1\n# A note\n2 1\n1 0\n", [black, white]),
        (b"P2 2 1 15 15 3\n", [white, [51; 3]]),
        (b"P3 2 1 255 1 2 3 4 5 6\n", [[1, 2, 3], [4, 5, 6]]),
        (b"P4 2 1\n\x40", [white, black]),
        (b"P5 2 1 65535\n\xFF\xFF\x33\x33", [white, [51; 3]]),
    ];
    for (file, expected) in kinds {
        assert_eq!(pixels(file), expected, "{}", file.escape_ascii());
    }
}

/// An icon of these pictures, each with the side that it is listed under.
pub(super) fn icon(pictures: &[(u8, Vec<u8>)]) -> Vec<u8> {
    let mut file = vec![0, 0, 1, 0, pictures.len() as u8, 0];
    let mut offset = 6 + 16 * pictures.len() as u32;
    for &(side, ref picture) in pictures {
        file.extend([side, side, 0, 0, 1, 0, 0, 0]);
        file.extend([picture.len() as u32, offset].map(u32::to_le_bytes).as_flattened());
        offset += picture.len() as u32;
    }
    file.extend(pictures.iter().flat_map(|(_, picture)| picture));
    file
}

/// Four pixels square, as an icon holds it: with no file header, and with a mask that doubles its height.
pub(super) fn icon_bitmap() -> (u8, Vec<u8>) {
    let mut bitmap = encoded(art(4, 4), ImageFormat::Bmp).split_off(14);
    bitmap[8] = 8;
    bitmap.extend([0; 16]);
    (4, bitmap)
}

#[test]
fn an_icon_gives_its_largest_picture() {
    let png = |side: u32| (side as u8, encoded(art(side, side), ImageFormat::Png));
    assert_eq!(unscaled(&icon(&[png(2), icon_bitmap(), png(3)])).unwrap(), art(4, 4).into());
    assert_eq!(unscaled(&icon(&[png(256), icon_bitmap()])).unwrap(), art(256, 256).into());
}

#[test]
fn an_animation_gives_its_first_frame() {
    let mut file = Vec::new();
    let frames = [art(8, 8), gradient(8, 8)]
        .map(|frame| image::Frame::new(DynamicImage::from(frame).into()));
    image::codecs::gif::GifEncoder::new(&mut file).encode_frames(frames).unwrap();
    assert_eq!(unscaled(&file).unwrap(), art(8, 8).into());
}

fn write_with_exif(mut encoder: impl ImageEncoder, image: &RgbImage, exif: Vec<u8>) {
    encoder.set_exif_metadata(exif).unwrap();
    encoder
        .write_image(image, image.width(), image.height(), image::ExtendedColorType::Rgb8)
        .unwrap();
}

#[test]
fn every_exif_orientation_comes_upright() {
    use imageops::{flip_horizontal, flip_vertical, rotate90, rotate180, rotate270};
    let upright = gradient(48, 32);
    let as_stored = [
        upright.clone(),
        flip_horizontal(&upright),
        rotate180(&upright),
        flip_vertical(&upright),
        flip_vertical(&rotate270(&upright)),
        rotate270(&upright),
        flip_vertical(&rotate90(&upright)),
        rotate90(&upright),
    ];
    for (stored, orientation) in as_stored.iter().zip(1..) {
        let exif = tiff(&[(274, &[orientation])], &[]);
        let [mut jpeg, mut png, mut webp] = [const { Vec::new() }; 3];
        write_with_exif(JpegEncoder::new(&mut jpeg), stored, exif.clone());
        write_with_exif(PngEncoder::new(&mut png), stored, exif.clone());
        write_with_exif(
            WebPEncoder::new_lossless(&mut webp),
            stored,
            [b"Exif\0\0", &exif[..]].concat(),
        );
        let (width, height) = ([stored.width() as u16], [stored.height() as u16]);
        let tags = [
            (256, &width[..]),
            (257, &height),
            (258, &[8; 3]),
            (262, &[2]),
            (274, &[orientation]),
            (277, &[3]),
        ];
        for file in [jpeg, png, webp, tiff(&tags, stored)] {
            let error = difference(&unscaled(&file).unwrap(), &upright.clone().into());
            assert!(error < 4.0, "{orientation} in {}", file[..4].escape_ascii());
        }
    }
}

#[test]
fn transparency_lies_over_white_or_over_black_if_the_picture_is_pale() {
    let over = |colour: [u8; 4]| {
        let logo =
            RgbaImage::from_fn(2, 1, |x, _| if x == 0 { colour } else { [9, 9, 9, 0] }.into());
        pixels(&encoded(logo, ImageFormat::Png))
    };
    assert_eq!(over([0, 0, 0, 255]), [[0; 3], [255; 3]]);
    assert_eq!(over([255, 0, 0, 128]), [[255, 127, 127], [255; 3]]);
    assert_eq!(over([255; 4]), [[255; 3], [0; 3]]);
}

#[test]
fn transparency_gives_art_no_seventeenth_colour() {
    let sprite =
        RgbaImage::from_fn(17, 1, |x, _| [x as u8 * 10, 0, 0, if x < 16 { 255 } else { 0 }].into());
    assert_eq!(pixels(&encoded(sprite, ImageFormat::Png))[16], [150, 0, 0]);
}

/// A big-endian TIFF of one strip, with these tags of 16-bit values.
pub(super) fn tiff(tags: &[(u16, &[u16])], strip: &[u8]) -> Vec<u8> {
    tiff_of(&[tags, &[(273, &[8]), (279, &[strip.len() as u16])]].concat(), strip)
}

/// `data` starts at the eighth byte.
fn tiff_of(tags: &[(u16, &[u16])], data: &[u8]) -> Vec<u8> {
    let (mut tags, mut data) = (tags.to_vec(), data.to_vec());
    tags.sort();
    let mut directory = (tags.len() as u16).to_be_bytes().to_vec();
    for (tag, values) in tags {
        let mut bytes: Vec<u8> = values.iter().flat_map(|value| value.to_be_bytes()).collect();
        if bytes.len() > 4 {
            let at = 8 + data.len() as u32;
            data.append(&mut bytes);
            bytes.extend(at.to_be_bytes());
        }
        bytes.resize(4, 0);
        directory
            .extend([tag, 3, 0, values.len() as u16].iter().flat_map(|word| word.to_be_bytes()));
        directory.extend(bytes);
    }
    [b"MM\0*", &(8 + data.len() as u32).to_be_bytes()[..], &data, &directory, &[0; 4]].concat()
}

/// Two pixels side by side.
fn tiff_pair(photometric: u16, bits: &[u16], more: &[(u16, &[u16])], strip: &[u8]) -> Vec<u8> {
    let tags = [
        (256, &[2][..]),
        (257, &[1]),
        (258, bits),
        (262, &[photometric]),
        (277, &[bits.len() as u16]),
    ];
    tiff(&[&tags, more].concat(), strip)
}

/// Each kind of TIFF, and its two pixels.
pub(super) fn tiff_kinds() -> Vec<(Vec<u8>, [Rgb; 2])> {
    let map = [0, 0x1100, 0x2200, 0xFFFF, 0, 0x3300, 0x4400, 0, 0, 0x5500, 0x6600, 0];
    let alpha: &[(u16, &[u16])] = &[(338, &[2])];
    vec![
        (tiff_pair(3, &[2], &[(320, &map)], &[0b1110_0000]), [[255, 0, 0], [0x22, 0x44, 0x66]]),
        (tiff_pair(0, &[1], &[], &[0b1000_0000]), [[0; 3], [255; 3]]),
        (tiff_pair(1, &[1], &[(266, &[2])], &[0b0000_0001]), [[255; 3], [0; 3]]),
        (
            tiff_pair(2, &[8; 3], &[(266, &[2])], &[0x80, 0x40, 0xC0, 1, 2, 3]),
            [[1, 2, 3], [0x80, 0x40, 0xC0]],
        ),
        (tiff_pair(1, &[4], &[], &[0x3F]), [[0x33; 3], [255; 3]]),
        (tiff_pair(1, &[16], &[], &[0x12, 0x34, 0xAB, 0xCD]), [[0x12; 3], [0xAB; 3]]),
        (tiff_pair(1, &[8, 8], alpha, &[40, 255, 40, 0]), [[40; 3], [255; 3]]),
        (tiff_pair(0, &[8, 8], alpha, &[215, 255, 215, 0]), [[40; 3], [255; 3]]),
        (
            tiff_pair(2, &[8; 4], &[(338, &[1])], &[51, 0, 0, 51, 1, 2, 3, 255]),
            [[255, 204, 204], [1, 2, 3]],
        ),
        (tiff_pair(5, &[8; 4], &[], &[255, 0, 0, 0, 0, 0, 0, 255]), [[0, 255, 255], [0; 3]]),
        (
            tiff_pair(6, &[8; 3], &[(530, &[1, 1])], &[76, 85, 255, 9, 128, 128]),
            [[254, 0, 0], [9; 3]],
        ),
    ]
}

#[test]
fn palette_grey_alpha_cmyk_and_ycbcr_tiffs_load() {
    for (kind, (file, expected)) in tiff_kinds().into_iter().enumerate() {
        assert_eq!(pixels(&file), expected, "kind {kind}");
    }
}

#[test]
fn a_tiff_in_planes_of_tiles_loads() {
    let picture = gradient(20, 18);
    let tile = |number: u32| {
        let (left, top, plane) = (number % 2 * 16, number / 2 % 2 * 16, number as usize / 4);
        let sample = |at: u32| picture.get_pixel_checked(left + at % 16, top + at / 16);
        Vec::from_iter((0..256).map(|at| sample(at).map_or(0, |pixel| pixel[plane])))
    };
    let offsets = Vec::from_iter((0..12).map(|number| 8 + 256 * number));
    let kind = [(256, &[20][..]), (257, &[18]), (258, &[8; 3]), (262, &[2]), (277, &[3])];
    let tiles = [(284, &[2][..]), (322, &[16]), (323, &[16]), (324, &offsets), (325, &[256; 12])];
    let file = tiff_of(&[kind, tiles].concat(), &Vec::from_iter((0..12).flat_map(tile)));
    assert_eq!(unscaled(&file).unwrap(), picture.into());
}
