//! Walls and requests for the tests. Seeded ones are the same on every platform.

use glam::{DVec2, DVec3, dvec2};

use crate::navigation::RouteRequest;
use crate::space::{Level, WallKind};

#[derive(Debug, Clone, Copy)]
pub(super) struct Barrier {
    pub from: DVec3,
    pub to: DVec3,
}

pub(super) fn level_of(walls: &[Barrier]) -> Level {
    let mut level = Level::default();
    for wall in walls {
        level.add_wall(WallKind::Solid, &[wall.from, wall.to], &mut Vec::new()).unwrap();
    }
    level
}

pub(super) fn wall(from: impl Into<DVec2>, to: impl Into<DVec2>) -> Barrier {
    Barrier { from: from.into().extend(0.0), to: to.into().extend(0.0) }
}

pub(super) fn chain(corners: &[(f64, f64)]) -> Vec<Barrier> {
    corners.windows(2).map(|pair| wall(pair[0], pair[1])).collect()
}

/// A 10 m square room round the origin, with a door in the middle of its east wall.
pub(super) fn room(door_width: f64) -> Vec<Barrier> {
    let jamb = door_width / 2.0;
    chain(&[(5.0, jamb), (5.0, 5.0), (-5.0, 5.0), (-5.0, -5.0), (5.0, -5.0), (5.0, -jamb)])
}

pub(super) fn trip(from: impl Into<DVec2>, to: impl Into<DVec2>, radius: f32) -> RouteRequest {
    let (from, to) = (from.into().extend(0.0), to.into().extend(0.0));
    RouteRequest { within: 0.0, ..RouteRequest::to_spot(from, to, radius) }
}

/// SplitMix64.
pub(super) struct Random(pub u64);

impl Random {
    pub(super) fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + (high - low) * ((bits ^ bits >> 31) >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub(super) fn point(&mut self, extent: f64) -> DVec2 {
        dvec2(self.between(-extent, extent), self.between(-extent, extent))
    }
}

/// Walls and posts within 6 m of the origin. In turn they lie anywhere, on a coarse grid, where
/// they touch, repeat and line up, and on that grid give or take a millimetre.
pub(super) fn clutter(seed: u64) -> Vec<Barrier> {
    let mut random = Random(seed);
    let count = random.between(3.0, 45.0) as u32;
    let longest = random.between(0.5, 5.0);
    let mut next_wall = || {
        let from = random.point(5.0);
        let is_post = random.between(0.0, 1.0) < 0.15;
        let to = if is_post { from } else { from + random.point(longest) };
        let [from, to] = [from, to].map(|end| end.clamp(DVec2::splat(-6.0), DVec2::splat(6.0)));
        match seed % 3 {
            0 => wall(from, to),
            1 => wall(from.round(), to.round()),
            _ => wall(from.round() + random.point(0.001), to.round() + random.point(0.001)),
        }
    };
    (0..count).map(|_| next_wall()).collect()
}

/// 500 closed buildings, 8 to 14 m a side, on 20 m plots that fill 500 m by 400 m.
pub(super) fn town() -> Vec<Barrier> {
    let mut random = Random(1);
    let building = |plot: u32| {
        let centre = plot_corner(plot) + 10.0 + random.point(1.0);
        let half = 5.5 + random.point(1.5);
        let turn = dvec2(1.0, random.between(0.0, 0.2)).normalize();
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
        chain(&corners.map(|corner| (centre + turn.rotate(half * DVec2::from(corner))).into()))
    };
    (0..500).flat_map(building).collect()
}

/// The street crossing at the south-west of a plot of the [`town`].
pub(super) fn plot_corner(plot: u32) -> DVec2 {
    dvec2(f64::from(plot % 25), f64::from(plot / 25)) * 20.0
}
