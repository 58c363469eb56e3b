//! The command's outputs keep their released names. The scene crate's own tests cover the events
//! that come from the core.

use serde_json::Value;

use crate::support::Desk;

/// It makes each record that the player writes without an event from the core.
const SCENE: &str = r#"(duration: 1, expression: true, types: [(name: "cook")],
    ground: [(vertices: [(-10, -10), (10, -10), (10, 10), (-10, 10)], polygons: [[0, 1, 2, 3]])],
    agents: [(name: "ada", at: (5, 0)), (name: "cy", at: (0, 0, 9)), (name: "bo", at: (9, 9), enter: 0.5)],
    users: [(name: "you", path: [(t: 0, at: (-9, 0))])],
    groups: [
        (name: "chat", at: (0, 0), spawn: (size: 2, types: ["cook"])),
        (name: "gone", at: (9, 8), members: ["bo"]),
    ],
    script: [
        (t: 0.1, action: RemoveGroup(group: "gone")),
        (t: 0.1, action: RemoveUser(user: "you")),
        (t: 0.2, action: Join(agent: "ada", group: "gone")),
        (t: 0.2, action: SetSpeaking(user: "you", speaking: true)),
    ])"#;

#[test]
fn outputs_keep_their_released_names() {
    let desk = Desk::with(SCENE);
    let summary = desk.succeed("run scene.ron --trace t.csv --events e.jsonl --json");
    let mut names = mingle_compatibility::json_fields("summary", &summary.parse().unwrap());
    names.extend(desk.rows("t.csv")[0].keys().map(|column| format!("trace {column}")));
    for line in desk.read("e.jsonl").lines() {
        let record: Value = line.parse().unwrap();
        if let Some(event @ ("spawned" | "join_failed" | "action_skipped" | "off_ground")) =
            record["event"].as_str()
        {
            names.extend(mingle_compatibility::json_fields(&format!("event {event}"), &record));
        }
    }
    mingle_compatibility::assert_keeps_list("command-outputs", names);
}
