//! The default model. At each decision an agent perceives its neighbours, and chooses an avoidance
//! vector: a direction and a pace relative to its course. Each step then goes through the solver.

mod avoidance;
mod gathering;
mod group_avoidance;
mod perception;

use fearless_simd::Simd;
use glam::Vec2;

use super::interface::{AgentUpdate, WalkingModel};
use crate::agent::{Agent, Mover};
use crate::base::math::direction;
use crate::base::simd::{SimdLevel, with_simd};
use crate::space::WallQuery;
use crate::steering::behaviour::{arrival, path_following, stepping, stuck_detection, yielding};
use crate::steering::context::AgentCtx;
use crate::steering::solver::{StepRequest, WallScratch};
use crate::steering::state::{Mode, Walker};
use crate::steering::tuning::TUNING;
use perception::{Observer, Perception, Sensor};

#[derive(Debug, Clone, Default)]
pub(crate) struct Natural {
    sensor: Sensor,
}

impl WalkingModel for Natural {
    const AVOIDS_CONTACT: bool = true;

    #[inline(always)]
    fn decide<S: Simd>(&mut self, simd: S, update: AgentUpdate<'_>, period: f32) {
        let AgentUpdate { agent, walker, ctx, walls, mut reporter } = update;
        if walker.motion.is_overlapped() {
            yielding::ask_to_part(agent, ctx, &mut reporter);
        }
        let perceives = walker.is_travelling() || gathering::is_resting_in_one(agent, walker);
        match walker.mode() {
            Mode::Asleep => arrival::review_rest(agent, walker, ctx, &mut reporter),
            Mode::Yielding => yielding::ask_for_room_aside(agent, walker, ctx, &mut reporter),
            _ => {}
        }
        if !perceives {
            return;
        }

        path_following::update_course(agent, walker);
        let me = avoidance::observer(agent, walker, ctx.world);
        let (sight, near) = (sight_of(agent), &mut walls.near);
        walker.motion.set_wall_clearance(walls.cache.around(simd, ctx.world.level, sight, near));
        let (seen, _) =
            self.sensor.perceive(simd, (ctx.index, me), ctx.crowd, near, ctx.world.pattern);
        if walker.mode() == Mode::Asleep {
            gathering::review_rest(agent, walker, me.course, &seen, ctx);
        } else if walker.is_travelling() {
            avoidance::choose((agent, walker), (me, &seen), period, ctx.world, &mut reporter);
            if may_relax(agent, walker, &seen) {
                walker.relax(ctx.index, ctx.world);
            }
            stuck_detection::update((agent, walker), period, seen.has_standers, ctx, &mut reporter);
        }
    }

    #[inline(always)]
    fn plan_step(&mut self, update: AgentUpdate<'_>) -> Option<(StepRequest, u8)> {
        Some(stepping::plan(update.agent, update.walker, update.ctx))
    }

    fn markers(&mut self, agent: &Agent, walker: &Walker, ctx: AgentCtx<'_>) -> Vec<(Vec2, f32)> {
        let course = if walker.is_travelling() { walker.path.course() } else { Vec2::ZERO };
        let course = course.normalize_or(direction(agent.body.facing));
        let me = (ctx.index, Observer { course, extraversion: 1.0, ..Observer::default() });
        let WallScratch { cache, near } = &mut WallScratch::default();
        with_simd!(SimdLevel::baseline(), simd => {
            cache.around(simd, ctx.world.level, sight_of(agent), near);
            let (_, contest) = self.sensor.perceive(simd, me, ctx.crowd, near, ctx.world.pattern);
            contest.markers().map(|(offset, share)| (course.rotate(offset), share)).collect()
        })
    }
}

#[inline(always)]
fn sight_of(agent: &Agent) -> WallQuery {
    let (feet, radius) = (agent.body.position, agent.traits.radius);
    WallQuery { feet, radius, reach: TUNING.sight_radius, may_leave_unwalkable: false }
}

#[inline(always)]
fn may_relax(agent: &Agent, walker: &Walker, seen: &Perception) -> bool {
    // A host-moved body answers late, so its agent must not decide late too.
    (agent.body.mover == Mover::Mingle)
        & (walker.motion.speed() > TUNING.relaxed_speed)
        & (walker.path.remaining_on_leg() > TUNING.relaxed_corner_distance)
        & (seen.right_room > TUNING.relaxed_wall_distance)
}
