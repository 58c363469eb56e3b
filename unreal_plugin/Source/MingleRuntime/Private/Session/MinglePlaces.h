#pragma once

#include "CoreMinimal.h"
#include "Session/MingleSavedParts.h"

class FMingleGroups;

/** Keeps the places, and a group actor for each that converses. */
class FMinglePlaces : public FMingleSavedParts
{
public:
	FMinglePlaces(UWorld& InWorld, MingleWorld* InCore, FMingleGoals& InGoals, FMingleGroups& InGroups)
		: FMingleSavedParts(InWorld, InCore, InGoals)
		, Groups(InGroups)
	{
	}

	/** The group of a place's users, or 0. */
	MingleGroupId GroupOf(MinglePlaceId Id) const;

	/** After a load, gives an actor to each place's group that the groups' own Rebind found none for. */
	void RebindGroups();

private:
	virtual TArray<FPart> List() const override { return ListWith(mingle_get_places); }
	virtual void Replace(AMingleDirectingActor* Actor, uint64 OldId, uint64 NewId) override;

	FMingleGroups& Groups;
};
