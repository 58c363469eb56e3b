//! Fills a frame from a playing scene.

use std::collections::HashSet;

use mingle::{AgentState, GazeTarget, Panorama, UserState, WallKind};
use mingle_scene::{Label, Named, Player, Scene};

use crate::colours::Colours;
use crate::fixtures::{self, NOBODY, name, polyline};
use crate::tables::{MARKERS, TABLES};

/// The numbers of each table, row after row.
pub type Frame = [Vec<f64>; TABLES.len()];

/// Takes frames of one scene.
#[derive(Debug)]
pub struct Camera {
    panorama: Option<Panorama>,
    words: Vec<&'static str>,
    colours: Colours,
    /// The last tick whose frame had markers.
    markers_tick: Option<u64>,
}

impl Camera {
    /// A camera for the players of this scene.
    pub fn new(scene: &Scene) -> Self {
        let panorama = scene.panorama().copied();
        Self { panorama, words: Vec::new(), colours: Colours::default(), markers_tick: None }
    }

    /// The words that frames have referred to so far. The list only grows.
    pub fn words(&self) -> &[&'static str] {
        &self.words
    }

    /// The scene as it is now. Markers cost far more than all the rest.
    pub fn shoot(&mut self, player: &Player, with_markers: bool) -> Frame {
        let world = player.world();
        let agents: Vec<_> = world.agents().collect();
        self.colours.update(world);
        self.markers_tick = with_markers.then_some(world.ticks()).or(self.markers_tick);
        let markers_tick = self.markers_tick.map_or(NOBODY, |tick| tick as f64);
        let mut frame = [
            vec![world.ticks() as f64, player.scroll(), markers_tick],
            agents.iter().flat_map(|agent| self.agent(player, agent)).collect(),
            agents.iter().flat_map(|agent| self.order(player, agent)).collect(),
            self.expressions(player),
            self.users(player),
            self.groups(player),
            self.ties(player),
            self.walls(player),
            world.grounds().map(|(_, piece)| piece.tag as f64).collect(),
            fixtures::links(player),
            fixtures::zones(player),
            fixtures::places(player),
            self.slots(player),
            fixtures::queues(player),
            fixtures::mouths(player),
            routes(player, &agents),
            self.sprites(player, &agents),
            Vec::new(),
        ];
        if with_markers {
            frame[MARKERS] = markers(player, &agents);
        }
        frame
    }

    fn word(&mut self, word: &'static str) -> f64 {
        self.words.iter().position(|&known| known == word).unwrap_or_else(|| {
            self.words.push(word);
            self.words.len() - 1
        }) as f64
    }

    #[rustfmt::skip]
    fn agent(&mut self, player: &Player, agent: &AgentState) -> [f64; 24] {
        let AgentState { position: at, gaze, target, .. } = *agent;
        let extraversion = player.world().traits(agent.id).map_or(1.0, |it| it.extraversion);
        let looks_at = match gaze.target {
            GazeTarget::Agent(other) => name(player, other),
            GazeTarget::User(user) => name(player, user),
            _ => NOBODY,
        };
        let group = |group| Option::map_or(group, NOBODY, |group| name(player, Named::Group(group)));
        [
            name(player, agent.id), at.x, at.y, at.z, agent.facing.into(),
            agent.radius.into(), agent.height.into(), extraversion.into(),
            agent.velocity.length().into(),
            self.word(agent.hold_up.as_ref().map_or(agent.status.label(), Label::label)),
            self.word(agent.activity.label()),
            group(agent.group), self.colours.of(agent.group), group(agent.joining),
            agent.speaking.into(), looks_at,
            gaze.torso_yaw.into(), gaze.head_yaw.into(), gaze.eye_yaw.into(), gaze.head_pitch.into(),
            gaze.blink.into(), target.x, target.y, target.z,
        ]
    }

    fn order(&mut self, player: &Player, agent: &AgentState) -> [f64; 7] {
        let (world, id) = (player.world(), agent.id);
        let outcome = world.last_order(id).and_then(|order| world.order_outcome(id, order));
        [
            name(player, id),
            self.word(world.goal(id).unwrap_or_default().label()),
            world.routine_step_index(id).ok().flatten().map_or(NOBODY, f64::from),
            self.word(outcome.map_or("", |it| it.label())),
            agent.place.map_or(NOBODY, |place| name(player, place)),
            agent.slot.map_or(NOBODY, f64::from),
            self.word(agent.posture.label()),
        ]
    }

