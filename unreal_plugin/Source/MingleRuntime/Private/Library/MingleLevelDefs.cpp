#include "Library/MingleLevelDefs.h"

#include "Hash/CityHash.h"
#include "Library/MingleDefinitions.h"
#include "Library/MingleUnits.h"
#include "MingleGroundMesh.h"
#include "MingleLink.h"
#include "MingleZone.h"

namespace
{
/** A negative number becomes one so large that the library refuses it. */
TArray<uint32> ToUnsigned(const TArray<int32>& Numbers)
{
	TArray<uint32> Result;
	for (const int32 Number : Numbers)
	{
		Result.Add(static_cast<uint32>(Number));
	}
	return Result;
}

template <typename ItemType>
uint64 HashOfItems(const TArray<ItemType>& Items)
{
	const size_t Size = sizeof(ItemType) * static_cast<size_t>(Items.Num());
	return Size == 0 ? 0 : CityHash64(reinterpret_cast<const char*>(Items.GetData()), static_cast<uint32>(Size));
}
}

FMingleGroundDef::FMingleGroundDef(const FMingleGroundMesh& Ground)
	: Vertices(Mingle::ToPositions(Ground.Vertices))
	, Indices(ToUnsigned(Ground.Indices))
	, PolygonSizes(ToUnsigned(Ground.PolygonSizes))
	, Inset(Mingle::ToMetres(Ground.Inset))
	, Headroom(Mingle::ToMetres(Ground.Headroom))
{
	const TArray<MingleVec3> Corners = Mingle::ToPositions(Ground.OccluderCorners);
	for (int32 Index = 0; Index + 2 < Corners.Num(); Index += 3)
	{
		Occluders.Add({Corners[Index], Corners[Index + 1], Corners[Index + 2]});
	}
	const TArray<float> Lengths = {Inset, Headroom};
	const TArray<uint64> Hashes = {HashOfItems(Vertices), HashOfItems(Indices), HashOfItems(PolygonSizes),
		HashOfItems(Occluders), HashOfItems(Lengths)};
	Tag = HashOfItems(Hashes);
}

MingleStatus FMingleGroundDef::Check() const
{
	const MingleGroundDef Def = Get();
	return mingle_check_ground_def(&Def);
}

MingleStatus FMingleGroundDef::AddTo(MingleWorld* World, MingleGroundId& OutId) const
{
	const MingleGroundDef Def = Get();
	return mingle_add_ground(World, &Def, &OutId);
}

MingleGroundDef FMingleGroundDef::Get() const
{
	MingleGroundDef Def = mingle_ground_def_default();
	Def.inset = Inset;
	Def.headroom = Headroom;
	Def.tag = Tag;
	Def.vertices = Vertices.GetData();
	Def.vertex_count = static_cast<size_t>(Vertices.Num());
	Def.indices = Indices.GetData();
	Def.index_count = static_cast<size_t>(Indices.Num());
	Def.polygon_sizes = PolygonSizes.GetData();
	Def.polygon_count = static_cast<size_t>(PolygonSizes.Num());
	Def.occluders = Occluders.GetData();
	Def.occluder_count = static_cast<size_t>(Occluders.Num());
	return Def;
}

FMingleLinkDef::FMingleLinkDef(const AMingleLink& Link)
	: Def(mingle_link_def_default())
{
	Def.from = Mingle::ToPosition(Link.GetWorldStart());
	Def.to = Mingle::ToPosition(Link.GetWorldEnd());
	Def.one_way = Link.bOneWay;
	Def.has_seconds = Link.bTimed;
	Def.seconds = Link.bTimed ? Link.Seconds : 0.0f;
}

bool FMingleLinkDef::Differs(const FMingleLinkDef& Other) const
{
	return Mingle::Differ(Def, Other.Def);
}

MingleStatus FMingleLinkDef::AddTo(MingleWorld* World, MingleLinkId& OutId) const
{
	return mingle_add_link(World, &Def, &OutId);
}

void FMingleLinkDef::Remove(MingleWorld* World, uint64 Id)
{
	mingle_remove_link(World, Id);
}

void FMingleLinkDef::RemoveAll(MingleWorld* World)
{
	TArray<MingleLink> All;
	Mingle::ReadAll(World, All, mingle_get_links);
	for (const MingleLink& Each : All)
	{
		Remove(World, Each.id);
	}
}

FMingleZoneDef::FMingleZoneDef(const AMingleZone& Zone)
	: Def(mingle_zone_def_default())
	, Outline(Zone.GetWorldPoints())
{
	Def.cost = Zone.Cost;
	Def.has_direction = Zone.bOneWay;
	Def.direction = Mingle::ToFacing(Zone.GetActorRotation().Yaw);
}

bool FMingleZoneDef::Differs(const FMingleZoneDef& Other) const
{
	// Bytes are compared, so that a point which is not a number equals itself and is logged once.
	const size_t Size = sizeof(FVector) * static_cast<size_t>(Outline.Num());
	return Mingle::Differ(Def, Other.Def) || Outline.Num() != Other.Outline.Num() ||
		(Size > 0 && FMemory::Memcmp(Outline.GetData(), Other.Outline.GetData(), Size) != 0);
}

MingleStatus FMingleZoneDef::AddTo(MingleWorld* World, MingleZoneId& OutId) const
{
	const TArray<MingleVec3> Points = Mingle::ToPositions(Outline);
	MingleZoneDef Whole = Def;
	Whole.outline = Points.GetData();
	Whole.point_count = static_cast<size_t>(Points.Num());
	return mingle_add_zone(World, &Whole, &OutId);
}

void FMingleZoneDef::Remove(MingleWorld* World, uint64 Id)
{
	mingle_remove_zone(World, Id);
}

void FMingleZoneDef::RemoveAll(MingleWorld* World)
{
	TArray<MingleZone> All;
	Mingle::ReadAll(World, All, mingle_get_zones);
	for (const MingleZone& Each : All)
	{
		Remove(World, Each.id);
	}
}
