//! The walk to a group, from being sent until the agent becomes a member or fails.

use glam::DVec3;

use super::roster::{add_member, leave_group};
use crate::agent::{Agent, Aim, Goal, Intent, OrderOutcome, Owner, Progress, StuckReason};
use crate::base::ids::{AgentId, GroupId};
use crate::base::limits;
use crate::base::math::distance;
use crate::event::{EventKind, JoinFailure};
use crate::social::context::SocialCtx;
use crate::social::formation::{is_open_to, meeting_point, nearest_approach, side_of_group};
use crate::social::state::{
    FailedJoin, FormationState, Group, Joiner, Membership, Society, is_repeat, party_of,
};
use crate::space::Level;

/// A joiner is redirected once a walking group's meeting point has moved this many metres.
const CHASE_STEP: f64 = 1.0;

/// An agent that found no way to a group tries again once it is this many metres from where it gave up.
const ELSEWHERE: f64 = 1.0;

enum JoinProgress {
    Underway,
    /// The group's meeting point has moved since the joiner was sent to it.
    Misdirected,
    Near,
    Failed(JoinFailure),
}

/// Takes the host's order to join, and returns whether the agent is on its way. An order that has
/// failed is ignored while the cause stands, so that it can be repeated on every frame.
pub(crate) fn order_joining(
    society: &mut Society,
    agent: AgentId,
    id: GroupId,
    ctx: &mut SocialCtx<'_>,
) -> bool {
    let (group, joiner) = (&society.groups[id], &ctx.agents[agent]);
    let would_fail_again = |failure: &FailedJoin| match failure.gave_up_at {
        Some(spot) => spot.distance(joiner.body.position) < ELSEWHERE,
        None => join_refusal(group, joiner).is_some(),
    };
    let repeated = group.orders.failed_join(agent).filter(|it| is_repeat(it.given_at, ctx.clock));
    if let Some(&failure) = repeated.filter(|it| would_fail_again(it)) {
        society.groups[id]
            .orders
            .note_failed_join(FailedJoin { given_at: ctx.clock.now, ..failure });
        return false;
    }
    start_joining(society, agent, id, ctx)
}

/// Sends an agent walking to a group, and returns whether it is on its way.
pub(super) fn start_joining(
    society: &mut Society,
    agent: AgentId,
    group: GroupId,
    ctx: &mut SocialCtx<'_>,
) -> bool {
    match society.people[agent].membership {
        Membership::Member(own) if own == group => return false,
        Membership::Joining(own) if own == group => return true,
        _ => {}
    }
    if let Some(reason) = join_refusal(&society.groups[group], &ctx.agents[agent]) {
        report_failure(society, agent, group, reason, ctx);
        return false;
    }
    leave_group(society, agent, ctx);
    society.people[agent].membership = Membership::Joining(group);
    ctx.agents[agent].holders.insert(Owner::Group);
    let joiner = send_to_meeting_point(society, agent, group, ctx);
    society.groups[group].joiners.push(joiner);
    true
}

/// Admits the joiners who are near enough, redirects those whose group has moved, and fails those
/// who cannot get there.
pub(in crate::social) fn update_joiners(
    society: &mut Society,
    id: GroupId,
    ctx: &mut SocialCtx<'_>,
) {
    let mut index = 0;
    while let Some(&Joiner { agent, sent_to }) = society.groups[id].joiners.get(index) {
        match join_progress(&society.groups[id], &ctx.agents[agent], sent_to, ctx.level) {
            JoinProgress::Underway => index += 1,
            JoinProgress::Misdirected => {
                redirect_joiner(society, agent, id, ctx);
                index += 1;
            }
            JoinProgress::Near => {
                society.groups[id].joiners.remove(index);
                add_member(society, agent, id, ctx);
                end_order(&mut ctx.agents[agent], OrderOutcome::Done);
            }
            JoinProgress::Failed(reason) => fail_join(society, agent, id, reason, ctx),
        }
    }
}

/// Sends a joiner to where its group's meeting point is now.
pub(in crate::social) fn redirect_joiner(
    society: &mut Society,
    agent: AgentId,
    group: GroupId,
    ctx: &mut SocialCtx<'_>,
) {
    let sent = send_to_meeting_point(society, agent, group, ctx);
    let joiners = society.groups[group].joiners.iter_mut();
    joiners.filter(|joiner| joiner.agent == agent).for_each(|joiner| *joiner = sent);
}

