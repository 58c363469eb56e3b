//! The measures give the answers that can be worked out by hand for made-up tracks.

use mingle_calibrate::measures::area::Area;
use mingle_calibrate::measures::crossings::{SteadyState, crossings};
use mingle_calibrate::measures::lanes::lane_order;
use mingle_calibrate::measures::motion::{
    accelerations, halves_speed, offsets_to_right, pace_changes, turn_rates,
};
use mingle_calibrate::measures::pairs::Pair;
use mingle_calibrate::measures::passing::{braking_share, passing_distances};
use mingle_calibrate::measures::statistics::{largest, mean, median, quantile, share, smallest};
use mingle_calibrate::tracks::{Neighbours, Track, neighbours};

use crate::support::{assert_near, track};

const EXACT: f64 = 1e-9;

/// Walks along x at 1 m/s, but stands from 4 to 6 s.
fn pausing(t: f64) -> (f64, f64) {
    (t.min(4.0) + (t - 6.0).max(0.0), 0.0)
}

#[test]
fn quantiles_interpolate_between_ranks() {
    assert_eq!(median([4.0, 1.0, 2.0, 9.0]), 3.0);
    assert_near(quantile([0.0, 10.0, 20.0], 0.9), 18.0, EXACT);
    assert_eq!((smallest([2.0, -1.0]), largest([2.0, -1.0])), (-1.0, 2.0));
    assert_eq!(share([true, false, false, false]), 0.25);
}

#[test]
fn a_missing_sample_leaves_no_summary() {
    assert!([mean([]), median([]), median([1.0, 2.0, f64::NAN])].iter().all(|it| it.is_nan()));
}

#[test]
fn a_crossing_is_interpolated_and_counted_once() {
    let there_and_back = track(2.0, 8.0, |t| (3.0 - (t - 4.0).abs(), 0.5 * t));
    let found = crossings(&[there_and_back, track(0.0, 8.0, |t| (-1.0, t))], |at| at.x - 0.1);
    assert_eq!(found.len(), 1);
    assert_near(found[0].time, 3.1, EXACT);
    assert_near(found[0].at.y, 0.55, EXACT);
}

#[test]
fn a_steady_file_has_flow_equal_to_density_times_speed() {
    let file: Vec<_> =
        (0..51).map(|it| track(0.8 * f64::from(it), 8.0, |t| (1.25 * t - 5.1, 0.0))).collect();
    let SteadyState { span, flow } = SteadyState::at_line(&file, |at| at.x);
    assert_near(flow, 1.25, EXACT);
    assert_near(span.start, 4.08 + 8.0, EXACT);
    assert_near(span.end, 4.08 + 32.0, EXACT);
    let area = Area::new(-1.0..1.0, -1.0..1.0);
    assert_near(area.speed(&file, &span), 1.25, EXACT);
    assert_near(area.density(&file, &span), 0.5, EXACT);
}

#[test]
fn stragglers_do_not_lower_the_steady_flow() {
    let times = [-60.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 100.0];
    assert_near(SteadyState::of_times(&times, 0.2).flow, 1.0, EXACT);
}

#[test]
fn lane_order_is_one_for_separate_lanes_and_zero_for_a_shared_one() {
    let order = |other_lane: f64| {
        let tracks = [track(0.0, 4.0, |t| (t, 0.0)), track(0.0, 4.0, |t| (4.0 - t, other_lane))];
        lane_order(&tracks, &Area::new(-1.0..5.0, -2.0..2.0), &(0.0..4.0))
    };
    assert_eq!((order(1.0), order(0.2)), (1.0, 0.0));
}

#[test]
fn a_circular_walk_has_its_turn_rate_and_centripetal_acceleration() {
    let circling = track(0.0, 10.0, |t| (2.0 * (0.5 * t).cos(), -2.0 * (0.5 * t).sin()));
    assert_near(mean(turn_rates(&circling)), 0.5_f64.to_degrees(), EXACT);
    assert_near(mean(accelerations(&circling)), 0.5, 0.001);
}

