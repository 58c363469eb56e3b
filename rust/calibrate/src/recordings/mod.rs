//! Scenes made from a user's own recordings of real people.

mod table;

mod read;

mod compare;
mod stand_ins;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::scene::Scene;

/// Makes a scene of each `NAME.csv` in a folder, with the walls in `NAME_walls.csv` if there is one.
/// The agents' preferred speeds are drawn round `free_speed`, in m/s.
///
/// # Errors
/// The folder holds no recording, or a file is bad. The error names the file, line and cause.
pub fn scenes(folder: &Path, free_speed: f64) -> Result<Vec<Scene>> {
    let files = csv_files(folder)
        .with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let mut scenes = Vec::new();
    for (name, path) in &files {
        if let Some(owner) = name.strip_suffix("_walls") {
            ensure!(files.contains_key(owner), "{}: {owner}.csv is missing", path.display());
            continue;
        }
        let tracks = read::tracks(path)?;
        let walls =
            files.get(&format!("{name}_walls")).map_or(Ok(Vec::new()), |it| read::walls(it))?;
        let layout = stand_ins::layout(&tracks, walls);
        let measures = compare::measures(tracks).with_context(|| path.display().to_string())?;
        scenes.push(Scene::new(
            name,
            move |rng| stand_ins::with_speeds(&layout, free_speed, rng),
            measures,
        ));
    }
    ensure!(!scenes.is_empty(), "the folder {} holds no .csv file", folder.display());
    Ok(scenes)
}

/// The folder's CSV files by their names without the extension, leaving out hidden ones.
fn csv_files(folder: &Path) -> std::io::Result<BTreeMap<String, PathBuf>> {
    let mut files = BTreeMap::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv"))
            && !name.starts_with('.')
        {
            files.insert(name, path);
        }
    }
    Ok(files)
}
