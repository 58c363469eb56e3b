//! Checks the script, so that no action can fail later for what the file says.

use std::collections::BTreeMap;

use mingle::glam::DVec3;
use mingle::{AgentDef, GroupSettings, StimulusDef, Traits, UserDef, World, limits};

use super::{DialoguePlan, PartDef, Plan, agent_with};
use crate::error::{Checked, Fault, Inside, each, within};
use crate::file::{self, Action, Look};
use crate::roster::Kind;
use crate::spelling::quoted;

/// The furthest that one action scrolls, in degrees.
const MOST_SCROLL: f64 = 1e6;

#[derive(Debug)]
pub(crate) struct Cue {
    pub tick: u64,
    /// Its place in the file's script.
    pub index: usize,
    pub action: Action,
    pub report_outcome: bool,
}

/// Traits and settings as the actions so far have left them, by name.
#[derive(Default)]
struct Changed {
    /// A spawned agent has one entry for each type that it may turn out to be.
    traits: BTreeMap<usize, Vec<Traits>>,
    settings: BTreeMap<usize, GroupSettings>,
}

impl Plan {
    pub(super) fn add_script(&mut self, script: Vec<file::Cue>) -> Checked {
        let mut cues = each("script", script.into_iter().enumerate(), |(index, cue)| {
            let file::Cue { t, action, report_outcome } = cue;
            if report_outcome && !action.is_order() {
                let orders = "SetGoal, SetRoutine, Join, AddMember, MoveGroup or PlaceGroup";
                return Err(Fault::of("report_outcome", format!("needs an order: {orders}")));
            }
            Ok(Cue { tick: self.tick_at("t", t)?, index, action, report_outcome })
        })?;
        cues.sort_by_key(|cue| cue.tick);
        let mut changed = Changed::default();
        changed.settings.extend(self.groups.iter().map(|group| (group.name, group.def.settings)));
        for Cue { index, action, .. } in &cues {
            let checked = self.check_names(action).and_then(|()| self.check(action, &mut changed));
            checked.inside("action").in_item("script", *index)?;
        }
        self.script = cues;
        Ok(())
    }

    fn check_names(&self, action: &Action) -> Checked {
        let subjects = action.subjects();
        let names = [subjects.agent, subjects.group, subjects.user];
        let names = names.into_iter().zip([Kind::Agent, Kind::Group, Kind::User]);
        for (name, kind) in
            names.filter_map(|(name, kind)| Some((name?, kind))).chain(subjects.part)
        {
            self.roster.find(name, kind).inside(kind.word())?;
        }
        Ok(())
    }

    fn check(&self, action: &Action, changed: &mut Changed) -> Checked {
        match action {
            Action::SetGoal { agent, .. } | Action::SetRoutine { agent, .. } => {
                action.task().iter().try_for_each(|task| self.check_task(agent, task))?;
            }
            Action::Stimulus { .. } => action.stimulus().iter().try_for_each(StimulusDef::check)?,
            Action::SetRoute { waypoints, .. } => count("waypoints", waypoints.len(), 1, 0)?,
            Action::MoveGroup { via: Some(via), .. } => count("via", via.len(), 0, 1)?,
            Action::Teleport { facing, .. } => {
                let mut def = AgentDef::default();
                def.facing = *facing;
                def.check()?;
            }
            Action::SetExtraversion { extraversion, .. } => {
                let mut traits = Traits::default();
                traits.extraversion = *extraversion;
                agent_with(traits)?;
            }
            Action::ReportLoudness { .. } if !self.has_expression => {
                return Err(Fault::new("ReportLoudness needs `expression: true` in the scene"));
            }
            Action::ReportLoudness { loudness, .. } => {
                within("loudness", f64::from(*loudness), 0.0..=1.0)?;
            }
            Action::SetTraits { agent, traits: changes } => {
                let name = self.roster.find(agent, Kind::Agent)?;
                let possible =
                    changed.traits.entry(name).or_insert_with(|| self.first_traits(name));
                for traits in possible {
                    *traits = changes.traits(*traits, |value| value);
                    agent_with(*traits).inside("traits")?;
                }
            }
            Action::GazeAt { agent, target } => self.check_look(agent, target).inside("target")?,
            Action::SetGroup { group, settings: changes } => {
                let name = self.roster.find(group, Kind::Group)?;
                let settings = changed.settings.entry(name).or_default();
                *settings = changes.settings(*settings);
                settings.check().inside("settings")?;
            }
            Action::SetDialogue { dialogue, .. } => {
                drop(DialoguePlan::new(dialogue, &self.roster).inside("dialogue")?);
            }
            Action::SetEyeHeight { eye_height, .. } => {
                let mut def = UserDef::at(DVec3::ZERO);
                def.eye_height = *eye_height;
                World::new(&self.world)?.add_user(&def)?;
            }
            Action::SetDetail { detail_distance } => {
                World::new(&self.world)?.set_detail_distance(*detail_distance)?;
            }
            Action::SetRouteBudget { route_budget } => {
                within("route_budget", *route_budget, limits::ROUTE_BUDGET)?;
            }
            Action::MoveWall { wall, points } => {
                if let Some(PartDef::Wall { kind, .. }) =
                    self.part(self.roster.find(wall, Kind::Wall)?)
                {
                    let points: Vec<_> = points.iter().map(|point| point.on_ground()).collect();
                    World::new(&self.world)?.add_wall(*kind, &points)?;
                }
            }
            Action::Scroll { degrees, seconds } => {
                within("degrees", *degrees, -MOST_SCROLL..=MOST_SCROLL)?;
                self.tick_at("seconds", *seconds)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn first_traits(&self, name: usize) -> Vec<Traits> {
        if let Some(agent) = self.agent(name) {
            return vec![agent.def.traits];
        }
        let spawns = self.groups.iter().filter_map(|group| group.spawn.as_ref());
        let types = spawns.filter(|spawn| spawn.names.contains(&name)).flat_map(|it| &it.def.types);
        types.map(|def| def.traits).collect()
    }

    fn check_look(&self, agent: &str, target: &Look) -> Checked {
        match target {
            Look::Agent { name } if name == agent => {
                Err(Fault::new(format!("{} cannot look at itself", quoted(name))))
            }
            Look::Agent { name } => self.roster.find(name, Kind::Agent).inside("name").map(drop),
            Look::User { name } => self.roster.find(name, Kind::User).inside("name").map(drop),
            Look::Point { .. } | Look::Nothing => Ok(()),
        }
    }
}

/// Checks the length of a list of waypoints, to which the action adds `added` of its own.
fn count(field: &'static str, length: usize, least: usize, added: usize) -> Checked {
    let most = limits::WAYPOINTS - added;
    if (least..=most).contains(&length) {
        return Ok(());
    }
    Err(Fault::of(field, format!("must hold from {least} to {most}, but holds {length}")))
}
