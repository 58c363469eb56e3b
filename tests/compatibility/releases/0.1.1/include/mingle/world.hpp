// The owner of a world. Include mingle.hpp.
#pragma once

#include "owners.hpp"
#include "places.hpp"

#include <optional>

namespace mingle {

/// A group and the agents that were spawned in it.
struct SpawnedGroup {
    Group group;
    std::vector<Agent> members;
    /// Each member's place in the `types` of MingleSpawnDef.
    std::vector<size_t> type_indices;
};

/// Owns a world. Methods that fill a vector reuse its memory, so keep the vectors between frames.
class World {
public:
    World() = default;
    World(World&&) = default;
    World& operator=(World&&) = default;

    static Result<World> Create(const MingleWorldDef& def = mingle_world_def_default()) {
        auto made = detail::Value<MingleWorld*>(mingle_create_world, MINGLE_ABI_VERSION, &def);
        World world;
        if (made) world.world_.reset(*made, mingle_destroy_world);
        return {made, std::move(world)};
    }

    /// For the functions of mingle.h; null if this owner is empty.
    MingleWorld* Handle() const { return world_.get(); }

    // Each of these results holds an owner. Store it or call Keep, or the object goes at once.
    Result<Agent> AddAgent(const MingleAgentDef& def) { return Add<Agent>(mingle_add_agent, &def); }
    Result<User> AddUser(const MingleUserDef& def) { return Add<User>(mingle_add_user, &def); }
    Result<Group> AddGroup(const MingleGroupDef& def) { return Add<Group>(mingle_add_group, &def); }
    Result<Wall> AddWall(const std::vector<MingleVec3>& points,
                         MingleWallKind kind = MINGLE_WALL_KIND_SOLID) {
        return Add<Wall>(mingle_add_wall, kind, points.data(), points.size());
    }
    Result<Ground> AddGround(const MingleGroundDef& def) {
        return Add<Ground>(mingle_add_ground, &def);
    }
    Result<Link> AddLink(const MingleLinkDef& def) { return Add<Link>(mingle_add_link, &def); }
    Result<Zone> AddZone(const MingleZoneDef& def) { return Add<Zone>(mingle_add_zone, &def); }
    Result<Place> AddPlace(const MinglePlaceDef& def) { return Add<Place>(mingle_add_place, &def); }
    /// The slots and the queue take the place of those in `def`.
    Result<Place> AddPlace(MinglePlaceDef def, const std::vector<MingleSlotDef>& slots,
                           const std::vector<MingleVec3>& queue = {}) {
        def.slots = slots.data();
        def.slot_count = slots.size();
        def.queue = queue.data();
        def.queue_point_count = queue.size();
        return AddPlace(def);
    }
    /// The steps take the place of those in `def`.
    Result<Routine> AddRoutine(const std::vector<RoutineStep>& steps,
                               MingleRoutineDef def = mingle_routine_def_default()) {
        std::vector<MingleRoutineStep> given(steps.size(), mingle_routine_step_default());
        for (size_t index = 0; index < steps.size(); index++) {
            given[index].goal = &steps[index].goal;
            given[index].seconds = steps[index].seconds;
        }
        def.steps = given.data();
        def.step_count = given.size();
        return Add<Routine>(mingle_add_routine, &def);
    }
    Result<Source> AddSource(const MingleSourceDef& def) {
        return Add<Source>(mingle_add_source, &def);
    }

    Result<SpawnedGroup> SpawnGroup(const MingleGroupDef& def, const MingleSpawnDef& spawn) {
        MingleGroupId group = 0;
        std::vector<MingleSpawned> agents;
        Outcome outcome =
            detail::Structs(agents, mingle_spawn_group, Handle(), &def, &spawn, &group);
        if (!outcome) return {outcome, {}};
        SpawnedGroup spawned{Adopt<Group>(group), {}, {}};
        for (const MingleSpawned& agent : agents) {
            spawned.members.push_back(Adopt<Agent>(agent.agent));
            spawned.type_indices.push_back(static_cast<size_t>(agent.type_index));
        }
        return {outcome, std::move(spawned)};
    }

    /// Makes an owner of any type take an id, as after restoring a saved game.
    template <class Owned>
    Owned Adopt(uint64_t id) {
        return Owned(world_, id);
    }

    /// Makes a handle that owns nothing for an id, such as one in an event or a state.
    template <class Owned>
    Ref<Owned> Borrow(uint64_t id) {
        return {world_, id};
    }

    Outcome RaiseStimulus(const MingleStimulusDef& def) {
        return mingle_raise_stimulus(Handle(), &def);
    }

    Outcome ReportPoses(const std::vector<MinglePoseReport>& reports) {
        return mingle_report_poses(Handle(), reports.data(), sizeof reports[0], reports.size());
    }
    /// Lets a frame pass, and gives how many ticks that ran.
    Result<uint32_t> Step(double dt) { return detail::Value<uint32_t>(mingle_step, Handle(), dt); }
    Outcome Tick() { return mingle_tick(Handle()); }
    Outcome FinishPendingWork() { return mingle_finish_pending_work(Handle()); }

    /// Replaces `events` with every unread event.
    Outcome TakeEvents(std::vector<MingleEvent>& events) {
        const Result<MingleWorldState> state = State();
        if (!state) return state;
        events.resize(state->unread_event_count);
        return detail::Structs(events, mingle_take_events, Handle());
    }

