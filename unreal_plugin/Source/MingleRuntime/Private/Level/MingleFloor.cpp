#include "Level/MingleFloor.h"

#include "CollisionQueryParams.h"
#include "CollisionShape.h"
#include "Engine/HitResult.h"
#include "Engine/World.h"
#include "MingleSettings.h"

namespace
{
FCollisionResponseParams IgnoringBodies()
{
	FCollisionResponseParams Responses;
	Responses.CollisionResponse.SetResponse(ECC_Pawn, ECR_Ignore);
	Responses.CollisionResponse.SetResponse(ECC_PhysicsBody, ECR_Ignore);
	return Responses;
}
}

bool Mingle::DropToFloor(const UWorld& World, FVector& Location, double Above, double Below, const AActor* Ignored)
{
	FCollisionQueryParams Query;
	Query.AddIgnoredActor(Ignored);
	FHitResult Hit;
	if (!World.LineTraceSingleByChannel(Hit, Location + FVector(0.0, 0.0, Above), Location - FVector(0.0, 0.0, Below),
			GetDefault<UMingleSettings>()->FloorChannel.GetValue(), Query, IgnoringBodies()) ||
		Hit.bStartPenetrating)
	{
		return false;
	}
	Location.Z = Hit.ImpactPoint.Z;
	return true;
}

FVector Mingle::FloorUnder(const UWorld& World, const FVector& Location, const AActor* Ignored)
{
	FVector Floor = Location;
	DropToFloor(World, Floor, StepHeight, 250.0, Ignored);
	return Floor;
}

bool Mingle::HasRoomToStand(const UWorld& World, const FVector& Feet, float Radius)
{
	// From step height to the top of a head.
	constexpr float HalfHeight = 62.0f;
	return !World.OverlapBlockingTestByChannel(Feet + FVector(0.0, 0.0, StepHeight + HalfHeight), FQuat::Identity,
		GetDefault<UMingleSettings>()->FloorChannel.GetValue(), FCollisionShape::MakeCapsule(Radius, HalfHeight),
		FCollisionQueryParams(), IgnoringBodies());
}
