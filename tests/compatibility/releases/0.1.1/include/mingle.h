/*
 * Mingle: social virtual humans for game engines. MIT OR Apache-2.0.
 * Made by `cargo xtask header` from rust/ffi. Do not edit.
 *
 * Units     Metres, seconds and degrees. Space is right-handed with Z up; angles run from +x
 *           toward +y.
 * Errors    A call returns MINGLE_STATUS_OK, which is 0, or has changed nothing, its outputs
 *           included. mingle_last_error() then names the cause.
 * Pointers  A pointer is valid for the type and count that go with it, and an output overlaps
 *           no other argument. Null is refused, unless a comment allows it or the count is 0.
 *           Text is UTF-8 and ends in a zero. Mingle copies what it keeps.
 * Growth    Structs gain fields at their end. Start each one that has a struct_size from its
 *           _default() function, and pass sizeof the struct wherever a call takes an item_size.
 *           Enumerations gain values: ignore those that you do not know.
 * Lists     A call that fills a list takes a capacity, in items, and sets *count. If the list is
 *           longer it returns MINGLE_STATUS_BUFFER_TOO_SMALL, and only sets *count to the length.
 * Threads   Any thread may use a world. Calls that take a const world may overlap each other;
 *           any other overlap returns MINGLE_STATUS_BUSY. Worlds share nothing.
 */

#ifndef MINGLE_H
#define MINGLE_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/// The most agents in one world. Later releases may raise a limit, and never lower one.
#define MINGLE_LIMIT_AGENTS 2000000

/// The most users in one world.
#define MINGLE_LIMIT_USERS 4096

/// The most groups in one world.
#define MINGLE_LIMIT_GROUPS 1000000

/// The most agents in one group.
#define MINGLE_LIMIT_MEMBERS 32

/// The most straight pieces of wall in one world.
#define MINGLE_LIMIT_WALL_SEGMENTS 200000

/// The most triangles of ground in one world. A polygon counts as two fewer than its corners.
#define MINGLE_LIMIT_GROUND_TRIANGLES 1000000

/// The most vertices of ground in one world, before repeated ones are welded.
#define MINGLE_LIMIT_GROUND_VERTICES 3000000

/// The most triangles that only block sight, in one world.
#define MINGLE_LIMIT_GROUND_OCCLUDERS 4000000

/// The most links in one world.
#define MINGLE_LIMIT_LINKS 100000

/// The most zones in one world.
#define MINGLE_LIMIT_ZONES 100000

/// The most points in the outline of one zone.
#define MINGLE_LIMIT_ZONE_POINTS 1024

/// The most places in one world.
#define MINGLE_LIMIT_PLACES 100000

/// The most slots in one place.
#define MINGLE_LIMIT_SLOTS 1024

/// The most points in the line of one queue.
#define MINGLE_LIMIT_QUEUE_POINTS 256

/// The most routines in one world.
#define MINGLE_LIMIT_ROUTINES 2000000

/// The most steps in one routine.
#define MINGLE_LIMIT_ROUTINE_STEPS 1024

/// The most sources in one world.
#define MINGLE_LIMIT_SOURCES 10000

/// The most agents in one party from a source.
#define MINGLE_LIMIT_PARTY 8

/// The most points in one route from the host.
#define MINGLE_LIMIT_WAYPOINTS 4096

/// The most lines in one dialogue.
#define MINGLE_LIMIT_LINES 10000

/// The most bytes in the name of a line's file.
#define MINGLE_LIMIT_FILE_NAME_BYTES 4096

/// The most unread events with which a world will step.
#define MINGLE_LIMIT_UNREAD_EVENTS 8000000

/// The most threads of one world.
#define MINGLE_LIMIT_THREADS 256

/// This header's version of the ABI. It rises whenever the ABI gains something, and a library
/// serves every header up to its own version.
#define MINGLE_ABI_VERSION 4

/// The most shapes in one of these sets.
#define MINGLE_LIMIT_FACE_SHAPES 52

/// Blend shape curves over time. A clip belongs to no world and never changes, so any number of
/// threads and characters can share one.
typedef struct MingleFaceClip MingleFaceClip;

/// Finds the visemes of speech as it arrives. They trail the sound by at most 0.12 s, and the last
/// minute is kept. Calls on one of these wait for each other, so one thread can push while another
/// samples.
typedef struct MingleLipSync MingleLipSync;

/// Agents, users, groups and the level, and the time that passes among them. A process can have
/// many.
typedef struct MingleWorld MingleWorld;

/// How a call went. After any status but `MINGLE_STATUS_OK`, see `mingle_last_error`.
typedef uint32_t MingleStatus;
/// The call succeeded.
#define MINGLE_STATUS_OK 0
/// A value is not finite, is out of its range, contradicts another, or is not UTF-8.
#define MINGLE_STATUS_INVALID 1
/// A pointer that is needed is null.
#define MINGLE_STATUS_NULL_POINTER 2
/// An id is 0, of another kind, or names something that was removed.
#define MINGLE_STATUS_STALE_ID 3
/// A limit on numbers would be broken.
#define MINGLE_STATUS_TOO_MANY 4
/// The agent already belongs to another group.
#define MINGLE_STATUS_ALREADY_MEMBER 5
/// The bytes are not a whole snapshot that this release can read.
#define MINGLE_STATUS_BAD_SNAPSHOT 6
/// The list does not fit. The count says how long it is.
#define MINGLE_STATUS_BUFFER_TOO_SMALL 7
/// The header is newer than the library, or a struct has a size that no header gave it.
#define MINGLE_STATUS_WRONG_VERSION 8
/// Another call is using the world, on another thread or further up this one's stack.
#define MINGLE_STATUS_BUSY 9
/// The call broke down part of the way through. Its world, if it has one, is now poisoned.
#define MINGLE_STATUS_PANIC 10
/// An earlier call panicked, and this world can only be destroyed.
#define MINGLE_STATUS_POISONED 11

/// How agents steer.
typedef uint32_t MingleSteeringModel;
/// BioCrowds made fit for a game: smooth, and bodies that Mingle moves never overlap.
#define MINGLE_STEERING_MODEL_NATURAL 0
/// The published equations, unaltered.
#define MINGLE_STEERING_MODEL_PAPER 1

/// The side to which walkers keep when they meet head-on.
typedef uint32_t MinglePassingSide;
/// Each keeps to its own right.
#define MINGLE_PASSING_SIDE_RIGHT 0
/// Each keeps to its own left.
#define MINGLE_PASSING_SIDE_LEFT 1
/// Each takes the nearer side. Lanes still form, on no set side.
#define MINGLE_PASSING_SIDE_EITHER 2

/// A world to make.
typedef struct MingleWorldDef {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// Ticks a second, from 10 to 120; default 30.
    uint32_t tick_rate;
    /// Decides everything that looks random; default 0.
    uint64_t seed;
    /// Default `MINGLE_STEERING_MODEL_NATURAL`.
    MingleSteeringModel model;
    /// Agents further than this many metres from every user decide less often. Their bodies
    /// stay apart. From 1 to 100,000; or 0, the default, for full detail everywhere.
    float detail_distance;
    /// The speed to which everybody slows while a panorama scrolls, in metres a second; default 0.4.
    float scrolling_speed;
    /// Unused.
    uint32_t padding;
    /// The work that finding routes may take in one tick, counted in cells of the navigation mesh so
    /// that results stay the same on every machine. A search that needs more goes on in the next
    /// tick. From 16 to 100,000,000; default 2,000.
    uint32_t route_budget;
    /// Unused.
    uint32_t padding_2;
    /// Default `MINGLE_PASSING_SIDE_RIGHT`.
    MinglePassingSide passing_side;
    /// The gap that walkers like to leave between their bodies as they pass, in metres. They give it
    /// up in a crowd. From 0 to 1; default 0.28.
    float personal_space;
} MingleWorldDef;

/// How far a world has got.
typedef struct MingleWorldState {
    /// How many ticks have run.
    uint64_t ticks;
    /// Simulated seconds since the world began.
    double time;
    /// How many agents there are.
    size_t agent_count;
    /// How many events wait to be read.
    size_t unread_event_count;
} MingleWorldState;

/// 0 for false or 1 for true. Any other value is refused.
typedef uint32_t MingleBool;

/// One piece of Mingle's work. Any thread may call it.
typedef void (*MingleJobFn)(void *job_data, size_t index);

/// Calls `job(job_data, index)` once for each index below `count`, in parallel if it can, and
/// returns when all have finished. It must not throw. Skipping or repeating a job poisons the world.
typedef void (*MingleRunJobsFn)(void *context, size_t count, MingleJobFn job, void *job_data);

/// The host's way of running work in parallel.
typedef struct MingleJobSystem {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// How many jobs can run at a time, from 1, the default, to `MINGLE_LIMIT_THREADS`.
    uint32_t workers;
    /// Called on the caller's thread by a step, `mingle_get_agents` and `mingle_get_poses`, when the
    /// world is large enough to gain by it. If you make such calls at once, so will they.
    MingleRunJobsFn run;
    /// Passed to `run`; may be null. It must stay valid while the world has this job system.
    void *context;
} MingleJobSystem;

/// What an agent does when it is not in a group or on its way to one.
typedef uint32_t MingleGoalKind;
/// Stand, but make way when someone needs to pass.
#define MINGLE_GOAL_KIND_STAY 0
/// Walk to `point` and stop.
#define MINGLE_GOAL_KIND_GO_TO 1
/// Walk toward `point`, and leave the world within `radius` of it.
#define MINGLE_GOAL_KIND_EXIT 2
/// Come to `point` with a crowd. Within `radius`, comfort and extraversion decide how near.
#define MINGLE_GOAL_KIND_GATHER 3
/// Walk about `area`, rest and look around.
#define MINGLE_GOAL_KIND_WANDER 4
/// Form, join and leave groups in `area` of its own accord.
#define MINGLE_GOAL_KIND_MINGLE 5
/// Walk to within `radius` of `point`, or onto it with 0, stop, and turn to any `facing`. The
/// agent has arrived once it has done all three.
#define MINGLE_GOAL_KIND_APPROACH 6
/// Claim a slot of `place`, waiting if none is free, and use it. The goal then becomes to stay.
#define MINGLE_GOAL_KIND_USE 7
/// The same for any place of `place_kind` that has room. The agent prefers near ones.
#define MINGLE_GOAL_KIND_USE_ANY 8
/// Keep `radius` from `agent`, or else from `user`, beside it where there is room, and rest
/// when it does.
#define MINGLE_GOAL_KIND_FOLLOW 9
/// Hurry to reachable ground that is `radius` from `point`, and stop.
#define MINGLE_GOAL_KIND_FLEE 10
/// Go through the goals of `routine`, one after another.
#define MINGLE_GOAL_KIND_ROUTINE 11

/// A position, in metres. Each coordinate is within 100 km of the origin.
typedef struct MingleVec3 {
    double x;
    double y;
    double z;
} MingleVec3;

/// A position seen from above, in metres.
typedef struct MinglePoint2 {
    double x;
    double y;
} MinglePoint2;

/// The outline of a `MingleArea`.
typedef uint32_t MingleAreaShape;
/// A rectangle along the axes, from `min` to `max`.
#define MINGLE_AREA_SHAPE_BOX 0
/// The ground about `centre` between the radii `inner` and `outer`.
#define MINGLE_AREA_SHAPE_RING 1

/// A patch of ground, seen from above, at least 0.5 m across.
typedef struct MingleArea {
    /// A box's corner with the least x and y.
    struct MinglePoint2 min;
    /// A box's corner with the greatest x and y.
    struct MinglePoint2 max;
    /// A ring's centre.
    struct MinglePoint2 centre;
    /// The radius of a ring's hole, in metres; 0 for a disc.
    float inner;
    /// A ring's outer radius, in metres.
    float outer;
    /// Which of the other fields count.
    MingleAreaShape shape;
    /// Unused.
    uint32_t padding;
} MingleArea;

/// Names a place: a table, a counter or an audience, with its slots.
typedef uint64_t MinglePlaceId;

/// Names an agent: a virtual human that Mingle directs. An id is never 0, is never given out
/// again, and survives saving and restoring.
typedef uint64_t MingleAgentId;

/// Names a user: a player, whom Mingle only observes.
typedef uint64_t MingleUserId;

/// Names a routine: a list of goals that agents can follow.
typedef uint64_t MingleRoutineId;

/// A goal. Fields that its kind does not name are ignored.
typedef struct MingleGoal {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// Default `MINGLE_GOAL_KIND_STAY`.
    MingleGoalKind kind;
    /// Where to head.
    struct MingleVec3 point;
    /// Where to roam.
    struct MingleArea area;
    /// In metres, from 0.05. It has no default: a kind that names it must set it.
    float radius;
    /// Unused.
    uint32_t padding;
    /// Whether `facing` counts; default 0.
    MingleBool has_facing;
    /// How to face on arrival, in degrees from +x toward +y.
    float facing;
    /// The place to use.
    MinglePlaceId place;
    /// The `kind` of the places to choose among.
    uint64_t place_kind;
    /// The agent to follow, or 0 to follow `user`.
    MingleAgentId agent;
    /// The user to follow, or 0 to follow `agent`.
    MingleUserId user;
    /// The routine to go through.
    MingleRoutineId routine;
} MingleGoal;

/// The voice that an agent has, or that a line wants.
typedef uint32_t MingleGender;
/// Matches every other.
#define MINGLE_GENDER_ANY 0
/// Matches female and any.
#define MINGLE_GENDER_FEMALE 1
/// Matches male and any.
#define MINGLE_GENDER_MALE 2

