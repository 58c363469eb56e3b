use crate::base::clock::Clock;
use crate::base::ids::GroupId;
use crate::base::random::Purpose;
use crate::social::state::SpawnDef;

/// The type of each agent to spawn: shuffled rounds, so that each comes once before any repeats.
pub(crate) fn spawn_order(spawn: &SpawnDef, group: GroupId, clock: Clock) -> Vec<usize> {
    let mut rng = clock.rng(group, Purpose::SpawnTypes);
    let round = |_| {
        let mut types: Vec<_> = (0..spawn.types.len()).collect();
        rng.shuffle(&mut types);
        types
    };
    (0..spawn.size).flat_map(round).take(spawn.size).collect()
}
