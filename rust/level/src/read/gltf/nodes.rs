//! Walks a glTF scene's node tree, to find where each mesh is placed.
//!
//! Nodes have types of their own here, since the `gltf` crate rounds transforms to `f32`, which
//! moves a node 100 km out by up to 4 mm.

use std::mem;

use glam::{DAffine3, DMat4, DQuat, DVec3};
use gltf::json::Root;
use serde::Deserialize;

use super::accessors::Accessors;
use super::index::item;
use crate::error::{Error, ErrorKind, Result};

#[derive(Deserialize)]
pub(super) struct Graph {
    #[serde(default)]
    nodes: Vec<Node>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Node {
    children: Vec<usize>,
    mesh: Option<usize>,
    matrix: Option<[f64; 16]>,
    translation: Option<[f64; 3]>,
    rotation: Option<[f64; 4]>,
    scale: Option<[f64; 3]>,
    extensions: Extensions,
}

#[derive(Deserialize, Default)]
struct Extensions {
    #[serde(rename = "EXT_mesh_gpu_instancing")]
    instancing: Option<Instancing>,
}

#[derive(Deserialize)]
struct Instancing {
    attributes: InstanceAttributes,
}

/// The accessors that hold a transform for each instance.
#[derive(Deserialize, Default, Clone, Copy)]
#[serde(rename_all = "UPPERCASE")]
struct InstanceAttributes {
    translation: Option<usize>,
    rotation: Option<usize>,
    scale: Option<usize>,
}

/// A node that has a mesh.
pub(super) struct Placement {
    pub mesh: usize,
    to_scene: DAffine3,
    attributes: InstanceAttributes,
}

impl Graph {
    /// The meshes of the default scene, depth first.
    pub(super) fn placements(&self, root: &Root) -> Result<Vec<Placement>> {
        if root.scenes.is_empty() {
            return Err(Error::new(ErrorKind::Empty, "the file has no scene, and so no faces"));
        }
        let scene = item(&root.scenes, root.scene.map_or(0, |it| it.value()), "scene")?;
        let mut stack: Vec<_> =
            scene.nodes.iter().rev().map(|it| (it.value(), DAffine3::IDENTITY)).collect();
        let (mut placements, mut visited) = (Vec::new(), vec![false; self.nodes.len()]);
        while let Some((index, parent)) = stack.pop() {
            let node = item(&self.nodes, index, "node")?;
            if mem::replace(&mut visited[index], true) {
                return Err(Error::invalid(format!(
                    "node {index} is in a cycle, or has two parents"
                )));
            }
            let local = match &node.matrix {
                Some(matrix) => DAffine3::from_mat4(DMat4::from_cols_array(matrix)),
                None => compose(node.translation, node.rotation, node.scale),
            };
            let to_scene = parent * local;
            let attributes =
                node.extensions.instancing.as_ref().map(|it| it.attributes).unwrap_or_default();
            placements.extend(node.mesh.map(|mesh| Placement { mesh, to_scene, attributes }));
            stack.extend(node.children.iter().rev().map(|&child| (child, to_scene)));
        }
        Ok(placements)
    }
}

impl Placement {
    pub(super) fn instance_count(&self, accessors: &mut Accessors<'_>) -> Result<usize> {
        let InstanceAttributes { translation, rotation, scale } = self.attributes;
        let mut count = None;
        for (index, width) in [(translation, 3), (rotation, 4), (scale, 3)] {
            let Some(index) = index else { continue };
            let length = accessors.numbers(index, width)?.len() / width;
            if *count.get_or_insert(length) != length {
                return Err(Error::invalid("a node's instance attributes differ in count"));
            }
        }
        Ok(count.unwrap_or(1))
    }

    /// The transform of each copy of the mesh into the scene.
    pub(super) fn instances(
        &self,
        accessors: &mut Accessors<'_>,
    ) -> Result<impl Iterator<Item = DAffine3>> {
        let count = self.instance_count(accessors)?;
        let mut read =
            |index: Option<usize>, width| index.map(|it| accessors.numbers(it, width)).transpose();
        let translations = read(self.attributes.translation, 3)?;
        let rotations = read(self.attributes.rotation, 4)?;
        let scales = read(self.attributes.scale, 3)?;
        Ok((0..count).map(move |n| {
            let translation = translations.as_ref().map(|it| it.as_chunks().0[n]);
            let rotation = rotations.as_ref().map(|it| it.as_chunks().0[n]);
            self.to_scene
                * compose(translation, rotation, scales.as_ref().map(|it| it.as_chunks().0[n]))
        }))
    }
}

fn compose(
    translation: Option<[f64; 3]>,
    rotation: Option<[f64; 4]>,
    scale: Option<[f64; 3]>,
) -> DAffine3 {
    DAffine3::from_scale_rotation_translation(
        scale.map_or(DVec3::ONE, DVec3::from_array),
        // Files round their quaternions, and one that is not of unit length would scale the mesh.
        rotation.map_or(DQuat::IDENTITY, |it| DQuat::from_array(it).normalize()),
        translation.map_or(DVec3::ZERO, DVec3::from_array),
    )
}
