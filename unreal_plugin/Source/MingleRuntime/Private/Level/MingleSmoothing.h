#pragma once

#include "CoreMinimal.h"

class AActor;

/** Eases a client's copy of an actor toward the last pose that the server sent. A Character does this itself. */
class FMingleSmoothing
{
public:
	explicit FMingleSmoothing(const AActor& Actor);

	/** The share of a gap that closes in one frame, if it shrinks by the factor e in so many seconds. */
	static double BlendFor(float DeltaTime, double Seconds) { return 1.0 - FMath::Exp(-DeltaTime / Seconds); }

	void Update(AActor& Actor, float DeltaTime);

private:
	struct FPose
	{
		FVector Location;
		double Yaw;
	};

	static FPose PoseOf(const AActor& Actor);

	FPose Shown;
	FPose Received;
};
