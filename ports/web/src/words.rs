//! Keeps the page's own lines in the console's language.

use std::collections::BTreeMap;

use mode4::Console;
use serde::Serialize;

use crate::page::Question;

/// As the page was last told them.
#[derive(Serialize)]
pub(crate) struct Words {
    code: String,
    /// By their English.
    lines: BTreeMap<String, String>,
}

impl Words {
    pub(crate) fn new(english: Vec<String>) -> Self {
        let lines = english.into_iter().map(|line| (line, String::new())).collect();
        Self { code: String::new(), lines }
    }

    /// A ROM or a player's file can change a line while the language stays, so each is compared.
    pub(crate) fn follow(&mut self, console: &Console) {
        let mut has_changed = renew(&mut self.code, console.language());
        for (english, told) in &mut self.lines {
            has_changed |= renew(told, console.translate(english));
        }
        if has_changed {
            Question::Speak(self).tell();
        }
    }
}

/// Returns whether that changed it.
fn renew(old: &mut String, new: &str) -> bool {
    let differs = old != new;
    if differs {
        new.clone_into(old);
    }
    differs
}