/// An agent's body and personality. All of it can change while the world runs.
typedef struct MingleTraits {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// In metres, from 0.05 to 2; default 0.25.
    float radius;
    /// The preferred walking speed, in metres a second, from 0.1 to 12; default 1.3.
    float speed;
    /// From 0, who keeps apart and says little, to 1, the default.
    float extraversion;
    /// For casting dialogue; default `MINGLE_GENDER_ANY`.
    MingleGender gender;
    /// In kilograms, from 2 to 700; default 70. A higher body mass index starts more slowly.
    float mass;
    /// In metres, from 0.3 to 4; default 1.75.
    float height;
    /// Whether it stops to rest now and then, as wanderers always do; default false.
    MingleBool tires;
    /// The hardest that the body can speed up, brake or swerve, in metres a second squared, from 0.2
    /// to 100. The default of 100 leaves that to its speed, mass and height. If this field and the
    /// next two are all 0, each takes its default.
    float max_acceleration;
    /// The fastest that the body can turn, in degrees a second, from 20 to 1,440; default 200.
    float max_turn_rate;
    /// The fastest that the body can step sideways or backward, in metres a second, from 0 to 12;
    /// default 0.6. With 0 it only walks forward.
    float max_strafe_speed;
    /// From 0 to 1; default 0.5. An open agent stops for attractions, wanders further and looks around
    /// more.
    float openness;
    /// From 0 to 1; default 0.5. A conscientious agent walks more directly, and keeps to the costs of
    /// zones and to queues.
    float conscientiousness;
    /// From 0 to 1; default 0.5. An agreeable agent gives way first, nods more and interrupts less.
    float agreeableness;
    /// From 0 to 1; default 0.5. A neurotic agent keeps more distance, looks away sooner, reacts sooner
    /// and flees further.
    float neuroticism;
    /// From -5 to 5; default 0. An agent gives way to one with a higher priority.
    int32_t priority;
    /// Whether it never steps aside, and is never pushed, while it stands; default false.
    MingleBool immovable;
    /// Whether `openness` and the next three count even if all are 0; default true. An initialiser
    /// list that predates them leaves them and this at 0, and they then take their defaults.
    MingleBool has_personality;
} MingleTraits;

/// Who moves an agent's body.
typedef uint32_t MingleControl;
/// Mingle moves it, and the host copies the pose.
#define MINGLE_CONTROL_MINGLE 0
/// The host reads the wanted velocity, moves the body, and calls `mingle_report_poses`.
#define MINGLE_CONTROL_HOST 1

/// Who finds an agent's way round obstacles.
typedef uint32_t MingleRouting;
/// Mingle does, round the walls that it was told of.
#define MINGLE_ROUTING_MINGLE 0
/// The host is asked, by `MINGLE_EVENT_KIND_ROUTE_WANTED`. After a second without an answer,
/// Mingle finds the way itself.
#define MINGLE_ROUTING_HOST 1

/// An agent to add.
typedef struct MingleAgentDef {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// Default `MINGLE_CONTROL_MINGLE`.
    MingleControl control;
    /// Where the feet are.
    struct MingleVec3 position;
    /// Whether `facing` counts. By default it does not, and the agent faces its goal, or +x.
    MingleBool has_facing;
    /// Degrees from +x toward +y.
    float facing;
    /// Default `MINGLE_ROUTING_MINGLE`.
    MingleRouting routing;
    /// Unused.
    uint32_t padding;
    /// Any number of the host's, kept in snapshots and returned with the agent's state.
    uint64_t tag;
    /// Its body and personality; null for the defaults.
    const struct MingleTraits *traits;
    /// What it does; null to stay.
    const struct MingleGoal *goal;
} MingleAgentDef;

/// A velocity or an offset along the ground.
typedef struct MingleVec2 {
    float x;
    float y;
} MingleVec2;

/// Names a conversation group.
typedef uint64_t MingleGroupId;

/// What a body does, for an animation graph.
typedef uint32_t MingleActivity;
/// Stands still.
#define MINGLE_ACTIVITY_STANDING 0
/// Moves over the ground.
#define MINGLE_ACTIVITY_WALKING 1
/// Turns on the spot.
#define MINGLE_ACTIVITY_TURNING 2
/// Rests, and looks about.
#define MINGLE_ACTIVITY_LOOKING_AROUND 3

/// How an agent is getting on, and so why it stands still if it does.
typedef uint32_t MingleAgentStatus;
/// It has nowhere to go.
#define MINGLE_AGENT_STATUS_IDLE 0
/// It is on its way.
#define MINGLE_AGENT_STATUS_UNDERWAY 1
/// It waits for its route, from the host or from Mingle's queue.
#define MINGLE_AGENT_STATUS_WAITING_FOR_ROUTE 2
/// It stands on its goal or its slot, or as near to a gathering as it likes.
#define MINGLE_AGENT_STATUS_ARRIVED 3
/// It has stepped aside for someone, and will return.
#define MINGLE_AGENT_STATUS_MAKING_WAY 4
/// Its stamina has run out, and it rests.
#define MINGLE_AGENT_STATUS_RESTING 5
/// It has bumped into another wanderer, and pauses.
#define MINGLE_AGENT_STATUS_KNOCKED 6
/// It cannot make progress: see `stuck_reason`.
#define MINGLE_AGENT_STATUS_STUCK 7
/// It waits for its turn at a link.
#define MINGLE_AGENT_STATUS_WAITING_FOR_LINK 8
/// It is crossing a link. If the link has `seconds`, Mingle sets its position even if the host
/// moves its body, and the host should copy that.
#define MINGLE_AGENT_STATUS_ON_LINK 9
/// It waits, or backs out, while others come through a passage that is too narrow for two.
#define MINGLE_AGENT_STATUS_WAITING_FOR_PASSAGE 10
/// It has its turn in a place's queue.
#define MINGLE_AGENT_STATUS_QUEUEING 11
/// It waits for a slot, at a place that has no queue or until a place of some kind has room.
#define MINGLE_AGENT_STATUS_WAITING_FOR_SLOT 12
/// It stands or leans at a slot.
#define MINGLE_AGENT_STATUS_USING_SLOT 13
/// It sits on a slot.
#define MINGLE_AGENT_STATUS_SEATED 14
/// It stands in an audience.
#define MINGLE_AGENT_STATUS_WATCHING 15
/// It has stopped for a stimulus, or waits where it fled to.
#define MINGLE_AGENT_STATUS_REACTING 16
/// It rests near the leader whom it follows.
#define MINGLE_AGENT_STATUS_WAITING_FOR_LEADER 17

/// Why an agent or a group cannot make progress.
typedef uint32_t MingleStuckReason;
/// It is not stuck.
#define MINGLE_STUCK_REASON_NONE 0
/// Walls or unwalkable ground leave no way there, or the host refused a route.
#define MINGLE_STUCK_REASON_NO_ROUTE 1
/// The level has no ground, the goal is on another floor, and no link or route of the
/// host's leads there.
#define MINGLE_STUCK_REASON_OTHER_FLOOR 2
/// Somebody else stands on the goal.
#define MINGLE_STUCK_REASON_GOAL_TAKEN 3
/// Other bodies have held it up for many seconds.
#define MINGLE_STUCK_REASON_CROWDED 4
/// The body does not move as asked: most likely it is against something that Mingle was not
/// told of.
#define MINGLE_STUCK_REASON_BLOCKED 5

/// What an agent looks at.
typedef uint32_t MingleGazeTarget;
/// Nothing in particular: the way ahead, or off to one side.
#define MINGLE_GAZE_TARGET_NOTHING 0
/// Another agent's eyes.
#define MINGLE_GAZE_TARGET_AGENT 1
/// A user's eyes.
#define MINGLE_GAZE_TARGET_USER 2
/// A fixed point.
#define MINGLE_GAZE_TARGET_POINT 3

/// Where an agent looks, and how the turn is shared out. Angles are degrees, to the left and up,
/// each relative to the part below it: the torso to the body's facing, the head to the torso, and
/// the eyes to the head.
typedef struct MingleGaze {
    /// The point that it looks at, or turns toward, in the world.
    struct MingleVec3 point;
    /// The agent or user that it looks at, or 0.
    uint64_t target_id;
    /// What it looks at.
    MingleGazeTarget target;
    /// Within 30 degrees either way.
    float torso_yaw;
    /// Within 70 degrees either way.
    float head_yaw;
    /// Within 40 degrees either way.
    float head_pitch;
    /// Within 45 degrees either way.
    float eye_yaw;
    /// Within 30 degrees either way.
    float eye_pitch;
    /// From 0 for open eyes to 1 for closed.
    float blink;
    /// Unused.
    uint32_t padding;
} MingleGaze;

/// How the user of a slot holds its body.
typedef uint32_t MinglePosture;
/// Upright, as everybody is who uses no slot.
#define MINGLE_POSTURE_STANDING 0
/// On a chair or a bench.
#define MINGLE_POSTURE_SEATED 1
/// Against a bar or a wall.
#define MINGLE_POSTURE_LEANING 2

/// Why an agent is not where it was sent, or not getting there, while its status is
/// `MINGLE_AGENT_STATUS_UNDERWAY` or `MINGLE_AGENT_STATUS_ARRIVED`.
typedef uint32_t MingleHoldUp;
/// Nothing holds it up, or its status says what does.
#define MINGLE_HOLD_UP_NONE 0
/// It has all but stopped, because others leave it no room.
#define MINGLE_HOLD_UP_NO_ROOM 1
/// Its group's last order to walk has failed.
#define MINGLE_HOLD_UP_GROUP_STUCK 2
/// It stands off its target: it is as near as it can get or likes to be, or gave the spot up.
#define MINGLE_HOLD_UP_STOPPED_SHORT 3

/// An agent as it is now. After `mingle_step`, poses and gaze lie between the last two ticks.
typedef struct MingleAgentState {
    /// Which agent it is.
    MingleAgentId id;
    /// The host's number from `MingleAgentDef`.
    uint64_t tag;
    /// Where the feet are.
    struct MingleVec3 position;
    /// Metres a second.
    struct MingleVec2 velocity;
    /// The velocity that a host which moves the body should give it.
    struct MingleVec2 wanted_velocity;
    /// Degrees from +x toward +y, from -180 to 180.
    float facing;
    /// The facing that a host which moves the body should give it.
    float wanted_facing;
    /// In metres.
    float radius;
    /// In metres.
    float height;
    /// Where it is going or means to stand: its goal, its slot, or the end of a stroll.
    struct MingleVec3 target;
    /// The group that it is a member of, or 0.
    MingleGroupId group;
    /// The group that it is walking to, or 0.
    MingleGroupId joining;
    /// What the body does.
    MingleActivity activity;
    /// How it is getting on.
    MingleAgentStatus status;
    /// Why it is stuck, if it is.
    MingleStuckReason stuck_reason;
    /// Whether it has its group's turn: for a line, in small talk, or as the host has marked it.
    MingleBool speaking;
    /// Where it looks.
    struct MingleGaze gaze;
    /// The place that it uses, waits for or walks to, or 0.
    MinglePlaceId place;
    /// The slot that it holds there, counted from 0, or -1.
    int32_t slot;
    /// How it holds its body.
    MinglePosture posture;
    /// What holds it up, where its status does not say.
    MingleHoldUp hold_up;
    /// Unused.
    uint32_t padding;
} MingleAgentState;

/// Just what a host needs to place or move an agent's body.
typedef struct MinglePose {
    /// Whose it is.
    MingleAgentId agent;
    /// Where the feet are.
    struct MingleVec3 position;
    /// Metres a second.
    struct MingleVec2 velocity;
    /// The velocity that a host which moves the body should give it.
    struct MingleVec2 wanted_velocity;
    /// Degrees from +x toward +y, from -180 to 180.
    float facing;
    /// The facing that a host which moves the body should give it.
    float wanted_facing;
} MinglePose;

/// Where the host really has a body with `MINGLE_CONTROL_HOST`. Start from all zeros.
typedef struct MinglePoseReport {
    /// Whose body it is.
    MingleAgentId agent;
    /// Where the feet are.
    struct MingleVec3 position;
    /// Degrees from +x toward +y.
    float facing;
    /// Whether `velocity` counts. If not, it is derived from the positions.
    MingleBool has_velocity;
    /// Metres a second.
    struct MingleVec2 velocity;
} MinglePoseReport;

/// A moment at which to start an animation.
typedef uint32_t MingleExpressionCue;
/// No cue is in progress.
#define MINGLE_EXPRESSION_CUE_NONE 0
/// A listener nods. The field `nod` is the same nod as an angle.
#define MINGLE_EXPRESSION_CUE_NOD 1
/// A speaker stresses a word with a beat gesture.
#define MINGLE_EXPRESSION_CUE_BEAT 2
/// It greets somebody who has joined, or the group that it has joined.
#define MINGLE_EXPRESSION_CUE_GREETING 3
/// It takes leave of somebody who is leaving, or of the group that it has left.
#define MINGLE_EXPRESSION_CUE_FAREWELL 4

/// An agent's part in its group's present turn.
typedef uint32_t MingleConversationRole;
/// It is in no group, or nobody there speaks.
#define MINGLE_CONVERSATION_ROLE_NONE 0
/// It has the turn.
#define MINGLE_CONVERSATION_ROLE_SPEAKER 1
/// It is spoken to, and is likely to speak next.
#define MINGLE_CONVERSATION_ROLE_ADDRESSEE 2
/// It listens to a member or a user.
#define MINGLE_CONVERSATION_ROLE_LISTENER 3

/// An agent's body language, to be added to its pose and gaze. Every curve is evaluated at the
/// time of the poses, between ticks too.
typedef struct MingleExpression {
    /// Whose it is.
    MingleAgentId agent;
    /// When the cue began, in seconds since the world began. Start an animation when it changes.
    double cue_time;
    /// The agent or user that a greeting or farewell is for, or 0.
    uint64_t cue_target_id;
    /// Which of the two that is.
    MingleGazeTarget cue_target;
    /// The latest cue, for as long as its motion lasts.
    MingleExpressionCue cue;
    /// How large the cue's motion should be, from 0 to 1.
    float cue_strength;
    /// Its part in the present turn.
    MingleConversationRole role;
    /// Seconds since that turn began; 0 without a role.
    float turn_elapsed;
    /// Seconds until that turn ends. It is -1 without a role, for a user's turn, and for a line
    /// without a length.
    float turn_remaining;
    /// Degrees to add to the head's pitch. It is from -9 to 0, since a nod goes down.
    float nod;
    /// A speaker's mouth, from 0 for shut to 1 for an open "ah". It murmurs, or follows the loudness
    /// that the host reports. Use it when no face clip is playing.
    float mouth_open;
    /// Metres to move the pelvis, forward (x) and to the left (y), while the feet stay put. It
    /// includes the weight shift, and fades out as the agent walks.
    struct MingleVec2 sway;
    /// The leg that bears the weight, from -1 for the right to 1 for the left.
    float weight_shift;
    /// Degrees to turn the shoulders to the left, in a squeeze. It is within 50 either way.
    float shoulder_yaw;
} MingleExpression;

