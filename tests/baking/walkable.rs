//! Where the mesh lies, and what each setting changes.

use mingle_level::{BakeSettings, DVec3};

use crate::shapes::{Level, block, floor, helix, on_helix, ramp, wall};
use crate::surface::Surface;

fn yard() -> Level {
    floor([0.0, 10.0], [0.0, 10.0], 0.0)
}

#[test]
fn edges_keep_the_reported_inset_from_walls() {
    let level = [yard(), wall([5.0, 0.0], [5.0, 10.0])].concat();
    for (asked, cell_size, given) in
        [(0.2, 0.1, 0.2), (0.31, 0.1, 0.4), (0.0, 0.1, 0.1), (0.2, 0.25, 0.25)]
    {
        let surface = Surface::with(&level, |it| (it.inset, it.cell_size) = (asked, cell_size));
        assert_eq!(surface.baked.inset, given);
        let gaps = surface.baked.mesh.vertices.iter().map(|it| (it.x - 5.0).abs() as f32);
        let nearest = gaps.fold(f32::MAX, f32::min);
        assert!((given..given + cell_size).contains(&nearest), "{nearest} m for {given} m");
        assert!(!surface.joins([2.0, 5.0, 0.0], [8.0, 5.0, 0.0]));
    }
}

#[test]
fn a_pillar_leaves_a_hole() {
    let surface = Surface::of(&[yard(), block([4.8, 5.2], [4.8, 5.2], 3.0)].concat());
    assert!(!surface.covers([5.0, 5.0, 0.0]) && !surface.covers([5.3, 5.0, 0.0]));
    assert!(surface.joins([4.4, 5.0, 0.0], [5.6, 5.0, 0.0]));
}

#[test]
fn a_door_is_open_if_it_is_wider_than_twice_the_inset() {
    for (width, is_open) in [(0.8, true), (0.4, false)] {
        let walls = [wall([5.0, 0.0], [5.0, 4.0]), wall([5.0, 4.0 + width], [5.0, 10.0])].concat();
        let surface = Surface::of(&[yard(), walls].concat());
        assert_eq!(surface.joins([2.0, 5.0, 0.0], [8.0, 5.0, 0.0]), is_open, "{width} m");
    }
}

#[test]
fn a_step_is_climbed_up_to_the_setting() {
    for (height, step, is_climbed) in [(0.4, 0.4, true), (0.5, 0.4, false), (0.5, 0.5, true)] {
        let level = [yard(), block([5.0, 10.0], [0.0, 10.0], height)].concat();
        let surface = Surface::with(&level, |it| it.step = step);
        assert_eq!(surface.joins([2.0, 5.0, 0.0], [8.0, 5.0, height]), is_climbed, "{height} m");
    }
}

#[test]
fn a_slope_is_walked_up_to_the_setting() {
    for (degrees, slope, is_walked) in
        [(45.0_f64, 45.0, true), (47.0, 45.0, false), (30.0, 25.0, false)]
    {
        let rise = libm::tan(degrees.to_radians());
        let level = [yard(), ramp([10.0, 16.0], [0.0, 10.0], [0.0, 6.0 * rise])].concat();
        let surface = Surface::with(&level, |it| it.slope = slope);
        assert_eq!(surface.covers([14.0, 5.0, 4.0 * rise]), is_walked, "{degrees} degrees");
    }
}

#[test]
fn a_ceiling_is_passed_down_to_the_headroom() {
    for (height, headroom, is_passed) in [(2.0, 2.0, true), (1.9, 2.0, false), (1.9, 1.5, true)] {
        let level = [yard(), floor([4.0, 6.0], [0.0, 10.0], height)].concat();
        let surface = Surface::with(&level, |it| it.headroom = headroom);
        assert_eq!(surface.joins([2.0, 5.0, 0.0], [8.0, 5.0, 0.0]), is_passed, "{height} m");
        assert!(!surface.joins([2.0, 5.0, 0.0], [5.0, 5.0, height]));
    }
}

