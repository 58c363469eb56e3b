//! Steering's first phase: each agent, by itself, says what it wants.

use super::batch::Wish;
use super::outlook::Onlooker;
use super::turn::Turn;
use super::walker::{Mode, Parked, Walker};
use super::{Report, SteeringModel, Surroundings};
use crate::agent::{Agent, Aim, Control, Progress};
use crate::clock::Clock;
use crate::ids::{AgentId, Id};
use crate::math::{offset, wrapped};
use crate::space::{Neighbour, Task};

/// Seconds between an agent's thoughts: awake, asleep, and far from every user.
const THINKING_PERIOD: f32 = 0.2;
const SLEEPING_PERIOD: f32 = 0.5;
const REMOTE_PERIOD: f32 = 0.9;
/// The seconds that one step covers: with nobody in the way, and far from every user. Within this
/// many metres of a corner or the goal, it covers one tick.
const FREE_STEP: f32 = 0.1;
const REMOTE_STEP: f32 = 0.3;
const FINAL_STRETCH: f32 = 2.0;

/// Steering's periods, in ticks.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Rhythm {
    pub(super) dt: f32,
    thinking: u32,
    sleeping: u32,
    remote: u32,
    free_step: u32,
    remote_step: u32,
    /// Staggers agents, with their slots.
    beat: u32,
}

impl Rhythm {
    pub(crate) fn of(clock: Clock) -> Self {
        let periods = [THINKING_PERIOD, SLEEPING_PERIOD, REMOTE_PERIOD, FREE_STEP, REMOTE_STEP];
        let [thinking, sleeping, remote, free_step, remote_step] =
            periods.map(|seconds| clock.ticks_in(seconds) as u32);
        Self {
            dt: clock.dt(),
            thinking,
            sleeping,
            remote,
            free_step,
            remote_step,
            beat: clock.now as u32,
        }
    }

    /// Ticks until an agent's next turn in a period. Neighbouring slots share turns, so that a run
    /// of agents does the same work.
    #[inline(always)]
    fn ticks_to_turn(&self, id: AgentId, period: u32) -> u32 {
        period - self.beat.wrapping_add(id.slot() as u32 / 8) % period
    }

    #[inline(always)]
    pub(super) fn between_thoughts(&self, walker: &Walker) -> u32 {
        match walker.mode {
            Mode::Asleep => self.sleeping,
            _ if walker.is_remote => self.remote,
            _ => self.thinking,
        }
    }
}

/// What an agent does on this tick.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Agenda {
    pub(super) task: Task,
    pub(super) thinks: bool,
    /// The ticks that its step covers; 0 if it is asleep or coasting.
    pub(super) ticks: u8,
}

impl Agenda {
    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        !self.thinks && self.ticks == 0
    }
}

/// Where [`prepare`] writes for one agent.
pub(crate) struct Request<'a> {
    pub body: &'a mut Neighbour,
    pub wish: &'a mut Wish,
    pub onlooker: &'a mut Onlooker,
}

#[inline(always)]
pub(crate) fn prepare(
    (id, agent): (AgentId, &mut Agent),
    walker: &mut Walker,
    request: Request<'_>,
    around: &Surroundings<'_>,
    reports: &mut Vec<Report>,
) -> Agenda {
    if let Some(tracker) = &mut walker.tracker {
        agent.body.velocity = tracker.sample(agent.body.position, around.host_time);
    }
    if walker.coasting > 0 && agent.progress != Progress::New && walker.knows(around.walls) {
        *request.body = walker.as_neighbour(agent);
        walker.coasting -= 1;
        agent.body.position += agent.body.last_step.as_dvec3();
        agent.body.facing = wrapped(agent.body.facing + agent.body.last_turn);
        return Agenda::default();
    }
    walker.coasting = 0;
    if agent.progress == Progress::New {
        walker.begin(agent);
    }

    let mut turn = Turn { id, agent, walker, around, crowd: (), reports };
    let mut agenda = Agenda { thinks: turn.walker.think_in == 0, ..Agenda::default() };
    if let Aim::Follow { .. } = turn.walker.aim(turn.agent) {
        turn.walker.goal = turn.agent.intent.target;
    }
    if agenda.thinks {
        turn.begin_thought();
    }
    if turn.walker.mode == Mode::Travelling {
        turn.take_bearings();
    }
    let is_natural = around.model == SteeringModel::Natural;
    if agenda.thinks
        && is_natural
        && (turn.walker.mode == Mode::Travelling || turn.rests_in_gathering())
    {
        agenda.task.looks = true;
        *request.onlooker = turn.onlooker();
    }
    if turn.walker.mode != Mode::Asleep {
        agenda.ticks = if is_natural { turn.ticks_in_step() } else { 1 };
        agenda.task.steps = is_natural || turn.walker.mode != Mode::Travelling;
        *request.wish = turn.wish(around.rhythm.dt * f32::from(agenda.ticks));
    }
    walker.think_in = walker.think_in.saturating_sub(agenda.ticks.max(1).into());
    *request.body = Neighbour { task: agenda.task, ..walker.as_neighbour(agent) };
    agenda
}

impl Turn<'_, ()> {
    #[inline(always)]
    fn begin_thought(&mut self) {
        let (rhythm, position) = (&self.around.rhythm, self.agent.body.position);
        self.walker.is_remote = self.around.detail.is_some_and(|(reach, users)| {
            users.iter().all(|&user| offset(position, user).length_squared() > reach * reach)
        });
        let period = rhythm.between_thoughts(self.walker);
        self.walker.thoughts = self.walker.thoughts.wrapping_add(1);
        if self.walker.mode == Mode::Travelling {
            self.mind_route(period as f32 * rhythm.dt);
        }
        self.walker.think_in = rhythm.ticks_to_turn(self.id, period) as u16;
    }

    fn rests_in_gathering(&self) -> bool {
        self.walker.mode == Mode::Asleep
            && self.walker.parked == Some(Parked::Content)
            && matches!(self.agent.intent.aim, Aim::Gather { .. })
    }

    /// The ticks that its next step may cover.
    #[inline(always)]
    fn ticks_in_step(&self) -> u8 {
        let (walker, rhythm) = (&*self.walker, &self.around.rhythm);
        let is_cruising = (walker.is_unhindered || walker.is_remote && !walker.is_overlapped)
            && walker.mode == Mode::Travelling
            && self.agent.control == Control::Mingle
            && walker.way_left - walker.route.corner().map_or(0.0, |(_, beyond)| beyond)
                > FINAL_STRETCH
            && walker.knows(self.around.walls);
        let period = if walker.is_remote { rhythm.remote_step } else { rhythm.free_step };
        if is_cruising { rhythm.ticks_to_turn(self.id, period) as u8 } else { 1 }
    }
}
