//! What happens where two things want one agent at once: a stimulus and a teleport, a place and an order.

use mingle::glam::DVec3;
use mingle::{AgentStatus, HoldUp, Posture};

use crate::refusals::assert_refused;
use crate::support::Show;

/// A scene of 40 s with these fields and this script.
fn scene(fields: &str, script: &str) -> String {
    format!("(duration: 40, {fields}, script: [{script}])")
}

fn times(show: &Show, event: &str) -> Vec<f64> {
    show.events(event).iter().map(|it| it.t).collect()
}

#[test]
fn a_teleported_agent_does_not_walk_back_to_where_a_stimulus_found_it() {
    for (response, t) in [("Flee", 3), ("Flee", 15), ("Face", 3), ("Face", 15)] {
        let script = format!(
            r#"(t: 1, action: Stimulus(at: (0, 0), radius: 4, response: {response}, seconds: 4)),
            (t: {t}, action: Teleport(agent: "a", to: (20, 20)))"#
        );
        let show = Show::played(scene(r#"agents: [(name: "a", at: (1, 0))]"#, &script));
        let position = show.agent("a").unwrap().position;
        assert!(position.distance(DVec3::new(20.0, 20.0, 0.0)) < 0.1, "{response} {t}: {position}");
    }
}

#[test]
fn a_sitter_who_is_teleported_during_a_stimulus_walks_back_round_the_wall() {
    let mut show = Show::open(scene(
        r#"walls: [[(3, -5), (3, 5)]], agents: [(name: "a", at: (-1, 0), goal: Use(place: "s"))],
        places: [(name: "s", slots: [(at: (0, 0), posture: Seated)])]"#,
        r#"(t: 4, action: Stimulus(at: (0, 2), response: Face, seconds: 15)),
        (t: 7, action: Teleport(agent: "a", to: (6, 0)))"#,
    ));
    let away = show.play_until(18.0).agent("a").unwrap();
    assert_eq!((away.position.x, away.posture), (6.0, Posture::Standing));
    assert_eq!(show.play_until(40.0).agent("a").unwrap().status, AgentStatus::Seated);
}

#[test]
fn the_same_goal_again_does_not_end_a_stop_at_a_place_that_converses() {
    let fields = r#"agents: [(name: "a", at: (-2, 0), goal: GoTo(to: (30, 0)))], places: [
        (name: "s", converses: true, attracts: 1, seconds: 15, slots: [(at: (5, 2)), (at: (6, 2))])]"#;
    let again = r#"(t: 10, action: SetGoal(agent: "a", goal: GoTo(to: (30, 0))))"#;
    let [once, twice] = ["", again].map(|it| times(&Show::played(scene(fields, it)), "slot_left"));
    assert!(once[0] > 20.0 && twice == once, "{once:?} {twice:?}");
}

#[test]
fn a_late_route_does_not_cancel_a_routine_that_waits() {
    let show = Show::played(scene(
        r#"agents: [(name: "a", at: (0, 0), routine: [Wait(seconds: 5), GoTo(to: (5, 0))])]"#,
        r#"(t: 1, action: SetRoute(agent: "a", waypoints: [(0, 2)]))"#,
    ));
    assert!(show.agent("a").unwrap().position.distance(DVec3::X * 5.0) < 0.05);
}

#[test]
fn minglers_keep_their_groups_while_a_stimulus_holds_them() {
    for seed in 0..3 {
        let show = Show::played(format!(
            r#"(seed: {seed}, duration: 130, crowds: [(name: "m", count: 16,
                place: Box(min: (0, 0), max: (12, 12)), goal: Mingle(min: (0, 0), max: (12, 12)))],
            script: [(t: 60, action: Stimulus(at: (6, 6), radius: 30, response: Face, seconds: 38))])"#
        ));
        let changes = [times(&show, "left"), times(&show, "joined")].concat();
        assert!(!changes.iter().any(|t| (62.0..98.0).contains(t)), "seed {seed}: {changes:?}");
        assert!(changes.iter().any(|&t| t > 98.0), "seed {seed}");
    }
}

#[test]
fn a_speaker_who_flees_starts_its_line_again_and_one_who_turns_finishes_it() {
    for (response, starts, interruptions) in [("Flee", 2, 1), ("Face", 1, 0)] {
        let show = Show::played(scene(
            r#"groups: [(name: "g", at: (0, 0), spawn: (size: 2), dialogue: (lines: [(seconds: 9)]))]"#,
            &format!(
                "(t: 1, action: Stimulus(at: (0, 0), radius: 6, response: {response}, seconds: 6))"
            ),
        ));
        let counts = ["line_started", "line_interrupted", "line_finished"];
        assert_eq!(counts.map(|it| show.events(it).len()), [starts, interruptions, 1]);
    }
}

#[test]
fn a_pause_does_not_cut_the_silence_after_a_line_short() {
    let show = Show::played(scene(
        r#"groups: [(name: "g", at: (0, 0), spawn: (size: 2),
            dialogue: (lines: [(seconds: 1, pause: 30), (seconds: 1)]))]"#,
        r#"(t: 3, action: PauseDialogue(group: "g")), (t: 4, action: ResumeDialogue(group: "g"))"#,
    ));
    let silence = times(&show, "line_started")[1] - times(&show, "line_finished")[0];
    assert!((30.0..30.4).contains(&silence), "{silence}");
}

