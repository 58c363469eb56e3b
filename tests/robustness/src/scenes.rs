//! Scene files that are damaged, or oddly edited.

use std::ops::Range;

use mingle_scene::{Player, Scene};

use crate::Tally;
use crate::draw::{Draw, trace};
use crate::host::finite;

pub(crate) const EVERY_FIELD: &str = include_str!("../../scenes/version-1.ron");
const LEVEL: &str = include_str!("../../scenes/level.ron");

/// Longer than it takes a scene's first actions to happen.
const MOST_TICKS: u64 = 40;

/// No whole number here is both large and allowed as a crowd's count, which would be slow.
const NUMBERS: [&str; 22] = [
    "0",
    "1",
    "2",
    "-1",
    "0.5",
    "0.05",
    "-0.0",
    "1e-30",
    "12",
    "33",
    "120",
    "360",
    "99999.9",
    "100000.0",
    "-100000.0",
    "604800.0",
    "3e38",
    "1e308",
    "inf",
    "NaN",
    "4294967296",
    "18446744073709551616",
];
const SCRAPS: [&str; 14] =
    ["", "(", ")", "[", "]", ",", ":", "\"", "/*", "r#\"", "\\u{", "\u{feff}", "\r", "Ω\u{301}"];

/// Any bytes are refused with a message, or are a scene that plays with finite outputs.
pub fn check_scene(bytes: &[u8]) -> Tally {
    if Scene::decode(bytes).is_ok_and(|text| may_have_large_crowd(&text)) {
        return Tally::default();
    }
    check(bytes)
}

/// Such a scene is sound, but a fuzzer would take its cost for a hang.
fn may_have_large_crowd(text: &str) -> bool {
    text.split("count").skip(1).any(|rest| {
        let value = rest.split([',', ')']).next().unwrap_or_default();
        value.bytes().filter(u8::is_ascii_alphanumeric).count() > 3
    })
}

/// As [`check_scene`], for a sound scene after the edits that the bytes choose. Far more of these
/// get past the syntax.
pub fn check_edited_scene(bytes: &[u8]) -> Tally {
    let draw = &mut Draw::new(bytes);
    let sound = draw.pick(&[EVERY_FIELD, LEVEL]);
    // Every action falls due at once, in an order that the edits can change.
    let mut text = if draw.one_in(2) { sound.into() } else { hurried(sound) };
    for _ in 0..=draw.below(4) {
        edit(&mut text, draw);
    }
    trace(format_args!("{text}"));
    check(text.as_bytes())
}

fn hurried(scene: &str) -> String {
    let hurry = |line: &str| match line.split_once(", action:") {
        Some((_, action)) => format!("(t: 0.5, action:{action}\n"),
        None => format!("{line}\n"),
    };
    scene.lines().map(hurry).collect()
}

pub(crate) fn edit(text: &mut String, draw: &mut Draw<'_>) {
    let mut choose = |is_wanted: fn(&str) -> bool| {
        let mut all = words(text);
        all.retain(|word| is_wanted(&text[word.clone()]));
        [(); 2].map(|()| all.get(draw.below(all.len())).cloned().unwrap_or_default())
    };
    let [number, _] = choose(|word| word.parse::<f64>().is_ok());
    let [name, other_name] = choose(|word| word.starts_with('"'));
    let [word, other_word] = choose(|_| true);
    match draw.below(8) {
        0..4 => text.replace_range(number, draw.pick(&NUMBERS)),
        4 => text.replace_range(name, &String::from(&text[other_name])),
        5 => text.replace_range(word, &String::from(&text[other_word])),
        6 => text.replace_range(word, draw.pick(&SCRAPS)),
        _ => {
            let mut lines: Vec<_> = text.lines().collect();
            let (from, offset) = (draw.below(lines.len()), draw.below(16));
            let line = lines.remove(from);
            if offset > 0 {
                lines.insert(from.saturating_sub(offset), line);
            }
            *text = lines.join("\n");
        }
    }
}

/// Where each number, name and keyword is.
fn words(text: &str) -> Vec<Range<usize>> {
    let mut start = 0;
    let place = |word: &str| {
        let place = start..start + word.len();
        start = place.end + 1;
        place
    };
    text.split([' ', '\n', ',', ':', '(', ')', '[', ']'])
        .map(place)
        .filter(|it| !it.is_empty())
        .collect()
}

fn check(bytes: &[u8]) -> Tally {
    let scene = Scene::parse(bytes);
    match &scene {
        Ok(scene) => play(scene),
        Err(error) => assert!(!error.to_string().is_empty(), "a scene was refused for no reason"),
    }
    Tally::of(scene.is_ok())
}

fn play(scene: &Scene) {
    let mut player = Player::new(scene);
    // A tick may be refused, when a body that the scene moves has walked out of the world.
    while player.world().ticks() < MOST_TICKS && player.tick().is_ok() {
        player.drain_records().for_each(drop);
    }
    for agent in player.world().agents() {
        finite((agent, scene.panorama().map(|panorama| panorama.project(agent))));
    }
    finite(player.world().users().collect::<Vec<_>>());
    finite(player.scroll());
}
