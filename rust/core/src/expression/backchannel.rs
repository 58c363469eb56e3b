//! Chooses the listeners who nod, at a speaker's pause or at the end of a turn.

use std::ops::Range;

use super::context::Stage;
use super::nod::Nod;
use super::output::ConversationRole;
use crate::base::ids::AgentId;

/// The chance of a nod at each opportunity, of which a minute of speech has about 29.
const ADDRESSEE_CHANCE: f32 = 0.4;
const LISTENER_CHANCE: f32 = 0.21;
/// The seconds before the first nod starts, and from each nod to the next listener's.
const REACTION: Range<f32> = 0.1..0.35;
const STAGGER: Range<f32> = 0.12..0.25;

/// The members' roles must still be those of the turn. Of several listeners, one always keeps still.
pub(super) fn invite_nods(members: &[AgentId], stage: &mut Stage<'_>) {
    // The host is shown the world up to a tick late, and must see the last nod end.
    let shown = stage.now - f64::from(stage.world.clock.dt());
    let chance_of = |member, stage: &mut Stage<'_>| {
        let nodding = stage.world.agents[member].traits.nodding_factor();
        let performer = stage.performer(member);
        let chance = match performer.part.role {
            ConversationRole::Addressee => ADDRESSEE_CHANCE,
            ConversationRole::Listener => LISTENER_CHANCE,
            ConversationRole::Speaker | ConversationRole::None => return None,
        };
        Some(if performer.nod.end() > shown { 0.0 } else { chance * nodding })
    };
    let chances = members.iter().filter_map(|&member| chance_of(member, stage));
    let (listeners, mut still) =
        chances.fold((0, 0), |(all, still), chance| (all + 1, still + usize::from(chance > 0.0)));

    let (first, mut delay) = (stage.rng.below(members.len()), stage.rng.between(REACTION));
    for &member in members[first..].iter().chain(&members[..first]) {
        let may_nod = still > 1 || listeners == 1;
        if may_nod && chance_of(member, stage).is_some_and(|chance| stage.rng.chance(chance)) {
            let nod = Nod::new(stage.after(delay), &mut stage.rng);
            stage.performer(member).nod = nod;
            // In a large group the nods must not trail on far into the next phrase.
            delay = (delay + stage.rng.between(STAGGER)) % 1.0;
            still -= 1;
        }
    }
}
