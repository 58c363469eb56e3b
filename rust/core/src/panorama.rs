//! Projects agents on the ground round a camera into its equirectangular photograph.

use std::f32::consts::{PI, TAU};

use glam::{DVec3, Vec2};

use crate::base::check;
use crate::base::error::Result;
use crate::base::ids::AgentId;
use crate::base::math::{Bounded, angle_of, from_degrees, offset};

/// A figure is drawn no larger than it is at this many metres from the camera.
const NEAREST: f32 = 0.5;
/// Ground above the lens would put feet in the sky, so it counts as this many metres below it.
const LEAST_DROP: f32 = 0.01;
const SPRITE_DIRECTIONS: f32 = 8.0;

/// A 360° photograph, and where it was taken. It spans 180° from top to bottom, with the horizon
/// in the middle.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct PanoramaDef {
    /// The point on the ground below the camera.
    pub camera: DVec3,
    /// Metres above that point, from 0.1 to 100; default 1.6.
    pub camera_height: f32,
    /// The direction of the image's left edge, in degrees from +x toward +y; default 0. Columns
    /// run clockwise from there, as seen from above.
    pub heading: f32,
    /// In pixels, from 2 to 65,536; default 4096.
    pub image_width: u32,
    /// In pixels, from 2 to 65,536; default 2048.
    pub image_height: u32,
    /// How many equal azimuthal zones the image is cut into, from 1 to 360; default 5.
    pub zones: u32,
}

impl Default for PanoramaDef {
    fn default() -> Self {
        Self {
            camera: DVec3::ZERO,
            camera_height: 1.6,
            heading: 0.0,
            image_width: 4096,
            image_height: 2048,
            zones: 5,
        }
    }
}

/// What a [`Panorama`] needs to know of an agent. Any [`AgentState`](crate::AgentState) is one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PanoramaFigure {
    pub(crate) agent: AgentId,
    pub(crate) position: DVec3,
    pub(crate) facing: f32,
    pub(crate) radius: f32,
    pub(crate) height: f32,
}

/// Where and how to draw an agent over the photograph. Pixels are the image's.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Sprite {
    /// Whom it shows.
    pub agent: AgentId,
    /// The column of the feet, from the left edge of the image or of the view.
    pub x: f32,
    /// The row of the feet, from the top; always below the horizon.
    pub y: f32,
    /// The body's width, in pixels.
    pub width: f32,
    /// From the feet to the crown, in pixels.
    pub height: f32,
    /// Pixels to a metre of the body's height.
    pub scale: f32,
    /// Metres from the camera, along the ground.
    pub distance: f32,
    /// Which of eight sprites to show: 0 faces the viewer, 2 the viewer's right, 4 away, 6 left.
    pub direction: u8,
    /// The azimuthal zone, counted from the image's left edge.
    pub zone: u32,
    /// Its place in a view's draw order, from 0 for the furthest.
    pub order: u32,
}

/// A checked [`PanoramaDef`], ready to project.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Panorama(PanoramaDef);

impl Panorama {
    /// Checks the definition.
    ///
    /// # Errors
    /// A value is bad.
    pub fn new(def: &PanoramaDef) -> Result<Self> {
        check::position("camera", def.camera)?;
        check::within("camera_height", def.camera_height, 0.1..=100.0)?;
        check::finite("heading", def.heading)?;
        check::within("image_width", def.image_width, 2..=65_536)?;
        check::within("image_height", def.image_height, 2..=65_536)?;
        check::within("zones", def.zones, 1..=360)?;
        Ok(Self(*def))
    }

    /// The definition that it was made from.
    pub fn def(&self) -> &PanoramaDef {
        &self.0
    }

    /// Where one agent stands in the whole image. Its `order` is 0.
    pub fn project(&self, figure: impl Into<PanoramaFigure>) -> Sprite {
        let (def, figure) = (&self.0, figure.into());
        let (columns, rows) = (def.image_width as f32, def.image_height as f32);
        let outward = offset(def.camera, figure.position);
        let (azimuth, distance) = (angle_of(outward), outward.length());
        let around = turns(from_degrees(def.heading) - azimuth);

        let drop =
            (def.camera_height - (figure.position.z - def.camera.z) as f32).at_least(LEAST_DROP);
        let range = distance.at_least(NEAREST);
        let row_of = |below: f32| rows * (0.5 + angle_of(Vec2::new(range, below)) / PI);
        let (feet, crown) = (row_of(drop), row_of(drop - figure.height));
        let from_viewer = turns(from_degrees(figure.facing) - azimuth - PI);
        Sprite {
            agent: figure.agent,
            x: around * columns % columns,
            y: feet.at_least((rows / 2.0).next_up()),
            width: columns * angle_of(Vec2::new(range, figure.radius)) / PI,
            height: feet - crown,
            scale: (feet - crown) / figure.height,
            distance,
            direction: ((from_viewer * SPRITE_DIRECTIONS + 0.5) % SPRITE_DIRECTIONS) as u8,
            zone: ((around * def.zones as f32) as u32).min(def.zones - 1),
            order: 0,
        }
    }

    /// Fills `sprites` with the agents seen in a view `width` pixels wide whose left edge is at
    /// column `scroll`, furthest first. `scroll` may be any number: the image repeats without end.
    /// An agent on the seam of a view as wide as the image comes twice, once at each side.
    ///
    /// # Errors
    /// `scroll` is not finite, or `width` is not from 1 to four times the image's.
    pub fn view(
        &self,
        agents: impl IntoIterator<Item = impl Into<PanoramaFigure>>,
        scroll: f64,
        width: f32,
        sprites: &mut Vec<Sprite>,
    ) -> Result<()> {
        let columns = self.0.image_width as f32;
        check::finite("scroll", scroll)?;
        check::within("width", width, 1.0..=4.0 * columns)?;
        let left = libm::fmod(scroll, columns.into()) as f32;
        sprites.clear();
        for sprite in agents.into_iter().map(|agent| self.project(agent)) {
            let repeats = (-2..=5).map(|repeat| sprite.x - left + repeat as f32 * columns);
            let seen =
                repeats.filter(|x| (-sprite.width / 2.0..width + sprite.width / 2.0).contains(x));
            sprites.extend(seen.map(|x| Sprite { x, ..sprite }));
        }
        sprites.sort_unstable_by(|a, b| {
            b.distance.total_cmp(&a.distance).then(a.agent.cmp(&b.agent)).then(a.x.total_cmp(&b.x))
        });
        sprites.iter_mut().zip(0..).for_each(|(sprite, order)| sprite.order = order);
        Ok(())
    }
}

/// An angle as a share of a full turn, from 0 up to 1.
fn turns(angle: f32) -> f32 {
    let share = angle / TAU;
    // A share just below a whole number rounds up to 1, which is the same as 0.
    (share - libm::floorf(share)) % 1.0
}
