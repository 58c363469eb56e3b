// What C can say about agents and walls reaches the core, and comes back.
#include "../support.h"

static void settings_come_back(void) {
    MingleWorld* world = NULL;
    MingleWorldDef def = mingle_world_def_default(), read;
    EXPECT(def.tick_rate == 30 && def.detail_distance == 0);
    def.seed = 5;
    def.tick_rate = 50;
    def.model = MINGLE_STEERING_MODEL_PAPER;
    def.scrolling_speed = 0.25f;
    def.passing_side = MINGLE_PASSING_SIDE_EITHER;
    def.personal_space = 0.5f;
    OK(mingle_create_world(MINGLE_ABI_VERSION, &def, &world));
    OK(mingle_set_detail_distance(world, def.detail_distance = 40));
    OK(mingle_get_world_settings(world, &read, sizeof read));
    EXPECT(memcmp(&def, &read, sizeof def) == 0);
    OK(mingle_tick(world));
    CLOSE(world_state(world).time, 0.02, 1e-9);
    OK(mingle_destroy_world(world));
}

static void definitions_come_back(MingleWorld* world) {
    MingleTraits traits = {sizeof traits,
                           0.3f,
                           1.1f,
                           0.4f,
                           MINGLE_GENDER_MALE,
                           80,
                           1.9f,
                           1,
                           2,
                           90,
                           0,
                           0.1f,
                           0.2f,
                           0.7f,
                           0.8f,
                           -2,
                           1,
                           1};
    MingleTraits read = mingle_traits_default();
    MingleAgentDef def = mingle_agent_def_default();
    MingleAgentId agent = 0;
    def.position = at(10000, -2);
    def.has_facing = 1;
    def.facing = 90;
    def.tag = 42;
    def.traits = &traits;
    OK(mingle_add_agent(world, &def, &agent));
    const MingleAgentState state = state_of(world, agent);
    EXPECT(state.id == agent && state.tag == 42 && state.position.x == 10000);
    EXPECT(state.radius == 0.3f && state.height == 1.9f && state.group == 0);
    CLOSE(state.facing, 90, 0.01);

    OK(mingle_get_traits(world, agent, &read, sizeof read));
    EXPECT(memcmp(&traits, &read, sizeof read) == 0);
    traits.speed = 2;
    OK(mingle_set_traits(world, agent, &traits));
    OK(mingle_set_extraversion(world, agent, traits.extraversion = 0.9f));
    OK(mingle_get_traits(world, agent, &read, sizeof read));
    EXPECT(memcmp(&traits, &read, sizeof read) == 0);
}

// A program from the first release has zeros there if it is recompiled, and a shorter struct if
// not.
static void motion_limits_that_are_left_out_take_their_defaults(MingleWorld* world) {
    const MingleAgentId agent = agent_at(world, at(0, 0));
    const MingleTraits defaults = mingle_traits_default();
    MingleTraits traits = defaults, read;
    traits.max_acceleration = 0;
    REFUSED(mingle_set_traits(world, agent, &traits), INVALID, "max_acceleration");
    traits.max_turn_rate = traits.max_strafe_speed = 0;
    OK(mingle_set_traits(world, agent, &traits));
    OK(mingle_get_traits(world, agent, &read, sizeof read));
    EXPECT(memcmp(&defaults, &read, sizeof read) == 0);

    traits.struct_size = offsetof(MingleTraits, max_acceleration);
    traits.max_turn_rate = 45;
    OK(mingle_set_traits(world, agent, &traits));
    OK(mingle_get_traits(world, agent, &read, sizeof read));
    EXPECT(memcmp(&defaults, &read, sizeof read) == 0);
}

static void a_personality_of_zeros_counts_only_with_its_flag(MingleWorld* world) {
    const MingleAgentId agent = agent_at(world, at(0, 0));
    MingleTraits traits = mingle_traits_default(), read;
    traits.openness = traits.conscientiousness = traits.agreeableness = traits.neuroticism = 0;
    for (traits.has_personality = 0; traits.has_personality < 2; traits.has_personality++) {
        OK(mingle_set_traits(world, agent, &traits));
        OK(mingle_get_traits(world, agent, &read, sizeof read));
        EXPECT(read.openness == (traits.has_personality ? 0 : 0.5f));
    }
}

