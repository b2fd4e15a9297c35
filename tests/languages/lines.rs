//! Finds every line that is to be translated: in the code, the ROMs and the web page.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use proc_macro2::{TokenStream, TokenTree};

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub context: String,
    pub english: String,
    pub plural: Option<String>,
    /// The files that it is in.
    pub files: Vec<String>,
}

#[derive(Default)]
pub struct Lines(Vec<Line>);

pub static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
    let mut lines = Lines::default();
    for path in ["src", "ports/libretro/src"].into_iter().flat_map(files_in) {
        let is_test = path.iter().any(|part| part.to_string_lossy().starts_with("test"));
        if path.extension().is_some_and(|extension| extension == "rs") && !is_test {
            lines.gather_code(read(&path).parse().unwrap(), &path);
        }
    }
    for path in files_in("roms") {
        if path.ends_with("rom.toml") {
            lines.gather_manifest(&path);
        } else if path.ends_with("help.md") {
            lines.gather_help(&path);
        }
    }
    crate::page::gather(&mut lines);
    lines.0
});

pub fn project(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(project(path)).unwrap()
}

/// All below a folder of the project, in order.
pub fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let folder = folder.as_ref();
    let Ok(entries) = fs::read_dir(project(folder)) else { return vec![folder.into()] };
    let mut paths = Vec::from_iter(entries.map(|entry| folder.join(entry.unwrap().file_name())));
    paths.sort();
    paths.into_iter().flat_map(files_in).collect()
}

fn string(token: &TokenTree) -> Option<String> {
    Some(litrs::StringLit::parse(token.to_string()).ok()?.value().to_owned())
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

impl Lines {
    pub fn add(&mut self, line: Line, file: &Path) {
        let is_same = |other: &Line| other.english == line.english && other.context == line.context;
        let index = self.0.iter().position(is_same).unwrap_or_else(|| {
            self.0.push(line.clone());
            self.0.len() - 1
        });
        let (known, file) = (&mut self.0[index], file.display().to_string());
        assert_eq!(known.plural, line.plural, "`{}` has two plurals", line.english);
        if !known.files.contains(&file) {
            known.files.push(file);
        }
    }

    pub fn add_plain(&mut self, english: &str, file: &Path) {
        self.add(Line { english: english.to_owned(), ..Line::default() }, file);
    }

    fn gather_code(&mut self, code: TokenStream, file: &Path) {
        let tokens = Vec::from_iter(code);
        for (index, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else { continue };
            let inside = Vec::from_iter(group.stream());
            match &tokens[..index] {
                [.., word, name] if is(word, "mod") && is(name, "tests") => continue,
                [.., name, bang] if is(bang, "!") && (is(name, "tr") || is(name, "phrase")) => {
                    self.gather_marked(&inside, file);
                }
                [.., kind, _, _, name] if is(kind, "Action") && is(name, "new") => {
                    if let Some(label) = inside.get(2).and_then(string) {
                        self.add_plain(&label, file);
                    }
                }
                _ => {}
            }
            self.gather_code(group.stream(), file);
        }
    }

    fn gather_marked(&mut self, arguments: &[TokenTree], file: &Path) {
        let (context, rest) = match arguments {
            [context, arrow, _, rest @ ..] if is(arrow, "=") => (string(context), rest),
            _ => (None, arguments),
        };
        let Some(english) = rest.first().and_then(string) else { return };
        let plural = match rest {
            [_, bar, plural, ..] if is(bar, "|") => string(plural),
            _ => None,
        };
        let context = context.unwrap_or_default();
        self.add(Line { context, english, plural, files: Vec::new() }, file);
    }

    fn gather_manifest(&mut self, file: &Path) {
        let manifest: toml_edit::DocumentMut = read(file).parse().unwrap();
        for key in ["machine", "blurb"] {
            if let Some(words) = manifest.get(key).and_then(|value| value.as_str()) {
                self.add_plain(words, file);
            }
        }
    }

    /// Each heading is a line, and so is each paragraph, list and table.
    fn gather_help(&mut self, file: &Path) {
        for paragraph in read(file).split("\n\n").map(str::trim) {
            if !paragraph.starts_with("![") {
                self.add_plain(paragraph.trim_start_matches('#').trim_start(), file);
            }
        }
    }
}

impl Line {
    /// Its entry in a PO file, with `translate` giving each form.
    pub fn entry(&self, translate: impl Fn(&str) -> String) -> String {
        let quoted = |text: &str| format!("\"{}\"", ferrocat_po::escape_string(text));
        let mut entry = Vec::new();
        if !self.context.is_empty() {
            entry.push(format!("msgctxt {}", quoted(&self.context)));
        }
        entry.push(format!("msgid {}", quoted(&self.english)));
        match &self.plural {
            None => entry.push(format!("msgstr {}", quoted(&translate(&self.english)))),
            Some(plural) => entry.extend([
                format!("msgid_plural {}", quoted(plural)),
                format!("msgstr[0] {}", quoted(&translate(&self.english))),
                format!("msgstr[1] {}", quoted(&translate(plural))),
            ]),
        }
        entry.join("\n") + "\n"
    }
}
