//! Reads the reflected declarations of a C++ header, as Unreal's header tool would.

use regex_lite::Regex;

#[derive(Debug, Default)]
pub(super) struct Header {
    /// The file's name, without its extension.
    pub stem: String,
    /// The text, with its comments blanked.
    pub code: String,
    pub types: Vec<Type>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Class,
    Struct,
    Enum,
    Delegate,
}

#[derive(Debug)]
pub(super) struct Type {
    pub kind: Kind,
    pub name: String,
    /// The parent class, or an enumeration's underlying type.
    pub base: String,
    pub marked: Marked,
    /// The line of `GENERATED_BODY()`.
    pub body_line: Option<usize>,
    pub properties: Vec<Member>,
    pub functions: Vec<Member>,
    /// A delegate's.
    pub parameters: Vec<Variable>,
}

/// A macro's specifiers, and the declaration that follows it.
#[derive(Debug, Default)]
pub(super) struct Marked {
    pub line: usize,
    /// Names and values, without quotes. Those in `meta` have names that begin `meta.`.
    pub specifiers: Vec<(String, String)>,
    pub declaration: String,
}

impl Marked {
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.specifiers.iter().find(|(each, _)| each == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.get(name).is_some())
    }
}

/// A property or a function.
#[derive(Debug)]
pub(super) struct Member {
    pub marked: Marked,
    /// A function's type is what it returns.
    pub variable: Variable,
    pub parameters: Vec<Variable>,
    pub is_private: bool,
}

#[derive(Debug)]
pub(super) struct Variable {
    pub name: String,
    pub type_name: String,
    pub default: Option<String>,
}

pub(super) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are constants")
}

impl Header {
    pub(super) fn parse(stem: &str, text: &str) -> Self {
        let blank = |found: &regex_lite::Captures<'_>| match &found[0] {
            string if string.starts_with('"') => string.to_owned(),
            comment => "\n".repeat(comment.matches('\n').count()),
        };
        let code = regex(r#""[^"\n]*"|//.*|(?s:/\*.*?\*/)"#).replace_all(text, blank).into_owned();
        let mut types = Vec::<Type>::new();
        let mut is_private = false;
        let macros = r"(?m)^\s*(?:(public|protected|private):|(U[A-Z]+|GENERATED_BODY|DECLARE_DYNAMIC\w+)\()";
        for found in regex(macros).captures_iter(&code) {
            let Some(name) = found.get(2) else {
                is_private = &found[1] == "private";
                continue;
            };
            let (inside, rest) = bracketed(&code[name.end()..]);
            let marked = Marked {
                line: code[..name.start()].matches('\n').count() + 1,
                specifiers: specifiers(inside, ""),
                declaration: rest.split([';', '{']).next().unwrap_or_default().trim().to_owned(),
            };
            match (name.as_str(), types.last_mut()) {
                ("UCLASS", _) => types.push(Type::parse(Kind::Class, marked)),
                ("USTRUCT", _) => types.push(Type::parse(Kind::Struct, marked)),
                ("UENUM", _) => types.push(Type::parse(Kind::Enum, marked)),
                ("GENERATED_BODY", Some(owner)) => {
                    owner.body_line = Some(marked.line);
                    is_private = owner.kind == Kind::Class;
                }
                ("UPROPERTY", Some(owner)) => {
                    let variable = Variable::parse(&marked.declaration);
                    owner.properties.push(Member {
                        marked,
                        variable,
                        parameters: Vec::new(),
                        is_private,
                    });
                }
                ("UFUNCTION", Some(owner)) => {
                    owner.functions.push(Member::function(marked, is_private));
                }
                (other, _) if other.starts_with("DECLARE") => {
                    types.push(Type::delegate(inside, marked.line));
                }
                _ => {}
            }
        }
        Self { stem: stem.to_owned(), code, types }
    }
}

impl Type {
    fn new(kind: Kind, name: &str, base: &str, marked: Marked) -> Self {
        let (name, base) = (name.to_owned(), base.to_owned());
        let (properties, functions, parameters) = Default::default();
        Self { kind, name, base, marked, body_line: None, properties, functions, parameters }
    }

    fn parse(kind: Kind, marked: Marked) -> Self {
        let declaration = marked.declaration.clone();
        let (head, base) = declaration.split_once(':').unwrap_or((&declaration, ""));
        let [name, base] =
            [head, base].map(|part| part.split_whitespace().last().unwrap_or_default());
        Self::new(kind, name, base, marked)
    }

    fn delegate(arguments: &str, line: usize) -> Self {
        let arguments = split(arguments);
        let (name, pairs) = arguments.split_first().unwrap_or((&"", &[]));
        let parameters = pairs.chunks(2).map(|pair| Variable::parse(&pair.join(" "))).collect();
        Self {
            parameters,
            ..Self::new(Kind::Delegate, name, "", Marked { line, ..Marked::default() })
        }
    }
}

impl Member {
    fn function(marked: Marked, is_private: bool) -> Self {
        let (head, tail) = marked.declaration.split_at(marked.declaration.find('(').unwrap_or(0));
        let parameters = split(bracketed(tail).0).into_iter().map(Variable::parse).collect();
        let variable =
            Variable::parse(head.trim_start_matches("static ").trim_start_matches("virtual "));
        Self { marked, variable, parameters, is_private }
    }
}

impl Variable {
    fn parse(declaration: &str) -> Self {
        let (head, default) = match declaration.split_once('=') {
            Some((head, default)) => (head.trim(), Some(default.trim().to_owned())),
            None => (declaration.trim(), None),
        };
        let (type_name, name) = head.rsplit_once(char::is_whitespace).unwrap_or(("", head));
        Self { name: name.to_owned(), type_name: type_name.trim().to_owned(), default }
    }
}

/// The characters of `text` that are outside quotes, with their places and their depths in brackets.
fn depths(text: &str) -> impl Iterator<Item = (usize, char, i32)> {
    let (mut depth, mut is_quoted) = (0, false);
    text.char_indices().filter_map(move |(place, letter)| {
        is_quoted ^= letter == '"';
        depth += if is_quoted { 0 } else { i32::from(letter == '(') - i32::from(letter == ')') };
        (!is_quoted).then_some((place, letter, depth))
    })
}

/// What is within the bracket that `text` begins with, and what follows it.
fn bracketed(text: &str) -> (&str, &str) {
    let end = depths(text).find(|&(_, letter, depth)| letter == ')' && depth == 0);
    end.map_or(("", ""), |(end, ..)| (&text[1..end], &text[end + 1..]))
}

/// The items of a list, split at the commas outside brackets and quotes.
fn split(list: &str) -> Vec<&str> {
    let commas = depths(list).filter(|&(_, letter, depth)| letter == ',' && depth == 0);
    let mut start = 0;
    let ends = commas.map(|(place, ..)| place).chain([list.len()]);
    let items = ends.map(|end| list[std::mem::replace(&mut start, end + 1)..end].trim());
    items.filter(|item| !item.is_empty()).collect()
}

fn specifiers(list: &str, prefix: &str) -> Vec<(String, String)> {
    let pairs = split(list).into_iter().map(|item| item.split_once('=').unwrap_or((item, "")));
    pairs
        .flat_map(|(name, value)| match (name.trim(), value.trim()) {
            ("meta", value) => specifiers(bracketed(value).0, "meta."),
            (name, value) => vec![(format!("{prefix}{name}"), value.trim_matches('"').to_owned())],
        })
        .collect()
}
