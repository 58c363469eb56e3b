//! Memory follows the agents, and a steady tick allocates none.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use mingle::{GroupDef, Pose, SpawnDef, UserDef, World};

use crate::support::{Dice, at, overlap, stander, walker, wall, world};

thread_local! {
    /// This thread's allocations, and the bytes that it holds.
    static USAGE: Cell<(usize, isize)> = const { Cell::new((0, 0)) };
}

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        USAGE.with(|usage| {
            usage.update(|(count, bytes)| (count + 1, bytes + layout.size() as isize));
        });
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        USAGE.with(|usage| usage.update(|(count, bytes)| (count, bytes - layout.size() as isize)));
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn tick_and_read(world: &mut World, ticks: usize) {
    for _ in 0..ticks {
        world.tick().unwrap();
        std::hint::black_box((world.agents().last(), world.drain_events().count()));
    }
}

/// Walkers on a lattice, each crossing the square that it fills.
pub(crate) fn plaza(count: u32, side: f64) -> World {
    let (mut world, mut dice, across) = (world(0), Dice::seeded(0), count.isqrt() + 1);
    for index in 0..count {
        let start =
            at(f64::from(index % across), f64::from(index / across)) * side / f64::from(across);
        walker(&mut world, start, at(dice.between(0.0, side), dice.between(0.0, side)));
    }
    world
}

fn bytes_of(make: impl FnOnce() -> World) -> isize {
    let before = USAGE.get().1;
    let mut world = make();
    tick_and_read(&mut world, 10);
    USAGE.get().1 - before
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let mut world = plaza(1100, 45.0);
    wall(&mut world, &[(-2.0, -2.0), (47.0, -2.0), (47.0, 47.0)]);
    for index in 0..20 {
        let mut def = GroupDef::at(at(-6.0, f64::from(index) * 4.0));
        def.settings.small_talk = true;
        world.spawn_group(&def, &SpawnDef::of(4)).unwrap();
    }
    world.add_user(&UserDef::at(at(-7.5, 0.0))).unwrap();
    tick_and_read(&mut world, 150);
    let before = USAGE.get().0;
    tick_and_read(&mut world, 300);
    assert_eq!(USAGE.get().0 - before, 0);
}

#[test]
fn sharing_work_with_the_pool_allocates_nothing() {
    let (mut world, mut poses) = (world(0), vec![None::<Pose>; 1600]);
    for index in 0..1600 {
        stander(&mut world, at(f64::from(index), 0.0));
    }
    world.set_threads(2).unwrap();
    tick_and_read(&mut world, 30);
    let before = USAGE.get().0;
    tick_and_read(&mut world, 100);
    assert_eq!((world.copy_poses(&mut poses), USAGE.get().0 - before), (1600, 0));
}

#[test]
fn memory_does_not_follow_the_floors_area() {
    let walled = |side: f64| {
        let mut world = plaza(100, side);
        wall(&mut world, &[(-1.0, -1.0), (side, -1.0), (side, side), (-1.0, side), (-1.0, -1.0)]);
        world
    };
    assert!(bytes_of(|| walled(5000.0)) <= bytes_of(|| walled(50.0)) + 1024);
}

#[test]
fn an_agent_takes_at_most_1200_bytes() {
    for count in [4100, 10_000, 16_400] {
        let bytes = bytes_of(|| plaza(count, f64::from(2 * count).sqrt())) / count as isize;
        assert!(bytes <= 1200, "{bytes} bytes for each of {count}");
    }
}

#[test]
fn a_crowd_that_has_left_gives_its_memory_back() {
    let mut saved = 0;
    let bytes = bytes_of(|| {
        let mut world = plaza(20_100, 200.0);
        world.tick().unwrap();
        let gone: Vec<_> = world.poses().map(|pose| pose.agent).skip(100).collect();
        gone.into_iter().for_each(|agent| world.remove_agent(agent).unwrap());
        world.tick().unwrap();
        saved = world.save().len();
        world
    });
    // Each id that was given out keeps its generation, and its entries in the tables of indices.
    assert!(bytes < 50 * 20_000, "{bytes} bytes are held");
    assert!(saved < 20 * 20_000, "the snapshot has {saved} bytes");
}

#[test]
fn five_thousand_at_rest_stay_exactly_where_they_are() {
    let mut world = world(0);
    let spots: Vec<_> =
        (0..5000).map(|index| at(f64::from(index % 70), f64::from(index / 70)) * 0.6).collect();
    for &spot in &spots {
        stander(&mut world, spot);
    }
    tick_and_read(&mut world, 60);
    assert!(world.poses().map(|pose| pose.position).eq(spots));
}

#[test]
fn a_million_agents_load_and_step_and_so_does_a_heap_on_one_spot() {
    for (count, spacing) in [(1_000_000, 1.4), (50_000, 0.0)] {
        let mut world = world(0);
        for index in 0..count {
            walker(
                &mut world,
                at(f64::from(index % 1000), f64::from(index / 1000)) * spacing,
                at(-9.0, -9.0),
            );
        }
        tick_and_read(&mut world, 1);
        assert!(world.poses().all(|pose| pose.position.is_finite()));
        assert!(
            world.poses().filter(|pose| pose.velocity.length() > 0.0).count() > count as usize / 10
        );
    }
}

#[test]
fn level_of_detail_never_overlaps_and_everybody_still_arrives() {
    let mut world = plaza(400, 24.0);
    world.set_detail_distance(Some(6.0)).unwrap();
    let user = world.add_user(&UserDef::default()).unwrap();
    let mut settled = 0;
    for tick in 0..2400 {
        world.move_user(user, at(f64::from(tick % 600) * 0.04, 12.0), 0.0).unwrap();
        world.tick().unwrap();
        assert!(overlap(&world.agents().collect::<Vec<_>>()) <= 0.0, "tick {tick}");
        settled =
            world.agents().filter(|agent| agent.status != mingle::AgentStatus::Underway).count();
    }
    assert_eq!(settled, 400);
}
