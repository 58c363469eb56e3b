// Evidence: Rapyuta, SUSS.
#pragma once

#include "GameFramework/Actor.h"

class APlayerState;

class AController : public AActor
{
	STAND_IN_CLASS(AController, AActor)
	APawn* GetPawn() const { return StandInPawn.Get(); }
	template <typename T>
	T* GetPlayerState() const
	{
		return Cast<T>(StandInState.Get());
	}

	TWeakObjectPtr<APawn> StandInPawn;
	TWeakObjectPtr<AActor> StandInState;
};
