//! Scenes that have ground, links, zones and doors.

use mingle::AgentStatus;
use mingle::glam::DVec3;

use crate::support::Show;

const EVERY_FIELD: &str = include_str!("level.ron");
/// A deck 3 m up, and a yard that only a link can join to it.
const DECK_AND_YARD: &str = "ground: [(polygons: [[0, 1, 2, 3], [4, 5, 6, 7]], vertices: [
    (0, 0, 3), (4, 0, 3), (4, 4, 3), (0, 4, 3), (5, 0), (12, 0), (12, 4), (5, 4)])]";
/// It rises by 0.5 m with each metre of x.
const HILL: &str = "ground: [(vertices: [(0, 0, 0), (12, 0, 6), (12, 6, 6), (0, 6, 0)], polygons: [[0, 1, 2, 3]])]";

fn position(show: &Show, agent: &str) -> DVec3 {
    show.agent(agent).unwrap().position
}

fn is_near(show: &Show, agent: &str, goal: [f64; 3]) -> bool {
    position(show, agent).distance(goal.into()) < 0.2
}

#[test]
fn every_field_and_action_of_a_level_has_its_effect() {
    let mut show = Show::open(EVERY_FIELD);
    let parts = |show: &Show| {
        let world = show.player.world();
        [world.grounds().count(), world.links().count(), world.zones().count()]
    };
    let gate = |show: &Show| {
        let gate = show.player.world().walls().next().unwrap();
        (gate.is_open, gate.points[1].y)
    };
    assert_eq!((parts(&show), gate(&show)), ([3, 2, 1], (true, 6.0)));
    assert_eq!(show.player.world().settings().route_budget, 400);
    assert_eq!(position(&show, "ada").z, 3.0);
    assert_eq!(show.player.world().users().next().unwrap().1.position.z, 0.0);
    let (_, shed) = show.player.world().grounds().last().unwrap();
    assert_eq!((shed.inset, shed.occluders.len()), (0.25, 2));

    assert_eq!(parts(show.play_until(4.0)), [4, 1, 1]);
    assert_eq!(show.player.world().settings().route_budget, 900);
    assert_eq!(gate(show.play_until(12.0)), (false, 6.0));
    assert_eq!(gate(show.play_until(13.0)), (false, 0.0));
    assert_eq!(gate(show.play_until(14.0)), (true, 0.0));
    assert_eq!(parts(show.play_until(20.0)), [3, 2, 1]);
    assert_eq!(show.player.world().zones().next().unwrap().1.direction, Some(90.0));

    for (agent, goal) in
        [("ada", [17.0, 1.0, 0.0]), ("bo", [12.0, -2.0, 0.0]), ("cy", [12.0, 3.0, 0.0])]
    {
        assert!(is_near(&show, agent, goal), "{agent} is at {}", position(&show, agent));
    }
    let left = show.events("link_left");
    let mut left: Vec<_> =
        left.iter().map(|it| (it.link.as_deref().unwrap(), it.t == 2.0)).collect();
    left.sort_unstable();
    assert_eq!(left, [("link-2", false), ("rope", true)]);
    assert!(show.events("action_skipped").is_empty(), "{:?}", show.events("action_skipped"));
}

