//! Records a scene, and writes it with its viewer as one HTML file.

mod film;
mod page;

use std::io::{self, Write};

use mingle_scene::{Player, Record, Scene};
use serde_json::json;

pub use page::Backdrop;

use crate::camera::Camera;
use crate::tables::{Caption, Legend};
use film::Film;

/// Markers in a whole replay: enough for every tick of a small scene, and about 4 MB at most.
const MARKER_BUDGET: f64 = 1.5e6;
/// About how many markers are within an agent's reach.
const MARKERS_PER_AGENT: f64 = 80.0;
/// Events in a replay; later ones are only counted.
const MOST_EVENTS: usize = 200_000;

/// Keeps frames within a fixed budget: the larger the scene, the fewer a second.
#[derive(Debug)]
pub struct Recorder {
    legend: Legend,
    camera: Camera,
    film: Film,
    captions: Vec<Caption>,
    left_out: usize,
    /// How many markers may be taken now, and how many more with each tick.
    marker_credit: f64,
    marker_income: f64,
}

impl Recorder {
    /// A recorder for one playing of this scene.
    pub fn new(scene: &Scene) -> Self {
        Self {
            legend: Legend::of(scene),
            camera: Camera::new(scene),
            film: Film::default(),
            captions: Vec::new(),
            left_out: 0,
            marker_credit: MARKER_BUDGET / 10.0,
            marker_income: MARKER_BUDGET * 0.9 / scene.ticks().max(1) as f64,
        }
    }

    /// Call this before the first tick, and after each one.
    pub fn watch(&mut self, player: &Player) {
        self.marker_credit += self.marker_income;
        if self.film.wants(player.world().ticks()) || player.is_finished() {
            let price = MARKERS_PER_AGENT * player.world().agent_count() as f64;
            let with_markers = price <= self.marker_credit;
            self.marker_credit -= if with_markers { price } else { 0.0 };
            self.film.add(self.camera.shoot(player, with_markers), with_markers);
        }
    }

    /// Adds an event to the timeline.
    pub fn note(&mut self, record: Record) {
        if self.captions.len() < MOST_EVENTS {
            self.captions.push(record.into());
        } else {
            self.left_out += 1;
        }
    }

    /// Writes the page. A `backdrop` is the photograph behind the view of a panorama.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write(
        &self,
        out: &mut impl Write,
        title: &str,
        player: &Player,
        backdrop: Option<&Backdrop>,
    ) -> io::Result<()> {
        let header = json!({
            "title": title,
            "legend": self.legend,
            "names": player.names(),
            "words": self.camera.words(),
            "events": self.captions,
            "eventsLeftOut": self.left_out,
        });
        let mut data = serde_json::to_vec(&header)?;
        data.push(b'\n');
        self.film.pack(&mut data);
        page::write(out, &data, backdrop)
    }
}
