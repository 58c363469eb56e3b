//! Plays a scene: the host's part in a game, done from a plan.

mod actions;
mod bodies;
mod cast;
mod crossings;
mod dialogues;
mod entrances;
#[cfg(test)]
mod event_names;
mod label;
mod narration;
mod orders;
mod record;
mod scroll;
mod setup;
mod tasks;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use mingle::{AgentId, EventKind, GroupId, RoutineId, UserId, World};

pub use label::Label;
pub use record::Record;

use crate::plan::Plan;
use crate::roster::Named;
use cast::Cast;
use crossings::Crossing;
use entrances::Entrances;
use orders::AwaitedOrder;
use scroll::Scroll;
use tasks::Idler;

/// Runs a [`Scene`](crate::Scene) on a world of its own, one tick at a time.
#[derive(Debug)]
pub struct Player {
    plan: Arc<Plan>,
    world: World,
    cast: Cast,
    entrances: Entrances,
    /// The users who follow their paths, with their places in the plan.
    users: Vec<(UserId, usize)>,
    /// The agents whose bodies the player moves, as an engine would.
    hosted: Vec<AgentId>,
    /// The groups, by their place in the plan, whose dialogue names an agent that is still to enter.
    without_dialogue: Vec<(usize, GroupId)>,
    crossings: BTreeMap<AgentId, Crossing>,
    idlers: Vec<Idler>,
    /// The routine that was added last, which the next agent may share.
    last_routine: Option<RoutineId>,
    scroll: Scroll,
    next_cue: usize,
    awaited: Vec<AwaitedOrder>,
    all_have_exited: bool,
    records: VecDeque<Record>,
}

impl Player {
    /// Moves the users to where they are at the end of the next tick, runs that tick, then lets in
    /// the agents and carries out the actions that are due. It may be called past the scene's end.
    ///
    /// # Errors
    /// The world refused to run, which takes millions of events in one tick, or a body that the
    /// scene moves has left the world's limits.
    pub fn tick(&mut self) -> mingle::Result<()> {
        self.move_users()?;
        self.move_hosted_bodies()?;
        self.world.tick()?;
        let has_exit = self.world.events().any(|it| matches!(it.kind, EventKind::Exited { .. }));
        self.follow_crossings()?;
        self.note_ended_orders();
        self.catch_up()?;
        let is_empty =
            self.world.agent_count() == 0 && self.entrances.is_empty() && !self.has_open_source();
        self.all_have_exited = is_empty && (has_exit || self.all_have_exited);
        Ok(())
    }

    /// Whether the scene's duration has passed, or the last agent has exited with none to enter.
    pub fn is_finished(&self) -> bool {
        self.world.ticks() >= self.plan.ticks || self.all_have_exited
    }

    /// The world as it is now.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The world, for setting threads or joining in. Leave stepping it and reading its events to
    /// the player.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// Takes what has happened, oldest first.
    pub fn drain_records(&mut self) -> impl Iterator<Item = Record> {
        self.records.drain(..)
    }

    /// Every name so far, each once. The list only grows, so a name's place in it is stable.
    pub fn names(&self) -> &[Arc<str>] {
        self.cast.roster.names()
    }

    /// The place in [`Player::names`] of anything that has a name, even if it has gone.
    pub fn name_index(&self, id: impl Into<Named>) -> Option<usize> {
        self.cast.number(id.into())
    }

    /// The name of anything that has one, even if it has gone.
    pub fn name(&self, id: impl Into<Named>) -> Option<&str> {
        self.name_index(id).map(|index| &*self.names()[index])
    }

    /// The agent, user or group of this name, once it has been in the world; or the part of the
    /// level, while it is there.
    pub fn find(&self, name: &str) -> Option<Named> {
        self.cast.id(self.cast.roster.number(name)?)
    }

    /// Names something that was added through [`Player::world_mut`]. A name that is taken gets a
    /// suffix such as `~2`.
    pub fn set_name(&mut self, id: impl Into<Named>, name: &str) {
        self.cast.christen(id.into(), name);
    }

    /// Stops moving a user along its path, so that the caller can move it.
    pub fn release_user(&mut self, user: UserId) {
        self.users.retain(|&(id, _)| id != user);
    }

    /// How many degrees the script has scrolled the panorama's view to the right.
    pub fn scroll(&self) -> f64 {
        self.scroll.degrees(self.world.ticks())
    }

    /// Does all that is due by the present tick.
    fn catch_up(&mut self) -> mingle::Result<()> {
        let (plan, now) = (self.plan.clone(), self.world.ticks());
        if self.scroll.ends_at(now) {
            self.world.set_scrolling(false);
        }
        self.let_in()?;
        self.start_tasks();
        while let Some(cue) = plan.script.get(self.next_cue).filter(|cue| cue.tick <= now) {
            self.next_cue += 1;
            if !self.put_off(self.next_cue - 1) {
                self.carry_out(cue);
                self.note_ended_orders();
            }
        }
        self.take_events();
        Ok(())
    }

    fn take_events(&mut self) {
        while let Some(event) = { self.world.drain_events().next() } {
            if let EventKind::Entered { agent, source } = event.kind {
                self.welcome(agent, source);
            }
            self.records.extend(Record::of(event, &mut self.cast));
        }
    }

    /// Adds a record of the player's own, after the world's events so far.
    fn note(&mut self, record: Record) {
        self.take_events();
        self.records.push_back(record);
    }
}
