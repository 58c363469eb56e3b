// Evidence: Epic's reference for GetGroundMovementMode; the rest in ALS.
#pragma once

#include "Engine/EngineTypes.h"
#include "GameFramework/PawnMovementComponent.h"

class UCharacterMovementComponent : public UPawnMovementComponent
{
	STAND_IN_CLASS(UCharacterMovementComponent, UPawnMovementComponent)
	float GetMaxSpeed() const override { return MaxWalkSpeed; }
	virtual void SetMovementMode(EMovementMode NewMovementMode) { StandInMode = NewMovementMode; }
	EMovementMode GetGroundMovementMode() const { return MOVE_Walking; }

	float MaxWalkSpeed = 600.0f;
	bool bOrientRotationToMovement = false;
	bool bUseControllerDesiredRotation = false;
	EMovementMode StandInMode = MOVE_Walking;
};
