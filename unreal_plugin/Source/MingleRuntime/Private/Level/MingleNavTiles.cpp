#include "Level/MingleNavTiles.h"

#if MINGLE_READS_NAV_TILES && WITH_RECAST

#include "Hash/CityHash.h"
#include "Misc/EngineVersionComparison.h"
#include "NavMesh/RecastNavMesh.h"

struct FMingleNavTiles::FPool
{
	const ARecastNavMesh* Mesh = nullptr;

#if UE_VERSION_OLDER_THAN(5, 5, 0)
	void List() {}
	int32 Num() const { return Mesh->GetNavMeshTilesCount(); }
	int32 TileIn(int32 Slot) const { return Slot; }
#else
	void List() { Mesh->GetAllNavMeshTiles(Tiles); }
	int32 Num() const { return Tiles.Num(); }
	FNavTileRef TileIn(int32 Slot) const { return Tiles[Slot]; }

	TArray<FNavTileRef> Tiles;
#endif
};

bool FMingleNavTiles::CanRead(const ANavigationData* Data)
{
	return Cast<ARecastNavMesh>(Data) != nullptr;
}

FMingleNavTiles::FMingleNavTiles(const ANavigationData& Data)
	: Pool(MakePimpl<FPool>())
{
	Pool->Mesh = Cast<ARecastNavMesh>(&Data);
	Pool->List();
}

int32 FMingleNavTiles::NumSlots() const
{
	return Pool->Num();
}

uint64 FMingleNavTiles::FingerprintOf(int32 Slot) const
{
	// An empty slot has no bounds, and is not safe to ask anything else of.
	TArray<FNavPoly> Polygons;
	if (!Pool->Mesh->GetNavMeshTileBounds(Pool->TileIn(Slot)).IsValid ||
		!Pool->Mesh->GetPolysInTile(Pool->TileIn(Slot), Polygons) || Polygons.IsEmpty())
	{
		return 0;
	}
	// A polygon's reference holds a count of the times that its slot has been filled.
	TArray<uint64> Words;
	for (const FNavPoly& Polygon : Polygons)
	{
		Words.Add(Polygon.Ref);
		Words.Add(CityHash64(reinterpret_cast<const char*>(&Polygon.Center), sizeof(Polygon.Center)));
	}
	const uint32 Size = static_cast<uint32>(Words.Num()) * static_cast<uint32>(sizeof(uint64));
	return CityHash64(reinterpret_cast<const char*>(Words.GetData()), Size) | 1;
}

FMingleNavTile FMingleNavTiles::Read(int32 Slot) const
{
	constexpr int32 NullArea = 0;
	constexpr int32 BothEnds = 3;

	// This gives the detail triangles, which follow the floor's height, where the polygons themselves need not.
	FRecastDebugGeometry Geometry;
	Pool->Mesh->GetDebugGeometryForTile(Geometry, Pool->TileIn(Slot));

	FMingleNavTile Tile;
	Tile.Ground.Vertices = Geometry.MeshVerts;
	for (int32 Area = NullArea + 1; Area < RECAST_MAX_AREAS; ++Area)
	{
		Tile.Ground.Indices.Append(Geometry.AreaIndices[Area].GetData(), Geometry.AreaIndices[Area].Num());
	}
	if (Tile.Ground.Indices.IsEmpty())
	{
		// The engine lists the triangles apart while it builds their tile again.
		Tile.Ground.Indices = Geometry.BuiltMeshIndices;
	}
	Tile.Ground.Inset = FMath::Clamp(static_cast<float>(Pool->Mesh->GetConfig().AgentRadius), 0.0f, 200.0f);
	Tile.Ground.Headroom = FMath::Clamp(static_cast<float>(Pool->Mesh->GetConfig().AgentHeight), 50.0f, 400.0f);
	for (const FRecastDebugGeometry::FOffMeshLink& Link : Geometry.OffMeshLinks)
	{
		Tile.Links.Add(FMingleNavLink{
			Link.Left, Link.Right, Link.Direction == 0, Link.AreaID != NullArea && Link.ValidEnds == BothEnds});
	}
	return Tile;
}

#else

bool FMingleNavTiles::CanRead(const ANavigationData*)
{
	return false;
}

FMingleNavTiles::FMingleNavTiles(const ANavigationData&) {}

int32 FMingleNavTiles::NumSlots() const
{
	return 0;
}

uint64 FMingleNavTiles::FingerprintOf(int32) const
{
	return 0;
}

FMingleNavTile FMingleNavTiles::Read(int32) const
{
	return FMingleNavTile();
}

#endif
