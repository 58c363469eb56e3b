// Evidence: SUSS.
#pragma once

#include "GameFramework/Actor.h"

class AWorldSettings : public AActor
{
	STAND_IN_CLASS(AWorldSettings, AActor)
	virtual void NotifyBeginPlay();
};
