//! WASM-4's tones, judged by pitch, length and loudness.

use crate::{Bench, calls, module};

const TICK: usize = 800;

fn starting_with(text: &str) -> Bench {
    let fields = format!(r#"(func (export "start") {}) (func (export "update"))"#, calls(text));
    Bench::new(&module(&fields))
}

fn listen(bench: &mut Bench, ticks: usize) -> Vec<i16> {
    let tick = |_| {
        bench.console.tick_unseen();
        bench.console.samples().to_vec()
    };
    (0..ticks).flat_map(tick).collect()
}

fn heard(text: &str, ticks: usize) -> Vec<i16> {
    listen(&mut starting_with(text), ticks)
}

fn cycles(samples: &[i16]) -> usize {
    samples.windows(2).filter(|pair| pair[0] > 0 && pair[1] <= 0).count()
}

fn peak(samples: &[i16]) -> f64 {
    samples.iter().map(|level| level.unsigned_abs()).max().unwrap().into()
}

#[test]
fn each_wave_has_its_pitch_and_its_length() {
    for channel in 0..3 {
        let samples = heard(&format!("tone 440 60 100 {channel}"), 62);
        assert!(cycles(&samples).abs_diff(440) <= 1, "channel {channel}: {}", cycles(&samples));
        assert!(peak(&samples[59 * TICK..60 * TICK]) > 1000.0);
        assert_eq!(peak(&samples[61 * TICK..]), 0.0);
    }
}

#[test]
fn a_pulse_is_high_for_its_duty() {
    for (mode, eighths) in [(0, 1), (4, 2), (8, 4), (12, 6)] {
        let high = heard(&format!("tone 100 60 100 {mode}"), 60).iter().filter(|&&l| l > 0).count();
        assert!(high.abs_diff(6000 * eighths) < 150, "mode {mode}: {high}");
    }
}

#[test]
fn a_slide_is_even_in_hertz_and_notes_are_midis() {
    let slide = heard(&format!("tone {} 120 100 8", 200 | 600 << 16), 120);
    let (first, second) = slide.split_at(60 * TICK);
    assert!(cycles(first).abs_diff(300) <= 1 && cycles(second).abs_diff(500) <= 1);
    for (note, hertz) in [(69, 440), (60, 262), (69 | 128 << 8, 453)] {
        assert!(cycles(&heard(&format!("tone {note} 60 100 72"), 60)).abs_diff(hertz) <= 1);
    }
}

#[test]
fn the_envelope_rises_to_its_peak_falls_to_its_volume_and_fades() {
    let full = peak(&heard("tone 1000 1 100 8", 1));
    let samples = heard(&format!("tone 1000 0x0a0a0a0a {} 8", 40 | 80 << 8), 42);
    let at = |tick: usize| (100.0 * peak(&samples[tick * TICK..][..20]) / full).round() as u8;
    assert_eq!([0, 5, 10, 15, 20, 29, 35, 40].map(at), [0, 40, 80, 60, 40, 40, 20, 0]);
}

#[test]
fn noise_has_no_period_and_is_brighter_at_a_higher_frequency() {
    let [low, high] = [200, 800].map(|hertz| heard(&format!("tone {hertz} 60 100 3"), 60));
    assert!(cycles(&low) > 100 && cycles(&high) > 10 * cycles(&low));
    let runs = low.chunk_by(|a, b| a == b).map(<[i16]>::len);
    assert!(std::collections::BTreeSet::from_iter(runs).len() > 5);
}

#[test]
fn channels_add_up_and_a_new_tone_takes_its_channel() {
    let one = peak(&heard("tone 100 9 50 0", 1));
    assert_eq!(peak(&heard("tone 100 9 50 0; tone 100 9 50 1", 1)), 2.0 * one);
    assert_eq!(heard("tone 700 9 99 0; tone 100 9 50 0", 9), heard("tone 100 9 50 0", 9));
}

#[test]
fn a_loaded_state_goes_on_in_the_middle_of_its_tones() {
    let mut bench = starting_with("tone 0x01000300 0x3000 80 0; tone 500 0x3000 80 3");
    listen(&mut bench, 10);
    let state = bench.console.save();
    let first = listen(&mut bench, 20);
    bench.console.load(&state).unwrap();
    assert!(peak(&first) > 0.0 && listen(&mut bench, 20) == first);
}
