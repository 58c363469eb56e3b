//! Tells the agents that a change to the level concerns, and leaves the others alone.

use glam::DVec3;

use crate::agent::{Agent, Agents, Mover};
use crate::base::math::{Bounded, distance};
use crate::space::{Bounds, Change, ChangeIndex, Level};
use crate::steering::state::{RouteSource, Walker, Walkers};
use crate::storage::Occupied;

/// A body is told of a change this many metres beyond its radius, its known clearance and its stride.
const BODY_REACH: f32 = 1.0;
/// The longest that a step lasts, in seconds.
const LONGEST_STEP: f32 = 0.5;
/// A route is replanned for an opening only if a way through that could save this many metres.
const LEAST_SAVING: f64 = 1.0;

pub(crate) fn note_changes(
    agents: &mut Agents,
    walkers: &mut Walkers,
    level: &Level,
    changes: &ChangeIndex<'_>,
) {
    for index in 0..agents.by_index().len() {
        let Some(Occupied(id, agent)) = &agents.by_index()[index] else { continue };
        let (id, walker) = (*id, &walkers.by_index()[index]);
        let reach = agent.traits.radius + BODY_REACH + walker.motion.wall_clearance().at_least(0.0);
        let is_beside =
            changes.is_near(agent.body.position, reach + walker.motion.speed() * LONGEST_STEP);
        let effect = effect_on_route(agent, walker, changes);
        if is_beside || may_free(walker, changes) || effect.is_some() {
            let (agent, walker) = walkers.edit(agents, id);
            walker.note_change();
            if effect == Some(Effect::Blocks) {
                walker.path.note_setback();
            }
            let is_grounded = !walker.is_on_link() && !walker.is_pinned(agent);
            if is_beside && agent.body.mover == Mover::Mingle && is_grounded {
                put_on_ground(agent, walker, level);
            }
        }
    }
}

/// The ground under a body may have come, or been replaced.
fn put_on_ground(agent: &mut Agent, walker: &mut Walker, level: &Level) {
    let Some(foothold) = level.foothold(agent.body.position, walker.motion.face()) else { return };
    agent.body.position = foothold.position;
    if !walker.is_travelling() {
        walker.path.move_goal(level.snapped(walker.path.goal()));
    }
}

/// Whether a change may open a way for an agent that has none.
fn may_free(walker: &Walker, changes: &ChangeIndex<'_>) -> bool {
    let opens = |change: &Change| change.opens;
    match (walker.path.route().dead_end(), walker.parked()) {
        (Some(dead_end), _) => changes.any_in(dead_end, opens),
        (None, Some(parked)) if parked.is_for_lack_of_route() => {
            changes.any_in(&Bounds { min: DVec3::MIN, max: DVec3::MAX }, opens)
        }
        _ => false,
    }
}

/// What a change may do to a walking agent's way.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Blocks,
    Shortens,
}

fn effect_on_route(agent: &Agent, walker: &Walker, changes: &ChangeIndex<'_>) -> Option<Effect> {
    let (position, path) = (agent.body.position, &walker.path);
    if !walker.is_travelling() || path.source() == RouteSource::Host {
        return None;
    }
    // Every way that is no longer than the route lies in an ellipse about the agent and its goal.
    let (goal, length) =
        (path.goal(), f64::from(path.remaining().at_least(distance(position, path.goal()))));
    let margin = length / 2.0 + f64::from(agent.traits.radius + BODY_REACH);
    let surroundings = Bounds::of([position.midpoint(goal)]).grown(margin, f64::MAX);
    if !changes.any_in(&surroundings, |_| true) {
        return None;
    }
    let is_shortcut = |Change { bounds, opens, .. }: &Change| {
        let least =
            bounds.distance_in_plan(position.truncate()) + bounds.distance_in_plan(goal.truncate());
        *opens && path.source() != RouteSource::Straight && least < length - LEAST_SAVING
    };
    let corners = || walker.waypoints().iter().copied();
    let legs = std::iter::once(position).chain(corners()).zip(corners().chain([goal]));
    if { legs }.any(|leg| changes.any_along(leg, agent.traits.radius + 0.1, |change| change.closes))
    {
        return Some(Effect::Blocks);
    }
    (!path.route().ignores_openings() && changes.any_in(&surroundings, is_shortcut))
        .then_some(Effect::Shortens)
}
