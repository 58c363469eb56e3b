//! Builds the world of time 0.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use mingle::{AgentId, Control, GroupId, Result, World};

use super::{Cast, Entrances, Idler, Player, Record, Scroll};
use crate::footing::{has_ground, level_with_ground, on_ground};
use crate::plan::{AgentPlan, GroupPlan, Plan, SpawnPlan};
use crate::roster::Named;

impl Player {
    pub(crate) fn open(plan: Arc<Plan>) -> Result<Self> {
        let mut player = Self {
            plan: plan.clone(),
            world: World::new(&plan.world)?,
            cast: Cast::new(plan.roster.clone()),
            entrances: Entrances::new(&plan),
            users: Vec::new(),
            hosted: Vec::new(),
            without_dialogue: Vec::new(),
            crossings: BTreeMap::new(),
            awaited: Vec::new(),
            idlers: Vec::new(),
            last_routine: None,
            scroll: Scroll::default(),
            next_cue: 0,
            all_have_exited: false,
            records: VecDeque::new(),
        };
        player.world.set_expression_enabled(plan.has_expression);
        for part in plan.parts.iter().filter(|part| part.is_present) {
            let id = part.def.add_to(&mut player.world)?;
            part.name.into_iter().for_each(|name| player.cast.bind(name, id));
        }
        for place in &plan.places {
            let id = player.world.add_place(&place.def)?;
            player.cast.bind(place.name, id);
            let talk = place.group.zip(player.world.place(id)?.group);
            talk.into_iter().for_each(|(name, group)| player.cast.bind(name, group));
        }
        for (index, user) in plan.users.iter().enumerate() {
            let mut def = user.def.clone();
            def.position = level_with_ground(&player.world, def.position);
            let id = player.world.add_user(&def)?;
            player.cast.bind(user.name, id);
            player.users.push((id, index));
        }
        for agent in plan.agents.iter().filter(|agent| agent.enter.is_none()) {
            player.add_agent(agent)?;
        }
        player.idlers.extend((0..plan.sources.len()).map(Idler::Source));
        for (index, group) in plan.groups.iter().enumerate() {
            let id = player.add_group(group)?;
            player.without_dialogue.push((index, id));
            player.hand_out_dialogues()?;
        }
        player.catch_up()?;
        Ok(player)
    }

    pub(super) fn add_agent(&mut self, agent: &AgentPlan) -> Result<AgentId> {
        let mut def = agent.def.clone();
        // The world snaps only the bodies that it moves.
        if def.control == Control::Host {
            def.position = on_ground(&self.world, def.position).unwrap_or(def.position);
        }
        // An agent that can start its task at once is added with it, and so faces the right way.
        let goal = agent.task.as_ref().and_then(|task| self.goal_for(task, def.position.z).ok());
        let started = goal.and_then(|goal| self.world.add_agent(&def.clone().with_goal(goal)).ok());
        let id = started.map_or_else(|| self.world.add_agent(&def), Ok)?;
        let task = agent.task.clone().filter(|_| started.is_none());
        self.idlers.extend(task.map(|task| Idler::Agent(id, task)));
        self.cast.bind(agent.name, id);
        self.hosted.extend((agent.def.control == Control::Host).then_some(id));
        self.warn_if_off_ground(id)?;
        Ok(id)
    }

    fn warn_if_off_ground(&mut self, agent: AgentId) -> Result<()> {
        let world = &self.world;
        if has_ground(world) && on_ground(world, world.agent(agent)?.position).is_none() {
            let agent = Some(self.cast.name(agent));
            self.note(Record { agent, ..Record::new(self.world.time(), "off_ground") });
        }
        Ok(())
    }

    fn add_group(&mut self, group: &GroupPlan) -> Result<GroupId> {
        if let Some(spawn) = &group.spawn {
            return self.spawn_group(group, spawn);
        }
        let present = group.members.iter().filter_map(|&name| match self.cast.id(name) {
            Some(Named::Agent(agent)) => Some(agent),
            _ => None,
        });
        let id = self.world.add_group(&group.def.clone().with_members(present))?;
        self.cast.bind(group.name, id);
        group.members.iter().for_each(|&name| self.entrances.promise(name, id));
        Ok(id)
    }

    fn spawn_group(&mut self, group: &GroupPlan, spawn: &SpawnPlan) -> Result<GroupId> {
        self.take_events();
        let (id, members) = self.world.spawn_group(&group.def, &spawn.def)?;
        self.cast.bind(group.name, id);
        for (member, &name) in members.iter().zip(&spawn.names) {
            self.cast.bind(name, member.agent);
            self.records.push_back(Record {
                group: Some(self.cast.name(id)),
                agent: Some(self.cast.name(member.agent)),
                agent_type: spawn.types.get(member.type_index).cloned(),
                ..Record::new(0.0, "spawned")
            });
        }
        members.iter().try_for_each(|member| self.warn_if_off_ground(member.agent))?;
        Ok(id)
    }
}
