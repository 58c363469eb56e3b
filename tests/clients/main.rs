//! Real C and C++ programs, compiled and run against the library.

mod allocation;
mod docs;
mod header;
mod released;
mod toolchain;

use toolchain::{assert_in_order, client, output, scratch};

/// Each of these programs is a list of checks, and fails at the first that does not hold.
macro_rules! self_checking {
    ($($test:ident: $source:literal,)+) => {$(
        #[test]
        fn $test() {
            output(&mut client(concat!("tests/clients/", $source)));
        }
    )+};
}

self_checking! {
    bad_input_is_named_and_changes_nothing: "c/refusals.c",
    c_directs_and_reads_agents: "c/agents.c",
    c_runs_groups_users_and_dialogue: "c/groups.c",
    c_reads_body_language_and_trajectories: "c/expression.c",
    c_builds_and_reads_ground_links_and_zones: "c/levels.c",
    c_asks_about_routes_and_works_doors: "c/routes.c",
    c_runs_places_routines_sources_and_stimuli: "c/places.c",
    the_floating_point_mode_changes_no_bits: "c/float_mode.c",
    c_draws_projects_and_has_the_papers_equations: "c/views.c",
    c_reads_face_clips_and_follows_sound: "c/faces.c",
    owners_hold_face_clips_and_lip_sync: "cpp/faces.cpp",
    the_host_may_remove_agents_at_any_moment: "cpp/removal.cpp",
    a_host_waits_for_its_orders: "cpp/orders.cpp",
    owners_clean_up_and_give_errors_as_values: "cpp/owners.cpp",
    handles_and_goal_helpers_run_a_tavern: "cpp/tavern.cpp",
    owners_build_a_level_and_take_it_down: "cpp/storeys.cpp",
    threads_change_no_bits_and_a_panic_poisons_one_world: "cpp/threads.cpp",
}

#[test]
fn the_c_example_joins_its_group() {
    assert_in_order(&output(&mut client("examples/c/join.c")), &["The guest joined after"]);
}

#[test]
fn the_cpp_host_plays_its_story() {
    let printed = output(&mut client("examples/cpp/host.cpp"));
    let people = [
        "Chen joins",
        "is Gazing",
        "is InGroup",
        "Dara joins",
        "Dara leaves",
        "is Leaving",
        "is Idle",
    ];
    assert_in_order(&printed, &people);
    assert_in_order(
        &printed,
        &["load greeting.wav", "starts line 0", "finishes line 2", "is over"],
    );
    assert_in_order(&printed, &["Dara leaves", "Dara arrives"]);
    assert!(!printed.contains("stuck"), "{printed}");
}

#[test]
fn a_save_loaded_in_a_new_process_goes_on_as_the_unbroken_run() {
    let (program, file) = (client("tests/clients/c/save.c"), scratch("game.save"));
    let run = |mode| output(std::process::Command::new(program.get_program()).arg(mode).arg(&file));
    let unbroken = run("save");
    assert_in_order(&unbroken, &["event", "hash"]);
    assert_eq!(run("load"), unbroken);
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn the_shared_library_leaves_nothing_behind_when_unloaded() {
    let program = toolchain::build(&toolchain::in_repository("tests/clients/c/reload.c"), &[]);
    for threads in ["1", "3"] {
        let mut reload = std::process::Command::new(&program);
        // Blocks in a thread's cache would count as still in use.
        reload.env("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0");
        output(reload.arg(toolchain::beside_test("libmingle_ffi.so")).arg(threads));
    }
}
