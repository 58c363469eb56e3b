// Waiting for an agent's order and a group's, as a behaviour tree does.
#include "../support.h"

#include <mingle.hpp>

namespace {

template <class Subject>
MingleOrderOutcome Await(mingle::World& world, const Subject& subject, uint32_t order) {
    for (int tick = 0; tick < 900; tick++) {
        if (*subject.OrderOutcome(order) != MINGLE_ORDER_OUTCOME_RUNNING) {
            break;
        }
        OK(mingle_tick(world.Handle()));
    }
    return *subject.OrderOutcome(order);
}

} // namespace

int main() {
    mingle::World world = *mingle::World::Create();
    mingle::Agent agent = *world.AddAgent(mingle_agent_def_default());
    mingle::Group group = *world.AddGroup(mingle_group_def_default());

    EXPECT(agent.GoTo(at(9, 0)));
    const uint32_t first = *agent.LastOrder();
    EXPECT(agent.GoTo(at(-4, 0)));
    EXPECT(*agent.OrderOutcome(first) == MINGLE_ORDER_OUTCOME_REPLACED);
    EXPECT(Await(world, agent, *agent.LastOrder()) == MINGLE_ORDER_OUTCOME_DONE);

    EXPECT(group.AddMember(agent));
    EXPECT(group.Move({at(0, 0), at(3, 3)}));
    EXPECT(*group.OrderOutcome(*group.LastOrder()) == MINGLE_ORDER_OUTCOME_RUNNING);
    EXPECT(Await(world, group, *group.LastOrder()) == MINGLE_ORDER_OUTCOME_DONE);

    uint32_t order = 0;
    MingleOrderOutcome outcome = 0;
    OK(mingle_get_last_order(world.Handle(), agent.Id(), &order));
    REFUSED(mingle_get_order_outcome(world.Handle(), agent.Id(), order + 1, &outcome), INVALID,
            "order");
    OK(mingle_get_last_group_order(world.Handle(), group.Id(), &order));
    REFUSED(mingle_get_group_order_outcome(world.Handle(), group.Id(), order + 1, &outcome),
            INVALID, "order");
    return 0;
}
