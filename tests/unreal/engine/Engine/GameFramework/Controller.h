// Evidence: Epic's reference for GetPawn; Rapyuta, SUSS.
#pragma once

#include "GameFramework/Actor.h"

class APlayerState;

class AController : public AActor
{
	STAND_IN_CLASS(AController, AActor)
	TObjectPtr<APawn> GetPawn() const;
	virtual void StopMovement() {}
	template <typename T>
	T* GetPlayerState() const
	{
		return Cast<T>(StandInState.Get());
	}

	TWeakObjectPtr<APawn> StandInPawn;
	TWeakObjectPtr<AActor> StandInState;
};
