//! Reads a ROM's `help.md` and sets its pages in lines.
//!
//! `# ` starts a topic, `## ` a subheading and `- ` a bullet. `Key | meaning` is a row of two
//! columns, `[Topic]` and `[words](Topic)` are links, and `![](name.png)` shows a sheet.

use super::topic::common::INDEX;
use crate::cartridge::{CONSOLE_FOLDER, Rom};
use crate::language::translated;
use crate::plain_text;
use crate::ui::Theme;
use crate::video::{Font, Sheet};

pub(super) const LINE_HEIGHT: i32 = 10;
const COLUMN_GAP: i32 = 8;
const FILE: &str = "help.md";

pub(super) struct Chapter {
    pub(super) title: String,
    pub(super) source: String,
}

/// The ROM's pages, an index of them, and last the pages that the console has for every game.
pub(super) fn chapters(rom: &Rom) -> Vec<Chapter> {
    let mut chapters = split(rom.file(FILE).unwrap_or_default());
    let source = chapters.iter().map(|chapter| format!("- [{}]\n", chapter.title)).collect();
    chapters.push(Chapter { title: INDEX.0.to_owned(), source });
    chapters
        .extend(CONSOLE_FOLDER.get_file(FILE).into_iter().flat_map(|file| split(file.contents())));
    chapters
}

impl Chapter {
    /// Its title stays English, since code and links lead to it by that.
    pub(super) fn translated(&self) -> Self {
        let paragraph = |english: &str| match english.trim().strip_prefix("## ") {
            Some(heading) => format!("## {}", translated(heading)),
            None => translated(english.trim()).to_owned(),
        };
        let source = Vec::from_iter(self.source.split("\n\n").map(paragraph)).join("\n\n");
        Self { title: self.title.clone(), source }
    }
}

fn split(file: &[u8]) -> Vec<Chapter> {
    let text = format!("\n{}", plain_text::decode(file));
    let parts = text.split("\n# ").skip(1).map(|part| part.split_once('\n').unwrap_or((part, "")));
    parts
        .map(|(title, source)| Chapter { title: title.trim().into(), source: source.into() })
        .collect()
}

pub(super) struct Span {
    pub(super) text: String,
    pub(super) x: i32,
    pub(super) line: usize,
    pub(super) font: Font,
    /// The title of the topic that it leads to.
    pub(super) link: Option<String>,
}

#[derive(Default)]
pub(super) struct Page {
    pub(super) spans: Vec<Span>,
    /// Each with its first line.
    pub(super) pictures: Vec<(usize, Sheet)>,
    pub(super) lines: usize,
    width: i32,
}

impl Page {
    pub(super) fn set(topic: &Chapter, theme: &Theme, width: i32, rom: &Rom) -> Self {
        let mut page = Self { width, ..Self::default() };
        for paragraph in topic.source.split("\n\n").map(blocks).filter(|blocks| !blocks.is_empty())
        {
            let keys = paragraph.iter().filter_map(|block| block.split_once(" | "));
            let column = keys
                .map(|(key, _)| theme.heading.width(key.trim()) + COLUMN_GAP)
                .max()
                .unwrap_or(0)
                .min(width / 2);
            for block in &paragraph {
                page.set_block(block, column, theme, rom);
            }
            page.lines +=
                usize::from(!paragraph.last().is_some_and(|block| block.starts_with("## ")));
        }
        page.lines = page.lines.saturating_sub(1);
        page
    }

    fn set_block(&mut self, block: &str, column: i32, theme: &Theme, rom: &Rom) {
        let (top, width) = (self.lines, self.width);
        if let Some(heading) = block.strip_prefix("## ") {
            self.flow(heading, theme.heading, 0, width);
        } else if let Some(name) =
            block.strip_prefix("![](").and_then(|rest| rest.strip_suffix(".png)"))
        {
            let Ok(sheet) = rom.sheet(name) else { return };
            self.lines += (sheet.bounds().height as usize).div_ceil(LINE_HEIGHT as usize);
            self.pictures.push((top, sheet));
        } else if let Some(item) = block.strip_prefix("- ") {
            self.spans.push(Span {
                text: "·".to_owned(),
                x: 1,
                line: top,
                font: theme.heading,
                link: None,
            });
            self.flow(item, theme.body, 9, width);
        } else if let Some((key, meaning)) = block.split_once(" | ") {
            let longest = key.split(' ').max_by_key(|word| theme.heading.width(word));
            let room = column - COLUMN_GAP / 2;
            self.flow(key.trim(), theme.heading.fitting(longest.unwrap_or(key), room - 1), 0, room);
            let after_key = std::mem::replace(&mut self.lines, top);
            self.flow(meaning.trim(), theme.body, column, width);
            self.lines = self.lines.max(after_key);
        } else {
            self.flow(block, theme.body, 0, width);
        }
    }

