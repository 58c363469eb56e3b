//! Chooses who does the parallel work: the caller alone, the world's own pool, or the host's job system.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread::available_parallelism;

use super::pool::Pool;
use crate::base::float_mode::with_default_float_mode;

/// With fewer agents than this, handing work to threads costs more than it saves.
const LEAST_AGENTS: usize = 1500;

/// A host's way of running jobs in parallel, such as Unreal's `ParallelFor`.
pub trait JobSystem: Send + Sync {
    /// Calls `job` once with each index below `count`, in parallel if it can, and returns when
    /// every call has. A job never unwinds, and never waits for another.
    fn run(&self, count: usize, job: &(dyn Fn(usize) + Sync));
}

#[derive(Default)]
pub(crate) enum Workers {
    #[default]
    Caller,
    Pool {
        threads: usize,
        pool: OnceLock<Pool>,
    },
    Hosted {
        jobs: Box<dyn JobSystem>,
        workers: usize,
    },
}

impl Workers {
    /// Threads beyond the cores could only wait for each other, and waiting threads spin.
    pub(crate) fn pool(threads: usize) -> Self {
        let threads = available_parallelism().map_or(threads, |cores| threads.min(cores.get()));
        if threads > 1 { Self::Pool { threads, pool: OnceLock::new() } } else { Self::Caller }
    }

    /// The team that suits a world of this many agents.
    pub(crate) fn team(&self, agents: usize) -> Team<'_> {
        match self {
            Self::Pool { threads, pool } if agents >= LEAST_AGENTS => {
                Team::Pool(pool.get_or_init(|| Pool::start(threads - 1)), *threads)
            }
            Self::Hosted { jobs, workers } if agents >= LEAST_AGENTS => {
                Team::Hosted(&**jobs, *workers)
            }
            _ => Team::Caller,
        }
    }
}

/// The workers of one tick, and their number.
#[derive(Clone, Copy)]
pub(crate) enum Team<'a> {
    Caller,
    Pool(&'a Pool, usize),
    Hosted(&'a dyn JobSystem, usize),
}

impl Team<'_> {
    pub(crate) fn size(self) -> usize {
        match self {
            Self::Caller => 1,
            Self::Pool(_, size) | Self::Hosted(_, size) => size,
        }
    }

    /// Does `work` on every item, in any order. Each worker has one of `scratches` to itself.
    pub(crate) fn share<T, K: Send>(
        self,
        items: impl DoubleEndedIterator<Item = T> + Send,
        scratches: &mut [K],
        work: impl Fn(T, &mut K) + Sync,
    ) {
        let (items, scratches, panic) =
            (Mutex::new(items), Mutex::new(scratches.iter_mut()), Mutex::new(None));
        let job = |worker: usize| {
            let Some(scratch) = next(&scratches, worker) else { return };
            let outcome = catch_unwind(AssertUnwindSafe(|| {
                with_default_float_mode(|| {
                    while let Some(item) = next(&items, worker) {
                        work(item, scratch);
                    }
                });
            }));
            if let Err(payload) = outcome {
                *panic.lock().unwrap_or_else(PoisonError::into_inner) = Some(payload);
            }
        };
        match self {
            Self::Caller => job(0),
            Self::Pool(pool, _) => pool.run(&job),
            Self::Hosted(jobs, size) => {
                jobs.run(size, &job);
                // A host whose job system ran nothing still gets a whole tick.
                job(0);
            }
        }
        if let Some(payload) = panic.into_inner().unwrap_or_else(PoisonError::into_inner) {
            resume_unwind(payload);
        }
    }
}

/// Workers start from both ends, so that each tends to meet the same items in every phase, and
/// finds them in its own cache.
fn next<I: DoubleEndedIterator>(shared: &Mutex<I>, worker: usize) -> Option<I::Item> {
    let mut items = shared.lock().unwrap_or_else(PoisonError::into_inner);
    if worker.is_multiple_of(2) { items.next() } else { items.next_back() }
}
