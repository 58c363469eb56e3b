//! Fills a frame from a playing scene.

use mingle::{AgentState, GazeTarget, Panorama, UserState, WallKind};
use mingle_scene::{Label, Named, Player, Scene};

use crate::tables::{MARKERS, TABLES};

/// The numbers of each table, row after row.
pub type Frame = [Vec<f64>; TABLES.len()];

/// Takes frames of one scene.
#[derive(Debug)]
pub struct Camera {
    panorama: Option<Panorama>,
    words: Vec<&'static str>,
}

impl Camera {
    /// A camera for the players of this scene.
    pub fn new(scene: &Scene) -> Self {
        Self { panorama: scene.panorama().copied(), words: Vec::new() }
    }

    /// The words that frames have referred to so far. The list only grows.
    pub fn words(&self) -> &[&'static str] {
        &self.words
    }

    /// The scene as it is now. Markers cost far more than all the rest.
    pub fn shoot(&mut self, player: &Player, with_markers: bool) -> Frame {
        let world = player.world();
        let agents: Vec<_> = world.agents().collect();
        let mut frame = [
            vec![world.ticks() as f64, player.scroll()],
            agents.iter().flat_map(|agent| self.agent(player, agent)).collect(),
            self.users(player),
            groups(player),
            self.ties(player),
            self.walls(player),
            world.grounds().map(|(_, piece)| piece.tag as f64).collect(),
            links(player),
            zones(player),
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
    fn agent(&mut self, player: &Player, agent: &AgentState) -> [f64; 23] {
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
            self.word(agent.status.label()), self.word(agent.activity.label()),
            group(agent.group), group(agent.joining), agent.speaking.into(), looks_at,
            gaze.torso_yaw.into(), gaze.head_yaw.into(), gaze.eye_yaw.into(), gaze.head_pitch.into(),
            gaze.blink.into(), target.x, target.y, target.z,
        ]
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

const NOBODY: f64 = -1.0;

fn name(player: &Player, id: impl Into<Named>) -> f64 {
    player.name_index(id).map_or(NOBODY, |index| index as f64)
}

fn groups(player: &Player) -> Vec<f64> {
    let mut table = Vec::new();
    for (id, group) in player.world().groups() {
        let settings = group.settings;
        table.push(name(player, id));
        table.extend(group.position.to_array());
        table.extend([group.radius.into(), group.members.len() as f64]);
        table.extend([group.is_walking, group.is_spontaneous].map(f64::from));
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

fn links(player: &Player) -> Vec<f64> {
    let mut table = Vec::new();
    for (id, link) in player.world().links() {
        for at in [link.from, link.to] {
            table.extend([name(player, Named::Link(id)), link.one_way.into(), at.x, at.y, at.z]);
        }
    }
    table
}

fn zones(player: &Player) -> Vec<f64> {
    let mut table = Vec::new();
    for (number, (id, zone)) in player.world().zones().enumerate() {
        let direction =
            zone.direction.map_or([0.0; 2], |degrees| [1.0, f64::from(degrees % 360.0)]);
        for at in &zone.outline {
            table.extend([number as f64, name(player, Named::Zone(id)), zone.cost.into()]);
            table.extend(direction.into_iter().chain(at.to_array()));
        }
    }
    table
}

fn routes(player: &Player, agents: &[AgentState]) -> Vec<f64> {
    let mut table = Vec::new();
    for agent in agents {
        let waypoints = player.world().route(agent.id).unwrap_or_default();
        table.extend(waypoints.iter().flat_map(|at| [name(player, agent.id), at.x, at.y, at.z]));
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
