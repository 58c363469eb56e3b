// Ground, links, zones, doors and queries, through the owner types.
#include "../support.h"

#include <mingle.hpp>

namespace {

mingle::Ground AddFloor(mingle::World& world, double height) {
    const MingleVec3 corners[] = {
        {-9, -5, height}, {9, -5, height}, {9, 5, height}, {-9, 5, height}};
    const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    MingleGroundDef def = mingle_ground_def_default();
    def.vertices = corners;
    def.vertex_count = COUNT(corners);
    def.indices = indices;
    def.index_count = COUNT(indices);
    return *world.AddGround(def);
}

void AnAgentTakesALift() {
    mingle::World world = *mingle::World::Create();
    const mingle::Ground below = AddFloor(world, 0), above = AddFloor(world, 4);
    MingleLinkDef def = mingle_link_def_default();
    def.to = at_height(0, 0, 4);
    const mingle::Link lift = *world.AddLink(def);
    EXPECT(above.State()->polygon_count == 2 && lift.State()->to.z == 4);

    mingle::Agent rider = world.Adopt<mingle::Agent>(agent_at(world.Handle(), at(3, 0)));
    EXPECT(rider.GoTo(at_height(3, 0, 4)));
    EXPECT(rider.FinishLink().Code() == MINGLE_STATUS_INVALID);
    EXPECT(world.SetRouteBudget(16) && !world.SetRouteBudget(0));
    EXPECT(world.FinishPendingWork());
    EXPECT(await_event(world.Handle(), MINGLE_EVENT_KIND_LINK_ENTERED).link == lift.Id());
    EXPECT(rider.FinishLink());
    await_event(world.Handle(), MINGLE_EVENT_KIND_ARRIVED);

    std::vector<MingleAgentId> found;
    EXPECT(world.GetAgentsNear(at_height(0, 0, 4), 5, found) && found == std::vector{rider.Id()});
    EXPECT(world.GetAgentsNear(at(0, 0), 5, found) && found.empty());
}

void ADoorChangesTheAnswers() {
    mingle::World world = *mingle::World::Create();
    const mingle::Ground ground = AddFloor(world, 0);
    mingle::Wall door = *world.AddWall({at(0, -5), at(0, 5)});
    std::vector<MingleVec3> route;
    const mingle::Result<bool> shut = world.FindRoute(at(-4, 0), at(4, 0), 0.25f, route);
    EXPECT(shut && !*shut && route.back().x < 0);
    EXPECT(door.Move({at(1, -5), at(1, 5)}));
    CLOSE(world.CastRay(at(-4, 0), at(4, 0))->position.x, 1, 0.01);

    std::vector<MingleWall> walls;
    EXPECT(door.SetOpen(true) && world.GetWalls(walls) && walls[0].is_open);
    EXPECT(*world.FindRoute(at(-4, 0), at(4, 0), 0.25f, route) && route.size() == 1);
    EXPECT(!world.FindRoute(at(-4, 0), at(4, 0), -1, route) && route.size() == 1);

    CLOSE((*world.NearestStandingPoint(at(9.5, 0), 0.5f))->x, 8.5, 0.02);
    const auto nowhere = world.NearestStandingPoint(at(40, 0), 0.5f);
    EXPECT(nowhere && !nowhere->has_value());
}

void TheLevelGoesWithItsOwners() {
    mingle::World world = *mingle::World::Create();
    const auto parts = [&world] {
        std::vector<MingleGround> grounds;
        std::vector<MingleLink> links;
        std::vector<MingleZone> zones;
        EXPECT(world.GetGrounds(grounds) && world.GetLinks(links) && world.GetZones(zones));
        return grounds.size() + links.size() + zones.size();
    };
    {
        const MingleVec3 outline[] = {at(0, 0), at(2, 0), at(0, 2)};
        MingleZoneDef lawn = mingle_zone_def_default();
        lawn.outline = outline;
        lawn.point_count = COUNT(outline);
        lawn.cost = 3;
        MingleLinkDef jump = mingle_link_def_default();
        EXPECT(world.AddLink(jump)->Id() == 0);
        jump.to = at(1, 0);

        const mingle::Ground ground = AddFloor(world, 0);
        const mingle::Link link = *world.AddLink(jump);
        const mingle::Zone zone = *world.AddZone(lawn);
        EXPECT(zone.State()->cost == 3 && parts() == 3);
    }
    EXPECT(parts() == 0);
}

} // namespace

int main() {
    AnAgentTakesALift();
    ADoorChangesTheAnswers();
    TheLevelGoesWithItsOwners();
}
