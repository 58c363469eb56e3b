//! The program, as a user runs it.

use std::path::Path;
use std::process::{Command, Output};

use mingle_calibrate::report::Row;

fn run(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mingle-calibrate"));
    command.current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

#[test]
fn trajectories_can_be_read_back_as_recordings() {
    let folder = tempfile::tempdir().unwrap();
    let output =
        run(folder.path(), "corner --seeds 1 --first-seed 7 --mirrored --trajectories out");
    let table = String::from_utf8(output.stdout).unwrap();
    let flow = table.lines().find(|line| line.contains("flow, 1/s")).unwrap();
    assert!(flow.contains(" 3.19 ") && flow.contains(" 3 to 3.4 "), "{table}");
    let walls = std::fs::read_to_string(folder.path().join("out/corner-7_walls.csv")).unwrap();
    assert!(walls.contains("\n-6.0000,-3.0000,3.0000,-3.0000\n"), "{walls}");

    let output = run(folder.path(), "--recordings out --free-speed 1.45 --json");
    let rows: Vec<Row> = serde_json::from_slice(&output.stdout).unwrap();
    let measures: Vec<_> = rows.iter().map(|row| (&*row.scene, &*row.measure)).collect();
    assert_eq!(measures[..2], [("corner-7", "speed, m/s"), ("corner-7", "flow, 1/s")]);
    assert!(rows[1].holds(), "{rows:#?}");
}

#[test]
fn the_exit_status_tells_a_miss_from_a_match() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("walk.csv"), "id,t,x,y\na,0,0,0\na,10,13,0").unwrap();
    let status = |arguments| run(folder.path(), arguments).status.code();
    assert_eq!(status("--recordings . --seeds 9"), Some(0));
    assert_eq!(status("--recordings . --seeds 9 --free-speed 2.5"), Some(1));
}

#[test]
fn bad_arguments_are_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, cause) in [
        ("dens", "there is no scene called `dens`; the scenes are plaza, meeting, "),
        ("--seeds 0", "0 is not in 1..=1000"),
        ("--write", "--fit"),
        ("--fit nothing", "has no constant called `nothing`"),
        ("--fit --spread 7", "it must be a number from 0.01 to 1"),
        ("--recordings absent", "cannot read the folder absent"),
    ] {
        let output = run(folder.path(), arguments);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(cause), "{arguments}: {message}");
        assert_eq!(output.status.code(), Some(2));
    }
}
