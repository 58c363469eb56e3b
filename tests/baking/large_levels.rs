//! Levels of many tiles, and far from the origin.

use mingle_level::DVec3;

use crate::shapes::{Level, floor, helix, hill_height, hills};
use crate::surface::Surface;

#[test]
fn hills_are_followed_closely_and_have_no_cracks_between_tiles() {
    let surface = Surface::of(&hills(40));
    for point in surface.boundary() {
        assert!((point.truncate() - 20.0).abs().max_element() > 19.5, "a crack at {point}");
    }
    let points = (1..40).flat_map(|x| (1..40).map(move |y| (f64::from(x), f64::from(y))));
    let gap = surface.worst_gap(points.map(|(x, y)| [x, y, hill_height(x, y)]));
    assert!(gap < 0.15, "{gap} m");
}

#[test]
fn a_level_bakes_alike_far_from_the_origin() {
    let (level, offset) = (floor([0.0, 30.0], [0.0, 30.0], 0.0), DVec3::new(9e4, -9e4, 2e3));
    let moved: Level = level.iter().map(|it| it.map(|corner| corner + offset)).collect();
    let [near, far] = [level, moved].map(|level| Surface::of(&level).baked.mesh);
    assert_eq!(near.polygons, far.polygons);
    assert!(near.vertices.iter().zip(&far.vertices).all(|(&a, &b)| b.distance(a + offset) < 1e-4));
}

#[test]
fn the_space_between_distant_parts_costs_no_tiles() {
    let level = [floor([0.0, 4.0], [0.0, 4.0], 0.0), floor([5e4, 50_004.0], [5e4, 50_004.0], 9.0)];
    let surface = Surface::of(&level.concat());
    assert!(surface.covers([2.0, 2.0, 0.0]) && surface.covers([50_002.0, 50_002.0, 9.0]));
}

#[test]
fn the_same_level_gives_the_same_mesh() {
    let level = [hills(16), helix()].concat();
    assert_eq!(Surface::of(&level).baked, Surface::of(&level).baked);
}
