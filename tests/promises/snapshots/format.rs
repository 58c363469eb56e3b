//! The parts of a snapshot: which one is read, how fields may come and go, and what is refused.

use mingle::{AgentDef, Error, GroupDef, GroupSettings, SpawnDef, Traits, UserDef, World};

use super::stored_files::{NAMES, assert_holds, read};
use super::{facts, restored};
use crate::snapshot_parts::{Cbor, body, durable_only, edited, framed, joined, split};
use crate::support::{at, wall, world};
use crate::town::busy_town;

/// Paths into the durable part of [`small_world`], by field number and array index.
const AGENT: [usize; 4] = [4, 0, 0, 1];
const GROUP: [usize; 4] = [7, 0, 0, 1];

fn small_world() -> World {
    let (mut world, mut spawn, mut group) = (world(3), SpawnDef::of(2), GroupDef::default());
    (spawn.types[0].traits.mass, spawn.types[0].traits.speed) = (90.0, 2.0);
    group.settings = GroupSettings::natural();
    world.spawn_group(&group, &spawn).unwrap();
    world.add_agent(&AgentDef::at(at(5.0, 5.0))).unwrap();
    world.add_user(&UserDef::at(at(9.0, 0.0))).unwrap();
    wall(&mut world, &[(-5.0, -5.0), (5.0, -5.0)]);
    world.tick().unwrap();
    world
}

/// The message with which a snapshot is refused. The world must be left as it was.
fn refusal(snapshot: &[u8]) -> String {
    let mut world = small_world();
    let error = world.restore(snapshot).unwrap_err();
    assert!(matches!(error, Error::Snapshot { .. }), "{error}");
    assert!(world.save() == small_world().save(), "{error}");
    error.to_string()
}

#[test]
fn the_exact_part_is_read_only_by_the_build_that_wrote_it() {
    let (town, other) = (busy_town(10), small_world().save());
    let snapshot = town.save();
    let (durable, mut exact) = (split(&snapshot).0, split(&other).1.to_vec());
    assert!(restored(&joined(durable, &exact)).save() == other);

    exact[0] ^= 1;
    let rebuilt = restored(&joined(durable, &exact));
    facts::assert_same("another build", &facts::readable(&town), &facts::readable(&rebuilt));
}

#[test]
fn unknown_fields_are_skipped() {
    let later = Cbor::Map(vec![(0, Cbor::of("mesh")), (1, Cbor::of([[1.5_f32; 3]; 2]))]);
    for name in NAMES {
        let snapshot = read(&format!("v2-{name}.snapshot"));
        let grown = edited(&snapshot, |durable| {
            durable.visit(&mut |value| {
                if let Cbor::Map(fields) = value {
                    fields.insert(0, (900, later.clone()));
                    fields.push((901, Cbor::of(7_u8)));
                }
            });
        });
        assert!(grown.len() > 2 * snapshot.len());
        assert_holds(name, &grown);
    }
}

/// A later release's goal or event must not pass for a missing field, and be silently dropped.
#[test]
fn an_unknown_variant_is_refused_wherever_it_is() {
    let mut tried = 0;
    for name in NAMES {
        let snapshot = read(&format!("v2-{name}.snapshot"));
        for chosen in 0.. {
            let mut variants = 0;
            let forged = edited(&snapshot, |durable| {
                durable.visit(&mut |value| {
                    // A variant with fields is an array of its small number and a map.
                    if let Cbor::Array(items) = value
                        && matches!(&items[..], [Cbor::Leaf(it), Cbor::Map(_)] if it.len() == 1)
                    {
                        if variants == chosen {
                            items[0] = Cbor::of(99_u8);
                        }
                        variants += 1;
                    }
                });
            });
            if chosen == variants {
                break;
            }
            let message = refusal(&forged);
            assert!(message.contains("variant 99"), "{name}, variant {chosen}: {message}");
            tried += 1;
        }
    }
    assert!(tried > 500, "{tried}");
}

#[test]
fn missing_fields_take_their_defaults() {
    let world = restored(&edited(&small_world().save(), |durable| {
        *durable.at(&AGENT).at(&[1]) = Cbor::Map(vec![(1, Cbor::of(2.0_f32))]);
        *durable.at(&GROUP).at(&[1]) = Cbor::Map(Vec::new());
    }));
    let mut traits = Traits::default();
    traits.speed = 2.0;
    assert_eq!(world.traits(world.agents().next().unwrap().id), Ok(traits));
    assert_eq!(world.groups().next().unwrap().1.settings, GroupSettings::default());
}

#[test]
fn derived_values_are_clamped_and_not_refused() {
    let world = restored(&edited(&small_world().save(), |durable| {
        *durable.at(&AGENT).at(&[8, 5]) = Cbor::of([3.0_f32, -3.0, 3.0, 0.0, 0.0]);
    }));
    let gaze = world.agents().next().unwrap().gaze;
    let angles = [gaze.torso_yaw, gaze.head_yaw, gaze.head_pitch].map(f32::round);
    assert_eq!(angles, [30.0, -70.0, 40.0]);
}

