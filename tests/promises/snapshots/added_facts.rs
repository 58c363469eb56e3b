//! What a host can learn of the things that release 0.1.1 added, as text. The file beside the stored
//! snapshot holds this text as that release gave it, so its wording must not change.

use mingle::World;

use super::facts::fields;

pub(super) fn of_release_0_1_1(world: &World) -> Vec<String> {
    let mut lines = vec![format!("expression {}", world.is_expression_enabled())];
    fields!(lines, "settings", world.settings(), route_budget, passing_side, personal_space);
    add_agents(&mut lines, world);
    add_level(&mut lines, world);
    add_places(&mut lines, world);
    for (id, group) in world.groups() {
        let (settings, dialogue) = (group.settings, world.dialogue(id).unwrap());
        fields!(lines, id, settings, gaze_at_speaker, gaze_at_listeners, gaze_at_user);
        fields!(lines, "  turns", settings, rejoin_seconds, announces_turns);
        fields!(lines, "  pauses", dialogue, pauses_while_user_speaks, pauses_when_user_leaves);
        for line in &dialogue.lines {
            fields!(lines, "  line", line, ends_with_sound, speaker, addressee, pause);
        }
    }
    for event in world.events() {
        fields!(
            lines, "tags", event, agent_tag, user_tag, group_tag, link_tag, place_tag, source_tag
        );
    }
    lines
}

fn add_agents(lines: &mut Vec<String>, world: &World) {
    for agent in world.agents() {
        let (id, traits) = (agent.id, world.traits(agent.id).unwrap());
        fields!(lines, id, agent, posture, place, slot);
        fields!(lines, "  limits", traits, max_acceleration, max_turn_rate, max_strafe_speed);
        fields!(lines, "  traits", traits, openness, conscientiousness, agreeableness, neuroticism);
        fields!(lines, "  rank", traits, priority, immovable);
        let (order, step) = (world.last_order(id).unwrap(), world.routine_step_index(id).unwrap());
        lines.push(format!("  order {order} {:?} step {step:?}", world.order_outcome(id, order)));
    }
}

fn add_level(lines: &mut Vec<String>, world: &World) {
    for (id, ground) in world.grounds() {
        fields!(lines, id, ground, vertices, polygons, inset, headroom, occluders, tag);
    }
    for (id, link) in world.links() {
        fields!(lines, id, link, from, to, one_way, seconds, tag);
    }
    for (id, zone) in world.zones() {
        fields!(lines, id, zone, outline, cost, direction, tag);
    }
    for wall in world.walls() {
        fields!(lines, wall.id, wall, is_open);
    }
}

fn add_places(lines: &mut Vec<String>, world: &World) {
    for (id, place) in world.places() {
        fields!(lines, id, place, holders, waiting, group);
        fields!(lines, "  def", place.def, kind, queue, converses, attracts, tag);
        if let Some(seconds) = place.def.seconds {
            fields!(lines, "  seconds", seconds, low, high);
        }
        if let Some(audience) = place.def.audience {
            fields!(lines, "  audience", audience, at, facing, radius, arc, rows);
        }
        for slot in place.slots {
            fields!(lines, "  slot", slot, at, facing, posture);
        }
    }
    for (id, routine) in world.routines() {
        fields!(lines, id, routine, looped, tag);
        for step in &routine.steps {
            let seconds = step.seconds.map(|it| (it.low, it.high));
            lines.push(format!("  step {:?} {seconds:?}", step.goal));
        }
    }
    for (id, source) in world.sources() {
        fields!(lines, id, source, added, alive);
        fields!(lines, "  def", source.def, area, floor_height, rate, until, most, party, goal);
        fields!(lines, "  agents", source.def, control, routing, tag);
        for traits in [source.def.traits].into_iter().chain(source.def.varied_to) {
            fields!(lines, "  traits", traits, speed, openness);
        }
    }
}
