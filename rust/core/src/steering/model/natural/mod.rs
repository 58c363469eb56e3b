//! The default model. At each decision an agent finds its course round corners, groups and sitters,
//! looks at its nearest neighbours, and chooses a velocity from its markers. Each step then goes through the
//! solver.

mod avoidance;
mod cornering;
mod detour;
mod gathering;
mod group_avoidance;
mod merging;
mod perception;

use fearless_simd::prelude::*;
use glam::Vec2;

use super::interface::{AgentUpdate, WalkingModel};
use crate::agent::{Agent, Aim};
use crate::base::math::{Bounded, direction, offset, ramp};
use crate::base::simd::{SimdLevel, with_simd};
use crate::navigation::WIDEST_PASSAGE;
use crate::space::{NeighbourFlags, WallQuery};
use crate::steering::behaviour::{arrival, path_following, stepping, stuck_detection, yielding};
use crate::steering::biocrowds::Comfort;
use crate::steering::context::AgentCtx;
use crate::steering::report::Reporter;
use crate::steering::solver::{StepRequest, WallScratch};
use crate::steering::state::{Mode, Walker};
use crate::steering::tuning::TUNING;
use avoidance::Outlook;
use perception::{Observer, Sensor};

#[derive(Debug, Clone, Default)]
pub(crate) struct Natural {
    sensor: Sensor,
}

impl WalkingModel for Natural {
    const AVOIDS_CONTACT: bool = true;

    #[inline(always)]
    fn decide<S: Simd>(&mut self, simd: S, update: AgentUpdate<'_>, period: f32) {
        let AgentUpdate { agent, walker, ctx, walls, mut reporter } = update;
        if walker.motion.is_pressed() {
            yielding::ask_to_part(agent, ctx, &mut reporter);
        }
        let perceives = walker.is_travelling() || gathering::is_resting_in_one(agent, walker);
        match walker.mode() {
            Mode::Asleep => arrival::review_rest(agent, walker, ctx, &mut reporter),
            Mode::Yielding => yielding::ask_for_room_aside(agent, walker, ctx, &mut reporter),
            _ if walker.is_pinned(agent) => {
                yielding::ask_for_goal(agent, walker, ctx, &mut reporter);
            }
            _ => {}
        }
        if !perceives {
            return;
        }

        walker.path.release_course();
        path_following::update_course(agent, walker);
        let world = ctx.world;
        let clearance = walls.cache.around(simd, world.level, wall_query(agent), &mut walls.near);
        walker.motion.set_wall_clearance(clearance);
        let seen = self.sensor.look(simd, observer(agent, walker, ctx), ctx.crowd, &walls.near);
        walker.avoidance.sight = seen.sight;
        if walker.is_travelling() {
            cornering::choose_lane(simd, (agent, &mut walker.path), &seen, ctx, walls);
            if !world.discs.is_empty()
                && let Some(tangent) = group_avoidance::course(agent, &walker.path, world)
            {
                walker.path.hold_course(tangent);
            }
            if seen.has_any(NeighbourFlags::UNYIELDING)
                && let Some(course) = detour::course(agent, walker, ctx, &mut walls.cache)
            {
                walker.path.hold_course(course);
            }
        }

        let (course, traits) = (course_of(agent, walker), &{ agent.traits });
        let abreast = walker.is_in_company(agent).then_some(agent.intent.abreast);
        let outlook =
            Outlook { simd, seen: &seen, walls: &walls.near, world, course, traits, abreast };
        let share = outlook.room().share();
        let comfort = if traits.extraversion < 1.0 {
            Some(outlook.comfort(agent.body.velocity))
        } else {
            None
        };
        if walker.mode() == Mode::Asleep {
            gathering::review_rest(agent, walker, course, (share, comfort), ctx);
        } else if walker.is_travelling() {
            let pace = choose_velocity((agent, walker), &outlook, (share, comfort), &mut reporter);
            if is_held_up_between_walls(walker, &outlook, pace) {
                reporter.held_up();
            }
            if may_relax(agent, walker, share) {
                walker.relax(ctx.index, world);
            }
            stuck_detection::update(
                (agent, walker),
                period,
                seen.has_any(NeighbourFlags::STANDER),
                ctx,
                &mut reporter,
            );
        }
    }

    #[inline(always)]
    fn plan_step(&mut self, update: AgentUpdate<'_>) -> Option<(StepRequest, u8)> {
        Some(stepping::plan(update.agent, update.walker, update.ctx))
    }

    fn markers(&mut self, agent: &Agent, walker: &Walker, ctx: AgentCtx<'_>) -> Vec<(Vec2, f32)> {
        let course = if walker.is_travelling() { walker.path.course() } else { Vec2::ZERO };
        let (course, traits) = (course.normalize_or(direction(agent.body.facing)), &agent.traits);
        let me = Observer { focus: course * TUNING.sight_offset, ..observer(agent, walker, ctx) };
        let WallScratch { cache, near, .. } = &mut WallScratch::default();
        with_simd!(SimdLevel::baseline(), simd => {
            cache.around(simd, ctx.world.level, wall_query(agent), near);
            let seen = &self.sensor.look(simd, me, ctx.crowd, near);
            let world = ctx.world;
            let room = Outlook { simd, seen, walls: near, world, course, traits, abreast: None }.room();
            room.markers().map(|(offset, share)| (course.rotate(offset), share)).collect()
        })
    }
}

