//! A scene file reaches every field of the core's definitions, and every goal and gaze target.

#![deny(clippy::wildcard_enum_match_arm, reason = "a new variant in the core needs a spelling")]

use mingle::glam::{DVec2, DVec3};
use mingle::{
    AgentDef, Area, Audience, Dialogue, GazeTarget, Goal, GroundDef, GroupDef, GroupSettings,
    Leader, Line, LinkDef, PanoramaDef, PlaceDef, RoutineDef, RoutineStep, SlotDef, SourceDef,
    SpawnDef, StimulusDef, Traits, UserDef, WorldDef, ZoneDef,
};
use mingle_compatibility::assert_every_field_differs;

use crate::plan::{PartDef, Plan};
use crate::{Named, Player, Scene, source};

/// No value in this scene is a default.
const SCENE: &str = r#"(
    seed: 7, tick_rate: 60, model: Paper, detail_distance: 50, scrolling_speed: 0.25,
    route_budget: 500, passing_side: Left, personal_space: 0.5,
    ground: [(
        kind: Geometry, inset: 0.3, headroom: 2.5,
        vertices: [(0, 0), (3, 0), (3, 3), (0, 3)], polygons: [[0, 1, 2, 3]],
    )],
    links: [(from: (1, 1), to: (2, 2), one_way: true, seconds: 2)],
    zones: [(outline: [(0, 0), (1, 0), (1, 1)], cost: 3, direction: 90)],
    types: [(name: "guard", radius: 0.3)],
    agents: [(
        name: "ada", at: (9, 2), facing: 90, goal: GoTo(to: (4, 4)), control: Host, routing: Host,
        radius: 0.3, speed: 1.1, extraversion: 0.5, gender: Male, mass: 90, height: 1.9, tires: true,
        max_acceleration: 1.5, max_turn_rate: 90, max_strafe_speed: 0,
        openness: 0.1, conscientiousness: 0.2, agreeableness: 0.3, neuroticism: 0.4,
        priority: -2, immovable: true,
    )],
    users: [(
        name: "you", presence: NormalLife, radius: 0.35, eye_height: 1.1,
        path: [(t: 0, at: (6, 0), facing: 180)],
    )],
    groups: [(
        name: "chat", at: (1, 1), spawn: (size: 4, types: ["guard"]),
        conversation_distance: 1.3, gaze_distance: 3.1, join_distance: 1.6,
        still_standing_variance: 0.7, to_group_threshold: 44, irregularity: 0.33,
        opens_for_users: false, small_talk: true, welcomes_minglers: false,
        gaze_at_speaker: 0.9, gaze_at_listeners: 0.8, gaze_at_user: 0.7, rejoin_seconds: 2,
        announces_turns: true,
        dialogue: (start: false, speakers: 3, looped: true,
            pauses_while_user_speaks: true, pauses_when_user_leaves: true, lines: [(
            audio: "hello.wav", animation: "hello.csv", gender: Female, seconds: 2, ends_with_sound: true,
            pause: 1, speaker: "chat-1", addressee: "you",
        )]),
    )],
    places: [
        (name: "bar", kind: "counter", slots: [(at: (1, 2), facing: 90, posture: Leaning)], seconds: 5,
            queue: [(1, 1), (2, 1)], converses: true, attracts: 0.5),
        (name: "busker", audience: (at: (1, 1), facing: 45, radius: 1, arc: 90, rows: 1)),
    ],
    sources: [(
        name: "guest", place: Box(min: (1, 1, 0.1), max: (2, 2)), rate: 2, until: 9, most: 5, speed: (1, 2),
        party: [2], control: Host, routing: Host, looped: true,
        routine: [For(seconds: (1, 2), goal: Use(place: "bar"))],
    )],
    script: [(t: 0, action: Stimulus(at: (1, 1), radius: 2, response: Flee, seconds: 9))],
    panorama: (
        camera: (-15, 3), camera_height: 1.2, heading: 90, image_width: 2000, image_height: 1000,
        zones: 7,
    ),
)"#;

fn plan(scene: &str) -> Plan {
    Plan::new(source::parse(scene).unwrap(), &mut |file| Err(file.path.clone())).unwrap()
}

