//! What the player does, and when.

use mingle::glam::DVec3;
use mingle::{AgentStatus, Goal, GroupSettings};

use crate::support::Show;

#[test]
fn a_scene_ends_after_its_duration_or_with_the_last_exit() {
    let ticks = |text: &str| Show::played(text).player.world().ticks();
    assert_eq!(ticks("()"), 900);
    assert_eq!(ticks("(duration: 0.066667)"), 2);
    assert_eq!(
        ticks(
            r#"(agents: [(name: "a", at: (0, 0))], script: [(t: 1, action: Remove(agent: "a"))])"#
        ),
        900
    );

    let show = Show::played(
        r#"(agents: [
            (name: "a", at: (0, 0), goal: Exit(to: (2, 0), within: 0.5)),
            (name: "b", at: (0, 0), goal: Exit(to: (2, 0), within: 0.5), enter: 10),
        ])"#,
    );
    let exits = show.events("exited");
    assert!(exits[0].t < 10.0 && (exits[1].t - show.player.world().time()).abs() < 1e-6);
}

#[test]
fn a_limit_on_acceleration_holds_until_the_script_lifts_it() {
    let mut show = Show::open(
        r#"(agents: [(name: "a", at: (0, 0), max_acceleration: 0.25, goal: GoTo(to: (30, 0)))],
            script: [(t: 2, action: SetTraits(agent: "a", traits: (max_acceleration: 100)))])"#,
    );
    let mut speed_at = |seconds| show.play_until(seconds).agent("a").unwrap().velocity.length();
    let (limited, free) = (speed_at(2.0), speed_at(3.5));
    assert!((0.1..=0.25 * 2.0).contains(&limited) && free > 1.2, "{limited}, then {free}");
}

#[test]
fn an_agent_enters_on_time_or_when_its_spot_is_free() {
    let mut show = Show::open(
        r#"(agents: [(name: "a", at: (0, 0)), (name: "late", at: (5, 0), enter: 1), (name: "b", at: (0.2, 0), enter: 0)],
            script: [(t: 2, action: SetGoal(agent: "a", goal: GoTo(to: (-4, 0))))])"#,
    );
    assert!(show.play_until(0.95).agent("late").is_none());
    assert!(show.play_until(1.0).agent("late").is_some());
    assert!(show.play_until(2.0).agent("b").is_none());
    while show.agent("b").is_none() && !show.player.is_finished() {
        show.tick();
    }
    assert!(show.player.world().time() < 5.0 && show.overlap() == 0.0);
}

#[test]
fn actions_wait_for_an_agent_to_enter_and_skip_one_that_has_gone() {
    let mut show = Show::open(
        r#"(duration: 6,
            agents: [
                (name: "late", at: (5, 0), enter: 3), (name: "member", at: (1, 0), enter: 2),
                (name: "never", at: (9, 0), enter: 3), (name: "gone", at: (0, 5)),
            ],
            groups: [(name: "g", at: (0, 0), members: ["member"])],
            script: [
                (t: 5, action: Join(agent: "gone", group: "g")),
                (t: 1, action: SetGoal(agent: "late", goal: GoTo(to: (6, 6)))),
                (t: 1, action: Remove(agent: "never")),
                (t: 1, action: Remove(agent: "gone")),
                (t: 4, action: Leave(agent: "never")),
                (t: 0.5, action: Join(agent: "never", group: "g")),
            ])"#,
    );
    assert_eq!(show.play_until(2.0).group_of("member"), Some("g"));
    assert_eq!(show.play_until(3.0).agent("late").unwrap().target, DVec3::new(6.0, 6.0, 0.0));
    assert!(show.play_until(6.0).agent("never").is_none());
    let skipped: Vec<_> =
        show.events("action_skipped").iter().map(|it| (it.t, it.action)).collect();
    assert_eq!(skipped, [(1.0, Some(5)), (4.0, Some(4)), (5.0, Some(0))]);
}

