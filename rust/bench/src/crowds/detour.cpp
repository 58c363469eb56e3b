// Detour and DetourCrowd, behind the C functions that detour.rs and ../detour declare.

#include <malloc.h>
#include <recastnavigation/DetourCommon.h>
#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>

#include <cstdlib>
#include <memory>
#include <vector>

// Detour's y is up.
struct Point {
    float axes[3];
};

struct Tile {
    const unsigned short *corners, *polygons;
    const unsigned int* details;
    const float* detail_vertices;
    const unsigned char* detail_triangles;
    int corner_count, polygon_count, detail_vertex_count, detail_triangle_count;
    Point min, max;
    float step;
};

struct Finder {
    dtNavMeshQuery query;
    dtQueryFilter filter;
    std::vector<dtPolyRef> path;
};

struct Crowd {
    dtCrowd crowd;
    dtCrowdAgentParams walker{};
};

namespace {

// How far from a point its polygon is looked for, along each axis.
const float REACH[] = {0.5f, 1, 0.5f};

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

dtNavMesh* detour_create_mesh(const Tile* tile) {
    dtAllocSetCustom(counted_alloc, counted_free);
    const std::vector<unsigned short> walkable(tile->polygon_count, 1);
    const std::vector<unsigned char> areas(tile->polygon_count, 0);

    dtNavMeshCreateParams params{};
    params.verts = tile->corners;
    params.vertCount = tile->corner_count;
    params.polys = tile->polygons;
    params.polyCount = tile->polygon_count;
    params.nvp = DT_VERTS_PER_POLYGON;
    params.polyFlags = walkable.data();
    params.polyAreas = areas.data();
    params.detailMeshes = tile->details;
    params.detailVerts = tile->detail_vertices;
    params.detailVertsCount = tile->detail_vertex_count;
    params.detailTris = tile->detail_triangles;
    params.detailTriCount = tile->detail_triangle_count;
    dtVcopy(params.bmin, tile->min.axes);
    dtVcopy(params.bmax, tile->max.axes);
    params.cs = params.ch = tile->step;
    params.walkableClimb = 0.5f;
    params.buildBvTree = true;

    auto mesh = std::make_unique<dtNavMesh>();
    unsigned char* data = nullptr;
    int size = 0;
    const bool is_made = dtCreateNavMeshData(&params, &data, &size) &&
                         dtStatusSucceed(mesh->init(data, size, DT_TILE_FREE_DATA));
    return is_made ? mesh.release() : nullptr;
}

void detour_destroy_mesh(dtNavMesh* mesh) {
    delete mesh;
}

// There is a node for every polygon, so no search runs out. The least pool that works has four.
Finder* detour_create_finder(const dtNavMesh* mesh, int polygons) {
    auto finder = std::make_unique<Finder>();
    finder->path.resize(polygons);
    return dtStatusSucceed(finder->query.init(mesh, polygons + 4)) ? finder.release() : nullptr;
}

void detour_destroy_finder(Finder* finder) {
    delete finder;
}

// Gives the number of corners, or 0 if the path does not reach the goal.
int detour_find(Finder* finder, const Point* from, const Point* to, float* corners, int capacity) {
    auto& [query, filter, path] = *finder;
    dtPolyRef first = 0, last = 0;
    float start[3] = {}, goal[3] = {};
    query.findNearestPoly(from->axes, REACH, &filter, &first, start);
    query.findNearestPoly(to->axes, REACH, &filter, &last, goal);
    int length = 0, count = 0;
    query.findPath(first, last, start, goal, &filter, path.data(), &length, int(path.size()));
    if (length == 0 || path[length - 1] != last) return 0;
    const dtStatus status = query.findStraightPath(start, goal, path.data(), length, corners,
                                                   nullptr, nullptr, &count, capacity);
    return dtStatusSucceed(status) ? count : 0;
}

Crowd* detour_create(dtNavMesh* mesh, int capacity, float radius, float speed, float range,
                     bool has_corners) {
    auto crowd = std::make_unique<Crowd>();
    if (!crowd->crowd.init(capacity, radius, mesh)) return nullptr;
    choose_low_quality(crowd->crowd);
    crowd->walker.radius = radius;
    crowd->walker.height = 1.75f;
    crowd->walker.maxSpeed = speed;
    crowd->walker.maxAcceleration = 8;
    crowd->walker.collisionQueryRange = range;
    crowd->walker.updateFlags = DT_CROWD_OBSTACLE_AVOIDANCE;
    if (has_corners) {
        // Recast's demo has these on by default.
        crowd->walker.pathOptimizationRange = 30 * radius;
        crowd->walker.updateFlags |=
            DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO;
    }
    return crowd.release();
}

void detour_destroy(Crowd* crowd) {
    delete crowd;
}

bool detour_add(Crowd* crowd, Point at) {
    const int agent = crowd->crowd.addAgent(at.axes, &crowd->walker);
    return agent >= 0 && crowd->crowd.getAgent(agent)->state == DT_CROWDAGENT_STATE_WALKING;
}

bool detour_send(Crowd* crowd, int agent, Point to) {
    dtPolyRef ground = 0;
    float goal[3] = {};
    crowd->crowd.getNavMeshQuery()->findNearestPoly(to.axes, REACH, crowd->crowd.getFilter(0),
                                                    &ground, goal);
    return crowd->crowd.requestMoveTarget(agent, ground, goal);
}

void detour_tick(Crowd* crowd, float seconds) {
    crowd->crowd.update(seconds, nullptr);
}

Point detour_position(Crowd* crowd, int agent) {
    Point position;
    dtVcopy(position.axes, crowd->crowd.getAgent(agent)->npos);
    return position;
}

bool detour_is_waiting(Crowd* crowd, int agent) {
    return crowd->crowd.getAgent(agent)->targetState != DT_CROWDAGENT_TARGET_VALID;
}

size_t detour_heap_bytes() {
    return heap_bytes;
}
}
