use proptest::prelude::*;

use super::plural::PluralRule;
use super::*;
use crate::testing::{mangled, seeded};

const POLISH: &str = r#"msgid ""
msgstr ""
"Language: pl\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 "
"|| n%100>=20) ? 1 : 2);\n"

msgid "Yes"
msgstr "Tak"

msgid "Keys..."
msgstr "Klawisze..."

msgid "Data..."
msgstr "Pliki..."

msgctxt "verb"
msgid "Open"
msgstr "Otwórz"

#, fuzzy
msgid "No"
msgstr "Może"

#~ msgid "Gone"
#~ msgstr "Brak"

msgid ""
"{name} beat "
"{other}."
msgstr "{other} przegrywa z {name}."

msgid "{n} move"
msgid_plural "{n} moves"
msgstr[0] "jeden ruch"
msgstr[1] "{n} ruchy"
msgstr[2] "{n} ruchów"
"#;

fn speaking(files: &[&str]) -> Turn {
    Language::new(files.iter().map(|file| Catalogue::kept(file.as_bytes())).collect()).take_turn()
}

fn complaint(file: &str) -> String {
    Catalogue::read(file.as_bytes()).fault().unwrap()
}

#[test]
fn a_line_that_is_missing_fuzzy_or_of_another_context_stays_english() {
    let _turn = speaking(&[POLISH]);
    let said = [tr!("Yes"), tr!("No"), tr!("Gone"), tr!("verb" => "Open"), tr!("Open")];
    assert_eq!(said, ["Tak", "No", "Gone", "Otwórz", "Open"]);
}

#[test]
fn the_first_catalogue_with_a_line_gives_it_until_the_turn_ends() {
    let turn = speaking(&["msgid \"Yes\"\nmsgstr \"No jasne\"", POLISH]);
    assert_eq!([tr!("Yes"), tr!("Data...")], ["No jasne", "Pliki..."]);
    assert_eq!(in_english(|| tr!("Yes")), "Yes");
    drop(turn);
    assert_eq!(tr!("Yes"), "Yes");
}

#[test]
fn places_may_change_order_and_a_players_text_is_not_searched_for_them() {
    let _turn = speaking(&[POLISH]);
    let name = "{other}";
    assert_eq!(tr!("{name} beat {other}.", name, other = 7), "7 przegrywa z {other}.");
}

#[test]
fn plurals_follow_the_catalogues_rule() {
    let moves = |count: u32| tr!("{n} move" | "{n} moves", n = count);
    assert_eq!([0, 1, 2000].map(moves), ["0 moves", "1 move", "2,000 moves"]);
    let _turn = speaking(&[POLISH]);
    assert_eq!([1, 3, 12, 22].map(moves), ["jeden ruch", "3 ruchy", "12 ruchów", "22 ruchy"]);
}

#[test]
fn a_key_is_shown_only_where_the_translation_has_lost_it() {
    let _turn = speaking(&[POLISH]);
    let labels = [(tr!("Yes"), 'y'), (tr!("Keys..."), 'k'), (tr!("Data..."), 'd'), ("Tak", 'q')];
    let shown = labels.map(|(label, key)| keyed(label, key));
    assert_eq!(shown, ["Tak (Y)", "Klawisze...", "Pliki (D)...", "Tak"]);
}

#[test]
fn a_broken_file_is_named_with_its_line() {
    let cases = [
        ("msgstr \"Tak\"", "msgstr \"Tak", "line 8: a quotation mark is missing"),
        ("msgstr \"Tak\"", "Tak", "line 8: this is no line of a PO file"),
        ("? 1 : 2", "? 1", "line 4: the rule for plurals cannot be read"),
        ("msgstr[2]", "msgstr[9999999999]", "line 36: there are too many plural forms"),
        ("z {name}", "z {imię}", "line 30: the English has no place {imię}"),
        ("z {name}", "z nim", "line 30: the place {name} is missing"),
    ];
    for (good, bad, expected) in cases {
        assert_eq!(complaint(&POLISH.replace(good, bad)), expected);
    }
    assert!(complaint(&"#".repeat(LARGEST_BYTES + 1)).contains("larger than 1 MB"));
}

#[test]
fn a_wrong_place_costs_only_its_own_line_and_the_count_of_forms_costs_nothing() {
    let file = POLISH.replace("z {name}", "z nim").replace("nplurals=3", "nplurals=99999999999999");
    let _turn = speaking(&[&format!("{file}\nmsgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"c\"")]);
    assert_eq!(tr!("{name} beat {other}.", name = 1, other = 2), "1 beat 2.");
    assert_eq!(tr!("Yes"), "Tak");
}

#[test]
fn a_locale_is_served_by_its_own_code_and_then_by_wider_ones() {
    assert_eq!(codes_for("de_AT.UTF-8@euro"), ["de-at", "de"]);
    assert_eq!(codes_for("C.UTF-8"), ["en"]);
    assert!(codes_for("../de").is_empty());
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_formula_means_what_it_does_in_c(n in 0..1000_u64) {
        let header = "plural=n%10==1 && n%100!=11 ? 0 : !(n-n/10*10>4 || n%10<2) ? 1+1*2 : 2";
        let is_few = (2..=4).contains(&(n % 10));
        let expected = if n % 10 == 1 && n % 100 != 11 { 0 } else if is_few { 3 } else { 2 };
        prop_assert_eq!(PluralRule::parse(header).unwrap().form_for(n), Some(expected));
    }

    #[test]
    fn a_mangled_file_gives_lines_that_are_safe_to_print(file in mangled(POLISH.as_bytes())) {
        let catalogue = Catalogue::read(&file);
        let lines = [catalogue.line("", "Yes"), catalogue.form("", "{n} move", 5)];
        let is_safe = |line: &str| !line.contains(|letter: char| letter.is_control() && letter != '\n');
        prop_assert!(lines.into_iter().flatten().all(is_safe));
    }
}
