// Evidence: Epic's reference for the query, the projection and IsNavigationBeingBuilt; SUSS for the rest.
#pragma once

#include "UObject/Object.h"

class ANavigationData;
struct FNavAgentProperties;
struct FNavLocation;
struct FPathFindingResult;

namespace FNavigationSystem
{
enum ECreateIfMissing
{
	DontCreate,
	Create
};

UObject* StandInSystem(UWorld* World);

template <typename T>
T* GetCurrent(UWorld* World)
{
	return Cast<T>(StandInSystem(World));
}
}

struct FPathFindingQuery
{
	FPathFindingQuery(
		const UObject* InOwner, const ANavigationData& InNavData, const FVector& Start, const FVector& End)
		: StartLocation(Start)
		, EndLocation(End)
	{
	}

	FVector StartLocation;
	FVector EndLocation;
};

class UNavigationSystemV1 : public UObject
{
	STAND_IN_CLASS(UNavigationSystemV1, UObject)
	ANavigationData* GetDefaultNavDataInstance(FNavigationSystem::ECreateIfMissing CreateNewIfNoneFound);
	static bool IsNavigationBeingBuilt(UObject* WorldContextObject);
	FPathFindingResult FindPathSync(FPathFindingQuery Query);
	bool ProjectPointToNavigation(
		const FVector& Point, FNavLocation& OutLocation, const FVector& Extent, const ANavigationData* NavData) const;
	/** Declared so that a bare nullptr is as ambiguous as in the engine. */
	bool ProjectPointToNavigation(const FVector& Point, FNavLocation& OutLocation, const FVector& Extent,
		const FNavAgentProperties* AgentProperties);

	ANavigationData* StandInData = nullptr;
};
