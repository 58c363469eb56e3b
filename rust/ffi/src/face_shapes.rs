//! Sets of blend shapes, and conversions between them.

use std::ffi::c_char;

use mingle_face::{Shapes, Weights};

use crate::boundary::{Choice, List, choice, guard, input};
use crate::status::{MingleStatus, Result};

/// A set of blend shapes. Each shape has a weight from 0 to 1.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleFaceShapes(pub u32);

impl MingleFaceShapes {
    /// The 15 visemes of Oculus Lipsync: sil PP FF TH DD kk CH SS nn RR aa E ih oh ou.
    pub const VISEMES: MingleFaceShapes = MingleFaceShapes(0);
    /// ARKit's 52 shapes, in the order and spelling of Live Link Face.
    pub const ARKIT: MingleFaceShapes = MingleFaceShapes(1);
    /// The five vowels of VRM 1.0: aa ih ou ee oh.
    pub const VRM: MingleFaceShapes = MingleFaceShapes(2);
    /// One value, from a shut mouth at 0 to an open "ah" at 1.
    pub const MOUTH_OPEN: MingleFaceShapes = MingleFaceShapes(3);
}
choice!(MingleFaceShapes for Shapes:
    VISEMES = Visemes, ARKIT = Arkit, VRM = Vrm, MOUTH_OPEN = MouthOpen);

/// The most shapes in one of these sets.
pub const MINGLE_LIMIT_FACE_SHAPES: usize = 52;

type Names = [[u8; 24]; MINGLE_LIMIT_FACE_SHAPES];

/// Each set's names with zeros after them, in the order of the constants.
static NAMES: [Names; 4] = [
    terminated(Shapes::Visemes),
    terminated(Shapes::Arkit),
    terminated(Shapes::Vrm),
    terminated(Shapes::MouthOpen),
];

const fn terminated(shapes: Shapes) -> Names {
    let (mut names, mut index): (Names, _) = ([[0; _]; _], 0);
    while index < shapes.names().len() {
        let name = shapes.names()[index].as_bytes();
        assert!(name.len() < names[index].len());
        names[index].split_at_mut(name.len()).0.copy_from_slice(name);
        index += 1;
    }
    names
}

/// Converts a pose to the set that the host asks for, and writes it.
pub(crate) fn give_weights(pose: Weights, shapes: MingleFaceShapes, list: List<f32>) -> Result {
    let weights = pose.to(shapes.read("shapes")?);
    list.fill(weights.len(), weights.iter().copied())
}

/// Lists the names of a set's shapes, in the order of their weights. The text is valid for ever.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_face_shape_names(
    shapes: MingleFaceShapes,
    names: *mut *const c_char,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    guard(|| {
        // SAFETY: the pointer contract.
        let list = unsafe { List::new(names, capacity, count) }?;
        let length = shapes.read("shapes")?.names().len();
        list.fill(
            length,
            NAMES[shapes.0 as usize].iter().map(|name| name.as_ptr().cast::<c_char>()),
        )
    })
}

/// Gives the nearest pose in the set `shapes` to one that has a weight for each of `source_shapes`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_convert_face_weights(
    source_shapes: MingleFaceShapes,
    source: *const f32,
    source_count: usize,
    shapes: MingleFaceShapes,
    weights: *mut f32,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    guard(|| unsafe {
        let source = input::floats("source", source, source_count)?;
        let pose = Weights::new(source_shapes.read("source_shapes")?, source)?;
        give_weights(pose, shapes, List::new(weights, capacity, count)?)
    })
}
