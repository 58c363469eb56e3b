//! What a scene means: its names resolved, its crowds placed and its times counted in ticks.

mod crowd;
mod dialogue;
mod floor;
mod ground;
mod groups;
mod level;
mod path;
mod places;
mod script;

use std::sync::Arc;

use mingle::glam::DVec3;
use mingle::{AgentDef, Panorama, Traits, UserDef, World, WorldDef};

pub(crate) use dialogue::DialoguePlan;
pub use ground::GroundFile;
pub(crate) use ground::Reader;
pub(crate) use groups::{GroupPlan, SpawnPlan};
pub(crate) use level::{Part, PartDef, remove_part};
pub(crate) use path::Path;
pub(crate) use places::{PlacePlan, SourcePlan};
pub(crate) use script::Cue;

use crate::error::{Checked, Fault, Inside, each, within};
use crate::file::{self, File, Goal, Leader, Resolved, Task};
use crate::limits::SECONDS;
use crate::roster::{Kind, Roster};
use crate::spelling::quoted;

const DEFAULT_DURATION: f64 = 30.0;

/// A `name` is a number in the roster.
#[derive(Debug)]
pub(crate) struct Plan {
    pub world: WorldDef,
    pub has_expression: bool,
    pub ticks: u64,
    pub panorama: Option<Panorama>,
    pub roster: Roster,
    pub parts: Vec<Part>,
    pub agents: Vec<AgentPlan>,
    pub users: Vec<UserPlan>,
    pub groups: Vec<GroupPlan>,
    pub places: Vec<PlacePlan>,
    pub sources: Vec<SourcePlan>,
    /// In the order of their ticks, and of the file within one tick.
    pub script: Vec<Cue>,
}

#[derive(Debug)]
pub(crate) struct AgentPlan {
    pub name: usize,
    pub def: AgentDef,
    /// What it does in place of its definition's goal, if that takes ids which only a world can give.
    pub task: Option<Arc<Task>>,
    /// The tick from which it waits for its spot to be free.
    pub enter: Option<u64>,
}

#[derive(Debug)]
pub(crate) struct UserPlan {
    pub name: usize,
    pub def: UserDef,
    pub path: Path,
}

impl Plan {
    /// Checks the whole file. Where the core has the rule, it is asked, on a world made for that.
    pub(crate) fn new(file: File, read: Reader<'_>) -> Checked<Self> {
        let mut trial = World::new(&file.world())?;
        let mut plan = Self {
            world: file.world(),
            has_expression: file.expression,
            ticks: 0,
            panorama: None,
            roster: Roster::default(),
            parts: Vec::new(),
            agents: Vec::new(),
            users: Vec::new(),
            groups: Vec::new(),
            places: Vec::new(),
            sources: Vec::new(),
            script: Vec::new(),
        };
        plan.ticks = plan.tick_at("duration", file.duration.unwrap_or(DEFAULT_DURATION))?;
        let panorama = file.panorama.as_ref().map(|block| Panorama::new(&block.def()));
        plan.panorama = panorama.transpose().inside("panorama")?;

        plan.add_level(&file, read, &mut trial)?;
        each("agents", &file.agents, |agent| plan.add_agent(agent))?;
        each("users", &file.users, |user| plan.add_user(user, &mut trial))?;
        plan.add_places(&file, &mut trial)?;
        plan.add_sources(&file, &mut trial)?;
        // The file's own names come first, so that no name which is coined can take one of them.
        each("groups", &file.groups, |group| plan.roster.declare(&group.name, Kind::Group))?;
        plan.add_crowds(&file, &trial)?;
        plan.add_groups(&file)?;
        plan.name_links();
        plan.name_talks();
        plan.check_tasks(&file)?;
        plan.add_script(file.script)?;
        plan.check_ways(&mut trial)?;
        Ok(plan)
    }

    /// The agent of this name, unless a group spawns it.
    pub(crate) fn agent(&self, name: usize) -> Option<&AgentPlan> {
        let index = self.agents.binary_search_by_key(&name, |agent| agent.name);
        index.ok().map(|index| &self.agents[index])
    }

    /// The first tick at or after a time. A thousandth of a tick is forgiven, for rounded decimals.
    pub(crate) fn tick_at(&self, field: &'static str, seconds: f64) -> Checked<u64> {
        let ticks = within(field, seconds, SECONDS)? * f64::from(self.world.tick_rate);
        Ok(libm::ceil(ticks - 1e-3) as u64)
    }

    fn add_agent(&mut self, block: &file::Agent) -> Checked {
        let name = self.roster.declare(&block.name, Kind::Agent)?;
        let traits = block.traits(Traits::default(), |value| value);
        let task = Arc::new(Task::new(&block.goal, &block.routine, block.looped)?);
        let (mut def, task) = self.agent_def(block.at.on_ground(), block.facing, traits, task)?;
        (def.control, def.routing) = (block.control, block.routing);
        let enter = block.enter.map(|seconds| self.tick_at("enter", seconds)).transpose()?;
        self.agents.push(AgentPlan { name, def, task, enter });
        Ok(())
    }

    /// An agent's definition, and its task unless the definition can hold that.
    fn agent_def(
        &self,
        at: DVec3,
        facing: Option<f32>,
        traits: Traits,
        task: Arc<Task>,
    ) -> Checked<(AgentDef, Option<Arc<Task>>)> {
        let mut def = AgentDef::at(at);
        (def.facing, def.traits) = (facing, traits);
        let needs_ids = matches!(
            *task,
            Task::Routine { .. }
                | Task::Goal(Goal::Use { .. } | Goal::UseAny { .. } | Goal::Follow { .. })
        );
        if !needs_ids && let Resolved::Goal(goal) = task.resolve(at.z, self)? {
            def.goal = goal;
        }
        def.check()?;
        Ok((def, needs_ids.then_some(task)))
    }

    /// Checks the tasks of agents, crowds and sources, now that every name is known.
    fn check_tasks(&self, file: &File) -> Checked {
        let check =
            |name, goal, routine, looped| self.check_task(name, &Task::new(goal, routine, looped)?);
        each("agents", &file.agents, |it| check(&it.name, &it.goal, &it.routine, it.looped))?;
        each("crowds", &file.crowds, |it| check(&it.name, &it.goal, &it.routine, it.looped))?;
        each("sources", &file.sources, |it| check(&it.name, &it.goal, &it.routine, it.looped))?;
        Ok(())
    }

    fn check_task(&self, agent: &str, task: &Task) -> Checked {
        task.resolve(0.0, self)?;
        let is_own = |goal: &Goal| matches!(goal, Goal::Follow { target: Leader::Agent { name }, .. } if name == agent);
        if task.goals().any(is_own) {
            return Err(Fault::new(format!("{} cannot follow itself", quoted(agent))));
        }
        Ok(())
    }

    fn add_user(&mut self, block: &file::User, trial: &mut World) -> Checked {
        let name = self.roster.declare(&block.name, Kind::User)?;
        let path = Path::new(&block.path)?;
        let mut def = UserDef::default();
        (def.position, def.facing) = path.pose_at(0.0);
        def.presence = block.presence;
        def.radius = block.radius.unwrap_or(def.radius);
        def.eye_height = block.eye_height.unwrap_or(def.eye_height);
        trial.add_user(&def)?;
        self.users.push(UserPlan { name, def, path });
        Ok(())
    }
}

/// The default agent with these traits, if they are good.
fn agent_with(traits: Traits) -> Checked<AgentDef> {
    let mut def = AgentDef::default();
    def.traits = traits;
    def.check()?;
    Ok(def)
}
