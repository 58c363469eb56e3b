//! Has a build of rust/digest play the scenes, and compares what comes back.

use anyhow::{Context, Result, ensure};
use xshell::Shell;

use super::builds::Command;

const WHOLE: u64 = u64::MAX;
/// Each folder of scenes, and the agent-seconds at which its scenes are cut short. An emulator is
/// slow, and the examples show much the same as the others.
const FOLDERS: [(&str, u64); 3] =
    [("examples/scenes", 500), ("tests/scenes", WHOLE), ("rust/digest/scenes", WHOLE)];

pub(super) struct Scene {
    name: String,
    source: Vec<u8>,
    budget: u64,
}

#[derive(Clone)]
pub(super) struct Outcome {
    /// What was saved half-way, in hexadecimal.
    snapshot: String,
    /// One after each second, and a last after some uneven frames.
    pub(super) hashes: Vec<String>,
}

pub(super) enum Math {
    Vector,
    Portable,
}

pub(super) struct Runner {
    pub(super) name: String,
    pub(super) command: Command,
    pub(super) math: Math,
}

pub(super) fn scenes(shell: &Shell, is_whole: bool) -> Result<Vec<Scene>> {
    let mut scenes = Vec::new();
    for (folder, budget) in FOLDERS {
        let budget = if is_whole { WHOLE } else { budget };
        let mut paths = shell.read_dir(folder)?;
        paths.retain(|path| path.extension().is_some_and(|it| it == "ron"));
        ensure!(!paths.is_empty(), "{folder} has no scenes");
        for path in paths {
            let name = path.strip_prefix(shell.current_dir())?.display().to_string();
            scenes.push(Scene { name, source: shell.read_binary_file(&path)?, budget });
        }
    }
    Ok(scenes)
}

impl Runner {
    /// Plays each scene, the second half of it from the snapshot in `earlier` if that is given.
    pub(super) fn play(
        &self,
        shell: &Shell,
        scenes: &[Scene],
        earlier: Option<&[Outcome]>,
    ) -> Result<Vec<Outcome>> {
        let math = match self.math {
            Math::Vector => "vector",
            Math::Portable => "portable",
        };
        let request = |(index, scene): (usize, &Scene)| {
            let snapshot = earlier.map_or("", |outcomes| &outcomes[index].snapshot);
            format!("{math} {} {} {snapshot}\n", scene.budget, hex::encode(&scene.source))
        };
        let requests: String = scenes.iter().enumerate().map(request).collect();
        let command = shell.cmd(&self.command[0]).args(&self.command[1..]).stdin(requests);
        let answers = command.read().with_context(|| format!("{} did not finish", self.name))?;

        let outcome = |answer: &str| {
            let (snapshot, hashes) = answer.split_once(' ')?;
            Some(Outcome {
                snapshot: snapshot.into(),
                hashes: hashes.split(' ').map(Into::into).collect(),
            })
        };
        let outcomes: Vec<_> = answers.lines().map_while(outcome).collect();
        ensure!(outcomes.len() == scenes.len(), "{} did not answer for every scene", self.name);
        Ok(outcomes)
    }
}

/// One line for each scene whose outcome is not as expected.
pub(super) fn differences(
    scenes: &[Scene],
    expected: &[Outcome],
    found: &[Outcome],
) -> Vec<String> {
    let describe = |(scene, (expected, found)): (&Scene, (&Outcome, &Outcome))| {
        if expected.hashes != found.hashes {
            let agreed =
                expected.hashes.iter().zip(&found.hashes).take_while(|(a, b)| a == b).count();
            Some(format!("{}: only the first {agreed} s are the same", scene.name))
        } else {
            (expected.snapshot != found.snapshot)
                .then(|| format!("{}: its snapshot differs", scene.name))
        }
    };
    scenes.iter().zip(expected.iter().zip(found)).filter_map(describe).collect()
}
