// Evidence: VRE, PCGEx; public game code for the responses.
#pragma once

#include "Engine/EngineTypes.h"

class AActor;

struct FCollisionQueryParams
{
	void AddIgnoredActor(const AActor* InIgnoreActor) { StandInIgnored = InIgnoreActor; }

	const AActor* StandInIgnored = nullptr;
};

struct FCollisionResponseParams
{
	FCollisionResponseContainer CollisionResponse;
};
