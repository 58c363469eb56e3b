//! The sets of blend shapes, and the names in each.

/// A set of blend shapes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shapes {
    /// The 15 visemes of Oculus Lipsync, in its order.
    Visemes,
    /// ARKit's 52 shapes, in the order and spelling of Live Link Face.
    Arkit,
    /// The five vowels of VRM 1.0.
    Vrm,
    /// One value, from a shut mouth at 0 to an open "ah" at 1.
    MouthOpen,
}

pub(crate) const VISEMES: usize = 15;
pub(super) const ARKIT_SHAPES: usize = 52;

const VISEME_NAMES: [&str; VISEMES] =
    ["sil", "PP", "FF", "TH", "DD", "kk", "CH", "SS", "nn", "RR", "aa", "E", "ih", "oh", "ou"];

#[rustfmt::skip]
const ARKIT_NAMES: [&str; ARKIT_SHAPES] = [
    "EyeBlinkLeft", "EyeLookDownLeft", "EyeLookInLeft", "EyeLookOutLeft", "EyeLookUpLeft",
    "EyeSquintLeft", "EyeWideLeft", "EyeBlinkRight", "EyeLookDownRight", "EyeLookInRight",
    "EyeLookOutRight", "EyeLookUpRight", "EyeSquintRight", "EyeWideRight", "JawForward",
    "JawRight", "JawLeft", "JawOpen", "MouthClose", "MouthFunnel", "MouthPucker", "MouthRight",
    "MouthLeft", "MouthSmileLeft", "MouthSmileRight", "MouthFrownLeft", "MouthFrownRight",
    "MouthDimpleLeft", "MouthDimpleRight", "MouthStretchLeft", "MouthStretchRight",
    "MouthRollLower", "MouthRollUpper", "MouthShrugLower", "MouthShrugUpper", "MouthPressLeft",
    "MouthPressRight", "MouthLowerDownLeft", "MouthLowerDownRight", "MouthUpperUpLeft",
    "MouthUpperUpRight", "BrowDownLeft", "BrowDownRight", "BrowInnerUp", "BrowOuterUpLeft",
    "BrowOuterUpRight", "CheekPuff", "CheekSquintLeft", "CheekSquintRight", "NoseSneerLeft",
    "NoseSneerRight", "TongueOut",
];

impl Shapes {
    /// The shapes' names, in the order of their weights.
    pub const fn names(self) -> &'static [&'static str] {
        match self {
            Self::Visemes => &VISEME_NAMES,
            Self::Arkit => &ARKIT_NAMES,
            Self::Vrm => &["aa", "ih", "ou", "ee", "oh"],
            Self::MouthOpen => &["MouthOpen"],
        }
    }

    /// The place of a shape in [`Shapes::names`]. Case is ignored, so `jawOpen` is found too.
    pub const fn index_of(self, name: &str) -> Option<usize> {
        let (names, mut index) = (self.names(), 0);
        while index < names.len() {
            if names[index].eq_ignore_ascii_case(name) {
                return Some(index);
            }
            index += 1;
        }
        None
    }
}

/// For constants, in which a misspelt name fails the build.
pub(crate) const fn arkit(name: &str) -> usize {
    Shapes::Arkit.index_of(name).expect("ARKit has no such shape")
}

/// For constants, in which a misspelt name fails the build.
pub(crate) const fn viseme(name: &str) -> usize {
    Shapes::Visemes.index_of(name).expect("there is no such viseme")
}
