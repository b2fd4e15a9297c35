use mode4::{Button, Point, Rect, Setup, Touch, Typing};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{Page, Tab};

/// As on an upright phone.
const FINGER_PIXELS: i32 = 36;

fn start(id: &str) -> Tab {
    Page::default().start(Setup::new().run(id).seed(1))
}

impl Tab {
    fn land(&mut self, at: Point) {
        self.0.touch(Touch::Down { at, button: Button::Left, width: FINGER_PIXELS });
    }

    /// Lands on the first point, waits, passes through the others and lifts.
    fn stroke(&mut self, way: &[Point], ticks: u32) -> Value {
        self.land(way[0]);
        self.run(&format!("wait {ticks}"));
        way[1..].iter().for_each(|&at| self.0.touch(Touch::Move(at)));
        self.0.touch(Touch::Up);
        self.run("")
    }

    fn labels(&self) -> Vec<String> {
        self.0.touch_aids().choices.into_iter().map(|choice| choice.label).collect()
    }

    #[track_caller]
    fn choose(&mut self, labels: &[&str]) -> Value {
        for label in labels {
            let choice =
                self.0.touch_aids().choices.into_iter().find(|choice| choice.label == *label);
            let choice = choice.unwrap_or_else(|| panic!("no {label} in {:?}", self.labels()));
            self.0.choose(&choice, true);
            self.0.choose(&choice, false);
            self.run("settle");
        }
        self.run("")
    }

    fn cell(&mut self, x: i32, y: i32) -> Rect {
        let grid = self.run("")["grid"].take();
        let [left, top, width, height] =
            ["x", "y", "cell_width", "cell_height"].map(|name| grid[name].as_i64().unwrap() as i32);
        Rect::new(left + x * width, top + y * height, width, height)
    }

    fn middle(&mut self, x: i32, y: i32) -> Point {
        let cell = self.cell(x, y);
        Point::new(cell.x + cell.width / 2, cell.y + cell.height / 2)
    }
}

fn square(state: &Value, x: usize, y: usize) -> char {
    state["game"]["cells"][y].as_str().unwrap().as_bytes()[x].into()
}

#[test]
fn a_tap_is_one_button_and_a_long_press_the_other_however_the_finger_trembles() {
    let mut tab = start("bermuda");
    let (one, two) = (tab.middle(2, 2), tab.middle(5, 5));
    assert_eq!(square(&tab.stroke(&[one, one.offset(6, -6)], 40), 2, 2), 'm');
    assert!(square(&tab.stroke(&[two], 20), 5, 5).is_ascii_digit());
}

#[test]
fn swapped_buttons_mark_on_the_board_and_still_work_menus_icons_and_the_shelf() {
    fn swapped_tap(tab: &mut Tab, at: Point) -> Value {
        tab.0.touch(Touch::Down { at, button: Button::Right, width: FINGER_PIXELS });
        tab.0.touch(Touch::Up);
        tab.run("settle")
    }
    let mut tab = start("bermuda");
    let cell = tab.middle(2, 2);
    assert_eq!(square(&swapped_tap(&mut tab, cell), 2, 2), 'm');
    assert_eq!(swapped_tap(&mut tab, Point::new(15, -9))["screen"], "menu");
    assert_eq!(swapped_tap(&mut start("macmines"), Point::new(280, 130))["screen"], "help");
    let mut shelf = Page::default().start(Setup::new());
    assert_eq!(swapped_tap(&mut shelf, Point::new(50, 50))["cartridge"], "muncher");
}

#[test]
fn a_finger_slides_to_its_cell_and_does_nothing_until_it_lifts() {
    let mut tab = start("macmines");
    tab.choose(&["Level", "Difficult"]);
    let (from, to) = (tab.middle(3, 3), tab.middle(20, 9));
    tab.land(from);
    tab.run("wait 40");
    assert_eq!(tab.0.touch_aids().aim, Some((tab.cell(3, 3), Button::Right)));
    tab.0.touch(Touch::Move(to));
    assert_eq!(tab.run("wait 60")["game"]["status"], "ready");
    assert_eq!(tab.0.touch_aids().aim, Some((tab.cell(20, 9), Button::Left)));
    tab.0.touch(Touch::Up);
    assert!(square(&tab.run("settle"), 20, 9).is_ascii_digit());

    let before = tab.game()["cells"].take();
    tab.land(from);
    tab.0.touch(Touch::Cancel);
    tab.stroke(&[from, Point::new(100, 260)], 0);
    assert_eq!((tab.0.touch_aids().aim, tab.game()["cells"].take()), (None, before));
}

