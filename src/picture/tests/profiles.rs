//! One orange under each kind of profile. What it should become is worked out from the standards'
//! own matrices.

use std::borrow::Cow;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::codecs::tiff::TiffEncoder;
use image::codecs::webp::WebPEncoder;
use image::{ExtendedColorType, ImageEncoder};
use moxcms::{
    ColorProfile, DataColorSpace, LutDataType, LutStore, LutType, LutWarehouse, Matrix3d,
    ProfileClass,
};
use png::chunk::{self, ChunkType};
use proptest::prelude::*;

use super::*;
use crate::testing::{mangled, seeded};

const ORANGE: Rgb = [200, 100, 50];
const IN_P3: Rgb = [215, 93, 31];
const IN_ADOBE_RGB: Rgb = [227, 100, 42];
const IF_LINEAR: Rgb = [229, 168, 122];

#[track_caller]
fn assert_shows(file: &[u8], expected: Rgb) {
    let shown = from_bytes(file, Fit { width: 1, height: 1, ..FILL }).unwrap().pixels[0];
    let is_near = shown.iter().zip(expected).all(|(got, wanted)| got.abs_diff(wanted) <= 3);
    assert!(is_near, "{shown:?} for {expected:?} from {}", file[..12].escape_ascii());
}

/// A JPEG, a PNG, a WebP and a TIFF of one colour, or of one grey.
fn files(pixel: &[u8], icc: &[u8]) -> [Vec<u8>; 4] {
    fn write(mut encoder: impl ImageEncoder, pixel: &[u8], icc: &[u8]) {
        let kind = if pixel.len() == 1 { ExtendedColorType::L8 } else { ExtendedColorType::Rgb8 };
        encoder.set_icc_profile(icc.to_vec()).unwrap();
        encoder.write_image(&pixel.repeat(16 * 16), 16, 16, kind).unwrap();
    }
    let [mut jpeg, mut png, mut webp, mut tiff] = [const { Vec::new() }; 4];
    write(JpegEncoder::new_with_quality(&mut jpeg, 100), pixel, icc);
    write(PngEncoder::new(&mut png), pixel, icc);
    write(WebPEncoder::new_lossless(&mut webp), pixel, icc);
    write(TiffEncoder::new(Cursor::new(&mut tiff)), pixel, icc);
    [jpeg, png, webp, tiff]
}

fn p3() -> Vec<u8> {
    ColorProfile::new_display_p3().encode().unwrap()
}

fn linear_grey() -> Vec<u8> {
    ColorProfile::new_gray_with_gamma(1.0).encode().unwrap()
}

#[test]
fn an_rgb_or_grey_profile_is_applied_in_every_format() {
    let adobe = ColorProfile::new_adobe_rgb().encode().unwrap();
    let cases = [
        (&ORANGE[..], p3(), IN_P3),
        (&ORANGE, adobe, IN_ADOBE_RGB),
        (&[100], linear_grey(), [168; 3]),
    ];
    for (pixel, icc, expected) in cases {
        files(pixel, &icc).iter().for_each(|file| assert_shows(file, expected));
    }
}

#[test]
fn a_bmp_may_have_a_profile_after_its_pixels() {
    let mut file =
        encoded(image::RgbaImage::from_pixel(1, 1, [200, 100, 50, 255].into()), ImageFormat::Bmp);
    // Its header grows to the fifth version, which moves the pixel to 138 and the profile to 142.
    let fields = [0, 142 - 14, p3().len() as u32, 0].map(u32::to_le_bytes);
    file.splice(122..122, fields.concat());
    (file[10], file[14]) = (138, 124);
    file[70..74].copy_from_slice(b"DEBM");
    assert_shows(&[file, p3()].concat(), IN_P3);
}

#[test]
fn the_colours_that_a_heic_or_avif_names_are_applied() {
    for name in ["p3.heic", "p3.avif"].into_iter().filter(|name| is_built_in(name)) {
        assert_shows(&fixture(name), IN_P3);
    }
}

fn png_with(chunks: &[(ChunkType, &[u8])], icc: Option<&[u8]>) -> Vec<u8> {
    let (mut file, mut info) = (Vec::new(), png::Info::with_size(1, 1));
    info.color_type = png::ColorType::Rgb;
    info.icc_profile = icc.map(Cow::Borrowed);
    let mut writer = png::Encoder::with_info(&mut file, info).unwrap().write_header().unwrap();
    chunks.iter().for_each(|&(name, data)| writer.write_chunk(name, data).unwrap());
    writer.write_image_data(&ORANGE).unwrap();
    writer.finish().unwrap();
    file
}

