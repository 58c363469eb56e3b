//! Blueprints and saved levels refer to the plugin by name, so every released name must stay.

use super::header::{Header, Kind, Marked, Type, Variable, regex};
use crate::files::files_under;

/// The specifiers that give Blueprints or the editor access to a declaration.
const ACCESS: [&str; 13] = [
    "BlueprintAssignable",
    "BlueprintCallable",
    "BlueprintPure",
    "BlueprintReadOnly",
    "BlueprintReadWrite",
    "BlueprintType",
    "Blueprintable",
    "CallInEditor",
    "Config",
    "EditAnywhere",
    "EditInstanceOnly",
    "meta.BlueprintSpawnableComponent",
    "meta.ExposeOnSpawn",
];

/// The first specifier of each pair gives all the access that the second does.
const WIDER: [(&str, &str); 2] =
    [("BlueprintReadWrite", "BlueprintReadOnly"), ("EditAnywhere", "EditInstanceOnly")];

/// One entry for each kind of access that a declaration gives.
fn access(name: &str, marked: &Marked) -> Vec<String> {
    let has = |specifier: &&str| marked.get(specifier).is_some();
    let implied = WIDER.into_iter().filter(|(wider, _)| has(wider)).map(|(_, narrower)| narrower);
    let given = ACCESS.into_iter().filter(has).chain(implied);
    given.map(|specifier| format!("{name} is {specifier}")).collect()
}

/// Blueprints connect pins by name, so each parameter is an entry and a function may gain more.
fn pins(name: &str, parameters: &[Variable]) -> Vec<String> {
    parameters.iter().map(|it| format!("{name}({}: {})", it.name, it.type_name)).collect()
}

/// An enumeration's values with their places, which a replicated or stored byte depends on.
fn values(header: &Header, name: &str) -> Vec<String> {
    let body = regex(&format!(r"enum class {name}\b[^{{;]*\{{([^}}]*)"));
    let body = &body.captures(&header.code).expect("an enumeration has a body")[1];
    let body = regex(r#"UMETA\(("[^"]*"|[^)])*\)"#).replace_all(body, "");
    let values = body.split(',').map(str::trim).filter(|value| !value.is_empty());
    values.enumerate().map(|(place, value)| format!("{name}::{value} at {place}")).collect()
}

fn entries(module: &str, header: &Header, owner: &Type) -> Vec<String> {
    let Type { kind, name, base, .. } = owner;
    let mut entries = vec![format!("{name}: {kind:?} in {module}")];
    entries.extend((!base.is_empty()).then(|| format!("{name} extends {base}")));
    entries.extend(access(name, &owner.marked));
    match kind {
        Kind::Enum => entries.extend(values(header, name)),
        // A bound event must match its delegate's whole signature.
        Kind::Delegate => {
            entries
                .push(format!("{name} has exactly [{}]", pins("", &owner.parameters).join(", ")));
        }
        Kind::Class | Kind::Struct => {}
    }
    for member in owner.properties.iter().chain(&owner.functions) {
        let path = format!("{name}.{}", member.variable.name);
        let is_visible = member.marked.has_any(&["VisibleAnywhere", "VisibleInstanceOnly"]);
        if is_visible || member.marked.has_any(&ACCESS) {
            entries.push(format!("{path}: {}", member.variable.type_name));
            entries.extend(access(&path, &member.marked));
            entries.extend(pins(&path, &member.parameters));
        }
    }
    entries
}

#[test]
fn the_plugin_keeps_its_released_blueprint_names() {
    let source = crate::root().join("unreal_plugin/Source");
    let mut names = Vec::new();
    for file in files_under(&source).unwrap() {
        if file.extension().is_some_and(|extension| extension == "h") {
            let module = file.strip_prefix(&source).unwrap().iter().next().unwrap();
            let header = Header::parse("", &std::fs::read_to_string(&file).unwrap());
            let of_type = |owner| entries(&module.to_string_lossy(), &header, owner);
            names.extend(header.types.iter().flat_map(of_type));
        }
    }
    mingle_compatibility::assert_keeps_list("blueprints", names);
}
