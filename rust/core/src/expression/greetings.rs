//! Greetings and farewells. They come from comparing a group's company with what it was, because
//! the host may take the events of a change before the next tick.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::context::Stage;
use super::gesture::{Gesture, Party, expansiveness};
use super::output::ExpressionCue;
use super::performer::Part;
use crate::base::ids::{AgentId, GroupId};
use crate::base::math::distance;

/// The seconds before somebody who comes or goes gestures, and before the others answer.
const OPENING: Range<f32> = 0.0..0.2;
const ANSWER: Range<f32> = 0.25..0.9;
/// One member always answers. The others do with a chance of this times their expansiveness.
const ANSWER_CHANCE: f32 = 0.6;
/// Two agents further apart than this, in metres, do not greet each other.
const RANGE: f32 = 6.0;

/// The members and joined users of a group, as they were when last looked at.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Company(Vec<Party>);

impl Company {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// Takes the present company, with no greetings.
    pub(super) fn meet(&mut self, present: impl Iterator<Item = Party>) {
        self.0.clear();
        self.0.extend(present);
    }

    /// Takes the present company, and has those who came or went exchange gestures with the rest.
    pub(super) fn change(
        &mut self,
        group: GroupId,
        present: impl Iterator<Item = Party> + Clone,
        stage: &mut Stage<'_>,
    ) {
        for &leaver in self.0.iter().filter(|&&it| present.clone().all(|other| other != it)) {
            exchange(ExpressionCue::Farewell, leaver, self.0.iter().copied(), stage);
            if let Some(agent) = living(leaver, stage) {
                let part = &mut stage.performer(agent).part;
                // It may have been given a part in another group already.
                if part.group == Some(group) {
                    *part = Part::default();
                }
            }
        }
        for newcomer in present.clone().filter(|it| !self.0.contains(it)) {
            exchange(ExpressionCue::Greeting, newcomer, present.clone(), stage);
        }
        self.meet(present);
    }
}

/// The party's agent, unless it is a user or has been removed.
pub(super) fn living(party: Party, stage: &Stage<'_>) -> Option<AgentId> {
    let Party::Agent(agent) = party else { return None };
    stage.world.agents.find(agent).map(|_| agent)
}

/// One party gestures to the nearest of the others, who answers. Some of the rest join in.
fn exchange(
    cue: ExpressionCue,
    party: Party,
    company: impl Iterator<Item = Party> + Clone,
    stage: &mut Stage<'_>,
) {
    let world = stage.world;
    let position_of = |party| match party {
        Party::Agent(agent) => world.agents.find(agent).map(|it| it.body.position),
        Party::User(user) => world.users.find(user).map(|it| it.position),
    };
    let Some(position) = position_of(party) else { return };
    let others = company
        .filter(|&other| other != party)
        .filter_map(|other| Some((other, distance(position, position_of(other)?))))
        .filter(|&(_, distance)| distance < RANGE);
    let agents = others.clone().filter(|(other, _)| matches!(other, Party::Agent(_)));
    let by_distance = |a: &(Party, f32), b: &(Party, f32)| a.1.total_cmp(&b.1);
    let nearest = agents.min_by(by_distance).or_else(|| others.clone().min_by(by_distance));
    let Some((nearest, _)) = nearest else { return };

    gesture(party, cue, nearest, OPENING, stage);
    for (other, _) in others {
        let Some(agent) = living(other, stage) else { continue };
        let chance = ANSWER_CHANCE * expansiveness(stage.extraversion(agent));
        if other == nearest || stage.rng.chance(chance) {
            gesture(other, cue, party, ANSWER, stage);
        }
    }
}

fn gesture(by: Party, cue: ExpressionCue, toward: Party, delay: Range<f32>, stage: &mut Stage<'_>) {
    let Some(agent) = living(by, stage) else { return };
    let (now, delay) = (stage.now, stage.rng.between(delay));
    let (start, strength) = (stage.after(delay), expansiveness(stage.extraversion(agent)));
    let planned = &mut stage.performer(agent).gesture;
    // One wave serves for several who come or go together.
    if planned.cue != cue || planned.end() <= now {
        *planned = Gesture { start, cue, strength, toward: Some(toward) };
    }
}
