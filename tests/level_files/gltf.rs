//! Reading glTF and GLB. Each test edits `triangle.gltf`.

use std::fs;

use mingle_level::read;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{assert_refused, corners, faces, z_up};

const FILE: &str = include_str!("triangle.gltf");
/// The file's positions. Its one triangle is the first three.
const POINTS: [[f64; 3]; 4] = [[0.0, 0.0, 0.0], [2.0, 0.0, 0.0], [0.0, 3.0, 0.0], [2.0, 3.0, 0.0]];
const PRIMITIVE: &str = "/meshes/0/primitives/0";

/// The file with these fields set in the objects at these JSON pointers. Null removes a field.
fn edited(edits: &[(&str, Value)]) -> String {
    let mut file: Value = FILE.parse().unwrap();
    for (pointer, fields) in edits {
        let object = file.pointer_mut(pointer).unwrap().as_object_mut().unwrap();
        object.extend(fields.as_object().unwrap().clone());
        object.retain(|_, value| !value.is_null());
    }
    file.to_string()
}

fn buffer(points: [[f64; 3]; 4]) -> Vec<u8> {
    let positions = points.as_flattened().iter().flat_map(|&it| (it as f32).to_le_bytes());
    positions.chain([0, 0, 1, 0, 2, 0, 0, 0]).collect()
}

fn glb(points: [[f64; 3]; 4]) -> Vec<u8> {
    let mut text = edited(&[("/buffers/0", json!({"uri": null}))]).into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let word = |number: usize| (number as u32).to_le_bytes();
    let chunk = |kind: &[u8], bytes: &[u8]| [&word(bytes.len()), kind, bytes].concat();
    let chunks = [chunk(b"JSON", &text), chunk(b"BIN\0", &buffer(points))].concat();
    [b"glTF".as_slice(), &word(2), &word(12 + chunks.len()), &chunks].concat()
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    for text in [
        FILE.into(),
        format!("\u{feff}{}", FILE.replace('\n', "\r\n")),
        edited(&[("", json!({"scene": null, "images": [{"uri": "missing.png"}]}))]),
        edited(&[("", json!({"extensionsRequired": ["KHR_materials_unlit"]}))]),
        edited(&[(PRIMITIVE, json!({"mode": null, "material": 7}))]),
    ] {
        assert_eq!(faces("a.gltf", &text), [&POINTS[..3]], "{text}");
    }
    assert_eq!(faces("a.glb", glb(POINTS)), [&POINTS[..3]]);
}

#[test]
fn a_separate_buffer_is_found_beside_the_file() {
    let folder = TempDir::new().unwrap();
    let (path, text) =
        (folder.path().join("a.gltf"), edited(&[("/buffers/0", json!({"uri": "my%20data.bin"}))]));
    fs::write(&path, &text).unwrap();
    let message = read(&path, &z_up()).unwrap_err().to_string();
    assert!(message.contains("cannot read the buffer `my data.bin`"), "{message}");
    fs::write(folder.path().join("my data.bin"), buffer(POINTS)).unwrap();
    assert_eq!(corners(&read(&path, &z_up()).unwrap()), [&POINTS[..3]]);
    assert_refused("a.gltf", text, "it was not supplied");
}

#[test]
fn transforms_apply_from_the_node_up_to_the_root() {
    let parent = json!({"translation": [90_000.001, 0, 1], "rotation": [0, 0, 1, 0]});
    let child = json!({"scale": null, "matrix": [2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 5, 0, 1]});
    let read = faces("a.gltf", edited(&[("/nodes/0", parent), ("/nodes/1", child)]));
    assert_eq!(
        read,
        [[[90_000.001, -5.0, 1.0], [90_000.001 - 4.0, -5.0, 1.0], [90_000.001, -8.0, 1.0]]]
    );
}

