//! The core's limits on numbers. cbindgen needs literals, so the build checks that they agree.

use mingle::limits;

/// The most agents in one world. Later releases may raise a limit, and never lower one.
pub const MINGLE_LIMIT_AGENTS: usize = 2_000_000;
/// The most users in one world.
pub const MINGLE_LIMIT_USERS: usize = 4_096;
/// The most groups in one world.
pub const MINGLE_LIMIT_GROUPS: usize = 1_000_000;
/// The most agents in one group.
pub const MINGLE_LIMIT_MEMBERS: usize = 32;
/// The most straight pieces of wall in one world.
pub const MINGLE_LIMIT_WALL_SEGMENTS: usize = 200_000;
/// The most triangles of ground in one world. A polygon counts as two fewer than its corners.
pub const MINGLE_LIMIT_GROUND_TRIANGLES: usize = 1_000_000;
/// The most vertices of ground in one world, before repeated ones are welded.
pub const MINGLE_LIMIT_GROUND_VERTICES: usize = 3_000_000;
/// The most triangles that only block sight, in one world.
pub const MINGLE_LIMIT_GROUND_OCCLUDERS: usize = 4_000_000;
/// The most links in one world.
pub const MINGLE_LIMIT_LINKS: usize = 100_000;
/// The most zones in one world.
pub const MINGLE_LIMIT_ZONES: usize = 100_000;
/// The most points in the outline of one zone.
pub const MINGLE_LIMIT_ZONE_POINTS: usize = 1_024;
/// The most places in one world.
pub const MINGLE_LIMIT_PLACES: usize = 100_000;
/// The most slots in one place.
pub const MINGLE_LIMIT_SLOTS: usize = 1_024;
/// The most points in the line of one queue.
pub const MINGLE_LIMIT_QUEUE_POINTS: usize = 256;
/// The most routines in one world.
pub const MINGLE_LIMIT_ROUTINES: usize = 2_000_000;
/// The most steps in one routine.
pub const MINGLE_LIMIT_ROUTINE_STEPS: usize = 1_024;
/// The most sources in one world.
pub const MINGLE_LIMIT_SOURCES: usize = 10_000;
/// The most agents in one party from a source.
pub const MINGLE_LIMIT_PARTY: usize = 8;
/// The most points in one route from the host.
pub const MINGLE_LIMIT_WAYPOINTS: usize = 4_096;
/// The most lines in one dialogue.
pub const MINGLE_LIMIT_LINES: usize = 10_000;
/// The most bytes in the name of a line's file.
pub const MINGLE_LIMIT_FILE_NAME_BYTES: usize = 4_096;
/// The most unread events with which a world will step.
pub const MINGLE_LIMIT_UNREAD_EVENTS: usize = 8_000_000;
/// The most threads of one world.
pub const MINGLE_LIMIT_THREADS: usize = 256;

const _: () = {
    assert!(MINGLE_LIMIT_AGENTS == limits::AGENTS);
    assert!(MINGLE_LIMIT_USERS == limits::USERS);
    assert!(MINGLE_LIMIT_GROUPS == limits::GROUPS);
    assert!(MINGLE_LIMIT_MEMBERS == limits::MEMBERS);
    assert!(MINGLE_LIMIT_WALL_SEGMENTS == limits::WALL_SEGMENTS);
    assert!(MINGLE_LIMIT_GROUND_TRIANGLES == limits::GROUND_TRIANGLES);
    assert!(MINGLE_LIMIT_GROUND_VERTICES == limits::GROUND_VERTICES);
    assert!(MINGLE_LIMIT_GROUND_OCCLUDERS == limits::GROUND_OCCLUDERS);
    assert!(MINGLE_LIMIT_LINKS == limits::LINKS);
    assert!(MINGLE_LIMIT_ZONES == limits::ZONES);
    assert!(MINGLE_LIMIT_ZONE_POINTS == limits::ZONE_POINTS);
    assert!(MINGLE_LIMIT_PLACES == limits::PLACES);
    assert!(MINGLE_LIMIT_SLOTS == limits::SLOTS);
    assert!(MINGLE_LIMIT_QUEUE_POINTS == limits::QUEUE_POINTS);
    assert!(MINGLE_LIMIT_ROUTINES == limits::ROUTINES);
    assert!(MINGLE_LIMIT_ROUTINE_STEPS == limits::ROUTINE_STEPS);
    assert!(MINGLE_LIMIT_SOURCES == limits::SOURCES);
    assert!(MINGLE_LIMIT_PARTY == limits::PARTY);
    assert!(MINGLE_LIMIT_WAYPOINTS == limits::WAYPOINTS);
    assert!(MINGLE_LIMIT_LINES == limits::LINES);
    assert!(MINGLE_LIMIT_FILE_NAME_BYTES == limits::FILE_NAME_BYTES);
    assert!(MINGLE_LIMIT_UNREAD_EVENTS == limits::UNREAD_EVENTS);
    assert!(MINGLE_LIMIT_THREADS == limits::THREADS);
};
