//! Places in scene files: their refusals, and half an hour of the two examples.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use mingle::glam::DVec3;
use mingle::{AgentId, AgentStatus, World};

use crate::examples::example;
use crate::refusals::assert_refused;
use crate::support::Show;

const HALF_HOUR: u32 = 1800;
/// The seconds between two checks.
const SPELL: u32 = 3;

#[test]
#[rustfmt::skip]
fn bad_places_and_routines_are_refused_by_name() {
    assert_refused(&[
        (r#"(places: [(name: "bar", slots: [(at: (0, 0))], queue: →[(1, 0)])])"#, r#"place "bar": queue must hold at least 2"#),
        (r#"(places: [(name: "bar", slots: [(at: (0, 0))], attracts: →0.5)])"#, r#"place "bar": attracts needs seconds"#),
        (r#"(unwalkable: [[(0, 0), (9, 0), (9, 9), (0, 9)]], places: [(name: "isle", slots: →[(at: (4, 4))])])"#, "nobody can reach slot 0"),
        (r#"(walls: [[(0, 0), (4, 0), (4, 4), (0, 4), (0, 0)]], places: [(name: "cell", slots: [→(at: (2, 2))])], agents: [(name: "a", at: (9, 9), goal: Use(place: "cell"))])"#, r#"nobody who is sent to "cell" can reach its slot 0"#),
        (r#"(places: [(name: "bar", slots: [(at: (0, 0))])], agents: [(name: "a", at: (9, 9), goal: Use(place: →"baar"))])"#, r#"did you mean "bar"?"#),
        (r#"(places: [(name: "t", kind: "table", slots: [(at: (0, 0))])], agents: [(name: "a", at: (9, 9), goal: UseAny(kind: →"tabel"))])"#, r#"did you mean "table"?"#),
        (r#"(agents: [(name: "a", at: (0, 0), routine: [GoTo(to: (1, 1))], looped: →true)])"#, "no time need pass in a lap"),
        (r#"(sources: [(name: "s", place: Box(min: (0, 0), max: (2, 2)), rate: →0)])"#, "rate must be from 0.0001"),
    ]);
}

/// For each agent that wants to get on, where and when it last gained a metre.
#[derive(Default)]
struct Headway(BTreeMap<AgentId, (DVec3, f64)>);

impl Headway {
    /// Goes by positions, so that it also finds an agent who does not know that it is stuck.
    fn assert_nobody_is_stuck(&mut self, show: &Show) {
        use AgentStatus::{MakingWay, Stuck, Underway, WaitingForPassage, WaitingForRoute};
        let (world, before) = (show.player.world(), std::mem::take(&mut self.0));
        let wants_on = |status| {
            matches!(status, Underway | Stuck(_) | MakingWay | WaitingForRoute | WaitingForPassage)
        };
        for agent in world.agents().filter(|it| wants_on(it.status)) {
            let held = before.get(&agent.id).filter(|(at, _)| at.distance(agent.position) < 1.0);
            let (at, since) = held.copied().unwrap_or((agent.position, world.time()));
            let name = || show.player.name(agent.id);
            assert!(world.time() - since < 30.0, "{:?} at {at}, from {since} s", name());
            self.0.insert(agent.id, (at, since));
        }
    }
}

/// Asserts that every claim is known to its agent, and returns how many there are.
fn claims(world: &World) -> usize {
    let mut count = 0;
    for (id, place) in world.places() {
        let holders = (0..).zip(place.holders).filter_map(|(slot, it)| Some(((*it)?, Some(slot))));
        for (agent, slot) in holders.chain(place.waiting.iter().map(|&agent| (agent, None))) {
            let agent = world.agent(agent).unwrap();
            assert_eq!((agent.place, agent.slot), (Some(id), slot));
            count += 1;
        }
    }
    count
}

/// Plays an example for half an hour with its head count in a range, and then stops its sources and
/// lets everybody but the staff go home.
fn half_an_hour_of(
    name: &str,
    (seed, tick_rate): (u64, u32),
    heads: RangeInclusive<usize>,
    staff: usize,
) -> Show {
    let text = example(name);
    assert!(text.contains("seed: 1,") && !text.contains("script:"));
    let settings = format!("seed: {seed}, tick_rate: {tick_rate},");
    let mut show = Show::open(text.replace("seed: 1,", &settings));
    let (mut headway, mut counts) = (Headway::default(), Vec::new());
    let mut play_a_spell = |show: &mut Show| {
        (0..SPELL * tick_rate).for_each(|_| show.tick());
        headway.assert_nobody_is_stuck(show);
        claims(show.player.world());
        show.player.world().agent_count()
    };
    for _ in 0..HALF_HOUR / SPELL {
        counts.push(play_a_spell(&mut show));
    }
    let (least, most) = (counts.iter().min().unwrap(), counts.iter().max().unwrap());
    println!("{name}, seed {seed}: {least} to {most} agents");
    assert!(heads.contains(least) && heads.contains(most), "{counts:?}");

    let sources: Vec<_> = show.player.world().sources().map(|(id, _)| id).collect();
    sources.into_iter().for_each(|id| show.player.world_mut().remove_source(id).unwrap());
    while play_a_spell(&mut show) > staff {
        assert!(show.player.world().time() < f64::from(HALF_HOUR + 600), "some never leave");
    }
    assert_eq!(claims(show.player.world()), 0);
    assert_eq!(show.events("slot_taken").len(), show.events("slot_left").len());
    assert!(show.events("use_failed").is_empty(), "{:?}", show.events("use_failed"));
    for (id, _) in show.player.world().places() {
        let place = show.player.name(mingle_scene::Named::Place(id));
        assert!(
            show.events("slot_taken").iter().any(|it| it.place.as_deref() == place),
            "{place:?}"
        );
    }
    show
}

#[test]
fn the_tavern_runs_for_half_an_hour() {
    for seed in 1..=6 {
        let show = half_an_hour_of("tavern", (seed, 30), 12..=45, 2);
        assert!(show.events("exited").len() > 150 && show.events("queued").len() > 20);
        assert!(show.events("stuck").is_empty(), "{:?}", show.events("stuck"));
    }
}

#[test]
fn the_station_runs_for_half_an_hour() {
    // At the usual tick rate this test would take a minute.
    let show = half_an_hour_of("station", (1, 15), 1800..=2200, 1);
    let stops = show.events("slot_taken").into_iter();
    assert!(stops.filter(|it| it.place.as_deref() == Some("pitch")).count() > 200);
}
