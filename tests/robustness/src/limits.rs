//! A world takes as many of each thing as its limit says, and refuses one more by that number.

use std::ffi::CString;

use mingle_ffi::*;

use crate::host::{Host, last_error};

/// Makes a call without hashing the world, as there are millions here.
macro_rules! status {
    ($host:ident, $function:ident($($argument:expr),*)) => {
        // SAFETY: the world is alive, and every pointer is to as many live values as stated.
        unsafe { $function($host.world(), $($argument),*) }
    };
}

fn host() -> Host {
    Host::new(&MingleWorldDef::default()).unwrap()
}

fn assert_limit(host: &Host, limit: usize, call_with: impl Fn(usize) -> MingleStatus) {
    assert_eq!(call_with(limit), MingleStatus::OK, "{}", last_error());
    let before = host.fingerprint();
    assert_ne!(call_with(limit + 1), MingleStatus::OK);
    assert!(last_error().contains(&limit.to_string()), "{}", last_error());
    assert_eq!(host.fingerprint(), before);
}

fn assert_room_for(limit: usize, add: impl Fn(&Host) -> MingleStatus) {
    let host = host();
    (1..limit).for_each(|_| assert_eq!(add(&host), MingleStatus::OK));
    assert_limit(&host, limit, |_| add(&host));
}

#[test]
fn agents_users_and_groups() {
    let (agent, user, group) = Default::default();
    assert_room_for(MINGLE_LIMIT_AGENTS, |host| status!(host, mingle_add_agent(&agent, &mut 0)));
    assert_room_for(MINGLE_LIMIT_USERS, |host| status!(host, mingle_add_user(&user, &mut 0)));
    assert_room_for(MINGLE_LIMIT_GROUPS, |host| status!(host, mingle_add_group(&group, &mut 0)));
}

#[test]
fn members_waypoints_lines_names_and_threads() {
    let (host, mut group) = (host(), 0);
    let mut agents = [0; MINGLE_LIMIT_MEMBERS + 1];
    for agent in &mut agents {
        assert_eq!(status!(host, mingle_add_agent(&Default::default(), agent)), MingleStatus::OK);
    }
    assert_eq!(status!(host, mingle_add_group(&Default::default(), &mut group)), MingleStatus::OK);

    assert_limit(&host, MINGLE_LIMIT_MEMBERS, |member_count| {
        let def = MingleGroupDef { members: agents.as_ptr(), member_count, ..Default::default() };
        status!(host, mingle_add_group(&def, &mut 0))
    });
    assert_limit(&host, MINGLE_LIMIT_WAYPOINTS, |count| {
        let way = vec![MingleVec3::default(); count];
        status!(host, mingle_move_group(group, way.as_ptr(), count))
    });
    let set_lines = |lines: &[MingleLine]| {
        status!(host, mingle_set_dialogue(group, &Default::default(), lines.as_ptr(), lines.len()))
    };
    assert_limit(&host, MINGLE_LIMIT_LINES, |count| set_lines(&vec![MingleLine::default(); count]));
    assert_limit(&host, MINGLE_LIMIT_FILE_NAME_BYTES, |count| {
        let name = CString::new(vec![b'a'; count]).unwrap();
        set_lines(&[MingleLine { audio: name.as_ptr(), ..Default::default() }])
    });
    assert_limit(&host, MINGLE_LIMIT_THREADS, |count| {
        status!(host, mingle_set_threads(count as u32))
    });
}
