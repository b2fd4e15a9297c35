//! One line of a script.

use crate::geometry::Point;
use crate::input::PadButton;
use crate::input::{Button, Chord, Modifiers};
use crate::plain_text::{self, excerpt};

/// Far beyond any screen or board, and small enough to multiply.
const FARTHEST: i32 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Wait(u64),
    Settle,
    Key(Stroke, Chord),
    Pad(Stroke, PadButton),
    Type(String),
    Move(Target),
    Button(Stroke, Button, Modifiers, Target),
    Drop(String),
    Paste(String),
    Screenshot(String),
    State,
    Hash,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Down,
    Up,
    DownAndUp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Pixel(Point),
    Cell(Point),
    Text(String),
}

/// None for a blank line or a comment.
pub(super) fn command(line: &str) -> Result<Option<Command>, String> {
    let line = plain_text::typewritten(line);
    let line = line.trim();
    if line.is_empty() || line.starts_with('#') {
        return Ok(None);
    }
    let (name, whole_rest) = first_word(line);
    let rest = without_comment(whole_rest);
    let bare = |command| {
        if rest.is_empty() { Ok(command) } else { Err(format!("`{name}` takes nothing after it")) }
    };
    // `#` is a key too, so it starts a comment only after the key's name.
    let key = |stroke| match first_word(whole_rest.trim_start()) {
        (key, after) if without_comment(after).is_empty() => {
            key.parse().map(|chord| Command::Key(stroke, chord))
        }
        _ => Err(format!("`{name}` takes one key")),
    };
    let command = match &*name.to_lowercase() {
        "wait" => rest
            .parse()
            .map(Command::Wait)
            .map_err(|_| format!("`wait` takes a number of ticks, not `{}`", excerpt(rest))),
        "settle" => bare(Command::Settle),
        "state" => bare(Command::State),
        "hash" => bare(Command::Hash),
        "quit" => bare(Command::Quit),
        "key" => key(Stroke::DownAndUp),
        "down" => key(Stroke::Down),
        "up" => key(Stroke::Up),
        "pad" => pad(Stroke::DownAndUp, rest),
        "pad-down" => pad(Stroke::Down, rest),
        "pad-up" => pad(Stroke::Up, rest),
        "type" => Ok(Command::Type(whole_rest.to_owned())),
        "move" => target(rest).map(Command::Move),
        "click" => button(Stroke::DownAndUp, rest),
        "press" => button(Stroke::Down, rest),
        "release" => button(Stroke::Up, rest),
        "drop" if rest.is_empty() => Err("`drop` takes the name of a file".to_owned()),
        "drop" => Ok(Command::Drop(rest.to_owned())),
        "paste" => Ok(Command::Paste(whole_rest.to_owned())),
        "screenshot" if rest.is_empty() => Err("`screenshot` takes the name of a file".to_owned()),
        "screenshot" => Ok(Command::Screenshot(rest.to_owned())),
        _ => Err(format!(
            "`{}` is no command; there are wait, settle, key, down, up, pad, pad-down, pad-up, type, move, click, press, release, drop, paste, screenshot, state, hash and quit",
            excerpt(name)
        )),
    };
    command.map(Some)
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

/// A comment starts at a `#` that begins a word outside quotes.
fn without_comment(text: &str) -> &str {
    let (mut is_quoted, mut starts_word) = (false, true);
    for (at, letter) in text.char_indices() {
        if letter == '#' && starts_word && !is_quoted {
            return text[..at].trim();
        }
        is_quoted ^= letter == '"';
        starts_word = letter.is_whitespace();
    }
    text.trim()
}

fn pad(stroke: Stroke, name: &str) -> Result<Command, String> {
    name.parse().map(|button| Command::Pad(stroke, button)).map_err(|_| {
        let known = "up, down, left, right, south, west, north, east, l, r, start and select";
        format!("`{}` is no button of a pad; there are {known}", excerpt(name))
    })
}

fn button(stroke: Stroke, text: &str) -> Result<Command, String> {
    let (word, rest) = first_word(text);
    let lower = word.to_lowercase();
    let (modifiers, button) = match Modifiers::split(&lower) {
        (modifiers, "left") => (modifiers, Button::Left),
        (modifiers, "right") => (modifiers, Button::Right),
        (modifiers, "middle") => (modifiers, Button::Middle),
        _ => {
            return Err(format!(
                "`{}` is no button; buttons look like left, right, middle or shift+left",
                excerpt(word)
            ));
        }
    };
    Ok(Command::Button(stroke, button, modifiers, target(rest.trim())?))
}

fn target(text: &str) -> Result<Target, String> {
    let quoted = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let number = |word: &str| {
        word.parse::<i32>().ok().filter(|number| (-FARTHEST..=FARTHEST).contains(number))
    };
    let point = |x, y| Some(Point::new(number(x)?, number(y)?));
    let target = match (quoted, &text.split_whitespace().collect::<Vec<_>>()[..]) {
        (Some(words), _) if !words.is_empty() => Some(Target::Text(words.to_owned())),
        (_, &[cell, x, y]) if cell.eq_ignore_ascii_case("cell") => point(x, y).map(Target::Cell),
        (_, &[x, y]) => point(x, y).map(Target::Pixel),
        _ => None,
    };
    target.ok_or_else(|| {
        format!("`{}` is no target; targets look like 160 100, cell 3 4 or \"Text\"", excerpt(text))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn comments_end_a_line_but_not_typed_or_quoted_text() {
        assert_eq!(command("  # nothing"), Ok(None));
        assert_eq!(command("WAIT\t3  # ticks\r\n"), Ok(Some(Command::Wait(3))));
        assert_eq!(command("type a #1 "), Ok(Some(Command::Type("a #1".into()))));
        assert_eq!(
            command("move \"No. #1\" # there"),
            Ok(Some(Command::Move(Target::Text("No. #1".into()))))
        );
        assert_eq!(
            command("key # # hash"),
            Ok(Some(Command::Key(Stroke::DownAndUp, "#".parse().unwrap())))
        );
    }

    #[test]
    fn a_line_pasted_from_a_page_reads_the_same() {
        assert_eq!(
            command("move\u{A0}“A\u{A0}b”"),
            Ok(Some(Command::Move(Target::Text("A b".into()))))
        );
    }

    #[test]
    fn a_click_has_modifiers_a_button_and_a_target() {
        let shift = Modifiers { shift: true, ..Modifiers::default() };
        let expected =
            Command::Button(Stroke::Down, Button::Left, shift, Target::Cell(Point::new(-1, 2)));
        assert_eq!(command("press shift+left cell -1 2"), Ok(Some(expected)));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(2000))]

        #[test]
        fn a_refusal_always_quotes_what_is_wrong(line in r##"(wait|key|click|move|state|é)? ?(left|cell|ctrl\+|-?[0-9]{1,12}|[ "#é\t]){0,6}"##) {
            prop_assert!(command(&line).err().is_none_or(|why| why.contains('`')));
        }
    }
}
