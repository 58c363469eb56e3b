// Links Mingle beside another Rust static library. Each must still catch its own panics.
#include "../../clients/support.h"

#include <stdbool.h>

bool neighbour_survives_a_panic(void);

static void walk_and_panic(MingleWorld* world) {
    go_to(world, agent_at(world, at(-5, 0)), at(-8, 0));
    await_event(world, MINGLE_EVENT_KIND_ARRIVED);
    EXPECT(neighbour_survives_a_panic());

    doom(world);
    REFUSED(mingle_tick(world), PANIC, "job system");
}

int main(void) {
    with_world(walk_and_panic);
    puts("both survived");
    return 0;
}