#[test]
fn a_standing_body_neither_turns_nor_accelerates() {
    let swaying = track(0.0, 10.0, |t| (0.01 * t.cos(), 0.01 * t.sin()));
    assert_eq!(turn_rates(&swaying).chain(accelerations(&swaying)).count(), 0);
}

#[test]
fn changes_of_pace_leave_out_the_start_from_rest() {
    assert_near(mean(pace_changes(&track(0.0, 10.0, |t| (0.15 * t * t, 0.0)))), 0.3, EXACT);
    let starting = track(3.0, 10.0, |t| ((t - 0.8).max(0.0), 0.0));
    assert_near(largest(pace_changes(&starting)), 0.0, EXACT);
    assert!(!halves_speed(&starting));
    assert!(halves_speed(&track(0.0, 12.0, pausing)));
}

#[test]
fn an_offset_to_the_right_is_positive_whichever_way_one_walks() {
    for direction in [1.0, -1.0] {
        let bowed = track(0.0, 4.0, |t| (direction * t, -direction * t * (4.0 - t) / 4.0));
        assert_near(largest(offsets_to_right(&bowed)), 1.0, EXACT);
        assert_near(smallest(offsets_to_right(&bowed)), 0.0, EXACT);
    }
}

#[test]
fn neighbours_are_near_in_both_space_and_time() {
    let standing = |enter, x, y| track(enter, 0.0, move |_| (x, y));
    let tracks = [
        standing(1.0, 0.9, 0.0),
        standing(1.0, 0.4, 5.0),
        standing(1.0, 0.0, 0.0),
        standing(1.2, 0.0, 0.0),
    ];
    assert_eq!(neighbours(&tracks, 1.0), [Neighbours { sample: 5, people: [0, 2] }]);
}

#[test]
fn a_passing_distance_is_found_between_samples_and_only_for_opposed_walkers() {
    let tracks = [
        track(0.0, 10.0, |t| (t, 0.0)),
        track(0.0, 10.0, |t| (10.2 - t, 0.7)),
        track(0.0, 10.0, |t| (2.0 * t - 4.1, -1.5)),
    ];
    let distances = passing_distances(&tracks);
    assert_eq!(distances.len(), 1);
    assert_near(distances[0], 0.7, EXACT);
}

#[test]
fn braking_counts_only_those_who_slow_for_a_close_pass() {
    let slowing = track(0.0, 12.0, |t| ((t + pausing(t).0) / 2.0, 0.0));
    let opposed = |x: f64, y: f64| track(0.0, 12.0, move |t| (x - t, y));
    assert_eq!(braking_share(&[slowing.clone(), opposed(10.5, 0.6)]), 0.5);
    assert_eq!(braking_share(&[slowing.clone(), opposed(20.0, 0.6)]), 0.0);
    assert!(braking_share(&[slowing, opposed(10.5, 1.5)]).is_nan());
}

#[test]
fn a_pair_is_abreast_or_in_file() {
    let walker = |x: f64, y: f64| track(0.0, 10.0, move |t| (x + t, y));
    let (one, beside, behind) = (walker(0.0, 0.0), walker(0.0, 0.8), walker(-0.8, 0.1));
    assert_near(mean(Pair(&one, &beside).distances()), 0.8, EXACT);
    assert_eq!(share(Pair(&one, &beside).abreast()), 1.0);
    assert_eq!(share(Pair(&one, &behind).abreast()), 0.0);
}

#[test]
fn only_a_stranger_between_companions_splits_them() {
    let [one, other] = [0.0, 1.0].map(|y| track(0.0, 10.0, move |t| (t, y)));
    let splits = |stranger: &Track| Pair(&one, &other).is_split_by(stranger);
    let opposed = |y: f64| track(0.0, 10.0, move |t| (10.1 - t, y));
    assert!(splits(&opposed(0.5)));
    assert!(![&opposed(-0.4), &opposed(1.4), &one, &other].into_iter().any(splits));
}
