//! Completes and checks a restored state, from either part of a snapshot. The checksum catches
//! damage. These checks catch a snapshot that was made wrong, before it can hang or panic a tick.

use std::fmt::Display;

use super::state::State;
use crate::agent::{Goal, Holders, Owner};
use crate::ambient::Roamer;
use crate::base::validate;
use crate::event::{Event, EventKind};
use crate::snapshot::Refusal;
use crate::social;

/// Rebuilds what a snapshot leaves out, apart from the level's indices, or names the first value that no run could have left.
pub(super) fn complete(state: &mut State) -> Result<(), Refusal> {
    state.settings.check().map_err(|cause| Refusal::impossible("settings", cause))?;
    let (settings, clock) = (&state.settings, state.clock);
    let is_clock_valid = (clock.rate, clock.seed) == (settings.tick_rate, settings.seed)
        && validate::tick(clock.now)
        && state.fixed_step.is_valid();
    require(is_clock_valid, "clock", "a time is out of range")?;

    state.agents.check_ids().map_err(|cause| Refusal::impossible("agents", cause))?;
    let slot_map = state.agents.slot_map().clone();
    let columns_fit = state.columns().into_iter().all(|column| column.follow(&slot_map));
    require(columns_fit, "agents", "their lists differ in length")?;
    check_agents(state)?;

    state.users.check_ids().map_err(|cause| Refusal::impossible("users", cause))?;
    for (id, user) in state.users.iter() {
        require(user.is_valid(), "users", format_args!("a value of {id} is out of range"))?;
    }
    let are_events_valid = state.events.unread.iter().all(is_event_valid);
    require(are_events_valid, "events", "a time or a position is out of range")?;

    social::refresh(&mut state.society);
    social::check(&state.society, &state.agents, &state.users)
        .map_err(|cause| Refusal::impossible("groups", cause))?;
    complete_holds(state)?;
    let is_expression_valid = state.expression.as_ref().is_none_or(|layer| layer.is_valid());
    require(is_expression_valid, "body language", "a time or a strength is out of range")?;
    state.level.check().map_err(|(part, cause)| Refusal::impossible(part, cause))?;
    let are_changes_valid = state.changes.iter().all(|change| change.bounds.is_valid());
    require(are_changes_valid, "level", "the bounds of a change are not finite")?;
    require(state.route_queue.is_valid(), "steering", "a request for a route is out of range")?;
    require(state.passages.is_valid(), "steering", "a passage is out of range")?;
    let is_traffic_valid = state.link_traffic.is_valid(&state.agents, &state.walkers, clock.now);
    require(is_traffic_valid, "links", "a crossing is out of range or missing")
}

/// Has each layer check its own data, and take hold of its agents again.
fn complete_holds(state: &mut State) -> Result<(), Refusal> {
    let State { agents, society, places, directing, .. } = state;
    for (id, agent) in agents.iter_mut() {
        agent.holders = Holders::default();
        if society.people[id].group().or(society.people[id].joining()).is_some() {
            agent.holders.insert(Owner::Group);
        }
        let cause = format_args!("the goal of {id} is a routine, and not one of its steps");
        require(!matches!(agent.goal, Goal::Routine { .. }), "agents", cause)?;
    }
    places.complete(agents).map_err(|cause| Refusal::impossible("places", cause))?;
    let mut groups: Vec<_> = places.all.iter().filter_map(|(_, place)| place.group).collect();
    groups.sort_unstable();
    let are_groups_valid = groups.windows(2).all(|pair| pair[0] != pair[1])
        && groups.iter().all(|&group| {
            society
                .groups
                .find(group)
                .is_some_and(|it| it.is_fixed() && !it.describe().is_spontaneous)
        });
    require(are_groups_valid, "places", "a group is gone, or is not the place's own")?;
    directing.complete(agents).map_err(|cause| Refusal::impossible("orders", cause))
}

fn check_agents(state: &State) -> Result<(), Refusal> {
    for (id, agent) in state.agents.iter() {
        (agent.traits.check().and_then(|()| agent.goal.check()))
            .map_err(|cause| Refusal::impossible("agents", format_args!("in {id}, {cause}")))?;
        let cause = format_args!("the pose or target of {id} is out of range");
        require(agent.is_valid(), "agents", cause)?;
    }
    for (walker, entry) in state.walkers.by_index().iter().zip(state.agents.by_index()) {
        let is_valid = walker.is_valid(entry.as_ref().map(|it| &it.1), state.clock.now);
        require(
            is_valid,
            "steering",
            "a value is out of range, or does not suit its agent's control",
        )?;
    }
    let are_roamers_valid = state.roamers.by_index().iter().all(Roamer::is_valid);
    require(are_roamers_valid, "wanderers", "a time or a direction is out of range")
}

/// An event's ids are not checked, because they may have been removed.
fn is_event_valid(event: &Event) -> bool {
    event.time.is_finite()
        && !matches!(event.kind, EventKind::RouteWanted { to, .. } | EventKind::LinkEntered { to, .. } if !validate::position(to))
}

fn require(is_valid: bool, part: &'static str, cause: impl Display) -> Result<(), Refusal> {
    if is_valid { Ok(()) } else { Err(Refusal::impossible(part, cause)) }
}
