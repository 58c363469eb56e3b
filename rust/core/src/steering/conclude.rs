//! Steering's last phase: each agent takes its step, and thinks over what it saw.

use super::batch::Move;
use super::floor::REACH;
use super::outlook::Outlook;
use super::prepare::Agenda;
use super::solve::{Questions, Scratch};
use super::turn::Turn;
use super::walker::{Mode, Walker};
use super::wish::{ARRIVED, ARRIVED_HOSTED};
use super::{Report, SteeringModel, Surroundings};
use crate::agent::{Agent, Aim, Control};
use crate::ids::{AgentId, Id};
use crate::math::{Bounded, angle_of, easing, offset, same_floor, wrapped};

/// An agent with nothing within this gap, in metres, and above this speed, walks freely.
const FREE_GAP: f32 = 0.22;
const FREE_SPEED: f32 = 0.6;
/// Time constants, in seconds.
const HINDRANCE_LAG: f32 = 0.25;
const PAPER_TURN_LAG: f32 = 0.2;

/// What was asked, and the answers by rank.
#[derive(Clone, Copy)]
pub(crate) struct Solved<'a> {
    pub questions: Questions<'a>,
    pub moves: &'a [Move],
    pub outlooks: &'a [Outlook],
}

/// Concludes the turns of a run of agents whose first is in the slot `first`.
pub(crate) fn conclude(
    (first, agendas): (usize, &[Agenda]),
    agents: &mut [Option<(AgentId, Agent)>],
    walkers: &mut [Walker],
    solved: Solved<'_>,
    around: &Surroundings<'_>,
    scratch: &mut Scratch,
    reports: &mut Vec<Report>,
) {
    let crowd = solved.questions.crowd;

    // Touched in a loop of their own, the steps come from memory many at a time.
    let touch = |(key, agenda): (usize, &Agenda)| {
        let rank = crowd.grid.rank_of(key) * usize::from(agenda.task.steps);
        solved.moves.get(rank).map_or(0, |step| step.speed.to_bits())
    };
    std::hint::black_box((first..).zip(agendas).map(touch).fold(0, |sum, bits| sum ^ bits));

    for ((slot, walker), &agenda) in agents.iter_mut().zip(walkers).zip(agendas) {
        if agenda.is_empty() {
            continue;
        }
        let Some((id, agent)) = slot else { continue };
        let mut turn = Turn { id: *id, agent, walker, around, crowd, reports };
        if agenda.task.steps {
            turn.take_step(&solved.moves[crowd.grid.rank_of(turn.id.slot())], agenda.ticks);
        } else if agenda.ticks > 0 {
            turn.step_by_the_paper(scratch);
        }
        if agenda.thinks {
            turn.finish_thought(agenda, solved);
        }
        if matches!(turn.walker.mode, Mode::Halting | Mode::Yielding | Mode::Settling) {
            turn.settle();
        }
    }
}

