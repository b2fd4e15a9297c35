//! `mode4 picture`, and palette files, as a player uses them.

mod common;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use common::{Home, corpus};
use image::imageops::{self, FilterType};
use image::{ImageFormat, RgbImage};

/// A home that holds a 400x120 gradient under this name, always as a JPEG.
fn home_with(name: &str) -> Home {
    let home = Home::new();
    let photo = RgbImage::from_fn(400, 120, |x, y| {
        [x / 2, y / 2, (x + y) / 3].map(|level| level as u8).into()
    });
    photo.save_with_format(home.path(name), ImageFormat::Jpeg).unwrap();
    home
}

fn result(home: &Home) -> RgbImage {
    image::open(home.path("out.png")).unwrap().into_rgb8()
}

fn colours(image: &RgbImage) -> BTreeSet<[u8; 3]> {
    image.pixels().map(|pixel| pixel.0).collect()
}

#[test]
fn a_photo_is_fitted_whole_in_sixteen_colours_whatever_it_is_called() {
    let home = home_with("photo.gif");
    home.succeed("picture photo.gif out.png");
    assert_eq!((result(&home).dimensions(), colours(&result(&home)).len()), ((320, 96), 16));
}

#[test]
fn a_size_is_filled_exactly() {
    let home = home_with("photo.jpg");
    home.succeed("picture photo.jpg out.png --size 90x50");
    assert_eq!(result(&home).dimensions(), (90, 50));
    assert!(home.refusal("picture photo.jpg out.png --size 0x100").contains("from 1 to 4096"));
}

#[test]
fn a_path_may_have_spaces_accents_other_scripts_and_a_tilde() {
    let home = home_with("été à 東京.jpg");
    let mut command = home.command();
    command.env("HOME", home.path("")).env("USERPROFILE", home.path(""));
    assert!(command.args(["picture", "~/été à 東京.jpg", "~/out.png"]).status().unwrap().success());
    assert_eq!(result(&home).dimensions(), (320, 96));
}

#[test]
fn a_refusal_names_the_file_and_the_cause_and_writes_nothing() {
    let home = home_with("photo.jpg");
    home.write("notes.png", "shopping list");
    assert_eq!(
        home.refusal("picture gone.jpg out.png"),
        "mode4: gone.jpg: there is no such file\n"
    );
    assert!(home.refusal("picture notes.png out.png").contains("notes.png: not a picture"));
    assert!(home.refusal("picture photo.jpg nowhere/out.png").contains("nowhere/out.png: "));
    assert!(!home.path("out.png").exists());
}

#[test]
fn an_original_is_never_overwritten_by_a_slip() {
    let home = home_with("photo.png");
    home.write("other.jpg", "precious");
    let original = fs::read(home.path("photo.png")).unwrap();
    assert!(home.refusal("picture photo.png other.jpg").contains("must end in .png"));
    assert!(home.refusal("picture photo.png ./photo.png").contains("this is the original"));
    assert_eq!(fs::read(home.path("photo.png")).unwrap(), original);
    assert_eq!(home.read("other.jpg"), "precious");
}

const DUSK: &str = "GIMP Palette\nName: Dusk\n250 230 200 sand\n20 10 40 night\n";

#[test]
fn a_palette_file_gives_its_colours_alone() {
    let home = home_with("photo.jpg");
    home.write("dusk.txt", DUSK);
    home.succeed("picture photo.jpg out.png --palette dusk.txt");
    assert_eq!(colours(&result(&home)), [[20, 10, 40], [250, 230, 200]].into());
    home.write("bad.hex", "000000\nFFFFF\n");
    assert!(
        home.refusal("picture photo.jpg out.png --palette bad.hex").contains("bad.hex: line 2")
    );
}

#[test]
fn a_palette_dropped_in_the_folder_joins_the_cycle_and_a_bad_one_is_named() {
    let home = Home::new();
    home.write("palettes/dusk.gpl", DUSK);
    home.write("palettes/typo.hex", "000000\nFFFFF\n");
    let mut player = home.play("");
    let cycle: Vec<_> =
        (0..11).map(|_| player.run("settle; key f8").state()["palette"].take()).collect();
    assert_eq!(cycle[9..], ["dusk", "cga16"]);
    player.keys(&"f8 ".repeat(10));
    assert_eq!(colours(&player.screenshot()), [[20, 10, 40], [250, 230, 200]].into());
    let errors = player.errors();
    assert!(errors.contains("typo.hex") && errors.contains("line 2"), "{errors}");
}

#[test]
#[ignore = "needs MODE4_CORPUS"]
fn every_public_test_picture_loads() {
    let home = Home::new();
    let folders = fs::read_dir(corpus("pictures"))
        .unwrap()
        .filter_map(|entry| fs::read_dir(entry.unwrap().path()).ok());
    let files: Vec<_> = folders.flatten().map(|entry| entry.unwrap().path()).collect();
    assert!(files.len() >= 52);
    for file in files {
        let Some(shown) = converted(&home, &file, &[]) else { continue };
        let (width, height) = shown.dimensions();
        assert!((64..=320).contains(&width) && (64..=180).contains(&height), "{}", file.display());
    }
}

/// None if this build is without the file's codec.
fn converted(home: &Home, file: &Path, flags: &[&str]) -> Option<RgbImage> {
    let output = home.command().arg("picture").arg(file).arg("out.png").args(flags).output();
    let message = String::from_utf8(output.unwrap().stderr).unwrap();
    if !cfg!(all(feature = "heic", feature = "avif")) && message.contains("in this build") {
        return None;
    }
    assert_eq!(message, "");
    Some(result(home))
}

/// The mean difference in a level, seen from so far that dithering does not show.
fn difference(a: &RgbImage, b: &RgbImage) -> f64 {
    let [a, b] = [a, b].map(|image| imageops::resize(image, 12, 12, FilterType::Triangle));
    a.iter().zip(b.iter()).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / a.len() as f64
}

#[test]
#[ignore = "needs MODE4_CORPUS"]
fn every_awkward_copy_of_a_photograph_looks_like_the_original() {
    let home = Home::new();
    let original = image::open(corpus("cases/pictures/expected.png")).unwrap().into_rgb8();
    let files = Vec::from_iter(fs::read_dir(corpus("cases/pictures")).unwrap());
    assert!(files.len() >= 13);
    for file in files.into_iter().map(|entry| entry.unwrap().path()) {
        let error = converted(&home, &file, &[]).map(|shown| difference(&shown, &original));
        assert!(error < Some(1.5), "{}: {error:?}", file.display());
    }
}

#[test]
#[ignore = "needs MODE4_CORPUS"]
fn one_portrait_looks_the_same_in_every_public_format_and_orientation() {
    let home = Home::new();
    let square =
        |name: &str| converted(&home, &corpus(&format!("pictures/{name}")), &["--size", "96x96"]);
    let upright = square("jpeg/hopper.jpg").unwrap();
    let turned = (2..=8).map(|orientation| format!("jpeg/hopper_orientation_{orientation}.jpg"));
    let others = [
        "webp/hopper_orientation_6.webp",
        "tiff/hopper_lzw.tif",
        "tiff/hopper_jpg.tif",
        "avif/hopper.avif",
    ];
    for name in turned.chain(others.map(str::to_owned)) {
        let error = square(&name).map(|shown| difference(&shown, &upright));
        assert!(error < Some(6.0), "{name}: {error:?}");
    }
}
