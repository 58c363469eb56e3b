//! Vectors, booleans and ids.

use mingle::glam::{DVec2, DVec3, Vec2};
use mingle::{
    AgentId, GroundId, GroupId, LinkId, PlaceId, RoutineId, SourceId, TimeRange, UserId, WallId,
    ZoneId,
};

use crate::boundary::{Choice, Plain};
use crate::status::{Failure, MingleStatus, Result};

/// Names an agent: a virtual human that Mingle directs. An id is never 0, is never given out
/// again, and survives saving and restoring.
pub type MingleAgentId = u64;
/// Names a user: a player, whom Mingle only observes.
pub type MingleUserId = u64;
/// Names a conversation group.
pub type MingleGroupId = u64;
/// Names a wall, a fence or a patch of unwalkable ground.
pub type MingleWallId = u64;
/// Names a piece of ground: a navigation mesh, or one tile of it.
pub type MingleGroundId = u64;
/// Names a link: a ladder, a drop or a lift.
pub type MingleLinkId = u64;
/// Names a zone: ground that routes avoid, or cross in one direction.
pub type MingleZoneId = u64;
/// Names a place: a table, a counter or an audience, with its slots.
pub type MinglePlaceId = u64;
/// Names a routine: a list of goals that agents can follow.
pub type MingleRoutineId = u64;
/// Names a source, which adds agents.
pub type MingleSourceId = u64;

/// 0 for false or 1 for true. Any other value is refused.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleBool(pub u32);

/// A position, in metres. Each coordinate is within 100 km of the origin.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[expect(missing_docs, reason = "they are the axes")]
pub struct MingleVec3 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

/// A velocity or an offset along the ground.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[expect(missing_docs, reason = "they are the axes")]
pub struct MingleVec2 {
    pub x: f32,
    pub y: f32,
}

/// A position seen from above, in metres.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[expect(missing_docs, reason = "they are the axes")]
pub struct MinglePoint2 {
    pub x: f64,
    pub y: f64,
}

/// A number of seconds, drawn evenly from `low` to `high` each time that it is needed. With both 0
/// there is none.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct MingleTimeRange {
    /// The shortest, from 0.1.
    pub low: f32,
    /// The longest, from `low` to a week.
    pub high: f32,
}

impl From<Option<TimeRange>> for MingleTimeRange {
    fn from(range: Option<TimeRange>) -> Self {
        range.map_or_else(Self::default, |range| Self { low: range.low, high: range.high })
    }
}

impl From<MingleTimeRange> for Option<TimeRange> {
    fn from(range: MingleTimeRange) -> Self {
        (range != MingleTimeRange::default()).then(|| TimeRange::new(range.low, range.high))
    }
}

macro_rules! vector {
    ($c:ident for $core:ident: $($axis:ident),+) => {
        // SAFETY: it holds only floats.
        unsafe impl Plain for $c {}

        impl From<$core> for $c {
            #[inline]
            fn from($core { $($axis),+ }: $core) -> Self {
                Self { $($axis),+ }
            }
        }

        impl From<$c> for $core {
            #[inline]
            fn from($c { $($axis),+ }: $c) -> Self {
                Self { $($axis),+ }
            }
        }
    };
}

vector!(MingleVec3 for DVec3: x, y, z);
vector!(MingleVec2 for Vec2: x, y);
vector!(MinglePoint2 for DVec2: x, y);

impl From<bool> for MingleBool {
    #[inline]
    fn from(value: bool) -> Self {
        Self(value.into())
    }
}

impl Choice<bool> for MingleBool {
    #[inline]
    fn read(self, field: &str) -> Result<bool> {
        match self.0 {
            value @ (0 | 1) => Ok(value == 1),
            value => {
                let message = format_args!("{field} must be 0 or 1, but is {value}");
                Err(Failure::new(MingleStatus::INVALID, message))
            }
        }
    }
}

macro_rules! id {
    ($($core:ident),+) => {$(
        impl Choice<$core> for u64 {
            #[inline]
            fn read(self, field: &str) -> Result<$core> {
                $core::from_bits(self).ok_or_else(|| {
                    Failure::new(MingleStatus::STALE_ID, format_args!("{field} must not be the null id, 0"))
                })
            }
        }
    )+};
}

id!(AgentId, UserId, GroupId, WallId, GroundId, LinkId, ZoneId, PlaceId, RoutineId, SourceId);

/// For optional numbers whose range leaves out 0.
pub(crate) fn unless_zero(value: f32) -> Option<f32> {
    (value != 0.0).then_some(value)
}
