//! Reads a mesh from a level file, or from its bytes.

mod gltf;
mod obj;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::axes::Up;
use crate::error::{Error, ErrorKind, Result};
use crate::limits::FILE_BYTES;
use crate::mesh::Mesh;

/// How a file's coordinates become Mingle's.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The axis that points up in the file. The default is Y.
    pub up: Up,
    /// The metres in one of the file's units, above 0. The default is 1.
    pub scale: f64,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self { up: Up::Y, scale: 1.0 }
    }
}

enum Format {
    Obj,
    Gltf,
}

impl Format {
    fn of(name: &Path) -> Result<Self> {
        match name.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("obj") => Ok(Self::Obj),
            Some("gltf" | "glb") => Ok(Self::Gltf),
            _ => Err(Error::new(
                ErrorKind::Unsupported,
                "unknown kind of file: a level's name must end in .obj, .gltf or .glb",
            )),
        }
    }
}

/// Reads an `.obj`, `.gltf` or `.glb` file, and any glTF buffers that it names by relative paths.
///
/// Polygons are kept as the file gives them, and vertices that no polygon uses are dropped. Lines,
/// points, materials and images are ignored. A glTF file gives its default scene, or else its first,
/// with node transforms and instances applied, and without skins or morph targets.
///
/// # Errors
/// The file is missing, of an unknown kind, malformed, without faces, or past the
/// [`limits`](crate::limits). The message starts with the path.
pub fn read(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Mesh> {
    let path = path.as_ref();
    let unreadable = |cause: io::Error| match cause.kind() {
        io::ErrorKind::FileTooLarge => file_too_large(),
        _ => Error::new(ErrorKind::Io, format_args!("cannot read the file: {cause}")),
    };
    let bytes = Format::of(path).and_then(|_| read_bytes(path).map_err(unreadable));
    let bytes = bytes.map_err(|error| error.within(path.display()))?;
    let folder = path.parent().unwrap_or(path);
    parse_with(path, &bytes, options, |buffer| read_bytes(&folder.join(buffer)))
}

/// Does what [`read`] does with a file's bytes, and opens no file. `name` gives the format by its
/// extension, and starts each error message.
///
/// # Errors
/// As for [`read`]. A glTF buffer in a separate file is refused: see [`parse_with`].
pub fn parse(name: impl AsRef<Path>, bytes: &[u8], options: &ReadOptions) -> Result<Mesh> {
    parse_with(name, bytes, options, |_| {
        Err(io::Error::other("it was not supplied; embed it, or export the level as .glb"))
    })
}

/// Does what [`parse`] does, and calls `load_buffer` for each separate glTF buffer that holds
/// geometry. Its argument is a path relative to the level file, which may contain `..`.
///
/// # Errors
/// As for [`read`].
pub fn parse_with(
    name: impl AsRef<Path>,
    bytes: &[u8],
    options: &ReadOptions,
    mut load_buffer: impl FnMut(&str) -> io::Result<Vec<u8>>,
) -> Result<Mesh> {
    let name = name.as_ref();
    decode(name, bytes, options, &mut load_buffer).map_err(|error| error.within(name.display()))
}

fn decode(
    name: &Path,
    bytes: &[u8],
    &ReadOptions { up, scale }: &ReadOptions,
    load_buffer: gltf::LoadBuffer<'_>,
) -> Result<Mesh> {
    if !(scale > 0.0 && scale.is_finite()) {
        return Err(Error::invalid(format!("`scale` must be finite and above 0, not {scale:?}")));
    }
    if bytes.len() > FILE_BYTES {
        return Err(file_too_large());
    }
    let mut mesh = match Format::of(name)? {
        Format::Obj => obj::parse(bytes)?,
        Format::Gltf => gltf::parse(bytes, load_buffer)?,
    };
    mesh.vertices.iter_mut().for_each(|vertex| *vertex = up.to_world(*vertex) * scale);
    mesh.validate()?;
    Ok(mesh)
}

fn file_too_large() -> Error {
    Error::too_large(format!("the file is larger than the limit of {} MiB", FILE_BYTES >> 20))
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let about = fs::metadata(path)?;
    // Opening a pipe or a device could block for ever.
    if !about.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    if about.len() > FILE_BYTES as u64 {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, file_too_large()));
    }
    let mut bytes = Vec::with_capacity(about.len() as usize);
    File::open(path)?.take(about.len()).read_to_end(&mut bytes)?;
    Ok(bytes)
}
