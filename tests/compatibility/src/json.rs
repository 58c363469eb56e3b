//! Describes a JSON object as entries of a stored list.

use serde_json::Value;

/// One entry for each key of `object`, with the type of its value, such as `summary hash: string`.
pub fn json_fields(name: &str, object: &Value) -> Vec<String> {
    let fields = object.as_object().expect("the value is an object").iter();
    fields.map(|(key, value)| format!("{name} {key}: {}", type_of(value))).collect()
}

fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}
