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
    assert!(MINGLE_LIMIT_WAYPOINTS == limits::WAYPOINTS);
    assert!(MINGLE_LIMIT_LINES == limits::LINES);
    assert!(MINGLE_LIMIT_FILE_NAME_BYTES == limits::FILE_NAME_BYTES);
    assert!(MINGLE_LIMIT_UNREAD_EVENTS == limits::UNREAD_EVENTS);
    assert!(MINGLE_LIMIT_THREADS == limits::THREADS);
};
