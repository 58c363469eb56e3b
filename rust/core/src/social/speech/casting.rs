//! Gives a dialogue's parts to members, and recasts them as members come and go.

use super::turn_taking::{is_at_ring, present_members};
use super::voice_matching::{match_voices, mismatches};
use crate::agent::{Agents, Gender, Progress};
use crate::base::ids::AgentId;
use crate::base::random::{Purpose, Rng};
use crate::social::context::GroupCtx;
use crate::social::state::{Addressee, Cast, Dialogue, Part, Playback};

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

/// Who can speak a line now. It is nobody while the line's own speaker walks to the ring, and a
/// stand-in if that speaker is not coming.
pub(super) fn available_speaker(
    ctx: &GroupCtx<'_, '_>,
    playback: &Playback,
    line: u32,
) -> Option<AgentId> {
    let own = playback.cast.speaker_of(line, &playback.script)?;
    let is_member = ctx.group.members.contains(&own);
    if is_member && is_at_ring(ctx, own) {
        return Some(own);
    }
    let is_coming = (is_member || ctx.group.joiners.iter().any(|it| it.agent == own))
        && !matches!(ctx.world.agents[own].progress, Progress::Stuck(_));
    if is_coming { None } else { stand_in(ctx, playback, line) }
}

/// The choice depends on no random number, so one member stands in for all of an absentee's lines.
fn stand_in(ctx: &GroupCtx<'_, '_>, playback: &Playback, line: u32) -> Option<AgentId> {
    let Playback { script, cast, .. } = playback;
    let spoken = &script.lines[line as usize];
    present_members(ctx).min_by_key(|&member| {
        let is_addressed = spoken.addressee == Addressee::Agent(member);
        let is_wrong_voice = !spoken.gender.matches(ctx.world.agents[member].traits.gender);
        (is_addressed, is_wrong_voice, cast.lines_of(member, script))
    })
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
