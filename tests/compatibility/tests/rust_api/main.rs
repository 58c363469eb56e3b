//! The public Rust API, as rustdoc's JSON output describes it.
//!
//! That format is unstable and may differ on a user's compiler, so these tests run only on request.

mod c_counterparts;
mod listing;
mod rustdoc;

use mingle_compatibility::assert_keeps_list;

use rustdoc::Crate;

#[test]
#[ignore = "run by `.ci/run compatibility`"]
fn the_core_keeps_its_released_api() {
    let core = Crate::read("mingle");
    assert_keeps_list("rust-mingle", [listing::items(&core), listing::closed_sets(&core)].concat());
}

#[test]
#[ignore = "run by `.ci/run compatibility`"]
fn the_scene_crate_keeps_its_released_api() {
    let scene = Crate::read("mingle_scene");
    let entries = [listing::items(&scene), listing::closed_sets(&scene)].concat();
    assert_keeps_list("rust-mingle-scene", entries);
}

#[test]
#[ignore = "run by `.ci/run compatibility`"]
fn the_level_crate_keeps_its_released_api() {
    let level = Crate::read("mingle_level");
    let entries = [listing::items(&level), listing::closed_sets(&level)].concat();
    assert_keeps_list("rust-mingle-level", entries);
}

#[test]
#[ignore = "run by `.ci/run compatibility`"]
fn the_face_crate_keeps_its_released_api() {
    let face = Crate::read("mingle_face");
    let entries = [listing::items(&face), listing::closed_sets(&face)].concat();
    assert_keeps_list("rust-mingle-face", entries);
}

/// The structs of the C ABI gain fields by design, so their sets of fields are not closed.
#[test]
#[ignore = "run by `.ci/run compatibility`"]
fn the_c_layer_keeps_its_released_api() {
    assert_keeps_list("rust-mingle-ffi", listing::items(&Crate::read("mingle_ffi")));
}
