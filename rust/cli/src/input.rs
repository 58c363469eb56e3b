//! Reads the files that the command is given.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use mingle_level::ReadOptions;
use mingle_scene::{Error, Scene, limits};
use mingle_view::Backdrop;
use unicode_width::UnicodeWidthStr;

use crate::failure::{Failure, Outcome};
use crate::terminal::harmless;

/// The largest image that is put in a replay, in bytes.
const IMAGE_BYTES: usize = 128 << 20;

/// A scene, and the level files that it names.
pub(crate) fn scene(path: &Path) -> Outcome<(Scene, Vec<PathBuf>)> {
    let bytes = read(path, limits::FILE_BYTES)?;
    let (folder, mut levels) = (path.parent().unwrap_or(path), Vec::new());
    let scene = Scene::parse_with(bytes, |file| {
        let mut options = ReadOptions::default();
        (options.up, options.scale) = (file.up, file.scale);
        levels.push(folder.join(&file.path));
        mingle_level::read(folder.join(&file.path), &options)
    });
    Ok((scene.map_err(|error| Failure::Refused(point_at(path, &error)))?, levels))
}

pub(crate) fn backdrop(path: &Path) -> Outcome<Backdrop> {
    Backdrop::new(&read(path, IMAGE_BYTES)?).ok_or_else(|| {
        Failure::refused(format!("{} is not a JPEG, PNG or WebP image", path.display()))
    })
}

pub(crate) fn read(path: &Path, limit: usize) -> Outcome<Vec<u8>> {
    let unreadable = |error| Failure::refused(format!("cannot read {}: {error}", path.display()));
    let file = File::open(path).map_err(unreadable)?;
    let mut bytes = Vec::new();
    // A pipe or a device tells no size beforehand.
    let size = file.metadata().map_err(unreadable)?.len();
    if size <= limit as u64 {
        file.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    }
    if size > limit as u64 || bytes.len() > limit {
        let cause = format!("the file is larger than the limit of {} MiB", limit >> 20);
        return Err(Failure::Refused(format!("{}:1:1: {cause}", path.display())));
    }
    Ok(bytes)
}

/// The form that editors know how to jump to, then the line with a caret under the fault.
fn point_at(path: &Path, error: &Error) -> String {
    let (before, after) = (harmless(&error.before), harmless(&error.after));
    let before = before.trim_start();
    let heading = format!("{}:{}", path.display(), harmless(error));
    if before.is_empty() && after.is_empty() {
        return heading;
    }
    format!("{heading}\n    {before}{after}\n    {}^", " ".repeat(before.width()))
}
