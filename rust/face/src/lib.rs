//! Face animation for Mingle: lip-sync from audio, and clips from capture tools.
//!
//! A [`Clip`] is a set of blend shape curves over time. It comes from the bytes of a Live Link
//! Face, OpenFace, Rhubarb or Mingle file, or from the samples of a sound. [`LipSync`] follows a
//! sound that arrives in blocks. Both give [`Weights`], which convert to any set of [`Shapes`].
//!
//! ```
//! use mingle_face::{Clip, ReadOptions, Shapes};
//!
//! let rhubarb = "0.00\tX\n0.20\tA\n0.40\tD\n0.80\tX\n";
//! let clip = Clip::parse(rhubarb.as_bytes(), &ReadOptions::default())?;
//! assert_eq!(clip.sample(0.3).get("PP"), Some(1.0));
//! assert_eq!(clip.sample(0.6).to(Shapes::MouthOpen)[0], 1.0);
//! # Ok::<(), mingle_face::Error>(())
//! ```
//!
//! Times are in seconds, and weights run from 0 to 1. The crate opens no files.

#![forbid(unsafe_code)]

// Each module imports only from those listed above it.
mod error;
pub mod limits;

mod shapes;

mod keys;

mod audio;
mod read;

mod clip;
mod lip_sync;

pub use clip::Clip;
pub use error::{Error, ErrorKind};
pub use lip_sync::LipSync;
pub use read::ReadOptions;
pub use shapes::{Shapes, Weights};