#[test]
fn a_party_keeps_up_with_a_leader_who_wanders() {
    for seed in 0..5 {
        let mut show = Show::open(format!(
            r#"(seed: {seed}, duration: 90, sources: [(name: "p", place: Box(min: (0, 0), max: (4, 4)),
                rate: 4, most: 4, party: [4], speed: (0.4, 2), goal: Wander(min: (-30, -30), max: (30, 30)))])"#
        ));
        for second in 5..90 {
            let agents: Vec<_> = show.play_until(second.into()).player.world().poses().collect();
            let gaps = agents.iter().map(|it| it.position.distance(agents[0].position));
            assert!(
                agents.len() == 4 && gaps.fold(0.0, f64::max) < 4.0,
                "seed {seed} at {second} s"
            );
        }
    }
}

#[test]
fn an_order_to_use_any_place_fails_when_the_last_untried_one_is_removed() {
    let show = Show::played(scene(
        r#"walls: [[(9, -1), (11, -1), (11, 1), (9, 1), (9, -1)]],
        places: [(name: "x", kind: "k", slots: [(at: (10, 0))]), (name: "y", kind: "k", slots: [(at: (0, 5))])],
        agents: [(name: "b", at: (0, 4.5), goal: Use(place: "y")), (name: "a", at: (6, 0))]"#,
        r#"(t: 0.5, report_outcome: true, action: SetGoal(agent: "a", goal: UseAny(kind: "k"))),
        (t: 30, action: RemovePlace(place: "y")), (t: 39, action: Teleport(agent: "b", to: (0, 0)))"#,
    ));
    assert_eq!(times(&show, "order_ended").iter().map(|t| t.round()).collect::<Vec<_>>(), [30.0]);
}

#[test]
fn a_lap_between_two_heights_on_one_floor_takes_no_time() {
    let scene = r#"(agents: [(name: "a", at: (0, 0), looped: →true,
        routine: [GoTo(to: (0, 0, 0)), GoTo(to: (0, 0, 0.5))])])"#;
    assert_refused(&[(scene, "no time need pass")]);
}

#[test]
fn the_group_of_a_place_has_no_ring_that_a_member_must_fit() {
    let show = Show::played(scene(
        r#"places: [(name: "s", converses: true, slots: [(at: (1, 0)), (at: (4, 0))])],
        agents: [(name: "a", at: (0, 0), radius: 0.8, goal: Use(place: "s"))]"#,
        r#"(t: 8, action: SetGroup(group: "s-talk", settings: (small_talk: false)))"#,
    ));
    assert_eq!((times(&show, "action_skipped"), show.group_of("a")), (vec![], Some("s-talk")));
}

#[test]
fn an_approach_and_a_flight_have_a_distance_to_their_stop() {
    let mut show = Show::open(scene(
        r#"agents: [(name: "a", at: (0, 0), goal: GoTo(to: (9, 0), within: 1)),
            (name: "b", at: (0, 5), goal: Flee(from: (0, 4), distance: 9))]"#,
        "",
    ));
    show.play_until(1.5);
    let before = ["a", "b"].map(|name| show.agent(name).unwrap());
    let predicted = before.map(|it| show.player.world().trajectory(it.id).unwrap().stop_distance);
    show.play_until(20.0);
    for (before, predicted) in before.into_iter().zip(predicted) {
        let walked =
            show.player.world().agent(before.id).unwrap().position.distance(before.position);
        assert!((f64::from(predicted.unwrap()) - walked).abs() < 1.0, "{predicted:?} for {walked}");
    }
}

#[test]
fn the_core_says_what_holds_an_agent_up() {
    let mut show = Show::open(scene(
        r#"walls: [[(0, 0.5), (0, 9)], [(0, -0.5), (0, -9)], [(20, 20), (24, 20), (24, 24), (20, 24), (20, 20)]],
        crowds: [(name: "c", count: 60, place: Box(min: (-7, -4), max: (-1, 4)), goal: Exit(to: (5, 0), within: 1))],
        agents: [(name: "near", at: (0, -20), goal: GoTo(to: (9, -20), within: 3)),
            (name: "free", at: (0, -30), goal: GoTo(to: (9, -30)))],
        groups: [(name: "g", at: (10, 22), spawn: (size: 2))]"#,
        r#"(t: 1, action: MoveGroup(group: "g", to: (22, 22)))"#,
    ));
    let (mut still, mut explained) = (0, 0);
    while show.player.world().time() < 25.0 {
        show.tick();
        assert_eq!(show.agent("free").unwrap().hold_up, None);
        for agent in show.player.world().agents().filter(|it| it.status == AgentStatus::Underway) {
            let (speed, has_no_room) =
                (agent.velocity.length(), agent.hold_up == Some(HoldUp::NoRoom));
            assert!(speed < 0.2 || !has_no_room);
            still += usize::from(speed < 0.1);
            explained += usize::from(speed < 0.1 && has_no_room);
        }
    }
    assert!(still > 1_000 && explained * 10 > still * 9, "{explained} of {still}");
    let hold_ups = ["near", "g-1"].map(|name| show.agent(name).unwrap().hold_up);
    assert_eq!(hold_ups, [Some(HoldUp::StoppedShort), Some(HoldUp::GroupStuck)]);
}
