//! C reaches every field of the core's definitions.
//!
//! Each C struct here is written out in full, with no value at its default. So a new field in C
//! does not compile until it is set here, and a new field in the core fails until C sets it.

use mingle::{
    AgentDef, AgentId, Area, Audience, Dialogue, Goal, GroundDef, GroupDef, GroupSettings, Line,
    LinkDef, PanoramaDef, PlaceDef, PoseReport, RoutineDef, RoutineStep, SlotDef, SourceDef,
    SpawnDef, StimulusDef, Traits, UserDef, World, WorldDef, ZoneDef,
};
use mingle_compatibility::assert_every_field_differs;

use crate::*;

const POSITION: MingleVec3 = MingleVec3 { x: 1.0, y: 2.0, z: 3.0 };

fn size<T>() -> u32 {
    size_of::<T>() as u32
}

/// Asserts that a struct which went into the core came back out unchanged.
#[track_caller]
fn assert_round_trip<T: std::fmt::Debug>(given: T, returned: T) {
    assert_eq!(format!("{given:?}"), format!("{returned:?}"));
}

fn two_agents() -> [AgentId; 2] {
    let mut world = World::new(&WorldDef::default()).unwrap();
    [(); 2].map(|()| world.add_agent(&AgentDef::default()).unwrap())
}

#[test]
fn c_sets_every_field_of_a_world() {
    let given = MingleWorldDef {
        struct_size: size::<MingleWorldDef>(),
        tick_rate: 60,
        seed: 7,
        model: MingleSteeringModel::PAPER,
        detail_distance: 50.0,
        scrolling_speed: 0.25,
        padding: 0,
        route_budget: 500,
        padding_2: 0,
        passing_side: MinglePassingSide::LEFT,
        personal_space: 0.5,
    };
    let def = given.read().unwrap();
    assert_every_field_differs(&def, &WorldDef::default(), &[]);
    assert_round_trip(given, (&def).into());
}

#[test]
fn c_sets_every_field_of_an_agent_and_of_a_spawn() {
    let traits = MingleTraits {
        struct_size: size::<MingleTraits>(),
        radius: 0.3,
        speed: 1.1,
        extraversion: 0.5,
        gender: MingleGender::MALE,
        mass: 90.0,
        height: 1.9,
        tires: true.into(),
        max_acceleration: 1.5,
        max_turn_rate: 90.0,
        max_strafe_speed: 0.0,
        openness: 0.1,
        conscientiousness: 0.2,
        agreeableness: 0.3,
        neuroticism: 0.4,
        priority: -2,
        immovable: true.into(),
        has_personality: true.into(),
    };
    let agent = MingleAgentDef {
        struct_size: size::<MingleAgentDef>(),
        control: MingleControl::HOST,
        position: POSITION,
        has_facing: true.into(),
        facing: 90.0,
        routing: MingleRouting::HOST,
        padding: 0,
        tag: 7,
        traits: &traits,
        goal: &MingleGoal { kind: MingleGoalKind::GO_TO, ..MingleGoal::default() },
    };
    let spawn = MingleSpawnDef {
        struct_size: size::<MingleSpawnDef>(),
        size: 4,
        types: &agent,
        type_count: 1,
    };
    // SAFETY: its pointers are to values that outlive the call.
    let spawn = unsafe { spawn.read() }.unwrap();
    assert_every_field_differs(&spawn, &SpawnDef::of(3), &[]);
    assert_every_field_differs(&spawn.types[0], &AgentDef::default(), &[]);
    assert_every_field_differs(&spawn.types[0].traits, &Traits::default(), &[]);
    assert_round_trip(traits, spawn.types[0].traits.into());
}

#[test]
fn c_sets_every_field_of_a_pose_report() {
    let [agent, other] = two_agents();
    let given = MinglePoseReport {
        agent: agent.to_bits(),
        position: POSITION,
        facing: 90.0,
        has_velocity: true.into(),
        velocity: MingleVec2 { x: 1.0, y: 0.0 },
    };
    let plain = PoseReport::new(other, Default::default(), 0.0);
    assert_every_field_differs(&given.read().unwrap(), &plain, &[]);
}

