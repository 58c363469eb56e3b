//! Weighted A* over portals and links.
//!
//! Each exit of a cell is taken once, by the line that then looks best. That bounds a search by the
//! size of the mesh, at the price of sometimes missing the very shortest route. A portal is judged by
//! the shortest line through it to the goal, which ignores the obstacles ahead and so is a lower bound.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::DVec2;

use super::ends::{Spot, Terrain};
use super::funnel::{Corners, Funnel};
use super::marks::{Marks, Visit};
use super::section::{self, Leg, Section, SectionEnd, SectionId};
use crate::navigation::geometry::Line;
use crate::navigation::mesh::{Cell, CellIndex, Portal};
use crate::navigation::tolls::Fare;
use crate::space::{Foothold, Level, LinkWay};

/// The extra weight on the distance still to go. Routes come out about 1% longer than the shortest,
/// for a third of the work.
const EXTRA_HEURISTIC_WEIGHT: f64 = 0.15;
/// A cell that is less than this many metres across is entered once: a second way in could gain little.
const SMALL_CELL: f64 = 8.0;
/// Marks an exit that has been taken. It is below every estimate.
const TAKEN: f32 = -1.0;

/// A way into a cell that the search may take.
#[derive(Debug, Clone, Copy)]
struct Offer {
    /// Its index among the search's exits.
    exit: u32,
    /// `None` if it ends at the goal.
    to: Option<CellIndex>,
    /// The cell behind its portal, which it need not go back to.
    from: Option<CellIndex>,
    section: SectionId,
    funnel: Funnel,
    fare: Fare,
}

/// What one step of the search came to.
pub(super) enum Step {
    Searching,
    /// It has reached a cell for the first time, by a route with about this cost to the goal.
    Reached(CellIndex, f32),
    Arrived(SectionEnd),
    Exhausted,
}

#[derive(Debug, Default)]
pub(super) struct AStar {
    /// See [`RouteRequest::zone_weight`](crate::navigation::RouteRequest::zone_weight).
    zone_weight: f32,
    corners: Corners,
    sections: Vec<Section>,
    offers: Vec<Offer>,
    /// An estimate's bits, which sort as it does, above an index into `offers`.
    queue: BinaryHeap<Reverse<u64>>,
    /// The best estimate so far for each exit of the reached cells, after one each for the start and the goal.
    exits: Vec<f32>,
}

const START: u32 = 0;
const GOAL: u32 = 1;

impl AStar {
    pub(super) fn start(&mut self, start: Spot, terrain: &Terrain<'_>) {
        let cell = &terrain.mesh[start.cell];
        self.zone_weight = terrain.request.zone_weight;
        self.corners.clear();
        self.sections.clear();
        self.offers.clear();
        self.queue.clear();
        self.exits.clear();
        self.exits.resize(2, f32::MAX);
        let (section, funnel) = self.add_section(start.at, 0.0, cell, None);
        let fare = Fare::new(0.0, start.at.position);
        self.offer(
            0.0,
            Offer { exit: START, to: Some(start.cell), from: None, section, funnel, fare },
        );
    }

