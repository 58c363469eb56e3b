//! The solver's promise, tried on random bodies that ask for the worst.

use crate::base::simd::SimdLevel;
use glam::{DVec2, Vec2};
use proptest::prelude::{ProptestConfig, prop_assert, proptest};
use proptest::test_runner::RngSeed;

use super::{Batch, Obstacles, PROMPT_CLOSING, Solver, StepRequest, StepResult, WallScratch};
use crate::agent::Claim;
use crate::base::math::{angle_of, direction};
use crate::base::random::{Purpose, Rng};
use crate::base::simd::{LANES, with_simd};
use crate::space::{Crowd, Level, Neighbour, NeighbourFlags, Role, WallKind};

/// Bodies in a walled room with one loose wall, and only the solver to keep them apart.
struct Trial {
    bodies: Vec<Neighbour>,
    level: Level,
    tick: f32,
    rng: Rng,
}

impl Trial {
    fn new(seed: u64, count: usize, side: f64, rate: u32) -> Self {
        let mut rng = Rng::new(seed, 0, 0, Purpose::MarkerTile);
        let point = |rng: &mut Rng| DVec2::new(rng.unit().into(), rng.unit().into()) * side;
        let (mut level, changes) = (Level::default(), &mut Vec::new());
        let room = [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side), (0.0, 0.0)];
        level
            .add_wall(WallKind::Solid, &room.map(|it| DVec2::from(it).extend(0.0)), changes)
            .unwrap();
        level
            .add_wall(WallKind::Fence, &[(); 2].map(|()| point(&mut rng).extend(0.0)), changes)
            .unwrap();

        let mut bodies: Vec<Neighbour> = Vec::new();
        for _ in 0..20 * count {
            let role = if rng.chance(0.2) { Role::Stander(Claim::Goal) } else { Role::Walker };
            let (position, radius) = (point(&mut rng), rng.between(0.05..0.6));
            let remaining = rng.below(4) as f32;
            let flags = NeighbourFlags::new(role, 0);
            let body = Neighbour { position, radius, role, remaining, flags, ..Default::default() };
            if bodies.len() < count
                && level.can_stand(body.feet(), radius)
                && bodies.iter().all(|other| gap(&body, other) > 0.0)
            {
                bodies.push(body);
            }
        }
        Self { bodies, level, tick: 1.0 / rate as f32, rng }
    }

    /// Charges at another body or a random point, with every soft limit as weak as it can be.
    fn request(&mut self, index: usize, ticks: u8) -> StepRequest {
        let (me, rng) = (&self.bodies[index], &mut self.rng);
        let at_other = me.offset_to(&self.bodies[rng.below(self.bodies.len())]);
        let course = at_other.normalize_or(direction(rng.between(-3.0..3.0)));
        let speed = rng.between(0.0..6.0);
        StepRequest {
            preferred: course * speed,
            face: if rng.chance(0.3) { course } else { Vec2::ZERO },
            velocity: course * speed,
            heading: angle_of(course),
            top_speed: speed,
            intended: course * speed,
            most_change: 100.0,
            strafe_speed: speed,
            slide_reach: rng.between(-0.2..0.2),
            slide_time: rng.between(0.0..0.1),
            closing_rate: PROMPT_CLOSING,
            stall: if rng.chance(0.8) { 0.0 } else { rng.unit() },
            dt: self.tick * f32::from(ticks),
            ..StepRequest::default()
        }
    }

    /// Runs one tick as the phases do, and returns the metres that the bodies have moved.
    fn advance(&mut self) -> f32 {
        let coasting = |body: &Neighbour| body.flags.0 & NeighbourFlags::COASTING;
        let crowd = Crowd::of(self.bodies.clone(), self.level.storey(), self.tick);
        for index in (0..crowd.bodies.len()).filter(|&index| coasting(&crowd.bodies[index]) == 0) {
            let ticks = 1 + self.rng.below(4) as u8;
            let request = self.request(index, ticks);
            let step = solve(index, &request, &crowd, (&self.level, self.tick));
            let body = &mut self.bodies[index];
            (body.velocity, body.intended) = (step.velocity, step.intended);
            body.flags.0 |= if step.is_hemmed_in { 1 } else { u32::from(ticks) };
        }
        self.bodies.iter_mut().for_each(|body| body.coast(self.tick));
        self.bodies.iter().map(|body| body.velocity.length() * self.tick).sum()
    }
}

fn solve(index: usize, request: &StepRequest, crowd: &Crowd, level: (&Level, f32)) -> StepResult {
    let (mut obstacles, mut scratch) = (Obstacles::with_room(1), WallScratch::default());
    with_simd!(SimdLevel::new(), simd => {
        let range = obstacles.find(simd, (index, request), crowd, level, &mut scratch);
        let batch = Batch { indices: [index; LANES], requests: [request; LANES], ranges: [&range; LANES] };
        Solver::default().solve(simd, &batch, &obstacles, crowd, level.1).get(0)
    })
}

fn gap(first: &Neighbour, second: &Neighbour) -> f32 {
    first.offset_to(second).length() - first.radius - second.radius
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 150, failure_persistence: None, ..Default::default() })]

    #[test]
    fn bodies_that_start_apart_never_overlap_each_other_or_a_wall(
        seed: u64,
        count in 2_usize..25,
        side in 2.5..7.0,
        rate in 10_u32..=120,
    ) {
        let mut trial = Trial::new(seed, count, side, rate);
        let mut walked = 0.0;
        for _ in 0..rate {
            let before = trial.bodies.clone();
            walked += trial.advance();
            for (index, body) in trial.bodies.iter().enumerate() {
                let least = trial.bodies[..index].iter().map(|it| gap(body, it)).fold(1.0, f32::min);
                prop_assert!(least > -1e-4, "bodies overlap by {} m", -least);
                prop_assert!(trial.level.can_stand(body.feet(), body.radius - 1e-4));
                prop_assert!(trial.level.is_undivided(before[index].feet(), body.feet()));
            }
        }
        prop_assert!(walked > 0.05 * trial.bodies.len() as f32, "they only walked {walked} m");
    }
}
