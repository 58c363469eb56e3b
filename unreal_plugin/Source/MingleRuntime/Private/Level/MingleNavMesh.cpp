#include "Level/MingleNavMesh.h"

#include "Engine/World.h"
#include "Level/MingleNavTiles.h"
#include "MingleSettings.h"
#include "NavMesh/NavMeshPath.h"
#include "NavigationData.h"
#include "NavigationSystem.h"

FMingleNavMesh::FMingleNavMesh(UWorld& World)
{
	if (GetDefault<UMingleSettings>()->bUseNavMesh)
	{
		System = FNavigationSystem::GetCurrent<UNavigationSystemV1>(&World);
		Data = System ? System->GetDefaultNavDataInstance(FNavigationSystem::DontCreate) : nullptr;
	}
}

const ANavigationData* FMingleNavMesh::AsGround() const
{
	return GetDefault<UMingleSettings>()->bNavMeshIsGround && FMingleNavTiles::CanRead(Data) ? Data : nullptr;
}

bool FMingleNavMesh::IsBeingBuilt() const
{
	return System && UNavigationSystemV1::IsNavigationBeingBuilt(System->GetWorld());
}

bool FMingleNavMesh::Project(FVector& Location) const
{
	FNavLocation Projected;
	if (!Data ||
		!System->ProjectPointToNavigation(Location, Projected, GetDefault<UMingleSettings>()->ProjectionExtent, Data))
	{
		return false;
	}
	Location = Projected.Location;
	return true;
}

EMingleRouteOutcome FMingleNavMesh::FindRoute(
	const FVector& From, const FVector& To, TArray<FVector>& OutWaypoints) const
{
	FVector Start = From;
	FVector End = To;
	if (!Project(Start))
	{
		return EMingleRouteOutcome::OffMesh;
	}
	if (!Project(End))
	{
		return EMingleRouteOutcome::Impossible;
	}
	const FPathFindingResult Result = System->FindPathSync(FPathFindingQuery(System, *Data, Start, End));
	if (!Result.IsSuccessful() || !Result.Path.IsValid())
	{
		return EMingleRouteOutcome::Impossible;
	}
	const TArray<FNavPathPoint>& Corners = Result.Path->GetPathPoints();
	const bool bPartial = Result.Path->IsPartial();
	const auto IsLink = [](const FNavPathPoint& Corner) { return FNavMeshNodeFlags(Corner.Flags).IsNavLink(); };
	if ((bPartial && (!Result.Path->DidSearchReachedLimit() || Corners.Num() < 2)) ||
		Corners.ContainsByPredicate(IsLink))
	{
		return EMingleRouteOutcome::Impossible;
	}

	// The mesh floats a little above the floor, and bodies that follow it must not.
	const FVector Drop(0.0, 0.0, From.Z - Start.Z);
	OutWaypoints.Reset();
	for (int32 Index = 1; Index < Corners.Num() - (bPartial ? 0 : 1); ++Index)
	{
		OutWaypoints.Add(Corners[Index].Location + Drop);
	}
	OutWaypoints.Add(End + Drop);
	return bPartial ? EMingleRouteOutcome::Partial : EMingleRouteOutcome::Found;
}
