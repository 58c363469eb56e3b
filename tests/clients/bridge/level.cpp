// Ground, links, zones, doors and queries, through the cxx bridge.
#include "../support.h"
#include "mingle-cxx/src/lib.rs.h"

using namespace mingle::bridge;

namespace {

/// How far from the x axis the route from west to east goes, or -1 if there is none.
double DetourAcross(World& world) {
    MingleVec3 waypoints[32];
    bool is_complete = false;
    size_t count = 0;
    OK(world.FindRoute(at(-7, 0), at(7, 0), 0.25f, is_complete, {waypoints, 32}, count).status);
    double furthest = 0;
    for (size_t index = 0; index < count; index++)
        furthest = fmax(furthest, fabs(waypoints[index].y));
    return is_complete ? furthest : -1;
}

void ChangeTheWayAcross(World& world) {
    const MingleVec3 lawn[] = {at(-2, -2), at(2, -2), at(2, 2), at(-2, 2)};
    MingleZoneDef def = mingle_zone_def_default();
    def.outline = lawn;
    def.point_count = COUNT(lawn);
    def.cost = 10;
    uint64_t zone = 0, door = 0;
    OK(world.AddZone(def, zone).status);
    EXPECT(DetourAcross(world) > 1.9);
    OK(world.RemoveZone(zone).status);

    const MingleVec3 shut[] = {at(0, -5), at(0, 5)}, slid[] = {at(1, -5), at(1, 5)};
    MingleRayEnd end;
    OK(world.AddWall(MINGLE_WALL_KIND_SOLID, {shut, 2}, door).status);
    OK(world.MoveWall(door, {slid, 2}).status);
    OK(world.CastRay(at(-7, 0), at(7, 0), end).status);
    CLOSE(end.position.x, 1, 0.01);
    EXPECT(DetourAcross(world) < 0);
    OK(world.SetWallOpen(door, true).status);
    CLOSE(DetourAcross(world), 0, 0.01);
}

void RideToAnotherFloor(World& world) {
    const MingleVec3 corners[] = {{-9, -5, 4}, {9, -5, 4}, {0, 9, 4}};
    const uint32_t indices[] = {0, 1, 2};
    MingleGroundDef def = mingle_ground_def_default();
    def.vertices = corners;
    def.indices = indices;
    def.vertex_count = def.index_count = 3;
    MingleLinkDef lift = mingle_link_def_default();
    lift.from = at(-2, 0);
    lift.to = at_height(-2, 0, 4);
    uint64_t upstairs = 0, link = 0, found = 0;
    OK(world.AddGround(def, upstairs).status);
    OK(world.AddLink(lift, link).status);

    const MingleAgentId rider = agent_at(world.Handle(), at(-5, 0));
    size_t count = 0;
    go_to(world.Handle(), rider, at_height(0, 0, 4));
    EXPECT(world.SetRouteBudget(0).status == MINGLE_STATUS_INVALID);
    OK(world.SetRouteBudget(16).status);
    OK(world.FinishPendingWork().status);
    EXPECT(await_event(world.Handle(), MINGLE_EVENT_KIND_LINK_ENTERED).link == link);
    OK(world.FinishLink(rider).status);
    OK(world.GetAgentsNear(lift.to, 1, {&found, 1}, count).status);
    EXPECT(count == 1 && found == rider);
    OK(world.RemoveLink(link).status);

    MingleVec3 point;
    bool is_found = false;
    OK(world.GetNearestStandingPoint(at_height(0, 0, 5), 0.25f, is_found, point).status);
    EXPECT(is_found && point.z == 4);
    EXPECT(world.GetNearestStandingPoint(point, -1, is_found, point).status != 0 && is_found);
    OK(world.RemoveGround(upstairs).status);
    OK(world.GetNearestStandingPoint(at_height(0, 0, 5), 0.25f, is_found, point).status);
    EXPECT(!is_found);
}

} // namespace

int main() {
    Outcome created{};
    rust::Box<World> world = CreateWorld(mingle_world_def_default(), created);
    floor_between(world->Handle(), -10, 10, 0);
    ChangeTheWayAcross(*world);
    RideToAnotherFloor(*world);
}
