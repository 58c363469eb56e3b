// What C can say about groups, users and dialogue reaches the core, and comes back.
#include "../support.h"

static void spawning_deals_the_types(MingleWorld* world) {
    MingleAgentDef types[2] = {mingle_agent_def_default(), mingle_agent_def_default()};
    MingleGroupSettings settings = mingle_group_settings_natural(), read;
    MingleGroupDef def = mingle_group_def_default();
    MingleSpawnDef spawn = {sizeof spawn, 4, types, 2};
    MingleSpawned spawned[4];
    MingleGroupId group = 0;
    size_t count = 0;
    types[1].tag = 1;
    def.settings = &settings;
    def.position = at(3, 4);
    def.tag = 7;
    OK(mingle_spawn_group(world, &def, &spawn, &group, spawned, sizeof spawned[0], 4, &count));
    EXPECT(count == 4 && spawned[0].type_index != spawned[1].type_index);
    for (size_t index = 0; index < count; index++)
        EXPECT(state_of(world, spawned[index].agent).tag == spawned[index].type_index);

    MingleGroupState state;
    float radius = 0;
    OK(mingle_get_groups(world, &state, sizeof state, 1, &count));
    EXPECT(state.id == group && state.tag == 7 && state.member_count == 4 && state.position.y == 4);
    OK(mingle_get_ring_radius(&settings, 4, &radius));
    CLOSE(radius, 0.85 / sqrt(2), 1e-5);
    EXPECT(state.radius == radius);

    const MingleGroupSettings other = {sizeof other, 1.2f, 3,    1.5f, 0.5f, 40, 0.2f, 0, 1, 0,
                                       0.9f,         0.8f, 0.7f, 2,    1,    1};
    OK(mingle_set_group_settings(world, group, &other));
    OK(mingle_get_group_settings(world, group, &read, sizeof read));
    EXPECT(memcmp(&other, &read, sizeof read) == 0);

    spawn.type_count = 0;
    OK(mingle_spawn_group(world, &def, &spawn, &group, spawned, sizeof spawned[0], 4, &count));
    EXPECT(count == 0 && await_event(world, MINGLE_EVENT_KIND_NOBODY_SPAWNED).group == group);
}

static void members_come_go_and_walk(MingleWorld* world) {
    const MingleAgentId pair[2] = {agent_at(world, at(1, 0)), agent_at(world, at(-1, 0))};
    const MingleAgentId guest = agent_at(world, at(0, 6));
    MingleGroupDef def = mingle_group_def_default();
    MingleGroupId group = 0;
    def.members = pair;
    def.member_count = 1;
    OK(mingle_add_group(world, &def, &group));
    OK(mingle_add_member(world, pair[1], group));
    OK(mingle_join_group(world, guest, group));
    EXPECT(state_of(world, guest).joining == group);
    EXPECT(await_event(world, MINGLE_EVENT_KIND_JOINED).agent == pair[0]);
    EXPECT(await_event(world, MINGLE_EVENT_KIND_JOINED).agent == pair[1]);
    EXPECT(await_event(world, MINGLE_EVENT_KIND_JOINED).agent == guest);
    OK(mingle_leave_group(world, guest));
    EXPECT(await_event(world, MINGLE_EVENT_KIND_LEFT).agent == guest);

    const MingleVec3 door = at(8, 0);
    OK(mingle_move_group(world, group, &door, 1));
    EXPECT(group_state(world, group).is_walking);
    EXPECT(await_event(world, MINGLE_EVENT_KIND_GROUP_ARRIVED).group == group);
    CLOSE(group_state(world, group).position.x, 8, 0.01);
    OK(mingle_place_group(world, group, at(20, 0)));
    EXPECT(group_state(world, group).position.x == 20);

    OK(mingle_join_group(world, guest, group));
    OK(mingle_remove_group(world, group));
    const MingleEvent failed = await_event(world, MINGLE_EVENT_KIND_JOIN_FAILED);
    EXPECT(failed.agent == guest && failed.join_failure == MINGLE_JOIN_FAILURE_GROUP_REMOVED);
}

static void users_are_noticed(MingleWorld* world) {
    const MingleGroupId group = group_of(world, 3);
    const MingleUserId user = user_at(world, at(-9, 0));
    OK(mingle_teleport_user(world, user, at(-2.5, 0), 0));
    MingleEvent event = await_event(world, MINGLE_EVENT_KIND_USER_STATE);
    EXPECT(event.user == user && event.group == group &&
           event.user_state == MINGLE_USER_STATE_GAZING);
    OK(mingle_move_user(world, user, at(-1.5, 0), 10));
    await_event(world, MINGLE_EVENT_KIND_USER_STATE);
    MingleUserState state = MINGLE_USER_STATE_IDLE;
    OK(mingle_get_user_state(world, group, user, &state));
    EXPECT(state == MINGLE_USER_STATE_IN_GROUP);

    OK(mingle_set_user_presence(world, user, MINGLE_PRESENCE_BIO_CROWDS));
    OK(mingle_set_user_eye_height(world, user, 1));
    OK(mingle_set_user_speaking(world, user, 1));
    MingleUser one, listed;
    size_t count = 0;
    OK(mingle_get_user(world, user, &one, sizeof one));
    OK(mingle_get_users(world, &listed, sizeof listed, 1, &count));
    EXPECT(count == 1 && memcmp(&one, &listed, sizeof one) == 0);
    EXPECT(one.id == user && one.position.x == -1.5 && one.facing == 10 && one.radius == 0.25f);
    EXPECT(one.presence == MINGLE_PRESENCE_BIO_CROWDS && one.eye_height == 1 && one.speaking);

    OK(mingle_remove_user(world, user));
    EXPECT(await_event(world, MINGLE_EVENT_KIND_USER_STATE).user_state ==
           MINGLE_USER_STATE_LEAVING);
}

