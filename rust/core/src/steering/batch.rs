//! The wishes, obstacles and outcomes of eight agents, laid out for the kernel in `motion`.

use glam::Vec2;

use crate::lanes::{FloatRow, LANES, VectorRow};

/// How an obstacle is treated. Stored as a float, to be compared in lanes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    /// A body behind a wall: it must not be touched, and is otherwise ignored.
    Hidden = 1,
    Second = 2,
    First = 3,
    Wall = 4,
    /// An agent that stands or makes way: it goes second, and may be brushed past.
    Still = 5,
}

/// Something near enough to matter on this tick.
#[derive(Debug, Clone, Copy)]
pub(super) struct Obstacle {
    /// To its centre, or to the nearest point of a wall.
    pub offset: Vec2,
    /// The distance at which they touch.
    pub width: f32,
    pub velocity: Vec2,
    /// For how many seconds it will keep that velocity without looking.
    pub coasting: f32,
    pub intended: Vec2,
    pub standing: Standing,
}

/// What one agent wants of this tick, and how it was moving.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Wish {
    /// The velocity that it would have with nothing near.
    pub free: Vec2,
    /// Zero to face the way it walks. With a direction to face, it shuffles: any way, slowly.
    pub face: Vec2,
    pub velocity: Vec2,
    pub heading: f32,
    pub top_speed: f32,
    pub elbow_room: f32,
    pub braking_time: f32,
    pub stall: f32,
    pub back_off_gap: f32,
    /// The seconds that the step covers: one tick, or a few far from every user.
    pub dt: f32,
    /// No wall is nearer to its centre than this.
    pub wall_clearance: f32,
}

/// What one agent does on this tick.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Move {
    pub velocity: Vec2,
    pub intended: Vec2,
    pub heading: f32,
    pub turn: f32,
    /// To the nearest obstacle, in metres; negative for an overlap.
    pub least_gap: f32,
    pub speed: f32,
    /// The share of the wished velocity that was lost to others.
    pub lost: f32,
    pub stall: f32,
    pub wall_clearance: f32,
}

/// One obstacle for each of eight agents. Zeroes are no obstacle.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct ObstacleRow {
    pub offset: VectorRow,
    pub width: FloatRow,
    pub velocity: VectorRow,
    pub coasting: FloatRow,
    pub intended: VectorRow,
    pub standing: FloatRow,
}

/// The speeds at which eight agents may approach one obstacle each.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct LimitRow {
    pub toward: VectorRow,
    pub soft: FloatRow,
    pub weight: FloatRow,
    pub contact: VectorRow,
    pub hard: FloatRow,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Batch {
    pub free: VectorRow,
    pub face: VectorRow,
    /// As others see it, which for a body that the host moves is not the wanted one.
    pub seen_velocity: VectorRow,
    pub velocity: VectorRow,
    pub heading: FloatRow,
    pub top_speed: FloatRow,
    pub elbow_room: FloatRow,
    pub braking_time: FloatRow,
    pub stall: FloatRow,
    pub back_off_gap: FloatRow,
    pub dt: FloatRow,
    pub obstacles: Vec<ObstacleRow>,
    pub limits: Vec<LimitRow>,
    pub intended: VectorRow,
    pub turn: FloatRow,
    pub least_gap: FloatRow,
    pub speed: FloatRow,
    pub lost: FloatRow,
}

impl Batch {
    /// Has room for more obstacles than touch one body, so that it need not grow.
    pub(super) fn roomy() -> Self {
        Self {
            obstacles: Vec::with_capacity(32),
            limits: Vec::with_capacity(32),
            ..Self::default()
        }
    }

    #[inline(always)]
    pub(super) fn set_wish(&mut self, lane: usize, wish: &Wish, seen_velocity: Vec2) {
        let lane = lane % LANES;
        self.free.set(lane, wish.free);
        self.seen_velocity.set(lane, seen_velocity);
        self.face.set(lane, wish.face);
        self.velocity.set(lane, wish.velocity);
        self.heading.0[lane] = wish.heading;
        self.top_speed.0[lane] = wish.top_speed;
        self.elbow_room.0[lane] = wish.elbow_room;
        self.braking_time.0[lane] = wish.braking_time;
        self.stall.0[lane] = wish.stall;
        self.back_off_gap.0[lane] = wish.back_off_gap;
        self.dt.0[lane] = wish.dt;
    }

    /// Sets an agent's obstacle number `index`; they are set in order.
    #[inline(always)]
    pub(super) fn set_obstacle(&mut self, lane: usize, index: usize, obstacle: Obstacle) {
        if index == self.obstacles.len() {
            self.obstacles.push(ObstacleRow::default());
        }
        let (row, lane) = (&mut self.obstacles[index], lane % LANES);
        row.offset.set(lane, obstacle.offset);
        row.width.0[lane] = obstacle.width;
        row.velocity.set(lane, obstacle.velocity);
        row.coasting.0[lane] = obstacle.coasting;
        row.intended.set(lane, obstacle.intended);
        row.standing.0[lane] = f32::from(obstacle.standing as u8);
    }

    #[inline(always)]
    pub(super) fn outcome(&self, lane: usize, wall_clearance: f32) -> Move {
        let lane = lane % LANES;
        Move {
            velocity: self.velocity.get(lane),
            intended: self.intended.get(lane),
            heading: self.heading.0[lane],
            turn: self.turn.0[lane],
            least_gap: self.least_gap.0[lane],
            speed: self.speed.0[lane],
            lost: self.lost.0[lane],
            stall: self.stall.0[lane],
            wall_clearance,
        }
    }
}
