// Evidence: Cesium, Tempo.
#pragma once

#include "GameFramework/Controller.h"

class APlayerController : public AController
{
	STAND_IN_CLASS(APlayerController, AController)
	virtual void GetPlayerViewPoint(FVector& OutLocation, FRotator& OutRotation) const
	{
		OutLocation = StandInCamera.GetLocation();
		OutRotation = StandInCamera.Rotator();
	}

	FTransform StandInCamera;
};
