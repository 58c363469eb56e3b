// Evidence: public game code.
#pragma once

#include "Components/SceneComponent.h"
#include "GameFramework/Actor.h"

class APlayerStart : public AActor
{
	STAND_IN_CLASS(APlayerStart, AActor)

	APlayerStart() { RootComponent = CreateDefaultSubobject<USceneComponent>("Capsule"); }
};
