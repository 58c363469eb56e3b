// Bad input of each kind gets its status and a message that names it, and changes nothing.
#include "../support.h"

static void versions_and_sizes(MingleWorld* world) {
    EXPECT(mingle_abi_version() == MINGLE_ABI_VERSION && mingle_library_is_compatible());
    EXPECT(strchr(mingle_version(), '.'));

    MingleWorld* other = NULL;
    MingleWorldDef def = mingle_world_def_default();
    REFUSED(mingle_create_world(MINGLE_ABI_VERSION + 1, &def, &other), WRONG_VERSION,
            "ABI version");
    REFUSED(mingle_create_world(0, &def, &other), WRONG_VERSION, "ABI version 0");
    def.struct_size = 0;
    REFUSED(mingle_create_world(MINGLE_ABI_VERSION, &def, &other), WRONG_VERSION, "_default()");
    def.struct_size = sizeof def + 8;
    REFUSED(mingle_create_world(MINGLE_ABI_VERSION, &def, &other), WRONG_VERSION, "MingleWorldDef");
    REFUSED(mingle_world_def_init(&def, sizeof def + 8), WRONG_VERSION, "MingleWorldDef");
    EXPECT(other == NULL);
    OK(mingle_destroy_world(other));
    EXPECT(strstr(mingle_last_error(), "MingleWorldDef"));

    size_t count = 0;
    MinglePose poses[8];
    REFUSED(mingle_get_poses(world, poses, 8, sizeof poses[0], &count), WRONG_VERSION, "sizeof");
}

static void null_pointers(MingleWorld* world, MingleGroupId group) {
    MingleAgentId agent = 0;
    MingleAgentDef def = mingle_agent_def_default();
    MingleLine line = mingle_line_default();
    MingleJobSystem jobs = mingle_job_system_default();
    MingleEvent event;
    size_t count = 0;
    line.audio = NULL;
    REFUSED(mingle_tick(NULL), NULL_POINTER, "world");
    REFUSED(mingle_add_agent(world, NULL, &agent), NULL_POINTER, "def");
    REFUSED(mingle_add_agent(world, &def, NULL), NULL_POINTER, "agent");
    REFUSED(mingle_move_group(world, group, NULL, 1), NULL_POINTER, "waypoints");
    REFUSED(mingle_set_dialogue(world, group, NULL, &line, 1), NULL_POINTER, "audio");
    REFUSED(mingle_set_job_system(world, &jobs), NULL_POINTER, "run");
    REFUSED(mingle_restore(world, NULL, 9), NULL_POINTER, "bytes");
    REFUSED(mingle_take_events(world, NULL, sizeof event, 1, &count), NULL_POINTER, "buffer");
    REFUSED(mingle_take_events(world, &event, sizeof event, 1, NULL), NULL_POINTER, "count");
}

static void bad_values(MingleWorld* world, MingleGroupId group, MingleAgentId loner) {
    MingleAgentId agent = 0;
    MingleAgentDef def = mingle_agent_def_default();
    def.control = 77;
    REFUSED(mingle_add_agent(world, &def, &agent), INVALID, "MingleControl, but is 77");
    def = mingle_agent_def_default();
    def.has_facing = 2;
    REFUSED(mingle_check_agent_def(&def), INVALID, "has_facing must be 0 or 1, but is 2");
    def = mingle_agent_def_default();
    def.position.y = NAN;
    REFUSED(mingle_add_agent(world, &def, &agent), INVALID, "NaN");
    EXPECT(agent == 0);

    MingleGoal goal = mingle_goal_default();
    goal.kind = MINGLE_GOAL_KIND_WANDER;
    goal.area.min.x = 1;
    goal.area.max.x = 1.25;
    REFUSED(mingle_check_goal(&goal), INVALID, "max must exceed min (1.0, 0.0) by at least 0.5");
    goal.area.shape = 9;
    REFUSED(mingle_set_goal(world, loner, &goal), INVALID, "shape");
    goal.kind = MINGLE_GOAL_KIND_EXIT;
    REFUSED(mingle_check_goal(&goal), INVALID, "radius must");
    goal.point.x = NAN;
    REFUSED(mingle_set_goal(world, loner, &goal), INVALID, "point must");
    goal.kind = MINGLE_GOAL_KIND_GATHER;
    def = mingle_agent_def_default();
    def.goal = &goal;
    REFUSED(mingle_add_agent(world, &def, &agent), INVALID, "point must");

    MingleLine lines[2] = {mingle_line_default(), mingle_line_default()};
    lines[1].animation = "caf\xe9.anim";
    REFUSED(mingle_set_dialogue(world, group, NULL, lines, 2), INVALID, "byte 0xe9 at 3");
    lines[0].seconds = -1;
    REFUSED(mingle_check_dialogue(NULL, lines, 1), INVALID, "seconds");

    MingleGroupSettings settings = mingle_group_settings_default();
    settings.gaze_distance = 0.5f;
    REFUSED(mingle_check_group_settings(&settings), INVALID, "gaze_distance");

    MingleVec3 point = at(1, 1);
    size_t count = 0;
    REFUSED(mingle_set_route(world, loner, &point, SIZE_MAX), TOO_MANY, "waypoints");
    REFUSED(mingle_debug_draw(world, 1u << 20, NULL, sizeof(MingleDebugItem), 0, &count), INVALID,
            "layers");
    REFUSED(mingle_step(world, -1, NULL), INVALID, "dt");
    REFUSED(mingle_step(world, NAN, NULL), INVALID, "dt");
    REFUSED(mingle_step(world, INFINITY, NULL), INVALID, "dt");
}

