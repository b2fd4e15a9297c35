//! The core options.

use std::ffi::CStr;

use mode4::Console;

use crate::front_end::FrontEnd;
use crate::words::{Phrase, lasting, phrase};

struct CoreOption {
    key: &'static CStr,
    title: Phrase,
    /// The first is the default. A front end stores them, so they stay English.
    values: &'static str,
}

/// The value that leaves a setting to the console's own menus.
const OWN: &str = "console";

/// Options that take the place of one of the console's settings.
const SETTINGS: [(&str, CoreOption); 4] = [
    ("display.palette", PALETTE),
    ("effects.fade_speed", FADE_SPEED),
    ("effects.scroll_speed", SCROLL_SPEED),
    ("effects.scrolling", SCROLLING),
];
const PALETTE: CoreOption = CoreOption {
    key: c"mode4_palette",
    title: phrase!("Palette"),
    values: "console|cga16|cga0|cga0-high|cga1|cga1-high|cga5|cga5-high|green|amber|colour-blind",
};
const FADE_SPEED: CoreOption = CoreOption {
    key: c"mode4_fade_speed",
    title: phrase!("Fade speed (higher is slower)"),
    values: "console|0|250|500|1000|2000|4000|8000",
};
const SCROLL_SPEED: CoreOption = CoreOption {
    key: c"mode4_scroll_speed",
    title: phrase!("Scroll speed (higher is slower)"),
    values: "console|0|1|2|3|4|6|8|12",
};
const SCROLLING: CoreOption =
    CoreOption { key: c"mode4_scrolling", title: phrase!("Scrolling"), values: "console|on|off" };
const POINTER: CoreOption = CoreOption {
    key: c"mode4_pointer",
    title: phrase!("Draw the mouse pointer"),
    values: "on|off",
};
const START: CoreOption = CoreOption {
    key: c"mode4_start",
    title: phrase!("Start without content in (restart)"),
    values: "shelf|muncher|macmines|macbox|bermuda|multipuzzle|mconfig",
};
const REPEATABLE: CoreOption = CoreOption {
    key: c"mode4_repeatable",
    title: phrase!("Same deals every run, nothing saved (restart)"),
    values: "off|on",
};

pub(crate) fn offer(front_end: FrontEnd) {
    let phrasebook = front_end.phrasebook();
    let describe = |CoreOption { key, title, values }| {
        // A semicolon ends the title.
        let title = title.text(&phrasebook).replace(';', ",");
        [key, lasting(&format!("{title}; {values}"))]
    };
    let settings = SETTINGS.into_iter().map(|(_, option)| option);
    front_end.offer_options(settings.chain([POINTER, START, REPEATABLE]).map(describe));
}

pub(crate) fn first_cartridge(front_end: FrontEnd) -> Option<String> {
    front_end.option(START.key).filter(|name| name != "shelf")
}

pub(crate) fn is_repeatable(front_end: FrontEnd) -> bool {
    front_end.option(REPEATABLE.key).is_some_and(|value| value == "on")
}

/// The options that may change during a run, as they were last read.
#[derive(Default)]
pub(crate) struct Options {
    settings: [Option<String>; SETTINGS.len()],
    pub(crate) draws_pointer: bool,
}

impl Options {
    /// Passes on only what has changed, so that a later choice in the console's own menus stands.
    pub(crate) fn follow(&mut self, front_end: FrontEnd, console: &mut Console) {
        self.draws_pointer = front_end.option(POINTER.key).is_none_or(|value| value != "off");
        for ((setting, option), last) in SETTINGS.into_iter().zip(&mut self.settings) {
            let value = front_end.option(option.key).filter(|value| value != OWN);
            if value != *last
                && let Err(why) = console.set(setting, value.as_deref())
            {
                front_end.complain(&why);
            }
            *last = value;
        }
    }
}
