//! Calls that read the world.

use mingle_ffi::*;

use crate::draw::{Draw, traced};
use crate::host::{Host, ask, call, finite, implies, list};

/// More than the calls of one check can add of anything that has an id.
const ROOM: usize = 1_024;
/// Lines, circles and labels. A picture that has more is refused, which is a fair answer.
const ROOM_TO_DRAW: usize = 2_048;

/// Reads every list, and learns the ids that the world has made of its own accord.
pub(crate) fn read_everything(host: &mut Host) {
    let room_for_agents = host.agents.count() + ROOM;
    list!(host, mingle_get_agents(), room_for_agents)
        .iter()
        .for_each(|agent| host.agents.note(agent.id));
    list!(host, mingle_get_users(), ROOM).iter().for_each(|user| host.users.note(user.id));
    list!(host, mingle_get_groups(), ROOM).iter().for_each(|group| host.groups.note(group.id));
    list!(host, mingle_get_walls(), ROOM).iter().for_each(|wall| host.walls.note(wall.id));
    list!(host, mingle_get_poses(), room_for_agents);
    list!(host, mingle_get_expressions(), room_for_agents);
    list!(host, mingle_take_events(), 16);
}

/// Calls a function that ends in `item, item_size`.
macro_rules! read {
    ($host:ident, $function:ident($($argument:expr),*)) => {{
        let mut item = Default::default();
        let size = size_of_val(&item);
        let is_read = call!($host, $function($($argument,)* &raw mut item, size));
        finite(item);
        is_read
    }};
}

pub(super) fn read_one(host: &mut Host, draw: &mut Draw<'_>) {
    let ids = [&host.agents, &host.users, &host.groups, &host.walls];
    let [agent, user, group, wall] = traced(ids.map(|ids| ids.draw(draw)));
    let (mut points, mut members) = ([MingleVec3::default(); 8], [0; 4]);
    read!(host, mingle_get_world_settings());
    read!(host, mingle_get_agent(agent));
    read!(host, mingle_get_expression(agent));
    read!(host, mingle_get_trajectory(agent));
    read!(host, mingle_get_goal(agent));
    read!(host, mingle_get_traits(agent));
    call!(host, mingle_get_route(agent, points.as_mut_ptr(), points.len(), &mut 0));
    finite(points);
    read!(host, mingle_get_user(user));
    read!(host, mingle_get_group(group));
    read!(host, mingle_get_group_settings(group));
    read!(host, mingle_get_dialogue_settings(group));
    list!(host, mingle_get_lines(group), 3);
    call!(host, mingle_get_members(group, members.as_mut_ptr(), members.len(), &mut 0));
    call!(host, mingle_get_user_state(group, user, &mut MingleUserState::default()));
    call!(host, mingle_get_wall_points(wall, points.as_mut_ptr(), points.len(), &mut 0));
    finite(points);
    list!(host, mingle_peek_events(), 4);
    let (spot, radius) = traced((draw.position(), draw.float(0.05..=2.0)));
    call!(host, mingle_is_spot_free(spot, radius, &mut MingleBool::default()));
}

pub(super) fn draw_and_project(host: &mut Host, draw: &mut Draw<'_>) {
    let (agent, layer) = traced((host.agents.draw(draw), MingleDebugLayer(1 << draw.below(13))));
    list!(host, mingle_debug_draw(layer), ROOM_TO_DRAW);
    list!(host, mingle_get_markers(agent), ROOM);

    let mut panorama = MinglePanoramaDef {
        camera: draw.position(),
        heading: draw.angle(),
        zones: draw.whole(8),
        ..Default::default()
    };
    draw.vary(&mut panorama.camera_height, 0.1..=100.0);
    if draw.one_in(4) {
        (panorama.image_width, panorama.image_height) = (draw.whole(64), draw.whole(64));
    }
    let (panorama, scroll, width) =
        traced((panorama, draw.number(-9e3..=9e3), draw.float(1.0..=9e3)));
    let is_sound = ask!(mingle_check_panorama_def(&panorama));
    implies(read!(host, mingle_project_agent(&panorama, agent)), is_sound);
    list!(host, mingle_view_panorama(&panorama, scroll, width), ROOM);
}
