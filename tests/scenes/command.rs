//! The command's arguments, and its care for the user's files.

use std::fs;

use crate::support::Desk;

const SCENE: &str = r#"(duration: 1, agents: [(name: "a", at: (0, 0))])"#;

fn assert_refused(desk: &Desk, arguments: &str, cause: &str) {
    let before = desk.files();
    let outcome = desk.run(arguments);
    assert_eq!(outcome.code, 2, "{arguments}");
    assert!(outcome.stderr.contains(cause), "{arguments}: {}", outcome.stderr);
    assert_eq!(desk.files(), before, "{arguments}");
    assert_eq!([desk.read("scene.ron"), desk.read("old.csv")], [SCENE, "old"], "{arguments}");
}

fn desk() -> Desk {
    let desk = Desk::with(SCENE);
    fs::write(desk.path("old.csv"), "old").unwrap();
    fs::create_dir(desk.path("folder")).unwrap();
    desk
}

#[test]
fn bad_arguments_touch_nothing() {
    let desk = desk();
    for (arguments, cause) in [
        ("run none.ron --trace old.csv", "cannot read none.ron"),
        ("run folder", "cannot read folder"),
        ("run scene.ron --trace old.csv --events none/e.jsonl", "cannot write none/e.jsonl"),
        ("run scene.ron --trace old.csv --replay folder", "cannot write folder"),
        ("run scene.ron --trace new/", "cannot write new/"),
        ("run scene.ron --trace ./scene.ron", "the scene and --trace are the same file"),
        (
            "run scene.ron --trace new --events folder/../new",
            "--trace and --events are the same file",
        ),
        ("run scene.ron --trace - --events -", "--trace and --events both go to standard output"),
        ("run scene.ron --trace old.csv --events - --json", "--events and --json both go"),
        ("run scene.ron --trace old.csv --threads 0", "1..=256"),
        ("run scene.ron --replay r.html --backdrop old.csv", "needs a scene with a `panorama`"),
    ] {
        assert_refused(&desk, arguments, cause);
    }
}

#[test]
fn a_piped_output_has_standard_output_to_itself() {
    let desk = desk();
    desk.succeed("run scene.ron --trace old.csv");
    for name in ["-", "/dev/stdout"] {
        let outcome = desk.run(&format!("run scene.ron --trace {name}"));
        assert_eq!(outcome.stdout, desk.read("old.csv"));
        assert!(outcome.stderr.starts_with("Played 1.0 s"), "{}", outcome.stderr);
    }
    assert_eq!(desk.files(), ["folder", "old.csv", "scene.ron"]);
}

#[test]
#[cfg(unix)]
fn links_are_seen_through_and_kept() {
    let desk = desk();
    std::os::unix::fs::symlink("old.csv", desk.path("soft")).unwrap();
    std::os::unix::fs::symlink("new.csv", desk.path("dangling")).unwrap();
    fs::hard_link(desk.path("scene.ron"), desk.path("hard")).unwrap();
    assert_refused(&desk, "run scene.ron --trace soft --events old.csv", "the same file");
    assert_refused(&desk, "run scene.ron --trace dangling --events new.csv", "the same file");
    assert_refused(&desk, "run scene.ron --trace hard", "the same file");
    desk.succeed("run scene.ron --trace soft --events /dev/null --replay /dev/null");
    assert!(desk.path("soft").is_symlink() && desk.read("old.csv").starts_with("t,name"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_leaves_the_other_outputs_as_they_were() {
    let desk = desk();
    let outcome = desk.run("run scene.ron --trace old.csv --replay /dev/full");
    assert_eq!(outcome.code, 1);
    assert!(outcome.stderr.contains("cannot write /dev/full"), "{}", outcome.stderr);
    assert_eq!((desk.read("old.csv").as_str(), desk.files().len()), ("old", 3));
}

#[test]
#[cfg(unix)]
fn an_interrupted_run_leaves_nothing() {
    use std::io::Read;
    use std::process::{Command, Stdio};

    let desk = Desk::with(SCENE.replace("duration: 1", "duration: 600000"));
    let mut command = desk.command("run scene.ron --trace /dev/stdout --events e.jsonl");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut trace = child.stdout.take().unwrap();
    trace.read_exact(&mut [0]).unwrap();
    let kill = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    std::io::copy(&mut trace, &mut std::io::sink()).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(desk.files(), ["scene.ron"]);
}

#[test]
fn what_could_not_be_done_is_a_warning() {
    let desk = Desk::with(
        r#"(duration: 1, groups: [(name: "g", at: (0, 0), spawn: (size: 2, types: []))],
            script: [(t: 0, action: RemoveGroup(group: "g")), (t: 1, action: StartDialogue(group: "g"))])"#,
    );
    let outcome = desk.run("run scene.ron");
    assert_eq!(outcome.code, 0);
    let wanted = [
        "warning: at 0 s, g lists no types, so nobody is spawned",
        "warning: at 1 s, an action on g is skipped: the group is no longer in the world",
    ];
    assert_eq!(outcome.stderr.lines().collect::<Vec<_>>(), wanted);
}

#[test]
fn the_demo_tells_its_story_from_any_folder() {
    let desk = desk();
    let story = desk.succeed("demo");
    for event in [
        "chat notices visitor",
        "visitor joins chat",
        "dee joins chat",
        "begins line 3",
        "queues for kiosk",
        "of table",
        "of pitch",
        "visitor is leaving chat",
    ] {
        assert!(story.contains(event), "{story}");
    }
    assert!(desk.read("mingle-demo.html").starts_with("<!doctype html>"));
    fs::write(desk.path("mine.ron"), desk.succeed("demo --scene")).unwrap();
    assert!(
        desk.succeed("check scene.ron mine.ron")
            .starts_with("scene.ron: ok, 1 agent for 1.0 s\nmine.ron: ok")
    );
}
