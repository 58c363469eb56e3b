//! Calls on users.

use mingle_ffi::*;

use crate::draw::{Draw, traced};
use crate::host::{Host, call};

pub(super) fn add(host: &mut Host, draw: &mut Draw<'_>) {
    let mut def = MingleUserDef {
        presence: MinglePresence(draw.whole(3)),
        position: draw.position(),
        facing: draw.angle(),
        ..Default::default()
    };
    draw.vary(&mut def.radius, 0.05..=2.0);
    draw.vary(&mut def.eye_height, 0.0..=4.0);
    let mut user = 0;
    call!(host, mingle_add_user(&traced(def), &mut user));
    host.users.note(user);
}

pub(super) fn change(host: &mut Host, draw: &mut Draw<'_>) {
    let user = traced(host.users.draw(draw));
    match draw.below(8) {
        0 => call!(host, mingle_remove_user(user)),
        1 => call!(host, mingle_set_user_presence(user, traced(MinglePresence(draw.whole(3))))),
        2 => call!(host, mingle_set_user_eye_height(user, traced(draw.float(0.0..=4.0)))),
        3 => call!(host, mingle_set_user_speaking(user, traced(draw.boolean()))),
        4 => call!(host, mingle_teleport_user(user, traced(draw.position()), traced(draw.angle()))),
        _ => call!(host, mingle_move_user(user, traced(draw.position()), traced(draw.angle()))),
    };
}
