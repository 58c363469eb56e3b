//! Changes that are made both to the running world and to the scene's text, so that they take
//! effect at once and are there when the scene is saved.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail};
use mingle::glam::DVec3;
use mingle::{AgentDef, AgentId, Area, Goal, GroupDef, GroupId, GroupSettings, SpawnDef, WallKind};
use mingle_scene::Named;
use mingle_scene::edit::{self, Step};
use serde::{Deserialize, Serialize};

use crate::files::Files;
use crate::session::Session;
use crate::text::point;

const GROUP_SIZE: usize = 3;
/// How far an agent that is dropped in goes for company, in metres.
const MINGLING_RANGE: f32 = 5.0;
const UNEDITABLE: &str = "the scene's text cannot be changed here";
const GROUPS_OF_NO_BLOCK: &str = "for the groups of places and of mingling agents";
const AGENTS_OF_NO_TYPE: &str = "for spawned groups that have no types";
const AGENT_OF_NO_BLOCK: &str = "for one agent of a crowd, a source or a spawned group";

/// Without a name, a setting is for every group or agent.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Edit {
    AddGroup(DVec3),
    AddAgent(DVec3),
    AddWall(DVec3, DVec3),
    SetGroup { name: Option<String>, setting: String, value: f32 },
    SetExtraversion { name: Option<String>, value: f32 },
}

#[derive(Serialize)]
pub(crate) struct Edited {
    text: String,
    /// For whom the text cannot hold the change, if there is anybody.
    unsaved: Option<&'static str>,
}

/// What has been set for everybody, and so is given to those who come later too.
#[derive(Default)]
pub(crate) struct ForAll {
    settings: BTreeMap<String, f32>,
    extraversion: Option<f32>,
    /// Those that were in the world after the last tick.
    groups: BTreeSet<GroupId>,
    agents: BTreeSet<AgentId>,
}

impl ForAll {
    fn apply(&self, mut settings: GroupSettings) -> Result<GroupSettings> {
        for (setting, &value) in &self.settings {
            *slider(&mut settings, setting)? = value;
        }
        Ok(settings)
    }

    fn agent(&self, mut def: AgentDef) -> AgentDef {
        def.traits.extraversion = self.extraversion.unwrap_or(def.traits.extraversion);
        def
    }
}

impl Session {
    /// The text is checked first, so a refused edit changes nothing.
    pub(crate) fn edit(&mut self, edit: Edit, files: &Files) -> Result<Edited> {
        let edited = match edit {
            Edit::AddGroup(at) => self.add_group(at, files),
            Edit::AddAgent(at) => self.add_agent(at, files),
            Edit::AddWall(from, to) => self.add_wall(from, to, files),
            Edit::SetGroup { name, setting, value } => {
                self.set_group(name.as_deref(), &setting, value, files)
            }
            Edit::SetExtraversion { name, value } => {
                self.set_extraversion(name.as_deref(), value, files)
            }
        }?;
        self.text.clone_from(&edited.text);
        Ok(edited)
    }

    /// Gives what was set for all to the agents that have just entered, and to the groups that mingling
    /// agents have just made. A group whose members are too wide for the settings keeps its own.
    pub(crate) fn tune_newcomers(&mut self) -> mingle::Result<()> {
        let (world, all) = (self.player.world_mut(), &mut self.for_all);
        let made = world.groups().filter(|(_, group)| group.is_spontaneous);
        let made: BTreeMap<_, _> = made.map(|(id, group)| (id, group.settings)).collect();
        for (&group, &own) in made.iter().filter(|(group, _)| !all.groups.contains(group)) {
            if let Some(settings) = all.apply(own).ok().filter(|settings| *settings != own) {
                world.set_group_settings(group, &settings).ok();
            }
        }
        all.groups = made.into_keys().collect();
        if let Some(value) = all.extraversion {
            let agents: BTreeSet<_> = world.agents().map(|agent| agent.id).collect();
            agents.difference(&all.agents).try_for_each(|&it| world.set_extraversion(it, value))?;
            all.agents = agents;
        }
        Ok(())
    }

    fn add_group(&mut self, at: DVec3, files: &Files) -> Result<Edited> {
        let (name, place) = (self.fresh_name("chat"), point(at));
        let settings = self.for_all.settings.iter().map(|(key, value)| format!(", {key}: {value}"));
        let settings: String = settings.collect();
        let block = format!(
            "(name: \"{name}\", at: {place}, small_talk: true{settings}, spawn: (size: {GROUP_SIZE}))"
        );
        let text = checked(edit::push(&self.text, "groups", &block), files)?;
        let (mut def, mut spawn) = (GroupDef::at(at), SpawnDef::of(GROUP_SIZE));
        def.settings = self.for_all.apply(def.settings)?;
        def.settings.small_talk = true;
        spawn.types = vec![self.for_all.agent(AgentDef::default())];
        let (group, members) = self.player.world_mut().spawn_group(&def, &spawn)?;
        self.player.set_name(group, &name);
        for (member, number) in members.iter().zip(1..) {
            self.player.set_name(member.agent, &format!("{name}-{number}"));
        }
        let unsaved = "of extraversion for a spawned group that has no types";
        Ok(Edited { text, unsaved: self.for_all.extraversion.map(|_| unsaved) })
    }

