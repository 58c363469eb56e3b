// Evidence: Epic's reference for SpawnSoundAttached; the path in ChiR24/Unreal_mcp.
#pragma once

#include "UObject/Object.h"

struct FSoundAttenuationSettings
{
	FVector AttenuationShapeExtents = {400.0, 0.0, 0.0};
	float FalloffDistance = 3600.0f;
};

class USoundAttenuation : public UObject
{
	STAND_IN_CLASS(USoundAttenuation, UObject)
};
