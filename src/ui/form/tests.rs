use super::*;
use crate::testing::{click, keys, texts};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Id {
    Sound,
    Shape,
    Level,
    Mines,
    Name,
    Rows,
    Ok,
}

fn form() -> Form<Id> {
    Form::new(Theme::MAC, "Options")
        .check(Id::Sound, "Sound", false)
        .radio(Id::Shape, &["Round", "Square"], 0)
        .popup(Id::Level, "Level", &["Easy", "Fair", "Hard"], 0)
        .number(Id::Mines, "Mines", 1..=99, 10)
        .beside()
        .field(Id::Name, "Name", Field::new("", 8), 60)
        .list(Id::Rows, (0..50).map(|row| format!("row {row}")).collect(), 80, 3)
        .cancel_and_ok(Id::Ok)
}

fn values(form: &Form<Id>) -> (bool, usize, usize, i64, &str, Option<usize>) {
    let (sound, name, row) =
        (form.is_checked(Id::Sound), form.typed(Id::Name), form.selected(Id::Rows));
    (sound, form.chosen(Id::Shape), form.chosen(Id::Level), form.value(Id::Mines), name, row)
}

#[test]
fn every_control_works_by_keyboard() {
    let (mut form, ctx) = (form(), &mut crate::testing::context());
    let reply = keys(
        &mut form,
        ctx,
        "space down down down space end enter tab 4 x 2 right tab m e tab end up enter",
    );
    assert_eq!(reply, Some(Reply::Answer(Id::Ok)));
    assert_eq!(values(&form), (true, 1, 2, 43, "me", Some(48)));
}

#[test]
fn every_control_works_by_mouse() {
    let (mut form, ctx) = (form(), &mut crate::testing::context());
    for text in ["Sound", "Square", "Easy", "Hard", "Name"] {
        click(&mut form, ctx, text);
    }
    keys(&mut form, ctx, "m e");
    form.event(Event::Wheel(2), ctx);
    assert_eq!(click(&mut form, ctx, "row 7"), Some(Reply::Change(Id::Rows)));
    assert_eq!(values(&form), (true, 1, 2, 10, "me", Some(7)));
    assert_eq!(click(&mut form, ctx, "Cancel"), Some(Reply::Cancel));
}

#[test]
fn a_number_out_of_range_is_corrected_and_the_range_given() {
    let (mut form, ctx) = (form().focused_on(Id::Mines), &mut crate::testing::context());
    assert_eq!(keys(&mut form, ctx, "1 0 0 enter"), Some(Reply::Change(Id::Mines)));
    assert!(texts(&form, ctx).contains(&"Mines must be from 1 to 99.".to_owned()));
    assert_eq!(form.typed(Id::Mines), "99");
    assert_eq!(keys(&mut form, ctx, "enter"), Some(Reply::Answer(Id::Ok)));
}
