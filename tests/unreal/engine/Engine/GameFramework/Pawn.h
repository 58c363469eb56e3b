// Evidence: Epic's reference for GetMovementComponent and SpawnDefaultController; SPUD for IsPlayerControlled; ALS and
// Rapyuta for the rest.
#pragma once

#include "GameFramework/Actor.h"

class AController;
class UPawnMovementComponent;

class APawn : public AActor
{
	STAND_IN_CLASS(APawn, AActor)
	APawn();

	AController* GetController() const { return Controller; }
	virtual bool IsPlayerControlled() const;
	virtual void SpawnDefaultController();
	virtual UPawnMovementComponent* GetMovementComponent() const;
	virtual void AddMovementInput(FVector WorldDirection, float ScaleValue = 1.0f)
	{
		StandInInput = StandInInput + WorldDirection * ScaleValue;
	}
	FVector GetVelocity() const override;
	void GetActorEyesViewPoint(FVector& OutLocation, FRotator& OutRotation) const override;

	TObjectPtr<AController> Controller;
	UClass* AIControllerClass = nullptr;
	EAutoPossessAI AutoPossessAI = EAutoPossessAI::PlacedInWorld;
	bool bUseControllerRotationYaw = false;

	FVector StandInInput = FVector::ZeroVector;
};
