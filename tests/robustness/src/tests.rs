//! A short run of each check on seeded bytes. `MINGLE_SEEDS=100..200` chooses other seeds.

use std::env;
use std::panic::catch_unwind;

use super::draw::Draw;
use super::snapshots::{Part, check_edited_part};
use super::*;

fn run(seeds: u64, length: usize, check: fn(&[u8]) -> Tally) {
    let chosen = env::var("MINGLE_SEEDS").ok().map(|range| {
        let (first, end) = range.split_once("..").expect("MINGLE_SEEDS is FIRST..END");
        first.parse().unwrap()..end.parse().unwrap()
    });
    let (mut tally, mut failed) = (Tally::default(), Vec::new());
    for seed in chosen.clone().unwrap_or(0..seeds) {
        let mut bytes = vec![0; length];
        fastrand::Rng::with_seed(seed).fill(&mut bytes);
        match catch_unwind(|| check(&bytes)) {
            Ok(one) => tally.add(one),
            Err(_) => {
                eprintln!("That was seed {seed}.");
                failed.push(seed);
            }
        }
    }
    assert!(failed.is_empty(), "these seeds fail: {failed:?}");
    let is_mixed = tally.accepted.min(tally.refused) * 10 > tally.accepted + tally.refused;
    assert!(is_mixed || chosen.is_some(), "the inputs are too tame or too wild: {tally:?}");
}

#[test]
fn calls_keep_the_promises_of_the_abi() {
    run(100, 2_000, check_calls);
}

#[test]
fn calls_in_a_crowd_end_alike_on_threads_and_across_snapshots() {
    run(4, 400, check_calls_in_a_crowd);
}

#[test]
fn an_edited_scene_is_refused_or_plays() {
    run(400, 64, check_edited_scene);
}

#[test]
fn an_edited_level_is_refused_or_read() {
    run(1_000, 32, check_edited_level);
}

#[test]
fn an_edited_face_file_is_refused_or_read() {
    run(2_000, 32, check_edited_face_file);
}

#[test]
fn any_sound_is_refused_or_followed() {
    run(40, 100, check_sound);
}

#[test]
fn jumbled_triangles_are_refused_or_bake() {
    run(60, 200, check_bake);
}

#[test]
fn an_edited_version_1_snapshot_is_refused_or_runs() {
    run(400, 100, |bytes| check_edited_part(Part::Version1, &mut Draw::new(bytes)));
}

#[test]
fn an_edited_durable_part_is_refused_or_runs() {
    run(400, 100, |bytes| check_edited_part(Part::Durable, &mut Draw::new(bytes)));
}

#[test]
fn an_edited_exact_part_is_refused_or_runs() {
    run(400, 100, |bytes| check_edited_part(Part::Exact, &mut Draw::new(bytes)));
}

#[test]
#[should_panic(expected = "silent gave no reason")]
fn a_failure_cannot_pass_on_an_earlier_ones_reason() {
    // SAFETY: the pointer is to a live value.
    let status = unsafe { mingle_ffi::mingle_paper_comfort(1.0, f32::NAN, &mut 0.0) };
    host::succeeded("mingle_paper_comfort", status);
    host::succeeded("silent", status);
}