/// A predicted pose.
typedef struct MingleTrajectoryPoint {
    /// Where the feet will be.
    struct MingleVec3 position;
    /// Degrees from +x toward +y, from -180 to 180.
    float facing;
    /// Seconds from now.
    float time;
} MingleTrajectoryPoint;

/// Where an agent means to be in the next second.
typedef struct MingleTrajectory {
    /// Whose it is.
    MingleAgentId agent;
    /// Its poses 0.3, 0.6 and 1 s from now.
    struct MingleTrajectoryPoint points[3];
    /// Metres along its route to where it will stand. It is -1 if it is not going to stop: it is
    /// leaving, strolling on, crossing a link or keeping up with its group.
    float stop_distance;
    /// Unused.
    uint32_t padding;
} MingleTrajectory;

/// How much room a user takes. Groups notice users of every presence.
typedef uint32_t MinglePresence;
/// Takes no space: agents walk through.
#define MINGLE_PRESENCE_SPECTATOR 0
/// Owns markers and is walked round, but costs nobody comfort.
#define MINGLE_PRESENCE_BIO_CROWDS 1
/// Counts against comfort too, so that reserved agents give it room.
#define MINGLE_PRESENCE_NORMAL_LIFE 2

/// A user to add.
typedef struct MingleUserDef {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// Default `MINGLE_PRESENCE_SPECTATOR`.
    MinglePresence presence;
    /// Where the feet are.
    struct MingleVec3 position;
    /// Degrees from +x toward +y.
    float facing;
    /// In metres, from 0.05 to 2; default 0.25.
    float radius;
    /// How far above the feet agents look, in metres, from 0 to 4; default 1.6.
    float eye_height;
    /// Unused.
    uint32_t padding;
    /// Any number of the host's, kept in snapshots.
    uint64_t tag;
} MingleUserDef;

/// A user as the world knows it.
typedef struct MingleUser {
    /// Which user it is.
    MingleUserId id;
    /// The host's number from `MingleUserDef`.
    uint64_t tag;
    /// Where the feet are.
    struct MingleVec3 position;
    /// Metres a second, derived from the reported positions.
    struct MingleVec2 velocity;
    /// Degrees from +x toward +y, as last reported.
    float facing;
    /// In metres.
    float radius;
    /// How far above the feet agents look, in metres.
    float eye_height;
    /// How much room it takes.
    MinglePresence presence;
    /// Whether the host has reported that it speaks.
    MingleBool speaking;
    /// Unused.
    uint32_t padding;
} MingleUser;

/// How a group stands, and when it notices a user. D is a user's horizontal distance from the
/// ring. `gaze_distance > join_distance >= still_standing_variance` must hold.
typedef struct MingleGroupSettings {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// Metres between neighbours on the ring, more than any member's width; default 1.4.
    float conversation_distance;
    /// Below this D, in metres, the group notices a user; default 2.2.
    float gaze_distance;
    /// Below this D, in metres, a user who faces the group joins it; default 1.
    float join_distance;
    /// How many metres further a joined user may drift; default 1.
    float still_standing_variance;
    /// A user who faces within this many degrees of the centre is oriented; default 30.
    float to_group_threshold;
    /// From 0, the default, for a perfect ring, to 1 for slots up to 8 cm and 10 degrees off it.
    float irregularity;
    /// Whether the ring opens a gap toward a joined user; default true.
    MingleBool opens_for_users;
    /// Whether members take turns to speak while no dialogue plays; default false.
    MingleBool small_talk;
    /// Whether mingling agents may join unasked; default true.
    MingleBool welcomes_minglers;
    /// About the share of the time that a listener looks at the speaker, from 0 to 1; default 0.66.
    float gaze_at_speaker;
    /// About the share of the time that a speaker looks at listeners, from 0 to 1; default 0.56.
    float gaze_at_listeners;
    /// About the share of the time that a listener looks at a silent user, from 0 to 1; default 0.15.
    float gaze_at_user;
    /// A leaving user joins again after facing the group for this many seconds from within
    /// `join_distance`, from 0.1 to 3600. With 0, the default, the user must first go away.
    float rejoin_seconds;
    /// Whether turns that are not lines raise `MINGLE_EVENT_KIND_TURN_STARTED` and
    /// `MINGLE_EVENT_KIND_TURN_ENDED`; default false.
    MingleBool announces_turns;
    /// Whether the three shares of gaze count even if all are 0; default true. An initialiser list that
    /// predates them leaves them and this at 0, and they then take their defaults.
    MingleBool has_gaze_shares;
} MingleGroupSettings;

/// A group to add.
typedef struct MingleGroupDef {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// Unused.
    uint32_t padding;
    /// The centre of the ring, on the ground.
    struct MingleVec3 position;
    /// Any number of the host's, kept in snapshots.
    uint64_t tag;
    /// How it stands, and when it notices a user; null for the defaults.
    const struct MingleGroupSettings *settings;
    /// Agents in no other group. They belong at once, and walk to their slots.
    const MingleAgentId *members;
    /// From 0, the default, to `MINGLE_LIMIT_MEMBERS`.
    size_t member_count;
} MingleGroupDef;

/// One speaker's turn. Mingle never opens the files: it only hands their names back to the host.
typedef struct MingleLine {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// The voice that suits the line; default `MINGLE_GENDER_ANY`.
    MingleGender gender;
    /// Its length, from 0.01 to 3600. With 0, the default, it lasts until `mingle_finish_line`, or
    /// for 60 seconds.
    float seconds;
    /// Unused.
    uint32_t padding;
    /// The sound; default empty.
    const char *audio;
    /// The face animation; default empty.
    const char *animation;
    /// Whether a line without `seconds` has a sound whose end the host will report. It then waits for
    /// `mingle_finish_line` for an hour, and not for 60 seconds. Default false.
    MingleBool ends_with_sound;
    /// Seconds of silence after it, on top of the usual 0.2, from 0, the default, to 3600.
    float pause;
    /// Who speaks it. The line waits while that agent walks to the ring, and another member stands in
    /// if the agent is not coming. With 0, the default, the line is cast.
    MingleAgentId speaker;
    /// The member whom the speaker mostly looks at. With 0, the default, it addresses everyone.
    MingleAgentId addressee;
    /// A user to address in place of a member, or 0, the default.
    MingleUserId addressed_user;
} MingleLine;

/// How a group speaks its lines. Line `i` goes to speaker `i % speakers`, unless it names its own.
typedef struct MingleDialogueSettings {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// How many members are cast, 1 to 32, and no more than there are members or lines; default 2.
    uint32_t speakers;
    /// Whether it starts without `mingle_start_dialogue`; default true.
    MingleBool start;
    /// Whether the first line follows the last; default false.
    MingleBool looped;
    /// Whether it pauses while a joined user speaks; default false.
    MingleBool pauses_while_user_speaks;
    /// Whether it pauses when the last joined user leaves, until a user joins; default false.
    MingleBool pauses_when_user_leaves;
} MingleDialogueSettings;

/// How far a group's dialogue has got.
typedef uint32_t MingleDialogueStatus;
/// It has not started, or has no lines.
#define MINGLE_DIALOGUE_STATUS_STOPPED 0
/// It is between lines, or waits for people.
#define MINGLE_DIALOGUE_STATUS_WAITING 1
/// A line is being spoken.
#define MINGLE_DIALOGUE_STATUS_PLAYING 2
/// It has played its last line, and does not loop.
#define MINGLE_DIALOGUE_STATUS_FINISHED 3
/// It keeps its place and its cast until it is resumed.
#define MINGLE_DIALOGUE_STATUS_PAUSED 4

/// A group as it is now.
typedef struct MingleGroupState {
    /// Which group it is.
    MingleGroupId id;
    /// The host's number from `MingleGroupDef`.
    uint64_t tag;
    /// The centre of the ring, or of the walking formation.
    struct MingleVec3 position;
    /// The member who speaks a line or has the turn in small talk, or 0.
    MingleAgentId speaker;
    /// The ring's radius, in metres.
    float radius;
    /// How many agents belong to it.
    uint32_t member_count;
    /// How far its dialogue has got.
    MingleDialogueStatus dialogue;
    /// The line that is playing, or with which a paused dialogue will go on, counted from 0.
    uint32_t line;
    /// Whether it has been sent somewhere, and is on its way.
    MingleBool is_walking;
    /// Whether mingling agents made it. Such a group ends when fewer than two remain.
    MingleBool is_spontaneous;
} MingleGroupState;

/// Where a user stands with one group.
typedef uint32_t MingleUserState;
/// The group has not noticed the user.
#define MINGLE_USER_STATE_IDLE 0
/// The two nearest members glance at the user.
#define MINGLE_USER_STATE_GAZING 1
/// The user has joined: every member looks at them, and the ring opens.
#define MINGLE_USER_STATE_IN_GROUP 2
/// The user has turned away, and must go further off before they can be noticed again.
#define MINGLE_USER_STATE_LEAVING 3

/// The agents to spawn as a group.
typedef struct MingleSpawnDef {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// How many, up to `MINGLE_LIMIT_MEMBERS`; default 3.
    uint32_t size;
    /// The kinds of agent, each used once before any repeats. Their poses and goals are ignored.
    /// The default is one default agent.
    const struct MingleAgentDef *types;
    /// With 0 nobody is spawned, and `MINGLE_EVENT_KIND_NOBODY_SPAWNED` says so.
    size_t type_count;
} MingleSpawnDef;

/// An agent that was spawned in a group.
typedef struct MingleSpawned {
    /// The new agent.
    MingleAgentId agent;
    /// Its place in the `types` of `MingleSpawnDef`.
    uint64_t type_index;
} MingleSpawned;

/// Where one agent stands, sits or leans at a place.
typedef struct MingleSlotDef {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// Default `MINGLE_POSTURE_STANDING`.
    MinglePosture posture;
    /// The point on the floor under the body. It may be on unwalkable ground or in a hole in the
    /// ground, and is then entered from the nearest side.
    struct MingleVec3 at;
    /// Degrees from +x toward +y.
    float facing;
    /// Unused.
    uint32_t padding;
} MingleSlotDef;

/// Arcs of standing room round a performer or a shop window.
typedef struct MingleAudience {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// How many arcs there are, from 1 to 16; default 2.
    uint32_t rows;
    /// The point on the floor that everybody faces.
    struct MingleVec3 at;
    /// The direction from there to the middle of the arcs, in degrees; default 0.
    float facing;
    /// The radius of the front arc, from 0.5 to 50 m; default 2.5.
    float radius;
    /// The angle that each arc spans, from 10 to 360 degrees; default 180.
    float arc;
    /// Unused.
    uint32_t padding;
} MingleAudience;

/// A number of seconds, drawn evenly from `low` to `high` each time that it is needed. With both 0
/// there is none.
typedef struct MingleTimeRange {
    /// The shortest, from 0.1.
    float low;
    /// The longest, from `low` to a week.
    float high;
} MingleTimeRange;

/// A place to add. It has `slots`, or else an `audience`.
typedef struct MinglePlaceDef {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// Whether the users of the slots are a group that talks; default false.
    MingleBool converses;
    /// Any number of the host's, by which `MINGLE_GOAL_KIND_USE_ANY` finds the place; default 0.
    uint64_t kind;
    /// Any number of the host's, kept in snapshots; default 0.
    uint64_t tag;
    /// How long a use lasts. By default it lasts until `mingle_leave_place` or the next order.
    struct MingleTimeRange seconds;
    /// The chance that a passer-by stops for the place, from 0, the default, to 1. It needs `seconds`.
    float attracts;
    /// Unused.
    uint32_t padding;
    /// Nobody pushes the user of one of these off it.
    const struct MingleSlotDef *slots;
    /// Up to `MINGLE_LIMIT_SLOTS`, or `MINGLE_LIMIT_MEMBERS` if the place converses.
    size_t slot_count;
    /// Standing room that fills from the front; null for none.
    const struct MingleAudience *audience;
    /// The line on which agents queue, from its head to its tail. Without one they wait nearby.
    const struct MingleVec3 *queue;
    /// 0, or from 2 to `MINGLE_LIMIT_QUEUE_POINTS`.
    size_t queue_point_count;
} MinglePlaceDef;

/// A place as it is now.
typedef struct MinglePlaceState {
    /// Which place it is.
    MinglePlaceId id;
    /// The host's number from `MinglePlaceDef`.
    uint64_t tag;
    /// The host's kind from `MinglePlaceDef`.
    uint64_t kind;
    /// The group that the slots' users form if the place converses, or 0.
    MingleGroupId group;
    /// How many slots it has. An audience's are its standing room.
    uint32_t slot_count;
    /// How many agents wait for a slot.
    uint32_t waiting_count;
} MinglePlaceState;

/// A slot as it is now.
typedef struct MingleSlot {
    /// The agent that uses it or is on its way to it, or 0.
    MingleAgentId holder;
    /// The point on the floor under the body.
    struct MingleVec3 at;
    /// Degrees from +x toward +y.
    float facing;
    /// How its user holds its body.
    MinglePosture posture;
} MingleSlot;

/// One goal of a routine.
typedef struct MingleRoutineStep {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// Unused.
    uint32_t padding;
    /// The step ends after this long, if its goal has not ended sooner. A goal to stay waits for it.
    /// By default the step ends with its goal.
    struct MingleTimeRange seconds;
    /// Any goal but another routine; null to stay.
    const struct MingleGoal *goal;
} MingleRoutineStep;

