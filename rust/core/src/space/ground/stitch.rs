//! Incremental stitching of pieces.
//!
//! Every seam keeps all its contacts, and a contact depends only on one edge and one face. A piece
//! that comes or goes therefore changes only the contacts that it is party to, and dividing the
//! affected seams anew gives the same result as building the whole world afresh. Contacts are found
//! by searching a tree of seams with each face's true outline. The reverse search, of faces by their
//! boxes, would be quadratic in a fan of long thin triangles.

use super::contact::{self, Contact};
use super::face::{Border, Face, FaceId};
use super::piece::Piece;
use super::polygon::{CRACK, STEP, edge, edges};
use crate::space::bounds::{Bounds, Leaf, Tree, reaches_left_of};

/// How far apart in plan, in metres, an edge and a face in contact can be, with a margin.
const REACH: f64 = 1.5 * CRACK;

/// What adding or removing a piece changed.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct GroundChange {
    /// Encloses the piece.
    pub bounds: Bounds,
    /// Apply these before `added`: a border that changed its length is in both.
    pub removed: Vec<Border>,
    pub added: Vec<Border>,
}

/// The pieces of a world, joined to each other.
#[derive(Debug, Clone, Default)]
pub(super) struct Pieces {
    by_slot: Vec<Option<Piece>>,
    /// The bounds of each piece, indexed by slot.
    pub tree: Tree,
}

impl Pieces {
    /// In order of slot.
    pub(super) fn iter(&self) -> impl Iterator<Item = &Piece> {
        self.by_slot.iter().flatten()
    }

    #[inline]
    pub(super) fn face(&self, id: FaceId) -> Option<Face<'_>> {
        let piece = self.by_slot.get(id.slot as usize)?.as_ref()?;
        ((id.index as usize) < piece.faces.len()).then(|| piece.face(id.index))
    }

    pub(super) fn get(&self, slot: u32) -> &Piece {
        self.by_slot[slot as usize].as_ref().expect("nothing refers to a piece once it is detached")
    }

    fn get_mut(&mut self, slot: u32) -> &mut Piece {
        self.by_slot[slot as usize].as_mut().expect("nothing refers to a piece once it is detached")
    }

    /// Puts a newly built piece into its free slot.
    pub(super) fn attach(&mut self, piece: Piece) -> GroundChange {
        let (slot, bounds) = (piece.slot, piece.bounds);
        let mut stale: Vec<_> = (0..piece.seams.len()).map(|seam| (slot, seam)).collect();
        let mut found = Vec::new();
        find_contacts(&piece, &piece, &mut found);
        self.tree.meeting(&bounds.grown(REACH, STEP), |leaf| {
            find_contacts(&piece, self.get(leaf.index), &mut found);
            find_contacts(self.get(leaf.index), &piece, &mut found);
        });
        if self.by_slot.len() <= slot as usize {
            self.by_slot.resize_with(slot as usize + 1, || None);
        }
        self.by_slot[slot as usize] = Some(piece);
        self.tree.insert(Leaf { bounds, index: slot });
        for (owner, seam, contact) in found {
            self.get_mut(owner).seams[seam].contacts.push(contact);
            stale.push((owner, seam));
        }
        self.refresh(stale, bounds)
    }

    pub(super) fn detach(&mut self, slot: u32) -> GroundChange {
        let piece = self.get(slot);
        let (bounds, borders) = (piece.bounds, piece.borders().collect::<Vec<_>>());
        let mut found = Vec::new();
        self.tree.meeting(&bounds.grown(REACH, STEP), |leaf| {
            if leaf.index != slot {
                find_contacts(self.get(leaf.index), piece, &mut found);
            }
        });
        let mut stale: Vec<_> = found.into_iter().map(|(owner, seam, _)| (owner, seam)).collect();
        stale.sort_unstable();
        stale.dedup();
        for &(owner, seam) in &stale {
            self.get_mut(owner).seams[seam].contacts.retain(|contact| contact.face.slot != slot);
        }
        let mut change = self.refresh(stale, bounds);
        change.removed.extend(borders);
        self.tree.remove(&Leaf { bounds, index: slot });
        self.by_slot[slot as usize] = None;
        change
    }

    /// Divides anew the seams, given by slot and index, whose contacts have changed.
    fn refresh(&mut self, mut stale: Vec<(u32, usize)>, bounds: Bounds) -> GroundChange {
        let mut change = GroundChange { bounds, removed: Vec::new(), added: Vec::new() };
        stale.sort_unstable();
        stale.dedup();
        for (slot, seam) in stale {
            let before: Vec<_> = self.get(slot).borders_of(seam).collect();
            self.rejoin(slot, seam);
            let after: Vec<_> = self.get(slot).borders_of(seam).collect();
            change.removed.extend(differing(&before, &after));
            change.added.extend(differing(&after, &before));
        }
        change
    }

    /// Replaces the joins of one seam.
    fn rejoin(&mut self, slot: u32, seam: usize) {
        let piece = self.get_mut(slot);
        let open = piece.seams[seam].open;
        let (start, end) = edge(piece.face(open.face).corners, open.edge.into());
        let new = piece.seams[seam].divide((end - start).truncate().length());
        let joins = &mut piece.faces[open.face as usize].joins;
        let before =
            |at: f64| joins.partition_point(|join| (join.edge, join.from) < (open.edge, at));
        let range = before(open.from)..before(open.to);
        joins.splice(range, new);
    }
}

/// The borders of one seam that are not in its other list. A border's key follows its position.
fn differing<'a>(borders: &'a [Border], others: &'a [Border]) -> impl Iterator<Item = Border> + 'a {
    borders
        .iter()
        .enumerate()
        .filter(|&(at, border)| others.get(at) != Some(border))
        .map(|(_, &border)| border)
}

/// Appends the slot, the seam and the contact wherever a seam of `owner` touches a face of `other`.
fn find_contacts(owner: &Piece, other: &Piece, found: &mut Vec<(u32, usize, Contact)>) {
    other.face_tree.meeting(&owner.bounds.grown(REACH, STEP), |leaf| {
        let (id, face) = (other.id(leaf.index), other.face(leaf.index));
        let meets_outline = |min, max| {
            edges(face.corners)
                .all(|(a, b)| reaches_left_of(a.truncate(), b.truncate(), REACH, min, max))
        };
        owner.seam_tree.meeting_where(&leaf.bounds.grown(REACH, STEP), meets_outline, |seam| {
            let open = &owner.seams[seam.index as usize].open;
            if owner.id(open.face) != id
                && let Some(contact) = contact::find(open, owner.face(open.face), face, id)
            {
                found.push((owner.slot, seam.index as usize, contact));
            }
        });
    });
}
