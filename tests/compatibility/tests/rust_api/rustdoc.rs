//! Runs rustdoc on the crates that promise an API, and reads its JSON output.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use public_api::tokens::Token;
use public_api::{PublicApi, PublicItem};
use serde_json::Value;

/// The folder of the JSON files.
static DOCUMENTED: LazyLock<PathBuf> = LazyLock::new(|| {
    // A change of `RUSTC_BOOTSTRAP` rebuilds dependencies, so this build has a folder of its own.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("unstable");
    let status = Command::new(env!("CARGO"))
        .args(["doc", "--quiet", "--locked", "--no-deps", "--target-dir"])
        .arg(&target)
        .args(["--package=mingle", "--package=mingle-scene", "--package=mingle-ffi"])
        .args(["--package=mingle-level", "--package=mingle-face"])
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTDOCFLAGS", "-Zunstable-options --output-format=json")
        .status();
    assert!(status.unwrap().success(), "rustdoc failed");
    target.join("doc")
});

pub(crate) struct Crate {
    api: PublicApi,
    json: Value,
}

impl Crate {
    pub(crate) fn read(name: &str) -> Self {
        let file = DOCUMENTED.join(format!("{name}.json"));
        let builder = public_api::Builder::from_rustdoc_json(&file).omit_blanket_impls(true);
        let api = builder.build().expect("public-api must know this compiler's rustdoc format");
        Self { api, json: fs::read_to_string(file).unwrap().parse().unwrap() }
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = &PublicItem> {
        self.api.items()
    }

    /// Rustdoc's record of the item with this id.
    pub(crate) fn record(&self, id: impl ToString) -> &Value {
        &self.json["index"][id.to_string()]
    }

    /// Rustdoc's record of the type or `impl` block that holds an item, or null.
    pub(crate) fn parent(&self, item: &PublicItem) -> &Value {
        item.parent_id().map_or(&Value::Null, |parent| self.record(parent.0))
    }
}

/// The public path of an item, such as `mingle::Traits::radius`.
pub(crate) fn path_of(item: &PublicItem) -> String {
    let is_name = |token: &&Token| {
        matches!(token, Token::Identifier(_) | Token::Type(_) | Token::Function(_))
    };
    let is_path = |token: &&Token| is_name(token) || token.text() == "::";
    let tokens = item.tokens().skip_while(|token| !is_name(token));
    tokens.take_while(is_path).map(Token::text).collect()
}
