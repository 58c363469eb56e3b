//! Goes round the bodies that never make way: sitters, guards, and users who stand still.
//!
//! Routes know of no bodies, so one may lead into the wedge between a sitter and a wall, or between
//! two sitters, out of which no marker draws a walker. If such a body lies across its course, a walker
//! searches a small visibility graph by A*. The nodes are the corners of an octagon round each body,
//! and the search ends at any of the next few waypoints. Nothing is kept between decisions: the
//! shortest way stays the shortest as the agent walks it, so the agent does not dither. With no way
//! round, the markers steer as usual, and the agent is found to be stuck.

use std::f32::consts::FRAC_PI_4;

use glam::{DVec3, Vec2};

use crate::agent::Agent;
use crate::base::math::{Bounded, direction, distance, nearest_on_segment, offset, shifted};
use crate::space::{Foothold, Girth, Neighbour, NeighbourFlags, WallCache};
use crate::steering::context::AgentCtx;
use crate::steering::state::{Walker, toward};
use crate::steering::tuning::TUNING;

const MOST_BODIES: usize = 8;
const CORNERS: usize = 8;
/// The corners lie this many times as far out as the circle that an octagon's sides must clear.
const CORNER_SCALE: f32 = 1.1;
/// A sitter may cover a waypoint, so the detour can lead to any of this many.
const WAYPOINTS: usize = 3;
const NODES: usize = WAYPOINTS + MOST_BODIES * CORNERS;
/// An agent this many metres from a node heads for the next.
const NODE_REACH: f32 = 0.25;

/// A body to go round. Lengths are metres, and the centre is relative to the agent.
#[derive(Clone, Copy, Default)]
struct Disc {
    centre: Vec2,
    berth: f32,
}

impl Disc {
    /// A line that starts or ends within the berth need only get no nearer than that.
    fn bars(&self, from: Vec2, to: Vec2) -> bool {
        let (from, to) = (from - self.centre, to - self.centre);
        let least = self.berth.at_most(from.length()).at_most(to.length()) - 1e-3;
        nearest_on_segment(from, to).length() < least
    }
}

/// Whether a point, relative to the agent, lies within any berth.
fn is_covered(discs: &[Disc], point: Vec2) -> bool {
    discs.iter().any(|disc| disc.centre.distance(point) < disc.berth)
}

#[derive(Clone, Copy)]
struct Node {
    at: DVec3,
    /// The metres from here to the end of the search, which are exact for a waypoint.
    estimate: f32,
    /// The metres of the best way here so far, and the point for which that way first heads.
    cost: f32,
    first: Vec2,
    is_open: bool,
}

/// The course of the shortest way round, if the agent's own is barred and there is one.
#[inline(never)]
pub(super) fn course(
    agent: &Agent,
    walker: &Walker,
    ctx: AgentCtx<'_>,
    cache: &mut WallCache,
) -> Option<Vec2> {
    let (position, radius, level) = (agent.body.position, agent.traits.radius, ctx.world.level);
    let (discs, count) = nearest_discs(agent, ctx);
    let discs = &discs[..count];
    let ahead = walker.path.course() * walker.path.remaining_on_leg().at_most(TUNING.detour_range);
    let is_corner_covered =
        walker.path.route().corner().is_some_and(|it| is_covered(discs, offset(position, it)));
    if !is_corner_covered && !discs.iter().any(|disc| disc.bars(Vec2::ZERO, ahead)) {
        return None;
    }

    let mut nodes = nodes_for(position, walker, discs);
    let mut from = (level.foothold(position, walker.motion.face())?, 0.0, Vec2::ZERO);
    loop {
        let (here, cost, first): (Foothold, f32, Vec2) = from;
        let start = offset(position, here.position);
        for node in nodes.iter_mut().filter(|node| node.is_open) {
            let end = offset(position, node.at);
            let through = cost + start.distance(end);
            let seen = toward(here.position, node.at, TUNING.path_lookahead);
            if through < node.cost
                && !discs.iter().any(|disc| disc.bars(start, end))
                && cache.can_walk(level, here, seen, Girth::of(radius))
            {
                (node.cost, node.first) =
                    (through, if first.length() < NODE_REACH { end } else { first });
            }
        }
        let reached =
            nodes.iter_mut().enumerate().filter(|(_, it)| it.is_open && it.cost < f32::MAX);
        let (index, best) = reached
            .min_by(|(_, a), (_, b)| (a.cost + a.estimate).total_cmp(&(b.cost + b.estimate)))?;
        if index < WAYPOINTS {
            return best.first.try_normalize();
        }
        best.is_open = false;
        from = (level.foothold(best.at, here.face)?, best.cost, best.first);
    }
}

fn nearest_discs(agent: &Agent, ctx: AgentCtx<'_>) -> ([Disc; MOST_BODIES], usize) {
    let is_unyielding = |body: &Neighbour| {
        body.flags.0 & NeighbourFlags::UNYIELDING != 0 || body.is_standing_user()
    };
    let (mut discs, mut count) = ([Disc::default(); MOST_BODIES], 0);
    for (_, body) in
        ctx.others_under(agent.body.position, TUNING.detour_range).filter(|it| is_unyielding(it.1))
    {
        let centre = offset(agent.body.position, body.feet());
        let rank = discs[..count].partition_point(|it| it.centre.length() < centre.length());
        if rank < MOST_BODIES {
            discs[rank..].rotate_right(1);
            discs[rank] =
                Disc { centre, berth: agent.traits.radius + body.radius + TUNING.detour_gap };
            count = MOST_BODIES.min(count + 1);
        }
    }
    (discs, count)
}

/// The waypoints come first. A node that lies in a berth is closed, unless it is the goal.
fn nodes_for(position: DVec3, walker: &Walker, discs: &[Disc]) -> [Node; NODES] {
    let unused =
        Node { at: position, estimate: 0.0, cost: f32::MAX, first: Vec2::ZERO, is_open: false };
    let is_clear = |at| !is_covered(discs, offset(position, at));
    let (mut nodes, goal) = ([unused; NODES], [walker.path.goal()]);
    let route = if walker.waypoints().is_empty() { &goal[..] } else { walker.waypoints() };
    // The far end of a link cannot be walked to.
    let count =
        if walker.path.route().link_ahead().is_some() { 1 } else { route.len().min(WAYPOINTS) };
    let (mut estimate, last) = (0.0, route[count - 1]);
    for index in (0..count).rev() {
        let at = route[index];
        nodes[index] =
            Node { at, estimate, is_open: index + 1 == route.len() || is_clear(at), ..unused };
        estimate += index.checked_sub(1).map_or(0.0, |before| distance(route[before], at));
    }
    let corners = discs.iter().flat_map(|disc| {
        let corner = |number: usize| direction(number as f32 * FRAC_PI_4) * CORNER_SCALE;
        (0..CORNERS).map(move |number| shifted(position, disc.centre + corner(number) * disc.berth))
    });
    for (node, at) in nodes[WAYPOINTS..].iter_mut().zip(corners) {
        *node = Node { at, estimate: distance(at, last), is_open: is_clear(at), ..unused };
    }
    nodes
}
