//! Plays one scene, and hashes its state and all that a host can read.

use std::fmt::Debug;

use mingle::{DebugLayer, World, WorldDef};
use mingle_scene::{Player, Scene};
use xxhash_rust::xxh64::Xxh64;

/// Frames that fall between ticks, in seconds, so that interpolation is compared too.
const UNEVEN_FRAMES: [f64; 3] = [0.013, 0.047, 0.1];
/// Printing is slow, so in a larger world only this many agents' outputs are hashed, and no drawing.
/// The state's hash covers everybody.
const MOST_PRINTED: usize = 250;
/// All but the markers, for which those of one agent stand.
const LAYERS: [DebugLayer; 11] = {
    use DebugLayer::*;
    [Bodies, Walls, Rings, Thresholds, Slots, Routes, Gaze, Labels, Ground, Links, Zones]
};

pub(crate) struct Play {
    pub(crate) scene: Scene,
    pub(crate) is_portable: bool,
    /// Agents times seconds, at which the scene is cut short.
    pub(crate) budget: u64,
    /// What another target saved half-way. The second half is played from it, in a new world.
    pub(crate) snapshot: Option<Vec<u8>>,
}

impl Play {
    /// Gives the snapshot saved half-way, a hash after each second, and one after uneven frames.
    pub(crate) fn run(&self) -> mingle::Result<(Vec<u8>, Vec<u64>)> {
        let rate = u64::from(self.scene.world().tick_rate);
        let affordable = self.budget / self.scene.agent_count().max(1) as u64;
        let seconds = self.scene.ticks().div_ceil(rate).min(affordable).max(2);

        let mut player = Player::new(&self.scene);
        player.world_mut().set_portable_math(self.is_portable);
        let (mut saved, mut hashes) = (Vec::new(), Vec::new());
        for second in 0..seconds {
            if second == seconds / 2 {
                saved = player.world().save();
                self.resume(player.world_mut())?;
            }
            (0..rate).try_for_each(|_| player.tick())?;
            hashes.push(self.hash(&mut player));
        }
        for frame in UNEVEN_FRAMES {
            player.world_mut().step(frame)?;
        }
        hashes.push(self.hash(&mut player));
        Ok((saved, hashes))
    }

    fn resume(&self, world: &mut World) -> mingle::Result<()> {
        let Some(snapshot) = &self.snapshot else { return Ok(()) };
        *world = World::new(&WorldDef::default())?;
        world.set_portable_math(self.is_portable);
        world.restore(snapshot)
    }

    fn hash(&self, player: &mut Player) -> u64 {
        let mut hasher = Xxh64::new(player.world().state_hash());
        // Rust prints a float with enough digits to tell it from every other.
        let mut add = |value: &dyn Debug| hasher.update(format!("{value:?}").as_bytes());
        player.drain_records().for_each(|record| add(&record));
        let world = player.world();
        let stride = world.agent_count().div_ceil(MOST_PRINTED).max(1);
        for agent in world.agents().step_by(stride) {
            add(&agent);
            if let Ok(expression) = world.expression(agent.id) {
                add(&(expression, world.trajectory(agent.id)));
            }
            add(&self.scene.panorama().map(|panorama| panorama.project(agent)));
        }
        world.groups().for_each(|group| add(&group));
        world.users().for_each(|user| add(&user));
        if stride == 1 {
            add(&world.debug_draw(&LAYERS));
        }
        add(&world.agents().next().map(|agent| world.markers(agent.id)));
        hasher.digest()
    }
}
