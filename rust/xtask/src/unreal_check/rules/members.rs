//! The rules for reflected properties, functions and delegates.

use super::Findings;
use crate::unreal_check::header::{Kind, Member, Type, Variable, regex};

const IN_DETAILS: &[&str] =
    &["EditAnywhere", "EditInstanceOnly", "VisibleAnywhere", "VisibleInstanceOnly"];
const IN_GRAPHS: &[&str] = &["BlueprintReadOnly", "BlueprintReadWrite", "BlueprintAssignable"];
const CALLABLE: &[&str] = &["BlueprintCallable", "BlueprintPure"];

/// Types that need an initialiser, and that Blueprints can see.
const PLAIN: &[&str] =
    &["bool", "uint8", "int32", "int64", "float", "double", "FVector", "FRotator"];
/// Properties of the engine's actors, which a parameter or a property must not hide.
const INHERITED: &[&str] =
    &["Children", "Controller", "Instigator", "Layers", "Mesh", "Owner", "Role", "Tags"];

pub(super) fn check(owner: &Type, all: &[&Type], findings: &mut Findings<'_>) {
    for property in &owner.properties {
        check_property(property, owner, all, findings);
    }
    for function in &owner.functions {
        check_function(function, owner, all, findings);
    }
    for parameter in &owner.parameters {
        check_visible(parameter, owner.marked.line, all, findings);
    }
}

fn check_property(property: &Member, owner: &Type, all: &[&Type], findings: &mut Findings<'_>) {
    let Member { marked, variable, .. } = property;
    let (line, name) = (marked.line, &variable.name);
    let kind = all.iter().find(|each| each.name == variable.type_name).map(|each| each.kind);
    findings.check_specifiers(marked);
    findings.require(
        !is_inherited(name, owner),
        line,
        format_args!("{name} hides the engine's property"),
    );

    let is_exposed = marked.has_any(IN_DETAILS) || marked.has_any(IN_GRAPHS);
    findings.require(
        !is_exposed || marked.has_any(&["Category"]),
        line,
        format_args!("{name} needs a Category"),
    );
    if marked.has_any(IN_GRAPHS) {
        findings.require(
            !property.is_private,
            line,
            format_args!("{name} is private to Blueprints"),
        );
        check_visible(variable, line, all, findings);
    }
    let is_visible = !marked.has_any(&["meta.ExposeOnSpawn"]) || marked.has_any(IN_GRAPHS);
    findings.require(
        is_visible,
        line,
        format_args!("{name} is exposed on spawn, and hidden from Blueprints"),
    );
    let is_event = marked.has_any(&["BlueprintAssignable"]);
    let problem = format_args!("{name} must be BlueprintAssignable just if it is a delegate");
    findings.require(is_event == (kind == Some(Kind::Delegate)), line, problem);

    let is_plain = kind == Some(Kind::Enum) || PLAIN.contains(&variable.type_name.as_str());
    findings.require(
        !is_plain || variable.default.is_some(),
        line,
        format_args!("{name} needs an initialiser"),
    );

    // Scripts see a flag without its `b`, and the editor warns of two members with one name.
    let scripted = marked.get("meta.ScriptName").or(name.strip_prefix('b')).unwrap_or(name);
    let clashes = owner.functions.iter().any(|function| function.variable.name == scripted);
    findings.require(!clashes, line, format_args!("{name} has a function's name in Python"));

    let is_replicated = marked.has_any(&["Replicated", "ReplicatedUsing"]);
    let problem = format_args!("{name} is in a struct, which replicates whole");
    findings.require(!is_replicated || owner.kind == Kind::Class, line, problem);
    if let Some(notify) = marked.get("ReplicatedUsing") {
        let exists = owner.functions.iter().any(|function| function.variable.name == notify);
        findings.require(exists, line, format_args!("{notify} must be a UFUNCTION"));
    }

    let condition = marked.get("meta.EditCondition").unwrap_or_default();
    for term in regex(r"[\w:]+").find_iter(condition).map(|term| term.as_str()) {
        let exists = term.contains("::") || has_property(owner, term);
        findings.require(
            exists,
            line,
            format_args!("the edit condition's {term} is not a property"),
        );
    }
}

fn check_function(function: &Member, owner: &Type, all: &[&Type], findings: &mut Findings<'_>) {
    let Member { marked, variable, parameters, .. } = function;
    let (line, name) = (marked.line, &variable.name);
    findings.check_specifiers(marked);
    let is_unique =
        owner.functions.iter().filter(|other| other.variable.name == *name).count() == 1;
    findings.require(is_unique, line, format_args!("{name} is overloaded"));

    for Variable { name, type_name, .. } in parameters {
        let hides = has_property(owner, name) || is_inherited(name, owner);
        findings.require(!hides, line, format_args!("the parameter {name} hides a property"));
        let is_raw = !type_name.contains("TObjectPtr");
        findings.require(is_raw, line, format_args!("the parameter {name} must be a raw pointer"));
    }
    if marked.has_any(CALLABLE) {
        findings.require(
            marked.has_any(&["Category"]),
            line,
            format_args!("{name} needs a Category"),
        );
        let result = Some(variable).filter(|result| result.type_name != "void");
        for each in parameters.iter().chain(result) {
            check_visible(each, line, all, findings);
        }
        let is_output =
            |it: &Variable| it.type_name.ends_with('&') && !it.type_name.starts_with("const");
        let has_output = result.is_some() || parameters.iter().any(is_output);
        let problem = format_args!("{name} is pure, and returns nothing");
        findings.require(has_output || !marked.has_any(&["BlueprintPure"]), line, problem);
    }
}

/// Requires a type that Blueprints have pins for.
fn check_visible(variable: &Variable, line: usize, all: &[&Type], findings: &mut Findings<'_>) {
    let wrappers = regex(r"const |TArray<|TObjectPtr<|TSoftObjectPtr<|TSubclassOf<|[>*&]");
    let inner = wrappers.replace_all(&variable.type_name, "");
    let is_visible = match all.iter().find(|each| each.name == inner) {
        Some(ours) => {
            matches!(ours.kind, Kind::Class | Kind::Delegate)
                || ours.marked.has_any(&["BlueprintType"])
        }
        None => {
            PLAIN.contains(&&*inner)
                || regex(r"^([AU][A-Z]\w+|FString|FName|FText)$").is_match(&inner)
        }
    };
    findings.require(
        is_visible,
        line,
        format_args!("Blueprints cannot see the {inner} of {}", variable.name),
    );
}

fn has_property(owner: &Type, name: &str) -> bool {
    owner.properties.iter().any(|property| property.variable.name.eq_ignore_ascii_case(name))
}

fn is_inherited(name: &str, owner: &Type) -> bool {
    owner.base.starts_with('A') && INHERITED.contains(&name)
}
