//! The command reads the level files that a scene names.

use std::fs;

use crate::support::Desk;

/// A floor 8 m by 4 m, at a height of 2 m, with Y up.
const FLOOR: &str = "v 0 2 0\nv 8 2 0\nv 8 2 -4\nv 0 2 -4\nf 1 2 3 4\n";

/// The scene is in a folder of its own, and the level in a folder inside that.
fn desk(ground: &str, level: &str) -> Desk {
    let desk = Desk::with("");
    fs::create_dir_all(desk.path("town/levels")).unwrap();
    fs::write(desk.path("town/levels/hall é.obj"), level).unwrap();
    let agent = r#"(name: "ada", at: (1, 1, 2.5), goal: GoTo(to: (7, 3)))"#;
    let scene = format!("(duration: 8, agents: [{agent}],\nground: [(name: \"hall\",\n{ground})])");
    fs::write(desk.path("town/scene.ron"), scene).unwrap();
    desk
}

#[test]
fn a_file_is_found_from_the_scene_and_read_with_its_axes_and_scale() {
    let in_centimetres = "v 0 0 200\nv 800 0 200\nv 800 400 200\nv 0 400 200\nf 1 2 3 4\n";
    for (ground, level) in [
        (r#"file: "levels/hall é.obj""#, FLOOR),
        (r#"file: "levels\\hall é.obj", kind: Geometry"#, FLOOR),
        (r#"file: "../town/levels/hall é.obj", up: Z, scale: 0.01"#, in_centimetres),
    ] {
        let desk = desk(ground, level);
        desk.succeed("run town/scene.ron --trace t.csv");
        let last = desk.rows("t.csv").pop().unwrap();
        let at = ["x", "y", "z"].map(|axis| (last[axis].parse::<f64>().unwrap() * 10.0).round());
        assert_eq!(at, [70.0, 30.0, 20.0], "{ground}");
    }
}

#[test]
fn a_bad_file_is_refused_by_name_at_its_place_in_the_scene() {
    let concave = "v 0 0 0\nv 4 0 0\nv 1 0 1\nv 0 0 4\nf 1 2 3 4\n";
    let wall = "v 0 0 0\nv 4 0 0\nv 4 3 0\nf 1 2 3\n";
    for (file, options, level, cause) in [
        ("gone.obj", "", FLOOR, "cannot read the file"),
        ("hall é.fbx", "", FLOOR, "must end in .obj, .gltf or .glb"),
        ("hall é.obj", "", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 9\n", "range"),
        ("hall é.obj", "", "v 0 0 0\nv nan 0 0\nv 0 0 1\nf 1 2 3\n", "not finite"),
        ("hall é.obj", "scale: 20000", FLOOR, "from -100000 to 100000"),
        ("hall é.obj", "", concave, "polygon 0 is not"),
        ("hall é.obj", "kind: Geometry", wall, "nothing in the level is walkable"),
    ] {
        let desk = desk(&format!("file: \"levels/{file}\", {options}"), level);
        for command in ["check town/scene.ron", "run town/scene.ron --trace t.csv"] {
            let outcome = desk.run(command);
            let heading = outcome.stderr.lines().next().unwrap_or_default();
            assert_eq!(outcome.code, 2, "{heading}");
            assert!(heading.contains("town/scene.ron:3:7: ground \"hall\": "), "{heading}");
            assert!(heading.contains(file) && heading.contains(cause), "{heading}");
            assert_eq!(desk.files(), ["scene.ron", "town"]);
        }
    }
}

#[test]
fn an_output_never_replaces_a_level() {
    let desk = desk(r#"file: "floor.obj""#, "");
    fs::write(desk.path("town/floor.obj"), FLOOR).unwrap();
    let outcome = desk.run("run town/scene.ron --trace town/floor.obj");
    assert!(outcome.stderr.contains("the scene's ground and --trace are the same file"));
    assert_eq!((outcome.code, desk.read("town/floor.obj")), (2, FLOOR.into()));
}
