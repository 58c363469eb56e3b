//! Keeps the feet of a body that Mingle moves on the ground.
//!
//! A long step is a straight line in space, which the body coasts along without being looked at. So
//! a step stays long only where the ground is straight too.

use glam::{DVec3, Vec2, Vec3};

use crate::agent::Body;
use crate::base::math::shifted;
use crate::space::{FaceId, Level};
use crate::steering::state::Motion;

/// How far feet may be from the ground in the middle of a long step, in metres.
const TOLERANCE: f64 = 0.01;
/// A body that has stepped off the ground is put back from this far, in metres.
const RECOVERY: f64 = 0.5;

/// Gives a height to a body that has just moved in plan `from` a point, and returns how many of the
/// step's ticks it may go on like that.
#[inline(always)]
pub(super) fn keep_on_ground(
    body: &mut Body,
    from: DVec3,
    motion: &mut Motion,
    ticks: u8,
    level: &Level,
) -> u8 {
    let end = shifted(from, body.last_step.truncate() * f32::from(ticks)).truncate();
    match level.ground().face(motion.face()) {
        Some(face)
            if face.contains(end)
                && (face.height_at(from.truncate()) - from.z).abs() < TOLERANCE =>
        {
            rise(body, (face.height_at(end) - from.z) / f64::from(ticks));
            ticks
        }
        _ => cross_faces(body, from, motion, ticks, level),
    }
}

#[inline(never)]
fn cross_faces(body: &mut Body, from: DVec3, motion: &mut Motion, ticks: u8, level: &Level) -> u8 {
    if ticks > 1
        && let Some((climb, face)) =
            even_climb(from, body.last_step.truncate(), ticks, motion.face(), level)
    {
        rise(body, climb);
        motion.set_face(face);
        return ticks;
    }
    match level.foothold_under(body.position, motion.face()) {
        Some(foothold) => {
            rise(body, foothold.position.z - from.z);
            motion.set_face(foothold.face);
        }
        None => recover(body, from, motion, level),
    }
    1
}

/// The rise in each tick of a step, and the face that it ends on, if feet stay on the ground all along.
fn even_climb(
    from: DVec3,
    stride: Vec2,
    ticks: u8,
    hint: FaceId,
    level: &Level,
) -> Option<(f64, FaceId)> {
    let ground_after =
        |tick: u8| level.foothold_under(shifted(from, stride * f32::from(tick)), hint);
    let end = ground_after(ticks)?;
    let climb = (end.position.z - from.z) / f64::from(ticks);
    let is_on_line = |tick: u8| {
        ground_after(tick)
            .is_some_and(|it| (it.position.z - from.z - climb * f64::from(tick)).abs() < TOLERANCE)
    };
    (1..ticks).all(is_on_line).then_some((climb, end.face))
}

/// Borders keep a body on the ground, but not one that they appeared beside, nor the paper's model.
/// A body with no ground near stays where it is.
#[cold]
fn recover(body: &mut Body, from: DVec3, motion: &mut Motion, level: &Level) {
    match level.foothold_within(body.position, motion.face(), RECOVERY) {
        Some(foothold) => {
            (body.position, body.last_step) =
                (foothold.position, (foothold.position - from).as_vec3());
            motion.set_face(foothold.face);
        }
        None => (body.position, body.last_step, body.velocity) = (from, Vec3::ZERO, Vec2::ZERO),
    }
}

#[inline(always)]
fn rise(body: &mut Body, metres: f64) {
    body.last_step.z = metres as f32;
    body.position.z += f64::from(body.last_step.z);
}
