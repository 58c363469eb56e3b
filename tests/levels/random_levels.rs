//! Crowds in random three-storey buildings, whose rooms and doors come and go.

use std::collections::BTreeMap;

use mingle::glam::{DVec3, dvec3};
use mingle::{
    AgentDef, AgentId, AgentStatus, Goal, GroundId, StuckReason, WallId, WallKind, World,
};

use crate::meshes::{Slab, distance_to, floor, piece};
use crate::support::{self, Dice, player, run, stander};

const ROOM: f64 = 5.0;
const STOREY: f64 = 3.0;
const SIDE: u8 = 4;

struct Building {
    world: World,
    dice: Dice,
    inset: f32,
    /// Each room or ramp, and its id while it is there.
    rooms: Vec<(Slab, Option<GroundId>)>,
    doors: Vec<(WallId, [DVec3; 2], bool)>,
}

impl Building {
    fn new(seed: u64) -> Self {
        let (world, dice, inset) =
            (support::world(seed), Dice::seeded(seed), [0.0, 0.3][seed as usize % 2]);
        let mut building = Self { world, dice, inset, rooms: Vec::new(), doors: Vec::new() };
        for (column, row) in (0..SIDE).flat_map(|column| (0..SIDE).map(move |row| (column, row))) {
            let [x, y] =
                [column, row].map(|it| [0.0, ROOM].map(|side| f64::from(it) * ROOM + side));
            building.add_column(x, y, (1..SIDE - 1).contains(&column));
        }
        (0..building.rooms.len()).for_each(|room| building.toggle_room(room));
        building
    }

    /// A ramp takes the place of the two rooms that it joins.
    fn add_column(&mut self, x: [f64; 2], y: [f64; 2], may_have_ramp: bool) {
        let ramp = (may_have_ramp && self.chance(0.5))
            .then(|| STOREY * f64::from(u8::from(self.chance(0.5))));
        if let Some(low) = ramp {
            let z = if self.chance(0.5) { [low, low + STOREY] } else { [low + STOREY, low] };
            self.rooms.push((Slab { x, y, z }, None));
        }
        for z in [0.0, STOREY, 2.0 * STOREY] {
            if ramp.is_some_and(|low| z == low || z == low + STOREY) || self.chance(0.1) {
                continue;
            }
            self.rooms.push((floor(x, y, z), None));
            if self.chance(0.4) {
                // Half of the doors lie exactly on the seam between two rooms.
                let along = if self.chance(0.5) { y[0] } else { self.dice.between(y[0], y[1]) };
                let ends = [
                    dvec3(x[0], along, z),
                    dvec3(x[1] - self.dice.between(-1.0, 2.0).max(0.0), along, z),
                ];
                self.doors.push((
                    self.world.add_wall(WallKind::Solid, &ends).unwrap(),
                    ends,
                    false,
                ));
            }
        }
    }

    fn chance(&mut self, share: f64) -> bool {
        self.dice.between(0.0, 1.0) < share
    }

    fn pick(&mut self, count: usize) -> usize {
        self.dice.between(0.0, count as f64) as usize
    }

    fn spot(&mut self) -> DVec3 {
        let room = self.pick(self.rooms.len());
        let slab = self.rooms[room].0;
        let [x, y] = [slab.x, slab.y].map(|[low, high]| self.dice.between(low + 0.6, high - 0.6));
        slab.under(dvec3(x, y, 0.0))
    }

    fn toggle_room(&mut self, room: usize) {
        let (slab, id) = &mut self.rooms[room];
        let mut def = piece(&[*slab]);
        def.inset = self.inset;
        match id.take() {
            Some(id) => self.world.remove_ground(id).unwrap(),
            None => *id = Some(self.world.add_ground(&def).unwrap()),
        }
    }

    fn change_something(&mut self) {
        let missing = self.rooms.iter().position(|room| room.1.is_none());
        if self.chance(0.3) {
            let any = self.pick(self.rooms.len());
            let room = missing.filter(|_| self.chance(0.6)).unwrap_or(any);
            self.toggle_room(room);
        } else {
            let door = self.pick(self.doors.len());
            let (id, _, is_open) = &mut self.doors[door];
            *is_open ^= true;
            self.world.set_wall_open(*id, *is_open).unwrap();
        }
    }

    /// A body whose room has gone stays where it is, or steps onto ground that is near.
    fn check_step(&self, from: DVec3, to: DVec3) -> Result<(), &'static str> {
        let present: Vec<_> =
            self.rooms.iter().filter(|room| room.1.is_some()).map(|room| room.0).collect();
        let had_ground = distance_to(&present, from) < 0.025;
        let crosses = |&(_, [start, end], is_open): &(_, [DVec3; 2], bool)| {
            !is_open
                && (from.z - start.z).abs() < 1.9
                && (from.y - start.y) * (to.y - start.y) < 0.0
                && (from.y - start.y).abs() > 0.001
                && (start.x + 0.05..end.x - 0.05).contains(&to.x)
        };
        match () {
            () if distance_to(&present, to) >= 0.025 && (had_ground || to != from) => {
                Err("off the ground")
            }
            () if had_ground && (to.z - from.z).abs() > 0.56 => Err("through a floor"),
            () if had_ground && self.doors.iter().any(crosses) => Err("through a wall"),
            () => Ok(()),
        }
    }
}

#[test]
fn nobody_leaves_the_ground_or_passes_a_wall_or_a_floor() {
    let mut arrived = 0;
    for seed in 0..10 {
        let mut building = Building::new(seed);
        let mut positions = BTreeMap::<AgentId, DVec3>::new();
        for _ in 0..30 {
            let mut def = AgentDef::at(building.spot());
            (def.traits.radius, def.traits.speed) =
                (building.dice.between(0.15, 0.55) as f32, building.dice.between(0.8, 3.0) as f32);
            def.goal = Goal::GoTo { to: building.spot() };
            positions.insert(building.world.add_agent(&def).unwrap(), def.position);
        }
        let mut standers = Vec::new();
        for _ in 0..4 {
            let (spot, other) = (building.spot(), building.spot());
            standers.push(stander(&mut building.world, spot));
            positions.insert(standers[standers.len() - 1], spot);
            player(&mut building.world, other);
        }
        for tick in 0..60 * 30 {
            if tick % 20 == 19 {
                building.change_something();
                let (agent, to) =
                    (building.pick(positions.len() - standers.len()), building.spot());
                building
                    .world
                    .set_goal(*positions.keys().nth(agent).unwrap(), Goal::GoTo { to })
                    .unwrap();
            }
            building.world.tick().unwrap();
            for state in building.world.agents() {
                let from = positions.insert(state.id, state.position).unwrap();
                if let Err(fault) = building.check_step(from, state.position) {
                    panic!(
                        "seed {seed}, tick {tick}: {} went {fault}, from {from} to {}",
                        state.id, state.position
                    );
                }
            }
        }
        run(&mut building.world, 90.0);
        for state in building.world.agents().collect::<Vec<_>>() {
            let route =
                building.world.find_route(state.position, state.target, state.radius).unwrap();
            let is_honest = match state.status {
                AgentStatus::Stuck(StuckReason::NoRoute) => !route.is_complete,
                _ if standers.contains(&state.id) => true,
                status => matches!(status, AgentStatus::Arrived | AgentStatus::Stuck(_)),
            };
            assert!(is_honest, "seed {seed}: {state:?} {route:?}");
            arrived += usize::from(state.status == AgentStatus::Arrived);
        }
    }
    assert!(arrived > 150, "{arrived}");
}
