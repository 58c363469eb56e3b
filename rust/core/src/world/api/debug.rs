//! Debug drawing: lines, circles and labels that any host can draw.

use glam::DVec3;

use crate::base::error::Result;
use crate::base::ids::{AgentId, GroupId};
use crate::base::math::{direction, shifted};
use crate::social::UserThresholds;
use crate::space::WallKind;
use crate::steering::Marker;
use crate::world::{AgentState, AgentStatus, World};

/// One aspect of the world to draw. Hosts choose the colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DebugLayer {
    /// Each agent's and user's circle and facing.
    Bodies,
    /// Walls, fences and the outlines of unwalkable ground, unless they are open.
    Walls,
    /// Each group's ring.
    Rings,
    /// The circles at which each group notices a user, lets one join, and lets one go.
    Thresholds,
    /// Where each member is to stand.
    Slots,
    /// The way that each agent and each walking group has yet to go.
    Routes,
    /// From each agent's eyes to what it looks at.
    Gaze,
    /// The markers that each agent owns, larger for a larger share.
    Markers,
    /// Each agent's status, above its head.
    Labels,
    /// The borders of the ground.
    Ground,
    /// Each link, with a circle at each end by which it can be entered.
    Links,
    /// The outline of each zone.
    Zones,
    /// Each place's slots with their facings, and the line of its queue.
    Places,
}

/// Something to draw.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum DebugShape {
    /// A straight line `from` one point `to` another.
    Line { from: DVec3, to: DVec3 },
    /// A level circle about `centre`, with a `radius` in metres.
    Circle { centre: DVec3, radius: f32 },
    /// A short `text` `at` a point.
    Label { at: DVec3, text: String },
}

/// A shape, and the layer that it belongs to.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct DebugItem {
    /// What it shows.
    pub layer: DebugLayer,
    /// What to draw.
    pub shape: DebugShape,
}

impl World {
    /// The shapes that show these layers.
    pub fn debug_draw(&self, layers: &[DebugLayer]) -> Vec<DebugItem> {
        let mut items = Vec::new();
        for &layer in layers {
            let mut draw = |shape| items.push(DebugItem { layer, shape });
            self.draw_level(layer, &mut draw);
            self.agents().for_each(|agent| self.draw_agent(layer, &agent, &mut draw));
        }
        items
    }

    /// The markers within an agent's reach, and its share of each. In the default model they are
    /// always the same number, in the same order, in a pattern that turns with its course.
    ///
    /// # Errors
    /// The id is stale.
    pub fn markers(&self, agent: AgentId) -> Result<Vec<Marker>> {
        self.state.agents.get(agent)?;
        Ok(self.workspace.markers_of(agent, &self.state))
    }

    /// The points that a walking group's centre has yet to pass. It serves the replay viewer, and
    /// may change in any release.
    #[doc(hidden)]
    pub fn group_route(&self, group: GroupId) -> Vec<DVec3> {
        self.state.society.groups.get(group).map(|it| it.route()).unwrap_or_default()
    }

    /// The two ends of each mouth of the passages that are known. It serves the replay viewer, and
    /// may change in any release.
    #[doc(hidden)]
    pub fn passage_mouths(&self) -> impl Iterator<Item = [[DVec3; 2]; 2]> {
        self.state.passages.passages().map(|passage| {
            passage.mouths.map(|it| [it.left, -it.left].map(|side| shifted(it.centre, side)))
        })
    }

