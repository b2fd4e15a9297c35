use super::*;
use crate::codec::tests::Notes;
use crate::services::Memory;

pub(crate) fn in_memory() -> (Memory, Store) {
    let memory = Memory::default();
    (memory.clone(), Store::new(Some(Rc::new(memory))))
}

fn add_note<const VERSION: u16>(store: &mut Store) -> usize {
    store.update("notes", |notes: &mut Notes<VERSION>| {
        notes.0.push("la".into());
        notes.0.len()
    })
}

#[test]
fn each_damaged_file_is_set_aside_and_reported() {
    let (memory, mut store) = in_memory();
    for (rubbish, aside) in [("first", "notes.damaged"), ("second", "notes.damaged-2")] {
        memory.write("notes", rubbish.as_bytes()).unwrap();
        assert_eq!(add_note::<1>(&mut store), 1);
        assert_eq!(memory.read(aside).unwrap(), rubbish.as_bytes());
        let ending = format!("it is no note. It is set aside as {aside}.");
        assert!(store.take_warnings()[0].ends_with(&ending));
    }
}

#[test]
fn a_version_that_cannot_be_read_is_left_untouched_while_play_goes_on() {
    let ti = || vec!["ti".to_owned()];
    let files =
        [(codec::seal(&Notes::<4>(ti())), "newer"), (codec::seal(&Notes::<1>(ti())), "older")];
    for (file, age) in files {
        let (memory, mut store) = in_memory();
        memory.write("notes", &file).unwrap();
        assert_eq!([add_note::<3>(&mut store), add_note::<3>(&mut store)], [1, 2]);
        store.remove("notes");
        assert_eq!(memory.read("notes").unwrap(), file);
        let warnings = store.take_warnings();
        assert!(warnings.len() == 1 && warnings[0].contains(age), "{warnings:?}");
    }
}

#[test]
fn an_older_record_is_upgraded_and_then_written_in_the_present_version() {
    let (memory, mut store) = in_memory();
    add_note::<2>(&mut store);
    assert_eq!(add_note::<3>(&mut store), 2);
    let expected = Notes::<3>(vec!["LA".into(), "la".into()]);
    assert_eq!(memory.read("notes").unwrap(), codec::seal(&expected));
}

#[test]
fn a_second_console_gets_a_spare_which_comes_back_when_the_file_is_free_and_empty() {
    let (memory, mut first) = in_memory();
    let mut second = Store::new(Some(Rc::new(memory)));
    let held = first.claim("states/game").unwrap();
    first.write(&held.name, vec![1]);
    assert!(second.claim("states/game").is_none());
    let spare = second.claim_spare("states/game");
    second.write(&spare.name, vec![2]);
    drop((held, spare));
    for expected in [Some(vec![1]), Some(vec![2]), None] {
        let held = first.claim("states/game").unwrap();
        assert_eq!(first.read(&held.name), expected);
        first.remove(&held.name);
    }
}

#[test]
fn a_scratch_copy_sees_the_files_and_changes_none() {
    let (memory, mut store) = in_memory();
    add_note::<1>(&mut store);
    let before = memory.read("notes").unwrap();
    assert_eq!(add_note::<1>(&mut store.scratch_copy()), 2);
    assert_eq!(memory.read("notes").unwrap(), before);
}
