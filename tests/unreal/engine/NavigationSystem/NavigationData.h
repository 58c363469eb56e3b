// Evidence: Epic's reference for DidSearchReachedLimit; public game code for the agent's size; SUSS, VRE and PCGEx for
// the rest.
#pragma once

#include "GameFramework/Actor.h"

using NavNodeRef = uint64;

struct FNavDataConfig
{
	float AgentRadius = 35.0f;
	float AgentHeight = 144.0f;
};

class ANavigationData : public AActor
{
	STAND_IN_CLASS(ANavigationData, AActor)

	const FNavDataConfig& GetConfig() const { return StandInConfig; }

	FNavDataConfig StandInConfig;
};

struct FNavLocation
{
	FVector Location = FVector::ZeroVector;
};

struct FNavPathPoint : FNavLocation
{
	uint32 Flags = 0;
};

struct FNavigationPath
{
	bool IsPartial() const { return bStandInPartial; }
	bool DidSearchReachedLimit() const { return bStandInOutOfNodes; }
	const TArray<FNavPathPoint>& GetPathPoints() const { return StandInPoints; }

	TArray<FNavPathPoint> StandInPoints;
	bool bStandInPartial = false;
	bool bStandInOutOfNodes = false;
};

struct FPathFindingResult
{
	bool IsSuccessful() const { return Path.IsValid(); }

	TSharedPtr<FNavigationPath> Path;
};