static void every_goal_comes_back(MingleWorld* world) {
    const MingleAgentId agent = agent_at(world, at(0, 0));
    const MingleArea box = {{-1, -2}, {3, 4}, {0, 0}, 0, 0, MINGLE_AREA_SHAPE_BOX, 0};
    const MingleArea ring = {{0, 0}, {0, 0}, {1, 2}, 3, 8, MINGLE_AREA_SHAPE_RING, 0};
    for (MingleGoalKind kind = 0; kind <= MINGLE_GOAL_KIND_MINGLE; kind++) {
        MingleGoal goal = mingle_goal_default(), read;
        goal.kind = kind;
        if (kind == MINGLE_GOAL_KIND_EXIT || kind == MINGLE_GOAL_KIND_GATHER) goal.radius = 2;
        if (kind == MINGLE_GOAL_KIND_GO_TO || goal.radius > 0) goal.point = at(5, 6);
        if (kind == MINGLE_GOAL_KIND_WANDER) goal.area = ring;
        if (kind == MINGLE_GOAL_KIND_MINGLE) goal.area = box;
        OK(mingle_set_goal(world, agent, &goal));
        OK(mingle_get_goal(world, agent, &read, sizeof read));
        EXPECT(memcmp(&goal, &read, sizeof read) == 0);
    }
}

static void bulk_reads_agree(MingleWorld* world) {
    for (int row = 0; row < 3; row++)
        go_to(world, agent_at(world, at(0, 2 * row)), at(20, 3 * row));
    play(world, 2);
    MingleAgentState states[4];
    MinglePose poses[4];
    size_t count = 0;
    OK(mingle_get_agents(world, states, sizeof states[0], 4, &count));
    OK(mingle_get_poses(world, poses, sizeof poses[0], count, &count));
    EXPECT(count == 3);
    for (size_t index = 0; index < count; index++) {
        const MingleAgentState one = state_of(world, poses[index].agent);
        EXPECT(memcmp(&one, &states[index], sizeof one) == 0);
        EXPECT(one.status == MINGLE_AGENT_STATUS_UNDERWAY &&
               one.activity == MINGLE_ACTIVITY_WALKING);
        EXPECT(one.velocity.x > 1 && one.target.x == 20);
        EXPECT(poses[index].position.x == one.position.x && poses[index].facing == one.facing);
        EXPECT(poses[index].velocity.y == one.velocity.y);
        EXPECT(poses[index].wanted_velocity.x == one.wanted_velocity.x);
    }
}

static void the_host_moves_and_routes(MingleWorld* world) {
    MingleAgentDef def = mingle_agent_def_default();
    MinglePoseReport report = {0, {1, 2, 0}, 45, 1, {0.5f, 0}};
    def.control = MINGLE_CONTROL_HOST;
    def.routing = MINGLE_ROUTING_HOST;
    OK(mingle_add_agent(world, &def, &report.agent));
    const MingleAgentId agent = report.agent;
    OK(mingle_report_poses(world, &report, sizeof report, 1));
    OK(mingle_tick(world));
    CLOSE(state_of(world, agent).position.y, 2, 0.01);
    CLOSE(state_of(world, agent).facing, 45, 0.01);
    EXPECT(state_of(world, agent).velocity.x > 0);

    go_to(world, agent, at(9, 9));
    const MingleEvent wanted = await_event(world, MINGLE_EVENT_KIND_ROUTE_WANTED);
    EXPECT(wanted.agent == agent && wanted.point.y == 9);
    MingleVec3 route[2] = {at(9, 2), wanted.point}, read[2];
    size_t count = 0;
    OK(mingle_set_route(world, agent, route, 2));
    OK(mingle_get_route(world, agent, read, 2, &count));
    EXPECT(count == 2 && memcmp(route, read, sizeof read) == 0);

    go_to(world, agent, at(-9, 0));
    await_event(world, MINGLE_EVENT_KIND_ROUTE_WANTED);
    OK(mingle_refuse_route(world, agent));
    EXPECT(await_event(world, MINGLE_EVENT_KIND_STUCK).stuck_reason ==
           MINGLE_STUCK_REASON_NO_ROUTE);
    EXPECT(state_of(world, agent).status == MINGLE_AGENT_STATUS_STUCK);
    EXPECT(state_of(world, agent).stuck_reason == MINGLE_STUCK_REASON_NO_ROUTE);
}

