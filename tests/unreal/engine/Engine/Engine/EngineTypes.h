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
	ECC_WorldStatic,
	ECC_WorldDynamic,
	ECC_Pawn,
	ECC_Visibility,
	ECC_Camera,
	ECC_PhysicsBody
};

enum ECollisionResponse : int32
{
	ECR_Ignore,
	ECR_Overlap,
	ECR_Block
};

struct FCollisionResponseContainer
{
	void SetResponse(ECollisionChannel Channel, ECollisionResponse NewResponse) { StandIn[Channel] = NewResponse; }

	ECollisionResponse StandIn[6] = {ECR_Block, ECR_Block, ECR_Block, ECR_Block, ECR_Block, ECR_Block};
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
