//! Random sequences of calls to the C ABI.

mod agents;
mod crowd;
mod groups;
mod level;
mod places;
mod reads;
mod users;
mod world;
mod worldless;

use mingle_ffi::{MinglePassingSide, MingleSteeringModel, MingleWorldDef};

use crate::Tally;
use crate::draw::{Draw, traced};
use crate::host::Host;

pub use crowd::check_calls_in_a_crowd;
pub(crate) use reads::read_everything;

/// Enough for groups to form and break up, in a world that stays quick to hash.
const MOST_ACTIONS: usize = 150;

type Action = fn(&mut Host, &mut Draw<'_>);

/// Each is listed as often as it should be drawn.
const ACTIONS: [Action; 31] = [
    world::pass_time,
    world::pass_time,
    world::pass_time,
    world::change_walls,
    level::change_ground,
    level::change_links,
    level::change_zones_and_doors,
    level::ask_about_it,
    world::change,
    world::misuse,
    agents::add,
    agents::add,
    agents::direct,
    agents::direct,
    agents::change,
    users::add,
    users::change,
    groups::add,
    groups::change_members,
    groups::change_members,
    groups::change,
    groups::change_dialogue,
    places::add,
    places::change,
    places::add_routine,
    places::add_source,
    agents::direct,
    reads::read_one,
    reads::draw_and_project,
    |host, _| world::save_and_restore(host),
    |_, draw| worldless::ask_one(draw),
];

/// No call poisons the world, no output is infinite or NaN, and a call that fails changes nothing.
pub fn check_calls(bytes: &[u8]) -> Tally {
    let draw = &mut Draw::new(bytes);
    let mut def = MingleWorldDef {
        seed: draw.below(256) as u64,
        tick_rate: draw.pick(&[30, 30, 30, 10, 10, 47, 120, 0]),
        model: MingleSteeringModel(draw.one_in(4).into()),
        passing_side: MinglePassingSide(draw.whole(3)),
        ..Default::default()
    };
    draw.vary(&mut def.detail_distance, 1.0..=9.0);
    draw.vary(&mut def.scrolling_speed, 0.1..=2.0);
    draw.vary(&mut def.personal_space, 0.0..=1.0);
    let Some(mut host) = Host::new(&traced(def)) else { return Tally::of(false) };
    make_calls(&mut host, draw);
    host.tally
}

/// Calls until the bytes are spent.
pub(crate) fn make_calls(host: &mut Host, draw: &mut Draw<'_>) {
    for _ in 0..MOST_ACTIONS {
        if draw.is_spent() {
            break;
        }
        draw.pick(&ACTIONS)(host, draw);
    }
    read_everything(host);
}