/// A routine to add. Any number of agents can follow it, by `MINGLE_GOAL_KIND_ROUTINE`.
typedef struct MingleRoutineDef {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// Whether the first step follows the last; default false.
    MingleBool looped;
    /// Each is begun when the one before has ended, even if that failed.
    const struct MingleRoutineStep *steps;
    /// From 1 to `MINGLE_LIMIT_ROUTINE_STEPS`.
    size_t step_count;
    /// Any number of the host's, kept in snapshots; default 0.
    uint64_t tag;
} MingleRoutineDef;

/// A routine as the world knows it.
typedef struct MingleRoutineState {
    /// Which routine it is.
    MingleRoutineId id;
    /// The host's number from `MingleRoutineDef`.
    uint64_t tag;
    /// How many steps it has.
    uint32_t step_count;
    /// Whether the first step follows the last.
    MingleBool looped;
} MingleRoutineState;

/// A source to add: a patch of floor on which agents appear.
typedef struct MingleSourceDef {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// The mean number of agents a second, from 0.0001 to 1,000; default 1.
    float rate;
    /// Where agents appear, on spots that are free. It has no default.
    struct MingleArea area;
    /// The height of that floor, in metres; default 0.
    double floor_height;
    /// The world's time after which it adds nobody, in seconds; 0, the default, for never.
    double until;
    /// The most of its agents that are alive at once; 0, the default, for no limit.
    uint32_t most;
    /// Default `MINGLE_CONTROL_MINGLE`.
    MingleControl control;
    /// Default `MINGLE_ROUTING_MINGLE`.
    MingleRouting routing;
    /// Unused.
    uint32_t padding;
    /// Any number of the host's, which its agents get too; default 0.
    uint64_t tag;
    /// Its agents' bodies and personalities; null for the defaults.
    const struct MingleTraits *traits;
    /// Unless this is null, each number is drawn evenly between its value in `traits` and here.
    const struct MingleTraits *varied_to;
    /// Its agents' goal; null to stay. It adds nobody while this names something that was removed.
    const struct MingleGoal *goal;
    /// The sizes of its parties, each from 1 to `MINGLE_LIMIT_PARTY`, one of which is drawn for each.
    /// A party's leader has the goal, and the others follow.
    const uint32_t *party;
    /// How many sizes `party` has, up to `MINGLE_LIMIT_MEMBERS`. With 0, agents come alone.
    size_t party_size_count;
} MingleSourceDef;

/// Names a source, which adds agents.
typedef uint64_t MingleSourceId;

/// A source as it is now.
typedef struct MingleSourceState {
    /// Which source it is.
    MingleSourceId id;
    /// The host's number from `MingleSourceDef`.
    uint64_t tag;
    /// How many agents it has added.
    uint64_t added;
    /// How many of those are still in the world.
    uint32_t alive;
    /// Unused.
    uint32_t padding;
} MingleSourceState;

/// How agents respond to a stimulus, weakest first.
typedef uint32_t MingleResponse;
/// Look at it, and carry on.
#define MINGLE_RESPONSE_LOOK 0
/// Stop, and turn to it. An agent that is seated or leaning only looks.
#define MINGLE_RESPONSE_FACE 1
/// Hurry out of its range, and wait there.
#define MINGLE_RESPONSE_FLEE 2

/// Something that draws attention, such as a shout, a fight or a blast.
typedef struct MingleStimulusDef {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// Default `MINGLE_RESPONSE_LOOK`.
    MingleResponse response;
    /// Where it is, on the floor.
    struct MingleVec3 at;
    /// The agents on its floor within this many metres respond, from 0.05 to 10,000; default 10.
    float radius;
    /// How long each agent's response lasts, from 0.1; default 3.
    float seconds;
} MingleStimulusDef;

/// How an order stands. Every outcome but `MINGLE_ORDER_OUTCOME_RUNNING` is final.
typedef uint32_t MingleOrderOutcome;
/// It is being carried out.
#define MINGLE_ORDER_OUTCOME_RUNNING 0
/// It has been carried out.
#define MINGLE_ORDER_OUTCOME_DONE 1
/// It cannot be carried out. An event has said why.
#define MINGLE_ORDER_OUTCOME_FAILED 2
/// A later order took its place before it ended.
#define MINGLE_ORDER_OUTCOME_REPLACED 3

/// The kinds of `MingleEvent`. Each comment names the fields that count.
typedef uint32_t MingleEventKind;
/// The state machine of `group` and `user` went to `user_state`.
#define MINGLE_EVENT_KIND_USER_STATE 1
/// `agent` became a member of `group`.
#define MINGLE_EVENT_KIND_JOINED 2
/// `agent` is no longer a member of `group`.
#define MINGLE_EVENT_KIND_LEFT 3
/// `agent` has given up walking to `group`, because of `join_failure`.
#define MINGLE_EVENT_KIND_JOIN_FAILED 4
/// `agent` begins `line` of the dialogue of `group`.
#define MINGLE_EVENT_KIND_LINE_STARTED 5
/// `agent` of `group` has spoken `line` to its end.
#define MINGLE_EVENT_KIND_LINE_FINISHED 6
/// `agent` of `group` broke off `line`: stop its sound.
#define MINGLE_EVENT_KIND_LINE_INTERRUPTED 7
/// The dialogue of `group`, which does not loop, has played its last line.
#define MINGLE_EVENT_KIND_DIALOGUE_FINISHED 8
/// The dialogue of `group` will need `file`: start loading it.
#define MINGLE_EVENT_KIND_PRELOAD 9
/// `agent` has reached the point that it was to go to, approach or flee to.
#define MINGLE_EVENT_KIND_ARRIVED 10
/// `agent` has reached its exit, and was removed.
#define MINGLE_EVENT_KIND_EXITED 11
/// `agent` cannot make progress, because of `stuck_reason`. It goes on if the cause passes.
#define MINGLE_EVENT_KIND_STUCK 12
/// `agent` wants a route to `point`. Answer with `mingle_set_route` or `mingle_refuse_route`.
#define MINGLE_EVENT_KIND_ROUTE_WANTED 13
/// Mingling agents have made `group`. Their joining follows.
#define MINGLE_EVENT_KIND_GROUP_FORMED 14
/// `group`, which mingling agents made, has broken up and was removed.
#define MINGLE_EVENT_KIND_GROUP_ENDED 15
/// `group` has walked to the end of its way, and forms its ring again.
#define MINGLE_EVENT_KIND_GROUP_ARRIVED 16
/// `group` cannot walk on, because of `stuck_reason`, and forms its ring where it is.
#define MINGLE_EVENT_KIND_GROUP_STUCK 17
/// `group` was to be spawned from an empty list of types, so nobody was.
#define MINGLE_EVENT_KIND_NOBODY_SPAWNED 18
/// `agent` has stepped onto `link`, and will come off at `point`. If the link has no `seconds`,
/// play the crossing and then call `mingle_finish_link`.
#define MINGLE_EVENT_KIND_LINK_ENTERED 19
/// `agent` has come off `link`.
#define MINGLE_EVENT_KIND_LINK_LEFT 20
/// The dialogue of `group` has paused, and will go on with `line`.
#define MINGLE_EVENT_KIND_DIALOGUE_PAUSED 21
/// The dialogue of `group` is no longer paused, and `line` follows.
#define MINGLE_EVENT_KIND_DIALOGUE_RESUMED 22
/// `agent` begins a turn of small talk, or was marked as speaking, in a `group` that announces turns.
#define MINGLE_EVENT_KIND_TURN_STARTED 23
/// That turn of `agent` in `group` is over.
#define MINGLE_EVENT_KIND_TURN_ENDED 24
/// `user` has walked into `agent`. It is raised once for each contact.
#define MINGLE_EVENT_KIND_BUMPED 25
/// `agent` has joined the queue of `place`. So many are `ahead` of it.
#define MINGLE_EVENT_KIND_QUEUED 26
/// `agent` has reached `slot` of `place`, and takes its facing and posture.
#define MINGLE_EVENT_KIND_SLOT_TAKEN 27
/// `agent` no longer uses `slot` of `place`.
#define MINGLE_EVENT_KIND_SLOT_LEFT 28
/// `agent` has given up on `place` because of `use_failure`, and released its claim.
#define MINGLE_EVENT_KIND_USE_FAILED 29
/// `source` has added `agent`.
#define MINGLE_EVENT_KIND_ENTERED 30
/// The leader whom `agent` followed was removed, so its goal is now to stay.
#define MINGLE_EVENT_KIND_LEADER_LOST 31

/// Why an agent could not join a group.
typedef uint32_t MingleJoinFailure;
/// It did not fail.
#define MINGLE_JOIN_FAILURE_NONE 0
/// The group has all the members that it can hold.
#define MINGLE_JOIN_FAILURE_FULL 1
/// There is no way to the group.
#define MINGLE_JOIN_FAILURE_UNREACHABLE 2
/// The group was removed while the agent walked to it.
#define MINGLE_JOIN_FAILURE_GROUP_REMOVED 3
/// The agent is wider than the group's conversation distance.
#define MINGLE_JOIN_FAILURE_TOO_WIDE 4

/// Names a link: a ladder, a drop or a lift.
typedef uint64_t MingleLinkId;

/// Why an agent could not use a place.
typedef uint32_t MingleUseFailure;
/// It did not fail.
#define MINGLE_USE_FAILURE_NONE 0
/// There is no way to the slot or the queue.
#define MINGLE_USE_FAILURE_UNREACHABLE 1
/// Something has stood on the slot, or in the way, for many seconds.
#define MINGLE_USE_FAILURE_BLOCKED 2
/// The place was removed.
#define MINGLE_USE_FAILURE_PLACE_REMOVED 3

/// Something that happened. Fields that its kind does not name are 0 or empty. Its ids may have
/// been removed since, so it carries their tags too.
typedef struct MingleEvent {
    /// Simulated seconds since the world began.
    double time;
    /// What it was.
    MingleEventKind kind;
    /// A line of the dialogue, counted from 0.
    uint32_t line;
    /// The group that it concerns.
    MingleGroupId group;
    /// The agent that it concerns.
    MingleAgentId agent;
    /// The user that it concerns.
    MingleUserId user;
    /// Where a route should lead, or where a link ends.
    struct MingleVec3 point;
    /// The user's new state.
    MingleUserState user_state;
    /// Why the agent or group is stuck.
    MingleStuckReason stuck_reason;
    /// Why the agent could not join.
    MingleJoinFailure join_failure;
    /// Unused.
    uint32_t padding;
    /// A file to load; never null. Valid until the world's events are next taken or peeked at, or
    /// the world is destroyed.
    const char *file;
    /// The link that it concerns.
    MingleLinkId link;
    /// The place that it concerns.
    MinglePlaceId place;
    /// The source that it concerns.
    MingleSourceId source;
    /// A slot of the place, counted from 0.
    uint32_t slot;
    /// Why the agent could not use the place.
    MingleUseFailure use_failure;
    /// The tag of `agent`.
    uint64_t agent_tag;
    /// The tag of `user`.
    uint64_t user_tag;
    /// The tag of `group`.
    uint64_t group_tag;
    /// The tag of `link`.
    uint64_t link_tag;
    /// The tag of `place`.
    uint64_t place_tag;
    /// The tag of `source`.
    uint64_t source_tag;
    /// How many agents are ahead in the queue.
    uint32_t ahead;
    /// Unused.
    uint32_t end_padding;
} MingleEvent;

/// Three corners, in either winding.
typedef struct MingleTriangle {
    struct MingleVec3 a;
    struct MingleVec3 b;
    struct MingleVec3 c;
} MingleTriangle;

/// A piece of ground to add: a navigation mesh, or one tile of it.
///
/// Repeated vertices are welded, and either winding will do. Polygons are joined wherever they touch
/// or overlap, in one piece or in two, across gaps of up to 2 cm and steps of up to 0.5 m.
/// Polygons with no area, and those steeper than 80 degrees, are ignored. A ramp must meet a floor
/// at that floor's edge: the floor must not go on underneath it.
typedef struct MingleGroundDef {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// How far the mesh's edges already lie from the scenery, in metres: the agent radius that it
    /// was baked for. From 0, the default, to 2.
    float inset;
    /// The least height between two floors that lie above each other, in metres. From 0.5 to 4;
    /// default 2. Steps higher than half of it are not joined.
    float headroom;
    /// Unused.
    uint32_t padding;
    /// Any number of the host's; default 0.
    uint64_t tag;
    /// The corners of the polygons.
    const struct MingleVec3 *vertices;
    /// How many `vertices` there are.
    size_t vertex_count;
    /// Each polygon's indices into `vertices`, in order round it, and one polygon after another. A
    /// polygon must be convex seen from above.
    const uint32_t *indices;
    /// How many `indices` there are.
    size_t index_count;
    /// How many of the `indices` each polygon has. With none, the default, each has three.
    const uint32_t *polygon_sizes;
    /// How many `polygon_sizes` there are.
    size_t polygon_count;
    /// The level's own triangles; default none. They block sight, and nothing else.
    const struct MingleTriangle *occluders;
    /// How many `occluders` there are.
    size_t occluder_count;
} MingleGroundDef;

/// Names a piece of ground: a navigation mesh, or one tile of it.
typedef uint64_t MingleGroundId;

/// A piece of ground as it was added. Each of its arrays has a call that lists it.
typedef struct MingleGround {
    /// Which piece it is.
    MingleGroundId id;
    /// The host's number from `MingleGroundDef`.
    uint64_t tag;
    /// How far its edges lie from the scenery, in metres.
    float inset;
    /// The least height between two of its floors, in metres.
    float headroom;
    /// How many vertices it has.
    uint32_t vertex_count;
    /// How many indices its polygons have together.
    uint32_t index_count;
    /// How many polygons it has.
    uint32_t polygon_count;
    /// How many occluders it has.
    uint32_t occluder_count;
} MingleGround;

