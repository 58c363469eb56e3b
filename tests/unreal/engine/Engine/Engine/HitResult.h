// Evidence: ALS, Cesium.
#pragma once

#include "CoreMinimal.h"

struct FHitResult
{
	FVector ImpactPoint = FVector::ZeroVector;
	bool bStartPenetrating = false;
};
