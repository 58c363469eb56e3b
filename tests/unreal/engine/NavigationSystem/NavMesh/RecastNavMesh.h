// Evidence: CoverSystem, and public game code, which shows both ways to name a tile. That the second came in 5.5 is
// likely, and not confirmed.
#pragma once

#include "Misc/EngineVersionComparison.h"
#include "NavigationData.h"

#define RECAST_MAX_AREAS 64

namespace StandIn
{
struct FTiledMesh;
}

struct FBox
{
	uint8 IsValid = 0;
};

struct FNavPoly
{
	NavNodeRef Ref;
	FVector Center;
};

struct FRecastDebugGeometry
{
	struct FOffMeshLink
	{
		FVector Left;
		FVector Right;
		uint8 AreaID;
		uint8 Direction;
		uint8 ValidEnds;
	};

	TArray<FVector> MeshVerts;
	TArray<int32> AreaIndices[RECAST_MAX_AREAS];
	/** Where the triangles are instead, while their tile is being built again. */
	TArray<int32> BuiltMeshIndices;
	TArray<FOffMeshLink> OffMeshLinks;
};

#if !UE_VERSION_OLDER_THAN(5, 5, 0)
struct FNavTileRef
{
	int32 StandIn = INDEX_NONE;
};
#endif

class ARecastNavMesh : public ANavigationData
{
	STAND_IN_CLASS(ARecastNavMesh, ANavigationData)

	// The tiles are a pool with empty slots. The geometry's result means "finished with all tiles", not "succeeded".
#if UE_VERSION_OLDER_THAN(5, 5, 0)
	int32 GetNavMeshTilesCount() const;
	FBox GetNavMeshTileBounds(int32 TileIndex) const;
	bool GetPolysInTile(int32 TileIndex, TArray<FNavPoly>& Polys) const;
	bool GetDebugGeometryForTile(FRecastDebugGeometry& OutGeometry, int32 TileIndex) const;
#else
	void GetAllNavMeshTiles(TArray<FNavTileRef>& OutRefs) const;
	FBox GetNavMeshTileBounds(FNavTileRef TileRef) const;
	bool GetPolysInTile(FNavTileRef TileRef, TArray<FNavPoly>& Polys) const;
	bool GetDebugGeometryForTile(FRecastDebugGeometry& OutGeometry, FNavTileRef TileRef) const;
#endif

	std::shared_ptr<StandIn::FTiledMesh> StandInMesh;
};
