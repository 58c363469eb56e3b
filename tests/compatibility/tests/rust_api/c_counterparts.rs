//! Every public field and variant of the core has a field or a constant in the C layer, and every
//! method of a world has a function.

use std::collections::BTreeSet;

use crate::rustdoc::{Crate, path_of};

/// The C counterpart of `Type::member` is `MingleType::member`, except for these types.
const RENAMED_TYPES: [(&str, &str); 5] = [
    ("Area", "MingleAreaShape"),
    ("Dialogue", "MingleDialogueSettings"),
    ("Error", "MingleStatus"),
    ("Goal", "MingleGoalKind"),
    ("WallState", "MingleWall"),
];

/// These members reach C under another name, or through a call of their own.
const RENAMED_MEMBERS: [(&str, &str); 18] = [
    ("Addressee::Agent", "MingleLine::addressee"),
    ("Addressee::Everyone", "MingleLine::addressee"),
    ("Addressee::User", "MingleLine::addressed_user"),
    ("Dialogue::lines", "mingle_get_lines"),
    ("Error::Snapshot", "MingleStatus::BAD_SNAPSHOT"),
    ("FoundRoute::is_complete", "mingle_find_route"),
    ("FoundRoute::waypoints", "mingle_find_route"),
    ("GroundDef::polygons", "MingleGroundDef::indices"),
    ("GroupState::members", "mingle_get_members"),
    ("GroupState::settings", "mingle_get_group_settings"),
    ("Leader::Agent", "MingleGoal::agent"),
    ("Leader::User", "MingleGoal::user"),
    ("PlaceState::def", "MinglePlaceState::tag"),
    ("PlaceState::holders", "MingleSlot::holder"),
    ("PlaceState::slots", "mingle_get_slots"),
    ("PlaceState::waiting", "mingle_get_waiting"),
    ("SourceState::def", "MingleSourceState::tag"),
    ("WallState::points", "mingle_get_wall_points"),
];

/// The function for `World::method` is `mingle_method` or `mingle_get_method`, except for these.
const RENAMED_METHODS: [(&str, &str); 14] = [
    ("agent_count", "get_world_state"),
    ("copy_agents", "get_agents"),
    ("copy_expressions", "get_expressions"),
    ("copy_poses", "get_poses"),
    ("copy_trajectories", "get_trajectories"),
    ("dialogue", "get_dialogue_settings"),
    ("drain_events", "take_events"),
    ("events", "take_events"),
    ("gaze_at", "gaze_at_agent"),
    ("new", "create_world"),
    ("routine", "get_routines"),
    ("settings", "get_world_settings"),
    ("ticks", "get_world_state"),
    ("time", "get_world_state"),
];

fn counterpart(owner: &str, member: &str) -> String {
    let find = |table: &[(&str, &str)], name: &str| {
        table.iter().find(|(core, _)| *core == name).map(|(_, c)| c.to_string())
    };
    let name = find(&RENAMED_MEMBERS, &format!("{owner}::{member}")).unwrap_or_else(|| {
        format!("{}::{member}", find(&RENAMED_TYPES, owner).unwrap_or(format!("Mingle{owner}")))
    });
    format!("mingle_ffi::{name}")
}

/// A spelling in which the variant `InGroup` equals the constant `IN_GROUP`.
fn folded(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

#[test]
#[ignore = "run by `.ci/run compatibility`"]
fn every_field_and_variant_of_the_core_has_one_in_c() {
    let (core, c_layer) = (Crate::read("mingle"), Crate::read("mingle_ffi"));
    let in_c: BTreeSet<_> = c_layer.items().map(|item| folded(&path_of(item))).collect();
    let mut wanted = Vec::new();
    for item in core.items() {
        let (record, parent) = (core.record(item.id().0), core.parent(item));
        let is = |record: &serde_json::Value, kind| record["inner"].get(kind).is_some();
        if is(record, "variant") || is(record, "struct_field") && is(parent, "struct") {
            let [owner, member] = [parent, record].map(|it| it["name"].as_str().unwrap());
            wanted.push(counterpart(owner, member));
        }
    }
    for known in ["mingle_ffi::MingleTraits::radius", "mingle_ffi::MingleEventKind::Joined"] {
        assert!(wanted.iter().any(|name| name == known), "{known} was not looked for");
    }
    wanted.retain(|name| !in_c.contains(&folded(name)));
    assert!(wanted.is_empty(), "the C layer lacks {wanted:#?}");
}

#[test]
#[ignore = "run by `.ci/run compatibility`"]
fn every_method_of_a_world_has_a_function_in_c() {
    let (core, c_layer) = (Crate::read("mingle"), Crate::read("mingle_ffi"));
    let in_c: BTreeSet<_> = c_layer.items().map(path_of).collect();
    let is_inherent = |item: &&_| core.parent(item)["inner"]["impl"]["trait"].is_null();
    let paths = core.items().filter(is_inherent).map(path_of);
    let mut methods: Vec<_> =
        paths.filter_map(|path| Some(path.strip_prefix("mingle::World::")?.to_owned())).collect();
    assert!(methods.iter().any(|method| method == "add_agent"));
    methods.retain(|method| {
        let renamed = RENAMED_METHODS.iter().find(|(core, _)| core == method);
        let name = renamed.map_or(method.as_str(), |&(_, c)| c);
        !["", "get_"].iter().any(|get| in_c.contains(&format!("mingle_ffi::mingle_{get}{name}")))
    });
    assert!(methods.is_empty(), "the C layer lacks {methods:#?}");
}
