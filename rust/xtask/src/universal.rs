//! Joins the Mac's archives into one universal file, on any system.
//!
//! Such a file is only a big-endian table of its slices, followed by the slices unchanged. Apple's
//! `lipo` needs Xcode, and LLVM's refuses the bitcode that a newer Rust embeds.

use anyhow::{Context, Result, bail};

const MAGIC: u32 = 0xCAFE_BABE;

/// Slices start at multiples of two to this power, as `lipo` aligns 64-bit archives.
const ALIGNMENT: u32 = 3;

/// Mach-O's processor type and subtype for a Rust target.
fn processor_of(target: &str) -> Result<[u32; 2]> {
    match target {
        "x86_64-apple-darwin" => Ok([0x0100_0007, 3]),
        "aarch64-apple-darwin" => Ok([0x0100_000C, 0]),
        _ => bail!("{target} is not a target for the Mac"),
    }
}

/// Each slice is a Rust target and its archive.
pub(crate) fn join(slices: &[(&str, Vec<u8>)]) -> Result<Vec<u8>> {
    let word = |size: usize| u32::try_from(size).context("a universal file holds at most 4 GB");
    let mut table = vec![MAGIC, word(slices.len())?];
    let mut file = vec![0; size_of::<u32>() * (2 + 5 * slices.len())];
    for (target, archive) in slices {
        file.resize(file.len().next_multiple_of(1 << ALIGNMENT), 0);
        table.extend(processor_of(target)?);
        table.extend([word(file.len())?, word(archive.len())?, ALIGNMENT]);
        file.extend(archive);
    }
    let table: Vec<_> = table.into_iter().flat_map(u32::to_be_bytes).collect();
    file[..table.len()].copy_from_slice(&table);
    Ok(file)
}

#[test]
fn the_table_points_at_each_aligned_slice() {
    let slices =
        [("aarch64-apple-darwin", b"arm".into()), ("x86_64-apple-darwin", b"intel".into())];
    let file = join(&slices).unwrap();
    let arm = "0100000c 00000000 00000030 00000003 00000003";
    let intel = "01000007 00000003 00000038 00000005 00000003";
    let table = format!("cafebabe 00000002 {arm} {intel}").replace(' ', "");
    assert_eq!(hex::encode(&file[..48]), table);
    assert_eq!(&file[48..], b"arm\0\0\0\0\0intel");
}
