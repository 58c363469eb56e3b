// Ground, links and zones, from C.
#include "../support.h"

/// Refuses a call, and shows that the world is as it was.
#define HARMLESS(call, status, words)                                                              \
    do {                                                                                           \
        const uint64_t before = hash_of(world);                                                    \
        REFUSED(call, status, words);                                                              \
        EXPECT(hash_of(world) == before);                                                          \
    } while (0)

// A ramp that rises 2 m, and a triangular landing at its top.
static const MingleVec3 VERTICES[5] = {{0, -2, 0}, {8, -2, 2}, {8, 2, 2}, {0, 2, 0}, {14, 0, 2}};
static const uint32_t INDICES[7] = {0, 1, 2, 3, 1, 4, 2};
static const uint32_t SIZES[2] = {4, 3};
static const MingleTriangle OCCLUDERS[1] = {{{0, 3, 0}, {8, 3, 0}, {8, 3, 4}}};
static const MingleVec3 SQUARE[4] = {{-2, -2, 0}, {2, -2, 0}, {2, 2, 0}, {-2, 2, 0}};

static MingleGroundDef ramp(void) {
    MingleGroundDef def = mingle_ground_def_default();
    def.vertices = VERTICES;
    def.vertex_count = COUNT(VERTICES);
    def.indices = INDICES;
    def.index_count = COUNT(INDICES);
    def.polygon_sizes = SIZES;
    def.polygon_count = COUNT(SIZES);
    def.occluders = OCCLUDERS;
    def.occluder_count = COUNT(OCCLUDERS);
    return def;
}

static size_t drawn(MingleWorld* world, MingleDebugLayer layer) {
    MingleDebugItem items[64];
    size_t count = 0;
    OK(mingle_debug_draw(world, layer, items, sizeof items[0], COUNT(items), &count));
    EXPECT(count == 0 || items[0].layer == layer);
    EXPECT((MINGLE_DEBUG_LAYER_ALL & layer) == layer);
    return count;
}

static void an_agent_climbs_from_one_piece_to_another(MingleWorld* world) {
    const MingleGroundDef def = ramp();
    MingleGroundId slope = 0;
    floor_between(world, -6, 0, 0);
    OK(mingle_add_ground(world, &def, &slope));
    const MingleAgentId agent = agent_at(world, at_height(-4, 4, 1));
    CLOSE(state_of(world, agent).position.z, 0, 1e-6);
    go_to(world, agent, at_height(10, 0, 2));
    await_event(world, MINGLE_EVENT_KIND_ARRIVED);
    CLOSE(state_of(world, agent).position.z, 2, 1e-6);

    const size_t borders = drawn(world, MINGLE_DEBUG_LAYER_GROUND);
    OK(mingle_remove_ground(world, slope));
    EXPECT(drawn(world, MINGLE_DEBUG_LAYER_GROUND) < borders);
    HARMLESS(mingle_remove_ground(world, slope), STALE_ID, "no ground");
}

static void ground_reads_back_as_it_was_added(MingleWorld* world) {
    MingleGroundDef def = ramp();
    MingleGroundId slope = 0;
    MingleGround state, all[2];
    size_t count = 0;
    EXPECT(def.inset == 0 && def.headroom == 2 && def.tag == 0);
    def.inset = 0.25f;
    def.headroom = 3;
    def.tag = 7;
    OK(mingle_check_ground_def(&def));
    OK(mingle_add_ground(world, &def, &slope));
    const MingleGroundId flat = floor_between(world, -6, 0, 0);

    OK(mingle_get_ground(world, slope, &state, sizeof state));
    EXPECT(state.id == slope && state.tag == 7 && state.inset == 0.25f && state.headroom == 3);
    EXPECT(state.vertex_count == 5 && state.index_count == 7 && state.polygon_count == 2);
    EXPECT(state.occluder_count == 1);
    OK(mingle_get_grounds(world, all, sizeof all[0], COUNT(all), &count));
    EXPECT(count == 2 && all[0].id == slope && all[1].id == flat && all[1].polygon_count == 2);

    MingleVec3 vertices[5];
    uint32_t numbers[7];
    MingleTriangle occluder;
    OK(mingle_get_ground_vertices(world, slope, vertices, COUNT(vertices), &count));
    EXPECT(count == 5 && memcmp(vertices, VERTICES, sizeof VERTICES) == 0);
    OK(mingle_get_ground_indices(world, slope, numbers, COUNT(numbers), &count));
    EXPECT(count == 7 && memcmp(numbers, INDICES, sizeof INDICES) == 0);
    OK(mingle_get_ground_polygon_sizes(world, slope, numbers, COUNT(numbers), &count));
    EXPECT(count == 2 && memcmp(numbers, SIZES, sizeof SIZES) == 0);
    OK(mingle_get_ground_occluders(world, slope, &occluder, 1, &count));
    EXPECT(count == 1 && memcmp(&occluder, OCCLUDERS, sizeof OCCLUDERS) == 0);
    REFUSED(mingle_get_ground_indices(world, flat, NULL, 0, &count), BUFFER_TOO_SMALL, "least 6");
}

