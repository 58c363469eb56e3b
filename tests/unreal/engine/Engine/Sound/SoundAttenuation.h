// Evidence: Epic's reference for SpawnSoundAttached; the path in ChiR24/Unreal_mcp.
#pragma once

#include "UObject/Object.h"

class USoundAttenuation : public UObject
{
	STAND_IN_CLASS(USoundAttenuation, UObject)
};
