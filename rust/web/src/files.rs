//! The files that have been dropped on the page, in which scenes find their ground.

use std::collections::BTreeMap;
use std::io;

use mingle_level::ReadOptions;
use mingle_scene::Scene;

/// A browser gives a file's name without its folder, so files are found by name alone.
#[derive(Default)]
pub(crate) struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    pub(crate) fn insert(&mut self, name: String, bytes: Vec<u8>) {
        self.0.insert(name, bytes);
    }

    pub(crate) fn parse(&self, text: &str) -> Result<Scene, mingle_scene::Error> {
        Scene::parse_with(text, |file| {
            let mut options = ReadOptions::default();
            (options.up, options.scale) = (file.up, file.scale);
            let bytes =
                self.get(&file.path).map_err(|cause| format!("{:?}: {cause}", file.path))?;
            let buffer = |path: &str| self.get(path).map(<[u8]>::to_vec);
            mingle_level::parse_with(&file.path, bytes, &options, buffer)
                .map_err(|it| it.to_string())
        })
    }

    fn get(&self, path: &str) -> io::Result<&[u8]> {
        let bytes = self.0.get(path.rsplit('/').next().unwrap_or(path)).map(Vec::as_slice);
        bytes.ok_or_else(|| io::Error::other("this page has no such file; drop it here too"))
    }
}