static void bad_meshes_are_named(MingleWorld* world) {
    const uint32_t out_of_range[7] = {0, 1, 2, 3, 1, 5, 2}, wrapping[2] = {UINT32_MAX, 8};
    const uint32_t with_a_line[2] = {2, 5};
    MingleGroundId ground = 0;
    MingleGroundDef def = ramp();
    HARMLESS(mingle_add_ground(world, &def, NULL), NULL_POINTER, "ground");
    def.polygon_count = 0;
    HARMLESS(mingle_add_ground(world, &def, &ground), INVALID, "multiple of 3");
    def.polygon_count = 1;
    HARMLESS(mingle_add_ground(world, &def, &ground), INVALID, "polygon_sizes, 4, but is 7");
    def = ramp();
    def.polygon_sizes = wrapping;
    HARMLESS(mingle_add_ground(world, &def, &ground), INVALID, "sum of polygon_sizes");
    def.polygon_sizes = with_a_line;
    HARMLESS(mingle_add_ground(world, &def, &ground), INVALID, "polygon 0 has 2");
    def = ramp();
    def.indices = out_of_range;
    HARMLESS(mingle_add_ground(world, &def, &ground), INVALID, "polygon 1 has the index 5");
    REFUSED(mingle_check_ground_def(&def), INVALID, "polygon 1 has the index 5");
    def.indices = NULL;
    HARMLESS(mingle_add_ground(world, &def, &ground), NULL_POINTER, "indices");
    def.vertex_count = MINGLE_LIMIT_GROUND_VERTICES + 1;
    HARMLESS(mingle_add_ground(world, &def, &ground), TOO_MANY, "vertices");
    def = mingle_ground_def_default();
    HARMLESS(mingle_add_ground(world, &def, &ground), INVALID, "walkable");
    EXPECT(ground == 0);
}

/// Adds a balcony and a yard, and defines the ladder between them.
static MingleLinkDef ladder(MingleWorld* world) {
    MingleLinkDef def = mingle_link_def_default();
    floor_between(world, -10, 0, 3);
    floor_between(world, 0, 10, 0);
    def.from = at_height(-0.5, 0, 3);
    def.to = at(0.5, 0);
    return def;
}

static MingleAgentId descender(MingleWorld* world, double x, double y) {
    const MingleAgentId agent = agent_at(world, at_height(x, y, 3));
    go_to(world, agent, at(5, y));
    return agent;
}

static void a_timed_link_carries_a_body(MingleWorld* world) {
    MingleLinkDef def = ladder(world);
    MingleLinkId link = 0;
    MingleLink state;
    def.one_way = def.has_seconds = 1;
    def.seconds = 2;
    def.tag = 7;
    OK(mingle_check_link_def(&def));
    OK(mingle_add_link(world, &def, &link));
    OK(mingle_get_link(world, link, &state, sizeof state));
    EXPECT(state.id == link && state.tag == 7 && state.from.z == 3 && state.to.x == 0.5);
    EXPECT(state.one_way && state.has_seconds && state.seconds == 2);
    EXPECT(drawn(world, MINGLE_DEBUG_LAYER_LINKS) == 2);

    const MingleAgentId agent = descender(world, -4, 2);
    const MingleEvent entered = await_event(world, MINGLE_EVENT_KIND_LINK_ENTERED);
    EXPECT(entered.agent == agent && entered.link == link);
    CLOSE(distance_between(entered.point, def.to), 0, 0.01);
    play(world, 1);
    CLOSE(state_of(world, agent).position.z, 1.5, 0.3);
    const MingleEvent left = await_event(world, MINGLE_EVENT_KIND_LINK_LEFT);
    EXPECT(left.agent == agent && left.link == link);
    CLOSE(left.time - entered.time, 2, 0.1);
    EXPECT(await_event(world, MINGLE_EVENT_KIND_ARRIVED).link == 0);
}

static void the_host_plays_a_link_without_a_time(MingleWorld* world) {
    const MingleLinkDef def = ladder(world);
    MingleLinkId link = 0;
    MingleLink state;
    size_t count = 0;
    OK(mingle_add_link(world, &def, &link));
    OK(mingle_get_links(world, &state, sizeof state, 1, &count));
    EXPECT(count == 1 && state.id == link && !state.one_way && !state.has_seconds);

    const MingleAgentId first = descender(world, -3, 2), second = descender(world, -7, -2);
    HARMLESS(mingle_finish_link(world, first), INVALID, "must be on a link");
    play(world, 12);
    EXPECT(state_of(world, first).status == MINGLE_AGENT_STATUS_ON_LINK);
    EXPECT(state_of(world, second).status == MINGLE_AGENT_STATUS_WAITING_FOR_LINK);
    OK(mingle_finish_link(world, first));
    EXPECT(await_event(world, MINGLE_EVENT_KIND_LINK_LEFT).agent == first);
    EXPECT(await_event(world, MINGLE_EVENT_KIND_LINK_ENTERED).agent == second);
    OK(mingle_remove_link(world, link));
    EXPECT(await_event(world, MINGLE_EVENT_KIND_LINK_LEFT).agent == second);
    REFUSED(mingle_get_link(world, link, &state, sizeof state), STALE_ID, "no link");
}