/// A link to add: a way between two points that ground does not join, such as a ladder, a drop or a
/// lift. It takes one agent at a time, and the others wait near its end.
typedef struct MingleLinkDef {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// Whether it leads only from `from` to `to`; default 0.
    MingleBool one_way;
    /// One end. It is snapped to the nearest spot where the agent can stand.
    struct MingleVec3 from;
    /// The other end, at least 5 cm away.
    struct MingleVec3 to;
    /// Whether `seconds` counts. With 0, the default, the host plays each crossing and then calls
    /// `mingle_finish_link`.
    MingleBool has_seconds;
    /// The time in which Mingle moves a body along it, from 0 to 600.
    float seconds;
    /// Any number of the host's; default 0.
    uint64_t tag;
} MingleLinkDef;

/// A link as it was added.
typedef struct MingleLink {
    /// Which link it is.
    MingleLinkId id;
    /// The host's number from `MingleLinkDef`.
    uint64_t tag;
    /// One end.
    struct MingleVec3 from;
    /// The other end.
    struct MingleVec3 to;
    /// Whether it leads only from `from` to `to`.
    MingleBool one_way;
    /// Whether Mingle moves a body along it. If not, the host plays each crossing.
    MingleBool has_seconds;
    /// The time that a crossing takes, or 0 if the host plays it.
    float seconds;
    /// Unused.
    uint32_t padding;
} MingleLink;

/// Where a ray along the ground ended.
typedef struct MingleRayEnd {
    /// The point on the ground.
    struct MingleVec3 position;
    /// Whether a wall, a fence, unwalkable ground or the ground's edge stopped the ray there.
    MingleBool is_blocked;
    /// Whether ground is within 1.5 m of the ray's start. If not, it is blocked at its start.
    MingleBool has_ground;
} MingleRayEnd;

/// What a wall stops.
typedef uint32_t MingleWallKind;
/// Stops bodies and sight.
#define MINGLE_WALL_KIND_SOLID 0
/// Stops bodies, but not sight.
#define MINGLE_WALL_KIND_FENCE 1
/// A closed outline of at least three points. Nobody walks on the ground inside.
#define MINGLE_WALL_KIND_UNWALKABLE 2

/// Names a wall, a fence or a patch of unwalkable ground.
typedef uint64_t MingleWallId;

/// A wall as the world knows it.
typedef struct MingleWall {
    /// Which wall it is.
    MingleWallId id;
    /// What it stops.
    MingleWallKind kind;
    /// How many points it has.
    uint32_t point_count;
    /// Whether it is open, and so blocks nothing.
    MingleBool is_open;
    /// Unused.
    uint32_t padding;
} MingleWall;

/// A zone to add: ground that routes avoid, such as a road or a lawn, or cross in one direction,
/// such as a gate or an escalator. A zone shapes routes, and stops no body.
typedef struct MingleZoneDef {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// What a metre inside costs, in metres outside. From 1, the default, to 1,000. Where zones
    /// overlap, the greatest cost counts.
    float cost;
    /// Whether `direction` counts; default 0.
    MingleBool has_direction;
    /// The heading that routes through it must not oppose, in degrees.
    float direction;
    /// Any number of the host's; default 0.
    uint64_t tag;
    /// At least three points round it. It reaches 2 m above and below them.
    const struct MingleVec3 *outline;
    /// How many points `outline` has.
    size_t point_count;
} MingleZoneDef;

/// Names a zone: ground that routes avoid, or cross in one direction.
typedef uint64_t MingleZoneId;

/// A zone as it was added.
typedef struct MingleZone {
    /// Which zone it is.
    MingleZoneId id;
    /// The host's number from `MingleZoneDef`.
    uint64_t tag;
    /// What a metre inside costs, in metres outside.
    float cost;
    /// Whether it has a direction.
    MingleBool has_direction;
    /// The heading that routes must not oppose, in degrees; 0 if it has none.
    float direction;
    /// How many points its outline has.
    uint32_t point_count;
} MingleZone;

/// An aspect of the world to draw. Each is one bit, so they combine with `|`.
typedef uint32_t MingleDebugLayer;
/// Each agent's and user's circle and facing.
#define MINGLE_DEBUG_LAYER_BODIES 1
/// Walls, fences and the outlines of unwalkable ground, unless they are open.
#define MINGLE_DEBUG_LAYER_WALLS 2
/// Each group's ring.
#define MINGLE_DEBUG_LAYER_RINGS 4
/// The circles at which each group notices a user, lets one join, and lets one go.
#define MINGLE_DEBUG_LAYER_THRESHOLDS 8
/// Where each member is to stand.
#define MINGLE_DEBUG_LAYER_SLOTS 16
/// The way that each agent has yet to go.
#define MINGLE_DEBUG_LAYER_ROUTES 32
/// From each agent's eyes to what it looks at.
#define MINGLE_DEBUG_LAYER_GAZE 64
/// The markers that each agent owns, larger for a larger share.
#define MINGLE_DEBUG_LAYER_MARKERS 128
/// Each agent's status, above its head.
#define MINGLE_DEBUG_LAYER_LABELS 256
/// The borders of the ground.
#define MINGLE_DEBUG_LAYER_GROUND 512
/// Each link, with a circle at each end by which it can be entered.
#define MINGLE_DEBUG_LAYER_LINKS 1024
/// The outline of each zone.
#define MINGLE_DEBUG_LAYER_ZONES 2048
/// Each place's slots with their facings, and the line of its queue.
#define MINGLE_DEBUG_LAYER_PLACES 4096
/// Every layer that this header knows.
#define MINGLE_DEBUG_LAYER_ALL 8191

/// What a `MingleDebugItem` is.
typedef uint32_t MingleDebugShape;
/// A straight line from `position` to `end`.
#define MINGLE_DEBUG_SHAPE_LINE 1
/// A level circle of `radius` about `position`.
#define MINGLE_DEBUG_SHAPE_CIRCLE 2
/// A short `text` at `position`.
#define MINGLE_DEBUG_SHAPE_LABEL 3

/// Something to draw. Hosts choose the colours.
typedef struct MingleDebugItem {
    /// What it shows.
    MingleDebugLayer layer;
    /// What to draw.
    MingleDebugShape shape;
    /// A line's start, a circle's centre, or a label's place.
    struct MingleVec3 position;
    /// A line's end.
    struct MingleVec3 end;
    /// A circle's radius, in metres.
    float radius;
    /// Unused.
    uint32_t padding;
    /// A label's text; never null. Valid until `mingle_debug_draw` next succeeds on the world, or
    /// the world is destroyed.
    const char *text;
} MingleDebugItem;

/// A point of ground within an agent's reach.
typedef struct MingleMarker {
    /// Where it is.
    struct MingleVec3 position;
    /// How much of it the agent owns, from 0 to 1.
    float share;
    /// Unused.
    uint32_t padding;
} MingleMarker;

/// An equirectangular photograph, and where it was taken. It spans 180 degrees from top to bottom,
/// with the horizon in the middle.
typedef struct MinglePanoramaDef {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// Metres above `camera`, from 0.1 to 100; default 1.6.
    float camera_height;
    /// The point on the ground below the camera.
    struct MingleVec3 camera;
    /// The direction of the image's left edge, in degrees from +x toward +y; default 0. Columns run
    /// clockwise from there, as seen from above.
    float heading;
    /// In pixels, from 2 to 65,536; default 4096.
    uint32_t image_width;
    /// In pixels, from 2 to 65,536; default 2048.
    uint32_t image_height;
    /// How many equal azimuthal zones the image is cut into, from 1 to 360; default 5.
    uint32_t zones;
} MinglePanoramaDef;

/// Where and how to draw an agent over the photograph. Pixels are the image's.
typedef struct MingleSprite {
    /// Whom it shows.
    MingleAgentId agent;
    /// The column of the feet, from the left edge of the image or of the view.
    float x;
    /// The row of the feet, from the top; always below the horizon.
    float y;
    /// The body's width, in pixels.
    float width;
    /// From the feet to the crown, in pixels.
    float height;
    /// Pixels to a metre of the body's height.
    float scale;
    /// Metres from the camera, along the ground.
    float distance;
    /// Which of eight sprites to show: 0 faces the viewer, 2 the viewer's right, 4 away, 6 left.
    uint32_t direction;
    /// The azimuthal zone, counted from the image's left edge.
    uint32_t zone;
    /// Its place in a view's draw order, from 0 for the furthest.
    uint32_t order;
    /// Unused.
    uint32_t padding;
} MingleSprite;

/// A set of blend shapes. Each shape has a weight from 0 to 1.
typedef uint32_t MingleFaceShapes;
/// The 15 visemes of Oculus Lipsync: sil PP FF TH DD kk CH SS nn RR aa E ih oh ou.
#define MINGLE_FACE_SHAPES_VISEMES 0
/// ARKit's 52 shapes, in the order and spelling of Live Link Face.
#define MINGLE_FACE_SHAPES_ARKIT 1
/// The five vowels of VRM 1.0: aa ih ou ee oh.
#define MINGLE_FACE_SHAPES_VRM 2
/// One value, from a shut mouth at 0 to an open "ah" at 1.
#define MINGLE_FACE_SHAPES_MOUTH_OPEN 3

/// How to read a face file. Most need only the defaults, and one that needs more says so.
typedef struct MingleFaceReadOptions {
    /// The size of this struct, as its `_default` function sets it.
    uint32_t struct_size;
    /// The `face_id` to read from an OpenFace file that has several; default -1, for the only one.
    int32_t face_id;
    /// For OpenFace, the video's frames a second, which then replace the file's timestamps. For
    /// Live Link Face, the frames that the timecode counts in a second. From 1 to 1,000; default 0,
    /// for the timestamps and for 60.
    double frame_rate;
} MingleFaceReadOptions;

/// What a clip holds.
typedef struct MingleFaceClipInfo {
    /// The time of its last keyframe.
    double duration;
    /// The set in which its curves are stored.
    MingleFaceShapes shapes;
    /// Unused.
    uint32_t padding;
} MingleFaceClipInfo;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/// Why the last failed call on this thread failed, as one line of UTF-8; empty if none has. The
/// text is valid until the thread's next failure.
const char *mingle_last_error(void);

/// The library's `MINGLE_ABI_VERSION`.
uint32_t mingle_abi_version(void);

/// The library's release, such as "1.2.3".
const char *mingle_version(void);

/// Fills in the defaults. Like each `_init` function, it is for other languages: C and C++ call
/// the `_default` function of the same name, at the end of this header.
MingleStatus mingle_world_def_init(struct MingleWorldDef *def, size_t item_size);

/// Makes an empty world that runs on the caller's thread. Pass `MINGLE_ABI_VERSION` first.
MingleStatus mingle_create_world(uint32_t abi_version,
                                 const struct MingleWorldDef *def,
                                 struct MingleWorld **world);

/// Frees a world, poisoned or not, and joins its threads. No thread may use it afterwards. Like
/// `free`, it takes null and does nothing, so cleaning up never replaces the last error.
MingleStatus mingle_destroy_world(struct MingleWorld *world);

/// Lets a frame of `dt` seconds pass. That runs no tick for a short frame, and at most a quarter
/// of a second's worth; `ticks`, which may be null, gets the number. States are then interpolated
/// between the last two ticks, so that motion is smooth at any frame rate.
MingleStatus mingle_step(struct MingleWorld *world, double dt, uint32_t *ticks);

/// Runs exactly one tick, for hosts with a fixed step. States are then those of that tick.
MingleStatus mingle_tick(struct MingleWorld *world);

/// Reads a world's clock and counts.
MingleStatus mingle_get_world_state(const struct MingleWorld *world,
                                    struct MingleWorldState *state,
                                    size_t item_size);

/// Reads a world's settings as they are now.
MingleStatus mingle_get_world_settings(const struct MingleWorld *world,
                                       struct MingleWorldDef *settings,
                                       size_t item_size);

/// Changes the `detail_distance` of `MingleWorldDef`.
MingleStatus mingle_set_detail_distance(struct MingleWorld *world, float detail_distance);

/// Changes the `route_budget` of `MingleWorldDef`.
MingleStatus mingle_set_route_budget(struct MingleWorld *world, uint32_t route_budget);

/// Does now, as behind a loading screen, the work that later ticks would spread out. It builds the
/// navigation mesh for the present agents' sizes, and finds every route that their orders need. No
/// time passes.
MingleStatus mingle_finish_pending_work(struct MingleWorld *world);

/// Keeps to the platform's baseline instructions, where the default is the widest that the
/// processor has. The bits are the same either way: this is how a test can show it.
MingleStatus mingle_set_portable_math(struct MingleWorld *world, MingleBool is_portable);

/// Lets the world use this many threads: the caller's, and a pool that the world owns and joins
/// when destroyed. The pool starts only once there are enough agents to gain by it. Results never
/// change.
MingleStatus mingle_set_threads(struct MingleWorld *world, uint32_t threads);

/// Fills in the defaults.
MingleStatus mingle_job_system_init(struct MingleJobSystem *jobs, size_t item_size);

/// Runs the world's parallel work on the host's job system, until `mingle_set_threads` is called.
/// Results never change.
MingleStatus mingle_set_job_system(struct MingleWorld *world, const struct MingleJobSystem *jobs);

/// Writes the whole world as a list of bytes, unread events included. Threads are not saved.
MingleStatus mingle_save(const struct MingleWorld *world,
                         uint8_t *bytes,
                         size_t capacity,
                         size_t *count);

/// Replaces the whole world with one from `mingle_save`, of this release or an earlier one. Ids
/// keep their meaning. In the release that saved it, the run goes on exactly as the saved one would
/// have. In a later one, it goes on from the same poses, orders and unread events.
MingleStatus mingle_restore(struct MingleWorld *world, const uint8_t *bytes, size_t count);

/// Gives a digest of the whole state, except unread events. Two runs that agree on it have the
/// same bits. It is for comparing runs of one release, and costs as much as saving.
MingleStatus mingle_get_state_hash(const struct MingleWorld *world, uint64_t *hash);

/// Fills in the defaults.
MingleStatus mingle_goal_init(struct MingleGoal *goal, size_t item_size);

