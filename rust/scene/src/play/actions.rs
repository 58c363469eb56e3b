//! Carries out the script's actions. Each is one call of the world's.

use mingle::glam::DVec3;
use mingle::{AgentId, AgentStatus, Control, GazeTarget};

use super::cast::Skip;
use super::{Player, Record};
use crate::error::Fault;
use crate::file::{Action, Look, levelled};
use crate::footing::level_with_ground;
use crate::plan::{Cue, DialoguePlan, PartDef, remove_part};
use crate::roster::Named;
use crate::spelling::quoted;

impl From<Fault> for Skip {
    fn from(fault: Fault) -> Self {
        Self::Because(fault.cause)
    }
}

impl Player {
    /// An action that the world refuses by now changes nothing, and leaves a record that says why.
    pub(super) fn carry_out(&mut self, cue: &Cue) {
        let acted = self.act(&cue.action);
        let awaited =
            acted.and_then(|()| if cue.report_outcome { self.await_order(cue) } else { Ok(()) });
        let Err(skip) = awaited else { return };
        let Record { t, event, .. } = Record::new(self.world.time(), "action_skipped");
        let record =
            Record { t, event, reason: Some(self.cast.explain(skip)), ..Record::about(cue) };
        self.note(record);
    }

    fn act(&mut self, action: &Action) -> Result<(), Skip> {
        let subjects = action.subjects();
        match (subjects.agent, subjects.group, subjects.part) {
            (Some(agent), ..) => self.direct_agent(self.cast.agent(agent)?, action),
            (None, Some(group), _) => self.direct_group(group, action),
            (None, None, Some((part, kind))) => {
                self.change_level(self.cast.roster.find(part, kind)?, action)
            }
            (None, None, None) => self.change_setting(action),
        }
    }

    fn direct_agent(&mut self, agent: AgentId, action: &Action) -> Result<(), Skip> {
        let state = self.world.agent(agent)?;
        let height = state.position.z;
        if let Some(task) = action.task() {
            let goal = self.goal_for(&task, height)?;
            return Ok(self.world.set_goal(agent, goal)?);
        }
        let Self { world, cast, .. } = self;
        match action {
            Action::Join { group, .. } => world.join_group(agent, cast.group(group)?),
            Action::AddMember { group, .. } => world.add_member(agent, cast.group(group)?),
            Action::Leave { .. } => world.leave_group(agent),
            Action::LeavePlace { .. } => world.leave_place(agent),
            Action::SetRoute { waypoints, .. } => {
                world.set_route(agent, &levelled(waypoints.iter().copied(), height))
            }
            Action::RefuseRoute { .. } => world.refuse_route(agent),
            Action::Teleport { to, facing, .. } => {
                let to = to.or_at(height);
                let to =
                    if self.hosted.contains(&agent) { level_with_ground(world, to) } else { to };
                world.teleport_agent(agent, to, facing.unwrap_or(state.facing))
            }
            Action::SetExtraversion { extraversion, .. } => {
                world.set_extraversion(agent, *extraversion)
            }
            Action::SetTraits { traits, .. } => {
                world.set_traits(agent, &traits.traits(world.traits(agent)?, |value| value))
            }
            Action::SetControl { control, .. } => {
                self.hosted.retain(|&it| it != agent);
                self.hosted.extend((*control == Control::Host).then_some(agent));
                world.set_control(agent, *control)
            }
            Action::SetRouting { routing, .. } => world.set_routing(agent, *routing),
            Action::SetAgentSpeaking { speaking, .. } => world.set_agent_speaking(agent, *speaking),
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
            Action::ReportLoudness { loudness, .. } => world.report_loudness(agent, *loudness),
            Action::FinishLink { agent: name } if state.status != AgentStatus::OnLink => {
                return Err(Skip::Because(format!("{} is not on a link", quoted(name))));
            }
            Action::FinishLink { .. } => self.end_crossing(agent),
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
            Action::SetDialogue { dialogue, .. } => {
                self.set_dialogue(group, &DialoguePlan::new(dialogue, &self.cast.roster)?)
            }
            Action::StartDialogue { line: None, .. } => world.start_dialogue(group),
            Action::StartDialogue { line: Some(line), .. } => world.start_dialogue_at(group, *line),
            Action::PauseDialogue { .. } => world.pause_dialogue(group),
            Action::ResumeDialogue { .. } => world.resume_dialogue(group),
            Action::StopDialogue { .. } => world.stop_dialogue(group),
            Action::FinishLine { line, .. } => world.finish_line(group, *line),
            Action::RemoveGroup { .. } => world.remove_group(group),
            _ => unreachable!("{action:?} is not about a group alone"),
        }
        .map_err(Skip::from)
    }

    /// Adding a part that is there, or removing one that is not, does nothing.
    fn change_level(&mut self, name: usize, action: &Action) -> Result<(), Skip> {
        let Self { world, cast, plan, .. } = self;
        match action {
            Action::AddWall { .. }
            | Action::AddGround { .. }
            | Action::AddLink { .. }
            | Action::AddZone { .. } => {
                if let Some(part) = plan.part(name).filter(|_| cast.id(name).is_none()) {
                    cast.bind(name, part.add_to(world)?);
                }
            }
            Action::RemoveWall { .. }
            | Action::RemoveGround { .. }
            | Action::RemoveLink { .. }
            | Action::RemoveZone { .. } => {
                let Some(part) = cast.unbind(name) else { return Ok(()) };
                if let Named::Link(link) = part {
                    self.clear_link(link)?;
                }
                remove_part(&mut self.world, part)?;
            }
            Action::RemovePlace { .. } | Action::RemoveSource { .. } => {
                cast.id(name).map_or(Ok(()), |id| remove_part(world, id))?;
            }
            Action::OpenWall { wall } => world.set_wall_open(cast.wall(wall)?, true)?,
            Action::ShutWall { wall } => world.set_wall_open(cast.wall(wall)?, false)?,
            Action::MoveWall { wall, points } => {
                let Some(PartDef::Wall { points: first, .. }) = plan.part(name) else {
                    return Ok(());
                };
                world.move_wall(cast.wall(wall)?, &levelled(points.iter().copied(), first[0].z))?;
            }
            _ => unreachable!("{action:?} names no part of the level"),
        }
        Ok(())
    }

    /// The actions on users and the world itself.
    fn change_setting(&mut self, action: &Action) -> Result<(), Skip> {
        let Self { world, cast, plan, .. } = self;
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
            Action::Stimulus { .. } => {
                action.stimulus().iter().try_for_each(|def| world.raise_stimulus(def))?;
            }
            Action::SetRouteBudget { route_budget } => world.set_route_budget(*route_budget)?,
            Action::FinishPendingWork => world.finish_pending_work(),
            Action::SetDetail { detail_distance } => world.set_detail_distance(*detail_distance)?,
            Action::Scroll { degrees, seconds } => {
                self.scroll.begin(world.ticks(), *degrees, plan.tick_at("seconds", *seconds)?);
                world.set_scrolling(true);
            }
            _ => unreachable!("{action:?} names an agent, a group or a part of the level"),
        }
        Ok(())
    }
}
