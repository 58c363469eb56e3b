#include "TiledMesh.h"

#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

namespace
{
// The engine's defaults. Lengths are centimetres, and the agent is measured in cells.
constexpr float CellSize = 19.0f;
constexpr float CellHeight = 10.0f;
constexpr int32 TileCells = 52;
constexpr double TileSize = TileCells * CellSize;
constexpr int32 AgentRadius = 2;
constexpr int32 AgentHeight = 15;
constexpr int32 AgentClimb = 4;
constexpr float DetailSampleDistance = 600.0f;
constexpr int32 Border = AgentRadius + 3;

StandIn::FTiledMesh::FScenery SceneryOfTile(const StandIn::FLevel& Level, int32 X, int32 Y)
{
	const FVector Least(X * TileSize, Y * TileSize, 0.0);
	const StandIn::FBlock Tile = {Least, Least + FVector(TileSize, TileSize, 0.0)};
	const auto IsNear = [&Tile](const StandIn::FBlock& Box)
	{
		const FVector Half = (Box.Greatest - Box.Least) / 2.0;
		return StandIn::FBlock{Tile.Least - Half, Tile.Greatest + Half}.Covers(Box.Least + Half, Border * CellSize);
	};
	StandIn::FTiledMesh::FScenery Scenery;
	for (const StandIn::FBlock& Block : Level.Blocks)
	{
		Scenery.Solids.push_back({{Block.Least + FVector(0.0, 0.0, Level.FloorHeight),
			Block.Greatest + FVector(0.0, 0.0, Level.FloorHeight + 1000.0)}});
	}
	Scenery.Solids.insert(Scenery.Solids.end(), Level.Solids.begin(), Level.Solids.end());
	std::erase_if(Scenery.Solids, [&](const StandIn::FSolid& Solid) { return !Solid.bBlocks || !IsNear(Solid); });
	std::copy_if(Level.NavLinks.begin(), Level.NavLinks.end(), std::back_inserter(Scenery.Links),
		[&Tile](const StandIn::FNavLink& Link) { return Tile.Covers(Link.Left, 1e-3); });
	return Scenery;
}

void Voxelise(
	rcContext& Context, const StandIn::FLevel& Level, const std::vector<StandIn::FSolid>& Solids, rcHeightfield& Field)
{
	const auto LayerOf = [&Field](double Z)
	{ return static_cast<uint16>(std::floor((Z - Field.bmin[1]) / CellHeight)); };
	for (int32 Cell = 0; Cell < Field.width * Field.height; ++Cell)
	{
		const int32 X = Cell % Field.width;
		const int32 Y = Cell / Field.width;
		const FVector Centre = StandIn::FromRecast(Field.bmin) + FVector(X + 0.5, Y + 0.5, 0.0) * CellSize;
		// A span ends above its surface, which is why the mesh floats.
		const auto Fill = [&](double Bottom, double Top)
		{ rcAddSpan(&Context, Field, X, Y, LayerOf(Bottom), LayerOf(Top) + 1, RC_WALKABLE_AREA, 1); };
		Fill(Field.bmin[1], StandIn::FloorAt(Level, Centre.X));
		for (const StandIn::FSolid& Solid : Solids)
		{
			if (Solid.Covers(Centre, CellSize / 2.0))
			{
				Fill(Solid.Least.Z, Solid.Greatest.Z);
			}
		}
	}
	rcFilterLedgeSpans(&Context, AgentHeight, AgentClimb, Field);
	rcFilterWalkableLowHeightSpans(&Context, AgentHeight, Field);
}

void AddTile(dtNavMesh& Detour, int32 X, int32 Y, rcPolyMesh& Polygons, const rcPolyMeshDetail& Detail,
	const std::vector<StandIn::FNavLink>& Links)
{
	std::vector<StandIn::FRecastPoint> Ends;
	std::vector<uint8> Directions, Areas;
	std::vector<uint16> Flags;
	for (const StandIn::FNavLink& Link : Links)
	{
		Ends.insert(Ends.end(), {Link.Left, Link.Right});
		Directions.push_back(Link.bBothWays);
		Areas.push_back(Link.bEnabled ? RC_WALKABLE_AREA : RC_NULL_AREA);
		Flags.push_back(Link.bEnabled);
	}
	const std::vector<float> Radii(Links.size(), 30.0f);
	std::fill_n(Polygons.flags, Polygons.npolys, 1);

	dtNavMeshCreateParams Tile = {.verts = Polygons.verts,
		.vertCount = Polygons.nverts,
		.polys = Polygons.polys,
		.polyFlags = Polygons.flags,
		.polyAreas = Polygons.areas,
		.polyCount = Polygons.npolys,
		.nvp = Polygons.nvp,
		.detailMeshes = Detail.meshes,
		.detailVerts = Detail.verts,
		.detailVertsCount = Detail.nverts,
		.detailTris = Detail.tris,
		.detailTriCount = Detail.ntris,
		.offMeshConVerts = reinterpret_cast<const float*>(Ends.data()),
		.offMeshConRad = Radii.data(),
		.offMeshConFlags = Flags.data(),
		.offMeshConAreas = Areas.data(),
		.offMeshConDir = Directions.data(),
		.offMeshConCount = static_cast<int32>(Links.size()),
		.tileX = X,
		.tileY = Y,
		.walkableHeight = AgentHeight * CellHeight,
		.walkableRadius = AgentRadius * CellSize,
		.walkableClimb = AgentClimb * CellHeight,
		.cs = CellSize,
		.ch = CellHeight};
	std::copy_n(Polygons.bmin, 3, Tile.bmin);
	std::copy_n(Polygons.bmax, 3, Tile.bmax);
	uint8* Data = nullptr;
	int32 Size = 0;
	if (dtCreateNavMeshData(&Tile, &Data, &Size))
	{
		StandIn::Require(
			dtStatusSucceed(Detour.addTile(Data, Size, DT_TILE_FREE_DATA, 0, nullptr)), "the tile pool is full");
	}
}

void BakeTile(
	dtNavMesh& Detour, const StandIn::FLevel& Level, int32 X, int32 Y, const StandIn::FTiledMesh::FScenery& Scenery)
{
	constexpr int32 Cells = TileCells + 2 * Border;
	const FVector Least(X * TileSize - Border * CellSize, Y * TileSize - Border * CellSize, Level.FloorHeight - 2000.0);
	const FVector Greatest = Least + FVector(Cells * CellSize, Cells * CellSize, 4000.0);

	rcContext Context(false);
	const std::unique_ptr<rcHeightfield, void (*)(rcHeightfield*)> Field(rcAllocHeightfield(), rcFreeHeightField);
	rcCreateHeightfield(&Context, *Field, Cells, Cells, StandIn::FRecastPoint(Least).Axes,
		StandIn::FRecastPoint(Greatest).Axes, CellSize, CellHeight);
	Voxelise(Context, Level, Scenery.Solids, *Field);

	rcCompactHeightfield* Open = rcAllocCompactHeightfield();
	rcContourSet* Contours = rcAllocContourSet();
	rcPolyMesh* Polygons = rcAllocPolyMesh();
	rcPolyMeshDetail* Detail = rcAllocPolyMeshDetail();
	StandIn::Require(rcBuildCompactHeightfield(&Context, AgentHeight, AgentClimb, *Field, *Open) &&
			rcErodeWalkableArea(&Context, AgentRadius, *Open) && rcBuildDistanceField(&Context, *Open) &&
			rcBuildRegions(&Context, *Open, Border, 0, 400) && rcBuildContours(&Context, *Open, 1.3f, 0, *Contours) &&
			rcBuildPolyMesh(&Context, *Contours, DT_VERTS_PER_POLYGON, *Polygons) &&
			rcBuildPolyMeshDetail(&Context, *Polygons, *Open, DetailSampleDistance, 1.0f, *Detail),
		"Recast could not bake a tile");
	AddTile(Detour, X, Y, *Polygons, *Detail, Scenery.Links);
	rcFreePolyMeshDetail(Detail);
	rcFreePolyMesh(Polygons);
	rcFreeContourSet(Contours);
	rcFreeCompactHeightfield(Open);
}
}

