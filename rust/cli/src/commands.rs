//! The subcommands and their options.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::RangedU64ValueParser;
use mingle_scene::Scene;
use serde_json::json;

use crate::failure::{Failure, Outcome};
use crate::input;
use crate::outputs::{Output, check_distinct, is_stdout};
use crate::performance::Performance;
use crate::terminal::{Voice, count, harmless};

const DEMO: &str = include_str!("../demo.ron");

#[derive(Args)]
#[command(after_help = "An output named - goes to standard output.")]
pub(crate) struct Run {
    /// The scene to play
    #[arg(value_name = "SCENE.ron")]
    scene: PathBuf,
    /// Writes each agent's pose, group and gaze at every tick
    #[arg(long, value_name = "FILE.csv")]
    trace: Option<PathBuf>,
    /// Writes each event as a line of JSON
    #[arg(long, value_name = "FILE.jsonl")]
    events: Option<PathBuf>,
    /// Writes a replay that opens in any browser, offline
    #[arg(long, value_name = "FILE.html")]
    replay: Option<PathBuf>,
    /// An equirectangular JPEG, PNG or WebP image for the replay of a scene with a panorama
    #[arg(long, value_name = "IMAGE", requires = "replay")]
    backdrop: Option<PathBuf>,
    /// How many threads to use, which never changes a result [default: the machine's cores]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    threads: Option<usize>,
    /// Prints the summary as one JSON object
    #[arg(long)]
    json: bool,
}

fn thread_count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=mingle::limits::THREADS as u64)
}

/// Standard output has room for one thing: an output, or else the summary.
fn voice_beside(outputs: &[(&str, Option<&Path>)], is_json: bool) -> Outcome<Voice> {
    let piped = outputs.iter().filter(|(_, path)| path.is_some_and(is_stdout));
    let flags: Vec<_> = piped.map(|&(flag, _)| flag).chain(is_json.then_some("--json")).collect();
    match flags[..] {
        [] | ["--json"] => Ok(Voice::Stdout),
        [_] => Ok(Voice::Stderr),
        [first, second, ..] => {
            Err(Failure::refused(format!("{first} and {second} both go to standard output")))
        }
    }
}

pub(crate) fn run(options: &Run) -> Outcome {
    let outputs = [&options.trace, &options.events, &options.replay].map(Option::as_deref);
    let [trace, events, replay] = outputs;
    let written = [("--trace", trace), ("--events", events), ("--replay", replay)];
    let read = [("the scene", Some(&*options.scene)), ("--backdrop", options.backdrop.as_deref())];
    check_distinct(&[&read[..], &written].concat())?;
    let voice = voice_beside(&written, options.json)?;
    let (scene, levels) = input::scene(&options.scene)?;
    for level in &levels {
        check_distinct(&[&[("the scene's ground", Some(&**level))], &written[..]].concat())?;
    }
    if options.backdrop.is_some() && scene.panorama().is_none() {
        return Err(Failure::refused("--backdrop needs a scene with a `panorama`"));
    }
    let open = |path: Option<&Path>| path.map(Output::open).transpose();
    let performance = Performance {
        title: options.scene.file_stem().unwrap_or_default().to_string_lossy().into(),
        threads: options.threads,
        backdrop: options.backdrop.as_deref().map(input::backdrop).transpose()?,
        trace: open(trace)?,
        events: open(events)?,
        replay: open(replay)?,
    };

    let mut events = 0_u64;
    let player = performance.play(&scene, |_| {
        events += 1;
        Ok(())
    })?;
    let world = player.world();
    let (ticks, seconds, agents) = (world.ticks(), world.time(), scene.agent_count());
    let hash = format!("{:016x}", world.state_hash());
    if options.json {
        let summary = json!({ "ticks": ticks, "seconds": seconds, "agents": agents, "events": events, "hash": hash });
        return Ok(voice.say(summary)?);
    }
    let (ticks, agents, events) =
        (count(ticks, "tick"), count(agents, "agent"), count(events, "event"));
    voice
        .say(format!("Played {seconds:.1} s in {ticks}: {agents}, {events}, final hash {hash}."))?;
    if outputs.iter().all(Option::is_none) {
        voice.say("To watch it, add --replay FILE.html.")?;
    }
    let mut files = outputs.iter().flatten().filter(|path| !is_stdout(path));
    files.try_for_each(|path| Ok(voice.say(format!("Wrote {}", path.display()))?))
}

#[derive(Args)]
pub(crate) struct Check {
    /// The scenes to check
    #[arg(value_name = "SCENE.ron", required = true)]
    scenes: Vec<PathBuf>,
}

pub(crate) fn check(options: &Check) -> Outcome {
    let mut refusals = Vec::new();
    for path in &options.scenes {
        match input::scene(path) {
            Ok((scene, _)) => {
                let (agents, ticks) = (count(scene.agent_count(), "agent"), scene.ticks());
                let seconds = ticks as f64 / f64::from(scene.world().tick_rate);
                Voice::Stdout
                    .say(format!("{}: ok, {agents} for {seconds:.1} s", path.display()))?;
            }
            Err(Failure::Refused(message)) => refusals.push(message),
            Err(other) => return Err(other),
        }
    }
    if refusals.is_empty() { Ok(()) } else { Err(Failure::Refused(refusals.join("\n"))) }
}

#[derive(Args)]
pub(crate) struct Demo {
    /// Where to write the replay
    #[arg(long, value_name = "FILE.html", default_value = "mingle-demo.html")]
    replay: PathBuf,
    /// Prints the scene instead of playing it, as a start for one of your own
    #[arg(long, conflicts_with = "replay")]
    scene: bool,
}

pub(crate) fn demo(options: &Demo) -> Outcome {
    if options.scene {
        return Ok(Voice::Stdout.say(DEMO.trim_end())?);
    }
    let scene = Scene::parse(DEMO)?;
    let voice = voice_beside(&[("--replay", Some(&options.replay))], false)?;
    let replay = Some(Output::open(&options.replay)?);
    voice.say("A visitor crosses a square, where people talk, mingle, queue, sit and watch.\n")?;
    Performance { title: "demo".into(), replay, ..Performance::default() }.play(
        &scene,
        |record| {
            // Who stood where at the start, and each stranger's comings and goings, would drown the story.
            let is_story = record.place.is_some()
                || record.group.as_deref().is_some_and(|group| !group.starts_with("group-"));
            let is_routine =
                record.t == 0.0 || matches!(record.event, "line_finished" | "slot_left");
            if is_story && !is_routine {
                voice.say(format!("{:6.1} s  {}", record.t, harmless(record)))?;
            }
            Ok(())
        },
    )?;
    if voice == Voice::Stdout {
        let path = std::path::absolute(&options.replay)?;
        voice.say(format!("\nOpen the replay in a browser: {}", path.display()))?;
    }
    Ok(voice.say("`mingle demo --scene > mine.ron` gives you this scene to change.")?)
}
