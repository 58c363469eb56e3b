// Evidence: Epic's reference; ALS.
#pragma once

#include "Engine/EngineTypes.h"

class UAudioComponent;
class USceneComponent;
class USoundAttenuation;
class USoundBase;

class UGameplayStatics
{
public:
	/** Stops for a pause, and is not dilated. */
	static double GetAudioTimeSeconds(const UObject* WorldContextObject);
	static void PrimeSound(USoundBase* InSound);

	/** Null without an audio device. */
	static UAudioComponent* SpawnSoundAttached(USoundBase* Sound, USceneComponent* AttachToComponent,
		FName AttachPointName, FVector Location, FRotator Rotation, EAttachLocation::Type LocationType,
		bool bStopWhenAttachedToDestroyed, float VolumeMultiplier, float PitchMultiplier, float StartTime,
		USoundAttenuation* AttenuationSettings);
};
