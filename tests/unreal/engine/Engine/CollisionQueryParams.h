// Evidence: VRE, PCGEx.
#pragma once

#include "Engine/EngineTypes.h"

struct FCollisionObjectQueryParams
{
	FCollisionObjectQueryParams(ECollisionChannel QueryChannel) {}
};
