// Checks and small scenes that the C and C++ clients share.
#pragma once

#include <mingle.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

#define EXPECT(condition) expect((condition) ? 1 : 0, #condition, __FILE__, __LINE__)
#define OK(call) EXPECT((call) == MINGLE_STATUS_OK)
#define CLOSE(value, wanted, tolerance) EXPECT(fabs((double)(value) - (wanted)) <= (tolerance))
/// The call gives MINGLE_STATUS_<status>, with a message that holds `words`.
#define REFUSED(call, status, words)                                                               \
    EXPECT((call) == MINGLE_STATUS_##status && strstr(mingle_last_error(), words))

static inline void expect(int holds, const char* text, const char* file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: expected %s\nlast error: %s\n", file, line, text, mingle_last_error());
    exit(EXIT_FAILURE);
}

static inline MingleVec3 at(double x, double y) {
    MingleVec3 point = {x, y, 0};
    return point;
}

static inline MingleWorld* new_world(void) {
    MingleWorld* world = NULL;
    MingleWorldDef def = mingle_world_def_default();
    OK(mingle_create_world(MINGLE_ABI_VERSION, &def, &world));
    return world;
}

static inline MingleAgentId agent_at(MingleWorld* world, MingleVec3 position) {
    MingleAgentId agent = 0;
    MingleAgentDef def = mingle_agent_def_default();
    def.position = position;
    OK(mingle_add_agent(world, &def, &agent));
    return agent;
}

static inline MingleUserId user_at(MingleWorld* world, MingleVec3 position) {
    MingleUserId user = 0;
    MingleUserDef def = mingle_user_def_default();
    def.position = position;
    OK(mingle_add_user(world, &def, &user));
    return user;
}

/// Spawns a group at the origin.
static inline MingleGroupId group_of(MingleWorld* world, uint32_t size) {
    MingleGroupId group = 0;
    MingleGroupDef def = mingle_group_def_default();
    MingleSpawnDef spawn = mingle_spawn_def_default();
    spawn.size = size;
    OK(mingle_spawn_group(world, &def, &spawn, &group, NULL, 0, 0, NULL));
    return group;
}

static inline void go_to(MingleWorld* world, MingleAgentId agent, MingleVec3 point) {
    MingleGoal goal = mingle_goal_default();
    goal.kind = MINGLE_GOAL_KIND_GO_TO;
    goal.point = point;
    OK(mingle_set_goal(world, agent, &goal));
}

static inline MingleVec3 at_height(double x, double y, double z) {
    MingleVec3 point = {x, y, z};
    return point;
}

static inline double distance_between(MingleVec3 first, MingleVec3 second) {
    return hypot(hypot(first.x - second.x, first.y - second.y), first.z - second.z);
}

/// Adds a level piece of ground of two triangles, which reaches from -5 to 5 in y.
static inline MingleGroundId floor_between(MingleWorld* world, double west, double east, double z) {
    const MingleVec3 corners[4] = {{west, -5, z}, {east, -5, z}, {east, 5, z}, {west, 5, z}};
    const uint32_t indices[6] = {0, 1, 2, 0, 2, 3};
    MingleGroundId ground = 0;
    MingleGroundDef def = mingle_ground_def_default();
    def.vertices = corners;
    def.vertex_count = COUNT(corners);
    def.indices = indices;
    def.index_count = COUNT(indices);
    OK(mingle_add_ground(world, &def, &ground));
    return ground;
}

/// Adds enough walkers that the world shares out its work.
static inline void add_crowd(MingleWorld* world) {
    for (int row = 0; row < 64; row++) {
        for (int column = 0; column < 64; column++)
            go_to(world, agent_at(world, at(column, row)), at(row, -column));
    }
}

static inline void run_all_but_one(void* context, size_t count, MingleJobFn job, void* job_data) {
    (void)context;
    for (size_t index = 1; index < count; index++)
        job(job_data, index);
}

/// Makes the next tick panic, by giving the world a job system that skips a job.
static inline void doom(MingleWorld* world) {
    const MingleJobSystem jobs = {sizeof jobs, 3, run_all_but_one, NULL};
    add_crowd(world);
    OK(mingle_set_job_system(world, &jobs));
}

/// Gives a group two looping lines of this length.
static inline void give_lines(MingleWorld* world, MingleGroupId group, float seconds) {
    MingleLine lines[2] = {mingle_line_default(), mingle_line_default()};
    MingleDialogueSettings settings = mingle_dialogue_settings_default();
    lines[0].audio = "hello.wav";
    lines[1].audio = "goodbye.wav";
    lines[0].seconds = lines[1].seconds = seconds;
    settings.looped = 1;
    OK(mingle_set_dialogue(world, group, &settings, lines, 2));
}

static inline MingleAgentState state_of(const MingleWorld* world, MingleAgentId agent) {
    MingleAgentState state;
    OK(mingle_get_agent(world, agent, &state, sizeof state));
    return state;
}

static inline MingleGroupState group_state(const MingleWorld* world, MingleGroupId group) {
    MingleGroupState state;
    OK(mingle_get_group(world, group, &state, sizeof state));
    return state;
}

static inline MingleWorldState world_state(const MingleWorld* world) {
    MingleWorldState state;
    OK(mingle_get_world_state(world, &state, sizeof state));
    return state;
}

static inline uint64_t hash_of(const MingleWorld* world) {
    uint64_t hash = 0;
    OK(mingle_get_state_hash(world, &hash));
    return hash;
}

static inline void play(MingleWorld* world, int seconds) {
    for (int tick = 0; tick < 30 * seconds; tick++)
        OK(mingle_tick(world));
}

/// Takes the oldest event, if there is one.
static inline int next_event(MingleWorld* world, MingleEvent* event) {
    size_t count = 0;
    OK(mingle_take_events(world, event, sizeof *event, 1, &count));
    return count == 1;
}

/// Ticks, for up to a minute, and takes events until one of this kind.
static inline MingleEvent await_event(MingleWorld* world, MingleEventKind kind) {
    MingleEvent event;
    for (int tick = 0;; tick++) {
        while (next_event(world, &event)) {
            if (event.kind == kind) return event;
        }
        if (tick == 1800) fprintf(stderr, "no event of kind %u\n", kind);
        EXPECT(tick < 1800);
        OK(mingle_tick(world));
    }
}

/// Runs a test in a world of its own.
static inline void with_world(void (*test)(MingleWorld*)) {
    MingleWorld* world = new_world();
    test(world);
    OK(mingle_destroy_world(world));
}
