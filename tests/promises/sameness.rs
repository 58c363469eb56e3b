//! The same calls give the same bits.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use mingle::{JobSystem, World};

use crate::town::busy_town;

/// Enough for the world to share its work out.
const WALKERS: usize = 1600;

fn outcome(configure: impl FnOnce(&mut World)) -> (u64, Vec<mingle::Event>) {
    let mut world = busy_town(WALKERS);
    configure(&mut world);
    (0..200).for_each(|_| world.tick().unwrap());
    (world.state_hash(), world.drain_events().collect())
}

struct ThreadPerJob(Arc<AtomicUsize>);

impl JobSystem for ThreadPerJob {
    fn run(&self, count: usize, job: &(dyn Fn(usize) + Sync)) {
        self.0.fetch_add(count, Ordering::Relaxed);
        std::thread::scope(|scope| {
            for index in (0..count).rev() {
                scope.spawn(move || job(index));
            }
        });
    }
}

#[test]
fn vector_width_threads_and_job_systems_change_nothing() {
    let (plain, jobs) = (outcome(|_| ()), Arc::new(AtomicUsize::new(0)));
    assert!(plain == outcome(|world| world.set_portable_math(true)));
    assert!(plain == outcome(|world| world.set_threads(3).unwrap()));
    assert!(
        plain
            == outcome(|world| world
                .set_job_system(Box::new(ThreadPerJob(jobs.clone())), 4)
                .unwrap())
    );
    assert!(jobs.load(Ordering::Relaxed) > 0);
    assert_ne!(plain.0, outcome(|world| world.set_detail_distance(None).unwrap()).0);
}

#[test]
fn a_small_world_leaves_the_job_system_alone() {
    let (mut world, jobs) = (busy_town(50), Arc::new(AtomicUsize::new(0)));
    world.set_job_system(Box::new(ThreadPerJob(jobs.clone())), 4).unwrap();
    world.tick().unwrap();
    assert_eq!(jobs.load(Ordering::Relaxed), 0);
}

#[test]
fn copies_on_threads_are_the_lists_even_with_gaps_or_too_little_room() {
    let mut world = busy_town(WALKERS + 200);
    world.set_threads(3).unwrap();
    let gone: Vec<_> = world.poses().map(|pose| pose.agent).step_by(11).collect();
    gone.into_iter().for_each(|agent| world.remove_agent(agent).unwrap());
    world.tick().unwrap();
    let count = world.agent_count();
    for room in [0, 7, count - 1, count, count + 5] {
        let (mut poses, mut states) = (vec![None; room], vec![None; room]);
        let written = [world.copy_poses(&mut poses), world.copy_agents(&mut states)];
        assert_eq!(written, [room.min(count); 2]);
        assert!(poses.into_iter().map_while(|it| it).eq(world.poses().take(room)));
        assert!(states.into_iter().map_while(|it| it).eq(world.agents().take(room)));
    }
}
