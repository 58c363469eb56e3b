//! What a world accepts. Anything beyond is refused with an [`Error`](crate::Error) that quotes
//! the limit. Later releases may widen a limit, and never narrow one.

use std::ops::RangeInclusive;

/// Agents in one world.
pub const AGENTS: usize = 2_000_000;
/// Users in one world.
pub const USERS: usize = 4_096;
/// Groups in one world.
pub const GROUPS: usize = 1_000_000;
/// Agents in one group.
pub const MEMBERS: usize = 32;
/// Straight pieces of wall in one world.
pub const WALL_SEGMENTS: usize = 200_000;
/// Triangles of ground in one world. A polygon counts as two fewer than its corners.
pub const GROUND_TRIANGLES: usize = 1_000_000;
/// Vertices of ground in one world, before repeated ones are welded.
pub const GROUND_VERTICES: usize = 3_000_000;
/// Triangles that only block sight, in one world.
pub const GROUND_OCCLUDERS: usize = 4_000_000;
/// Links in one world.
pub const LINKS: usize = 100_000;
/// Zones in one world.
pub const ZONES: usize = 100_000;
/// Points in the outline of one zone.
pub const ZONE_POINTS: usize = 1_024;
/// Places in one world.
pub const PLACES: usize = 100_000;
/// Slots in one place. One that converses has at most [`MEMBERS`].
pub const SLOTS: usize = 1_024;
/// Points in the line of one queue.
pub const QUEUE_POINTS: usize = 256;
/// Routines in one world.
pub const ROUTINES: usize = 2_000_000;
/// Steps in one routine.
pub const ROUTINE_STEPS: usize = 1_024;
/// Sources in one world.
pub const SOURCES: usize = 10_000;
/// Agents in one party from a source.
pub const PARTY: usize = 8;
/// Points in one route from the host.
pub const WAYPOINTS: usize = 4_096;
/// Lines in one dialogue.
pub const LINES: usize = 10_000;
/// Bytes in the name of a line's file.
pub const FILE_NAME_BYTES: usize = 4_096;
/// Unread events at which the world refuses to step until some are read.
pub const UNREAD_EVENTS: usize = 8_000_000;
/// Threads of one world.
pub const THREADS: usize = 256;

/// Each coordinate of a position, in metres.
pub const COORDINATE: RangeInclusive<f64> = -100_000.0..=100_000.0;
/// Ticks a second.
pub const TICK_RATE: RangeInclusive<u32> = 10..=120;
/// The cells of the navigation mesh that route searches may visit in one tick.
pub const ROUTE_BUDGET: RangeInclusive<u32> = 16..=100_000_000;
/// A body's radius, in metres.
pub const RADIUS: RangeInclusive<f32> = 0.05..=2.0;
/// An agent's preferred speed, in metres a second.
pub const SPEED: RangeInclusive<f32> = 0.1..=12.0;
/// A limit on an agent's acceleration, in metres a second squared.
pub const ACCELERATION: RangeInclusive<f32> = 0.2..=100.0;
/// A limit on an agent's rate of turn, in degrees a second.
pub const TURN_RATE: RangeInclusive<f32> = 20.0..=1_440.0;
/// An agent's priority in giving way.
pub const PRIORITY: RangeInclusive<i32> = -5..=5;
/// The gap that walkers like to leave as they pass, in metres.
pub const PERSONAL_SPACE: RangeInclusive<f32> = 0.0..=1.0;
/// A body's height, in metres.
pub const HEIGHT: RangeInclusive<f32> = 0.3..=4.0;
/// A body's mass, in kilograms.
pub const MASS: RangeInclusive<f32> = 2.0..=700.0;
/// How long a use of a place, a step of a routine or a response to a stimulus lasts, in seconds.
pub const DURATION: RangeInclusive<f32> = 0.1..=604_800.0;
