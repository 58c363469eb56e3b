//! Released functions and methods keep their declarations, word for word.
//!
//! Every id is a `uint64_t` and every enumeration a `uint32_t`, so a compiler would not notice two
//! such parameters changing places. Their names do.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use regex_lite::Regex;

use super::{entries, releases};
use crate::toolchain::in_repository;

/// A header's text without its comments, and with each run of white space as one space.
pub(super) fn code_of(header: &Path) -> String {
    let text = fs::read_to_string(header).unwrap();
    let code = Regex::new(r"//.*|(?s:/\*.*?\*/)").unwrap().replace_all(&text, "");
    code.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The prototypes and the callback types of `mingle.h`.
fn c_functions(include: &Path) -> BTreeSet<String> {
    let prototype = Regex::new(r"\w+ (\*?mingle_\w+|\(\*Mingle\w+\))\([^()]*\);").unwrap();
    let code = code_of(&include.join("mingle.h"));
    prototype.find_iter(&code).map(|found| found.as_str().to_owned()).collect()
}

/// The named public methods of the C++ classes, each after the name of its class.
fn cpp_methods(include: &Path) -> BTreeSet<String> {
    let head = r"\bclass (?:\[\[\w+\]\] )?(\w+)(?: : [^;{]*)? \{ public:";
    let class = Regex::new(&format!(r"{head}(.*?)(?:protected:|private:|[;}}] \}};)")).unwrap();
    let method = Regex::new(r"([\w:<>&*]+ [A-Z]\w*\((?:[^()]|\(\))*\)(?: const)?)").unwrap();
    let mut methods = BTreeSet::new();
    for header in entries(&include.join("mingle")) {
        for class in class.captures_iter(&code_of(&header)) {
            let found = method.captures_iter(&class[2]).filter(|it| !it[1].starts_with("return "));
            methods.extend(found.map(|method| format!("{}: {}", &class[1], &method[1])));
        }
    }
    methods
}

/// `at_least` is the number in the first release, and shows that `read` misses none.
fn assert_kept(read: fn(&Path) -> BTreeSet<String>, at_least: usize) {
    let today = read(&in_repository("include"));
    for release in releases() {
        let released = read(&release.join("include"));
        assert!(released.len() >= at_least, "only {} were read: {released:#?}", released.len());
        let lost: Vec<_> = released.difference(&today).collect();
        assert!(lost.is_empty(), "declarations of {release:?} are lost: {lost:#?}");
    }
}

#[test]
fn c_functions_keep_their_declarations() {
    assert_kept(c_functions, 104);
}

#[test]
fn cpp_methods_keep_their_declarations() {
    assert_kept(cpp_methods, 66);
}