/// A scene has names in place of tags, and lists a group's members by name.
#[test]
fn a_scene_sets_every_field_of_every_definition() {
    let plan = plan(SCENE);
    let (agent, group) = (&plan.agents[0].def, &plan.groups[0]);
    let player = Player::new(&Scene::parse(SCENE).unwrap());
    let Some(Named::Group(chat)) = player.find("chat") else { panic!("chat is no group") };
    let (dialogue, spawn) = (player.world().dialogue(chat).unwrap(), group.spawn.as_ref().unwrap());
    assert_every_field_differs(&plan.world, &WorldDef::default(), &[]);
    assert_every_field_differs(agent, &AgentDef::default(), &["tag"]);
    assert_every_field_differs(&agent.traits, &Traits::default(), &[]);
    assert_every_field_differs(&plan.users[0].def, &UserDef::default(), &["tag"]);
    assert_every_field_differs(&group.def, &GroupDef::default(), &["members", "tag"]);
    assert_every_field_differs(&group.def.settings, &GroupSettings::default(), &[]);
    assert_every_field_differs(&spawn.def, &SpawnDef::of(3), &[]);
    assert_every_field_differs(dialogue, &Dialogue::default(), &[]);
    assert_every_field_differs(&dialogue.lines[0], &Line::default(), &[]);
    assert_every_field_differs(plan.panorama.unwrap().def(), &PanoramaDef::default(), &[]);
    let parts: Vec<_> = plan.parts.iter().map(|part| &part.def).collect();
    let [PartDef::Ground(ground), PartDef::Link(link), PartDef::Zone(zone)] = parts[..] else {
        panic!("the level is {parts:?}")
    };
    assert_every_field_differs(ground, &GroundDef::default(), &["tag"]);
    assert_every_field_differs(link, &LinkDef::new(DVec3::ZERO, DVec3::X), &["tag"]);
    assert_every_field_differs(zone, &ZoneDef::new(Vec::new()), &["tag"]);
}

#[test]
fn a_scene_sets_every_field_of_places_sources_routines_and_stimuli() {
    let plan = plan(SCENE);
    let (bar, audience) = (&plan.places[0].def, plan.places[1].def.audience.unwrap());
    assert_every_field_differs(bar, &PlaceDef::default(), &["audience", "tag"]);
    assert_every_field_differs(&bar.slots[0], &SlotDef::default(), &[]);
    assert_every_field_differs(&audience, &Audience::at(DVec3::ZERO), &[]);
    let stimulus = plan.script[0].action.stimulus().unwrap();
    assert_every_field_differs(&stimulus, &StimulusDef::at(DVec3::ZERO), &[]);

    let player = Player::new(&Scene::parse(SCENE).unwrap());
    let source = player.world().sources().next().unwrap().1.def;
    let plain = SourceDef::new(Area::Ring { centre: DVec2::ZERO, inner: 0.0, outer: 1.0 }, 1.0);
    assert_every_field_differs(source, &plain, &["tag"]);
    let Goal::Routine { routine } = source.goal else { panic!("the goal is {:?}", source.goal) };
    let routine = player.world().routine(routine).unwrap();
    assert_every_field_differs(routine, &RoutineDef::default(), &["tag"]);
    assert_every_field_differs(&routine.steps[0], &RoutineStep::new(Goal::Stay), &[]);
}

