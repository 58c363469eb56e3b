//! Each viseme as a pose of ARKit's shapes and of VRM's. The poses follow the articulation of each
//! sound, and are not fitted to captures.

use super::names::{VISEMES, arkit, viseme};

/// The movements from which the visemes are posed. Each is a left and a right shape, which are the
/// same for a shape in the middle of the face.
pub(super) const MOVEMENTS: [[usize; 2]; 13] = [
    [arkit("JawOpen"); 2],
    [arkit("MouthClose"); 2],
    [arkit("MouthFunnel"); 2],
    [arkit("MouthPucker"); 2],
    [arkit("MouthSmileLeft"), arkit("MouthSmileRight")],
    [arkit("MouthStretchLeft"), arkit("MouthStretchRight")],
    [arkit("MouthRollLower"); 2],
    [arkit("MouthRollUpper"); 2],
    [arkit("MouthShrugUpper"); 2],
    [arkit("MouthPressLeft"), arkit("MouthPressRight")],
    [arkit("MouthLowerDownLeft"), arkit("MouthLowerDownRight")],
    [arkit("MouthUpperUpLeft"), arkit("MouthUpperUpRight")],
    [arkit("TongueOut"); 2],
];

#[rustfmt::skip]
pub(super) const ARKIT_POSES: [[f32; MOVEMENTS.len()]; VISEMES] = [
    // jaw close funnel pucker smile stretch rollL rollU shrug press lower upper tongue
    [0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00], // sil
    [0.10, 0.10, 0.00, 0.00, 0.00, 0.00, 0.30, 0.30, 0.00, 0.40, 0.00, 0.00, 0.00], // PP
    [0.08, 0.00, 0.00, 0.00, 0.00, 0.00, 0.65, 0.00, 0.20, 0.00, 0.00, 0.30, 0.00], // FF
    [0.20, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.15, 0.15, 0.35], // TH
    [0.16, 0.00, 0.00, 0.00, 0.00, 0.10, 0.00, 0.00, 0.15, 0.00, 0.25, 0.10, 0.00], // DD
    [0.25, 0.00, 0.00, 0.00, 0.00, 0.20, 0.00, 0.00, 0.00, 0.00, 0.15, 0.00, 0.00], // kk
    [0.10, 0.00, 0.50, 0.15, 0.00, 0.00, 0.00, 0.00, 0.25, 0.00, 0.25, 0.25, 0.00], // CH
    [0.05, 0.00, 0.00, 0.00, 0.15, 0.20, 0.00, 0.00, 0.00, 0.00, 0.35, 0.20, 0.00], // SS
    [0.18, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.15, 0.05, 0.05], // nn
    [0.15, 0.00, 0.25, 0.35, 0.00, 0.00, 0.00, 0.00, 0.15, 0.00, 0.10, 0.10, 0.00], // RR
    [0.60, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.30, 0.10, 0.00], // aa
    [0.36, 0.00, 0.00, 0.00, 0.15, 0.35, 0.00, 0.00, 0.00, 0.00, 0.35, 0.15, 0.00], // E
    [0.20, 0.00, 0.00, 0.00, 0.35, 0.25, 0.00, 0.00, 0.00, 0.00, 0.30, 0.15, 0.00], // ih
    [0.42, 0.00, 0.55, 0.25, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00], // oh
    [0.15, 0.00, 0.30, 0.85, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00, 0.00], // ou
];

/// The jaw's weight in an open "ah".
pub(super) const OPEN_JAW: f32 = ARKIT_POSES[viseme("aa")][0];

/// The viseme of each of VRM's vowels.
pub(super) const VOWELS: [usize; 5] =
    [viseme("aa"), viseme("ih"), viseme("ou"), viseme("E"), viseme("oh")];

/// VRM has no consonants, so each is a little of the vowel that it most resembles.
#[rustfmt::skip]
pub(super) const VRM_POSES: [[f32; VOWELS.len()]; VISEMES] = [
    // aa  ih   ou   ee   oh
    [0.0, 0.0, 0.0, 0.0, 0.0], // sil
    [0.0, 0.0, 0.0, 0.0, 0.0], // PP
    [0.0, 0.2, 0.0, 0.0, 0.0], // FF
    [0.1, 0.0, 0.0, 0.3, 0.0], // TH
    [0.1, 0.4, 0.0, 0.0, 0.0], // DD
    [0.2, 0.0, 0.0, 0.3, 0.0], // kk
    [0.0, 0.3, 0.4, 0.0, 0.0], // CH
    [0.0, 0.5, 0.0, 0.0, 0.0], // SS
    [0.2, 0.2, 0.0, 0.0, 0.0], // nn
    [0.0, 0.0, 0.4, 0.0, 0.2], // RR
    [1.0, 0.0, 0.0, 0.0, 0.0], // aa
    [0.0, 0.0, 0.0, 1.0, 0.0], // E
    [0.0, 1.0, 0.0, 0.0, 0.0], // ih
    [0.0, 0.0, 0.0, 0.0, 1.0], // oh
    [0.0, 0.0, 1.0, 0.0, 0.0], // ou
];
