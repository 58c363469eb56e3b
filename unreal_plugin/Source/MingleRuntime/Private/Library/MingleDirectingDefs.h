// Places, routines and sources, as the library takes them.
#pragma once

#include "CoreMinimal.h"
#include "Library/MingleGoalDefs.h"

class AMingleDirectingActor;

/** One actor's definition, with the arrays that it points to. */
class FMingleDirectingDef
{
public:
	static TSharedPtr<FMingleDirectingDef> Of(const AMingleDirectingActor& Actor, const FMingleSubjectOf& SubjectOf);

	virtual ~FMingleDirectingDef() = default;

	virtual MingleStatus AddTo(MingleWorld* World, uint64 Tag, uint64_t& OutId) const = 0;

	/** A hash of the actor's properties. It leaves out the ids of subjects, which differ from run to run. */
	uint32 Fingerprint = 0;

	/** The id of each goal's subject, or 0. */
	TArray<uint64> Subjects;

	/** The mistakes that the library cannot see. */
	TArray<FString> Problems;

	/** False while it should not be in the world at all. */
	bool bReady = true;

protected:
	/** Adds plain data that holds no pointers yet to the fingerprint. */
	void Mix(const void* Bytes, size_t Size);

	/** Notes a goal's values, subject and mistakes. False if its subject is not in play. */
	bool TakeGoal(const FMingleGoal& Goal, const FTransform& Frame, const FMingleSubjectOf& SubjectOf,
		const FString& Label, MingleGoal& OutGoal);
};
