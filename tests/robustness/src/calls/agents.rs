//! Calls on agents.

use mingle_ffi::*;

use crate::draw::{Draw, traced};
use crate::host::{Host, ask, call, implies};

pub(super) fn traits(draw: &mut Draw<'_>) -> MingleTraits {
    let (gender, tires) = (MingleGender(draw.whole(3)), draw.boolean());
    let mut traits = MingleTraits { gender, tires, ..Default::default() };
    draw.vary(&mut traits.radius, 0.05..=2.0);
    draw.vary(&mut traits.speed, 0.1..=12.0);
    draw.vary(&mut traits.extraversion, 0.0..=1.0);
    draw.vary(&mut traits.mass, 2.0..=700.0);
    draw.vary(&mut traits.height, 0.3..=4.0);
    draw.vary(&mut traits.max_acceleration, 0.2..=100.0);
    draw.vary(&mut traits.max_turn_rate, 20.0..=1_440.0);
    draw.vary(&mut traits.max_strafe_speed, 0.0..=12.0);
    let MingleTraits { openness, conscientiousness, agreeableness, neuroticism, .. } = &mut traits;
    for value in [openness, conscientiousness, agreeableness, neuroticism] {
        draw.vary(value, 0.0..=1.0);
    }
    (traits.priority, traits.immovable) =
        (draw.whole(11).cast_signed().wrapping_sub(5), draw.one_in(8).into());
    traced(traits)
}

pub(super) fn area(draw: &mut Draw<'_>) -> MingleArea {
    let (corner, inner) = (draw.point(), draw.float(0.0..=4.0));
    let size = 0.5..=8.5;
    MingleArea {
        shape: MingleAreaShape(draw.whole(2)),
        min: corner,
        max: MinglePoint2 {
            x: corner.x + draw.number(size.clone()),
            y: corner.y + draw.number(size.clone()),
        },
        centre: corner,
        inner,
        outer: inner + draw.float(size),
        padding: 0,
    }
}

pub(super) fn goal(host: &Host, draw: &mut Draw<'_>) -> MingleGoal {
    let mut goal = MingleGoal { kind: MingleGoalKind(draw.whole(12)), ..Default::default() };
    if [MingleGoalKind::WANDER, MingleGoalKind::MINGLE].contains(&goal.kind) {
        goal.area = area(draw);
    } else {
        (goal.point, goal.radius) = (draw.position(), draw.float(0.05..=4.0));
    }
    match goal.kind {
        MingleGoalKind::APPROACH => (goal.has_facing, goal.facing) = (draw.boolean(), draw.angle()),
        MingleGoalKind::USE => goal.place = host.places.draw(draw),
        MingleGoalKind::USE_ANY => goal.place_kind = draw.below(2) as u64,
        MingleGoalKind::FOLLOW if draw.one_in(3) => goal.user = host.users.draw(draw),
        MingleGoalKind::FOLLOW => goal.agent = host.agents.draw(draw),
        MingleGoalKind::ROUTINE => goal.routine = host.routines.draw(draw),
        _ => {}
    }
    traced(goal)
}

pub(super) fn add(host: &mut Host, draw: &mut Draw<'_>) {
    let (traits, goal) = (traits(draw), goal(host, draw));
    let def = traced(MingleAgentDef {
        position: draw.position(),
        has_facing: draw.boolean(),
        facing: draw.angle(),
        control: MingleControl(draw.one_in(4).into()),
        routing: MingleRouting(draw.one_in(4).into()),
        traits: &traits,
        goal: &goal,
        ..Default::default()
    });
    let mut agent = 0;
    let (is_sound, is_added) =
        (ask!(mingle_check_agent_def(&def)), call!(host, mingle_add_agent(&def, &mut agent)));
    // Only a world can tell whether an id is stale.
    let names_something = [goal.place, goal.agent, goal.user, goal.routine] != [0; 4];
    assert!(implies(is_added, is_sound) == is_sound || names_something);
    host.agents.note(agent);
}

/// Tells an agent where to go or to look.
pub(super) fn direct(host: &mut Host, draw: &mut Draw<'_>) {
    let agent = traced(host.agents.draw(draw));
    match draw.below(10) {
        0 => call!(host, mingle_gaze_at_agent(agent, traced(host.agents.draw(draw)))),
        1 => call!(host, mingle_gaze_at_user(agent, traced(host.users.draw(draw)))),
        2 => call!(host, mingle_gaze_at_point(agent, traced(draw.position()))),
        3 => call!(host, mingle_gaze_at_nothing(agent)),
        4 => call!(host, mingle_stop_gazing(agent)),
        5 => call!(host, mingle_refuse_route(agent)),
        6 => {
            let route = traced(draw.list(4, Draw::position));
            call!(host, mingle_set_route(agent, route.as_ptr(), route.len()))
        }
        _ => {
            let goal = goal(host, draw);
            let is_sound = ask!(mingle_check_goal(&goal));
            implies(call!(host, mingle_set_goal(agent, &goal)), is_sound)
        }
    };
}

pub(super) fn change(host: &mut Host, draw: &mut Draw<'_>) {
    let agent = traced(host.agents.draw(draw));
    match draw.below(8) {
        0 => call!(host, mingle_remove_agent(agent)),
        1 => call!(host, mingle_set_traits(agent, &traits(draw))),
        2 => call!(host, mingle_set_extraversion(agent, traced(draw.float(0.0..=1.0)))),
        3 => {
            call!(host, mingle_teleport_agent(agent, traced(draw.position()), traced(draw.angle())))
        }
        4 => call!(host, mingle_set_control(agent, traced(MingleControl(draw.whole(2))))),
        5 => call!(host, mingle_set_routing(agent, traced(MingleRouting(draw.whole(2))))),
        _ => {
            let reports = traced(draw.list(2, |draw| MinglePoseReport {
                agent: host.agents.draw(draw),
                position: draw.position(),
                facing: draw.angle(),
                has_velocity: draw.boolean(),
                velocity: MingleVec2 { x: draw.float(-4.0..=4.0), y: draw.float(-4.0..=4.0) },
            }));
            let size = size_of::<MinglePoseReport>();
            call!(host, mingle_report_poses(reports.as_ptr(), size, reports.len()))
        }
    };
}
