//! Changes that are made both to the running world and to the scene's text, so that they take
//! effect at once and are there when the scene is saved.

use anyhow::{Context, Result, bail};
use mingle::glam::DVec3;
use mingle::{AgentDef, Area, Goal, GroupDef, GroupSettings, SpawnDef, WallKind};
use mingle_scene::{Named, Scene, edit};
use serde::Deserialize;

use crate::session::Session;

const GROUP_SIZE: usize = 3;
/// How far an agent that is dropped in goes for company, in metres.
const MINGLING_RANGE: f32 = 5.0;
const UNEDITABLE: &str = "the scene's text cannot be changed here";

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

impl Session {
    /// Returns the new text. The text is checked first, so a refused edit changes nothing.
    pub(crate) fn edit(&mut self, edit: Edit) -> Result<&str> {
        self.text = match edit {
            Edit::AddGroup(at) => self.add_group(at),
            Edit::AddAgent(at) => self.add_agent(at),
            Edit::AddWall(from, to) => self.add_wall(from, to),
            Edit::SetGroup { name, setting, value } => {
                self.set_group(name.as_deref(), &setting, value)
            }
            Edit::SetExtraversion { name, value } => self.set_extraversion(name.as_deref(), value),
        }?;
        Ok(&self.text)
    }

    fn add_group(&mut self, at: DVec3) -> Result<String> {
        let name = self.fresh_name("chat");
        let place = point(at);
        let block = format!(
            "(name: \"{name}\", at: {place}, small_talk: true, spawn: (size: {GROUP_SIZE}))"
        );
        let text = checked(edit::push(&self.text, "groups", &block))?;
        let mut def = GroupDef::at(at);
        def.settings.small_talk = true;
        let (group, members) =
            self.player.world_mut().spawn_group(&def, &SpawnDef::of(GROUP_SIZE))?;
        self.player.set_name(group, &name);
        for (member, number) in members.iter().zip(1..) {
            self.player.set_name(member.agent, &format!("{name}-{number}"));
        }
        Ok(text)
    }

    fn add_agent(&mut self, at: DVec3) -> Result<String> {
        let (name, place) = (self.fresh_name("newcomer"), point(at));
        let goal = format!("MingleRing(centre: {place}, inner: 0, outer: {MINGLING_RANGE})");
        let block = format!("(name: \"{name}\", at: {place}, goal: {goal})");
        let text = checked(edit::push(&self.text, "agents", &block))?;
        let area = Area::Ring { centre: at.truncate(), inner: 0.0, outer: MINGLING_RANGE };
        let def = AgentDef::at(at).with_goal(Goal::Mingle { area });
        let agent = self.player.world_mut().add_agent(&def)?;
        self.player.set_name(agent, &name);
        Ok(text)
    }

    fn add_wall(&mut self, from: DVec3, to: DVec3) -> Result<String> {
        let text =
            checked(edit::push(&self.text, "walls", &format!("[{}, {}]", point(from), point(to))))?;
        self.player.world_mut().add_wall(WallKind::Solid, &[from, to])?;
        Ok(text)
    }

    fn set_group(&mut self, name: Option<&str>, setting: &str, value: f32) -> Result<String> {
        let text =
            checked(edit::set_in_list(&self.text, "groups", name, setting, &value.to_string()))?;
        let mut changes = Vec::new();
        for (group, state) in self.player.world().groups() {
            if name.is_none() || name == self.player.name(group) {
                let mut settings = state.settings;
                *slider(&mut settings, setting)? = value;
                settings.check()?;
                changes.push((group, state.settings, settings));
            }
        }
        let world = self.player.world_mut();
        let changed =
            changes.iter().try_for_each(|(group, _, new)| world.set_group_settings(*group, new));
        if changed.is_err() {
            changes.iter().try_for_each(|(group, old, _)| world.set_group_settings(*group, old))?;
        }
        changed?;
        Ok(text)
    }

    fn set_extraversion(&mut self, name: Option<&str>, value: f32) -> Result<String> {
        let mut text = Some(self.text.clone());
        for list in
            ["agents", "crowds", "types"].into_iter().take(if name.is_some() { 1 } else { 3 })
        {
            text = text.and_then(|text| {
                edit::set_in_list(&text, list, name, "extraversion", &value.to_string())
            });
        }
        let text = checked(text)?;
        let agents: Vec<_> = match name.map(|name| self.player.find(name)) {
            None => self.player.world().agents().map(|agent| agent.id).collect(),
            Some(Some(Named::Agent(agent))) => vec![agent],
            Some(_) => bail!("there is no such agent"),
        };
        let world = self.player.world_mut();
        agents.into_iter().try_for_each(|agent| world.set_extraversion(agent, value))?;
        Ok(text)
    }

    fn fresh_name(&self, stem: &str) -> String {
        let is_free = |name: &String| !self.player.names().iter().any(|it| it.starts_with(name));
        (1..).map(|number| format!("{stem}{number}")).find(is_free).unwrap_or_default()
    }
}

fn checked(text: Option<String>) -> Result<String> {
    let text = text.context(UNEDITABLE)?;
    // The place of a fault would be in a text that nobody has seen.
    Scene::parse(&text).map_err(|error| anyhow::anyhow!(error.cause))?;
    Ok(text)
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

fn point(at: DVec3) -> String {
    let height = if at.z == 0.0 { String::new() } else { format!(", {:.2}", at.z) };
    format!("({:.2}, {:.2}{height})", at.x, at.y)
}
