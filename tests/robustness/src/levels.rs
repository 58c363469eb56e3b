//! Level files that are damaged, and bakes of jumbled triangles.

use mingle_level::{BakeSettings, DVec3, ErrorKind, ReadOptions, bake, parse};

use crate::Tally;
use crate::draw::{Draw, trace, traced};
use crate::scenes::edit;

const OBJ: &str = "o a\nv 0 0 0\nv 2 0 0\nv 2 0 2\nv 1 1 1\nv 0 0 2\nf 1 2 3 4 5\nf -1/1 2//1 3\n";
const GLTF: &str = include_str!("../../level_files/triangle.gltf");

/// In each format, any bytes are refused with the file's name, or give finite triangles.
pub fn check_level_file(bytes: &[u8]) -> Tally {
    let is_read = |name: &&str| match parse(name, bytes, &ReadOptions::default()) {
        Ok(mesh) => {
            assert!(mesh.triangles().unwrap().as_flattened().iter().all(|it| it.is_finite()));
            true
        }
        Err(error) => {
            assert!(error.to_string().starts_with(name), "{error}");
            false
        }
    };
    Tally::of(["level.obj", "level.glb"].into_iter().filter(is_read).count() > 0)
}

/// As [`check_level_file`], for a sound file after the edits that the bytes choose.
pub fn check_edited_level(bytes: &[u8]) -> Tally {
    let draw = &mut Draw::new(bytes);
    let mut text = String::from(draw.pick(&[GLTF, OBJ]));
    for _ in 0..=draw.below(2) {
        edit(&mut text, draw);
    }
    trace(format_args!("{text}"));
    check_level_file(text.as_bytes())
}

/// A level is refused for a fault of its own, or gives the same upward triangles every time.
pub fn check_bake(bytes: &[u8]) -> Tally {
    let draw = &mut Draw::new(bytes);
    let mut settings = BakeSettings::default();
    draw.vary(&mut settings.step, 0.05..=1.65);
    draw.vary(&mut settings.slope, 11.0..=75.0);
    draw.vary(&mut settings.headroom, 0.2..=3.4);
    draw.vary(&mut settings.cell_size, 0.1..=0.9);
    draw.vary(&mut settings.inset, 0.0..=0.8);
    // Wild coordinates would only make a level slow or refused. This one reaches into four tiles.
    let corner = |draw: &mut Draw<'_>| {
        DVec3::from_array([0.5, 0.5, 0.2].map(|unit| unit * draw.below(33) as f64))
    };
    let level = traced(draw.list(16, |draw| [(); 3].map(|()| corner(draw))));
    let baked = bake(&level, &traced(settings));
    match &baked {
        Ok(baked) => {
            for [a, b, c] in baked.mesh.triangles().unwrap() {
                assert!((b - a).cross(c - a).z > 0.0, "{a}, {b} and {c} do not face up");
                assert!(a.min_element() > -0.5 && a.max_element() < 16.5, "{a} is off the level");
            }
        }
        Err(error) => assert_ne!(error.kind(), ErrorKind::Internal, "{error}"),
    }
    assert_eq!(baked, bake(&level, &settings));
    Tally::of(baked.is_ok())
}
