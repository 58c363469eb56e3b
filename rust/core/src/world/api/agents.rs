//! Adding, directing and removing agents.

use glam::DVec3;

use crate::agent::{Agent, AgentDef, Aim, Body, Goal, Intent, Mover, PoseReport, Traits};
use crate::ambient::Roamer;
use crate::base::check;
use crate::base::error::{Error, Result};
use crate::base::ids::AgentId;
use crate::base::limits;
use crate::base::math::from_degrees;
use crate::social::{self, GazeTarget};
use crate::space::{Level, SNAP_REACH};
use crate::steering::Walker;
use crate::world::World;
use crate::world::state::State;

impl World {
    /// Adds an agent. One that starts on top of another parts from it calmly. A body that Mingle
    /// moves is put on the nearest ground within 1.5 m.
    ///
    /// # Errors
    /// A value is bad, or the world is full.
    pub fn add_agent(&mut self, def: &AgentDef) -> Result<AgentId> {
        def.check()?;
        check::at_most("agents", self.state.agents.len() + 1, limits::AGENTS)?;
        let state = &mut self.state;
        let mut agent = Agent::new(def);
        agent.body.position = snapped(&state.level, agent.body.mover, def.position);
        agent.intent.target = state.level.snapped(agent.intent.target);
        let id = state.agents.insert(agent);
        state.walkers.set(id, Walker::new(&state.agents[id], state.fixed_step.host_time()));
        state.roamers.set(id, Roamer::default());
        let (society, mut ctx) = state.social();
        social::add_agent(society, id, &mut ctx);
        self.note_displaced(id);
        Ok(id)
    }

    /// Removes an agent, which first leaves its group.
    ///
    /// # Errors
    /// The id is stale.
    pub fn remove_agent(&mut self, agent: AgentId) -> Result<()> {
        self.state.agents.get(agent)?;
        self.state.remove_agent(agent);
        Ok(())
    }

    /// Gives an agent a goal, which takes it out of its group or off its way to one.
    ///
    /// It may be called on every frame. The same goal again changes nothing, and one that has moved a
    /// little keeps the route and repairs its end.
    ///
    /// # Errors
    /// The id is stale, or a value is bad.
    pub fn set_goal(&mut self, agent: AgentId, goal: Goal) -> Result<()> {
        self.state.agents.get(agent)?;
        goal.check()?;
        if self.renew_goal(agent, goal) {
            let renewed = &mut self.state.agents[agent];
            renewed.orders.repeat(goal.outcome_at(renewed.progress));
            return Ok(());
        }
        let (society, mut ctx) = self.state.social();
        social::leave_group(society, agent, &mut ctx);
        let body = &mut ctx.agents[agent];
        body.goal = goal;
        body.intend(intent_of(goal, body, ctx.level));
        body.orders.begin(goal.outcome_at(body.progress));
        // A standing agent aims its gaze seldom, and this one is about to turn.
        if !body.body.is_walking() {
            society.people.wake_gaze(agent);
        }
        social::on_goal_changed(society, agent, &mut ctx);
        self.state.roamers[agent] = Roamer::default();
        Ok(())
    }

    /// Takes a goal that is the agent's present one, or near it, without starting afresh. It returns
    /// false, and changes nothing, for any other.
    fn renew_goal(&mut self, id: AgentId, goal: Goal) -> bool {
        let State { agents, walkers, level, society, .. } = &mut self.state;
        let (old, person) = (&agents[id], &society.people[id]);
        let is_alone = person.group().is_none() && person.joining().is_none();
        let intent = intent_of(goal, old, level);
        match goal {
            Goal::Mingle { .. } => goal == old.goal,
            Goal::Stay | Goal::Wander { .. } => is_alone && goal == old.goal,
            _ if !is_alone
                || std::mem::discriminant(&goal) != std::mem::discriminant(&old.goal) =>
            {
                false
            }
            // A route from the host can have led the agent somewhere else since.
            _ if goal == old.goal && old.intent.target.distance(intent.target) <= SNAP_REACH => {
                true
            }
            _ => {
                let (agent, walker) = walkers.edit(agents, id);
                walker.retarget(agent, intent).then(|| agent.goal = goal).is_some()
            }
        }
    }

    /// An agent's goal. Joining a group at the host's word sets it to [`Goal::Stay`].
    ///
    /// # Errors
    /// The id is stale.
    pub fn goal(&self, agent: AgentId) -> Result<Goal> {
        Ok(self.state.agents.get(agent)?.goal)
    }

    /// An agent's body and personality.
    ///
    /// # Errors
    /// The id is stale.
    pub fn traits(&self, agent: AgentId) -> Result<Traits> {
        Ok(self.state.agents.get(agent)?.traits)
    }

    /// Changes an agent's body and personality.
    ///
    /// # Errors
    /// The id is stale, a value is bad, or the body would be too wide for its group.
    pub fn set_traits(&mut self, agent: AgentId, traits: &Traits) -> Result<()> {
        let state = &mut self.state;
        let old = state.agents.get(agent)?.traits;
        traits.check()?;
        if traits.radius != old.radius {
            social::resize_member(&mut state.society, agent, traits.radius)?;
        }
        let (changed, walker) = state.walkers.edit(&mut state.agents, agent);
        walker.note_new_traits(traits.radius != old.radius);
        changed.traits = *traits;
        self.note_displaced(agent);
        Ok(())
    }

    /// Changes an agent's extraversion alone: see [`Traits::extraversion`].
    ///
    /// # Errors
    /// The id is stale, or the value is not from 0 to 1.
    pub fn set_extraversion(&mut self, agent: AgentId, extraversion: f32) -> Result<()> {
        self.set_traits(agent, &Traits { extraversion, ..self.traits(agent)? })
    }

