//! Routines, sources and stimuli.

use crate::agent::Goal;
use crate::base::error::Result;
use crate::base::ids::{AgentId, RoutineId, SourceId};
use crate::base::{check, limits};
use crate::directing::{RoutineDef, Source, SourceDef, SourceState, StimulusDef};
use crate::world::{World, goals};

impl World {
    /// Adds a routine, for agents to follow by [`Goal::Routine`].
    ///
    /// # Errors
    /// A value is bad, an id in a step is stale, the routine could loop without time passing, or the
    /// world is full.
    pub fn add_routine(&mut self, def: &RoutineDef) -> Result<RoutineId> {
        def.check()?;
        def.steps.iter().try_for_each(|step| goals::check_subject(&self.state, step.goal, None))?;
        let routines = &mut self.state.directing.routines.all;
        check::at_most("routines", routines.len() + 1, limits::ROUTINES)?;
        Ok(routines.insert(def.clone()))
    }

    /// Removes a routine. The agents that follow it are given [`Goal::Stay`].
    ///
    /// # Errors
    /// The id is stale.
    pub fn remove_routine(&mut self, routine: RoutineId) -> Result<()> {
        self.routine(routine)?;
        let agents: Vec<_> = self.state.directing.routines.followers_of(routine).collect();
        agents.into_iter().try_for_each(|agent| self.set_goal(agent, Goal::Stay))?;
        self.state.directing.routines.all.remove(routine).map(drop)
    }

    /// A routine as it was added.
    ///
    /// # Errors
    /// The id is stale.
    pub fn routine(&self, routine: RoutineId) -> Result<&RoutineDef> {
        self.state.directing.routines.all.get(routine)
    }

    /// Every routine as it was added.
    pub fn routines(&self) -> impl Iterator<Item = (RoutineId, &RoutineDef)> {
        self.state.directing.routines.all.iter()
    }

    /// The step that an agent has reached, counted from 0, while it follows a routine.
    ///
    /// # Errors
    /// The id is stale.
    pub fn routine_step_index(&self, agent: AgentId) -> Result<Option<u32>> {
        self.state.agents.get(agent)?;
        Ok(self.state.directing.routines.position_of(agent).map(|(_, step)| step))
    }

    /// Adds a source. Each agent that it adds raises [`EventKind::Entered`](crate::EventKind::Entered).
    ///
    /// # Errors
    /// A value is bad, an id in the goal is stale, the area has no ground, or the world is full.
    pub fn add_source(&mut self, def: &SourceDef) -> Result<SourceId> {
        let state = &mut self.state;
        def.check()?;
        goals::check_subject(state, def.goal, None)?;
        let sources = &mut state.directing.sources;
        check::at_most("sources", sources.len() + 1, limits::SOURCES)?;
        let id = sources.insert(Source::new(def, sources.len() as u64, &state.level, state.clock)?);
        state.events.note_tag(id, def.tag);
        Ok(id)
    }

    /// Removes a source. Its agents go on.
    ///
    /// # Errors
    /// The id is stale.
    pub fn remove_source(&mut self, source: SourceId) -> Result<()> {
        self.state.directing.sources.remove(source).map(drop)
    }

    /// One source's state.
    ///
    /// # Errors
    /// The id is stale.
    pub fn source(&self, source: SourceId) -> Result<SourceState<'_>> {
        Ok(self.state.directing.sources.get(source)?.describe())
    }

    /// Every source's state.
    pub fn sources(&self) -> impl Iterator<Item = (SourceId, SourceState<'_>)> {
        self.state.directing.sources.iter().map(|(id, source)| (id, source.describe()))
    }

    /// Has each agent that is now in range respond, after a reaction time of its own. It keeps its
    /// goal, its group and its slot, and afterwards resumes what it was doing.
    ///
    /// It may be called on every frame: that prolongs the response, and catches those who come by.
    ///
    /// # Errors
    /// A value is bad.
    pub fn raise_stimulus(&mut self, def: &StimulusDef) -> Result<()> {
        def.check()?;
        let until = self.state.clock.after(def.seconds);
        self.state.directing.reactions.prolong_flights(def, until);
        let in_range = self.agents_near(def.at, def.radius)?;
        let (directing, ctx) = self.state.directing();
        for agent in in_range {
            directing.reactions.perceive(agent, (*def).into(), &ctx);
        }
        Ok(())
    }
}
