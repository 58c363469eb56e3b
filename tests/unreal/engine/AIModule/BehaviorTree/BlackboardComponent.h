// Evidence: public game code.
#pragma once

#include "GameFramework/Actor.h"

/** It has one key, which holds an actor, a location or nothing. */
class UBlackboardComponent
{
public:
	UObject* GetValueAsObject(const FName& KeyName) const { return StandInActor.Get(); }

	bool GetLocationFromEntry(const FName& KeyName, FVector& ResultLocation) const
	{
		ResultLocation = StandInActor.IsValid() ? StandInActor->GetActorLocation() : StandInLocation;
		return !ResultLocation.ContainsNaN();
	}

	TWeakObjectPtr<AActor> StandInActor;
	FVector StandInLocation = {NAN, NAN, NAN};
};