#[test]
fn a_near_miss_finds_a_menu_but_never_the_neighbour_of_a_disabled_entry() {
    let mut tab = start("bermuda");
    assert_eq!(tab.stroke(&[Point::new(15, -9)], 0)["screen"], "menu");
    let labels = tab.labels();
    assert!(labels.contains(&"Hint".to_owned()) && !labels.contains(&"Redo".to_owned()));
    let redo = Point::new(30, 64);
    tab.land(redo);
    let (row, _) = tab.0.touch_aids().aim.unwrap();
    assert!(row.contains(redo));
    tab.0.touch(Touch::Up);
    assert_eq!(tab.run("")["screen"], "menu");
}

#[test]
fn one_swipe_steers_at_each_of_its_turns_even_beside_the_picture() {
    let mut tab = start("muncher");
    tab.stroke(&[Point::new(9, 9)], 0);
    tab.run("settle");
    tab.choose(&["Play", "1 player"]);
    tab.run("wait 150");
    let from = Point::new(160, 300);
    tab.land(from);
    tab.0.touch(Touch::Move(from.offset(20, 3)));
    tab.run("wait 20");
    tab.0.touch(Touch::Move(from.offset(22, -20)));
    let at = tab.run("wait 90")["game"]["player"].take();
    assert!(at[0].as_i64() > Some(110) && at[1].as_i64() < Some(130), "{at}");

    assert_eq!(tab.labels(), ["Pause", "Help and options", "Rewind (hold)"]);
    let back = tab.0.touch_aids().back;
    tab.0.choose(&back, true);
    tab.run("");
    assert_eq!(tab.choose(&["Yes"])["screen"], "name");
    assert_eq!(tab.0.touch_aids().field.map(|field| field.typing), Some(Typing::Name));
}

#[test]
fn a_swipe_slides_the_bricks_under_it_and_a_long_press_peeks() {
    let setup = Setup::new().run("multipuzzle").set("rows", "3").set("columns", "3");
    let mut tab = Page::default().start(setup.set("layout", "4,1,3,7,2,6,0,5,8"));
    tab.run("settle");
    let (top_left, right) = (tab.middle(0, 0), tab.middle(2, 2));
    let bricks = |state: Value| state["game"]["bricks"].clone();
    assert_eq!(
        bricks(tab.stroke(&[top_left, top_left.offset(0, 20), top_left.offset(0, 90)], 0)),
        json!([0, 1, 3, 4, 2, 6, 7, 5, 8])
    );
    assert_eq!(
        bricks(tab.stroke(&[right, right.offset(-20, 0), right.offset(-90, 0)], 0)),
        json!([1, 0, 3, 4, 2, 6, 7, 5, 8])
    );
    tab.land(right);
    assert_eq!(tab.run("wait 40")["game"]["peeking"], true);
    tab.0.touch(Touch::Up);
    assert_eq!(tab.game()["peeking"], false);
}

#[test]
fn a_sliding_finger_paints_in_the_editor_and_scrolls_a_list() {
    let mut tab = start("muncher");
    tab.run("key space; settle; key e; settle");
    tab.choose(&["Wall"]);
    let way = [tab.middle(1, 1), tab.middle(4, 1)];
    assert!(tab.stroke(&way, 0)["game"]["cells"][1].as_str().unwrap().starts_with("#####."));

    tab.run("key f3");
    let first = tab.labels().remove(0);
    tab.stroke(&[Point::new(150, 140), Point::new(150, 80)], 0);
    assert!(!tab.labels().contains(&first));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 30,
        rng_seed: prop::test_runner::RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_touch_or_choice_fails_a_cartridge(
        id in prop::sample::select(&["muncher", "macmines", "macbox", "bermuda", "multipuzzle", "mconfig"]),
        steps in prop::collection::vec((0..6, prop_oneof![9 => -20..340, 1 => any::<i32>()], -20..220, any::<i32>()), 120),
    ) {
        let mut tab = start(id);
        for (kind, x, y, number) in steps {
            let (at, choices) = (Point::new(x, y), tab.0.touch_aids().choices);
            match kind {
                0 | 1 => tab.0.touch(Touch::Down { at, button: Button::Left, width: number % 400 }),
                2 => tab.0.touch(Touch::Move(at)),
                3 | 4 => tab.0.touch(Touch::Up),
                _ => choices.get(number as usize % choices.len().max(1)).into_iter().for_each(|choice| tab.0.choose(choice, true)),
            }
            tab.0.tick();
        }
        prop_assert_eq!(tab.0.shut_down(), Ok(()));
    }
}