#[test]
fn c_sets_every_field_of_a_user() {
    let given = MingleUserDef {
        struct_size: size::<MingleUserDef>(),
        presence: MinglePresence::NORMAL_LIFE,
        position: POSITION,
        facing: 90.0,
        radius: 0.35,
        eye_height: 1.1,
        padding: 0,
        tag: 7,
    };
    assert_every_field_differs(&given.read().unwrap(), &UserDef::default(), &[]);
}

#[test]
fn c_sets_every_field_of_a_group() {
    let settings = MingleGroupSettings {
        struct_size: size::<MingleGroupSettings>(),
        conversation_distance: 1.3,
        gaze_distance: 3.1,
        join_distance: 1.6,
        still_standing_variance: 0.7,
        to_group_threshold: 44.0,
        irregularity: 0.33,
        opens_for_users: false.into(),
        small_talk: true.into(),
        welcomes_minglers: false.into(),
        gaze_at_speaker: 0.9,
        gaze_at_listeners: 0.8,
        gaze_at_user: 0.7,
        rejoin_seconds: 2.0,
        announces_turns: true.into(),
        has_gaze_shares: true.into(),
    };
    let members = two_agents().map(AgentId::to_bits);
    let given = MingleGroupDef {
        struct_size: size::<MingleGroupDef>(),
        padding: 0,
        position: POSITION,
        tag: 7,
        settings: &settings,
        members: members.as_ptr(),
        member_count: members.len(),
    };
    // SAFETY: its pointers are to values that outlive the call.
    let def = unsafe { given.read() }.unwrap();
    assert_every_field_differs(&def, &GroupDef::default(), &[]);
    assert_every_field_differs(&def.settings, &GroupSettings::default(), &[]);
    assert_round_trip(settings, def.settings.into());
}

#[test]
fn c_sets_every_field_of_a_dialogue() {
    let settings = MingleDialogueSettings {
        struct_size: size::<MingleDialogueSettings>(),
        speakers: 3,
        start: false.into(),
        looped: true.into(),
        pauses_while_user_speaks: true.into(),
        pauses_when_user_leaves: true.into(),
    };
    let [speaker, addressee] = two_agents().map(AgentId::to_bits);
    let line = MingleLine {
        struct_size: size::<MingleLine>(),
        gender: MingleGender::FEMALE,
        seconds: 2.0,
        padding: 0,
        audio: c"hello.wav".as_ptr(),
        animation: c"hello.csv".as_ptr(),
        ends_with_sound: true.into(),
        pause: 1.5,
        speaker,
        addressee,
        addressed_user: 0,
    };
    // SAFETY: the pointers are to values that outlive the call.
    let dialogue = unsafe { dialogue::read_dialogue(&settings, &line, 1) }.unwrap();
    assert_every_field_differs(&dialogue, &Dialogue::default(), &[]);
    assert_every_field_differs(&dialogue.lines[0], &Line::default(), &[]);
    assert_round_trip(settings, (&dialogue).into());
}

#[test]
fn c_sets_every_field_of_a_panorama() {
    let given = MinglePanoramaDef {
        struct_size: size::<MinglePanoramaDef>(),
        camera_height: 1.2,
        camera: POSITION,
        heading: 90.0,
        image_width: 2000,
        image_height: 1000,
        zones: 7,
    };
    assert_every_field_differs(given.read().unwrap().def(), &PanoramaDef::default(), &[]);
}

#[test]
fn c_sets_every_field_of_a_piece_of_ground() {
    let given = MingleGroundDef {
        struct_size: size::<MingleGroundDef>(),
        inset: 0.3,
        headroom: 2.5,
        padding: 0,
        tag: 7,
        vertices: &POSITION,
        vertex_count: 1,
        indices: &0,
        index_count: 1,
        polygon_sizes: &1,
        polygon_count: 1,
        occluders: &MingleTriangle::default(),
        occluder_count: 1,
    };
    // SAFETY: its pointers are to values that outlive the call.
    assert_every_field_differs(&unsafe { given.read() }.unwrap(), &GroundDef::default(), &[]);
}

#[test]
fn c_sets_every_field_of_a_link() {
    let given = MingleLinkDef {
        struct_size: size::<MingleLinkDef>(),
        one_way: true.into(),
        from: POSITION,
        to: POSITION,
        has_seconds: true.into(),
        seconds: 2.0,
        tag: 7,
    };
    let plain = LinkDef::new(Default::default(), Default::default());
    assert_every_field_differs(&given.read().unwrap(), &plain, &[]);
}

