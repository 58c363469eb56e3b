//! The world that C++ owns.

use std::ffi::{CStr, c_char};
use std::ptr::null_mut;

use mingle_ffi::{self as c, MingleStatus};

use crate::ffi::{Event, Outcome};
use crate::structs::*;

/// Null if it could not be made.
pub(crate) struct World(*mut c::MingleWorld);

/// Calls a function of the C ABI, and gives its outcome.
macro_rules! call {
    ($function:ident($($argument:expr),*)) => {
        // SAFETY: the world is null or alive, and other pointers come from references and slices.
        // The methods whose structs hold pointers are unsafe, and leave those to their callers.
        Outcome::from(unsafe { c::$function($($argument),*) })
    };
}

/// # Safety
/// The text ends in a zero.
unsafe fn owned(text: *const c_char) -> String {
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned()
}

impl From<MingleStatus> for Outcome {
    fn from(status: MingleStatus) -> Self {
        let cause = if status == MingleStatus::OK { c"".as_ptr() } else { c::mingle_last_error() };
        // SAFETY: both end in a zero.
        Self { status: status.0, message: unsafe { owned(cause) } }
    }
}

/// Lends a C++ `bool` to a call as a C one. A call that fails leaves it as it was.
fn with_flag(flag: &mut bool, call: impl FnOnce(&mut c::MingleBool) -> Outcome) -> Outcome {
    let mut in_c = (*flag).into();
    let outcome = call(&mut in_c);
    *flag = in_c == true.into();
    outcome
}

pub(crate) fn create_world(def: &MingleWorldDef, outcome: &mut Outcome) -> Box<World> {
    let mut world = Box::new(World(null_mut()));
    *outcome = call!(mingle_create_world(c::MINGLE_ABI_VERSION, &def.0, &mut world.0));
    world
}

impl Drop for World {
    fn drop(&mut self) {
        let _ = call!(mingle_destroy_world(self.0));
    }
}

impl World {
    pub(crate) fn handle(&self) -> *mut MingleWorld {
        self.0.cast()
    }

    pub(crate) fn step(&mut self, dt: f64) -> Outcome {
        call!(mingle_step(self.0, dt, null_mut()))
    }

    pub(crate) fn report_poses(&mut self, reports: &[MinglePoseReport]) -> Outcome {
        let size = size_of::<MinglePoseReport>();
        call!(mingle_report_poses(self.0, reports.as_ptr().cast(), size, reports.len()))
    }

    pub(crate) fn get_agents(&self, states: &mut [MingleAgentState], count: &mut usize) -> Outcome {
        let size = size_of::<MingleAgentState>();
        call!(mingle_get_agents(self.0, states.as_mut_ptr().cast(), size, states.len(), count))
    }

    pub(crate) fn take_events(&mut self, events: &mut Vec<Event>) -> Outcome {
        events.clear();
        loop {
            let (mut data, mut count) = (c::MingleEvent::default(), 0);
            let outcome =
                call!(mingle_take_events(self.0, &mut data, size_of_val(&data), 1, &mut count));
            if count == 0 {
                return outcome;
            }
            // SAFETY: the world lends the text until the next call.
            let file = unsafe { owned(data.file) };
            data.file = c"".as_ptr();
            events.push(Event { data: MingleEvent(data), file });
        }
    }

    pub(crate) fn set_expression_enabled(&mut self, is_enabled: bool) -> Outcome {
        call!(mingle_set_expression_enabled(self.0, is_enabled.into()))
    }

    pub(crate) fn get_expressions(
        &self,
        items: &mut [MingleExpression],
        count: &mut usize,
    ) -> Outcome {
        let size = size_of::<MingleExpression>();
        call!(mingle_get_expressions(self.0, items.as_mut_ptr().cast(), size, items.len(), count))
    }

    pub(crate) fn get_trajectories(
        &self,
        items: &mut [MingleTrajectory],
        count: &mut usize,
    ) -> Outcome {
        let size = size_of::<MingleTrajectory>();
        call!(mingle_get_trajectories(self.0, items.as_mut_ptr().cast(), size, items.len(), count))
    }

    pub(crate) fn report_loudness(&mut self, agent: u64, loudness: f32) -> Outcome {
        call!(mingle_report_loudness(self.0, agent, loudness))
    }

    pub(crate) unsafe fn add_agent(&mut self, def: &MingleAgentDef, agent: &mut u64) -> Outcome {
        call!(mingle_add_agent(self.0, &def.0, agent))
    }

    pub(crate) fn remove_agent(&mut self, agent: u64) -> Outcome {
        call!(mingle_remove_agent(self.0, agent))
    }

