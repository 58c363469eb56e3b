#include "Session/MingleSpawnSpots.h"

#include "Level/MingleFloor.h"
#include "Level/MingleNavMesh.h"
#include "Library/MingleUnits.h"

namespace
{
/** Room for the widest usual capsule, in centimetres, since an actor's own is not known until it exists. */
constexpr float SpawnClearance = 45.0f;

/** The radius that is tested against scenery. It is less, because a navigation mesh reaches to 35 cm from a wall. */
constexpr float SceneryClearance = 30.0f;

bool MoveOntoGround(MingleWorld* Core, FVector& Spot)
{
	MingleBool bFound = false;
	MingleVec3 Point = {};
	mingle_get_nearest_standing_point(
		Core, Mingle::ToPosition(Spot), Mingle::ToMetres(SpawnClearance), &bFound, &Point);
	Spot = Mingle::ToLocation(Point);
	return bFound != 0;
}
}

EMingleSpotSearch FMingleSpawnSpots::Find(UWorld& World, MingleWorld* Core, FVector& OutSpot)
{
	constexpr int32 Attempts = 50;
	const FMingleNavMesh Mesh(World);
	const bool bHasGround = Mingle::HasGround(Core);
	EMingleSpotSearch Outcome = EMingleSpotSearch::OffMesh;
	for (int32 Attempt = 0; Attempt < Attempts; ++Attempt)
	{
		const double X = Random.FRandRange(-1.0, 1.0) * FMath::Max(Extent.X - SpawnClearance, 0.0);
		const double Y = Random.FRandRange(-1.0, 1.0) * FMath::Max(Extent.Y - SpawnClearance, 0.0);
		OutSpot = Centre + FVector(X, Y, 0.0);
		if (!bUsesMesh || !(bHasGround || Mesh.Exists()))
		{
			// From the top of the box, so that a slope is found. A level without collision leaves the box's origin.
			Mingle::DropToFloor(World, OutSpot, Extent.Z, Extent.Z + 250.0);
		}
		else if (!(bHasGround ? MoveOntoGround(Core, OutSpot) : Mesh.Project(OutSpot)))
		{
			continue;
		}

		Outcome = EMingleSpotSearch::Full;
		MingleBool bFree = false;
		mingle_is_spot_free(Core, Mingle::ToPosition(OutSpot), Mingle::ToMetres(SpawnClearance), &bFree);
		if (bFree && Mingle::HasRoomToStand(World, OutSpot, SceneryClearance))
		{
			return EMingleSpotSearch::Found;
		}
	}
	return Outcome;
}
