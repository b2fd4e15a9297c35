use super::*;
use crate::cartridge::{Action, Cartridge, Order, Rom, Score};
use crate::input::Chord;

const SCORE: Action = Action::new("faulty.score", "Score", "s");
const FAIL: Action = Action::new("faulty.fail", "Fail", "x");

struct Faulty;

impl Cartridge for Faulty {
    type State = ();

    const KEYS: &'static [Action] = &[SCORE, FAIL];

    fn start(_ctx: &mut Context) -> Result<Self, String> {
        Ok(Self)
    }

    fn event(&mut self, event: Event, ctx: &mut Context) {
        assert!(!ctx.pressed(FAIL, event), "a bug in the cartridge");
        if ctx.pressed(SCORE, event) {
            let score = Score { name: String::new(), score: 7, detail: 0, stamp: ctx.stamp() };
            ctx.update_scores(|book| book.add("all", Order::HighestFirst, score));
        }
    }

    fn tick(&mut self, _ctx: &mut Context) {}

    fn draw(&self, _frame: &mut Frame, _ctx: &Context) {}

    fn save(&self) -> Option<()> {
        None
    }

    fn load(&mut self, (): (), _ctx: &mut Context) -> Result<(), String> {
        Ok(())
    }
}

fn console(pace: Pace, seed: Option<u64>) -> Console {
    let rom =
        Rom::new([(Rom::MANIFEST.to_owned(), b"cartridge = 'faulty'".into())].into()).unwrap();
    let library = Library::new(vec![Entry::new::<Faulty>(rom)]);
    let (store, settings, monitors) = Default::default();
    Console::new(Setup {
        first: library.find("faulty").cloned(),
        library,
        store,
        settings,
        pace,
        seed,
        monitors,
    })
    .unwrap()
}

fn press(console: &mut Console, key: &str) {
    console.event(Event::KeyDown(key.parse::<Chord>().unwrap().press()));
    console.tick();
}

#[test]
fn a_cartridge_that_panics_gives_way_to_the_shelf_with_its_scores_intact() {
    let mut console = console(Pace::Scripted, None);
    ["s", "x"].into_iter().for_each(|key| press(&mut console, key));
    assert_eq!(console.inspect()["cartridge"], "shelf");
    assert!(console.find_text("faulty has failed").is_some());
    ["space", "enter"].into_iter().for_each(|key| press(&mut console, key));
    assert_eq!(console.ctx.scores().list("all").len(), 1);
    assert!(console.shut_down().is_err());
}

#[test]
fn a_chosen_seed_or_a_look_at_the_state_unranks_only_in_a_window() {
    assert_eq!(console(Pace::Scripted, Some(1)).inspect()["ranked"], true);
    assert_eq!(console(Pace::RealTime, Some(1)).ctx.unranked(), Some(Unranked::ChosenSeed));
    let mut live = console(Pace::RealTime, None);
    assert!(live.ctx.is_ranked());
    assert_eq!(live.inspect()["ranked"], false);
}
