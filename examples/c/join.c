// Three people talk, and a fourth walks over to join them.
#include <mingle.h>

#include <stdio.h>
#include <stdlib.h>

static void must(MingleStatus status) {
    if (status == MINGLE_STATUS_OK) return;
    fprintf(stderr, "%s\n", mingle_last_error());
    exit(EXIT_FAILURE);
}

int main(void) {
    MingleWorld* world;
    MingleWorldDef settings = mingle_world_def_default();
    must(mingle_create_world(MINGLE_ABI_VERSION, &settings, &world));

    MingleGroupId chat;
    MingleGroupDef place = mingle_group_def_default();
    MingleSpawnDef trio = mingle_spawn_def_default();
    trio.size = 3;
    must(mingle_spawn_group(world, &place, &trio, &chat, NULL, 0, 0, NULL));

    MingleAgentId guest;
    MingleAgentDef body = mingle_agent_def_default();
    body.position.x = 6;
    must(mingle_add_agent(world, &body, &guest));
    must(mingle_join_group(world, guest, chat));

    for (int frame = 0; frame < 600; frame++) {
        must(mingle_step(world, 1.0 / 60, NULL));
        MingleEvent event;
        size_t count;
        while (must(mingle_take_events(world, &event, sizeof event, 1, &count)), count > 0) {
            if (event.kind == MINGLE_EVENT_KIND_JOINED && event.agent == guest)
                printf("The guest joined after %.1f s.\n", event.time);
        }
    }
    must(mingle_destroy_world(world));
    return EXIT_SUCCESS;
}
