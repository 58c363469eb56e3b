// Evidence: SUSS, VRE, PCGEx.
#pragma once

#include "GameFramework/Actor.h"

class ANavigationData : public AActor
{
	STAND_IN_CLASS(ANavigationData, AActor)
};

struct FNavLocation
{
	FVector Location = FVector::ZeroVector;
};

struct FNavPathPoint : FNavLocation
{
};

struct FNavigationPath
{
	bool IsPartial() const { return bStandInPartial; }
	const TArray<FNavPathPoint>& GetPathPoints() const { return StandInPoints; }

	TArray<FNavPathPoint> StandInPoints;
	bool bStandInPartial = false;
};

struct FPathFindingResult
{
	bool IsSuccessful() const { return Path.IsValid(); }

	TSharedPtr<FNavigationPath> Path;
};
