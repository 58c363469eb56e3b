// Traces and overlap tests against the level's scenery and its characters. Traces go straight down.
#include "CollisionQueryParams.h"
#include "CollisionShape.h"
#include "Components/CapsuleComponent.h"
#include "Engine/HitResult.h"
#include "GameFramework/Actor.h"
#include "StandIn.h"

namespace
{
/** The solids, and the box round each capsule. */
std::vector<StandIn::FSolid> BodiesIn(const StandIn::FLevel& Level, const AActor* Ignored, bool bWithPawns)
{
	std::vector<StandIn::FSolid> Bodies = Level.Solids;
	for (size_t Index = 0; bWithPawns && Index < Level.Actors.size(); ++Index)
	{
		const AActor* Actor = Level.Actors[Index].Get();
		if (const auto* Capsule =
				Actor && Actor != Ignored ? Cast<UCapsuleComponent>(Actor->GetRootComponent()) : nullptr)
		{
			const double Radius = Capsule->GetScaledCapsuleRadius();
			const FVector Extent(Radius, Radius, Capsule->GetScaledCapsuleHalfHeight());
			Bodies.push_back({{Actor->GetActorLocation() - Extent, Actor->GetActorLocation() + Extent}, ECC_Pawn});
		}
	}
	return Bodies;
}

template <typename FilterType>
bool TraceDown(const StandIn::FLevel& Level, const std::vector<StandIn::FSolid>& Bodies, const FVector& Start,
	const FVector& End, FHitResult& OutHit, FilterType IsHit)
{
	StandIn::Require(Start.X == End.X && Start.Y == End.Y, "the stand-in traces only straight down");
	const double Floor = StandIn::FloorAt(Level, Start.X);
	double Top = Floor <= Start.Z ? Floor : -INFINITY;
	for (const StandIn::FSolid& Body : Bodies)
	{
		if (IsHit(Body) && Body.Covers(Start, 1e-6) && Body.Least.Z < Start.Z)
		{
			Top = std::max(Top, std::min(Body.Greatest.Z, Start.Z));
			OutHit.bStartPenetrating |= Body.Greatest.Z > Start.Z;
		}
	}
	OutHit.ImpactPoint = {Start.X, Start.Y, Top};
	return Top >= End.Z;
}
}

double StandIn::FloorAt(const FLevel& Level, double X)
{
	return Level.FloorHeight + Level.FloorSlope * X;
}

double StandIn::SurfaceUnder(const FLevel& Level, const FVector& Point)
{
	FHitResult Hit;
	TraceDown(Level, Level.Solids, Point, Point, Hit,
		[&Point](const FSolid& Solid) { return Solid.bBlocks && Solid.Greatest.Z <= Point.Z; });
	return std::max(Hit.ImpactPoint.Z, FloorAt(Level, Point.X));
}

bool StandIn::TouchesScenery(const FLevel& Level, const FVector& Bottom, double Radius, double Height)
{
	const auto Reaches = [&](const FBlock& Box)
	{
		return std::hypot(Bottom.X - std::clamp(Bottom.X, Box.Least.X, Box.Greatest.X),
				   Bottom.Y - std::clamp(Bottom.Y, Box.Least.Y, Box.Greatest.Y)) < Radius;
	};
	const auto Touches = [&](const FSolid& Solid)
	{ return Solid.bBlocks && Solid.Greatest.Z > Bottom.Z && Solid.Least.Z < Bottom.Z + Height && Reaches(Solid); };
	return std::any_of(Level.Blocks.begin(), Level.Blocks.end(), Reaches) ||
		std::any_of(Level.Solids.begin(), Level.Solids.end(), Touches);
}

bool UWorld::LineTraceSingleByChannel(FHitResult& OutHit, const FVector& Start, const FVector& End, ECollisionChannel,
	const FCollisionQueryParams& Params, const FCollisionResponseParams& ResponseParam) const
{
	const auto& Responses = ResponseParam.CollisionResponse.StandIn;
	return TraceDown(*StandInLevel, BodiesIn(*StandInLevel, Params.StandInIgnored, Responses[ECC_Pawn] == ECR_Block),
		Start, End, OutHit,
		[&](const StandIn::FSolid& Body) { return Body.bBlocks && Responses[Body.ObjectType] == ECR_Block; });
}

bool UWorld::OverlapBlockingTestByChannel(const FVector& Pos, const FQuat&, ECollisionChannel,
	const FCollisionShape& CollisionShape, const FCollisionQueryParams&, const FCollisionResponseParams&) const
{
	const FVector Bottom = Pos - FVector(0.0, 0.0, CollisionShape.StandInHalfHeight);
	return Bottom.Z < StandIn::FloorAt(*StandInLevel, Pos.X) ||
		StandIn::TouchesScenery(
			*StandInLevel, Bottom, CollisionShape.StandInRadius, 2.0 * CollisionShape.StandInHalfHeight);
}
