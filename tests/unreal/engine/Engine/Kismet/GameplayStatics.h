// Evidence: Epic's reference; ALS.
#pragma once

#include "Engine/EngineTypes.h"

class USoundBase;

class UGameplayStatics
{
public:
	/** Stops for a pause, and is not dilated. */
	static double GetAudioTimeSeconds(const UObject* WorldContextObject);
	static void PrimeSound(USoundBase* InSound);
};
