// Evidence: ALS, VRE, Rapyuta.
#pragma once

#include "Components/ActorComponent.h"

class UPawnMovementComponent : public UActorComponent
{
	STAND_IN_CLASS(UPawnMovementComponent, UActorComponent)
	virtual float GetMaxSpeed() const { return 0.0f; }
	virtual void StopMovementImmediately() { Velocity = FVector::ZeroVector; }

	FVector Velocity = FVector::ZeroVector;
};
