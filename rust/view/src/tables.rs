//! The layout of a frame. It is sent along with the frames, so the viewer has no copy of it.

use mingle_scene::{Record, Scene};
use serde::Serialize;

/// What the numbers of a column mean.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Unit {
    /// A quantity that is blended between frames, and stored in steps of this size.
    Smooth(f64),
    /// Likewise, for degrees, which are blended the shorter way round.
    Angle(f64),
    /// A quantity that holds until the next frame.
    Held(f64),
    /// A place in the list of names, or -1.
    Name,
    /// A place in the list of words.
    Word,
}

impl Unit {
    pub(crate) fn step(self) -> f64 {
        match self {
            Self::Smooth(step) | Self::Angle(step) | Self::Held(step) => step,
            Self::Name | Self::Word => 1.0,
        }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct Table {
    name: &'static str,
    pub columns: &'static [(&'static str, Unit)],
}

use Unit::{Angle, Held, Name, Smooth, Word};

const METRES: Unit = Smooth(0.002);
const LENGTH: Unit = Held(0.01);
const COUNT: Unit = Held(1.0);
const DEGREES: Unit = Angle(1.0);
const PIXELS: Unit = Smooth(0.1);

/// In the order in which [`Camera`](crate::Camera) fills them.
#[rustfmt::skip]
pub(crate) const TABLES: [Table; 18] = [
    Table { name: "view", columns: &[("tick", Smooth(1.0)), ("scroll", Smooth(0.01)), ("markersTick", COUNT)] },
    // `status` is the agent's hold-up, if it has one.
    Table { name: "agents", columns: &[
        ("name", Name), ("x", METRES), ("y", METRES), ("z", METRES), ("facing", DEGREES),
        ("radius", LENGTH), ("height", LENGTH), ("extraversion", Held(0.01)),
        ("speed", Smooth(0.05)), ("status", Word), ("activity", Word),
        ("group", Name), ("colour", COUNT), ("joining", Name), ("speaking", COUNT), ("looksAt", Name),
        ("torsoYaw", DEGREES), ("headYaw", DEGREES), ("eyeYaw", DEGREES), ("pitch", DEGREES),
        ("blink", Smooth(0.25)), ("targetX", LENGTH), ("targetY", LENGTH), ("targetZ", LENGTH),
    ] },
    // Apart from the agents because it seldom changes. `step` and `slot` are -1 where there is none.
    Table { name: "orders", columns: &[
        ("name", Name), ("goal", Word), ("step", COUNT), ("outcome", Word),
        ("place", Name), ("slot", COUNT), ("posture", Word),
    ] },
    // Empty unless body language is on.
    Table { name: "expressions", columns: &[
        ("name", Name), ("nod", Smooth(0.5)), ("mouthOpen", Smooth(0.1)), ("swayX", Smooth(0.005)),
        ("swayY", Smooth(0.005)), ("shoulderYaw", DEGREES),
        ("cue", Word), ("cueTime", Held(0.01)), ("cueStrength", Held(0.1)),
    ] },
    Table { name: "users", columns: &[
        ("name", Name), ("x", METRES), ("y", METRES), ("z", METRES), ("facing", DEGREES),
        ("radius", LENGTH), ("eyeHeight", LENGTH), ("presence", Word), ("speaking", COUNT),
    ] },
    Table { name: "groups", columns: &[
        ("name", Name), ("x", METRES), ("y", METRES), ("z", METRES), ("radius", Smooth(0.01)),
        ("members", COUNT), ("walking", COUNT), ("spontaneous", COUNT),
        ("colour", COUNT), ("ofPlace", COUNT), ("outcome", Word),
        ("conversationDistance", LENGTH), ("gazeDistance", LENGTH), ("joinDistance", LENGTH),
        ("stillStandingVariance", LENGTH), ("toGroupThreshold", COUNT),
    ] },
    // Each group and user whose state is not idle.
    Table { name: "ties", columns: &[("group", Name), ("user", Name), ("state", Word)] },
    // A row for each point.
    Table { name: "walls", columns: &[
        ("wall", COUNT), ("kind", Word), ("open", COUNT), ("x", LENGTH), ("y", LENGTH), ("z", LENGTH),
    ] },
    // The places in the legend of the pieces that are in the world.
    Table { name: "ground", columns: &[("piece", COUNT)] },
    // Two rows for each link: `from`, then `to`.
    Table { name: "links", columns: &[
        ("name", Name), ("oneWay", COUNT), ("x", LENGTH), ("y", LENGTH), ("z", LENGTH),
    ] },
    // A row for each point.
    Table { name: "zones", columns: &[
        ("zone", COUNT), ("name", Name), ("cost", Held(0.01)), ("directed", COUNT),
        ("direction", COUNT), ("x", LENGTH), ("y", LENGTH), ("z", LENGTH),
    ] },
    // The point is what an audience looks at, or else the mean of the slots.
    Table { name: "places", columns: &[
        ("name", Name), ("audience", COUNT), ("converses", COUNT), ("waiting", COUNT),
        ("x", LENGTH), ("y", LENGTH), ("z", LENGTH),
    ] },
    Table { name: "slots", columns: &[
        ("place", Name), ("posture", Word), ("held", COUNT), ("facing", COUNT),
        ("x", LENGTH), ("y", LENGTH), ("z", LENGTH),
    ] },
    // A row for each point, from the head.
    Table { name: "queues", columns: &[("place", Name), ("x", LENGTH), ("y", LENGTH), ("z", LENGTH)] },
    // Two rows for each mouth of a passage, and two mouths for each passage.
    Table { name: "mouths", columns: &[("mouth", COUNT), ("x", LENGTH), ("y", LENGTH), ("z", LENGTH)] },
    // A row for each waypoint of an agent or a walking group.
    Table { name: "routes", columns: &[("owner", Name), ("x", LENGTH), ("y", LENGTH), ("z", LENGTH)] },
    // Columns and rows of the whole image.
    Table { name: "sprites", columns: &[
        ("name", Name), ("column", PIXELS), ("row", PIXELS), ("width", PIXELS), ("height", PIXELS),
        ("distance", Smooth(0.02)), ("direction", COUNT), ("zone", COUNT),
    ] },
    // Relative to their agent, so that they follow it between the frames that have them.
    Table { name: "markers", columns: &[
        ("agent", Name), ("x", Held(0.03)), ("y", Held(0.03)), ("share", Held(0.25)),
    ] },
];

