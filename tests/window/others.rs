//! Other programs, which drag things to the window and share the clipboard with it.

use std::fs;
use std::process::Stdio;

use image::{Rgb, RgbImage};
use mode4::Point;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::Value;

use crate::desktop::{Desktop, Process, wait_for};
use crate::game::Game;

/// A Tk window in the screen's corner, from which the picture can be dragged. It makes a file as
/// the drag begins, and another once a window has said that it would take the drop.
const DRAG_SOURCE: &str = r#"
package require tkdnd
wm geometry . 100x100+0+0
pack [label .source -text drag] -fill both -expand 1
tkdnd::drag_source register .source DND_Files
bind .source <<DragInitCmd>> {list copy DND_Files [list [file normalize "my cat.png"]]}
proc note {name args} {close [open $name w]}
trace add variable ::tkdnd::xdnd::_dragging write {note dragging}
trace add variable ::tkdnd::xdnd::_dodragdrop_drop_target_accepts_drop write {apply {args {
    if {$::tkdnd::xdnd::_dodragdrop_drop_target_accepts_drop} {note accepted}
}}}
tkwait visibility .source
puts ready
flush stdout
"#;

/// Noise, so that it is too large to go through the X server in one piece.
pub(crate) fn write_picture(desktop: &Desktop) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    let picture = RgbImage::from_fn(800, 500, |_, _| Rgb([(); 3].map(|()| rng.next_u32() as u8)));
    picture.save(desktop.path("my cat.png")).unwrap();
}

pub(crate) fn wait_for_puzzle_of(game: &mut Game, name: &str) {
    let is_of =
        |state: &Value| state["game"]["picture"].as_str().is_some_and(|it| it.ends_with(name));
    game.wait_until(name, is_of);
}

pub(crate) fn drag_a_picture_to(game: &mut Game) {
    let desktop = game.desktop;
    write_picture(desktop);
    fs::write(desktop.path("source.tcl"), DRAG_SOURCE).unwrap();
    let _source = Process::announced(desktop.command("wish").arg("source.tcl"));
    let wave_until = |note: &str, Point { x, y }| {
        wait_for(note, || {
            desktop.run(&format!("xdotool mousemove {x} {y} mousemove {} {y}", x + 20));
            desktop.path(note).exists().then_some(())
        });
    };
    game.xdotool("mousemove 30 70 mousedown 1");
    wave_until("dragging", Point::new(50, 70));
    let window = desktop.area(game.window).unwrap();
    wave_until("accepted", Point::new(window.x + 150, window.y + 150));
    game.xdotool("mouseup 1");
    wait_for_puzzle_of(game, "my cat.png");
}

/// The clipboard holds the contents of `file` as `kind`, for as long as the result is kept.
pub(crate) fn copy(desktop: &Desktop, kind: &str, file: &str) -> Process {
    let mut xclip = desktop.command("xclip");
    xclip.args(["-quiet", "-selection", "clipboard", "-target", kind, file]);
    let owner = Process::start(xclip.stdout(Stdio::null()).stderr(Stdio::null()));
    wait_for("the copy", || pasted(desktop, "TARGETS").find(kind));
    owner
}

pub(crate) fn pasted(desktop: &Desktop, kind: &str) -> String {
    let options = ["-out", "-selection", "clipboard", "-target", kind];
    String::from_utf8(desktop.command("xclip").args(options).output().unwrap().stdout).unwrap()
}

pub(crate) fn copy_a_code_from(game: &mut Game) {
    let window = "click left \"Game\"\nclick left \"Game Code\"";
    let state = game.script(&format!("key ctrl+n\n{window}\nclick left \"Copy\"\nkey escape"));
    let code = state["game"]["code"].as_str().unwrap();
    wait_for("the code", || (pasted(game.desktop, "UTF8_STRING") == code).then_some(()));
    let again = game.script(&format!("key ctrl+n\n{window}\nkey ctrl+v\nkey enter"));
    assert_eq!(again["game"]["bricks"], state["game"]["bricks"]);
}
