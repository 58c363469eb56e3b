//! Face clips, from files and from whole sounds.

use mingle_face::{Clip, ReadOptions};

use crate::boundary::{Choice, List, Out, growable, guard, init, input};
use crate::face_shapes::{MingleFaceShapes, give_weights};
use crate::status::{Failure, MingleStatus};

/// Blend shape curves over time. A clip belongs to no world and never changes, so any number of
/// threads and characters can share one.
#[derive(Debug)]
pub struct MingleFaceClip(Clip);

/// How to read a face file. Most need only the defaults, and one that needs more says so.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleFaceReadOptions {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// The `face_id` to read from an OpenFace file that has several; default -1, for the only one.
    pub face_id: i32,
    /// For OpenFace, the video's frames a second, which then replace the file's timestamps. For
    /// Live Link Face, the frames that the timecode counts in a second. From 1 to 1,000; default 0,
    /// for the timestamps and for 60.
    pub frame_rate: f64,
}
growable!(MingleFaceReadOptions, from struct_size to frame_rate);

/// What a clip holds.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleFaceClipInfo {
    /// The time of its last keyframe.
    pub duration: f64,
    /// The set in which its curves are stored.
    pub shapes: MingleFaceShapes,
    /// Unused.
    pub padding: u32,
}
growable!(MingleFaceClipInfo, up to padding);

impl Default for MingleFaceReadOptions {
    fn default() -> Self {
        Self { struct_size: size_of::<Self>() as u32, face_id: -1, frame_rate: 0.0 }
    }
}

impl From<MingleFaceReadOptions> for ReadOptions {
    fn from(given: MingleFaceReadOptions) -> Self {
        let mut options = Self::default();
        options.face_id = given.face_id.try_into().ok();
        options.frame_rate = Some(given.frame_rate).filter(|&rate| rate != 0.0);
        options
    }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_face_read_options_init(
    options: *mut MingleFaceReadOptions,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(options, item_size, MingleFaceReadOptions::default) }
}

/// Makes a clip from the bytes of a Live Link Face CSV, an OpenFace CSV, a Rhubarb TSV or JSON, or
/// Mingle's own CSV. The content decides which it is. `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_parse_face_clip(
    bytes: *const u8,
    size: usize,
    options: *const MingleFaceReadOptions,
    clip: *mut *mut MingleFaceClip,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    guard(|| unsafe {
        let (out, options) = (Out::new("clip", clip)?, input::definition_or_default(options)?);
        let made = Clip::parse(input::bytes("bytes", bytes, size)?, &options.into())?;
        out.set(Box::into_raw(Box::new(MingleFaceClip(made))))
    })
}

/// Makes a clip of visemes from up to an hour of speech. Full scale is 1, and `count` counts the
/// interleaved samples of all channels. `sample_rate` is from 4,000 to 768,000.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_create_face_clip_from_audio(
    samples: *const f32,
    count: usize,
    sample_rate: u32,
    channels: u32,
    clip: *mut *mut MingleFaceClip,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    guard(|| unsafe {
        let out = Out::new("clip", clip)?;
        let made =
            Clip::from_audio(input::floats("samples", samples, count)?, sample_rate, channels)?;
        out.set(Box::into_raw(Box::new(MingleFaceClip(made))))
    })
}

/// Frees a clip, which no thread may be using. It takes null and does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_destroy_face_clip(clip: *mut MingleFaceClip) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { input::free(clip) }
}

/// Says what a clip holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_face_clip(
    clip: *const MingleFaceClip,
    info: *mut MingleFaceClipInfo,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    guard(|| unsafe {
        let MingleFaceClip(clip) = input::object("clip", clip)?;
        let (duration, shapes) = (clip.duration(), clip.shapes().into());
        Out::sized("info", info, item_size)?.set(MingleFaceClipInfo {
            duration,
            shapes,
            padding: 0,
        })
    })
}

/// Lists a clip's weights at a time, in any set of shapes, without allocating. The first and last
/// poses hold beyond its ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_sample_face_clip(
    clip: *const MingleFaceClip,
    time: f64,
    shapes: MingleFaceShapes,
    weights: *mut f32,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    guard(|| unsafe {
        let pose = input::object("clip", clip)?.0.sample(input::finite("time", time)?);
        give_weights(pose, shapes, List::new(weights, capacity, count)?)
    })
}

/// Lists the bytes of a clip as Mingle's own CSV, with `rate` rows a second, from 1 to 1,000. No
/// zero follows them. An editor can store them, so that the game need not analyse a sound.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_write_face_clip_csv(
    clip: *const MingleFaceClip,
    shapes: MingleFaceShapes,
    rate: f64,
    bytes: *mut u8,
    capacity: usize,
    size: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    guard(|| unsafe {
        let (list, mut text) = (List::new(bytes, capacity, size)?, Vec::new());
        let written =
            input::object("clip", clip)?.0.write_csv(&mut text, shapes.read("shapes")?, rate);
        written.map_err(|cause| Failure::new(MingleStatus::INVALID, cause))?;
        list.fill(text.len(), text)
    })
}
