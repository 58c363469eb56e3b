#include "Level/MingleEngineMove.h"

#include "AIController.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/Pawn.h"
#include "Navigation/PathFollowingComponent.h"

bool Mingle::IsInEngineMove(const APawn& Pawn)
{
	const AAIController* Controller = Cast<AAIController>(Pawn.GetController());
	return Controller && Controller->GetMoveStatus() != EPathFollowingStatus::Idle;
}

void Mingle::StopEngineMove(APawn& Pawn)
{
	if (AAIController* Controller = Cast<AAIController>(Pawn.GetController()))
	{
		Controller->StopMovement();
	}
}

void Mingle::FaceEngineMove(APawn& Pawn, double FrontYaw, float DeltaTime)
{
	// In degrees a second, which is a Character's default; and in centimetres a second.
	constexpr double TurnRate = 360.0;
	constexpr double LeastSpeed = 10.0;

	const UCharacterMovementComponent* Movement = Cast<UCharacterMovementComponent>(Pawn.GetMovementComponent());
	const bool bTurnsItself = Pawn.bUseControllerRotationYaw ||
		(Movement && (Movement->bOrientRotationToMovement || Movement->bUseControllerDesiredRotation));
	const FVector Velocity = Pawn.GetVelocity();
	if (!bTurnsItself && Velocity.Size2D() > LeastSpeed)
	{
		const double Yaw = Pawn.GetActorRotation().Yaw;
		const double Turn = FRotator::NormalizeAxis(Velocity.Rotation().Yaw - FrontYaw - Yaw);
		const double Most = TurnRate * DeltaTime;
		Pawn.SetActorRotation(FRotator(0.0, Yaw + FMath::Clamp(Turn, -Most, Most), 0.0));
	}
}
