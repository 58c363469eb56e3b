//! Giving groups lines, and directing who speaks.

use crate::base::check;
use crate::base::error::{Error, Result};
use crate::base::ids::{AgentId, GroupId};
use crate::social::{self, Addressee, Dialogue, GroupCtx};
use crate::world::World;

impl World {
    /// Gives a group a dialogue in place of any other, whose line is interrupted. Each file that
    /// the old one did not have is announced by [`EventKind::Preload`](crate::EventKind::Preload).
    ///
    /// # Errors
    /// An id is stale, that of a line's speaker or addressee included, or a value is bad.
    pub fn set_dialogue(&mut self, group: GroupId, dialogue: &Dialogue) -> Result<()> {
        self.state.society.groups.get(group)?;
        dialogue.check()?;
        for (number, line) in dialogue.lines.iter().enumerate() {
            let (agents, users) = (&self.state.agents, &self.state.users);
            let unknown = |field, id: &dyn std::fmt::Display| {
                Err(Error::invalid(
                    field,
                    format!("of line {number} is {id}, which does not exist"),
                ))
            };
            match (line.speaker, line.addressee) {
                (Some(id), _) if agents.find(id).is_none() => unknown("speaker", &id),
                (_, Addressee::Agent(id)) if agents.find(id).is_none() => unknown("addressee", &id),
                (_, Addressee::User(id)) if users.find(id).is_none() => unknown("addressee", &id),
                _ => Ok(()),
            }?;
        }
        self.direct(group, |ctx| social::set_dialogue(ctx, dialogue))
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

    /// Starts a group's dialogue at a line, counted from 0. A dialogue that is running jumps there
    /// with the cast that it has, and stays paused if it is. If it is at that line, nothing changes.
    ///
    /// # Errors
    /// The id is stale, or the dialogue has no such line.
    pub fn start_dialogue_at(&mut self, group: GroupId, line: u32) -> Result<()> {
        let Some(last) = self.dialogue(group)?.lines.len().checked_sub(1) else {
            return Err(Error::invalid("line", format!("cannot be played: {group} has no lines")));
        };
        check::within("line", line as usize, 0..=last)?;
        self.direct(group, |ctx| social::start_dialogue_at(ctx, line))
    }

    /// Pauses a group's dialogue, which keeps its place and its cast. A line that this cuts off will
    /// start again. A dialogue that is not running stays as it is.
    ///
    /// # Errors
    /// The id is stale.
    pub fn pause_dialogue(&mut self, group: GroupId) -> Result<()> {
        self.direct(group, |ctx| social::order_pause(ctx, true))
    }

    /// Lets a dialogue go on that the host has paused, or that waits for a user who has left.
    ///
    /// # Errors
    /// The id is stale.
    pub fn resume_dialogue(&mut self, group: GroupId) -> Result<()> {
        self.direct(group, |ctx| social::order_pause(ctx, false))
    }

    /// Marks a member as speaking, for a dialogue system of the host's own. It has the turn until it
    /// is unmarked or another member is marked, and the group listens. Meanwhile small talk and the
    /// group's dialogue pause.
    ///
    /// # Errors
    /// The id is stale, or the agent is to speak and is in no group.
    pub fn set_agent_speaking(&mut self, agent: AgentId, speaking: bool) -> Result<()> {
        self.state.agents.get(agent)?;
        match self.state.society.people[agent].group() {
            Some(group) => self.direct(group, |ctx| social::mark_speaking(ctx, agent, speaking)),
            None if speaking => Err(Error::invalid(
                "agent",
                format!("must be in a group to speak, but {agent} is not"),
            )),
            None => Ok(()),
        }
    }

    /// Stops a group's dialogue, and interrupts its line.
    ///
    /// # Errors
    /// The id is stale.
    pub fn stop_dialogue(&mut self, group: GroupId) -> Result<()> {
        self.direct(group, social::stop_dialogue)
    }

    /// Reports that the sound of `line` has ended. If another line or none is playing, this does
    /// nothing, because engines also report the end of a sound that was cut off.
    ///
    /// # Errors
    /// The id is stale.
    pub fn finish_line(&mut self, group: GroupId, line: u32) -> Result<()> {
        self.direct(group, |ctx| social::finish_line(ctx, line))
    }

    fn direct(&mut self, group: GroupId, act: impl FnOnce(&mut GroupCtx<'_, '_>)) -> Result<()> {
        self.state.society.groups.get(group)?;
        let (society, mut ctx) = self.state.social();
        act(&mut GroupCtx::new(society, group, &mut ctx));
        Ok(())
    }
}
