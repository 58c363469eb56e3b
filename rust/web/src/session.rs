//! A scene that plays while someone walks about in it.

use anyhow::Result;
use mingle::glam::DVec3;
use mingle::{Presence, UserDef, UserId};
use mingle_scene::{Player, Scene};
use mingle_view::{Camera, Caption, Frame, Legend};
use serde::Deserialize;
use serde_json::{Value, json};

pub(crate) struct Session {
    /// The scene's file, with every edit so far.
    pub text: String,
    pub player: Player,
    /// The scene's first user, or one that is added when the page first gives a pose.
    user: Option<UserId>,
    camera: Camera,
    /// Kept so that the page can read it from memory.
    frame: Frame,
    /// What the page has not been sent yet: the legend, and the names from this place on.
    legend: Option<Legend>,
    names_sent: usize,
}

/// What the person at the page does. A switch that is left out stays as it is.
#[derive(Deserialize)]
pub(crate) struct Input {
    pose: Option<Pose>,
    speaking: Option<bool>,
    scrolling: Option<bool>,
    markers: bool,
}

#[derive(Clone, Copy, Deserialize)]
struct Pose {
    x: f64,
    y: f64,
    z: f64,
    facing: f32,
}

impl Session {
    pub(crate) fn open(text: String) -> Result<Self> {
        let scene = Scene::parse(&text)?;
        let player = Player::new(&scene);
        let user = player.world().users().map(|(id, _)| id).next();
        let (camera, legend) = (Camera::new(&scene), Some(Legend::of(&scene)));
        Ok(Self { text, player, user, camera, frame: Frame::default(), legend, names_sent: 0 })
    }

    pub(crate) fn tick(&mut self, input: &Input) -> Result<Value> {
        self.user = self.user.filter(|&user| self.player.world().user(user).is_ok());
        input.pose.map_or(Ok(()), |pose| self.walk(pose))?;
        if let Some((user, speaking)) = self.user.zip(input.speaking) {
            self.player.world_mut().set_user_speaking(user, speaking)?;
        }
        if let Some(scrolling) = input.scrolling {
            self.player.world_mut().set_scrolling(scrolling);
        }
        self.player.tick()?;
        Ok(self.report(input.markers))
    }

    /// A new frame, with each table as its address and length, and all that is new since the last.
    pub(crate) fn report(&mut self, with_markers: bool) -> Value {
        self.frame = self.camera.shoot(&self.player, with_markers);
        let events: Vec<_> = self.player.drain_records().map(Caption::from).collect();
        let names = self.player.names();
        json!({
            "legend": self.legend.take(),
            "names": names[std::mem::replace(&mut self.names_sent, names.len())..],
            "words": self.camera.words(),
            "tables": self.frame.each_ref().map(|table| [table.as_ptr().expose_provenance(), table.len()]),
            "events": events,
            "you": self.user.and_then(|user| self.player.name(user)),
            "isOver": self.player.is_finished() && self.player.world().agent_count() == 0,
        })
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