#[test]
fn a_late_member_whom_its_group_cannot_take_fails_to_join() {
    for (action, reason) in [
        (r#"RemoveGroup(group: "g")"#, "group_removed"),
        (r#"SetGroup(group: "g", settings: (preset: Natural))"#, "too_wide"),
        (r#"AddMember(agent: "other", group: "g")"#, "full"),
    ] {
        let members: String = (1..32).map(|number| format!(r#""c-{number}", "#)).collect();
        let show = Show::played(format!(
            r#"(duration: 1,
                agents: [(name: "late", at: (30, 0), radius: 0.5, enter: 1), (name: "other", at: (20, 0))],
                crowds: [(name: "c", count: 31, place: Circle(centre: (0, 0), radius: 7))],
                groups: [(name: "g", at: (0, 0), members: [{members} "late"])],
                script: [(t: 0.5, action: {action})])"#
        ));
        let [failure] = show.events("join_failed")[..] else { panic!("{:?}", show.records) };
        let about = [failure.agent.as_deref(), failure.group.as_deref(), failure.reason.as_deref()];
        assert_eq!(about, ["late", "g", reason].map(Some));
        assert!(show.events("action_skipped").is_empty());
    }
}

#[test]
fn a_preset_changes_only_how_a_group_stands() {
    let mut show = Show::open(
        r#"(groups: [(name: "g", at: (0, 0), small_talk: true, gaze_distance: 5)],
            script: [
                (t: 1, action: SetGroup(group: "g", settings: (preset: Natural))),
                (t: 2, action: SetGroup(group: "g", settings: (preset: Default))),
            ])"#,
    );
    for (time, mut wanted) in [(1.0, GroupSettings::natural()), (2.0, GroupSettings::default())] {
        (wanted.small_talk, wanted.gaze_distance) = (true, 5.0);
        let (_, group) = show.play_until(time).player.world().groups().next().unwrap();
        assert_eq!(group.settings, wanted);
    }
}

#[test]
fn a_body_takes_the_stairs_whoever_moves_it() {
    for control in ["Mingle", "Host"] {
        let mut show = Show::open(format!(
            r#"(duration: 15,
                agents: [(name: "a", at: (0, 0), control: {control}, routing: Host, goal: GoTo(to: (12, 0, 3)))],
                script: [(t: 0.2, action: SetRoute(agent: "a", waypoints: [(3, 0), (9, 0, 3), (12, 0)]))])"#
        ));
        while !show.player.is_finished() {
            show.tick();
            let at = show.agent("a").unwrap().position;
            let stairs = ((at.x - 3.0) / 2.0).clamp(0.0, 3.0);
            assert!((at.z - stairs).abs() < 0.3, "{control} is at {at}");
        }
        assert!(show.agent("a").unwrap().position.distance(DVec3::new(12.0, 0.0, 3.0)) < 0.05);
        assert_eq!(show.events("arrived").len(), 1, "{control}");
    }
}

#[test]
fn a_point_without_a_height_is_on_its_subjects_floor() {
    let show = Show::played(
        r#"(duration: 15,
            agents: [(name: "a", at: (0, 0, 3), goal: GoTo(to: (2, 0))), (name: "b", at: (0, 5, 3))],
            groups: [(name: "g", at: (10, 0, 6), spawn: (size: 2))],
            script: [
                (t: 0, action: Teleport(agent: "b", to: (0, 5, 9))),
                (t: 1, action: SetGoal(agent: "b", goal: GoTo(to: (2, 5)))),
                (t: 1, action: MoveGroup(group: "g", to: (13, 0))),
            ])"#,
    );
    let world = show.player.world();
    let goal = |name| world.goal(show.agent(name).unwrap().id).unwrap();
    assert_eq!(goal("a"), Goal::GoTo { to: DVec3::new(2.0, 0.0, 3.0) });
    assert_eq!(goal("b"), Goal::GoTo { to: DVec3::new(2.0, 5.0, 9.0) });
    assert!(world.groups().next().unwrap().1.position.distance(DVec3::new(13.0, 0.0, 6.0)) < 0.1);
}

#[test]
fn a_user_turns_the_shorter_way_teleports_and_holds_its_ends() {
    let mut show = Show::open(
        r#"(users: [(name: "u", path: [
            (t: 1, at: (0, 0), facing: 350), (t: 3, at: (2, 0), facing: 30), (t: 3, at: (2.3, 0)),
        ])])"#,
    );
    let mut at =
        |seconds| show.play_until(seconds).player.world().users().next().unwrap().1.clone();
    assert_eq!(at(0.5).position, DVec3::ZERO);
    let midway = at(2.0);
    assert_eq!((midway.position.x, midway.facing), (1.0, 370.0));
    let landed = at(3.0);
    assert_eq!((landed.position.x, landed.velocity.x), (2.3, 0.0));
    assert_eq!(at(9.0).facing, 30.0);
}

