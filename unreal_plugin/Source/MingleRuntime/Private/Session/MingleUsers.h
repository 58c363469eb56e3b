#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"
#include "UObject/WeakObjectPtrTemplates.h"

class AActor;
class APawn;
class APlayerController;
class UWorld;

/** Keeps one of the library's users for each player. */
class FMingleUsers
{
public:
	FMingleUsers(UWorld& InWorld, MingleWorld* InCore)
		: World(InWorld)
		, Core(InCore)
	{
	}

	/** Adds the players who have come, and removes those who have gone. */
	void Muster();
	void ReportPoses();
	/** Finds each player's user in a world that has just been loaded. Players stay where they are. */
	void Rebind();

	/** The user of a player's controller, pawn or state, or 0. */
	MingleUserId IdOf(const AActor* Actor) const;
	APlayerController* Find(MingleUserId Id) const;
	APawn* FindPawn(MingleUserId Id) const;
	TArray<MingleUserId> GetIds() const;
	/** The user of the player who has been there longest, or 0. */
	MingleUserId GetFirst() const { return Records.IsEmpty() ? 0 : Records[0].Id; }

private:
	struct FRecord
	{
		TWeakObjectPtr<APlayerController> Player;
		/** 0 once the library has refused the player. */
		MingleUserId Id = 0;
		/** The lowest number that was free when the player came: what a snapshot knows them by. */
		uint64 Seat = 0;
	};

	void Add(FRecord& Record);

	UWorld& World;
	MingleWorld* Core;
	TArray<FRecord> Records;
};
