use super::*;
use crate::cartridge::{Action, Best, Cartridge, Ranking};
use crate::input::{Chord, PadButton, PadInput};
use crate::journal::Unranked;
use crate::services::{Memory, Services};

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
            ctx.finish_game(&Ranking::new("all", "All", Best::Highest), 7);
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

fn setup() -> Setup {
    Setup::of::<Faulty>(&[("rom.toml", b"cartridge = 'faulty'")]).unwrap()
}

fn console(setup: Setup) -> Console {
    Console::start(setup, Services::in_memory(&Memory::default())).unwrap()
}

fn press(console: &mut Console, key: &str) {
    console.event(Event::KeyDown(key.parse::<Chord>().unwrap().press()));
    console.tick();
}

#[test]
fn a_cartridge_that_panics_gives_way_to_the_shelf_with_its_scores_intact() {
    let mut console = console(setup().scripted());
    ["s", "enter", "enter", "x"].into_iter().for_each(|key| press(&mut console, key));
    assert_eq!(console.inspect()["cartridge"], "shelf");
    assert!(console.find_text("faulty has failed").is_some());
    ["space", "enter"].into_iter().for_each(|key| press(&mut console, key));
    assert_eq!(console.ctx.scores().top_ten("all", Best::Highest).len(), 1);
    assert!(console.shut_down().is_err());
}

#[test]
fn losing_the_pad_in_play_pauses_and_losing_another_does_not() {
    let mut console = console(Setup::new().run("macmines").scripted());
    for is_down in [true, false] {
        console.pad(1, PadInput::Button(PadButton::South, is_down));
    }
    let mut is_paused_after_losing = |pad| {
        console.pad(pad, PadInput::Lost);
        console.tick();
        console.find_text("Paused").is_some()
    };
    assert_eq!([0, 9, 1].map(&mut is_paused_after_losing), [false, false, true]);
}

#[test]
fn a_chosen_seed_or_a_look_at_the_state_unranks_only_in_a_window() {
    assert_eq!(console(setup().scripted().seed(1)).inspect()["ranked"], true);
    assert_eq!(console(setup().seed(1)).ctx.session.unranked, Some(Unranked::ChosenSeed));
    let mut live = console(setup());
    assert!(live.ctx.is_ranked());
    assert_eq!(live.inspect()["ranked"], false);
}
