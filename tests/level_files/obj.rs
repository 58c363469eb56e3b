//! Reading and writing OBJ.

use mingle_level::{DVec3, Mesh, ReadOptions, Up, parse, write_obj};

use crate::support::{assert_refused, corners, faces, z_up};

const VERTICES: &str = "v 0 0 0\nv 2 0 0\nv 2 3 1\nv 0 3 1\n";
const QUAD: [[f64; 3]; 4] = [[0.0, 0.0, 0.0], [2.0, 0.0, 0.0], [2.0, 3.0, 1.0], [0.0, 3.0, 1.0]];

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean = format!("{VERTICES}f 1 2 3 4\n");
    for text in [
        clean.clone(),
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace(' ', " \t"),
        clean.replace('\n', " # a note\n\n"),
        clean.trim_end().into(),
        clean.replace("v 2 0 0", "v +2.0e0 .0 0. 0.5 0.5 0.5"),
        format!("mtllib missing.mtl\no a\n{VERTICES}g b\nusemtl stone\ns off\nf 1 2 3 4"),
        format!("{VERTICES}f -4 -3 -2 -1\nv 9 9 9"),
        format!("{VERTICES}vt 0\nvn 0 0 1\nf 1/1/1 2//1 3/1 4/9/9"),
        format!("{VERTICES}f 1 2 \\\n 3 4"),
        format!("{VERTICES}l 1 2 3\np 1\nf 1 2 3 4"),
        format!("f 1 2 3 4\n{VERTICES}"),
    ] {
        assert_eq!(faces("a.obj", &text), [QUAD], "{text:?}");
    }
    let utf_16: Vec<_> =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(faces("A.OBJ", utf_16), [QUAD]);
    assert_eq!(faces("a.obj", [b"o caf\xe9\n", clean.as_bytes()].concat()), [QUAD]);
}

#[test]
fn faces_of_different_sizes_keep_their_corners() {
    let read = faces("a.obj", format!("{VERTICES}f 1 2 3\no next\nf 1 2 3 4\nf 2 3 4"));
    assert_eq!(read, [&QUAD[..3], &QUAD, &QUAD[1..]]);
}

#[test]
fn a_concave_face_is_split_inside_its_outline() {
    let text = b"v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\nf 1 2 3 4 5 6";
    let triangles = parse("a.obj", text, &z_up()).unwrap().triangles().unwrap();
    let areas: Vec<_> = triangles.iter().map(|&[a, b, c]| (b - a).cross(c - a).z / 2.0).collect();
    assert!(areas.iter().all(|&area| area > 0.0));
    assert_eq!(areas.iter().sum::<f64>(), 3.0);
}

#[test]
fn y_is_up_by_default_and_scale_gives_metres() {
    let mut options = ReadOptions::default();
    options.scale = 0.5;
    let mesh = parse("a.obj", b"v 2 4 6\nv 0 0 0\nv 2 0 0\nf 1 2 3", &options).unwrap();
    assert_eq!(mesh.vertices[0], DVec3::new(1.0, -3.0, 2.0));
    options.scale = 0.0;
    let message = parse("a.obj", b"", &options).unwrap_err().to_string();
    assert_eq!(message, "a.obj: `scale` must be finite and above 0, not 0.0");
}

#[test]
fn a_bad_file_is_refused_with_the_cause() {
    for (tail, cause) in [
        ("", "no faces"),
        ("f 1 2 5", "line 5: an index is out of range: `f 1 2 5`"),
        ("f 0 1 2", "line 5: an index is out of range"),
        ("f 1 2 -5", "line 5: an index is out of range"),
        ("f 1 2 x", "line 5: a face's indices must be whole numbers"),
        ("f 1 2", "line 5: a face needs at least 3 corners"),
        ("v 1 2\nf 1 2 3", "line 5: a vertex needs three numbers"),
        ("v 1,5 2 3\nf 1 2 3", "line 5: a vertex needs three numbers: `v 1,5 2 3`"),
        ("v nan 0 0\nf 1 2 5", "(NaN, 0.0, 0.0) is not finite"),
        ("v 1e999 0 0\nf 1 2 5", "(inf, 0.0, 0.0) is not finite"),
        ("v 2e6 0 0\nf 1 2 5", "past the limit of 1000000 m"),
        ("\0", "holds a NUL"),
        (&format!("f{}", " 1".repeat(1025)), "limit of 1024"),
    ] {
        assert_refused("a.obj", format!("{VERTICES}{tail}"), cause);
    }
}

#[test]
fn a_written_mesh_reads_back_exactly() {
    let vertices = vec![DVec3::new(0.1, -99_999.123_456_789, 1e-9), DVec3::X, DVec3::Y, DVec3::Z];
    let mesh = Mesh::new(vertices, vec![vec![3, 1, 0], vec![0, 1, 2, 3]]);
    for up in [Up::Y, Up::Z] {
        let (mut text, mut options) = (Vec::new(), ReadOptions::default());
        options.up = up;
        write_obj(&mut text, &mesh, up, "two lines\nv 1 2 3").unwrap();
        assert_eq!(corners(&parse("a.obj", &text, &options).unwrap()), corners(&mesh));
    }
}
