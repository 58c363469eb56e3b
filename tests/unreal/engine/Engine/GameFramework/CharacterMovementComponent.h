// Evidence: ALS.
#pragma once

#include "GameFramework/PawnMovementComponent.h"

class UCharacterMovementComponent : public UPawnMovementComponent
{
	STAND_IN_CLASS(UCharacterMovementComponent, UPawnMovementComponent)
	float GetMaxSpeed() const override { return MaxWalkSpeed; }

	float MaxWalkSpeed = 600.0f;
	bool bOrientRotationToMovement = false;
};
