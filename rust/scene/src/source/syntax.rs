//! Words the parser's errors for someone who writes scenes, and knows nothing of Rust's types.

use ron::Error as Ron;
use ron::error::{Position, SpannedError};
use serde::de::DeserializeOwned;
use serde_path_to_error::{Path, Segment};

use super::outline;
use crate::error::{Error, Step};
use crate::file;
use crate::limits::NESTING;
use crate::spelling::{BACKSLASH_ADVICE, nearest};

const HASH_SIGN: &str = "a comment begins with `//`, not `#`";
const CURLY_QUOTE: &str = "this quote is curly: text ends with a straight `\"`";

/// The blocks that have names of their own: the parser's, the manual's, and their fields.
fn blocks() -> [(&'static str, &'static str, &'static [&'static str]); 20] {
    [
        ("Scene", "the scene", fields::<file::File>()),
        ("Agent", "an agent", fields::<file::Agent>()),
        ("Crowd", "a crowd", fields::<file::Crowd>()),
        ("AgentType", "a type", fields::<file::AgentType>()),
        ("User", "a user", fields::<file::User>()),
        ("Keyframe", "a keyframe", fields::<file::Keyframe>()),
        ("Group", "a group", fields::<file::Group>()),
        ("Spawn", "a spawn", fields::<file::Spawn>()),
        ("Dialogue", "a dialogue", fields::<file::Dialogue>()),
        ("Line", "a line", fields::<file::Line>()),
        ("NamedWall", "a named wall", fields::<file::NamedWall>()),
        ("Ground", "a piece of ground", fields::<file::Ground>()),
        ("Link", "a link", fields::<file::Link>()),
        ("Zone", "a zone", fields::<file::Zone>()),
        ("Place", "a place", fields::<file::Place>()),
        ("Source", "a source", fields::<file::Source>()),
        ("Panorama", "the panorama", fields::<file::Panorama>()),
        ("Cue", "an entry of the script", fields::<file::Cue>()),
        ("TraitChanges", "`traits`", &[]),
        ("SettingChanges", "`settings`", &[]),
    ]
}

/// A block's fields, as the parser lists them when it meets one that the block lacks.
fn fields<Block: DeserializeOwned>() -> &'static [&'static str] {
    match ron::from_str::<Block>("(none_such: 0)").map_err(|error| error.code) {
        Err(Ron::NoSuchStructField { expected, .. }) => expected,
        _ => &[],
    }
}

pub(super) fn explain(text: &str, error: &SpannedError) -> Error {
    let (start, end) = (offset(text, error.span.start), offset(text, error.span.end));
    let way = way_to_fault(text);
    let path: Vec<_> = way.iter().flatten().filter_map(step).collect();
    let field = path.iter().fold("the scene", |outer, step| match step {
        Step::Field(name) => name,
        Step::Item(_) => outer,
    });
    let found = token(&text[end..]);
    let expected = |what: &str| (end, format!("expected {what} in {field}, but found {found}"));
    let is_digit = |letter: char| letter.is_ascii_digit();
    let follows_number = text[..end].trim_end_matches(' ').ends_with(is_digit);
    if let Some(opening) = unclosed_quote(text, &error.code, start, end) {
        let line = text[opening..].lines().next().unwrap_or_default();
        return match line.find(['”', '“']) {
            Some(curly) => Error::at(text, opening + curly, CURLY_QUOTE),
            None => Error::at(text, opening, "this text has no closing quote"),
        };
    }
    let (offset, cause) = match &error.code {
        Ron::NoSuchStructField { expected, found, outer } => {
            (start, unknown_field(found, expected, outer.as_deref()))
        }
        Ron::NoSuchEnumVariant { expected, found, .. } => {
            (start, format!("{field} cannot be `{found}`; {}", choices(found, expected)))
        }
        Ron::MissingStructField { field, outer } => {
            (end, format!("`{field}` is missing from {}", block(outer.as_deref())))
        }
        Ron::DuplicateStructField { field, outer } => {
            (start, format!("`{field}` is given twice in {}", block(outer.as_deref())))
        }
        _ if text.trim().is_empty() => (0, "the file is empty: the least scene is `()`".into()),
        Ron::ExpectedAttribute => (text[..end].rfind('#').unwrap_or(end), HASH_SIGN.into()),
        _ if text[end..].starts_with('#') => (end, HASH_SIGN.into()),
        Ron::ExpectedComma if text[end..].starts_with('.') && text[..end].ends_with(is_digit) => {
            (end, "this must be a whole number, with no decimal point".into())
        }
        Ron::ExpectedComma if follows_number && is_unit(&text[end..]) => {
            let hint = "lengths are metres, times seconds and angles degrees";
            (end, format!("a number has no unit, but found {found}; {hint}"))
        }
        Ron::SuggestRawIdentifier(word) if word.starts_with(is_digit) => {
            let hint = match text[..end].strip_suffix(',') {
                Some(whole) if whole.ends_with(is_digit) => {
                    "a decimal number has a point, not a comma"
                }
                _ => "each value here has its name before it, as in `GoTo(to: (3, 3))`",
            };
            (end, format!("expected a field's name, but found {found}; {hint}"))
        }
        Ron::ExpectedComma if text[end..].starts_with([')', ']', '}']) || end == text.len() => {
            expected("a comma or the matching bracket")
        }
        Ron::ExpectedComma => (end, format!("a comma is missing before {found}")),
        Ron::ExpectedFloat => expected("a number"),
        Ron::ExpectedInteger => expected("a whole number"),
        Ron::IntegerOutOfBounds => (start, format!("{field} is negative, or far too large")),
        Ron::ExpectedBoolean => expected("`true` or `false`"),
        Ron::ExpectedString => expected("text in straight double quotes"),
        Ron::InvalidEscape(_) => (start, format!("{field} has a stray `\\`: {BACKSLASH_ADVICE}")),
        Ron::ExpectedIdentifier if text[end..].starts_with('"') => {
            expected("a word without quotes")
        }
        Ron::ExpectedIdentifier => expected("a word, or a field's name and a colon,"),
        Ron::ExpectedMapColon => expected("a colon"),
        Ron::ExpectedArray => expected("a list that opens with `[`"),
        Ron::ExpectedArrayEnd => expected("`]`"),
        Ron::ExpectedStructLike | Ron::ExpectedNamedStructLike(_) => expected("`(`"),
        Ron::ExpectedStructLikeEnd => expected("`)`"),
        Ron::ExpectedDifferentStructName { found, .. } => {
            (start, format!("expected `(` in {field}, but found `{found}`"))
        }
        Ron::Eof => (end, "the file ends before its brackets are closed".into()),
        Ron::TrailingCharacters => (end, format!("found {found} after the end of the scene")),
        Ron::ExceededRecursionLimit => {
            (end, format!("brackets are nested beyond the limit of {NESTING}"))
        }
        Ron::Message(problem) => {
            let value = outline::find(text, &path).map_or(start, |place| place.start);
            (value, format!("{field} {problem}"))
        }
        other => (start, format!("{field} cannot be read: {other}")),
    };
    Error::at(text, offset, cause)
}

