//! Mingle, driven through its C ABI as a game would drive it.

use std::ffi::CStr;
use std::ptr::null_mut;

use mingle::glam::DVec3;
use mingle_ffi::*;

use super::{Crowd, RADIUS, SPEED, TICK_RATE, TICK_SECONDS};
use crate::scenes::{DOOR, Layout, on_ground};

/// What differs from a default world whose host reads poses.
#[derive(Clone, Copy, Default)]
pub(crate) struct Options {
    /// Whether the host reads whole states, with gaze and status, in place of poses.
    pub(crate) reads_states: bool,
    /// Whether the host also moves every body as those states want, and reports it, as an engine does.
    pub(crate) moves_bodies: bool,
    /// For how many agents the host reads body language; `None` leaves it off.
    pub(crate) expressions_read: Option<usize>,
    pub(crate) extra_threads: u32,
    /// Whether a user stands at the origin.
    pub(crate) has_user: bool,
    /// In metres; 0 for full detail.
    pub(crate) detail_distance: f32,
}

/// Calls a function of the ABI, and panics with Mingle's message if it fails.
macro_rules! call {
    ($call:expr) => {
        // SAFETY: the world is alive, each pointer is to a live value, and each list is as long as
        // is stated.
        unsafe {
            let status = $call;
            assert!(status == MingleStatus::OK, "{:?}", CStr::from_ptr(mingle_last_error()));
        }
    };
}

/// The shape of every function that lists something.
type Lister<World, T> =
    unsafe extern "C" fn(World, *mut T, usize, usize, *mut usize) -> MingleStatus;

fn list<World, T>(lister: Lister<World, T>, world: World, items: &mut [T]) -> usize {
    let mut count = 0;
    call!(lister(world, items.as_mut_ptr(), size_of::<T>(), items.len(), &mut count));
    count
}

fn to_abi(DVec3 { x, y, z }: DVec3) -> MingleVec3 {
    MingleVec3 { x, y, z }
}

fn from_abi(MingleVec3 { x, y, z }: MingleVec3) -> DVec3 {
    DVec3 { x, y, z }
}

pub(crate) struct Mingle {
    world: *mut MingleWorld,
    /// Which agent is which, and where it was when poses were last read.
    poses: Vec<MinglePose>,
    /// Empty unless the host reads states.
    states: Vec<MingleAgentState>,
    /// Empty unless the host moves the bodies.
    reports: Vec<MinglePoseReport>,
    expressions: Vec<MingleExpression>,
    events: Vec<MingleEvent>,
    /// The door's wall, or 0 while it is open.
    door: MingleWallId,
    is_door_due: bool,
}

impl Mingle {
    pub(crate) fn new(layout: &Layout, options: Options) -> Self {
        let Options { detail_distance, .. } = options;
        let def = MingleWorldDef { tick_rate: TICK_RATE, detail_distance, ..Default::default() };
        let mut world = null_mut();
        call!(mingle_create_world(MINGLE_ABI_VERSION, &def, &mut world));
        call!(mingle_set_threads(world, 1 + options.extra_threads));
        call!(mingle_set_expression_enabled(world, options.expressions_read.is_some().into()));
        let control =
            if options.moves_bodies { MingleControl::HOST } else { MingleControl::MINGLE };
        populate(world, layout, control);
        if options.has_user {
            call!(mingle_add_user(world, &MingleUserDef::default(), &mut 0));
        }

        let mut poses = vec![MinglePose::default(); layout.agents()];
        assert_eq!(list(mingle_get_poses, world.cast_const(), &mut poses), layout.agents());
        let states = vec![Default::default(); if options.reads_states { poses.len() } else { 0 }];
        let expressions =
            vec![Default::default(); options.expressions_read.unwrap_or(0).min(poses.len())];
        let reports = vec![Default::default(); if options.moves_bodies { poses.len() } else { 0 }];
        let events = vec![MingleEvent::default(); 256];
        Self { world, poses, states, reports, expressions, events, door: 0, is_door_due: false }
    }

    fn move_bodies(&mut self) {
        for (report, state) in self.reports.iter_mut().zip(&self.states) {
            (report.agent, report.facing) = (state.id, state.wanted_facing);
            report.position = MingleVec3 {
                x: state.position.x + f64::from(state.wanted_velocity.x * TICK_SECONDS),
                y: state.position.y + f64::from(state.wanted_velocity.y * TICK_SECONDS),
                z: state.position.z,
            };
        }
        let (reports, size) = (&self.reports, size_of::<MinglePoseReport>());
        call!(mingle_report_poses(self.world, reports.as_ptr(), size, reports.len()));
    }

