//! A quarter of an hour on a quiet pavement, 15 m by 4.5 m, with the traffic of UCY's Zara
//! recordings. The real figures are the range over ETH, Hotel, Zara 1 and Zara 2.

use mingle::glam::dvec2;

use crate::layout::{Layout, Trip};
use crate::measures::motion::{halves_speed, offsets_to_right, pace_changes};
use crate::measures::pairs::Pair;
use crate::measures::passing::{braking_share, passing_distances};
use crate::measures::statistics::{mean, median, quantile, share};
use crate::play::Run;
use crate::random::Rng;
use crate::scene::{Measure, Scene};
use crate::target::Accepted::{AtLeast, AtMost, Between};

const SOURCE: &str = "ETH and UCY";
/// m.
const WIDTH: f64 = 4.5;
/// Half of the parties are pairs, so this gives 0.38 people a second.
const PARTIES_A_SECOND: f64 = 0.38 / 1.5;
/// A group of two walks at this share of its members' preferred speed.
const PAIR_PACE: f64 = 1.18 / 1.3;

/// Companions start side by side, but Mingle is not told that they belong together.
pub(super) fn strangers() -> Scene {
    let drift = |run: &Run| {
        mean(run.tracks.iter().map(|it| mean(offsets_to_right(it)))) * run.conditions.handedness()
    };
    let straying = |run: &Run| {
        share(run.tracks.iter().map(|it| offsets_to_right(it).any(|it| it.abs() > 2.0)))
    };
    let braking = |run: &Run| braking_share(&run.tracks);
    let halving = |run: &Run| share(run.tracks.iter().map(halves_speed));
    let pace_change = |run: &Run| quantile(run.tracks.iter().flat_map(pace_changes), 0.99);
    let passing = |rank| move |run: &Run| quantile(passing_distances(&run.tracks), rank);
    let measures = [
        Measure::new("mean offset to the passing side, m", Between(-0.2, 0.2), drift)
            .real_between(-0.01, 0.16, SOURCE),
        Measure::new("share who stray 2 m", AtMost(0.06), straying)
            .real_between(0.01, 0.04, SOURCE),
        Measure::new("share who brake by 30% to pass", AtMost(0.15), braking)
            .real_between(0.0, 0.07, SOURCE),
        Measure::new("share whose speed halves", AtMost(0.12), halving)
            .real_between(0.0, 0.1, SOURCE),
        Measure::new("change of pace, 99th percentile, m/s²", AtMost(0.81), pace_change)
            .real_between(0.38, 0.81, SOURCE),
        Measure::new("passing distance, 5th percentile, m", Between(0.43, 0.7), passing(0.05))
            .real_between(0.46, 0.63, SOURCE),
        Measure::new("passing distance, median, m", Between(0.95, 1.45), passing(0.5))
            .real_between(1.19, 1.28, SOURCE),
        Measure::stranded(),
    ];
    Scene::new("pavement", |rng| layout(rng, false), measures)
}

/// Companions walk as groups.
pub(super) fn pairs() -> Scene {
    let distance = |run: &Run| median(companions(run).flat_map(Pair::distances));
    let abreast = |run: &Run| share(companions(run).flat_map(Pair::abreast));
    let parted = |run: &Run| share(companions(run).map(|pair| pair.distances().any(|it| it > 1.5)));
    let split = |run: &Run| {
        share(companions(run).map(|pair| run.tracks.iter().any(|other| pair.is_split_by(other))))
    };
    let measures = [
        Measure::new("distance apart, median, m", Between(0.62, 0.92), distance)
            .real_between(0.68, 0.89, SOURCE),
        Measure::new("share of the time abreast", AtLeast(0.8), abreast)
            .real_between(0.84, 0.97, SOURCE),
        Measure::new("share ever 1.5 m apart", AtMost(0.1), parted)
            .real_between(0.02, 0.09, SOURCE),
        Measure::new("share split by a stranger", AtMost(0.04), split).real(0.0, SOURCE),
        Measure::stranded(),
    ];
    Scene::new("pairs", |rng| layout(rng, true), measures)
}

fn companions(run: &Run) -> impl Iterator<Item = Pair<'_>> {
    run.layout.pairs.iter().map(|&[one, other]| Pair(&run.tracks[one], &run.tracks[other]))
}

fn layout(rng: &mut Rng, has_groups: bool) -> Layout {
    let mut layout = Layout { duration: 960.0, ..Layout::default() };
    let mut enter = rng.wait(PARTIES_A_SECOND);
    while enter < 900.0 {
        let direction = if rng.coin() { 1.0 } else { -1.0 };
        let from = dvec2(-7.5 * direction, rng.between(0.0, WIDTH));
        let to = dvec2(8.5 * direction, rng.normal(from.y, 0.8).clamp(0.0, WIDTH));
        let mut speed = rng.normal(1.27, 0.24).clamp(0.7, 2.0);
        let places: &[f64] = if rng.coin() { &[-0.39, 0.39] } else { &[0.0] };
        if has_groups && places.len() == 2 {
            layout.pairs.push([layout.trips.len(), layout.trips.len() + 1]);
            speed /= PAIR_PACE;
        }
        for place in places.iter().map(|&y| dvec2(0.0, y)) {
            layout.trips.push(Trip { enter, ..Trip::new(from + place, to + place, 1.0, speed) });
        }
        enter += rng.wait(PARTIES_A_SECOND);
    }
    layout
}
