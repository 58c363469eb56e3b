#include "Level/MingleSmoothing.h"

#include "GameFramework/Character.h"

FMingleSmoothing::FMingleSmoothing(const AActor& Actor)
	: Shown(PoseOf(Actor))
	, Received(Shown)
{
}

void FMingleSmoothing::Update(AActor& Actor, float DeltaTime)
{
	// In seconds, as for a Character; and the centimetres beyond which a move is a teleport.
	constexpr double Lag = 0.1;
	constexpr double LongestStep = 300.0;

	// Replication has moved the actor if it is no longer where it was shown.
	const FPose Now = PoseOf(Actor);
	const APawn* Pawn = Cast<APawn>(&Actor);
	if (Cast<ACharacter>(&Actor) || (Pawn && Pawn->IsPlayerControlled()) || Actor.GetAttachParentActor() ||
		FVector::Dist(Now.Location, Shown.Location) > LongestStep)
	{
		Shown = Received = Now;
		return;
	}
	if (Now.Location != Shown.Location || Now.Yaw != Shown.Yaw)
	{
		Received = Now;
	}

	const double Blend = BlendFor(DeltaTime, Lag);
	FRotator Rotation = Actor.GetActorRotation();
	Rotation.Yaw = Shown.Yaw + FRotator::NormalizeAxis(Received.Yaw - Shown.Yaw) * Blend;
	Actor.SetActorLocationAndRotation(FMath::Lerp(Shown.Location, Received.Location, Blend), Rotation);
	Shown = PoseOf(Actor);
}

FMingleSmoothing::FPose FMingleSmoothing::PoseOf(const AActor& Actor)
{
	return {Actor.GetActorLocation(), Actor.GetActorRotation().Yaw};
}
