//! The world: the one place that sees every layer, and the whole of the public interface.
//!
//! | Module | Job |
//! |---|---|
//! | `state`, `workspace` | What the next tick depends on; caches and scratch memory |
//! | `fixed_step`, `jobs` | From frame times to ticks; who runs the parallel phases |
//! | `goals`, `renewal`, `population`, `sources` | Starting, repeating and ending goals; adding and removing agents |
//! | `level_changes`, `bumps`, `reports`, `spatial_sort`, `tick` | The phases of a tick |
//! | `nearby_agents` | Queries for the agents near a point, between ticks |
//! | `persist`, `validate`, `snapshot` | Saving and restoring |
//! | `api` | The public calls, in one file for each subject |

mod api;
mod bumps;
mod fixed_step;
mod goals;
mod jobs;
mod level_changes;
mod nearby_agents;
mod persist;
mod population;
mod renewal;
mod reports;
mod snapshot;
mod sources;
mod spatial_sort;
mod state;
mod tick;
mod validate;
mod workspace;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use api::{
    AgentState, AgentStatus, DebugItem, DebugLayer, DebugShape, FoundRoute, HoldUp, Pose, RayEnd,
    WallState,
};
pub use jobs::JobSystem;

use crate::base::check;
use crate::base::error::Result;
use crate::base::float_mode::with_default_float_mode;
use crate::base::ids::AgentId;
use crate::base::limits;
use crate::event::Event;
use crate::steering::{PassingSide, SteeringModel};
use fixed_step::FixedStep;
use jobs::Workers;
use state::State;
use workspace::Workspace;

/// A world to make.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WorldDef {
    /// Decides everything that looks random; default 0.
    pub seed: u64,
    /// Ticks a second, from 10 to 120; default 30.
    pub tick_rate: u32,
    /// Default [`SteeringModel::Natural`].
    pub model: SteeringModel,
    /// Level of detail: agents further than this many metres from every user decide less often.
    /// Their bodies stay apart all the same. From 1 to 100,000; default `None`, for full detail everywhere.
    pub detail_distance: Option<f32>,
    /// The speed to which everybody slows while [`World::set_scrolling`] is on, in metres a
    /// second; default 0.4.
    pub scrolling_speed: f32,
    /// The work that finding routes may take in one tick, counted in cells of the navigation mesh so
    /// that results stay the same on every machine. A search that needs
    /// more goes on in the next tick. From 16; default 2,000.
    pub route_budget: u32,
    /// Default [`PassingSide::Right`].
    pub passing_side: PassingSide,
    /// The gap that walkers like to leave between their bodies as they pass, in metres. They give it
    /// up in a crowd. From 0 to 1; default 0.28.
    pub personal_space: f32,
}

impl Default for WorldDef {
    fn default() -> Self {
        Self {
            seed: 0,
            tick_rate: 30,
            model: SteeringModel::default(),
            detail_distance: None,
            scrolling_speed: 0.4,
            route_budget: 2_000,
            passing_side: PassingSide::default(),
            personal_space: 0.28,
        }
    }
}

impl WorldDef {
    fn check(&self) -> Result<()> {
        check::within("tick_rate", self.tick_rate, limits::TICK_RATE)?;
        check::within("detail_distance", self.detail_distance.unwrap_or(1.0), 1.0..=100_000.0)?;
        check::within("route_budget", self.route_budget, limits::ROUTE_BUDGET)?;
        check::within("personal_space", self.personal_space, limits::PERSONAL_SPACE)?;
        check::within("scrolling_speed", self.scrolling_speed, 0.0..=*limits::SPEED.end())
    }
}

/// Agents, users, groups and the level, and the time that passes among them.
///
/// The same calls give the same bits on any number of threads and any platform. Worlds share
/// nothing, so a process can have many.
pub struct World {
    state: State,
    workspace: Workspace,
    workers: Workers,
}

impl World {
    /// Makes an empty world that runs on the caller's thread.
    ///
    /// # Errors
    /// A value is bad.
    pub fn new(def: &WorldDef) -> Result<Self> {
        def.check()?;
        Ok(Self {
            state: State::new(def),
            workspace: Workspace::default(),
            workers: Workers::default(),
        })
    }

    /// The world's settings as they are now.
    pub fn settings(&self) -> &WorldDef {
        &self.state.settings
    }

    /// Lets a frame of `dt` seconds pass, and returns how many ticks that ran: none for a short
    /// frame, and at most a quarter of a second's worth. States are then interpolated between the
    /// last two ticks, so that motion is smooth at any frame rate.
    ///
    /// # Errors
    /// `dt` is negative or not finite, or too many events are unread.
    pub fn step(&mut self, dt: f64) -> Result<u32> {
        check::finite("dt", dt)?;
        check::within("dt", dt, 0.0..=f64::INFINITY)?;
        self.check_unread_events()?;
        Ok(self.run(|fixed_step, rate| fixed_step.advance(dt, rate)))
    }

