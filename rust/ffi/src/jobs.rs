//! Threads: a world's own pool, or the host's job system.

use std::ffi::c_void;
use std::sync::atomic::{AtomicUsize, Ordering};

use mingle::JobSystem;

use crate::boundary::{MingleWorld, change, growable, init, input};
use crate::status::MingleStatus;

/// One piece of Mingle's work. Any thread may call it.
pub type MingleJobFn = unsafe extern "C" fn(job_data: *mut c_void, index: usize);

/// Calls `job(job_data, index)` once for each index below `count`, in parallel if it can, and
/// returns when all have finished. It must not throw. Skipping or repeating a job poisons the world.
pub type MingleRunJobsFn = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        count: usize,
        job: MingleJobFn,
        job_data: *mut c_void,
    ),
>;

/// The host's way of running work in parallel.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleJobSystem {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// How many jobs can run at a time, from 1, the default, to `MINGLE_LIMIT_THREADS`.
    pub workers: u32,
    /// Called on the caller's thread by a step, `mingle_get_agents` and `mingle_get_poses`, when the
    /// world is large enough to gain by it. If you make such calls at once, so will they.
    pub run: MingleRunJobsFn,
    /// Passed to `run`; may be null. It must stay valid while the world has this job system.
    pub context: *mut c_void,
}
growable!(MingleJobSystem, from struct_size to context);

impl Default for MingleJobSystem {
    fn default() -> Self {
        let struct_size = size_of::<Self>() as u32;
        Self { struct_size, workers: 1, run: None, context: std::ptr::null_mut() }
    }
}

struct Hosted {
    run: unsafe extern "C" fn(*mut c_void, usize, MingleJobFn, *mut c_void),
    context: *mut c_void,
}

// SAFETY: the context is only handed back to the host, on whichever thread the host calls from.
unsafe impl Send for Hosted {}
// SAFETY: as above.
unsafe impl Sync for Hosted {}

/// One round of jobs, with a tally that shows whether the host ran each just once.
struct Batch<'a> {
    job: &'a (dyn Fn(usize) + Sync),
    count: usize,
    calls: AtomicUsize,
    index_sum: AtomicUsize,
}

unsafe extern "C" fn run_job(job_data: *mut c_void, index: usize) {
    // SAFETY: the host passes back the batch, which lives until its `run` returns.
    let batch = unsafe { &*job_data.cast::<Batch<'_>>() };
    if index < batch.count {
        // The core catches a job's panics, so none unwinds into the host.
        (batch.job)(index);
    }
    batch.index_sum.fetch_add(index, Ordering::Relaxed);
    batch.calls.fetch_add(1, Ordering::Release);
}

impl JobSystem for Hosted {
    fn run(&self, count: usize, job: &(dyn Fn(usize) + Sync)) {
        let batch = Batch { job, count, calls: 0.into(), index_sum: 0.into() };
        let job_data = (&raw const batch).cast_mut().cast();
        // SAFETY: the host vouches for its function and context.
        unsafe { (self.run)(self.context, count, run_job, job_data) };
        // A job that has not run may still be queued, with a pointer to this frame: fail loudly.
        let calls = batch.calls.load(Ordering::Acquire);
        assert!(
            calls == count && batch.index_sum.into_inner() == (0..count).sum::<usize>(),
            "the host's job system must run each of {count} jobs once, and made {calls} calls"
        );
    }
}

/// Lets the world use this many threads: the caller's, and a pool that the world owns and joins
/// when destroyed. The pool starts only once there are enough agents to gain by it. Results never
/// change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_threads(world: *mut MingleWorld, threads: u32) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.set_threads(threads as usize)?)) }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_job_system_init(
    jobs: *mut MingleJobSystem,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(jobs, item_size, MingleJobSystem::default) }
}

/// Runs the world's parallel work on the host's job system, until `mingle_set_threads` is called.
/// Results never change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_job_system(
    world: *mut MingleWorld,
    jobs: *const MingleJobSystem,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let MingleJobSystem { run, context, workers, .. } = input::definition("jobs", jobs)?;
            let run = run.ok_or_else(|| input::null("run"))?;
            Ok(world.set_job_system(Box::new(Hosted { run, context }), workers as usize)?)
        })
    }
}
