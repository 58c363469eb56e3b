//! Follows one agent's gaze target, and aims the joints at it.
//!
//! An update gives the joints the target's direction and its angular velocity, and they extrapolate
//! until the next update. An agent is therefore updated on every tick only when its target is
//! unpredictable or may pass out of sight.

use glam::Vec2;

use super::context::{GazeCtx, locate};
use super::target_selection::TargetSelector;
use crate::agent::{Agent, Focus, Progress};
use crate::base::clock::{Clock, Tick};
use crate::base::ids::{AgentId, GroupId};
use crate::base::math::{Bounded, offset, wrapped};
use crate::social::state::{Attention, GazeTarget, JointTarget, Person};
use crate::space::{View, Viewpoint, WallCache};

/// The most seconds for which an agent looks ahead after losing its target.
const LOST_TARGET_PAUSE: f32 = 0.4;
/// The gaze leads a turning body by this many seconds.
const TURN_LEAD: f32 = 0.3;
/// A lone agent drops a target whose yaw from its facing exceeds this, in radians.
const OVER_THE_SHOULDER: f32 = 1.4;
/// How far a standing target may move between two updates of its watcher, in metres.
const LEEWAY: f32 = 0.2;

/// Chooses a new target if one is due, and aims the joints. Returns the ticks until the agent's
/// next update.
#[inline]
pub(super) fn update_person(
    person: &mut Person,
    (id, agent): (AgentId, &Agent),
    rest_and_focus: impl FnOnce() -> (bool, Option<Focus>),
    ctx: &GazeCtx<'_>,
    cache: &mut WallCache,
) -> Tick {
    let (group, attention, clock) = (person.group(), &mut person.attention, ctx.clock);
    attention.eyelids.tick(id, clock);
    // Idle gazes differ between walking and standing, so starting or stopping ends one.
    let is_walking = agent.body.is_walking();
    let is_outdated =
        attention.was_walking != is_walking && matches!(attention.target, GazeTarget::Nothing);
    if (clock.now >= attention.until || is_outdated) && !attention.is_commanded {
        let (mut selector, (is_resting, focus)) =
            (TargetSelector::new(id, agent, attention.target, ctx), rest_and_focus());
        let glance = focus.and_then(|focus| selector.watch(focus));
        let glance =
            glance.unwrap_or_else(|| selector.choose(group, attention.noticed.take(), is_resting));
        attention.look_at(glance.target, clock.after(glance.seconds));
        (attention.idle_angles, attention.was_walking) = (glance.idle_angles, is_walking);
    }
    let tracked = track(attention, id, agent, group, (ctx, cache));
    let leading =
        || attention.idle_angles + Vec2::X * (agent.body.last_turn * TURN_LEAD * clock.rate as f32);
    let (way, pursuit) = tracked.unwrap_or_else(|| (leading(), 0.0));
    let period = ticks_between_aims(attention, agent, pursuit, ctx);
    let (drift, seconds) = (pursuit * period as f32, clock.dt() * period as f32);
    attention.joints.aim(JointTarget { way, drift, seconds }, clock);
    let patience =
        if attention.is_commanded { Tick::MAX } else { attention.until.saturating_sub(clock.now) };
    patience.min(period)
}

#[inline]
fn ticks_between_aims(
    attention: &Attention,
    agent: &Agent,
    pursuit: f32,
    ctx: &GazeCtx<'_>,
) -> Tick {
    let is_still = !agent.body.is_walking()
        & (pursuit == 0.0)
        & !matches!(agent.progress, Progress::New | Progress::Underway);
    match attention.target {
        GazeTarget::Nothing if is_still => ctx.still_period,
        GazeTarget::Nothing => ctx.moving_period,
        // A user's motion cannot be extrapolated.
        GazeTarget::User(_) => 1,
        _ if is_still => ctx.still_period,
        _ if attention.sightline.view != View::Clear => 1,
        _ => ctx.tracking_period,
    }
}

/// The yaw and pitch of a visible target relative to the body, and the change in that yaw for each
/// tick, all in radians. A hidden target is kept if the host set it, and otherwise dropped.
#[inline]
fn track(
    attention: &mut Attention,
    id: AgentId,
    agent: &Agent,
    group: Option<GroupId>,
    (ctx, cache): (&GazeCtx<'_>, &mut WallCache),
) -> Option<(Vec2, f32)> {
    let (target, is_commanded, feet) =
        (attention.target, attention.is_commanded, agent.body.position);
    if matches!(target, GazeTarget::Nothing) {
        return None;
    }
    let Some(point) = locate(target, ctx.agents, ctx.users, 0.0) else {
        return lose_target(attention, ctx.clock);
    };
    let dt = ctx.clock.dt();
    let (own, theirs) = (agent.body.velocity * dt, ctx.velocity_of(target) * dt);
    attention.sightline.follow((agent.eyes(), point), || {
        let from = Viewpoint::of_agent(agent);
        let to = ctx.viewpoint_of(target).unwrap_or_else(|| ctx.level.viewpoint_at(point, from));
        if !is_commanded && !ctx.level.same_floor(feet, to.feet) {
            return View::Blocked;
        }
        // Neither end of the line can move further than this before the next update.
        let margin = LEEWAY + own.length().at_least(theirs.length()) * ctx.tracking_period as f32;
        cache.view(ctx.level, from, to, margin)
    });
    let yaw = wrapped(attention.sightline.bearing - agent.body.facing);
    let is_of_interest = || match (group, target) {
        (Some(group), GazeTarget::User(user)) => {
            ctx.groups[group].users_watched_by(id).any(|known| known == user)
        }
        (Some(_), _) | (_, GazeTarget::Point(_)) => true,
        (None, _) => yaw.abs() < OVER_THE_SHOULDER,
    };
    if !is_commanded && (attention.sightline.is_blocked() || !is_of_interest()) {
        return lose_target(attention, ctx.clock);
    }
    let (way, drift) = (offset(feet, point), theirs - own);
    let pursuit = way.perp_dot(drift) / way.length_squared().at_least(0.25) - agent.body.last_turn;
    (!attention.sightline.is_blocked())
        .then_some((Vec2::new(yaw, attention.sightline.pitch), pursuit))
}

#[cold]
fn lose_target(attention: &mut Attention, clock: Clock) -> Option<(Vec2, f32)> {
    attention.is_commanded = false;
    attention.look_at(GazeTarget::Nothing, attention.until.min(clock.after(LOST_TARGET_PAUSE)));
    None
}