#[test]
fn a_pngs_colour_chunks_are_applied_and_overrule_each_other_in_order() {
    let linear = (chunk::gAMA, &100_000_u32.to_be_bytes()[..]);
    let usual = (chunk::gAMA, &45_455_u32.to_be_bytes()[..]);
    let corners = [31_270_u32, 32_900, 68_000, 32_000, 26_500, 69_000, 15_000, 6_000];
    let corners = corners.map(u32::to_be_bytes);
    assert_shows(&png_with(&[linear], None), IF_LINEAR);
    assert_shows(&png_with(&[usual, (chunk::cHRM, corners.as_flattened())], None), IN_P3);
    assert_shows(&png_with(&[linear, (chunk::sRGB, &[0])], None), ORANGE);
    assert_shows(&png_with(&[linear], Some(&p3())), IN_P3);
    assert_shows(&png_with(&[(chunk::cICP, &[1, 8, 0, 1])], Some(&p3())), IF_LINEAR);
    assert_eq!(pixels(&png_with(&[usual], None)), [ORANGE]);
}

/// A press on which every ink is a dark grey.
fn black_press() -> Vec<u8> {
    let ramps = |count| LutStore::Store16([0, u16::MAX].repeat(count));
    let corners =
        (0..16_u8).flat_map(|inks| [if inks == 0 { 0xFF00 } else { 0x2000 }, 0x8000, 0x8000]);
    let mut profile = ColorProfile::default();
    profile.profile_class = ProfileClass::OutputDevice;
    (profile.color_space, profile.pcs) = (DataColorSpace::Cmyk, DataColorSpace::Lab);
    profile.lut_a_to_b_perceptual = Some(LutWarehouse::Lut(LutDataType {
        num_input_channels: 4,
        num_output_channels: 3,
        num_clut_grid_points: 2,
        matrix: Matrix3d::IDENTITY,
        num_input_table_entries: 2,
        num_output_table_entries: 2,
        input_table: ramps(4),
        clut_table: LutStore::Store16(corners.collect()),
        output_table: ramps(3),
        lut_type: LutType::Lut16,
    }));
    profile.encode().unwrap()
}

#[test]
fn cmyk_is_printed_by_its_profile_or_else_by_ideal_inks() {
    let with = |icc: &[u8]| {
        let plain = include_bytes!("../../../tests/fixtures/jpeg/cmyk-orange.jpg");
        let length = (icc.len() as u16 + 16).to_be_bytes();
        let jpeg = [b"\xFF\xD8\xFF\xE2", &length[..], b"ICC_PROFILE\0\x01\x01", icc, &plain[2..]];
        let mut tiff = Cursor::new(Vec::new());
        let mut encoder = tiff::encoder::TiffEncoder::new(&mut tiff).unwrap();
        let mut image = encoder.new_image::<tiff::encoder::colortype::CMYK8>(1, 1).unwrap();
        image.encoder().write_tag(tiff::tags::Tag::IccProfile, icc).unwrap();
        image.write_data(&[0, 128, 255, 55]).unwrap();
        [jpeg.concat(), tiff.into_inner()]
    };
    with(&black_press()).iter().for_each(|file| assert_shows(file, [0; 3]));
    with(&p3()).iter().for_each(|file| assert_shows(file, [200, 100, 0]));
}

#[test]
fn a_profile_that_is_srgb_broken_or_for_other_pictures_changes_nothing() {
    let mut blind = ColorProfile::new_display_p3();
    (blind.red_colorant, blind.green_colorant) = Default::default();
    let (srgb, blind) = (ColorProfile::new_srgb().encode().unwrap(), blind.encode().unwrap());
    for icc in [&srgb, &blind, &p3()[..200], &b"no profile"[..], &linear_grey(), &black_press()] {
        for file in files(&ORANGE, icc).iter().skip(1) {
            assert_eq!(pixels(file)[0], ORANGE);
        }
    }
}

#[test]
fn a_framed_picture_and_its_draft_have_true_colours_too() {
    let [_, png, ..] = files(&ORANGE, &p3());
    let whole = from_bytes(&png, WHOLE).unwrap().pixels[0];
    assert_ne!(whole, ORANGE);
    for sizing in [Sizing::Draft, Sizing::Suggested(FILL), Sizing::Cropped(FILL, Crop::FILLING)] {
        assert_eq!(from_bytes_as(&png, sizing).unwrap().pixels[0], whole, "{sizing:?}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_mangled_profile_never_costs_the_picture(
        icc in prop_oneof![mangled(&p3()), mangled(&linear_grey())]
    ) {
        prop_assert!(unscaled(&png_with(&[], Some(&icc))).is_ok());
    }
}
