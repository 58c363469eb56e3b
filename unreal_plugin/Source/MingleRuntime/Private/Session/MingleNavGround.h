#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"

class FMingleGrounds;
class FMingleNavTiles;
class UWorld;
struct FMingleNavLink;

/**
 * Keeps a piece of ground for each tile of the engine's navigation mesh, and a link for each of its links. A baked or
 * streamed tile raises no event in the engine, so the tiles are compared with what was read, some in each frame.
 */
class FMingleNavGround
{
public:
	FMingleNavGround(UWorld& InWorld, MingleWorld* InCore, FMingleGrounds& InGrounds)
		: World(InWorld)
		, Core(InCore)
		, Grounds(InGrounds)
	{
	}

	/** Call it before the ground's own Muster. Now is the game time, in seconds. */
	void Muster(double Now);

	/** Compares every tile at once. */
	void CatchUp();

	/** Adds the links to a world that has just been loaded, and has lost all its own. */
	void Rebind();

private:
	struct FLink
	{
		MingleLinkDef Def;
		MingleLinkId Id;
	};

	struct FTile
	{
		uint64 Fingerprint = 0;
		int32 GroundHandle = 0;

		/** Whether it has any link, usable or not. A link can be switched without its tile being built again. */
		bool bHasLinks = false;
		TArray<FLink> Links;
	};

	/** Goes on from NextSlot until the pool ends or the work is used up. */
	void Sweep(int32 Work);

	/** Gives the work that it took. */
	int32 Compare(const FMingleNavTiles& Pool, int32 Slot);

	void SetLinks(FTile& Tile, const TArray<FMingleNavLink>& Wanted);
	void DropTilesFrom(int32 FirstSlot);
	void Drop(FTile& Tile);

	UWorld& World;
	MingleWorld* Core;
	FMingleGrounds& Grounds;

	/** By slot. */
	TMap<int32, FTile> Tiles;
	int32 NextSlot = 0;
	double NextSweepTime = 0.0;
};
