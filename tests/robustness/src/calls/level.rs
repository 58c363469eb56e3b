//! Calls on ground, links, zones and doors, and questions about the level.

use mingle_ffi::*;

use crate::draw::{Draw, traced};
use crate::host::{Host, ask, call, finite, implies, list};

const ROOM: usize = 256;

/// Meshes are jumbled triangles, which overlap, touch and collapse, or grids with holes and hills.
pub(super) fn change_ground(host: &mut Host, draw: &mut Draw<'_>) {
    if draw.one_in(3) {
        call!(host, mingle_remove_ground(traced(host.grounds.draw(draw))));
        return;
    }
    let (vertices, indices) = traced(if draw.one_in(2) { jumble(draw) } else { grid(draw) });
    let polygon_sizes = vec![3; indices.len() / 3];
    let occluders = draw.list(2, |draw| MingleTriangle {
        a: draw.position(),
        b: draw.position(),
        c: draw.position(),
    });
    let mut def = MingleGroundDef {
        vertices: vertices.as_ptr(),
        vertex_count: vertices.len(),
        indices: indices.as_ptr(),
        index_count: indices.len(),
        polygon_sizes: polygon_sizes.as_ptr(),
        polygon_count: polygon_sizes.len(),
        occluders: occluders.as_ptr(),
        occluder_count: occluders.len(),
        ..Default::default()
    };
    draw.vary(&mut def.inset, 0.0..=1.0);
    draw.vary(&mut def.headroom, 0.5..=4.0);
    let (is_sound, mut ground) = (ask!(mingle_check_ground_def(&def)), 0);
    implies(call!(host, mingle_add_ground(&traced(def), &mut ground)), is_sound);
    host.grounds.note(ground);
}

fn jumble(draw: &mut Draw<'_>) -> (Vec<MingleVec3>, Vec<u32>) {
    let vertices: Vec<_> = (0..6).map(|_| draw.position()).collect();
    (vertices, draw.list(5, |draw| [(); 3].map(|()| draw.whole(6))).concat())
}

fn grid(draw: &mut Draw<'_>) -> (Vec<MingleVec3>, Vec<u32>) {
    const SIDE: u32 = 4;
    let (base, relief) = (draw.pick(&[0.0, 0.0, 0.3, 2.5]), draw.pick(&[0.0, 0.5, 2.0]));
    let place = |index: u32| f64::from(index) * 3.0 - 4.5;
    let vertex = |at| MingleVec3 {
        x: place(at % SIDE),
        y: place(at / SIDE),
        z: base + relief * draw.below(3) as f64 / 2.0,
    };
    let vertices = (0..SIDE * SIDE).map(vertex).collect();
    let cells = (0..SIDE * (SIDE - 1)).filter(|at| at % SIDE < SIDE - 1 && !draw.one_in(5));
    (vertices, cells.flat_map(|at| [0, 1, SIDE + 1, 0, SIDE + 1, SIDE].map(|it| at + it)).collect())
}

pub(super) fn change_links(host: &mut Host, draw: &mut Draw<'_>) {
    match draw.below(4) {
        0 => _ = call!(host, mingle_remove_link(traced(host.links.draw(draw)))),
        1 => _ = call!(host, mingle_finish_link(traced(host.agents.draw(draw)))),
        _ => {
            let def = traced(MingleLinkDef {
                from: draw.position(),
                to: draw.position(),
                one_way: draw.boolean(),
                has_seconds: draw.boolean(),
                seconds: draw.float(0.0..=1.0),
                ..Default::default()
            });
            let (is_sound, mut link) = (ask!(mingle_check_link_def(&def)), 0);
            implies(call!(host, mingle_add_link(&def, &mut link)), is_sound);
            host.links.note(link);
        }
    }
}

pub(super) fn change_zones_and_doors(host: &mut Host, draw: &mut Draw<'_>) {
    let (wall, points) = traced((host.walls.draw(draw), draw.list(5, Draw::position)));
    match draw.below(5) {
        0 => _ = call!(host, mingle_remove_zone(traced(host.zones.draw(draw)))),
        1 => _ = call!(host, mingle_set_wall_open(wall, traced(draw.boolean()))),
        2 => _ = call!(host, mingle_move_wall(wall, points.as_ptr(), points.len())),
        _ => {
            let def = traced(MingleZoneDef {
                cost: draw.float(1.0..=9.0),
                has_direction: draw.boolean(),
                direction: draw.angle(),
                outline: points.as_ptr(),
                point_count: points.len(),
                ..Default::default()
            });
            let (is_sound, mut zone) = (ask!(mingle_check_zone_def(&def)), 0);
            implies(call!(host, mingle_add_zone(&def, &mut zone)), is_sound);
            host.zones.note(zone);
        }
    }
}

pub(super) fn ask_about_it(host: &mut Host, draw: &mut Draw<'_>) {
    let (from, to, radius) = traced((draw.position(), draw.position(), draw.float(0.05..=1.0)));
    let (mut points, mut agents, mut end) =
        ([MingleVec3::default(); ROOM], [0; ROOM], MingleRayEnd::default());
    let flag = &mut MingleBool::default();
    call!(host, mingle_find_route(from, to, radius, flag, points.as_mut_ptr(), ROOM, &mut 0));
    finite(points);
    call!(host, mingle_get_nearest_standing_point(from, radius, flag, points.as_mut_ptr()));
    call!(host, mingle_cast_ray(from, to, &mut end, size_of::<MingleRayEnd>()));
    finite((points[0], end));
    call!(host, mingle_get_agents_near(from, 4.0 * radius, agents.as_mut_ptr(), ROOM, &mut 0));
    list!(host, mingle_get_grounds(), ROOM);
    list!(host, mingle_get_links(), ROOM);
    list!(host, mingle_get_zones(), ROOM);
    if draw.one_in(4) {
        assert!(call!(host, mingle_finish_pending_work()));
    } else {
        call!(host, mingle_set_route_budget(traced(draw.pick(&[0, 16, 45, 8_000]))));
    }
}
