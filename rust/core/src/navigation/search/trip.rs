//! One request, from its ends to its lines. It can stop after any step, and go on later.
//!
//! If the goal turns out to be shut in, or the start does, the search notes the reached point that is
//! nearest to the goal, and runs once more to that.

use glam::DVec3;

use super::astar::{AStar, Step};
use super::enclosure::Flood;
use super::ends::{Memory, Spot, Terrain};
use super::section::Leg;
use crate::base::math::{Bounded, STOREY};
use crate::navigation::free_spot::MARGIN;
use crate::navigation::mesh::{CellIndex, NavMesh};
use crate::navigation::request::RouteRequest;
use crate::space::{Bounds, FaceId, Level, SNAP_REACH};

/// The work that placing a route's ends and shaping it count as, in cells.
const OVERHEAD: u32 = 40;
/// The flood starts after `FLOOD_DELAY` cells of work, and then takes every `FLOOD_INTERVAL`th step.
const FLOOD_DELAY: u32 = OVERHEAD + 48;
const FLOOD_INTERVAL: u32 = 6;
/// An enclosure of up to this many cells is always flooded whole.
const SMALL_ENCLOSURE: usize = 32;
/// Beyond the way round an enclosure, a search walks this many metres further to get nearer to it.
const EXTRA_DETOUR: f32 = 4.0;
/// How far inside its cell a point on a wall is moved, in metres, so that it has a side.
const INSIDE: f64 = 1e-3;

/// The result of a search.
#[derive(Debug, Default)]
pub(in crate::navigation) struct Found {
    /// The spot off unwalkable ground that the body goes to first.
    pub way_off: Option<DVec3>,
    /// There are none if the body cannot set out.
    pub legs: Vec<Leg>,
    /// See [`Path::dead_end`](crate::navigation::Path::dead_end).
    pub dead_end: Option<Bounds>,
}

#[derive(Debug, Default)]
pub(in crate::navigation) struct Trip {
    /// `None` if nothing is under way.
    underway: Option<Underway>,
    memory: Memory,
    astar: AStar,
    flood: Flood,
    /// Each cell that A* has reached, and its estimate there.
    reached: Vec<(CellIndex, f32)>,
}

#[derive(Debug, Clone)]
struct Underway {
    request: RouteRequest,
    way_off: Option<DVec3>,
    start: Spot,
    goal: Spot,
    stage: Stage,
    /// The route has reached its goal if it ends within this many metres of `target`.
    slack: f64,
    target: DVec3,
    work: u32,
}

#[derive(Debug, Clone, Copy)]
enum Stage {
    ToGoal,
    /// The goal is shut in within these bounds, and the search looks for the way that gets nearest.
    Approaching(Bounds, Nearest),
    /// The goal has been replaced by the nearest spot that can be reached.
    ToNearest(Bounds),
}

/// The point nearest to the goal among the first so many reached cells.
#[derive(Debug, Clone, Copy, Default)]
struct Nearest {
    cells_seen: usize,
    /// Its distance from the goal, and its cell with the estimate there.
    best: Option<(f64, CellIndex, f32)>,
}

impl Trip {
    /// Works on a request until it is answered, or has had `limit` work in all. It returns the answer
    /// with the work that it took.
    ///
    /// A search that is under way for the same request goes on. It gives the same answer for the same
    /// work as a new one would, so whether one was under way changes no result.
    pub(in crate::navigation) fn run(
        &mut self,
        (level, mesh): (&Level, &mut NavMesh),
        request: &RouteRequest,
        limit: u32,
    ) -> Option<(Found, u32)> {
        let kept = self.underway.take().filter(|it| it.request == *request && it.work <= limit);
        let mut memory = std::mem::take(&mut self.memory);
        let terrain = &mut Terrain { level, mesh, request, memory: &mut memory };
        let answer = match kept.map_or_else(|| self.begin(terrain), Ok) {
            Err(dead_end) => {
                Some((Found { dead_end: Some(dead_end), ..Found::default() }, OVERHEAD))
            }
            Ok(mut underway) => {
                let mut found = None;
                while found.is_none() && underway.work < limit {
                    underway.work += 1;
                    found = self.step(&mut underway, terrain);
                }
                let work = underway.work;
                self.underway = found.is_none().then_some(underway);
                found.map(|found| (found, work))
            }
        };
        self.memory = memory;
        answer
    }

