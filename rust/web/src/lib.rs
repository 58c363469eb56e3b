//! The playground's WebAssembly module: one playing scene, driven by JSON messages.
//!
//! The page writes a request where [`mingle_request`] says, calls [`mingle_answer`], and reads the
//! answer at [`mingle_buffer`]. `examples/web/src/core.js` is the other end.

mod editing;
mod session;

use std::cell::RefCell;

use anyhow::{Context, Result};
use mingle_scene::Scene;
use serde::Deserialize;
use serde_json::{Value, json};

use editing::Edit;
use session::{Input, Session};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    /// Gives the text of a file's bytes.
    Decode(Vec<u8>),
    /// Starts this scene. If it is refused, the one that is playing goes on.
    Open(String),
    Tick(Input),
    Edit(Edit),
}

/// Makes room for a request of `length` bytes, and returns where.
#[unsafe(no_mangle)]
pub extern "C" fn mingle_request(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| buffer.resize(length, 0));
    mingle_buffer()
}

/// Replaces the request with its answer, and returns that answer's length.
#[unsafe(no_mangle)]
pub extern "C" fn mingle_answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        let answer = SESSION.with_borrow_mut(|session| answer(buffer, session));
        let answer = answer.unwrap_or_else(|error| match error.downcast::<mingle_scene::Error>() {
            Ok(it) => {
                json!({ "refusal": { "cause": it.cause, "line": it.line, "column": it.column } })
            }
            Err(other) => json!({ "refusal": { "cause": other.to_string() } }),
        });
        *buffer = answer.to_string().into_bytes();
        buffer.len()
    })
}

/// Where the request or the answer lies.
#[unsafe(no_mangle)]
pub extern "C" fn mingle_buffer() -> *mut u8 {
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

fn answer(request: &[u8], session: &mut Option<Session>) -> Result<Value> {
    const NO_SCENE: &str = "no scene is open";
    match serde_json::from_slice(request)? {
        Request::Decode(bytes) => Ok(json!({ "text": Scene::decode(&bytes)? })),
        Request::Open(text) => Ok(session.insert(Session::open(text)?).report(false)),
        Request::Tick(input) => session.as_mut().context(NO_SCENE)?.tick(&input),
        Request::Edit(edit) => {
            Ok(json!({ "text": session.as_mut().context(NO_SCENE)?.edit(edit)? }))
        }
    }
}
