//! A dialogue whose lines name their speakers and addressees.

use mingle::Dialogue;

use crate::error::{Checked, Fault, Inside, each};
use crate::file;
use crate::roster::{Kind, Roster};
use crate::spelling::quoted;

#[derive(Debug)]
pub(crate) struct DialoguePlan {
    /// Without its speakers and addressees, who have no ids yet.
    pub def: Dialogue,
    /// The names of each line's speaker and addressee.
    pub roles: Vec<[Option<usize>; 2]>,
}

impl DialoguePlan {
    pub(crate) fn new(block: &file::Dialogue, roster: &Roster) -> Checked<Self> {
        let agent = |name: &String| roster.find(name, Kind::Agent);
        let roles = each("lines", &block.lines, |line| {
            if let Some(name) = line.speaker.as_ref().filter(|_| line.addressee == line.speaker) {
                return Err(Fault::of("addressee", format!("{} is the speaker", quoted(name))));
            }
            let speaker = line.speaker.as_ref().map(agent).transpose().inside("speaker")?;
            let either = |name: &String| roster.find(name, Kind::User).or_else(|_| agent(name));
            let addressee = line.addressee.as_ref().map(either);
            Ok([speaker, addressee.transpose().inside("addressee")?])
        })?;
        Ok(Self { def: block.checked()?, roles })
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = usize> {
        self.roles.iter().flatten().flatten().copied()
    }
}
