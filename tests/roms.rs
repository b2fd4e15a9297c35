//! Players' own ROMs: unpacking, repainting, packing and shelving.

mod common;

use std::fs;

use common::{Home, fixture, samples};
use image::{Rgba, RgbaImage};

const GREEN: [u8; 3] = [0, 170, 0];

/// Unpacks MCONFIG as `mine`, and paints its test card green.
fn repainted() -> Home {
    let home = Home::new();
    home.succeed("unpack mconfig mine");
    RgbaImage::from_pixel(320, 200, Rgba([0, 170, 0, 255]))
        .save(home.path("mine/card.png"))
        .unwrap();
    home
}

fn card_colour(home: &Home, start: &str) -> [u8; 3] {
    let mut player = home.play(&format!("{start} --palette cga16"));
    player.keys("1 enter 2 enter space").screenshot()[(5, 50)].0
}

#[test]
fn a_repainted_rom_runs_as_a_folder_and_as_a_pack_and_unpacks_the_same() {
    let home = repainted();
    home.succeed("pack mine mine.rom");
    home.succeed("unpack mine.rom again");
    assert_eq!(
        fs::read(home.path("again/card.png")).unwrap(),
        fs::read(home.path("mine/card.png")).unwrap()
    );
    assert_eq!(
        ["run mine", "run mine.rom", "mine.rom"].map(|start| card_colour(&home, start)),
        [GREEN; 3]
    );
    assert_ne!(card_colour(&home, "config"), GREEN);
}

#[test]
fn a_rom_in_the_players_folder_is_on_the_shelf_and_falls_back_for_what_it_leaves_out() {
    let home = Home::new();
    home.write(
        "roms/plain/rom.toml",
        "\u{FEFF}cartridge = 'mconfig'\r\ntitle = 'Just a Title'\r\n",
    );
    home.write("roms/broken.rom", "rubbish");
    let mut player = home.play("");
    player.keys("down down").choose(&["Just a Title"]).run("settle").sees("MAIN MENU");
    assert!(player.finish().contains("broken.rom: it is no ROM pack"));
}

#[test]
fn a_wav_takes_the_place_of_a_tune() {
    let home = repainted();
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate: 44_100,
        bits_per_sample: 24,
        sample_format: hound::SampleFormat::Int,
    };
    let mut wav = hound::WavWriter::create(home.path("mine/sounds/SAVED.WAV"), spec).unwrap();
    (0..44_100).for_each(|_| wav.write_sample(1000 << 8).unwrap());
    wav.finalize().unwrap();
    home.play("run mine --wav out.wav --set audio.volume=100")
        .keys("1 enter 1 enter 5 enter")
        .run("wait 60")
        .finish();
    let steady = samples(&home.path("out.wav")).into_iter().filter(|&level| level == 1000).count();
    assert!((23_990..=24_000).contains(&steady), "{steady}");
}

#[test]
fn whatever_is_wrong_with_a_rom_is_named() {
    let mut small = std::io::Cursor::new(Vec::new());
    RgbaImage::new(8, 9).write_to(&mut small, image::ImageFormat::Png).unwrap();
    let cases: [(&str, &[u8], &str); 6] = [
        ("card.png", small.get_ref(), "card.png: this sheet must be 320x200, but is 8x9"),
        ("logo.png", b"GIF89a", "logo.png: not a usable PNG"),
        ("sounds/saved.wav", b"RIFF", "sounds/saved.wav: not a usable WAV"),
        ("sounds/saved.tune", b"C5:1\nloud", "sounds/saved.tune: line 2: `loud` is no note"),
        ("rom.toml", b"cartridge = 'pong'", "it is for the cartridge `pong`"),
        ("rom.toml", b"cartridge = 'mconfig'\nyear = 'old'", "rom.toml, line 2"),
    ];
    for (file, contents, cause) in cases {
        let home = repainted();
        home.write(&format!("mine/{file}"), contents);
        for command in ["run mine --headless", "pack mine mine.rom"] {
            let message = home.refusal(command);
            assert!(message.contains(&format!("mine: {cause}")), "{message}");
        }
    }
}

#[test]
fn unpacking_never_replaces_someones_work() {
    let home = repainted();
    assert!(home.refusal("unpack mconfig mine").contains("mine: it is not empty"));
    assert_eq!(card_colour(&home, "run mine"), GREEN);
}

#[test]
fn a_pack_of_version_1_still_runs_and_a_damaged_one_is_refused() {
    let (home, pack) = (Home::new(), fs::read(fixture("v1/green.rom")).unwrap());
    home.write("old.rom", &pack);
    assert_eq!(card_colour(&home, "run old.rom"), GREEN);
    home.write("old.rom", &pack[..pack.len() - 1]);
    assert!(home.refusal("run old.rom --headless").contains("old.rom: it is cut short"));
}
