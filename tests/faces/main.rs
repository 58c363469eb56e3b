//! Face files, conversions between shapes, and lip-sync from sound.

mod audio;
mod files;
mod resaved;
mod shapes;
mod support;
#[path = "../support/voice.rs"]
mod voice;