    pub(crate) fn set_goal(&mut self, agent: u64, goal: &MingleGoal) -> Outcome {
        call!(mingle_set_goal(self.0, agent, &goal.0))
    }

    pub(crate) fn set_traits(&mut self, agent: u64, traits: &MingleTraits) -> Outcome {
        call!(mingle_set_traits(self.0, agent, &traits.0))
    }

    pub(crate) fn set_control(&mut self, agent: u64, control: u32) -> Outcome {
        call!(mingle_set_control(self.0, agent, c::MingleControl(control)))
    }

    pub(crate) fn set_routing(&mut self, agent: u64, routing: u32) -> Outcome {
        call!(mingle_set_routing(self.0, agent, c::MingleRouting(routing)))
    }

    pub(crate) fn add_user(&mut self, def: &MingleUserDef, user: &mut u64) -> Outcome {
        call!(mingle_add_user(self.0, &def.0, user))
    }

    pub(crate) fn remove_user(&mut self, user: u64) -> Outcome {
        call!(mingle_remove_user(self.0, user))
    }

    pub(crate) fn move_user(&mut self, user: u64, position: MingleVec3, facing: f32) -> Outcome {
        call!(mingle_move_user(self.0, user, position.0, facing))
    }

    pub(crate) unsafe fn add_group(&mut self, def: &MingleGroupDef, group: &mut u64) -> Outcome {
        call!(mingle_add_group(self.0, &def.0, group))
    }

    pub(crate) unsafe fn spawn_group(
        &mut self,
        def: &MingleGroupDef,
        spawn: &MingleSpawnDef,
        group: &mut u64,
    ) -> Outcome {
        call!(mingle_spawn_group(self.0, &def.0, &spawn.0, group, null_mut(), 0, 0, null_mut()))
    }

    pub(crate) fn remove_group(&mut self, group: u64) -> Outcome {
        call!(mingle_remove_group(self.0, group))
    }

    pub(crate) fn join_group(&mut self, agent: u64, group: u64) -> Outcome {
        call!(mingle_join_group(self.0, agent, group))
    }

    pub(crate) fn leave_group(&mut self, agent: u64) -> Outcome {
        call!(mingle_leave_group(self.0, agent))
    }

    pub(crate) unsafe fn set_dialogue(
        &mut self,
        group: u64,
        settings: &MingleDialogueSettings,
        lines: &[MingleLine],
    ) -> Outcome {
        call!(mingle_set_dialogue(self.0, group, &settings.0, lines.as_ptr().cast(), lines.len()))
    }

    pub(crate) fn finish_line(&mut self, group: u64, line: u32) -> Outcome {
        call!(mingle_finish_line(self.0, group, line))
    }

    pub(crate) fn start_dialogue_at(&mut self, group: u64, line: u32) -> Outcome {
        call!(mingle_start_dialogue_at(self.0, group, line))
    }

    pub(crate) fn pause_dialogue(&mut self, group: u64) -> Outcome {
        call!(mingle_pause_dialogue(self.0, group))
    }

    pub(crate) fn resume_dialogue(&mut self, group: u64) -> Outcome {
        call!(mingle_resume_dialogue(self.0, group))
    }

    pub(crate) fn set_agent_speaking(&mut self, agent: u64, speaking: bool) -> Outcome {
        call!(mingle_set_agent_speaking(self.0, agent, speaking.into()))
    }

    pub(crate) unsafe fn add_place(&mut self, def: &MinglePlaceDef, place: &mut u64) -> Outcome {
        call!(mingle_add_place(self.0, &def.0, place))
    }

    pub(crate) fn remove_place(&mut self, place: u64) -> Outcome {
        call!(mingle_remove_place(self.0, place))
    }

    pub(crate) unsafe fn add_routine(
        &mut self,
        def: &MingleRoutineDef,
        routine: &mut u64,
    ) -> Outcome {
        call!(mingle_add_routine(self.0, &def.0, routine))
    }

    pub(crate) fn remove_routine(&mut self, routine: u64) -> Outcome {
        call!(mingle_remove_routine(self.0, routine))
    }

    pub(crate) unsafe fn add_source(&mut self, def: &MingleSourceDef, source: &mut u64) -> Outcome {
        call!(mingle_add_source(self.0, &def.0, source))
    }

    pub(crate) fn remove_source(&mut self, source: u64) -> Outcome {
        call!(mingle_remove_source(self.0, source))
    }

    pub(crate) fn leave_place(&mut self, agent: u64) -> Outcome {
        call!(mingle_leave_place(self.0, agent))
    }

    pub(crate) fn raise_stimulus(&mut self, def: &MingleStimulusDef) -> Outcome {
        call!(mingle_raise_stimulus(self.0, &def.0))
    }

