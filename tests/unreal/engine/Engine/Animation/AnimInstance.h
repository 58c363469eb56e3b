// Evidence: public game code.
#pragma once

#include "GameFramework/Actor.h"

class UAnimInstance : public UObject
{
	STAND_IN_CLASS(UAnimInstance, UObject)

	AActor* GetOwningActor() const { return Cast<AActor>(GetOuter()); }
};
