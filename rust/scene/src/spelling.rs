//! Names in messages: quoting them, and guessing which was meant.

/// Longer names are not compared, since the work grows with the square of the length.
const LONGEST_COMPARED: usize = 200;

/// For whoever has pasted a Windows path.
pub(crate) const BACKSLASH_ADVICE: &str = r"write `\\` for a backslash, or use `/`";

/// What is wrong with a file's name that has a control character. `"sounds\new.wav"` is good RON,
/// with a line break in it.
pub(crate) fn stray_escape(file: &str) -> Option<String> {
    let control = file.chars().find(|letter| letter.is_control())?;
    Some(format!("has the control character `{}`: {BACKSLASH_ADVICE}", control.escape_debug()))
}

/// A name as a scene file would spell it. Unlike `{:?}`, this leaves accents and joiners alone.
pub(crate) fn quoted(name: &str) -> String {
    let mut quoted = String::from('"');
    for letter in name.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            _ if letter.is_control() => quoted.extend(letter.escape_default()),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}

/// The first of the likeliest candidates that `typed` could be a slip for.
pub(crate) fn nearest<'a>(
    typed: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let length = typed.chars().count();
    if length > LONGEST_COMPARED {
        return None;
    }
    let tolerance = (length / 3).max(1);
    candidates
        .into_iter()
        .filter(|candidate| candidate.chars().count().abs_diff(length) <= tolerance)
        .map(|candidate| (strsim::osa_distance(&typed, &candidate.to_lowercase()), candidate))
        .filter(|&(slips, _)| slips <= tolerance && slips < length)
        .min_by_key(|&(slips, _)| slips)
        .map(|(_, candidate)| candidate)
}
