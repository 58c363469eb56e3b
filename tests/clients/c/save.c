// `save FILE` saves a busy moment and plays on; `load FILE` plays on from the file. Both print the
// events that follow, and the last hash.
#include "../support.h"

#include <inttypes.h>

static uint8_t snapshot[1 << 20];

static void save_a_busy_moment(MingleWorld* world, const char* path) {
    const MingleGroupId group = group_of(world, 4);
    const MingleAgentId guest = agent_at(world, at(7, 1));
    give_lines(world, group, 3);
    user_at(world, at(-1.6, 0));
    const MingleAgentId speaker = await_event(world, MINGLE_EVENT_KIND_LINE_STARTED).agent;

    MingleAgentId members[4];
    size_t count = 0;
    OK(mingle_get_members(world, group, members, 4, &count));
    const MingleAgentId leaver = members[0] == speaker ? members[1] : members[0];
    go_to(world, leaver, at(0, -8));
    OK(mingle_join_group(world, guest, group));
    play(world, 1);
    // Between two ticks, so that the remainder of the frame has to be saved too.
    OK(mingle_step(world, 0.013, NULL));
    EXPECT(state_of(world, speaker).speaking && state_of(world, guest).joining == group);
    EXPECT(state_of(world, leaver).status == MINGLE_AGENT_STATUS_UNDERWAY);

    REFUSED(mingle_save(world, NULL, 0, &count), BUFFER_TOO_SMALL, "capacity");
    EXPECT(count <= sizeof snapshot);
    OK(mingle_save(world, snapshot, count, &count));
    FILE* file = fopen(path, "wb");
    EXPECT(file && fwrite(snapshot, 1, count, file) == count && fclose(file) == 0);
}

static void load(MingleWorld* world, const char* path) {
    FILE* file = fopen(path, "rb");
    EXPECT(file);
    const size_t count = fread(snapshot, 1, sizeof snapshot, file);
    fclose(file);
    OK(mingle_restore(world, snapshot, count));

    const uint64_t restored = hash_of(world);
    REFUSED(mingle_restore(world, snapshot, count / 2), BAD_SNAPSHOT, "cut short");
    REFUSED(mingle_restore(world, NULL, 0), BAD_SNAPSHOT, "cut short");
    snapshot[count / 2] ^= 1;
    REFUSED(mingle_restore(world, snapshot, count), BAD_SNAPSHOT, "damaged");
    EXPECT(hash_of(world) == restored);
}

int main(int argc, char** argv) {
    EXPECT(argc == 3);
    MingleWorld* world = new_world();
    (strcmp(argv[1], "save") == 0 ? save_a_busy_moment : load)(world, argv[2]);

    printf("new id %" PRIx64 "\n", agent_at(world, at(9, 9)));
    for (int frame = 0; frame < 900; frame++)
        OK(mingle_step(world, 0.011, NULL));
    for (MingleEvent event; next_event(world, &event);)
        printf("event %u of %" PRIx64 " at %a\n", event.kind, event.agent, event.time);
    printf("hash %" PRIx64 "\n", hash_of(world));
    OK(mingle_destroy_world(world));
    return 0;
}
