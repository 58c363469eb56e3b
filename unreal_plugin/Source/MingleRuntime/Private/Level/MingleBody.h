#pragma once

#include "CoreMinimal.h"

class AActor;
class APawn;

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

/** Asks a pawn's movement component for a velocity. */
void Drive(APawn& Pawn, const FVector& Velocity);

/** Sets what Get Velocity gives for an actor without a movement component. */
void ShowVelocity(AActor& Actor, const FVector& Velocity);

/** Stops a Character walking and falling while something else carries it, or lets it walk again. */
void SetCarried(AActor& Actor, bool bCarried);
}
