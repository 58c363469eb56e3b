//! What the header declares, against what the library exports and the clients call.

use std::collections::BTreeSet;
use std::fs;

use crate::toolchain::{compiler, in_repository, output};

fn declared_functions() -> BTreeSet<String> {
    let header = fs::read_to_string(in_repository("include/mingle.h")).unwrap();
    let is_declaration =
        |line: &&str| line.starts_with(char::is_alphabetic) && !line.starts_with("static");
    let heads = header.lines().filter(is_declaration).filter_map(|line| line.split_once('('));
    let names = heads.filter_map(|(head, _)| head.rsplit([' ', '*']).next());
    names.filter(|name| name.starts_with("mingle_")).map(str::to_owned).collect()
}

#[cfg(target_os = "linux")]
#[test]
fn the_shared_library_exports_the_headers_functions_and_nothing_else() {
    let library = crate::toolchain::beside_test("libmingle_ffi.so");
    let symbols =
        output(std::process::Command::new("nm").args(["-D", "--defined-only"]).arg(library));
    let names = symbols.lines().filter_map(|line| line.rsplit(' ').next());
    assert_eq!(names.map(str::to_owned).collect::<BTreeSet<_>>(), declared_functions());
}

#[test]
fn a_client_calls_every_function() {
    let folders = ["tests/clients/c", "tests/clients/cpp"].map(in_repository);
    let files = folders.iter().flat_map(|folder| folder.read_dir().unwrap());
    let paths = files.map(|file| file.unwrap().path());
    let paths = paths.chain([in_repository("tests/clients/support.h")]);
    let sources: String = paths.map(|path| fs::read_to_string(path).unwrap()).collect();
    let mut uncalled = declared_functions();
    assert!(uncalled.contains("mingle_step") && uncalled.contains("mingle_last_error"));
    uncalled.retain(|name| {
        let inline = name.replace("_init_", "_").replace("_init", "_default");
        !sources.contains(&format!("{name}(")) && !sources.contains(&format!("{inline}("))
    });
    assert_eq!(uncalled, BTreeSet::new());
}

/// Hidden padding at the end of a struct would let it grow without its size changing.
#[cfg(not(target_env = "msvc"))]
#[test]
fn structs_have_no_hidden_padding() {
    let source = crate::toolchain::scratch("padding.c");
    fs::write(&source, "#include <mingle.h>\n").unwrap();
    output(compiler(&in_repository("include"), &source).args(["-Wpadded", "-fsyntax-only"]));
}
