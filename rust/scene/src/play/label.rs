//! The words that outputs use for the core's states and reasons.
//!
//! The matches are written out because Clippy does not look for a missing variant inside a macro.

#![deny(clippy::wildcard_enum_match_arm, reason = "a new variant in the core needs a word")]

use mingle::{
    Activity, AgentStatus, ExpressionCue, Goal, HoldUp, JoinFailure, OrderOutcome, Posture,
    Presence, StuckReason, UseFailure, UserState,
};

/// The word for a variant from a later release of the core.
const UNKNOWN: &str = "other";

/// The fixed word by which outputs know one of the core's states or reasons.
pub trait Label {
    /// In snake case, such as `in_group`.
    fn label(&self) -> &'static str;
}

impl Label for UserState {
    fn label(&self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Gazing => "gazing",
            Self::InGroup => "in_group",
            Self::Leaving => "leaving",
            _ => UNKNOWN,
        }
    }
}

impl Label for ExpressionCue {
    fn label(&self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Nod => "nod",
            Self::Beat => "beat",
            Self::Greeting => "greeting",
            Self::Farewell => "farewell",
            _ => UNKNOWN,
        }
    }
}

impl Label for Goal {
    fn label(&self) -> &'static str {
        match self {
            Self::Stay => "stay",
            Self::GoTo { .. } => "go_to",
            Self::Exit { .. } => "exit",
            Self::Gather { .. } => "gather",
            Self::Wander { .. } => "wander",
            Self::Mingle { .. } => "mingle",
            Self::Approach { .. } => "approach",
            Self::Use { .. } => "use",
            Self::UseAny { .. } => "use_any",
            Self::Follow { .. } => "follow",
            Self::Flee { .. } => "flee",
            Self::Routine { .. } => "routine",
            _ => UNKNOWN,
        }
    }
}

impl Label for OrderOutcome {
    fn label(&self) -> &'static str {
        match self {
            Self::Running => "running",
            Self::Done => "done",
            Self::Failed => "failed",
            Self::Replaced => "replaced",
            _ => UNKNOWN,
        }
    }
}

impl Label for Presence {
    fn label(&self) -> &'static str {
        match self {
            Self::Spectator => "spectator",
            Self::BioCrowds => "bio_crowds",
            Self::NormalLife => "normal_life",
            _ => UNKNOWN,
        }
    }
}

impl Label for JoinFailure {
    fn label(&self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Unreachable => "unreachable",
            Self::GroupRemoved => "group_removed",
            Self::TooWide => "too_wide",
            _ => UNKNOWN,
        }
    }
}

impl Label for UseFailure {
    fn label(&self) -> &'static str {
        match self {
            Self::Unreachable => "unreachable",
            Self::Blocked => "blocked",
            Self::PlaceRemoved => "place_removed",
            _ => UNKNOWN,
        }
    }
}

impl Label for HoldUp {
    fn label(&self) -> &'static str {
        match self {
            Self::NoRoom => "no_room",
            Self::GroupStuck => "group_stuck",
            Self::StoppedShort => "stopped_short",
            _ => UNKNOWN,
        }
    }
}

impl Label for Posture {
    fn label(&self) -> &'static str {
        match self {
            Self::Standing => "standing",
            Self::Seated => "seated",
            Self::Leaning => "leaning",
            _ => UNKNOWN,
        }
    }
}

impl Label for StuckReason {
    fn label(&self) -> &'static str {
        match self {
            Self::NoRoute => "no_route",
            Self::OtherFloor => "other_floor",
            Self::GoalTaken => "goal_taken",
            Self::Crowded => "crowded",
            Self::Blocked => "blocked",
            _ => UNKNOWN,
        }
    }
}

impl Label for Activity {
    fn label(&self) -> &'static str {
        match self {
            Self::Standing => "standing",
            Self::Walking => "walking",
            Self::Turning => "turning",
            Self::LookingAround => "looking_around",
            _ => UNKNOWN,
        }
    }
}

impl Label for AgentStatus {
    fn label(&self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Underway => "underway",
            Self::WaitingForRoute => "waiting_for_route",
            Self::Arrived => "arrived",
            Self::MakingWay => "making_way",
            Self::Resting => "resting",
            Self::Knocked => "knocked",
            Self::WaitingForLink => "waiting_for_link",
            Self::OnLink => "on_link",
            Self::WaitingForPassage => "waiting_for_passage",
            Self::Queueing => "queueing",
            Self::WaitingForSlot => "waiting_for_slot",
            Self::UsingSlot => "using_slot",
            Self::Seated => "seated",
            Self::Watching => "watching",
            Self::Reacting => "reacting",
            Self::WaitingForLeader => "waiting_for_leader",
            Self::Stuck(reason) => reason.label(),
            _ => UNKNOWN,
        }
    }
}
