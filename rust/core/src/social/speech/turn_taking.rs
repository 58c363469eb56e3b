//! Gives and clears a group's speaking turn, keeping the members' speaking flags and gazes in step.

use std::ops::Range;

use crate::agent::Owner;
use crate::base::clock::Tick;
use crate::base::ids::AgentId;
use crate::base::math::distance;
use crate::event::EventKind;
use crate::social::context::GroupCtx;
use crate::social::state::{Addressee, SpeakingTurn, TurnKind};

/// The median gap between turns, in seconds.
pub(super) const TURN_GAP: f32 = 0.2;
/// The range of seconds that a listener takes to react to a new speaker.
const REACTION: Range<f32> = 0.05..0.65;
/// A member further than this from its slot, in metres, neither speaks nor is spoken to.
const EARSHOT: f32 = 1.5;

pub(super) fn is_at_ring(ctx: &GroupCtx<'_, '_>, member: AgentId) -> bool {
    let agent = &ctx.world.agents[member];
    let (feet, slot) = (agent.body.position, agent.intent.target);
    agent.owner() < Owner::Stimulus
        && distance(feet, slot) < EARSHOT
        && ctx.world.level.same_floor(feet, slot)
}

pub(super) fn present_members(ctx: &GroupCtx<'_, '_>) -> impl Iterator<Item = AgentId> {
    ctx.group.members.iter().copied().filter(|&member| is_at_ring(ctx, member))
}

/// A turn to give.
pub(super) struct NewTurn {
    pub kind: TurnKind,
    pub speaker: AgentId,
    pub until: Tick,
    pub next: Option<AgentId>,
    pub addressee: Addressee,
}

pub(super) fn give_turn(ctx: &mut GroupCtx<'_, '_>, turn: NewTurn) {
    let NewTurn { kind, speaker, until, next, addressee } = turn;
    clear_turn(ctx);
    let is_listener = |agent: &AgentId| *agent != speaker && ctx.group.members.contains(agent);
    ctx.group.turn = SpeakingTurn {
        speaker: Some(speaker),
        kind,
        addressee: match addressee {
            Addressee::Agent(agent) if !is_listener(&agent) => Addressee::Everyone,
            addressee => addressee,
        },
        next: next.filter(is_listener),
        since: ctx.world.clock.now,
        until,
        user: ctx.group.turn.user,
    };
    ctx.people[speaker].is_speaking = true;
    if kind != TurnKind::Line && ctx.group.settings.announces_turns {
        ctx.world.emit(EventKind::TurnStarted { group: ctx.id, agent: speaker });
    }
    prompt_gaze_change(ctx);
}

pub(super) fn clear_turn(ctx: &mut GroupCtx<'_, '_>) {
    let turn = &mut ctx.group.turn;
    if let Some(speaker) = turn.speaker.take() {
        ctx.people[speaker].is_speaking = false;
        (turn.until, turn.addressee) = (ctx.world.clock.after(TURN_GAP), Addressee::Everyone);
        if std::mem::take(&mut turn.kind) != TurnKind::Line && ctx.group.settings.announces_turns {
            ctx.world.emit(EventKind::TurnEnded { group: ctx.id, agent: speaker });
        }
    }
}

/// Removes a leaving member from the turn. Small talk also stops if the speaker has nobody left to
/// talk to.
pub(super) fn withdraw_from_turn(ctx: &mut GroupCtx<'_, '_>, leaver: AgentId) {
    let turn = &mut ctx.group.turn;
    turn.next.take_if(|next| *next == leaver);
    if turn.addressee == Addressee::Agent(leaver) {
        turn.addressee = Addressee::Everyone;
    }
    if turn.speaker == Some(leaver) || turn.kind == TurnKind::SmallTalk && !ctx.group.has_company()
    {
        clear_turn(ctx);
    }
}

/// Has each member choose a new gaze target, after its own random reaction time.
pub(super) fn prompt_gaze_change(ctx: &mut GroupCtx<'_, '_>) {
    for &member in &ctx.group.members {
        let tick = ctx.reaction_tick(member, REACTION);
        ctx.people.attention(member).reconsider_by(tick);
    }
}