    fn draw_level(&self, layer: DebugLayer, draw: &mut impl FnMut(DebugShape)) {
        match layer {
            DebugLayer::Bodies => {
                for (_, user) in self.users() {
                    draw_body(user.position, user.facing, user.radius, draw);
                }
            }
            DebugLayer::Walls => {
                for wall in self.walls().filter(|wall| !wall.is_open) {
                    let closing = wall.points.first().filter(|_| wall.kind == WallKind::Unwalkable);
                    draw_path(wall.points.iter().chain(closing).copied(), draw);
                }
            }
            DebugLayer::Ground => {
                for border in self.state.level.ground().borders() {
                    draw(DebugShape::Line { from: border.from, to: border.to });
                }
            }
            DebugLayer::Links => {
                for (_, link) in self.links() {
                    draw(DebugShape::Line { from: link.from, to: link.to });
                    for centre in
                        [link.from, link.to].into_iter().take(if link.one_way { 1 } else { 2 })
                    {
                        draw(DebugShape::Circle { centre, radius: 0.2 });
                    }
                }
            }
            DebugLayer::Zones => {
                let sides = self.zones().flat_map(|(_, zone)| zone.sides());
                sides.for_each(|(from, to)| draw(DebugShape::Line { from, to }));
            }
            DebugLayer::Places => {
                for (_, place) in self.places() {
                    place.slots.iter().for_each(|slot| draw_body(slot.at, slot.facing, 0.2, draw));
                    draw_path(place.def.queue.iter().copied(), draw);
                }
            }
            DebugLayer::Routes => {
                for (_, group) in self.state.society.groups.iter() {
                    let centre = group.describe().position;
                    draw_path([centre].into_iter().chain(group.route()), draw);
                }
            }
            DebugLayer::Rings => {
                for (_, group) in self.groups() {
                    draw(DebugShape::Circle { centre: group.position, radius: group.radius });
                }
            }
            DebugLayer::Thresholds => {
                for (_, group) in self.groups() {
                    let UserThresholds { join, leave, notice, .. } =
                        UserThresholds::new(&group.settings, group.radius);
                    for beyond in [join, leave, notice] {
                        let radius = group.radius + beyond;
                        draw(DebugShape::Circle { centre: group.position, radius });
                    }
                }
            }
            _ => {}
        }
    }

    fn draw_agent(&self, layer: DebugLayer, agent: &AgentState, draw: &mut impl FnMut(DebugShape)) {
        let above = |height: f32| agent.position + DVec3::Z * f64::from(height);
        match layer {
            DebugLayer::Bodies => draw_body(agent.position, agent.facing, agent.radius, draw),
            DebugLayer::Slots if agent.group.is_some() => {
                draw(DebugShape::Circle { centre: agent.target, radius: 0.1 });
            }
            DebugLayer::Routes if agent.status == AgentStatus::Underway => {
                let ahead = match self.state.walkers[agent.id].waypoints() {
                    [] => std::slice::from_ref(&agent.target),
                    waypoints => waypoints,
                };
                draw_path([agent.position].into_iter().chain(ahead.iter().copied()), draw);
            }
            DebugLayer::Gaze => {
                let from = above(self.state.agents[agent.id].eye_height());
                draw(DebugShape::Line { from, to: agent.gaze.point });
            }
            DebugLayer::Markers => {
                let markers = self.workspace.markers_of(agent.id, &self.state);
                for marker in markers.iter().filter(|marker| marker.share > 0.0) {
                    draw(DebugShape::Circle {
                        centre: marker.position,
                        radius: 0.03 * marker.share,
                    });
                }
            }
            DebugLayer::Labels => {
                let text = format!("{:?}", agent.status);
                draw(DebugShape::Label { at: above(agent.height + 0.2), text });
            }
            _ => {}
        }
    }
}

fn draw_body(centre: DVec3, facing: f32, radius: f32, draw: &mut impl FnMut(DebugShape)) {
    let nose = direction(crate::base::math::from_degrees(facing)) * radius * 1.5;
    draw(DebugShape::Circle { centre, radius });
    draw(DebugShape::Line { from: centre, to: shifted(centre, nose) });
}

fn draw_path(points: impl Iterator<Item = DVec3> + Clone, draw: &mut impl FnMut(DebugShape)) {
    points.clone().zip(points.skip(1)).for_each(|(from, to)| draw(DebugShape::Line { from, to }));
}
