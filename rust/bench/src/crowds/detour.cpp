// DetourCrowd on an open square, behind the C functions that detour.rs declares.
// Detour's y is up, so the ground's (x, y) is its (x, z).

#include <malloc.h>
#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>

#include <cstdlib>
#include <memory>

struct Point {
    float x, y;
};

struct Square {
    dtNavMesh mesh;
    dtCrowd crowd;
    dtCrowdAgentParams walker{};
};

namespace {

size_t heap_bytes = 0;

void* counted_alloc(size_t size, dtAllocHint) {
    void* memory = std::malloc(size);
    heap_bytes += malloc_usable_size(memory);
    return memory;
}

void counted_free(void* memory) {
    heap_bytes -= malloc_usable_size(memory);
    std::free(memory);
}

// One polygon, which is the cheapest mesh that Detour can walk on.
bool build_mesh(dtNavMesh& mesh, float half_side) {
    const unsigned short open = 0xffff, walkable = 1;
    const unsigned short corners[] = {0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0};
    const unsigned short polygon[] = {0, 1, 2, 3, open, open, open, open};
    const unsigned char area = 0;

    dtNavMeshCreateParams params{};
    params.verts = corners;
    params.vertCount = params.nvp = 4;
    params.polys = polygon;
    params.polyCount = 1;
    params.polyFlags = &walkable;
    params.polyAreas = &area;
    params.bmin[0] = params.bmin[2] = -half_side;
    params.bmax[0] = params.bmax[2] = half_side;
    params.bmax[1] = params.ch = params.walkableClimb = 1;
    params.cs = 2 * half_side;

    unsigned char* data = nullptr;
    int size = 0;
    return dtCreateNavMeshData(&params, &data, &size) &&
           dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA));
}

// The sampling that Recast's demo calls low quality.
void choose_low_quality(dtCrowd& crowd) {
    dtObstacleAvoidanceParams avoidance = *crowd.getObstacleAvoidanceParams(0);
    avoidance.velBias = 0.5f;
    avoidance.adaptiveDivs = 5;
    avoidance.adaptiveRings = 2;
    avoidance.adaptiveDepth = 1;
    crowd.setObstacleAvoidanceParams(0, &avoidance);
}

} // namespace

extern "C" {

Square* detour_create(int capacity, float half_side, float radius, float speed, float range) {
    dtAllocSetCustom(counted_alloc, counted_free);
    auto square = std::make_unique<Square>();
    if (!build_mesh(square->mesh, half_side) ||
        !square->crowd.init(capacity, radius, &square->mesh)) {
        return nullptr;
    }
    choose_low_quality(square->crowd);
    square->walker.radius = radius;
    square->walker.height = 1.75f;
    square->walker.maxSpeed = speed;
    square->walker.maxAcceleration = 8;
    square->walker.collisionQueryRange = range;
    square->walker.updateFlags = DT_CROWD_OBSTACLE_AVOIDANCE;
    return square.release();
}

void detour_destroy(Square* square) {
    delete square;
}

bool detour_add(Square* square, Point at) {
    const float position[] = {at.x, 0, at.y};
    const int agent = square->crowd.addAgent(position, &square->walker);
    return agent >= 0 && square->crowd.getAgent(agent)->state == DT_CROWDAGENT_STATE_WALKING;
}

bool detour_send(Square* square, int agent, Point to) {
    const float goal[] = {to.x, 0, to.y};
    const dtPolyRef ground = square->crowd.getAgent(agent)->corridor.getFirstPoly();
    return square->crowd.requestMoveTarget(agent, ground, goal);
}

void detour_tick(Square* square, float seconds) {
    square->crowd.update(seconds, nullptr);
}

Point detour_position(Square* square, int agent) {
    const float* position = square->crowd.getAgent(agent)->npos;
    return {position[0], position[2]};
}

size_t detour_heap_bytes() {
    return heap_bytes;
}
}
