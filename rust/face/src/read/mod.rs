//! Reads face files. `table` reads delimited text, and each other module one tool's format.

mod live_link;
mod open_face;
mod options;
mod own_csv;
mod rhubarb;
mod table;

use encoding_rs::UTF_8;

pub use options::ReadOptions;

use crate::error::{Error, ErrorKind, Result};
use crate::keys::Keys;
use crate::limits;
use table::{Row, Table};

type Reader = fn(Table<'_>, &ReadOptions) -> Result<Keys>;

/// The keys of a file, of which there is at least one.
pub(crate) fn parse(bytes: &[u8], options: &ReadOptions) -> Result<Keys> {
    options.check()?;
    if bytes.len() > limits::FILE_BYTES {
        let limit = limits::FILE_BYTES >> 20;
        return Err(Error::too_large(format!("the file is larger than the limit of {limit} MiB")));
    }
    let text = UTF_8.decode(bytes).0;
    if text.trim().is_empty() {
        return Err(Error::invalid("the file is empty"));
    }
    let keys = if text.trim_start().starts_with('{') {
        rhubarb::read_json(&text)?
    } else {
        let (table, read) = Table::find(&text, reader_for).ok_or_else(|| {
            let cause = "this is not a Live Link Face, OpenFace, Rhubarb or Mingle face file: it has \
                         no mouth cues, and no header with Timecode, timestamp or t";
            Error::new(ErrorKind::Unsupported, cause).at_line(1)
        })?;
        read(table, options)?
    };
    keys.last_time().ok_or_else(|| Error::invalid("the file has no frame with a face in it"))?;
    Ok(keys)
}

/// The reader of the tables that start with this row.
fn reader_for(first: &Row) -> Option<Reader> {
    let has = |name| first.position(name).is_some();
    if has("Timecode") {
        Some(live_link::read)
    } else if has("timestamp") || has("confidence") {
        Some(open_face::read)
    } else if has("t") {
        Some(own_csv::read)
    } else {
        rhubarb::is_cue(first).then_some(|table, _| rhubarb::read_tsv(table))
    }
}
