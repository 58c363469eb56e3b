//! The record that a body publishes for its neighbours, packed into one cache line.

use fearless_simd::prelude::*;
use glam::{DVec2, DVec3, Vec2};

use super::cells::Point;
use super::priority::{Priority, PriorityClass};
use crate::agent::{Claim, PartyId, WALKING_SPEED};
use crate::base::simd::{Floats, Vectors, Words, has, only};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Role {
    /// The index is vacant.
    #[default]
    Absent,
    /// An agent on its way somewhere.
    Walker,
    /// An agent that holds a spot, and makes way if asked.
    Stander(Claim),
    /// Users never give way. The markers that this one takes cost nobody comfort.
    HarmlessUser,
    User,
}

/// Small facts about a body, packed in one word so that a SIMD kernel gathers them at once.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct NeighbourFlags(pub u32);

impl NeighbourFlags {
    /// The ticks left of the body's step. It has reserved the capsule that it sweeps in that time.
    pub(crate) const COASTING: u32 = 0xff;
    /// This byte holds a walker's lane round its corner, a companion's place in its rank, or the
    /// pressure on a stander in a heap.
    const PAYLOAD_SHIFT: u32 = 8;
    /// Lengths in that byte are multiples of this, in metres.
    pub(crate) const UNIT: f32 = 1.0 / 64.0;
    /// The walker's next corner is on this side of it.
    pub(crate) const CORNER_ON_LEFT: u32 = 1 << 16;
    pub(crate) const CORNER_ON_RIGHT: u32 = 1 << 17;
    /// The agent walks with its party.
    const IN_COMPANY: u32 = 1 << 18;
    /// These three repeat the [`Role`].
    pub(crate) const STANDER: u32 = 1 << 19;
    pub(crate) const USER: u32 = 1 << 20;
    pub(crate) const HARMLESS: u32 = 1 << 21;
    /// The agent stands or sits, and makes way for nobody.
    pub(crate) const UNYIELDING: u32 = 1 << 22;
    /// Seven bits hold the agent's [`Traits::deference`](crate::agent::Traits::deference), and the top
    /// two the number of its [`PriorityClass`]. Read as one number, they rank it for right of way.
    pub(crate) const RANK_SHIFT: u32 = 23;
    pub(crate) const CLASS_SHIFT: u32 = 30;
    const DEFERENCE: u32 = 0x7f;

    #[inline(always)]
    pub(crate) fn new(role: Role, coasting: u8) -> Self {
        let of_role = match role {
            Role::Absent | Role::Walker => 0,
            Role::Stander(_) => Self::STANDER,
            Role::HarmlessUser => Self::USER | Self::HARMLESS,
            Role::User => Self::USER,
        };
        Self(of_role | u32::from(coasting))
    }

    #[inline(always)]
    pub(crate) fn with(self, flag: u32, is_set: bool) -> Self {
        Self(self.0 | if is_set { flag } else { 0 })
    }

    #[inline(always)]
    pub(crate) fn with_payload(self, payload: u8) -> Self {
        Self(self.0 | u32::from(payload) << Self::PAYLOAD_SHIFT)
    }

    /// Marks a companion who walks this many metres to the left of the middle of its rank.
    #[inline(always)]
    pub(crate) fn in_company(self, abreast: f32) -> Self {
        self.with(Self::IN_COMPANY, true)
            .with_payload(((abreast / Self::UNIT) as i8).cast_unsigned())
    }

    /// Those metres for eight words of flags, or 0 for a body that walks alone.
    #[inline(always)]
    pub(crate) fn abreast<S: Simd>(words: Words<S>) -> Floats<S> {
        let payload = (words << (24 - Self::PAYLOAD_SHIFT)).cast_signed() >> 24;
        only(has(words, Self::IN_COMPANY), payload.to_float::<Floats<S>>()) * Self::UNIT
    }

    /// The lanes or pressures in eight words of flags.
    #[inline(always)]
    pub(crate) fn payloads<S: Simd>(words: Words<S>) -> Floats<S> {
        ((words >> Self::PAYLOAD_SHIFT) & 0xff).cast_signed().to_float()
    }