#[test]
fn c_sets_every_field_of_a_zone() {
    let given = MingleZoneDef {
        struct_size: size::<MingleZoneDef>(),
        cost: 4.0,
        has_direction: true.into(),
        direction: 90.0,
        tag: 7,
        outline: &POSITION,
        point_count: 1,
    };
    // SAFETY: its pointer is to a value that outlives the call.
    assert_every_field_differs(&unsafe { given.read() }.unwrap(), &ZoneDef::new(Vec::new()), &[]);
}

const SECONDS: MingleTimeRange = MingleTimeRange { low: 2.0, high: 3.0 };

#[test]
fn c_sets_every_field_of_a_place() {
    let slot = MingleSlotDef {
        struct_size: size::<MingleSlotDef>(),
        posture: MinglePosture::SEATED,
        at: POSITION,
        facing: 90.0,
        padding: 0,
    };
    let audience = MingleAudience {
        struct_size: size::<MingleAudience>(),
        rows: 3,
        at: POSITION,
        facing: 90.0,
        radius: 4.0,
        arc: 120.0,
        padding: 0,
    };
    let given = MinglePlaceDef {
        struct_size: size::<MinglePlaceDef>(),
        converses: true.into(),
        kind: 5,
        tag: 7,
        seconds: SECONDS,
        attracts: 0.5,
        padding: 0,
        slots: &slot,
        slot_count: 1,
        audience: &audience,
        queue: &POSITION,
        queue_point_count: 1,
    };
    // SAFETY: its pointers are to values that outlive the call.
    let def = unsafe { given.read() }.unwrap();
    assert_every_field_differs(&def, &PlaceDef::default(), &[]);
    assert_every_field_differs(&def.slots[0], &SlotDef::default(), &[]);
    assert_every_field_differs(&def.audience.unwrap(), &Audience::at(Default::default()), &[]);
}

#[test]
fn c_sets_every_field_of_a_routine() {
    let goal = MingleGoal { kind: MingleGoalKind::USE_ANY, ..MingleGoal::default() };
    let step = MingleRoutineStep {
        struct_size: size::<MingleRoutineStep>(),
        padding: 0,
        seconds: SECONDS,
        goal: &goal,
    };
    let given = MingleRoutineDef {
        struct_size: size::<MingleRoutineDef>(),
        looped: true.into(),
        steps: &step,
        step_count: 1,
        tag: 7,
    };
    // SAFETY: its pointers are to values that outlive the call.
    let def = unsafe { given.read() }.unwrap();
    assert_every_field_differs(&def, &RoutineDef::default(), &[]);
    assert_every_field_differs(&def.steps[0], &RoutineStep::new(Goal::Stay), &[]);
}

#[test]
fn c_sets_every_field_of_a_source() {
    let traits = MingleTraits { radius: 0.3, ..MingleTraits::default() };
    let given = MingleSourceDef {
        struct_size: size::<MingleSourceDef>(),
        rate: 2.0,
        area: MingleArea::default(),
        floor_height: 3.0,
        until: 60.0,
        most: 9,
        control: MingleControl::HOST,
        routing: MingleRouting::HOST,
        padding: 0,
        tag: 7,
        traits: &traits,
        varied_to: &traits,
        goal: &MingleGoal { kind: MingleGoalKind::GO_TO, ..MingleGoal::default() },
        party: &2,
        party_size_count: 1,
    };
    let plain =
        SourceDef::new(Area::Ring { centre: Default::default(), inner: 0.0, outer: 1.0 }, 1.0);
    // SAFETY: its pointers are to values that outlive the call.
    assert_every_field_differs(&unsafe { given.read() }.unwrap(), &plain, &[]);
}

#[test]
fn c_sets_every_field_of_a_stimulus() {
    let given = MingleStimulusDef {
        struct_size: size::<MingleStimulusDef>(),
        response: MingleResponse::FLEE,
        at: POSITION,
        radius: 4.0,
        seconds: 2.0,
    };
    assert_every_field_differs(&given.read().unwrap(), &StimulusDef::at(Default::default()), &[]);
}