/// Sets a travelling agent's velocity, and returns the share of its speed that the crowd leaves it
/// along its course. `share` is its share of its markers.
#[inline(always)]
fn choose_velocity<S: Simd>(
    (agent, walker): (&mut Agent, &mut Walker),
    outlook: &Outlook<'_, S>,
    (share, comfort): (f32, Option<Comfort>),
    reporter: &mut Reporter<'_>,
) -> f32 {
    let cruising_speed =
        path_following::cruising_speed(agent, walker, outlook.world).at_least(1e-3);
    let speed = cruising_speed.at_most(cornering::speed_limit(agent, &walker.path));
    let speed = speed * merging::pace(outlook, speed);
    let leg = walker.path.remaining_on_leg()
        + walker.path.lane().metres()
        + TUNING.corner_overrun * agent.traits.radius;
    let chosen = outlook.velocity(share, speed, (distance_left(agent, walker), leg));
    let (velocity, remaining) = (chosen * (speed / cruising_speed), walker.path.remaining());
    let extraversion = agent.traits.extraversion;
    walker.avoidance.velocity = match walker.aim(agent) {
        aim if aim.is_gathering_at(remaining) => {
            gathering::steer(velocity, &mut agent.progress, walker, comfort, reporter)
        }
        // The last steps go straight to the spot, however near others stand to it.
        Aim::Stand { .. } => {
            let freedom =
                ramp(remaining, TUNING.avoidance_off_distance, TUNING.avoidance_full_distance);
            Vec2::X.lerp(with_comfort(velocity, comfort, extraversion), freedom)
        }
        _ => with_comfort(velocity, comfort, extraversion),
    };
    chosen.x
}

/// Whether the agent is slowed where there may be a passage. It looks on every other decision.
#[inline(always)]
fn is_held_up_between_walls<S: Simd>(walker: &Walker, outlook: &Outlook<'_, S>, pace: f32) -> bool {
    let widest = WIDEST_PASSAGE * outlook.traits.radius;
    walker.schedule.is_one_in(2)
        && (pace < TUNING.held_up_pace || walker.motion.hindrance() > TUNING.asking_hindrance)
        && walker.parked().is_none()
        && outlook.width_between_walls().is_some_and(|width| width < widest)
}

#[inline(always)]
fn wall_query(agent: &Agent) -> WallQuery {
    let (feet, radius) = (agent.body.position, agent.traits.radius);
    let reach = TUNING.marker_reach + (radius - TUNING.usual_width / 2.0).at_least(0.0);
    WallQuery { feet, radius, reach, may_leave_unwalkable: true }
}

/// The course of an agent that rests in a gathering leads to the centre.
#[inline(always)]
fn course_of(agent: &Agent, walker: &Walker) -> Vec2 {
    if walker.is_travelling() {
        walker.path.course()
    } else {
        offset(agent.body.position, agent.intent.target).normalize_or(Vec2::X)
    }
}

#[inline(always)]
fn observer(agent: &Agent, walker: &Walker, ctx: AgentCtx<'_>) -> Observer {
    // Comfort depends on who is behind, too.
    let needs_all_round =
        agent.traits.extraversion < 1.0 && matches!(agent.intent.aim, Aim::Gather { .. });
    Observer {
        index: ctx.index,
        focus: course_of(agent, walker) * if needs_all_round { 0.0 } else { TUNING.sight_offset },
        sight: walker.avoidance.sight,
        is_in_company: walker.is_in_company(agent),
    }
}

/// The metres until the agent stops or leaves.
#[inline(always)]
fn distance_left(agent: &Agent, walker: &Walker) -> f32 {
    match walker.aim(agent) {
        Aim::Follow { .. } => 1e6,
        Aim::Pass { within } => (walker.path.remaining() - within).at_least(0.0),
        _ => walker.path.remaining(),
    }
}

/// Bends a velocity toward more room. Without a bound on that, reserved agents would stop all traffic.
#[inline(always)]
fn with_comfort(velocity: Vec2, comfort: Option<Comfort>, extraversion: f32) -> Vec2 {
    let Some(Comfort { goal_share, roomward, .. }) = comfort else { return velocity };
    let weight = (1.0 - goal_share).at_most(TUNING.most_comfort_weight * (1.0 - extraversion));
    velocity.lerp(roomward * velocity.length(), weight).clamp_length_max(1.0)
}

#[inline(always)]
fn may_relax(agent: &Agent, walker: &Walker, share: f32) -> bool {
    walker.is_obeyed(&agent.body)
        & (walker.motion.speed() > TUNING.relaxed_speed)
        & (share > TUNING.relaxed_share)
        & (walker.path.remaining_on_leg() > TUNING.relaxed_corner_distance)
        & (walker.path.lane().metres() == 0.0)
        & (walker.motion.wall_clearance() > TUNING.relaxed_wall_distance)
}
