//! Corners as regions. A lone walker heads for its waypoint. Among others it takes a lane, and follows
//! the tangent to a circle of that radius about the waypoint until the corner is behind it.

use fearless_simd::prelude::*;
use glam::Vec2;

use super::perception::Seen;
use crate::agent::{Agent, WALKING_SPEED};
use crate::base::math::{Bounded, distance, offset};
use crate::base::simd::{Vectors, has, only, splat};
use crate::space::{NeighbourFlags, WallQuery};
use crate::steering::context::AgentCtx;
use crate::steering::solver::WallScratch;
use crate::steering::state::{Corner, Lane, PathFollower};
use crate::steering::tuning::TUNING;

/// The most standing bodies in a row that a lane is widened round.
const MOST_IN_A_ROW: usize = 3;

/// Gives a path its lane, and the course that leads into it.
#[inline(always)]
pub(super) fn choose_lane<S: Simd>(
    simd: S,
    (agent, path): (&Agent, &mut PathFollower),
    seen: &Seen<S>,
    ctx: AgentCtx<'_>,
    scratch: &mut WallScratch,
) {
    let (position, radius) = (agent.body.position, agent.traits.radius);
    let Some(corner) = path.route().corner_to_round(position, path.course()) else { return };
    let to_corner = offset(position, corner.point);
    let in_traffic = outside_traffic(simd, seen, ctx.record().course.vector(), corner.side);
    let round_groups = outside_groups(in_traffic, corner, agent, ctx);
    let round_all = outside_standers(simd, seen, to_corner, round_groups);
    let mut lane = 0.0;
    if round_all > 0.0 {
        let room = room_outside(simd, corner, radius, ctx, scratch)
            .at_most(distance(corner.point, path.goal()));
        let fair_share = (room + 2.0 * radius) * TUNING.widest_lane;
        let is_way_round = round_all > in_traffic && round_all < room;
        lane = if is_way_round { round_all } else { in_traffic.at_most(fair_share).at_most(room) };
    }
    path.set_lane(Lane::new(corner.side, lane));

    let (inward, range) = to_corner.normalize_and_length();
    let sine = (lane / range.at_least(1e-3)).at_most(1.0);
    let tangent = inward.rotate(Vec2::new((1.0 - sine * sine).sqrt(), -sine * corner.side));
    if lane > 0.0 && tangent.perp_dot(path.course()) * corner.side > 0.0 {
        path.hold_course(tangent);
    }
}

/// The lane just outside those of the neighbours who turn the same way further inside, in metres.
#[inline(always)]
fn outside_traffic<S: Simd>(simd: S, seen: &Seen<S>, course: Vec2, side: f32) -> f32 {
    let (course, mut widest) = (Vectors::splat(simd, course), splat(simd, 0.0));
    for row in &seen.rows {
        let inside = (row.course + course).direction_and_length().0.cross(row.offset) * side;
        let turns_alike = has(row.flags, Lane::flag_of(side)) & row.course.dot(course).simd_gt(0.0);
        let lane = NeighbourFlags::payloads(row.flags) * NeighbourFlags::UNIT
            + inside * TUNING.lane_spacing;
        widest = widest.max(only(row.is_there & turns_alike & inside.simd_gt(0.0), lane));
    }
    widest.reduce_max() + 0.0
}

/// Widens a lane round the standing groups that it would cut.
#[inline(always)]
fn outside_groups(lane: f32, corner: Corner, agent: &Agent, ctx: AgentCtx<'_>) -> f32 {
    if ctx.world.discs.is_empty() {
        return lane;
    }
    let berth = TUNING.group_berth + agent.traits.radius;
    let discs = ctx.world.discs.near(ctx.world.level, corner.point, lane + berth);
    let others = discs.filter(|disc| disc.party != agent.intent.party);
    others.fold(lane, |lane, disc| {
        lane.at_least(distance(corner.point, disc.centre) + disc.radius + berth)
    })
}

/// Widens a lane round the standing bodies that it would touch.
#[inline(always)]
fn outside_standers<S: Simd>(simd: S, seen: &Seen<S>, to_corner: Vec2, mut lane: f32) -> f32 {
    for _ in 0..MOST_IN_A_ROW {
        let mut widest = splat(simd, lane);
        for row in &seen.rows {
            let is_still = has(row.flags, NeighbourFlags::STANDER | NeighbourFlags::USER)
                & row.velocity.dot(row.velocity).simd_lt(WALKING_SPEED * WALKING_SPEED);
            let range = (row.offset - Vectors::splat(simd, to_corner)).length();
            let berth = row.width + TUNING.stander_berth;
            let is_touched = row.is_there & is_still & (range - lane).abs().simd_lt(berth);
            widest = widest.max(only(is_touched, range + berth));
        }
        if std::mem::replace(&mut lane, widest.reduce_max() + 0.0) == lane {
            break;
        }
    }
    lane
}

/// The widest lane that keeps a body clear of the walls that face a corner, in metres.
#[inline(always)]
fn room_outside<S: Simd>(
    simd: S,
    corner: Corner,
    radius: f32,
    ctx: AgentCtx<'_>,
    WallScratch { cache, spare, .. }: &mut WallScratch,
) -> f32 {
    let reach = TUNING.corner_survey;
    let query = WallQuery { feet: corner.point, radius, reach, may_leave_unwalkable: false };
    cache.around(simd, ctx.world.level, query, spare);
    let ways = (0..spare.len()).map(|index| spare.way(index));
    let facing = ways.filter(|way| way.dot(corner.outward) > 0.0);
    (facing.fold(reach, |least, way| way.length().at_most(least)) - radius).at_least(0.0)
}

/// The most speed from which a walker can still slow for its next corner. A sharp turn at full speed
/// would carry a small or fast body past the gap that it turns into.
#[inline(always)]
pub(super) fn speed_limit(agent: &Agent, path: &PathFollower) -> f32 {
    let (&[corner, ref onward @ ..], radius) = (path.route().waypoints(), agent.traits.radius)
    else {
        return f32::MAX;
    };
    let ways = onward.iter().map(|&point| offset(corner, point));
    let way = ways.clone().find(|it| it.length() > 2.0 * radius).or_else(|| { ways }.next_back());
    // This is 1 for a right angle.
    let sharpness = way.map_or(0.0, |way| 1.0 - way.normalize_or_zero().dot(path.course()));
    let at_corner =
        TUNING.cornering_rate * (radius + path.lane().metres()) / sharpness.clamp(1e-3, 1.0);
    let run_up = path.remaining_on_leg() - agent.body.velocity.length() * TUNING.cornering_lead;
    let braking = TUNING.goal_braking * agent.traits.speed.at_least(1.0);
    (at_corner * at_corner + 2.0 * braking * run_up.at_least(0.0)).sqrt()
}