    /// Drops a search that has read something that a change has outdated.
    pub(in crate::navigation) fn note_change(&mut self, change: &Bounds, dropped: &[CellIndex]) {
        self.underway.take_if(|_| self.memory.is_outdated_by(change, dropped));
    }

    pub(in crate::navigation) fn abandon(&mut self) {
        self.underway = None;
    }

    /// Places the two ends. If the body cannot set out, it gives the bounds of the cause.
    fn begin(&mut self, terrain: &mut Terrain<'_>) -> Result<Underway, Bounds> {
        let (level, request) = (terrain.level, terrain.request.clone());
        let stranded = Bounds::of([request.from]).grown(SNAP_REACH + 1.0, SNAP_REACH);
        terrain.memory.clear();
        let mut feet = level.foothold(request.from, FaceId::NONE).ok_or(stranded)?;
        let way_off = level.way_off_unwalkable(feet.position, request.radius);
        if let Some(spot) = way_off {
            feet = level.foothold(spot, feet.face).ok_or(stranded)?;
        }
        terrain.probe(request.from, feet.position.distance(request.from) + SNAP_REACH);
        let start = terrain.free_spot(feet, |_, _| true).ok_or(stranded)?;

        let ground = level.foothold_within(request.to, FaceId::NONE, f64::MAX).ok_or(stranded)?;
        let off_ground = ground.position.distance(request.to);
        terrain.probe(request.to, off_ground + SNAP_REACH);
        let free = terrain.free_spot(ground, |_, _| true);
        let goal = free.unwrap_or_else(|| terrain.locate(ground));
        let (target, moved) = if off_ground <= SNAP_REACH {
            (ground.position, goal.point().distance(ground.position.truncate()))
        } else {
            (request.to, 0.0)
        };
        // A goal on a wall belongs to both sides, so a spot as near on the other side will do.
        let slack = f64::from(request.within).at_least(moved + MARGIN);
        let no_room = || Stage::Approaching(Bounds::of([ground.position]), Nearest::default());
        let stage = if free.is_some() { Stage::ToGoal } else { no_room() };

        self.reached.clear();
        self.astar.start(start, terrain);
        self.flood.start(goal, terrain);
        Ok(Underway { request, way_off, start, goal, stage, slack, target, work: OVERHEAD })
    }

    #[inline]
    fn step(&mut self, underway: &mut Underway, terrain: &mut Terrain<'_>) -> Option<Found> {
        let Underway { stage, goal, work, .. } = underway;
        if matches!(stage, Stage::ToGoal)
            && *work > FLOOD_DELAY
            && work.is_multiple_of(FLOOD_INTERVAL)
            && self.flood.is_running()
        {
            if let Some(enclosure) = self.flood.step(terrain) {
                *stage = Stage::Approaching(enclosure, Nearest::default());
            }
            return None;
        }
        let may_arrive = !matches!(stage, Stage::Approaching(..));
        match (self.astar.step(goal, may_arrive, terrain), &mut *stage) {
            (Step::Arrived(end), _) => Some(underway.answer(self.astar.legs(terrain.level, end))),
            (Step::Reached(cell, estimate), Stage::Approaching(enclosure, nearest)) => {
                self.reached.push((cell, estimate));
                nearest.update(&self.reached, goal.at.position, terrain);
                let enclosure = *enclosure;
                (nearest.is_good_enough(&enclosure, estimate))
                    .then(|| self.turn_to_nearest(enclosure, underway, terrain))?
            }
            (Step::Reached(cell, estimate), _) => {
                self.reached.push((cell, estimate));
                None
            }
            (Step::Searching, _) => None,
            // The start is shut in, or else the goal is. The smaller enclosure tells which changes matter.
            (Step::Exhausted, Stage::ToGoal)
                if self.flood.is_running()
                    && self.flood.size() < self.reached.len() + SMALL_ENCLOSURE =>
            {
                *stage = self
                    .flood
                    .step(terrain)
                    .map_or(Stage::ToGoal, |it| Stage::Approaching(it, Nearest::default()));
                None
            }
            (Step::Exhausted, Stage::ToGoal) => {
                let cells = self.reached.iter().map(|&(cell, _)| terrain.mesh[cell].bounds);
                let enclosure = cells.fold(Bounds::of([underway.request.from]), Bounds::joined);
                self.turn_to_nearest(enclosure, underway, terrain)
            }
            (Step::Exhausted, &mut Stage::Approaching(enclosure, _)) => {
                self.turn_to_nearest(enclosure, underway, terrain)
            }
            (Step::Exhausted, Stage::ToNearest(_)) => Some(underway.answer(Vec::new())),
        }
    }