    Result<MingleWorldState> State() const {
        return detail::Struct<MingleWorldState>(mingle_get_world_state, Handle());
    }
    Outcome GetAgents(std::vector<MingleAgentState>& states) const {
        return detail::Structs(states, mingle_get_agents, Handle());
    }
    Outcome GetExpressions(std::vector<MingleExpression>& expressions) const {
        return detail::Structs(expressions, mingle_get_expressions, Handle());
    }
    Outcome GetTrajectories(std::vector<MingleTrajectory>& trajectories) const {
        return detail::Structs(trajectories, mingle_get_trajectories, Handle());
    }
    Outcome GetPoses(std::vector<MinglePose>& poses) const {
        return detail::Structs(poses, mingle_get_poses, Handle());
    }
    Outcome GetUsers(std::vector<MingleUser>& users) const {
        return detail::Structs(users, mingle_get_users, Handle());
    }
    Outcome GetGroups(std::vector<MingleGroupState>& states) const {
        return detail::Structs(states, mingle_get_groups, Handle());
    }
    Outcome GetWalls(std::vector<MingleWall>& walls) const {
        return detail::Structs(walls, mingle_get_walls, Handle());
    }
    Outcome GetGrounds(std::vector<MingleGround>& grounds) const {
        return detail::Structs(grounds, mingle_get_grounds, Handle());
    }
    Outcome GetLinks(std::vector<MingleLink>& links) const {
        return detail::Structs(links, mingle_get_links, Handle());
    }
    Outcome GetZones(std::vector<MingleZone>& zones) const {
        return detail::Structs(zones, mingle_get_zones, Handle());
    }
    Outcome GetPlaces(std::vector<MinglePlaceState>& states) const {
        return detail::Structs(states, mingle_get_places, Handle());
    }
    Outcome GetRoutines(std::vector<MingleRoutineState>& states) const {
        return detail::Structs(states, mingle_get_routines, Handle());
    }
    Outcome GetSources(std::vector<MingleSourceState>& states) const {
        return detail::Structs(states, mingle_get_sources, Handle());
    }
    Outcome DebugDraw(MingleDebugLayer layers, std::vector<MingleDebugItem>& items) {
        return detail::Structs(items, mingle_debug_draw, Handle(), layers);
    }
    Outcome ViewPanorama(const MinglePanoramaDef& panorama, double scroll, float width,
                         std::vector<MingleSprite>& sprites) {
        return detail::Structs(sprites, mingle_view_panorama, Handle(), &panorama, scroll, width);
    }

    /// The value is empty if there is no such point.
    Result<std::optional<MingleVec3>> NearestStandingPoint(MingleVec3 position,
                                                           float radius) const {
        MingleBool is_found = 0;
        const Result<MingleVec3> point = detail::Value<MingleVec3>(
            mingle_get_nearest_standing_point, Handle(), position, radius, &is_found);
        return {point, is_found ? std::make_optional(*point) : std::nullopt};
    }
    /// Replaces `waypoints` with the route, and gives whether that reaches the goal.
    Result<bool> FindRoute(MingleVec3 from, MingleVec3 to, float radius,
                           std::vector<MingleVec3>& waypoints) {
        // A route that does not fit must be searched for twice, so start with room for most.
        std::vector<MingleVec3> found(64);
        MingleBool is_complete = 0;
        Outcome outcome =
            detail::Values(found, mingle_find_route, Handle(), from, to, radius, &is_complete);
        if (outcome) waypoints = found;
        return {std::move(outcome), is_complete != 0};
    }
    Result<MingleRayEnd> CastRay(MingleVec3 from, MingleVec3 to) const {
        return detail::Struct<MingleRayEnd>(mingle_cast_ray, Handle(), from, to);
    }
    Outcome GetAgentsNear(MingleVec3 position, float reach,
                          std::vector<MingleAgentId>& agents) const {
        return detail::Values(agents, mingle_get_agents_near, Handle(), position, reach);
    }

    Outcome Save(std::vector<uint8_t>& bytes) const {
        return detail::Values(bytes, mingle_save, Handle());
    }
    Outcome Restore(const std::vector<uint8_t>& bytes) {
        return mingle_restore(Handle(), bytes.data(), bytes.size());
    }
    Result<uint64_t> StateHash() const {
        return detail::Value<uint64_t>(mingle_get_state_hash, Handle());
    }

    Outcome SetThreads(uint32_t threads) { return mingle_set_threads(Handle(), threads); }
    Outcome SetJobSystem(const MingleJobSystem& jobs) {
        return mingle_set_job_system(Handle(), &jobs);
    }
    Outcome SetDetailDistance(float metres) { return mingle_set_detail_distance(Handle(), metres); }
    Outcome SetRouteBudget(uint32_t budget) { return mingle_set_route_budget(Handle(), budget); }
    Outcome SetExpressionEnabled(bool is_enabled) {
        return mingle_set_expression_enabled(Handle(), is_enabled);
    }
    Outcome SetScrolling(bool is_scrolling) { return mingle_set_scrolling(Handle(), is_scrolling); }

private:
    template <class Owned, class Function, class... Arguments>
    Result<Owned> Add(Function add, Arguments... arguments) {
        const Result<uint64_t> id = detail::Value<uint64_t>(add, Handle(), arguments...);
        return {id, id ? Adopt<Owned>(*id) : Owned()};
    }

    // Shared only so that owners can tell when it has gone.
    std::shared_ptr<MingleWorld> world_;
};

} // namespace mingle