pub(super) fn fail_join(
    society: &mut Society,
    agent: AgentId,
    group: GroupId,
    reason: JoinFailure,
    ctx: &mut SocialCtx<'_>,
) {
    leave_group(society, agent, ctx);
    report_failure(society, agent, group, reason, ctx);
    end_order(&mut ctx.agents[agent], OrderOutcome::Failed);
}

/// Ends the order to join. A mingler joins of its own accord, and its order to mingle goes on.
fn end_order(joiner: &mut Agent, outcome: OrderOutcome) {
    if joiner.goal == Goal::Stay {
        joiner.orders.end(outcome);
    }
}

fn report_failure(
    society: &mut Society,
    agent: AgentId,
    group: GroupId,
    reason: JoinFailure,
    ctx: &mut SocialCtx<'_>,
) {
    let Agent { body, goal, .. } = ctx.agents[agent];
    // A mingler that fails on the way went of its own accord, since an order ends its mingling.
    if reason != JoinFailure::Unreachable || !matches!(goal, Goal::Mingle { .. }) {
        let gave_up_at = (reason == JoinFailure::Unreachable).then_some(body.position);
        society.groups[group].orders.note_failed_join(FailedJoin {
            agent,
            gave_up_at,
            given_at: ctx.clock.now,
        });
    }
    ctx.emit(EventKind::JoinFailed { group, agent, reason });
}

fn send_to_meeting_point(
    society: &Society,
    agent: AgentId,
    group: GroupId,
    ctx: &mut SocialCtx<'_>,
) -> Joiner {
    let walker = &mut ctx.agents[agent];
    let sent_to = meeting_point_of(&society.groups[group], walker, ctx.level);
    let within = nearest_approach(sent_to, walker.traits.radius, ctx.level);
    let pass = Intent::new(Aim::Pass { within }, sent_to);
    walker.intend(Owner::Group, Intent { party: party_of(group), ..pass });
    Joiner { agent, sent_to }
}

fn meeting_point_of(group: &Group, joiner: &Agent, level: &Level) -> DVec3 {
    let side = side_of_group(group, level);
    meeting_point(side, side, joiner.traits.radius, level)
}

/// The reason why a group cannot take an agent, if there is one.
pub(super) fn join_refusal(group: &Group, agent: &Agent) -> Option<JoinFailure> {
    if group.members.len() >= limits::MEMBERS || group.is_fixed() {
        return Some(JoinFailure::Full);
    }
    (!group.settings.has_room_for(agent.traits.radius)).then_some(JoinFailure::TooWide)
}

fn join_progress(group: &Group, joiner: &Agent, sent_to: DVec3, level: &Level) -> JoinProgress {
    let (position, centre) = (joiner.body.position, group.position);
    let slack = if group.walk.is_some() { CHASE_STEP } else { 0.0 };
    // Whatever moves the meeting point also makes the group form again.
    let may_have_moved =
        group.formation_state != FormationState::Formed || joiner.progress != Progress::Underway;
    let is_misdirected =
        may_have_moved && sent_to.distance(meeting_point_of(group, joiner, level)) > slack;
    // Arriving counts as near, because a large table can keep a joiner beyond the join distance.
    let is_at_the_end = joiner.progress == Progress::Arrived && !is_misdirected;
    let is_near = (distance(position, centre) - group.radius < group.settings.join_distance
        || is_at_the_end)
        && level.same_floor(position, centre)
        && is_open_to(position, side_of_group(group, level), level);
    match joiner.progress {
        _ if joiner.owner() != Owner::Group => JoinProgress::Underway,
        _ if is_near => {
            join_refusal(group, joiner).map_or(JoinProgress::Near, JoinProgress::Failed)
        }
        _ if is_misdirected => JoinProgress::Misdirected,
        // Crowding is temporary, so the joiner keeps trying.
        Progress::New | Progress::Underway | Progress::Stuck(StuckReason::Crowded) => {
            JoinProgress::Underway
        }
        Progress::Arrived | Progress::Stuck(_) => JoinProgress::Failed(JoinFailure::Unreachable),
    }
}
