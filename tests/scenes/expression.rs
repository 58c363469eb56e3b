//! Body language in scenes and in the trace.

use mingle_scene::Scene;

use crate::support::Desk;

const SCENE: &str = r#"(duration: 8, expression: true,
    agents: [(name: "ada", at: (0.6, 0)), (name: "bo", at: (-0.6, 0)), (name: "=cy", at: (0, 4))],
    groups: [(name: "chat", at: (0, 0), small_talk: true, members: ["ada", "bo"])],
    script: [
        (t: 0, action: Join(agent: "=cy", group: "chat")),
        (t: 1, action: ReportLoudness(agent: "ada", loudness: 0.5)),
    ])"#;

#[test]
fn the_trace_has_body_language_only_if_the_scene_asks() {
    let desk = Desk::with(SCENE);
    desk.succeed("run scene.ron --trace t.csv");
    let rows = desk.rows("t.csv");
    let number = |row: usize, column: &str| rows[row][column].parse::<f64>().unwrap();
    assert!(rows.iter().all(|row| (row["role"] == "speaker") == (row["speaking"] == "1")));
    assert!(rows.iter().any(|row| row["cue"] == "greeting" && row["cue_target"] == "'=cy"));
    assert!((0..rows.len()).any(|row| number(row, "mouth_open") > 0.3));
    // The rows of the third agent, at 0.5 s and 0.6 s later.
    assert!(
        (number(47, "y_600ms") - number(101, "y")).abs() < 0.3
            && number(47, "y") - number(101, "y") > 0.5
    );

    let plain = Desk::with(r#"(duration: 1, agents: [(name: "ada", at: (0, 0))])"#);
    plain.succeed("run scene.ron --trace t.csv");
    assert!(!plain.rows("t.csv")[0].contains_key("role"));
}

#[test]
fn loudness_is_checked_before_the_scene_plays() {
    let refusal = |from, to| Scene::parse(SCENE.replace(from, to)).unwrap_err().to_string();
    assert!(refusal("expression: true", "expression: false").contains("needs `expression: true`"));
    assert!(refusal("0.5", "7").contains("must be from 0 to 1"));
}
