//! IFF, PCX and CGA dumps, written out byte by byte.

use super::*;

const RED: Rgb = [255, 0, 0];
const TEAL: Rgb = [3, 101, 201];

pub(super) struct Iff {
    kind: &'static [u8; 4],
    size: (u16, u16),
    planes: u8,
    masking: u8,
    packed: bool,
    aspect: [u8; 2],
    colours: Vec<Rgb>,
    display: Option<u32>,
    body: Vec<u8>,
}

fn chunk(name: &[u8; 4], data: &[u8]) -> Vec<u8> {
    [name, &(data.len() as u32).to_be_bytes(), data, &[0][..data.len() % 2]].concat()
}

impl Iff {
    /// One row of at most 16 pixels with these values, in three colours.
    fn row(planes: u8, values: &[u32]) -> Self {
        let plane = |plane| {
            let bits =
                values.iter().enumerate().map(|(x, value)| (value >> plane & 1_u32) << (15 - x));
            (bits.sum::<u32>() as u16).to_be_bytes()
        };
        Self {
            kind: b"ILBM",
            size: (values.len() as u16, 1),
            planes,
            masking: 0,
            packed: false,
            aspect: [1, 1],
            colours: vec![[0; 3], RED, TEAL],
            display: Some(0),
            body: (0..planes).flat_map(plane).collect(),
        }
    }

    fn file(&self) -> Vec<u8> {
        let size = [self.size.0, self.size.1, 0, 0].map(u16::to_be_bytes);
        let storage = [self.planes, self.masking, self.packed.into(), 0, 0, 0];
        let chunks = [
            self.kind.to_vec(),
            chunk(b"BMHD", &[size.as_flattened(), &storage, &self.aspect, &[0; 4]].concat()),
            chunk(b"CMAP", self.colours.as_flattened()),
            self.display.map(|mode| chunk(b"CAMG", &mode.to_be_bytes())).unwrap_or_default(),
            chunk(b"BODY", &self.body),
        ];
        chunk(b"FORM", &chunks.concat())
    }
}

/// Each kind of IFF, and its pixels.
pub(super) fn iff_kinds() -> Vec<(Vec<u8>, Vec<Rgb>)> {
    let ham6 = || Iff::row(6, &[0x2F, 2, 0x18, 0x31]);
    let ham6_pixels = vec![RED, TEAL, [3, 101, 0x88], [3, 0x11, 0x88]];
    let kinds = [
        (Iff::row(1, &[1, 0, 1]), vec![RED, [0; 3], RED]),
        (Iff::row(8, &[2, 1, 200]), vec![TEAL, RED, [0; 3]]),
        (Iff::row(24, &[0x03_02_01, 0xFF]), vec![[1, 2, 3], RED]),
        (Iff { colours: vec![], ..Iff::row(2, &[3, 1]) }, vec![[255; 3], [85; 3]]),
        (Iff { colours: vec![[0xF0, 0x80, 0]], ..Iff::row(1, &[0]) }, vec![[0xFF, 0x88, 0]]),
        (Iff { display: Some(0x80), ..Iff::row(6, &[2, 34]) }, vec![TEAL, [1, 50, 100]]),
        (Iff { display: Some(0x800), ..ham6() }, ham6_pixels.clone()),
        (Iff { display: None, colours: [[0; 3], RED, TEAL, RED].repeat(4), ..ham6() }, ham6_pixels),
        (
            Iff { display: Some(0x800), ..Iff::row(8, &[2, 0xBF, 0x40]) },
            vec![TEAL, [255, 101, 201], [255, 101, 0]],
        ),
        // Five or seven planes as the Amiga shows them, with the top one missing.
        (
            Iff { display: Some(0x800), colours: [RED, TEAL].repeat(8), ..Iff::row(5, &[9, 0x18]) },
            vec![TEAL, [3, 101, 0x88]],
        ),
        (
            Iff {
                display: Some(0x800),
                colours: [RED, TEAL].repeat(32),
                ..Iff::row(7, &[33, 0x7F])
            },
            vec![TEAL, [3, 101, 255]],
        ),
        // And as Netpbm writes them, with two planes that choose.
        (Iff { display: Some(0x800), ..Iff::row(5, &[2, 0x17]) }, vec![TEAL, [255, 101, 201]]),
        (Iff { display: Some(0x800), ..Iff::row(7, &[2, 0x7F]) }, vec![TEAL, [3, 255, 201]]),
        (
            Iff {
                size: (1, 2),
                masking: 1,
                body: vec![0x80, 0, 0, 0, 0, 0, 0x80, 0],
                ..Iff::row(1, &[])
            },
            vec![RED, [0; 3]],
        ),
        (
            Iff { kind: b"PBM ", size: (1, 2), body: vec![2, 9, 1, 9], ..Iff::row(8, &[]) },
            vec![TEAL, RED],
        ),
        // A code that does nothing, a run that crosses into the second row, then a literal.
        (
            Iff {
                size: (1, 3),
                packed: true,
                body: vec![0x80, 0xFD, 0xFF, 1, 0, 0],
                ..Iff::row(1, &[])
            },
            vec![RED, RED, [0; 3]],
        ),
    ];
    let mut kinds: Vec<_> = kinds.into_iter().map(|(iff, pixels)| (iff.file(), pixels)).collect();
    let frames = [b"ANIM".to_vec(), Iff::row(2, &[2]).file(), Iff::row(2, &[1]).file()];
    kinds.push((chunk(b"FORM", &frames.concat()), vec![TEAL]));
    kinds
}

