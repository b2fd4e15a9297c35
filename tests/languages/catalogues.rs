//! The template matches the code, and each built-in language matches the template.
//!
//! `MODE4_RENEW=1` renews the template.

use std::{env, fs};

use ferrocat_po::{PoItem, parse_po};

use crate::lines::{LINES, Line, project, read};
use crate::made_up::pieces;
use crate::tour::built_in_codes;

const TEMPLATE: &str = "languages/template.pot";
const HEADER: &str = r#"# The lines of mode4. docs/languages.md says how to translate them.
msgid ""
msgstr ""
"Project-Id-Version: mode4\n"
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"
"#;

#[test]
fn the_template_has_the_lines_of_the_code() {
    let entry =
        |line: &Line| format!("\n#: {}\n{}", line.files.join(" "), line.entry(|_| String::new()));
    let template = HEADER.to_owned() + &String::from_iter(LINES.iter().map(entry));
    if env::var_os("MODE4_RENEW").is_some() {
        fs::write(project(TEMPLATE), &template).unwrap();
    }
    assert!(read(TEMPLATE) == template, "{TEMPLATE} is out of date; MODE4_RENEW=1 renews it");
}

/// Its places and links, and the marks of its rows and bullets. A plural may spell its count out.
fn markup(text: &str) -> Vec<String> {
    let marks = pieces(text).into_iter().filter(|&(piece, is_markup)| is_markup && piece != "{n}");
    let mut marks = Vec::from_iter(marks.map(|(piece, _)| match piece.strip_prefix('[') {
        Some(title) => format!("]({})", title.trim_end_matches(']')),
        None => piece.to_owned(),
    }));
    marks.sort();
    marks.extend(text.matches(" | ").map(str::to_owned));
    marks.extend(text.lines().filter(|line| line.starts_with("- ")).map(|_| "- ".to_owned()));
    marks
}

fn is_entry_of(entry: &PoItem, line: &Line) -> bool {
    entry.msgid == line.english
        && entry.msgid_plural == line.plural
        && entry.msgctxt.as_deref().unwrap_or_default() == line.context
}

#[test]
fn no_line_is_missing_left_over_or_has_the_wrong_places() {
    let codes = built_in_codes();
    assert!(["de", "es", "fr"].iter().all(|code| codes.iter().any(|own| own == code)));
    let mut faults = Vec::new();
    for code in codes {
        let mut entries = parse_po(&read(format!("languages/{code}.po"))).unwrap().items;
        for line in LINES.iter() {
            let found = entries.iter().position(|entry| is_entry_of(entry, line));
            let entry = found.map(|index| entries.remove(index)).unwrap_or_default();
            let is_whole = entry.msgstr.len() >= if line.plural.is_some() { 2 } else { 1 }
                && entry.msgstr.iter().all(|form| !form.is_empty())
                && !entry.flags.iter().any(|flag| flag == "fuzzy");
            let english = line.plural.as_ref().unwrap_or(&line.english);
            let has_count = |form: &str| form.contains("{n}");
            if !is_whole {
                faults.push(format!("{code} lacks `{}`", line.english));
            } else if entry.msgstr.iter().any(|form| markup(form) != markup(english))
                || entry.msgstr.iter().last().map(has_count) != Some(has_count(english))
            {
                faults.push(format!("{code} has the wrong places in `{}`", line.english));
            }
        }
        faults
            .extend(entries.iter().map(|entry| format!("{code} has no use for `{}`", entry.msgid)));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn no_place_asks_for_a_format() {
    for line in LINES.iter() {
        let mut places =
            pieces(&line.english).into_iter().filter(|(piece, _)| piece.starts_with('{'));
        assert!(places.all(|(place, _)| !place.contains(':')), "{}", line.english);
    }
}