    /// Takes the best offer. With `may_arrive` false, the search only spreads toward the goal.
    #[inline]
    pub(super) fn step(
        &mut self,
        goal: &Spot,
        may_arrive: bool,
        terrain: &mut Terrain<'_>,
    ) -> Step {
        let Some((estimate, taken)) = self.take_best_offer(&mut terrain.memory.marks) else {
            return Step::Exhausted;
        };
        let offer @ Offer { section, funnel, .. } = self.offers[taken as usize];
        let Some(index) = offer.to else {
            return Step::Arrived(SectionEnd { section, funnel, at: goal.at, link: None });
        };
        let tolls = &terrain.request.tolls[..];
        if index == goal.cell
            && may_arrive
            && let Some(cost) =
                self.sections[section as usize].cost_to(&self.corners, funnel, goal.point())
        {
            let fare = offer.fare.on_to(goal.point(), &terrain.mesh[index].bounds, tolls);
            self.offer(cost, Offer { exit: GOAL, to: None, fare, ..offer });
        }

        terrain.mesh.connect(terrain.level, index);
        let (cell, mark) = (&terrain.mesh[index], terrain.memory.marks.touch(index));
        let is_new = mark.visit.is_none();
        let first = mark
            .visit
            .get_or_insert(Visit {
                offer: taken,
                is_final: (cell.bounds.max - cell.bounds.min).truncate().length_squared()
                    < SMALL_CELL * SMALL_CELL,
                first_exit: self.exits.len() as u32,
            })
            .first_exit;
        let (portals, links) = (cell.portals().len(), cell.links.len());
        if is_new {
            self.exits.resize(self.exits.len() + portals + links, f32::MAX);
        }
        for (exit, portal) in (first..).zip(cell.portals()) {
            let visit = terrain.memory.marks.touch(portal.to).visit;
            if portal.widest >= terrain.request.radius
                && Some(portal.to) != offer.from
                && self.exits[exit as usize] != TAKEN
                && !visit.is_some_and(|it| {
                    it.is_final && self.offers[it.offer as usize].section == section
                })
            {
                let fare = offer.fare.on_to(portal.line().at(0.5), &cell.bounds, tolls);
                let next = Offer { exit, to: Some(portal.to), from: Some(index), fare, ..offer };
                let beyond = &terrain.mesh[portal.to];
                if beyond.rules == cell.rules {
                    self.offer_portal(next, portal, cell, goal.point());
                } else {
                    let radius = terrain.request.radius;
                    self.offer_zone_edge(
                        next,
                        (portal, radius),
                        (terrain.level, [cell, beyond]),
                        goal.point(),
                    );
                }
            }
        }
        for number in 0..links {
            let (exit, way) =
                (first + (portals + number) as u32, terrain.mesh[index].links[number]);
            self.offer_link(Offer { exit, ..offer }, (index, way), goal.point(), terrain);
        }
        if is_new { Step::Reached(index, estimate) } else { Step::Searching }
    }

    pub(super) fn legs(&self, level: &Level, end: SectionEnd) -> Vec<Leg> {
        section::legs(level, &self.sections, &self.corners, end)
    }

    #[inline]
    fn offer_portal(&mut self, offer: Offer, portal: &Portal, cell: &Cell, goal: DVec2) {
        let (line, section) = (portal.line(), &self.sections[offer.section as usize]);
        let funnel = self.corners.extend(offer.funnel, portal, cell.sheet);
        let through = self.corners.distance_to(funnel, beyond(line, goal));
        let mut estimate = section.base + through + EXTRA_HEURISTIC_WEIGHT * line.distance_to(goal);
        if section.rules.cost > 1.0 {
            let nearest = line.nearest_to(section.start.position.truncate());
            estimate += f64::from(section.rules.cost - 1.0)
                * self.corners.distance_to(offer.funnel, nearest);
        }
        self.offer(estimate, Offer { funnel, ..offer });
    }

    /// Ends the section on a portal between two sets of rules.
    #[inline(never)]
    fn offer_zone_edge(
        &mut self,
        offer: Offer,
        (portal, radius): (&Portal, f32),
        (level, [cell, beyond]): (&Level, [&Cell; 2]),
        goal: DVec2,
    ) {
        let (line, section) = (portal.line(), self.sections[offer.section as usize]);
        let corner = self.corners.last_corner(offer.funnel, line.at(0.5));
        let sides =
            [(corner, section.rules.cost), (goal, beyond.rules.weighted(self.zone_weight).cost)];
        let point = section::refraction(line, 1.5 * f64::from(radius), sides);
        let Some(cost) = section.cost_to(&self.corners, offer.funnel, point) else { return };
        let at = if level.has_ground() {
            cell.sheet.surface(level).foothold(point)
        } else {
            Foothold { position: point.extend(section.start.position.z), ..section.start }
        };
        let end = SectionEnd { section: offer.section, funnel: offer.funnel, at, link: None };
        let (section, funnel) = self.add_section(at, cost, beyond, Some(end));
        self.offer(
            cost + (1.0 + EXTRA_HEURISTIC_WEIGHT) * point.distance(goal),
            Offer { section, funnel, ..offer },
        );
    }

