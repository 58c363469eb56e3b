//! Gives a dialogue's parts to members, and recasts them as members come and go.

use super::voice_matching::{match_voices, mismatches};
use crate::agent::{Agents, Gender};
use crate::base::ids::AgentId;
use crate::base::random::{Purpose, Rng};
use crate::social::context::GroupCtx;
use crate::social::state::{Cast, Dialogue, Part};

/// Casts every part afresh, as a dialogue opens.
pub(super) fn cast_parts(ctx: &mut GroupCtx<'_, '_>) {
    let Some(playback) = &mut ctx.group.playback else { return };
    let rng = ctx.world.clock.rng(ctx.id, Purpose::Casting);
    playback.cast = initial_cast(&playback.script, &ctx.group.members, ctx.world.agents, rng);
}

/// Recasts the vacant and doubled parts of a running dialogue, after a change of members.
pub(in crate::social) fn fill_parts(ctx: &mut GroupCtx<'_, '_>) {
    if let Some(playback) = ctx.group.playback.as_deref_mut().filter(|it| it.is_running()) {
        let rng = ctx.world.clock.rng(ctx.id, Purpose::Casting);
        fill_cast(&mut playback.cast, &playback.script, &ctx.group.members, ctx.world.agents, rng);
    }
}

fn initial_cast(script: &Dialogue, members: &[AgentId], agents: &Agents, mut rng: Rng) -> Cast {
    let voices: Vec<Gender> = members.iter().map(|&it| agents[it].traits.gender).collect();
    let parts = script.speakers.min(members.len()).min(script.lines.len());
    let chosen = match_voices(&script.lines, parts, &voices, &mut rng);
    Cast { parts: chosen.into_iter().map(|index| Part::Held(members[index])).collect() }
}

/// Gives each vacant part, and then each doubled one, to the free member whose voice suits it best.
/// If no member is free, the speaker with the fewest lines takes a vacant part as well.
fn fill_cast(
    cast: &mut Cast,
    script: &Dialogue,
    members: &[AgentId],
    agents: &Agents,
    mut rng: Rng,
) {
    let parts = cast.parts.len();
    let mut open: Vec<_> =
        (0..parts).filter(|&at| !matches!(cast.parts[at], Part::Held(_))).collect();
    open.sort_by_key(|&at| cast.parts[at] != Part::Vacant);
    for part in open {
        let claim = |&member: &AgentId| {
            let voice = agents[member].traits.gender;
            let mismatches = mismatches(&script.lines, part, parts, voice);
            (cast.lines_of(member, script), mismatches, rng.below(1 << 16), member)
        };
        cast.parts[part] = match (members.iter().map(claim).min(), cast.parts[part]) {
            (Some((0, .., free)), _) => Part::Held(free),
            (Some((.., busy)), Part::Vacant) => Part::Doubled(busy),
            (_, unchanged) => unchanged,
        };
    }
}
