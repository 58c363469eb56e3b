//! The passing side is the model's only handedness.
//!
//! A crowd is chaotic, and a mirror image rounds its sums differently. Paths are therefore
//! compared only where two people meet, and crowds by their measures.

use mingle::PassingSide::{self, Either, Left, Right};
use mingle_calibrate::measures::statistics::{largest, mean};
use mingle_calibrate::play::{Conditions, Run};
use mingle_calibrate::scenes;
use mingle_calibrate::target::Accepted;

use crate::support::{assert_near, measure};

const MIRRORED: Conditions = Conditions { is_mirrored: true, passing_side: Left };

fn keeping(passing_side: PassingSide) -> Conditions {
    Conditions { is_mirrored: false, passing_side }
}

fn meeting(seed: u64, conditions: Conditions) -> Run {
    scenes::choose(scenes::all(), &["meeting"]).unwrap()[0].play(seed, conditions).unwrap()
}

#[test]
fn two_who_meet_head_on_keep_to_the_passing_side() {
    for (side, leftward) in [(Right, -1.0), (Left, 1.0)] {
        // The first walks along the x axis, straight at the second.
        let run = meeting(0, keeping(side));
        let offset = mean(run.tracks[0].points.iter().map(|at| at.y));
        assert!(offset * leftward > 0.03, "{side:?}: {offset}");
    }
}

#[test]
fn a_mirrored_meeting_with_the_other_side_has_mirrored_paths() {
    for seed in 0..3 {
        let (plain, mirrored) = (meeting(seed, keeping(Right)), meeting(seed, MIRRORED));
        for (person, (one, other)) in plain.tracks.iter().zip(&mirrored.tracks).enumerate() {
            let gap = largest(one.points.iter().zip(&other.points).map(|(a, b)| a.distance(*b)));
            assert!(gap < 0.02, "seed {seed}: the paths of person {person} differ by {gap} m");
        }
    }
}

#[test]
fn mirrored_crowds_with_the_other_side_have_the_same_measures() {
    let names = ["plaza", "pavement", "two-way", "corner"];
    let (plain, mirrored) = (measure(&names, 5, keeping(Right)), measure(&names, 5, MIRRORED));
    for (one, other) in plain.iter().zip(&mirrored) {
        let tolerance = match one.accepted {
            Accepted::Between(low, high) => (high - low) / 4.0,
            Accepted::AtLeast(limit) => limit / 10.0,
            // These measures count rare events, and so vary more.
            Accepted::AtMost(limit) => limit / 2.0,
        };
        let difference = one.value.unwrap() - other.value.unwrap();
        assert!(difference.abs() <= tolerance, "{one:?} against {:?}", other.value);
    }
}

#[test]
fn without_a_passing_side_nobody_drifts() {
    let rows = measure(&["plaza", "pavement"], 5, keeping(Either));
    let value = |name: &str| rows.iter().find(|row| row.measure == name).unwrap().value.unwrap();
    assert_near(value("drift to the passing side, degrees"), 0.0, 2.0);
    assert_near(value("mean offset to the passing side, m"), 0.0, 0.03);
}
