//! Threads that help the caller with a job, and sleep between ticks.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, PoisonError, RwLock};
use std::thread::{self, JoinHandle};

/// How often a waiting thread yields before it parks. That lasts for about 0.2 ms,
/// which bridges the gaps between the phases of a tick.
const SPINS: usize = 500;

type Job<'a> = &'a (dyn Fn(usize) + Sync);

#[derive(Default)]
struct Board {
    /// A helper holds the lock for as long as it works on the job.
    job: RwLock<Option<Job<'static>>>,
    /// Counts the jobs that have been posted.
    round: AtomicUsize,
    is_closed: AtomicBool,
}

/// Joins its threads when dropped, so that a host can unload the library.
pub(crate) struct Pool {
    board: Arc<Board>,
    helpers: Vec<JoinHandle<()>>,
}

impl Pool {
    /// Starts this many helpers, or as many as the system allows.
    pub(super) fn start(helpers: usize) -> Self {
        let board = Arc::new(Board::default());
        let start = |number| {
            let (board, name) = (Arc::clone(&board), format!("mingle-{number}"));
            thread::Builder::new().name(name).spawn(move || board.help(number)).ok()
        };
        Self { helpers: (1..=helpers).map_while(start).collect(), board }
    }

    /// Calls `job(0)`. Each helper that wakes before that call returns runs the job too, with its
    /// own number. This returns when all those calls have.
    #[expect(unsafe_code)]
    pub(super) fn run(&self, job: Job<'_>) {
        struct Posting<'a>(&'a Board);
        impl Drop for Posting<'_> {
            fn drop(&mut self) {
                self.0.post(None);
            }
        }

        let _posting = Posting(&self.board);
        // SAFETY: a helper reaches the job only while it holds the board's lock. Before this call
        // returns or unwinds, `_posting` waits for that lock and takes the job down.
        self.board.post(Some(unsafe { std::mem::transmute::<Job<'_>, Job<'static>>(job) }));
        self.wake();
        job(0);
    }

    fn wake(&self) {
        self.board.round.fetch_add(1, Ordering::Release);
        self.helpers.iter().for_each(|helper| helper.thread().unpark());
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.board.is_closed.store(true, Ordering::Relaxed);
        self.wake();
        for helper in self.helpers.drain(..) {
            helper.join().ok();
        }
    }
}

impl Board {
    /// Waits until nobody works on the last job.
    fn post(&self, job: Option<Job<'static>>) {
        let lock = await_briefly(|| self.job.try_write().ok());
        *lock.unwrap_or_else(|| self.job.write().unwrap_or_else(PoisonError::into_inner)) = job;
    }

    fn help(&self, number: usize) {
        let mut seen = 0;
        while !self.is_closed.load(Ordering::Relaxed) {
            let news = || Some(self.round.load(Ordering::Acquire)).filter(|&round| round != seen);
            let Some(round) = await_briefly(news) else {
                thread::park();
                continue;
            };
            seen = round;
            let posted = self.job.read().unwrap_or_else(PoisonError::into_inner);
            if let Some(job) = posted.as_ref() {
                job(number);
            }
        }
    }
}

fn await_briefly<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    (0..SPINS).find_map(|_| {
        attempt().or_else(|| {
            thread::yield_now();
            None
        })
    })
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};
    use std::sync::Barrier;
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_job_is_over_when_its_call_ends_even_by_a_panic() {
        let pool = Pool::start(3);
        for caller_panics in [false, true, false] {
            let (all_there, numbers) = (Barrier::new(4), AtomicUsize::new(0));
            let job = |number| {
                all_there.wait();
                if number == 0 {
                    return assert!(!caller_panics);
                }
                thread::sleep(Duration::from_millis(30));
                numbers.fetch_add(number, Ordering::Relaxed);
            };
            assert_eq!(catch_unwind(AssertUnwindSafe(|| pool.run(&job))).is_err(), caller_panics);
            assert_eq!(numbers.into_inner(), 1 + 2 + 3);
        }
    }

    #[test]
    fn callers_can_share_a_pool() {
        let pool = Pool::start(2);
        let caller = || {
            for _ in 0..500 {
                let (next, sum) = (AtomicUsize::new(0), AtomicUsize::new(0));
                pool.run(&|_| {
                    while let item @ ..100 = next.fetch_add(1, Ordering::Relaxed) {
                        sum.fetch_add(item, Ordering::Relaxed);
                    }
                });
                assert_eq!(sum.into_inner(), 4950);
            }
        };
        thread::scope(|scope| [(); 3].map(|()| scope.spawn(caller)).map(|it| it.join().unwrap()));
    }
}
