//! Reading a user's recordings, and replaying them with agents.

use std::fmt::Write;

use anyhow::Result;
use mingle_calibrate::measures::crossings::crossings;
use mingle_calibrate::play::Conditions;
use mingle_calibrate::recordings;
use mingle_calibrate::report::Row;
use mingle_calibrate::scene::{Scene, Trial};

use crate::support::assert_near;

/// Six pairs, 2 s apart, walk 12 m at 1.25 m/s with 0.8 m between the two. They are recorded at 4 Hz.
fn parade() -> String {
    let mut text = String::from("id,t,x,y\n");
    for person in 0..12 {
        for fix in 0..=38 {
            let (seconds, y) = (f64::from(fix) / 4.0, 0.8 * f64::from(person % 2));
            let time = 100.0 + 2.0 * f64::from(person / 2) + seconds;
            writeln!(text, "p{person},{time},{},{y}", 1.25 * seconds).unwrap();
        }
    }
    text
}

fn load(files: &[(&str, &[u8])]) -> Result<Vec<Scene>> {
    let folder = tempfile::tempdir()?;
    files.iter().try_for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes))?;
    recordings::scenes(folder.path(), 1.25)
}

fn measure(bytes: &[u8]) -> Vec<Row> {
    let trial = Trial { seeds: 0..3, conditions: Conditions::default(), trajectories: None };
    trial.measure(&load(&[("walk.csv", bytes)]).unwrap()).unwrap()
}

#[track_caller]
fn assert_refused(files: &[(&str, &str)], ending: &str) {
    let files: Vec<_> = files.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
    let message = format!("{:#}", load(&files).unwrap_err());
    assert!(message.ends_with(ending), "{message}");
}

#[test]
fn a_recording_gives_its_own_figures_and_agents_come_near_them() {
    let rows = measure(parade().as_bytes());
    let real = |index: usize| rows[index].real.as_ref().unwrap().low;
    assert_near(real(0), 1.25, 1e-9);
    // The middle 60% are 6.6 headways, and pass from 2 s to 8 s after the first pair.
    assert_near(real(1), 1.1, 1e-9);
    assert_near(real(2), 1.0 / std::f64::consts::PI, 1e-9);
    assert!([0, 1, 3].iter().all(|&index| rows[index].holds()), "{rows:#?}");
}

#[test]
fn files_from_spreadsheets_read_like_clean_ones() {
    let clean = parade();
    let each_line = |change: fn(Vec<&str>) -> String| -> String {
        clean.lines().map(|line| change(line.split(',').collect()) + "\n").collect()
    };
    let (header, body) = clean.split_once('\n').unwrap();
    let texts = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace(',', ";").replace('.', ","),
        clean.replace(',', "\t"),
        format!("\n ID , T , X , Y \n,,,\n{body}\n\n"),
        format!("{header}\n{}", body.lines().rev().collect::<Vec<_>>().join("\n")),
        each_line(|cells| format!("\"{}\"", cells.join("\",\""))),
        each_line(|cells| [cells[3], "note", cells[1], cells[0], cells[2]].join(",")),
    ];
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = measure(clean.as_bytes());
    for (index, bytes) in texts.map(String::into_bytes).into_iter().chain([utf16]).enumerate() {
        assert_eq!(measure(&bytes), expected, "variant {index}");
    }
}

#[test]
fn a_bad_row_is_refused_with_its_file_line_and_cause() {
    for (row, cause) in [
        ("a,1,far,0", "`x` must be a number, but is `far`"),
        ("a,NaN,1,0", "`t` must be a number, but is `NaN`"),
        ("a,1,1", "`y` is empty"),
        (",1,1,0", "`id` is empty"),
        ("a,1,1,5,0", "the row has 5 cells, but the header has 4"),
        ("a,0,1,0", "person a is in two places at t = 0"),
        ("a,1,1e9,0", "[1000000000, 0] is more than 100000 m from the origin"),
        ("a,90000,1,0", "`t` must be in seconds and span at most 14400, but runs from 0 to 90000"),
    ] {
        let text = format!("id,t,x,y\r\na,0,0,0\r\n\r\n{row}\r\n");
        assert_refused(&[("walk.csv", &text)], &format!("walk.csv, line 4: {cause}"));
    }
}

#[test]
fn a_bad_file_or_folder_is_refused_with_its_cause() {
    for (text, ending) in [
        ("", "walk.csv is empty; it needs the columns id, t, x, y"),
        ("id,frame,x,y", "line 1: the header must name the columns id, t, x, y, but lacks `t`"),
        ("id,t,x,y,X", "line 1: two columns are called `x`"),
        ("id,t,x,y\na,0,0,0", "walk.csv: nobody is recorded for long enough to have a track"),
        ("id,t,x,y\na,0,0,0\na,5,1,0", "walk.csv: nobody walks 2 m or more"),
        ("id,t,x,y\na,0,0,0\na,5,650,0", "the median speed is 130.0; use metres and seconds"),
    ] {
        assert_refused(&[("walk.csv", text)], ending);
    }
    let walls = ("walk_walls.csv", "x1,y1,x2,y2\n1,2,1,2");
    assert_refused(&[("walk.csv", &parade()), walls], "_walls.csv, line 2: the wall has no length");
    assert_refused(&[walls], "walk_walls.csv: walk.csv is missing");
    assert_refused(&[("notes.txt", "")], "holds no .csv file");
}

#[test]
fn agents_enter_a_corridor_that_their_people_only_just_entered() {
    let mut people = String::from("id,t,x,y\n");
    for person in 0..40 {
        let (enter, y) =
            (0.4 * f64::from(person), [0.15, 0.9, 1.65, 0.3, 1.5][person as usize % 5]);
        writeln!(people, "{person},{enter},-4,{y}\n{person},{},10,{y}", enter + 11.0).unwrap();
    }
    let walls = b"x1,y1,x2,y2\n0,0,8,0\n0,1.8,8,1.8";
    let scenes = load(&[("walk.csv", people.as_bytes()), ("walk_walls.csv", walls)]).unwrap();
    let run = scenes[0].play(0, Conditions::default()).unwrap();
    let midway = crossings(&run.tracks, |at| at.x - 4.0);
    assert_eq!(midway.iter().filter(|it| (0.0..1.8).contains(&it.at.y)).count(), 40);
}

#[test]
fn an_agent_passes_a_wall_on_the_same_side_as_its_person() {
    // The way below the wall would be much shorter.
    let person = b"id,t,x,y\na,0,0,0\na,5,4,5\na,7,6,5\na,12,10,0";
    let scenes =
        load(&[("walk.csv", person), ("walk_walls.csv", b"x1,y1,x2,y2\n5,1,5,4")]).unwrap();
    let run = scenes[0].play(0, Conditions::default()).unwrap();
    let points = &run.tracks[0].points;
    assert!(points.iter().find(|at| at.x > 5.0).unwrap().y > 3.9, "{points:?}");
    assert_eq!(run.stranded, 0);
    assert_near(points[points.len() - 1].distance((10.0, 0.0).into()), 0.6, 0.3);
}
