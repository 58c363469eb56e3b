//! Snapshots that are damaged, or forged so that their checksum holds.

use std::sync::LazyLock;

use mingle_ffi::*;
use mingle_scene::{Player, Scene};

use crate::Tally;
use crate::calls::{make_calls, read_everything};
use crate::draw::{Draw, traced};
use crate::host::{Host, call};
use crate::scenes::EVERY_FIELD;
use crate::snapshot_parts::{Cbor, body, durable_only, framed, joined, split};

/// The scene with every feature, at moments when groups walk, speak, take members in and lose them.
static SCENE: LazyLock<[Vec<u8>; 5]> = LazyLock::new(|| {
    let mut player = Player::new(&Scene::parse(EVERY_FIELD).expect("it is a valid scene"));
    player.world_mut().set_expression_enabled(true);
    [0, 50, 215, 310, 490].map(|tick| {
        while player.world().ticks() < tick {
            player.tick().expect("it is a valid scene");
        }
        player.world().save()
    })
});

/// Between them, these hold every enum variant that version 1 could save.
const VERSION_1: [&[u8]; 5] = [
    include_bytes!("../../promises/snapshots/v1-edge.snapshot"),
    include_bytes!("../../promises/snapshots/v1-errands.snapshot"),
    include_bytes!("../../promises/snapshots/v1-groups.snapshot"),
    include_bytes!("../../promises/snapshots/v1-party.snapshot"),
    include_bytes!("../../promises/snapshots/v1-routes.snapshot"),
];

/// The version 1 worlds as this build saves them, and then [`SCENE`].
static VERSION_2: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let mut player = Player::new(&Scene::parse(EVERY_FIELD).expect("it is a valid scene"));
    let resaved = VERSION_1.map(|snapshot| {
        player.world_mut().restore(snapshot).expect("it is a valid snapshot");
        player.world().save()
    });
    [&resaved[..], &*SCENE].concat()
});

const CHECKSUM_BYTES: usize = 8;
const FINGERPRINT_BYTES: usize = 8;
const FLOATS: [f64; 8] = [f64::NAN, f64::INFINITY, 0.0, -1.0, 1e-40, 1e5, 1e30, -3e38];

/// What is edited. Each has a reader of its own.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Part {
    Version1,
    Durable,
    Exact,
}

/// A damaged snapshot is refused. A forged one is refused, or gives a world that keeps the promises
/// of [`check_calls`](crate::check_calls). A refusal changes nothing.
pub fn check_edited_snapshot(bytes: &[u8]) -> Tally {
    let draw = &mut Draw::new(bytes);
    check_edited_part(traced(draw.pick(&[Part::Version1, Part::Durable, Part::Exact])), draw)
}

pub(crate) fn check_edited_part(part: Part, draw: &mut Draw<'_>) -> Tally {
    let (valid, forged) = forge(part, draw);
    let mut host = Host::new(&MingleWorldDef::default()).expect("the defaults are valid");
    assert!(call!(host, mingle_add_agent(&MingleAgentDef::default(), &mut 0)));
    let old_checksum = &valid[valid.len() - CHECKSUM_BYTES..];
    let damaged = [&forged[..forged.len() - CHECKSUM_BYTES], old_checksum].concat();
    assert_eq!(call!(host, mingle_restore(damaged.as_ptr(), damaged.len())), damaged == valid);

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

/// A valid snapshot, and an edited copy whose checksum holds.
fn forge(part: Part, draw: &mut Draw<'_>) -> (Vec<u8>, Vec<u8>) {
    let edits = draw.pick(&[1, 1, 2, 4]);
    let with_edits = |bytes: &[u8], draw: &mut Draw<'_>| {
        let mut bytes = bytes.to_vec();
        (0..edits).for_each(|_| edit_bytes(&mut bytes, draw));
        bytes
    };
    let chosen = traced(draw.below(VERSION_2.len()));
    let (old, new) = (VERSION_1[chosen % VERSION_1.len()], &VERSION_2[chosen]);
    let (durable, exact) = split(new);
    match part {
        Part::Version1 => (old.to_vec(), framed(1, &with_edits(body(old), draw))),
        Part::Durable if draw.one_in(4) => {
            (durable_only(new), joined(&with_edits(durable, draw), &[]))
        }
        // Most edits of bytes only break the CBOR, so these keep it well formed.
        Part::Durable => {
            let mut tree = Cbor::parse(durable);
            (0..edits).for_each(|_| edit_tree(&mut tree, draw));
            (durable_only(new), joined(&tree.to_bytes(), &[]))
        }
        Part::Exact => {
            let (fingerprint, dump) = exact.split_at(FINGERPRINT_BYTES);
            (new.clone(), joined(durable, &[fingerprint, &with_edits(dump, draw)].concat()))
        }
    }
}

/// Changes one number, or drops, repeats or moves one field or item.
fn edit_tree(tree: &mut Cbor, draw: &mut Draw<'_>) {
    let mut count = 0;
    tree.visit(&mut |_| count += 1);
    let (chosen, mut index) = (traced(draw.below(count)), 0);
    tree.visit(&mut |value| {
        if index == chosen {
            match value {
                Cbor::Map(fields) => edit_list(fields, draw),
                Cbor::Array(items) => edit_list(items, draw),
                Cbor::Leaf(bytes) => *value = traced(other_leaf(bytes, draw)),
            }
        }
        index += 1;
    });
}

fn edit_list<T: Clone>(list: &mut Vec<T>, draw: &mut Draw<'_>) {
    let (at, other) = (draw.below(list.len()), draw.below(list.len()));
    match traced(draw.below(4)) {
        _ if list.is_empty() => {}
        0 => list.clear(),
        1 => drop(list.remove(at)),
        2 => list.push(list[at].clone()),
        _ => list.swap(at, other),
    }
}

/// Another value of the same type.
fn other_leaf(bytes: &[u8], draw: &mut Draw<'_>) -> Cbor {
    if let Ok(old) = minicbor::decode::<u64>(bytes) {
        let near = [old.wrapping_add(1), old.wrapping_sub(1), old ^ 2, old ^ (1 << 32)];
        Cbor::of(draw.pick(&[near, [0, 3, u32::MAX.into(), u64::MAX]].concat()))
    } else if let Ok(old) = minicbor::decode::<bool>(bytes) {
        Cbor::of(!old)
    } else if minicbor::decode::<f32>(bytes).is_ok() {
        Cbor::of(draw.pick(&FLOATS) as f32)
    } else {
        Cbor::of(draw.pick(&FLOATS))
    }
}

fn edit_bytes(body: &mut Vec<u8>, draw: &mut Draw<'_>) {
    let at = draw.below(body.len());
    let old = body.get(at).copied().unwrap_or(0);
    // Postcard's whole numbers are varints, so a large one takes the place of a single byte.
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