    /// Runs exactly one tick, for hosts with a fixed step. States are then those of that tick.
    ///
    /// # Errors
    /// Too many events are unread.
    pub fn tick(&mut self) -> Result<()> {
        self.check_unread_events()?;
        self.run(FixedStep::advance_one_tick);
        Ok(())
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.state.clock.now
    }

    /// Simulated seconds since the world began.
    pub fn time(&self) -> f64 {
        self.state.clock.seconds()
    }

    /// The events that have not been read, oldest first.
    pub fn events(&self) -> impl ExactSizeIterator<Item = &Event> {
        self.state.events.unread.iter()
    }

    /// Takes events, oldest first. Those that the iterator does not reach stay unread.
    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        std::iter::from_fn(|| self.state.events.unread.pop_front())
    }

    /// Changes [`WorldDef::detail_distance`].
    ///
    /// # Errors
    /// The distance is out of range.
    pub fn set_detail_distance(&mut self, detail_distance: Option<f32>) -> Result<()> {
        let settings = WorldDef { detail_distance, ..self.state.settings };
        settings.check()?;
        self.state.settings = settings;
        Ok(())
    }

    /// Changes [`WorldDef::route_budget`].
    ///
    /// # Errors
    /// The budget is out of range.
    pub fn set_route_budget(&mut self, route_budget: u32) -> Result<()> {
        let settings = WorldDef { route_budget, ..self.state.settings };
        settings.check()?;
        self.state.settings = settings;
        Ok(())
    }

    /// Does now, as behind a loading screen, the work that later ticks would spread out. It builds the
    /// navigation mesh for the present agents' sizes, and finds every route that their orders need.
    /// No time passes.
    pub fn finish_pending_work(&mut self) {
        with_default_float_mode(|| tick::finish_pending_work(&mut self.state, &mut self.workspace));
    }

    /// Reports whether the view of a panorama scrolls. While it does, nobody walks faster than
    /// [`WorldDef::scrolling_speed`].
    pub fn set_scrolling(&mut self, is_scrolling: bool) {
        self.state.is_scrolling = is_scrolling;
    }

    /// Lets the world use this many threads: the caller's, and a pool that the world owns and joins
    /// when dropped. The pool starts only once there are enough agents to gain by it, and
    /// never has more threads than the process has cores. Results never change.
    ///
    /// # Errors
    /// The number is not from 1 to [`limits::THREADS`].
    pub fn set_threads(&mut self, threads: usize) -> Result<()> {
        check::within("threads", threads, 1..=limits::THREADS)?;
        self.workers = Workers::pool(threads);
        Ok(())
    }

    /// Runs the world's parallel work on the host's job system, in place of any pool, as up to
    /// `workers` jobs at a time. Results never change.
    ///
    /// # Errors
    /// The number is not from 1 to [`limits::THREADS`].
    pub fn set_job_system(&mut self, jobs: Box<dyn JobSystem>, workers: usize) -> Result<()> {
        check::within("workers", workers, 1..=limits::THREADS)?;
        self.workers = Workers::Hosted { jobs, workers };
        Ok(())
    }

    /// Keeps to the platform's baseline instructions, where the default is the widest that the
    /// processor has. The bits are the same either way: this is how a test can show it.
    pub fn set_portable_math(&mut self, is_portable: bool) {
        self.workspace.is_portable = is_portable;
    }

    /// Keeps an agent that a call has added, moved or resized findable by [`World::agents_near`].
    #[inline]
    fn note_displaced(&mut self, agent: AgentId) {
        self.workspace.displaced.note(agent, &self.state, &self.workspace.crowd);
    }

    /// Every call that can leave a notice ends with this.
    fn handle_notices(&mut self) {
        goals::handle_notices(&mut self.state, &mut self.workspace.pathfinder);
    }

    fn check_unread_events(&self) -> Result<()> {
        check::at_most("unread events", self.state.events.unread.len(), limits::UNREAD_EVENTS)
    }

    /// Lets time pass by `advance`, runs the ticks that it finds due, and returns how many those are.
    fn run(&mut self, advance: impl FnOnce(&mut FixedStep, u32) -> u32) -> u32 {
        let Self { state, workspace, workers } = self;
        with_default_float_mode(|| {
            let ticks = advance(&mut state.fixed_step, state.clock.rate);
            for _ in 0..ticks {
                tick::run(state, workspace, workers.team(state.agents.len()));
            }
            ticks
        })
    }
}

impl fmt::Debug for World {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("World")
            .field("ticks", &self.ticks())
            .field("agents", &self.agent_count())
            .finish_non_exhaustive()
    }
}
