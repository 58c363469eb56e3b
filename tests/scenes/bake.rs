//! `mingle bake`, from a level file to a navigation mesh.

use std::fs;

use mingle_level::{ReadOptions, Up};

use crate::support::Desk;

/// With Y up, a floor 8 m by 5 m, at a height of 1 m.
const LEVEL: &str = "v 0 1 0\nv 8 1 0\nv 8 1 -5\nv 0 1 -5\nf 1 2 3 4\n";

fn desk(level: &str) -> Desk {
    let desk = Desk::with("");
    fs::write(desk.path("level.obj"), level).unwrap();
    desk
}

#[test]
fn the_mesh_reads_back_in_metres_with_the_levels_axes() {
    let in_centimetres = "v 0 0 100\nv 800 0 100\nv 800 500 100\nv 0 500 100\nf 1 2 3 4\n";
    for (level, flags, up) in [(LEVEL, "", Up::Y), (in_centimetres, " --up Z --scale 0.01", Up::Z)]
    {
        let desk = desk(level);
        let said = desk.succeed(&format!("bake level.obj --out mesh.obj --inset 0.25{flags}"));
        assert!(
            said.contains("inset: 0.3") && desk.read("mesh.obj").contains("inset: 0.3"),
            "{said}"
        );
        let mut options = ReadOptions::default();
        options.up = up;
        let mesh = mingle_level::read(desk.path("mesh.obj"), &options).unwrap();
        let mut corners: Vec<_> = mesh.vertices.iter().map(|it| it.to_array()).collect();
        corners.sort_by(|a, b| a.partial_cmp(b).unwrap());
        assert_eq!(
            corners,
            [[0.35, 0.35, 1.0], [0.35, 4.65, 1.0], [7.65, 0.35, 1.0], [7.65, 4.65, 1.0]]
        );
    }
}

#[test]
fn standard_output_gets_only_the_mesh() {
    let desk = desk(LEVEL);
    desk.succeed("bake level.obj --out mesh.obj");
    assert_eq!(desk.succeed("bake level.obj --out -"), desk.read("mesh.obj"));
}

#[test]
fn a_refusal_names_the_cause_and_changes_no_file() {
    let desk = desk(LEVEL);
    let before = desk.files();
    for (arguments, cause) in [
        ("missing.obj --out mesh.obj", "missing.obj: cannot read"),
        ("level.obj --out ./level.obj", "are the same file"),
        ("level.obj --out mesh.glb", "writes OBJ"),
        ("level.obj --out nowhere/mesh.obj", "cannot write nowhere/mesh.obj"),
        ("level.obj --out mesh.obj --step -1", "`step` must be"),
        ("level.obj --out mesh.obj --slope 90", "`slope` must be"),
        ("level.obj --out mesh.obj --headroom 0", "`headroom` must be"),
        ("level.obj --out mesh.obj --cell-size 9", "`cell_size` must be"),
        ("level.obj --out mesh.obj --up z", "check its up axis"),
    ] {
        let outcome = desk.run(&format!("bake {arguments}"));
        assert!(outcome.code == 2 && outcome.stderr.contains(cause), "{}", outcome.stderr);
        assert_eq!(desk.files(), before);
    }
    assert_eq!(desk.read("level.obj"), LEVEL);
}
