//! Converts a version 1 world to the stored types.

use std::collections::BTreeSet;

use super::layout::{Arena, Settings, State, User, Wall};
use super::social_layout::Society;
use super::{agents, gaze, groups};
use crate::snapshot::{Refusal, stored};

pub(super) fn world(state: State) -> Result<stored::World, Refusal> {
    let State { clock, frames, walls_version, walkers, roamers, society, .. } = state;
    let Society { groups, persons, changed_ground, .. } = society;
    let entries = state.agents.0.len();
    if [walkers.len(), roamers.len(), persons.len()] != [entries; 3] {
        return Err(Refusal::impossible("agents", "their lists differ in length"));
    }
    let agents = table(state.agents, |index, agent| {
        let person = &persons[index];
        stored::Agent {
            gaze: gaze::gaze(&person.attention, &clock, frames.lag),
            mingling: agents::mingling(person),
            roaming: roamers[index].as_deref().map(|roaming| agents::roaming(roaming).into()),
            ..agents::agent(agent, &walkers[index], walls_version)
        }
    });
    let has_ground_changed = society.walls_version != walls_version || !changed_ground.is_empty();
    let events = state.events.into_iter();
    Ok(stored::World {
        settings: settings(state.settings),
        now: clock.now,
        fixed_step: stored::FixedStep {
            host_time: frames.host_time,
            leftover: frames.leftover,
            lag: frames.lag,
            ..Default::default()
        },
        is_scrolling: state.is_scrolling,
        agents,
        users: table(state.users, |_, old| user(old)),
        walls: table(state.walls, |_, old| wall(old)),
        groups: table(groups, |_, old| groups::group(old, has_ground_changed)),
        events: events.map(|it| stored::Event::untagged(it.time, it.kind.into())).collect(),
        ..Default::default()
    })
}

/// `convert` is given each live entry and its index in memory order.
fn table<Old, New: Default>(
    (entries, slots, free, _): Arena<Old>,
    convert: impl Fn(usize, Old) -> New,
) -> stored::Table<New> {
    let free_slots: BTreeSet<_> = free.iter().map(|&(slot, _)| slot).collect();
    let vacant = entries.iter().zip(slots).filter(|(entry, _)| entry.is_none());
    let retired = vacant.map(|(_, slot)| slot).filter(|slot| !free_slots.contains(slot)).collect();
    let live = entries.into_iter().enumerate().filter_map(|(index, entry)| Some((index, *entry?)));
    let items = live.map(|(index, (id, old))| (id.into(), convert(index, old))).collect();
    stored::Table { items, free, retired, ..Default::default() }
}

fn settings(old: Settings) -> stored::Settings {
    stored::Settings {
        seed: old.seed,
        tick_rate: old.tick_rate,
        model: old.model.into(),
        detail_distance: old.detail_distance,
        scrolling_speed: Some(old.scrolling_speed),
        ..Default::default()
    }
}

fn user(old: User) -> stored::User {
    stored::User {
        position: old.position,
        facing: old.facing,
        velocity: old.velocity,
        presence: old.presence.into(),
        radius: old.radius,
        eye_height: old.eye_height,
        speaking: old.speaking,
        tag: old.tag,
        estimator: agents::estimator(&old.tracker),
        ..Default::default()
    }
}

fn wall(old: Wall) -> stored::Wall {
    stored::Wall { kind: old.kind.into(), points: old.points, ..Default::default() }
}
