// The names of the enumerations' values, for logs. One that this header lacks is "Unknown".
// Made by `cargo xtask header` from mingle.h. Do not edit. Include mingle.hpp.
#pragma once

#include "../mingle.h"

// clang-format off
namespace mingle {

constexpr const char* StatusName(MingleStatus value) {
    switch (value) {
    case MINGLE_STATUS_OK: return "Ok";
    case MINGLE_STATUS_INVALID: return "Invalid";
    case MINGLE_STATUS_NULL_POINTER: return "NullPointer";
    case MINGLE_STATUS_STALE_ID: return "StaleId";
    case MINGLE_STATUS_TOO_MANY: return "TooMany";
    case MINGLE_STATUS_ALREADY_MEMBER: return "AlreadyMember";
    case MINGLE_STATUS_BAD_SNAPSHOT: return "BadSnapshot";
    case MINGLE_STATUS_BUFFER_TOO_SMALL: return "BufferTooSmall";
    case MINGLE_STATUS_WRONG_VERSION: return "WrongVersion";
    case MINGLE_STATUS_BUSY: return "Busy";
    case MINGLE_STATUS_PANIC: return "Panic";
    case MINGLE_STATUS_POISONED: return "Poisoned";
    default: return "Unknown";
    }
}

constexpr const char* SteeringModelName(MingleSteeringModel value) {
    switch (value) {
    case MINGLE_STEERING_MODEL_NATURAL: return "Natural";
    case MINGLE_STEERING_MODEL_PAPER: return "Paper";
    default: return "Unknown";
    }
}

constexpr const char* PassingSideName(MinglePassingSide value) {
    switch (value) {
    case MINGLE_PASSING_SIDE_RIGHT: return "Right";
    case MINGLE_PASSING_SIDE_LEFT: return "Left";
    case MINGLE_PASSING_SIDE_EITHER: return "Either";
    default: return "Unknown";
    }
}

constexpr const char* GoalKindName(MingleGoalKind value) {
    switch (value) {
    case MINGLE_GOAL_KIND_STAY: return "Stay";
    case MINGLE_GOAL_KIND_GO_TO: return "GoTo";
    case MINGLE_GOAL_KIND_EXIT: return "Exit";
    case MINGLE_GOAL_KIND_GATHER: return "Gather";
    case MINGLE_GOAL_KIND_WANDER: return "Wander";
    case MINGLE_GOAL_KIND_MINGLE: return "Mingle";
    case MINGLE_GOAL_KIND_APPROACH: return "Approach";
    case MINGLE_GOAL_KIND_USE: return "Use";
    case MINGLE_GOAL_KIND_USE_ANY: return "UseAny";
    case MINGLE_GOAL_KIND_FOLLOW: return "Follow";
    case MINGLE_GOAL_KIND_FLEE: return "Flee";
    case MINGLE_GOAL_KIND_ROUTINE: return "Routine";
    default: return "Unknown";
    }
}

constexpr const char* AreaShapeName(MingleAreaShape value) {
    switch (value) {
    case MINGLE_AREA_SHAPE_BOX: return "Box";
    case MINGLE_AREA_SHAPE_RING: return "Ring";
    default: return "Unknown";
    }
}

constexpr const char* GenderName(MingleGender value) {
    switch (value) {
    case MINGLE_GENDER_ANY: return "Any";
    case MINGLE_GENDER_FEMALE: return "Female";
    case MINGLE_GENDER_MALE: return "Male";
    default: return "Unknown";
    }
}

constexpr const char* ControlName(MingleControl value) {
    switch (value) {
    case MINGLE_CONTROL_MINGLE: return "Mingle";
    case MINGLE_CONTROL_HOST: return "Host";
    default: return "Unknown";
    }
}

constexpr const char* RoutingName(MingleRouting value) {
    switch (value) {
    case MINGLE_ROUTING_MINGLE: return "Mingle";
    case MINGLE_ROUTING_HOST: return "Host";
    default: return "Unknown";
    }
}

constexpr const char* ActivityName(MingleActivity value) {
    switch (value) {
    case MINGLE_ACTIVITY_STANDING: return "Standing";
    case MINGLE_ACTIVITY_WALKING: return "Walking";
    case MINGLE_ACTIVITY_TURNING: return "Turning";
    case MINGLE_ACTIVITY_LOOKING_AROUND: return "LookingAround";
    default: return "Unknown";
    }
}

constexpr const char* AgentStatusName(MingleAgentStatus value) {
    switch (value) {
    case MINGLE_AGENT_STATUS_IDLE: return "Idle";
    case MINGLE_AGENT_STATUS_UNDERWAY: return "Underway";
    case MINGLE_AGENT_STATUS_WAITING_FOR_ROUTE: return "WaitingForRoute";
    case MINGLE_AGENT_STATUS_ARRIVED: return "Arrived";
    case MINGLE_AGENT_STATUS_MAKING_WAY: return "MakingWay";
    case MINGLE_AGENT_STATUS_RESTING: return "Resting";
    case MINGLE_AGENT_STATUS_KNOCKED: return "Knocked";
    case MINGLE_AGENT_STATUS_STUCK: return "Stuck";
    case MINGLE_AGENT_STATUS_WAITING_FOR_LINK: return "WaitingForLink";
    case MINGLE_AGENT_STATUS_ON_LINK: return "OnLink";
    case MINGLE_AGENT_STATUS_WAITING_FOR_PASSAGE: return "WaitingForPassage";
    case MINGLE_AGENT_STATUS_QUEUEING: return "Queueing";
    case MINGLE_AGENT_STATUS_WAITING_FOR_SLOT: return "WaitingForSlot";
    case MINGLE_AGENT_STATUS_USING_SLOT: return "UsingSlot";
    case MINGLE_AGENT_STATUS_SEATED: return "Seated";
    case MINGLE_AGENT_STATUS_WATCHING: return "Watching";
    case MINGLE_AGENT_STATUS_REACTING: return "Reacting";
    case MINGLE_AGENT_STATUS_WAITING_FOR_LEADER: return "WaitingForLeader";
    default: return "Unknown";
    }
}

constexpr const char* StuckReasonName(MingleStuckReason value) {
    switch (value) {
    case MINGLE_STUCK_REASON_NONE: return "None";
    case MINGLE_STUCK_REASON_NO_ROUTE: return "NoRoute";
    case MINGLE_STUCK_REASON_OTHER_FLOOR: return "OtherFloor";
    case MINGLE_STUCK_REASON_GOAL_TAKEN: return "GoalTaken";
    case MINGLE_STUCK_REASON_CROWDED: return "Crowded";
    case MINGLE_STUCK_REASON_BLOCKED: return "Blocked";
    default: return "Unknown";
    }
}

constexpr const char* GazeTargetName(MingleGazeTarget value) {
    switch (value) {
    case MINGLE_GAZE_TARGET_NOTHING: return "Nothing";
    case MINGLE_GAZE_TARGET_AGENT: return "Agent";
    case MINGLE_GAZE_TARGET_USER: return "User";
    case MINGLE_GAZE_TARGET_POINT: return "Point";
    default: return "Unknown";
    }
}

constexpr const char* PostureName(MinglePosture value) {
    switch (value) {
    case MINGLE_POSTURE_STANDING: return "Standing";
    case MINGLE_POSTURE_SEATED: return "Seated";
    case MINGLE_POSTURE_LEANING: return "Leaning";
    default: return "Unknown";
    }
}

constexpr const char* HoldUpName(MingleHoldUp value) {
    switch (value) {
    case MINGLE_HOLD_UP_NONE: return "None";
    case MINGLE_HOLD_UP_NO_ROOM: return "NoRoom";
    case MINGLE_HOLD_UP_GROUP_STUCK: return "GroupStuck";
    case MINGLE_HOLD_UP_STOPPED_SHORT: return "StoppedShort";
    default: return "Unknown";
    }
}

constexpr const char* ExpressionCueName(MingleExpressionCue value) {
    switch (value) {
    case MINGLE_EXPRESSION_CUE_NONE: return "None";
    case MINGLE_EXPRESSION_CUE_NOD: return "Nod";
    case MINGLE_EXPRESSION_CUE_BEAT: return "Beat";
    case MINGLE_EXPRESSION_CUE_GREETING: return "Greeting";
    case MINGLE_EXPRESSION_CUE_FAREWELL: return "Farewell";
    default: return "Unknown";
    }
}

constexpr const char* ConversationRoleName(MingleConversationRole value) {
    switch (value) {
    case MINGLE_CONVERSATION_ROLE_NONE: return "None";
    case MINGLE_CONVERSATION_ROLE_SPEAKER: return "Speaker";
    case MINGLE_CONVERSATION_ROLE_ADDRESSEE: return "Addressee";
    case MINGLE_CONVERSATION_ROLE_LISTENER: return "Listener";
    default: return "Unknown";
    }
}

constexpr const char* PresenceName(MinglePresence value) {
    switch (value) {
    case MINGLE_PRESENCE_SPECTATOR: return "Spectator";
    case MINGLE_PRESENCE_BIO_CROWDS: return "BioCrowds";
    case MINGLE_PRESENCE_NORMAL_LIFE: return "NormalLife";
    default: return "Unknown";
    }
}

constexpr const char* DialogueStatusName(MingleDialogueStatus value) {
    switch (value) {
    case MINGLE_DIALOGUE_STATUS_STOPPED: return "Stopped";
    case MINGLE_DIALOGUE_STATUS_WAITING: return "Waiting";
    case MINGLE_DIALOGUE_STATUS_PLAYING: return "Playing";
    case MINGLE_DIALOGUE_STATUS_FINISHED: return "Finished";
    case MINGLE_DIALOGUE_STATUS_PAUSED: return "Paused";
    default: return "Unknown";
    }
}

constexpr const char* UserStateName(MingleUserState value) {
    switch (value) {
    case MINGLE_USER_STATE_IDLE: return "Idle";
    case MINGLE_USER_STATE_GAZING: return "Gazing";
    case MINGLE_USER_STATE_IN_GROUP: return "InGroup";
    case MINGLE_USER_STATE_LEAVING: return "Leaving";
    default: return "Unknown";
    }
}

constexpr const char* ResponseName(MingleResponse value) {
    switch (value) {
    case MINGLE_RESPONSE_LOOK: return "Look";
    case MINGLE_RESPONSE_FACE: return "Face";
    case MINGLE_RESPONSE_FLEE: return "Flee";
    default: return "Unknown";
    }
}

constexpr const char* OrderOutcomeName(MingleOrderOutcome value) {
    switch (value) {
    case MINGLE_ORDER_OUTCOME_RUNNING: return "Running";
    case MINGLE_ORDER_OUTCOME_DONE: return "Done";
    case MINGLE_ORDER_OUTCOME_FAILED: return "Failed";
    case MINGLE_ORDER_OUTCOME_REPLACED: return "Replaced";
    default: return "Unknown";
    }
}

constexpr const char* EventKindName(MingleEventKind value) {
    switch (value) {
    case MINGLE_EVENT_KIND_USER_STATE: return "UserState";
    case MINGLE_EVENT_KIND_JOINED: return "Joined";
    case MINGLE_EVENT_KIND_LEFT: return "Left";
    case MINGLE_EVENT_KIND_JOIN_FAILED: return "JoinFailed";
    case MINGLE_EVENT_KIND_LINE_STARTED: return "LineStarted";
    case MINGLE_EVENT_KIND_LINE_FINISHED: return "LineFinished";
    case MINGLE_EVENT_KIND_LINE_INTERRUPTED: return "LineInterrupted";
    case MINGLE_EVENT_KIND_DIALOGUE_FINISHED: return "DialogueFinished";
    case MINGLE_EVENT_KIND_PRELOAD: return "Preload";
    case MINGLE_EVENT_KIND_ARRIVED: return "Arrived";
    case MINGLE_EVENT_KIND_EXITED: return "Exited";
    case MINGLE_EVENT_KIND_STUCK: return "Stuck";
    case MINGLE_EVENT_KIND_ROUTE_WANTED: return "RouteWanted";
    case MINGLE_EVENT_KIND_GROUP_FORMED: return "GroupFormed";
    case MINGLE_EVENT_KIND_GROUP_ENDED: return "GroupEnded";
    case MINGLE_EVENT_KIND_GROUP_ARRIVED: return "GroupArrived";
    case MINGLE_EVENT_KIND_GROUP_STUCK: return "GroupStuck";
    case MINGLE_EVENT_KIND_NOBODY_SPAWNED: return "NobodySpawned";
    case MINGLE_EVENT_KIND_LINK_ENTERED: return "LinkEntered";
    case MINGLE_EVENT_KIND_LINK_LEFT: return "LinkLeft";
    case MINGLE_EVENT_KIND_DIALOGUE_PAUSED: return "DialoguePaused";
    case MINGLE_EVENT_KIND_DIALOGUE_RESUMED: return "DialogueResumed";
    case MINGLE_EVENT_KIND_TURN_STARTED: return "TurnStarted";
    case MINGLE_EVENT_KIND_TURN_ENDED: return "TurnEnded";
    case MINGLE_EVENT_KIND_BUMPED: return "Bumped";
    case MINGLE_EVENT_KIND_QUEUED: return "Queued";
    case MINGLE_EVENT_KIND_SLOT_TAKEN: return "SlotTaken";
    case MINGLE_EVENT_KIND_SLOT_LEFT: return "SlotLeft";
    case MINGLE_EVENT_KIND_USE_FAILED: return "UseFailed";
    case MINGLE_EVENT_KIND_ENTERED: return "Entered";
    case MINGLE_EVENT_KIND_LEADER_LOST: return "LeaderLost";
    default: return "Unknown";
    }
}

constexpr const char* JoinFailureName(MingleJoinFailure value) {
    switch (value) {
    case MINGLE_JOIN_FAILURE_NONE: return "None";
    case MINGLE_JOIN_FAILURE_FULL: return "Full";
    case MINGLE_JOIN_FAILURE_UNREACHABLE: return "Unreachable";
    case MINGLE_JOIN_FAILURE_GROUP_REMOVED: return "GroupRemoved";
    case MINGLE_JOIN_FAILURE_TOO_WIDE: return "TooWide";
    default: return "Unknown";
    }
}

constexpr const char* UseFailureName(MingleUseFailure value) {
    switch (value) {
    case MINGLE_USE_FAILURE_NONE: return "None";
    case MINGLE_USE_FAILURE_UNREACHABLE: return "Unreachable";
    case MINGLE_USE_FAILURE_BLOCKED: return "Blocked";
    case MINGLE_USE_FAILURE_PLACE_REMOVED: return "PlaceRemoved";
    default: return "Unknown";
    }
}

constexpr const char* WallKindName(MingleWallKind value) {
    switch (value) {
    case MINGLE_WALL_KIND_SOLID: return "Solid";
    case MINGLE_WALL_KIND_FENCE: return "Fence";
    case MINGLE_WALL_KIND_UNWALKABLE: return "Unwalkable";
    default: return "Unknown";
    }
}

constexpr const char* DebugLayerName(MingleDebugLayer value) {
    switch (value) {
    case MINGLE_DEBUG_LAYER_BODIES: return "Bodies";
    case MINGLE_DEBUG_LAYER_WALLS: return "Walls";
    case MINGLE_DEBUG_LAYER_RINGS: return "Rings";
    case MINGLE_DEBUG_LAYER_THRESHOLDS: return "Thresholds";
    case MINGLE_DEBUG_LAYER_SLOTS: return "Slots";
    case MINGLE_DEBUG_LAYER_ROUTES: return "Routes";
    case MINGLE_DEBUG_LAYER_GAZE: return "Gaze";
    case MINGLE_DEBUG_LAYER_MARKERS: return "Markers";
    case MINGLE_DEBUG_LAYER_LABELS: return "Labels";
    case MINGLE_DEBUG_LAYER_GROUND: return "Ground";
    case MINGLE_DEBUG_LAYER_LINKS: return "Links";
    case MINGLE_DEBUG_LAYER_ZONES: return "Zones";
    case MINGLE_DEBUG_LAYER_PLACES: return "Places";
    case MINGLE_DEBUG_LAYER_ALL: return "All";
    default: return "Unknown";
    }
}

constexpr const char* DebugShapeName(MingleDebugShape value) {
    switch (value) {
    case MINGLE_DEBUG_SHAPE_LINE: return "Line";
    case MINGLE_DEBUG_SHAPE_CIRCLE: return "Circle";
    case MINGLE_DEBUG_SHAPE_LABEL: return "Label";
    default: return "Unknown";
    }
}

constexpr const char* FaceShapesName(MingleFaceShapes value) {
    switch (value) {
    case MINGLE_FACE_SHAPES_VISEMES: return "Visemes";
    case MINGLE_FACE_SHAPES_ARKIT: return "Arkit";
    case MINGLE_FACE_SHAPES_VRM: return "Vrm";
    case MINGLE_FACE_SHAPES_MOUTH_OPEN: return "MouthOpen";
    default: return "Unknown";
    }
}

} // namespace mingle
