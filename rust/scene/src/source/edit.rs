//! Changes a scene's text as an editor would, keeping its comments and layout.
//!
//! The text must be well-formed RON. Parse the result to learn whether it is still a good scene.
//!
//! ```
//! use mingle_scene::edit::{self, Step};
//!
//! let text = "(groups: [(name: \"chat\", at: (0, 0))]) // kept";
//! let group = [Step::Field("groups"), Step::Item(0)];
//! assert_eq!(
//!     edit::set(text, &group, "small_talk", "true").unwrap(),
//!     "(groups: [(name: \"chat\", at: (0, 0), small_talk: true)]) // kept",
//! );
//! ```

use super::outline::{children, find, span};
pub use crate::error::Step;

/// The text of the value that `path` leads to from the top of the scene.
pub fn get<'a>(text: &'a str, path: &[Step<'_>]) -> Option<&'a str> {
    find(text, path).map(|place| &text[place])
}

/// The text of each block in one of the scene's lists.
pub fn blocks<'a>(text: &'a str, list: &str) -> Vec<&'a str> {
    let items = get(text, &[Step::Field(list)]).map(children).unwrap_or_default();
    items.into_iter().map(|(_, block)| block).collect()
}

/// The `name` of a block.
pub fn name_of(block: &str) -> Option<String> {
    ron::from_str(get(block, &[Step::Field("name")])?).ok()
}

/// The text with `field` of the block at `path` set to `value`, or `None` if there is no such block.
pub fn set(text: &str, path: &[Step<'_>], field: &str, value: &str) -> Option<String> {
    match find(text, &[path, &[Step::Field(field)]].concat()) {
        Some(place) => Some([&text[..place.start], value, &text[place.end..]].concat()),
        None => append(text, path, ')', &format!("{field}: {value}")),
    }
}

/// The text with `field` set to `value` in the block of one of the scene's lists that has this
/// `name`, or without one in every block of the list.
pub fn set_in_list(
    text: &str,
    list: &str,
    name: Option<&str>,
    field: &str,
    value: &str,
) -> Option<String> {
    let (mut changed, mut copied) = (String::new(), 0);
    for block in blocks(text, list) {
        if name.is_none() || name == name_of(block).as_deref() {
            let place = span(text, block);
            changed += &text[copied..place.start];
            changed += &set(block, &[], field, value)?;
            copied = place.end;
        }
    }
    Some(changed + &text[copied..])
}

/// The text with `item` at the end of one of the scene's lists, which is added if need be.
pub fn push(text: &str, list: &str, item: &str) -> Option<String> {
    let path = [Step::Field(list)];
    match find(text, &path) {
        Some(_) => append(text, &path, ']', item),
        None => set(text, &[], list, &format!("[\n        {item},\n    ]")),
    }
}

/// Adds to a block or list. In one that has a line for each entry, the entry gets a line too.
fn append(text: &str, path: &[Step<'_>], closer: char, entry: &str) -> Option<String> {
    let outer = &text[find(text, path)?];
    let inner = outer.strip_suffix(closer)?;
    let Some((_, last)) = children(outer).pop() else {
        let end = span(text, inner).end;
        return Some([&text[..end], entry, &text[end..]].concat());
    };
    let end = span(text, last).end;
    let last_line = text[..end].rsplit('\n').next().unwrap_or_default();
    let indent = &last_line[..last_line.len() - last_line.trim_start().len()];
    let is_spread_out = text[end..span(text, inner).end].contains('\n');
    let gap = if is_spread_out { format!("\n{indent}") } else { " ".to_owned() };
    Some(format!("{},{gap}{entry}{}", &text[..end], &text[end..]))
}