impl Turn<'_> {
    #[inline(always)]
    fn take_step(&mut self, step: &Move, ticks: u8) {
        let (dt, walker) = (self.around.rhythm.dt, &mut *self.walker);
        (walker.velocity, walker.speed, walker.intended) =
            (step.velocity, step.speed, step.intended);
        (walker.heading, walker.turn, walker.stall) = (step.heading, step.turn, step.stall);
        (walker.is_overlapped, walker.has_looked) = (step.least_gap < -2e-4, true);
        walker.wall_clearance = step.wall_clearance - step.speed * dt * f32::from(ticks);
        walker.coasting = ticks - 1;
        walker.is_unhindered = (step.least_gap > FREE_GAP) & (step.speed > FREE_SPEED);
        let is_travelling = walker.mode == Mode::Travelling;
        if self.agent.control == Control::Mingle {
            let body = &mut self.agent.body;
            let waypoint = walker.route.corner().map_or(walker.goal, |(corner, _)| corner);
            let mut climb = 0.0;
            if is_travelling && waypoint.z != body.position.z {
                let share =
                    step.speed * dt / offset(body.position, waypoint).length().at_least(1e-6);
                climb = (waypoint.z - body.position.z) as f32 * share.at_most(1.0);
                // A climb can bring the walls of another floor into reach.
                walker.wall_clearance = 0.0;
            }
            (body.velocity, body.last_step) = (step.velocity, (step.velocity * dt).extend(climb));
            body.position += body.last_step.as_dvec3();
            (body.facing, body.last_turn) = (step.heading, step.turn);
            if ticks > 1 {
                body.last_turn = step.turn / f32::from(ticks);
                body.facing = wrapped(step.heading - step.turn + body.last_turn);
            }
        }
        if is_travelling {
            walker.hindrance +=
                (step.lost - walker.hindrance) * easing(dt * f32::from(ticks), HINDRANCE_LAG);
            if ticks == 1 || matches!(self.agent.intent.aim, Aim::Pass { .. }) {
                self.check_arrival();
            }
        }
    }

    #[inline(always)]
    fn finish_thought(&mut self, agenda: Agenda, solved: Solved<'_>) {
        let rhythm = &self.around.rhythm;
        let period = rhythm.between_thoughts(self.walker) as f32 * rhythm.dt;
        if self.walker.is_overlapped && self.around.model == SteeringModel::Natural {
            self.plead_to_part();
        }
        match self.walker.mode {
            Mode::Asleep => self.stir(),
            Mode::Yielding => self.plead_to_stand_aside(),
            _ => {}
        }
        if agenda.task.looks {
            let me = solved.questions.onlookers[self.id.slot()];
            let outlook = &solved.outlooks[self.crowd.grid.rank_of(self.id.slot())];
            if self.walker.mode == Mode::Asleep {
                self.reconsider_gathering(me, outlook);
            } else if self.walker.mode == Mode::Travelling && agenda.task.steps {
                self.choose_lean(me, outlook, period);
                self.mind_headway(period);
            }
        }
    }

    /// The movement vector is the step, up to the agent's speed.
    #[inline(never)]
    fn step_by_the_paper(&mut self, scratch: &mut Scratch) {
        let (around, dt) = (self.around, self.around.rhythm.dt);
        around.walls.around(self.agent.body.position, 2.0 * REACH, &mut scratch.edges);
        scratch.holding.claim(self.id.slot(), around.floor, self.crowd, &scratch.edges);
        let movement = scratch.holding.movement(self.walker.course, self.agent.traits.extraversion);
        let longest = if self.walker.route.is_awaited() { 0.0 } else { self.cruising_speed() * dt };
        let velocity = movement.clamp_length_max(longest.at_most(self.walker.way_left)) / dt;
        // The step trembles, so the body faces its course.
        let turn = wrapped(angle_of(self.walker.course) - self.walker.heading)
            * easing(dt, PAPER_TURN_LAG);
        let (heading, speed) = (wrapped(self.walker.heading + turn), velocity.length());
        self.take_step(
            &Move { velocity, speed, intended: velocity, heading, turn, ..Move::default() },
            1,
        );
        if matches!(self.agent.intent.aim, Aim::Gather { .. })
            && self.walker.mode != Mode::Travelling
        {
            self.walker.set_out(self.agent);
        }
    }

    #[inline(always)]
    fn check_arrival(&mut self) {
        let (position, goal) = (self.agent.body.position, self.walker.goal);
        let is_hosted = self.agent.control == Control::Host;
        let is_within =
            |point, reach: f32| offset(position, point).length_squared() < reach * reach;
        let has_arrived = match self.walker.aim(self.agent) {
            Aim::Pass { within } => {
                is_within(self.agent.intent.target, within) || is_within(goal, ARRIVED_HOSTED)
            }
            Aim::Follow { .. } => false,
            _ if is_hosted => {
                is_within(goal, ARRIVED_HOSTED) && self.agent.body.velocity.length() < 0.25
            }
            _ => is_within(goal, ARRIVED),
        };
        // A host's route may wind past the goal, on another floor.
        if has_arrived && (same_floor(position, goal) || self.walker.route.corner().is_none()) {
            self.reach_goal();
        }
    }
}
