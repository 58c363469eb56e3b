// Plays the scene of main.rs through the C ABI, and prints its hash.
#include "../support.h"

#include <inttypes.h>

static void play_scene(MingleWorld* world) {
    const MingleVec3 points[2] = {at(3, -2), at(3, 1)};
    MingleWallId wall = 0;
    OK(mingle_add_wall(world, MINGLE_WALL_KIND_SOLID, points, 2, &wall));
    const MingleGroupId group = group_of(world, 3);
    give_lines(world, group, 2);
    const MingleUserId user = user_at(world, at(0, 0));
    const MingleAgentId guest = agent_at(world, at(6, 0));
    OK(mingle_join_group(world, guest, group));
    for (int frame = 0; frame < 768; frame++) {
        OK(mingle_move_user(world, user, at(frame / 128.0 - 7.5, 0), 0));
        if (frame == 640) {
            EXPECT(state_of(world, guest).group == group);
            OK(mingle_leave_group(world, guest));
            go_to(world, guest, at(0, 9));
        }
        OK(mingle_step(world, 1.0 / 64, NULL));
    }
    printf("%" PRIx64, hash_of(world));
}

int main(void) {
    with_world(play_scene);
    return 0;
}
