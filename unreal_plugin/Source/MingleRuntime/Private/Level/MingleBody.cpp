#include "Level/MingleBody.h"

#include "Components/CapsuleComponent.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PawnMovementComponent.h"

namespace
{
FVector OriginAboveFeet(const AActor& Actor)
{
	const UCapsuleComponent* Capsule = Cast<UCapsuleComponent>(Actor.GetRootComponent());
	return FVector(0.0, 0.0, Capsule ? Capsule->GetScaledCapsuleHalfHeight() : 0.0);
}
}

FVector Mingle::FeetOf(const AActor& Actor)
{
	return Actor.GetActorLocation() - OriginAboveFeet(Actor);
}

float Mingle::CapsuleRadiusOf(const AActor& Actor)
{
	const UCapsuleComponent* Capsule = Cast<UCapsuleComponent>(Actor.GetRootComponent());
	return Capsule ? Capsule->GetScaledCapsuleRadius() : 0.0f;
}

void Mingle::PlaceFeet(AActor& Actor, const FVector& Feet, double Yaw)
{
	if (const APawn* Walker = AsWalker(Actor))
	{
		Walker->GetMovementComponent()->StopMovementImmediately();
	}
	Actor.SetActorLocationAndRotation(
		Feet + OriginAboveFeet(Actor), FRotator(0.0, Yaw, 0.0), false, nullptr, ETeleportType::TeleportPhysics);
}

void Mingle::StepFeet(AActor& Actor, const FVector& Feet, double Yaw)
{
	Actor.SetActorLocationAndRotation(Feet + OriginAboveFeet(Actor), FRotator(0.0, Yaw, 0.0));
}

APawn* Mingle::AsWalker(AActor& Actor)
{
	APawn* Pawn = Cast<APawn>(&Actor);
	return Pawn && Pawn->GetMovementComponent() ? Pawn : nullptr;
}

void Mingle::Drive(APawn& Pawn, const FVector& Velocity)
{
	// Input rather than RequestDirectMove, which leaves out the acceleration that animation graphs test.
	const float MaxSpeed = Pawn.GetMovementComponent()->GetMaxSpeed();
	if (MaxSpeed > 0.0f && !Velocity.IsNearlyZero())
	{
		Pawn.AddMovementInput(Velocity / MaxSpeed);
	}
}

void Mingle::ShowVelocity(AActor& Actor, const FVector& Velocity)
{
	if (USceneComponent* Root = Actor.GetRootComponent())
	{
		Root->ComponentVelocity = Velocity;
	}
}

void Mingle::SetCarried(AActor& Actor, bool bCarried)
{
	const APawn* Walker = AsWalker(Actor);
	if (!Walker)
	{
		return;
	}
	Walker->GetMovementComponent()->StopMovementImmediately();
	if (UCharacterMovementComponent* Movement = Cast<UCharacterMovementComponent>(Walker->GetMovementComponent()))
	{
		Movement->SetMovementMode(bCarried ? MOVE_Flying : Movement->GetGroundMovementMode());
	}
}
