//! Which of the floors that lie above each other a height names. An area is only a plan, so those who
//! roam one keep a height as their home.

use glam::{DVec2, DVec3, Vec2};

use super::Level;
use super::footing::Foothold;
use crate::base::math::{Bounded, shifted};
use crate::space::bounds::Bounds;

/// A stroll is tested for leaving its floor once in this many metres.
const FLOOR_STEP: f32 = 0.5;

impl Level {
    /// The ground at a place in plan that is nearest to a height, on whichever floor.
    pub(crate) fn ground_nearest_to(&self, plan: DVec2, height: f64) -> Option<DVec3> {
        if !self.has_ground() {
            return Some(plan.extend(height));
        }
        let (rank, mut best) = (|z: &f64| ((z - height).abs().to_bits(), *z > height), None);
        self.ground.faces_in(Bounds::of([plan.extend(height)]).grown(0.0, f64::MAX), |id| {
            let face = self.ground.face(id).filter(|face| face.contains(plan));
            best = face.map(|face| face.height_at(plan)).into_iter().chain(best).min_by_key(rank);
        });
        best.map(|z| plan.extend(z))
    }

    /// Whether feet are on the floor of somebody whose home is at this height: no other floor above or
    /// below them is nearer to it. So a hill is one floor, and a house is several.
    pub(crate) fn is_on_home_floor(&self, feet: DVec3, home: f32) -> bool {
        let is_level = |z: f64| self.is_within_half_storey(z, feet.z);
        !self.has_ground()
            || is_level(home.into())
            || self.ground_nearest_to(feet.truncate(), home.into()).is_none_or(|it| is_level(it.z))
    }

    /// The height of somebody's home. It is that of its feet if it has none, or has been put on
    /// another floor.
    pub(crate) fn home_of(&self, feet: DVec3, home: Option<f32>) -> f32 {
        home.filter(|&home| self.is_on_home_floor(feet, home)).unwrap_or(feet.z as f32)
    }

    /// How far a stroll goes in a direction before it leaves its home's floor, up to `most` metres.
    pub(crate) fn run_on_floor(
        &self,
        from: Foothold,
        direction: Vec2,
        most: f32,
        home: f32,
    ) -> f32 {
        let plan_at = |metres: f32| shifted(from.position, direction * metres).truncate();
        let (low, high) = self.follow(from, plan_at(most)).heights;
        let furthest = (high - f64::from(home)).at_least(f64::from(home) - low);
        let (mut here, mut run) = (from, 0.0);
        while run < most && furthest >= f64::from(self.storey()) / 2.0 {
            here = self.follow(here, plan_at((run + FLOOR_STEP).at_most(most))).end;
            if !self.is_on_home_floor(here.position, home) {
                return run;
            }
            run += FLOOR_STEP;
        }
        most
    }
}