    fn add_agent(&mut self, at: DVec3, files: &Files) -> Result<Edited> {
        let (name, place) = (self.fresh_name("newcomer"), point(at));
        let goal = format!("MingleRing(centre: {place}, inner: 0, outer: {MINGLING_RANGE})");
        let traits = self.for_all.extraversion.map(|it| format!(", extraversion: {it}"));
        let traits = traits.unwrap_or_default();
        let block = format!("(name: \"{name}\", at: {place}, goal: {goal}{traits})");
        let text = checked(edit::push(&self.text, "agents", &block), files)?;
        let area = Area::Ring { centre: at.truncate(), inner: 0.0, outer: MINGLING_RANGE };
        let def = self.for_all.agent(AgentDef::at(at).with_goal(Goal::Mingle { area }));
        let agent = self.player.world_mut().add_agent(&def)?;
        self.player.set_name(agent, &name);
        Ok(Edited { text, unsaved: None })
    }

    fn add_wall(&mut self, from: DVec3, to: DVec3, files: &Files) -> Result<Edited> {
        let wall = format!("[{}, {}]", point(from), point(to));
        let text = checked(edit::push(&self.text, "walls", &wall), files)?;
        self.player.world_mut().add_wall(WallKind::Solid, &[from, to])?;
        Ok(Edited { text, unsaved: None })
    }

    fn set_group(
        &mut self,
        name: Option<&str>,
        setting: &str,
        value: f32,
        files: &Files,
    ) -> Result<Edited> {
        let text = edit::set_in_list(&self.text, "groups", name, setting, &value.to_string());
        let text = checked(text, files)?;
        let (mut changes, written) = (Vec::new(), names_in(&text, "groups"));
        let mut unsaved = None;
        for (group, state) in self.player.world().groups() {
            let own_name = self.player.name(group).unwrap_or_default();
            if name.is_none_or(|name| name == own_name) {
                let mut settings = state.settings;
                *slider(&mut settings, setting)? = value;
                settings.check()?;
                changes.push((group, state.settings, settings));
                unsaved = unsaved.or((!written.contains(own_name)).then_some(GROUPS_OF_NO_BLOCK));
            }
        }
        let world = self.player.world_mut();
        let changed =
            changes.iter().try_for_each(|(group, _, new)| world.set_group_settings(*group, new));
        if changed.is_err() {
            changes.iter().try_for_each(|(group, old, _)| world.set_group_settings(*group, old))?;
        }
        changed?;
        if name.is_none() {
            self.for_all.settings.insert(setting.into(), value);
        }
        Ok(Edited { text, unsaved })
    }

    fn set_extraversion(
        &mut self,
        name: Option<&str>,
        value: f32,
        files: &Files,
    ) -> Result<Edited> {
        let lists: &[&str] =
            if name.is_some() { &["agents"] } else { &["agents", "crowds", "types", "sources"] };
        let text = lists.iter().try_fold(self.text.clone(), |text, list| {
            edit::set_in_list(&text, list, name, "extraversion", &value.to_string())
        });
        let text = checked(text, files)?;
        let agents: BTreeSet<_> = match name.map(|name| self.player.find(name)) {
            None => self.player.world().agents().map(|agent| agent.id).collect(),
            Some(Some(Named::Agent(agent))) => [agent].into(),
            Some(_) => bail!("there is no such agent"),
        };
        let world = self.player.world_mut();
        agents.iter().try_for_each(|&agent| world.set_extraversion(agent, value))?;
        let unsaved = match name {
            Some(name) => (!names_in(&text, "agents").contains(name)).then_some(AGENT_OF_NO_BLOCK),
            None => {
                (self.for_all.extraversion, self.for_all.agents) = (Some(value), agents);
                spawns_without_types(&text).then_some(AGENTS_OF_NO_TYPE)
            }
        };
        Ok(Edited { text, unsaved })
    }

    fn fresh_name(&self, stem: &str) -> String {
        let is_free = |name: &String| !self.player.names().iter().any(|it| it.starts_with(name));
        (1..).map(|number| format!("{stem}{number}")).find(is_free).unwrap_or_default()
    }
}

fn checked(text: Option<String>, files: &Files) -> Result<String> {
    let text = text.context(UNEDITABLE)?;
    // The place of a fault would be in a text that nobody has seen.
    files.parse(&text).map_err(|error| anyhow::anyhow!(error.cause))?;
    Ok(text)
}

fn names_in(text: &str, list: &str) -> BTreeSet<String> {
    edit::blocks(text, list).into_iter().filter_map(edit::name_of).collect()
}

fn spawns_without_types(text: &str) -> bool {
    let has_types = !edit::blocks(text, "types").is_empty();
    let groups = edit::blocks(text, "groups").into_iter();
    let mut spawns = groups.filter_map(|group| edit::get(group, &[Step::Field("spawn")]));
    spawns.any(|spawn| !has_types || edit::get(spawn, &[Step::Field("types")]).is_none())
}

fn slider<'a>(settings: &'a mut GroupSettings, name: &str) -> Result<&'a mut f32> {
    Ok(match name {
        "conversation_distance" => &mut settings.conversation_distance,
        "gaze_distance" => &mut settings.gaze_distance,
        "join_distance" => &mut settings.join_distance,
        "still_standing_variance" => &mut settings.still_standing_variance,
        "to_group_threshold" => &mut settings.to_group_threshold,
        other => bail!("{other} has no slider"),
    })
}
