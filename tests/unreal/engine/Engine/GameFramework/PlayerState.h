// Evidence: ALS, Rapyuta.
#pragma once

#include "GameFramework/Actor.h"

class APlayerState : public AActor
{
	STAND_IN_CLASS(APlayerState, AActor)
	APlayerState() { bReplicates = true; }
};
