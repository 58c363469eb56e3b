//! Chooses the agent types for a spawned group.

use crate::base::clock::Clock;
use crate::base::ids::GroupId;
use crate::base::random::Purpose;
use crate::social::state::SpawnDef;

/// The type index of each agent to spawn. The types are shuffled in rounds, so each is used once
/// before any repeats.
pub(crate) fn spawn_order(spawn: &SpawnDef, group: GroupId, clock: Clock) -> Vec<usize> {
    let mut rng = clock.rng(group, Purpose::SpawnTypes);
    let round = |_| {
        let mut types: Vec<_> = (0..spawn.types.len()).collect();
        rng.shuffle(&mut types);
        types
    };
    (0..spawn.size).flat_map(round).take(spawn.size).collect()
}
