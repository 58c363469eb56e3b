//! Plays a scene from start to end, and writes its outputs.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use mingle_scene::{Player, Record, Scene};
use mingle_view::{Backdrop, Recorder};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::failure::{Failure, Outcome};
use crate::outputs::Output;
use crate::terminal::harmless;
use crate::trace::Trace;

/// A run that is over sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(700);
/// Further warnings are in the events file only.
const MOST_WARNINGS: usize = 10;

#[derive(Default)]
pub(crate) struct Performance {
    pub title: String,
    pub threads: Option<usize>,
    pub backdrop: Option<Backdrop>,
    pub trace: Option<Output>,
    pub events: Option<Output>,
    pub replay: Option<Output>,
}

impl Performance {
    /// Gives each record to `listen`, and returns the player as the scene left it.
    pub(crate) fn play(
        mut self,
        scene: &Scene,
        mut listen: impl FnMut(&Record) -> std::io::Result<()>,
    ) -> Outcome<Player> {
        let interrupted = watch_for_signals()?;
        let mut player = Player::new(scene);
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        player
            .world_mut()
            .set_threads(self.threads.unwrap_or(cores.min(mingle::limits::THREADS)))?;
        let has_expression = player.world().is_expression_enabled();
        let mut trace =
            self.trace.as_mut().map(|out| Trace::new(out, has_expression)).transpose()?;
        let mut recorder = self.replay.is_some().then(|| Recorder::new(scene));
        let mut progress = Progress::new(scene.ticks());
        loop {
            trace.iter_mut().try_for_each(|trace| trace.write(&player))?;
            recorder.iter_mut().for_each(|recorder| recorder.watch(&player));
            for record in player.drain_records() {
                if let Some(events) = &mut self.events {
                    serde_json::to_writer(&mut *events, &record)?;
                    events.write_all(b"\n")?;
                }
                progress.warn_of(&record);
                listen(&record)?;
                if let Some(recorder) = &mut recorder {
                    recorder.note(record);
                }
            }
            if interrupted.load(Ordering::Relaxed) {
                return Err(Failure::Interrupted);
            }
            if player.is_finished() {
                break;
            }
            player.tick()?;
            progress.show(player.world().ticks());
        }

        trace.map_or(Ok(()), Trace::finish)?;
        if let Some((recorder, replay)) = recorder.zip(self.replay.as_mut()) {
            recorder.write(replay, &self.title, &player, self.backdrop.as_ref())?;
        }
        Output::finish_all([self.trace, self.events, self.replay].into_iter().flatten())?;
        Ok(player)
    }
}

/// A flag that the first signal raises, so that the drafts of the outputs can be removed. A second
/// does not wait for that. Hang-ups are left alone, for the sake of `nohup`.
fn watch_for_signals() -> std::io::Result<Arc<AtomicBool>> {
    let interrupted = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_shutdown(signal, 130, interrupted.clone())?;
        flag::register(signal, interrupted.clone())?;
    }
    Ok(interrupted)
}

/// What a person at a terminal sees meanwhile.
struct Progress {
    ticks: u64,
    started: Instant,
    bar: Option<ProgressBar>,
    warnings: usize,
}

impl Progress {
    fn new(ticks: u64) -> Self {
        Self { ticks, started: Instant::now(), bar: None, warnings: 0 }
    }

    fn show(&mut self, tick: u64) {
        if self.bar.is_none() && self.started.elapsed() > PATIENCE {
            let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} to go");
            let bar = ProgressBar::new(self.ticks).with_style(style.expect("the template is good"));
            bar.set_position(tick);
            bar.reset_eta();
            self.bar = Some(bar);
        }
        self.bar.iter().for_each(|bar| bar.set_position(tick));
    }

    fn warn_of(&mut self, record: &Record) {
        if matches!(record.event, "action_skipped" | "nobody_spawned" | "off_ground") {
            self.warnings += 1;
            let print = || eprintln!("warning: at {} s, {}", record.t, harmless(record));
            match &self.bar {
                _ if self.warnings > MOST_WARNINGS => {}
                Some(bar) => bar.suspend(print),
                None => print(),
            }
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
        if self.warnings > MOST_WARNINGS {
            eprintln!("warning: and {} more; --events has them all", self.warnings - MOST_WARNINGS);
        }
    }
}