#[test]
fn every_kind_of_iff_gives_its_pixels() {
    for (kind, (file, expected)) in iff_kinds().into_iter().enumerate() {
        assert_eq!(pixels(&file), expected, "kind {kind}");
    }
}

#[test]
fn an_iff_is_shown_with_its_pixel_aspect() {
    let shown = |size: (u16, u16), planes: u8, aspect, display| {
        let length = usize::from(size.0 / 8) * usize::from(size.1) * usize::from(planes);
        let body = (0..length).map(|at| (at * at / 7) as u8).collect();
        let iff = Iff { size, aspect, display, body, colours: vec![], ..Iff::row(planes, &[]) };
        super::size(&from_bytes(&iff.file(), WHOLE).unwrap())
    };
    assert_eq!(shown((640, 200), 4, [5, 11], None), (262, 180));
    assert_eq!(shown((640, 200), 4, [0, 0], Some(0x8000)), (288, 180));
    assert_eq!(shown((320, 200), 5, [10, 11], None), (262, 180));
    // Art is never resampled: its pixels count as square, or are doubled.
    assert_eq!(shown((320, 200), 4, [10, 11], None), (320, 180));
    assert_eq!(shown((320, 80), 4, [5, 11], None), (320, 160));
}

pub(super) fn blank_iff(width: u16, height: u16) -> Vec<u8> {
    let body = vec![0; usize::from(width / 8) * usize::from(height)];
    Iff { size: (width, height), body, ..Iff::row(1, &[]) }.file()
}

pub(super) fn blank_pcx(width: u16, height: u16) -> Vec<u8> {
    let mut file = pcx(5, 1, 1, &[], &vec![0; usize::from(width / 8) * usize::from(height)]);
    file[8..12].copy_from_slice([width - 1, height - 1].map(u16::to_le_bytes).as_flattened());
    file[66..68].copy_from_slice(&(width / 8).to_le_bytes());
    file
}

/// A PCX of two pixels side by side.
fn pcx(version: u8, bits: u8, planes: u8, palette: &[Rgb], data: &[u8]) -> Vec<u8> {
    let mut header = [0; 128];
    header[..4].copy_from_slice(&[0x0A, version, 1, bits]);
    header[8] = 1;
    header[16..][..3 * palette.len()].copy_from_slice(palette.as_flattened());
    header[65..67].copy_from_slice(&[planes, 2]);
    [&header, data].concat()
}

/// Each kind of PCX, and its two pixels.
pub(super) fn pcx_kinds() -> Vec<(Vec<u8>, [Rgb; 2])> {
    let trailer = [&[1, 0, 12], [TEAL, RED].repeat(128).as_flattened()].concat();
    let four_planes = [0x80, 0, 0x40, 0, 0, 0, 0, 0];
    vec![
        (pcx(5, 8, 3, &[], &[0xC1, 255, 3, 0, 101, 0, 0xC1, 201]), [RED, TEAL]),
        (pcx(5, 8, 4, &[], &[9, 3, 9, 101, 9, 0xC1, 201, 0, 0xC1, 255]), [[255; 3], TEAL]),
        (pcx(5, 8, 1, &[], &trailer), [RED, TEAL]),
        (pcx(5, 8, 1, &[], &[&trailer[..], &[0x1A; 99]].concat()), [RED, TEAL]),
        (pcx(5, 8, 1, &[], &[0xC2, 77]), [[77; 3]; 2]),
        (pcx(5, 1, 4, &[[0; 3], RED, TEAL], &four_planes), [RED, TEAL]),
        (pcx(3, 1, 4, &[], &four_planes), [CGA[1], CGA[2]]),
        (pcx(5, 2, 1, &[[0; 3], RED, TEAL], &[0x60, 0]), [RED, TEAL]),
        (pcx(5, 2, 1, &[[0x10, 0, 0], [0x60, 0, 0]], &[0x20, 0]), [CGA[1], CGA[13]]),
        (pcx(5, 1, 1, &[TEAL, RED], &[0x80, 0]), [RED, TEAL]),
        (pcx(2, 1, 1, &CGA, &[0x80, 0]), [CGA[15], CGA[0]]),
    ]
}

#[test]
fn every_kind_of_pcx_gives_its_pixels() {
    for (kind, (file, expected)) in pcx_kinds().into_iter().enumerate() {
        assert_eq!(pixels(&file), expected, "kind {kind}");
    }
}

/// The same screen, raw and from `BSAVE`, with and without the unused end of its memory.
pub(super) fn cga_dumps() -> Vec<Vec<u8>> {
    let mut memory = vec![0; 0x4000];
    memory[..2].copy_from_slice(b"BM");
    memory[0x2000 + 99 * 80 + 79] = 0b00_01_10_11;
    let saved = |length: u16| {
        [b"\xFD\0\xB8\0\0", &length.to_le_bytes()[..], &memory[..length.into()], b"\x1A"].concat()
    };
    vec![saved(0x4000), saved(16_192), memory[..16_192].to_vec(), memory]
}

#[test]
fn a_cga_dump_is_read_from_its_two_banks_even_if_it_starts_like_a_bmp() {
    for file in cga_dumps() {
        let screen = unscaled(&file).unwrap();
        assert_eq!(size(&screen), (320, 200));
        assert_eq!(screen.pixels[..4], [11, 0, 0, 13].map(|index| CGA[index]));
        assert_eq!(screen.pixels[320 * 200 - 4..], [0, 11, 13, 15].map(|index| CGA[index]));
    }
}
