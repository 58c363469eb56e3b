//! Runs the compiler as strictly as Unreal's builds do.

use std::ffi::OsString;
use std::process::Command;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};

const FLAGS: &str = "-std=c++20 -stdlib=libc++ -fno-exceptions -fno-rtti -fPIC -fvisibility-inlines-hidden \
    -gline-tables-only -fsanitize=address \
    -Werror -Wall -Wextra -Wshadow-all -Wundef -Wimplicit-float-conversion -Wshorten-64-to-32 \
    -Wno-unused-parameter -Wno-missing-field-initializers";

/// The arguments of one call of the compiler.
#[derive(Clone, Default)]
pub(super) struct Job(Vec<OsString>);

impl Job {
    pub(super) fn with(&self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self(self.0.iter().cloned().chain(arguments.into_iter().map(Into::into)).collect())
    }

    /// Adds each value after the same option.
    pub(super) fn with_each(
        &self,
        option: &str,
        values: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        self.with(values.into_iter().flat_map(|value| [option.into(), value.into()]))
    }

    /// Takes out an option and its value.
    pub(super) fn without(&self, option: &str) -> Self {
        let mut arguments = self.0.clone();
        if let Some(place) = arguments.iter().position(|each| each == option) {
            arguments.drain(place..place + 2);
        }
        Self(arguments)
    }

    pub(super) fn run(&self) -> Result<()> {
        let output = Command::new("clang++-16").args(FLAGS.split(' ')).args(&self.0).output();
        let output = output.context("cannot run clang++-16")?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Ok(())
    }
}

/// Runs jobs in order, on every processor, until one fails.
pub(super) fn run_all(jobs: &[Job]) -> Result<()> {
    let queue = Mutex::new(jobs.iter());
    let queue = || queue.lock().expect("taking a job cannot panic");
    let work = || {
        let outcome = std::iter::from_fn(|| queue().next()).try_for_each(Job::run);
        queue().by_ref().for_each(drop);
        outcome
    };
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("a job cannot panic"))
    })
}
