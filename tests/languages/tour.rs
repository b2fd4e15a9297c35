//! Walks through screens in each language, and notes any text that is clipped, overlaps or is
//! still English.
//!
//! `MODE4_TOUR=de,xx` keeps to some languages, and `MODE4_SHOTS=FOLDER` saves each screen there.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::{Deref, DerefMut};
use std::path::Path;
use std::rc::Rc;
use std::sync::LazyLock;
use std::{env, fs};

use ferrocat_po::{PoItem, parse_po};
use serde_json::Value;

use crate::common::{Home, Player};
use crate::{lines, made_up};

/// Names, and the words printed on a gamepad, which are the same in every language.
const NAMES: &str =
    "mode4 Mr Muncher MacMines MacBox Bermuda Triangle MultiPuzzle MCONFIG WASM Start Select";

/// The requester names whatever this machine has mounted.
static DRIVES: LazyLock<String> = LazyLock::new(|| {
    let user = env::var("USER").unwrap_or_default();
    let folders = [format!("/media/{user}"), format!("/run/media/{user}"), "/mnt".to_owned()];
    let drives = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let names = Vec::from_iter(drives.map(|drive| drive.file_name().display().to_string()));
    names.join(" ").replace(|letter: char| !letter.is_alphanumeric(), " ")
});

/// Long enough for a notice or a celebration to end.
pub const PAUSE: &str = "settle; wait 400";

pub fn built_in_codes() -> Vec<String> {
    let mut files = lines::files_in("languages");
    files.retain(|file| file.extension().is_some_and(|extension| extension == "po"));
    files.iter().map(|file| file.file_stem().unwrap().display().to_string()).collect()
}

