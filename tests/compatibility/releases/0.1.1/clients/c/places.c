// Places, routines, sources, following and stimuli, from C.
#include "../support.h"

static MingleGoal goal_of(MingleGoalKind kind) {
    MingleGoal goal = mingle_goal_default();
    goal.kind = kind;
    return goal;
}

/// Adds a stool at the origin, with a queue that runs toward -x.
static MinglePlaceId add_bar(MingleWorld* world, float seconds) {
    const MingleVec3 line[2] = {{-1, 0, 0}, {-5, 0, 0}};
    MinglePlaceId bar = 0;
    MingleSlotDef stool = mingle_slot_def_default();
    MinglePlaceDef def = mingle_place_def_default();
    stool.posture = MINGLE_POSTURE_SEATED;
    def.slots = &stool;
    def.slot_count = 1;
    def.queue = line;
    def.queue_point_count = 1;
    REFUSED(mingle_check_place_def(&def), INVALID, "queue");
    def.queue_point_count = 2;
    def.kind = 3;
    def.tag = 70;
    def.seconds.low = def.seconds.high = seconds;
    OK(mingle_add_place(world, &def, &bar));
    return bar;
}

static void one_is_served_while_another_queues(MingleWorld* world) {
    const MinglePlaceId bar = add_bar(world, 0);
    const MingleAgentId first = agent_at(world, at(-2, 1)), second = agent_at(world, at(-8, 1));
    MingleGoal use = goal_of(MINGLE_GOAL_KIND_USE), use_any = goal_of(MINGLE_GOAL_KIND_USE_ANY);
    use.place = bar;
    use_any.place_kind = 3;
    OK(mingle_set_goal(world, first, &use));
    OK(mingle_set_goal(world, second, &use_any));
    const MingleEvent queued = await_event(world, MINGLE_EVENT_KIND_QUEUED);
    EXPECT(queued.agent == second && queued.place == bar && queued.place_tag == 70);
    play(world, 3);
    const MingleAgentState sitter = state_of(world, first);
    EXPECT(sitter.status == MINGLE_AGENT_STATUS_SEATED && sitter.posture == MINGLE_POSTURE_SEATED);
    EXPECT(sitter.place == bar && sitter.slot == 0 && state_of(world, second).slot == -1);

    MinglePlaceState state;
    MingleSlot slot;
    MingleAgentId waiting = 0;
    size_t count = 0;
    OK(mingle_get_place(world, bar, &state, sizeof state));
    EXPECT(state.kind == 3 && state.slot_count == 1 && state.waiting_count == 1);
    OK(mingle_get_slots(world, bar, &slot, sizeof slot, 1, &count));
    OK(mingle_get_waiting(world, bar, &waiting, 1, &count));
    EXPECT(slot.holder == first && waiting == second);

    OK(mingle_leave_place(world, first));
    EXPECT(await_event(world, MINGLE_EVENT_KIND_SLOT_LEFT).agent == first);
    EXPECT(await_event(world, MINGLE_EVENT_KIND_SLOT_TAKEN).agent == second);
    OK(mingle_remove_place(world, bar));
    EXPECT(await_event(world, MINGLE_EVENT_KIND_USE_FAILED).use_failure ==
           MINGLE_USE_FAILURE_PLACE_REMOVED);
    OK(mingle_get_places(world, &state, sizeof state, 1, &count));
    EXPECT(count == 0);
    REFUSED(mingle_set_goal(world, first, &use), STALE_ID, "place");
}

static void an_audience_has_standing_room(MingleWorld* world) {
    MinglePlaceId stage = 0;
    MinglePlaceState state;
    MingleAudience audience = mingle_audience_default();
    MinglePlaceDef def = mingle_place_def_default();
    audience.rows = 1;
    def.audience = &audience;
    OK(mingle_add_place(world, &def, &stage));
    OK(mingle_get_place(world, stage, &state, sizeof state));
    EXPECT(state.slot_count == 8 && state.group == 0);
}