/// Checks every value but the ids, as giving the goal to an agent would.
MingleStatus mingle_check_goal(const struct MingleGoal *goal);

/// Gives an agent a goal, which takes it out of its group or place, or off its way to one, and ends
/// its response to any stimulus.
///
/// It may be called on every frame. The same goal again changes nothing, and one that has moved a
/// little keeps the route and repairs its end.
MingleStatus mingle_set_goal(struct MingleWorld *world,
                             MingleAgentId agent,
                             const struct MingleGoal *goal);

/// Reads an agent's goal. Joining a group at the host's word sets it to stay.
MingleStatus mingle_get_goal(const struct MingleWorld *world,
                             MingleAgentId agent,
                             struct MingleGoal *goal,
                             size_t item_size);

/// Fills in the defaults.
MingleStatus mingle_traits_init(struct MingleTraits *traits, size_t item_size);

/// Fills in the defaults.
MingleStatus mingle_agent_def_init(struct MingleAgentDef *def, size_t item_size);

/// Checks every value, as adding the agent would.
MingleStatus mingle_check_agent_def(const struct MingleAgentDef *def);

/// Makes an agent look at another until `mingle_stop_gazing`, or until the other is removed. While
/// a wall hides the target, the agent looks ahead.
MingleStatus mingle_gaze_at_agent(struct MingleWorld *world,
                                  MingleAgentId agent,
                                  MingleAgentId target);

/// Like `mingle_gaze_at_agent`, for a user.
MingleStatus mingle_gaze_at_user(struct MingleWorld *world,
                                 MingleAgentId agent,
                                 MingleUserId target);

/// Like `mingle_gaze_at_agent`, for a fixed point.
MingleStatus mingle_gaze_at_point(struct MingleWorld *world,
                                  MingleAgentId agent,
                                  struct MingleVec3 point);

/// Makes an agent look at nobody until `mingle_stop_gazing`.
MingleStatus mingle_gaze_at_nothing(struct MingleWorld *world, MingleAgentId agent);

/// Lets an agent choose where to look again.
MingleStatus mingle_stop_gazing(struct MingleWorld *world, MingleAgentId agent);

/// Reads one agent's state.
MingleStatus mingle_get_agent(const struct MingleWorld *world,
                              MingleAgentId agent,
                              struct MingleAgentState *state,
                              size_t item_size);

/// Lists every agent's state. Agents keep their order for as long as they live.
MingleStatus mingle_get_agents(const struct MingleWorld *world,
                               struct MingleAgentState *states,
                               size_t item_size,
                               size_t capacity,
                               size_t *count);

/// Lists every agent's pose alone, in the order of `mingle_get_agents` and for less.
MingleStatus mingle_get_poses(const struct MingleWorld *world,
                              struct MinglePose *poses,
                              size_t item_size,
                              size_t capacity,
                              size_t *count);

/// Adds an agent. One that starts on top of another parts from it calmly. A body that Mingle moves
/// is put on the nearest ground within 1.5 m.
MingleStatus mingle_add_agent(struct MingleWorld *world,
                              const struct MingleAgentDef *def,
                              MingleAgentId *agent);

/// Removes an agent, which first leaves its group.
MingleStatus mingle_remove_agent(struct MingleWorld *world, MingleAgentId agent);

/// Reads an agent's body and personality.
MingleStatus mingle_get_traits(const struct MingleWorld *world,
                               MingleAgentId agent,
                               struct MingleTraits *traits,
                               size_t item_size);

/// Changes an agent's body and personality. A body too wide for its group is refused.
MingleStatus mingle_set_traits(struct MingleWorld *world,
                               MingleAgentId agent,
                               const struct MingleTraits *traits);

/// Changes an agent's extraversion alone, from 0 to 1.
MingleStatus mingle_set_extraversion(struct MingleWorld *world,
                                     MingleAgentId agent,
                                     float extraversion);

/// Hands an agent's body to the host or back to Mingle, as for a cut-scene. The agent keeps its goal,
/// its group and its velocity.
MingleStatus mingle_set_control(struct MingleWorld *world,
                                MingleAgentId agent,
                                MingleControl control);

/// Changes who finds an agent's routes. An agent that is under way gets a new one.
MingleStatus mingle_set_routing(struct MingleWorld *world,
                                MingleAgentId agent,
                                MingleRouting routing);

/// Puts an agent somewhere else, at rest. It keeps its goal and its group.
MingleStatus mingle_teleport_agent(struct MingleWorld *world,
                                   MingleAgentId agent,
                                   struct MingleVec3 position,
                                   float facing);

/// Reports where the bodies with `MINGLE_CONTROL_HOST` really are. Call it before each step. If one
/// report is bad, none is taken.
MingleStatus mingle_report_poses(struct MingleWorld *world,
                                 const struct MinglePoseReport *reports,
                                 size_t item_size,
                                 size_t count);

/// Says whether a body of this radius could stand there without overlapping an agent, or a user who
/// takes space.
MingleStatus mingle_is_spot_free(const struct MingleWorld *world,
                                 struct MingleVec3 position,
                                 float radius,
                                 MingleBool *is_free);

/// Turns body language on or off. It is off in a new world, where it costs no time or memory. It
/// never changes where anybody walks or looks, or any event.
MingleStatus mingle_set_expression_enabled(struct MingleWorld *world, MingleBool is_enabled);

/// Says whether body language is on.
MingleStatus mingle_is_expression_enabled(const struct MingleWorld *world, MingleBool *is_enabled);

/// Gives one agent's body language, which must be on.
MingleStatus mingle_get_expression(const struct MingleWorld *world,
                                   MingleAgentId agent,
                                   struct MingleExpression *expression,
                                   size_t item_size);

/// Lists every agent's body language, which must be on, in the order of `mingle_get_agents`.
MingleStatus mingle_get_expressions(const struct MingleWorld *world,
                                    struct MingleExpression *expressions,
                                    size_t item_size,
                                    size_t capacity,
                                    size_t *count);

/// Reports how loud a speaker's sound is now, from 0 to 1 on any linear scale, such as its RMS.
/// While reports come at least twice a second, beats fall on the sound's peaks, nods in its pauses,
/// and the mouth follows it. A report for an agent that does not have the turn does nothing,
/// because a sound can outlast its line. Body language must be on.
MingleStatus mingle_report_loudness(struct MingleWorld *world, MingleAgentId agent, float loudness);

/// Gives an agent the waypoints to its present target, in place of Mingle's own route. The last one
/// replaces the target, so a host can move a goal or a slot onto its navigation mesh. Without ground,
/// the agent's height follows the waypoints', which is how it takes stairs.
///
/// An agent whose goal is `MINGLE_GOAL_KIND_STAY` walks the route, and its goal becomes going to the
/// end. The route is ignored if it answers a request that such an agent has since dropped, or if the
/// agent walks with a group or pauses by itself, so that a late answer does no harm.
MingleStatus mingle_set_route(struct MingleWorld *world,
                              MingleAgentId agent,
                              const struct MingleVec3 *waypoints,
                              size_t count);

/// Tells an agent that there is no way to its present target, so that it reports
/// `MINGLE_STUCK_REASON_NO_ROUTE`.
MingleStatus mingle_refuse_route(struct MingleWorld *world, MingleAgentId agent);

/// Lists the waypoints that an agent has yet to pass: none when it heads straight for its target.
MingleStatus mingle_get_route(const struct MingleWorld *world,
                              MingleAgentId agent,
                              struct MingleVec3 *waypoints,
                              size_t capacity,
                              size_t *count);

/// Predicts where one agent means to be in the next second. This needs no body language.
MingleStatus mingle_get_trajectory(const struct MingleWorld *world,
                                   MingleAgentId agent,
                                   struct MingleTrajectory *trajectory,
                                   size_t item_size);

/// Lists every agent's trajectory, in the order of `mingle_get_agents`.
MingleStatus mingle_get_trajectories(const struct MingleWorld *world,
                                     struct MingleTrajectory *trajectories,
                                     size_t item_size,
                                     size_t capacity,
                                     size_t *count);

/// Fills in the defaults.
MingleStatus mingle_user_def_init(struct MingleUserDef *def, size_t item_size);

/// Adds a user.
MingleStatus mingle_add_user(struct MingleWorld *world,
                             const struct MingleUserDef *def,
                             MingleUserId *user);

/// Removes a user. Its state machines wind down to idle at once, through their usual events.
MingleStatus mingle_remove_user(struct MingleWorld *world, MingleUserId user);

/// Reports where a user is, and which way it faces, in degrees. Call it before each step.
MingleStatus mingle_move_user(struct MingleWorld *world,
                              MingleUserId user,
                              struct MingleVec3 position,
                              float facing);

/// Like `mingle_move_user`, but the jump does not count as speed.
MingleStatus mingle_teleport_user(struct MingleWorld *world,
                                  MingleUserId user,
                                  struct MingleVec3 position,
                                  float facing);

/// Changes how much room a user takes.
MingleStatus mingle_set_user_presence(struct MingleWorld *world,
                                      MingleUserId user,
                                      MinglePresence presence);

/// Changes how far above a user's feet agents look, as when a player crouches; from 0 to 4 metres.
MingleStatus mingle_set_user_eye_height(struct MingleWorld *world,
                                        MingleUserId user,
                                        float eye_height);

/// Reports whether a user speaks. The groups that it has joined fall silent and look at it. So do
/// lone agents nearby to whom it speaks, who turn if they must.
MingleStatus mingle_set_user_speaking(struct MingleWorld *world,
                                      MingleUserId user,
                                      MingleBool speaking);

/// Reads one user.
MingleStatus mingle_get_user(const struct MingleWorld *world,
                             MingleUserId user,
                             struct MingleUser *state,
                             size_t item_size);

/// Lists every user.
MingleStatus mingle_get_users(const struct MingleWorld *world,
                              struct MingleUser *users,
                              size_t item_size,
                              size_t capacity,
                              size_t *count);

/// Fills in the defaults.
MingleStatus mingle_group_def_init(struct MingleGroupDef *def, size_t item_size);

/// Fills in the defaults.
MingleStatus mingle_group_settings_init(struct MingleGroupSettings *settings, size_t item_size);

/// Fills in the preset in which members stand as real people do: 0.85 m apart, and not quite on a
/// circle. C and C++ call `mingle_group_settings_natural`.
MingleStatus mingle_group_settings_init_natural(struct MingleGroupSettings *settings,
                                                size_t item_size);

/// Checks every value, as giving the settings to a group without members would.
MingleStatus mingle_check_group_settings(const struct MingleGroupSettings *settings);

/// Gives the radius of the ring of this many members, in metres.
MingleStatus mingle_get_ring_radius(const struct MingleGroupSettings *settings,
                                    uint32_t members,
                                    float *radius);

/// Fills in the defaults.
MingleStatus mingle_line_init(struct MingleLine *line, size_t item_size);

/// Fills in the defaults.
MingleStatus mingle_dialogue_settings_init(struct MingleDialogueSettings *settings,
                                           size_t item_size);

/// Checks every value, as `mingle_set_dialogue` would.
MingleStatus mingle_check_dialogue(const struct MingleDialogueSettings *settings,
                                   const struct MingleLine *lines,
                                   size_t count);

/// Gives a group a dialogue in place of any other, whose line is interrupted; with no lines it has
/// none. `settings` may be null, for the defaults. Each file that the old dialogue did not have is
/// announced by `MINGLE_EVENT_KIND_PRELOAD`.
MingleStatus mingle_set_dialogue(struct MingleWorld *world,
                                 MingleGroupId group,
                                 const struct MingleDialogueSettings *settings,
                                 const struct MingleLine *lines,
                                 size_t count);

/// Reads the settings of a group's dialogue.
MingleStatus mingle_get_dialogue_settings(const struct MingleWorld *world,
                                          MingleGroupId group,
                                          struct MingleDialogueSettings *settings,
                                          size_t item_size);

/// Lists a group's lines. Their text is valid until this call next succeeds on the world, or the
/// world is destroyed.
MingleStatus mingle_get_lines(struct MingleWorld *world,
                              MingleGroupId group,
                              struct MingleLine *lines,
                              size_t item_size,
                              size_t capacity,
                              size_t *count);

/// Starts a group's dialogue from its first line, with a new cast. This does nothing if it has
/// started already, or has no lines.
MingleStatus mingle_start_dialogue(struct MingleWorld *world, MingleGroupId group);

/// Starts a group's dialogue at a line, counted from 0. A dialogue that is running jumps there with
/// the cast that it has, and stays paused if it is. If it is at that line, nothing changes.
MingleStatus mingle_start_dialogue_at(struct MingleWorld *world,
                                      MingleGroupId group,
                                      uint32_t line);

/// Pauses a group's dialogue, which keeps its place and its cast. A line that this cuts off will
/// start again. A dialogue that is not running stays as it is.
MingleStatus mingle_pause_dialogue(struct MingleWorld *world, MingleGroupId group);

/// Lets a dialogue go on that the host has paused, or that waits for a user who has left.
MingleStatus mingle_resume_dialogue(struct MingleWorld *world, MingleGroupId group);

/// Marks a member as speaking, for a dialogue system of the host's own. It has the turn until it is
/// unmarked or another member is marked, and the group listens. Meanwhile small talk and the group's
/// dialogue pause. An agent that is in no group cannot be marked.
MingleStatus mingle_set_agent_speaking(struct MingleWorld *world,
                                       MingleAgentId agent,
                                       MingleBool speaking);

/// Stops a group's dialogue, and interrupts its line.
MingleStatus mingle_stop_dialogue(struct MingleWorld *world, MingleGroupId group);

/// Reports that the sound of `line` has ended. If another line or none is playing, this does
/// nothing, because engines also report the end of a sound that was cut off.
MingleStatus mingle_finish_line(struct MingleWorld *world, MingleGroupId group, uint32_t line);

/// Reads one group's state.
MingleStatus mingle_get_group(const struct MingleWorld *world,
                              MingleGroupId group,
                              struct MingleGroupState *state,
                              size_t item_size);

