//! What `mingle run` writes.

use serde_json::{Value, json};

use crate::support::Desk;

const VISIT: &str = r#"(duration: 8,
    agents: [(name: "ada", at: (0, 0.7), facing: -90), (name: "bo", at: (0, -0.7, 0.25), facing: 90)],
    users: [(name: "you", path: [(t: 0, at: (5, 0), facing: 180), (t: 4, at: (1, 0))])],
    groups: [(name: "chat", at: (0, 0), members: ["ada", "bo"], dialogue: (lines: [(audio: "hi.wav", seconds: 1)]))])"#;

fn events(desk: &Desk) -> Vec<Value> {
    desk.read("e.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_trace_has_a_row_for_each_agent_and_tick() {
    let desk = Desk::with(VISIT);
    desk.succeed("run scene.ron --trace t.csv");
    let text = desk.read("t.csv");
    assert!(text.starts_with(
        "t,name,x,y,z,facing,group,gaze,speaking,activity\n0.000000,ada,0.000000,0.700000,0.000000,-90.0"
    ));
    let rows = desk.rows("t.csv");
    assert_eq!(rows.len(), 2 * 241);
    assert_eq!(
        [&rows[1]["y"], &rows[1]["z"], &rows[1]["group"]],
        ["-0.700000", "0.250000", "chat"]
    );
    assert_eq!([&rows[4]["t"], &rows[481]["t"]], ["0.066667", "8.000000"]);
    assert_eq!(rows.iter().filter(|row| row["speaking"] == "1").count(), 30);
    assert!(["bo", "you"].iter().all(|name| rows.iter().any(|row| row["gaze"] == *name)));
}

#[test]
fn the_trace_says_what_each_body_does() {
    let desk = Desk::with(
        r#"(duration: 8, agents: [(name: "ada", at: (0, 0), goal: GoTo(to: (4, 0))), (name: "bo", at: (0, 9))])"#,
    );
    desk.succeed("run scene.ron --trace t.csv");
    let rows = desk.rows("t.csv");
    let activities_at = |second: usize| [0, 1].map(|agent| &rows[60 * second + agent]["activity"]);
    assert_eq!(activities_at(2), ["walking", "standing"]);
    assert_eq!(activities_at(8), ["standing", "standing"]);
}

#[test]
fn events_come_in_order_with_their_fields() {
    let desk = Desk::with(VISIT);
    let summary: Value =
        serde_json::from_str(&desk.succeed("run scene.ron --events e.jsonl --json")).unwrap();
    let events = events(&desk);
    assert_eq!(events[0], json!({"t": 0.0, "event": "joined", "group": "chat", "agent": "ada"}));
    assert_eq!(events[2], json!({"t": 0.0, "event": "preload", "group": "chat", "file": "hi.wav"}));
    let gazing = json!({"t": 2.133333, "event": "user_state", "group": "chat", "user": "you", "state": "gazing"});
    assert!(
        events.iter().any(|it| it == &gazing || it["t"] == 2.1 && it["state"] == "gazing"),
        "{events:#?}"
    );
    assert!(events.iter().any(|it| it["event"] == "line_finished" && it["line"] == 0));
    assert!(events.is_sorted_by_key(|it| it["t"].as_f64().unwrap()));
    assert_eq!((&summary["ticks"], &summary["events"]), (&json!(240), &json!(events.len())));
    assert_eq!(summary["hash"].as_str().unwrap().len(), 16);
}

#[test]
fn names_stay_text_in_every_output() {
    let names =
        ["=1+1", "-5", "@x", " +1", "a,\"b\"\nc", "</script><b>", "山田 مريم 👩‍🔬", "\u{1b}[31m"];
    let agents = names.iter().zip(0..).map(|(name, x)| format!("(name: {name:?}, at: ({x}, 0))"));
    let desk = Desk::with(format!(
        "(duration: 0, agents: [{}], groups: [(name: \"=g\", at: (0, 0), members: {names:?})])",
        agents.collect::<Vec<_>>().join(","),
    ));
    desk.succeed("run scene.ron --trace t.csv --events e.jsonl --replay r.html");
    for (index, (row, event)) in desk.rows("t.csv").iter().zip(events(&desk)).enumerate() {
        assert_eq!(row["name"], format!("{}{}", if index < 4 { "'" } else { "" }, names[index]));
        assert_eq!((row["group"].as_str(), &event["agent"]), ("'=g", &json!(names[index])));
    }
    assert_eq!(desk.rows("t.csv").len(), names.len());
    assert!(!desk.read("r.html").contains(names[5]));
}

#[test]
fn neither_threads_nor_outputs_change_a_result() {
    let desk = Desk::with(
        r#"(duration: 1, crowds: [(name: "c", count: 3000, place: Box(min: (0, 0), max: (80, 80)), goal: GoTo(to: (40, 40)))])"#,
    );
    let alone = desk.succeed("run scene.ron --json --threads 1");
    assert_eq!(desk.succeed("run scene.ron --json --threads 3 --replay r.html"), alone);
}

#[test]
fn five_minutes_of_two_hundred_make_a_replay_under_20_mb() {
    let desk = Desk::with(
        r#"(duration: 300, crowds: [(name: "c", count: 200, place: Box(min: (0, 0), max: (25, 25)), goal: Wander(min: (0, 0), max: (25, 25)))])"#,
    );
    desk.succeed("run scene.ron --replay r.html");
    let bytes = desk.read("r.html").len();
    assert!((1_000_000..20_000_000).contains(&bytes), "{bytes}");
}