#[test]
fn a_flat_floor_or_a_ramp_is_followed_exactly() {
    for rise in [0.0, 0.37] {
        let surface = Surface::of(&ramp([0.0, 20.0], [0.0, 4.0], [1.23, 1.23 + 20.0 * rise]));
        let points = (1..20).map(f64::from).map(|x| [x, 2.0, 1.23 + x * rise]);
        assert!(surface.worst_gap(points) < 1e-4);
    }
}

#[test]
fn feet_stay_within_a_riser_of_a_stair() {
    let (tread, riser) = (0.28, 0.18);
    let step = |n: f64| block([2.0 + n * tread, 10.0], [4.0, 5.5], (n + 1.0) * riser);
    let surface = Surface::of(&[yard(), (0..16).map(f64::from).flat_map(step).collect()].concat());
    assert!(surface.joins([1.0, 1.0, 0.0], [9.0, 4.75, 16.0 * riser]));
    let treads = (0..16).map(f64::from).map(|n| [2.0 + (n + 0.5) * tread, 4.75, (n + 1.0) * riser]);
    let gap = surface.worst_gap(treads);
    assert!(gap < riser, "{gap} m");
}

#[test]
fn a_steep_stair_across_tiles_is_joined_at_any_angle() {
    let (tread, riser) = (0.3, 0.35);
    let step = |n: f64| block([n * tread, (n + 1.0) * tread], [0.0, 2.0], (n + 1.0) * riser);
    let stair: Level = (0..12).map(f64::from).flat_map(step).collect();
    for degrees in (0..360).step_by(10).map(f64::from) {
        let (sin, cos) = libm::sincos(degrees.to_radians());
        let place =
            |DVec3 { x, y, z }| DVec3::new(12.0 + x * cos - y * sin, 12.0 + x * sin + y * cos, z);
        let placed = stair.iter().map(|it| it.map(place)).collect();
        let surface = Surface::of(&[floor([0.0, 18.0], [0.0, 18.0], 0.0), placed].concat());
        let high = place(DVec3::new(9.5 * tread, 1.0, 10.0 * riser));
        assert!(surface.joins([1.0, 1.0, 0.0], high.to_array()), "{degrees} degrees");
    }
}

#[test]
fn a_ramp_that_winds_over_itself_is_one_surface() {
    let surface = Surface::of(&helix());
    assert!(surface.joins(on_helix(0.05, 3.0), on_helix(2.95, 3.0)));
    let gap = surface.worst_gap((5..295).map(|it| on_helix(f64::from(it) / 100.0, 3.0)));
    assert!(gap < 0.12, "{gap} m");
    for point in surface.boundary().filter(|it| (0.2..8.8).contains(&it.z)) {
        assert!((point.truncate().length() - 3.0).abs() > 0.5, "a crack at {point}");
    }
}

#[test]
fn a_bridge_and_the_ground_under_it_are_both_kept() {
    let deck = [ramp([1.0, 6.0], [4.0, 6.0], [0.0, 3.0]), floor([6.0, 10.0], [4.0, 6.0], 3.0)];
    let surface = Surface::of(&[yard(), deck.concat()].concat());
    let (under, over) = ([8.0, 5.0, 0.0], [8.0, 5.0, 3.0]);
    assert!(surface.joins(under, over));
    assert!(surface.worst_gap([under, over].into_iter()) < 0.1);
}

#[test]
fn only_tiny_islands_are_dropped() {
    let tops = [block([1.0, 2.0], [1.0, 2.0], 1.0), block([5.0, 7.0], [5.0, 7.0], 1.0)].concat();
    let surface = Surface::of(&[yard(), tops].concat());
    assert!(!surface.covers([1.5, 1.5, 1.0]) && surface.covers([6.0, 6.0, 1.0]));
}

#[test]
fn winding_does_not_matter() {
    let reversed: Level = yard().into_iter().map(|[a, b, c]| [a, c, b]).collect();
    let bake = |level: &Level| mingle_level::bake(level, &BakeSettings::default()).unwrap();
    assert_eq!(bake(&reversed), bake(&yard()));
}
