//! Validation of the social state in a loaded snapshot. Derived values are recomputed or clamped
//! first, so that no check depends on a tuning constant or on the last bit of a float.

use glam::DVec3;

use super::state::{Group, Membership, Society, TurnKind, WIDEST_RING};
use crate::agent::{Agents, UserState, Users};
use crate::base::math::Bounded;
use crate::base::{check, limits, validate};

/// Recomputes or clamps derived values. This changes nothing that this build saved.
pub(crate) fn refresh(society: &mut Society) {
    for (_, group) in society.groups.iter_mut() {
        group.measure();
        if let Some(walk) = &mut group.walk
            && let Some(path) = walk.path.as_mut().filter(|path| path.is_valid())
        {
            path.measure();
            walk.travelled = walk.travelled.at_most(path.length());
        }
    }
    let (persons, _) = society.people.by_index_mut();
    persons.iter_mut().for_each(|person| person.attention.joints.limit_pursuit());
}

/// Checks that every value is in range, and that groups and agents agree on who belongs where.
pub(crate) fn check(society: &Society, agents: &Agents, users: &Users) -> Result<(), String> {
    society.groups.check_ids().map_err(|cause| cause.to_string())?;
    let mut is_listed = vec![false; agents.by_index().len()];
    for (id, group) in society.groups.iter() {
        for (agent, membership) in group.memberships(id) {
            if agents.find(agent).is_none()
                || society.people[agent].membership != membership
                || std::mem::replace(&mut is_listed[agents.slot_map().index_of(agent)], true)
            {
                return Err(format!("{id} lists {agent}, which is gone or is listed twice"));
            }
        }
        check_group(group, users).map_err(|cause| format!("in {id}, {cause}"))?;
    }
    for (id, _) in agents.iter() {
        let person = &society.people[id];
        if person.membership != Membership::None && !is_listed[agents.slot_map().index_of(id)] {
            return Err(format!("{id} is not listed by its group"));
        } else if !person.attention.is_valid() {
            return Err(format!("the gaze of {id} is out of range"));
        } else if !person.home.is_none_or(validate::number) {
            return Err(format!("the floor of {id} is out of range"));
        }
    }
    let are_rings = society.changed_rings.iter().copied().all(is_ring);
    if are_rings { Ok(()) } else { Err("a changed ring is out of range".into()) }
}

fn check_group(group: &Group, users: &Users) -> Result<(), String> {
    let Group { members, engagements, slots, turn, playback, walk, .. } = group;
    check::at_most("members", members.len(), limits::MEMBERS)
        .and_then(|()| group.settings.check())
        .and_then(|()| group.script().check())
        .map_err(|cause| cause.to_string())?;
    let are_engagements_valid = engagements.iter().enumerate().all(|(index, engagement)| {
        engagement.state != UserState::Idle
            && users.find(engagement.user).is_some()
            && validate::angle(engagement.gap)
            && validate::number(engagement.lingering)
            && engagements[..index].iter().all(|earlier| earlier.user != engagement.user)
    });
    let is_small_talk = turn.kind == TurnKind::SmallTalk;
    let parts = [
        ("the position", validate::position(group.position) && group.footprint.is_none_or(is_ring)),
        ("the radius", (0.0..=WIDEST_RING).contains(&group.radius)),
        ("an order", validate::position(group.home) && group.orders.is_valid()),
        ("a slot", slots.iter().all(|slot| members.contains(&slot.member) && slot.is_valid())),
        ("the speaker", turn.speaker.map_or(is_small_talk, |speaker| members.contains(&speaker))),
        ("the line or cast", playback.as_ref().is_none_or(|it| it.is_valid(members))),
        ("the walk", walk.as_ref().is_none_or(|it| it.is_valid(members, group.formation_state))),
        ("a user's state", are_engagements_valid),
    ];
    let invalid = parts.into_iter().find(|(_, is_valid)| !is_valid);
    invalid.map_or(Ok(()), |(part, _)| Err(format!("{part} is invalid")))
}

fn is_ring((centre, radius): (DVec3, f32)) -> bool {
    validate::position(centre) && (0.0..=WIDEST_RING).contains(&radius)
}
