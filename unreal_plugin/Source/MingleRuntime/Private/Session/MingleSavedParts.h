#pragma once

#include "CoreMinimal.h"
#include "Library/MingleGoalDefs.h"
#include "UObject/WeakObjectPtrTemplates.h"

class AMingleDirectingActor;
class FMingleGoals;
class UWorld;

/**
 * Keeps one of the library's places, routines or sources for each such actor. Agents hold on to these parts, so a load
 * keeps the saved ones. A part's tag has its actor's name in the high half, by which it is found again, and the
 * fingerprint of its properties in the low half, by which a change is noticed.
 */
class FMingleSavedParts
{
public:
	FMingleSavedParts(UWorld& InWorld, MingleWorld* InCore, FMingleGoals& InGoals);
	virtual ~FMingleSavedParts() = default;

	void Arrive(AMingleDirectingActor& Actor);
	/** Adds, replaces and removes parts to match the actors. Now is the game time, in seconds. */
	void Muster(double Now);
	/** Finds each actor's part in a world that has just been loaded, and removes the parts that have no actor. */
	void Rebind();

	/** The actor in play whose part has or had this tag. */
	AMingleDirectingActor* FindByTag(uint64 Tag) const;

protected:
	struct FPart
	{
		uint64 Id;
		uint64 Tag;
	};

	template <typename StateType>
	TArray<FPart> ListWith(MingleStatus (*Call)(const MingleWorld*, StateType*, size_t, size_t, size_t*)) const
	{
		TArray<StateType> States;
		Mingle::ReadAll(Core, States, Call);
		TArray<FPart> Parts;
		for (const StateType& State : States)
		{
			Parts.Add({State.id, State.tag});
		}
		return Parts;
	}

	virtual TArray<FPart> List() const = 0;
	/** Removes the old part, in favour of the new. Either id may be 0, and there is an actor if there is a new part. */
	virtual void Replace(AMingleDirectingActor* Actor, uint64 OldId, uint64 NewId) = 0;
	/** Whether adding must wait, because the level's ground is still to come. */
	virtual bool AwaitsGround() const { return false; }

	TArray<AMingleDirectingActor*> GetActors() const;

	UWorld& World;
	MingleWorld* Core;

private:
	struct FRecord
	{
		TWeakObjectPtr<AMingleDirectingActor> Actor;
		/** The high half of the tag, which is 0 until the frame of the spawn has ended. */
		uint64 Name = 0;
		uint64 Id = 0;

		/** As last sent, even if refused, so that a bad value is logged once. */
		uint64 Tag = 0;
		TArray<uint64> Subjects;

		/** Set while the library refuses the part: when to try again, and when to say so. */
		bool bPending = false;
		bool bHasWarned = false;
		double NextTry = 0.0;
		double WarningTime = 0.0;
	};

	void Update(int32 Index, double Now);
	void Exchange(int32 Index, uint64 NewId);

	FMingleSubjectOf SubjectOf;
	TArray<FRecord> Records;
};
