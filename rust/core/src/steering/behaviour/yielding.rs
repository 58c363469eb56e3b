//! Yielding: a walker asks standing agents for room, and they step aside.

use glam::{DVec3, Vec2};

use super::arrival;
use crate::agent::{Agent, Aim, Claim, Progress, Traits, WALKING_SPEED};
use crate::base::math::{Bounded, direction, distance, offset, shifted};
use crate::space::{Crowd, Neighbour, Role};
use crate::steering::context::{AgentCtx, SteeringCtx};
use crate::steering::report::{PassingWidth, Reporter, YieldKind, YieldRequest};
use crate::steering::state::{Mode, Walker};
use crate::steering::tuning::TUNING;

/// Bodies within this many metres of each other, or of a wall, count as touching.
const TOUCHING: f32 = 0.02;
/// Two bodies squeeze past each other in a passage this many metres wider than both.
const SQUEEZE_GAP: f32 = 0.05;
/// An overlapped agent wakes no more than this many others at a time.
const MOST_WOKEN: usize = 12;
/// The spots that are tried, best first: metres ahead of an agent that steps aside, and radians off
/// the straight way out for one that gives its spot up.
const SPOTS_AHEAD: [f32; 3] = [0.0, 0.5, 1.0];
const SPOTS_ROUND: [f32; 8] = [0.0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4, 3.1];

fn is_stander(body: &Neighbour) -> bool {
    matches!(body.role, Role::Stander(_))
}

fn stands_in_lane(me: &Neighbour, other: &Neighbour, course: Vec2, remaining: f32) -> bool {
    let (to_other, width) = (me.offset_to(other), me.radius + other.radius);
    let ahead = course.dot(to_other);
    is_stander(other)
        && ahead > 0.0
        && (to_other - course * ahead.at_most(remaining)).length() < width + TOUCHING
}

/// Asks those who stand in a travelling agent's way, or on its goal, to move.
#[inline(never)]
pub(super) fn ask_for_way(
    agent: &Agent,
    walker: &Walker,
    ctx: AgentCtx<'_>,
    reporter: &mut Reporter<'_>,
) {
    let (aim, goal, remaining) = (walker.aim(agent), walker.path.goal(), walker.path.remaining());
    if remaining < TUNING.claiming_distance {
        ask_for_goal(agent, walker, ctx, reporter);
    }
    let is_returning = agent.progress == Progress::Arrived;
    let is_hindered = walker.motion.hindrance() > TUNING.asking_hindrance && !is_returning
        || walker.stuck.time_without_progress() > TUNING.asking_delay;
    let is_hopeless = matches!(aim, Aim::Stand { .. })
        && remaining < TUNING.hopeless_distance
        && arrival::is_taken(goal, agent, ctx);
    // Loiterers who asked each other to move would never come to rest.
    let is_loitering = aim == Aim::Stand { claim: Claim::Loitering };
    if is_hindered && !is_hopeless && !is_loitering {
        ask_to_pass(walker, (walker.path.course(), remaining), ctx, reporter);
    }
}

/// Asks those who stand on an agent's goal with a weaker claim to give it up.
pub(crate) fn ask_for_goal(
    agent: &Agent,
    walker: &Walker,
    ctx: AgentCtx<'_>,
    reporter: &mut Reporter<'_>,
) {
    let (goal, claim) = (walker.path.goal(), walker.claim(agent));
    for (to, occupant) in ctx.crowd.under(goal, ctx.record().radius + TOUCHING) {
        if matches!(occupant.role, Role::Stander(theirs) if theirs < claim) {
            reporter.request(YieldRequest { to, from: ctx.index, kind: YieldKind::Take(goal) });
        }
    }
}

/// An agent that steps aside may need room itself.
pub(crate) fn ask_for_room_aside(
    agent: &Agent,
    walker: &Walker,
    ctx: AgentCtx<'_>,
    reporter: &mut Reporter<'_>,
) {
    let (way, length) = offset(agent.body.position, walker.spot_aside()).normalize_and_length();
    if walker.motion.speed() < WALKING_SPEED && length > TUNING.yield_gap {
        ask_to_pass(walker, (way, length), ctx, reporter);
    }
}

fn ask_to_pass(
    walker: &Walker,
    (course, remaining): (Vec2, f32),
    ctx: AgentCtx<'_>,
    reporter: &mut Reporter<'_>,
) {
    let me = ctx.record();
    let insists = walker.stuck.time_without_progress() > TUNING.insisting_delay;
    let width = if insists { PassingWidth::WholeLane } else { PassingWidth::Squeeze };
    let is_in_the_way = |other: &Neighbour| {
        let is_close = me.offset_to(other).length() < me.radius + other.radius + TUNING.yield_gap;
        stands_in_lane(me, other, course, remaining) || insists && is_close && is_stander(other)
    };
    for (to, other) in ctx.crowd.under(me.feet(), me.radius + TUNING.asking_gap) {
        if is_in_the_way(other) && ctx.world.level.is_undivided(me.feet(), other.feet()) {
            let kind = YieldKind::Pass(course, width);
            reporter.request(YieldRequest { to, from: ctx.index, kind });
        }
    }
}

/// Wakes the sleepers that a pressed agent touches or is hemmed in by, so that they move too.
#[inline(never)]
pub(crate) fn ask_to_part(agent: &Agent, ctx: AgentCtx<'_>, reporter: &mut Reporter<'_>) {
    let near = ctx.crowd.under(agent.body.position, agent.traits.radius + TUNING.heap_gap);
    for (to, other) in near.take(MOST_WOKEN) {
        if to != ctx.index && is_stander(other) {
            reporter.request(YieldRequest { to, from: ctx.index, kind: YieldKind::Part });
        }
    }
}

