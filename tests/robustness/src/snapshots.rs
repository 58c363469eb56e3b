//! Snapshots that are damaged, or forged so that their checksum holds.

use std::sync::LazyLock;

use mingle_ffi::*;
use mingle_scene::{Player, Scene};
use xxhash_rust::xxh64::xxh64;

use crate::Tally;
use crate::calls::{make_calls, read_everything};
use crate::draw::{Draw, traced};
use crate::host::{Host, call};
use crate::scenes::EVERY_FIELD;

/// The scene with every feature, at moments when groups walk, speak, take members in and lose them.
static SNAPSHOTS: LazyLock<[Vec<u8>; 5]> = LazyLock::new(|| {
    let mut player = Player::new(&Scene::parse(EVERY_FIELD).expect("it is a sound scene"));
    [0, 50, 215, 310, 490].map(|tick| {
        while player.world().ticks() < tick {
            player.tick().expect("it is a sound scene");
        }
        player.world().save()
    })
});

const CHECKSUM_BYTES: usize = 8;
const FLOATS: [f64; 8] = [f64::NAN, f64::INFINITY, 0.0, -1.0, 1e-40, 1e5, 1e30, -3e38];

/// A damaged snapshot is refused. A forged one is refused, or gives a world that keeps the promises
/// of [`check_calls`](crate::check_calls). A refusal changes nothing.
pub fn check_edited_snapshot(bytes: &[u8]) -> Tally {
    let draw = &mut Draw::new(bytes);
    let sound = &SNAPSHOTS[traced(draw.below(SNAPSHOTS.len()))];
    let (body, checksum) = sound.split_at(sound.len() - CHECKSUM_BYTES);
    let mut body = body.to_vec();
    for _ in 0..draw.pick(&[1, 1, 2, 4]) {
        edit(&mut body, draw);
    }

    let mut host = Host::new(&MingleWorldDef::default()).expect("the defaults are sound");
    assert!(call!(host, mingle_add_agent(&MingleAgentDef::default(), &mut 0)));
    let damaged = [&body, checksum].concat();
    assert_eq!(call!(host, mingle_restore(damaged.as_ptr(), damaged.len())), damaged == *sound);

    let forged = [&body[..], &xxh64(&body, 0).to_le_bytes()].concat();
    let is_accepted = call!(host, mingle_restore(forged.as_ptr(), forged.len()));
    if is_accepted {
        read_everything(&mut host);
        for _ in 0..2 {
            call!(host, mingle_step(0.25, &mut 0));
        }
        read_everything(&mut host);
        make_calls(&mut host, draw);
    }
    Tally::of(is_accepted)
}

fn edit(body: &mut Vec<u8>, draw: &mut Draw<'_>) {
    let at = draw.below(body.len());
    let old = body.get(at).copied().unwrap_or(0);
    // Whole numbers are varints, so a large one takes the place of a single byte.
    let (replaced, new) = match draw.below(12) {
        0..3 => (1, vec![old ^ (1 << draw.below(8))]),
        3..6 => (1, vec![draw.pick(&[0, 1, 2, 3, old.wrapping_add(1), old.wrapping_sub(1), 127])]),
        6 => (1, [vec![0xff; draw.pick(&[1, 2, 4, 9])], vec![draw.pick(&[1, 3, 15])]].concat()),
        7 | 8 => (4, (draw.pick(&FLOATS) as f32).to_le_bytes().into()),
        9 => (8, draw.pick(&FLOATS).to_le_bytes().into()),
        10 => (draw.below(16), draw.list(16, |draw| draw.below(256) as u8)),
        _ => (draw.pick(&[1, 8, body.len()]), Vec::new()),
    };
    let (place, new) = traced((at..body.len().min(at + replaced), new));
    body.splice(place, new);
}
