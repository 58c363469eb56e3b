// `LIBRARY THREADS` loads the shared library, steps a crowd on that many threads, and unloads it,
// 100 times. No thread may be left, and the heap may not grow.
#define _GNU_SOURCE
#include <mingle.h>

#include <assert.h>
#include <dirent.h>
#include <dlfcn.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define LOADED(name) (__extension__(__typeof__(&name)) dlsym(library, #name))

enum { LOADS = 100, SAMPLE = 10, CROWD_SIDE = 48 };

static int thread_count(void) {
    int count = 0;
    DIR* tasks = opendir("/proc/self/task");
    assert(tasks);
    for (const struct dirent* task; (task = readdir(tasks));)
        count += task->d_name[0] != '.';
    closedir(tasks);
    return count;
}

static void use(void* library, uint32_t threads) {
    MingleWorld* world = NULL;
    MingleWorldDef def;
    MingleAgentDef body;
    MingleAgentId agent;
    MingleStatus status = LOADED(mingle_world_def_init)(&def, sizeof def);
    status |= LOADED(mingle_agent_def_init)(&body, sizeof body);
    status |= LOADED(mingle_create_world)(MINGLE_ABI_VERSION, &def, &world);
    status |= LOADED(mingle_set_threads)(world, threads);
    for (int index = 0; index < CROWD_SIDE * CROWD_SIDE; index++) {
        body.position = (MingleVec3){index % CROWD_SIDE, index / CROWD_SIDE, 0};
        status |= LOADED(mingle_add_agent)(world, &body, &agent);
    }
    status |= LOADED(mingle_tick)(world);
    assert((thread_count() > 1) == (threads > 1));
    // A failure touches the thread's message, which must not pin the library either.
    const MingleStatus refusal = LOADED(mingle_step)(world, -1, NULL);
    status |= LOADED(mingle_destroy_world)(world);
    assert(status == MINGLE_STATUS_OK && refusal == MINGLE_STATUS_INVALID);
}

static void load_and_unload(const char* path, uint32_t threads) {
    void* library = dlopen(path, RTLD_NOW);
    assert(library);
    use(library, threads);
    dlclose(library);
    // glibc keeps a library mapped while the thread that started its pool lives.
    assert(threads > 1 || !dlopen(path, RTLD_NOW | RTLD_NOLOAD));
    // The kernel lists a joined thread for a moment longer.
    for (int wait = 0; wait < 5000 && thread_count() > 1; wait++)
        usleep(1000);
    assert(thread_count() == 1);
}

int main(int argc, char** argv) {
    assert(argc == 3);
    // malloc's caches make the heap waver: compare an early peak with a late trough.
    size_t early = 0, late = SIZE_MAX;
    for (int load = 0; load < LOADS; load++) {
        load_and_unload(argv[1], (uint32_t)atoi(argv[2]));
        const size_t in_use = mallinfo2().uordblks;
        if (load < 3 * SAMPLE && in_use > early) early = in_use;
        if (load >= LOADS - SAMPLE && in_use < late) late = in_use;
    }
    printf("the heap held %zu bytes early, and %zu late\n", early, late);
    // The smallest block, lost on each load between the two, would come to twice this.
    return late < early + 1000 ? 0 : 1;
}
