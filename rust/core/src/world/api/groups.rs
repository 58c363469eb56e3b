//! Making groups, and changing who is in them and where they are.

use glam::DVec3;

use crate::agent::UserState;
use crate::agent::{AgentDef, Goal, Notice, OrderOutcome, Owner};
use crate::base::check;
use crate::base::error::{Error, Result};
use crate::base::ids::{AgentId, GroupId, UserId};
use crate::base::limits;
use crate::event::EventKind;
use crate::social::{self, GroupDef, GroupSettings, GroupState, SpawnDef, Spawned, spawn_order};
use crate::world::{World, goals};

impl World {
    /// Adds a group. It outlives its members. Its centre is put on the nearest ground within 1.5 m,
    /// unless it is in a hole in the ground that the members can stand round.
    ///
    /// # Errors
    /// A value is bad, or a member is stale, listed twice, in another group, or one too many.
    pub fn add_group(&mut self, def: &GroupDef) -> Result<GroupId> {
        self.check_group(def)?;
        let group = social::add_group(&mut self.state.society, def, &self.state.level);
        self.state.events.note_tag(group, def.tag);
        for &member in &def.members {
            self.enrol(member, group);
        }
        Ok(group)
    }

    /// Adds a group and new agents who stand on its slots. With no types it spawns nobody, and
    /// warns by [`EventKind::NobodySpawned`].
    ///
    /// # Errors
    /// A value is bad, the size is over the limit, or `def` lists members too.
    pub fn spawn_group(
        &mut self,
        def: &GroupDef,
        spawn: &SpawnDef,
    ) -> Result<(GroupId, Vec<Spawned>)> {
        if !def.members.is_empty() {
            return Err(Error::invalid("members", "must be empty in a group that is spawned"));
        }
        check::within("size", spawn.size, 0..=limits::MEMBERS)?;
        check::at_most("agents", self.state.agents.len() + spawn.size, limits::AGENTS)?;
        self.check_group(def)?;
        for kind in &spawn.types {
            kind.traits.check()?;
            def.settings.check_room_for(kind.traits.radius)?;
        }

        // A ring may reach over the edge of the world, and the call must not fail halfway.
        let edge = DVec3::splat(*limits::COORDINATE.end());
        let group = self.add_group(def)?;
        if spawn.types.is_empty() {
            self.state.events.push(self.state.clock, EventKind::NobodySpawned { group });
        }
        let (centre, mut spawned) = (self.group(group)?.position, Vec::new());
        for type_index in spawn_order(spawn, group, self.state.clock) {
            let (position, facing, goal) = (centre.clamp(-edge, edge), None, Goal::Stay);
            let agent =
                self.add_agent(&AgentDef { position, facing, goal, ..spawn.types[type_index] })?;
            self.enrol(agent, group);
            spawned.push(Spawned { agent, type_index });
        }
        let (society, mut ctx) = self.state.social();
        social::assign_slots_now(society, group, &mut ctx);
        for &Spawned { agent, .. } in &spawned {
            let slot = self.state.agents[agent].intent;
            self.teleport_agent(
                agent,
                slot.target.clamp(-edge, edge),
                slot.face.unwrap_or_default().to_degrees(),
            )?;
        }
        Ok((group, spawned))
    }

    /// Removes a group. Its members leave and stay where they are, and those on their way stop.
    ///
    /// # Errors
    /// The id is stale, or the group belongs to a place.
    pub fn remove_group(&mut self, group: GroupId) -> Result<()> {
        self.check_is_free(group)?;
        let (society, mut ctx) = self.state.social();
        social::remove_group(society, group, &mut ctx);
        Ok(())
    }

    /// Sends an agent walking to a group, out of any other. It becomes a member when it is within
    /// the join distance of the ring; [`EventKind::JoinFailed`] says if it cannot. Joining its own
    /// group does nothing, and nor does repeating a failed order within a second, while its cause stands.
    ///
    /// # Errors
    /// An id is stale, or the group belongs to a place.
    pub fn join_group(&mut self, agent: AgentId, group: GroupId) -> Result<()> {
        self.state.agents.get(agent)?;
        self.check_is_free(group)?;
        self.heed_new_openings(group);
        let (society, mut ctx) = self.state.social();
        let was_sent =
            society.people[agent].joining() == Some(group) && ctx.agents[agent].goal == Goal::Stay;
        let is_on_its_way = social::order_joining(society, agent, group, &mut ctx);
        let orders = &mut ctx.agents[agent].orders;
        match is_on_its_way {
            true if was_sent => orders.repeat(OrderOutcome::Running),
            true => orders.begin(OrderOutcome::Running),
            false if society.people[agent].group() == Some(group) => {
                orders.repeat(OrderOutcome::Done);
            }
            false => orders.repeat(OrderOutcome::Failed),
        }
        if is_on_its_way {
            self.drop_goal(agent);
        }
        Ok(())
    }

    /// Makes an agent a member at once, wherever it is, as if it had been listed in
    /// [`GroupDef::members`]. Adding a member again does nothing.
    ///
    /// # Errors
    /// An id is stale, the agent is in another group or too wide for this one, or the group is full
    /// or belongs to a place.
    pub fn add_member(&mut self, agent: AgentId, group: GroupId) -> Result<()> {
        self.check_is_free(group)?;
        let GroupState { members, settings, .. } = self.group(group)?;
        if !members.contains(&agent) {
            check::at_most("members", members.len() + 1, limits::MEMBERS)?;
            self.check_member(agent, &settings)?;
            self.enrol(agent, group);
        }
        self.state.agents[agent].orders.repeat(OrderOutcome::Done);
        Ok(())
    }

