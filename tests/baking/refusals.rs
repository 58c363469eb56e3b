//! Levels and settings that cannot be baked.

use mingle_level::ErrorKind::{self, Empty, Invalid, TooLarge};
use mingle_level::{BakeSettings, DVec3, Mesh, bake};

use crate::shapes::{Level, floor, wall};

#[test]
fn a_setting_out_of_range_is_named_with_its_value() {
    let refusal = |change: fn(&mut BakeSettings)| {
        let mut settings = BakeSettings::default();
        change(&mut settings);
        bake(&floor([0.0, 4.0], [0.0, 4.0], 0.0), &settings).unwrap_err().to_string()
    };
    assert_eq!(refusal(|it| it.step = -1.0), "`step` must be from 0.05 to 5 m, not -1.0");
    assert_eq!(refusal(|it| it.slope = 90.0), "`slope` must be from 0 to 75 degrees, not 90.0");
    assert_eq!(
        refusal(|it| it.headroom = f32::NAN),
        "`headroom` must be from 0.2 to 10 m, not NaN"
    );
    assert_eq!(refusal(|it| it.cell_size = 0.0), "`cell_size` must be from 0.02 to 2 m, not 0.0");
    assert_eq!(refusal(|it| it.inset = 3.0), "`inset` must be from 0 to 2 m, not 3.0");
    assert_eq!(refusal(|it| it.step = 2.0), "`step` must be below the `headroom` of 2 m, not 2");
}

#[test]
fn a_level_that_cannot_be_baked_is_refused_with_the_cause() {
    let at = |z| floor([0.0, 2.0], [0.0, 2.0], z);
    let cases: [(Level, ErrorKind, &str); 8] = [
        (Vec::new(), Empty, "nothing in the level is walkable"),
        (wall([0.0, 0.0], [9.0, 0.0]), Empty, "check its up axis"),
        (at(f64::NAN), Invalid, "NaN) is not finite"),
        (at(2e6), TooLarge, "limit of 1000000 m"),
        ([at(0.0), at(4e3)].concat(), TooLarge, "4000 m high"),
        (floor([0.0, 1e5], [0.0, 1e5], 0.0), TooLarge, "16384 tiles"),
        (floor([0.0, 1e3], [0.0, 1e3], 0.0).repeat(11), TooLarge, "rasterised cells"),
        ((0..61).flat_map(|it| at(3.0 * f64::from(it))).collect(), TooLarge, "60 floors"),
    ];
    for (level, kind, cause) in cases {
        let error = bake(&level, &BakeSettings::default()).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(cause), "{error:?}");
    }
}

#[test]
fn a_mesh_made_by_hand_is_validated() {
    let mesh = Mesh::new(vec![DVec3::ZERO, DVec3::X, DVec3::Y], vec![vec![0, 1, 3]]);
    let message = mesh.triangles().unwrap_err().to_string();
    assert_eq!(message, "polygon 0: the index 3 is out of range for 3 vertices");
}