static void walls_come_and_go(MingleWorld* world) {
    MingleVec3 pen[5] = {at(-2, -2), at(2, -2), at(2, 2), at(-2, 2), at(-2, -2)}, read[5];
    MingleWallId wall = 0;
    MingleWall listed;
    size_t count = 0;
    OK(mingle_add_wall(world, MINGLE_WALL_KIND_FENCE, pen, 5, &wall));
    OK(mingle_get_walls(world, &listed, sizeof listed, 1, &count));
    EXPECT(listed.id == wall && listed.kind == MINGLE_WALL_KIND_FENCE && listed.point_count == 5);
    OK(mingle_get_wall_points(world, wall, read, 5, &count));
    EXPECT(count == 5 && memcmp(pen, read, sizeof read) == 0);

    const MingleAgentId agent = agent_at(world, at(0, 0));
    go_to(world, agent, at(6, 0));
    EXPECT(await_event(world, MINGLE_EVENT_KIND_STUCK).agent == agent);
    OK(mingle_remove_wall(world, wall));
    REFUSED(mingle_get_wall_points(world, wall, read, 5, &count), STALE_ID, "wall");
    EXPECT(await_event(world, MINGLE_EVENT_KIND_ARRIVED).agent == agent);

    MingleBool is_free = 1;
    OK(mingle_is_spot_free(world, at(6, 0), 0.25f, &is_free));
    EXPECT(!is_free);
    OK(mingle_teleport_agent(world, agent, at(30, 0), 0));
    OK(mingle_is_spot_free(world, at(6, 0), 0.25f, &is_free));
    EXPECT(is_free);
}

static MingleGaze settled_gaze(MingleWorld* world, MingleAgentId agent) {
    play(world, 1);
    return state_of(world, agent).gaze;
}

static void the_host_directs_gaze(MingleWorld* world) {
    const MingleAgentId agent = agent_at(world, at(0, 0)), other = agent_at(world, at(3, 3));
    const MingleUserId user = user_at(world, at(3, -3));
    OK(mingle_gaze_at_agent(world, agent, other));
    MingleGaze gaze = settled_gaze(world, agent);
    EXPECT(gaze.target == MINGLE_GAZE_TARGET_AGENT && gaze.target_id == other);
    const float facing = state_of(world, agent).facing;
    CLOSE(facing + gaze.torso_yaw + gaze.head_yaw + gaze.eye_yaw, 45, 3);

    OK(mingle_gaze_at_user(world, agent, user));
    gaze = settled_gaze(world, agent);
    EXPECT(gaze.target == MINGLE_GAZE_TARGET_USER && gaze.target_id == user);
    OK(mingle_gaze_at_nothing(world, agent));
    EXPECT(settled_gaze(world, agent).target == MINGLE_GAZE_TARGET_NOTHING);
    OK(mingle_gaze_at_point(world, agent, at(2, 0)));
    gaze = settled_gaze(world, agent);
    EXPECT(gaze.target == MINGLE_GAZE_TARGET_POINT && gaze.point.x == 2 && gaze.head_pitch < 0);
    OK(mingle_stop_gazing(world, agent));
    EXPECT(settled_gaze(world, agent).target != MINGLE_GAZE_TARGET_POINT);
}

int main(void) {
    settings_come_back();
    with_world(definitions_come_back);
    with_world(motion_limits_that_are_left_out_take_their_defaults);
    with_world(a_personality_of_zeros_counts_only_with_its_flag);
    with_world(every_goal_comes_back);
    with_world(bulk_reads_agree);
    with_world(the_host_moves_and_routes);
    with_world(walls_come_and_go);
    with_world(the_host_directs_gaze);
    return 0;
}
