//! Reads Wavefront OBJ with `tobj`.
//!
//! `tobj` is given only positions and the position indices of faces. It would otherwise take a
//! polyline for a face, and refuse a level over colours or texture coordinates that nothing uses.

use encoding_rs::UTF_8;
use glam::DVec3;
use tobj::{LoadError, LoadOptions};

use crate::error::{Error, Result};
use crate::mesh::{Mesh, validate_corners, validate_size};

pub(super) fn parse(bytes: &[u8]) -> Result<Mesh> {
    let text = UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    if text.contains('\0') {
        return Err(Error::invalid("the file holds a NUL: save it as UTF-8 text"));
    }
    let geometry = geometry_statements(&text)?;
    let mut unread = geometry.as_bytes();
    let no_materials = |_: &_| Err(LoadError::OpenFileFailed);
    let loaded = tobj::load_obj_buf(&mut unread, &LoadOptions::default(), no_materials);
    let (models, _) = loaded.map_err(|error| {
        let line = geometry[..geometry.len() - unread.len()].lines().count();
        explain(error, &geometry, line)
    })?;

    // Without `o` and `g` statements, there is one model.
    let loaded = models.into_iter().next().map(|model| model.mesh).unwrap_or_default();
    let vertices = loaded.positions.as_chunks().0.iter().copied().map(DVec3::from_array).collect();
    let polygons = if loaded.face_arities.is_empty() {
        loaded.indices.chunks(3).map(Vec::from).collect()
    } else {
        let mut indices = loaded.indices.into_iter();
        let polygon = |&corners: &u32| indices.by_ref().take(corners as usize).collect();
        loaded.face_arities.iter().map(polygon).collect()
    };
    Ok(Mesh::new(vertices, polygons))
}

/// Keeps the `v` and `f` statements, each on the line on which it ends, and blanks the other lines.
fn geometry_statements(text: &str) -> Result<String> {
    let (mut kept, mut statement) = (String::new(), String::new());
    let (mut vertices, mut triangles) = (0, 0);
    for (index, line) in text.lines().chain([""]).enumerate() {
        let line = line.split('#').next().unwrap_or_default().trim_end();
        statement.extend([line.trim_end_matches('\\'), " "]);
        if !line.ends_with('\\') {
            // Joining two files leaves a byte-order mark in the middle.
            let mut words = statement.trim_start_matches('\u{feff}').split_whitespace();
            match words.next() {
                Some("v") => {
                    vertices += 1;
                    kept.push('v');
                    kept.extend(words.take(3).flat_map(|word| [" ", word]));
                }
                Some("f") => {
                    let corners = words.clone().count();
                    validate_corners(corners)
                        .map_err(|error| error.within(format_args!("line {}", index + 1)))?;
                    triangles += corners - 2;
                    kept.push('f');
                    kept.extend(words.flat_map(|word| [" ", position_index(word)]));
                }
                _ => {}
            }
            validate_size(vertices, triangles)?;
            statement.clear();
        }
        kept.push('\n');
    }
    Ok(kept)
}

/// The `v` of `v/vt/vn`. A corner without one stays whole, so that it is refused.
fn position_index(corner: &str) -> &str {
    corner.split('/').next().filter(|index| !index.is_empty()).unwrap_or("/")
}

/// Names the statement at fault. `last_read` is the number of the line at which `tobj` stopped.
fn explain(error: LoadError, geometry: &str, last_read: usize) -> Error {
    let (line, cause) = match error {
        LoadError::PositionParseError => (Some(last_read), "a vertex needs three numbers"),
        LoadError::FaceParseError => (Some(last_read), "a face's indices must be whole numbers"),
        LoadError::FaceVertexOutOfBounds => {
            (line_of_bad_index(geometry), "an index is out of range")
        }
        other => return Error::invalid(other),
    };
    let Some(line) = line else { return Error::invalid(cause) };
    let statement = geometry.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    Error::invalid(format!("line {line}: {cause}: `{statement:.80}`"))
}

/// `tobj` checks indices only after the last line, so its position does not tell which is bad.
fn line_of_bad_index(geometry: &str) -> Option<usize> {
    let total = geometry.lines().filter(|line| line.starts_with('v')).count() as i64;
    let mut before = 0;
    let found = geometry.lines().position(|line| {
        before += i64::from(line.starts_with('v'));
        let is_bad = |word: &str| {
            !word.parse().is_ok_and(|it: i64| it != 0 && (-before..=total).contains(&it))
        };
        line.starts_with('f') && line.split(' ').skip(1).any(is_bad)
    });
    found.map(|index| index + 1)
}