/// Lists every group's state.
MingleStatus mingle_get_groups(const struct MingleWorld *world,
                               struct MingleGroupState *states,
                               size_t item_size,
                               size_t capacity,
                               size_t *count);

/// Lists a group's members, in the order in which they joined.
MingleStatus mingle_get_members(const struct MingleWorld *world,
                                MingleGroupId group,
                                MingleAgentId *members,
                                size_t capacity,
                                size_t *count);

/// Reads a group's settings.
MingleStatus mingle_get_group_settings(const struct MingleWorld *world,
                                       MingleGroupId group,
                                       struct MingleGroupSettings *settings,
                                       size_t item_size);

/// Says where a user stands with a group.
MingleStatus mingle_get_user_state(const struct MingleWorld *world,
                                   MingleGroupId group,
                                   MingleUserId user,
                                   MingleUserState *state);

/// Adds a group. It outlives its members.
MingleStatus mingle_add_group(struct MingleWorld *world,
                              const struct MingleGroupDef *def,
                              MingleGroupId *group);

/// Removes a group. Its members leave and stay where they are, and those on their way stop.
MingleStatus mingle_remove_group(struct MingleWorld *world, MingleGroupId group);

/// Sends an agent walking to a group, out of any other. It becomes a member when it is within the
/// join distance of the ring; `MINGLE_EVENT_KIND_JOIN_FAILED` says if it cannot. Joining its own
/// group does nothing.
MingleStatus mingle_join_group(struct MingleWorld *world, MingleAgentId agent, MingleGroupId group);

/// Makes an agent that is in no other group a member at once, wherever it is. Adding a member again
/// does nothing.
MingleStatus mingle_add_member(struct MingleWorld *world, MingleAgentId agent, MingleGroupId group);

/// Takes an agent out of its group at once, or off its way to one. It stays where it is until it
/// gets a goal. With no group, this does nothing.
MingleStatus mingle_leave_group(struct MingleWorld *world, MingleAgentId agent);

/// Sends a group walking together through `waypoints`, often just one. It finds its own way round
/// walls between them, and forms its ring again on the last.
MingleStatus mingle_move_group(struct MingleWorld *world,
                               MingleGroupId group,
                               const struct MingleVec3 *waypoints,
                               size_t count);

/// Moves a group's centre at once, and ends any walk. Each member walks to its new slot alone.
MingleStatus mingle_place_group(struct MingleWorld *world,
                                MingleGroupId group,
                                struct MingleVec3 position);

/// Changes a group's settings, with effect from the next tick.
MingleStatus mingle_set_group_settings(struct MingleWorld *world,
                                       MingleGroupId group,
                                       const struct MingleGroupSettings *settings);

/// Fills in the defaults.
MingleStatus mingle_spawn_def_init(struct MingleSpawnDef *spawn, size_t item_size);

/// Adds a group, whose `def` lists no members, and new agents who stand on its slots. It lists them
/// in `spawned`, which needs room for the whole size. If `spawned` and `count` are both null, they
/// are not listed.
MingleStatus mingle_spawn_group(struct MingleWorld *world,
                                const struct MingleGroupDef *def,
                                const struct MingleSpawnDef *spawn,
                                MingleGroupId *group,
                                struct MingleSpawned *spawned,
                                size_t item_size,
                                size_t capacity,
                                size_t *count);

/// Fills in the defaults.
MingleStatus mingle_slot_def_init(struct MingleSlotDef *def, size_t item_size);

/// Fills in the defaults.
MingleStatus mingle_audience_init(struct MingleAudience *audience, size_t item_size);

/// Fills in the defaults.
MingleStatus mingle_place_def_init(struct MinglePlaceDef *def, size_t item_size);

/// Checks every value that does not depend on the level, as adding the place would.
MingleStatus mingle_check_place_def(const struct MinglePlaceDef *def);

/// Adds a place. Its slots are laid out on the level as it is now, so add the level first. A slot or
/// a point of the queue that has no walkable ground within 1.5 m is refused.
MingleStatus mingle_add_place(struct MingleWorld *world,
                              const struct MinglePlaceDef *def,
                              MinglePlaceId *place);

/// Removes a place, and its group if it has one. Each agent that uses it, waits for it or is on its
/// way raises `MINGLE_EVENT_KIND_USE_FAILED`.
MingleStatus mingle_remove_place(struct MingleWorld *world, MinglePlaceId place);

/// Ends an agent's use of a place, or its wait for one, as if its time were up. Its order is done,
/// and a routine goes on to its next step. With no place, this does nothing.
MingleStatus mingle_leave_place(struct MingleWorld *world, MingleAgentId agent);

/// Reads one place's state.
MingleStatus mingle_get_place(const struct MingleWorld *world,
                              MinglePlaceId place,
                              struct MinglePlaceState *state,
                              size_t item_size);

/// Lists every place's state.
MingleStatus mingle_get_places(const struct MingleWorld *world,
                               struct MinglePlaceState *places,
                               size_t item_size,
                               size_t capacity,
                               size_t *count);

/// Lists a place's slots, each with its holder. An audience's come front row first.
MingleStatus mingle_get_slots(const struct MingleWorld *world,
                              MinglePlaceId place,
                              struct MingleSlot *slots,
                              size_t item_size,
                              size_t capacity,
                              size_t *count);

/// Lists the agents that wait for a slot of a place, in the order in which they will be served.
MingleStatus mingle_get_waiting(const struct MingleWorld *world,
                                MinglePlaceId place,
                                MingleAgentId *agents,
                                size_t capacity,
                                size_t *count);

/// Fills in the defaults.
MingleStatus mingle_routine_step_init(struct MingleRoutineStep *step, size_t item_size);

/// Fills in the defaults.
MingleStatus mingle_routine_def_init(struct MingleRoutineDef *def, size_t item_size);

/// Adds a routine. One that could loop without time passing is refused.
MingleStatus mingle_add_routine(struct MingleWorld *world,
                                const struct MingleRoutineDef *def,
                                MingleRoutineId *routine);

/// Removes a routine. The agents that follow it are given the goal to stay.
MingleStatus mingle_remove_routine(struct MingleWorld *world, MingleRoutineId routine);

/// Lists every routine.
MingleStatus mingle_get_routines(const struct MingleWorld *world,
                                 struct MingleRoutineState *routines,
                                 size_t item_size,
                                 size_t capacity,
                                 size_t *count);

/// Reads the step that an agent has reached, counted from 0, or -1 if it follows no routine.
MingleStatus mingle_get_routine_step_index(const struct MingleWorld *world,
                                           MingleAgentId agent,
                                           int32_t *step);

/// Fills in the defaults.
MingleStatus mingle_source_def_init(struct MingleSourceDef *def, size_t item_size);

/// Adds a source, unless its area has no ground. Each agent that it adds raises
/// `MINGLE_EVENT_KIND_ENTERED`.
MingleStatus mingle_add_source(struct MingleWorld *world,
                               const struct MingleSourceDef *def,
                               MingleSourceId *source);

/// Removes a source. Its agents go on.
MingleStatus mingle_remove_source(struct MingleWorld *world, MingleSourceId source);

/// Reads one source's state.
MingleStatus mingle_get_source(const struct MingleWorld *world,
                               MingleSourceId source,
                               struct MingleSourceState *state,
                               size_t item_size);

/// Lists every source's state.
MingleStatus mingle_get_sources(const struct MingleWorld *world,
                                struct MingleSourceState *sources,
                                size_t item_size,
                                size_t capacity,
                                size_t *count);

/// Fills in the defaults.
MingleStatus mingle_stimulus_def_init(struct MingleStimulusDef *def, size_t item_size);

/// Has each agent that is now in range respond, after a reaction time of its own. It keeps its goal,
/// its group and its slot, and afterwards resumes what it was doing.
///
/// It may be called on every frame: that prolongs the response, and catches those who come by.
MingleStatus mingle_raise_stimulus(struct MingleWorld *world,
                                   const struct MingleStimulusDef *def);

/// Gives the number of an agent's latest order. Read it just after `mingle_set_goal`,
/// `mingle_join_group` or `mingle_add_member`. Order 0 is the goal that the agent was added with,
/// and an order that is repeated keeps its number.
MingleStatus mingle_get_last_order(const struct MingleWorld *world,
                                   MingleAgentId agent,
                                   uint32_t *order);

/// Says how one of an agent's last 16 orders stands. The id of an agent that has exited is stale.
MingleStatus mingle_get_order_outcome(const struct MingleWorld *world,
                                      MingleAgentId agent,
                                      uint32_t order,
                                      MingleOrderOutcome *outcome);

/// Gives the number of a group's latest order. Read it just after `mingle_move_group` or
/// `mingle_place_group`.
MingleStatus mingle_get_last_group_order(const struct MingleWorld *world,
                                         MingleGroupId group,
                                         uint32_t *order);

/// Says how one of a group's last 16 orders stands.
MingleStatus mingle_get_group_order_outcome(const struct MingleWorld *world,
                                            MingleGroupId group,
                                            uint32_t order,
                                            MingleOrderOutcome *outcome);

/// Takes up to `capacity` events, oldest first, and sets `count` to how many. The rest stay unread,
/// so call it until `count` is 0. The host may change the world while it goes through them.
MingleStatus mingle_take_events(struct MingleWorld *world,
                                struct MingleEvent *events,
                                size_t item_size,
                                size_t capacity,
                                size_t *count);

/// Like `mingle_take_events`, but the events stay unread.
MingleStatus mingle_peek_events(struct MingleWorld *world,
                                struct MingleEvent *events,
                                size_t item_size,
                                size_t capacity,
                                size_t *count);

/// Fills in the defaults.
MingleStatus mingle_ground_def_init(struct MingleGroundDef *def, size_t item_size);

/// Checks every value, as adding the ground would.
MingleStatus mingle_check_ground_def(const struct MingleGroundDef *def);

/// Adds a piece of ground, and joins it to the pieces that it touches.
///
/// A world without ground is a level floor at every height. Once it has any, agents walk only on
/// ground. Positions within 1.5 m of it snap to it, and an agent further off stands still until
/// ground comes.
MingleStatus mingle_add_ground(struct MingleWorld *world,
                               const struct MingleGroundDef *def,
                               MingleGroundId *ground);

/// Removes a piece of ground. Routes that crossed it are planned again.
MingleStatus mingle_remove_ground(struct MingleWorld *world, MingleGroundId ground);

/// Reads one piece of ground.
MingleStatus mingle_get_ground(const struct MingleWorld *world,
                               MingleGroundId ground,
                               struct MingleGround *state,
                               size_t item_size);

/// Lists every piece of ground.
MingleStatus mingle_get_grounds(const struct MingleWorld *world,
                                struct MingleGround *grounds,
                                size_t item_size,
                                size_t capacity,
                                size_t *count);

/// Lists a piece's vertices.
MingleStatus mingle_get_ground_vertices(const struct MingleWorld *world,
                                        MingleGroundId ground,
                                        struct MingleVec3 *vertices,
                                        size_t capacity,
                                        size_t *count);

/// Lists a piece's indices, one polygon after another.
MingleStatus mingle_get_ground_indices(const struct MingleWorld *world,
                                       MingleGroundId ground,
                                       uint32_t *indices,
                                       size_t capacity,
                                       size_t *count);

/// Lists a piece's polygons, each as its number of indices.
MingleStatus mingle_get_ground_polygon_sizes(const struct MingleWorld *world,
                                             MingleGroundId ground,
                                             uint32_t *polygon_sizes,
                                             size_t capacity,
                                             size_t *count);

/// Lists a piece's occluders.
MingleStatus mingle_get_ground_occluders(const struct MingleWorld *world,
                                         MingleGroundId ground,
                                         struct MingleTriangle *occluders,
                                         size_t capacity,
                                         size_t *count);

/// Fills in the defaults.
MingleStatus mingle_link_def_init(struct MingleLinkDef *def, size_t item_size);

/// Checks every value, as adding the link would.
MingleStatus mingle_check_link_def(const struct MingleLinkDef *def);

/// Adds a link. Routes take it where it is the cheaper way; groups that walk together do not.
MingleStatus mingle_add_link(struct MingleWorld *world,
                             const struct MingleLinkDef *def,
                             MingleLinkId *link);

/// Removes a link. An agent that is on it comes off at its exit.
MingleStatus mingle_remove_link(struct MingleWorld *world, MingleLinkId link);

/// Reads one link.
MingleStatus mingle_get_link(const struct MingleWorld *world,
                             MingleLinkId link,
                             struct MingleLink *state,
                             size_t item_size);

/// Lists every link.
MingleStatus mingle_get_links(const struct MingleWorld *world,
                              struct MingleLink *links,
                              size_t item_size,
                              size_t capacity,
                              size_t *count);

/// Says that an agent has crossed the link that it entered. A body that Mingle moves is put at the
/// exit. It also cuts short a link that has `seconds`. An agent that is on no link is refused.
MingleStatus mingle_finish_link(struct MingleWorld *world, MingleAgentId agent);

/// Finds the nearest spot where a body of this radius can stand: on the ground, clear of walls, and
/// off unwalkable ground. Other bodies are not looked at. If no ground is within 1.5 m, or no room
/// within eight radii, `is_found` gets 0 and `point` gets `position`.
MingleStatus mingle_get_nearest_standing_point(const struct MingleWorld *world,
                                               struct MingleVec3 position,
                                               float radius,
                                               MingleBool *is_found,
                                               struct MingleVec3 *point);

/// Lists the route that an agent of this radius would take: the corners after the start, ending with
/// the spot to stand on. A link shows as its two ends. There are none if a body cannot stand at the
/// start. If `is_complete` gets 0, the route ends as near to the goal as a body can get.
///
/// It is found at once, outside the route budget, so give room for the whole route at the first
/// call. Only the world's caches change, and no later result does.
MingleStatus mingle_find_route(struct MingleWorld *world,
                               struct MingleVec3 from,
                               struct MingleVec3 to,
                               float radius,
                               MingleBool *is_complete,
                               struct MingleVec3 *waypoints,
                               size_t capacity,
                               size_t *count);

