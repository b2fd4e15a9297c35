use super::*;

fn message(file: &[u8]) -> String {
    from_bytes(file, WHOLE).unwrap_err().to_string()
}

#[test]
fn a_missing_file_a_folder_an_empty_file_and_a_letter_each_get_their_own_message() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("empty.png"), "").unwrap();
    std::fs::write(folder.path().join("letter.jpg"), "BM, my dear friend, how are you?").unwrap();
    let cases = [
        ("gone.png", "there is no such file"),
        ("", "this is a folder"),
        ("empty.png", "the file is empty"),
        ("letter.jpg", "not a picture"),
    ];
    for (name, start) in cases {
        let error =
            loader().load(&folder.path().join(name), WHOLE, &Progress::default()).unwrap_err();
        assert!(error.to_string().starts_with(start), "{name}: {error}");
    }
}

#[test]
fn a_format_that_is_not_read_is_named_with_what_to_do() {
    assert_eq!(message(b"\xFF\x0A\0"), "JPEG XL cannot be read; save the picture as PNG or JPEG");
    assert!(message(b"<?xml version='1.0'?><svg/>").starts_with("SVG cannot"));
    assert!(message(b"\0\0\0\x10ftypqt  \0\0\0\0").starts_with("a video"));
}

#[test]
fn half_a_file_is_said_to_be_cut_short() {
    use ImageFormat::{Bmp, Gif, Ico, Jpeg, Png, Pnm, Qoi, Tga, Tiff};
    for format in [Png, Jpeg, Bmp, Gif, Tiff, Tga, Qoi, Pnm, Ico] {
        let file = encoded(art(64, 64), format);
        assert_eq!(message(&file[..file.len() / 2]), "the picture is cut short", "{format:?}");
    }
}

#[test]
fn a_picture_over_the_limit_is_refused_from_its_header_alone() {
    let side = 20_000_u16;
    let mut jpeg = encoded(art(1, 1), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|pair| pair == b"\xFF\xC0").unwrap();
    jpeg[frame + 5..][..4].copy_from_slice(&side.to_be_bytes().repeat(2));
    let iff =
        [b"FORM\0\0\0\0ILBMBMHD\0\0\0\x14", &side.to_be_bytes().repeat(2)[..], &[1; 16]].concat();
    let tiff = formats::tiff(&[(256, &[side]), (257, &[side]), (262, &[1])], &[]);
    let mut bmp = encoded(art(1, 1), ImageFormat::Bmp);
    bmp[18..26].copy_from_slice(&u32::from(side).to_le_bytes().repeat(2));
    let targa = [&[0, 0, 2][..], &[0; 9], &side.to_le_bytes().repeat(2), &[24, 0]].concat();
    let mut gif = encoded(art(1, 1), ImageFormat::Gif);
    gif[6..10].copy_from_slice(&side.to_le_bytes().repeat(2));
    for file in [jpeg, iff, tiff, bmp, targa, gif, b"P6 20000 20000 255 ".to_vec()] {
        assert_eq!(message(&file), "20000x20000 pixels is over the limit of 250 megapixels");
    }
}

#[test]
fn a_load_ends_at_a_hundred_percent_unless_it_is_cancelled() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Tiff] {
        let file = encoded(gradient(64, 64), format);
        let load = |progress| {
            read(Source::in_memory(&file, progress), Sizing::Fitted(WHOLE), &Memory::default())
        };
        let (left_alone, cancelled) = (Progress::default(), Progress::default());
        cancelled.cancel();
        assert!(load(&left_alone).is_ok());
        assert!(matches!(load(&cancelled), Err(PictureError::Cancelled)));
        assert_eq!((left_alone.percent(), cancelled.percent()), (100, 0));
    }
}