    fn slots(&mut self, player: &Player) -> Vec<f64> {
        let mut table = Vec::new();
        for (id, place) in player.world().places() {
            for (slot, holder) in place.slots.iter().zip(place.holders) {
                table.extend([name(player, id), self.word(slot.posture.label())]);
                table.extend([f64::from(holder.is_some()), (slot.facing % 360.0).into()]);
                table.extend(slot.at.to_array());
            }
        }
        table
    }

    fn groups(&mut self, player: &Player) -> Vec<f64> {
        let (world, mut table) = (player.world(), Vec::new());
        let of_places: HashSet<_> = world.places().filter_map(|(_, place)| place.group).collect();
        for (id, group) in world.groups() {
            let settings = group.settings;
            let outcome =
                world.last_group_order(id).and_then(|it| world.group_order_outcome(id, it));
            table.push(name(player, id));
            table.extend(group.position.to_array());
            table.extend([group.radius.into(), group.members.len() as f64]);
            table.extend([group.is_walking, group.is_spontaneous].map(f64::from));
            table.extend([self.colours.of(Some(id)), of_places.contains(&id).into()]);
            table.push(self.word(outcome.map_or("", |it| it.label())));
            let distances = [
                settings.conversation_distance,
                settings.gaze_distance,
                settings.join_distance,
                settings.still_standing_variance,
                settings.to_group_threshold,
            ];
            table.extend(distances.map(f64::from));
        }
        table
    }

    fn expressions(&mut self, player: &Player) -> Vec<f64> {
        let mut table = Vec::new();
        for it in player.world().expressions().into_iter().flatten() {
            table.push(name(player, it.agent));
            table.extend([it.nod, it.mouth_open, it.sway.x, it.sway.y].map(f64::from));
            table.extend([it.shoulder_yaw.into(), self.word(it.cue.label())]);
            table.extend([it.cue_time, it.cue_strength.into()]);
        }
        table
    }

    fn users(&mut self, player: &Player) -> Vec<f64> {
        let mut table = Vec::new();
        for (id, user) in player.world().users() {
            table.push(name(player, id));
            table.extend(user.position.to_array());
            table.extend([user.facing % 360.0, user.radius, user.eye_height].map(f64::from));
            table.extend([self.word(user.presence.label()), user.speaking.into()]);
        }
        table
    }

    fn ties(&mut self, player: &Player) -> Vec<f64> {
        let (world, mut table) = (player.world(), Vec::new());
        for (user, _) in world.users() {
            for (group, _) in world.groups() {
                let state = world.user_state(group, user).unwrap_or_default();
                if state != UserState::Idle {
                    table.extend([
                        name(player, group),
                        name(player, user),
                        self.word(state.label()),
                    ]);
                }
            }
        }
        table
    }

    #[deny(clippy::wildcard_enum_match_arm, reason = "a new kind of wall needs a word")]
    fn walls(&mut self, player: &Player) -> Vec<f64> {
        let mut table = Vec::new();
        for (number, mingle::WallState { kind, points, is_open, .. }) in
            player.world().walls().enumerate()
        {
            let kind = self.word(match kind {
                WallKind::Solid => "solid",
                WallKind::Fence => "fence",
                WallKind::Unwalkable => "unwalkable",
                _ => "solid",
            });
            table.extend(
                points
                    .iter()
                    .flat_map(|at| [number as f64, kind, is_open.into(), at.x, at.y, at.z]),
            );
        }
        table
    }

    fn sprites(&self, player: &Player, agents: &[AgentState]) -> Vec<f64> {
        let Some(panorama) = self.panorama else { return Vec::new() };
        let mut table = Vec::new();
        for sprite in agents.iter().map(|&agent| panorama.project(agent)) {
            table.push(name(player, sprite.agent));
            table.extend([sprite.x, sprite.y, sprite.width, sprite.height].map(f64::from));
            table.extend([f64::from(sprite.distance), sprite.direction.into(), sprite.zone.into()]);
        }
        table
    }
}

fn routes(player: &Player, agents: &[AgentState]) -> Vec<f64> {
    let (world, mut table) = (player.world(), Vec::new());
    for agent in agents {
        table.extend(polyline(name(player, agent.id), world.route(agent.id).unwrap_or_default()));
    }
    for (group, _) in world.groups() {
        table.extend(polyline(name(player, group), &world.group_route(group)));
    }
    table
}

fn markers(player: &Player, agents: &[AgentState]) -> Vec<f64> {
    let mut table = Vec::new();
    for agent in agents {
        let owner = name(player, agent.id);
        for marker in player.world().markers(agent.id).unwrap_or_default() {
            let offset = marker.position - agent.position;
            table.extend([owner, offset.x, offset.y, marker.share.into()]);
        }
    }
    table
}
