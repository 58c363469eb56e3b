//! Goes round a body that will not make way, such as a sitter or a user who stands still. Routes know
//! of no bodies, so one may lead a walker into the wedge between a sitter and a wall, out of which no
//! marker draws it.

use glam::Vec2;

use crate::agent::{Agent, Claim, WALKING_SPEED};
use crate::base::math::{Bounded, offset, shifted};
use crate::space::{Neighbour, Role};
use crate::steering::context::AgentCtx;
use crate::steering::state::PathFollower;
use crate::steering::tuning::TUNING;

fn holds_its_spot(body: &Neighbour) -> bool {
    match body.role {
        Role::Stander(claim) => claim == Claim::Slot,
        Role::HarmlessUser | Role::User => body.velocity.length() < WALKING_SPEED,
        Role::Walker | Role::Absent => false,
    }
}

/// The tangent to the nearest such body that lies across a held-up agent's course and has a way round.
#[inline(never)]
pub(super) fn course(agent: &Agent, path: &PathFollower, ctx: AgentCtx<'_>) -> Option<Vec2> {
    let (position, radius, course) = (agent.body.position, agent.traits.radius, path.course());
    let way_round = |body: &Neighbour| {
        let way = offset(position, body.feet());
        let berth = radius + body.radius + TUNING.stander_berth;
        let is_ahead = (0.0..path.remaining()).contains(&course.dot(way));
        if !is_ahead || course.perp_dot(way).abs() > berth {
            return None;
        }
        let has_room = |side: &f32| {
            let (level, beside) =
                (ctx.world.level, shifted(body.feet(), course.perp() * *side * berth));
            level.can_stand(beside, radius)
                && level.is_undivided(position, beside)
                && level.is_undivided(beside, shifted(beside, course * berth))
                && !ctx.others_under(beside, radius).any(|(_, other)| holds_its_spot(other))
        };
        let nearer_side = if course.perp_dot(way) < 0.0 { 1.0 } else { -1.0 };
        let side = [nearer_side, -nearer_side].into_iter().find(has_room)?;
        let (inward, length) = way.normalize_and_length();
        let sine = (berth / length).at_most(1.0);
        Some((length, inward.rotate(Vec2::new((1.0 - sine * sine).sqrt(), side * sine))))
    };
    let near = ctx.others_under(position, radius + TUNING.asking_gap).map(|(_, body)| body);
    let ways = near.filter(|body| holds_its_spot(body)).filter_map(way_round);
    ways.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tangent)| tangent)
}