#[test]
fn a_mirrored_node_keeps_its_faces_up() {
    let read = faces("a.gltf", edited(&[("/nodes/1", json!({"scale": [-1, 1, 1]}))]));
    assert_eq!(read, [[[0.0, 0.0, 0.0], [0.0, 3.0, 0.0], [-2.0, 0.0, 0.0]]]);
}

#[test]
fn each_instance_of_a_mesh_is_placed() {
    let instancing = json!({"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}});
    let text = edited(&[
        ("/nodes/0", json!({"mesh": 0})),
        ("/nodes/1", json!({"extensions": instancing})),
    ]);
    let first_corners: Vec<_> = faces("a.gltf", text).iter().map(|face| face[0]).collect();
    assert_eq!(first_corners, [&POINTS[..1], &POINTS].concat());
}

#[test]
fn strips_and_fans_become_triangles() {
    for (mode, second) in [(5, [1, 3, 2]), (6, [0, 2, 3])] {
        let read = faces("a.gltf", edited(&[(PRIMITIVE, json!({"mode": mode, "indices": null}))]));
        assert_eq!(read, [[0, 1, 2], second].map(|face| face.map(|index| POINTS[index])));
    }
}

#[test]
fn sparse_values_replace_those_of_the_accessor() {
    let indices = json!({"bufferView": 1, "componentType": 5123});
    let sparse =
        json!({"count": 1, "indices": indices, "values": {"bufferView": 0, "byteOffset": 36}});
    let read = faces("a.gltf", edited(&[("/accessors/0", json!({"sparse": sparse}))]));
    assert_eq!(read, [[POINTS[3], POINTS[1], POINTS[2]]]);
}

#[test]
fn quantised_positions_are_normalised() {
    // The indices' bytes are 0, 0, 1, 0, 2, 0, which make two positions.
    let positions = json!({"bufferView": 1, "componentType": 5121, "normalized": true, "count": 2});
    let indices = json!({"componentType": 5121});
    let read = faces("a.gltf", edited(&[("/accessors/0", positions), ("/accessors/1", indices)]));
    let [first, second] = [[0.0, 0.0, 1.0 / 255.0], [0.0, 2.0 / 255.0, 0.0]];
    assert_eq!(read, [[first, first, second]]);
}

#[test]
fn a_bad_document_is_refused_with_the_cause() {
    for (pointer, fields, cause) in [
        ("/asset", json!({"version": "1.0"}), "version 1.0 is not supported"),
        ("", json!({"extensionsRequired": ["KHR_draco_mesh_compression"]}), "KHR_draco"),
        ("", json!({"scene": 3}), "scene 3 is out of range"),
        ("/nodes/1", json!({"children": [0]}), "node 0 is in a cycle"),
        ("/nodes/1", json!({"mesh": 1}), "mesh 1 is out of range"),
        (PRIMITIVE, json!({"mode": 1}), "no faces"),
        (PRIMITIVE, json!({"indices": null}), "4 corners do not make whole triangles"),
        ("/accessors/0", json!({"count": 2}), "vertex 2 is out of range"),
        ("/accessors/0", json!({"count": 5}), "5 elements do not fit"),
        ("/accessors/0", json!({"count": u64::MAX}), "past the limit"),
        ("/accessors/0", json!({"type": "VEC2"}), "its type does not suit"),
        ("/bufferViews/0", json!({"byteOffset": 12}), "ends past its buffer"),
        ("/buffers/0", json!({"uri": "data:;base64,?"}), "embedded buffer is damaged"),
        ("/buffers/0", json!({"uri": "C:/level.bin"}), "neither embedded nor at a relative path"),
    ] {
        assert_refused("a.gltf", edited(&[(pointer, fields)]), cause);
    }
    assert_refused("a.gltf", &FILE[..99], "not valid glTF 2.0");
    assert_refused("a.glb", glb([[f64::NAN; 3]; 4]), "is not finite");
}

#[test]
fn a_glb_that_is_cut_short_is_refused() {
    let whole = glb(POINTS);
    (4..whole.len()).for_each(|length| assert_refused("a.glb", &whole[..length], "damaged"));
}