/// Where a text that lacks its closing quote begins. Such a text runs on to the opening quote of the
/// next, so the parser stops there, and by then the text holds brackets, commas or lines.
fn unclosed_quote(text: &str, code: &Ron, start: usize, end: usize) -> Option<usize> {
    if matches!(code, Ron::ExpectedStringEnd) {
        return text[..start]
            .rfind('"')
            .filter(|_| !text[start..].starts_with('"'))
            .or(Some(start));
    }
    let read = text[..end].trim_end();
    let body = read.strip_suffix('"').filter(|_| matches!(code, Ron::ExpectedComma))?;
    let opening = body.rfind('"')?;
    let runs_into_word = read.len() == end && body[opening..].contains([',', ')', ']']);
    (runs_into_word || body[opening..].contains('\n')).then_some(opening)
}

/// Whether `rest` begins with something like `s` or `°` that ends a value, and is no field's name.
fn is_unit(rest: &str) -> bool {
    let after = rest.trim_start_matches(|sign: char| sign.is_alphabetic() || "°%/".contains(sign));
    after.len() < rest.len() && after.trim_start().starts_with([',', ')', ']'])
}

/// Parses again, keeping track of the way in, which is too slow to do for every good file.
fn way_to_fault(text: &str) -> Option<Path> {
    let mut parser = ron::Deserializer::from_str_with_options(text, &super::options()).ok()?;
    Some(serde_path_to_error::deserialize::<_, file::File>(&mut parser).err()?.path().clone())
}

fn step(segment: &Segment) -> Option<Step<'_>> {
    match segment {
        Segment::Map { key } => Some(Step::Field(key)),
        Segment::Seq { index } => Some(Step::Item(*index)),
        Segment::Enum { .. } | Segment::Unknown => None,
    }
}

fn unknown_field(found: &str, expected: &[&str], outer: Option<&str>) -> String {
    let homes = blocks().into_iter().filter(|(.., fields)| fields.contains(&found));
    let homes: Vec<_> = homes.map(|(_, name, _)| name).collect();
    let hint = match homes.as_slice() {
        [] => choices(found, expected),
        homes => format!("it belongs to {}", homes.join(" or ")),
    };
    format!("`{found}` is not a field of {}; {hint}", block(outer))
}

fn choices(found: &str, expected: &[&str]) -> String {
    match nearest(found, expected.iter().copied()) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("the choices are {}", expected.join(", ")),
    }
}

/// Goals and actions go by the names that the file gives them.
fn block(outer: Option<&str>) -> String {
    let known = blocks().into_iter().find(|(name, ..)| Some(*name) == outer);
    match (known, outer) {
        (Some((_, name, _)), _) => name.to_owned(),
        (None, Some(name)) => format!("`{name}`"),
        (None, None) => "this block".to_owned(),
    }
}

/// The word, number or sign with which `rest` begins.
fn token(rest: &str) -> String {
    let is_wordy = |letter: &char| letter.is_alphanumeric() || "_.-\"".contains(*letter);
    let word: String = rest.chars().take_while(is_wordy).take(40).collect();
    match rest.chars().next() {
        None => "the end of the file".to_owned(),
        Some(sign) if word.is_empty() => format!("`{}`", sign.escape_debug()),
        Some(_) => format!("`{word}`"),
    }
}

fn offset(text: &str, position: Position) -> usize {
    let line: usize = text.split_inclusive('\n').take(position.line - 1).map(str::len).sum();
    line + text[line..].chars().take(position.col - 1).map(char::len_utf8).sum::<usize>()
}
