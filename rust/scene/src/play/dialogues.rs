//! Gives groups their dialogues, once everybody whom those name has entered.

use mingle::{Addressee, GroupId, Result};

use super::Player;
use crate::plan::DialoguePlan;
use crate::roster::Named;

impl Player {
    /// Gives each group of the file the dialogue that it still lacks, if that no longer has to wait.
    pub(super) fn hand_out_dialogues(&mut self) -> Result<()> {
        let plan = self.plan.clone();
        for (index, group) in std::mem::take(&mut self.without_dialogue) {
            let Some(dialogue) = &plan.groups[index].dialogue else { continue };
            if dialogue.names().any(|name| self.entrances.awaits(name)) {
                self.without_dialogue.push((index, group));
            } else if self.world.group(group).is_ok() {
                self.set_dialogue(group, dialogue)?;
            }
        }
        Ok(())
    }

    /// A line that names somebody who is not in the world is played as if it named nobody.
    pub(super) fn set_dialogue(&mut self, group: GroupId, plan: &DialoguePlan) -> Result<()> {
        let mut dialogue = plan.def.clone();
        let present = |name: Option<usize>| match name.and_then(|name| self.cast.id(name)) {
            Some(Named::Agent(id)) if self.world.agent(id).is_ok() => Addressee::Agent(id),
            Some(Named::User(id)) if self.world.user(id).is_ok() => Addressee::User(id),
            _ => Addressee::Everyone,
        };
        for (line, &[speaker, addressee]) in dialogue.lines.iter_mut().zip(&plan.roles) {
            line.addressee = present(addressee);
            if let Addressee::Agent(speaker) = present(speaker) {
                line.speaker = Some(speaker);
            }
        }
        self.without_dialogue.retain(|&(_, waiting)| waiting != group);
        self.world.set_dialogue(group, &dialogue)
    }
}
