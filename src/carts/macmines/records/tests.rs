use proptest::prelude::*;

use super::exchange::Refusal;
use super::*;
use crate::cartridge::Score;
use crate::testing::seeded;

fn easy() -> List {
    List::all().next().unwrap()
}

fn win(name: &str, ticks: u32, ctx: &mut Context) {
    count(easy(), Tally::ATTEMPT, ctx);
    count(easy(), Tally::success(ticks), ctx);
    let time = Score {
        name: name.into(),
        score: ticks,
        details: Vec::new(),
        replay: None,
        stamp: ctx.platform.stamp(),
    };
    ctx.update_scores(|book| book.add(&easy().key(), Best::Lowest, time));
}

fn export(ctx: &mut Context) -> String {
    Records::load(ctx).to_text()
}

fn import(text: &str, how: Import, ctx: &mut Context) {
    Records::from_file(text.as_bytes()).unwrap().import(how, ctx);
}

/// The times of the Easy list, its attempts and its average.
fn summary(ctx: &mut Context) -> (Vec<u32>, u64, Option<u64>) {
    let records = Records::load(ctx);
    let total = records.tallies.total(easy());
    let times =
        records.times.top_ten(&easy().key(), Best::Lowest).iter().map(|time| time.score).collect();
    (times, total.attempts, total.average_ticks())
}

fn sample() -> String {
    let ctx = &mut crate::testing::context();
    win("Zoë O'Neil", 741, ctx);
    export(ctx)
}

#[test]
fn the_statistics_have_the_shape_of_their_version() {
    crate::formats::assert_record_unchanged::<Tallies, ()>("macmines-tallies");
}

#[test]
fn there_are_24_lists_and_6_for_no_guessing_each_with_its_own_key() {
    let keys: std::collections::BTreeSet<String> = List::all().map(List::key).collect();
    let [no_guessing, modern] = ["no-guessing", "modern-rules"]
        .map(|last| keys.iter().filter(|key| key.ends_with(last)).count());
    assert_eq!((keys.len() - no_guessing - modern, no_guessing, modern), (24, 6, 6));
    assert!(keys.contains("difficult+craters+moving-mines+randomizer"));
}

#[test]
fn combining_adds_the_statistics_keeps_the_ten_best_and_doubles_nothing() {
    let later = crate::Memory::default();
    later.set_time(std::time::Duration::from_secs(1));
    let (ann, bob) = (&mut crate::testing::context(), &mut crate::testing::context_in(&later));
    (1..=6).for_each(|n| win("Ann", 20 * n, ann));
    (1..=6).for_each(|n| win("Bob", 20 * n - 10, bob));
    let both = ((1..=10).map(|n| 10 * n).collect(), 12, Some(65));
    for file in [export(bob), export(bob), export(ann)] {
        import(&file, Import::Combine, ann);
        assert_eq!(summary(ann), both);
    }
    import(&export(ann), Import::Combine, bob);
    assert_eq!(summary(bob), both);
}

#[test]
fn games_from_before_and_after_a_clear_add_up() {
    let ctx = &mut crate::testing::context();
    win("Ann", 100, ctx);
    let before = export(ctx);
    clear(&[easy()], ctx);
    win("Ann", 200, ctx);
    import(&before, Import::Combine, ctx);
    assert_eq!(summary(ctx), (vec![100, 200], 2, Some(150)));
    import(&before, Import::Replace, ctx);
    assert_eq!(summary(ctx), (vec![100], 1, Some(100)));
}

#[test]
fn a_success_whose_attempt_was_cleared_counts_as_an_attempt() {
    let ctx = &mut crate::testing::context();
    count(easy(), Tally::success(60), ctx);
    assert_eq!(summary(ctx), (vec![], 1, Some(60)));
}

#[test]
fn an_export_reads_the_same_after_an_editor_or_a_mailer() {
    let text = sample();
    let latin1: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
    let files = [
        text.replace('\n', " \r\n\r\n").replace("  ", "\t").into_bytes(),
        format!("\u{feff}Beat this!\n\n{}\nAnn", text.replace(' ', "\u{a0}")).into_bytes(),
        latin1,
    ];
    for file in files {
        assert_eq!(Records::from_file(&file).unwrap().to_text(), text);
    }
    assert!(
        Records::from_file(text.replace('ë', "e\u{308}").replace('\'', "’").as_bytes()).is_ok()
    );
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let text = sample();
    for (file, cause) in [
        (" \n".to_owned(), Refusal::Empty),
        ("Milk\nEggs\n".to_owned(), Refusal::OtherKind),
        (text.replace("format 1", "format 2"), Refusal::Newer(2)),
        (text.replace("Easy", "Hard"), Refusal::DamagedLine(3)),
        (text.replace("12.35 s", "12,35 s"), Refusal::DamagedLine(4)),
        (text.replace("12.35 s", "11.35 s"), Refusal::WrongChecksum),
        (text[..text.len() - 30].to_owned(), Refusal::CutShort),
        (text.repeat(2), Refusal::SecondExport(8)),
    ] {
        assert_eq!(Records::from_file(file.as_bytes()), Err(cause));
    }
    let score_file = crate::codec::seal(&ScoreBook::default());
    assert_eq!(Records::from_file(&score_file), Err(Refusal::Sealed));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_records_read_back_from_their_export(
        list in prop::sample::select(List::all().collect::<Vec<_>>()),
        name in "[!-~¡-ÿ]{1,5}( [s#.0-9]{1,5})?",
        (score, stamp, attempts, ticks) in any::<(u32, u64, u64, u64)>(),
    ) {
        let mut records = Records::default();
        records.times.add(&list.key(), Best::Lowest, Score { name, score, details: Vec::new(), replay: None, stamp: crate::calendar::Stamp(stamp) });
        records.tallies.merge(list, stamp, Tally { attempts, successes: attempts / 2, ticks });
        prop_assert_eq!(Records::from_file(records.to_text().as_bytes()), Ok(records));
    }

    #[test]
    fn a_damaged_export_is_refused_or_has_the_same_figures(place: prop::sample::Index, byte: u8) {
        let figures = |file: &[u8]| {
            let records = Records::from_file(file).ok()?;
            Some((records.times.top_ten(&easy().key(), Best::Lowest).first()?.score, records.tallies))
        };
        let mut file = sample().into_bytes();
        let sound = figures(&file);
        *place.get_mut(&mut file) = byte;
        prop_assert!(Records::from_file(&file).is_err() || figures(&file) == sound);
    }
}
