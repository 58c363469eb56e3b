#pragma once

#include "CoreMinimal.h"
#include "Library/MingleLevelDefs.h"

/** Keeps the pieces of ground of the game and of the navigation mesh. Their handles, unlike the library's ids, outlast
 * a load. */
class FMingleGrounds
{
public:
	explicit FMingleGrounds(MingleWorld* InCore)
		: Core(InCore)
	{
	}

	/** Gives the handle of a piece that the next Muster adds, or logs its fault and gives 0. */
	int32 Add(const FMingleGroundMesh& Ground);
	/** The same for a tile of the navigation mesh, whose handle is negative. */
	int32 AddTile(const FMingleGroundMesh& Ground);

	/** Has the next Muster remove a piece. False if there is none with this handle. */
	bool Remove(int32 Handle);
	/** Whether the game has added ground, which then takes the place of the navigation mesh. */
	bool HasGamesOwn() const { return GamesOwn > 0; }

	void Muster();
	/** Ground belongs to the level: a world that has just been loaded keeps only the pieces that the game has now. */
	void Rebind();

private:
	struct FRecord
	{
		int32 Handle = 0;
		MingleGroundId Id = 0;
		bool bSent = false;
		/** Kept for a snapshot that lacks the piece. */
		FMingleGroundDef Def;
	};

	int32 Keep(const FMingleGroundMesh& Ground, int32 Sign, const TCHAR* Failure);

	MingleWorld* Core;
	TArray<FRecord> Records;
	TArray<MingleGroundId> Removed;
	int32 LastHandle = 0;
	int32 GamesOwn = 0;
};