pub fn in_each_language(name: &'static str, walk: impl Fn(&Tour)) {
    let all = [built_in_codes(), vec!["en".to_owned(), made_up::CODE.to_owned()]].concat();
    let chosen = env::var("MODE4_TOUR").unwrap_or(all.join(","));
    let faults = Rc::new(RefCell::new(BTreeSet::new()));
    for code in chosen.split(',') {
        let home = Home::new();
        let catalogue = match code {
            "en" => String::new(),
            made_up::CODE => {
                home.write(&format!("languages/{code}.po"), &*made_up::CATALOGUE);
                made_up::CATALOGUE.clone()
            }
            _ => lines::read(format!("languages/{code}.po")),
        };
        let (lines, code) = (parse_po(&catalogue).unwrap().items.into(), code.to_owned());
        walk(&Tour { home, name, code, lines, own_words: Rc::default(), faults: faults.clone() });
    }
    let faults = Vec::from_iter(faults.take());
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// One language's walk.
#[derive(Clone)]
pub struct Tour {
    pub home: Home,
    name: &'static str,
    code: String,
    lines: Rc<[PoItem]>,
    own_words: Rc<RefCell<String>>,
    faults: Rc<RefCell<BTreeSet<String>>>,
}

impl Tour {
    /// Starts a run in this language, with no fades or scrolls.
    pub fn play(&self, arguments: &str) -> Tourist {
        let flags = "--set effects.fade_speed=0 --set effects.scroll_speed=0";
        let arguments = format!("{arguments} {flags} --set display.language={}", self.code);
        Tourist { player: self.home.play(&arguments), tour: self.clone() }
    }

    /// Words that no catalogue has: names of people and files, and what the player types.
    pub fn allow(&self, words: &str) {
        self.own_words.borrow_mut().push_str(&format!(" {words}"));
    }

    /// What a line may read in this language, with or without the dots that end it.
    pub fn readings(&self, english: &str) -> Vec<String> {
        let entries =
            self.lines.iter().filter(|line| line.msgid.trim_end_matches("...") == english);
        let readings = entries.filter_map(|line| line.msgstr.first());
        readings.chain([english]).map(|text| text.trim_end_matches("...").to_owned()).collect()
    }

    /// Paths and files' names are passed over.
    fn is_english(&self, text: &str) -> bool {
        let known = format!("{NAMES} {} {}", *DRIVES, self.own_words.borrow()).to_lowercase();
        let is_known = |word: &str| known.split_whitespace().any(|own| own == word.to_lowercase());
        let is_file = |chunk: &&str| {
            chunk.starts_with('/') || chunk.ends_with('/') || chunk.trim_matches('.').contains('.')
        };
        let chunks = text.split_whitespace().filter(|chunk| !is_file(chunk));
        let mut words =
            chunks.flat_map(|chunk| chunk.split(|letter: char| !letter.is_alphanumeric()));
        let has_vowel = |word: &str| word.contains(|letter| made_up::VOWELS.contains(letter));
        self.code == made_up::CODE
            && words.any(|word| word.len() > 1 && has_vowel(word) && !is_known(word))
    }

    /// Whether its dots stand for something that had no room, and are no line's own.
    fn is_shortened(&self, text: &str) -> bool {
        let Some(start) = text.strip_suffix("...").map(|text| text.split(" (").next().unwrap())
        else {
            return false;
        };
        let english = lines::LINES.iter().map(|line| &*line.english);
        let all = self.lines.iter().flat_map(|line| line.msgstr.iter()).chain(english);
        let mut endings = all.filter_map(|line| line.rsplit('}').next()?.strip_suffix("..."));
        let is_own_text = self.own_words.borrow().contains(start.rsplit(' ').next().unwrap());
        !is_own_text
            && !endings.any(|end| !end.is_empty() && (start.ends_with(end) || end.ends_with(start)))
    }
}

pub struct Tourist {
    player: Player,
    tour: Tour,
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().filter_map(Value::as_str)
}

impl Tourist {
    /// Checks the screen.
    pub fn look(&mut self, stop: &str) -> &mut Self {
        let (state, tour) = (self.player.any_state().expect("the run goes on"), &self.tour);
        let mut faults = Vec::new();
        for pair in state["overlapping"].as_array().unwrap() {
            faults.push(format!("overlapping {pair}"));
        }
        faults.extend(strings(&state["clipped"]).map(|text| format!("clipped `{text}`")));
        for text in strings(&state["text"]) {
            if tour.is_english(text) {
                faults.push(format!("untranslated `{text}`"));
            }
            if tour.is_shortened(text) {
                faults.push(format!("shortened `{text}`"));
            }
        }
        let place = format!("{}/{}-{stop}", tour.code, tour.name);
        tour.faults.borrow_mut().extend(faults.iter().map(|fault| format!("{place}: {fault}")));
        if let Some(folder) = env::var_os("MODE4_SHOTS") {
            let path = Path::new(&folder).join(format!("{place}.png"));
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            self.player.run(&format!("screenshot {}", path.display())).any_state();
        }
        self
    }

    /// Prompts are worded for the mouse, the keys and the pad.
    pub fn look_by_each_hand(&mut self, stop: &str) -> &mut Self {
        self.look(stop).keys("up").look(&format!("{stop}-keys"));
        self.run("pad up").look(&format!("{stop}-pad"))
    }

    /// Asks for a hint, and looks at it if its wording has not been `seen`.
    pub fn hint(&mut self, seen: &mut BTreeSet<String>) -> Option<Value> {
        let hint = self.run("key h; settle").any_state().unwrap()["game"]["hint"].take();
        if seen.insert(hint["reason"].as_str()?.replace(char::is_numeric, "")) {
            self.look(&format!("hint-{}", seen.len()));
        }
        Some(hint)
    }

    pub fn look_at_last_verdicts(&mut self) {
        self.choose(&["Game", "Watch Last Game"]).run("settle").keys("h end");
        for back in 0..5 {
            self.run("settle").look(&format!("verdict-{back}")).keys("left");
        }
    }

    pub fn click(&mut self, cells: &[[i32; 2]]) -> &mut Self {
        for [x, y] in cells {
            self.run(&format!("click left cell {x} {y}; settle"));
        }
        self
    }

    /// Clicks on each line in turn, by its English.
    pub fn choose(&mut self, lines: &[&str]) -> &mut Self {
        for english in lines {
            let state = self.player.any_state().expect("the run goes on");
            let readings = self.tour.readings(english.trim_end_matches("..."));
            let is_shown = |reading: &&String| {
                !reading.is_empty() && strings(&state["text"]).any(|text| text.contains(*reading))
            };
            let reading = readings.iter().find(is_shown);
            let reading = reading.unwrap_or_else(|| panic!("{readings:?} in {}", state["text"]));
            self.player.choose(&[reading]);
        }
        self
    }

    pub fn run(&mut self, commands: &str) -> &mut Self {
        self.player.run(commands);
        self
    }

    pub fn keys(&mut self, names: &str) -> &mut Self {
        self.player.keys(names);
        self
    }
}

impl Deref for Tourist {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.player
    }
}

impl DerefMut for Tourist {
    fn deref_mut(&mut self) -> &mut Player {
        &mut self.player
    }
}
