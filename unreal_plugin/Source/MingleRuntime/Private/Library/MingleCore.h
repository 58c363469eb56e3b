#pragma once

#include "CoreMinimal.h"

THIRD_PARTY_INCLUDES_START
#include "mingle.h"
THIRD_PARTY_INCLUDES_END

/** Owns one of the library's worlds, and stands for it in calls. It is null if the definition was refused. */
class FMingleCore
{
public:
	explicit FMingleCore(const MingleWorldDef& Def = mingle_world_def_default());
	~FMingleCore();
	FMingleCore(const FMingleCore&) = delete;
	FMingleCore& operator=(const FMingleCore&) = delete;

	operator MingleWorld*() const { return Handle; }

	/** Runs the world's parallel work through ParallelFor. */
	MingleStatus UseWorkerThreads();

private:
	MingleWorld* Handle = nullptr;
};

namespace Mingle
{
/** Whether there is ground, on which the library then finds routes itself. */
bool HasGround(const MingleWorld* World);

/** It is empty if there is no such place. */
TArray<MingleSlot> SlotsOf(const MingleWorld* World, MinglePlaceId Place);

/** Fills Items from one of the library's lists. Call takes a buffer, its capacity, and where to put the count. */
template <typename ItemType, typename CallType>
MingleStatus ReadList(TArray<ItemType>& Items, CallType Call)
{
	size_t Count = 0;
	MingleStatus Status = Call(Items.GetData(), static_cast<size_t>(Items.Num()), &Count);
	if (Status == MINGLE_STATUS_BUFFER_TOO_SMALL)
	{
		Items.SetNumUninitialized(static_cast<int32>(Count));
		Status = Call(Items.GetData(), Count, &Count);
	}
	Items.SetNumUninitialized(Status == MINGLE_STATUS_OK ? static_cast<int32>(Count) : 0);
	return Status;
}

/** The same for the calls whose form is (world, items, item size, capacity, count). */
template <typename ItemType>
MingleStatus ReadAll(const MingleWorld* World, TArray<ItemType>& Items,
	MingleStatus (*Call)(const MingleWorld*, ItemType*, size_t, size_t, size_t*))
{
	return ReadList(Items,
		[World, Call](ItemType* Buffer, size_t Capacity, size_t* Count)
		{ return Call(World, Buffer, sizeof(ItemType), Capacity, Count); });
}
}
