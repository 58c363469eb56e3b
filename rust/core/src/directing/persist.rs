//! Converts this layer's data to and from a snapshot's stored types, and checks restored data.

use std::collections::BTreeSet;

use super::following::{Follower, Followers};
use super::routine::{Cursor, RoutineDef, RoutineStep, Routines};
use super::source::{Source, SourceDef};
use super::state::Directing;
use super::stimulus::{Reaction, Reactions, Response, Stimulus};
use crate::agent::{Agents, Goal, Owner};
use crate::base::error::Result;
use crate::base::persist::{Persist, persist_enum, persist_struct};
use crate::base::{limits, validate};
use crate::snapshot::stored;
use crate::storage::Arena;

persist_enum!(Response => Response { Look, Face, Flee });
persist_struct!(Stimulus => Stimulus { at, radius, response, seconds, speaker });
persist_struct!(Reaction => Reaction { present, pending, post });
persist_struct!(Follower => Follower { agent, is_in_party, station });
persist_struct!(RoutineStep => RoutineStep { goal, seconds });
persist_struct!(RoutineDef => Routine { steps, looped, tag });
persist_struct!(Cursor => RoutineCursor { routine, step, until });
persist_struct!(SourceDef => SourceDef {
    area, floor_height, rate, until, most, traits, varied_to, party, goal, control, routing, tag,
});
persist_struct!(Source => Source { def, added, due, next_size } rebuilt { alive: 0 });

impl Directing {
    pub(crate) fn store(&self) -> stored::Directing {
        let Self { reactions, followers, routines, sources, origins, arrivals } = self;
        stored::Directing {
            reactions: reactions.0.store(),
            followers: followers
                .0
                .iter()
                .map(|(leader, all)| (leader.store(), all.store()))
                .collect(),
            routines: routines.all.store(|_, routine| routine.store()),
            cursors: routines.cursors.store(),
            sources: sources.store(|_, source| source.store()),
            origins: origins.store(),
            arrivals: arrivals.store(),
        }
    }

    pub(crate) fn load(stored: stored::Directing) -> Result<Self> {
        #[rustfmt::skip]
        let stored::Directing {
            reactions, followers, routines, cursors, sources, origins, arrivals,
        } = stored;
        let all = Arena::load(routines, limits::ROUTINES, |_, routine| RoutineDef::load(routine))?;
        Ok(Self {
            reactions: Reactions(Persist::load(reactions)),
            followers: Followers(followers.into_iter().map(Persist::load).collect()),
            routines: Routines { all, cursors: Persist::load(cursors) },
            sources: Arena::load(sources, limits::SOURCES, |_, source| Source::load(source))?,
            origins: Persist::load(origins),
            arrivals: Persist::load(arrivals),
        })
    }

    /// Rebuilds the restored indices and the holds on reacting agents, or names the first value that
    /// no run could have left.
    pub(crate) fn complete(&mut self, agents: &mut Agents) -> Result<(), String> {
        let are_ids_valid = self.reactions.0.reindex(agents)
            && self.routines.cursors.reindex(agents)
            && self.origins.reindex(agents)
            && self.arrivals.reindex(agents);
        if !are_ids_valid {
            return Err("an agent is gone or is listed twice".into());
        }
        self.check_definitions().map_err(|cause| cause.to_string())?;
        for &(_, source) in self.origins.entries() {
            self.sources.find_mut(source).into_iter().for_each(|source| source.alive += 1);
        }
        for (id, _) in self.reactions.0.entries().iter().filter(|(_, it)| it.holds_agent()) {
            agents[*id].holders.insert(Owner::Stimulus);
        }
        let is_on_a_step = |(_, cursor): &(_, Cursor)| {
            self.routines
                .all
                .find(cursor.routine)
                .is_some_and(|it| (cursor.step as usize) < it.steps.len())
        };
        let parts = [
            ("a reaction", self.reactions.0.entries().iter().all(|(_, it)| it.is_valid())),
            ("a step of a routine", self.routines.cursors.entries().iter().all(is_on_a_step)),
            ("a source's schedule", self.sources.iter().all(|(_, source)| source.is_valid())),
            ("a follower", self.are_followers_valid(agents)),
        ];
        let invalid = parts.into_iter().find(|(_, is_valid)| !is_valid);
        invalid.map_or(Ok(()), |(part, _)| Err(format!("{part} is invalid")))
    }

    fn check_definitions(&self) -> Result<()> {
        self.routines.all.check_ids()?;
        self.sources.check_ids()?;
        self.routines.all.iter().try_for_each(|(_, routine)| routine.check())?;
        self.sources.iter().try_for_each(|(_, source)| source.def.check())
    }

    fn are_followers_valid(&self, agents: &Agents) -> bool {
        let mut listed = BTreeSet::new();
        self.followers.0.iter().all(|(&leader, followers)| {
            followers.iter().all(|&Follower { agent, station, .. }| {
                let goal = agents.find(agent).map(|it| it.goal);
                matches!(goal, Some(Goal::Follow { target, .. }) if target == leader)
                    && validate::position(station.as_dvec2().extend(0.0))
                    && listed.insert(agent)
            })
        })
    }
}