/// The requests that the user at the index `from` makes by walking into standing agents.
pub(crate) fn yield_requests_of_user(
    crowd: &Crowd,
    from: usize,
) -> impl Iterator<Item = YieldRequest> {
    let me = &crowd.bodies[from];
    let (course, speed) = me.velocity.normalize_and_length();
    let near = crowd.under(me.feet(), me.radius + TUNING.user_asking_gap);
    near.filter(|(_, other)| is_stander(other)).filter_map(move |(to, other)| {
        let kind = if speed > 3.0 * WALKING_SPEED && stands_in_lane(me, other, course, f32::MAX) {
            Some(YieldKind::Pass(course, PassingWidth::Squeeze))
        } else {
            (me.offset_to(other).length() < me.radius + other.radius).then_some(YieldKind::Part)
        };
        kind.map(|kind| YieldRequest { to, from, kind })
    })
}

/// Has the agent that a request is addressed to act on it.
pub(crate) fn handle_yield_request(
    request: YieldRequest,
    agent: &Agent,
    walker: &mut Walker,
    crowd: &Crowd,
    world: &SteeringCtx<'_>,
) {
    let is_busy = walker.is_travelling() || walker.is_on_link() || agent.progress == Progress::New;
    if is_busy || walker.is_pinned(agent) || agent.traits.immovable {
        return;
    }
    let (ctx, asker) = (AgentCtx { index: request.to, crowd, world }, &crowd.bodies[request.from]);
    let (position, width) = (agent.body.position, agent.traits.radius + asker.radius);
    match request.kind {
        YieldKind::Part => walker.wake(),
        YieldKind::Pass(..) if walker.mode() == Mode::Halting => {}
        // An agent of higher rank steps aside only for one who has found no way round it.
        YieldKind::Pass(_, PassingWidth::Squeeze) if outranks(agent, asker) => {}
        YieldKind::Pass(course, passing_width) => {
            let is_aside = walker.mode() == Mode::Yielding
                && course.perp_dot(offset(asker.feet(), walker.spot_aside())).abs() > width;
            let spot = if is_aside {
                walker.spot_aside()
            } else {
                spot_aside(asker, course, passing_width, ctx)
            };
            walker.step_aside(spot, world.clock.after(TUNING.yield_time), asker.priority());
        }
        YieldKind::Take(taken) if distance(walker.path.goal(), taken) < width + TOUCHING => {
            let away = offset(taken, position)
                .normalize_or(offset(asker.feet(), taken).perp().normalize_or(Vec2::X));
            let range = width + 2.0 * TUNING.yield_gap;
            let spots =
                SPOTS_ROUND.map(|turn| shifted(taken, direction(turn).rotate(away) * range));
            if let Some(spot) = best_spot(spots, ctx) {
                walker.relocate(agent, spot);
            }
        }
        // The agent only stands aside on that spot, and will leave it unasked.
        YieldKind::Take(_) => {}
    }
}

fn outranks(agent: &Agent, asker: &Neighbour) -> bool {
    asker.is_agent() && agent.traits.deference() + Traits::COURTESY_STEPS <= asker.flags.deference()
}

/// A spot out of the asker's lane if there is room, and otherwise ahead, where there may be more.
fn spot_aside(asker: &Neighbour, course: Vec2, wanted: PassingWidth, ctx: AgentCtx<'_>) -> DVec3 {
    let (me, level, spare) = (ctx.record(), ctx.world.level, TUNING.yield_gap);
    let (width, off_lane) = (me.radius + asker.radius, course.perp_dot(asker.offset_to(me)));
    let near_side = if off_lane < 0.0 { -1.0 } else { 1.0 };
    let beside = |ahead: f32, side: f32, passing_width: PassingWidth| {
        let (from, way) = (shifted(me.feet(), course * ahead), course.perp() * side);
        let sidestep = (width + spare - off_lane * side).at_least(spare);
        let run = level.free_run(from, way, sidestep + me.radius + TOUCHING, me.radius);
        // A wall may cut the sidestep short, which will do if the asker can shift too.
        let across = run + level.free_run(from, -way, 2.0 * width + spare, asker.radius);
        let is_wide_enough = run > sidestep + me.radius
            || passing_width == PassingWidth::Squeeze && across > 2.0 * width + SQUEEZE_GAP;
        is_wide_enough.then(|| shifted(from, way * (run - me.radius - TOUCHING)))
    };
    let best = |passing_width: PassingWidth| {
        let sides = |ahead| [near_side, -near_side].map(|side| beside(ahead, side, passing_width));
        best_spot(SPOTS_AHEAD.into_iter().flat_map(sides).flatten(), ctx)
    };
    best(wanted)
        .or_else(|| best(PassingWidth::Squeeze))
        .unwrap_or_else(|| shifted(me.feet(), course * (width + spare)))
}

/// The first spot that the agent can walk to and that is free, or else the first that it can walk to.
fn best_spot(spots: impl IntoIterator<Item = DVec3>, ctx: AgentCtx<'_>) -> Option<DVec3> {
    let me = ctx.record();
    let reachable =
        spots.into_iter().filter(|&spot| ctx.world.level.can_walk(me.feet(), spot, me.radius));
    reachable.min_by_key(|&spot| ctx.others_under(spot, me.radius).next().is_some())
}
