use proptest::prelude::*;

use super::roles::lightness;
use super::*;
use crate::testing::seeded;

const FOUR: [Rgb; 4] =
    [[0x11, 0x22, 0x00], [0x33, 0x66, 0x33], [0x88, 0xAA, 0x11], [0xEE, 0xFF, 0xCC]];

const FILES_OF_FOUR: [&[u8]; 9] = [
    b"88aa11\n112200\neeffcc\n336633",
    b"# Moss\r\n\r\n#88AA11 leaf\r\n  #120\t; shade\r\n0xEEFFCC // 2 lights\r\n#336633FF\r\n",
    b"[\"#88aa11\", \"#112200\", \"#eeffcc\", \"#336633\"]",
    b"136, 170, 17\n17, 34, 0\n238, 255, 204\n51, 102, 51\n",
    b"GIMP Palette\nName: Moss\nColumns: 4\n#4 greens\n136 170  17\tLeaf 2\n 17  34   0\n238 255 204\teeffcc\n51 102 51",
    b"\xEF\xBB\xBFGIMP Palette\nChannels: RGBA\n#\n136 170 17 255 a\n17 34 0 255 b\n238 255 204 255 c\n51 102 51 255 d",
    b"JASC-PAL\r\n0100\r\n4\r\n136 170 17\r\n17 34 0\r\n238 255 204\r\n51 102 51\r\n",
    b";paint.net Palette File\n;Colors: 4\nFF88aa11\nFF112200\nFFeeffcc\nFF336633\nFFeeffcc\nFFeeffcc\n",
    b"RIFF\x20\0\0\0PAL data\x14\0\0\0\0\x03\x04\0\x88\xAA\x11\0\x11\x22\0\0\xEE\xFF\xCC\0\x33\x66\x33\0",
];

fn parsed(colours: &[Rgb]) -> Vec<Rgb> {
    let text: String = colours.iter().map(|[r, g, b]| format!("{r:02X}{g:02X}{b:02X}\n")).collect();
    Palette::parse("test", text.as_bytes()).unwrap().colours
}

#[test]
fn every_format_gives_the_same_colours_from_dark_to_light() {
    for file in FILES_OF_FOUR {
        let colours = Palette::parse("moss", file).map(|palette| palette.colours);
        assert_eq!(colours, Ok(FOUR.to_vec()), "{}", file.escape_ascii());
    }
}

#[test]
fn padding_with_white_or_black_adds_no_colour() {
    for (filler, length) in [([255; 3], 96), ([0; 3], 256), ([0; 3], 16)] {
        let padded = [&FOUR[..], &vec![filler; length - 4]].concat();
        assert_eq!(parsed(&padded), FOUR, "{filler:?} to {length}");
    }
}

#[test]
fn a_palette_that_ends_in_white_keeps_it_however_it_is_padded() {
    let white = [255; 3];
    for own in [&[[0; 3], white][..], &[FOUR[0], FOUR[1], FOUR[2], white], &CGA] {
        assert_eq!(parsed(&[own, &[white; 80]].concat()), own);
    }
    assert!(parsed(&[&FOUR[..], &[white]].concat()).contains(&white));
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_the_cause() {
    let cases: [(&[u8], &str); 11] = [
        (b"", "the file holds no colours"),
        (b"FF0000\nff0000\n", "a palette needs at least two different colours"),
        (b"000000\n\nFFFFF\n", "line 3: \"FFFFF\" is not a colour such as FF55AA"),
        (b"#000000\n#55FF5\n#FFFFFF", "line 2: \"#55FF5\" is not a colour"),
        (b"#000000\n#FF55F\n#FFFFFF", "line 2: \"#FF55F\" is not a colour"),
        (b"000000 55FF5 FFFFFF", "line 1:"),
        (b"+12345\nFFFFFF", "line 1:"),
        (b"GIMP Palette\n0 0 0\n0 256 0", "line 3: \"0 256 0\" is not three numbers from 0 to 255"),
        (b"JASC-PAL\n0100\n4\n0 0 0\n9 9 9\n", "line 3 promises 4 colours, but 2 follow"),
        (b"RIFF\x20\0\0\0PAL data\x14\0\0\0\0\x03\x04\0\x88", "the RIFF palette is damaged"),
        (b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", "not a palette"),
    ];
    for (file, message) in cases {
        let error = Palette::parse("bad", file).unwrap_err();
        assert!(error.starts_with(message), "{}: {error}", file.escape_ascii());
    }
}

#[test]
fn all_ten_shipped_palettes_load_and_the_first_is_the_cga() {
    let palettes = Palette::built_in();
    assert_eq!(palettes.len(), FILES.files().count());
    assert!(palettes[0].is_cga16());
}

#[test]
fn the_cga_colours_are_picked_out_of_the_sixty_four_of_the_ega() {
    let levels = [0x00, 0x55, 0xAA, 0xFF];
    let ega: Vec<Rgb> =
        (0..64).map(|n| [n / 16, n / 4 % 4, n % 4].map(|level| levels[level])).collect();
    assert_eq!(parsed(&ega), CGA);
}

fn distinct_colours() -> impl Strategy<Value = Vec<Rgb>> {
    prop::collection::btree_set(any::<Rgb>(), 2..40).prop_map(Vec::from_iter).prop_shuffle()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_shipped_palette_comes_back_in_order_however_it_is_shuffled(
        order in Just(Vec::from_iter(0..16)).prop_shuffle()
    ) {
        for file in FILES.files() {
            let listed = file::colours(file.contents()).unwrap();
            let shuffled: Vec<Rgb> = order.iter().filter_map(|&at: &usize| listed.get(at).copied()).collect();
            prop_assert_eq!(parsed(&shuffled), listed, "{}", file.path().display());
        }
    }

    #[test]
    fn any_count_gives_different_colours_from_the_darkest_to_the_lightest(given in distinct_colours()) {
        let colours = parsed(&given);
        let count = match given.len() { 2 => 2, 3 | 4 => 4, _ => 16 };
        prop_assert_eq!(colours.iter().collect::<std::collections::BTreeSet<_>>().len(), count);
        let kept = given.iter().filter(|colour| colours.contains(colour)).count();
        prop_assert_eq!(kept, given.len().min(16));
        let lights = colours.iter().map(|&colour| lightness(colour));
        prop_assert_eq!(lights.clone().min(), Some(lightness(colours[0])));
        prop_assert_eq!(lights.max(), Some(lightness(colours[count - 1])));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_mangled_file_gives_a_usable_palette_or_an_error(
        file in prop::sample::select(&FILES_OF_FOUR[..]).prop_flat_map(crate::testing::mangled)
    ) {
        if let Ok(palette) = Palette::parse("fuzz", &file) {
            prop_assert!([2, 4, 16].contains(&palette.colours.len()));
        }
    }
}