    /// Sets words between `left` and `right` on as many new lines as they need.
    fn flow(&mut self, text: &str, font: Font, left: i32, right: i32) {
        let mut words = Vec::new();
        for (run, link) in runs(text) {
            let pieces = run.split_inclusive(' ').flat_map(|word| pieces(word, font, right - left));
            words.extend(pieces.map(|word| (word, link)));
        }
        let mut x = left;
        // A link stays on the line of the marks that touch it.
        for cluster in words.split_inclusive(|(word, _)| word.ends_with(' ')) {
            let whole = String::from_iter(cluster.iter().map(|(word, _)| &**word));
            if x > left && x + font.width(whole.trim_end()) > right {
                x = left;
                self.lines += 1;
            }
            for (word, link) in cluster {
                let line = self.lines;
                match self.spans.last_mut() {
                    Some(span) if x > left && span.link.as_deref() == *link => {
                        span.text.push_str(word)
                    }
                    _ => self.spans.push(Span {
                        text: word.clone(),
                        x,
                        line,
                        font,
                        link: link.map(Into::into),
                    }),
                }
                x += font.width(word);
            }
        }
        self.lines += 1;
    }
}

/// A word, or its hyphenated parts if it is longer than a line.
fn pieces(mut word: &str, font: Font, width: i32) -> Vec<String> {
    let mut pieces = Vec::new();
    while font.width(word.trim_end()) > width {
        let fits = font.fitting_len(word, width - font.width("-")).max(word.ceil_char_boundary(1));
        let (start, rest) = word.split_at(word[..fits].rfind('-').map_or(fits, |at| at + 1));
        pieces.push(format!("{}- ", start.trim_end_matches('-')));
        word = rest;
        if word.is_empty() {
            return pieces;
        }
    }
    pieces.push(word.to_owned());
    pieces
}

/// Joins the lines of a paragraph, but for those that start something of their own.
fn blocks(paragraph: &str) -> Vec<String> {
    let mut blocks: Vec<String> = Vec::new();
    let stands_alone = |line: &str| line.starts_with("## ") || line.starts_with("![");
    for line in paragraph.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let starts = stands_alone(line) || line.starts_with("- ") || line.contains(" | ");
        match blocks.last_mut() {
            Some(block) if !starts && !stands_alone(block) => *block += &format!(" {line}"),
            _ => blocks.push(line.to_owned()),
        }
    }
    blocks
}

/// Splits text into plain runs and links.
fn runs(mut text: &str) -> Vec<(&str, Option<&str>)> {
    let mut runs = Vec::new();
    while let Some((plain, (words, rest))) =
        text.split_once('[').and_then(|(plain, rest)| Some((plain, rest.split_once(']')?)))
    {
        let (words, topic, rest) =
            match rest.strip_prefix('(').and_then(|rest| rest.split_once(')')) {
                Some((topic, rest)) => (words, topic, rest),
                None => (translated(words), words, rest),
            };
        runs.extend([(plain, None), (words, Some(topic))]);
        text = rest;
    }
    runs.push((text, None));
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_link_in_the_built_in_help_leads_somewhere() {
        for rom in crate::testing::built_in_roms() {
            let topics = chapters(&rom);
            let pages = topics.iter().map(|topic| Page::set(topic, Theme::MAC, 280, &rom));
            for link in pages.flat_map(|page| page.spans).filter_map(|span| span.link) {
                assert!(
                    topics.iter().any(|topic| topic.title.eq_ignore_ascii_case(&link)),
                    "{}: {link}",
                    rom.name
                );
            }
        }
    }

    #[test]
    fn paragraphs_bullets_and_rows_wrap_under_their_own_start() {
        let source = "One two\n[three](Far) four.\n\n- five six seven\nF1 | eight nine".to_owned();
        let page = Page::set(
            &Chapter { title: String::new(), source },
            Theme::DOS,
            96,
            &Rom::built_in(&CONSOLE_FOLDER),
        );
        let set: Vec<_> = page
            .spans
            .iter()
            .map(|span| (span.line, span.x / 8, span.text.trim(), span.link.as_deref()))
            .collect();
        let expected = [
            (0, 0, "One two", None),
            (1, 0, "three", Some("Far")),
            (1, 5, "four.", None),
            (3, 0, "·", None),
            (3, 1, "five six", None),
            (4, 1, "seven", None),
            (5, 0, "F1", None),
            (5, 3, "eight", None),
            (6, 3, "nine", None),
        ];
        assert_eq!(set, expected);
    }
}