/// How far from the x axis a route goes.
static double detour_between(MingleWorld* world, MingleVec3 from, MingleVec3 to) {
    MingleVec3 waypoints[32];
    MingleBool is_complete = 0;
    size_t count = 0;
    OK(mingle_find_route(world, from, to, 0.25f, &is_complete, waypoints, 32, &count));
    EXPECT(is_complete);
    double furthest = 0;
    for (size_t index = 0; index < count; index++)
        furthest = fmax(furthest, fabs(waypoints[index].y));
    return furthest;
}

static void zones_turn_routes_aside(MingleWorld* world) {
    MingleZoneDef def = mingle_zone_def_default();
    MingleZoneId lawn = 0, gate = 0;
    MingleZone state;
    MingleVec3 outline[4];
    size_t count = 0;
    floor_between(world, -10, 10, 0);
    EXPECT(def.cost == 1 && !def.has_direction);
    def.outline = SQUARE;
    def.point_count = COUNT(SQUARE);
    def.cost = 10;
    def.tag = 7;
    OK(mingle_check_zone_def(&def));
    OK(mingle_add_zone(world, &def, &lawn));
    EXPECT(detour_between(world, at(-6, 0), at(6, 0)) > 1.9);
    EXPECT(drawn(world, MINGLE_DEBUG_LAYER_ZONES) == 4);
    OK(mingle_get_zone(world, lawn, &state, sizeof state));
    EXPECT(state.id == lawn && state.tag == 7 && state.cost == 10 && !state.has_direction);
    OK(mingle_get_zone_outline(world, lawn, outline, COUNT(outline), &count));
    EXPECT(count == state.point_count && memcmp(outline, SQUARE, sizeof SQUARE) == 0);
    OK(mingle_remove_zone(world, lawn));

    def.cost = 1;
    def.has_direction = 1;
    def.direction = 180;
    OK(mingle_add_zone(world, &def, &gate));
    EXPECT(detour_between(world, at(-6, 0), at(6, 0)) > 1.9);
    EXPECT(detour_between(world, at(6, 0), at(-6, 0)) < 0.01);
    OK(mingle_get_zones(world, &state, sizeof state, 1, &count));
    EXPECT(count == 1 && state.id == gate && state.has_direction && state.direction == 180);
}

static void bad_links_and_zones_are_named(MingleWorld* world) {
    MingleLinkDef link = mingle_link_def_default();
    MingleZoneDef zone = mingle_zone_def_default();
    uint64_t id = 0;
    REFUSED(mingle_check_link_def(&link), INVALID, "to must be at least");
    link.to = at(1, 0);
    HARMLESS(mingle_add_link(world, &link, NULL), NULL_POINTER, "link");
    link.has_seconds = 2;
    HARMLESS(mingle_add_link(world, &link, &id), INVALID, "has_seconds");
    link.has_seconds = 1;
    link.seconds = NAN;
    HARMLESS(mingle_add_link(world, &link, &id), INVALID, "seconds");

    REFUSED(mingle_check_zone_def(&zone), INVALID, "outline");
    zone.outline = SQUARE;
    zone.point_count = MINGLE_LIMIT_ZONE_POINTS + 1;
    HARMLESS(mingle_add_zone(world, &zone, &id), TOO_MANY, "outline");
    zone.point_count = COUNT(SQUARE);
    HARMLESS(mingle_add_zone(world, &zone, NULL), NULL_POINTER, "zone");
    zone.cost = 0.5f;
    HARMLESS(mingle_add_zone(world, &zone, &id), INVALID, "cost");

    const MingleGroundId ground = floor_between(world, 0, 1, 0);
    HARMLESS(mingle_remove_link(world, ground), STALE_ID, "no link");
    HARMLESS(mingle_remove_zone(world, ground), STALE_ID, "no zone");
}

int main(void) {
    with_world(an_agent_climbs_from_one_piece_to_another);
    with_world(ground_reads_back_as_it_was_added);
    with_world(bad_meshes_are_named);
    with_world(a_timed_link_carries_a_body);
    with_world(the_host_plays_a_link_without_a_time);
    with_world(zones_turn_routes_aside);
    with_world(bad_links_and_zones_are_named);
    return 0;
}
