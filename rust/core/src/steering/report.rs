//! What an agent's update tells the world. A parallel phase may write only to its own agents, so
//! everything else waits in a list of reports.

use glam::{DVec3, Vec2};

use crate::agent::{Progress, StuckReason};
use crate::base::ids::AgentId;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Report {
    Arrived(AgentId),
    Stuck(AgentId, StuckReason),
    WantsOwnRoute(AgentId),
    WantsHostRoute(AgentId),
    /// The agent's next waypoint is the entry of a link, and is near.
    NearLink(AgentId),
    /// The agent is held up between two walls.
    HeldUp(AgentId),
    Yield(YieldRequest),
}

/// One body asks a standing agent for room. Both are named by their index in the crowd.
#[derive(Debug, Clone, Copy)]
pub(crate) struct YieldRequest {
    pub to: usize,
    pub(super) from: usize,
    pub(super) kind: YieldKind,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum YieldKind {
    /// The two overlap, and must part.
    Part,
    /// The asker wants to pass along this course.
    Pass(Vec2, PassingWidth),
    /// The asker wants this spot for good.
    Take(DVec3),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum PassingWidth {
    /// Enough to squeeze by, if the asker shifts too.
    Squeeze,
    /// The asker's whole lane, because a squeeze has not let it through.
    WholeLane,
}

/// Files one agent's reports, and keeps its [`Progress`] in step so that none is made twice.
pub(super) struct Reporter<'a> {
    pub id: AgentId,
    pub reports: &'a mut Vec<Report>,
}

impl Reporter<'_> {
    pub(super) fn arrived(&mut self, progress: &mut Progress) {
        if std::mem::replace(progress, Progress::Arrived) != Progress::Arrived {
            self.reports.push(Report::Arrived(self.id));
        }
    }

    /// An agent that has arrived, and only returns to its spot, is never reported stuck.
    pub(super) fn stuck(&mut self, progress: &mut Progress, reason: StuckReason) {
        if ![Progress::Arrived, Progress::Stuck(reason)].contains(progress) {
            *progress = Progress::Stuck(reason);
            self.reports.push(Report::Stuck(self.id, reason));
        }
    }

    pub(super) fn want_own_route(&mut self) {
        self.reports.push(Report::WantsOwnRoute(self.id));
    }

    pub(super) fn want_host_route(&mut self) {
        self.reports.push(Report::WantsHostRoute(self.id));
    }

    pub(super) fn near_link(&mut self) {
        self.reports.push(Report::NearLink(self.id));
    }

    pub(super) fn held_up(&mut self) {
        self.reports.push(Report::HeldUp(self.id));
    }

    pub(super) fn request(&mut self, request: YieldRequest) {
        self.reports.push(Report::Yield(request));
    }
}
