// Evidence: PCGEx.
#pragma once

#include "CoreTypes.h"

class FTaskGraphInterface
{
public:
	static FTaskGraphInterface& Get();
	int32 GetNumWorkerThreads() { return 1; }
};
