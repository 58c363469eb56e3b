// A character's walk: it lags its input, only walks with a controller, climbs steps and slides along scenery.
// One that flies keeps its height. Its AI controller can lead it along a path.
#include "AIController.h"
#include "Components/CapsuleComponent.h"
#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "Navigation/PathFollowingComponent.h"
#include "NavigationData.h"
#include "NavigationSystem.h"
#include "StandIn.h"

namespace
{
/** The engine's default, in centimetres. */
constexpr double MaxStepHeight = 45.0;

/** The input with which a controller's path leads its pawn on. */
FVector FollowPath(ACharacter& Character)
{
	AAIController* Controller = Cast<AAIController>(Character.GetController());
	if (!Controller || Controller->StandInPath.empty())
	{
		return FVector::ZeroVector;
	}
	FVector Toward = Controller->StandInPath.front() - Character.GetActorLocation();
	Toward.Z = 0.0;
	if (Toward.Size() < 10.0)
	{
		Controller->StandInPath.erase(Controller->StandInPath.begin());
	}
	return Toward / std::max(Toward.Size(), 1.0) * 0.3;
}

void Walk(const StandIn::FLevel& Level, ACharacter& Character, float Seconds)
{
	UCharacterMovementComponent& Movement = *Character.GetCharacterMovement();
	FVector Input = std::exchange(Character.StandInInput, FVector::ZeroVector) + FollowPath(Character);
	Input = Input / std::max(Input.Size(), 1.0);

	// Weak input speeds up weakly, while braking is always at full strength.
	const FVector Wanted = Input * Movement.MaxWalkSpeed;
	const FVector Change = Wanted - Movement.Velocity;
	const double Most = 2048.0 * (Wanted.Size() > Movement.Velocity.Size() ? Input.Size() : 1.0) * Seconds;
	Movement.Velocity = Movement.Velocity + (Change.Size() > Most ? Change * (Most / Change.Size()) : Change);

	const UCapsuleComponent& Capsule = *Character.GetCapsuleComponent();
	FVector Location = Character.GetActorLocation();
	const double HalfHeight = Capsule.GetScaledCapsuleHalfHeight();
	const FVector ToKnees(0.0, 0.0, MaxStepHeight - HalfHeight);
	for (double FVector::*Axis : {&FVector::X, &FVector::Y})
	{
		FVector Next = Location;
		Next.*Axis += Movement.Velocity.*Axis * Seconds;
		if (StandIn::TouchesScenery(Level, Next + ToKnees, Capsule.GetScaledCapsuleRadius(), HalfHeight - ToKnees.Z))
		{
			Movement.Velocity.*Axis = 0.0;
		}
		else
		{
			Location = Next;
		}
	}
	if (Movement.StandInMode != MOVE_Flying)
	{
		Location.Z = StandIn::SurfaceUnder(Level, Location + ToKnees) + HalfHeight;
	}
	Character.SetActorLocation(Location);
	if (Movement.bOrientRotationToMovement && !Input.IsNearlyZero())
	{
		Character.SetActorRotation(Input.Rotation());
	}
}
}

EPathFollowingStatus::Type AAIController::GetMoveStatus() const
{
	return StandInPath.empty() ? EPathFollowingStatus::Idle : EPathFollowingStatus::Moving;
}

void AAIController::StandInMoveTo(const FVector& Destination)
{
	UNavigationSystemV1* System = FNavigationSystem::GetCurrent<UNavigationSystemV1>(GetWorld());
	const ANavigationData* Data = System->GetDefaultNavDataInstance(FNavigationSystem::DontCreate);
	StandIn::Require(Data, "AI Move To needs a navigation mesh");
	const FPathFindingResult Result = System->FindPathSync({this, *Data, GetPawn()->GetActorLocation(), Destination});
	StandInPath.clear();
	for (const FNavPathPoint& Point : Result.Path->GetPathPoints())
	{
		StandInPath.push_back(Point.Location);
	}
}

void StandIn::TickCharacters(FLevel& Level, float Seconds)
{
	for (const TWeakObjectPtr<AActor>& Actor : Level.Actors)
	{
		ACharacter* Character = Cast<ACharacter>(Actor.Get());
		if (Character && Character->HasActorBegunPlay() && Character->GetController())
		{
			Walk(Level, *Character, Seconds);
		}
	}
}
