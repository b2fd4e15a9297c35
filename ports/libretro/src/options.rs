//! The core options. Each is a key, and a title with the values, of which the first is the default.

use std::ffi::CStr;

use mode4::Console;

use crate::front_end::FrontEnd;

type CoreOption = [&'static CStr; 2];

/// The value that leaves a setting to the console's own menus.
const OWN: &str = "console";

/// Options that take the place of one of the console's settings.
const SETTINGS: [(&str, CoreOption); 4] = [
    ("display.palette", [c"mode4_palette", PALETTES]),
    ("effects.fade_speed", [c"mode4_fade_speed", FADE_SPEEDS]),
    ("effects.scroll_speed", [c"mode4_scroll_speed", SCROLL_SPEEDS]),
    ("effects.scrolling", [c"mode4_scrolling", c"Scrolling; console|on|off"]),
];
const PALETTES: &CStr = c"Palette; \
    console|cga16|cga0|cga0-high|cga1|cga1-high|cga5|cga5-high|green|amber|colour-blind";
const FADE_SPEEDS: &CStr = c"Fade speed (higher is slower); console|0|250|500|1000|2000|4000|8000";
const SCROLL_SPEEDS: &CStr = c"Scroll speed (higher is slower); console|0|1|2|3|4|6|8|12";

const POINTER: CoreOption = [c"mode4_pointer", c"Draw the mouse pointer; on|off"];
const START: CoreOption = [
    c"mode4_start",
    c"Start without content in (restart); shelf|muncher|macmines|macbox|bermuda|multipuzzle|mconfig",
];
const REPEATABLE: CoreOption =
    [c"mode4_repeatable", c"Same deals every run, nothing saved (restart); off|on"];

pub(crate) fn offer(front_end: FrontEnd) {
    let settings = SETTINGS.into_iter().map(|(_, option)| option);
    front_end.offer_options(settings.chain([POINTER, START, REPEATABLE]));
}

pub(crate) fn first_cartridge(front_end: FrontEnd) -> Option<String> {
    front_end.option(START[0]).filter(|name| name != "shelf")
}

pub(crate) fn is_repeatable(front_end: FrontEnd) -> bool {
    front_end.option(REPEATABLE[0]).is_some_and(|value| value == "on")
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
        self.draws_pointer = front_end.option(POINTER[0]).is_none_or(|value| value != "off");
        for ((setting, [key, _]), last) in SETTINGS.into_iter().zip(&mut self.settings) {
            let value = front_end.option(key).filter(|value| value != OWN);
            if value != *last
                && let Err(why) = console.set(setting, value.as_deref())
            {
                front_end.complain(&why);
            }
            *last = value;
        }
    }
}
