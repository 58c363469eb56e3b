//! Detects whom a wanderer is about to meet, or has bumped into.
//!
//! Each body has a proxy, a larger circle with the same centre. Two bodies meet when their proxies
//! overlap, they are closing, and no wall divides them.

use glam::Vec2;

use super::context::AmbientCtx;
use crate::base::ids::AgentId;
use crate::base::limits;

/// The radius of a proxy, as a multiple of the body's radius.
pub(super) const PROXY: f32 = 2.0;
/// A neighbour is ahead if the cosine of its angle from the wanderer's course exceeds this.
const AHEAD: f32 = 0.7;
/// Two bodies are closing if they approach faster than this, in metres a second.
const CLOSING_SPEED: f32 = 0.1;
/// Steering keeps bodies from touching, so a gap under this many metres counts as contact.
const CONTACT_GAP: f32 = 0.04;

#[derive(Clone, Copy)]
pub(super) enum Encounter {
    Nobody,
    /// The wanderer's proxy overlaps that of a neighbour ahead, and the two are closing.
    Proxy,
    /// The wanderer has bumped into another wanderer, who lies in this direction.
    Knock(Vec2),
}

impl Encounter {
    /// Finds an agent's encounter on this tick. Both agents of a pair read the same crowd, so both
    /// detect a knock on the same tick.
    pub(super) fn of(id: AgentId, ctx: &AmbientCtx<'_>) -> Self {
        let own_index = ctx.slot_map.index_of(id);
        let me = &ctx.crowd.bodies[own_index];
        let mut encounter = Self::Nobody;
        let widest =
            ctx.crowd.reaches.near(me.position, PROXY * (me.radius + limits::RADIUS.end()));
        for (index, other) in ctx.crowd.near(me.feet(), PROXY * (me.radius + widest)) {
            if index == own_index {
                continue;
            }
            let (toward, length) = me.offset_to(other).normalize_and_length();
            let width = me.radius + other.radius;
            let is_met = length < PROXY * width
                && toward.dot(me.velocity - other.velocity) > CLOSING_SPEED
                && ctx.level.is_undivided(me.feet(), other.feet());
            if is_met && other.wanders && length < width + CONTACT_GAP {
                return Self::Knock(toward);
            } else if is_met && toward.dot(me.course.vector()) > AHEAD {
                encounter = Self::Proxy;
            }
        }
        encounter
    }
}