/// Follows the ground in a straight line `from` a point toward another, whose height is ignored.
MingleStatus mingle_cast_ray(const struct MingleWorld *world,
                             struct MingleVec3 from,
                             struct MingleVec3 to,
                             struct MingleRayEnd *end,
                             size_t item_size);

/// Lists the agents on the floor of `position` whose centres are within `reach` metres of it, the
/// nearest first.
MingleStatus mingle_get_agents_near(const struct MingleWorld *world,
                                    struct MingleVec3 position,
                                    float reach,
                                    MingleAgentId *agents,
                                    size_t capacity,
                                    size_t *count);

/// Adds a thin wall or fence along at least two `points`, or marks the ground inside them as
/// unwalkable. Each reaches 2 m up from the height of its points. Routes and rings adapt to it.
MingleStatus mingle_add_wall(struct MingleWorld *world,
                             MingleWallKind kind,
                             const struct MingleVec3 *points,
                             size_t count,
                             MingleWallId *wall);

/// Removes a wall. Agents that it had shut in go on.
MingleStatus mingle_remove_wall(struct MingleWorld *world, MingleWallId wall);

/// Opens or shuts a wall, as a door. An open wall keeps its id and its points, and blocks nothing.
/// Setting the state that it has already costs nothing, so this can be called on every frame.
MingleStatus mingle_set_wall_open(struct MingleWorld *world, MingleWallId wall, MingleBool is_open);

/// Gives a wall new points, as a door that swings or slides. A body that it now touches steps away.
MingleStatus mingle_move_wall(struct MingleWorld *world,
                              MingleWallId wall,
                              const struct MingleVec3 *points,
                              size_t count);

/// Lists every wall.
MingleStatus mingle_get_walls(const struct MingleWorld *world,
                              struct MingleWall *walls,
                              size_t item_size,
                              size_t capacity,
                              size_t *count);

/// Lists a wall's points.
MingleStatus mingle_get_wall_points(const struct MingleWorld *world,
                                    MingleWallId wall,
                                    struct MingleVec3 *points,
                                    size_t capacity,
                                    size_t *count);

/// Fills in the defaults.
MingleStatus mingle_zone_def_init(struct MingleZoneDef *def, size_t item_size);

/// Checks every value, as adding the zone would.
MingleStatus mingle_check_zone_def(const struct MingleZoneDef *def);

/// Adds a zone. Routes that cross it are planned again.
MingleStatus mingle_add_zone(struct MingleWorld *world,
                             const struct MingleZoneDef *def,
                             MingleZoneId *zone);

/// Removes a zone.
MingleStatus mingle_remove_zone(struct MingleWorld *world, MingleZoneId zone);

/// Reads one zone.
MingleStatus mingle_get_zone(const struct MingleWorld *world,
                             MingleZoneId zone,
                             struct MingleZone *state,
                             size_t item_size);

/// Lists every zone.
MingleStatus mingle_get_zones(const struct MingleWorld *world,
                              struct MingleZone *zones,
                              size_t item_size,
                              size_t capacity,
                              size_t *count);

/// Lists the points of a zone's outline.
MingleStatus mingle_get_zone_outline(const struct MingleWorld *world,
                                     MingleZoneId zone,
                                     struct MingleVec3 *points,
                                     size_t capacity,
                                     size_t *count);

/// Lists the lines, circles and labels that show these layers.
MingleStatus mingle_debug_draw(struct MingleWorld *world,
                               MingleDebugLayer layers,
                               struct MingleDebugItem *items,
                               size_t item_size,
                               size_t capacity,
                               size_t *count);

/// Lists the markers within an agent's reach, and its share of each. In the default model they are
/// always the same number, in the same order, in a pattern that turns with its course.
MingleStatus mingle_get_markers(const struct MingleWorld *world,
                                MingleAgentId agent,
                                struct MingleMarker *markers,
                                size_t item_size,
                                size_t capacity,
                                size_t *count);

/// Fills in the defaults.
MingleStatus mingle_panorama_def_init(struct MinglePanoramaDef *def, size_t item_size);

/// Checks every value, as projecting would.
MingleStatus mingle_check_panorama_def(const struct MinglePanoramaDef *def);

/// Says where one agent stands in the whole image. Its `order` is 0.
MingleStatus mingle_project_agent(const struct MingleWorld *world,
                                  const struct MinglePanoramaDef *panorama,
                                  MingleAgentId agent,
                                  struct MingleSprite *sprite,
                                  size_t item_size);

/// Lists the agents seen in a view `width` pixels wide whose left edge is at column `scroll`,
/// furthest first. `scroll` may be any number: the image repeats without end. An agent on the seam
/// of a view as wide as the image comes twice, once at each side.
MingleStatus mingle_view_panorama(struct MingleWorld *world,
                                  const struct MinglePanoramaDef *panorama,
                                  double scroll,
                                  float width,
                                  struct MingleSprite *sprites,
                                  size_t item_size,
                                  size_t capacity,
                                  size_t *count);

/// Reports whether the view of a panorama scrolls. While it does, nobody walks faster than the
/// `scrolling_speed` of `MingleWorldDef`.
MingleStatus mingle_set_scrolling(struct MingleWorld *world, MingleBool is_scrolling);

/// Gives how much a marker counts toward a goal, from the offsets to each.
MingleStatus mingle_paper_direction_weight(struct MingleVec2 to_goal,
                                           struct MingleVec2 to_marker,
                                           float *weight);

/// Gives the most markers that an agent can own, from markers to a square metre and its reach.
MingleStatus mingle_paper_most_markers(float density, float radius, float *most);

/// Gives an agent's comfort, from the markers that it owns and the most that it can.
MingleStatus mingle_paper_comfort(float owned, float most, float *comfort);

/// Gives how strongly an agent of this comfort favours its goal over free space.
MingleStatus mingle_paper_comfort_bias(float comfort, float *bias);

/// Gives a marker's weight once comfort and extraversion have had their say.
MingleStatus mingle_paper_extraversion_weight(float weight,
                                              float bias,
                                              float extraversion,
                                              float *result);

/// Gives an agent's movement vector, from the offsets to its goal and to up to a million markers
/// that it owns.
MingleStatus mingle_paper_movement(struct MingleVec2 to_goal,
                                   const struct MingleVec2 *markers,
                                   size_t count,
                                   float bias,
                                   float extraversion,
                                   struct MingleVec2 *movement);

/// Lists the names of a set's shapes, in the order of their weights. The text is valid for ever.
MingleStatus mingle_get_face_shape_names(MingleFaceShapes shapes,
                                         const char **names,
                                         size_t capacity,
                                         size_t *count);

/// Gives the nearest pose in the set `shapes` to one that has a weight for each of `source_shapes`.
MingleStatus mingle_convert_face_weights(MingleFaceShapes source_shapes,
                                         const float *source,
                                         size_t source_count,
                                         MingleFaceShapes shapes,
                                         float *weights,
                                         size_t capacity,
                                         size_t *count);

/// Fills in the defaults.
MingleStatus mingle_face_read_options_init(struct MingleFaceReadOptions *options, size_t item_size);

/// Makes a clip from the bytes of a Live Link Face CSV, an OpenFace CSV, a Rhubarb TSV or JSON, or
/// Mingle's own CSV. The content decides which it is. `options` may be null.
MingleStatus mingle_parse_face_clip(const uint8_t *bytes,
                                    size_t size,
                                    const struct MingleFaceReadOptions *options,
                                    struct MingleFaceClip **clip);

/// Makes a clip of visemes from up to an hour of speech. Full scale is 1, and `count` counts the
/// interleaved samples of all channels. `sample_rate` is from 4,000 to 768,000.
MingleStatus mingle_create_face_clip_from_audio(const float *samples,
                                                size_t count,
                                                uint32_t sample_rate,
                                                uint32_t channels,
                                                struct MingleFaceClip **clip);

/// Frees a clip, which no thread may be using. It takes null and does nothing.
MingleStatus mingle_destroy_face_clip(struct MingleFaceClip *clip);

/// Says what a clip holds.
MingleStatus mingle_get_face_clip(const struct MingleFaceClip *clip,
                                  struct MingleFaceClipInfo *info,
                                  size_t item_size);

/// Lists a clip's weights at a time, in any set of shapes, without allocating. The first and last
/// poses hold beyond its ends.
MingleStatus mingle_sample_face_clip(const struct MingleFaceClip *clip,
                                     double time,
                                     MingleFaceShapes shapes,
                                     float *weights,
                                     size_t capacity,
                                     size_t *count);

/// Lists the bytes of a clip as Mingle's own CSV, with `rate` rows a second, from 1 to 1,000. No
/// zero follows them. An editor can store them, so that the game need not analyse a sound.
MingleStatus mingle_write_face_clip_csv(const struct MingleFaceClip *clip,
                                        MingleFaceShapes shapes,
                                        double rate,
                                        uint8_t *bytes,
                                        size_t capacity,
                                        size_t *size);

/// Starts on a sound with `channels` interleaved channels. `sample_rate` is from 4,000 to 768,000.
MingleStatus mingle_create_lip_sync(uint32_t sample_rate,
                                    uint32_t channels,
                                    struct MingleLipSync **lip_sync);

/// Frees a lip-sync, which no thread may be using. It takes null and does nothing.
MingleStatus mingle_destroy_lip_sync(struct MingleLipSync *lip_sync);

/// Takes the next block of sound, of any length, without allocating. Full scale is 1, and `count`
/// counts the samples of all channels.
MingleStatus mingle_push_lip_sync(struct MingleLipSync *lip_sync,
                                  const float *samples,
                                  size_t count);

/// Ends the sound, so that its last weights are found and the mouth comes to rest.
MingleStatus mingle_finish_lip_sync(struct MingleLipSync *lip_sync);

/// Gives the time up to which the weights are known, counted from the first sample.
MingleStatus mingle_get_lip_sync_duration(const struct MingleLipSync *lip_sync, double *duration);

/// Lists the weights at a time, in any set of shapes, without allocating. The oldest and newest
/// that are kept hold beyond the ends.
MingleStatus mingle_sample_lip_sync(const struct MingleLipSync *lip_sync,
                                    double time,
                                    MingleFaceShapes shapes,
                                    float *weights,
                                    size_t capacity,
                                    size_t *count);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

/// Whether the library that was loaded has everything that this header declares.
static inline MingleBool mingle_library_is_compatible(void) {
    return mingle_abi_version() >= MINGLE_ABI_VERSION;
}

/*
 * Each function below returns a struct that holds its defaults. They are compiled into the caller,
 * so that a later library never writes more than the caller's struct can hold. If the library is
 * too old to fill the struct, the call that is given the struct says so.
 */
#define MINGLE_DEFINE_DEFAULT(Type, name, init) \
    static inline Type name(void) {             \
        Type value;                             \
        memset(&value, 0, sizeof value);        \
        value.struct_size = sizeof value;       \
        init(&value, sizeof value);             \
        return value;                           \
    }

MINGLE_DEFINE_DEFAULT(MingleWorldDef, mingle_world_def_default, mingle_world_def_init)
MINGLE_DEFINE_DEFAULT(MingleJobSystem, mingle_job_system_default, mingle_job_system_init)
MINGLE_DEFINE_DEFAULT(MingleAgentDef, mingle_agent_def_default, mingle_agent_def_init)
MINGLE_DEFINE_DEFAULT(MingleTraits, mingle_traits_default, mingle_traits_init)
MINGLE_DEFINE_DEFAULT(MingleGoal, mingle_goal_default, mingle_goal_init)
MINGLE_DEFINE_DEFAULT(MingleUserDef, mingle_user_def_default, mingle_user_def_init)
MINGLE_DEFINE_DEFAULT(MingleGroupDef, mingle_group_def_default, mingle_group_def_init)
MINGLE_DEFINE_DEFAULT(MingleGroupSettings, mingle_group_settings_default,
                      mingle_group_settings_init)
MINGLE_DEFINE_DEFAULT(MingleGroupSettings, mingle_group_settings_natural,
                      mingle_group_settings_init_natural)
MINGLE_DEFINE_DEFAULT(MingleSpawnDef, mingle_spawn_def_default, mingle_spawn_def_init)
MINGLE_DEFINE_DEFAULT(MingleDialogueSettings, mingle_dialogue_settings_default,
                      mingle_dialogue_settings_init)
MINGLE_DEFINE_DEFAULT(MingleLine, mingle_line_default, mingle_line_init)
MINGLE_DEFINE_DEFAULT(MingleSlotDef, mingle_slot_def_default, mingle_slot_def_init)
MINGLE_DEFINE_DEFAULT(MingleAudience, mingle_audience_default, mingle_audience_init)
MINGLE_DEFINE_DEFAULT(MinglePlaceDef, mingle_place_def_default, mingle_place_def_init)
MINGLE_DEFINE_DEFAULT(MingleRoutineStep, mingle_routine_step_default, mingle_routine_step_init)
MINGLE_DEFINE_DEFAULT(MingleRoutineDef, mingle_routine_def_default, mingle_routine_def_init)
MINGLE_DEFINE_DEFAULT(MingleSourceDef, mingle_source_def_default, mingle_source_def_init)
MINGLE_DEFINE_DEFAULT(MingleStimulusDef, mingle_stimulus_def_default, mingle_stimulus_def_init)
MINGLE_DEFINE_DEFAULT(MingleGroundDef, mingle_ground_def_default, mingle_ground_def_init)
MINGLE_DEFINE_DEFAULT(MingleLinkDef, mingle_link_def_default, mingle_link_def_init)
MINGLE_DEFINE_DEFAULT(MingleZoneDef, mingle_zone_def_default, mingle_zone_def_init)
MINGLE_DEFINE_DEFAULT(MinglePanoramaDef, mingle_panorama_def_default, mingle_panorama_def_init)
MINGLE_DEFINE_DEFAULT(MingleFaceReadOptions, mingle_face_read_options_default,
                      mingle_face_read_options_init)

#undef MINGLE_DEFINE_DEFAULT

#endif /* MINGLE_H */
