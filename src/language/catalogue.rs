//! One language's lines, from a gettext PO file.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use ferrocat_po::{BorrowedMsgStr, BorrowedPoItem, parse_po_borrowed};

use super::places;
use super::plural::{MOST_FORMS, PluralRule};
use super::{Phrase, phrase, tr};
use crate::plain_text::{self, excerpt, one_line};

pub(crate) const LARGEST_BYTES: usize = 1 << 20;
const OWN_NAME: Phrase = phrase!("the name of this language, in itself" => "English");
const PLURAL_HEADER: &str = "Plural-Forms";

pub(crate) struct Catalogue {
    /// The forms of each line, by its context and then its English.
    lines: BTreeMap<String, BTreeMap<String, Vec<String>>>,
    plural: PluralRule,
    /// Its `Language` header.
    pub(crate) locale: String,
    fault: Option<Fault>,
}

struct Fault {
    line: usize,
    why: Why,
}

enum Why {
    TooLarge,
    Syntax,
    Quotes,
    PluralRule,
    TooManyForms,
    UnknownPlace(String),
    MissingPlace(String),
}

impl Catalogue {
    /// A file that cannot be parsed has no lines. One with wrong places lacks only those.
    pub(crate) fn read(file: &[u8]) -> Self {
        let (lines, locale) = Default::default();
        let mut catalogue = Self { lines, plural: PluralRule::english(), locale, fault: None };
        if file.len() > LARGEST_BYTES {
            catalogue.fault = Some(Fault { line: 1, why: Why::TooLarge });
        } else if let Err(fault) = catalogue.fill(&plain_text::decode(file)) {
            catalogue.fault = Some(fault);
        }
        catalogue
    }

    /// Lines are handed out as freely as literals, so they last for good. Each file is kept once.
    pub(crate) fn kept(file: &[u8]) -> &'static Self {
        static KEPT: Mutex<BTreeMap<(usize, u32), &Catalogue>> = Mutex::new(BTreeMap::new());
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (file.len(), crc32fast::hash(file));
        kept.entry(key).or_insert_with(|| Box::leak(Box::new(Self::read(file))))
    }

    fn fill(&mut self, text: &str) -> Result<(), Fault> {
        for (line, written) in (1..).zip(text.lines()) {
            check_line(written.trim()).map_err(|why| Fault { line, why })?;
        }
        // The parser would make room in each entry for as many forms as this announces.
        let text = text.replace("nplurals", "_plurals");
        let file = parse_po_borrowed(&text).map_err(|error| Fault {
            line: error.position().map_or(1, |position| position.line()),
            why: Why::Syntax,
        })?;
        for header in &file.headers {
            if header.key == "Language" {
                self.locale = header.value.to_string();
            } else if header.key == PLURAL_HEADER && !is_blank(&header.value) {
                let fault =
                    || Fault { line: line_with(&text, PLURAL_HEADER), why: Why::PluralRule };
                self.plural = PluralRule::parse(&header.value).ok_or_else(fault)?;
            }
        }
        let entries = file.items.iter().filter(|item| !item.obsolete);
        for (index, item) in entries.enumerate() {
            if let Err(why) = self.add(item) {
                let line = || entry_lines(&text).nth(index).unwrap_or(1);
                self.fault.get_or_insert_with(|| Fault { line: line(), why });
            }
        }
        Ok(())
    }

    fn add(&mut self, item: &BorrowedPoItem) -> Result<(), Why> {
        let written = match &item.msgstr {
            BorrowedMsgStr::None => &[],
            BorrowedMsgStr::Singular(only) => std::slice::from_ref(only),
            BorrowedMsgStr::Plural(forms) => &forms[..],
        };
        let is_fuzzy = item.flags.iter().any(|flag| flag == "fuzzy");
        if is_fuzzy || written.iter().all(|form| form.is_empty()) {
            return Ok(());
        }
        for form in written.iter().filter(|form| !form.is_empty()) {
            check_places(form, item)?;
        }
        let printable = |form: &str| Vec::from_iter(form.split('\n').map(one_line)).join("\n");
        let context = item.msgctxt.as_deref().unwrap_or_default().to_owned();
        let forms = written.iter().map(|form| printable(form)).collect();
        self.lines.entry(context).or_default().insert(item.msgid.to_string(), forms);
        Ok(())
    }

    /// The first thing that is wrong with its file.
    pub(crate) fn fault(&self) -> Option<String> {
        let Fault { line, why } = self.fault.as_ref()?;
        let cause = match why {
            Why::TooLarge => tr!("it is larger than {size} MB", size = LARGEST_BYTES >> 20),
            Why::Syntax => tr!("this is no line of a PO file").to_owned(),
            Why::Quotes => tr!("a quotation mark is missing").to_owned(),
            Why::PluralRule => tr!("the rule for plurals cannot be read").to_owned(),
            Why::TooManyForms => tr!("there are too many plural forms").to_owned(),
            Why::UnknownPlace(place) => tr!("the English has no place {place}", place),
            Why::MissingPlace(place) => tr!("the place {place} is missing", place),
        };
        Some(tr!("line {line}: {cause}", line, cause))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(crate) fn name(&self) -> Option<&str> {
        self.line(OWN_NAME.context, OWN_NAME.english)
    }

    pub(crate) fn line(&self, context: &str, english: &str) -> Option<&str> {
        self.nth_form(context, english, 0)
    }

    pub(super) fn form(&self, context: &str, english: &str, count: u64) -> Option<&str> {
        self.nth_form(context, english, self.plural.form_for(count)?)
    }

    fn nth_form(&self, context: &str, english: &str, index: usize) -> Option<&str> {
        let form = self.lines.get(context)?.get(english)?.get(index)?;
        Some(form.as_str()).filter(|form| !form.is_empty())
    }

    /// What `english` reads in the first context that has it.
    pub(super) fn line_in_any_context(&self, english: &str) -> Option<&str> {
        self.lines.keys().find_map(|context| self.line(context, english))
    }

    /// The context and the English of each line that reads `said`.
    pub(super) fn sources_of(&self, said: &str) -> impl Iterator<Item = (&str, &str)> {
        self.lines.iter().flat_map(move |(context, lines)| {
            let matches = lines.iter().filter(move |(_, forms)| forms[..] == [said]);
            matches.map(|(english, _)| (context.as_str(), english.as_str()))
        })
    }
}

