//! Mingle for C++ hosts that build Rust from source, through [`cxx`].
//!
//! C++ gets an owned world, slices and strings, with errors as values. The structs are those of
//! `mingle.h`, and each call goes through the C ABI, so there is one set of checks and one place
//! where panics are caught. `Handle()` opens the same world to the rest of the C API.

#![expect(unreachable_pub, reason = "cxx makes the bridge's items `pub`, and only C++ uses them")]

mod structs;
mod world;

use world::{World, create_world};

#[cxx::bridge(namespace = "mingle::bridge")]
mod ffi {
    /// How a call went. A failed call has changed nothing.
    struct Outcome {
        /// MINGLE_STATUS_OK, which is 0, or the kind of failure.
        status: u32,
        /// The cause of a failure; empty on success.
        message: String,
    }

    /// An event that owns its text, and so may be kept.
    struct Event {
        /// Everything but the file.
        data: MingleEvent,
        /// The file of MINGLE_EVENT_KIND_PRELOAD.
        file: String,
    }

    #[namespace = ""]
    extern "C++" {
        include!("mingle.h");

        type MingleAgentDef = crate::structs::MingleAgentDef;
        type MingleAgentState = crate::structs::MingleAgentState;
        type MingleDialogueSettings = crate::structs::MingleDialogueSettings;
        type MingleEvent = crate::structs::MingleEvent;
        type MingleExpression = crate::structs::MingleExpression;
        type MingleGoal = crate::structs::MingleGoal;
        type MingleGroundDef = crate::structs::MingleGroundDef;
        type MingleGroupDef = crate::structs::MingleGroupDef;
        type MingleLine = crate::structs::MingleLine;
        type MingleLinkDef = crate::structs::MingleLinkDef;
        type MinglePlaceDef = crate::structs::MinglePlaceDef;
        type MinglePoseReport = crate::structs::MinglePoseReport;
        type MingleRayEnd = crate::structs::MingleRayEnd;
        type MingleRoutineDef = crate::structs::MingleRoutineDef;
        type MingleSourceDef = crate::structs::MingleSourceDef;
        type MingleSpawnDef = crate::structs::MingleSpawnDef;
        type MingleStimulusDef = crate::structs::MingleStimulusDef;
        type MingleTraits = crate::structs::MingleTraits;
        type MingleTrajectory = crate::structs::MingleTrajectory;
        type MingleUserDef = crate::structs::MingleUserDef;
        type MingleVec3 = crate::structs::MingleVec3;
        type MingleWorld = crate::structs::MingleWorld;
        type MingleWorldDef = crate::structs::MingleWorldDef;
        type MingleZoneDef = crate::structs::MingleZoneDef;
    }

