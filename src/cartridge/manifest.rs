//! `rom.toml`: what a ROM is called, how it looks, and the keys and settings that it declares.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, PoisonError};

use super::action::Action;
use super::scores::{Best, Ranking};
use super::setting::Setting;
use crate::plain_text::{excerpt, one_line};
use crate::typed_toml::{LARGEST_BYTES, TypedToml, Value};
use crate::video::Folding;

pub(crate) const FILE: &str = "rom.toml";
const MOST_DECLARED: usize = 64;
const MOST_RANKINGS: usize = 8;
const LONGEST_NAME: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct Manifest {
    /// The id of the program that plays this ROM.
    pub(crate) cartridge: String,
    pub(crate) title: String,
    pub(crate) year: Option<u16>,
    pub(crate) machine: String,
    /// Who wrote the original.
    pub(crate) author: Option<String>,
    pub(crate) blurb: String,
    pub(crate) palette: String,
    pub(crate) folding: Folding,
    pub(crate) actions: Vec<Action>,
    pub(crate) settings: Vec<Setting<i64>>,
    pub(crate) rankings: Vec<Ranking>,
}

/// How a folder that has a game's sources in it becomes a ROM.
#[derive(Default)]
pub(crate) struct Build {
    /// Where in it the compiler leaves the module.
    pub(crate) code: Option<String>,
    pub(crate) leave_out: Vec<String>,
}

impl Manifest {
    pub(crate) fn plain(cartridge: &str) -> Self {
        Self {
            cartridge: cartridge.to_owned(),
            title: cartridge.to_owned(),
            year: None,
            machine: "mode4".to_owned(),
            author: None,
            blurb: String::new(),
            palette: "cga16".to_owned(),
            folding: Folding {
                four: [0, 1, 1, 2, 1, 1, 1, 2, 1, 1, 2, 2, 2, 2, 3, 3],
                two: [0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1],
                by_name: BTreeMap::new(),
            },
            actions: Vec::new(),
            settings: Vec::new(),
            rankings: Vec::new(),
        }
    }

    pub(super) fn action(&self, name: &str) -> Option<Action> {
        self.action_index(name).map(|index| self.actions[index])
    }

    pub(super) fn setting(&self, name: &str) -> Option<Setting<i64>> {
        self.setting_index(name).map(|index| self.settings[index])
    }

    pub(crate) fn action_index(&self, name: &str) -> Option<usize> {
        self.actions.iter().position(|action| bare(action.name).eq_ignore_ascii_case(name))
    }

    pub(crate) fn setting_index(&self, name: &str) -> Option<usize> {
        self.settings.iter().position(|setting| bare(setting.name()).eq_ignore_ascii_case(name))
    }

    /// The table of `settings.toml` that its own settings are in.
    pub(crate) fn settings_table(&self) -> &str {
        let first = self.settings.first().and_then(|setting| setting.name().rsplit_once('.'));
        first.map_or(&self.cartridge, |(table, _)| table)
    }

    /// For a stranger's code, whose id must not lead to another's settings.
    pub(crate) fn keep_settings_under(&mut self, table: &str) {
        for setting in &mut self.settings {
            let key = interned(format!("{table}.{}", bare(setting.name())));
            *setting = Setting::number(key, setting.range(), setting.default());
        }
    }
}

/// A key without its table.
fn bare(key: &str) -> &str {
    key.rsplit_once('.').map_or(key, |(_, name)| name)
}

/// `rom.toml` as it is written. Each error names its line.
pub(crate) struct Written {
    file: TypedToml,
    values: BTreeMap<String, Value>,
}

