//! Groups, their members and the types that they spawn.

use std::collections::BTreeMap;
use std::sync::Arc;

use mingle::{AgentDef, GroupDef, GroupSettings, SpawnDef, Traits, World, limits};

use super::{DialoguePlan, Plan, agent_with};
use crate::error::{Checked, Fault, Inside, each, within};
use crate::file::{self, File};
use crate::roster::{Kind, unknown};
use crate::spelling::quoted;

#[derive(Debug)]
pub(crate) struct GroupPlan {
    pub name: usize,
    /// Without its members, who have no ids yet.
    pub def: GroupDef,
    pub members: Vec<usize>,
    pub spawn: Option<SpawnPlan>,
    pub dialogue: Option<DialoguePlan>,
}

#[derive(Debug)]
pub(crate) struct SpawnPlan {
    pub def: SpawnDef,
    /// The name of each of the definition's types; none if the file lists none.
    pub types: Vec<Arc<str>>,
    /// The name of each agent to be spawned.
    pub names: Vec<usize>,
}

type Types<'a> = BTreeMap<&'a str, AgentDef>;

impl Plan {
    pub(super) fn add_groups(&mut self, file: &File) -> Checked {
        let mut types = Types::new();
        each("types", &file.types, |block| {
            let def = agent_with(block.traits(Traits::default(), |value| value))?;
            match types.insert(&block.name, def) {
                None => Ok(()),
                Some(_) => {
                    Err(Fault::of("name", format!("{} is given to two types", quoted(&block.name))))
                }
            }
        })?;

        let mut room = limits::AGENTS - self.agents.len();
        let mut homes = BTreeMap::new();
        self.groups = each("groups", &file.groups, |block| {
            let mut def = GroupDef::at(block.at.on_ground());
            def.settings = block.settings(GroupSettings::default());
            def.settings.check()?;
            let spawn = match &block.spawn {
                Some(_) if !block.members.is_empty() => {
                    return Err(Fault::of("spawn", "cannot be given together with members"));
                }
                Some(spawn) => Some(self.spawn(block, spawn, &types, &mut room).inside("spawn")?),
                None => None,
            };
            let dialogue = block.dialogue.as_ref().map(|it| DialoguePlan::new(it, &self.roster));
            let group = GroupPlan {
                name: self.roster.find(&block.name, Kind::Group)?,
                def,
                members: self.members(block, &mut homes)?,
                spawn,
                dialogue: dialogue.transpose().inside("dialogue")?,
            };
            self.check_room(&group)?;
            Ok(group)
        })?;
        Ok(())
    }

    /// `homes` holds the group that each agent is already listed in.
    fn members<'a>(
        &self,
        group: &'a file::Group,
        homes: &mut BTreeMap<usize, &'a str>,
    ) -> Checked<Vec<usize>> {
        if group.members.len() > limits::MEMBERS {
            let (limit, count) = (limits::MEMBERS, group.members.len());
            return Err(Fault::of(
                "members",
                format!("must hold at most {limit}, but holds {count}"),
            ));
        }
        each("members", &group.members, |name| {
            let member = self.roster.find(name, Kind::Agent)?;
            let refuse = |problem: &str| Err(Fault::new(format!("{} {problem}", quoted(name))));
            match homes.insert(member, &group.name) {
                Some(home) => refuse(&format!("is already a member of {}", quoted(home))),
                None if self.agent(member).is_none() => refuse("is spawned in another group"),
                None => Ok(member),
            }
        })
    }

    fn spawn(
        &mut self,
        group: &file::Group,
        block: &file::Spawn,
        declared: &Types<'_>,
        room: &mut usize,
    ) -> Checked<SpawnPlan> {
        let size = block.size();
        *room -= within("size", size, 0..=limits::MEMBERS.min(*room))?;
        let mut def = SpawnDef::of(size);
        if let Some(types) = &block.types {
            def.types = each("types", types, |name| match declared.get(name.as_str()) {
                Some(def) => Ok(def.clone()),
                None if declared.is_empty() => Ok(AgentDef::default()),
                None => Err(Fault::new(unknown("type", name, declared.keys().copied()))),
            })?;
        }
        let count = if def.types.is_empty() { 0 } else { size };
        let coin = |number| self.roster.coin(&format!("{}-{number}", group.name), Kind::Agent);
        let names = (1..=count).map(coin).collect();
        let types = block.types.iter().flatten().map(|name| name.as_str().into()).collect();
        Ok(SpawnPlan { def, types, names })
    }

    /// Asks the core whether the widest body fits the ring.
    fn check_room(&self, group: &GroupPlan) -> Checked {
        let listed = group.members.iter().filter_map(|&name| self.agent(name)).map(|it| &it.def);
        let bodies = listed.chain(group.spawn.iter().flat_map(|spawn| &spawn.def.types));
        if let Some(widest) = bodies.max_by(|a, b| a.traits.radius.total_cmp(&b.traits.radius)) {
            let mut trial = World::new(&self.world)?;
            let member = trial.add_agent(widest)?;
            trial.add_group(&group.def.clone().with_members([member]))?;
        }
        Ok(())
    }
}
