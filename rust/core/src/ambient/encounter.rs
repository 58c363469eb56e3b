//! Whom a wanderer is about to walk into.

use glam::Vec2;

use super::context::AmbientCtx;
use crate::base::ids::AgentId;

/// A proxy is this many times the body's radius.
pub(super) const PROXY: f32 = 2.0;
/// Somebody counts as ahead within this cosine of the course.
const AHEAD: f32 = 0.7;
/// Two close on each other at more than this many metres a second.
const CLOSING_SPEED: f32 = 0.1;
/// Steering keeps bodies from touching, so a gap under this many metres counts as contact.
const CONTACT_GAP: f32 = 0.04;

#[derive(Clone, Copy)]
pub(super) enum Encounter {
    Nobody,
    /// Its proxy meets that of somebody ahead, and they are closing.
    Proxy,
    /// It has come into contact with another wanderer, who is this way, while closing.
    Knock(Vec2),
}

impl Encounter {
    /// Both of a pair see the same crowd, so both know of a knock on the same tick.
    pub(super) fn of(id: AgentId, ctx: &AmbientCtx<'_>) -> Self {
        let own_index = ctx.slot_map.index_of(id);
        let me = &ctx.crowd.bodies[own_index];
        let mut encounter = Self::Nobody;
        for (index, other) in ctx.crowd.near(me.feet(), PROXY * (me.radius + ctx.crowd.widest)) {
            if index == own_index {
                continue;
            }
            let (toward, length) = me.offset_to(other).normalize_and_length();
            let width = me.radius + other.radius;
            let is_met = length < PROXY * width
                && toward.dot(me.velocity - other.velocity) > CLOSING_SPEED
                && ctx.walls.is_undivided(me.feet(), other.feet());
            if is_met && other.wanders && length < width + CONTACT_GAP {
                return Self::Knock(toward);
            } else if is_met && toward.dot(me.course) > AHEAD {
                encounter = Self::Proxy;
            }
        }
        encounter
    }
}