static void dialogue_plays(MingleWorld* world) {
    const MingleGroupId group = group_of(world, 3);
    MingleLine lines[2] = {mingle_line_default(), mingle_line_default()}, read_lines[2];
    MingleDialogueSettings settings = {sizeof settings, 3, 0, 0, 0, 0}, read;
    const char* greeting = "\xe4\xbd\xa0\xe5\xa5\xbd.wav";
    size_t count = 0;
    lines[0].audio = greeting;
    lines[1].animation = "nod.anim";
    lines[1].gender = MINGLE_GENDER_FEMALE;
    lines[1].seconds = 2;
    OK(mingle_set_dialogue(world, group, &settings, lines, 2));
    OK(mingle_get_dialogue_settings(world, group, &read, sizeof read));
    EXPECT(memcmp(&settings, &read, sizeof read) == 0);
    OK(mingle_get_lines(world, group, read_lines, sizeof read_lines[0], 2, &count));

    MingleEvent events[8];
    OK(mingle_peek_events(world, events, sizeof events[0], COUNT(events), &count));
    EXPECT(count == 5 && world_state(world).unread_event_count == 5);
    OK(mingle_take_events(world, events, sizeof events[0], 4, &count));
    EXPECT(count == 4 && world_state(world).unread_event_count == 1);
    // Lent text outlives the dialogue that it came from.
    OK(mingle_set_dialogue(world, group, NULL, NULL, 0));
    EXPECT(events[3].kind == MINGLE_EVENT_KIND_PRELOAD && strcmp(events[3].file, greeting) == 0);
    EXPECT(*events[0].file == 0 && strcmp(read_lines[1].animation, "nod.anim") == 0);
    EXPECT(read_lines[1].gender == MINGLE_GENDER_FEMALE && read_lines[1].seconds == 2);

    OK(mingle_set_dialogue(world, group, &read, read_lines, 2));
    play(world, 1);
    EXPECT(group_state(world, group).dialogue == MINGLE_DIALOGUE_STATUS_STOPPED);
    OK(mingle_start_dialogue(world, group));
    const MingleAgentId speaker = await_event(world, MINGLE_EVENT_KIND_LINE_STARTED).agent;
    EXPECT(group_state(world, group).speaker == speaker && state_of(world, speaker).speaking);
    OK(mingle_finish_line(world, group, 0));
    EXPECT(await_event(world, MINGLE_EVENT_KIND_LINE_FINISHED).agent == speaker);
    EXPECT(await_event(world, MINGLE_EVENT_KIND_LINE_STARTED).line == 1);
    EXPECT(group_state(world, group).dialogue == MINGLE_DIALOGUE_STATUS_PLAYING);
    EXPECT(group_state(world, group).line == 1);
    OK(mingle_stop_dialogue(world, group));
    EXPECT(await_event(world, MINGLE_EVENT_KIND_LINE_INTERRUPTED).line == 1);
}

static void dialogue_is_directed(MingleWorld* world) {
    const MingleGroupId group = group_of(world, 3);
    MingleAgentId members[3];
    MingleLine lines[2] = {mingle_line_default(), mingle_line_default()};
    size_t count = 0;
    OK(mingle_get_members(world, group, members, COUNT(members), &count));
    lines[1].speaker = members[2];
    lines[1].addressee = members[0];
    lines[1].addressed_user = user_at(world, at(30, 0));
    REFUSED(mingle_set_dialogue(world, group, NULL, lines, 2), INVALID, "addressed_user must be 0");
    lines[1].addressed_user = 0;
    OK(mingle_set_dialogue(world, group, NULL, lines, 2));
    OK(mingle_start_dialogue_at(world, group, 1));
    EXPECT(await_event(world, MINGLE_EVENT_KIND_LINE_STARTED).agent == members[2]);
    OK(mingle_pause_dialogue(world, group));
    EXPECT(await_event(world, MINGLE_EVENT_KIND_DIALOGUE_PAUSED).line == 1);
    EXPECT(group_state(world, group).dialogue == MINGLE_DIALOGUE_STATUS_PAUSED);
    OK(mingle_resume_dialogue(world, group));
    EXPECT(await_event(world, MINGLE_EVENT_KIND_DIALOGUE_RESUMED).group == group);
    OK(mingle_set_agent_speaking(world, members[1], 1));
    EXPECT(group_state(world, group).speaker == members[1]);
}

static void an_agent_changes_hands(MingleWorld* world) {
    const MingleAgentId agent = agent_at(world, at(0, 0));
    OK(mingle_set_control(world, agent, MINGLE_CONTROL_HOST));
    OK(mingle_set_routing(world, agent, MINGLE_ROUTING_HOST));
    go_to(world, agent, at(5, 0));
    EXPECT(await_event(world, MINGLE_EVENT_KIND_ROUTE_WANTED).agent == agent);
    play(world, 3);
    EXPECT(state_of(world, agent).position.x == 0);
}

int main(void) {
    with_world(spawning_deals_the_types);
    with_world(members_come_go_and_walk);
    with_world(users_are_noticed);
    with_world(dialogue_plays);
    with_world(dialogue_is_directed);
    with_world(an_agent_changes_hands);
    return 0;
}
