//! OBJ and glTF files, as tools and people save them.

mod gltf;
mod obj;
mod opening;
mod support;
