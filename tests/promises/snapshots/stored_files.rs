//! Snapshots that earlier code wrote, each beside the facts that the same code read from the saved
//! world. Neither file of a pair is ever replaced.
//!
//! | Name | Holds |
//! |---|---|
//! | `errands` | Every kind of goal with a target, every reason to be stuck, and every steering mode |
//! | `routes` | Every source of a route, a refused route, and a body that the host drives |
//! | `groups` | Every state of a dialogue and a user, joiners, a walk toward stairs, and gaze orders |
//! | `party` | Minglers and wanderers, with level of detail |
//! | `edge` | The paper's model, scrolling, bodies beyond the coordinate limit, and stale ids |
//!
//! A test in the core's `snapshot/v1` proves that the version 1 files hold every enum variant.

use std::fs;
use std::path::Path;

use super::{facts, restored};

pub(super) const NAMES: [&str; 5] = ["edge", "errands", "groups", "party", "routes"];

pub(super) fn read(file: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/promises/snapshots");
    fs::read(folder.join(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
}

/// Checks a snapshot against the facts of the stored world of this name.
pub(super) fn assert_holds(name: &str, snapshot: &[u8]) {
    let expected = String::from_utf8(read(&format!("v1-{name}.txt"))).unwrap();
    let expected: Vec<_> = expected.lines().collect();
    facts::assert_same(name, &expected, &facts::all(restored(snapshot)));
}

#[test]
fn version_1_files_give_every_expected_value() {
    for name in NAMES {
        assert_holds(name, &read(&format!("v1-{name}.snapshot")));
    }
}
