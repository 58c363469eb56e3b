//! Lists a crate's API so that a breaking change loses an entry, and a compatible one does not.

use std::collections::BTreeSet;

use public_api::PublicItem;
use regex_lite::{Captures, Regex};
use serde_json::Value;

use crate::rustdoc::{Crate, path_of};

/// Rustdoc lists these unstable traits, which no program on stable Rust can name.
const UNSTABLE_TRAITS: [&str; 3] = ["Freeze", "StructuralPartialEq", "UnsafeUnpin"];

/// Every public item with its signature, and every trait that a public type implements.
pub(crate) fn items(api: &Crate) -> Vec<String> {
    let path = Regex::new(r"\b([a-z_]+)(?:::[a-z]\w*)+::([A-Z]\w*|c_\w+)").unwrap();
    let declared = api.items().filter(|item| api.record(item.id().0)["inner"]["impl"].is_null());
    // A method that a crate implements for a foreign type, such as `Option`, has that type's path.
    let public: BTreeSet<_> = declared.map(path_of).filter(|it| it.starts_with("mingle")).collect();
    // Rustdoc may name a type by the module that defines it, which may be private.
    let without_modules = |found: &Captures<'_>| match public.contains(&found[0]) {
        true => found[0].to_owned(),
        false => format!("{}::{}", &found[1], &found[2]),
    };
    let mut entries = Vec::new();
    for item in api.items().filter(|item| is_listed(api, item)) {
        let entry = path.replace_all(&item.to_string(), without_modules).into_owned();
        // A function may become `const`, and must then stay so.
        entries.extend([entry.replace("const fn ", "fn "), entry]);
    }
    entries
}

/// A trait's `impl` line stands for its methods, whose signatures the trait decides.
fn is_listed(api: &Crate, item: &PublicItem) -> bool {
    let inner = &api.record(item.id().0)["inner"];
    if let Some(block) = inner.get("impl") {
        return block["trait"]["path"].as_str().is_some_and(|it| !UNSTABLE_TRAITS.contains(&it));
    }
    inner.get("function").is_none() || api.parent(item)["inner"]["impl"]["trait"].is_null()
}

/// One entry for each set of names in which an addition would break a program: the variants of an
/// exhaustive enum, the fields of an exhaustive struct or variant, and what a trait requires.
pub(crate) fn closed_sets(api: &Crate) -> Vec<String> {
    let entry = |item: &PublicItem| {
        let members = closed_members(api, api.record(item.id().0))?;
        let mut names: Vec<_> = members.iter().map(|it| it["name"].as_str().unwrap()).collect();
        names.sort_unstable();
        Some(format!("{} has exactly [{}]", path_of(item), names.join(", ")))
    };
    api.items().filter_map(entry).collect()
}

fn closed_members<'a>(api: &'a Crate, record: &Value) -> Option<Vec<&'a Value>> {
    if record["attrs"].as_array()?.contains(&"non_exhaustive".into()) {
        return None;
    }
    let records = |ids: &Value| Some(ids.as_array()?.iter().map(|id| api.record(id)).collect());
    let (kind, inner) = record["inner"].as_object()?.iter().next()?;
    match kind.as_str() {
        "enum" => records(&inner["variants"]),
        "struct" | "variant" => {
            // A tuple's fields are in its signature, and a private field leaves a struct open.
            let shape = inner["kind"].get("plain").or(inner["kind"].get("struct"));
            match shape {
                Some(shape) if shape["has_stripped_fields"] == false => records(&shape["fields"]),
                None if inner["kind"].is_string() => Some(Vec::new()),
                _ => None,
            }
        }
        "trait" => {
            let mut members: Vec<&Value> = records(&inner["items"])?;
            members.retain(|member| member["inner"]["function"]["has_body"] != true);
            Some(members)
        }
        _ => None,
    }
}
