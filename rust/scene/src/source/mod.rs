//! The text of a scene: decoding it, parsing it, and finding places in it.

pub mod edit;
mod outline;
mod syntax;

use encoding_rs::UTF_8;
use ron::extensions::Extensions;
use serde::Deserialize;

use crate::error::{Checked, Error, Fault};
use crate::file::File;
use crate::limits::{FILE_BYTES, NESTING, VERSION};

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark, with `\n` ending each line.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() > FILE_BYTES {
        let limit = format!("{FILE_BYTES} bytes ({} MiB)", FILE_BYTES >> 20);
        return Err(Error::at("", 0, format!("the file is larger than the limit of {limit}")));
    }
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_stray = |letter| letter == '\0' || is_malformed && letter == char::REPLACEMENT_CHARACTER;
    match text.find(is_stray) {
        Some(offset) => {
            let found =
                if text[offset..].starts_with('\0') { "a NUL" } else { "a byte that is not UTF-8" };
            Err(Error::at(&text, offset, format!("the file holds {found}: save it as UTF-8 text")))
        }
        None => Ok(text),
    }
}

pub(crate) fn parse(text: &str) -> Result<File, Error> {
    /// All that a file of a later version is sure to share with this one.
    #[derive(Deserialize)]
    struct Scene {
        version: Option<u32>,
    }

    let parsed = options().from_str::<File>(text);
    let version = match &parsed {
        Ok(file) => file.version,
        Err(_) => options().from_str::<Scene>(text).ok().and_then(|scene| scene.version),
    };
    check_version(version.unwrap_or(1)).map_err(|fault| locate(text, fault))?;
    parsed.map_err(|error| syntax::explain(text, &error))
}

/// Points at the value that a fault's path leads to, or at the block that lacks it.
pub(crate) fn locate(text: &str, fault: Fault) -> Error {
    Error::at(text, outline::follow(text, &fault.path).0.start, fault.cause)
}

fn check_version(version: u32) -> Checked {
    if (1..=VERSION).contains(&version) {
        return Ok(());
    }
    Err(Fault::of("version", format!("is {version}, and this release reads version {VERSION}")))
}

fn options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(NESTING)
}
