//! The replay as a page. Nothing of the scene is in it but as base64, so no name can be markup.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Map, Value, json};

const PAGE: &str = include_str!("../../web/replay.html");
const STYLE: &str = include_str!("../../web/viewer.css");

macro_rules! modules {
    ($($file:literal),+) => { &[$(($file, include_str!(concat!("../../web/", $file)))),+] };
}

/// The viewer's modules. They import each other as `viewer/NAME`, which an import map resolves.
const MODULES: &[(&str, &str)] = modules!(
    "backdrop.js",
    "dom.js",
    "events.js",
    "figure.js",
    "film.js",
    "finder.js",
    "floors.js",
    "frame.js",
    "gestures.js",
    "ground.js",
    "inspector.js",
    "level.js",
    "overlays.js",
    "palette.js",
    "panorama.js",
    "people.js",
    "places.js",
    "replay.js",
    "timeline.js",
    "topdown.js"
);

/// An equirectangular photograph, in a format that browsers show.
#[derive(Debug)]
pub struct Backdrop {
    url: String,
}

impl Backdrop {
    /// `None` unless the bytes begin as a JPEG, PNG or WebP file does.
    pub fn new(bytes: &[u8]) -> Option<Self> {
        let format = match bytes {
            [0xff, 0xd8, 0xff, ..] => "jpeg",
            [0x89, b'P', b'N', b'G', ..] => "png",
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "webp",
            _ => return None,
        };
        Some(Self { url: data_url(&format!("image/{format}"), bytes) })
    }
}

pub(super) fn write(
    out: &mut impl Write,
    data: &[u8],
    backdrop: Option<&Backdrop>,
) -> io::Result<()> {
    let entry = |(file, code): &(&str, &str)| {
        (format!("viewer/{file}"), Value::from(data_url("text/javascript", code.as_bytes())))
    };
    let imports = json!({ "imports": MODULES.iter().map(entry).collect::<Map<_, _>>() });
    let film = STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(data, 4));
    let page = PAGE
        .replacen("/* STYLE */", STYLE, 1)
        .replacen("{ \"imports\": {} }", &imports.to_string(), 1)
        .replacen("BACKDROP", backdrop.map_or("", |backdrop| &backdrop.url), 1);
    // The film's slot is the page's last, so nothing filled in above can be mistaken for it.
    let (head, tail) = page.rsplit_once("FILM").expect("the page has a slot for the film");
    write!(out, "{head}{film}{tail}")
}

fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", STANDARD.encode(bytes))
}
