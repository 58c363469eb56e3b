//! Giving groups lines, and starting and stopping them.

use crate::base::error::Result;
use crate::base::ids::GroupId;
use crate::social::{self, Dialogue, GroupCtx};
use crate::world::World;

impl World {
    /// Gives a group a dialogue in place of any other, whose line is interrupted. Each file that
    /// the old one did not have is announced by [`EventKind::Preload`](crate::EventKind::Preload).
    ///
    /// # Errors
    /// The id is stale, or a value is bad.
    pub fn set_dialogue(&mut self, group: GroupId, dialogue: &Dialogue) -> Result<()> {
        self.state.society.groups.get(group)?;
        dialogue.check()?;
        let (society, mut ctx) = self.state.social();
        social::set_dialogue(&mut GroupCtx::new(society, group, &mut ctx), dialogue);
        Ok(())
    }

    /// A group's dialogue, which has no lines if it was given none.
    ///
    /// # Errors
    /// The id is stale.
    pub fn dialogue(&self, group: GroupId) -> Result<&Dialogue> {
        Ok(self.state.society.groups.get(group)?.script())
    }

    /// Starts a group's dialogue from its first line, with a new cast. This does nothing if it
    /// has started already, or has no lines.
    ///
    /// # Errors
    /// The id is stale.
    pub fn start_dialogue(&mut self, group: GroupId) -> Result<()> {
        self.state.society.groups.get_mut(group)?.start_dialogue();
        Ok(())
    }

    /// Stops a group's dialogue, and interrupts its line.
    ///
    /// # Errors
    /// The id is stale.
    pub fn stop_dialogue(&mut self, group: GroupId) -> Result<()> {
        self.state.society.groups.get(group)?;
        let (society, mut ctx) = self.state.social();
        social::stop_dialogue(&mut GroupCtx::new(society, group, &mut ctx));
        Ok(())
    }

    /// Reports that the sound of `line` has ended. If another line or none is playing, this does
    /// nothing, because engines also report the end of a sound that was cut off.
    ///
    /// # Errors
    /// The id is stale.
    pub fn finish_line(&mut self, group: GroupId, line: u32) -> Result<()> {
        self.state.society.groups.get(group)?;
        let (society, mut ctx) = self.state.social();
        social::finish_line(&mut GroupCtx::new(society, group, &mut ctx), line);
        Ok(())
    }
}