#[test]
fn nobody_hangs_on_a_link_whoever_moves_the_body_and_ends_the_crossing() {
    let walking_time = DVec3::new(2.0, 0.0, 3.0).length() / 1.3;
    for control in ["Mingle", "Host"] {
        for (seconds, action, expected) in [
            ("None", "FinishPendingWork", walking_time),
            ("2", "FinishPendingWork", 2.0),
            ("None", r#"FinishLink(agent: "ada")"#, 1.0),
            ("600", r#"FinishLink(agent: "ada")"#, 1.0),
            ("600", r#"RemoveLink(link: "drop")"#, 1.0),
            ("None", r#"Teleport(agent: "ada", to: (7, 2, 0.5))"#, 1.0),
        ] {
            let case = format!("{control}, {seconds}, {action}");
            let mut show = Show::open(format!(
                r#"(duration: 12, {DECK_AND_YARD},
                links: [(name: "drop", from: (3.5, 2, 3), to: (5.5, 2, 0), seconds: {seconds})],
                agents: [(name: "ada", at: (3.5, 2, 3), control: {control}, goal: GoTo(to: (9, 2, 0)))],
                script: [(t: 1, action: {action})])"#
            ));
            let status = show.play_until(0.9).agent("ada").unwrap().status;
            assert_eq!(status, AgentStatus::OnLink, "{case}");
            show.play_until(12.0);
            let (entered, left) = (show.events("link_entered"), show.events("link_left"));
            assert_eq!((entered.len(), left.len()), (1, 1), "{case}");
            assert_eq!(entered[0].to, Some([5.5, 2.0, 0.0]), "{case}");
            assert!((left[0].t - expected).abs() < 0.4, "{case}: {}", left[0].t);
            assert!(is_near(&show, "ada", [9.0, 2.0, 0.0]), "{case}: {}", position(&show, "ada"));
        }
    }
}

#[test]
fn every_kind_of_body_keeps_its_feet_on_a_slope() {
    let mut show = Show::open(format!(
        r#"(duration: 12, {HILL},
        agents: [
            (name: "ada", at: (1, 0.5), goal: GoTo(to: (11, 0.5, 5))),
            (name: "bo", at: (1, 5.5), control: Host, goal: GoTo(to: (11, 5.5, 5))),
        ],
        crowds: [(name: "guest", count: 20, place: Box(min: (-4, 1.5, 3), max: (16, 4.5)))],
        users: [(name: "you", path: [(t: 0, at: (2, 3)), (t: 12, at: (10, 3, 6))])])"#
    ));
    let heights: Vec<_> = (1..=20).map(|it| position(&show, &format!("guest-{it}")).z).collect();
    assert!(heights.iter().any(|&z| z < 1.2) && heights.iter().any(|&z| z > 4.8), "{heights:?}");
    assert_eq!(show.overlap(), 0.0);
    while !show.player.is_finished() {
        let world = show.player.world();
        for at in world.agents().map(|it| it.position).chain(world.users().map(|it| it.1.position))
        {
            assert!((at.z - at.x / 2.0).abs() < 0.02, "{at} at {} s", world.time());
        }
        show.tick();
    }
    assert!(is_near(&show, "ada", [11.0, 0.5, 5.5]) && is_near(&show, "bo", [11.0, 5.5, 5.5]));
}

#[test]
fn crowds_on_low_floors_take_no_room_from_each_other() {
    let floor = |z| {
        format!(
            "(headroom: 1.5, vertices: [(0, 0, {z}), (4, 0, {z}), (4, 4, {z}), (0, 4, {z})], polygons: [[0, 1, 2, 3]])"
        )
    };
    let crowd =
        |z| format!(r#"(name: "at {z}", count: 6, place: Circle(centre: (2, 2, {z}), radius: 1))"#);
    let show = Show::open(format!(
        "(ground: [{}, {}], crowds: [{}, {}])",
        floor(0.0),
        floor(1.6),
        crowd(0.0),
        crowd(1.6)
    ));
    assert_eq!(position(&show, "at 0-1") + DVec3::Z * 1.6, position(&show, "at 1.6-1"));
}

#[test]
fn an_agent_that_enters_waits_for_the_spot_that_it_snaps_to() {
    let mut show = Show::open(format!(
        r#"({DECK_AND_YARD}, agents: [(name: "ada", at: (5.3, 2)), (name: "bo", at: (4.2, 2), enter: 0)])"#
    ));
    assert!(show.play_until(1.0).agent("bo").is_none());
}

#[test]
fn what_cannot_be_done_on_a_level_is_reported() {
    let show = Show::played(format!(
        r#"(duration: 1, {DECK_AND_YARD},
        named_walls: [(name: "door", points: [(6, 0), (6, 4)], standing: false)],
        agents: [(name: "ada", at: (8, 2)), (name: "bo", at: (1, 2))],
        script: [(t: 0, action: OpenWall(wall: "door")), (t: 0, action: FinishLink(agent: "ada"))])"#
    ));
    let sentences: Vec<_> = show.records.iter().map(ToString::to_string).collect();
    assert_eq!(
        sentences,
        [
            "bo has no ground within 1.5 m, and cannot walk",
            r#"an action on the world is skipped: "door" is not standing"#,
            r#"an action on ada is skipped: "ada" is not on a link"#,
        ]
    );
}
