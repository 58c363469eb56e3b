//! An agent's markers, for a host that draws them.

use fearless_simd::Level;
use glam::{DVec3, Vec2};

use super::outlook::{Onlooker, SIGHT};
use super::senses::Senses;
use super::walker::{Mode, Walker};
use super::{SteeringModel, Surroundings};
use crate::agent::Agent;
use crate::base::math::{direction, shifted};
use crate::base::simd::with_simd;
use crate::space::Crowd;

/// A point on the floor that agents compete for.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Marker {
    /// Where it lies.
    pub position: DVec3,
    /// How much of it the agent owns, from 0 to 1.
    pub share: f32,
}

/// The markers of the agent that is the first body of `crowd`, as it would count them now.
pub(crate) fn markers_of(
    agent: &Agent,
    walker: &Walker,
    crowd: &Crowd,
    around: &Surroundings<'_>,
) -> Vec<Marker> {
    let (position, mut senses) = (agent.body.position, Senses::default());
    let marker = |offset: Vec2, share: f32| Marker { position: shifted(position, offset), share };
    if around.model == SteeringModel::Paper {
        around.walls.around(position, SIGHT, &mut senses.edges);
        senses.holding.claim(0, around.floor, crowd, &senses.edges);
        let share = |offset| f32::from(senses.holding.owned.contains(&offset));
        return around
            .floor
            .around(position.truncate())
            .map(|offset| marker(offset, share(offset)))
            .collect();
    }
    let course = if walker.mode == Mode::Travelling { walker.course } else { Vec2::ZERO };
    let course = course.normalize_or(direction(agent.body.facing));
    let me = Onlooker { course, extraversion: 1.0, ..Onlooker::default() };
    with_simd!(Level::baseline(), simd => {
        senses.walls.around(simd, around.walls, (position, SIGHT), 0.0, &mut senses.near);
        let (_, contest) = senses.sight.consider(simd, (0, me), crowd, &senses.near, around.pattern);
        contest.markers().map(|(offset, share)| marker(course.rotate(offset), share)).collect()
    })
}
