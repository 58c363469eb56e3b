// The navigation system's queries, on the level's tiled mesh.
#include "NavMesh/RecastNavMesh.h"
#include "NavigationSystem.h"
#include "TiledMesh.h"

#include <recastnavigation/DetourNavMeshQuery.h>

namespace
{
struct FMeshQuery : dtNavMeshQuery
{
	explicit FMeshQuery(const UNavigationSystemV1& System)
	{
		init(&Cast<ARecastNavMesh>(System.StandInData)->StandInMesh->Detour,
			System.GetWorld()->StandInLevel->MaxSearchNodes);
	}

	/** Moves the point onto the polygon that it gives, unless that is 0. */
	dtPolyRef Project(StandIn::FRecastPoint& Point, const FVector& Extent = {50.0, 50.0, 250.0}) const
	{
		dtPolyRef Polygon = 0;
		findNearestPoly(
			StandIn::FRecastPoint(Point).Axes, StandIn::FRecastPoint(Extent).Axes, &Filter, &Polygon, Point.Axes);
		return Polygon;
	}

	dtQueryFilter Filter;
};

const dtMeshTile& TileAt(const ARecastNavMesh& Mesh, FNavTileRef TileRef)
{
	return *std::as_const(Mesh.StandInMesh->Detour).getTile(TileRef.StandIn);
}

void GatherLink(const dtMeshTile& Tile, const dtOffMeshConnection& Link, FRecastDebugGeometry& OutGeometry)
{
	const dtPoly& Polygon = Tile.polys[Link.poly];
	uint8 ValidEnds = 0;
	for (uint32 Each = Polygon.firstLink; Each != DT_NULL_LINK; Each = Tile.links[Each].next)
	{
		ValidEnds |= 1 << Tile.links[Each].edge;
	}
	OutGeometry.OffMeshLinks.Add({StandIn::FromRecast(Tile.verts + 3 * Polygon.verts[0]),
		StandIn::FromRecast(Tile.verts + 3 * Polygon.verts[1]), Polygon.getArea(), Link.flags, ValidEnds});
}
}

UObject* FNavigationSystem::StandInSystem(UWorld* World)
{
	UNavigationSystemV1*& System = World->StandInLevel->Navigation;
	return System = System ? System : NewObject<UNavigationSystemV1>(World);
}

void StandIn::TickNavigation(UWorld& World)
{
	FLevel& Level = *World.StandInLevel;
	ANavigationData*& Data = FNavigationSystem::GetCurrent<UNavigationSystemV1>(&World)->StandInData;
	if (!Level.bHasNavMesh)
	{
		Data = nullptr;
		return;
	}
	if (!Data)
	{
		Data = NewObject<ARecastNavMesh>(&World);
		Cast<ARecastNavMesh>(Data)->StandInMesh = std::make_shared<FTiledMesh>();
	}
	if (--Level.FramesToBuildNavMesh <= 0)
	{
		Cast<ARecastNavMesh>(Data)->StandInMesh->Update(Level);
	}
}

bool UNavigationSystemV1::IsNavigationBeingBuilt(UObject* WorldContextObject)
{
	return WorldContextObject->GetWorld()->StandInLevel->FramesToBuildNavMesh > 0;
}

ANavigationData* UNavigationSystemV1::GetDefaultNavDataInstance(FNavigationSystem::ECreateIfMissing)
{
	if (!StandInData)
	{
		// A baked mesh is there before the first frame.
		StandIn::TickNavigation(*GetWorld());
	}
	return StandInData;
}

bool UNavigationSystemV1::ProjectPointToNavigation(
	const FVector& Point, FNavLocation& OutLocation, const FVector& Extent, const ANavigationData*) const
{
	StandIn::FRecastPoint Projected(Point);
	const bool bFound = FMeshQuery(*this).Project(Projected, Extent) != 0;
	OutLocation.Location = StandIn::FromRecast(Projected.Axes);
	const FVector Gap = (OutLocation.Location - Point).GetAbs();
	return bFound && Gap.X <= Extent.X && Gap.Y <= Extent.Y && Gap.Z <= Extent.Z;
}

