//! Tells a file's format from its content.

use image::ImageFormat;

use super::{PictureError, cga};

pub(super) const HEAD_BYTES: u64 = 512;

/// Formats that are not read, but are worth naming.
const REFUSED: [(&[u8], &str); 11] = [
    (b"\xFF\x0A", "JPEG XL"),
    (b"\0\0\0\x0CJXL ", "JPEG XL"),
    (b"\0\0\0\x0CjP  ", "JPEG 2000"),
    (b"8BPS", "a Photoshop file"),
    (b"gimp xcf", "a GIMP file"),
    (b"%PDF", "PDF"),
    (b"qoif", "QOI"),
    (b"P4\n", "Netpbm"),
    (b"P5\n", "Netpbm"),
    (b"P6\n", "Netpbm"),
    (b"\0\0\x01\0", "a Windows icon"),
];

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Format {
    Common(ImageFormat),
    Jpeg,
    Tiff,
    Heic,
    Pcx,
    Ilbm,
    Cga { header_bytes: usize },
}

pub(super) fn format(head: &[u8], length: u64) -> Result<Format, PictureError> {
    Ok(match head {
        [] => return Err(PictureError::Empty),
        [0x89, b'P', b'N', b'G', ..] => Format::Common(ImageFormat::Png),
        [b'G', b'I', b'F', b'8', ..] => Format::Common(ImageFormat::Gif),
        [0xFF, 0xD8, 0xFF, ..] => Format::Jpeg,
        [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Format::Tiff,
        // BMP and PCX start so plainly that a screen dump might too, so more of them is checked.
        [b'B', b'M', ..] if matches!(head.get(14..18), Some([12..=124, 0, 0, 0])) => {
            Format::Common(ImageFormat::Bmp)
        }
        [0x0A, 0 | 2..=5, 0 | 1, 1 | 2 | 4 | 8, ..] if matches!(head.get(65), Some(1..=4)) => {
            Format::Pcx
        }
        _ => match (head.get(..4), head.get(4..8), head.get(8..12)) {
            (Some(b"RIFF"), _, Some(b"WEBP")) => Format::Common(ImageFormat::WebP),
            (Some(b"FORM"), _, Some(b"ILBM" | b"PBM " | b"ANIM")) => Format::Ilbm,
            (_, Some(b"ftyp"), _) => media_file(head)?,
            _ => match cga::header_bytes(head, length) {
                Some(header_bytes) => Format::Cga { header_bytes },
                None => return Err(refusal(head)),
            },
        },
    })
}

/// HEIC shares its container with AVIF and with videos. The brands in the first box tell them apart.
fn media_file(head: &[u8]) -> Result<Format, PictureError> {
    let words = head.as_chunks::<4>().0;
    let brands = words.iter().take(u32::from_be_bytes(words[0]) as usize / 4).skip(2);
    let has = |wanted: &[&[u8; 4]]| brands.clone().any(|brand| wanted.contains(&brand));
    let refused = if has(&[b"avif", b"avis"]) {
        "AVIF"
    } else if has(&[b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1"]) {
        return Ok(Format::Heic);
    } else {
        "a video or a camera's raw file"
    };
    Err(PictureError::Unsupported(refused.to_owned()))
}

fn refusal(head: &[u8]) -> PictureError {
    let named = REFUSED.iter().find(|(start, _)| head.starts_with(start)).map(|&(_, name)| name);
    let svg = head.windows(4).any(|tag| tag == b"<svg").then_some("SVG");
    named
        .or(svg)
        .map_or(PictureError::NotAPicture, |name| PictureError::Unsupported(name.to_owned()))
}
