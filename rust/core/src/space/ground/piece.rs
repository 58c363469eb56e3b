//! What is derived from one piece of ground: its faces, its open edges, and trees over them.

use glam::DVec3;

use super::contact::OpenEdge;
use super::def::GroundDef;
use super::face::{Border, Face, FaceData, FaceId, Join};
use super::merge::{Mesh, Polygon};
use super::polygon::{Turn, edge, fraction_along, turn_at};
use super::seam::Seam;
use super::weld::clean_polygons;
use crate::space::bounds::{Bounds, Tree};

#[derive(Debug, Clone)]
pub(super) struct Piece {
    pub slot: u32,
    pub inset: f32,
    pub headroom: f32,
    /// Encloses the polygons and the occluders.
    pub bounds: Bounds,
    corners: Vec<DVec3>,
    pub faces: Vec<FaceData>,
    /// In order of face, and then in order round the face.
    pub seams: Vec<Seam>,
    pub face_tree: Tree,
    pub seam_tree: Tree,
    pub occluder_tree: Tree,
}

impl Piece {
    /// Builds a checked piece. Only exactly shared edges are joined, and no seam is divided yet.
    pub(super) fn build(slot: u32, def: &GroundDef) -> Self {
        let used = def.polygons.iter().flatten().map(|&vertex| def.vertices[vertex as usize]);
        let mut piece = Self {
            slot,
            inset: def.inset + 0.0,
            headroom: def.headroom,
            bounds: Bounds::of(used.chain(def.occluders.iter().flatten().copied())),
            corners: Vec::new(),
            faces: Vec::new(),
            seams: Vec::new(),
            face_tree: Tree::default(),
            seam_tree: Tree::default(),
            occluder_tree: Tree::of(def.occluders.iter().map(|&corners| Bounds::of(corners))),
        };
        let mesh = Mesh::merged(&def.vertices, clean_polygons(def));
        let mut count = 0;
        let ids = mesh.polygons.iter().map(|polygon| {
            let index = count;
            count += u32::from(!polygon.ring.is_empty());
            FaceId { slot, index }
        });
        let ids: Vec<_> = ids.collect();
        for polygon in mesh.polygons.iter().filter(|polygon| !polygon.ring.is_empty()) {
            piece.push_face(&mesh, polygon, &ids);
        }
        piece.face_tree =
            Tree::of((0..count).map(|index| Bounds::of(piece.face(index).corners.iter().copied())));
        piece.seam_tree = Tree::of(piece.seams.iter().map(|Seam { open, .. }| {
            let (from, to) = piece.face(open.face).stretch(open.edge, open.from, open.to);
            Bounds::of([from, to])
        }));
        piece
    }

    /// Adds a polygon without its straight corners, so that one edge may have several neighbours.
    /// `ids` has the face of each polygon of the mesh.
    fn push_face(&mut self, mesh: &Mesh<'_>, polygon: &Polygon, ids: &[FaceId]) {
        let (ring, mut points) = (&polygon.ring, Vec::new());
        mesh.positions(ring, &mut points);
        let kept: Vec<_> =
            (0..ring.len()).filter(|&at| turn_at(&points, at) == Turn::Left).collect();
        let (face, mut joins) = (self.faces.len() as u32, Vec::new());
        for index in 0..kept.len() {
            let (first, last) = edge(&kept, index);
            let (edge, mut at, mut from) = (index as u8, first, 0.0);
            while at != last {
                let across = mesh.across(ring[at]);
                at = (at + 1) % ring.len();
                if at != last && mesh.across(ring[at]) == across {
                    continue;
                }
                let to = fraction_along(points[first], points[last], points[at].truncate());
                match across {
                    Some(other) => joins.push(Join { edge, from, to, face: ids[other as usize] }),
                    None => self.seams.push(Seam::new(OpenEdge { face, edge, from, to })),
                }
                from = to;
            }
        }
        let start = self.corners.len() as u32;
        self.corners.extend(kept.iter().map(|&at| points[at]));
        let Bounds { min, max } = Bounds::of(points);
        self.faces.push(FaceData {
            corners: start..self.corners.len() as u32,
            plane: polygon.plane,
            lowest: min.z,
            highest: max.z,
            joins,
        });
    }

    pub(super) fn id(&self, index: u32) -> FaceId {
        FaceId { slot: self.slot, index }
    }

    /// The face must exist.
    #[inline]
    pub(super) fn face(&self, index: u32) -> Face<'_> {
        let data = &self.faces[index as usize];
        let corners = &self.corners[data.corners.start as usize..data.corners.end as usize];
        Face { corners, data, headroom: self.headroom }
    }

    /// The borders of one seam, in order of key.
    pub(super) fn borders_of(&self, seam: usize) -> impl Iterator<Item = Border> {
        let Seam { open, gaps, .. } = &self.seams[seam];
        let earlier =
            self.seams[..seam].iter().rev().take_while(|other| other.open.face == open.face);
        // A face has at most 64 seams, and a seam fewer gaps than a world has faces.
        let first_key = (earlier.count() as u32) << 24;
        gaps.iter().zip(first_key..).map(|(&(from, to), key)| {
            let (from, to) = self.face(open.face).stretch(open.edge, from, to);
            Border {
                from,
                to,
                inset: self.inset,
                headroom: self.headroom,
                key: (self.id(open.face), key),
            }
        })
    }

    pub(super) fn borders(&self) -> impl Iterator<Item = Border> {
        (0..self.seams.len()).flat_map(|seam| self.borders_of(seam))
    }
}