    pub(crate) fn add_wall(&mut self, kind: u32, points: &[MingleVec3], wall: &mut u64) -> Outcome {
        let kind = c::MingleWallKind(kind);
        call!(mingle_add_wall(self.0, kind, points.as_ptr().cast(), points.len(), wall))
    }

    pub(crate) fn remove_wall(&mut self, wall: u64) -> Outcome {
        call!(mingle_remove_wall(self.0, wall))
    }

    pub(crate) fn set_wall_open(&mut self, wall: u64, is_open: bool) -> Outcome {
        call!(mingle_set_wall_open(self.0, wall, is_open.into()))
    }

    pub(crate) fn move_wall(&mut self, wall: u64, points: &[MingleVec3]) -> Outcome {
        call!(mingle_move_wall(self.0, wall, points.as_ptr().cast(), points.len()))
    }

    pub(crate) unsafe fn add_ground(&mut self, def: &MingleGroundDef, ground: &mut u64) -> Outcome {
        call!(mingle_add_ground(self.0, &def.0, ground))
    }

    pub(crate) fn remove_ground(&mut self, ground: u64) -> Outcome {
        call!(mingle_remove_ground(self.0, ground))
    }

    pub(crate) fn add_link(&mut self, def: &MingleLinkDef, link: &mut u64) -> Outcome {
        call!(mingle_add_link(self.0, &def.0, link))
    }

    pub(crate) fn remove_link(&mut self, link: u64) -> Outcome {
        call!(mingle_remove_link(self.0, link))
    }

    pub(crate) fn finish_link(&mut self, agent: u64) -> Outcome {
        call!(mingle_finish_link(self.0, agent))
    }

    pub(crate) unsafe fn add_zone(&mut self, def: &MingleZoneDef, zone: &mut u64) -> Outcome {
        call!(mingle_add_zone(self.0, &def.0, zone))
    }

    pub(crate) fn remove_zone(&mut self, zone: u64) -> Outcome {
        call!(mingle_remove_zone(self.0, zone))
    }

    pub(crate) fn set_route_budget(&mut self, route_budget: u32) -> Outcome {
        call!(mingle_set_route_budget(self.0, route_budget))
    }

    pub(crate) fn finish_pending_work(&mut self) -> Outcome {
        call!(mingle_finish_pending_work(self.0))
    }

    pub(crate) fn get_nearest_standing_point(
        &self,
        position: MingleVec3,
        radius: f32,
        is_found: &mut bool,
        point: &mut MingleVec3,
    ) -> Outcome {
        with_flag(is_found, |flag| {
            call!(mingle_get_nearest_standing_point(self.0, position.0, radius, flag, &mut point.0))
        })
    }

    pub(crate) fn find_route(
        &mut self,
        from: MingleVec3,
        to: MingleVec3,
        radius: f32,
        is_complete: &mut bool,
        waypoints: &mut [MingleVec3],
        count: &mut usize,
    ) -> Outcome {
        let (first, capacity) = (waypoints.as_mut_ptr().cast(), waypoints.len());
        with_flag(is_complete, |flag| {
            call!(mingle_find_route(self.0, from.0, to.0, radius, flag, first, capacity, count))
        })
    }

    pub(crate) fn cast_ray(
        &self,
        from: MingleVec3,
        to: MingleVec3,
        end: &mut MingleRayEnd,
    ) -> Outcome {
        call!(mingle_cast_ray(self.0, from.0, to.0, &mut end.0, size_of::<MingleRayEnd>()))
    }

    pub(crate) fn get_agents_near(
        &self,
        position: MingleVec3,
        reach: f32,
        agents: &mut [u64],
        count: &mut usize,
    ) -> Outcome {
        let (first, capacity) = (agents.as_mut_ptr(), agents.len());
        call!(mingle_get_agents_near(self.0, position.0, reach, first, capacity, count))
    }

    pub(crate) fn save(&self, bytes: &mut Vec<u8>) -> Outcome {
        let mut count = bytes.len();
        loop {
            let outcome = call!(mingle_save(self.0, bytes.as_mut_ptr(), bytes.len(), &mut count));
            bytes.resize(count, 0);
            if outcome.status != MingleStatus::BUFFER_TOO_SMALL.0 {
                return outcome;
            }
        }
    }

    pub(crate) fn restore(&mut self, bytes: &[u8]) -> Outcome {
        call!(mingle_restore(self.0, bytes.as_ptr(), bytes.len()))
    }

    pub(crate) fn get_state_hash(&self, hash: &mut u64) -> Outcome {
        call!(mingle_get_state_hash(self.0, hash))
    }
}
