#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"
#include "Math/RandomStream.h"

class UWorld;

enum class EMingleSpotSearch : uint8
{
	Found,
	/** Some of the box can be walked on, but nobody else fits there. */
	Full,
	/** No point that was tried lies on the ground or the navigation mesh. */
	OffMesh
};

/** Draws spots in a box that are on the floor, and clear of scenery and of everybody. */
struct FMingleSpawnSpots
{
	EMingleSpotSearch Find(UWorld& World, MingleWorld* Core, FVector& OutSpot);

	FVector Centre;
	FVector Extent;
	FRandomStream Random;

	/** With false, the level's collision alone decides where the floor is. */
	bool bUsesMesh = true;
};
