//! Everything that a host can learn of a world, as text. The files beside the stored snapshots
//! hold this text as the release that saved them gave it, so its wording must not change.
//!
//! Structs are written field by field, because a later release may add fields. A number after `~`
//! is recomputed on loading, and may differ by [`TOLERANCE`].

use mingle::glam::DVec3;
use mingle::{
    AgentDef, AgentState, EventKind, Gaze, Goal, GroupDef, GroupId, GroupState, PoseReport,
    UserDef, WallKind, World,
};

/// In degrees or metres.
const TOLERANCE: f64 = 0.002;

/// Adds a line that gives a label, and then the name and value of each field.
macro_rules! fields {
    ($lines:ident, $label:expr, $value:expr, $($field:ident),+) => {{
        let fields = [$(format!("{}={:?}", stringify!($field), $value.$field)),+];
        $lines.push(format!("{} {}", $label, fields.join(" ")));
    }};
}
pub(super) use fields;

/// What the world's getters return.
pub(crate) fn readable(world: &World) -> Vec<String> {
    let mut lines = vec![format!("clock ticks={} time={}", world.ticks(), world.time())];
    let settings = world.settings();
    fields!(lines, "settings", settings, seed, tick_rate, model, detail_distance, scrolling_speed);
    world.agents().for_each(|agent| add_agent(&mut lines, world, &agent));
    for (id, user) in world.users() {
        fields!(lines, id, user, tag, presence, radius, eye_height, speaking);
        fields!(lines, "  pose", user, position, facing, velocity);
    }
    world.groups().for_each(|(id, group)| add_group(&mut lines, world, id, &group));
    for wall in world.walls() {
        fields!(lines, wall.id, wall, kind, points);
    }
    for event in world.events() {
        fields!(lines, "event", event, time, kind);
    }
    lines
}

fn add_agent(lines: &mut Vec<String>, world: &World, agent: &AgentState) {
    fields!(lines, agent.id, agent, tag, status, activity, group, joining, speaking);
    fields!(lines, "  pose", agent, position, facing, velocity, wanted_velocity, wanted_facing);
    let traits = world.traits(agent.id).unwrap();
    fields!(lines, "  traits", traits, radius, speed, extraversion, gender, mass, height, tires);
    let (goal, route) = (world.goal(agent.id).unwrap(), world.route(agent.id).unwrap());
    lines.push(format!("  goal {goal:?} target={:?} route={route:?}", agent.target));
    let Gaze { target, torso_yaw, head_yaw, head_pitch, eye_yaw, eye_pitch, .. } = agent.gaze;
    let angles = [torso_yaw, head_yaw, head_pitch, eye_yaw, eye_pitch];
    let angles = angles.map(|angle| format!("~{angle:.3}")).join(" ");
    lines.push(format!("  gaze {target:?} angles {angles}"));
}

fn add_group(lines: &mut Vec<String>, world: &World, id: GroupId, group: &GroupState<'_>) {
    fields!(lines, id, group, tag, position, is_walking, is_spontaneous, dialogue, speaker);
    lines.push(format!("  radius ~{:.3} members {:?}", group.radius, group.members));
    let settings = group.settings;
    fields!(lines, "  ring", settings, conversation_distance, irregularity, opens_for_users);
    fields!(lines, "  ranges", settings, gaze_distance, join_distance, still_standing_variance);
    fields!(lines, "  manners", settings, to_group_threshold, small_talk, welcomes_minglers);
    let states = world.users().map(|(user, _)| world.user_state(id, user).unwrap());
    lines.push(format!("  users {:?}", states.collect::<Vec<_>>()));
    let dialogue = world.dialogue(id).unwrap();
    fields!(lines, "  dialogue", dialogue, speakers, start, looped);
    for line in &dialogue.lines {
        fields!(lines, "    line", line, audio, animation, gender, seconds);
    }
}

/// [`readable`], and then what has no getter and shows only in how the world answers calls: the
/// free lists, control, the frame remainder, routing and scrolling.
pub(crate) fn all(mut world: World) -> Vec<String> {
    let mut lines = readable(&world);
    let agents: Vec<_> = world.agents().collect();
    let aside = |step: u8| DVec3::new(-5000.0, 10.0 * f64::from(step), 0.0);
    for step in 0..3 {
        let agent = world.add_agent(&AgentDef::at(aside(step))).unwrap();
        let user = world.add_user(&UserDef::at(aside(step))).unwrap();
        let group = world.add_group(&GroupDef::at(aside(step + 3))).unwrap();
        let wall = world.add_wall(WallKind::Fence, &[aside(8), aside(9)]).unwrap();
        lines.push(format!("next ids {agent} {user} {group} {wall}"));
    }

    let hosted = agents.iter().filter(|agent| {
        world.report_poses(&[PoseReport::new(agent.id, agent.position, agent.facing)]).is_ok()
    });
    lines.push(format!("moved by the host {:?}", hosted.map(|it| it.id).collect::<Vec<_>>()));
    let milliseconds = (1..).find(|_| world.step(0.001).unwrap() > 0).unwrap();
    lines.push(format!("next tick in {milliseconds} ms"));

    world.drain_events().for_each(drop);
    for agent in &agents {
        // An agent that was about to exit has gone.
        world.set_goal(agent.id, Goal::GoTo { to: aside(20) }).ok();
    }
    let runner = AgentDef::at(aside(30)).with_goal(Goal::GoTo { to: aside(40) });
    let runner = world.add_agent(&runner).unwrap();
    (0..3 * world.settings().tick_rate).for_each(|_| world.tick().unwrap());
    let asks = |id| {
        world
            .events()
            .any(|it| matches!(it.kind, EventKind::RouteWanted { agent, .. } if agent == id))
    };
    let routed: Vec<_> = agents.iter().map(|agent| agent.id).filter(|&id| asks(id)).collect();
    lines.push(format!("routed by the host {routed:?}"));
    let speed = world.agent(runner).unwrap().velocity.length();
    lines.push(format!("scrolling {}", speed < world.settings().scrolling_speed + 0.1));
    lines
}

/// Panics at the first line that differs.
pub(crate) fn assert_same(context: &str, expected: &[impl AsRef<str>], found: &[String]) {
    let approximate = |word: &str| word.strip_prefix('~')?.parse::<f64>().ok();
    let agree = |(was, is): (&str, &str)| match (approximate(was), approximate(is)) {
        (Some(was), Some(is)) => (was - is).abs() <= TOLERANCE,
        _ => was == is,
    };
    for (number, (was, is)) in (1..).zip(expected.iter().map(AsRef::as_ref).zip(found)) {
        let (old, new) = (was.split(' '), is.split(' '));
        let is_same = old.clone().count() == new.clone().count() && old.zip(new).all(agree);
        assert!(is_same, "{context}, line {number}:\nwas {was}\n is {is}");
    }
    assert_eq!(expected.len(), found.len(), "{context}: the number of lines");
}
