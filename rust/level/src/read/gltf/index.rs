//! Follows an index from one part of a glTF document to another.

use crate::error::{Error, Result};

/// The entry of `list` at `index`, or an error that calls it `noun`.
pub(super) fn item<'a, T>(list: &'a [T], index: usize, noun: &str) -> Result<&'a T> {
    list.get(index).ok_or_else(|| {
        Error::invalid(format!("{noun} {index} is out of range: there are {}", list.len()))
    })
}
