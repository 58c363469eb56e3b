//! Ties names to the ids that a world gave out.

use std::sync::Arc;

use mingle::{AgentId, GroupId, SourceId, UserId, WallId};
use rustc_hash::FxHashMap;

use crate::roster::{Named, Roster};
use crate::spelling::quoted;

#[derive(Debug)]
pub(super) struct Cast {
    pub roster: Roster,
    numbers: FxHashMap<Named, usize>,
    ids: FxHashMap<usize, Named>,
    /// How many names were made up for things that came without one.
    strangers: usize,
    /// How many agents have been named after each source.
    namesakes: FxHashMap<SourceId, usize>,
}

impl Cast {
    pub(super) fn new(roster: Roster) -> Self {
        let (numbers, ids, namesakes) = Default::default();
        Self { roster, numbers, ids, strangers: 0, namesakes }
    }

    pub(super) fn bind(&mut self, number: usize, id: impl Into<Named>) {
        let id = id.into();
        self.numbers.insert(id, number);
        self.ids.insert(number, id);
    }

    /// Takes the id away from a name, which still belongs to that id in later events.
    pub(super) fn unbind(&mut self, number: usize) -> Option<Named> {
        self.ids.remove(&number)
    }

    pub(super) fn christen(&mut self, id: Named, wanted: &str) -> usize {
        let number = self.roster.coin(wanted, id.kind());
        self.bind(number, id);
        number
    }

    /// Names an agent after the source that added it: `guest-1`, `guest-2` and so on.
    pub(super) fn name_after(&mut self, agent: AgentId, source: SourceId) {
        let count = *self.namesakes.entry(source).and_modify(|count| *count += 1).or_insert(1);
        let name = format!("{}-{count}", self.name(Named::Source(source)));
        self.christen(agent.into(), &name);
    }

    pub(super) fn number(&self, id: Named) -> Option<usize> {
        self.numbers.get(&id).copied()
    }

    pub(super) fn id(&self, number: usize) -> Option<Named> {
        self.ids.get(&number).copied()
    }

    /// The name of anything, such as `group-3` for one that mingling agents made.
    pub(super) fn name(&mut self, id: impl Into<Named>) -> Arc<str> {
        let id = id.into();
        let number = self.number(id).unwrap_or_else(|| {
            self.strangers += 1;
            self.christen(id, &format!("{}-{}", id.kind().word(), self.strangers))
        });
        self.roster.names()[number].clone()
    }

    pub(super) fn agent(&self, name: &str) -> Result<AgentId, Skip> {
        let Some(Named::Agent(id)) = self.find(name) else { return Err(Skip::absent(name)) };
        Ok(id)
    }

    pub(super) fn user(&self, name: &str) -> Result<UserId, Skip> {
        let Some(Named::User(id)) = self.find(name) else { return Err(Skip::absent(name)) };
        Ok(id)
    }

    pub(super) fn group(&self, name: &str) -> Result<GroupId, Skip> {
        let Some(Named::Group(id)) = self.find(name) else { return Err(Skip::absent(name)) };
        Ok(id)
    }

    pub(super) fn wall(&self, name: &str) -> Result<WallId, Skip> {
        match self.find(name) {
            Some(Named::Wall(id)) => Ok(id),
            _ => Err(Skip::Because(format!("{} is not standing", quoted(name)))),
        }
    }

    /// Words a refusal of the core's with names in place of ids.
    pub(super) fn explain(&mut self, skip: Skip) -> String {
        match skip {
            Skip::Because(reason) => reason,
            Skip::Refused(mingle::Error::AlreadyMember { agent, group, .. }) => {
                let (agent, group) = (self.name(agent), self.name(group));
                format!("{} is already a member of {}", quoted(&agent), quoted(&group))
            }
            Skip::Refused(mingle::Error::StaleId { kind, .. }) => {
                format!("the {kind} is no longer in the world")
            }
            Skip::Refused(other) => other.to_string(),
        }
    }

    pub(super) fn find(&self, name: &str) -> Option<Named> {
        self.id(self.roster.number(name)?)
    }
}

/// Why an action could not be carried out when its time came.
#[derive(Debug)]
pub(super) enum Skip {
    Because(String),
    Refused(mingle::Error),
}

impl Skip {
    fn absent(name: &str) -> Self {
        Self::Because(Self::absence_of(name))
    }

    pub(super) fn absence_of(name: &str) -> String {
        format!("{} has not entered the world", quoted(name))
    }
}

impl From<mingle::Error> for Skip {
    fn from(error: mingle::Error) -> Self {
        Self::Refused(error)
    }
}
