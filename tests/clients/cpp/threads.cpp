// A world's own threads, the host's job system, and a job system that goes wrong.
#include "../support.h"

#include <mingle.hpp>

#include <thread>

namespace {

mingle::World Crowd() {
    mingle::World world = *mingle::World::Create();
    add_crowd(world.Handle());
    return world;
}

uint64_t HashAfterWalking(mingle::World& world) {
    for (int tick = 0; tick < 10; tick++)
        EXPECT(world.Tick());
    return hash_of(world.Handle());
}

void UseJobs(mingle::World& world, MingleRunJobsFn run, void* context) {
    MingleJobSystem jobs = mingle_job_system_default();
    jobs.workers = 3;
    jobs.run = run;
    jobs.context = context;
    EXPECT(world.SetJobSystem(jobs));
}

void RunOnThreads(void* batches, size_t count, MingleJobFn job, void* job_data) {
    ++*static_cast<int*>(batches);
    std::vector<std::thread> threads;
    for (size_t index = count; index-- > 0;)
        threads.emplace_back(job, job_data, index);
    for (std::thread& thread : threads)
        thread.join();
}

void RunAfterReentering(void* context, size_t count, MingleJobFn job, void* job_data) {
    MingleWorld* world = static_cast<MingleWorld*>(context);
    uint64_t hash = 0;
    REFUSED(mingle_tick(world), BUSY, "another call");
    REFUSED(mingle_destroy_world(world), BUSY, "another call");
    std::thread([&] { REFUSED(mingle_get_state_hash(world, &hash), BUSY, "another call"); }).join();
    for (size_t index = 0; index < count; index++)
        job(job_data, index);
}

void EveryWayGivesTheSameBits(uint64_t wanted) {
    mingle::World pooled = Crowd(), hosted = Crowd(), reentered = Crowd(), portable = Crowd();
    int batches = 0;
    OK(mingle_set_threads(pooled.Handle(), 3));
    OK(mingle_set_portable_math(portable.Handle(), 1));
    UseJobs(hosted, RunOnThreads, &batches);
    UseJobs(reentered, RunAfterReentering, reentered.Handle());
    for (mingle::World* world : {&pooled, &hosted, &reentered, &portable})
        EXPECT(HashAfterWalking(*world) == wanted);
    EXPECT(batches >= 10);
}

void APanicPoisonsOneWorld(uint64_t wanted) {
    MingleWorld* doomed = new_world();
    mingle::World bystander = Crowd();
    std::vector<uint8_t> saved;
    EXPECT(bystander.Save(saved));
    doom(doomed);

    const char* cause = "job system must run each";
    uint64_t hash = 0;
    REFUSED(mingle_step(doomed, 0.1, nullptr), PANIC, cause);
    EXPECT(HashAfterWalking(bystander) == wanted);
    REFUSED(mingle_set_threads(doomed, 1), POISONED, cause);
    REFUSED(mingle_restore(doomed, saved.data(), saved.size()), POISONED, cause);
    std::thread([&] { REFUSED(mingle_get_state_hash(doomed, &hash), POISONED, cause); }).join();
    OK(mingle_destroy_world(doomed));
}

} // namespace

int main() {
    mingle::World alone = Crowd();
    const uint64_t wanted = HashAfterWalking(alone);
    EveryWayGivesTheSameBits(wanted);
    APanicPoisonsOneWorld(wanted);
}
