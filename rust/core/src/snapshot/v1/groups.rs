//! Converts version 1 groups to the stored types.

use super::social_layout::{
    Floor, Group, GroupSettings, Joiner, Journey, Line, Performance, Shape, Slot, Visit,
};
use crate::snapshot::stored;

/// `has_ground_changed` tells whether a wall or a ring has come or gone since the last tick.
pub(super) fn group(old: Group, has_ground_changed: bool) -> stored::Group {
    let is_stale = matches!(old.shape, Shape::Stale) || has_ground_changed;
    stored::Group {
        position: old.position,
        settings: settings(&old.settings),
        tag: old.tag,
        is_spontaneous: old.is_spontaneous,
        members: old.members.into_iter().map(Into::into).collect(),
        joiners: old.joiners.into_iter().map(joiner).collect(),
        slots: old.slots.into_iter().map(slot).collect(),
        are_slots_current: !is_stale && old.journey.is_none(),
        engagements: old.visits.into_iter().map(visit).collect(),
        turn: turn(&old.floor),
        playback: old.performance.map(|old| playback(*old).into()),
        walk: old.journey.map(|old| journey(*old).into()),
        ..Default::default()
    }
}

fn settings(old: &GroupSettings) -> stored::GroupSettings {
    stored::GroupSettings {
        conversation_distance: Some(old.conversation_distance),
        gaze_distance: Some(old.gaze_distance),
        join_distance: Some(old.join_distance),
        still_standing_variance: Some(old.still_standing_variance),
        to_group_threshold: Some(old.to_group_threshold),
        irregularity: Some(old.irregularity),
        opens_for_users: Some(old.opens_for_users),
        small_talk: Some(old.small_talk),
        welcomes_minglers: Some(old.welcomes_minglers),
        ..Default::default()
    }
}

fn joiner(Joiner { agent, sent_to }: Joiner) -> stored::Joiner {
    stored::Joiner { agent: agent.into(), sent_to, ..Default::default() }
}

fn slot(Slot { member, place, target }: Slot) -> stored::RingSlot {
    stored::RingSlot { member: member.into(), place, target, ..Default::default() }
}

fn visit(Visit { user, state, gap, .. }: Visit) -> stored::Engagement {
    stored::Engagement { user: user.into(), state: state.into(), gap, ..Default::default() }
}

fn turn(old: &Floor) -> stored::SpeakingTurn {
    let (speaker, next) = (old.speaker.map(Into::into), old.next.map(Into::into));
    stored::SpeakingTurn { speaker, next, since: old.since, until: old.until, ..Default::default() }
}

fn playback(old: Performance) -> stored::Playback {
    let Performance { lines, speakers, start, looped, cue, cast } = old;
    let lines = lines.into_iter().map(line).collect();
    stored::Playback {
        script: stored::Dialogue { lines, speakers, start, looped, ..Default::default() },
        state: cue.into(),
        cast: cast.into_iter().map(Into::into).collect(),
        ..Default::default()
    }
}

fn line(Line { audio, animation, gender, seconds }: Line) -> stored::Line {
    stored::Line { audio, animation, gender: gender.into(), seconds, ..Default::default() }
}

fn journey(old: Journey) -> stored::GroupWalk {
    let Journey { mut waypoints, trail, travelled, speed, .. } = old;
    let bends = trail.iter().flat_map(|(bends, _)| bends);
    let passed = bends.filter(|bend| bend.is_waypoint && bend.metres < travelled).count();
    waypoints.drain(..passed.min(waypoints.len().saturating_sub(1)));
    stored::GroupWalk { waypoints, has_started: trail.is_some(), speed, ..Default::default() }
}
