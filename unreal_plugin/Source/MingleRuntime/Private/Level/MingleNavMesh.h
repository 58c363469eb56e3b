#pragma once

#include "CoreMinimal.h"

class ANavigationData;
class UNavigationSystemV1;
class UWorld;

enum class EMingleRouteOutcome : uint8
{
	Found,
	/** The engine's search ran out of nodes. The last waypoint is the goal, and the one before it is where it stopped.
	 */
	Partial,
	/** The mesh has no way there, or only over a link. */
	Impossible,
	/** There is no mesh at the start, so the library must find the way. */
	OffMesh
};

/** The level's navigation mesh, if it has one and the project uses it. It lasts for one frame. */
class FMingleNavMesh
{
public:
	explicit FMingleNavMesh(UWorld& World);

	bool Exists() const { return Data != nullptr; }

	/** The mesh, if its tiles are to be given to the library as ground. If not, it is asked for each route. */
	const ANavigationData* AsGround() const;

	bool IsBeingBuilt() const;

	/** Moves a point to the nearest on the mesh, if there is one within the project's extent. */
	bool Project(FVector& Location) const;

	/** The corners of the way from one point on the floor to the nearest on the mesh to another. */
	EMingleRouteOutcome FindRoute(const FVector& From, const FVector& To, TArray<FVector>& OutWaypoints) const;

private:
	UNavigationSystemV1* System = nullptr;
	const ANavigationData* Data = nullptr;
};
