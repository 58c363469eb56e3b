//! Parties that run themselves.

use std::collections::BTreeMap;

use mingle::{AgentState, AgentStatus, EventKind, Goal, GroupSettings, WallKind, World};

use crate::heap;
use crate::setting::*;
use crate::support::*;

/// Guests of extraversion 0.3 and 0.9 by turns, in a square room and clear of its tables.
fn party(mut world: World, guests: usize, side: f64) -> World {
    let mut dice = Dice::seeded(world.settings().seed);
    let spots = dice.scatter(2 * guests, at(0.5, 0.5), at(side - 0.5, side - 0.5), 0.55);
    for (spot, extraversion) in spots.into_iter().take(guests).zip([0.3, 0.9].into_iter().cycle()) {
        let guest = roamer(&mut world, spot, Goal::Mingle { area: square(side) });
        world.set_extraversion(guest, extraversion).unwrap();
    }
    world
}

#[test]
fn strangers_form_small_groups_and_move_on() {
    for (guests, side, rate) in
        [(40, 24.0, 30), (50, 14.0, 30), (12, 30.0, 10), (20, 10.0, 120), (150, 30.0, 30)]
    {
        let mut world = party(world_at(rate, 1), guests, side);
        pass(&mut world, 60.0);
        let (mut frames, mut sizes) = (Vec::<Vec<AgentState>>::new(), Vec::new());
        for _ in 0..480 {
            pass(&mut world, 1.0);
            frames.push(world.agents().collect());
            sizes.extend(world.groups().map(|(_, group)| group.members.len()));
        }
        let name = format!("{guests} in {side} m");
        let company = |half: usize| {
            share(
                frames
                    .iter()
                    .flat_map(|frame| frame.iter().skip(half).step_by(2))
                    .map(|it| it.group.is_some()),
            )
        };
        println!("{name}: in company at 0.3 and 0.9: {:.3} and {:.3}", company(0), company(1));
        within(&format!("{name}: in company"), company(0).midpoint(company(1)), 0.5..=0.95);
        within(&format!("{name}: extraverts' lead"), company(1) - company(0), 0.08..=0.4);
        within(
            &format!("{name}: groups of 2 to 4"),
            share(sizes.iter().map(|size| (2..=4).contains(size))),
            0.8..=1.0,
        );
        within(&format!("{name}: pairs"), share(sizes.iter().map(|&size| size == 2)), 0.15..=0.75);
        let stays =
            (0..guests).flat_map(|guest| spells(frames.iter().map(|frame| frame[guest].group)));
        within(&format!("{name}: median stay"), median(stays), 20.0..=70.0);
        assert!(frames.iter().all(|frame| overlap(frame) < 0.002));
    }
}

#[test]
fn a_group_that_minglers_made_ends_with_the_last_pair() {
    let mut world = party(world(0), 2, 6.0);
    let record = run(&mut world, 300.0);
    let kinds = record.kinds();
    use EventKind::{GroupEnded, GroupFormed, Joined, Left};
    let [
        GroupFormed { group },
        Joined { .. },
        Joined { .. },
        Left { .. },
        Left { .. },
        GroupEnded { group: ended },
        ..,
    ] = kinds[..]
    else {
        panic!("{kinds:?}");
    };
    assert!(group == ended && world.group(group).is_err());
    assert_eq!(record.events[3].time, record.events[5].time);
}

#[test]
fn minglers_join_a_placed_group_only_if_it_welcomes_them() {
    for is_welcoming in [true, false] {
        let (mut world, mut settings) = (world(0), GroupSettings::default());
        settings.welcomes_minglers = is_welcoming;
        ring_with(&mut world, at(5.0, 5.0), 2, settings);
        let guest = roamer(&mut world, at(-6.0, 2.0), Goal::Mingle { area: square(10.0) });
        assert_eq!(run(&mut world, 60.0).of(guest).any(|it| it.group.is_some()), is_welcoming);
    }
}

#[test]
fn an_hours_party_leaves_nobody_stuck_and_does_not_grow() {
    let mut world = world(2);
    block(&mut world, WallKind::Solid, at(18.0, 18.0), 37.0);
    for (x, y) in [(9.0, 9.0), (27.0, 9.0), (9.0, 27.0), (27.0, 27.0)] {
        block(&mut world, WallKind::Unwalkable, at(x, y), 2.0);
    }
    let mut world = party(world, 200, 36.0);
    // For each guest, when it last stood at ease or walked freely, and when it last had company.
    let mut seen: BTreeMap<_, _> = world.agents().map(|it| (it.id, (0.0, 0.0))).collect();
    let (mut unsettled, mut lonely, mut sizes) = (0.0_f64, 0.0_f64, Vec::with_capacity(6));
    for second in 1..=3600 {
        pass(&mut world, 1.0);
        for guest in world.agents() {
            let ((at_ease, in_company), now) = (seen.get_mut(&guest.id).unwrap(), world.time());
            *at_ease = if matches!(guest.status, AgentStatus::Idle | AgentStatus::Arrived)
                || guest.velocity.length() > 0.5
            {
                now
            } else {
                *at_ease
            };
            *in_company = if guest.group.is_some() { now } else { *in_company };
            (unsettled, lonely) = (unsettled.max(now - *at_ease), lonely.max(now - *in_company));
        }
        sizes.extend((second % 600 == 0).then(|| heap::live_bytes() as f64));
    }
    assert!(world.agents().all(|guest| !matches!(guest.status, AgentStatus::Stuck(_))));
    within("memory after an hour, against after twenty minutes", sizes[5] / sizes[1], 0.9..=1.1);
    within("most seconds alone", lonely, 0.0..=300.0);
    within("most seconds held up", unsettled, 0.0..=45.0);
}
