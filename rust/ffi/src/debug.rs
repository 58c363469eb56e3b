//! Debug drawing, and the markers that an agent owns.

use std::ffi::c_char;

use mingle::{DebugItem, DebugLayer, DebugShape, Marker};

use crate::boundary::{
    Choice, List, MingleWorld, Texts, change_with_scratch, choice, growable, inspect,
};
use crate::status::{MingleStatus, Result};
use crate::values::{MingleAgentId, MingleVec3};

/// An aspect of the world to draw. Each is one bit, so they combine with `|`.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleDebugLayer(pub u32);

impl MingleDebugLayer {
    /// Each agent's and user's circle and facing.
    pub const BODIES: MingleDebugLayer = MingleDebugLayer(1);
    /// Walls, fences and the outlines of unwalkable ground, unless they are open.
    pub const WALLS: MingleDebugLayer = MingleDebugLayer(2);
    /// Each group's ring.
    pub const RINGS: MingleDebugLayer = MingleDebugLayer(4);
    /// The circles at which each group notices a user, lets one join, and lets one go.
    pub const THRESHOLDS: MingleDebugLayer = MingleDebugLayer(8);
    /// Where each member is to stand.
    pub const SLOTS: MingleDebugLayer = MingleDebugLayer(16);
    /// The way that each agent has yet to go.
    pub const ROUTES: MingleDebugLayer = MingleDebugLayer(32);
    /// From each agent's eyes to what it looks at.
    pub const GAZE: MingleDebugLayer = MingleDebugLayer(64);
    /// The markers that each agent owns, larger for a larger share.
    pub const MARKERS: MingleDebugLayer = MingleDebugLayer(128);
    /// Each agent's status, above its head.
    pub const LABELS: MingleDebugLayer = MingleDebugLayer(256);
    /// The borders of the ground.
    pub const GROUND: MingleDebugLayer = MingleDebugLayer(512);
    /// Each link, with a circle at each end by which it can be entered.
    pub const LINKS: MingleDebugLayer = MingleDebugLayer(1024);
    /// The outline of each zone.
    pub const ZONES: MingleDebugLayer = MingleDebugLayer(2048);
    /// Each place's slots with their facings, and the line of its queue.
    pub const PLACES: MingleDebugLayer = MingleDebugLayer(4096);
    /// Every layer that this header knows.
    pub const ALL: MingleDebugLayer = MingleDebugLayer(8191);
}
choice!(MingleDebugLayer for DebugLayer:
    BODIES = Bodies, WALLS = Walls, RINGS = Rings, THRESHOLDS = Thresholds, SLOTS = Slots,
    ROUTES = Routes, GAZE = Gaze, MARKERS = Markers, LABELS = Labels, GROUND = Ground,
    LINKS = Links, ZONES = Zones, PLACES = Places);

impl MingleDebugLayer {
    fn read_each(self) -> Result<Vec<DebugLayer>> {
        let bits = (0..u32::BITS).map(|place| self.0 & (1 << place)).filter(|&bit| bit != 0);
        bits.map(|bit| Self(bit).read("each bit of layers")).collect()
    }
}

/// What a `MingleDebugItem` is.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleDebugShape(pub u32);

impl MingleDebugShape {
    /// A straight line from `position` to `end`.
    pub const LINE: MingleDebugShape = MingleDebugShape(1);
    /// A level circle of `radius` about `position`.
    pub const CIRCLE: MingleDebugShape = MingleDebugShape(2);
    /// A short `text` at `position`.
    pub const LABEL: MingleDebugShape = MingleDebugShape(3);
}

/// Something to draw. Hosts choose the colours.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleDebugItem {
    /// What it shows.
    pub layer: MingleDebugLayer,
    /// What to draw.
    pub shape: MingleDebugShape,
    /// A line's start, a circle's centre, or a label's place.
    pub position: MingleVec3,
    /// A line's end.
    pub end: MingleVec3,
    /// A circle's radius, in metres.
    pub radius: f32,
    /// Unused.
    pub padding: u32,
    /// A label's text; never null. Valid until `mingle_debug_draw` next succeeds on the world, or
    /// the world is destroyed.
    pub text: *const c_char,
}
growable!(MingleDebugItem, up to text);

/// A point of ground within an agent's reach.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleMarker {
    /// Where it is.
    pub position: MingleVec3,
    /// How much of it the agent owns, from 0 to 1.
    pub share: f32,
    /// Unused.
    pub padding: u32,
}
growable!(MingleMarker, up to padding);

impl MingleDebugItem {
    fn lent(item: &DebugItem, texts: &mut Texts) -> Self {
        let blank = Self { layer: item.layer.into(), text: texts.lend(""), ..Self::default() };
        let placed = |shape, position| Self { shape, position, ..blank };
        match item.shape {
            DebugShape::Line { from, to } => {
                Self { end: to.into(), ..placed(MingleDebugShape::LINE, from.into()) }
            }
            DebugShape::Circle { centre, radius } => {
                Self { radius, ..placed(MingleDebugShape::CIRCLE, centre.into()) }
            }
            DebugShape::Label { at, ref text } => {
                Self { text: texts.lend(text), ..placed(MingleDebugShape::LABEL, at.into()) }
            }
            _ => blank,
        }
    }
}

impl From<Marker> for MingleMarker {
    fn from(marker: Marker) -> Self {
        Self { position: marker.position.into(), share: marker.share, padding: 0 }
    }
}

/// Lists the lines, circles and labels that show these layers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_debug_draw(
    world: *mut MingleWorld,
    layers: MingleDebugLayer,
    items: *mut MingleDebugItem,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change_with_scratch(world, |world, scratch| {
            let list = List::sized(items, item_size, capacity, count)?;
            let drawing = world.debug_draw(&layers.read_each()?);
            list.fill_lending(drawing.iter(), &mut scratch.label_texts, MingleDebugItem::lent)
        })
    }
}

/// Lists the markers within an agent's reach, and its share of each. In the default model they are
/// always the same number, in the same order, in a pattern that turns with its course.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_markers(
    world: *const MingleWorld,
    agent: MingleAgentId,
    markers: *mut MingleMarker,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let in_reach = world.markers(agent.read("agent")?)?;
            List::sized(markers, item_size, capacity, count)?.fill(in_reach.len(), in_reach)
        })
    }
}