impl Written {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > LARGEST_BYTES {
            return Err(format!("{FILE} is larger than {} MB", LARGEST_BYTES >> 20));
        }
        let file = TypedToml::parse(bytes);
        match file.wrong_lines.first() {
            Some(first) => Err(format!("{FILE}, {first}")),
            None => Ok(Self { values: file.values().into_iter().collect(), file }),
        }
    }

    pub(crate) fn cartridge(&self) -> Result<String, String> {
        self.text("cartridge").ok_or(format!("{FILE} needs a line like cartridge = \"muncher\""))
    }

    /// The id that a stranger's ROM gives to its own code.
    pub(crate) fn own_id(&self) -> Result<String, String> {
        let id = self.cartridge()?;
        if is_plain_name(&id) {
            Ok(id.to_lowercase())
        } else {
            Err(self.fault("cartridge", "a name of letters, digits, _ and -"))
        }
    }

    /// A player's ROM, which takes from `base` whatever it leaves out, and its keys and settings.
    pub(crate) fn over(&self, base: Manifest) -> Result<Manifest, String> {
        let year = self.number("year", 0, u16::MAX.into())?.map(|year| year as u16);
        Ok(Manifest {
            title: self.text("title").unwrap_or(base.title),
            year: year.or(base.year),
            machine: self.text("machine").unwrap_or(base.machine),
            author: self.text("author").or(base.author),
            blurb: self.text("blurb").unwrap_or(base.blurb),
            palette: self.text("palette").unwrap_or(base.palette),
            folding: self.folding_over(base.folding)?,
            ..base
        })
    }

    fn folding_over(&self, mut folding: Folding) -> Result<Folding, String> {
        // Exceptions to one way of folding are no use to another.
        if let Some(four) = self.folding("folding.four", 3)?.filter(|&four| four != folding.four) {
            folding.four = four;
            folding.by_name.clear();
        }
        folding.two = self.folding("folding.two", 1)?.unwrap_or(folding.two);
        for key in self.values.keys() {
            if let Some(name) = key.strip_prefix("folding.palettes.") {
                folding.by_name.extend(self.folding(key, 3)?.map(|four| (name.to_owned(), four)));
            }
        }
        Ok(folding)
    }

    /// A ROM that comes with its program, and so may declare keys and settings for it.
    pub(crate) fn for_program(&self, cartridge: &str) -> Result<Manifest, String> {
        let mut manifest = self.over(Manifest::plain(cartridge))?;
        for name in self.declared("keys.")? {
            let part = |part: &str| self.text(&format!("keys.{name}{part}"));
            let keys = part(".keys").or(part("")).unwrap_or_default();
            let label = part(".label").unwrap_or(name.clone());
            let [key, label, keys] = [format!("{cartridge}.{name}"), label, keys].map(interned);
            let action = Action::new(key, label, keys);
            action.check_keys().map_err(|why| format!("{FILE}: {why}"))?;
            manifest.actions.push(action);
        }
        for name in self.declared("settings.")? {
            let part =
                |part, least, most| self.number(&format!("settings.{name}.{part}"), least, most);
            let least = part("least", i32::MIN.into(), i32::MAX.into())?.unwrap_or(0);
            let most = part("most", least, i32::MAX.into())?.unwrap_or(i32::MAX.into());
            let default = part("default", least, most)?.unwrap_or(least);
            let key = interned(format!("{cartridge}.{name}"));
            manifest.settings.push(Setting::number(key, least..=most, default));
        }
        manifest.rankings = self.rankings()?;
        Ok(manifest)
    }

    fn rankings(&self) -> Result<Vec<Ranking>, String> {
        let names = self.declared("scores.")?;
        if names.len() > MOST_RANKINGS {
            return Err(format!("{FILE} declares more than {MOST_RANKINGS} lists of scores"));
        }
        let ranking = |name: String| {
            let [title, best] = ["title", "best"].map(|part| format!("scores.{name}.{part}"));
            let best = match self.text(&best).map(|word| word.to_lowercase()).as_deref() {
                None | Some("highest") => Best::Highest,
                Some("lowest") => Best::Lowest,
                Some(_) => return Err(self.fault(&best, "lowest or highest")),
            };
            let title = self.text(&title).map_or("Top ten".to_owned(), |title| excerpt(&title));
            Ok(Ranking::new(name, title, best))
        };
        names.into_iter().map(ranking).collect()
    }

    pub(crate) fn build(&self) -> Build {
        let left_out = self.values.get("build.leave_out").map(Value::to_string).unwrap_or_default();
        let leave_out = left_out.split_whitespace().map(str::to_owned).collect();
        Build { code: self.text("build.code"), leave_out }
    }

    /// The names under a table, in the order of the file.
    fn declared(&self, table: &str) -> Result<Vec<String>, String> {
        let mut names: Vec<String> = Vec::new();
        for (key, _) in self.file.values() {
            let Some(rest) = key.strip_prefix(table) else { continue };
            let name = rest.split('.').next().unwrap_or_default();
            if !is_plain_name(name) {
                let name = excerpt(name);
                return Err(format!("{FILE}: `{name}` is no name of letters, digits, _ and -"));
            }
            if names.iter().all(|known| known != name) {
                names.push(name.to_owned());
            }
            if names.len() > MOST_DECLARED {
                return Err(format!("{FILE} declares more than {MOST_DECLARED} of one kind"));
            }
        }
        Ok(names)
    }

    fn text(&self, key: &str) -> Option<String> {
        const LONGEST: usize = 200;
        let text = one_line(&self.values.get(key)?.to_string());
        Some(text.trim().chars().take(LONGEST).collect())
    }

    fn number(&self, key: &str, least: i64, most: i64) -> Result<Option<i64>, String> {
        let Some(value) = self.values.get(key) else { return Ok(None) };
        let number = value.number().filter(|number| (least..=most).contains(number));
        number.map(Some).ok_or_else(|| self.fault(key, &format!("a number from {least} to {most}")))
    }

    fn folding(&self, key: &str, most: u8) -> Result<Option<[u8; 16]>, String> {
        let Some(text) = self.text(key) else { return Ok(None) };
        let numbers =
            text.split_whitespace().map(|word| word.parse().ok().filter(|&to| to <= most));
        let numbers = numbers.collect::<Option<Vec<u8>>>().and_then(|all| all.try_into().ok());
        numbers.map(Some).ok_or_else(|| self.fault(key, &format!("16 numbers from 0 to {most}")))
    }

    fn fault(&self, key: &str, wanted: &str) -> String {
        format!("{FILE}, line {}: {key} must be {wanted}", self.file.line_of(key))
    }
}

