//! The blocks that describe ground, links and zones.

use mingle::{LinkDef, ZoneDef};
use serde::Deserialize;

use super::Point;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ground {
    pub name: Option<String>,
    #[serde(default)]
    pub kind: GroundKind,
    pub file: Option<String>,
    pub vertices: Option<Vec<Point>>,
    pub polygons: Option<Vec<Vec<u32>>>,
    pub up: Option<Up>,
    pub scale: Option<f64>,
    pub inset: Option<f32>,
    pub headroom: Option<f32>,
    pub step: Option<f32>,
    pub slope: Option<f32>,
    pub cell_size: Option<f32>,
    pub present: Option<bool>,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
pub(crate) enum GroundKind {
    #[default]
    NavMesh,
    Geometry,
}

#[derive(Debug, Clone, Copy, Deserialize)]
pub(crate) enum Up {
    Y,
    Z,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Link {
    pub name: Option<String>,
    from: Point,
    to: Point,
    #[serde(default)]
    one_way: bool,
    seconds: Option<f32>,
    pub present: Option<bool>,
}

impl Link {
    pub(crate) fn def(&self) -> LinkDef {
        let mut def = LinkDef::new(self.from.on_ground(), self.to.on_ground());
        (def.one_way, def.seconds) = (self.one_way, self.seconds);
        def
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Zone {
    pub name: Option<String>,
    outline: Vec<Point>,
    cost: Option<f32>,
    direction: Option<f32>,
    pub present: Option<bool>,
}

impl Zone {
    pub(crate) fn def(&self) -> ZoneDef {
        let mut def = ZoneDef::new(self.outline.iter().map(|point| point.on_ground()).collect());
        def.cost = self.cost.unwrap_or(def.cost);
        def.direction = self.direction;
        def
    }
}
