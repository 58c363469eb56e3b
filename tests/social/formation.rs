//! Rings on open ground.

use std::collections::BTreeSet;

use mingle::{AgentDef, EventKind, GroupDef, GroupSettings, SpawnDef};

use crate::heap;
use crate::setting::*;
use crate::support::*;

#[test]
fn groups_of_up_to_32_form_from_anywhere_and_stand_still() {
    for (size, seed) in
        [2, 3, 5, 8, 10, 17, 32].into_iter().flat_map(|n| (0..6).map(move |s| (n, s)))
    {
        let mut world = world_at([30, 10, 120][seed as usize % 3], seed);
        let corner = if seed % 2 == 0 { at(-8.0, -8.0) } else { at(3.0, 3.0) };
        let from = Dice::seeded(seed).scatter(size, corner, at(9.0, 9.0), 0.55);
        let group = gathered(&mut world, ORIGIN, &from, GroupSettings::default());
        assert!(run(&mut world, if size > 10 { 30.0 } else { 20.0 }).worst_overlap() < 0.002);
        let error = ring_error(&world, group);
        assert!(error < 0.05, "{size} members, seed {seed}: {error} m off the ring");
        for agent in world.agents() {
            assert!(turn(polar(1.0, agent.facing.into()), -agent.position).abs() < 3.0);
        }
        assert_eq!(run(&mut world, 2.0).most_walked(), 0.0);
    }
}

#[test]
fn members_keep_their_order_and_walk_no_further_than_they_must() {
    let mut world = world(0);
    let from = [10.0, 154.0, 298.0, 82.0, 226.0].map(|degrees| polar(3.0, degrees));
    let group = gathered(&mut world, ORIGIN, &from, GroupSettings::default());
    let walked = run(&mut world, 8.0).most_walked();
    within("metres walked", walked, 1.7..=3.1 - radius(&world, group));
    for (start, end) in from.into_iter().zip(positions(&world, group)) {
        assert!(turn(start, end).abs() < 2.0);
    }
}

#[test]
fn the_natural_preset_stands_as_people_do() {
    // The radii of real groups of 2 to 6 (SALSA and CocktailParty).
    for (size, real) in (2..).zip([0.40, 0.52, 0.60, 0.70, 0.75]) {
        let (mut radii, mut gaps) = (Vec::new(), Vec::new());
        for seed in 0..10 {
            let mut world = world(seed);
            let from = Dice::seeded(seed).scatter(size, at(1.0, -2.0), at(5.0, 2.0), 0.55);
            let group = gathered(&mut world, ORIGIN, &from, GroupSettings::natural());
            pass(&mut world, 20.0);
            assert!(furthest_from_slot(&world) < 0.05, "{size} members, seed {seed}");
            radii.extend(positions(&world, group).iter().map(|point| point.length()));
            gaps.extend(spacings(&positions(&world, group)));
        }
        within(&format!("natural {size}: spacing"), median(gaps), 0.72..=0.9);
        within(
            &format!("natural {size}: unevenness"),
            most(radii.clone()) - least(radii.clone()),
            0.04..=0.15,
        );
        within(&format!("natural {size}: radius"), median(radii), real - 0.12..=real + 0.12);
    }
}

#[test]
fn spawning_uses_each_type_before_any_repeats() {
    let mut orders = BTreeSet::new();
    for seed in 0..8 {
        let (mut world, mut spawn) = (world(seed), SpawnDef::of(7));
        spawn.types = vec![AgentDef::default(); 3];
        let (group, spawned) = world.spawn_group(&GroupDef::at(at(5.0, 5.0)), &spawn).unwrap();
        let types: Vec<_> = spawned.iter().map(|it| it.type_index).collect();
        assert!(types.chunks(3).all(|round| BTreeSet::from_iter(round).len() == round.len()));
        assert!(ring_error(&world, group) < 0.001);
        let record = run(&mut world, 2.0);
        assert_eq!(record.times(|it| matches!(it, EventKind::Joined { .. })).len(), 7);
        assert!(record.most_walked() < 0.001);
        orders.insert(types);
    }
    assert!(orders.len() > 3);
}

#[test]
fn spawning_without_types_warns() {
    let (mut world, mut spawn) = (world(0), SpawnDef::of(4));
    spawn.types.clear();
    let (group, spawned) = world.spawn_group(&GroupDef::default(), &spawn).unwrap();
    assert!(spawned.is_empty());
    assert_eq!(run(&mut world, 1.0).kinds(), [EventKind::NobodySpawned { group }]);
}

#[test]
fn a_group_can_be_spawned_at_the_edge_of_the_world() {
    let mut world = world(0);
    let (_, members) = ring_with(&mut world, at(100_000.0, 0.0), 4, GroupSettings::default());
    assert_eq!(members.len(), 4);
}

#[test]
fn bad_groups_are_refused_with_their_values_and_change_nothing() {
    let mut world = world(0);
    let (_, taken) = ring(&mut world, 2);
    let crowd: Vec<_> = (0..33).map(|index| stander(&mut world, at(index.into(), 9.0))).collect();
    let with = |change: fn(&mut GroupSettings)| {
        let mut def = GroupDef::default().with_members([crowd[0]]);
        change(&mut def.settings);
        def
    };
    let cases = [
        (
            with(|it| it.gaze_distance = 0.9),
            "gaze_distance must exceed join_distance 1, but is 0.9",
        ),
        (with(|it| it.still_standing_variance = 1.5), "still_standing_variance 1.5, but is 1"),
        (
            with(|it| it.conversation_distance = 0.5),
            "must exceed a body's width of 0.5, but is 0.5",
        ),
        (with(|it| it.to_group_threshold = f32::NAN), "to_group_threshold must be from 0 to 180"),
        (GroupDef::default().with_members(crowd.clone()), "members: 33, and the limit is 32"),
        (GroupDef::default().with_members([crowd[0], crowd[0]]), "twice"),
        (GroupDef::default().with_members([crowd[0], taken[0]]), "is already a member"),
    ];
    let before = world.save();
    for (def, wanted) in cases {
        let message = world.add_group(&def).unwrap_err().to_string();
        assert!(message.contains(wanted), "{message}");
    }
    let refusal = world.spawn_group(&GroupDef::default(), &SpawnDef::of(33)).unwrap_err();
    assert_eq!(refusal.to_string(), "size must be from 0 to 32, but is 33");
    assert!(world.save() == before);
}

#[test]
fn talking_groups_allocate_nothing() {
    let mut world = world(0);
    wall(&mut world, &[(-5.0, 3.0), (40.0, 3.0)]);
    let groups = [0.0, 8.0, 16.0].map(|x| ring_with(&mut world, at(x, 0.0), 5, chatty()).0);
    world.set_dialogue(groups[1], &script("AAA", 3, true)).unwrap();
    visitor(&mut world, groups[0], 0.5);
    pass(&mut world, 10.0);
    let before = heap::allocations();
    pass(&mut world, 120.0);
    assert_eq!(heap::allocations(), before);
}
