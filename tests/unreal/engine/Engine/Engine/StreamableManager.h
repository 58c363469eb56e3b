// Evidence: PCGEx, Flow.
#pragma once

#include "UObject/SoftObjectPtr.h"

struct FStreamableDelegate
{
};

/** Its assets stay loaded only for as long as it lives. */
struct FStreamableHandle
{
	bool HasLoadCompleted() const { return StandInFramesLeft <= 0; }

	TArray<FSoftObjectPath> StandInPaths;
	int32 StandInFramesLeft = 0;
};

struct FStreamableManager
{
	TSharedPtr<FStreamableHandle> RequestAsyncLoad(
		TArray<FSoftObjectPath> TargetsToStream, FStreamableDelegate DelegateToCall);
};
