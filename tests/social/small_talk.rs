//! Taking turns without a script.

use mingle::GazeTarget;

use crate::setting::*;
use crate::support::*;

#[test]
fn turns_are_as_long_as_real_ones_in_any_company() {
    for (size, rate, extraversion) in [(4, 30, 1.0), (2, 10, 1.0), (3, 120, 0.5), (8, 30, 0.0)] {
        let mut world = world_at(rate, size as u64);
        let (_, members) = ring_with(&mut world, ORIGIN, size, chatty());
        members.iter().for_each(|&it| world.set_extraversion(it, extraversion).unwrap());
        let speakers = run(&mut world, 900.0).speakers();
        let silences = spells(speakers.iter().map(|it| it.is_none().then_some(())));
        within(
            &format!("{size} talk: share of time"),
            share(speakers.iter().map(Option::is_some)),
            0.7..=0.92,
        );
        within(
            &format!("{size} talk: median gap"),
            median(silences) / f64::from(rate),
            0.15..=0.35,
        );
        within(
            &format!("{size} talk: median turn"),
            median(spells(speakers)) / f64::from(rate),
            3.0..=5.0,
        );
    }
}

#[test]
fn an_introvert_says_less() {
    for (size, range) in [(4, 0.04..=0.16), (2, 0.3..=0.45)] {
        let mut world = world(1);
        let (_, members) = ring_with(&mut world, ORIGIN, size, chatty());
        world.set_extraversion(members[0], 0.2).unwrap();
        let speakers = run(&mut world, 1200.0).speakers();
        within(
            &format!("{size} talk: the introvert's share"),
            share(speakers.iter().flatten().map(|&it| it == members[0])),
            range,
        );
    }
}

#[test]
fn nobody_talks_unasked_or_alone() {
    let mut world = world(0);
    ring(&mut world, 4);
    ring_with(&mut world, at(9.0, 0.0), 1, chatty());
    assert!(run(&mut world, 30.0).speakers().iter().all(Option::is_none));
}

#[test]
fn members_yield_to_a_joined_user_who_speaks() {
    for seed in 0..8 {
        let mut world = world(seed);
        let (group, _) = ring_with(&mut world, ORIGIN, 4, chatty());
        let (you, bystander) =
            (visitor(&mut world, group, 0.5), user(&mut world, at(-2.5, 0.0), 0.0));
        world.set_user_speaking(bystander, true).unwrap();
        assert!(run(&mut world, 10.0).speakers().iter().any(Option::is_some));

        world.set_user_speaking(you, true).unwrap();
        let record = run(&mut world, 20.0);
        assert!(record.speakers().iter().all(Option::is_none));
        let looks =
            record.frames[22..].iter().flatten().map(|it| it.gaze.target == GazeTarget::User(you));
        assert!(share(looks) > 0.85);

        world.set_user_speaking(you, false).unwrap();
        let resumed = run(&mut world, 3.0).speakers().iter().position(Option::is_some).unwrap();
        assert!((10..=30).contains(&resumed), "after {resumed} ticks");
    }
}
