//! Tells a file's format from its content.

use super::common::Common;
use super::{PictureError, cga};

pub(super) const HEAD_BYTES: u64 = 512;

/// Formats that are not read, but are worth naming.
const REFUSED: [(&[u8], &str); 6] = [
    (b"\xFF\x0A", "JPEG XL"),
    (b"\0\0\0\x0CJXL ", "JPEG XL"),
    (b"\0\0\0\x0CjP  ", "JPEG 2000"),
    (b"8BPS", "Photoshop (PSD)"),
    (b"gimp xcf", "GIMP (XCF)"),
    (b"%PDF", "PDF"),
];

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Format {
    Common(Common),
    Icon,
    Png,
    Jpeg,
    Tiff,
    Heif,
    Pcx,
    Ilbm,
    Cga { header_bytes: usize },
}

pub(super) fn format(head: &[u8], length: u64) -> Result<Format, PictureError> {
    Ok(match head {
        [] => return Err(PictureError::Empty),
        [0x89, b'P', b'N', b'G', ..] => Format::Png,
        [b'G', b'I', b'F', b'8', ..] => Format::Common(Common::Gif),
        [b'q', b'o', b'i', b'f', ..] => Format::Common(Common::Qoi),
        [0xFF, 0xD8, 0xFF, ..] => Format::Jpeg,
        [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Format::Tiff,
        // BMP and PCX start so plainly that a screen dump might too, so more of them is checked.
        [b'B', b'M', ..] if matches!(head.get(14..18), Some([12..=124, 0, 0, 0])) => {
            Format::Common(Common::Bmp)
        }
        [0x0A, 0 | 2..=5, 0 | 1, 1 | 2 | 4 | 8, ..] if matches!(head.get(65), Some(1..=4)) => {
            Format::Pcx
        }
        _ if is_netpbm(head) => Format::Common(Common::Netpbm),
        _ if is_icon(head, length) => Format::Icon,
        _ => match (head.get(..4), head.get(4..8), head.get(8..12)) {
            (Some(b"RIFF"), _, Some(b"WEBP")) => Format::Common(Common::WebP),
            (Some(b"FORM"), _, Some(b"ILBM" | b"PBM " | b"ANIM")) => Format::Ilbm,
            (_, Some(b"ftyp"), _) => media_file(head)?,
            _ if is_targa(head) => Format::Common(Common::Targa),
            _ => match cga::header_bytes(head, length) {
                Some(header_bytes) => Format::Cga { header_bytes },
                None => return Err(refusal(head)),
            },
        },
    })
}

/// A letter might start with "P1 " too.
fn is_netpbm(head: &[u8]) -> bool {
    match head {
        [b'P', b'1'..=b'6', space, rest @ ..] if space.is_ascii_whitespace() => {
            matches!(rest.trim_ascii_start(), [b'0'..=b'9' | b'#', ..])
        }
        _ => head.starts_with(b"P7\n"),
    }
}

/// Its first bytes are nearly all zero, so its first picture must also lie after its list of them.
fn is_icon(head: &[u8], length: u64) -> bool {
    let (Some(&[0, 0, 1, 0, count @ 1..=255, 0]), Some(&[low, high, 0, 0])) =
        (head.get(..6), head.get(18..22))
    else {
        return false;
    };
    (6 + 16 * u64::from(count)..length).contains(&u16::from_le_bytes([low, high]).into())
}

/// TGA has no signature, only a header whose fields must agree.
fn is_targa(head: &[u8]) -> bool {
    let Some(&[_, has_map, kind, _, _, _, _, map_bits, _, _, _, _, w0, w1, h0, h1, bits, flags]) =
        head.first_chunk()
    else {
        return false;
    };
    let is_known = matches!(
        (kind, has_map, map_bits, bits),
        (1 | 9, 1, 15 | 16 | 24 | 32, 8 | 16)
            | (2 | 10, 0 | 1, 0 | 15 | 16 | 24 | 32, 15 | 16 | 24 | 32)
            | (3 | 11, 0, 0 | 8 | 24, 8 | 16)
    );
    is_known && w0 | w1 != 0 && h0 | h1 != 0 && matches!(flags & 0xCF, 0 | 1 | 8)
}

/// HEIC shares its container with AVIF and with videos. The brands in the first box tell them apart.
fn media_file(head: &[u8]) -> Result<Format, PictureError> {
    let words = head.as_chunks::<4>().0;
    let brands = words.iter().take(u32::from_be_bytes(words[0]) as usize / 4).skip(2);
    let has = |wanted: &[&[u8; 4]]| brands.clone().any(|brand| wanted.contains(&brand));
    let (name, is_built_in) = if has(&[b"avif", b"avis"]) {
        // rav1d needs a C library.
        ("AVIF", cfg!(all(feature = "avif", not(target_arch = "wasm32"))))
    } else if has(&[b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1"]) {
        ("HEIC", cfg!(feature = "heic"))
    } else {
        return Err(PictureError::Video);
    };
    if is_built_in { Ok(Format::Heif) } else { Err(PictureError::NotBuiltIn(name)) }
}

fn refusal(head: &[u8]) -> PictureError {
    let named = REFUSED.iter().find(|(start, _)| head.starts_with(start)).map(|&(_, name)| name);
    let svg = head.windows(4).any(|tag| tag == b"<svg").then_some("SVG");
    named.or(svg).map_or(PictureError::NotAPicture, PictureError::Unsupported)
}
