#pragma once

#include "CoreMinimal.h"
#include "UObject/ObjectMacros.h"
#include "MingleTrajectory.generated.h"

/** A predicted pose. */
USTRUCT(BlueprintType)
struct MINGLERUNTIME_API FMingleTrajectoryPoint
{
	GENERATED_BODY()

	/** How far ahead it is. */
	UPROPERTY(BlueprintReadOnly, Category = "Trajectory", meta = (ForceUnits = "s"))
	float Time = 0.0f;

	/** Where the feet will be, in the world. */
	UPROPERTY(BlueprintReadOnly, Category = "Trajectory")
	FVector Location = FVector::ZeroVector;

	/** The yaw that the actor will have, with Front Yaw allowed for. */
	UPROPERTY(BlueprintReadOnly, Category = "Trajectory", meta = (ForceUnits = "deg"))
	double Yaw = 0.0;
};

/** Where an agent means to be in the next second, for motion matching. */
USTRUCT(BlueprintType)
struct MINGLERUNTIME_API FMingleTrajectory
{
	GENERATED_BODY()

	/** Its poses 0.3, 0.6 and 1 s from now. */
	UPROPERTY(BlueprintReadOnly, Category = "Trajectory")
	TArray<FMingleTrajectoryPoint> Points;

	/** The length of its route to where it will stand, or -1 if it plans no stop. */
	UPROPERTY(BlueprintReadOnly, Category = "Trajectory", meta = (ForceUnits = "cm"))
	float StopDistance = -1.0f;
};
