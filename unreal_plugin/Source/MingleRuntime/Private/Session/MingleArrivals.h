#pragma once

#include "CoreMinimal.h"
#include "UObject/WeakObjectPtrTemplates.h"

namespace Mingle
{
/** Empties a list of objects that have begun play. Those that live come back sorted, so that a level runs the same
 * whichever began first. */
template <typename ObjectType>
TArray<TWeakObjectPtr<ObjectType>> TakeInLastingOrder(TArray<TWeakObjectPtr<ObjectType>>& Arrivals)
{
	struct FEntry
	{
		FString Path;
		TWeakObjectPtr<ObjectType> Object;
	};
	TArray<FEntry> Entries;
	for (const TWeakObjectPtr<ObjectType>& Arrival : Arrivals)
	{
		if (Arrival.IsValid())
		{
			Entries.Add({Arrival->GetPathName(), Arrival});
		}
	}
	Entries.Sort([](const FEntry& A, const FEntry& B) { return A.Path < B.Path; });
	Arrivals.Reset();

	TArray<TWeakObjectPtr<ObjectType>> Sorted;
	for (const FEntry& Entry : Entries)
	{
		Sorted.Add(Entry.Object);
	}
	return Sorted;
}
}