#[test]
fn impossible_values_are_refused_by_name() {
    let snapshot = small_world().save();
    let ids: Vec<_> = small_world().agents().map(|agent| agent.id.to_bits()).collect();
    let agent = |path: &[usize]| [&AGENT, path].concat();
    let group = |path: &[usize]| [&GROUP, path].concat();
    let forgeries = [
        (vec![0, 1], Cbor::of(0_u32), "settings: tick_rate must be from 10 to 120, but is 0"),
        (vec![1], Cbor::of(u64::MAX), "clock"),
        (agent(&[1, 0]), Cbor::of(9.0_f32), "radius must be from 0.05 to 2, but is 9"),
        (agent(&[0, 1, 0]), Cbor::of(f64::NAN), "the pose or target of agent 0x1000000000000000"),
        (agent(&[7, 1, 0]), Cbor::of(1e9), "steering"),
        (vec![6, 0, 0, 1, 0], Cbor::of(99_u8), "unknown enum variant 99"),
        (vec![4, 0, 1, 0], Cbor::of(ids[0]), "agents: ids must use each slot once"),
        (vec![4, 0, 1, 0], Cbor::of(ids[1] + (1 << 60)), "agents: ids must each"),
        (vec![4, 1], Cbor::of([(u32::MAX, 0_u32)]), "agents: ids must use each slot once"),
        (vec![5, 1], Cbor::of(vec![(1_u32, 0_u32); 5000]), "too many slots: 5001"),
        (vec![5, 2], Cbor::of(vec![1_u32; 5000]), "too many retired slots: 5000"),
        (vec![5, 0, 0, 1, 4], Cbor::of(0.0_f32), "users: a value of user"),
        (vec![6, 0, 0, 1, 1], Cbor::of([[0.0; 3]]), "walls: points must hold at least 2"),
        (group(&[4]), Cbor::of([ids[0], ids[1], ids[0]]), "is listed twice"),
        (group(&[4]), Cbor::of([ids[0], ids[1], ids[2] + 1]), "groups: no agent has the id"),
        (group(&[4]), Cbor::of([ids[0]]), "a slot is invalid"),
        (group(&[9, 0]), Cbor::of(ids[2]), "the speaker is invalid"),
        (group(&[1, 5]), Cbor::of(2.0_f32), "irregularity must be from 0 to 1, but is 2"),
        (vec![8, 0, 0], Cbor::of(f64::INFINITY), "events"),
    ];
    for (path, value, cause) in forgeries {
        let message = refusal(&edited(&snapshot, |durable| *durable.at(&path) = value));
        assert!(message.contains(cause), "{path:?} gives: {message}");
    }
}

/// Trusting any of these lengths would ask for more memory than there is, and abort the test.
#[test]
fn a_forged_length_is_refused() {
    let snapshot = small_world().save();
    let endless = Cbor::Leaf([[0x9b].as_slice(), &(1_u64 << 50).to_be_bytes()].concat());
    for path in [[4, 0], [4, 1], [6, 0]] {
        let message = refusal(&edited(&snapshot, |durable| *durable.at(&path) = endless.clone()));
        assert!(message.contains("malformed"), "{message}");
    }
    let too_long = [&u64::MAX.to_le_bytes(), &body(&snapshot)[8..]].concat();
    assert!(refusal(&framed(2, &too_long)).contains("cut short"));

    // In this file, the number of agents follows 33 bytes of settings, clock and frame time.
    let old = read("v1-errands.snapshot");
    let (start, count) = body(&old).split_at(33);
    assert_eq!(count[0], 16);
    let forged = [start, &[0xff; 7], &[1], &count[1..]].concat();
    assert!(refusal(&framed(1, &forged)).contains("malformed"));
}

#[test]
fn a_part_that_is_cut_short_is_refused_even_if_the_checksum_holds() {
    let (snapshot, old) = (small_world().save(), read("v1-edge.snapshot"));
    let (durable, exact) = split(&snapshot);
    let cuts = (0..durable.len()).map(|end| joined(&durable[..end], &[]));
    let cuts = cuts.chain((8..exact.len()).map(|end| joined(durable, &exact[..end])));
    for cut in cuts.chain((0..body(&old).len()).map(|end| framed(1, &body(&old)[..end]))) {
        let message = refusal(&cut);
        assert!(message.contains("malformed"), "{message}");
    }
}

#[test]
fn the_durable_part_reads_back_all_that_it_writes() {
    let mut town = busy_town(60);
    for cut in 0..40 {
        let snapshot = durable_only(&town.save());
        let copy = restored(&snapshot);
        let context = format!("at {} s", town.time());
        facts::assert_same(&context, &facts::readable(&town), &facts::readable(&copy));
        assert!(durable_only(&copy.save()) == snapshot, "{context}");
        for _ in 0..3 * cut {
            town.step(1.0 / 70.0).unwrap();
        }
    }
}
