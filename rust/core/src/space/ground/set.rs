//! The pieces of ground in a world.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::def::{DEFAULT_HEADROOM, GroundDef, Size};
use super::face::{Border, Face, FaceId};
use super::piece::Piece;
use super::stitch::{GroundChange, Pieces};
use crate::base::error::Result;
use crate::base::ids::{GroundId, Id};
use crate::space::bounds::Bounds;
use crate::storage::Arena;

/// All but the definitions is a function of them and their ids, so only they are saved.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Ground {
    pub(in crate::space) defs: Arena<GroundId, GroundDef>,
    #[serde(skip)]
    pub(super) pieces: Pieces,
    #[serde(skip)]
    size: Size,
    /// The bits of each piece's headroom, which sort as the numbers do, and its id.
    #[serde(skip)]
    headrooms: BTreeSet<(u32, GroundId)>,
    /// The same for insets.
    #[serde(skip)]
    insets: BTreeSet<(u32, GroundId)>,
}

impl Ground {
    /// The caller must check the pieces, and then index them.
    pub(in crate::space) fn of(defs: Arena<GroundId, GroundDef>) -> Self {
        Self { defs, ..Self::default() }
    }

    pub(crate) fn add(&mut self, def: &GroundDef) -> Result<(GroundId, GroundChange)> {
        def.check()?;
        let size = self.size.plus(Size::of(def));
        size.check()?;
        let id = self.defs.insert(def.clone());
        self.size = size;
        self.headrooms.insert((def.headroom.to_bits(), id));
        self.insets.insert((def.inset.abs().to_bits(), id));
        Ok((id, self.pieces.attach(Piece::build(id.slot().0, def))))
    }

    pub(crate) fn remove(&mut self, id: GroundId) -> Result<GroundChange> {
        let def = self.defs.remove(id)?;
        self.size = self.size.minus(Size::of(&def));
        self.headrooms.remove(&(def.headroom.to_bits(), id));
        self.insets.remove(&(def.inset.abs().to_bits(), id));
        Ok(self.pieces.detach(id.slot().0))
    }

    /// Checks restored pieces, as adding them would.
    pub(crate) fn check(&self) -> Result<()> {
        self.defs.check_ids()?;
        self.total_size().check()?;
        self.iter().try_for_each(|(_, def)| def.check())
    }

    /// Rebuilds what a snapshot leaves out. Each mesh that is the same in `old` is taken over, and
    /// `old` is left empty.
    pub(crate) fn reindex_from(&mut self, old: &mut Self) {
        let Self { defs, mut pieces, .. } = std::mem::take(old);
        for (id, _) in defs.iter().filter(|&(id, def)| self.defs.find(id) != Some(def)) {
            pieces.detach(id.slot().0);
        }
        for (id, def) in self.defs.iter().filter(|&(id, def)| defs.find(id) != Some(def)) {
            pieces.attach(Piece::build(id.slot().0, def));
        }
        self.pieces = pieces;
        self.size = self.total_size();
        self.headrooms = self.iter().map(|(id, def)| (def.headroom.to_bits(), id)).collect();
        self.insets = self.iter().map(|(id, def)| (def.inset.abs().to_bits(), id)).collect();
    }

    fn total_size(&self) -> Size {
        self.iter().fold(Size::default(), |size, (_, def)| size.plus(Size::of(def)))
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.defs.len() == 0
    }

    #[inline]
    pub(crate) fn has_occluders(&self) -> bool {
        self.size.occluders() > 0
    }

    pub(crate) fn get(&self, id: GroundId) -> Result<&GroundDef> {
        self.defs.get(id)
    }

    /// In order of slot.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (GroundId, &GroundDef)> {
        self.defs.iter()
    }

    /// In metres. With no ground, it is the default headroom.
    pub(crate) fn least_headroom(&self) -> f32 {
        self.headrooms.first().map_or(DEFAULT_HEADROOM, |&(bits, _)| f32::from_bits(bits))
    }

    /// In metres. With no ground, it is 0.
    pub(crate) fn least_inset(&self) -> f32 {
        self.insets.first().map_or(0.0, |&(bits, _)| f32::from_bits(bits))
    }

    pub(super) fn greatest_headroom(&self) -> f32 {
        self.headrooms.last().map_or(DEFAULT_HEADROOM, |&(bits, _)| f32::from_bits(bits))
    }

    /// In order of key.
    pub(crate) fn borders(&self) -> impl Iterator<Item = Border> {
        self.pieces.iter().flat_map(Piece::borders)
    }

    /// In ascending order.
    pub(crate) fn face_ids(&self) -> impl Iterator<Item = FaceId> {
        self.pieces
            .iter()
            .flat_map(|piece| (0..piece.faces.len() as u32).map(|index| piece.id(index)))
    }

    #[inline]
    pub(crate) fn face(&self, id: FaceId) -> Option<Face<'_>> {
        self.pieces.face(id)
    }

    /// Visits the faces whose bounds meet a box, in no fixed order.
    pub(crate) fn faces_in(&self, bounds: Bounds, mut visit: impl FnMut(FaceId)) {
        self.pieces.tree.meeting(&bounds, |leaf| {
            let piece = self.pieces.get(leaf.index);
            piece.face_tree.meeting(&bounds, |leaf| visit(piece.id(leaf.index)));
        });
    }
}
