//! Which meshes are accepted, and where they are joined.

use super::*;
use crate::base::limits;

#[test]
fn bad_pieces_are_refused_by_name_and_change_nothing() {
    let good = piece(&[floor([0.0, 4.0], [0.0, 4.0], 0.0)]);
    let mut ground = ground_of(std::slice::from_ref(&good));
    let before = postcard::to_allocvec(&ground).unwrap();
    let mut refused = |spoil: fn(&mut GroundDef), words: &str| {
        let mut def = good.clone();
        spoil(&mut def);
        let message = ground.add(&def).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    };
    refused(|def| def.inset = -1.0, "inset must be from 0 to 2");
    refused(|def| def.headroom = f32::NAN, "headroom must be");
    refused(|def| def.vertices[2].y = f64::NAN, "vertex 2 has NaN");
    refused(|def| def.vertices[1].x = 2e5, "vertex 1 has 200000");
    refused(|def| def.occluders.push([DVec3::INFINITY; 3]), "triangle 0 has inf");
    refused(|def| def.polygons.push(vec![0, 1, 4]), "polygon 1 has the index 4");
    refused(|def| def.polygons.push(vec![0, 1]), "polygon 1 has 2");
    refused(|def| def.polygons[0].swap(0, 1), "polygon 0 is not");
    refused(|def| def.vertices[2] = dvec3(1.0, 1.0, 0.0), "polygon 0 is not");
    refused(|def| def.polygons.clear(), "something walkable");
    refused(
        |def| def.vertices.iter_mut().for_each(|v| *v = dvec3(v.x, 0.0, v.y)),
        "something walkable",
    );
    refused(
        |def| def.polygons.push(vec![0; limits::GROUND_TRIANGLES + 1]),
        "too many ground triangles",
    );
    assert_eq!(postcard::to_allocvec(&ground).unwrap(), before);
}

#[test]
fn the_limits_count_the_whole_world() {
    let mut def = piece(&[floor([0.0, 4.0], [0.0, 4.0], 0.0)]);
    def.polygons.push(vec![0; limits::GROUND_TRIANGLES / 2 + 1]);
    let mut ground = Ground::default();
    let (id, _) = ground.add(&def).unwrap();
    assert!(ground.add(&def).is_err());
    ground.remove(id).unwrap();
    assert!(ground.is_empty() && ground.remove(id).is_err() && ground.add(&def).is_ok());
}

#[test]
fn storeys_are_joined_by_their_stairs_alone() {
    for ground in both_ways(&house()) {
        assert!(is_connected(&ground, dvec3(-4.0, 3.0, 0.0), dvec3(-4.0, 3.0, 3.0)));
        assert_near(border_length(&ground), 2.0 * 26.0 + 2.0 * 6.0 + 12.0, 1e-6);
    }
    let mut without_landing = house();
    without_landing.remove(2);
    for ground in both_ways(&without_landing) {
        assert!(!is_connected(&ground, dvec3(-4.0, 3.0, 0.0), dvec3(-4.0, 3.0, 3.0)));
    }
}

#[test]
fn cracks_overlaps_and_steps_are_joined_but_gaps_and_drops_are_not() {
    let cases = [
        (0.0, 0.0, true),
        (0.02, 0.0, true),
        (-0.01, 0.2, true),
        (-1.0, 0.0, true),
        (0.0, 0.5, true),
        (0.03, 0.0, false),
        (0.0, 0.6, false),
    ];
    for (gap, rise, is_joined) in cases {
        let polygons = [floor([-4.0, 0.0], [0.0, 2.0], 0.0), floor([gap, 4.0], [0.0, 2.0], rise)];
        for ground in both_ways(&polygons) {
            let (left, right) = (dvec3(-3.0, 1.0, 0.0), dvec3(3.0, 1.0, rise));
            assert_eq!(cast(&ground, left, right.truncate()).fraction == 1.0, is_joined);
            assert_eq!(cast(&ground, right, left.truncate()).fraction == 1.0, is_joined);
            let across = ground.borders().filter(|border| border.from.y != border.to.y).count();
            assert_eq!(across, if is_joined { 2 } else { 4 }, "gap {gap}, rise {rise}");
        }
    }
}

#[test]
fn risers_slivers_and_duplicates_leave_no_false_border() {
    for run in [0.0, 0.01, 0.04] {
        let lower = floor([-2.0, 0.0], [0.0, 2.0], 0.0);
        let polygons = [
            lower.iter().rev().copied().collect(),
            lower,
            ramp([0.0, run], [0.0, 2.0], [0.0, 0.4]),
            vec![dvec3(0.0, 0.0, 0.0), dvec3(0.0, 1.0, 0.0), dvec3(0.0, 2.0, 0.0)],
            floor([run, 2.0], [0.0, 2.0], 0.4),
        ];
        assert_near(border_length(&ground_of(&[piece(&polygons)])), 12.0, 0.03);
    }
}

#[test]
fn thin_strips_keep_their_outer_border() {
    let strips = (0..9).map(|i| floor([0.0, 5.0], [i, i + 1].map(|y| f64::from(y) * 0.008), 0.0));
    for ground in both_ways(&strips.collect::<Vec<_>>()) {
        assert_near(border_length(&ground), 10.144, 1e-6);
    }
}

#[test]
fn flat_grids_are_merged_and_twisted_polygons_are_split() {
    let span = |at: i32| [f64::from(at), f64::from(at + 1)];
    let cells: Vec<_> = (0..1024).map(|i| floor(span(i % 32), span(i / 32), 0.0)).collect();
    let ground = ground_of(&[piece(&cells)]);
    assert!(ground.face_ids().count() <= 16 && border_length(&ground) == 128.0);

    let mut twisted = floor([0.0, 2.0], [0.0, 2.0], 0.0);
    twisted[2].z = 1.0;
    let ground = ground_of(&[piece(&[twisted])]);
    assert_eq!(ground.face_ids().count(), 2);
    assert_near(ground.locate(dvec3(1.0, 1.0, 0.0), FaceId::NONE).unwrap().height, 0.5, 1e-9);
}
