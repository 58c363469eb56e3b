#pragma once

#include "CoreMinimal.h"
#include "Engine/NetSerialization.h"
#include "MingleTypes.h"
#include "MingleNetGaze.generated.h"

/** A gaze as the server sends it. Angles are whole degrees, so a member changes, and is sent, only if it would show. */
USTRUCT()
struct MINGLERUNTIME_API FMingleNetGaze
{
	GENERATED_BODY()

	UPROPERTY()
	TObjectPtr<AActor> Target = nullptr;

	UPROPERTY()
	FVector_NetQuantize Location = FVector::ZeroVector;

	UPROPERTY()
	int8 TorsoYaw = 0;

	UPROPERTY()
	int8 HeadYaw = 0;

	UPROPERTY()
	int8 HeadPitch = 0;

	UPROPERTY()
	int8 EyeYaw = 0;

	UPROPERTY()
	int8 EyePitch = 0;

	/** Counts the blinks, because one can begin and end between two updates. */
	UPROPERTY()
	uint8 Blinks = 0;

	/** Takes everything but the blink. */
	void Pack(const FMingleGaze& Gaze);

	/** Moves everything but the blink this share of the way to the values here. */
	void BlendInto(FMingleGaze& Gaze, double Blend) const;
};
