//! Saving and restoring a whole world.
//!
//! A snapshot is `MINGLE\0\0`, the format version as 4 bytes, the state in `postcard`'s encoding,
//! and 8 bytes of XXH64 over all that comes before. Numbers in the frame are little-endian.

use xxhash_rust::xxh64::xxh64;

use super::World;
use super::state::State;
use crate::base::error::{Error, Result};

const MAGIC: &[u8; 8] = b"MINGLE\0\0";
/// Any change to what [`State`] holds needs a new version here, and a migration in [`decode`].
const VERSION: u32 = 1;

impl World {
    /// The whole world as bytes, unread events included. Threads are the host's affair, and are
    /// not saved.
    pub fn save(&self) -> Vec<u8> {
        let header = [MAGIC.as_slice(), &VERSION.to_le_bytes()].concat();
        let mut bytes = encode(&self.state, header);
        bytes.extend(xxh64(&bytes, 0).to_le_bytes());
        bytes
    }

    /// Replaces the whole world with one from [`World::save`], of this release or an earlier one.
    /// Ids keep their meaning, and the run goes on exactly as the saved one would have.
    ///
    /// # Errors
    /// The bytes are damaged, cut short, or from a later release.
    pub fn restore(&mut self, snapshot: &[u8]) -> Result<()> {
        self.state = decode(snapshot)?;

        self.workspace.forget();
        Ok(())
    }

    /// A digest of the whole state, except unread events. Two runs that agree on it have the same
    /// bits. It is for comparing runs of one release, and costs as much as saving.
    pub fn state_hash(&self) -> u64 {
        xxh64(&encode(&self.state.without_events(), Vec::new()), 0)
    }
}

fn encode(value: &impl serde::Serialize, start: Vec<u8>) -> Vec<u8> {
    postcard::to_extend(value, start).expect("the state is plain data, and a vector can grow")
}

fn decode(snapshot: &[u8]) -> Result<State> {
    let refuse = |problem: &str| Error::Snapshot { problem: problem.to_owned() };
    let cut_short = || refuse("is cut short");
    let (magic, _) = snapshot.split_first_chunk().ok_or_else(cut_short)?;
    if magic != MAGIC {
        return Err(refuse("does not begin as one of Mingle's does"));
    }
    let (covered, checksum) = snapshot.split_last_chunk().ok_or_else(cut_short)?;
    let (version, body) =
        covered.get(MAGIC.len()..).and_then(<[u8]>::split_first_chunk).ok_or_else(cut_short)?;
    if xxh64(covered, 0) != u64::from_le_bytes(*checksum) {
        return Err(refuse("is damaged or cut short: its checksum does not match"));
    }
    let mut state: State = match u32::from_le_bytes(*version) {
        VERSION => {
            postcard::from_bytes(body).map_err(|cause| refuse(&format!("is malformed: {cause}")))?
        }
        other => {
            return Err(refuse(&format!(
                "has format version {other}, and this release reads 1 to {VERSION}"
            )));
        }
    };
    state.complete().map_err(|part| refuse(&format!("holds impossible {part}")))?;
    Ok(state)
}
