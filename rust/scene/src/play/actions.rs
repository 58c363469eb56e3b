//! Carries out the script's actions. Each is one call of the world's.

use mingle::glam::DVec3;
use mingle::{AgentId, GazeTarget};

use super::cast::Skip;
use super::{Player, Record};
use crate::error::Fault;
use crate::file::{Action, Look, levelled};
use crate::plan::Cue;

impl From<Fault> for Skip {
    fn from(fault: Fault) -> Self {
        Self::Because(fault.cause)
    }
}

impl Player {
    /// An action that the world refuses by now changes nothing, and leaves a record that says why.
    pub(super) fn carry_out(&mut self, cue: &Cue) {
        let Err(skip) = self.act(&cue.action) else { return };
        let subjects = cue.action.subjects();
        let record = Record {
            agent: subjects.agent.map(Into::into),
            group: subjects.group.map(Into::into),
            user: subjects.user.map(Into::into),
            action: Some(cue.index),
            reason: Some(self.cast.explain(skip)),
            ..Record::new(self.world.time(), "action_skipped")
        };
        self.note(record);
    }

    fn act(&mut self, action: &Action) -> Result<(), Skip> {
        let subjects = action.subjects();
        match (subjects.agent, subjects.group) {
            (Some(agent), _) => self.direct_agent(self.cast.agent(agent)?, action),
            (None, Some(group)) => self.direct_group(group, action),
            (None, None) => self.change_setting(action),
        }
    }

    fn direct_agent(&mut self, agent: AgentId, action: &Action) -> Result<(), Skip> {
        let Self { world, cast, .. } = self;
        let state = world.agent(agent)?;
        let height = state.position.z;
        match action {
            Action::Join { group, .. } => world.join_group(agent, cast.group(group)?),
            Action::AddMember { group, .. } => world.add_member(agent, cast.group(group)?),
            Action::Leave { .. } => world.leave_group(agent),
            Action::SetGoal { goal, .. } => world.set_goal(agent, goal.at_height(height)),
            Action::SetRoute { waypoints, .. } => {
                world.set_route(agent, &levelled(waypoints.iter().copied(), height))
            }
            Action::RefuseRoute { .. } => world.refuse_route(agent),
            Action::Teleport { to, facing, .. } => {
                world.teleport_agent(agent, to.or_at(height), facing.unwrap_or(state.facing))
            }
            Action::SetExtraversion { extraversion, .. } => {
                world.set_extraversion(agent, *extraversion)
            }
            Action::SetTraits { traits, .. } => {
                world.set_traits(agent, &traits.traits(world.traits(agent)?, |value| value))
            }
            Action::GazeAt { target, .. } => {
                let head = state.position + DVec3::Z * f64::from(state.height);
                let target = match target {
                    Look::Agent { name } => GazeTarget::Agent(cast.agent(name)?),
                    Look::User { name } => GazeTarget::User(cast.user(name)?),
                    Look::Point { at } => GazeTarget::Point(at.or_at(head.z)),
                    Look::Nothing => GazeTarget::Nothing,
                };
                world.gaze_at(agent, target)
            }
            Action::StopGazing { .. } => world.stop_gazing(agent),
            Action::Remove { .. } => world.remove_agent(agent),
            _ => unreachable!("{action:?} names no agent"),
        }
        .map_err(Skip::from)
    }

    fn direct_group(&mut self, name: &str, action: &Action) -> Result<(), Skip> {
        let (world, group) = (&mut self.world, self.cast.group(name)?);
        let state = world.group(group)?;
        let (height, present) = (state.position.z, state.settings);
        match action {
            Action::MoveGroup { to, via, .. } => world
                .move_group(group, &levelled(via.iter().flatten().chain([to]).copied(), height)),
            Action::PlaceGroup { at, .. } => world.place_group(group, at.or_at(height)),
            Action::SetGroup { settings, .. } => {
                world.set_group_settings(group, &settings.settings(present))
            }
            Action::SetDialogue { dialogue, .. } => world.set_dialogue(group, &dialogue.checked()?),
            Action::StartDialogue { .. } => world.start_dialogue(group),
            Action::StopDialogue { .. } => world.stop_dialogue(group),
            Action::FinishLine { line, .. } => world.finish_line(group, *line),
            Action::RemoveGroup { .. } => world.remove_group(group),
            _ => unreachable!("{action:?} is not about a group alone"),
        }
        .map_err(Skip::from)
    }

    /// The actions on users, walls and the world itself.
    fn change_setting(&mut self, action: &Action) -> Result<(), Skip> {
        let Self { world, cast, plan, walls, .. } = self;
        match action {
            Action::SetSpeaking { user, speaking } => {
                world.set_user_speaking(cast.user(user)?, *speaking)?;
            }
            Action::SetPresence { user, presence } => {
                world.set_user_presence(cast.user(user)?, *presence)?;
            }
            Action::SetEyeHeight { user, eye_height } => {
                world.set_user_eye_height(cast.user(user)?, *eye_height)?;
            }
            Action::RemoveUser { user } => world.remove_user(cast.user(user)?)?,
            Action::AddWall { wall } => {
                let name = cast.roster.number(wall).filter(|name| !walls.contains_key(name));
                if let Some(name) = name
                    && let Some(wall) = plan.walls.iter().find(|wall| wall.name == Some(name))
                {
                    walls.insert(name, world.add_wall(wall.kind, &wall.points)?);
                }
            }
            Action::RemoveWall { wall } => {
                if let Some(id) = cast.roster.number(wall).and_then(|name| walls.remove(&name)) {
                    world.remove_wall(id)?;
                }
            }
            Action::SetDetail { detail_distance } => world.set_detail_distance(*detail_distance)?,
            Action::Scroll { degrees, seconds } => {
                self.scroll.begin(world.ticks(), *degrees, plan.tick_at("seconds", *seconds)?);
                world.set_scrolling(true);
            }
            _ => unreachable!("{action:?} names an agent or a group"),
        }
        Ok(())
    }
}
