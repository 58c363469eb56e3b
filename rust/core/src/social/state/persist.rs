//! Converts groups and persons to and from a snapshot's stored types.

use glam::DVec3;

use super::decision_queue::DecisionQueue;
use super::def::GroupSettings;
use super::engagement::Engagement;
use super::formation::{FormationState, RingSlot};
use super::gaze::Attention;
use super::group::{Group, Groups, Joiner, party_of};
use super::orders::{DestinationMove, FailedJoin, Orders};
use super::people::People;
use super::person::{Membership, Person};
use super::society::Society;
use super::speech::{
    Addressee, Attendance, Cast, Dialogue, DialogueStatus, Line, Part, Playback, PlaybackState,
    SpeakingTurn, TurnKind,
};
use super::travel::{GroupPath, GroupWalk, WalkingFormation};
use crate::agent::{Agent, Agents, Goal};
use crate::base::clock::Clock;
use crate::base::error::Result;
use crate::base::limits;
use crate::base::persist::{Persist, persist_enum, persist_struct};
use crate::snapshot::stored::{self, Table};
use crate::storage::Column;

persist_struct!(GroupSettings => GroupSettings {
    conversation_distance = 1.4,
    gaze_distance = 2.2,
    join_distance = 1.0,
    still_standing_variance = 1.0,
    to_group_threshold = 30.0,
    irregularity = 0.0,
    opens_for_users = true,
    small_talk = false,
    welcomes_minglers = true,
    gaze_at_speaker = 0.66,
    gaze_at_listeners = 0.56,
    gaze_at_user = 0.15,
    rejoin_seconds,
    announces_turns,
});
persist_struct!(Joiner => Joiner { agent, sent_to });
persist_struct!(FailedJoin => FailedJoin { agent, gave_up_at, given_at });
persist_struct!(DestinationMove => DestinationMove { to, at, is_continued });
persist_struct!(RingSlot => RingSlot { member, place, target });
// The first tick finds the watchers and the speaking user again.
persist_struct!(Engagement => Engagement { user, state, gap, lingering } rebuilt { watchers: [None; 2] });
persist_struct!(SpeakingTurn => SpeakingTurn { speaker, kind, addressee, next, since, until } rebuilt { user: None });
persist_enum!(TurnKind => TurnKind { SmallTalk, Line, Marked });

persist_struct!(Playback => Playback { script, state, cast, first_line, is_paused_by_host, attendance });
persist_enum!(Attendance => Attendance { None, Present, Gone });
persist_struct!(Dialogue => Dialogue {
    lines, speakers, start, looped, pauses_while_user_speaks, pauses_when_user_leaves,
});
persist_struct!(Line => Line {
    audio, animation, gender, seconds, ends_with_sound, speaker, addressee, pause,
});
persist_enum!(Addressee => Addressee { Everyone, Agent(agent), User(user) });
persist_enum!(PlaybackState => PlaybackState {
    Stopped, Opening, Between { line, from }, Playing { line, agent, until }, Finished,
    Paused { line, from },
});
persist_enum!(Part => Part { Vacant, Held(agent), Doubled(agent) });

impl Persist for Cast {
    type Stored = Vec<stored::Part>;

    fn store(&self) -> Self::Stored {
        let Self { parts } = self;
        parts.store()
    }

    fn load(parts: Self::Stored) -> Self {
        Self { parts: Persist::load(parts) }
    }
}

impl Persist for Orders {
    type Stored = stored::Orders;

    fn store(&self) -> Self::Stored {
        let Self {
            waypoints,
            given_at,
            has_walk_failed,
            is_arriving,
            last_move,
            log,
            failed_joins,
        } = self;
        stored::Orders {
            waypoints: waypoints.store(),
            given_at: *given_at,
            has_walk_failed: *has_walk_failed,
            is_arriving: *is_arriving,
            last_move: last_move.store(),
            log: log.store(),
            failed_joins: failed_joins.values().map(Persist::store).collect(),
        }
    }

    fn load(stored: Self::Stored) -> Self {
        let stored::Orders {
            waypoints,
            given_at,
            has_walk_failed,
            is_arriving,
            last_move,
            log,
            failed_joins,
        } = stored;
        let (waypoints, last_move) = (Persist::load(waypoints), Persist::load(last_move));
        let mut orders = Self {
            waypoints,
            given_at,
            has_walk_failed,
            is_arriving,
            last_move,
            log: Persist::load(log),
            ..Self::default()
        };
        failed_joins.into_iter().for_each(|it| orders.note_failed_join(Persist::load(it)));
        orders
    }
}

impl Person {
    pub(crate) fn store(&self, clock: Clock, lag: f32) -> (stored::Gaze, stored::Mingling) {
        // `Society::load` takes the last two from the groups.
        let Self { attention, decides_at, last_group, home, membership: _, is_speaking: _ } = self;
        let mingling = stored::Mingling {
            decides_at: *decides_at,
            last_group: last_group.store(),
            home: *home,
        };
        (attention.store(clock, lag), mingling)
    }

    pub(crate) fn load(gaze: stored::Gaze, mingling: stored::Mingling, agent: &Agent) -> Self {
        let stored::Mingling { decides_at, last_group, home } = mingling;
        Self {
            attention: Attention::load(gaze, agent.body.is_walking()),
            is_speaking: false,
            membership: Membership::None,
            decides_at,
            last_group: Persist::load(last_group),
            home,
        }
    }
}

