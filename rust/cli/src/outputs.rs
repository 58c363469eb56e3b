//! Output files that appear whole or not at all.

use std::fs::{self, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use tempfile::{Builder, TempPath};

use crate::failure::{Failure, Outcome};

const BUFFER_BYTES: usize = 1 << 18;

/// A file being written beside its final place. Dropped unfinished, it leaves nothing behind.
pub(crate) struct Output {
    /// As the user spelt it.
    path: PathBuf,
    writer: BufWriter<Box<dyn Write>>,
    /// The draft and its final place; `None` for a device or pipe, which is written to directly.
    swap: Option<(TempPath, PathBuf)>,
}

impl Output {
    pub(crate) fn open(path: &Path) -> Outcome<Self> {
        Self::try_open(path)
            .map_err(|error| Failure::refused(format!("cannot write {}: {error}", path.display())))
    }

    fn try_open(path: &Path) -> io::Result<Self> {
        let output = |sink: Box<dyn Write>, swap| Self {
            path: path.into(),
            writer: BufWriter::with_capacity(BUFFER_BYTES, sink),
            swap,
        };
        if is_stdout(path) {
            return Ok(output(Box::new(io::stdout()), None));
        }
        let mut permissions = None;
        if path.exists() {
            // Opening it changes nothing, and refuses a folder or a read-only file.
            let existing = OpenOptions::new().append(true).open(path)?;
            if is_stream(path) {
                return Ok(output(Box::new(existing), None));
            }
            permissions = Some(existing.metadata()?.permissions());
        }
        let place = resolve(path)?;
        let create = |draft: &Path| OpenOptions::new().write(true).create_new(true).open(draft);
        let folder = place.parent().unwrap_or(&place);
        let (file, draft) = Builder::new().prefix(".mingle-").make_in(folder, create)?.into_parts();
        permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
        Ok(output(Box::new(file), Some((draft, place))))
    }

    /// Puts the files in their places, once every one of them is complete.
    pub(crate) fn finish_all(outputs: impl IntoIterator<Item = Self>) -> anyhow::Result<()> {
        let mut swaps = Vec::new();
        for mut output in outputs {
            output.flush()?;
            swaps.extend(output.swap);
        }
        swaps.into_iter().try_for_each(|(draft, place)| {
            draft.persist(&place).with_context(|| format!("cannot write {}", place.display()))
        })
    }

    fn blame(&self, error: &io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", self.path.display()))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| self.blame(&error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| self.blame(&error))
    }
}

/// Refuses two of these that are one file, however they are spelt or linked.
pub(crate) fn check_distinct(files: &[(&str, Option<&Path>)]) -> Outcome {
    let files: Vec<_> = files.iter().filter_map(|&(role, path)| Some((role, path?))).collect();
    for (index, &(role, path)) in files.iter().enumerate().filter(|(_, it)| !is_stream(it.1)) {
        let is_same = |other: &Path| match (resolve(path), resolve(other)) {
            _ if is_stream(other) => false,
            (Ok(first), Ok(second)) if first == second => true,
            _ => same_file::is_same_file(path, other).unwrap_or(false),
        };
        if let Some((other, _)) = files[..index].iter().find(|(_, other)| is_same(other)) {
            let path = path.display();
            return Err(Failure::refused(format!("{other} and {role} are the same file, {path}")));
        }
    }
    Ok(())
}

/// Whether an output goes to standard output.
pub(crate) fn is_stdout(path: &Path) -> bool {
    ["-", "/dev/stdout", "/dev/fd/1"].iter().any(|name| path.as_os_str() == *name)
}

/// `/dev/stdout` counts even when it leads to a file, since the shell holds that file open.
pub(crate) fn is_stream(path: &Path) -> bool {
    let is_special = |about: fs::Metadata| !about.is_file() && !about.is_dir();
    let is_descriptor = ["/dev/stderr", "/dev/fd"].iter().any(|it| path.starts_with(it));
    is_stdout(path) || is_descriptor || fs::metadata(path).is_ok_and(is_special)
}

/// Where a file is or would be, with every link followed.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let whole = std::path::absolute(path)?;
            let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
            let (Some(folder), Some(name), false) =
                (whole.parent(), whole.file_name(), names_folder)
            else {
                return Err(error);
            };
            match fs::read_link(path) {
                Ok(target) => resolve(&folder.join(target)),
                Err(_) => Ok(fs::canonicalize(folder)?.join(name)),
            }
        }
        found => found,
    }
}
