// Doors, queries about the level and the route budget, from C.
#include "../support.h"

/// Adds a floor, and a wall across it from y = -5 to `north`.
static MingleWallId divided_floor(MingleWorld* world, double north) {
    const MingleVec3 points[2] = {{0, -5, 0}, {0, north, 0}};
    MingleWallId wall = 0;
    floor_between(world, -10, 10, 0);
    OK(mingle_add_wall(world, MINGLE_WALL_KIND_SOLID, points, 2, &wall));
    return wall;
}

static MingleRayEnd ray(const MingleWorld* world, MingleVec3 from, MingleVec3 to) {
    MingleRayEnd end;
    OK(mingle_cast_ray(world, from, to, &end, sizeof end));
    return end;
}

static void a_door_opens_shuts_and_slides(MingleWorld* world) {
    const MingleWallId door = divided_floor(world, 5);
    const MingleAgentId agent = agent_at(world, at(-4, 0));
    MingleWall state;
    size_t count = 0;
    go_to(world, agent, at(4, 0));
    EXPECT(await_event(world, MINGLE_EVENT_KIND_STUCK).stuck_reason ==
           MINGLE_STUCK_REASON_NO_ROUTE);
    OK(mingle_set_wall_open(world, door, 1));
    OK(mingle_get_walls(world, &state, sizeof state, 1, &count));
    EXPECT(state.id == door && state.is_open);
    await_event(world, MINGLE_EVENT_KIND_ARRIVED);
    OK(mingle_set_wall_open(world, door, 0));
    OK(mingle_get_walls(world, &state, sizeof state, 1, &count));
    EXPECT(!state.is_open);

    const MingleVec3 slid[2] = {{2, -5, 0}, {2, 5, 0}};
    OK(mingle_move_wall(world, door, slid, 2));
    CLOSE(ray(world, at(-4, 0), at(4, 0)).position.x, 2, 0.01);
    const uint64_t before = hash_of(world);
    REFUSED(mingle_move_wall(world, door, slid, 1), INVALID, "points");
    REFUSED(mingle_set_wall_open(world, door, 2), INVALID, "is_open");
    REFUSED(mingle_set_wall_open(world, agent, 1), STALE_ID, "no wall");
    EXPECT(hash_of(world) == before);
}

static void a_ray_stops_at_walls_and_edges(MingleWorld* world) {
    divided_floor(world, 0);
    MingleRayEnd end = ray(world, at(-4, 2), at(4, 2));
    EXPECT(end.has_ground && !end.is_blocked);
    CLOSE(end.position.x, 4, 0.01);
    end = ray(world, at(-4, 2), at(-4, 9));
    EXPECT(end.has_ground && end.is_blocked);
    CLOSE(end.position.y, 5, 0.02);
    end = ray(world, at(-40, 2), at(0, 2));
    EXPECT(!end.has_ground && end.is_blocked && end.position.x == -40);
    REFUSED(mingle_cast_ray(world, at(0, 0), at(NAN, 0), &end, sizeof end), INVALID, "to");
}

static void the_nearest_standing_point_is_on_the_ground(MingleWorld* world) {
    MingleVec3 point;
    MingleBool is_found = 0;
    floor_between(world, -10, 10, 1);
    OK(mingle_get_nearest_standing_point(world, at(10.5, 0), 0.3f, &is_found, &point));
    EXPECT(is_found);
    CLOSE(distance_between(point, at_height(9.7, 0, 1)), 0, 0.02);
    OK(mingle_get_nearest_standing_point(world, at(40, 0), 0.3f, &is_found, &point));
    EXPECT(!is_found && point.x == 40);
    REFUSED(mingle_get_nearest_standing_point(world, at(0, 0), 9, &is_found, &point), INVALID,
            "radius");
    REFUSED(mingle_get_nearest_standing_point(world, at(0, 0), 0.3f, NULL, &point), NULL_POINTER,
            "is_found");
    EXPECT(point.x == 40);
}

static void a_route_is_found_without_an_agent(MingleWorld* world) {
    const MingleVec3 from = at(-4, -3), to = at(4, -3);
    MingleVec3 corners[32];
    MingleBool is_complete = 7;
    size_t count = 0, length = 0;
    divided_floor(world, 4);
    const uint64_t before = hash_of(world);
    REFUSED(mingle_find_route(world, from, to, 0.25f, &is_complete, NULL, 0, &length),
            BUFFER_TOO_SMALL, "capacity");
    EXPECT(is_complete == 7 && length > 1);
    OK(mingle_find_route(world, from, to, 0.25f, &is_complete, corners, 32, &count));
    EXPECT(is_complete == 1 && count == length && corners[0].y > 3.5);
    CLOSE(distance_between(corners[count - 1], to), 0, 0.01);
    // The gap is too narrow for this body.
    OK(mingle_find_route(world, from, to, 1, &is_complete, corners, 32, &count));
    EXPECT(!is_complete && count > 0 && corners[count - 1].x < 0);
    EXPECT(hash_of(world) == before);
}

static void agents_near_a_point_come_nearest_first(MingleWorld* world) {
    const MingleAgentId second = agent_at(world, at(2, 0)), first = agent_at(world, at(0, 1));
    MingleAgentId found[4];
    size_t count = 0;
    agent_at(world, at(9, 0));
    agent_at(world, at_height(0, 0, 4));
    OK(mingle_get_agents_near(world, at(0, 0), 5, found, COUNT(found), &count));
    EXPECT(count == 2 && found[0] == first && found[1] == second);
    REFUSED(mingle_get_agents_near(world, at(0, 0), -1, found, 4, &count), INVALID, "reach");
}

static void pending_work_ignores_the_budget(MingleWorld* world) {
    MingleWorldDef settings;
    MingleVec3 corners[32];
    size_t count = 0;
    EXPECT(mingle_world_def_default().route_budget == 2000);
    OK(mingle_set_route_budget(world, 16));
    REFUSED(mingle_set_route_budget(world, 15), INVALID, "route_budget");
    OK(mingle_get_world_settings(world, &settings, sizeof settings));
    EXPECT(settings.route_budget == 16);

    divided_floor(world, 3);
    const MingleAgentId agent = agent_at(world, at(-4, -3));
    go_to(world, agent, at(4, -3));
    OK(mingle_finish_pending_work(world));
    OK(mingle_get_route(world, agent, corners, COUNT(corners), &count));
    EXPECT(count > 1 && world_state(world).ticks == 0);
}

int main(void) {
    with_world(a_door_opens_shuts_and_slides);
    with_world(a_ray_stops_at_walls_and_edges);
    with_world(the_nearest_standing_point_is_on_the_ground);
    with_world(a_route_is_found_without_an_agent);
    with_world(agents_near_a_point_come_nearest_first);
    with_world(pending_work_ignores_the_budget);
    return 0;
}
