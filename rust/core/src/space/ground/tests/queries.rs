//! Point location, rays and sight on small meshes.

use super::*;

#[test]
fn a_point_is_located_on_its_own_storey_whatever_the_hint() {
    let ground = ground_of(&[piece(&house())]);
    let forged = [FaceId { slot: 0, index: u32::MAX }, FaceId { slot: 7, index: 0 }];
    for hint in ground.face_ids().chain(forged).chain([FaceId::NONE]) {
        let height = |x, y, z| ground.locate(dvec3(x, y, z), hint).map(|footing| footing.height);
        assert_eq!([height(-4.0, 3.0, 0.9), height(-4.0, 3.0, 2.2)], [Some(0.0), Some(3.0)]);
        assert_eq!(height(1.0, 1.0, 0.0), Some(0.5));
        assert_eq!(
            [height(-4.0, 3.0, 1.5), height(1.5, 3.0, 1.0), height(f64::NAN, 0.0, 0.0)],
            [None; 3]
        );
    }
    for id in forged {
        assert_eq!(
            ground.trace(id, DVec2::ZERO, DVec2::ONE, |_, _| ControlFlow::Continue(())).fraction,
            0.0
        );
    }
}

#[test]
fn the_nearest_point_prefers_the_ground_underfoot() {
    let ground = ground_of(&[piece(&[
        floor([0.0, 4.0], [0.0, 4.0], 0.0),
        floor([4.0, 8.0], [0.0, 4.0], 0.9),
    ])]);
    let nearest = |point, reach| ground.nearest(point, reach).map(|(_, point)| point);
    assert_eq!(nearest(dvec3(3.9, 2.0, 0.9), 2.0), Some(dvec3(3.9, 2.0, 0.0)));
    assert_eq!(nearest(dvec3(3.9, 2.0, 0.9), 0.5), Some(dvec3(4.0, 2.0, 0.9)));
    assert_eq!(nearest(dvec3(-50.0, 2.0, 0.0), f64::INFINITY), Some(dvec3(0.0, 2.0, 0.0)));
    assert_eq!(nearest(dvec3(-50.0, 2.0, 0.0), 49.0), None);
    assert_eq!(Ground::default().nearest(DVec3::ZERO, f64::INFINITY), None);
}

#[test]
fn a_ray_reports_each_face_and_can_be_stopped() {
    let ground = ground_of(&[piece(&house())]);
    let (start, from, to) =
        (face_at(&ground, dvec3(-2.0, 1.0, 0.0)), dvec2(-2.0, 1.0), dvec2(6.0, 1.0));
    let mut exits = Vec::new();
    let end = ground.trace(start, from, to, |_, exit| {
        exits.push(exit);
        ControlFlow::Continue(())
    });
    assert_eq!(exits, [0.25, 0.625, 0.875]);
    assert_eq!(end, Trace { fraction: 0.875, face: face_at(&ground, dvec3(4.0, 1.0, 1.5)) });
    assert_eq!(
        ground.trace(start, from, to, |_, _| ControlFlow::Break(())),
        Trace { fraction: 0.25, face: start }
    );
}

#[test]
fn a_ray_runs_along_a_widening_crack_but_not_between_touching_corners() {
    let mut upper = floor([0.0, 10.0], [0.0, 2.0], 0.0);
    upper[1].y = 0.018;
    for ground in both_ways(&[floor([0.0, 10.0], [-2.0, 0.0], 0.0), upper]) {
        assert_eq!(cast(&ground, dvec3(1.0, 0.001, 0.0), dvec2(9.0, 0.008)).fraction, 1.0);
    }
    for ground in
        both_ways(&[floor([0.0, 2.0], [0.0, 2.0], 0.0), floor([2.0, 4.0], [2.0, 4.0], 0.0)])
    {
        assert_eq!(cast(&ground, dvec3(1.0, 1.0, 0.0), dvec2(3.0, 3.0)).fraction, 0.5);
    }
}

#[test]
fn a_ray_passes_the_hub_of_a_large_fan() {
    let rim = |i: i32| {
        (crate::base::math::direction((i % 600) as f32 * 0.010_472).as_dvec2() * 50.0).extend(0.0)
    };
    let fan: Vec<_> = (0..600).map(|i| vec![dvec3(0.0, 0.0, 9.0), rim(i), rim(i + 1)]).collect();
    let ground = ground_of(&[piece(&fan)]);
    assert_eq!(cast(&ground, dvec3(-3.0, -4.0, 8.1), dvec2(3.0, 4.0)).fraction, 1.0);
}

#[test]
fn floors_and_occluders_block_sight_and_borders_do_not() {
    let mut def = piece(&house());
    def.occluders.push([dvec3(-6.0, 0.0, 0.0), dvec3(-6.0, 6.0, 0.0), dvec3(-6.0, 3.0, 2.9)]);
    let ground = ground_of(&[def]);
    let eye = dvec3(-4.0, 3.0, 1.6);
    let cases = [
        (dvec3(-4.0, 3.0, 4.6), true),
        (dvec3(-2.0, 1.0, 4.6), true),
        (dvec3(-7.0, 3.0, 1.6), true),
        (dvec3(-5.9, 3.0, 1.6), false),
        (dvec3(-4.0, 30.0, 1.6), false),
        (dvec3(-1.0, 3.0, 0.0), false),
        (eye, false),
    ];
    for (target, is_blocked) in cases {
        assert_eq!(
            [ground.blocks_sight(eye, target), ground.blocks_sight(target, eye)],
            [is_blocked; 2],
            "{target}"
        );
    }
}
