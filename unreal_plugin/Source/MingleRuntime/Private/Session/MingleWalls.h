#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"
#include "MingleEnums.h"
#include "UObject/WeakObjectPtrTemplates.h"

class AMingleWall;

/** Keeps one of the library's walls for each wall actor that has blocked. One that stops blocking is opened. */
class FMingleWalls
{
public:
	explicit FMingleWalls(MingleWorld* InCore)
		: Core(InCore)
	{
	}

	void Arrive(const AMingleWall& Wall);
	/** Adds, moves, opens, shuts and removes walls to match the actors. */
	void Muster();
	/** Walls belong to the level: those of a world that has just been loaded give way to the actors'. */
	void Rebind();

private:
	struct FRecord
	{
		TWeakObjectPtr<const AMingleWall> Wall;
		MingleWallId Id = 0;
		/** What the actor was when last sent, even if refused, so that a bad wall is logged once. */
		bool bBlocks = false;
		EMingleWallKind Kind = EMingleWallKind::Solid;
		FTransform Transform;
		TArray<FVector> Points;
	};

	void Update(FRecord& Record);
	void SendCourse(const AMingleWall& Wall, FRecord& Record);
	void Remove(FRecord& Record);

	MingleWorld* Core;
	TArray<FRecord> Records;
};
