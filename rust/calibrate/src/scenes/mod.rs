//! The built-in scenes, rebuilt from the layouts and summary figures of experiments.

mod placing;

mod bottleneck;
mod corner;
mod density;
mod hermes;
mod meeting;
mod pavement;
mod plaza;
mod traffic;
mod two_way;

use anyhow::{Result, bail};

use crate::scene::Scene;

/// m/s. The mean free speed of the young adults in the Jülich experiments.
const LABORATORY_SPEED: f64 = 1.45;
/// m/s. Mingle's default preferred speed.
const DEFAULT_SPEED: f64 = 1.3;

/// Every built-in scene.
pub fn all() -> Vec<Scene> {
    let mut scenes = vec![
        plaza::scene(),
        meeting::scene(),
        pavement::strangers(),
        pavement::pairs(),
        two_way::scene(),
        corner::scene(),
        bottleneck::scene(),
    ];
    scenes.extend(density::scenes());
    scenes.extend([hermes::scene(), traffic::circle(), traffic::counterflow(), traffic::door()]);
    scenes
}

/// Keeps the scenes that are named, or all if none is. A name also chooses the scenes whose names
/// go on from it with a hyphen, as `density` does `density-2`.
///
/// # Errors
/// A name chooses no scene.
pub fn choose(mut scenes: Vec<Scene>, names: &[impl AsRef<str>]) -> Result<Vec<Scene>> {
    let chooses = |name: &str, scene: &Scene| {
        scene.name().strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
    };
    for name in names.iter().map(AsRef::as_ref) {
        if !scenes.iter().any(|scene| chooses(name, scene)) {
            let known: Vec<_> = scenes.iter().map(Scene::name).collect();
            bail!("there is no scene called `{name}`; the scenes are {}", known.join(", "));
        }
    }
    scenes.retain(|scene| names.is_empty() || names.iter().any(|it| chooses(it.as_ref(), scene)));
    Ok(scenes)
}
