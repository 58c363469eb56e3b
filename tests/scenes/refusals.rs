//! Bad scenes are refused with the place and the cause.

use mingle_scene::Scene;

use crate::support::Desk;

/// Each case is a scene with `→` before the fault, and words that the message must have.
pub(crate) fn assert_refused(cases: &[(&str, &str)]) {
    for (marked, cause) in cases {
        let (before, _) = marked.split_once('→').unwrap();
        let place =
            (before.split('\n').count(), before.rsplit('\n').next().unwrap().chars().count() + 1);
        let Err(error) = Scene::parse(marked.replace('→', "")) else {
            panic!("accepted: {marked}")
        };
        assert!(error.cause.contains(cause), "{marked}\ngave: {error}");
        assert_eq!((error.line, error.column), place, "{marked}\ngave: {error}");
    }
}

#[test]
#[rustfmt::skip]
fn levels() {
    assert_refused(&[
        ("(ground: [→()])", "a `file` is needed, or both `vertices` and `polygons`"),
        (r#"(ground: [(file: →"hall.obj")])"#, r#""hall.obj" cannot be opened here"#),
        (r#"(ground: [(file: →"a.obj", polygons: [])])"#, "cannot be given together with"),
        (r#"(ground: [(file: →"levels\new.obj")])"#, r"control character `\n`"),
        (r#"(ground: [(file: "a.obj", step: →0.5)])"#, "step is only for `kind: Geometry`"),
        (r#"(ground: [(file: "a.obj", kind: Geometry, slope: →89)])"#, "`slope` must be from 0 to 75"),
        (r#"(ground: [(file: "a.obj", scale: →0)])"#, "scale must be finite and above 0"),
        (r#"(ground: [(file: "a.obj", kind: →Navmesh)])"#, "did you mean `NavMesh`?"),
        (r#"(ground: [(name: "hall", vertices: [(0, 0), (1, 0), (0, 1)], polygons: →[[0, 1, 3]])])"#, r#"ground "hall": polygons must index the 3 vertices, but polygon 0 has the index 3"#),
        ("(ground: [(kind: Geometry, vertices: [(0, 0), (1, 0), (0, 1)], polygons: →[[0, 1, 3]])])", "the index 3 is out of range"),
        ("(ground: [(vertices: [(0, 0), (1, 0), (0, 1)], polygons: [[0, 1, 2]], inset: →3)])", "inset must be from 0 to 2"),
        ("(links: [(from: (0, 0), to: (1, 0), seconds: →-1)])", "seconds must be from 0 to 600"),
        ("(links: [(from: (0, 0), to: (1, 0), →cost: 2)])", "not a field of a link; it belongs to a zone"),
        ("(zones: [(outline: [(0, 0), (1, 0), (0, 1)], cost: →0.5)])", "cost must be from 1 to 1000"),
        (r#"(links: [(name: "a", from: (0, 0), to: (1, 0))], agents: [(name: →"a", at: (0, 0))])"#, "is also a link"),
        (r#"(links: [(name: "a", from: (0, 0), to: (1, 0))], script: [(t: 0, action: AddGround(ground: →"a"))])"#, "is a link, not a piece of ground"),
        (r#"(named_walls: [(name: "a", points: [(0, 0), (1, 0)])], script: [(t: 0, action: MoveWall(wall: "a", points: →[(0, 0)]))])"#, "points must"),
        ("(route_budget: →1)", "route_budget must be from 16"),
        ("(personal_space: →2)", "personal_space must be from 0 to 1"),
        ("(passing_side: →Lift)", "did you mean `Left`?"),
        (r#"(agents: [(name: "a", at: (0, 0), max_acceleration: →0)])"#, "max_acceleration must be from 0.2 to 100"),
        (r#"(types: [(name: "a", max_turn_rate: →3.14)])"#, "max_turn_rate must be from 20 to 1440"),
        (r#"(crowds: [(name: "c", count: 1, place: Box(min: (1, 1), max: (2, 2)), max_strafe_speed: →(-1, 1))])"#, "max_strafe_speed must be from 0 to 12"),
        ("(script: [(t: 0, action: SetRouteBudget(route_budget: →1))])", "route_budget must be from 16"),
        (r#"(ground: [(vertices: [(0, 0, 5), (9, 0, 5), (0, 9, 5)], polygons: [[0, 1, 2]])], crowds: [(name: "c", count: 1, place: →Box(min: (1, 1), max: (2, 2)))])"#, "place has no ground to stand on near its height of 0"),
    ]);
}

#[test]
#[rustfmt::skip]
fn slips_of_the_pen() {
    assert_refused(&[
        ("(\n  agents: [(name: \"a\", at: (0, 0), →sped: 1)],\n)", "`sped` is not a field of an agent; did you mean `speed`?"),
        ("(groups: [(name: \"g\", at: (0, 0), →GazeDistance: 3)])", "did you mean `gaze_distance`?"),
        ("(agents: [(name: \"a\", at: (0, 0), →small_talk: true)])", "not a field of an agent; it belongs to a group"),
        ("(groups: [(name: \"g\", at: (0, 0), →speakers: 2)])", "it belongs to a dialogue"),
        ("(agents: [(name: \"a\", at: (0, 0), →queue: [])])", "it belongs to a place"),
        ("(\n  seed: 1\n  →duration: 2,\n)", "a comma is missing before `duration`"),
        ("(agents: [(name: \"é\", at: (0, 0), goal: →Goto(to: (1, 1)))])", "did you mean `GoTo`?"),
        ("(agents: [(name: \"a\", at: (0, 0), goal: Exit(to: (1, 1)→))])", "`within` is missing from `Exit`"),
        ("(agents: [(name: \"a\"→)])", "`at` is missing from an agent"),
        ("(seed: 1, →seed: 2)", "`seed` is given twice"),
        ("(duration: →\"30\")", "expected a number in duration"),
        ("(agents: [(name: →“a”, at: (0, 0))])", "straight double quotes in name"),
        ("(users: [(name: →\"u)],\n\n groups: [(name: \"g\", at: (0, 0))])", "this text has no closing quote"),
        ("(agents: [(name: →\"a, at: (0, 0)), (name: \"b\", at: (1, 0))])", "this text has no closing quote"),
        ("(users: [(name: →\"u)],\n)", "this text has no closing quote"),
        ("(users: [(name: \"u→”),\n (name: \"v\")])", "this quote is curly"),
        ("(users: [(name: \"u→”)])", "this quote is curly"),
        ("(agents: [(name: \"a, b\" →at: (0, 0))])", "a comma is missing before `at`"),
        ("(duration: 30→s)", "a number has no unit, but found `s`"),
        ("(tick_rate: 30 →Hz, seed: 1)", "a number has no unit, but found `Hz`"),
        ("(agents: [(name: \"a\", at: (0, 0), facing: 90→°)])", "a number has no unit"),
        ("(agents: [(name: \"a\", at: (0, 0), goal: GoTo(→3, 3))])", "has its name before it"),
        ("(tick_rate: 30→.0)", "must be a whole number"),
        ("(duration: 1,→5)", "a decimal number has a point, not a comma"),
        ("→# Title\n()", "a comment begins with `//`"),
        ("(seed: 1, →# why\n)", "a comment begins with `//`"),
        ("(agents: [(name: \"a\", at: (0, 0), gender: →\"Male\")])", "a word without quotes in gender"),
        ("(agents: [(name: \"a\", at: (0, 0), goal: GoTo(→(1, 1)))])", "a field's name and a colon"),
        (r#"(groups: [(name: "g", at: (0, 0), dialogue: (lines: [(audio: "→C:\sounds")]))])"#, r"write `\\` for a backslash"),
        (r#"(groups: [(name: "g", at: (0, 0), dialogue: (lines: [(audio: →"sounds\new.wav")]))])"#, r"control character `\n`"),
        ("(seed: 1) →(seed: 2)", "after the end of the scene"),
        ("→", "the file is empty"),
        ("(agents: [→", "the end of the file"),
        ("(version: →2, robots: [])", "version is 2, and this release reads version 1"),
    ]);
}

#[test]
fn the_room_that_a_refusal_names_can_be_filled() {
    for place in ["Circle(centre: (0, 0), radius: 15)", "Box(min: (0, 0), max: (3, 3))"] {
        let crowd =
            |count: &str| format!("(crowds: [(name: \"c\", count: {count}, place: {place})])");
        let cause = Scene::parse(crowd("200")).unwrap_err().cause;
        Scene::parse(crowd(cause.rsplit(' ').next().unwrap())).unwrap();
    }
}

#[test]
#[rustfmt::skip]
fn names() {
    assert_refused(&[
        ("(agents: [(name: \"ada\", at: (0, 0))],\n groups: [(name: \"g\", at: (0, 0), members: [→\"adda\"])])", "no agent is named \"adda\"; did you mean \"ada\"?"),
        ("(agents: [(name: \"नमस्ते\", at: (0, 0))], script: [(t: 1, action: Leave(agent: →\"नमस्त\"))])", "did you mean \"नमस्ते\"?"),
        ("(agents: [(name: →\"\", at: (0, 0))])", "name must not be empty"),
        ("(agents: [(name: \"a\", at: (0, 0))], users: [(name: →\"a\")])", "\"a\" is also an agent"),
        ("(users: [(name: \"u\")], script: [(t: 0, action: Remove(agent: →\"u\"))])", "\"u\" is a user, not an agent"),
        ("(agents: [(name: \"a\", at: (0, 0))], groups: [(name: \"g\", at: (0, 0), members: [\"a\"]),\n(name: \"h\", at: (0, 0), members: [→\"a\"])])", "\"a\" is already a member of \"g\""),
        ("(types: [(name: \"guard\")], groups: [(name: \"g\", at: (0, 0), spawn: (types: [→\"gaurd\"]))])", "did you mean \"guard\"?"),
        ("(script: [(t: 0, action: RemoveWall(wall: →\"door\"))])", "no wall is named \"door\""),
    ]);
}

#[test]
#[rustfmt::skip]
fn values_beyond_their_limits() {
    assert_refused(&[
        ("#![enable(implicit_some)]\n(/* ) */ tick_rate: /* 5 */ →500)", "tick_rate must be from 10 to 120, but is 500"),
        ("(duration: →1e9)", "duration must be from 0 to 604800"),
        ("(agents: [(name: \"a\", at: (0, 0), speed: →NaN)])", "speed must be from 0.1 to 12, but is NaN"),
        ("(agents: [(name: \"a\", at: →(0, 1e6))])", "at must have coordinates from -100000 to 100000"),
        ("(agents: [(name: \"a\", at: →(1, 5, 2, 5))])", "at must be a position"),
        ("(agents: [(name: \"a\", at: (0, 0), enter: →-1)])", "enter must be from 0"),
        ("(agents: [(name: \"a\", at: (0, 0), goal: Gather(at: (0, 0), radius: →0))])", "radius must be from 0.05"),
        ("(groups: [(name: \"g\", at: (0, 0), gaze_distance: →0.5)])", "gaze_distance must exceed join_distance 1, but is 0.5"),
        ("(groups: [→(name: \"g\", at: (0, 0), join_distance: 3)])", "gaze_distance must exceed join_distance 3"),
        ("(groups: [(name: \"g\", at: (0, 0), conversation_distance: →0.4, spawn: ())])", "a body's width of 0.5"),
        ("(groups: [(name: \"g\", at: (0, 0), spawn: Some((size: →33)))])", "size must be from 0 to 32, but is 33"),
        ("(groups: [(name: \"g\", at: (0, 0), dialogue: (lines: [(), (seconds: →0)]))])", "seconds must be from 0.01"),
        ("(users: [(name: \"u\", path: [(t: 2, at: (0, 0)), (t: →1, at: (0, 0))])])", "t must be at least the 2"),
        ("(walls: [[(0, 0), (1, 1)], →[(0, 0)]])", "at least 2"),
        ("(panorama: (camera_height: →0))", "camera_height must be from 0.1"),
        ("(crowds: [(name: \"c\", count: →99, place: Box(min: (0, 0), max: (1, 1)))])", "count is 99, but the place has room for"),
        ("(crowds: [(name: \"c\", count: →172, place: Circle(centre: (0, 0), radius: 15))])", "count is 172, but the place has room for 171"),
        ("(walls: [[(-3, 0), (-1, 0)]], crowds: [(name: \"c\", count: 4, place: →Circle(centre: (0, 0), radius: 2))])", "a wall or another body on the spot of \"c-3\""),
        ("(crowds: [(name: \"c\", count: →3000000, place: Box(min: (0, 0), max: (1, 1)))])", "2000000"),
        ("(crowds: [(name: \"c\", count: 1, mass: →(70, 900), place: Box(min: (0, 0), max: (1, 1)))])", "mass must be from 2 to 700"),
        ("(agents: [(name: \"a\", at: (0, 0))], script: [(t: 99, action: SetTraits(agent: \"a\", traits: (speed: →0)))])", "speed must be"),
        ("(types: [(name: \"elf\", height: 0.6, mass: 9)], groups: [(name: \"g\", at: (0, 0), spawn: (types: [\"elf\"]))],\nscript: [(t: 1, action: SetTraits(agent: \"g-1\", traits: (mass: →90)))])", "90 at height 0.6"),
    ]);
}

#[test]
fn deep_nesting_and_huge_files_are_refused() {
    for opener in ["(", "[", "(walls: [", "(crowds: [(speed: ("] {
        assert!(Scene::parse(opener.repeat(100_000)).is_err());
    }
    let deep = Scene::parse(format!("(crowds: [(speed: {}", "[".repeat(100_000))).unwrap_err();
    assert!(deep.cause.contains("limit of 64"), "{deep}");

    let desk = Desk::with("");
    let file = std::fs::File::create(desk.path("scene.ron")).unwrap();
    file.set_len(mingle_scene::limits::FILE_BYTES as u64 + 1).unwrap();
    assert!(desk.run("check scene.ron").stderr.contains("larger than the limit of 512 MiB"));
}

#[test]
fn no_cut_or_damaged_scene_panics() {
    let text = include_str!("version-1.ron");
    for at in (0..text.len() - 2).step_by(23) {
        assert!(Scene::parse(&text[..at]).is_err(), "cut at {at}");
        for damage in ["", "é", "-"] {
            if let Err(error) = Scene::parse([&text[..at], damage, &text[at + 1..]].concat()) {
                assert!(error.line <= text.lines().count() + 1, "{error}");
            }
        }
    }
}

#[test]
fn the_command_exits_with_2_and_writes_nothing() {
    let desk = Desk::with("(\n    agents: [(name: \"名\", at: (0, 0), sped: 1)],\n)");
    for arguments in
        ["run scene.ron --trace t.csv --events e.jsonl --replay r.html --json", "check scene.ron"]
    {
        let outcome = desk.run(arguments);
        assert_eq!((outcome.code, outcome.stdout.as_str()), (2, ""));
        let lines: Vec<_> = outcome.stderr.lines().collect();
        assert!(lines[0].starts_with("scene.ron:2:38: `sped`"), "{}", lines[0]);
        assert_eq!(
            lines[1..],
            ["    agents: [(name: \"名\", at: (0, 0), sped: 1)],", &format!("{:38}^", "")]
        );
        assert_eq!(desk.files(), ["scene.ron"]);
    }
}

#[test]
fn a_scene_reads_alike_however_an_editor_saved_it() {
    let text = "// Zoë\n(\n  duration: 1,\n  agents: [(name: \"Zoë 🙂\", at: (0, 0), goal: GoTo(to: (2, 1)))],\n)\n";
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let outputs = |bytes: &[u8]| {
        let desk = Desk::with(bytes);
        (desk.succeed("run scene.ron --trace t.csv --json"), desk.read("t.csv"))
    };
    let clean = outputs(text.as_bytes());
    for bytes in [
        text.replace('\n', "\r").into_bytes(),
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        assert_eq!(outputs(&bytes), clean);
    }
    let latin_1 = Scene::parse(b"(\nagents: [(name: \"Zo\xeb\", at: (0, 0))])").unwrap_err();
    assert_eq!((latin_1.line, latin_1.column), (2, 20));
    assert!(latin_1.cause.contains("save it as UTF-8"));
}
