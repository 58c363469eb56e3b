// Engines flush subnormal numbers to zero, and a host may round another way. Neither changes a bit.
#include "../support.h"

#include <fenv.h>
#ifdef __SSE2__
#include <xmmintrin.h>
#endif

static void leave_the_default_mode(void) {
    EXPECT(fesetround(FE_TOWARDZERO) == 0);
#ifdef __SSE2__
    const unsigned flush_to_zero = 0x8000, denormals_are_zero = 0x40;
    _mm_setcsr(_mm_getcsr() | flush_to_zero | denormals_are_zero);
#endif
}

/// Every argument is exact, so the host's own arithmetic is the same in any mode.
static uint64_t hash_of_a_run(void) {
    MingleWorld* world = new_world();
    // A new thread takes its maker's mode.
    OK(mingle_set_threads(world, 2));
    for (int index = 0; index < 1600; index++)
        go_to(world, agent_at(world, at(5 + index % 40, index / 40)), at(index / 40, -index % 40));
    group_of(world, 4);
    user_at(world, at(-1.5, 0));
    for (int frame = 0; frame < 40; frame++)
        OK(mingle_step(world, 0.03125, NULL));
    const uint64_t hash = hash_of(world);
    OK(mingle_destroy_world(world));
    return hash;
}

static int rounds_toward_zero(void) {
    volatile float one = 1, three = 3;
    volatile float third = one / three;
    return (double)third * 3 < 1;
}

int main(void) {
    const uint64_t expected = hash_of_a_run();
    EXPECT(!rounds_toward_zero());
    leave_the_default_mode();
    EXPECT(hash_of_a_run() == expected);
    EXPECT(rounds_toward_zero());
    return 0;
}
