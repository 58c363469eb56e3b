//! The same calls on two worlds that are large enough for their work to be shared out.

use mingle_ffi::*;

use super::{ACTIONS, read_everything, world};
use crate::Tally;
use crate::draw::{Draw, traced};
use crate::host::{Host, succeeded};

/// The crowd is a square of this many agents a side. A world keeps to one thread below 1,500.
const SIDE: u32 = 40;
const SPACING: f64 = 1.5;
const MOST_ACTIONS: usize = 40;

/// As [`check_calls`](super::check_calls), among 1,600 walkers. A world that shares out its work,
/// and is restored from a snapshot after every action, keeps the same state as one that does
/// neither.
pub fn check_calls_in_a_crowd(bytes: &[u8]) -> Tally {
    let draw = &mut Draw::new(bytes);
    let def = traced(MingleWorldDef {
        seed: draw.below(256) as u64,
        tick_rate: draw.pick(&[10, 10, 30]),
        ..Default::default()
    });
    let (mut plain, mut shared) = (crowd(&def), crowd(&def));
    assert!(world::share_work(&mut shared, traced(draw.pick(&[2, 3])), traced(draw.one_in(2))));
    for _ in 0..MOST_ACTIONS {
        if draw.is_spent() {
            break;
        }
        let action = draw.pick(&ACTIONS);
        action(&mut plain, &mut draw.fork());
        action(&mut shared, draw);
        for host in [&plain, &shared] {
            // SAFETY: the world is alive.
            assert!(succeeded("mingle_tick", unsafe { mingle_tick(host.world()) }));
        }
        world::save_and_restore(&mut shared);
        assert_eq!(plain.fingerprint(), shared.fingerprint(), "the two worlds have parted");
    }
    read_everything(&mut shared);
    plain.tally
}

/// Everybody heads for the point opposite, through the middle, where the calls have their effect.
fn crowd(def: &MingleWorldDef) -> Host {
    let mut host = Host::new(def).expect("the settings are sound");
    let place = |index: u32| (f64::from(index) - f64::from(SIDE) / 2.0) * SPACING;
    for index in 0..SIDE * SIDE {
        let (x, y) = (place(index % SIDE), place(index / SIDE));
        let point = MingleVec3 { x: -x, y: -y, z: 0.0 };
        let goal = MingleGoal { kind: MingleGoalKind::GO_TO, point, ..Default::default() };
        let position = MingleVec3 { x, y, z: 0.0 };
        let def = MingleAgentDef { position, goal: &goal, ..Default::default() };
        let mut agent = 0;
        // SAFETY: the world is alive, and each pointer is to a live value.
        let status = unsafe { mingle_add_agent(host.world(), &def, &mut agent) };
        // `call!` would hash the whole world for each.
        assert!(succeeded("mingle_add_agent", status));
        host.agents.note(agent);
    }
    host
}
