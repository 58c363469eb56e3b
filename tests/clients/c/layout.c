// Where the last field of each struct lay in ABI version 1, on 64-bit targets. New fields go after
// it, so these numbers never change.
#include <mingle.h>

#define KEEPS(Type, field, offset)                                                                 \
    _Static_assert(sizeof(void*) != 8 || offsetof(Type, field) == offset, #Type)

KEEPS(MingleWorldDef, padding, 28);
KEEPS(MingleWorldState, unread_event_count, 24);
KEEPS(MingleJobSystem, context, 16);
KEEPS(MingleGoal, padding, 100);
KEEPS(MingleTraits, tires, 28);
KEEPS(MingleAgentDef, goal, 64);
KEEPS(MingleAgentState, gaze, 128);
KEEPS(MinglePose, wanted_facing, 52);
KEEPS(MinglePoseReport, velocity, 40);
KEEPS(MingleUserDef, tag, 48);
KEEPS(MingleUser, padding, 68);
KEEPS(MingleGroupSettings, welcomes_minglers, 36);
KEEPS(MingleGroupDef, member_count, 56);
KEEPS(MingleLine, animation, 24);
KEEPS(MingleDialogueSettings, looped, 12);
KEEPS(MingleGroupState, is_spontaneous, 68);
KEEPS(MingleSpawnDef, type_count, 16);
KEEPS(MingleSpawned, type_index, 8);
KEEPS(MingleEvent, file, 80);
KEEPS(MingleWall, point_count, 12);
KEEPS(MingleDebugItem, text, 64);
KEEPS(MingleMarker, padding, 28);
KEEPS(MinglePanoramaDef, zones, 44);
KEEPS(MingleSprite, padding, 44);

// These lie inside other structs or in plain arrays, and so can never grow.
_Static_assert(sizeof(MingleVec3) == 24 && sizeof(MingleVec2) == 8, "vectors");
_Static_assert(sizeof(MingleArea) == 64 && sizeof(MingleGaze) == 64, "parts");
