//! A scene that has been read and checked.

use std::fmt::Display;
use std::sync::Arc;

use mingle::{GroundDef, Panorama, WorldDef};
use mingle_level::Mesh;

use crate::error::Error;
use crate::plan::{GroundFile, PartDef, Plan};
use crate::play::Player;
use crate::source;
use crate::spelling::quoted;

/// A checked scene, ready for any number of [`Player`]s. It is cheap to clone.
#[derive(Debug, Clone)]
pub struct Scene(Arc<Plan>);

impl Scene {
    /// Reads and checks a scene from text, or from a file's bytes: UTF-8, or UTF-16 with a
    /// byte-order mark, with any line endings.
    ///
    /// # Errors
    /// The first fault, with its place. Ground in a `file` is refused: see [`Scene::parse_with`].
    pub fn parse(source: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::parse_with(source, |file| {
            let advice = "play the scene with `mingle run`, or write `vertices` and `polygons`";
            Err(format!(
                "{} cannot be opened here, where there are no files: {advice}",
                quoted(&file.path)
            ))
        })
    }

    /// Does what [`Scene::parse`] does, and calls `read` for each piece of ground that is in a file.
    /// `mingle_level::read` gives the mesh that it should return.
    ///
    /// # Errors
    /// The first fault, with its place. That includes an error from `read`, which should name the file.
    pub fn parse_with<E: Display>(
        source: impl AsRef<[u8]>,
        mut read: impl FnMut(&GroundFile) -> Result<Mesh, E>,
    ) -> Result<Self, Error> {
        let mut read = |file: &GroundFile| read(file).map_err(|error| error.to_string());
        let text = Self::decode(source.as_ref())?;
        let plan = Plan::new(source::parse(&text)?, &mut read)
            .map_err(|fault| source::locate(&text, fault))?;
        Ok(Self(Arc::new(plan)))
    }

    /// A file's text as [`Scene::parse`] sees it, for showing in an editor.
    ///
    /// # Errors
    /// The bytes are too many, or are not text.
    pub fn decode(bytes: &[u8]) -> Result<String, Error> {
        source::decode(bytes)
    }

    /// The settings of the world that it is played on.
    pub fn world(&self) -> &WorldDef {
        &self.0.world
    }

    /// How many ticks it lasts, unless every agent exits sooner.
    pub fn ticks(&self) -> u64 {
        self.0.ticks
    }

    /// How many agents it has, with those of crowds, those spawned and those who enter late. Those
    /// that its sources will add are not counted.
    pub fn agent_count(&self) -> usize {
        let spawns = self.0.groups.iter().filter_map(|group| group.spawn.as_ref());
        self.0.agents.len() + spawns.map(|spawn| spawn.names.len()).sum::<usize>()
    }

    /// Every piece of ground that it ever has. Each one's tag is its place among them.
    pub fn grounds(&self) -> impl Iterator<Item = &GroundDef> {
        self.0.parts.iter().filter_map(|part| match &part.def {
            PartDef::Ground(def) => Some(def),
            _ => None,
        })
    }

    /// The camera of its panorama, if it has one.
    pub fn panorama(&self) -> Option<&Panorama> {
        self.0.panorama.as_ref()
    }
}

impl Player {
    /// Sets the scene up on a new world, as it is at time 0.
    pub fn new(scene: &Scene) -> Self {
        Self::open(scene.0.clone()).expect("a checked scene holds nothing that a world refuses")
    }
}