static void a_source_sends_its_agents_through_a_routine(MingleWorld* world) {
    MingleGoal use = goal_of(MINGLE_GOAL_KIND_USE), leave = goal_of(MINGLE_GOAL_KIND_EXIT);
    MingleGoal evening = goal_of(MINGLE_GOAL_KIND_ROUTINE);
    MingleRoutineStep steps[2] = {mingle_routine_step_default(), mingle_routine_step_default()};
    MingleRoutineDef routine = mingle_routine_def_default();
    routine.steps = steps;
    routine.step_count = COUNT(steps);
    routine.looped = 1;
    REFUSED(mingle_add_routine(world, &routine, &evening.routine), INVALID, "no time need pass");
    use.place = add_bar(world, 1);
    leave.point = at(0, 6);
    leave.radius = 1;
    steps[0].goal = &use;
    steps[1].goal = &leave;
    routine.tag = 9;
    OK(mingle_add_routine(world, &routine, &evening.routine));
    MingleRoutineState listed;
    size_t routine_count = 0;
    OK(mingle_get_routines(world, &listed, sizeof listed, 1, &routine_count));
    EXPECT(listed.id == evening.routine && listed.tag == 9 && listed.step_count == 2);

    MingleSourceId door = 0;
    MingleSourceDef def = mingle_source_def_default();
    def.area.shape = MINGLE_AREA_SHAPE_RING;
    def.area.centre.x = -8;
    def.area.outer = 1;
    def.most = 1;
    def.goal = &evening;
    def.tag = 9;
    OK(mingle_add_source(world, &def, &door));
    const MingleEvent entered = await_event(world, MINGLE_EVENT_KIND_ENTERED);
    EXPECT(entered.source == door && entered.source_tag == 9);
    int32_t step = -1;
    await_event(world, MINGLE_EVENT_KIND_SLOT_LEFT);
    OK(mingle_get_routine_step_index(world, entered.agent, &step));
    EXPECT(step == 1);
    EXPECT(await_event(world, MINGLE_EVENT_KIND_EXITED).agent_tag == 9);

    MingleSourceState state;
    size_t count = 0;
    const MingleAgentId next = await_event(world, MINGLE_EVENT_KIND_ENTERED).agent;
    OK(mingle_get_source(world, door, &state, sizeof state));
    EXPECT(state.added == 2 && state.alive == 1);
    OK(mingle_remove_routine(world, evening.routine));
    OK(mingle_get_routine_step_index(world, next, &step));
    OK(mingle_remove_source(world, door));
    OK(mingle_get_sources(world, &state, sizeof state, 1, &count));
    EXPECT(step == -1 && count == 0);
}

static void a_follower_flees_and_comes_back(MingleWorld* world) {
    const MingleAgentId dog = agent_at(world, at(6, 0));
    MingleGoal follow = goal_of(MINGLE_GOAL_KIND_FOLLOW), read = mingle_goal_default();
    follow.user = user_at(world, at(0, 0));
    follow.radius = 1;
    OK(mingle_set_goal(world, dog, &follow));
    OK(mingle_get_goal(world, dog, &read, sizeof read));
    EXPECT(read.user == follow.user && read.agent == 0);
    play(world, 8);
    EXPECT(state_of(world, dog).status == MINGLE_AGENT_STATUS_WAITING_FOR_LEADER);

    MingleStimulusDef bang = mingle_stimulus_def_default();
    bang.response = MINGLE_RESPONSE_FLEE;
    bang.radius = 5;
    bang.seconds = 8;
    OK(mingle_raise_stimulus(world, &bang));
    play(world, 7);
    EXPECT(distance_between(state_of(world, dog).position, at(0, 0)) > 5);
    play(world, 10);
    EXPECT(distance_between(state_of(world, dog).position, at(0, 0)) < 1.5);
    OK(mingle_remove_user(world, follow.user));
    EXPECT(await_event(world, MINGLE_EVENT_KIND_LEADER_LOST).agent == dog);
}

int main(void) {
    with_world(one_is_served_while_another_queues);
    with_world(an_audience_has_standing_room);
    with_world(a_source_sends_its_agents_through_a_routine);
    with_world(a_follower_flees_and_comes_back);
    return 0;
}
