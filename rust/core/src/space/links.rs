//! Links: ways between two points that ground does not join.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::bounds::{Bounds, Leaf, Tree};
use crate::base::error::{Error, Result};
use crate::base::ids::{Id, LinkId, Slot};
use crate::base::math::Bounded;
use crate::base::{check, limits};
use crate::storage::{Arena, Occupied};

/// The speed, in metres a second, by which a link's time is weighed against walking.
const USUAL_SPEED: f64 = 1.3;
/// What stopping for a link and setting out again costs, in metres of walking.
const DELAY: f64 = 1.0;
/// A link's ends must be this far apart, in metres.
const SHORTEST: f64 = 0.05;

/// A way between two points that ground does not join: a ladder, a drop or a lift. It takes one
/// agent at a time, and the others wait near its end.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LinkDef {
    /// One end. It is snapped to the nearest spot where the agent can stand.
    pub from: DVec3,
    /// The other end.
    pub to: DVec3,
    /// Whether it leads only from `from` to `to`; default false.
    pub one_way: bool,
    /// The time in which Mingle moves a body along it, from 0 to 600. With `None`, the default, the
    /// host plays the crossing and then calls [`World::finish_link`](crate::World::finish_link).
    pub seconds: Option<f32>,
    /// Any number of the host's; default 0.
    pub tag: u64,
}

impl LinkDef {
    /// A two-way link that the host plays.
    pub fn new(from: DVec3, to: DVec3) -> Self {
        Self { from, to, one_way: false, seconds: None, tag: 0 }
    }

    /// Checks every value, as adding the link would.
    ///
    /// # Errors
    /// [`Error::Invalid`] names the first bad value.
    pub fn check(&self) -> Result<()> {
        check::position("from", self.from)?;
        check::position("to", self.to)?;
        check::within("seconds", self.seconds.unwrap_or(0.0), 0.0..=600.0)?;
        let length = self.from.distance(self.to);
        if length < SHORTEST {
            let problem = format!("must be at least {SHORTEST} m from `from`, but is {length} m");
            return Err(Error::invalid("to", problem));
        }
        Ok(())
    }

    /// What a crossing costs a route, in metres. It is never less than the link's length, so the
    /// straight distance to a goal stays a lower bound.
    pub(crate) fn cost(&self) -> f64 {
        let in_time = f64::from(self.seconds.unwrap_or(0.0)) * USUAL_SPEED;
        self.from.distance(self.to).at_least(in_time) + DELAY
    }

    /// The entry and the exit of a crossing.
    pub(crate) fn ends(&self, is_reversed: bool) -> (DVec3, DVec3) {
        if is_reversed { (self.to, self.from) } else { (self.from, self.to) }
    }
}

/// A link, taken in one direction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct LinkWay {
    pub link: LinkId,
    /// Whether it is taken from `to` to `from`.
    pub is_reversed: bool,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Links {
    pub(super) defs: Arena<LinkId, LinkDef>,
    /// Each end, under twice its link's slot, plus one for `to`.
    #[serde(skip)]
    ends: Tree,
}

impl Links {
    pub(super) fn of(defs: Arena<LinkId, LinkDef>) -> Self {
        Self { defs, ends: Tree::default() }
    }

    pub(super) fn add(&mut self, def: &LinkDef) -> Result<LinkId> {
        def.check()?;
        check::at_most("links", self.defs.len() + 1, limits::LINKS)?;
        let id = self.defs.insert(*def);
        leaves(id, def).into_iter().for_each(|leaf| self.ends.insert(leaf));
        Ok(id)
    }

    pub(super) fn remove(&mut self, id: LinkId) -> Result<LinkDef> {
        let def = self.defs.remove(id)?;
        leaves(id, &def).iter().for_each(|leaf| self.ends.remove(leaf));
        Ok(def)
    }

    pub(super) fn check(&self) -> Result<()> {
        self.defs.check_ids()?;
        self.iter().try_for_each(|(_, def)| def.check())
    }

    pub(super) fn reindex(&mut self) {
        self.ends = Tree::of_leaves(self.iter().flat_map(|(id, def)| leaves(id, def)));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.defs.len() == 0
    }

    pub(crate) fn get(&self, id: LinkId) -> Result<&LinkDef> {
        self.defs.get(id)
    }

    pub(crate) fn find(&self, id: LinkId) -> Option<&LinkDef> {
        self.defs.find(id)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (LinkId, &LinkDef)> {
        self.defs.iter()
    }

    /// The ways whose entry lies in a box, in a fixed order. One-way links are listed both ways.
    pub(crate) fn ways_from(&self, bounds: &Bounds) -> Vec<LinkWay> {
        let mut ways = Vec::new();
        self.ends.meeting(bounds, |leaf| {
            if let Some(&Occupied(link, _)) = self.defs.in_slot(Slot(leaf.index / 2)) {
                ways.push(LinkWay { link, is_reversed: leaf.index % 2 == 1 });
            }
        });
        ways.sort_unstable();
        ways
    }
}

fn leaves(id: LinkId, def: &LinkDef) -> [Leaf; 2] {
    [(0, def.from), (1, def.to)]
        .map(|(end, point)| Leaf { bounds: Bounds::of([point]), index: 2 * id.slot().0 + end })
}