static void bad_ids(MingleWorld* world, MingleGroupId group, MingleAgentId gone) {
    REFUSED(mingle_join_group(world, 0, group), STALE_ID, "agent");
    REFUSED(mingle_join_group(world, gone, group), STALE_ID, "no agent");
    REFUSED(mingle_remove_agent(world, group), STALE_ID, "no agent");

    MingleAgentId members[3];
    MingleGroupId other = 0;
    MingleGroupDef def = mingle_group_def_default();
    OK(mingle_get_members(world, group, members, 3, &def.member_count));
    def.members = members;
    REFUSED(mingle_add_group(world, &def, &other), ALREADY_MEMBER, "already");
}

static void small_buffers(MingleWorld* world) {
    MinglePose poses[3], untouched[3];
    memset(poses, 0xAB, sizeof poses);
    memset(untouched, 0xAB, sizeof untouched);
    size_t count = 0;
    REFUSED(mingle_get_poses(world, poses, sizeof poses[0], 3, &count), BUFFER_TOO_SMALL,
            "at least 4");
    EXPECT(count == 4 && memcmp(poses, untouched, sizeof poses) == 0);

    MingleGroupId group = 0;
    MingleGroupDef def = mingle_group_def_default();
    MingleSpawnDef spawn = mingle_spawn_def_default();
    MingleSpawned one;
    REFUSED(mingle_spawn_group(world, &def, &spawn, &group, &one, sizeof one, 1, &count),
            BUFFER_TOO_SMALL, "at least 3");
    EXPECT(count == 3 && group == 0);
}

static void refusals_change_nothing(MingleWorld* world) {
    MingleGroupId group = group_of(world, 3);
    MingleAgentId gone = agent_at(world, at(5, 0));
    OK(mingle_remove_agent(world, gone));
    MingleAgentId loner = agent_at(world, at(5, 0));
    OK(mingle_step(world, 0.11, NULL));
    const uint64_t before = hash_of(world);

    versions_and_sizes(world);
    null_pointers(world, group);
    bad_values(world, group, loner);
    bad_ids(world, group, gone);
    small_buffers(world);
    uint32_t ticks = 9;
    OK(mingle_step(world, 0, &ticks));
    EXPECT(ticks == 0 && hash_of(world) == before);

    MingleEvent event;
    for (int member = 0; member < 3; member++)
        EXPECT(next_event(world, &event) && event.kind == MINGLE_EVENT_KIND_JOINED);
    EXPECT(!next_event(world, &event));
}

static void a_long_frame_is_capped(MingleWorld* world) {
    MingleGroupId group = group_of(world, 4);
    MingleAgentId walker = agent_at(world, at(5, 0));
    go_to(world, walker, at(50, 0));
    uint32_t ticks = 0;
    OK(mingle_step(world, 30, &ticks));
    EXPECT(ticks >= 1 && ticks <= 8 && world_state(world).ticks == ticks);
    // The time that was dropped is not owed later.
    OK(mingle_step(world, 0.001, &ticks));
    EXPECT(ticks <= 1 && state_of(world, walker).position.x < 5.5);
    EXPECT(group_state(world, group).member_count == 4);
}

int main(void) {
    EXPECT(*mingle_last_error() == 0);
    with_world(refusals_change_nothing);
    with_world(a_long_frame_is_capped);
    return 0;
}
