//! Builds levels out of triangles.

use std::f64::consts::TAU;

use mingle_level::DVec3;

pub(crate) type Level = Vec<[DVec3; 3]>;

pub(crate) fn quad(corners: [[f64; 3]; 4]) -> Level {
    let [a, b, c, d] = corners.map(DVec3::from_array);
    vec![[a, b, c], [a, c, d]]
}

/// A rectangle in plan whose height goes from `z[0]` to `z[1]` along X.
pub(crate) fn ramp(x: [f64; 2], y: [f64; 2], z: [f64; 2]) -> Level {
    quad([[x[0], y[0], z[0]], [x[1], y[0], z[1]], [x[1], y[1], z[1]], [x[0], y[1], z[0]]])
}

pub(crate) fn floor(x: [f64; 2], y: [f64; 2], z: f64) -> Level {
    ramp(x, y, [z, z])
}

/// A wall with no thickness, 3 m high.
pub(crate) fn wall([x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) -> Level {
    quad([[x1, y1, 0.0], [x2, y2, 0.0], [x2, y2, 3.0], [x1, y1, 3.0]])
}

/// A box that stands at height 0.
pub(crate) fn block(x: [f64; 2], y: [f64; 2], top: f64) -> Level {
    let plan = [[x[0], y[0]], [x[1], y[0]], [x[1], y[1]], [x[0], y[1]], [x[0], y[0]]];
    let side = |ends: &[[f64; 2]]| {
        let ([x1, y1], [x2, y2]) = (ends[0], ends[1]);
        quad([[x1, y1, 0.0], [x2, y2, 0.0], [x2, y2, top], [x1, y1, top]])
    };
    plan.windows(2).flat_map(side).chain(floor(x, y, top)).collect()
}

/// The point of a helical ramp that rises 3 m in each turn.
pub(crate) fn on_helix(turns: f64, radius: f64) -> [f64; 3] {
    [radius * libm::cos(turns * TAU), radius * libm::sin(turns * TAU), 3.0 * turns]
}

/// Three turns of that ramp, between radii of 2 and 4 m.
pub(crate) fn helix() -> Level {
    let piece = |index: u32| {
        let [from, to] = [index, index + 1].map(|it| f64::from(it) / 48.0);
        quad([on_helix(from, 2.0), on_helix(from, 4.0), on_helix(to, 4.0), on_helix(to, 2.0)])
    };
    (0..3 * 48).flat_map(piece).collect()
}

pub(crate) fn hill_height(x: f64, y: f64) -> f64 {
    libm::sin(x / 3.0) + libm::cos(y / 4.0)
}

/// Rolling ground, `side` metres square, with a vertex every metre.
pub(crate) fn hills(side: u32) -> Level {
    let point = |(x, y): (u32, u32)| [x.into(), y.into(), hill_height(x.into(), y.into())];
    let cell = |x, y| quad([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)].map(point));
    (0..side * side).flat_map(|index| cell(index % side, index / side)).collect()
}