/** As in the engine, a way that stops short still counts as success. */
FPathFindingResult UNavigationSystemV1::FindPathSync(FPathFindingQuery Query)
{
	++GetWorld()->StandInLevel->PathsFound;
	const FMeshQuery Mesh(*this);
	StandIn::FRecastPoint Start(Query.StartLocation), End(Query.EndLocation);
	const dtPolyRef First = Mesh.Project(Start);
	const dtPolyRef Last = Mesh.Project(End);

	constexpr int32 Most = 256;
	dtPolyRef Corridor[Most];
	int32 Length = 0;
	const dtStatus Status = Mesh.findPath(First, Last, Start.Axes, End.Axes, &Mesh.Filter, Corridor, &Length, Most);
	if (dtStatusFailed(Status))
	{
		return {};
	}
	Mesh.closestPointOnPoly(Corridor[Length - 1], StandIn::FRecastPoint(End).Axes, End.Axes, nullptr);

	float Corners[3 * Most];
	uint8 Flags[Most];
	int32 Count = 0;
	Mesh.findStraightPath(Start.Axes, End.Axes, Corridor, Length, Corners, Flags, nullptr, &Count, Most);
	const TSharedPtr<FNavigationPath> Path = MakeShared<FNavigationPath>();
	Path->bStandInPartial = dtStatusDetail(Status, DT_PARTIAL_RESULT);
	Path->bStandInOutOfNodes = dtStatusDetail(Status, DT_OUT_OF_NODES);
	for (int32 Index = 0; Index < Count; ++Index)
	{
		const bool bLink = Flags[Index] & DT_STRAIGHTPATH_OFFMESH_CONNECTION;
		Path->StandInPoints.Add({{StandIn::FromRecast(Corners + 3 * Index)}, bLink});
	}
	return {Path};
}

void ARecastNavMesh::GetAllNavMeshTiles(TArray<FNavTileRef>& OutRefs) const
{
	for (int32 Index = 0; Index < StandInMesh->Detour.getMaxTiles(); ++Index)
	{
		OutRefs.Add({Index});
	}
}

FBox ARecastNavMesh::GetNavMeshTileBounds(FNavTileRef TileRef) const
{
	return {TileAt(*this, TileRef).header != nullptr};
}

bool ARecastNavMesh::GetPolysInTile(FNavTileRef TileRef, TArray<FNavPoly>& Polys) const
{
	const dtMeshTile& Tile = TileAt(*this, TileRef);
	StandIn::Require(Tile.header, "an empty slot of the tile pool was read");
	for (int32 Index = 0; Index < Tile.header->offMeshBase; ++Index)
	{
		const dtPolyRef Polygon = StandInMesh->Detour.getPolyRefBase(&Tile) | static_cast<dtPolyRef>(Index);
		Polys.Add({Polygon, StandIn::FromRecast(Tile.verts + 3 * Tile.polys[Index].verts[0])});
	}
	return !Polys.IsEmpty();
}

bool ARecastNavMesh::GetDebugGeometryForTile(FRecastDebugGeometry& OutGeometry, FNavTileRef TileRef) const
{
	++GetWorld()->StandInLevel->TilesRead;
	const dtMeshTile& Tile = TileAt(*this, TileRef);
	StandIn::Require(Tile.header, "an empty slot of the tile pool was read");
	const std::vector<dtTileRef>& BeingBuilt = StandInMesh->BeingBuilt;
	const bool bBeingBuilt = std::count(BeingBuilt.begin(), BeingBuilt.end(), StandInMesh->Detour.getTileRef(&Tile));
	for (int32 Index = 0; Index < Tile.header->offMeshBase; ++Index)
	{
		const dtPoly& Polygon = Tile.polys[Index];
		const dtPolyDetail& Detail = Tile.detailMeshes[Index];
		TArray<int32>& Indices =
			bBeingBuilt ? OutGeometry.BuiltMeshIndices : OutGeometry.AreaIndices[Polygon.getArea()];
		for (uint32 Corner = 0; Corner < 3u * Detail.triCount; ++Corner)
		{
			const uint8 Vertex = Tile.detailTris[4 * (Detail.triBase + Corner / 3) + Corner % 3];
			Indices.Add(OutGeometry.MeshVerts.Add(StandIn::FromRecast(Vertex < Polygon.vertCount
					? Tile.verts + 3 * Polygon.verts[Vertex]
					: Tile.detailVerts + 3 * (Detail.vertBase + Vertex - Polygon.vertCount))));
		}
	}
	for (int32 Index = 0; Index < Tile.header->offMeshConCount; ++Index)
	{
		GatherLink(Tile, Tile.offMeshCons[Index], OutGeometry);
	}
	return false;
}
