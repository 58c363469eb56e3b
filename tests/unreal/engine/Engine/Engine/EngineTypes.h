// Evidence: Epic's reference for EEndPlayReason, EMovementMode and ETeleportType; the rest in most of the plugins.
#pragma once

#include "CoreMinimal.h"

namespace EEndPlayReason
{
enum Type : int32
{
	Destroyed,
	LevelTransition,
	EndPlayInEditor,
	RemovedFromWorld,
	Quit
};
}

namespace EWorldType
{
enum Type
{
	None,
	Game,
	Editor,
	PIE
};
}

namespace EAttachLocation
{
enum Type : int32
{
	KeepRelativeOffset,
	KeepWorldPosition,
	SnapToTarget
};
}

enum ENetMode
{
	NM_Standalone,
	NM_DedicatedServer,
	NM_ListenServer,
	NM_Client
};

enum EMovementMode : int32
{
	MOVE_None,
	MOVE_Walking,
	MOVE_NavWalking,
	MOVE_Falling,
	MOVE_Swimming,
	MOVE_Flying
};

enum ECollisionChannel : int32
{
	ECC_WorldStatic
};

enum class ETeleportType : uint8
{
	None,
	TeleportPhysics
};

enum class ESpawnActorCollisionHandlingMethod : uint8
{
	Undefined,
	AlwaysSpawn
};

enum class EAutoPossessAI : uint8
{
	Disabled,
	PlacedInWorld,
	Spawned,
	PlacedInWorldOrSpawned
};
