#pragma once

#include "CoreMinimal.h"

class APawn;

/** Unreal's own path following, which the AI Move To node and the Move To task start. */
namespace Mingle
{
bool IsInEngineMove(const APawn& Pawn);

void StopEngineMove(APawn& Pawn);

/** Turns a pawn's front toward the way that it moves, unless it has one of the engine's own ways to turn. */
void FaceEngineMove(APawn& Pawn, double FrontYaw, float DeltaTime);
}
