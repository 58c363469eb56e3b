//! Finds the bytes of glTF buffers. A buffer is loaded only once geometry needs it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;

use data_url::DataUrl;
use gltf::json::Root;
use percent_encoding::percent_decode_str;

use super::index::item;
use crate::error::{Error, ErrorKind, Result};
use crate::limits::FILE_BYTES;

/// Gives the bytes of the file at a path relative to the level file.
pub(in crate::read) type LoadBuffer<'a> = &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>;

pub(super) struct Buffers<'a> {
    root: &'a Root,
    binary_chunk: Option<&'a [u8]>,
    load_file: LoadBuffer<'a>,
    loaded: BTreeMap<usize, Cow<'a, [u8]>>,
    loaded_bytes: usize,
}

impl<'a> Buffers<'a> {
    pub(super) fn new(
        root: &'a Root,
        binary_chunk: Option<&'a [u8]>,
        load_file: LoadBuffer<'a>,
    ) -> Self {
        Self { root, binary_chunk, load_file, loaded: BTreeMap::new(), loaded_bytes: 0 }
    }

    /// The bytes of a buffer view, and its stride if it states one.
    pub(super) fn view(&mut self, index: usize) -> Result<(&[u8], Option<usize>)> {
        let view = item(&self.root.buffer_views, index, "buffer view")?;
        let buffer = self.buffer(view.buffer.value())?;
        let start = view.byte_offset.unwrap_or_default().0;
        let end = start.saturating_add(view.byte_length.0);
        if end > buffer.len() as u64 {
            let cause =
                format!("buffer view {index} ends past its buffer of {} bytes", buffer.len());
            return Err(Error::invalid(cause));
        }
        Ok((&buffer[start as usize..end as usize], view.byte_stride.map(|stride| stride.0)))
    }

    fn buffer(&mut self, index: usize) -> Result<&[u8]> {
        if !self.loaded.contains_key(&index) {
            let bytes = match (&item(&self.root.buffers, index, "buffer")?.uri, self.binary_chunk) {
                (Some(uri), _) => Cow::Owned(self.load(uri)?),
                (None, Some(chunk)) if index == 0 => Cow::Borrowed(chunk),
                (None, _) => return Err(Error::invalid(format!("buffer {index} has no data"))),
            };
            self.loaded_bytes += bytes.len();
            if self.loaded_bytes > FILE_BYTES {
                let limit = FILE_BYTES >> 20;
                return Err(Error::too_large(format!(
                    "the buffers are past the limit of {limit} MiB"
                )));
            }
            self.loaded.insert(index, bytes);
        }
        Ok(&self.loaded[&index])
    }

    fn load(&mut self, uri: &str) -> Result<Vec<u8>> {
        if let Ok(embedded) = DataUrl::process(uri) {
            let damaged = |cause| Error::invalid(format!("an embedded buffer is damaged: {cause}"));
            return Ok(embedded.decode_to_vec().map_err(damaged)?.0);
        }
        let path = percent_decode_str(uri).decode_utf8_lossy();
        // A colon marks a URL's scheme or a Windows drive.
        if path.contains(':') || path.starts_with(['/', '\\']) {
            let cause =
                format!("the buffer `{path:.200}` is neither embedded nor at a relative path");
            return Err(Error::new(ErrorKind::Unsupported, cause));
        }
        (self.load_file)(&path).map_err(|cause| {
            Error::new(ErrorKind::Io, format!("cannot read the buffer `{path:.200}`: {cause}"))
        })
    }
}
