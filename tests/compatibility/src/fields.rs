//! Compares `non_exhaustive` structs field by field. Another crate cannot destructure one fully,
//! but its derived `Debug` output names every field.

use std::fmt::Debug;

/// Asserts that no field of `value` is as it is in `default`, apart from exactly the `exempt` ones.
///
/// A layer's test sets every field that the layer knows. A field that is still at its default is
/// then one that the layer has forgotten.
#[track_caller]
pub fn assert_every_field_differs<T: Debug>(value: &T, default: &T, exempt: &[&str]) {
    let (fields, defaults) = (fields_of(value), fields_of(default));
    assert!(!fields.is_empty(), "{value:?} has no named fields");
    let unchanged = fields.iter().filter(|field| defaults.contains(field));
    let unchanged: Vec<_> = unchanged.map(|(name, _)| name).collect();
    assert_eq!(unchanged, exempt, "fields of {} were not set", std::any::type_name::<T>());
}

/// The name and the printed value of each of a struct's own fields.
fn fields_of(value: &impl Debug) -> Vec<(String, String)> {
    let mut fields = Vec::<(String, String)>::new();
    for line in format!("{value:#?}").lines().filter_map(|line| line.strip_prefix("    ")) {
        match (line.split_once(": ").filter(|_| !line.starts_with(' ')), fields.last_mut()) {
            (Some((name, start)), _) => fields.push((name.to_owned(), start.to_owned())),
            (None, Some((_, printed))) => printed.push_str(line),
            (None, None) => {}
        }
    }
    fields
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Default)]
    #[expect(dead_code, reason = "the fields are read through `Debug`")]
    struct Node {
        size: u32,
        children: Vec<Node>,
    }

    #[test]
    #[should_panic(expected = r#"left: ["size"]"#)]
    fn a_field_at_its_default_is_named_even_if_a_nested_one_of_that_name_differs() {
        let value = Node { size: 0, children: vec![Node { size: 1, children: Vec::new() }] };
        assert_every_field_differs(&value, &Node::default(), &[]);
    }
}
