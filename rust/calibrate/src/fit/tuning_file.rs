//! Reads and rewrites the numbers in the text of steering's `tuning.rs`.

use std::ops::Range;

use anyhow::{Context, Result, ensure};

/// The file, from the top of the repository.
pub const PATH: &str = "rust/core/src/steering/tuning.rs";

/// A field of the tuning struct, with a value for it.
#[derive(Debug, Clone, PartialEq)]
pub struct Constant {
    /// The field's name.
    pub name: String,
    /// Its value.
    pub value: f64,
}

/// A line of the form `name: 1.23,` inside `tuning! { ... }`.
struct Entry<'a> {
    name: &'a str,
    value: f64,
    /// Where the number lies in the text.
    literal: Range<usize>,
    is_marked: bool,
}

fn entries(text: &str) -> Vec<Entry<'_>> {
    let (mut found, mut offset, mut is_inside) = (Vec::new(), 0, false);
    for line in text.split_inclusive('\n') {
        match line.trim_end() {
            "tuning! {" => is_inside = true,
            "}" => is_inside = false,
            _ if is_inside => found.extend(entry(line, offset)),
            _ => {}
        }
        offset += line.len();
    }
    found
}

fn entry(line: &str, offset: usize) -> Option<Entry<'_>> {
    let (code, comment) = line.split_once("//").unwrap_or((line, ""));
    let (name, rest) = code.split_once(": ")?;
    let (literal, _) = rest.split_once(',')?;
    let start = offset + code.len() - rest.len();
    Some(Entry {
        name: name.trim(),
        value: literal.replace('_', "").parse().ok()?,
        literal: start..start + literal.len(),
        is_marked: comment.trim() == "fitted",
    })
}

fn find<'a>(entries: &'a [Entry], name: &str) -> Result<&'a Entry<'a>> {
    let found = entries.iter().find(|entry| entry.name == name);
    found.with_context(|| format!("{PATH} has no constant called `{name}`"))
}

/// The named constants with their present values, or without names those marked `// fitted`.
///
/// # Errors
/// A name is unknown, nothing is chosen, or a chosen constant is 0.
pub fn choose(text: &str, names: &[String]) -> Result<Vec<Constant>> {
    let entries = entries(text);
    names.iter().try_for_each(|name| find(&entries, name).map(drop))?;
    let is_chosen = |entry: &&Entry| {
        if names.is_empty() { entry.is_marked } else { names.iter().any(|it| it == entry.name) }
    };
    let mut chosen = Vec::new();
    for &Entry { name, value, .. } in entries.iter().filter(is_chosen) {
        ensure!(value != 0.0, "`{name}` is 0, which no factor changes: give it a first guess");
        chosen.push(Constant { name: name.into(), value });
    }
    ensure!(!chosen.is_empty(), "no line of {PATH} ends in `// fitted`: name the constants to fit");
    Ok(chosen)
}

/// The text with these values in place of the present ones.
///
/// # Errors
/// The text lacks one of the constants.
pub fn rewrite(text: &str, constants: &[Constant]) -> Result<String> {
    let mut text = text.to_owned();
    for Constant { name, value } in constants {
        let literal = find(&entries(&text), name)?.literal.clone();
        // The debug form keeps the decimal point, which a float literal needs.
        text.replace_range(literal, &format!("{value:?}"));
    }
    Ok(text)
}

/// The constants as `name=value,name=value`, which is how a tunable core reads them.
pub fn overrides(constants: &[Constant]) -> String {
    let pairs: Vec<_> = constants.iter().map(|it| format!("{}={}", it.name, it.value)).collect();
    pairs.join(",")
}
