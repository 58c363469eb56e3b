//! C++ programs that use the cxx bridge, and one scene played through Rust, C and cxx.

#[path = "../toolchain.rs"]
mod toolchain;

use std::process::Command;

use mingle::glam::DVec3;
use mingle::{
    AgentDef, Dialogue, Goal, GroupDef, Line, SpawnDef, UserDef, WallKind, World, WorldDef,
};
use toolchain::{assert_in_order, build, client, in_repository, output, static_library};

fn run_bridged(source: &str) -> String {
    let include = concat!("-I", env!("OUT_DIR"), "/cxxbridge/include");
    let library = static_library("mingle_cxx");
    output(&mut Command::new(build(&in_repository(source), &[include.as_ref(), library.as_ref()])))
}

/// The scene of scene.c and scene.cpp.
fn play_in_rust() -> mingle::Result<u64> {
    let at = |x, y| DVec3::new(x, y, 0.0);
    let mut world = World::new(&WorldDef::default())?;
    world.add_wall(WallKind::Solid, &[at(3.0, -2.0), at(3.0, 1.0)])?;
    let (group, _) = world.spawn_group(&GroupDef::default(), &SpawnDef::of(3))?;
    let mut dialogue =
        Dialogue::of(["hello.wav", "goodbye.wav"].map(|it| Line::new(it, Some(2.0))));
    dialogue.looped = true;
    world.set_dialogue(group, &dialogue)?;
    let user = world.add_user(&UserDef::default())?;
    let guest = world.add_agent(&AgentDef::at(at(6.0, 0.0)))?;
    world.join_group(guest, group)?;
    for frame in 0..768 {
        world.move_user(user, at(f64::from(frame) / 128.0 - 7.5, 0.0), 0.0)?;
        if frame == 640 {
            world.leave_group(guest)?;
            world.set_goal(guest, Goal::GoTo { to: at(0.0, 9.0) })?;
        }
        world.step(1.0 / 64.0)?;
    }
    Ok(world.state_hash())
}

#[test]
fn one_scene_gives_one_hash_through_rust_c_and_cxx() {
    let rust = format!("{:x}", play_in_rust().unwrap());
    assert_eq!(output(&mut client("tests/clients/bridge/scene.c")), rust, "C");
    assert_eq!(run_bridged("tests/clients/bridge/scene.cpp"), rust, "cxx");
}

#[test]
fn the_bridge_keeps_its_released_declarations() {
    let header = concat!(env!("OUT_DIR"), "/cxxbridge/include/mingle-cxx/src/lib.rs.h");
    let header = std::fs::read_to_string(header).unwrap().replace(" CXX_DEFAULT_VALUE(0)", "");
    // What comes before the bridge's namespace belongs to cxx itself.
    let (_, bridge) = header.split_once("namespace mingle {").unwrap();
    let (mut owner, mut entries) = (String::new(), Vec::new());
    for line in bridge.lines() {
        let indent = line.len() - line.trim_start().len();
        let is_declaration = line.trim_start().starts_with("::") && line.ends_with(';');
        match line.strip_prefix("struct ") {
            Some(head) => owner = format!("{}: ", head.split(' ').next().unwrap()),
            None if is_declaration && indent == 0 => entries.push(line.to_owned()),
            None if is_declaration => entries.push(format!("{owner}{}", line.trim_start())),
            None => {}
        }
    }
    mingle_compatibility::assert_keeps_list("cxx-bridge", entries);
}

#[test]
fn errors_and_panics_are_values() {
    run_bridged("tests/clients/bridge/errors.cpp");
}

#[test]
fn the_bridge_builds_a_level_and_asks_about_it() {
    run_bridged("tests/clients/bridge/level.cpp");
}

#[test]
fn the_bridge_reads_body_language_and_trajectories() {
    run_bridged("tests/clients/bridge/expression.cpp");
}

#[test]
fn the_bridge_runs_places_and_directs_dialogue() {
    run_bridged("tests/clients/bridge/places.cpp");
}

#[test]
fn the_example_joins_and_leaves() {
    let story = ["Load greeting.wav", "The guest joins", "The guest leaves"];
    assert_in_order(&run_bridged("examples/cxx/chat.cpp"), &story);
}