    /// Gives an agent the waypoints to its present target, in place of Mingle's own route. The last
    /// one replaces the target, so a host can move a goal or a slot onto its navigation mesh. Without
    /// ground, the agent's height follows the waypoints', which is how it takes stairs.
    ///
    /// An agent whose goal is [`Goal::Stay`] walks the route, and its goal becomes [`Goal::GoTo`] the
    /// end. The route is ignored if it answers a request that such an agent has since dropped, or if the
    /// agent walks with a group or pauses by itself, so that a late answer does no harm.
    ///
    /// # Errors
    /// The id is stale, the list is empty or too long, or a position is bad.
    pub fn set_route(&mut self, agent: AgentId, waypoints: &[DVec3]) -> Result<()> {
        self.state.agents.get(agent)?;
        check::path("waypoints", waypoints, 1, limits::WAYPOINTS)?;
        let State { agents, walkers, society, clock, .. } = &self.state;
        let (stander, person) = (&agents[agent], &society.people[agent]);
        if stander.goal == Goal::Stay
            && stander.intent.aim == Aim::Halt
            && person.group().is_none()
            && !walkers[agent].is_owed_a_route(clock.now)
        {
            self.set_goal(agent, Goal::GoTo { to: waypoints[waypoints.len() - 1] })?;
        }
        let (agent, walker) = self.state.walkers.edit(&mut self.state.agents, agent);
        walker.follow_host_route(agent, waypoints);
        Ok(())
    }

    /// Tells an agent that there is no way to its present target, so that it reports
    /// [`StuckReason::NoRoute`](crate::StuckReason::NoRoute).
    ///
    /// # Errors
    /// The id is stale.
    pub fn refuse_route(&mut self, agent: AgentId) -> Result<()> {
        self.state.agents.get(agent)?;
        let (agent, walker) = self.state.walkers.edit(&mut self.state.agents, agent);
        walker.accept_host_refusal(agent);
        Ok(())
    }

    /// The waypoints that an agent has yet to pass. Empty when it heads straight for its target.
    ///
    /// # Errors
    /// The id is stale.
    pub fn route(&self, agent: AgentId) -> Result<&[DVec3]> {
        self.state.agents.get(agent)?;
        Ok(self.state.walkers[agent].waypoints())
    }

    /// Puts an agent somewhere else, at rest. It keeps its goal and its group.
    ///
    /// # Errors
    /// The id is stale, or a value is bad.
    pub fn teleport_agent(&mut self, agent: AgentId, position: DVec3, facing: f32) -> Result<()> {
        let state = &mut self.state;
        state.agents.get(agent)?;
        PoseReport::new(agent, position, facing).check()?;
        let (moved, walker) = state.walkers.edit(&mut state.agents, agent);
        let position = snapped(&state.level, moved.body.mover, position);
        moved.body = Body::at_rest(moved.body.mover, position, from_degrees(facing));
        moved.intend(moved.intent);
        *walker = Walker::new(moved, state.fixed_step.host_time());
        self.note_displaced(agent);
        Ok(())
    }

    /// Reports where the bodies with [`Control::Host`](crate::Control::Host) really are. Call it before each step.
    ///
    /// # Errors
    /// An id is stale, a value is bad, or Mingle moves that body. No report is then taken.
    pub fn report_poses(&mut self, reports: &[PoseReport]) -> Result<()> {
        let state = &mut self.state;
        for report in reports {
            if state.agents.get(report.agent)?.body.mover != Mover::Host {
                let problem =
                    format!("of {} must be Host for its pose to be reported", report.agent);
                return Err(Error::invalid("control", problem));
            }
            report.check()?;
        }
        for report in reports {
            let (Agent { body, .. }, walker) = state.walkers.edit(&mut state.agents, report.agent);
            (body.position, body.facing) = (report.position, from_degrees(report.facing));
            walker.note_reported_pose(report.velocity, state.fixed_step.host_time());
            self.workspace.displaced.note(report.agent, state, &self.workspace.crowd);
        }
        Ok(())
    }

    /// Makes an agent look at `target` until [`World::stop_gazing`], or until the target is
    /// removed. While a wall hides the target, the agent looks ahead.
    ///
    /// # Errors
    /// An id is stale, the point is bad, or the agent is to look at itself.
    pub fn gaze_at(&mut self, agent: AgentId, target: GazeTarget) -> Result<()> {
        self.state.agents.get(agent)?;
        match target {
            GazeTarget::Agent(other) if other == agent => {
                return Err(Error::invalid("target", format!("must not be {agent} itself")));
            }
            GazeTarget::Agent(other) => self.state.agents.get(other).map(drop)?,
            GazeTarget::User(user) => self.state.users.get(user).map(drop)?,
            GazeTarget::Point(point) => check::position("point", point)?,
            GazeTarget::Nothing => {}
        }
        self.state.society.people.attention(agent).command(Some(target));
        Ok(())
    }

    /// Lets an agent choose where to look again.
    ///
    /// # Errors
    /// The id is stale.
    pub fn stop_gazing(&mut self, agent: AgentId) -> Result<()> {
        self.state.agents.get(agent)?;
        self.state.society.people.attention(agent).command(None);
        Ok(())
    }
}

/// A body that the host moves is where the host says.
fn snapped(level: &Level, mover: Mover, position: DVec3) -> DVec3 {
    if mover == Mover::Mingle { level.snapped(position) } else { position }
}

fn intent_of(goal: Goal, agent: &Agent, level: &Level) -> Intent {
    let intent = Intent::of(goal, agent.body.position);
    Intent { target: level.snapped(intent.target), ..intent }
}
