//! The example station, with its gates, sources and families, against a plaza with as many agents.

use mingle_scene::{Player, Scene as SceneFile};

use crate::clock::Clock;
use crate::crowds::TICK_RATE;
use crate::figures::Target::AtMost;
use crate::figures::{Finding, mean, percentile};
use crate::report::print_header;
use crate::scenes::Scene;
use crate::trial::{BLOCK_TICKS, Contender, Library, Trial};

const STATION: &str = include_str!("../../../examples/scenes/station.ron");
/// Long enough for those who were there at the start to have left, in seconds.
const WARM_UP: u32 = 240;
const BLOCKS: usize = 50;

pub(crate) fn compare(clock: Clock) -> Vec<Finding> {
    let mut player = Player::new(&SceneFile::parse(STATION).expect("the example is valid"));
    // The scene has no script, so its world runs by itself. A tick does what the plaza's does.
    let world = player.world_mut();
    let mut poses: Vec<_> = world.poses().chain(world.poses()).collect();
    let mut tick = || {
        world.tick().expect("the events are read");
        world.drain_events().for_each(drop);
        assert!(world.agent_count() <= poses.len(), "the head count has doubled");
        world.copy_poses(&mut poses)
    };
    let agents = (0..WARM_UP * TICK_RATE).fold(0, |_, _| tick());
    let library = Library::MingleRust;
    let mut plaza = Trial::new(Contender { name: "Plaza", library, scene: Scene::Plaza, agents });

    let mut costs = Vec::new();
    for _ in 0..BLOCKS {
        plaza.run_block(clock, false);
        // The plaza has left the caches cold.
        let mut heads = tick();
        let block = [(); BLOCK_TICKS].map(|()| clock.time(|| heads = tick()) / heads as f64);
        costs.push(mean(&block));
    }
    let (station, plaza) = (percentile(&costs, 50), plaza.figures().cost_per_agent());
    print_header(&["Scene", "Agents", "For an agent's tick, ns"]);
    for (name, cost) in [("Station", station), ("Plaza", plaza)] {
        println!("| {name} | {agents} | {:.0} |", cost * 1e6);
    }
    vec![Finding::new("Cost of the station against the plaza", station / plaza, AtMost(2.0))]
}