    #[inline(always)]
    pub(crate) fn with_rank(self, class: PriorityClass, deference: u8) -> Self {
        Self(
            self.0 | (class as u32) << Self::CLASS_SHIFT | u32::from(deference) << Self::RANK_SHIFT,
        )
    }

    pub(crate) fn deference(self) -> u8 {
        (self.0 >> Self::RANK_SHIFT & Self::DEFERENCE) as u8
    }

    /// The same for eight words of flags.
    #[inline(always)]
    pub(crate) fn deferences<S: Simd>(words: Words<S>) -> Floats<S> {
        ((words >> Self::RANK_SHIFT) & Self::DEFERENCE).cast_signed().to_float()
    }
}

/// A unit vector or none, in two bytes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Bearing([i8; 2]);

impl Bearing {
    const UNIT: f32 = i8::MAX as f32;

    #[inline(always)]
    pub(crate) fn of(way: Vec2) -> Self {
        Self([(way.x * Self::UNIT) as i8, (way.y * Self::UNIT) as i8])
    }

    pub(crate) fn vector(self) -> Vec2 {
        Vec2::from(self.0.map(f32::from)) * Self::UNIT.recip()
    }

    #[inline(always)]
    pub(crate) fn word(self) -> u32 {
        u16::from_le_bytes(self.0.map(i8::cast_unsigned)).into()
    }

    /// The vectors of eight of those words.
    #[inline(always)]
    pub(crate) fn vectors<S: Simd>(words: Words<S>) -> Vectors<S> {
        let (x, y) = ((words << 24).cast_signed() >> 24, (words << 16).cast_signed() >> 24);
        Vectors { x: x.to_float(), y: y.to_float() } * Self::UNIT.recip()
    }
}

/// A body's published record, which is all that its neighbours can read. It fills one cache line.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
pub(crate) struct Neighbour {
    pub position: DVec2,
    pub z: f32,
    pub radius: f32,
    pub velocity: Vec2,
    /// The velocity after the soft constraints, before turning and contact.
    pub intended: Vec2,
    /// The velocity that it last decided on.
    pub preferred: Vec2,
    /// See [`Priority::remaining`]. The class is among the flags.
    pub remaining: f32,
    pub party: PartyId,
    pub role: Role,
    pub wanders: bool,
    /// The direction in which its path leads; zero if it stands.
    pub course: Bearing,
    pub flags: NeighbourFlags,
}

const _: () = assert!(size_of::<Neighbour>() == 64);

impl Neighbour {
    #[inline(always)]
    pub(crate) fn offset_to(&self, other: &Self) -> Vec2 {
        (other.position - self.position).as_vec2()
    }

    #[inline(always)]
    pub(crate) fn point(&self) -> Point {
        if self.role == Role::Absent { Point::default() } else { Point::at(self.position, self.z) }
    }

    /// How far the body, and the capsule that it has reserved, reach from its centre.
    pub(crate) fn reach(&self, dt: f32) -> f32 {
        self.radius + self.velocity.length() * dt * (self.flags.0 & NeighbourFlags::COASTING) as f32
    }

    /// Advances the body by one tick of its step, in plan.
    #[inline(always)]
    pub(crate) fn coast(&mut self, dt: f32) {
        self.position += (self.velocity * dt).as_dvec2();
        self.flags.0 -= 1;
    }

    pub(crate) fn priority(&self) -> Priority {
        let class = PriorityClass::ALL[(self.flags.0 >> NeighbourFlags::CLASS_SHIFT) as usize];
        Priority { class, remaining: self.remaining }
    }

    pub(crate) fn is_agent(&self) -> bool {
        matches!(self.role, Role::Walker | Role::Stander(_))
    }

    /// Whether it is a user who stands still, and so will make way for nobody.
    pub(crate) fn is_standing_user(&self) -> bool {
        !self.is_agent() && self.velocity.length() < WALKING_SPEED
    }

    pub(crate) fn feet(&self) -> DVec3 {
        self.position.extend(self.z.into())
    }
}
