//! Every name in a scene, numbered in the order in which it was given.

use std::collections::HashMap;
use std::sync::Arc;

use mingle::{AgentId, GroundId, GroupId, LinkId, PlaceId, SourceId, UserId, WallId, ZoneId};

use crate::error::{Checked, Fault};
use crate::spelling::{nearest, quoted};

/// Something in a world that has a name in a scene's outputs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Named {
    /// An agent.
    Agent(AgentId),
    /// A user.
    User(UserId),
    /// A group.
    Group(GroupId),
    /// A wall.
    Wall(WallId),
    /// A piece of ground.
    Ground(GroundId),
    /// A link.
    Link(LinkId),
    /// A zone.
    Zone(ZoneId),
    /// A place.
    Place(PlaceId),
    /// A source.
    Source(SourceId),
}

impl From<AgentId> for Named {
    fn from(id: AgentId) -> Self {
        Self::Agent(id)
    }
}

impl From<UserId> for Named {
    fn from(id: UserId) -> Self {
        Self::User(id)
    }
}

impl From<GroupId> for Named {
    fn from(id: GroupId) -> Self {
        Self::Group(id)
    }
}

impl From<PlaceId> for Named {
    fn from(id: PlaceId) -> Self {
        Self::Place(id)
    }
}

impl Named {
    pub(crate) fn kind(self) -> Kind {
        match self {
            Self::Agent(_) => Kind::Agent,
            Self::User(_) => Kind::User,
            Self::Group(_) => Kind::Group,
            Self::Wall(_) => Kind::Wall,
            Self::Ground(_) => Kind::Ground,
            Self::Link(_) => Kind::Link,
            Self::Zone(_) => Kind::Zone,
            Self::Place(_) => Kind::Place,
            Self::Source(_) => Kind::Source,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Agent,
    User,
    Group,
    Wall,
    Ground,
    Link,
    Zone,
    Place,
    Source,
}

impl Kind {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Agent => "agent",
            Self::User => "user",
            Self::Group => "group",
            Self::Wall => "wall",
            Self::Ground => "ground",
            Self::Link => "link",
            Self::Zone => "zone",
            Self::Place => "place",
            Self::Source => "source",
        }
    }

    fn with_article(self) -> String {
        match self {
            Self::Agent => "an agent".into(),
            Self::Ground => "a piece of ground".into(),
            _ => format!("a {}", self.word()),
        }
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Roster {
    names: Vec<Arc<str>>,
    kinds: Vec<Kind>,
    numbers: HashMap<Arc<str>, usize>,
}

impl Roster {
    pub(crate) fn names(&self) -> &[Arc<str>] {
        &self.names
    }

    pub(crate) fn number(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).copied()
    }

    /// Takes in a `name` field of the file.
    pub(crate) fn declare(&mut self, name: &str, kind: Kind) -> Checked<usize> {
        if name.is_empty() {
            return Err(Fault::of("name", "must not be empty"));
        }
        if let Some(other) = self.number(name) {
            let (name, other) = (quoted(name), self.kinds[other].with_article());
            return Err(Fault::of("name", format!("must be unique, but {name} is also {other}")));
        }
        Ok(self.add(name, kind))
    }

    /// Takes in a name that the file did not choose. If it is taken, it gets `~2`, `~3` and so on.
    pub(crate) fn coin(&mut self, wanted: &str, kind: Kind) -> usize {
        let mut name = wanted.to_owned();
        let mut copy = 1;
        while self.numbers.contains_key(name.as_str()) {
            copy += 1;
            name = format!("{wanted}~{copy}");
        }
        self.add(&name, kind)
    }

    /// The number of a name that the file refers to.
    pub(crate) fn find(&self, name: &str, kind: Kind) -> Checked<usize> {
        let cause = match self.number(name).map(|number| (number, self.kinds[number])) {
            Some((number, found)) if found == kind => return Ok(number),
            Some((_, found)) => {
                format!("{} is {}, not {}", quoted(name), found.with_article(), kind.with_article())
            }
            None => {
                let peers = self.names.iter().zip(&self.kinds).filter(|(_, it)| **it == kind);
                unknown(kind.word(), name, peers.map(|(peer, _)| &**peer))
            }
        };
        Err(Fault::new(cause))
    }

    fn add(&mut self, name: &str, kind: Kind) -> usize {
        let (number, name) = (self.names.len(), Arc::<str>::from(name));
        self.numbers.insert(name.clone(), number);
        self.names.push(name);
        self.kinds.push(kind);
        number
    }
}

/// Says that no `what` has this name, and which of the `known` ones is near it.
pub(crate) fn unknown<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str>) -> String {
    let hint = nearest(name, known).map(|near| format!("; did you mean {}?", quoted(near)));
    format!("no {what} is named {}{}", quoted(name), hint.unwrap_or_default())
}
