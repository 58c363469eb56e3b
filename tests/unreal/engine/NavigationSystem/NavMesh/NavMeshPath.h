// Evidence: Epic's reference; public game code.
#pragma once

#include "CoreTypes.h"

struct FNavMeshNodeFlags
{
	FNavMeshNodeFlags(const uint32 Flags)
		: StandIn(Flags)
	{
	}

	bool IsNavLink() const { return StandIn != 0; }

	uint32 StandIn;
};
