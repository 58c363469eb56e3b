//! Who drives an agent, and how the layers hand it from one to another.
//!
//! Several layers can want an agent at once: a guest sits at a table, talks in its group, and turns
//! to a fight. They are arbitrated by fixed priority, as in a subsumption architecture. Each layer
//! holds the agent for as long as it wants it, and only the highest holder can set the intent. When
//! that one lets go, the world has the next one state its intent again. No intent is saved meanwhile,
//! so none can go stale.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::goal::Goal;
use super::order::OrderOutcome;
use crate::base::ids::{AgentId, GroupId, PlaceId, UserId};

/// What can drive an agent. A later variant overrides an earlier one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Owner {
    /// The agent's own goal, which includes wandering and following. It always holds the agent.
    Goal,
    /// A group that the agent is in, or walks to.
    Group,
    /// A place that the agent uses, or waits for.
    Place,
    /// A stimulus to which the agent turns, or from which it flees.
    Stimulus,
    /// The slide from a seat back to walkable ground, before which the agent can go nowhere.
    Dismount,
}

/// The set of owners that hold one agent.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Holders(u8);

impl Holders {
    /// The highest holder, which owns the intent.
    #[inline]
    pub(crate) fn owner(self) -> Owner {
        let overriding = [Owner::Dismount, Owner::Stimulus, Owner::Place, Owner::Group];
        overriding.into_iter().find(|&owner| self.contains(owner)).unwrap_or(Owner::Goal)
    }

    #[inline]
    pub(crate) fn contains(self, owner: Owner) -> bool {
        self.0 & 1 << owner as u8 != 0
    }

    pub(crate) fn insert(&mut self, owner: Owner) {
        self.0 |= 1 << owner as u8;
    }

    pub(crate) fn remove(&mut self, owner: Owner) {
        self.0 &= !(1 << owner as u8);
    }
}

/// Where an agent stood before it was disturbed. The facing is in radians.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Post {
    pub position: DVec3,
    pub facing: f32,
}

/// What holds an agent's attention, such as a stimulus or a performer.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Focus {
    Point(DVec3),
    User(UserId),
}

/// What one layer asks the world to do about an agent, because it concerns another layer.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Notice {
    /// The owner has changed, and must state its intent. An agent that was at rest has a post.
    HandedOver(Option<Post>),
    /// The present goal has been carried out, or has failed.
    GoalEnded(OrderOutcome),
    /// The agent goes on to this goal without a new order from the host.
    NextGoal(Goal),
    /// The agent has something new to look at, or has lost it.
    Refocus,
    /// The agent is about to flee, and must first get off any seat.
    Startled,
    /// The agent holds a slot of this place, which may have others free for its party.
    Invites(PlaceId),
    /// The agent's visit to a place is over.
    Departed,
    JoinsTalk(GroupId),
    LeavesTalk(GroupId),
}

/// The notices that the world has yet to handle, oldest first. None is left when a call returns.
pub(crate) type Notices = std::collections::VecDeque<(AgentId, Notice)>;
