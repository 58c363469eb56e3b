//! Released fields, types and constants are the same to the compiler today.
//!
//! One probe program prints what the compiler knows of each name in a released header. It is built
//! with that header and with today's, and the two must print the same. A struct's own size is not
//! printed, since it may grow at its end. One that lies inside another is held by that field's size.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use regex_lite::Regex;

use super::declarations::code_of;
use super::{name_of, releases};
use crate::toolchain::{compiler, in_repository, link, output, scratch};

fn probe_source(header: &Path) -> String {
    let code = code_of(header);
    let matches = |pattern| Regex::new(pattern).unwrap().captures_iter(&code).collect::<Vec<_>>();
    let mut probes = String::new();
    for found in matches(r"typedef struct (\w+) \{(.*?)\}") {
        for field in found[2].split_terminator(';').filter(|field| *field != " ") {
            let name = field.rsplit([' ', '*']).next().unwrap();
            writeln!(probes, "FIELD({}, {name});", &found[1]).unwrap();
        }
    }
    for found in matches(r"typedef \w+ (Mingle\w+);") {
        writeln!(probes, "ALIAS({});", &found[1]).unwrap();
    }
    for found in matches(r"\b(mingle_\w+)") {
        writeln!(probes, "FUNCTION({});", &found[1]).unwrap();
    }
    for found in matches(r"#define (MINGLE_\w+) \d") {
        writeln!(probes, "CONSTANT({});", &found[1]).unwrap();
    }
    format!("{}\nint main() {{\n{probes}}}\n", include_str!("probe.hpp"))
}

/// Whether the probe's line for today's header keeps the promise of the released one.
fn is_kept(released: &str, today: &str) -> bool {
    let value = |line: &str| line.rsplit(' ').next().unwrap().parse::<u64>().unwrap();
    match released.split(' ').next().unwrap() {
        "MINGLE_DEBUG_LAYER_ALL" => value(today) & value(released) == value(released),
        name if name == "MINGLE_ABI_VERSION" || name.starts_with("MINGLE_LIMIT_") => {
            value(today) >= value(released)
        }
        _ => today == released,
    }
}

#[test]
fn fields_types_and_constants_are_as_released() {
    for release in releases() {
        let source = scratch(&format!("probe-{}.cpp", name_of(&release)));
        fs::write(&source, probe_source(&release.join("include/mingle.h"))).unwrap();
        let [released, today] =
            [release.join("include"), in_repository("include")].map(|headers| {
                output(&mut Command::new(link(compiler(&headers, &source), "probe", &[])))
            });
        for known in
            ["MingleTraits.speed at 8", "MingleBool is", "mingle_step is", "_STATUS_OK is 0"]
        {
            assert!(released.contains(known), "the probe did not print {known:?}:\n{released}");
        }
        let mut changed: Vec<_> = released.lines().zip(today.lines()).collect();
        changed.retain(|(released, today)| !is_kept(released, today));
        assert!(changed.is_empty(), "these differ between {release:?} and today: {changed:#?}");
    }
}