    fn toggle_door(&mut self) {
        let (solid, ends) = (MingleWallKind::SOLID, DOOR.map(to_abi));
        match std::mem::take(&mut self.door) {
            0 => call!(mingle_add_wall(self.world, solid, ends.as_ptr(), 2, &mut self.door)),
            door => call!(mingle_remove_wall(self.world, door)),
        }
    }
}

fn populate(world: *mut MingleWorld, layout: &Layout, control: MingleControl) {
    for house in &layout.houses {
        let outline = [0, 1, 2, 3, 0].map(|corner| to_abi(on_ground(house[corner])));
        call!(mingle_add_wall(
            world,
            MingleWallKind::SOLID,
            outline.as_ptr(),
            outline.len(),
            &mut 0
        ));
    }
    let traits = MingleTraits { radius: RADIUS, speed: SPEED, ..Default::default() };
    for &start in &layout.walkers {
        let def = MingleAgentDef {
            position: to_abi(start),
            traits: &traits,
            control,
            ..Default::default()
        };
        call!(mingle_add_agent(world, &def, &mut 0));
    }
    let settings = MingleGroupSettings { small_talk: true.into(), ..Default::default() };
    for &(centre, size) in &layout.groups {
        let def = MingleGroupDef {
            position: to_abi(on_ground(centre)),
            settings: &settings,
            ..Default::default()
        };
        let spawn = MingleSpawnDef { size: size as u32, ..Default::default() };
        call!(mingle_spawn_group(world, &def, &spawn, &mut 0, null_mut(), 0, 0, null_mut()));
    }
}

impl Crowd for Mingle {
    fn send(&mut self, agent: usize, goal: DVec3) {
        let goal =
            MingleGoal { kind: MingleGoalKind::GO_TO, point: to_abi(goal), ..Default::default() };
        call!(mingle_set_goal(self.world, self.poses[agent].agent, &goal));
    }

    fn tick(&mut self) {
        if std::mem::take(&mut self.is_door_due) {
            self.toggle_door();
        }
        call!(mingle_tick(self.world));
        if self.states.is_empty() {
            list(mingle_get_poses, self.world.cast_const(), &mut self.poses);
        } else {
            list(mingle_get_agents, self.world.cast_const(), &mut self.states);
        }
        if !self.reports.is_empty() {
            self.move_bodies();
        }
        if self.expressions.len() == self.poses.len() {
            list(mingle_get_expressions, self.world.cast_const(), &mut self.expressions);
        } else {
            for (expression, pose) in self.expressions.iter_mut().zip(&self.poses) {
                call!(mingle_get_expression(
                    self.world,
                    pose.agent,
                    expression,
                    size_of::<MingleExpression>()
                ));
            }
        }
        while list(mingle_take_events, self.world, &mut self.events) == self.events.len() {}
    }

    fn move_door(&mut self) {
        self.is_door_due = true;
    }

    fn positions(&self, positions: &mut Vec<DVec3>) {
        if self.states.is_empty() {
            positions.extend(self.poses.iter().map(|pose| from_abi(pose.position)));
        } else {
            positions.extend(self.states.iter().map(|state| from_abi(state.position)));
        }
    }

    fn own_bytes(&self, heap_growth: usize) -> usize {
        let hosts = size_of_val(&*self.poses)
            + size_of_val(&*self.states)
            + size_of_val(&*self.reports)
            + size_of_val(&*self.expressions)
            + size_of_val(&*self.events);
        heap_growth - hosts
    }

    fn waiting_for_routes(&self) -> usize {
        let mut states = vec![MingleAgentState::default(); self.poses.len()];
        list(mingle_get_agents, self.world.cast_const(), &mut states);
        states.iter().filter(|state| state.status == MingleAgentStatus::WAITING_FOR_ROUTE).count()
    }

    fn state_hash(&self) -> Option<u64> {
        let mut hash = 0;
        call!(mingle_get_state_hash(self.world, &mut hash));
        Some(hash)
    }
}

impl Drop for Mingle {
    fn drop(&mut self) {
        call!(mingle_destroy_world(self.world));
    }
}
