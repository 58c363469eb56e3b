//! Lip-sync for sound that arrives in blocks.

use std::sync::{Mutex, MutexGuard};

use mingle_face::LipSync;

use crate::boundary::{List, Out, guard, input};
use crate::face_shapes::{MingleFaceShapes, give_weights};
use crate::status::{Failure, MingleStatus, Result};

/// Finds the visemes of speech as it arrives. They trail the sound by at most 0.12 s, and the last
/// minute is kept. Calls on one of these wait for each other, so one thread can push while another
/// samples.
#[derive(Debug)]
pub struct MingleLipSync(Mutex<LipSync>);

unsafe fn locked<'call>(lip_sync: *const MingleLipSync) -> Result<MutexGuard<'call, LipSync>> {
    // SAFETY: the pointer contract.
    unsafe { input::object("lip_sync", lip_sync) }?.0.lock().map_err(|_| {
        let message = "this lip-sync can only be destroyed, since a call panicked";
        Failure::new(MingleStatus::POISONED, message)
    })
}

/// Starts on a sound with `channels` interleaved channels. `sample_rate` is from 4,000 to 768,000.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_create_lip_sync(
    sample_rate: u32,
    channels: u32,
    lip_sync: *mut *mut MingleLipSync,
) -> MingleStatus {
    guard(|| {
        // SAFETY: the pointer contract.
        let out = unsafe { Out::new("lip_sync", lip_sync) }?;
        let made = MingleLipSync(Mutex::new(LipSync::new(sample_rate, channels)?));
        out.set(Box::into_raw(Box::new(made)))
    })
}

/// Frees a lip-sync, which no thread may be using. It takes null and does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_destroy_lip_sync(lip_sync: *mut MingleLipSync) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { input::free(lip_sync) }
}

/// Takes the next block of sound, of any length, without allocating. Full scale is 1, and `count`
/// counts the samples of all channels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_push_lip_sync(
    lip_sync: *mut MingleLipSync,
    samples: *const f32,
    count: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    guard(|| unsafe { Ok(locked(lip_sync)?.push(input::floats("samples", samples, count)?)?) })
}

/// Ends the sound, so that its last weights are found and the mouth comes to rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_finish_lip_sync(lip_sync: *mut MingleLipSync) -> MingleStatus {
    // SAFETY: the pointer contract.
    guard(|| unsafe { locked(lip_sync) }.map(|mut lip_sync| lip_sync.finish()))
}

/// Gives the time up to which the weights are known, counted from the first sample.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_lip_sync_duration(
    lip_sync: *const MingleLipSync,
    duration: *mut f64,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    guard(|| unsafe { Out::new("duration", duration)?.set(locked(lip_sync)?.duration()) })
}

/// Lists the weights at a time, in any set of shapes, without allocating. The oldest and newest
/// that are kept hold beyond the ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_sample_lip_sync(
    lip_sync: *const MingleLipSync,
    time: f64,
    shapes: MingleFaceShapes,
    weights: *mut f32,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    guard(|| unsafe {
        let pose = locked(lip_sync)?.sample(input::finite("time", time)?);
        give_weights(pose, shapes, List::new(weights, capacity, count)?)
    })
}
