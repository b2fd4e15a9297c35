//! Replays as untrusted input, and what a replay shows of the real world.

use std::path::Path;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use serde_json::Value;

use crate::codec;
use crate::console::Setup;
use crate::journal::{Clock, Journal, Outcome, Replay};
use crate::pilot::Pilot;
use crate::services::{Files, Memory, Services, Storage};
use crate::testing::{mangled, seeded};

const GAMES: [&str; 5] = ["muncher", "macmines", "macbox", "bermuda", "multipuzzle"];

fn kept(game: &str) -> (Replay, Journal) {
    let path = format!("{}/tests/fixtures/replays/{game}.replay", env!("CARGO_MANIFEST_DIR"));
    let replay: Replay = codec::unseal(&std::fs::read(path).unwrap()).unwrap();
    let journal = replay.journal().unwrap();
    (replay, journal)
}

struct Judge(Pilot, Memory);

impl Judge {
    fn new() -> Self {
        let memory = Memory::default();
        Self(Pilot::start(Setup::new().scripted(), Services::in_memory(&memory)), memory)
    }

    /// Seals `journal` properly, as a forger would.
    fn put(&self, like: &Replay, claim: Outcome, journal: &Journal) -> &'static Path {
        let forged =
            Replay::new(like.cartridge.clone(), like.version, None, like.ended, claim, journal);
        Files::write(&self.1, Path::new("forged"), &codec::seal(&forged)).unwrap();
        Path::new("forged")
    }

    fn verify(
        &mut self,
        like: &Replay,
        claim: Outcome,
        journal: &Journal,
    ) -> Result<Value, String> {
        let path = self.put(like, claim, journal);
        self.0.console.verify(path)
    }
}

#[test]
fn a_false_score_an_impossible_move_and_an_endless_game_are_each_refused_by_name() {
    let mut judge = Judge::new();
    for game in GAMES {
        let (replay, journal) = kept(game);
        assert_eq!(judge.verify(&replay, replay.claim, &journal).unwrap()["ranked"], true);
        let mut refusal =
            |claim, journal: &Journal| judge.verify(&replay, claim, journal).unwrap_err();

        let boast = Outcome { score: replay.claim.score.map(|score| score + 1), ..replay.claim };
        assert!(refusal(boast, &journal).contains("but its moves give"), "{game}");

        let mut impossible = journal.clone();
        impossible.record(&[200_u8; 3]);
        assert!(refusal(replay.claim, &impossible).contains("is impossible"), "{game}");

        let mut endless = journal;
        (0..24 * 3600 * 60).for_each(|_| endless.tick(Clock::Running));
        assert!(refusal(replay.claim, &endless).contains("over 24 hours"), "{game}");
    }
}

#[test]
fn a_mutated_replay_is_refused_or_plays_without_a_panic() {
    for game in GAMES {
        let (replay, journal) = kept(game);
        let judge = std::cell::RefCell::new(Judge::new());
        // Most of MultiPuzzle's bytes are its picture, so the two ends get mutations of their own.
        let bytes = codec::encode(&journal);
        let (head, rest) = bytes.split_at(bytes.len().min(400) / 2);
        let (middle, tail) = rest.split_at(rest.len().saturating_sub(200));
        let mutations = prop_oneof![
            mangled(head).prop_map(|head| [&head, middle, tail].concat()),
            mangled(tail).prop_map(|tail| [head, middle, &tail].concat()),
            mangled(&bytes),
        ];
        let outcome = TestRunner::new(seeded(300)).run(&mutations, |bytes| {
            let Ok(journal) = codec::decode::<Journal>(&bytes) else { return Ok(()) };
            let judge = &mut *judge.borrow_mut();
            let (path, console) =
                (judge.put(&replay, replay.claim, &journal), &mut judge.0.console);
            if console.watch_file(path, super::Then::Return).is_ok() {
                judge.0.run("key h; key right; key end; key left");
                prop_assert!(!judge.0.console.has_crashed);
            }
            Ok(())
        });
        outcome.unwrap();
    }
}

#[test]
fn a_stall_pauses_and_covers_the_field_and_the_replay_shows_the_pause() {
    let memory = Memory::default();
    let mut pilot = Pilot::start(Setup::new().run("macmines"), Services::in_memory(&memory));
    pilot.run("click left cell 3 3; wait 10");
    memory.set_time(Duration::from_secs(1));
    assert!(pilot.run("wait 10").console.find_text("Paused").is_none());
    memory.set_time(Duration::from_secs(4));
    assert!(pilot.run("wait 10").console.find_text("Paused").is_some());

    let mine = pilot.run("key p").state()["game"]["mines"][0].take();
    pilot.run(&format!("click left cell {} {}; settle", mine[0], mine[1]));
    pilot.run("click left \"Game\"; click left \"Watch Last Game\"; settle");
    assert_eq!(pilot.state()["replay"]["pauses"].as_array().unwrap().len(), 1);
}

#[test]
fn mr_muncher_is_ranked_until_he_reaches_an_own_board_and_his_score_up_to_it_counts() {
    for (slot, is_ranked_in_round_2) in [(100, true), (2, false)] {
        let memory = Memory::default();
        Storage::write(&memory, &format!("boards/MBOARD.{slot:03}"), b"#####\n#P..#\n#####")
            .unwrap();
        let setup = Setup::new().run("muncher").seed(1).scripted();
        let mut pilot = Pilot::start(setup, Services::in_memory(&memory));
        assert_eq!(pilot.start_muncher().state()["ranked"], true);
        while pilot.state()["game"]["round"] == 1 {
            assert!(pilot.munch(30));
        }
        let state = pilot.state();
        assert_eq!(state["ranked"], is_ranked_in_round_2);
        let scores = Vec::from_iter(pilot.console.ctx.scores().entries().map(|entry| entry.score));
        let earned = state["game"]["score"].as_u64().filter(|_| !is_ranked_in_round_2);
        assert_eq!(scores, Vec::from_iter(earned.map(|score| score as u32)));
    }
}
