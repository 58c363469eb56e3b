#pragma once

#include "CoreMinimal.h"

class AActor;
class APawn;
class UWorld;

/** Reading and moving actors, whose origin may be at their feet or in the middle of a capsule. */
namespace Mingle
{
FVector FeetOf(const AActor& Actor);

/** The radius of the actor's root capsule, or 0. */
float CapsuleRadiusOf(const AActor& Actor);

/** Teleports the actor, and stops any movement component. */
void PlaceFeet(AActor& Actor, const FVector& Feet, double Yaw);

/** Moves the actor by one frame's walk. It is no teleport, so that whatever physics moves on the body feels it. */
void StepFeet(AActor& Actor, const FVector& Feet, double Yaw);

/** The actor as a pawn, if it has a movement component to walk with. */
APawn* AsWalker(AActor& Actor);

/** Asks a pawn's movement component for a velocity, and turns the pawn to a yaw. */
void Drive(APawn& Pawn, const FVector& Velocity, double Yaw);

/** Stops a Character walking and falling while something else carries it, or lets it walk again. */
void SetCarried(AActor& Actor, bool bCarried);

/** The static floor a little way below a point, or else the point itself. */
FVector FloorUnder(const UWorld& World, const FVector& Location);
}