StandIn::FTiledMesh::FTiledMesh()
{
	const dtNavMeshParams Pool = {.tileWidth = TileSize, .tileHeight = TileSize, .maxTiles = 512, .maxPolys = 1024};
	Require(dtStatusSucceed(Detour.init(&Pool)), "Detour refused the tile pool");
}

void StandIn::FTiledMesh::Update(const FLevel& Level)
{
	const auto TileOf = [](double Coordinate) { return static_cast<int32>(std::floor(Coordinate / TileSize)); };
	std::map<std::pair<int32, int32>, FScenery> Wanted;
	for (int32 X = TileOf(Level.NavBounds.Least.X); X <= TileOf(Level.NavBounds.Greatest.X); ++X)
	{
		for (int32 Y = TileOf(Level.NavBounds.Least.Y); Y <= TileOf(Level.NavBounds.Greatest.Y); ++Y)
		{
			Wanted[{X, Y}] = SceneryOfTile(Level, X, Y);
		}
	}
	for (const auto& [Place, Scenery] : Baked)
	{
		if (!Wanted.contains(Place) || Wanted[Place] != Scenery)
		{
			Detour.removeTile(Detour.getTileRefAt(Place.first, Place.second, 0), nullptr, nullptr);
		}
	}
	BeingBuilt.clear();
	for (const auto& [Place, Scenery] : Wanted)
	{
		if (!Baked.contains(Place) || Baked[Place] != Scenery)
		{
			BakeTile(Detour, Level, Place.first, Place.second, Scenery);
			BeingBuilt.push_back(Detour.getTileRefAt(Place.first, Place.second, 0));
		}
	}
	Baked = std::move(Wanted);
}
