//! Events with names in place of ids, as the events file has them.

#![deny(clippy::wildcard_enum_match_arm, reason = "a new event of the core needs a record")]

use std::sync::Arc;

use mingle::{Event, EventKind};
use serde::Serialize;

use super::{Cast, Label};
use crate::plan::Cue;
use crate::roster::Named;

/// Something that happened in a scene. Serialised, it is one line of the events file; a field that
/// the event lacks is left out.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Record {
    /// Seconds since the scene began, to six decimals.
    pub t: f64,
    /// What it was, such as `joined`.
    pub event: &'static str,
    /// The group that it concerns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<Arc<str>>,
    /// The agent that it concerns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent: Option<Arc<str>>,
    /// The user that it concerns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub user: Option<Arc<str>>,
    /// The link that it concerns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<Arc<str>>,
    /// The place that it concerns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Arc<str>>,
    /// A slot of that place, counted from 0, or how many are ahead in its queue.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slot: Option<u32>,
    /// The source that added the agent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<Arc<str>>,
    /// The user's new state.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<&'static str>,
    /// The dialogue's line, counted from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// The file to load.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The type of a spawned agent.
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub agent_type: Option<Arc<str>>,
    /// Where a route is wanted to, or where a link lets its agent off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<[f64; 3]>,
    /// The place in the file's script of an action that was skipped or has ended, counted from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<usize>,
    /// Why something failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// How an order ended: `done`, `failed` or `replaced`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<&'static str>,
}

impl Record {
    pub(super) fn new(time: f64, event: &'static str) -> Self {
        Self { t: libm::round(time * 1e6) / 1e6, event, ..Self::default() }
    }

    /// The fields that name a cue and its subjects.
    pub(super) fn about(cue: &Cue) -> Self {
        let subjects = cue.action.subjects();
        Self {
            agent: subjects.agent.map(Into::into),
            group: subjects.group.map(Into::into),
            user: subjects.user.map(Into::into),
            action: Some(cue.index),
            ..Self::default()
        }
    }

    /// `None` for an event from a later release of the core.
    pub(super) fn of(event: Event, cast: &mut Cast) -> Option<Self> {
        use EventKind::*;
        let mut record = Self::new(event.time, "");
        match &event.kind {
            UserState { user, state, .. } => {
                (record.user, record.state) = (Some(cast.name(*user)), Some(state.label()));
            }
            LineStarted { line, .. }
            | LineFinished { line, .. }
            | LineInterrupted { line, .. }
            | DialoguePaused { line, .. }
            | DialogueResumed { line, .. } => {
                record.line = Some(*line);
            }
            JoinFailed { reason, .. } => record.reason = Some(reason.label().into()),
            Stuck { reason, .. } | GroupStuck { reason, .. } => {
                record.reason = Some(reason.label().into());
            }
            Preload { file, .. } => record.file = Some(file.clone()),
            RouteWanted { to, .. } => record.to = Some(to.to_array()),
            LinkEntered { link, to, .. } => {
                (record.link, record.to) =
                    (Some(cast.name(Named::Link(*link))), Some(to.to_array()));
            }
            LinkLeft { link, .. } => record.link = Some(cast.name(Named::Link(*link))),
            Queued { place, ahead: slot, .. }
            | SlotTaken { place, slot, .. }
            | SlotLeft { place, slot, .. } => {
                (record.place, record.slot) = (Some(cast.name(*place)), Some(*slot));
            }
            UseFailed { place, reason, .. } => {
                (record.place, record.reason) =
                    (Some(cast.name(*place)), Some(reason.label().into()));
            }
            Entered { source, .. } => record.source = Some(cast.name(Named::Source(*source))),
            Bumped { user, .. } => record.user = Some(cast.name(*user)),
            Joined { .. }
            | LeaderLost { .. }
            | TurnStarted { .. }
            | TurnEnded { .. }
            | Left { .. }
            | DialogueFinished { .. }
            | Arrived { .. }
            | Exited { .. }
            | GroupFormed { .. }
            | GroupEnded { .. }
            | GroupArrived { .. }
            | NobodySpawned { .. } => {}
            _ => return None,
        }
        let (name, group, agent) = match event.kind {
            UserState { group, .. } => ("user_state", Some(group), None),
            Joined { group, agent } => ("joined", Some(group), Some(agent)),
            Left { group, agent } => ("left", Some(group), Some(agent)),
            JoinFailed { group, agent, .. } => ("join_failed", Some(group), Some(agent)),
            LineStarted { group, agent, .. } => ("line_started", Some(group), Some(agent)),
            LineFinished { group, agent, .. } => ("line_finished", Some(group), Some(agent)),
            LineInterrupted { group, agent, .. } => ("line_interrupted", Some(group), Some(agent)),
            DialogueFinished { group } => ("dialogue_finished", Some(group), None),
            DialoguePaused { group, .. } => ("dialogue_paused", Some(group), None),
            DialogueResumed { group, .. } => ("dialogue_resumed", Some(group), None),
            TurnStarted { group, agent } => ("turn_started", Some(group), Some(agent)),
            TurnEnded { group, agent } => ("turn_ended", Some(group), Some(agent)),
            Bumped { agent, .. } => ("bumped", None, Some(agent)),
            Preload { group, .. } => ("preload", Some(group), None),
            Arrived { agent } => ("arrived", None, Some(agent)),
            Exited { agent } => ("exited", None, Some(agent)),
            Stuck { agent, .. } => ("stuck", None, Some(agent)),
            RouteWanted { agent, .. } => ("route_wanted", None, Some(agent)),
            LinkEntered { agent, .. } => ("link_entered", None, Some(agent)),
            LinkLeft { agent, .. } => ("link_left", None, Some(agent)),
            Queued { agent, .. } => ("queued", None, Some(agent)),
            SlotTaken { agent, .. } => ("slot_taken", None, Some(agent)),
            SlotLeft { agent, .. } => ("slot_left", None, Some(agent)),
            UseFailed { agent, .. } => ("use_failed", None, Some(agent)),
            Entered { agent, .. } => ("entered", None, Some(agent)),
            LeaderLost { agent } => ("leader_lost", None, Some(agent)),
            GroupFormed { group } => ("group_formed", Some(group), None),
            GroupEnded { group } => ("group_ended", Some(group), None),
            GroupArrived { group } => ("group_arrived", Some(group), None),
            GroupStuck { group, .. } => ("group_stuck", Some(group), None),
            NobodySpawned { group } => ("nobody_spawned", Some(group), None),
            _ => return None,
        };
        let (group, agent) = (group.map(|id| cast.name(id)), agent.map(|id| cast.name(id)));
        Some(Self { event: name, group, agent, ..record })
    }
}
