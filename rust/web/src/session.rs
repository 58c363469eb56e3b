//! A scene that plays while someone walks about in it.

use anyhow::Result;
use mingle::glam::DVec3;
use mingle::{AgentId, Presence, UserDef, UserId};
use mingle_scene::{Named, Player, Scene};
use mingle_view::{Camera, Caption, Frame, Legend};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::editing::ForAll;
use crate::entrance::{entrance, gathering};
use crate::files::Files;
use crate::voice::Voice;

pub(crate) const PLAYER_RADIUS: f32 = 0.25;

pub(crate) struct Session {
    /// The scene's file, with every edit so far.
    pub text: String,
    pub player: Player,
    pub for_all: ForAll,
    scene: Scene,
    /// The agent that is marked as the speaker of the page's sound.
    speaker: Option<AgentId>,
    /// The scene's first user, or one that is added when the page first gives a pose.
    user: Option<UserId>,
    camera: Camera,
    /// Kept so that the page can read it from memory.
    frame: Frame,
    /// The page has been sent the names before this place.
    names_sent: usize,
}

/// What the person at the page does. A switch that is left out stays as it is.
#[derive(Deserialize)]
pub(crate) struct Input {
    pose: Option<Pose>,
    speaking: Option<bool>,
    scrolling: Option<bool>,
    markers: bool,
    /// Who speaks the page's sound, and how many seconds of it have passed.
    voice: Option<(String, f64)>,
}

#[derive(Clone, Copy, Deserialize)]
struct Pose {
    x: f64,
    y: f64,
    z: f64,
    facing: f32,
}

impl Session {
    pub(crate) fn open(text: String, files: &Files) -> Result<Self> {
        let scene = files.parse(&text)?;
        let mut player = Player::new(&scene);
        // The figures show body language whatever the scene says, since it changes nothing else.
        player.world_mut().set_expression_enabled(true);
        let user = player.world().users().map(|(id, _)| id).next();
        let camera = Camera::new(&scene);
        let (for_all, speaker, frame, names_sent) = Default::default();
        Ok(Self { text, player, for_all, scene, speaker, user, camera, frame, names_sent })
    }

    /// A report with all that never changes. Scenery is the address and the count of the triangles
    /// of each piece of baked ground, whose corners are three doubles each.
    pub(crate) fn first_report(&mut self) -> Value {
        let mut report = self.report(false);
        let (at, facing) = match self.scene.panorama().map(|it| it.def().camera) {
            Some(camera) => (camera, 90.0),
            None => entrance(self.player.world()),
        };
        let pieces = self.scene.grounds().map(|piece| &piece.occluders);
        report["scenery"] =
            pieces.map(|it| json!([it.as_ptr().expose_provenance(), it.len()])).collect();
        report["entrance"] = json!({ "x": at.x, "y": at.y, "z": at.z, "facing": facing });
        report["gathering"] =
            gathering(self.player.world()).map(|at| json!({ "x": at.x, "y": at.y })).collect();
        report["legend"] = json!(Legend::of(&self.scene));
        report
    }

    pub(crate) fn tick(&mut self, input: &Input, voice: Option<&Voice>) -> Result<Value> {
        self.user = self.user.filter(|&user| self.player.world().user(user).is_ok());
        input.pose.map_or(Ok(()), |pose| self.walk(pose))?;
        if let Some((user, speaking)) = self.user.zip(input.speaking) {
            self.player.world_mut().set_user_speaking(user, speaking)?;
        }
        if let Some(scrolling) = input.scrolling {
            self.player.world_mut().set_scrolling(scrolling);
        }
        self.speak(input.voice.as_ref().zip(voice))?;
        self.player.tick()?;
        self.tune_newcomers()?;
        Ok(self.report(input.markers))
    }

    /// A new frame, with each table as its address and length, and all that is new since the last.
    fn report(&mut self, with_markers: bool) -> Value {
        self.frame = self.camera.shoot(&self.player, with_markers);
        let events: Vec<_> = self.player.drain_records().map(Caption::from).collect();
        let names = self.player.names();
        json!({
            "names": names[std::mem::replace(&mut self.names_sent, names.len())..],
            "words": self.camera.words(),
            "tables": self.frame.each_ref().map(|table| [table.as_ptr().expose_provenance(), table.len()]),
            "events": events,
            "you": self.user.and_then(|user| self.player.name(user)),
            "isOver": self.player.is_finished() && self.player.world().agent_count() == 0,
        })
    }

    /// Gives the speaker its group's turn, and tells the core how loud it is, as a game would.
    fn speak(&mut self, line: Option<(&(String, f64), &Voice)>) -> mingle::Result<()> {
        let line = line.and_then(|((name, time), voice)| match self.player.find(name)? {
            Named::Agent(id) => Some((self.player.world().agent(id).ok()?, voice.loudness(*time))),
            _ => None,
        });
        let world = self.player.world_mut();
        let speaker = line.and_then(|(agent, _)| agent.group.map(|_| agent.id));
        let before = std::mem::replace(&mut self.speaker, speaker);
        if let Some(before) = before.filter(|&it| Some(it) != speaker && world.agent(it).is_ok()) {
            world.set_agent_speaking(before, false)?;
        }
        if let Some(speaker) = speaker.filter(|&it| Some(it) != before) {
            world.set_agent_speaking(speaker, true)?;
        }
        line.map_or(Ok(()), |(agent, loudness)| world.report_loudness(agent.id, loudness))
    }

    fn walk(&mut self, Pose { x, y, z, facing }: Pose) -> mingle::Result<()> {
        let position = DVec3::new(x, y, z);
        if let Some(user) = self.user {
            self.player.release_user(user);
            return self.player.world_mut().move_user(user, position, facing);
        }
        let mut def = UserDef::at(position);
        (def.facing, def.presence) = (facing, Presence::NormalLife);
        let user = self.player.world_mut().add_user(&def)?;
        self.player.set_name(user, "you");
        self.user = Some(user);
        Ok(())
    }
}
