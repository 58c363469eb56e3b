//! Finds where a value lies in the text, by reading one level of blocks at a time.

use std::fmt::{self, Formatter};
use std::ops::Range;

use ron::value::RawValue;
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::error::Step;

/// The bytes of the last value on `path` that the text has, and how many steps led to it.
pub(super) fn follow(text: &str, path: &[Step<'_>]) -> (Range<usize>, usize) {
    let mut value = super::options().from_str::<&RawValue>(text).map_or(text, trimmed);
    let mut steps = 0;
    // The whole text is read for the first level, since attributes may come before the scene.
    let mut source = text;
    while let Some(step) = path.get(steps)
        && let Some((_, child)) = children(source).into_iter().find(|(key, _)| key == step)
    {
        (value, source, steps) = (child, child, steps + 1);
    }
    (span(text, value), steps)
}

/// The bytes of the value at the end of `path`.
pub(super) fn find(text: &str, path: &[Step<'_>]) -> Option<Range<usize>> {
    let (place, steps) = follow(text, path);
    (steps == path.len()).then_some(place)
}

/// The fields of a block or the items of a list, as slices of it.
pub(super) fn children(value: &str) -> Vec<(Step<'_>, &str)> {
    super::options().from_str(value).map_or_else(|_| Vec::new(), |Children(found)| found)
}

/// Where a slice of `text` lies in it.
pub(super) fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

fn trimmed(value: &RawValue) -> &str {
    value.trim().get_ron()
}

struct Children<'a>(Vec<(Step<'a>, &'a str)>);

impl<'de> Deserialize<'de> for Children<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Children(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Children<'de> {
    type Value = Self;

    fn expecting(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str("a block or a list")
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Self, D::Error> {
        inner.deserialize_any(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            self.0.push((Step::Item(self.0.len()), trimmed(item)));
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = fields.next_entry()? {
            self.0.push((Step::Field(name), trimmed(value)));
        }
        Ok(self)
    }
}