fn is_plain_name(name: &str) -> bool {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter);
    (1..=LONGEST_NAME).contains(&name.len()) && name.chars().all(is_plain)
}

/// Keys and settings are copied freely, so their words last for good. Each is kept once.
fn interned(text: String) -> &'static str {
    static KEPT: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let word = kept.get(&*text).copied().unwrap_or_else(|| text.leak());
    kept.insert(word);
    word
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Manifest, String> {
        let written = Written::parse(text.as_bytes())?;
        written.for_program(&written.cartridge()?)
    }

    #[test]
    fn the_slips_of_typing_are_forgiven_and_control_characters_go() {
        let manifest =
            read("Cartridge =\u{A0} 'a'\ntitle = “B”\nyear = '1992'\nblurb = \"c\\u001b\\nd\"");
        let Manifest { title, year, blurb, .. } = manifest.unwrap();
        assert_eq!((&*title, year, &*blurb), ("B", Some(1992), "c  d"));
    }

    #[test]
    fn keys_and_settings_are_declared_in_order() {
        let text = "cartridge = 'a'\n[keys]\nrun = 'x'\njump = { label = 'Leap', keys = 'z up' }\n\
                    [settings.lives]\nleast = 1\nmost = 5\ndefault = 3";
        let manifest = read(text).unwrap();
        let expected = [Action::new("a.run", "run", "x"), Action::new("a.jump", "Leap", "z up")];
        assert_eq!(manifest.actions, expected);
        let lives = manifest.setting("lives").unwrap();
        assert_eq!((lives.name(), lives.range(), lives.default()), ("a.lives", 1..=5, 3));
    }

    #[test]
    fn a_misspelt_key_and_a_default_out_of_range_are_named() {
        let fault = |text: &str| read(&format!("cartridge = 'a'\n{text}")).unwrap_err();
        assert!(fault("keys.jump = 'spcae'").contains("keys.a.jump: `spcae` is no key"));
        assert!(
            fault("[settings.b]\nmost = 3\ndefault = 4").contains("line 4: settings.b.default")
        );
    }
}
