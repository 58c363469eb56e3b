//! The corridor experiments of the Hermes project, with a steady inflow in place of the recorded
//! entries. The corridors lie side by side in one world, with their middles at x = 0.

use mingle::glam::dvec2;

use super::LABORATORY_SPEED;
use super::placing::{corridor, wall};
use crate::layout::{Layout, Trip};
use crate::measures::area::Area;
use crate::measures::crossings::SteadyState;
use crate::measures::statistics::mean;
use crate::play::Run;
use crate::random::Rng;
use crate::scene::{Measure, Scene};
use crate::target::Accepted::{AtMost, Between};
use crate::tracks::Track;

const SOURCE: &str = "Hermes";
/// m. The distance between the centre lines of neighbouring corridors.
const SPACING: f64 = 20.0;

#[derive(Clone, Copy)]
enum Kind {
    OneWay,
    /// One way, with the exit's width in metres and its real specific flow in people/(m s).
    Narrowed {
        exit: f64,
        flow: f64,
    },
    /// Both ways. People entered this many metres to their right of the centre line, with this spread.
    TwoWay {
        aside: f64,
        spread: f64,
    },
}

struct Experiment {
    name: &'static str,
    kind: Kind,
    people: usize,
    /// People a second, at both ends together.
    inflow: f64,
    /// m/s. The real speed in the measurement area.
    speed: f64,
}

const EXPERIMENTS: [Experiment; 8] = {
    use Kind::{Narrowed, OneWay, TwoWay};
    const fn run(
        name: &'static str,
        kind: Kind,
        people: usize,
        inflow: f64,
        speed: f64,
    ) -> Experiment {
        Experiment { name, kind, people, inflow, speed }
    }
    [
        run("entrance 0.5 m", OneWay, 61, 1.22, 1.34),
        run("entrance 1 m", OneWay, 121, 2.46, 1.2),
        run("entrance 1.8 m", OneWay, 220, 3.02, 0.99),
        run("exit 1.2 m", Narrowed { exit: 1.2, flow: 1.89 }, 170, 3.02, 0.67),
        run("exit 0.95 m", Narrowed { exit: 0.95, flow: 1.85 }, 159, 3.02, 0.46),
        run("exit 0.7 m", Narrowed { exit: 0.7, flow: 2.3 }, 148, 3.02, 0.37),
        run("two-way, entrances 0.9 m", TwoWay { aside: 0.59, spread: 0.39 }, 214, 3.86, 1.25),
        run("two-way, entrances 1.6 m", TwoWay { aside: 0.43, spread: 0.65 }, 309, 5.04, 0.67),
    ]
};

pub(super) fn scene() -> Scene {
    let mut measures = Vec::new();
    for (index, &Experiment { name, kind, speed: real, .. }) in EXPERIMENTS.iter().enumerate() {
        let (label, accepted) = (format!("{name}: speed, m/s"), Between(real - 0.25, real + 0.25));
        measures
            .push(Measure::new(label, accepted, move |run| speed(run, index)).real(real, SOURCE));
        if let Kind::Narrowed { exit, flow: real } = kind {
            let (label, accepted) =
                (format!("{name}: specific flow, 1/(m s)"), Between(0.75 * real, 1.3 * real));
            let flow = move |run: &Run| steady(run, index).flow / exit;
            measures.push(Measure::new(label, accepted, flow).real(real, SOURCE));
        }
    }
    let error = |run: &Run| {
        mean(EXPERIMENTS.iter().enumerate().map(|(index, it)| (speed(run, index) - it.speed).abs()))
    };
    measures.extend([
        Measure::new("mean error in speed, m/s", AtMost(0.13), error),
        Measure::stranded(),
    ]);
    Scene::new("hermes", layout, measures)
}

fn layout(rng: &mut Rng) -> Layout {
    let mut layout = Layout { duration: 240.0, ..Layout::default() };
    for (index, experiment) in EXPERIMENTS.iter().enumerate() {
        let is_two_way = matches!(experiment.kind, Kind::TwoWay { .. });
        let (centre, half) = (SPACING * index as f64, if is_two_way { 1.8 } else { 0.9 });
        // The walls reach far past each entrance, so that nobody dodges or routes round the outside.
        let end = if is_two_way { 12.0 } else { 4.0 };
        layout.walls.extend(corridor(-12.0..end, centre - half..centre + half));
        if let Kind::Narrowed { exit, .. } = experiment.kind {
            let jamb =
                |side: f64| wall(&[(4.0, centre + side * half), (4.0, centre + side * exit / 2.0)]);
            // With the far end open, those in the queue would find a route out of it.
            let back = wall(&[(-12.0, centre - half), (-12.0, centre + half)]);
            layout.walls.extend([jamb(1.0), jamb(-1.0), back]);
        }
        for person in 0..experiment.people {
            let direction = if is_two_way && person % 2 == 1 { -1.0 } else { 1.0 };
            let left = match experiment.kind {
                Kind::TwoWay { aside, spread } => -direction * rng.normal(aside, spread),
                _ => rng.normal(0.0, 0.5),
            };
            let y = centre + left.clamp(0.25 - half, half - 0.25);
            let (from, to) = (dvec2(-4.4 * direction, y), dvec2(8.0 * direction, y));
            let enter = (person as f64 + rng.between(0.0, 1.0)) / experiment.inflow;
            let trip = Trip::new(from, to, 3.0, rng.free_speed(LABORATORY_SPEED));
            layout.trips.push(Trip { enter, ..trip });
        }
    }
    layout
}

fn tracks(run: &Run, index: usize) -> &[Track] {
    let first: usize = EXPERIMENTS[..index].iter().map(|it| it.people).sum();
    &run.tracks[first..first + EXPERIMENTS[index].people]
}

fn steady(run: &Run, index: usize) -> SteadyState {
    SteadyState::at_line(tracks(run, index), |at| at.x)
}

/// The measurement area is 2 m long. It is central in two-way runs, and otherwise starts there.
fn speed(run: &Run, index: usize) -> f64 {
    let x =
        if matches!(EXPERIMENTS[index].kind, Kind::TwoWay { .. }) { -1.0..1.0 } else { 0.0..2.0 };
    let centre = SPACING * index as f64;
    Area::new(x, centre - 1.8..centre + 1.8).speed(tracks(run, index), &steady(run, index).span)
}
