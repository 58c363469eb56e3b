//! Adding, directing and removing agents.

use glam::DVec3;

use crate::agent::{
    AgentDef, Aim, Body, Control, Goal, Mover, Notice, Owner, PoseReport, Posture, Progress,
    Routing, Traits,
};
use crate::base::check;
use crate::base::error::{Error, Result};
use crate::base::ids::AgentId;
use crate::base::limits;
use crate::base::math::from_degrees;
use crate::social::{self, GazeTarget};
use crate::space::Level;
use crate::steering::Walker;
use crate::world::state::State;
use crate::world::{World, goals, population, renewal};

impl World {
    /// Adds an agent. One that starts on top of another parts from it calmly. A body that Mingle
    /// moves is put on the nearest ground within 1.5 m.
    ///
    /// # Errors
    /// A value is bad, an id in the goal is stale, or the world is full.
    pub fn add_agent(&mut self, def: &AgentDef) -> Result<AgentId> {
        def.check()?;
        check::at_most("agents", self.state.agents.len() + 1, limits::AGENTS)?;
        goals::check_subject(&self.state, def.goal, None)?;
        let id = population::insert(&mut self.state, def);
        population::set_out(&mut self.state, &mut self.workspace.pathfinder, id, def);
        self.handle_notices();
        self.note_displaced(id);
        Ok(id)
    }

    /// Removes an agent, which first leaves its group and its place.
    ///
    /// # Errors
    /// The id is stale.
    pub fn remove_agent(&mut self, agent: AgentId) -> Result<()> {
        self.state.agents.get(agent)?;
        population::remove(&mut self.state, agent);
        self.handle_notices();
        Ok(())
    }

    /// Gives an agent a goal, which takes it out of its group or place, or off its way to one, and
    /// ends its response to any stimulus.
    ///
    /// It may be called on every frame. The same goal again changes nothing, and one that has moved a
    /// little keeps the route and repairs its end.
    ///
    /// # Errors
    /// An id is stale, a value is bad, or the agent is to follow itself.
    pub fn set_goal(&mut self, agent: AgentId, goal: Goal) -> Result<()> {
        self.state.agents.get(agent)?;
        goal.check()?;
        goals::check_subject(&self.state, goal, Some(agent))?;
        if renewal::renew_goal(&mut self.state, agent, goal) {
            return Ok(());
        }
        let (directing, mut ctx) = self.state.directing();
        directing.reactions.end(agent, &mut ctx);
        ctx.agents[agent].orders.begin(goal.outcome_at(Progress::New));
        goals::take_up(&mut self.state, &mut self.workspace.pathfinder, agent, goal);
        self.handle_notices();
        Ok(())
    }

    /// An agent's goal. [`World::join_group`] and [`World::add_member`] set it to [`Goal::Stay`]. After the last
    /// step of a routine, it is what that step left.
    ///
    /// # Errors
    /// The id is stale.
    pub fn goal(&self, agent: AgentId) -> Result<Goal> {
        let goal = self.state.agents.get(agent)?.goal;
        let position = self.state.directing.routines.position_of(agent);
        Ok(position.map_or(goal, |(routine, _)| Goal::Routine { routine }))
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

    /// Hands an agent's body to the host or back to Mingle, as for a cut-scene. The agent keeps its
    /// goal, its group and its velocity.
    ///
    /// # Errors
    /// The id is stale.
    pub fn set_control(&mut self, agent: AgentId, control: Control) -> Result<()> {
        let (state, mover) = (&mut self.state, Mover::from(control));
        if state.agents.get(agent)?.body.mover != mover {
            let (changed, walker) = state.walkers.edit(&mut state.agents, agent);
            let Body { position, facing, velocity, .. } = changed.body;
            let position = snapped(&state.level, mover, position);
            changed.body = Body { velocity, ..Body::at_rest(mover, position, facing) };
            walker.note_new_mover(changed, state.fixed_step.host_time());
            self.note_displaced(agent);
        }
        Ok(())
    }

    /// Changes who finds an agent's routes. An agent that is under way gets a new one.
    ///
    /// # Errors
    /// The id is stale.
    pub fn set_routing(&mut self, agent: AgentId, routing: Routing) -> Result<()> {
        let state = &mut self.state;
        if state.agents.get(agent)?.routing != routing {
            let (changed, walker) = state.walkers.edit(&mut state.agents, agent);
            changed.routing = routing;
            walker.note_new_routing(changed);
        }
        Ok(())
    }

    /// Gives an agent the waypoints to its present target, in place of Mingle's own route. The last
    /// one replaces the target, so a host can move a goal or a slot onto its navigation mesh. Without
    /// ground, the agent's height follows the waypoints', which is how it takes stairs.
    ///
    /// An agent whose goal is [`Goal::Stay`] walks the route, and its goal becomes [`Goal::GoTo`] the
    /// end. The route is ignored if it answers a request that such an agent has since dropped, or if the
    /// agent walks with a group, waits in a routine or pauses by itself, so that a late answer does no harm.
    ///
    /// # Errors
    /// The id is stale, the list is empty or too long, or a position is bad.
    pub fn set_route(&mut self, agent: AgentId, waypoints: &[DVec3]) -> Result<()> {
        self.state.agents.get(agent)?;
        check::path("waypoints", waypoints, 1, limits::WAYPOINTS)?;
        let State { agents, walkers, society, clock, .. } = &self.state;
        let (stander, person) = (&agents[agent], &society.people[agent]);
        if self.goal(agent)? == Goal::Stay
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

    /// Puts an agent somewhere else, at rest. It keeps its goal, its group and its slot.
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
        moved.progress = Progress::New;
        *walker = Walker::new(moved, state.fixed_step.host_time());
        // A pinned body would slide back through whatever lies between, and an idle one walk to its post.
        if moved.intent.aim == Aim::Pin {
            moved.posture = Posture::Standing;
            moved.halt(moved.owner());
        }
        if moved.owner() > Owner::Group || moved.owner() == Owner::Goal && moved.goal == Goal::Stay
        {
            state.notices.push_back((agent, Notice::HandedOver(None)));
        }
        state.directing.reactions.forget_post(agent);
        self.handle_notices();
        self.note_displaced(agent);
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
