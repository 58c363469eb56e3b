#pragma once

#include "CoreMinimal.h"
#include "UObject/ObjectMacros.h"
#include "MingleEnums.generated.h"

/** The voice that an agent has, or that a line wants. */
UENUM(BlueprintType)
enum class EMingleGender : uint8
{
	/** Matches every other. */
	Any,
	Female,
	Male
};

/** Where a player stands with one group. */
UENUM(BlueprintType)
enum class EMingleUserState : uint8
{
	/** The group has not noticed the player. */
	Idle,
	/** The two nearest members glance at the player. */
	Gazing,
	/** The player has joined: every member looks at them, and the ring opens. */
	InGroup,
	/** The player has turned away, and must go further off to be noticed again. */
	Leaving
};

/** How much room agents give a player. Groups notice players of every presence. */
UENUM(BlueprintType)
enum class EMinglePresence : uint8
{
	/** None: agents walk as if the player were not there. */
	Spectator,
	/** Agents walk round the player. */
	BioCrowds,
	/** Agents walk round the player, and reserved ones keep further off. */
	NormalLife
};

/** How agents steer. */
UENUM(BlueprintType)
enum class EMingleSteeringModel : uint8
{
	/** BioCrowds with anticipation and right of way. */
	Natural,
	/** The BioCrowds personality paper's equations, unaltered. */
	Paper
};

/** The side to which walkers keep when they meet head-on. */
UENUM(BlueprintType)
enum class EMinglePassingSide : uint8
{
	Right,
	Left,
	/** Each takes the nearer side. Lanes still form, on no set side. */
	Either
};

/** What a body does, for an animation graph. */
UENUM(BlueprintType)
enum class EMingleActivity : uint8
{
	Standing,
	Walking,
	/** Turns on the spot. */
	Turning,
	/** Rests, and looks about. */
	LookingAround
};

/** How an agent is getting on, and so why it stands still if it does. */
UENUM(BlueprintType)
enum class EMingleAgentStatus : uint8
{
	/** It has nowhere to go. */
	Idle,
	Underway,
	WaitingForRoute,
	/** It stands on its goal or its slot. */
	Arrived,
	/** It has stepped aside for someone, and will return. */
	MakingWay,
	Resting,
	/** It has bumped into another wanderer, and pauses. */
	Knocked,
	/** It cannot make progress. */
	Stuck,
	/** It waits for its turn at a link. */
	WaitingForLink,
	/** It is crossing a link. */
	OnLink,
	/** It waits, or backs out, while others come through a passage that is too narrow for two. */
	WaitingForPassage,
	/** It has its turn in a place's queue. */
	Queueing,
	/** It waits near a place that has no queue, or until a place of some kind has room. */
	WaitingForSlot,
	/** It stands or leans at a slot. */
	UsingSlot,
	Seated,
	/** It stands in an audience. */
	Watching,
	/** It has stopped for a stimulus, or waits where it fled to. */
	Reacting,
	/** It rests near the leader whom it follows. */
	WaitingForLeader
};

/** Why an agent or a walking group cannot make progress. */
UENUM(BlueprintType)
enum class EMingleStuckReason : uint8
{
	None,
	/** There is no way to the goal. */
	NoRoute,
	/** The goal is on another floor, and no navigation mesh leads there. */
	OtherFloor,
	/** Somebody else stands on the goal. */
	GoalTaken,
	/** Other bodies have held it up for many seconds. */
	Crowded,
	/** The body does not move as asked: most likely it is against something that Mingle does not know of. */
	Blocked
};

/** Why an agent is not where it was sent, or not getting there, while its status is Underway or Arrived. */
UENUM(BlueprintType)
enum class EMingleHoldUp : uint8
{
	None,
	/** It has all but stopped, because others leave it no room. */
	NoRoom,
	/** Its group's last order to walk has failed. */
	GroupStuck,
	/** It stands off its target: it is as near as it can get or likes to be, or gave the spot up. */
	StoppedShort
};

/** Why an agent could not join a group. */
UENUM(BlueprintType)
enum class EMingleJoinFailure : uint8
{
	None,
	Full,
	Unreachable,
	GroupRemoved,
	/** The agent is wider than the group's conversation distance. */
	TooWide
};

/** How far a group's dialogue has got. */
UENUM(BlueprintType)
enum class EMingleDialogueStatus : uint8
{
	Stopped,
	/** Between lines, or waiting for people. */
	Waiting,
	Playing,
	Finished,
	/** It keeps its place and its cast until it is resumed. */
	Paused
};

/** What a wall blocks. */
UENUM(BlueprintType)
enum class EMingleWallKind : uint8
{
	/** Bodies and sight. */
	Solid,
	/** Bodies alone. */
	Fence,
	/** A closed outline, inside which nobody walks. */
	Unwalkable
};

/** How the user of a slot holds its body. */
UENUM(BlueprintType)
enum class EMinglePosture : uint8
{
	Standing,
	Seated,
	Leaning
};

/** Why an agent could not use a place. */
UENUM(BlueprintType)
enum class EMingleUseFailure : uint8
{
	None,
	Unreachable,
	/** Something has stood on the slot, or in the way, for many seconds. */
	Blocked,
	/** The place was moved, changed, switched off or destroyed. */
	PlaceRemoved
};

/** How agents respond to a stimulus, weakest first. */
UENUM(BlueprintType)
enum class EMingleResponse : uint8
{
	/** They look at it, and carry on. */
	Look,
	/** They stop, and turn to it. One who is seated or leaning only looks. */
	Face,
	/** They run out of its range, and wait there. */
	Flee
};
