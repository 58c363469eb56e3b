//! Every number that shapes how agents walk. They were fitted together to recordings of real
//! crowds, so a change to one moves the measured figures of all.
//!
//! Numerical tolerances, capacities and the paper's own parameters are not fitted, and stay beside
//! the code that uses them. Each comment here starts with the unit.

/// Declares the struct and its one value together, so that a number stands beside its meaning.
macro_rules! tuning {
    ($($(#[$doc:meta])+ $name:ident: $value:literal,)+) => {
        pub(super) struct Tuning {
            $($(#[$doc])+ pub $name: f32,)+
        }

        /// A constant, so that the compiler folds each number into the kernels.
        #[cfg(not(mingle_tunable))]
        pub(super) const TUNING: Tuning = Tuning { $($name: $value,)+ };

        /// In a build for fitting, `MINGLE_TUNING` lists overrides as `name=value,name=value`.
        #[cfg(mingle_tunable)]
        pub(super) static TUNING: std::sync::LazyLock<Tuning> = std::sync::LazyLock::new(|| {
            let mut tuning = Tuning { $($name: $value,)+ };
            for entry in std::env::var("MINGLE_TUNING").unwrap_or_default().split_terminator(',') {
                match entry.split_once('=').map(|(name, value)| (name, value.parse())) {
                    $(Some((stringify!($name), Ok(value))) => tuning.$name = value,)+
                    _ => panic!("MINGLE_TUNING has `{entry}`, which sets no number of the tuning"),
                }
            }
            tuning
        });
    };
}

tuning! {
    // Update rates. Longer periods cost less, and react later.

    /// s. The time between an agent's decisions.
    decision_period: 0.2,
    /// s. The same for a relaxed agent, which walks briskly in the open.
    relaxed_decision_period: 0.4,
    /// s. The same for a sleeping agent.
    sleeping_decision_period: 0.5,
    /// s. The same at low detail.
    low_detail_decision_period: 0.9,
    /// s. The time that one step covers when nobody hinders it.
    long_step: 0.1,
    /// s. The same at low detail.
    low_detail_step: 0.3,
    /// m/s. An agent relaxes only above this speed.
    relaxed_speed: 0.6,
    /// m. An agent relaxes only this far from its next corner.
    relaxed_corner_distance: 1.5,
    /// Share of markers. An agent relaxes only if it owns more than this.
    relaxed_share: 0.62,
    /// m. An agent relaxes only this far from any wall.
    relaxed_wall_distance: 1.0,
    /// s of walking. From this long before it brakes for its goal, an agent steps on every tick.
    short_steps_before_goal: 0.35,
    /// s of walking. The same before its next corner.
    short_steps_before_corner: 0.3,
    /// s of walking. The fast path ends this far before the agent brakes for its goal.
    cruise_before_goal: 0.9,
    /// s of walking. The fast path ends this far before a corner.
    cruise_before_corner: 0.9,
    /// Factor. Both distances grow by this at low detail, where decisions are rarer.
    low_detail_cruise_margin: 1.5,
    /// m. A step is unhindered, and may be long, only with no body within this gap.
    unhindered_gap: 0.12,
    /// m/s. A step is unhindered only above this speed.
    unhindered_speed: 0.3,
    /// Share of the steering acceleration. An agent that uses more keeps to short steps.
    steady_share: 0.5,
    /// m/s. A host-moved body takes long steps, and relaxes, only this near to its wanted velocity.
    obeyed_error: 0.05,
    /// s. A body that was further from it counts as lagging for this long, and keeps more distance.
    lag_memory: 1.0,

    // Perception.

    /// m. The radius of the circle in which an agent finds its neighbours.
    sight_radius: 3.5,
    /// m. How far ahead of the agent that circle is centred.
    sight_offset: 0.77, // fitted
    /// m. The sum of two default radii. A wider pair counts as nearer in proportion.
    usual_width: 0.5,
    /// m. A slimmer pair than this counts as further apart, and keeps smaller gaps.
    slim_width: 0.4,
    /// m/s. A faster agent accelerates harder, and starts to slide from further off, in proportion.
    brisk_speed: 1.5,

    // Markers as ground, which sets the speed.

    /// m. How far ahead the markers lie. Walls count within this distance.
    marker_reach: 1.91, // fitted
    /// m. A neighbour shares the markers within this distance of it.
    room_radius: 1.101, // fitted
    /// Weight. How much room a neighbour who stands or crosses takes, against one on the same line.
    crossing_weight: 0.145, // fitted
    /// Share of markers. An agent that owns this much walks at its free speed.
    ample_share: 0.612, // fitted
    /// Share of markers. Its speed falls in a line, toward 0 at this share.
    packed_share: 0.175, // fitted
    /// Share of free speed. It falls no lower than this, so that a packed crowd still drains.
    least_pace: 0.14, // fitted

    // Markers as velocities, which set the direction.

    /// rad. The fan spreads this far to either side of the course.
    fan_angle: 0.95, // fitted
    /// Share of the speed. The length of the inner row of markers.
    slow_marker_length: 0.52, // fitted
    /// s. A later collision claims nothing.
    contest_horizon: 4.0, // fitted
    /// Cost. A neighbour's claim on a marker that leads squarely into it, against 1 for full progress.
    neighbour_claim: 1.447, // fitted
    /// Share. How much of that claim passes from a walker to one who defers to it. More lets the first
    /// keep a straighter line.
    deference_shift: 0.85,
    /// Share. The most of its speed that a walker gives up to let another cross in front of it.
    hanging_back: 0.25,
    /// Neighbours. A walker who sees no more than this many does so in full.
    hanging_back_company: 2.0,
    /// Neighbours. One who sees this many never does.
    hanging_back_crowd: 6.0,
    /// Cosine. Two paths merge if their courses are nearer to parallel than this.
    merging_cosine: -0.2,
    /// Sine. Courses that differ by less than this merge too gently to need it in full.
    merging_sine: 0.25,
    /// m. At a merge, each step of deference counts as being this far behind.
    lead_per_deference: 0.25,
    /// Cost. The same for the end of a wall.
    corner_claim: 2.4, // fitted
    /// m. The gap that an agent wants from the end of a wall.
    corner_gap: 0.03,
    /// s. A wall claims a marker that would reach it within this time.
    wall_horizon: 1.375, // fitted
    /// Cost for each metre that the marker would lead past the wall.
    wall_claim: 0.865, // fitted
    /// m. Somebody who comes head-on counts as this much further to the side that is passed on.
    passing_shift: 0.11, // fitted
    /// m. No neighbour counts as nearer than this to the line of the course.
    least_miss: 0.07, // fitted
    /// m. The same for one who stands, and so will not help by dodging too.
    least_miss_of_stander: 0.3,
    /// Cost for each oncoming neighbour. How hard a crowded agent leans to its passing side.
    lane_lean: 0.14, // fitted
    /// Cost. Markers that cost this much more than the cheapest have no weight. More is smoother.
    choice_softness: 0.419, // fitted
    /// m. Avoidance is off within this distance of the goal.
    avoidance_off_distance: 0.5,
    /// m. Avoidance is at full strength beyond this distance from the goal.
    avoidance_full_distance: 2.0,

    // Comfort.

    /// s. Comfort is judged by where bodies will be after this time.
    comfort_foresight: 0.5,
    /// m². A neighbour's lead in squared distance that takes a marker from half owned to lost.
    comfort_softness: 0.15,
    /// Share. The weight that a marker loses at the rim of the disc.
    marker_rim_fade: 0.79,
    /// Share. The largest blend weight that the wish for room takes from the goal direction.
    most_comfort_weight: 0.4,

    // Corners.

    /// Share. A lane lies outside a neighbour's by this much of the distance across to that neighbour.
    lane_spacing: 0.3, // fitted
    /// Share of the width at the corner. Traffic widens a lane no further.
    widest_lane: 0.46, // fitted
    /// m. The walls within this distance of a corner bound its lanes, and no lane is wider.
    corner_survey: 3.4,
    /// m. The gap that a lane leaves beside somebody who stands on the corner.
    stander_berth: 0.1,
    /// m/s for each metre of the body's radius and its lane. The most speed round a right angle.
    cornering_rate: 8.0,
    /// s. An agent is down to that speed this long before the corner, since it reacts late.
    cornering_lead: 0.4,
    /// Radii. The walls that an agent would meet this far past its corner, or its lane, claim nothing.
    corner_overrun: 4.0,

    // Sliding.

    /// m. An agent slides along the bodies within this gap.
    slide_reach: 0.42, // fitted
    /// m. The gap that it slows to keep.
    comfort_gap: 0.065, // fitted
    /// s. It closes the rest of a gap no faster than in this time.
    slide_time: 0.39, // fitted
    /// Factor. It closes on a wall this many times as fast.
    wall_slide: 2.0,
    /// s. The time constant with which it gives up a faster approach to a body with right of way.
    giving_way_lag: 0.041, // fitted
    /// s. The same for a body without right of way.
    going_first_lag: 0.057, // fitted
    /// Share. How much of a neighbour's velocity away from it an agent counts on.
    trusted_retreat: 0.824, // fitted
    /// Share. How much an agent makes room for what a neighbour with right of way would like to do.
    give_way_share: 0.45, // fitted

    // Hard constraints and jams.

    /// m/s. A pair's split of its gap follows its mean velocity up to this, so that files keep moving.
    most_drift: 0.7,
    /// m/s. The fastest that overlapping bodies part.
    parting_speed: 0.6,
    /// m. The parting speed grows by its whole value over this depth of overlap.
    parting_depth: 0.08,
    /// Share of `parting_speed`. The speed at which the slightest overlap is undone.
    least_parting: 0.2,
    /// m. A standing agent moves away from a more pressed one within this gap, so that a heap spreads.
    heap_gap: 0.1,
    /// m/s. Below this speed an agent stalls.
    stall_speed: 0.1,
    /// s. The time that the stall level takes to rise from 0 to 1, or to fall again.
    stall_time: 1.0,
    /// m/s. The speed at which a stalled agent backs off from neighbours with right of way.
    back_off_speed: 0.2,
    /// m. It backs off from those within this gap, and from walls as near.
    back_off_gap: 0.05,
    /// Cosine. Two agents whose courses agree more than this are merging, not meeting head-on.
    merging_alignment: -0.5,
    /// m/s. Two agents whose mean velocity is below this are in a queue.
    queueing_speed: 0.25,

    // Turning and accelerating.

    /// s. The time constant with which the intended velocity follows a decision.
    response_time: 0.154, // fitted
    /// s. The same while an agent brakes for its goal, or stands.
    prompt_response_time: 0.03,
    /// m/s². The hardest that a walker's velocity changes, unless a contact forces more.
    most_acceleration: 3.8,
    /// Share of that. The hardest that it follows a decision.
    steering_share: 0.66,
    /// m. The line of travel bends toward the intended velocity over this distance.
    bending_distance: 0.14, // fitted
    /// m/s. A slower agent steps off in any direction.
    bending_speed: 0.08,
    /// Times the strafing speed. How much the preferred direction counts in the facing.
    facing_resolve: 1.2,
    /// s. The time constant of a turn.
    turn_lag: 0.2,
    /// m/s² for each m/s of preferred speed. The deceleration before a goal.
    goal_braking: 1.0,
    /// Factor. A host-moved body brakes over this many times as long, and slides so while it lags.
    host_caution: 2.0,
    /// 1/s. The share of its half of a gap that a lagging body may close in a second.
    host_closing_rate: 3.0,

    // Arrival.

    /// m. A body that Mingle moves has arrived within this distance.
    arrival_distance: 0.015,
    /// m. The same for a host-moved body.
    host_arrival_distance: 0.04,
    /// m/s. A host-moved body has arrived only below this speed.
    host_arrival_speed: 0.25,
    /// m. The host may leave a resting body this far from its spot before the agent walks back.
    host_rest_slack: 0.2,
    /// Times `arrival_distance`. The same for a body that Mingle moves.
    rest_slack: 2.5,
    /// s. The last stretch is walked at its length over this time.
    closing_time: 0.35,
    /// Degrees. That time is at least what the body needs to turn this far.
    closing_turn: 70.0,
    /// m/s. This is added to that speed, so that the approach ends.
    creep_speed: 0.08,
    /// Share of the distance left. The comfort gap shrinks to this before a goal.
    arrival_gap_share: 0.2,
    /// m. Within this distance of its spot, an agent shuffles: it steps without turning.
    shuffle_start: 0.3,
    /// m. A shuffling agent turns to walk again beyond this distance.
    shuffle_end: 0.9,
    /// m. A move shorter than this is shuffled from the start.
    shuffle_from_rest: 0.7,
    /// m/s. That holds only for an agent slower than this.
    shuffle_from_speed: 0.5,
    /// m/s. The fastest that a shuffle goes sideways or backward.
    sidestep_speed: 0.35,
    /// Times `sidestep_speed`. Below this speed a shuffling agent turns to its final facing.
    final_turn_speed: 1.2,
    /// s. A follower closes the distance to its moving target in this time.
    following_time: 0.8,
    /// m. Further than this from its target, a follower walks round its companions like a stranger.
    straggling_distance: 1.2,
    /// m/s. A follower starts to shuffle when it needs less than this speed.
    following_shuffle_start: 0.25,
    /// m/s. It walks again when it needs more than this.
    following_shuffle_end: 0.4,

    // Gathering.

    /// Gain. From the markers' pull to the share of preferred speed.
    gathering_gain: 3.0,
    /// Share of a lone agent's pull. A slow agent rests under this pull.
    gathering_rest_pull: 0.09,
    /// Share of a lone agent's pull. A resting agent moves again above this pull.
    gathering_restless_pull: 0.27,
    /// Share of a lone agent's pull. With less forward pull, an agent shuffles or slows to a stop.
    gathering_forward_pull: 0.25,
    /// Share of preferred speed. The pace at which it slows to that stop.
    gathering_stopping_pace: 0.1,
    /// m/s. Below this speed an agent in a gathering counts as slow.
    gathering_slow_speed: 0.4,
    /// Share of speed lost. Above this, an agent in a gathering counts as hindered.
    gathering_hindrance: 0.5,
    /// m. A resting agent moves again only if a step of this length is free.
    gathering_free_step: 0.25,
    /// rad. That step may be this far to either side of the pull.
    gathering_step_spread: 0.9,
    /// m, or share of pull. It tries again only when its range or pull has changed by this much.
    gathering_novelty: 0.1,
    /// s. After this long without progress, an agent accepts its spot in a gathering.
    gathering_patience: 2.0,

    // Passing a standing group.

    /// m. An agent starts to go round a group this far before its rim.
    group_notice: 3.5,
    /// m. The gap that it leaves between its side and the members' centres.
    group_berth: 0.5,
    /// m. The way round must be clear of walls for this distance.
    group_first_steps: 0.8,

    // Going round bodies that never make way.

    /// m. A detour is planned among those within this distance.
    detour_range: 2.5,
    /// m. The gap that it leaves beside each, so it takes no opening narrower than a body and twice this.
    detour_gap: 0.05,

    // Yielding.

    /// s. The time constant of the measure of how much speed an agent loses to others.
    hindrance_lag: 0.25,
    /// Share of speed lost. Above this, a walker asks standing agents to step aside.
    asking_hindrance: 0.3,
    /// s. It also asks after this long without progress.
    asking_delay: 1.5,
    /// s. After this long without progress it asks for its whole lane.
    insisting_delay: 2.5,
    /// m. It asks those within this gap.
    asking_gap: 0.7,
    /// m. The same for a user. It is small so that a player can walk up to an agent.
    user_asking_gap: 0.15,
    /// m. Within this distance of its goal, a walker asks a weaker claimant to give the spot up.
    claiming_distance: 2.0,
    /// m. Within this distance of a goal that is taken, it asks nobody to step aside.
    hopeless_distance: 6.0,
    /// m. The spare room that a yielding agent leaves.
    yield_gap: 0.1,
    /// m/s. The speed at which it steps aside.
    yield_speed: 0.6,
    /// s. One request keeps it aside for this long.
    yield_time: 0.8,
    /// m. It returns when nobody walks within this gap of its spot.
    return_gap: 0.35,
    /// s. However busy the spot, it returns this long after the request has run out.
    longest_yield: 3.0,

    // Stuck detection.

    /// m. Getting this much nearer to the goal counts as progress.
    progress_distance: 0.15,
    /// Share of speed lost. Below this, and while it makes progress, an agent is in no trouble.
    untroubled_hindrance: 0.2,
    /// s. Trouble starts after this long without progress.
    trouble_delay: 1.0,
    /// s. An agent that only returns to a loitering spot gives up after this long without progress.
    loitering_patience: 2.0,
    /// m. Within this gap of a standing body, an agent may find its goal taken or its gathering full.
    beside_gap: 0.5,
    /// m. With a body within this gap, a stuck agent blames the crowd.
    crowded_gap: 0.3,
    /// s. After this much of a jam an agent reports that it is stuck.
    stuck_time: 10.0,
    /// s. The same for an agent that is passed over in a queue that moves.
    passed_over_time: 45.0,
    /// s. The same for a host-moved body that ignores its wanted velocity.
    ignored_time: 2.0,
    /// Share of the wanted velocity. A body that moves less than this ignores it.
    ignored_share: 0.15,

    // Passages.

    /// Share of free speed. An agent that decides on less progress between two walls is held up.
    held_up_pace: 0.7,
    /// s. A passage that has held nobody up for this long is forgotten.
    passage_memory: 30.0,
    /// s. The time between a passage's censuses.
    census_period: 0.2,
    /// m. A census counts the agents with at most this far to walk to a mouth.
    census_range: 8.0,
    /// Radii of the widest passer. A narrower passage is taken in turns.
    single_file_width: 5.0,
    /// s. So is a wider one, once agents from both ends have made no progress in it for this long.
    passage_patience: 1.5,
    /// m. An agent whose turn it is not stops this far from the mouth.
    waiting_distance: 2.5,
    /// m. That distance grows by this, times the square root of the number who wait.
    waiting_growth: 0.5,
    /// m. An agent this near to the mouth goes on when its turn ends, and looks for no other way.
    committed_distance: 0.8,
    /// m. Those who wait leave this gap beside those who come out, and between themselves.
    exit_lane_gap: 0.15,
    /// s. A turn lasts at least this long.
    least_turn: 1.0,
    /// s. It lasts at most this long while others wait.
    turn_time: 10.0,
    /// s/m. A long passage takes long to clear, so its turns last this much longer for each metre.
    turn_time_per_metre: 2.0,
    /// People a second for each metre of width. The rate at which a queue is expected to drain.
    passage_flow: 1.7,
    /// s. The time that is expected to be lost when the turn passes on.
    changeover_delay: 6.0,
    /// s. The same where a user stands in the way.
    blocked_delay: 60.0,
    /// m. In a corridor up to this wide, nobody turns back from a queue.
    widest_corridor: 4.1,
    /// m. A route pays the tolls of the passages within this distance of its start.
    toll_range: 30.0,
    /// Share. How much the delay counts at the passage that an agent already heads for.
    loyalty: 0.7,
    /// s. Another way must save this much more.
    least_gain: 2.5,
    /// s. A passage sends no more than one agent to look for another way in this time.
    diversion_period: 0.35,
    /// s. An agent looks for a way round a crowd no more often than this.
    reconsider_period: 6.0,

    // Path following.

    /// m. A goal that moves less than this keeps its route, whose end is repaired.
    retarget_distance: 2.0,
    /// Share. So does one that moves less than this share of the way that is left.
    retarget_share: 0.25,
    /// m. Once a goal has drifted this far in all, or by that share, its route is asked for again.
    replan_drift: 1.5,
    /// m. An agent that can get no nearer to its goal asks nobody for room this near to where it stops.
    dead_end_distance: 6.0,
    /// m. An agent takes its turn at a link, or stops to wait, this far from the entry.
    link_waiting_distance: 1.6,
    /// m. That distance grows by this, times the square root of the number who wait.
    link_waiting_growth: 0.4,
    /// m. An agent this near to a link's entry steps onto the link.
    link_entry_reach: 0.25,
    /// s. An agent that takes this long to get to the entry loses its turn.
    link_patience: 12.0,
    /// s. The time constant of a body's turn along a link.
    link_turn_lag: 0.15,
    /// m. A waypoint this near is passed.
    waypoint_reach: 0.1,
    /// m. The same for the host's waypoints, which lie on corners that Mingle may not know.
    host_waypoint_reach: 0.35,
    /// Factor. That reach grows by this once the agent is beyond the waypoint.
    host_overshoot_reach: 4.0,
    /// m. A corner is cut from this distance, if the way on is clear.
    corner_cutting_distance: 3.0,
    /// m. The cut must leave this gap beside the body.
    corner_cutting_gap: 0.05,
    /// m. This near the corner no gap is needed, or an agent that overshot would circle back.
    near_corner: 0.6,
    /// m. How far ahead a path is checked for walls.
    path_lookahead: 6.0,
    /// s of walking. An agent that awaits its route walks on while this much of the way is open.
    open_way_time: 1.5,
    /// Stall level. Above this, an agent checks its path with its whole radius, not half.
    careful_stall: 0.5,
    /// s. The host has this long to answer a request for a route.
    host_route_patience: 1.0,
    /// s. The host is asked again this long after it refuses.
    host_route_retry: 3.0,
}
