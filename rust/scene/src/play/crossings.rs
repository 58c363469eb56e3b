//! Plays the host's part on links: it ends each crossing that has no time of its own.

use mingle::glam::{DVec3, Vec2};
use mingle::{AgentId, AgentStatus, EventKind, LinkId, PoseReport, Result};

use super::Player;

/// An agent's way over a link.
#[derive(Debug, Clone, Copy)]
pub(super) struct Crossing {
    link: LinkId,
    from: DVec3,
    to: DVec3,
    entered: u64,
    /// How long the player gives it. On a link with `seconds`, the world ends it instead.
    ticks: Option<u64>,
}

impl Crossing {
    /// Where a body that the player moves is at this tick, unless the world carries it.
    pub(super) fn position_at(&self, tick: u64) -> Option<DVec3> {
        let share = (tick - self.entered) as f64 / self.ticks? as f64;
        Some(self.from.lerp(self.to, share.min(1.0)))
    }
}

impl Player {
    /// Notes the crossings that the last tick began, and ends those that have taken as long as
    /// walking them would.
    pub(super) fn follow_crossings(&mut self) -> Result<()> {
        let (world, now) = (&self.world, self.world.ticks());
        for event in world.events() {
            let EventKind::LinkEntered { agent, link, to } = event.kind else { continue };
            let (from, speed) = (world.agent(agent)?.position, world.traits(agent)?.speed);
            let ticks = from.distance(to) / f64::from(speed) * f64::from(self.plan.world.tick_rate);
            let ticks = world.link(link)?.seconds.is_none().then_some(ticks as u64 + 1);
            self.crossings.insert(agent, Crossing { link, from, to, entered: now, ticks });
        }
        self.end_crossings(|it| it.ticks.is_some_and(|ticks| now >= it.entered + ticks))
    }

    /// Lets off whoever is on a link that is about to go.
    pub(super) fn clear_link(&mut self, link: LinkId) -> Result<()> {
        self.end_crossings(|crossing| crossing.link == link)
    }

    /// The world puts a body of its own at the exit. One that the player moves is put there first.
    pub(super) fn end_crossing(&mut self, agent: AgentId) -> Result<()> {
        if let Some(crossing) = self.crossings.remove(&agent)
            && self.hosted.contains(&agent)
        {
            let mut report = PoseReport::new(agent, crossing.to, self.world.agent(agent)?.facing);
            report.velocity = Some(Vec2::ZERO);
            self.world.report_poses(&[report])?;
        }
        self.world.finish_link(agent)
    }

    fn end_crossings(&mut self, is_over: impl Fn(&Crossing) -> bool) -> Result<()> {
        let is_on_link =
            |agent| self.world.agent(agent).is_ok_and(|it| it.status == AgentStatus::OnLink);
        self.crossings.retain(|&agent, _| is_on_link(agent));
        let over = self.crossings.iter().filter(|(_, crossing)| is_over(crossing));
        let over: Vec<_> = over.map(|(&agent, _)| agent).collect();
        over.into_iter().try_for_each(|agent| self.end_crossing(agent))
    }
}