    #[inline(never)]
    fn offer_link(
        &mut self,
        offer: Offer,
        (cell, way): (CellIndex, LinkWay),
        goal: DVec2,
        terrain: &mut Terrain<'_>,
    ) -> Option<()> {
        let link =
            terrain.level.links().find(way.link).filter(|it| !(it.one_way && way.is_reversed))?;
        let (entry, exit) = terrain.crossing_from(cell, way)?;
        let Offer { section, funnel, .. } = offer;
        let cost = self.sections[section as usize].cost_to(&self.corners, funnel, entry.point())?
            + link.cost();
        let end = SectionEnd { section, funnel, at: entry.at, link: Some(way) };
        let (section, funnel) =
            self.add_section(exit.at, cost, &terrain.mesh[exit.cell], Some(end));
        let estimate = cost + (1.0 + EXTRA_HEURISTIC_WEIGHT) * exit.point().distance(goal);
        let at_entry =
            offer.fare.on_to(entry.point(), &terrain.mesh[cell].bounds, &terrain.request.tolls);
        let fare = Fare::new(at_entry.paid, exit.at.position);
        self.offer(
            estimate,
            Offer { to: Some(exit.cell), from: None, section, funnel, fare, ..offer },
        );
        Some(())
    }

    fn add_section(
        &mut self,
        start: Foothold,
        base: f64,
        cell: &Cell,
        after: Option<SectionEnd>,
    ) -> (SectionId, Funnel) {
        self.sections.push(Section {
            start,
            base,
            rules: cell.rules.weighted(self.zone_weight),
            after,
        });
        (
            self.sections.len() as SectionId - 1,
            self.corners.add_root(start.position.truncate(), cell.sheet),
        )
    }

    #[inline]
    fn offer(&mut self, estimate: f64, offer: Offer) {
        let (estimate, best) =
            (estimate as f32 + offer.fare.paid, &mut self.exits[offer.exit as usize]);
        if estimate < *best {
            *best = estimate;
            self.queue
                .push(Reverse(u64::from(estimate.to_bits()) << 32 | self.offers.len() as u64));
            self.offers.push(offer);
        }
    }

    /// The estimate and the index of the best offer that can still lead to something new.
    #[inline]
    fn take_best_offer(&mut self, marks: &mut Marks) -> Option<(f32, u32)> {
        loop {
            let Reverse(key) = self.queue.pop()?;
            let offer = &self.offers[key as u32 as usize];
            let estimate = std::mem::replace(&mut self.exits[offer.exit as usize], TAKEN);
            let is_no_better = |cell| {
                marks.touch(cell).visit.is_some_and(|Visit { offer: first, is_final, .. }| {
                    let first = &self.offers[first as usize];
                    first.section == offer.section
                        && (is_final
                            || first.fare.paid <= offer.fare.paid
                                && self.corners.is_matched_by(offer.funnel, first.funnel))
                })
            };
            if estimate != TAKEN && !offer.to.is_some_and(is_no_better) {
                return Some((estimate, key as u32));
            }
        }
    }
}

/// `point` if it lies beyond a portal, and otherwise its mirror image, which is as far from every
/// point of the portal.
#[inline]
fn beyond(portal: Line, point: DVec2) -> DVec2 {
    let depth = portal.side_of(point);
    if depth > 0.0 {
        point - portal.span().perp() * (2.0 * depth / portal.span().length_squared())
    } else {
        point
    }
}