    /// Starts again, for the reached spot that is nearest to the goal.
    fn turn_to_nearest(
        &mut self,
        enclosure: Bounds,
        underway: &mut Underway,
        terrain: &mut Terrain<'_>,
    ) -> Option<Found> {
        let (goal, mut nearest) = (underway.target, Nearest::default());
        nearest.update(&self.reached, goal, terrain);
        let spot = nearest.best.and_then(|(_, cell, _)| {
            let (cell, level) = (&terrain.mesh[cell], terrain.level);
            let point = cell
                .polygon
                .nearest_to(goal.truncate())
                .move_towards(cell.polygon.centre(), INSIDE);
            let mut near = cell.sheet.surface(level).foothold(point);
            if !level.has_ground() && (near.position.z - underway.request.from.z).abs() < STOREY {
                near.position.z = underway.request.from.z;
            }
            terrain.free_spot(near, |memory, cell| memory.marks.touch(cell).visit.is_some())
        });
        (underway.goal, underway.stage) =
            (spot.unwrap_or(underway.start), Stage::ToNearest(enclosure));
        terrain.memory.marks.forget_visits(self.reached.drain(..).map(|(cell, _)| cell));
        self.astar.start(underway.start, terrain);
        None
    }
}

impl Underway {
    fn answer(&self, legs: Vec<Leg>) -> Found {
        let shortfall = self.goal.at.position - self.target;
        let is_near = shortfall.truncate().length() <= self.slack && shortfall.z.abs() < STOREY;
        let cause = match self.stage {
            Stage::ToNearest(enclosure) => enclosure,
            _ => Bounds::of([self.goal.at.position, self.target]),
        };
        let reach = 2.0 * f64::from(self.request.radius) + 0.5;
        let dead_end = (!is_near || legs.is_empty()).then(|| cause.grown(reach, reach));
        Found { way_off: self.way_off, legs, dead_end }
    }
}

impl Nearest {
    fn update(&mut self, reached: &[(CellIndex, f32)], goal: DVec3, terrain: &Terrain<'_>) {
        for &(index, estimate) in &reached[self.cells_seen..] {
            let cell = &terrain.mesh[index];
            let point =
                cell.sheet.surface(terrain.level).raise(cell.polygon.nearest_to(goal.truncate()));
            // A spot must be clearly nearer to be worth a longer walk.
            if self.best.is_none_or(|(least, ..)| point.distance(goal) < least - INSIDE) {
                self.best = Some((point.distance(goal), index, estimate));
            }
        }
        self.cells_seen = reached.len();
    }

    /// Whether the search has come up to an enclosure, and has since had the time to go round it.
    fn is_good_enough(&self, enclosure: &Bounds, estimate: f32) -> bool {
        let across = enclosure.min.distance(enclosure.max);
        self.best.is_some_and(|(distance, _, there)| {
            distance <= across + SNAP_REACH && estimate > there + 2.0 * across as f32 + EXTRA_DETOUR
        })
    }
}
