//! The frame round a snapshot's parts. Its numbers are little-endian.
//!
//! | Bytes | Content |
//! |---|---|
//! | 8 | `MINGLE\0\0` |
//! | 4 | The format version |
//! | 8 | The length of the durable part |
//! | that length | The durable part, in CBOR |
//! | 8 | The fingerprint of the build that wrote the exact part |
//! | any | The exact part, in postcard's encoding |
//! | 8 | XXH64 of all that comes before, with seed 0 |
//!
//! The fingerprint and the exact part may be left out together. Version 1 has one postcard dump
//! between the version and the checksum.

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh64::xxh64;

use super::{Refusal, stored, v1};

const MAGIC: &[u8; 8] = b"MINGLE\0\0";
/// The frame's version. Adding a field to either part does not change it.
const VERSION: u32 = 2;
/// A hash of this crate's source files, from `build.rs`.
const FINGERPRINT: u64 = include!(concat!(env!("OUT_DIR"), "/fingerprint.rs"));

/// The part of a snapshot that this build should use.
pub(crate) enum Part<Exact> {
    /// This build wrote the snapshot.
    Exact(Exact),
    Durable(Box<stored::World>),
}

pub(crate) fn write(durable: stored::World, exact: &impl Serialize) -> Vec<u8> {
    let mut bytes = [MAGIC.as_slice(), &VERSION.to_le_bytes(), &0_u64.to_le_bytes()].concat();
    let start = bytes.len();
    // Encoding takes the value, which frees its memory before the exact part is written.
    minicbor::encode(durable, &mut bytes).expect("a vector can grow");
    let length = (bytes.len() - start) as u64;
    bytes[start - size_of::<u64>()..start].copy_from_slice(&length.to_le_bytes());

    bytes.extend(FINGERPRINT.to_le_bytes());
    let mut bytes = append_exact(exact, bytes);
    bytes.extend(xxh64(&bytes, 0).to_le_bytes());
    bytes
}

/// Adds a value to `bytes` in the exact part's encoding.
pub(crate) fn append_exact(value: &impl Serialize, bytes: Vec<u8>) -> Vec<u8> {
    postcard::to_extend(value, bytes).expect("the state is plain data, and a vector can grow")
}

/// Checks the frame and decodes one part. The values in that part are for the caller to check.
pub(crate) fn read<Exact: DeserializeOwned>(snapshot: &[u8]) -> Result<Part<Exact>, Refusal> {
    let (magic, _) = snapshot.split_first_chunk().ok_or(Refusal::CutShort)?;
    if magic != MAGIC {
        return Err(Refusal::Foreign);
    }
    let (covered, checksum) = snapshot.split_last_chunk().ok_or(Refusal::CutShort)?;
    let after_magic = covered.get(MAGIC.len()..);
    let (version, body) =
        after_magic.and_then(<[u8]>::split_first_chunk).ok_or(Refusal::CutShort)?;
    if xxh64(covered, 0) != u64::from_le_bytes(*checksum) {
        return Err(Refusal::Checksum);
    }
    match u32::from_le_bytes(*version) {
        1 => v1::read(body).map(|world| Part::Durable(world.into())),
        VERSION => read_parts(body),
        found => Err(Refusal::Version { found, latest: VERSION }),
    }
}

fn read_parts<Exact: DeserializeOwned>(body: &[u8]) -> Result<Part<Exact>, Refusal> {
    let (length, rest) = body.split_first_chunk().ok_or(Refusal::CutShort)?;
    let length = usize::try_from(u64::from_le_bytes(*length)).ok();
    let (durable, rest) =
        length.and_then(|length| rest.split_at_checked(length)).ok_or(Refusal::CutShort)?;
    match rest.strip_prefix(&FINGERPRINT.to_le_bytes()) {
        Some(exact) => postcard::from_bytes(exact).map(Part::Exact).map_err(Refusal::malformed),
        None => minicbor::decode(durable).map(Part::Durable).map_err(Refusal::malformed),
    }
}