/// The place of the markers in [`TABLES`].
pub(crate) const MARKERS: usize = TABLES.len() - 1;

/// What the viewer needs to know before the first frame of a scene.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Legend {
    tables: &'static [Table],
    tick_rate: u32,
    panorama: Option<Lens>,
    /// A piece never changes, so it is sent once.
    ground: Vec<Piece>,
}

#[derive(Debug, Serialize)]
struct Piece {
    /// In whole centimetres.
    vertices: Vec<[i32; 3]>,
    polygons: Vec<Vec<u32>>,
}

#[derive(Debug, Serialize)]
struct Lens {
    x: f64,
    y: f64,
    heading: f32,
    width: u32,
    height: u32,
    zones: u32,
}

impl Legend {
    /// The legend for this scene's frames.
    pub fn of(scene: &Scene) -> Self {
        let panorama = scene.panorama().map(mingle::Panorama::def).map(|def| Lens {
            x: def.camera.x,
            y: def.camera.y,
            heading: def.heading,
            width: def.image_width,
            height: def.image_height,
            zones: def.zones,
        });
        let ground = scene.grounds().map(|def| Piece {
            vertices: def
                .vertices
                .iter()
                .map(|at| (at * 100.0).round().as_ivec3().to_array())
                .collect(),
            polygons: def.polygons.clone(),
        });
        Self {
            tables: &TABLES,
            tick_rate: scene.world().tick_rate,
            panorama,
            ground: ground.collect(),
        }
    }
}

/// A record with its sentence, for the viewer's list of events.
#[derive(Debug, Serialize)]
pub struct Caption {
    #[serde(flatten)]
    record: Record,
    text: String,
}

impl From<Record> for Caption {
    fn from(record: Record) -> Self {
        Self { text: record.to_string(), record }
    }
}
