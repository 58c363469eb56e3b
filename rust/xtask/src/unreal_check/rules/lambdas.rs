//! What Microsoft's older lambda parser refuses, although it is valid C++ and Clang accepts it.

use crate::unreal_check::header::regex;

/// Each local constant that a lambda uses without capturing it (error C3493), with its line.
/// `code` has no comments, and is formatted so that a function ends with a brace on its own line.
pub(super) fn uncaptured_constants(code: &str) -> Vec<(usize, String)> {
    let constants = regex(r"(?m)^\t+constexpr \w+ (\w+) =");
    let lambdas = regex(r"[\s(,]\[([^\[\]]*)\]\s*(?:\([^{};]*\))?[^{};=]*\{");
    let mut found = Vec::new();
    for constant in constants.captures_iter(code) {
        let start = constant.get(0).map_or(0, |all| all.end());
        let scope = code[start..].split("\n}").next().unwrap_or_default();
        let name = regex(&format!(r"\b{}\b", &constant[1]));
        for lambda in lambdas.captures_iter(scope) {
            let (captures, body) = (&lambda[1], lambda.get(0).map_or(0, |all| all.end()));
            let has_default = matches!(captures.split(',').next(), Some("&" | "="));
            if !has_default && !name.is_match(captures) && name.is_match(block(&scope[body..])) {
                found.push((code[..start + body].lines().count(), constant[1].to_owned()));
            }
        }
    }
    found
}

/// The text up to the brace that closes the block in which it begins.
fn block(text: &str) -> &str {
    let mut depth = 1;
    let end = text.find(|letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        depth == 0
    });
    &text[..end.unwrap_or(text.len())]
}

#[test]
fn only_a_local_constant_that_is_not_captured_is_found() {
    let found = |constant: &str, captures: &str| {
        let lambda =
            format!("\tconst auto At = [{captures}](int32 Index) {{ return Index / Count; }};");
        uncaptured_constants(&format!("void Trace()\n{{\n{constant}\n{lambda}\n}}\n"))
    };
    let local = "\tconstexpr int32 Count = 48;";
    assert_eq!(found(local, "&Centre"), [(4, "Count".to_owned())]);
    for captures in ["&", "=, &Centre", "Count"] {
        assert_eq!(found(local, captures), []);
    }
    assert_eq!(found("constexpr int32 Count = 48;", ""), []);
}
