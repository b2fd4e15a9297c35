//! Seeded random input, aimed at what is on the screen.

use mode4::Rng;
use serde_json::Value;

const PLAY_KEYS: &str =
    "up down left right up down left right kp2 kp4 kp6 kp8 z z z x space ctrl+z ctrl+z ctrl+y";
const OTHER_KEYS: &str = "enter enter enter escape escape tab shift+tab backspace delete home end pageup pagedown f1 f2 f2 \
    0 1 1 2 3 4 5 9 a b c d e g i l m n o p q r s t u x y é ctrl+n ctrl+r ctrl+o ctrl+p ctrl+s shift+z";
/// Each of these is slow, or leads out of the cartridge.
const RARE_KEYS: &str = "h h f3 f5 f5 f7 f7 f8 f9 f9 f10";
const BUTTONS: &str =
    "left left left left right right middle shift+left ctrl+left alt+left super+left";
const PAD_BUTTONS: &str =
    "up down left right up down left right south south south west north east east l r start";
const REPLAY_KEYS: &str = "space left left right right up up down h h home end enter";
/// None of these leads out of the folder that the requester is in.
const REQUESTER_KEYS: &str = "up down down pagedown a enter enter escape escape";

const INPUTS_BETWEEN_FILES: usize = 120;

pub struct Monkey(Rng);

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self(Rng::new(seed))
    }

    fn one_of(&mut self, words: &'static str) -> &'static str {
        let words: Vec<_> = words.split_whitespace().collect();
        words[self.0.below(words.len())]
    }

    fn cell(&mut self) -> String {
        let reach = [4, 8, 8, 20][self.0.below(4)];
        format!(
            "cell {} {}",
            self.0.below(reach + 2) as i32 - 1,
            self.0.below(reach.min(9) + 2) as i32 - 1
        )
    }

    /// A command that stays on the board: no menus, and none of the console's keys.
    pub fn play(&mut self, state: &Value) -> String {
        match self.0.below(10) {
            0..3 if !state["grid"].is_null() && state["cartridge"] != "muncher" => {
                let cell = format!("cell {} {}", self.0.below(4), self.0.below(4));
                format!("click {} {cell}", self.one_of("left right right"))
            }
            3 => format!("wait {}", self.0.below(30)),
            _ => format!("key {}", self.one_of(PLAY_KEYS)),
        }
    }

    /// Now and then brings one of `files`, by a drop or as a pasted path.
    pub fn bring(&mut self, files: &[String]) -> Option<String> {
        let file = files.get(self.0.below(files.len() * INPUTS_BETWEEN_FILES))?;
        Some(format!("{} {file}", self.one_of("drop drop drop paste")))
    }

    /// Any command at all.
    pub fn meddle(&mut self, state: &Value) -> String {
        if state["screen"] == "requester" {
            return format!("key {}", self.one_of(REQUESTER_KEYS));
        }
        if state["screen"] == "replay" && self.0.below(2) == 0 {
            return format!("key {}", self.one_of(REPLAY_KEYS));
        }
        let texts: Vec<&str> =
            state["text"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        let text = texts.get(self.0.below(texts.len())).filter(|text| !text.contains('"'));
        let target = match (self.0.below(4), text) {
            (0 | 1, Some(text)) => format!("\"{text}\""),
            (2, _) if !state["grid"].is_null() => self.cell(),
            _ => format!("{} {}", self.0.below(340) as i32 - 10, self.0.below(220) as i32 - 10),
        };
        let stroke = self.one_of("key key key key key down up");
        match self.0.below(200) {
            0 => format!("wait {}", self.0.below(100)),
            1 => format!("{stroke} {}", self.one_of(RARE_KEYS)),
            2..10 => "up f7".to_owned(),
            10..25 => format!("move {target}"),
            25..90 => format!(
                "{} {} {target}",
                self.one_of("click click click click press release"),
                self.one_of(BUTTONS)
            ),
            150..175 => format!(
                "{} {}",
                self.one_of("pad pad pad pad-down pad-up"),
                self.one_of(PAD_BUTTONS)
            ),
            90..150 => format!("{stroke} {}", self.one_of(PLAY_KEYS)),
            _ => format!("{stroke} {}", self.one_of(OTHER_KEYS)),
        }
    }
}
