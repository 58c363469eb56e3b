#include "Session/MingleNavGround.h"

#include "Level/MingleNavMesh.h"
#include "Level/MingleNavTiles.h"
#include "Library/MingleDefinitions.h"
#include "Library/MingleErrors.h"
#include "Library/MingleUnits.h"
#include "MingleSettings.h"
#include "Session/MingleGrounds.h"

namespace
{
// Work is counted in looks at an empty slot. A frame has enough to compare 128 tiles, or to read 8.
constexpr int32 WorkToCompareTile = 16;
constexpr int32 WorkToReadTile = 256;
constexpr int32 TileWorkPerFrame = 2048;
constexpr int32 UnlimitedTileWork = 0x7FFFFFFF;

constexpr double SecondsBetweenSweeps = 0.25;

MingleLinkDef DescribeNavLink(const FMingleNavLink& Link)
{
	const UMingleSettings& Settings = *GetDefault<UMingleSettings>();
	const double Seconds = FVector::Dist(Link.Start, Link.End) / FMath::Max(Settings.NavLinkSpeed, 1.0f);
	MingleLinkDef Def = mingle_link_def_default();
	Def.from = Mingle::ToPosition(Link.Start);
	Def.to = Mingle::ToPosition(Link.End);
	Def.one_way = Link.bOneWay;
	Def.has_seconds = Settings.NavLinks == EMingleNavLinks::Timed;
	Def.seconds = Def.has_seconds ? static_cast<float>(FMath::Min(Seconds, 600.0)) : 0.0f;
	return Def;
}
}

void FMingleNavGround::Muster(double Now)
{
	if (NextSlot == 0 && Now < NextSweepTime && !Grounds.HasGamesOwn())
	{
		return;
	}
	if (NextSlot == 0)
	{
		NextSweepTime = Now + SecondsBetweenSweeps;
	}
	// The first tiles come all at once, so that no agent sets out on a part of the level.
	Sweep(Tiles.IsEmpty() ? UnlimitedTileWork : TileWorkPerFrame);
}

void FMingleNavGround::CatchUp()
{
	NextSlot = 0;
	Sweep(UnlimitedTileWork);
	Grounds.Muster();
}

void FMingleNavGround::Rebind()
{
	for (auto& Pair : Tiles)
	{
		for (FLink& Link : Pair.Value.Links)
		{
			Link.Id = 0;
			mingle_add_link(Core, &Link.Def, &Link.Id);
		}
	}
}

void FMingleNavGround::Sweep(int32 Work)
{
	const ANavigationData* Data = Grounds.HasGamesOwn() ? nullptr : FMingleNavMesh(World).AsGround();
	if (!Data)
	{
		NextSlot = 0;
		DropTilesFrom(0);
		return;
	}
	const FMingleNavTiles Pool(*Data);
	for (; Work > 0 && NextSlot < Pool.NumSlots(); ++NextSlot)
	{
		Work -= Compare(Pool, NextSlot);
	}
	if (NextSlot >= Pool.NumSlots())
	{
		NextSlot = 0;
		DropTilesFrom(Pool.NumSlots());
	}
}

int32 FMingleNavGround::Compare(const FMingleNavTiles& Pool, int32 Slot)
{
	const uint64 Fingerprint = Pool.FingerprintOf(Slot);
	if (Fingerprint == 0)
	{
		if (FTile Gone; Tiles.RemoveAndCopyValue(Slot, Gone))
		{
			Drop(Gone);
		}
		return 1;
	}
	if (!Tiles.Find(Slot))
	{
		Tiles.Add(Slot, FTile());
	}
	FTile& Tile = Tiles.FindChecked(Slot);
	if (Tile.Fingerprint == Fingerprint && !Tile.bHasLinks)
	{
		return WorkToCompareTile;
	}

	const FMingleNavTile Latest = Pool.Read(Slot);
	if (Tile.Fingerprint != Fingerprint)
	{
		Tile.Fingerprint = Fingerprint;
		Grounds.Remove(Tile.GroundHandle);
		Tile.GroundHandle = Latest.Ground.Indices.IsEmpty() ? 0 : Grounds.AddTile(Latest.Ground);
	}
	SetLinks(Tile, Latest.Links);
	return WorkToReadTile;
}

void FMingleNavGround::SetLinks(FTile& Tile, const TArray<FMingleNavLink>& Wanted)
{
	Tile.bHasLinks = !Wanted.IsEmpty() && GetDefault<UMingleSettings>()->NavLinks != EMingleNavLinks::Ignored;

	// A link that stays keeps its id, so that nobody's crossing is cut short.
	TArray<FLink> Kept;
	for (const FMingleNavLink& Each : Wanted)
	{
		FLink Link = {DescribeNavLink(Each), 0};
		const auto IsSame = [&Link](const FLink& Other) { return !Mingle::Differ(Other.Def, Link.Def); };
		if (!Tile.bHasLinks || !Each.bUsable || Kept.ContainsByPredicate(IsSame))
		{
			continue;
		}
		if (const FLink* Same = Tile.Links.FindByPredicate(IsSame))
		{
			Link.Id = Same->Id;
			Tile.Links.RemoveAll(IsSame);
		}
		else
		{
			Mingle::Succeeded(mingle_add_link(Core, &Link.Def, &Link.Id), nullptr,
				TEXT("routes ignore a link of the navigation mesh"));
		}
		Kept.Add(Link);
	}
	for (const FLink& Gone : Tile.Links)
	{
		mingle_remove_link(Core, Gone.Id);
	}
	Tile.Links = MoveTemp(Kept);
}

void FMingleNavGround::DropTilesFrom(int32 FirstSlot)
{
	for (auto It = Tiles.CreateIterator(); It; ++It)
	{
		if (It.Key() >= FirstSlot)
		{
			Drop(It.Value());
			It.RemoveCurrent();
		}
	}
}

void FMingleNavGround::Drop(FTile& Tile)
{
	Grounds.Remove(Tile.GroundHandle);
	SetLinks(Tile, TArray<FMingleNavLink>());
}
