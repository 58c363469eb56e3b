//! The script: what the host does, and when.

use mingle::{Control, Presence, Response, Routing, StimulusDef};
use serde::Deserialize;

use super::{Dialogue, Goal, Point, SettingChanges, Task, TraitChanges};
use crate::roster::Kind;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cue {
    pub t: f64,
    pub action: Action,
    #[serde(default)]
    pub report_outcome: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Action {
    Join { agent: String, group: String },
    AddMember { agent: String, group: String },
    Leave { agent: String },
    SetGoal { agent: String, goal: Goal },
    SetRoutine { agent: String, routine: Vec<Goal>, looped: Option<bool> },
    LeavePlace { agent: String },
    SetRoute { agent: String, waypoints: Vec<Point> },
    RefuseRoute { agent: String },
    Teleport { agent: String, to: Point, facing: Option<f32> },
    SetExtraversion { agent: String, extraversion: f32 },
    SetTraits { agent: String, traits: TraitChanges },
    SetControl { agent: String, control: Control },
    SetRouting { agent: String, routing: Routing },
    SetAgentSpeaking { agent: String, speaking: bool },
    GazeAt { agent: String, target: Look },
    StopGazing { agent: String },
    ReportLoudness { agent: String, loudness: f32 },
    FinishLink { agent: String },
    Remove { agent: String },

    MoveGroup { group: String, to: Point, via: Option<Vec<Point>> },
    PlaceGroup { group: String, at: Point },
    SetGroup { group: String, settings: SettingChanges },
    SetDialogue { group: String, dialogue: Dialogue },
    StartDialogue { group: String, line: Option<u32> },
    PauseDialogue { group: String },
    ResumeDialogue { group: String },
    StopDialogue { group: String },
    FinishLine { group: String, line: u32 },
    RemoveGroup { group: String },

    SetSpeaking { user: String, speaking: bool },
    SetPresence { user: String, presence: Presence },
    SetEyeHeight { user: String, eye_height: f32 },
    RemoveUser { user: String },

    AddWall { wall: String },
    RemoveWall { wall: String },
    OpenWall { wall: String },
    ShutWall { wall: String },
    MoveWall { wall: String, points: Vec<Point> },
    AddGround { ground: String },
    RemoveGround { ground: String },
    AddLink { link: String },
    RemoveLink { link: String },
    AddZone { zone: String },
    RemoveZone { zone: String },
    RemovePlace { place: String },
    RemoveSource { source: String },

    Stimulus { at: Point, radius: Option<f32>, response: Option<Response>, seconds: Option<f32> },
    SetRouteBudget { route_budget: u32 },
    FinishPendingWork,
    SetDetail { detail_distance: Option<f32> },
    Scroll { degrees: f64, seconds: f64 },
}

/// What an agent is told to look at.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Look {
    Agent { name: String },
    User { name: String },
    Point { at: Point },
    Nothing,
}

/// The names that an action is about, by the fields that hold them.
#[derive(Debug, Default)]
pub(crate) struct Subjects<'a> {
    pub agent: Option<&'a str>,
    pub group: Option<&'a str>,
    pub user: Option<&'a str>,
    /// A wall, a piece of ground, a link, a zone, a place or a source.
    pub part: Option<(&'a str, Kind)>,
}

impl Action {
    /// Whether the action has an outcome to wait for.
    pub(crate) fn is_order(&self) -> bool {
        use Action::*;
        matches!(
            self,
            Join { .. }
                | AddMember { .. }
                | SetGoal { .. }
                | SetRoutine { .. }
                | MoveGroup { .. }
                | PlaceGroup { .. }
        )
    }

    /// The task that the action gives its agent, if it gives one.
    pub(crate) fn task(&self) -> Option<Task> {
        match self {
            Self::SetGoal { goal, .. } => Some(Task::Goal(goal.clone())),
            Self::SetRoutine { routine, looped, .. } => {
                Some(Task::Routine { steps: routine.clone(), looped: looped.unwrap_or(false) })
            }
            _ => None,
        }
    }

    /// The stimulus that the action raises, if it raises one.
    pub(crate) fn stimulus(&self) -> Option<StimulusDef> {
        let &Self::Stimulus { at, radius, response, seconds } = self else { return None };
        let mut def = StimulusDef::at(at.on_ground());
        def.radius = radius.unwrap_or(def.radius);
        def.response = response.unwrap_or(def.response);
        def.seconds = seconds.unwrap_or(def.seconds);
        Some(def)
    }

    pub(crate) fn subjects(&self) -> Subjects<'_> {
        let nobody = Subjects::default();
        match self {
            Self::Join { agent, group } | Self::AddMember { agent, group } => {
                Subjects { agent: Some(agent), group: Some(group), ..nobody }
            }
            Self::Leave { agent }
            | Self::SetGoal { agent, .. }
            | Self::SetRoutine { agent, .. }
            | Self::LeavePlace { agent }
            | Self::SetRoute { agent, .. }
            | Self::RefuseRoute { agent }
            | Self::Teleport { agent, .. }
            | Self::SetExtraversion { agent, .. }
            | Self::SetTraits { agent, .. }
            | Self::SetControl { agent, .. }
            | Self::SetRouting { agent, .. }
            | Self::SetAgentSpeaking { agent, .. }
            | Self::GazeAt { agent, .. }
            | Self::StopGazing { agent }
            | Self::ReportLoudness { agent, .. }
            | Self::FinishLink { agent }
            | Self::Remove { agent } => Subjects { agent: Some(agent), ..nobody },
            Self::MoveGroup { group, .. }
            | Self::PlaceGroup { group, .. }
            | Self::SetGroup { group, .. }
            | Self::SetDialogue { group, .. }
            | Self::StartDialogue { group, .. }
            | Self::PauseDialogue { group }
            | Self::ResumeDialogue { group }
            | Self::StopDialogue { group }
            | Self::FinishLine { group, .. }
            | Self::RemoveGroup { group } => Subjects { group: Some(group), ..nobody },
            Self::SetSpeaking { user, .. }
            | Self::SetPresence { user, .. }
            | Self::SetEyeHeight { user, .. }
            | Self::RemoveUser { user } => Subjects { user: Some(user), ..nobody },
            Self::AddWall { wall }
            | Self::RemoveWall { wall }
            | Self::OpenWall { wall }
            | Self::ShutWall { wall }
            | Self::MoveWall { wall, .. } => Subjects { part: Some((wall, Kind::Wall)), ..nobody },
            Self::AddGround { ground } | Self::RemoveGround { ground } => {
                Subjects { part: Some((ground, Kind::Ground)), ..nobody }
            }
            Self::AddLink { link } | Self::RemoveLink { link } => {
                Subjects { part: Some((link, Kind::Link)), ..nobody }
            }
            Self::AddZone { zone } | Self::RemoveZone { zone } => {
                Subjects { part: Some((zone, Kind::Zone)), ..nobody }
            }
            Self::RemovePlace { place } => Subjects { part: Some((place, Kind::Place)), ..nobody },
            Self::RemoveSource { source } => {
                Subjects { part: Some((source, Kind::Source)), ..nobody }
            }
            Self::Stimulus { .. }
            | Self::SetRouteBudget { .. }
            | Self::FinishPendingWork
            | Self::SetDetail { .. }
            | Self::Scroll { .. } => nobody,
        }
    }
}
