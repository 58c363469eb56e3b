//! The scene file, block by block, as it is written. Every name here is part of the format.

mod action;
mod agent;
mod goal;
mod group;
mod level;
mod place;
mod value;

use mingle::{PanoramaDef, PassingSide, Presence, SteeringModel, WallKind, WorldDef, limits};
use serde::Deserialize;

pub(crate) use action::{Action, Cue, Look};
pub(crate) use agent::{Agent, AgentType, Crowd, Paths, Region, Source, TraitChanges};
pub(crate) use goal::{Goal, Leader, Names, Resolved, Task};
pub(crate) use group::{Dialogue, Group, Line, SettingChanges, Spawn};
pub(crate) use level::{Ground, GroundKind, Link, Up, Zone};
pub(crate) use place::Place;
pub(crate) use value::{Point, Spread, levelled};

use crate::limits::ACTIONS;
use value::at_most;

#[derive(Debug, Default, Deserialize)]
#[serde(rename = "Scene", default, deny_unknown_fields)]
pub(crate) struct File {
    pub version: Option<u32>,
    pub seed: u64,
    pub duration: Option<f64>,
    pub tick_rate: Option<u32>,
    pub model: SteeringModel,
    pub passing_side: PassingSide,
    pub personal_space: Option<f32>,
    pub detail_distance: Option<f32>,
    pub scrolling_speed: Option<f32>,
    pub route_budget: Option<u32>,
    pub expression: bool,
    pub ground: Vec<Ground>,
    #[serde(deserialize_with = "at_most::<{ limits::LINKS }, _, _>")]
    pub links: Vec<Link>,
    #[serde(deserialize_with = "at_most::<{ limits::ZONES }, _, _>")]
    pub zones: Vec<Zone>,
    pub walls: Vec<Vec<Point>>,
    pub fences: Vec<Vec<Point>>,
    pub unwalkable: Vec<Vec<Point>>,
    pub named_walls: Vec<NamedWall>,
    pub types: Vec<AgentType>,
    #[serde(deserialize_with = "at_most::<{ limits::AGENTS }, _, _>")]
    pub agents: Vec<Agent>,
    pub crowds: Vec<Crowd>,
    #[serde(deserialize_with = "at_most::<{ limits::USERS }, _, _>")]
    pub users: Vec<User>,
    #[serde(deserialize_with = "at_most::<{ limits::GROUPS }, _, _>")]
    pub groups: Vec<Group>,
    #[serde(deserialize_with = "at_most::<{ limits::PLACES }, _, _>")]
    pub places: Vec<Place>,
    #[serde(deserialize_with = "at_most::<{ limits::SOURCES }, _, _>")]
    pub sources: Vec<Source>,
    pub panorama: Option<Panorama>,
    #[serde(deserialize_with = "at_most::<ACTIONS, _, _>")]
    pub script: Vec<Cue>,
}

impl File {
    pub(crate) fn world(&self) -> WorldDef {
        let mut def = WorldDef::default();
        def.seed = self.seed;
        def.tick_rate = self.tick_rate.unwrap_or(def.tick_rate);
        def.model = self.model;
        def.passing_side = self.passing_side;
        def.personal_space = self.personal_space.unwrap_or(def.personal_space);
        def.detail_distance = self.detail_distance;
        def.scrolling_speed = self.scrolling_speed.unwrap_or(def.scrolling_speed);
        def.route_budget = self.route_budget.unwrap_or(def.route_budget);
        def
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NamedWall {
    pub name: String,
    pub points: Vec<Point>,
    #[serde(default)]
    pub kind: WallKind,
    pub standing: Option<bool>,
    #[serde(default)]
    pub open: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct User {
    pub name: String,
    #[serde(default)]
    pub presence: Presence,
    pub radius: Option<f32>,
    pub eye_height: Option<f32>,
    #[serde(default)]
    pub path: Vec<Keyframe>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Keyframe {
    pub t: f64,
    pub at: Point,
    pub facing: Option<f32>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Panorama {
    camera: Option<Point>,
    camera_height: Option<f32>,
    heading: Option<f32>,
    image_width: Option<u32>,
    image_height: Option<u32>,
    zones: Option<u32>,
}

impl Panorama {
    pub(crate) fn def(&self) -> PanoramaDef {
        let mut def = PanoramaDef::default();
        def.camera = self.camera.map_or(def.camera, Point::on_ground);
        def.camera_height = self.camera_height.unwrap_or(def.camera_height);
        def.heading = self.heading.unwrap_or(def.heading);
        def.image_width = self.image_width.unwrap_or(def.image_width);
        def.image_height = self.image_height.unwrap_or(def.image_height);
        def.zones = self.zones.unwrap_or(def.zones);
        def
    }
}
