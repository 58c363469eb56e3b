//! The C and C++ in the manual. The blocks of one language on a page make one program together.

use std::fs;
use std::process::Command;

use crate::toolchain::{build, in_repository, output, scratch, static_library};

fn run_page(page: &str, language: &str) -> String {
    let text = fs::read_to_string(in_repository(page)).unwrap().replace('\r', "");
    let fence = format!("```{language}\n");
    let blocks = text.split(&fence).skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let source = scratch(&format!("{}.{language}", page.replace(['/', '.'], "-")));
    fs::write(&source, blocks.collect::<String>()).unwrap();
    output(&mut Command::new(build(&source, &[static_library("mingle_ffi").as_ref()])))
}

#[test]
fn the_c_page_runs() {
    let printed = run_page("docs/c-api.md", "c");
    assert!(printed.contains("radius must be from 0.05 to 2, but is -1"), "{printed}");
    assert!(printed.contains("arrived"), "{printed}");
}

#[test]
fn the_cpp_page_runs() {
    assert_eq!(run_page("docs/cpp.md", "cpp").trim(), "4 members, then 3\nUsingSlot");
}

#[test]
fn the_faces_page_runs() {
    assert_eq!(run_page("docs/faces.md", "cpp").trim(), "JawOpen is 0.60");
}

#[test]
fn the_readme_runs() {
    assert_eq!(run_page("README.md", "cpp"), "");
}
