//! Steering's first phase: each agent shows the others where it is, and coasts on if it can.
//!
//! What an agent shows is kept from tick to tick, so one that sleeps or coasts is hardly touched.

use super::agenda::{Agenda, Gait};
use super::walker::Walker;
use super::{Surroundings, Troop};
use crate::agent::{Agent, Mover, POSE_BYTES, Progress};
use crate::base::math::{Bounded, wrapped};
use crate::space::{Neighbour, Point};
use crate::storage::{Occupied, prefetch, prefetch_start};

/// How many agents ahead memory is fetched.
const AHEAD: usize = 48;

/// What a run of agents show.
pub(crate) struct Shown<'a> {
    pub bodies: &'a mut [Neighbour],
    pub points: &'a mut [Point],
}

/// Returns the furthest that any of the bodies, or the ground that it coasts over, reaches from
/// its centre.
pub(crate) fn show(mut troop: Troop<'_>, shown: Shown<'_>, around: &Surroundings<'_>) -> f32 {
    let (len, dt) = (troop.agents.len(), around.rhythm.dt);
    let (bodies, points) = (&mut shown.bodies[..len], &mut shown.points[..len]);
    // Spares the loop its bounds checks.
    assert!(
        troop.unchanged.len() == len && troop.agendas.len() == len && troop.previews.len() == len
    );
    let mut widest = 0.0_f32;
    for index in 0..len {
        let (body, agenda) = (&mut bodies[index], &mut troop.agendas[index]);
        if troop.unchanged[index] & (agenda.wait > 0) {
            agenda.wait -= 1;
            if agenda.gait != Gait::Still {
                prefetch_start(troop.agents, index + AHEAD, POSE_BYTES);
                if agenda.gait == Gait::Stepped {
                    prefetch(troop.previews, index + AHEAD);
                    *body = troop.previews[index];
                } else {
                    body.coast(dt);
                }
                points[index] = Point::at(body.position);
                agenda.gait = if agenda.wait > 0 { Gait::Coasting } else { Gait::Still };
            }
            debug_assert!(is_up_to_date(body, &troop, index, around), "{body:?} is out of date");
        } else {
            *body = show_afresh(&mut troop, index, around);
            points[index] = body.point();
        }
        let agenda = &troop.agendas[index];
        widest = widest.at_least(agenda.reach());
        if agenda.gait == Gait::Coasting
            && let Some(Occupied(_, Agent { body, .. })) = &mut troop.agents[index]
        {
            body.position += body.last_step.as_dvec3();
            body.facing = wrapped(body.facing + body.last_turn);
        }
    }
    widest
}

#[inline(always)]
fn show_afresh(troop: &mut Troop<'_>, index: usize, around: &Surroundings<'_>) -> Neighbour {
    troop.prefetch(index + AHEAD / 6);
    let Some(Occupied(_, agent)) = &mut troop.agents[index] else {
        (troop.agendas[index], troop.unchanged[index]) = (Agenda::NOBODY, true);
        return Neighbour::default();
    };
    let walker = &mut troop.walkers[index];
    catch_up(troop.first + index, agent, walker, around);
    troop.agendas[index] = Agenda::of(agent, walker, around);
    troop.unchanged[index] = is_foreseeable(agent, walker, around);
    walker.as_neighbour(agent, around.clock.now)
}

fn is_up_to_date(
    body: &Neighbour,
    troop: &Troop<'_>,
    index: usize,
    around: &Surroundings<'_>,
) -> bool {
    let fresh = |agent| troop.walkers[index].as_neighbour(agent, around.clock.now);
    troop.agents[index].as_ref().is_none_or(|Occupied(_, agent)| *body == fresh(agent))
}

/// Whether what it will show follows from what it shows now.
#[inline(always)]
pub(super) fn is_foreseeable(agent: &Agent, walker: &Walker, around: &Surroundings<'_>) -> bool {
    (agent.body.mover == Mover::Mingle)
        & (agent.body.last_step == (agent.body.velocity * around.rhythm.dt).extend(0.0))
        & walker.knows(around.walls)
}

/// Takes in what has been done to an agent since it last showed itself.
#[inline(always)]
fn catch_up(place: usize, agent: &mut Agent, walker: &mut Walker, around: &Surroundings<'_>) {
    if let Some(estimator) = &mut walker.estimator {
        agent.body.velocity = estimator.sample(agent.body.position, around.host_time);
    }
    if !walker.knows(around.walls) {
        let turn = around.clock.now
            + u64::from(around.rhythm.of_thoughts(walker).ticks_to_next_turn(place));
        (walker.steps_at, walker.thinks_at, walker.cruise) = (0, walker.thinks_at.min(turn), None);
    }
    if agent.progress == Progress::New {
        walker.begin(agent);
    }
}