#[test]
fn a_named_wall_shuts_an_agent_in_until_it_is_removed() {
    let mut show = Show::open(
        r#"(walls: [[(1, 1), (-1, 1), (-1, -1), (1, -1)]],
            named_walls: [(name: "door", points: [(1, -1), (1, 1)])],
            agents: [(name: "a", at: (0, 0), goal: GoTo(to: (4, 0)))],
            script: [(t: 8, action: RemoveWall(wall: "door")), (t: 15, action: AddWall(wall: "door")), (t: 16, action: AddWall(wall: "door"))])"#,
    );
    assert!(matches!(show.play_until(7.0).agent("a").unwrap().status, AgentStatus::Stuck(_)));
    assert_eq!(show.play_until(20.0).events("arrived").len(), 1);
    assert_eq!(show.player.world().walls().count(), 2);
}

#[test]
fn coined_names_never_take_one_of_the_files() {
    let show = Show::played(
        r#"(duration: 40,
            agents: [(name: "g-1", at: (30, 0)), (name: "group-1", at: (40, 0))],
            crowds: [(name: "g", count: 6, place: Box(min: (0, 0), max: (5, 5)), goal: Mingle(min: (0, 0), max: (5, 5)))],
            groups: [(name: "g", at: (50, 0), spawn: (size: 2, types: ["guard", "cook"]))])"#,
    );
    assert_eq!(show.agent("g-1").unwrap().position.x, 30.0);
    assert_eq!(show.group_of("g-1~3"), Some("g"));
    assert_eq!(show.events("group_formed")[0].group.as_deref(), Some("group-1~2"));
    let mut types: Vec<_> =
        show.events("spawned").iter().map(|it| it.agent_type.as_deref()).collect();
    types.sort_unstable();
    assert_eq!(types, [Some("cook"), Some("guard")]);
}

#[test]
fn a_million_agents_load_and_step() {
    let mut show = Show::open(
        r#"(crowds: [(name: "a", count: 1000000, place: Box(min: (0, 0), max: (3000, 3000)), goal: GoTo(to: (1600, 1500)), paths: Parallel)])"#,
    );
    let start = show.agent("a-1000000").unwrap().position;
    (0..3).for_each(|_| show.tick());
    assert_eq!(show.player.world().agent_count(), 1_000_000);
    assert!(show.agent("a-1000000").unwrap().position.x > start.x);
}

#[test]
fn a_cue_reports_how_its_order_ends() {
    let show = Show::played(
        r#"(
            duration: 20,
            agents: [(name: "a", at: (0, 0)), (name: "b", at: (0, 9))],
            groups: [(name: "g", at: (4, 0))],
            script: [
                (t: 0, action: SetGoal(agent: "a", goal: GoTo(to: (-9, 0))), report_outcome: true),
                (t: 1, action: Join(agent: "a", group: "g"), report_outcome: true),
                (t: 9, action: SetGoal(agent: "b", goal: Exit(to: (2, 9), within: 0.5)), report_outcome: true),
                (t: 15, action: MoveGroup(group: "g", to: (40, 0)), report_outcome: true),
                (t: 16, action: RemoveGroup(group: "g")),
            ],
        )"#,
    );
    let ended = show.events("order_ended");
    let outcomes: Vec<_> =
        ended.iter().map(|it| (it.action.unwrap(), it.outcome.unwrap())).collect();
    assert_eq!(outcomes, [(0, "replaced"), (1, "done"), (2, "done"), (3, "failed")]);
    assert_eq!(ended[1].t, show.events("joined")[0].t);

    let wrong = mingle_scene::Scene::parse(
        "(script: [(t: 0, action: FinishPendingWork, report_outcome: true)])",
    );
    assert!(wrong.unwrap_err().to_string().contains("needs an order"));
}
