// A character's walk: it lags its input, only walks with a controller, stays on the floor and slides along blocks.
// One that flies keeps its height.
#include "Components/CapsuleComponent.h"
#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "StandIn.h"

namespace
{
void Walk(const StandIn::FLevel& Level, ACharacter& Character, float Seconds)
{
	UCharacterMovementComponent& Movement = *Character.GetCharacterMovement();
	FVector Input = std::exchange(Character.StandInInput, FVector::ZeroVector);
	Input = Input / std::max(Input.Size(), 1.0);

	// Weak input speeds up weakly, while braking is always at full strength.
	const FVector Wanted = Input * Movement.MaxWalkSpeed;
	const FVector Change = Wanted - Movement.Velocity;
	const double Most = 2048.0 * (Wanted.Size() > Movement.Velocity.Size() ? Input.Size() : 1.0) * Seconds;
	Movement.Velocity = Movement.Velocity + (Change.Size() > Most ? Change * (Most / Change.Size()) : Change);

	const UCapsuleComponent& Capsule = *Character.GetCapsuleComponent();
	FVector Location = Character.GetActorLocation();
	if (Movement.StandInMode != MOVE_Flying)
	{
		Location.Z = Level.FloorHeight + Capsule.GetScaledCapsuleHalfHeight();
	}
	for (double FVector::*Axis : {&FVector::X, &FVector::Y})
	{
		FVector Next = Location;
		Next.*Axis += Movement.Velocity.*Axis * Seconds;
		const auto Stops = [&](const StandIn::FBlock& Block)
		{ return Block.Covers(Next, Capsule.GetScaledCapsuleRadius()); };
		if (std::any_of(Level.Blocks.begin(), Level.Blocks.end(), Stops))
		{
			Movement.Velocity.*Axis = 0.0;
		}
		else
		{
			Location = Next;
		}
	}
	Character.SetActorLocation(Location);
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
