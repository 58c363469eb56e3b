//! Writes the code that Unreal's header tool would, in the stand-in's terms.

use super::header::{Header, Kind, Member, Type};

/// The text of `NAME.generated.h`.
pub(super) fn header(header: &Header) -> String {
    let id = format!("FID_{}", header.stem);
    let mut text = format!(
        "#include \"UObject/ObjectMacros.h\"\n#undef CURRENT_FILE_ID\n#define CURRENT_FILE_ID {id}\n"
    );
    for Type { kind, name, base, body_line, .. } in &header.types {
        let Some(line) = body_line else { continue };
        let body = match kind {
            Kind::Class => format!(
                "STAND_IN_CLASS({name}, {base}) \
                 void StandInProperties(std::vector<::StandIn::FProperty>& Properties) override; private:"
            ),
            _ => "void StandInSerialise(::StandIn::FArchive& Archive);".to_owned(),
        };
        text += &format!("#define {id}_{line}_GENERATED_BODY {body}\n");
    }
    text
}

/// The text of `NAME.gen.cpp`. Like the engine's, it sees nothing but the one header.
pub(super) fn source(header: &Header) -> String {
    let mut text = format!("#include \"{}.h\"\n#include \"StandInProperties.h\"\n", header.stem);
    for each in &header.types {
        let name = &each.name;
        if each.kind == Kind::Struct {
            let fields: Vec<_> =
                each.properties.iter().map(|it| it.variable.name.as_str()).collect();
            text += &format!(
                "void {name}::StandInSerialise(StandIn::FArchive& Archive) {{ Archive.Each({}); }}\n",
                fields.join(", ")
            );
        } else if each.kind == Kind::Class {
            let properties: String = each.properties.iter().map(|it| property(name, it)).collect();
            // Taking a function's address makes the linker look for it, as the engine's thunks do.
            let address = |it: &Member| {
                format!("{{ volatile auto Thunk = &{name}::{}; (void)Thunk; }}\n", it.variable.name)
            };
            let functions: String = each.functions.iter().map(address).collect();
            text += &format!(
                "[[maybe_unused]] static UClass* const {name}Registered = {name}::StaticClass();\n\
                 void {name}::StandInProperties(std::vector<StandIn::FProperty>& Properties)\n\
                 {{\nSuper::StandInProperties(Properties);\n{properties}{functions}}}\n"
            );
        }
    }
    text
}

fn property(class: &str, property: &Member) -> String {
    let name = &property.variable.name;
    let is_replicated = property.marked.has_any(&["Replicated", "ReplicatedUsing"]);
    let this = format!("static_cast<{class}&>(Self)");
    let serialise =
        format!("[](UObject& Self, StandIn::FArchive& Archive) {{ Archive({this}.{name}); }}");
    let notify = match property.marked.get("ReplicatedUsing") {
        Some(function) => format!("[](UObject& Self) {{ {this}.{function}(); }}"),
        None => "nullptr".to_owned(),
    };
    format!("Properties.push_back({{this, \"{name}\", {is_replicated}, {serialise}, {notify}}});\n")
}
