//! Adding and removing ground, links and zones.

use crate::base::error::{Error, Result};
use crate::base::ids::{AgentId, GroundId, LinkId, ZoneId};
use crate::space::{GroundDef, LinkDef, ZoneDef};
use crate::world::World;

impl World {
    /// Adds a piece of ground, and joins it to the pieces that it touches.
    ///
    /// A world without ground is a level floor at every height. Once it has any, agents walk only on
    /// ground. Positions within 1.5 m of it snap to it, and an agent further off stands still until
    /// ground comes.
    ///
    /// # Errors
    /// A value is bad, or the world would pass one of its [`limits`](crate::limits).
    pub fn add_ground(&mut self, def: &GroundDef) -> Result<GroundId> {
        self.edit_level(None, |level, changes| level.add_ground(def, changes))
    }

    /// Removes a piece of ground. Routes that crossed it are planned again.
    ///
    /// # Errors
    /// The id is stale.
    pub fn remove_ground(&mut self, ground: GroundId) -> Result<()> {
        self.edit_level(Some(ground), |level, changes| level.remove_ground(ground, changes))
    }

    /// A piece of ground as it was added.
    ///
    /// # Errors
    /// The id is stale.
    pub fn ground(&self, ground: GroundId) -> Result<&GroundDef> {
        self.state.level.ground().get(ground)
    }

    /// Every piece of ground.
    pub fn grounds(&self) -> impl Iterator<Item = (GroundId, &GroundDef)> {
        self.state.level.ground().iter()
    }

    /// Adds a link. Routes take it where it is the cheaper way; groups that walk together do not.
    ///
    /// # Errors
    /// A value is bad, or the world has too many links.
    pub fn add_link(&mut self, def: &LinkDef) -> Result<LinkId> {
        let id = self.edit_level(None, |level, changes| level.add_link(def, changes))?;
        self.state.events.note_tag(id, def.tag);
        Ok(id)
    }

    /// Removes a link. An agent that is on it comes off at its exit.
    ///
    /// # Errors
    /// The id is stale.
    pub fn remove_link(&mut self, link: LinkId) -> Result<()> {
        // The crossing ends first, so that its event has the link's tag even if a new link takes the slot.
        if let Some(rider) = self.state.link_traffic.rider_of(link) {
            self.finish_link(rider).ok();
        }
        self.edit_level(None, |level, changes| level.remove_link(link, changes))
    }

    /// A link as it was added.
    ///
    /// # Errors
    /// The id is stale.
    pub fn link(&self, link: LinkId) -> Result<&LinkDef> {
        self.state.level.links().get(link)
    }

    /// Every link.
    pub fn links(&self) -> impl Iterator<Item = (LinkId, &LinkDef)> {
        self.state.level.links().iter()
    }

    /// Says that an agent has crossed the link that it entered. A body that Mingle moves is put at
    /// the exit. It also cuts short a link that has [`LinkDef::seconds`].
    ///
    /// # Errors
    /// The id is stale, or the agent is on no link.
    pub fn finish_link(&mut self, agent: AgentId) -> Result<()> {
        self.state.agents.get(agent)?;
        let (traffic, mut ctx) = self.state.link_traffic();
        if !traffic.finish(agent, &mut ctx) {
            return Err(Error::invalid("agent", format!("must be on a link, but {agent} is not")));
        }
        self.note_displaced(agent);
        Ok(())
    }

    /// Adds a zone. Routes that cross it are planned again.
    ///
    /// # Errors
    /// A value is bad, or the world has too many zones.
    pub fn add_zone(&mut self, def: &ZoneDef) -> Result<ZoneId> {
        self.edit_level(None, |level, changes| level.add_zone(def, changes))
    }

    /// Removes a zone.
    ///
    /// # Errors
    /// The id is stale.
    pub fn remove_zone(&mut self, zone: ZoneId) -> Result<()> {
        self.edit_level(None, |level, changes| level.remove_zone(zone, changes))
    }

    /// A zone as it was added.
    ///
    /// # Errors
    /// The id is stale.
    pub fn zone(&self, zone: ZoneId) -> Result<&ZoneDef> {
        self.state.level.zones().get(zone)
    }

    /// Every zone.
    pub fn zones(&self) -> impl Iterator<Item = (ZoneId, &ZoneDef)> {
        self.state.level.zones().iter()
    }
}