/// As a template has it.
fn is_blank(plural_header: &str) -> bool {
    plural_header.is_empty() || plural_header.contains("EXPRESSION")
}

/// Finds what the parser would let pass.
fn check_line(line: &str) -> Result<(), Why> {
    let line = line.trim_start_matches("#~").trim_start();
    let index = line.strip_prefix("msgstr[").and_then(|rest| rest.split_once(']'));
    let is_quoted = line.split_once('"').is_some_and(|(_, rest)| rest.ends_with('"'));
    if index.is_some_and(|(index, _)| index.parse().is_ok_and(|index: usize| index >= MOST_FORMS)) {
        Err(Why::TooManyForms)
    } else if (line.starts_with("msg") || line.starts_with('"')) && !is_quoted {
        Err(Why::Quotes)
    } else {
        Ok(())
    }
}

/// A plural form may do without its count, as in "one move".
fn check_places(form: &str, item: &BorrowedPoItem) -> Result<(), Why> {
    let (mut wanted, mut found) = (places::names(&item.msgid), places::names(form));
    if let Some(many) = &item.msgid_plural {
        wanted.extend(places::names(many));
        wanted.remove("n");
        found.remove("n");
    }
    let braced = |name: &str| format!("{{{}}}", excerpt(name));
    match (found.difference(&wanted).next(), wanted.difference(&found).next()) {
        (Some(unknown), _) => Err(Why::UnknownPlace(braced(unknown))),
        (None, Some(missing)) => Err(Why::MissingPlace(braced(missing))),
        (None, None) => Ok(()),
    }
}

fn line_with(text: &str, word: &str) -> usize {
    text.lines().position(|line| line.contains(word)).unwrap_or(0) + 1
}

/// The line at which each entry's translation starts. The header has no English, and is no entry.
fn entry_lines(text: &str) -> impl Iterator<Item = usize> {
    let mut has_english = false;
    let mut is_in_english = false;
    (1..).zip(text.lines().map(str::trim)).filter_map(move |(number, line)| {
        if line.starts_with("msg") {
            is_in_english = line.starts_with("msgid");
        }
        has_english |= is_in_english && line.ends_with('"') && !line.ends_with(" \"\"");
        (line.starts_with("msgstr") && std::mem::take(&mut has_english)).then_some(number)
    })
}
