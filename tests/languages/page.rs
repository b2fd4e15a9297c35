//! Finds the lines of the web page: the text and labels in its body, and each `tr("...")`.

use crate::lines::{Lines, files_in, read};

const WORDED_ATTRIBUTES: [&str; 4] = ["aria-label", "placeholder", "title", "alt"];

pub fn gather(lines: &mut Lines) {
    for path in files_in("ports/web/page") {
        let found = match path.extension().and_then(|extension| extension.to_str()) {
            Some("html") => in_markup(&read(&path)),
            Some("js") => in_script(&read(&path)),
            _ => continue,
        };
        found.iter().for_each(|english| lines.add_plain(english, &path));
    }
}

fn in_markup(page: &str) -> Vec<String> {
    let (_, body) = page.split_once("<body").unwrap();
    let mut found = Vec::new();
    for (tag, text) in body.split('<').filter_map(|piece| piece.split_once('>')) {
        let value = |name| tag.split_once(&format!(" {name}=\""))?.1.split('"').next();
        found.extend(WORDED_ATTRIBUTES.into_iter().filter_map(value));
        found.push(text.trim());
    }
    // The rest are the console's name, the letters of a pad, and the blanks of assemble.py.
    let is_line = |text: &&str| text.len() > 1 && *text != "mode4" && !text.starts_with("{{");
    found.into_iter().filter(is_line).map(str::to_owned).collect()
}

fn in_script(script: &str) -> Vec<String> {
    let mut found = Vec::new();
    for (at, call) in script.match_indices("tr(") {
        let (before, after) = (&script[..at], &script[at + call.len()..]);
        if !before.ends_with(char::is_alphanumeric) && !before.ends_with("function ") {
            let english = serde_json::Deserializer::from_str(after).into_iter().next();
            found.push(english.unwrap().expect("`tr` takes its English in double quotes"));
        }
    }
    found
}

#[test]
fn text_labels_and_calls_are_found() {
    let page = r#"<title>No</title><body><h1>mode4</h1> <b aria-label="West" id="b">B</b>
        <p>One line.</p>{{blank}}"#;
    assert_eq!(in_markup(page), ["West", "One line."]);
    let script = r#"function tr(line) {} substr("No"); say(tr("One"), tr(
        "Two \"{file}\"", { file }));"#;
    assert_eq!(in_script(script), ["One", "Two \"{file}\""]);
}
