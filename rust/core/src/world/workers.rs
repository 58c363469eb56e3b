//! Who does the parallel work: the caller alone, the world's own pool, or the host's job system.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Mutex, PoisonError};

/// With fewer agents than this, handing work to threads costs more than it saves.
const LEAST_AGENTS: usize = 1500;

/// A host's way of running jobs in parallel, such as Unreal's `ParallelFor`.
pub trait JobSystem: Send + Sync {
    /// Calls `job` once with each index below `count`, in parallel if it can, and returns when
    /// every call has. A job never unwinds, and never waits for another.
    fn run(&self, count: usize, job: &(dyn Fn(usize) + Sync));
}

#[derive(Default)]
pub(super) enum Workers {
    #[default]
    Caller,
    #[cfg(feature = "threads")]
    Pool {
        threads: usize,
        pool: Option<pool::Pool>,
    },
    Hosted {
        jobs: Box<dyn JobSystem>,
        workers: usize,
    },
}

impl Workers {
    pub(super) fn pool(threads: usize) -> Self {
        match threads {
            #[cfg(feature = "threads")]
            2.. => Self::Pool { threads, pool: None },
            _ => Self::Caller,
        }
    }

    pub(super) fn hosted(jobs: Box<dyn JobSystem>, workers: usize) -> Self {
        Self::Hosted { jobs, workers }
    }

    /// Runs `work` with the team that suits a world of this many agents.
    pub(super) fn run(&mut self, agents: usize, work: impl FnOnce(Team<'_>) + Send) {
        match self {
            #[cfg(feature = "threads")]
            Self::Pool { threads, pool } if agents >= LEAST_AGENTS => {
                if pool.is_none() {
                    *pool = pool::Pool::start(*threads);
                }
                let Some(pool) = pool else {
                    *self = Self::Caller;
                    return work(Team(None));
                };
                pool.enter(|| work(Team(Some((&pool::Forks, *threads)))));
            }
            Self::Hosted { jobs, workers } if agents >= LEAST_AGENTS => {
                work(Team(Some((&**jobs, *workers))));
            }
            _ => work(Team(None)),
        }
    }
}

/// Those who work on one tick.
#[derive(Clone, Copy)]
pub(super) struct Team<'a>(Option<(&'a dyn JobSystem, usize)>);

impl Team<'_> {
    pub(super) fn size(self) -> usize {
        self.0.map_or(1, |(_, size)| size)
    }

    /// Does `work` on every item, in any order. Each worker has one of `kits` to itself.
    pub(super) fn share<T, K: Send>(
        self,
        items: impl DoubleEndedIterator<Item = T> + Send,
        kits: &mut [K],
        work: impl Fn(T, &mut K) + Sync,
    ) {
        let (items, kits, panic) =
            (Mutex::new(items), Mutex::new(kits.iter_mut()), Mutex::new(None));
        let job = |worker: usize| {
            let Some(kit) = next(&kits, worker) else { return };
            let outcome = catch_unwind(AssertUnwindSafe(|| {
                while let Some(item) = next(&items, worker) {
                    work(item, kit);
                }
            }));
            if let Err(payload) = outcome {
                *panic.lock().unwrap_or_else(PoisonError::into_inner) = Some(payload);
            }
        };
        match self.0 {
            Some((jobs, size)) => jobs.run(size, &job),
            None => job(0),
        }
        // A host whose job system ran nothing still gets a whole tick.
        job(0);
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

#[cfg(feature = "threads")]
mod pool {
    use std::thread::JoinHandle;

    use super::JobSystem;

    /// Joins its threads when dropped, so that a host can unload the library.
    pub(in crate::world) struct Pool {
        pool: Option<rayon::ThreadPool>,
        threads: Vec<JoinHandle<()>>,
    }

    impl Pool {
        pub(super) fn start(size: usize) -> Option<Self> {
            let mut threads = Vec::new();
            let builder =
                rayon::ThreadPoolBuilder::new().num_threads(size).spawn_handler(|worker| {
                    let name = format!("mingle-{}", worker.index());
                    threads.push(std::thread::Builder::new().name(name).spawn(|| worker.run())?);
                    Ok(())
                });
            let pool = builder.build().ok();
            Some(Self { pool, threads }).filter(|started| started.pool.is_some())
        }

        /// The whole tick runs inside the pool, so that its threads stay awake between phases.
        pub(super) fn enter(&self, work: impl FnOnce() + Send) {
            self.pool.as_ref().expect("only dropping takes the pool").install(work);
        }
    }

    impl Drop for Pool {
        fn drop(&mut self) {
            self.pool = None;
            for thread in self.threads.drain(..) {
                thread.join().ok();
            }
        }
    }

    /// Runs jobs on the pool that the caller is in, each with the number of its thread.
    pub(super) struct Forks;

    impl JobSystem for Forks {
        fn run(&self, count: usize, job: &(dyn Fn(usize) + Sync)) {
            if let Some(last) = count.checked_sub(1) {
                rayon::join(
                    || job(rayon::current_thread_index().unwrap_or(last)),
                    || self.run(last, job),
                );
            }
        }
    }
}
