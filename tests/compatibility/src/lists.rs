//! The stored lists of released names, in `lists/`, with one entry on each line.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

/// Asserts that `today` has every entry of the stored list `name`. It may have more.
///
/// If `MINGLE_RECORD_RELEASE` is set and no entry is lost, the new entries join the stored list.
#[track_caller]
pub fn assert_keeps_list(name: &str, today: impl IntoIterator<Item = String>) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("lists/{name}.txt"));
    let stored = fs::read_to_string(&path).unwrap_or_else(|cause| panic!("{path:?}: {cause}"));
    let today: BTreeSet<String> = today.into_iter().collect();
    let lost: Vec<_> = stored.lines().filter(|&entry| !today.contains(entry)).collect();
    assert!(lost.is_empty(), "released entries of {name} are lost:\n{}", lost.join("\n"));
    if env::var_os("MINGLE_RECORD_RELEASE").is_some() {
        fs::write(path, today.into_iter().map(|entry| entry + "\n").collect::<String>()).unwrap();
    } else {
        assert!(!stored.is_empty(), "{path:?} is empty");
    }
}
