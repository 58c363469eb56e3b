// Evidence: ALS, Cesium; public game code for bStartPenetrating.
#pragma once

#include "CoreMinimal.h"

struct FHitResult
{
	FVector ImpactPoint = FVector::ZeroVector;
	bool bStartPenetrating = false;
};