/// A goal that names something is spelt with the names in [`a_scene_spells_every_goal`].
fn spell_goal(goal: Goal) -> String {
    let with_area = |name, area| match area {
        Area::Box { min, max } => {
            format!("{name}(min: {:?}, max: {:?})", (min.x, min.y), (max.x, max.y))
        }
        Area::Ring { centre, inner, outer } => {
            format!(
                "{name}Ring(centre: {:?}, inner: {inner}, outer: {outer})",
                (centre.x, centre.y)
            )
        }
        _ => panic!("a scene cannot spell {area:?}"),
    };
    match goal {
        Goal::Stay => "Stay".into(),
        Goal::GoTo { to } => format!("GoTo(to: {:?})", (to.x, to.y)),
        Goal::Exit { to, within } => format!("Exit(to: {:?}, within: {within})", (to.x, to.y)),
        Goal::Gather { at, radius } => format!("Gather(at: {:?}, radius: {radius})", (at.x, at.y)),
        Goal::Wander { area } => with_area("Wander", area),
        Goal::Mingle { area } => with_area("Mingle", area),
        Goal::Approach { to, facing, within } => {
            format!("GoTo(to: {:?}, facing: {facing:?}, within: {within})", (to.x, to.y))
        }
        Goal::Use { .. } => r#"Use(place: "bar")"#.into(),
        Goal::UseAny { .. } => r#"UseAny(kind: "counter")"#.into(),
        Goal::Follow { target, distance } => {
            let target = match target {
                Leader::Agent(_) => r#"Agent(name: "bo")"#,
                Leader::User(_) => r#"User(name: "you")"#,
                _ => panic!("a scene cannot spell {target:?}"),
            };
            format!("Follow(target: {target}, distance: {distance})")
        }
        Goal::Flee { from, distance } => {
            format!("Flee(from: {:?}, distance: {distance})", (from.x, from.y))
        }
        Goal::Routine { .. } => panic!("a routine has a field of its own"),
        _ => panic!("a scene cannot spell {goal:?}"),
    }
}

#[test]
fn a_scene_spells_every_goal() {
    let (to, min, max) = (DVec3::new(1.0, 2.0, 0.0), DVec2::new(3.0, 4.0), DVec2::new(15.0, 16.0));
    let play = |goal: &str| {
        let scene = format!(
            r#"(agents: [(name: "ada", at: (0, 0), goal: {goal}), (name: "bo", at: (5, 0))],
                users: [(name: "you")], places: [(name: "bar", kind: "counter", slots: [(at: (9, 0))])])"#
        );
        Player::new(&Scene::parse(scene).unwrap())
    };
    let idle = play("Stay");
    let named = ["ada", "bo", "you", "bar"].map(|name| idle.find(name).unwrap());
    let [Named::Agent(ada), Named::Agent(bo), Named::User(you), Named::Place(place)] = named else {
        panic!("the names are of {named:?}")
    };
    let mut goals = vec![
        Goal::Approach { to, facing: Some(90.0), within: 1.5 },
        Goal::Use { place },
        Goal::UseAny { kind: idle.world().place(place).unwrap().def.kind },
        Goal::Follow { target: Leader::Agent(bo), distance: 1.5 },
        Goal::Follow { target: Leader::User(you), distance: 1.5 },
        Goal::Flee { from: to, distance: 8.0 },
        Goal::Stay,
        Goal::GoTo { to },
        Goal::Exit { to, within: 0.5 },
        Goal::Gather { at: to, radius: 2.5 },
    ];
    for area in [Area::Box { min, max }, Area::Ring { centre: min, inner: 1.0, outer: 7.0 }] {
        goals.extend([Goal::Wander { area }, Goal::Mingle { area }]);
    }
    for goal in goals {
        assert_eq!(play(&spell_goal(goal)).world().goal(ada), Ok(goal));
    }
}

#[test]
fn a_scene_spells_every_gaze_target() {
    for spelling in
        [r#"Agent(name: "bo")"#, r#"User(name: "you")"#, "Point(at: (2.0, 1.0))", "Nothing"]
    {
        let scene = format!(
            r#"(agents: [(name: "ada", at: (0, 0)), (name: "bo", at: (2, 0))],
                users: [(name: "you", path: [(t: 0, at: (2, -1))])],
                script: [(t: 0, action: GazeAt(agent: "ada", target: {spelling}))])"#
        );
        let mut player = Player::new(&Scene::parse(scene).unwrap());
        (0..30).for_each(|_| player.tick().unwrap());
        let Some(Named::Agent(ada)) = player.find("ada") else { panic!("ada is no agent") };
        let spelled = match player.world().agent(ada).unwrap().gaze.target {
            GazeTarget::Agent(id) => format!("Agent(name: {:?})", player.name(id).unwrap()),
            GazeTarget::User(id) => format!("User(name: {:?})", player.name(id).unwrap()),
            GazeTarget::Point(at) => format!("Point(at: {:?})", (at.x, at.y)),
            GazeTarget::Nothing => "Nothing".into(),
            _ => panic!("a scene cannot spell this target"),
        };
        assert_eq!(spelled, spelling);
    }
}
