//! Who holds each part of a running dialogue, as members come and go.

use serde::{Deserialize, Serialize};

use super::casting;
use super::script::Dialogue;
use crate::agent::{Agents, Gender};
use crate::base::ids::AgentId;
use crate::base::random::Rng;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Part {
    /// Only while the group is empty.
    Vacant,
    Held(AgentId),
    /// The agent has another part too, and holds this one until a newcomer comes.
    Doubled(AgentId),
}

impl Part {
    fn agent(self) -> Option<AgentId> {
        match self {
            Self::Vacant => None,
            Self::Held(agent) | Self::Doubled(agent) => Some(agent),
        }
    }
}

/// Line `i` belongs to part `i % parts`. There are no parts until the dialogue opens.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Cast(Vec<Part>);

impl Cast {
    pub(super) fn is_valid(&self, script: &Dialogue, members: &[AgentId]) -> bool {
        self.0.len() <= script.speakers.min(script.lines.len())
            && self.0.iter().filter_map(|part| part.agent()).all(|agent| members.contains(&agent))
    }

    pub(super) fn of(
        script: &Dialogue,
        members: &[AgentId],
        agents: &Agents,
        mut rng: Rng,
    ) -> Self {
        let voices: Vec<Gender> = members.iter().map(|&it| agents[it].traits.gender).collect();
        let parts = script.speakers.min(members.len()).min(script.lines.len());
        let chosen = casting::cast(&script.lines, parts, &voices, &mut rng);
        Self(chosen.into_iter().map(|index| Part::Held(members[index])).collect())
    }

    pub(super) fn speaker_of(&self, line: u32) -> Option<AgentId> {
        self.0[(line as usize).checked_rem(self.0.len())?].agent()
    }

    pub(super) fn dismiss(&mut self, agent: AgentId) {
        self.0.iter_mut().filter(|it| it.agent() == Some(agent)).for_each(|it| *it = Part::Vacant);
    }

    /// Gives each vacant part, and then each doubled one, to the free member who suits it best.
    /// With nobody free, the speaker with the fewest lines doubles.
    pub(super) fn fill(
        &mut self,
        script: &Dialogue,
        members: &[AgentId],
        agents: &Agents,
        mut rng: Rng,
    ) {
        let parts = self.0.len();
        let mut open: Vec<_> =
            (0..parts).filter(|&at| !matches!(self.0[at], Part::Held(_))).collect();
        open.sort_by_key(|&at| self.0[at] != Part::Vacant);
        for part in open {
            let claim = |&member: &AgentId| {
                let voice = agents[member].traits.gender;
                let misfits = casting::misfits(&script.lines, part, parts, voice);
                (self.lines_of(member, script), misfits, rng.below(1 << 16), member)
            };
            self.0[part] = match (members.iter().map(claim).min(), self.0[part]) {
                (Some((0, .., free)), _) => Part::Held(free),
                (Some((.., busy)), Part::Vacant) => Part::Doubled(busy),
                (_, unchanged) => unchanged,
            };
        }
    }

    fn lines_of(&self, agent: AgentId, script: &Dialogue) -> usize {
        let own = (0..self.0.len()).filter(|&part| self.0[part].agent() == Some(agent));
        own.map(|part| (script.lines.len() - part).div_ceil(self.0.len())).sum()
    }
}
