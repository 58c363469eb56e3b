//! A steady frame through the ABI leaves the heap alone.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;

use mingle_ffi::*;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

const WALKERS: usize = 100;
const MEMBERS: usize = 4;
const AGENTS: usize = WALKERS + MEMBERS;
const DT: f64 = 1.0 / 60.0;

#[track_caller]
fn ok(status: MingleStatus) {
    assert_eq!(status, MingleStatus::OK);
}

/// A talking group, a user beside it, and a column of walkers whom the host moves.
fn populate(world: *mut MingleWorld) -> (MingleUserId, Vec<MinglePoseReport>) {
    let (mut group, mut user) = (0, 0);
    let settings = MingleGroupSettings { small_talk: true.into(), ..Default::default() };
    let def = MingleGroupDef { settings: &settings, ..Default::default() };
    let spawn = MingleSpawnDef { size: MEMBERS as u32, ..Default::default() };
    // SAFETY: each pointer is to a live value.
    unsafe {
        ok(mingle_spawn_group(world, &def, &spawn, &mut group, null_mut(), 0, 0, null_mut()));
        ok(mingle_add_user(world, &MingleUserDef::default(), &mut user));
    }
    let add_walker = |index: usize| {
        let position = MingleVec3 { x: (index % 10) as f64, y: (10 + index / 10) as f64, z: 0.0 };
        let point = MingleVec3 { x: position.x + 500.0, ..position };
        let goal = MingleGoal { kind: MingleGoalKind::GO_TO, point, ..Default::default() };
        let def = MingleAgentDef {
            position,
            goal: &goal,
            control: MingleControl::HOST,
            ..Default::default()
        };
        let mut agent = 0;
        // SAFETY: each pointer is to a live value.
        ok(unsafe { mingle_add_agent(world, &def, &mut agent) });
        MinglePoseReport { agent, position, ..Default::default() }
    };
    (user, (0..WALKERS).map(add_walker).collect())
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let mut world = null_mut();
    // SAFETY: each pointer is to a live value.
    ok(unsafe { mingle_create_world(MINGLE_ABI_VERSION, &MingleWorldDef::default(), &mut world) });
    let (user, mut reports) = populate(world);
    let mut states = [MingleAgentState::default(); AGENTS];
    let mut poses = [MinglePose::default(); AGENTS];
    let mut events = [MingleEvent::default(); 16];

    let mut frame = |_| {
        let count = &mut 0;
        // SAFETY: each array is as long as is stated.
        unsafe {
            ok(mingle_report_poses(
                world,
                reports.as_ptr(),
                size_of::<MinglePoseReport>(),
                WALKERS,
            ));
            ok(mingle_move_user(world, user, MingleVec3 { x: -1.6, y: 0.0, z: 0.0 }, 0.0));
            ok(mingle_step(world, DT, null_mut()));
            ok(mingle_get_agents(
                world,
                states.as_mut_ptr(),
                size_of::<MingleAgentState>(),
                AGENTS,
                count,
            ));
            ok(mingle_get_poses(world, poses.as_mut_ptr(), size_of::<MinglePose>(), AGENTS, count));
            ok(mingle_take_events(
                world,
                events.as_mut_ptr(),
                size_of::<MingleEvent>(),
                events.len(),
                count,
            ));
        }
        for (report, pose) in reports.iter_mut().zip(&poses[MEMBERS..]) {
            report.position.x += f64::from(pose.wanted_velocity.x) * DT;
            report.position.y += f64::from(pose.wanted_velocity.y) * DT;
            report.facing = pose.wanted_facing;
        }
    };
    (0..600).for_each(&mut frame);
    let warm = ALLOCATIONS.get();
    (0..600).for_each(&mut frame);
    assert!(warm > 0, "the allocator counts");
    assert_eq!(ALLOCATIONS.get() - warm, 0);
    assert!(reports.iter().all(|report| report.position.x > 15.0), "everybody walked");
    // SAFETY: it came from `mingle_create_world`.
    ok(unsafe { mingle_destroy_world(world) });
}

#[test]
fn following_a_sound_and_sampling_a_face_allocate_nothing() {
    let (mut stream, mut clip, block) = (null_mut(), null_mut(), [0.25_f32; 882]);
    let (mut weights, shapes) = ([0.0; MINGLE_LIMIT_FACE_SHAPES], MingleFaceShapes::ARKIT);
    // SAFETY: each pointer is to a live value, and each count is its array's.
    unsafe {
        ok(mingle_create_lip_sync(44_100, 2, &mut stream));
        ok(mingle_create_face_clip_from_audio(block.as_ptr(), block.len(), 8_000, 1, &mut clip));
        let (before, room) = (ALLOCATIONS.get(), weights.len());
        for time in (0..50).map(|frame| f64::from(frame) / 100.0) {
            ok(mingle_push_lip_sync(stream, block.as_ptr(), block.len()));
            ok(mingle_sample_lip_sync(stream, time, shapes, weights.as_mut_ptr(), room, &mut 0));
            ok(mingle_sample_face_clip(clip, time, shapes, weights.as_mut_ptr(), room, &mut 0));
        }
        assert_eq!(ALLOCATIONS.get(), before);
        ok(mingle_destroy_lip_sync(stream));
        ok(mingle_destroy_face_clip(clip));
    }
}
