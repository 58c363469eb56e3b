//! Changing a scene's text.

use mingle_scene::edit::{self, Step};

#[test]
fn edits_keep_comments_and_layout() {
    let text = "// Title\n(\n    seed: 1, // why\n    walls: [],\n    agents: [\n        (name: \"a\", at: (0, 0)),\n    ],\n)\n";
    let text = edit::set(text, &[], "seed", "2").unwrap();
    let text = edit::push(&text, "walls", "[(0, 1), (1, 1)]").unwrap();
    let text = edit::push(&text, "agents", "(name: \"b\", at: (1, 0))").unwrap();
    let text = edit::push(&text, "users", "(name: \"u\")").unwrap();
    let wanted = r#"// Title
(
    seed: 2, // why
    walls: [[(0, 1), (1, 1)]],
    agents: [
        (name: "a", at: (0, 0)),
        (name: "b", at: (1, 0)),
    ],
    users: [
        (name: "u"),
    ],
)
"#;
    assert_eq!(text, wanted);
    assert_eq!(edit::set("()", &[], "seed", "2").unwrap(), "(seed: 2)");
    assert_eq!(edit::set(&text, &[Step::Field("agents"), Step::Item(2)], "speed", "1"), None);
}

#[test]
fn a_field_is_set_in_one_block_of_a_list_or_in_all() {
    let text = "(agents: [\n  (name: r\"é\", speed: 1), // first\n  (\n    name: \"b\",\n  ),\n])";
    let set = |list, name| edit::set_in_list(text, list, name, "speed", "2").unwrap();
    let first = text.replace("speed: 1", "speed: 2");
    assert_eq!(set("agents", Some("é")), first);
    assert_eq!(set("agents", None), first.replace("\"b\",", "\"b\",\n    speed: 2,"));
    assert_eq!([set("agents", Some("c")), set("crowds", None)], [text, text]);
}
