//! Plays scenes through the library and through the command.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use mingle::AgentState;
use mingle_scene::{Named, Player, Record, Scene};
use tempfile::TempDir;

pub(crate) fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub(crate) struct Show {
    pub player: Player,
    pub records: Vec<Record>,
}

impl Show {
    pub(crate) fn open(text: impl AsRef<[u8]>) -> Self {
        let mut player = Player::new(&Scene::parse(text).unwrap_or_else(|error| panic!("{error}")));
        let records = player.drain_records().collect();
        Self { player, records }
    }

    pub(crate) fn played(text: impl AsRef<[u8]>) -> Self {
        let mut show = Self::open(text);
        show.play_until(f64::INFINITY);
        show
    }

    pub(crate) fn tick(&mut self) {
        self.player.tick().unwrap();
        self.records.extend(self.player.drain_records());
    }

    pub(crate) fn play_until(&mut self, seconds: f64) -> &mut Self {
        while self.player.world().time() < seconds - 1e-9 && !self.player.is_finished() {
            self.tick();
        }
        self
    }

    pub(crate) fn agent(&self, name: &str) -> Option<AgentState> {
        let Named::Agent(id) = self.player.find(name)? else { panic!("{name} is no agent") };
        self.player.world().agent(id).ok()
    }

    pub(crate) fn group_of(&self, name: &str) -> Option<&str> {
        self.player.name(self.agent(name)?.group?)
    }

    pub(crate) fn events(&self, event: &str) -> Vec<&Record> {
        self.records.iter().filter(|record| record.event == event).collect()
    }

    /// The deepest that two bodies reach into each other now, in metres.
    pub(crate) fn overlap(&self) -> f64 {
        let agents: Vec<_> = self.player.world().agents().collect();
        let pairs =
            agents.iter().enumerate().flat_map(|(i, a)| agents[..i].iter().map(move |b| (a, b)));
        let depth = |(a, b): (&AgentState, &AgentState)| {
            f64::from(a.radius + b.radius) - a.position.distance(b.position)
        };
        pairs.map(depth).fold(0.0, f64::max)
    }
}

/// An empty folder to run the command in.
pub(crate) struct Desk(TempDir);

pub(crate) struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    /// With the scene in `scene.ron`.
    pub(crate) fn with(scene: impl AsRef<[u8]>) -> Self {
        let desk = Self(TempDir::new().unwrap());
        fs::write(desk.path("scene.ron"), scene).unwrap();
        desk
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mingle"));
        command.args(arguments.split(' ')).current_dir(self.0.path());
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Outcome {
        let output = self.command(arguments).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Outcome { code: output.status.code().unwrap(), stdout, stderr }
    }

    pub(crate) fn succeed(&self, arguments: &str) -> String {
        let outcome = self.run(arguments);
        assert_eq!(outcome.code, 0, "{}", outcome.stderr);
        outcome.stdout
    }

    pub(crate) fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub(crate) fn rows(&self, file: &str) -> Vec<BTreeMap<String, String>> {
        csv::Reader::from_path(self.path(file)).unwrap().deserialize().map(Result::unwrap).collect()
    }

    pub(crate) fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}
