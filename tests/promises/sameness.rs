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
