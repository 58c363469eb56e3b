//! The first phase: each agent publishes the record that its neighbours read, and agents in the
//! middle of a long step coast on.
//!
//! Records are kept from tick to tick, so a sleeping or coasting agent is hardly touched, and of a
//! host-moved body only the pose is read.

use super::agenda::{Agenda, Refresh};
use super::chunk::{AgentChunk, is_predictable};
use crate::agent::{Agent, POSE_BYTES};
use crate::base::math::{Bounded, wrapped};
use crate::space::{Neighbour, Point};
use crate::steering::context::SteeringCtx;
use crate::steering::state::Walker;
use crate::storage::{Occupied, prefetch, prefetch_start};

/// The prefetch distance, in agents.
const AHEAD: usize = 48;

/// One chunk's part of the crowd.
pub(crate) struct Published<'a> {
    pub bodies: &'a mut [Neighbour],
    pub points: &'a mut [Point],
}

/// Returns the furthest that any body of the chunk, or its reserved capsule, reaches from its centre.
pub(crate) fn publish(
    mut chunk: AgentChunk<'_>,
    published: Published<'_>,
    world: &SteeringCtx<'_>,
) -> f32 {
    let (len, dt) = (chunk.agents.len(), world.rates.dt);
    let (bodies, points) = (&mut published.bodies[..len], &mut published.points[..len]);
    // This assertion spares the loop its bounds checks.
    assert!(
        chunk.unchanged.len() == len
            && chunk.agendas.len() == len
            && chunk.next_records.len() == len
    );
    let (mut widest, has_ground) = (0.0_f32, world.level.has_ground());
    for offset in 0..len {
        let (body, agenda) = (&mut bodies[offset], &mut chunk.agendas[offset]);
        if chunk.unchanged[offset] & (agenda.wait > 0) {
            agenda.wait -= 1;
            if matches!(agenda.refresh, Refresh::FollowHost | Refresh::TakeNextAndFollowHost) {
                follow_host(&mut chunk, offset, body, world);
                points[offset] = Point::at(body.position, body.z);
            } else if agenda.refresh != Refresh::Nothing {
                prefetch_start(chunk.agents, offset + AHEAD, POSE_BYTES);
                if agenda.refresh == Refresh::TakeNext {
                    prefetch(chunk.next_records, offset + AHEAD);
                    *body = chunk.next_records[offset];
                } else {
                    body.coast(dt);
                    if has_ground && let Some(Occupied(_, agent)) = &chunk.agents[offset] {
                        body.z = agent.body.position.z as f32;
                    }
                }
                points[offset] = Point::at(body.position, body.z);
                agenda.refresh = if agenda.wait > 0 { Refresh::Coast } else { Refresh::Nothing };
            }
            debug_assert!(is_up_to_date(body, &chunk, offset, world), "{body:?} is out of date");
        } else {
            *body = publish_afresh(&mut chunk, offset, world);
            points[offset] = body.point();
        }
        let agenda = &chunk.agendas[offset];
        widest = widest.at_least(agenda.reach());
        if agenda.refresh == Refresh::Coast
            && let Some(Occupied(_, Agent { body, .. })) = &mut chunk.agents[offset]
        {
            body.position += body.last_step.as_dvec3();
            body.facing = wrapped(body.facing + body.last_turn);
        }
    }
    widest
}

#[inline(always)]
fn follow_host(
    chunk: &mut AgentChunk<'_>,
    offset: usize,
    record: &mut Neighbour,
    world: &SteeringCtx<'_>,
) {
    prefetch_start(chunk.agents, offset + AHEAD / 2, POSE_BYTES);
    prefetch_start(chunk.walkers, offset + AHEAD / 2, Walker::FAST_PATH_BYTES);
    prefetch(chunk.next_records, offset + AHEAD / 2);
    chunk.walkers.get(offset + AHEAD / 4).into_iter().for_each(Walker::prefetch_estimator);
    let refresh = std::mem::replace(&mut chunk.agendas[offset].refresh, Refresh::FollowHost);
    if refresh == Refresh::TakeNextAndFollowHost {
        *record = chunk.next_records[offset];
    }
    if let Some(Occupied(_, Agent { body, .. })) = &mut chunk.agents[offset] {
        let walker = &mut chunk.walkers[offset];
        walker.follow_host(body, world);
        walker.update_record(record, body, world.clock.now);
    }
}

#[inline(always)]
fn publish_afresh(chunk: &mut AgentChunk<'_>, offset: usize, world: &SteeringCtx<'_>) -> Neighbour {
    chunk.prefetch(offset + AHEAD / 6);
    let Some(Occupied(_, agent)) = &mut chunk.agents[offset] else {
        (chunk.agendas[offset], chunk.unchanged[offset]) = (Agenda::VACANT, true);
        return Neighbour::default();
    };
    let walker = &mut chunk.walkers[offset];
    walker.catch_up(agent, chunk.first + offset, world);
    chunk.agendas[offset] = Agenda::of(agent, walker, world);
    chunk.unchanged[offset] = is_predictable(agent, walker, world);
    walker.record(agent, world.clock.now)
}

fn is_up_to_date(
    body: &Neighbour,
    chunk: &AgentChunk<'_>,
    offset: usize,
    world: &SteeringCtx<'_>,
) -> bool {
    let fresh = |agent| chunk.walkers[offset].record(agent, world.clock.now);
    chunk.agents[offset].as_ref().is_none_or(|Occupied(_, agent)| *body == fresh(agent))
}
