// A tiled Detour mesh of a level's scenery, baked by Recast, from which the engine's own navigation derives.
#pragma once

#include "StandIn.h"

#include <recastnavigation/DetourNavMesh.h>

namespace StandIn
{
/** Recast's Y is up. */
struct FRecastPoint
{
	FRecastPoint(const FVector& Point = FVector::ZeroVector)
		: Axes{static_cast<float>(Point.X), static_cast<float>(Point.Z), static_cast<float>(Point.Y)}
	{
	}

	float Axes[3];
};

inline FVector FromRecast(const float* Axes)
{
	return {Axes[0], Axes[2], Axes[1]};
}

struct FTiledMesh
{
	/** What lies in or beside one tile. */
	struct FScenery
	{
		std::vector<FSolid> Solids;
		std::vector<FNavLink> Links;

		bool operator==(const FScenery& Other) const = default;
	};

	FTiledMesh();

	/** Bakes the tiles whose scenery has changed, and drops those outside the bounds. */
	void Update(const FLevel& Level);

	dtNavMesh Detour;
	std::map<std::pair<int32, int32>, FScenery> Baked;
	/** The tiles that the last update replaced. */
	std::vector<dtTileRef> BeingBuilt;
};
}
