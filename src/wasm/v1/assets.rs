//! What a game finds in its ROM, by name.

use std::rc::Rc;

use crate::cartridge::Rom;
use crate::plain_text::excerpt;
use crate::video::Sheet;
use crate::wasm::sandbox::Fault;

const MOST_SHEETS: usize = 64;
const LARGEST_SHEET: (i32, i32) = (1024, 1024);
const MOST_SHEET_PIXELS: i32 = 2 << 20;

pub(in crate::wasm) struct Assets {
    pub(super) rom: Rc<Rom>,
    sheets: Vec<(String, Sheet)>,
}

impl Assets {
    /// Reads every sheet now, so that a bad one is named before the game runs.
    pub(in crate::wasm) fn of(rom: Rc<Rom>) -> Result<Self, String> {
        let (mut sheets, mut pixels) = (Vec::new(), 0);
        for (path, png) in rom.files.iter().filter(|(path, _)| !path.contains('/')) {
            let Some(name) = path.strip_suffix(".png") else { continue };
            let sheet = Sheet::from_png_within(png, LARGEST_SHEET);
            let sheet = sheet.map_err(|cause| format!("{}: {cause}", excerpt(path)))?;
            pixels += sheet.bounds().width * sheet.bounds().height;
            sheets.push((name.to_owned(), sheet));
            if sheets.len() > MOST_SHEETS || pixels > MOST_SHEET_PIXELS {
                return Err(format!(
                    "it has more than {MOST_SHEETS} sheets, or {MOST_SHEET_PIXELS} pixels in them"
                ));
            }
        }
        Ok(Self { rom, sheets })
    }

    pub(super) fn sheet(&self, index: u8) -> Option<&Sheet> {
        self.sheets.get(usize::from(index)).map(|(_, sheet)| sheet)
    }

    pub(super) fn sheet_index(&self, name: &str) -> Result<u8, Fault> {
        let index = self.sheets.iter().position(|(own, _)| own == name);
        index.map(|index| index as u8).ok_or_else(|| unknown(name, "the ROM's sheets"))
    }

    pub(super) fn action_index(&self, name: &str) -> Result<usize, Fault> {
        self.rom.manifest.action_index(name).ok_or_else(|| unknown(name, "rom.toml's [keys]"))
    }

    pub(super) fn setting_index(&self, name: &str) -> Result<usize, Fault> {
        self.rom.manifest.setting_index(name).ok_or_else(|| unknown(name, "rom.toml's [settings]"))
    }

    pub(super) fn ranking_index(&self, name: &str) -> Result<usize, Fault> {
        let mut rankings = self.rom.manifest.rankings.iter();
        let index = rankings.position(|ranking| ranking.key.eq_ignore_ascii_case(name));
        index.ok_or_else(|| unknown(name, "rom.toml's [scores]"))
    }

    pub(super) fn check_sound(&self, name: &str) -> Result<(), Fault> {
        let has = |extension| self.rom.file(&format!("sounds/{name}.{extension}")).is_some();
        if has("wav") || has("tune") { Ok(()) } else { Err(unknown(name, "the ROM's sounds")) }
    }
}

fn unknown(name: &str, list: &str) -> Fault {
    Fault(format!("was given `{}`, which is none of {list}", excerpt(name)))
}
