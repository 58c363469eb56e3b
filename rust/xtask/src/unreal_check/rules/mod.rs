//! What Unreal's tools refuse, or let through to fail later in a packaged game.

mod lambdas;
mod members;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::Result;

use super::header::{Header, Kind, Marked, Type, regex};
use crate::files::files_under;

/// Reflected names are global, so every one has the plugin's mark or is one of these.
const UNMARKED_NAMES: &[&str] = &["SocialGroup", "VirtualHuman"];

/// The specifiers that have been confirmed in Epic's reference. Any other may be a misspelling.
const SPECIFIERS: &str = "AdvancedDisplay BlueprintAssignable BlueprintCallable BlueprintPure \
    Abstract BlueprintInternalUseOnly meta.BlueprintInternalUseOnly \
    BlueprintReadOnly BlueprintReadWrite BlueprintType Blueprintable CallInEditor Category \
    ClassGroup Config DefaultConfig EditAnywhere EditInstanceOnly Replicated ReplicatedUsing \
    Transient VisibleAnywhere VisibleInstanceOnly meta.BlueprintSpawnableComponent meta.ClampMax \
    meta.ClampMin meta.DisplayName meta.EditCondition meta.ExposeOnSpawn meta.ForceUnits \
    meta.MakeEditWidget meta.ScriptName meta.ShowOnlyInnerProperties meta.UIMax";

/// The problems of one header.
struct Findings<'a> {
    stem: &'a str,
    problems: Vec<String>,
}

impl Findings<'_> {
    fn require(&mut self, holds: bool, line: usize, problem: std::fmt::Arguments<'_>) {
        if !holds {
            self.problems.push(format!("{}.h:{line}: {problem}", self.stem));
        }
    }

    fn check_specifiers(&mut self, marked: &Marked) {
        for (name, _) in &marked.specifiers {
            let is_known = SPECIFIERS.split(' ').any(|known| known == name);
            self.require(is_known, marked.line, format_args!("{name} is not a known specifier"));
        }
    }
}

/// Checks every source file of a packaged plugin.
pub(super) fn check_files(plugin: &Path, engine: &Path) -> Result<Vec<String>> {
    let name_of =
        |file: &Path| file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut names: Vec<_> = files_under(engine)?.iter().map(|file| name_of(file)).collect();
    let (mut headers, mut problems) = (Vec::new(), Vec::new());
    for file in files_under(&plugin.join("Source"))? {
        let name = name_of(&file);
        if !name.ends_with(".h") && !name.ends_with(".cpp") {
            continue;
        }
        let text = std::fs::read_to_string(&file)?;
        if names.contains(&name) {
            problems.push(format!("{}: another file has this name", file.display()));
        }
        if text.contains("StandIn") {
            problems.push(format!("{}: only the stand-in has StandIn", file.display()));
        }
        for (line, constant) in lambdas::uncaptured_constants(&Header::parse("", &text).code) {
            let remedy = "Microsoft's compiler may want it captured: move it out of the function";
            problems.push(format!("{}:{line}: a lambda uses {constant}. {remedy}", file.display()));
        }
        if name.ends_with(".h") && name != "mingle.h" {
            headers.push(Header::parse(
                &file.file_stem().unwrap_or_default().to_string_lossy(),
                &text,
            ));
        }
        names.push(name);
    }
    problems.extend(check(&headers));
    Ok(problems)
}

fn check(headers: &[Header]) -> Vec<String> {
    let all: Vec<&Type> = headers.iter().flat_map(|header| &header.types).collect();
    let mut problems = Vec::new();
    for header in headers {
        let mut findings = Findings { stem: &header.stem, problems };
        check_includes(header, &mut findings);
        check_pointers(header, &mut findings);
        for each in &header.types {
            check_type(each, &all, &mut findings);
            members::check(each, &all, &mut findings);
        }
        problems = findings.problems;
    }
    problems
}

fn check_includes(header: &Header, findings: &mut Findings<'_>) {
    let has_guard = header.code.contains("#pragma once");
    findings.require(has_guard, 1, format_args!("#pragma once is missing"));
    let generated = format!("#include \"{}.generated.h\"", header.stem);
    let last = header.code.lines().rfind(|line| line.starts_with("#include"));
    let is_last = header.types.is_empty() || last == Some(&generated);
    findings.require(is_last, 1, format_args!("the last include must be {generated}"));
}

/// The garbage collector frees what a reflected type points to, unless it knows of the pointer.
fn check_pointers(header: &Header, findings: &mut Findings<'_>) {
    let members =
        regex(r"(?m)^\t[^(\n]*(?:\b[AU][A-Z]\w+\*|TObjectPtr<)[^(\n]* (\w+)(?: = nullptr)?;");
    let properties = || header.types.iter().flat_map(|each| &each.properties);
    for found in members.captures_iter(&header.code).filter(|_| !header.types.is_empty()) {
        let name = &found[1];
        let is_known = found[0].contains("TObjectPtr<")
            && properties().any(|property| found[0].contains(&property.marked.declaration));
        let line =
            header.code[..found.get(0).map_or(0, |all| all.start())].matches('\n').count() + 1;
        let problem =
            format_args!("{name} must be a UPROPERTY with TObjectPtr, or a TWeakObjectPtr");
        findings.require(is_known, line, problem);
    }
}

fn check_type(each: &Type, all: &[&Type], findings: &mut Findings<'_>) {
    let Type { kind, name, base, marked, .. } = each;
    let line = marked.line;
    findings.check_specifiers(marked);

    let prefix = match kind {
        Kind::Class => base.chars().next().unwrap_or('U'),
        Kind::Struct | Kind::Delegate => 'F',
        Kind::Enum => 'E',
    };
    findings.require(
        name.starts_with(prefix),
        line,
        format_args!("{name} must begin with {prefix}"),
    );
    let bare = name.get(1..).unwrap_or_default();
    let is_ours =
        bare.starts_with("Mingle") || bare.starts_with("VH") || UNMARKED_NAMES.contains(&bare);
    findings.require(is_ours, line, format_args!("{name} may clash: put Mingle in its name"));
    let is_unique = all.iter().filter(|other| other.name.get(1..) == Some(bare)).count() == 1;
    findings.require(
        is_unique,
        line,
        format_args!("{name} is not unique without its first letter"),
    );

    match kind {
        Kind::Enum => {
            let fits = marked.declaration.starts_with("enum class") && base == "uint8";
            findings.require(fits, line, format_args!("{name} must be an enum class of uint8"));
        }
        Kind::Class | Kind::Struct => {
            findings.require(
                each.body_line.is_some(),
                line,
                format_args!("{name} lacks GENERATED_BODY"),
            );
        }
        Kind::Delegate => {}
    }
    if matches!(kind, Kind::Class | Kind::Struct) {
        let is_exported = marked.declaration.contains("_API ");
        findings.require(is_exported, line, format_args!("{name} lacks its module's API macro"));
    }
}