    // Each method is the function of the same name in mingle.h.
    extern "Rust" {
        type World;

        /// If this fails, each call on the world that it returns fails too.
        #[cxx_name = "CreateWorld"]
        fn create_world(def: &MingleWorldDef, outcome: &mut Outcome) -> Box<World>;
        /// For the functions of mingle.h. The box still owns the world.
        #[cxx_name = "Handle"]
        fn handle(&self) -> *mut MingleWorld;

        #[cxx_name = "Step"]
        fn step(&mut self, dt: f64) -> Outcome;
        #[cxx_name = "ReportPoses"]
        fn report_poses(&mut self, reports: &[MinglePoseReport]) -> Outcome;
        #[cxx_name = "GetAgents"]
        fn get_agents(&self, states: &mut [MingleAgentState], count: &mut usize) -> Outcome;
        /// Replaces `events` with every unread event, and reuses its memory.
        #[cxx_name = "TakeEvents"]
        fn take_events(&mut self, events: &mut Vec<Event>) -> Outcome;

        #[cxx_name = "SetExpressionEnabled"]
        fn set_expression_enabled(&mut self, is_enabled: bool) -> Outcome;
        #[cxx_name = "GetExpressions"]
        fn get_expressions(
            &self,
            expressions: &mut [MingleExpression],
            count: &mut usize,
        ) -> Outcome;
        #[cxx_name = "GetTrajectories"]
        fn get_trajectories(
            &self,
            trajectories: &mut [MingleTrajectory],
            count: &mut usize,
        ) -> Outcome;
        #[cxx_name = "ReportLoudness"]
        fn report_loudness(&mut self, agent: u64, loudness: f32) -> Outcome;

        #[cxx_name = "AddAgent"]
        unsafe fn add_agent(&mut self, def: &MingleAgentDef, agent: &mut u64) -> Outcome;
        #[cxx_name = "RemoveAgent"]
        fn remove_agent(&mut self, agent: u64) -> Outcome;
        #[cxx_name = "SetGoal"]
        fn set_goal(&mut self, agent: u64, goal: &MingleGoal) -> Outcome;
        #[cxx_name = "SetTraits"]
        fn set_traits(&mut self, agent: u64, traits: &MingleTraits) -> Outcome;
        #[cxx_name = "SetControl"]
        fn set_control(&mut self, agent: u64, control: u32) -> Outcome;
        #[cxx_name = "SetRouting"]
        fn set_routing(&mut self, agent: u64, routing: u32) -> Outcome;

        #[cxx_name = "AddUser"]
        fn add_user(&mut self, def: &MingleUserDef, user: &mut u64) -> Outcome;
        #[cxx_name = "RemoveUser"]
        fn remove_user(&mut self, user: u64) -> Outcome;
        #[cxx_name = "MoveUser"]
        fn move_user(&mut self, user: u64, position: MingleVec3, facing: f32) -> Outcome;

        #[cxx_name = "AddGroup"]
        unsafe fn add_group(&mut self, def: &MingleGroupDef, group: &mut u64) -> Outcome;
        #[cxx_name = "SpawnGroup"]
        unsafe fn spawn_group(
            &mut self,
            def: &MingleGroupDef,
            spawn: &MingleSpawnDef,
            group: &mut u64,
        ) -> Outcome;
        #[cxx_name = "RemoveGroup"]
        fn remove_group(&mut self, group: u64) -> Outcome;
        #[cxx_name = "JoinGroup"]
        fn join_group(&mut self, agent: u64, group: u64) -> Outcome;
        #[cxx_name = "LeaveGroup"]
        fn leave_group(&mut self, agent: u64) -> Outcome;
        #[cxx_name = "SetDialogue"]
        unsafe fn set_dialogue(
            &mut self,
            group: u64,
            settings: &MingleDialogueSettings,
            lines: &[MingleLine],
        ) -> Outcome;
        #[cxx_name = "FinishLine"]
        fn finish_line(&mut self, group: u64, line: u32) -> Outcome;
        #[cxx_name = "StartDialogueAt"]
        fn start_dialogue_at(&mut self, group: u64, line: u32) -> Outcome;
        #[cxx_name = "PauseDialogue"]
        fn pause_dialogue(&mut self, group: u64) -> Outcome;
        #[cxx_name = "ResumeDialogue"]
        fn resume_dialogue(&mut self, group: u64) -> Outcome;
        #[cxx_name = "SetAgentSpeaking"]
        fn set_agent_speaking(&mut self, agent: u64, speaking: bool) -> Outcome;

        #[cxx_name = "AddPlace"]
        unsafe fn add_place(&mut self, def: &MinglePlaceDef, place: &mut u64) -> Outcome;
        #[cxx_name = "RemovePlace"]
        fn remove_place(&mut self, place: u64) -> Outcome;
        #[cxx_name = "AddRoutine"]
        unsafe fn add_routine(&mut self, def: &MingleRoutineDef, routine: &mut u64) -> Outcome;
        #[cxx_name = "RemoveRoutine"]
        fn remove_routine(&mut self, routine: u64) -> Outcome;
        #[cxx_name = "AddSource"]
        unsafe fn add_source(&mut self, def: &MingleSourceDef, source: &mut u64) -> Outcome;
        #[cxx_name = "RemoveSource"]
        fn remove_source(&mut self, source: u64) -> Outcome;
        #[cxx_name = "LeavePlace"]
        fn leave_place(&mut self, agent: u64) -> Outcome;
        #[cxx_name = "RaiseStimulus"]
        fn raise_stimulus(&mut self, def: &MingleStimulusDef) -> Outcome;

        #[cxx_name = "AddWall"]
        fn add_wall(&mut self, kind: u32, points: &[MingleVec3], wall: &mut u64) -> Outcome;
        #[cxx_name = "RemoveWall"]
        fn remove_wall(&mut self, wall: u64) -> Outcome;
        #[cxx_name = "SetWallOpen"]
        fn set_wall_open(&mut self, wall: u64, is_open: bool) -> Outcome;
        #[cxx_name = "MoveWall"]
        fn move_wall(&mut self, wall: u64, points: &[MingleVec3]) -> Outcome;

        #[cxx_name = "AddGround"]
        unsafe fn add_ground(&mut self, def: &MingleGroundDef, ground: &mut u64) -> Outcome;
        #[cxx_name = "RemoveGround"]
        fn remove_ground(&mut self, ground: u64) -> Outcome;
        #[cxx_name = "AddLink"]
        fn add_link(&mut self, def: &MingleLinkDef, link: &mut u64) -> Outcome;
        #[cxx_name = "RemoveLink"]
        fn remove_link(&mut self, link: u64) -> Outcome;
        #[cxx_name = "FinishLink"]
        fn finish_link(&mut self, agent: u64) -> Outcome;
        #[cxx_name = "AddZone"]
        unsafe fn add_zone(&mut self, def: &MingleZoneDef, zone: &mut u64) -> Outcome;
        #[cxx_name = "RemoveZone"]
        fn remove_zone(&mut self, zone: u64) -> Outcome;
        #[cxx_name = "SetRouteBudget"]
        fn set_route_budget(&mut self, route_budget: u32) -> Outcome;
        #[cxx_name = "FinishPendingWork"]
        fn finish_pending_work(&mut self) -> Outcome;

        #[cxx_name = "GetNearestStandingPoint"]
        fn get_nearest_standing_point(
            &self,
            position: MingleVec3,
            radius: f32,
            is_found: &mut bool,
            point: &mut MingleVec3,
        ) -> Outcome;
        #[cxx_name = "FindRoute"]
        fn find_route(
            &mut self,
            from: MingleVec3,
            to: MingleVec3,
            radius: f32,
            is_complete: &mut bool,
            waypoints: &mut [MingleVec3],
            count: &mut usize,
        ) -> Outcome;
        #[cxx_name = "CastRay"]
        fn cast_ray(&self, from: MingleVec3, to: MingleVec3, end: &mut MingleRayEnd) -> Outcome;
        #[cxx_name = "GetAgentsNear"]
        fn get_agents_near(
            &self,
            position: MingleVec3,
            reach: f32,
            agents: &mut [u64],
            count: &mut usize,
        ) -> Outcome;

        #[cxx_name = "Save"]
        fn save(&self, bytes: &mut Vec<u8>) -> Outcome;
        #[cxx_name = "Restore"]
        fn restore(&mut self, bytes: &[u8]) -> Outcome;
        #[cxx_name = "GetStateHash"]
        fn get_state_hash(&self, hash: &mut u64) -> Outcome;
    }
}
