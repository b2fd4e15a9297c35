//! What the page tells the module to do.

use mode4::{Button, Key, Modifiers, PadButton, Point};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Order {
    Start(Start),
    Headless(Headless),
    Console(ConsoleOrder),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Start {
    pub(crate) link: String,
    /// Keys that the browser keeps, each with its stand-in.
    pub(crate) stand_ins: Vec<[String; 2]>,
    pub(crate) is_handheld: bool,
    /// The page's own, in English.
    pub(crate) lines: Vec<String>,
}

/// A script for a console of its own, as `mode4 run ID --seed N --headless` would make.
#[derive(Deserialize)]
pub(crate) struct Headless {
    pub(crate) run: Option<String>,
    pub(crate) seed: Option<u64>,
    pub(crate) script: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum ConsoleOrder {
    /// Runs so many ticks, and shows the last.
    Advance(u32),
    /// Does one of the jobs that are waiting.
    Work,
    /// The picture has this much room, in the display's pixels.
    Room([i32; 2]),
    /// The canvas may have lost its pixels.
    Repaint,
    Fullscreen(bool),
    KeyDown {
        key: Key,
        character: Option<char>,
        modifiers: Modifiers,
        is_repeat: bool,
    },
    KeyUp(Key),
    Move(Point),
    Click {
        button: Button,
        at: Point,
        modifiers: Modifiers,
        is_down: bool,
    },
    Wheel(i32),
    Blur,
    FingerDown {
        at: Point,
        button: Button,
        width: i32,
    },
    FingerMove(Point),
    FingerUp,
    FingerCancel,
    Choose(Aid),
    /// Lets go of what was chosen last.
    LetGo,
    PadButton {
        pad: usize,
        button: PadButton,
        is_down: bool,
    },
    PadSticks {
        pad: usize,
        left: [f32; 2],
        right: [f32; 2],
    },
    PadLost(usize),
    Paste(String),
    /// Opens the attachment as a file of this name.
    Open(String),
    Notify(String),
    Script(String),
    Suspend,
    ShutDown,
}

/// One of the buttons beside the picture.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Aid {
    SystemMenu,
    Back,
    /// By its place in the last status.
    Choice(usize),
}