    /// Takes an agent out of its group at once, or off its way to one. It stays where it is until
    /// it gets a goal. With no group, this does nothing.
    ///
    /// # Errors
    /// The id is stale.
    pub fn leave_group(&mut self, agent: AgentId) -> Result<()> {
        self.state.agents.get(agent)?;
        let (society, mut ctx) = self.state.social();
        social::leave_group(society, agent, &mut ctx);
        // This cancels an order to join. An agent with a goal of its own keeps it.
        if self.goal(agent)? == Goal::Stay {
            self.state.agents[agent].orders.end(OrderOutcome::Replaced);
        }
        Ok(())
    }

    /// Sends a group walking together through `waypoints`, often just one. It finds its own way
    /// round walls between them, and forms its ring again on the last.
    ///
    /// It may be called on every frame. The same order again changes nothing, and waypoints that have
    /// moved a little keep the walk going. After the walk, an order is new if none came for a second.
    ///
    /// # Errors
    /// The id is stale, the list is empty or too long, a position is bad, or the group belongs to a
    /// place.
    pub fn move_group(&mut self, group: GroupId, waypoints: &[DVec3]) -> Result<()> {
        self.check_is_free(group)?;
        check::path("waypoints", waypoints, 1, limits::WAYPOINTS)?;
        self.heed_new_openings(group);
        social::order_walk(&mut self.state.society.groups[group], waypoints, self.state.clock);
        Ok(())
    }

    /// Moves a group's centre at once, and ends any walk. Each member walks to its new slot alone.
    ///
    /// # Errors
    /// The id is stale, the position is bad, or the group belongs to a place.
    pub fn place_group(&mut self, group: GroupId, position: DVec3) -> Result<()> {
        self.check_is_free(group)?;
        check::position("position", position)?;
        self.state.society.groups[group].place(position, &self.state.level);
        Ok(())
    }

    /// Changes a group's settings, with effect from the next tick.
    ///
    /// # Errors
    /// The id is stale, a value is bad, or a member would be too wide.
    pub fn set_group_settings(&mut self, group: GroupId, settings: &GroupSettings) -> Result<()> {
        let members = self.group(group)?.members;
        settings.check()?;
        for &member in members {
            self.state.society.groups[group]
                .check_room_for(settings, self.state.agents[member].traits.radius)?;
        }
        self.state.society.groups[group].configure(settings);
        Ok(())
    }

    /// One group's state.
    ///
    /// # Errors
    /// The id is stale.
    pub fn group(&self, group: GroupId) -> Result<GroupState<'_>> {
        Ok(self.state.society.groups.get(group)?.describe())
    }

    /// Every group's state.
    pub fn groups(&self) -> impl Iterator<Item = (GroupId, GroupState<'_>)> {
        self.state.society.groups.iter().map(|(id, group)| (id, group.describe()))
    }

    /// Where a user stands with a group.
    ///
    /// # Errors
    /// An id is stale.
    pub fn user_state(&self, group: GroupId, user: UserId) -> Result<UserState> {
        self.state.users.get(user)?;
        Ok(self.state.society.groups.get(group)?.state_of(user))
    }

    /// Groups learn of changes to the level on the next tick, but a failed order may be repeated
    /// before that, just after a door has opened.
    fn heed_new_openings(&mut self, group: GroupId) {
        if self.state.changes.iter().any(|change| change.opens) {
            self.state.society.groups[group].forget_failures();
        }
    }

    /// Refuses a stale id, and the group of a place, whose members are the users of its slots.
    fn check_is_free(&self, group: GroupId) -> Result<()> {
        if self.state.society.groups.get(group)?.is_fixed() {
            return Err(Error::invalid(
                "group",
                "belongs to a place: use or remove the place instead",
            ));
        }
        Ok(())
    }

    fn check_group(&self, def: &GroupDef) -> Result<()> {
        check::position("position", def.position)?;
        def.settings.check()?;
        check::at_most("groups", self.state.society.groups.len() + 1, limits::GROUPS)?;
        check::at_most("members", def.members.len(), limits::MEMBERS)?;
        for (index, member) in def.members.iter().enumerate() {
            self.check_member(*member, &def.settings)?;
            if def.members[..index].contains(member) {
                return Err(Error::invalid("members", format!("must not list {member} twice")));
            }
        }
        Ok(())
    }

    fn check_member(&self, agent: AgentId, settings: &GroupSettings) -> Result<()> {
        settings.check_room_for(self.state.agents.get(agent)?.traits.radius)?;
        let group = self.state.society.people[agent].group();
        group.map_or(Ok(()), |group| Err(Error::AlreadyMember { agent, group }))
    }

    fn enrol(&mut self, agent: AgentId, group: GroupId) {
        let (society, mut ctx) = self.state.social();
        social::leave_group(society, agent, &mut ctx);
        social::add_member(society, agent, group, &mut ctx);
        ctx.agents[agent].orders.begin(OrderOutcome::Done);
        self.drop_goal(agent);
    }

    /// An agent that the host puts in a group stays there until the host says otherwise.
    fn drop_goal(&mut self, agent: AgentId) {
        if self.state.agents[agent].owner() == Owner::Place {
            self.state.notices.push_back((agent, Notice::HandedOver(None)));
        }
        self.state.directing.routines.stop(agent);
        goals::abandon(&mut self.state, agent);
        self.handle_notices();
    }
}