impl Society {
    /// Stores the groups. Each person is stored with its agent.
    pub(crate) fn store(&self) -> Table<stored::Group> {
        // The queue is rebuilt from the persons, and every gaze is updated on the first tick.
        let Self { groups, changed_rings, people, decisions: _ } = self;
        let People { persons: _, gaze_timers: _ } = people;
        let has_ground_changed = !changed_rings.is_empty();
        groups.store(|_, group| store_group(group, has_ground_changed))
    }

    /// `persons` are in the agents' memory order.
    pub(crate) fn load(
        groups: Table<stored::Group>,
        persons: Vec<Person>,
        agents: &mut Agents,
    ) -> Result<Self> {
        let groups = Groups::load(groups, limits::GROUPS, |_, group| load_group(group))?;
        let mut people = People {
            persons: Column::load(persons, agents.slot_map()),
            gaze_timers: Column::load(Vec::new(), agents.slot_map()),
        };
        for (id, group) in groups.iter() {
            for (agent, membership) in group.memberships(id) {
                agents.get_mut(agent)?.intent.party = party_of(id);
                people[agent].membership = membership;
                people[agent].is_speaking = group.turn.speaker == Some(agent);
            }
        }
        let mut decisions = DecisionQueue::default();
        for (id, _) in agents.iter().filter(|(_, it)| matches!(it.goal, Goal::Mingle { .. })) {
            decisions.push(people[id].decides_at, id);
        }
        Ok(Self { groups, people, decisions, changed_rings: Vec::new() })
    }
}

fn store_group(group: &Group, has_ground_changed: bool) -> stored::Group {
    #[rustfmt::skip]
    let Group {
        position, settings, tag, is_spontaneous, members, joiners, slots, formation_state,
        engagements, turn, playback, walk, home, orders, fixed_radius,
        // These follow from the position, the settings and the members.
        radius: _, footprint: _,
        // Only a change of this matters.
        roster_version: _,
    } = group;
    let is_stale = *formation_state == FormationState::Stale || has_ground_changed;
    stored::Group {
        position: position.store(),
        settings: settings.store(),
        tag: *tag,
        is_spontaneous: *is_spontaneous,
        members: members.store(),
        joiners: joiners.store(),
        slots: slots.store(),
        are_slots_current: !is_stale && walk.is_none(),
        engagements: engagements.store(),
        turn: turn.store(),
        playback: playback.store(),
        walk: walk.as_deref().map(|walk| store_walk(walk).into()),
        home: (home != position).then(|| home.store()),
        orders: orders.store(),
        fixed_radius: *fixed_radius,
    }
}

fn load_group(stored: stored::Group) -> Group {
    #[rustfmt::skip]
    let stored::Group {
        position, settings, tag, is_spontaneous, members, joiners, slots, are_slots_current,
        engagements, turn, playback, walk, home, orders, fixed_radius,
    } = stored;
    let (position, settings) = (DVec3::load(position), GroupSettings::load(settings));
    let mut group = Group {
        position,
        radius: 0.0,
        formation_state: FormationState::Stale,
        members: Persist::load(members),
        roster_version: 0,
        joiners: Persist::load(joiners),
        engagements: Persist::load(engagements),
        turn: Persist::load(turn),
        playback: Persist::load(playback),
        walk: walk.map(|walk| load_walk(*walk, position).into()),
        is_spontaneous,
        settings,
        footprint: None,
        slots: Persist::load(slots),
        tag,
        home: home.map_or(position, Persist::load),
        orders: Persist::load(orders),
        fixed_radius,
    };
    group.measure();
    // Version 1 does not store the kind of a turn.
    if matches!(group.dialogue_status(), DialogueStatus::Playing { .. }) {
        group.turn.kind = TurnKind::Line;
    }
    if are_slots_current && group.walk.is_none() {
        (group.formation_state, group.footprint) = (FormationState::Forming, group.ring());
    }
    group
}

fn store_walk(walk: &GroupWalk) -> stored::GroupWalk {
    // A stale group draws up its formation again.
    let GroupWalk {
        waypoints,
        path,
        is_outdated: _,
        has_end_moved: _,
        travelled,
        speed,
        formation: _,
    } = walk;
    let passed = path.as_ref().map_or(0, |path| path.waypoints_in(0.0..*travelled));
    let ahead = &waypoints[passed.min(waypoints.len() - 1)..];
    stored::GroupWalk {
        waypoints: ahead.iter().map(Persist::store).collect(),
        has_started: path.is_some(),
        speed: *speed,
    }
}

fn load_walk(stored: stored::GroupWalk, centre: DVec3) -> GroupWalk {
    let stored::GroupWalk { waypoints, has_started, speed } = stored;
    // An outdated path is replanned, without the checks on setting out.
    let outdated_path = || GroupPath::starting_at(centre);
    GroupWalk {
        waypoints: Persist::load(waypoints),
        path: has_started.then(outdated_path),
        is_outdated: has_started,
        has_end_moved: false,
        travelled: 0.0,
        speed,
        formation: WalkingFormation::default(),
    }
}
