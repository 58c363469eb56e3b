//! The structs of mingle.h, wrapped so that this crate may tell cxx that they are plain data.

use cxx::{ExternType, kind, type_id};

macro_rules! plain {
    ($($name:ident = $id:literal,)+) => {$(
        #[repr(transparent)]
        pub struct $name(pub(crate) mingle_ffi::$name);

        // SAFETY: the C struct of this name is generated from the wrapped one.
        unsafe impl ExternType for $name {
            type Id = type_id!($id);
            type Kind = kind::Trivial;
        }
    )+};
}

plain! {
    MingleAgentDef = "MingleAgentDef",
    MingleAgentState = "MingleAgentState",
    MingleDialogueSettings = "MingleDialogueSettings",
    MingleEvent = "MingleEvent",
    MingleExpression = "MingleExpression",
    MingleGoal = "MingleGoal",
    MingleGroundDef = "MingleGroundDef",
    MingleGroupDef = "MingleGroupDef",
    MingleLine = "MingleLine",
    MingleLinkDef = "MingleLinkDef",
    MinglePlaceDef = "MinglePlaceDef",
    MinglePoseReport = "MinglePoseReport",
    MingleRayEnd = "MingleRayEnd",
    MingleRoutineDef = "MingleRoutineDef",
    MingleSourceDef = "MingleSourceDef",
    MingleSpawnDef = "MingleSpawnDef",
    MingleStimulusDef = "MingleStimulusDef",
    MingleTraits = "MingleTraits",
    MingleTrajectory = "MingleTrajectory",
    MingleUserDef = "MingleUserDef",
    MingleVec3 = "MingleVec3",
    MingleWorldDef = "MingleWorldDef",
    MingleZoneDef = "MingleZoneDef",
}

/// Only ever behind a pointer.
pub enum MingleWorld {}

// SAFETY: it is opaque on both sides.
unsafe impl ExternType for MingleWorld {
    type Id = type_id!("MingleWorld");
    type Kind = kind::Opaque;
}
