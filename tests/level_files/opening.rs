//! Paths that do not lead to a level.

use std::fs::{self, File};

use mingle_level::{ErrorKind, ReadOptions, limits, read};
use tempfile::TempDir;

#[test]
fn a_file_that_cannot_be_read_is_refused_by_name() {
    let folder = TempDir::new().unwrap();
    let path = |name| folder.path().join(name);
    fs::create_dir(path("folder.obj")).unwrap();
    File::create(path("huge.glb")).unwrap().set_len(limits::FILE_BYTES as u64 + 1).unwrap();
    for (name, kind, cause) in [
        ("missing.obj", ErrorKind::Io, "cannot read the file"),
        ("folder.obj", ErrorKind::Io, "not a regular file"),
        ("level.fbx", ErrorKind::Unsupported, "must end in .obj, .gltf or .glb"),
        ("huge.glb", ErrorKind::TooLarge, "limit of 512 MiB"),
    ] {
        let error = read(path(name), &ReadOptions::default()).unwrap_err();
        let message = error.to_string();
        assert_eq!(error.kind(), kind);
        assert!(message.contains(name) && message.contains(cause), "{message}");
    }
}
