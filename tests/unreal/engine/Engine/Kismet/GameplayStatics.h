// Evidence: Epic's reference; ALS; public game code for GetActorOfClass and PrimeSound.
#pragma once

#include "Engine/EngineTypes.h"

class AActor;
class USoundBase;

class UGameplayStatics
{
public:
	/** Stops for a pause, and is not dilated. */
	static double GetAudioTimeSeconds(const UObject* WorldContextObject);
	static AActor* GetActorOfClass(const UObject* WorldContextObject, UClass* ActorClass);
	static void PrimeSound(USoundBase* InSound);
};
