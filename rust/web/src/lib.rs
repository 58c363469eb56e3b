//! The playground's WebAssembly module: one playing scene, driven by JSON messages.
//!
//! The page writes a request where [`mingle_request`] says, calls [`mingle_answer`], and reads the
//! answer at [`mingle_buffer`]. A request is one line of JSON, and any bytes after that line are its
//! attachment. `examples/web/src/core.js` is the other end.

mod editing;
mod entrance;
mod files;
mod peopling;
mod session;
mod text;
mod voice;

use std::cell::RefCell;

use anyhow::{Context, Result};
use mingle::glam::DVec3;
use mingle_face::{Shapes, Weights};
use mingle_scene::Scene;
use serde::Deserialize;
use serde_json::{Value, json};

use editing::Edit;
use files::Files;
use peopling::Level;
use session::{Input, Session};
use voice::Voice;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static PAGE: RefCell<Page> = RefCell::default();
}

#[derive(Default)]
struct Page {
    session: Option<Session>,
    files: Files,
    voice: Option<Voice>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    /// Gives the text of the attached file.
    Decode {},
    /// Keeps the attached file under this name.
    Keep(String),
    /// Gives the text of a scene for a level that has been kept.
    People(Level),
    /// Takes the attached samples, which have this rate, as the voice.
    Hear(u32),
    /// Gives the voice's lips at this time.
    Lips(f64),
    /// Gives the lips of a mouth that is this far open.
    Murmur(f32),
    /// Gives the player's waypoints from one point toward another.
    Route(DVec3, DVec3),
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
        let answer = PAGE.with_borrow_mut(|page| answer(buffer, page));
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

fn answer(message: &[u8], Page { session, files, voice }: &mut Page) -> Result<Value> {
    const NO_SCENE: &str = "no scene is open";
    let mut parts = message.splitn(2, |&byte| byte == b'\n');
    let [request, attachment] = [(); 2].map(|()| parts.next().unwrap_or_default());
    Ok(match serde_json::from_slice(request)? {
        Request::Decode {} => json!({ "text": Scene::decode(attachment)? }),
        Request::Keep(name) => {
            files.insert(name, attachment.to_vec());
            json!({})
        }
        Request::People(level) => json!({ "text": peopling::people(&level, files)? }),
        Request::Hear(sample_rate) => {
            *voice = Some(Voice::new(attachment, sample_rate)?);
            json!({})
        }
        Request::Lips(time) => {
            let lips = voice.as_ref().context("no sound has been given")?.lips(time);
            json!({ "lips": voice::in_every_set(&lips) })
        }
        Request::Murmur(open) => {
            json!({ "lips": voice::in_every_set(&Weights::new(Shapes::MouthOpen, &[open])?) })
        }
        Request::Route(from, to) => {
            let world = session.as_mut().context(NO_SCENE)?.player.world_mut();
            json!({ "waypoints": world.find_route(from, to, session::PLAYER_RADIUS)?.waypoints })
        }
        Request::Open(text) => session.insert(Session::open(text, files)?).first_report(),
        Request::Tick(input) => session.as_mut().context(NO_SCENE)?.tick(&input, voice.as_ref())?,
        Request::Edit(edit) => json!(session.as_mut().context(NO_SCENE)?.edit(edit, files)?),
    })
}
