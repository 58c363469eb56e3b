// Evidence: Kawaii.
#pragma once

#include "CoreMinimal.h"

struct FAnimInstanceProxy
{
	const FTransform& GetComponentTransform() const { return StandInTransform; }

	FTransform StandInTransform;
};
